"""How good a contract is over many layouts of the cards that a pair could not see.

Each layout is played double dummy. The work goes in pieces: `tricks_over` gives plain lists, and the lists of
several pieces are joined by `added`.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from statistics import fmean

from ..bidding.engine.inference.picture import Picture
from ..card import ConventionCard
from ..game import (
    STRAINS,
    Auction,
    Contract,
    Deal,
    Play,
    Seat,
    Strain,
    Vulnerability,
    duplicate_score,
    imps,
)
from ..play.auction_clues import AuctionClues
from ..play.clues import Clues
from ..play.methods import methods_of
from ..play.moment import Moment
from ..play.sampling import Sampler
from ..play.solver import Layout, Request, Solving, position
from ..play.view import View

Tricks = dict[str, list[int]]
"""Declarer's tricks on each layout in turn, by strain and declarer: `"NT S"`."""

FIT, SOLO_SUIT = 7, 6
"""A suit is worth trying as trumps with so many cards between the hands, or in one of them."""
SACRIFICE = 1 / 3
"""Opponents who have bid are taken to double a contract that makes less often than this."""


@dataclass(frozen=True, slots=True)
class Prospect:
    contract: Contract | None
    """None for a deal passed out."""
    makes: float
    """The share of the layouts on which declarer makes it."""
    scores: tuple[int, ...]
    """On each layout, for the side that was asked about."""

    @property
    def average(self) -> float:
        return fmean(self.scores)

    def imps_behind(self, other: Prospect) -> float:
        """What it loses on an average layout to a table in the other contract."""
        return fmean(imps(theirs - ours) for ours, theirs in zip(self.scores, other.scores, strict=True))

    def share_against(self, other: Prospect) -> float:
        """Its share of the matchpoints against a table in the other contract."""
        pairs = zip(self.scores, other.scores, strict=True)
        return fmean(((ours > theirs) + (ours >= theirs)) / 2 for ours, theirs in pairs)


def layouts(
    deal: Deal,
    count: int,
    seed: object = 0,
    seen: Collection[Seat] = (Seat.NORTH, Seat.SOUTH),
    auction: Auction | None = None,
    pictures: Mapping[Seat, Picture] | None = None,
) -> list[Layout]:
    """One or two hands are `seen`, and stay. A seat with a picture gets hands that fit its calls."""
    contract = (auction and auction.contract) or Contract(1, Strain.NOTRUMP, Seat.SOUTH)
    return layouts_fitting(AuctionClues(contract, auction, pictures), deal, count, seed, seen)


def layouts_fitting(
    calls: AuctionClues, deal: Deal, count: int, seed: object, seen: Collection[Seat]
) -> list[Layout]:
    """The `calls` remember each hand that they have weighed, so later draws with them are quicker."""
    view = View({seat: deal[seat] for seat in seen}, (), Moment(Play.start(calls.contract), None))
    # No card has been played, so nobody's carding matters.
    clues = Clues(view, methods_of(ConventionCard(), False), calls)
    return Sampler(view, calls, clues, Random(f"{seed} {deal}")).draw(count)


def tricks_over(dealt: Sequence[Layout], contracts: Iterable[Contract | None]) -> Solving[Tricks]:
    """Contracts that differ only in level cost one solve."""
    played = {_key(each): each for each in contracts if each}
    tricks: Tricks = {key: [] for key in played}
    for strain in STRAINS:
        # Valued for North-South throughout, each result is a good guess at the next.
        starts = {key: each for key, each in played.items() if each.strain is strain}
        runs = [[position(one, Play.start(each).current, 0, 0) for each in starts.values()] for one in dealt]
        for values in (yield Request(runs, 8)).values if starts else ():
            for (key, each), won in zip(starts.items(), values, strict=True):
                tricks[key].append(13 - won if each.declarer.side else won)
    return tricks


def keys_of(contracts: Iterable[Contract | None]) -> set[str]:
    """Those under which `tricks_over` would list them."""
    return {_key(each) for each in contracts if each}


def added(tricks: Mapping[str, Sequence[int]], more: Mapping[str, Sequence[int]]) -> Tricks:
    return {key: [*tricks.get(key, ()), *found] for key, found in more.items()}


def prospect(contract: Contract | None, tricks: Tricks, vul: Vulnerability, side: int = 0) -> Prospect:
    if contract is None:
        return Prospect(None, 0.0, (0,) * max(map(len, tricks.values()), default=1))
    taken, sign = tricks[_key(contract)], 1 if contract.declarer.side == side else -1
    scores = tuple(sign * duplicate_score(contract, won, vul.includes(contract.declarer)) for won in taken)
    return Prospect(contract, fmean(won >= contract.tricks_needed for won in taken), scores)


def rivals(deal: Deal, auction: Auction, side: int = 0) -> list[Contract | None]:
    """The contract reached, first, and those that the side could have chosen over the opponents' last bid."""
    theirs = _their_last(auction, side)
    pair = (Seat(side), Seat(side).partner)
    ours = [
        Contract(level, strain, seat)
        for level in range(1, 8)
        for strain in STRAINS
        for seat in pair
        if _is_playable(deal, seat, strain)
        and (not theirs or (level, strain) > (theirs.level, theirs.strain))
    ]
    if theirs is None:
        return list(dict.fromkeys([auction.contract, None, *ours]))
    # They would not have stayed in a cue bid, nor doubled at the one level.
    stays = _is_playable(deal, theirs.declarer, theirs.strain)
    defended = [theirs, replace(theirs, doubled=1)][: 1 + (theirs.level > 1)] if stays else []
    return list(dict.fromkeys([auction.contract, *defended, *ours]))


def ranked(deal: Deal, auction: Auction, tricks: Tricks, vul: Vulnerability, side: int = 0) -> list[Prospect]:
    """The `rivals` that have been solved, by average. Of equals, the one reached leads, then the lowest."""
    solved = (each for each in rivals(deal, auction, side) if not each or _key(each) in tricks)
    reached, *others = (prospect(each, tricks, vul, side) for each in solved)
    if _their_last(auction, side):
        others = [
            prospect(replace(each.contract, doubled=1), tricks, vul, side)
            if each.contract and each.contract.declarer.side == side and each.makes < SACRIFICE
            else each
            for each in others
        ]
    return sorted([reached, *others], key=lambda each: -each.average)


def _their_last(auction: Auction, side: int) -> Contract | None:
    bids = [at for at, call in enumerate(auction.calls) if call.is_bid and auction.seat_of(at).side != side]
    return Auction(auction.dealer, auction.calls[: bids[-1] + 1]).contract if bids else None


def _is_playable(deal: Deal, seat: Seat, strain: Strain) -> bool:
    if strain is Strain.NOTRUMP:
        return True
    held = deal[seat].lengths[strain], deal[seat.partner].lengths[strain]
    return sum(held) >= FIT or max(held) >= SOLO_SUIT


def _key(contract: Contract) -> str:
    return f"{contract.strain!s} {contract.declarer!s}"
