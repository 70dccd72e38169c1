"""A natural call that judgement may choose."""

from enum import IntEnum

from bridgecard.game import Call, Strain

from .conditions import Condition
from .holding import Holding
from .rule import Force, Purpose, Rule


class Aim(IntEnum):
    """What a natural call is for, which decides how it is weighed."""

    PASS = 0
    PENALTY_PASS = 1
    PART_SCORE = 2
    SUPPORT = 3
    NEW_SUIT = 4
    INVITE = 5
    EXPLORE = 6
    CUE_BID = 7
    GAME = 8
    SLAM = 9
    TAKEOUT = 10
    PENALTY = 11


_PURPOSES = {Aim.CUE_BID: Purpose.CUE_BID, Aim.PENALTY: Purpose.PENALTIES}


class Offer(Rule):
    """Its condition says which hands may make the call; the expected score says which do."""

    __slots__ = ("aim",)

    def __init__(
        self,
        aim: Aim,
        call: Call,
        text: str | Purpose,
        shows: Condition,
        force: Force | None = None,
        agrees: Strain | None = None,
    ) -> None:
        purpose, artificial = _PURPOSES.get(aim), aim is Aim.CUE_BID
        super().__init__(call, text, shows, force, purpose=purpose, artificial=artificial, agrees=agrees)
        self.aim = aim

    def is_usual_for(self, hand: Holding) -> bool:
        return bool(self.shows.cells(likely=True) >> hand.cell & 1)
