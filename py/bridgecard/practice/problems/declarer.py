"""Declarer problems: a game that the robots bid, that makes with its theme, and that fails without it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from ...game import SUITS, Board, Card, Deal, Hand, Play, Seat, Strain
from ...game.card import ACE, KING
from ...play import Solving, declarer_tricks
from ...play.leads import agreed_lead
from ...play.methods import Methods
from .bidding import Foursome
from .hands import DECLARER, DEFENDERS, DUMMY, length, longest_against
from .themes import Theme
from .trials import Trial

OTHER_LAYOUTS = 5
"""The contract must make on so many more deals of the defenders' cards that lie as the theme needs."""
_TRIES_FOR_A_LIE = 400
_LEADER = DECLARER.lho


@dataclass(frozen=True)
class DeclarerProblem:
    board: Board
    """Bid, with the opening lead made."""
    theme: Theme

    @property
    def point(self) -> str:
        return self.theme.point(self.board.deal)


def attempt(robots: Foursome, kind: type[Theme], random: Random) -> Solving[DeclarerProblem | None]:
    """One deal. Most are turned down."""
    theme = kind(random)
    hands = theme.hands(random)
    deal = hands and next(_lies(theme, hands, random), None)
    board = deal and robots.bid(deal, random, uncontested=True)
    if not board or board.contract != theme.contract:
        return None
    start = Play.start(theme.contract)
    leads = robots.leads(board, start)
    lead = max(leads, key=lambda card: leads[card].tricks)
    if not _is_natural(board.deal, lead, theme.trumps):
        return None
    play = start.after(lead)
    trials = theme.trials(board.deal, play)
    if trials is None:
        return None
    others = islice(_other_layouts(theme, board.deal, lead, robots.methods(start), random), OTHER_LAYOUTS)
    for trial in (Trial(board.deal, play, makes=True), *trials, *others):
        tricks = yield from declarer_tricks(trial.deal, trial.play)
        if (tricks >= theme.contract.tricks_needed) != trial.makes:
            return None
    return DeclarerProblem(replace(board, played=play), theme)


def _lies(theme: Theme, hands: dict[Seat, Hand], random: Random) -> Iterator[Deal]:
    deals = (Deal.of(hands, random) for _ in range(_TRIES_FOR_A_LIE))
    return (deal for deal in deals if theme.lies_well(deal) and _is_quiet(deal, theme.trumps))


def _is_quiet(deal: Deal, trumps: Strain) -> bool:
    """No wild break, and no ruff for the defence at the second round of a suit."""
    shortest = min(length(deal, seat, suit) for seat in DEFENDERS for suit in SUITS if suit is not trumps)
    if trumps is not Strain.NOTRUMP and longest_against(deal, trumps) > 3:
        return False
    return shortest >= 2 and all(longest_against(deal, suit) <= 5 for suit in SUITS)


def _is_natural(deal: Deal, lead: Card, trumps: Strain) -> bool:
    if trumps is Strain.NOTRUMP:
        return length(deal, _LEADER, lead.suit) == max(deal[_LEADER].lengths)
    is_bare_ace = lead.rank == ACE and Card(lead.suit, KING) not in deal[_LEADER]
    return lead.suit is not trumps and not is_bare_ace


def _other_layouts(theme: Theme, deal: Deal, lead: Card, methods: Methods, random: Random) -> Iterator[Trial]:
    """With the same suit led. A contract that needs a lucky lie besides its theme fails on one of them."""
    for other in _lies(theme, {seat: deal[seat] for seat in (DECLARER, DUMMY)}, random):
        rank = agreed_lead(other[_LEADER].holdings[lead.suit], methods, theme.trumps is Strain.NOTRUMP)
        yield Trial(other, Play.start(theme.contract).after(Card(lead.suit, rank)), makes=True)
