"""The form of scoring: what a result is worth, and what it is worth to beat another."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from .contract import Contract
from .errors import BridgeError, quoted
from .scoring import GAME, duplicate_score, game_bonus, imps, trick_points
from .seat import Vulnerability


class Form(StrEnum):
    IMPS = "imps"
    MATCHPOINTS = "matchpoints"
    RUBBER = "rubber"


@dataclass(frozen=True, init=False)
class Scoring:
    """At rubber, `north_south` and `east_west` are the points below the line toward the game in progress."""

    form: Form
    north_south: int
    east_west: int

    def __init__(self, form: str = Form.IMPS, north_south: int = 0, east_west: int = 0) -> None:
        name = str(form).strip().lower()
        if name not in list(Form):
            raise BridgeError(f"The scoring is imps, matchpoints or rubber, not {quoted(form)}.")
        for points in (north_south, east_west):
            if type(points) is not int or points not in range(0, GAME, 10):
                raise BridgeError(f"A part-score is a number from 0 to 90, in tens, not {quoted(points)}.")
            if points and name != Form.RUBBER:
                raise BridgeError("A part-score is carried forward only at rubber.")
        object.__setattr__(self, "form", Form(name))
        object.__setattr__(self, "north_south", north_south)
        object.__setattr__(self, "east_west", east_west)

    @staticmethod
    def of(scoring: Scoring | str | None, part_scores: Sequence[int] | None = None) -> Scoring:
        """From whichever was given. Part-scores alone mean rubber."""
        if isinstance(scoring, Scoring):
            return scoring
        return Scoring(scoring or (Form.RUBBER if part_scores else Form.IMPS), *part_scores or ())

    def part_score(self, side: int) -> int:
        return self.east_west if side else self.north_south

    def seen_by(self, side: int) -> Scoring:
        """The same, with this side as North-South."""
        turned = side and self.north_south != self.east_west
        return Scoring(self.form, self.east_west, self.north_south) if turned else self

    def makes_game(self, contract: Contract) -> bool:
        return self.part_score(contract.declarer.side) + trick_points(contract) >= GAME

    def worth(self, contract: Contract, tricks: int, vul: Vulnerability) -> int:
        """For declarer's side. At rubber it counts what the deal does toward winning the rubber."""
        side, vulnerable = contract.declarer.side, vul.includes(contract.declarer)
        score = duplicate_score(contract, tricks, vulnerable)
        if self.form is not Form.RUBBER or score < 0:
            return score
        held, bid = self.part_score(side), trick_points(contract)
        score -= game_bonus(contract, vulnerable) + _prospects(held)
        if not self.makes_game(contract):
            return score + _prospects(held + bid)
        # A game ahead is worth half of the 700 for the rubber, so any game but the deciding third gains 350.
        return score + (500 if vul is Vulnerability.ALL else 350) + _prospects(self.part_score(1 - side))

    def gain(self, difference: int) -> int:
        """For scoring so much more than another table: IMPs, one matchpoint won or lost, or points."""
        if self.form is Form.MATCHPOINTS:
            return (difference > 0) - (difference < 0)
        return imps(difference) if self.form is Form.IMPS else difference


def _prospects(part_score: int) -> int:
    """What a part-score is worth toward game. From 40 up, one more contract at the two level completes it."""
    return 0 if not part_score else 50 if part_score < 40 else 100


IMPS = Scoring()
