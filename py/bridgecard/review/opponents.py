"""Whether a card reads the opponents' calls as they were meant. Their hands and their alerts tell."""

from __future__ import annotations

from enum import IntEnum
from functools import lru_cache

from ..bidding import Bidder
from ..bidding.engine.choosing import miss
from ..bidding.engine.inference.player import Player
from ..bidding.engine.language.holding import holding_of
from ..bidding.engine.language.rule import Purpose
from ..game import PASS, SUITS, Auction, Board, Hand, Note, Strain
from ..meanings import WrittenMeaning, read_meaning

CARDS = ("sayc", "beginner", "acol", "precision", "polish-club", "benji-acol")
"""What opponents who do not play the pair's card may be playing, the likeliest first."""
FAR, FAR_FOR_NOTRUMP = 4, 2
"""In points, as `miss` counts them. One card short in a suit is 3."""
EARLY = 2
"""A side's first calls tell its system. Later ones are the same on most cards, or past guessing."""


class Fit(IntEnum):
    GOOD = 0
    DOUBTFUL = 1
    """It may have been meant in another way."""
    WRONG = 2


def fit_of(bidder: Bidder, board: Board, index: int) -> Fit:
    """Of an opponent's call, as the bidder's other card reads it."""
    auction = board.auction
    call, seat = auction.calls[index], auction.seat_of(index)
    if call == PASS:
        return Fit.GOOD
    caller = bidder.position(Auction(auction.dealer, auction.calls[: index + 1]), board.vul).rho
    before, note = auction.calls[:index], board.notes.get(index, Note())
    is_opening = all(each == PASS for each in before)
    hand, step = board.deal[seat], caller.steps[-1]
    off = min(miss(rule.shows, holding_of(hand)) for rule in step.rules) if len(hand) == 13 else 0
    if off and _belies(hand, off, caller, is_opening):
        return Fit.WRONG
    if sum(each != PASS for each in before[-2::-2]) >= EARLY:
        return Fit.GOOD
    said = _said(note.text, " ".join(map(str, before)), str(call)) if note.text else None
    if said and _shows_another_suit(said, caller):
        return Fit.WRONG
    named = hand.lengths[call.strain] if call.is_bid and call.strain in SUITS else 0
    if step.rule.artificial:
        is_in_doubt = named > 2 + call.level // 2 and note == Note()
    else:
        is_in_doubt = note.alert and not step.rule.unexpected
    return Fit.DOUBTFUL if is_in_doubt or off >= FAR or (said and _gainsays(said, caller)) else Fit.GOOD


def _belies(hand: Hand, off: float, caller: Player, is_opening: bool) -> bool:
    """A light or an off-shape bid is still what it sounds like. This hand is of another kind altogether."""
    call, rule = caller.last, caller.steps[-1].rule
    if call.level > 3:
        return False
    if rule.artificial:
        return off >= FAR and rule.purpose is not Purpose.CUE_BID
    if not call.is_bid:
        return False
    is_notrump = call.strain is Strain.NOTRUMP
    if not is_notrump and hand.lengths[call.strain] < min(caller.length(call.strain) - 1, 4):
        return True
    low, high = caller.picture.hcp
    out_of_range = max(low - hand.hcp, hand.hcp - high) >= (FAR_FOR_NOTRUMP if is_notrump else FAR)
    return is_opening and call.level < 3 and out_of_range


def _shows_another_suit(said: WrittenMeaning, caller: Player) -> bool:
    """Whether a bid that is read as natural was explained at the table as something else."""
    call = caller.last
    if (
        not caller.steps[-1].is_natural_bid
        or call.strain not in SUITS
        or said.lengths[str(call.strain)][0] > 2
    ):
        return False
    return any(said.lengths[str(suit)][0] > max(caller.length(suit) + 1, 3) for suit in SUITS)


def _gainsays(said: WrittenMeaning, caller: Player) -> bool:
    """Whether the words that were given at the table are at odds with the reading."""
    if said.artificial and not caller.steps[-1].rule.artificial:
        return True
    (low, high), (least, most) = said.hcp, caller.hcp
    if low > most or high < least or low > least + 3:
        return True
    return any(said.lengths[str(suit)][0] > caller.length(suit) + 1 for suit in SUITS)


_said = lru_cache(256)(read_meaning)
