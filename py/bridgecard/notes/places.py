"""The calls that a written one stands for, at a place in the auction."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from ..game import BIDS, MAJORS, MINORS, PASS, SUITS, Auction, Call, Strain
from . import limits
from .model import Calls
from .written import Choice, Written

_OTHER = dict(zip((*MINORS, *MAJORS), (*MINORS[::-1], *MAJORS[::-1]), strict=True))
_RANKED = "XYZ"


class Place(NamedTuple):
    calls: Calls = ()
    """With any passes before the opening bid."""
    theirs: bool = False
    """Whose the last call was."""
    suits: Mapping[str, Strain] = {}
    breadth: int = 0
    """Of all the calls that led here."""

    @property
    def passes(self) -> int:
        """Before the opening bid, or else before the last call."""
        return next((at for at, call in enumerate(self.calls) if call != PASS), len(self.calls) - 1)


def follow(places: Iterable[Place], calls: Sequence[Written], tries: limits.Allowance) -> list[Place]:
    """Where these calls lead. One more than the limit, if there are too many."""
    found = list(places)
    for written in calls:
        reached = (each for place in found for each in _after(place, written, tries))
        found = list(islice(reached, limits.ROW_AUCTIONS + 1))
    return found


def _after(place: Place, written: Written, tries: limits.Allowance) -> Iterator[Place]:
    calls = place.calls
    if calls and place.theirs == written.theirs:
        calls = (*calls, PASS)
    tries.spend(1 + len(calls) // 8)
    auction = Auction(calls=calls)
    if len(calls) >= limits.AUCTION_LENGTH or Auction(calls=place.calls).is_over:
        return
    seen = set()
    for choice in written.choices:
        meant = _meant(choice, auction, place.suits)
        tries.spend(len(meant) + 1)
        for call, suits in meant:
            if call not in seen and not auction.fault(call):
                seen.add(call)
                tries.spend(2)
                if written.breadth and call.is_bid and call.strain in SUITS:
                    suits = {**suits, "#": call.strain}
                yield Place((*calls, call), written.theirs, suits, place.breadth + written.breadth)


def _meant(
    choice: Choice, auction: Auction, suits: Mapping[str, Strain]
) -> list[tuple[Call, Mapping[str, Strain]]]:
    if choice.call and choice.kind:
        return [(bid, suits) for bid in BIDS[choice.call.rank :]]
    if choice.call:
        return [(choice.call, suits)]
    last = auction.last_bid
    higher = BIDS[last.rank + 1 if last else 0 :]
    if choice.steps:
        return [(bid, suits) for bid in higher[choice.steps - 1 : choice.steps]]
    if choice.level:
        higher = tuple(bid for bid in higher if bid.level == choice.level)
    if choice.kind:
        return [(call, suits) for call in _of_kind(choice, auction, higher)]
    name = choice.variable.upper() if choice.variable in "xyz" else choice.variable
    if name in suits:
        return [(bid, suits) for bid in higher if bid.strain == suits[name]]
    open_suits = _open_suits(choice.variable, auction.calls, suits)
    return [(bid, _settled(suits, name, bid.strain)) for bid in higher if bid.strain in open_suits]


def _open_suits(name: str, calls: Calls, suits: Mapping[str, Strain]) -> Sequence[Strain]:
    """What a variable may stand for on its first use."""
    bid = {call.strain for call in calls if call.is_bid}
    if name[-1] in "Mm":
        pair = MAJORS if name[-1] == "M" else MINORS
        unbid = [suit for suit in pair if suit not in bid]
        if name[0] == "o":
            return unbid if len(unbid) == 1 else ()
        # Where both have been bid, as in 1♣-1♦-1♥-2m, the row can only mean either.
        return unbid or pair
    found = [suit for suit in SUITS if suit not in bid]
    if name in _RANKED:
        for other in _RANKED:
            if other in suits:
                found = [suit for suit in found if (suit < suits[other]) == (name < other)]
    return found


def _settled(suits: Mapping[str, Strain], name: str, suit: Strain) -> Mapping[str, Strain]:
    if name in _RANKED:
        return {**suits, name: suit}
    return {**suits, name: suit, name[1:] or f"o{name}": _OTHER[suit]}


def _of_kind(choice: Choice, auction: Auction, higher: Sequence[Call]) -> Sequence[Call]:
    calls, kind = auction.calls, choice.kind
    if kind == "any" and not choice.level:
        return [call for call in auction.legal_calls() if call != PASS]
    theirs, partners = (_suits_of(each) for each in (calls[-1::-2], calls[-2::-4]))
    new = [suit for suit in SUITS if suit not in _suits_of(calls)]
    if kind in ("game", "slam"):
        ours = _suits_of(calls[-2::-2])
        strains = partners[:1] or ours or [strain for strain in Strain if strain not in theirs]
        level = {strain: 6 if kind == "slam" else strain.game_level for strain in strains}
        return [bid for bid in higher if bid.level == level.get(bid.strain)]
    strains, jump = {
        "new": (new, 0),
        "suit": ([suit for suit in SUITS if suit not in theirs], 0),
        "jump shift": (new, 1),
        "jump": ([suit for suit in SUITS if suit not in theirs], 1),
        "double jump": (new, 2),
        "raise": (partners[:1], 0),
        "jump raise": (partners[:1], 1),
        "cue": (theirs or new, 0),
        "jump cue": (theirs, 1),
        "low cue": (_two_suits(calls, theirs)[:1], 0),
        "high cue": (_two_suits(calls, theirs)[-1:], 0),
        "major": (list(MAJORS), 0),
        "minor": (list(MINORS), 0),
        "notrump": ([Strain.NOTRUMP], 0),
    }.get(kind, (list(Strain), None))
    if choice.level or jump is None:
        return [bid for bid in higher if bid.strain in strains]
    return [bid for bid in higher[5 * jump : 5 * jump + 5] if bid.strain in strains]


def _two_suits(calls: Calls, theirs: list[Strain]) -> list[Strain]:
    """The suits that they have shown, by bidding both, or by an unusual 2NT or a cue bid of our minor."""
    ours = _suits_of(calls[-2::-2])
    if len(calls) == 2 and calls[1] == Call(2, Strain.NOTRUMP):
        return [suit for suit in SUITS if suit not in ours][:2]
    if len(calls) == 2 and theirs and theirs == ours and theirs[0] in MINORS:
        return list(MAJORS)
    return sorted(theirs) if len(theirs) > 1 else []


def _suits_of(calls: Calls) -> list[Strain]:
    return list(dict.fromkeys(call.strain for call in calls if call.is_bid and call.strain in SUITS))
