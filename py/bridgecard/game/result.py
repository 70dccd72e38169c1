"""What happened to a board at one table: a line of its traveller."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from .card import Card
from .contract import Contract
from .scoring import duplicate_score
from .seat import Vulnerability


@dataclass(frozen=True, slots=True)
class Result:
    """Any part may be missing: some travellers give only scores, and an adjusted result has none."""

    contract: Contract | None = None
    tricks: int | None = None
    """Declarer's."""
    score: int | None = None
    """For North-South."""
    is_passed_out: bool = False
    lead: Card | None = None
    pairs: tuple[str, str] = ("", "")
    """The numbers of the North-South and East-West pairs."""
    names: tuple[str, str] = ("", "")
    """Their names, such as `Ann Lee - Bo Park`."""
    room: str = ""
    columns: Mapping[str, str] = field(default_factory=dict)
    """The traveller's other columns, such as `MP_NS`, kept for writing back."""

    def likeness(self, other: Result) -> int:
        """0 if the two cannot be lines for one table; else more, the more that they share."""
        if self.room and other.room:
            return 100 * (self.room == other.room)
        if all(self.pairs) and all(other.pairs):
            return 100 * (self.pairs == other.pairs)
        said = ((self.score, other.score), (self.contract, other.contract), (self.tricks, other.tricks))
        if self.score != other.score or any(None not in both and both[0] != both[1] for both in said):
            return 0
        ours, theirs = (set(re.findall(r"\w+", " ".join(line.names).casefold())) for line in (self, other))
        if ours and theirs and not ours & theirs:
            return 0
        return 1 + (self.lead == other.lead) + 2 * len(ours & theirs)


def pair_names(players: Sequence[str]) -> tuple[str, str]:
    """From the four players, North first."""
    north_south, east_west = (" - ".join(filter(None, players[side::2])) for side in (0, 1))
    return north_south, east_west


def score_for_north_south(contract: Contract, tricks: int, vul: Vulnerability) -> int:
    score = duplicate_score(contract, tricks, vul.includes(contract.declarer))
    return -score if contract.declarer.side else score
