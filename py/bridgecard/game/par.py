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


@dataclass(frozen=True, slots=True)
class Par:
    """`score` is for North-South. There are no `contracts` when the deal should be passed out."""

    score: int
    contracts: tuple[Contract, ...]


def par(tricks: Makeable, dealer: Seat, vul: Vulnerability) -> Par:
    """Par from the double-dummy tricks of each declarer in each strain."""
    # Working down from 7NT: worth[rank][seat] is what that bid gets its side against the best reply,
    # which is to defend or to outbid it.
    contracts = [[_as_played(rank, seat, tricks) for seat in SEATS] for rank in range(len(BIDS))]
    scores = [[_score(contract, tricks, vul) for contract in row] for row in contracts]
    worth: list[list[int]] = [[] for _ in BIDS]
    replies: tuple[list[int], list[int]] = ([], [])
    for rank in reversed(range(len(BIDS))):
        worth[rank] = [min([scores[rank][seat], *(-w for w in replies[1 - seat.side])]) for seat in SEATS]
        for seat in SEATS:
            replies[seat.side].append(worth[rank][seat])

    # Each seat in turn may open or pass. The order matters when both sides can make the same contract.
    result = 0
    for turn in reversed(range(4)):
        seat = dealer.after(turn)
        best = max(row[seat] for row in worth)
        result = min(result, -best) if seat.side else max(result, best)

    lowest: dict[tuple[int, Strain], Contract] = {}
    for rank, row in enumerate(contracts):
        for seat, contract in zip(SEATS, row, strict=True):
            if scores[rank][seat] == worth[rank][seat] == (-result if seat.side else result):
                lowest.setdefault((seat.side, contract.strain), contract)
    return Par(result, tuple(lowest.values()))


def _as_played(rank: int, declarer: Seat, tricks: Makeable) -> Contract:
    """Defenders who see everything double just those contracts that fail."""
    level, strain = BIDS[rank]
    return Contract(level, strain, declarer, int(tricks[declarer][strain] < level + 6))


def _score(contract: Contract, tricks: Makeable, vul: Vulnerability) -> int:
    declarer = contract.declarer
    return duplicate_score(contract, tricks[declarer][contract.strain], vul.includes(declarer))
