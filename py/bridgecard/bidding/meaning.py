"""What a call means, for a person and for a program."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, NoReturn, TypedDict

from bridgecard.game import SUITS

from .alerts import disclosure
from .engine.inference.picture import Picture
from .engine.inference.player import Step
from .engine.inference.position import Position
from .engine.language.rule import Purpose
from .engine.wording import explanation

Ends = Annotated[list[int], 2]
"""The least and the most. The number is the list's length."""


class MeaningJson(TypedDict):
    call: str
    text: str
    alert: bool
    forcing: bool
    convention: str | None
    hcp: Ends
    lengths: dict[str, Ends]
    announcement: str | None
    artificial: bool


class Lengths(dict[str, tuple[int, int]]):
    """A dict that cannot be changed, so that it still compares and serialises as one."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("a meaning cannot be changed")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),)


@dataclass(frozen=True)
class Meaning:
    """The ranges hold all that the player has shown so far."""

    call: str
    text: str
    alert: bool
    forcing: bool
    convention: str | None
    hcp: tuple[int, int]
    lengths: Mapping[str, tuple[int, int]] = field(hash=False)
    announcement: str | None = None
    artificial: bool = False
    purpose: Purpose | None = field(default=None, compare=False)
    """For a program to test, in place of the text. It is no part of the JSON."""
    reason: str | None = field(default=None, compare=False)
    """Why the robot's own hand made a judged call. It tells of the cards, so the JSON leaves it out."""

    def to_json(self) -> MeaningJson:
        return {
            "call": self.call,
            "text": self.text,
            "alert": self.alert,
            "forcing": self.forcing,
            "convention": self.convention,
            "hcp": list(self.hcp),
            "lengths": {suit: list(held) for suit, held in self.lengths.items()},
            "announcement": self.announcement,
            "artificial": self.artificial,
        }


def meaning_of(at: Position, step: Step, picture: Picture, regulator: str) -> Meaning:
    alert, announcement = disclosure(at, step, picture, regulator)
    return Meaning(
        call=str(step.call),
        text=explanation(at, step, picture),
        alert=alert,
        forcing=step.forcing,
        convention=step.convention_id,
        hcp=picture.hcp,
        lengths=Lengths((str(suit), picture.lengths[suit]) for suit in reversed(SUITS)),
        announcement=announcement,
        artificial=step.rule.artificial,
        purpose=step.rule.purpose,
    )
