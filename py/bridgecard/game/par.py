"""Par: the result when both sides see all four hands and bid as well as they can."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from .call import BIDS
from .contract import Contract
from .scoring import duplicate_score
from .seat import SEATS, Seat, Vulnerability
from .strain import Strain

Makeable = Mapping[Seat, Mapping[Strain, int]]
_NO_BID = -10_000  # worse than any score


@dataclass(frozen=True, slots=True)
class Par:
    """`score` is for North-South. There are no `contracts` when the deal should be passed out."""

    score: int
    contracts: tuple[Contract, ...]


def par(tricks: Makeable, dealer: Seat, vul: Vulnerability) -> Par:
    """Par from the double-dummy tricks of each declarer in each strain."""
    # Work down from 7NT. A bid is worth what it gets against the best reply, which is to defend or to
    # outbid it. `best[seat]` is the most that the seat can get by any of the higher bids.
    best = [_NO_BID] * 4
    final: list[tuple[int, Contract]] = []
    for rank in reversed(range(len(BIDS))):
        replies = [max(best[1], best[3]), max(best[0], best[2])]
        for seat in reversed(SEATS):
            contract = _as_played(rank, seat, tricks)
            score = duplicate_score(contract, tricks[seat][contract.strain], vul.includes(seat))
            best[seat] = max(best[seat], min(score, -replies[seat.side]))
            if score < -replies[seat.side]:
                final.append((-score if seat.side else score, contract))

    # Each seat in turn may open or pass. The order matters when both sides can make the same contract.
    result = 0
    for turn in reversed(range(4)):
        seat = dealer.after(turn)
        result = min(result, -best[seat]) if seat.side else max(result, best[seat])

    lowest: dict[tuple[int, Strain], Contract] = {}
    for score, contract in reversed(final):
        if score == result:
            lowest.setdefault((contract.declarer.side, contract.strain), contract)
    return Par(result, tuple(lowest.values()))


def _as_played(rank: int, declarer: Seat, tricks: Makeable) -> Contract:
    """Defenders who see everything double just those contracts that fail."""
    level, strain = BIDS[rank]
    return Contract(level, strain, declarer, int(tricks[declarer][strain] < level + 6))
