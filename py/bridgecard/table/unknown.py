"""Dealing a board's unknown cards to fit its auction, its opening lead and the cards played."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from ..card import ConventionCard
from ..game import SEATS, Auction, Board, BridgeError, Card, Contract, Deal, Hand, Play, Seat, Strain
from ..game.card import ACE, PACK, TEN
from ..play.auction_clues import AuctionClues
from ..play.clues import Clues
from ..play.habits import usual_lead
from ..play.holdings import equals
from ..play.methods import Methods, methods_of
from ..play.moment import Moment
from ..play.odds import Traits
from ..play.sampling import Sampler
from ..play.view import View
from . import words
from .robots import Robots

WALKS, DRAWS_A_WALK = 6, 24
MOST_BID = 40
"""Of the layouts that keep the calls' promises, so many are bid, to find one that gives those very calls."""
TRIES_AT_VOIDS = 200

_Hands = dict[Seat, list[Card]]


class Dealt(NamedTuple):
    board: Board
    misfit: str = ""
    """Says so, if no layout fitted the auction. The board then has the nearest."""


class _Try(NamedTuple):
    deal: Deal
    misfits: list[Seat]
    odd_lead: int
    other_calls: int

    def faults(self) -> tuple[int, int, int]:
        """The gravest first."""
        return len(self.misfits), self.odd_lead, self.other_calls


class _NoContract(AuctionClues):
    """Until the auction is over, it says nothing of what a side holds between them."""

    def of_side(self, lengths: tuple[int, ...], hcp: int) -> Traits:
        return {}


class _Lead(NamedTuple):
    """The opening lead, and the agreements of the side that made it."""

    moment: Moment
    card: Card
    methods: Methods

    def oddness(self, deal: Deal, calls: AuctionClues) -> int:
        """2 for the wrong card of its holding; 1 for an honour that is right only in a short suit."""
        leader, (suit, rank) = self.moment.seat, self.card
        held = deal[leader].holdings
        if usual_lead(self.moment, self.methods, held, suit) != rank:
            return 2
        is_unsupported = TEN < rank < ACE and equals(held[suit], rank, 0).bit_count() == 1
        return int(is_unsupported and calls.shown_by(leader, suit) != "partner")


def with_unknown_dealt(
    board: Board, robots: Robots, seed: object = 0, size: int | None = None, lead: Card | None = None
) -> Dealt:
    """The same arguments give the same deal. Raises BridgeError if the cards played fit none.

    `size` is the cards in each hand, where no hand has them all yet.
    `lead` is a card of the leader's that is to be led, where none has been played."""
    size = size or board.deal.size
    unknown = [seat for seat in SEATS if len(board.deal[seat]) < size]
    if not unknown:
        return Dealt(board)
    random = Random(f"{seed} {board.deal}")
    if size < 13:
        return Dealt(replace(board, deal=_deal(_placed(board, random, size))))
    pictures = robots.pictures(board.auction, board.vul) if board.auction.calls else {}
    contract = board.contract or Contract(1, Strain.NOTRUMP, Seat.SOUTH)
    calls = (AuctionClues if board.contract else _NoContract)(contract, board.auction, pictures)
    led = _unknown_hands_lead(board, robots, board.cards[0] if board.cards else lead)
    tried: list[_Try] = []
    bid = 0
    for deal in _layouts(board, calls, led, random):
        misfits = [seat for seat in unknown if pictures and not pictures[seat].admits(deal[seat])]
        oddness = led.oddness(deal, calls) if led else 0
        if tried and (len(misfits), oddness) > min(map(_Try.faults, tried))[:2]:
            continue
        tried.append(_Try(deal, misfits, oddness, 0 if misfits else _other_calls(board, deal, robots)))
        bid += not misfits and bool(board.auction.calls)
        if not any(tried[-1].faults()) or bid == MOST_BID:
            break
    best = min(tried, key=_Try.faults)
    return Dealt(replace(board, deal=best.deal), _misfit_words(best.misfits, robots))


def _unknown_hands_lead(board: Board, robots: Robots, card: Card | None) -> _Lead | None:
    if card is None or board.contract is None or len(board.deal[board.contract.declarer.lho]) == 13:
        return None
    start = Moment(Play.start(board.contract), None)
    return _Lead(start, card, methods_of((robots.ours, robots.theirs)[start.seat.side], start.notrump))


def _misfit_words(seats: list[Seat], robots: Robots) -> str:
    if not seats:
        return ""
    names = dict.fromkeys((robots.ours, robots.theirs)[seat.side].name or "their card" for seat in seats)
    whose = words.listed([f"{seat.word}'s" for seat in seats])
    return f"No deal of the unknown cards was found that fits {whose} calls by {words.listed(list(names))}."


def _other_calls(board: Board, deal: Deal, robots: Robots) -> int:
    """How many of the unknown hands' calls a robot would not make with these cards."""
    auction = board.auction
    return sum(
        robots.call(Board(deal, Auction(board.dealer, auction.calls[:at]), board.vul)).call != str(call)
        for at, call in enumerate(auction.calls)
        if len(board.deal[auction.seat_of(at)]) < 13
    )


def _layouts(board: Board, calls: AuctionClues, led: _Lead | None, random: Random) -> Iterator[Deal]:
    # The cards played are placed already. Only the lead is read for what it shows: in a set deal, the later
    # small cards are seldom meant as signals.
    past = ((led.moment, led.card),) if led else ()
    methods = led.methods if led else methods_of(ConventionCard(), False)
    for _ in range(WALKS):
        placed = _placed(board, random)
        if sum(len(cards) < 13 for cards in placed.values()) < 2:
            yield Deal.of({seat: Hand.of(cards) for seat, cards in placed.items()})
            continue
        hands = {seat: Hand.of(cards) for seat, cards in placed.items()}
        whole = {seat: hand for seat, hand in hands.items() if len(hand) == 13}
        view = View(whole, past, Moment(Play.start(calls.contract), None), known=hands)
        sampler = Sampler(view, calls, Clues(view, methods, calls), random)
        for _ in range(DRAWS_A_WALK):
            yield Deal(tuple(map(Hand, sampler.draw(1)[0])))


def _placed(board: Board, random: Random, size: int = 13) -> _Hands:
    """The cards known or played, and at random the rest of each suit in which an unknown hand showed out.

    In an ending, every card."""
    play, every_card = board.played, size < 13
    holders = {card: board.known_holder(card) for card in PACK}
    voids = {
        seat: play.voids(seat) if play else frozenset() for seat in SEATS if len(board.deal[seat]) < size
    }
    barred = {card: sum(card.suit in suits for suits in voids.values()) for card in PACK}
    loose = [card for card in PACK if holders[card] is None and (every_card or barred[card])]
    for _ in range(TRIES_AT_VOIDS):
        hands = {seat: [card for card in PACK if holders[card] is seat] for seat in SEATS}
        random.shuffle(loose)
        # An ending leaves most of the pack out. In a whole deal the hardest cards to place go first.
        for card in loose if every_card else sorted(loose, key=lambda card: -barred[card]):
            places = [s for s in voids if card.suit not in voids[s] for _ in range(size - len(hands[s]))]
            if places:
                hands[random.choice(places)].append(card)
            elif not every_card:
                break
        else:
            if not every_card or all(len(hand) == size for hand in hands.values()):
                return hands
    raise BridgeError("No deal of the unknown cards fits the cards played: someone must have revoked.")


def _deal(hands: _Hands) -> Deal:
    return Deal(tuple(Hand.of(hands[seat]) for seat in SEATS))
