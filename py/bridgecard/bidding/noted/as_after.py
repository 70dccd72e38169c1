"""The book's continuations that a line may call for, as in "as after a 2NT opening"."""

from collections.abc import Collection
from typing import NamedTuple

from bridgecard.notation.hands.tree import Aim

from ..conventions import interrupted
from ..conventions.competitive import advancing_doubles, raises
from ..conventions.notrump import interference, responses
from ..conventions.preempts import strong_two_clubs
from ..vocabulary import Chapter


class Continuation(NamedTuple):
    then: Chapter | None = None
    contested: Chapter | None = None


CONTINUATIONS = {
    Aim.AS_AFTER_NOTRUMP: Continuation(responses, interference),
    Aim.AS_AFTER_A_STRONG_RELAY: Continuation(strong_two_clubs.rebids),
    Aim.AS_AFTER_A_CUE_BID_RAISE: Continuation(raises.answers),
    Aim.AS_AFTER_A_TAKEOUT_DOUBLE: Continuation(advancing_doubles.advances, advancing_doubles.advances),
    Aim.AS_OVER_AN_ARTIFICIAL_RAISE: Continuation(contested=interrupted.over_a_raise),
}


def continuation(aims: Collection[Aim]) -> Continuation:
    return next((each for aim, each in CONTINUATIONS.items() if aim in aims), Continuation())
