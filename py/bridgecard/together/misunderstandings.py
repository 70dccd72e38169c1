"""Where two cards give a call different meanings, and which of their differences is the cause."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache, partial
from itertools import dropwhile
from typing import NamedTuple

from .. import agreeing
from ..bidding import Meaning
from ..bidding.engine.reading import read
from ..bidding.meaning import meaning_of
from ..bidding.own.definition import Definition
from ..card import ConventionCard
from ..card.compare import Difference
from ..game import PASS, Auction, Seat
from ..notation.hands.reading import read_description
from ..notes.form import line_of
from ..notes.writing import in_words
from .seats import bidder_of
from .sets import PAIR, BiddingSet, SetBoard, Settlement

NARROW = 4
"""In a range no wider than this, such as a notrump's, even one point is a difference."""
REAL_SUIT, SHORTAGE, VERY_STRONG = 4, 1, 22


class Reading(NamedTuple):
    meaning: Meaning
    fits: bool
    """The caller's hand is one that this and his earlier calls show."""

    def is_like(self, other: Reading) -> bool:
        """Near enough that two players would not think it worth a word."""
        one, two = self.meaning, other.meaning
        if one.text == two.text:
            return True
        if (one.artificial, one.forcing) != (two.artificial, two.forcing):
            return False
        if one.call == str(PASS) and not one.artificial:
            return True
        if self.fits != other.fits or (one.artificial and one.convention != two.convention):
            return False
        slack = 0 if max(high - low for low, high in (one.hcp, two.hcp)) <= NARROW else 2
        ends = zip(one.hcp, two.hcp, strict=True)
        if any(abs(min(a, VERY_STRONG) - min(b, VERY_STRONG)) > slack for a, b in ends):
            return False
        return all(_same_length(held, two.lengths[suit]) for suit, held in one.lengths.items())


def _same_length(one: tuple[int, int], two: tuple[int, int]) -> bool:
    promised = one[0] == two[0] or max(one[0], two[0]) < REAL_SUIT
    return promised and (one[1] <= SHORTAGE) == (two[1] <= SHORTAGE)


class Misunderstanding(NamedTuple):
    place: int
    calls: str
    """From the first bid to this call."""
    meant: Reading
    understood: Reading
    causes: list[Difference]
    """The differences to settle, either way, for both cards to read the call alike."""
    ways: list[Seat]
    """The partners whose way can be taken so."""


def reading(bidding: BiddingSet, card: ConventionCard, board: SetBoard, place: int) -> Reading:
    auction, bidder = board.auction, bidder_of(bidding, card)
    at = bidder.position(Auction(auction.dealer, auction.calls[:place]), board.vul)
    step, picture = read(at, auction.calls[place])
    meaning = meaning_of(at, step, picture, bidder.regulator)
    return Reading(meaning, picture.admits(board.deal[auction.seat_of(place)]))


@lru_cache(2)
def differences(south: ConventionCard, north: ConventionCard) -> dict[str, Difference]:
    """Each with South's words first."""
    return {each.key: each for each in agreeing.differences([south, north])}


def following(card: ConventionCard, other: ConventionCard, keys: Collection[str]) -> ConventionCard:
    """The card, as the other has it in these differences."""
    return _following(card, other, frozenset(keys)) if keys else card


@lru_cache(64)
def _following(card: ConventionCard, other: ConventionCard, keys: frozenset[str]) -> ConventionCard:
    return agreeing.merge([card, other], dict.fromkeys(keys, 1))


def misunderstandings(bidding: BiddingSet, board: SetBoard) -> Iterator[Misunderstanding]:
    """A call that differs only through an earlier one is left out."""
    auction, cards = board.auction, {seat: bidding.card(seat) for seat in PAIR}
    differing = differences(*cards.values())
    told: set[str] = set()
    for place in range(len(auction.calls) if differing else 0):
        calls = " ".join(map(str, dropwhile(PASS.__eq__, auction.calls[: place + 1])))
        if (caller := auction.seat_of(place)) not in PAIR or not calls:
            continue
        agrees = {way: partial(_agrees, bidding, board, place, way) for way in (caller, caller.partner)}
        if agrees[caller](()) or agrees[caller](told):
            continue
        keys: list[str] = []
        # The cause in one direction is nearly always the cause in the other, so it is tried first.
        for suffice in agrees.values():
            if not suffice(keys) and suffice(differing):
                keys += _fewest([key for key in differing if key not in keys], suffice, keys)
        told.update(keys)
        yield Misunderstanding(
            place,
            calls,
            reading(bidding, cards[caller], board, place),
            reading(bidding, cards[caller.partner], board, place),
            [each for key, each in differing.items() if key in keys],
            [way for way in PAIR if agrees[way](keys)],
        )


def _agrees(bidding: BiddingSet, board: SetBoard, place: int, way: Seat, keys: Collection[str]) -> bool:
    """Whether the other partner would read the call as this one does, were he to follow in these."""
    changed = following(bidding.card(way.partner), bidding.card(way), keys)
    return reading(bidding, changed, board, place).is_like(reading(bidding, bidding.card(way), board, place))


def _fewest(
    keys: Sequence[str], suffice: Callable[[list[str]], bool], given: Sequence[str] = ()
) -> list[str]:
    """Of keys that suffice, a part with none to spare. Each trial reads a card, so it goes by halves."""
    if len(keys) == 1:
        return [*keys]
    first, second = keys[: len(keys) // 2], keys[len(keys) // 2 :]
    for half in (first, second):
        if suffice([*given, *half]):
            return _fewest(half, suffice, given)
    needed = _fewest(first, suffice, [*given, *second])
    return [*needed, *_fewest(second, suffice, [*given, *needed])]


def for_the_notes(meaning: Meaning) -> str:
    """Its text without the sentences, such as its name, that the robots could not read back."""
    sentences = meaning.text.removesuffix(".").split(". ")
    return ". ".join(each for each in sentences if not read_description(each).unread) or meaning.text


def settlement_words(bidding: BiddingSet, settlement: Settlement) -> list[str]:
    if settlement.way is None:
        return [
            in_words(line_of(Definition.of(form), bool(form.get("exact")))) for form in settlement.meanings
        ]
    differing = differences(*map(bidding.card, PAIR))
    side = PAIR.index(settlement.way)
    return [f"{each.label}: {each.words[side]}" for key, each in differing.items() if key in settlement.keys]
