"""What a call means, for a person and for a program."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NoReturn

from bridgecard.game import SUITS

from .alerts import disclosure
from .inference.picture import Picture
from .inference.player import Step
from .inference.position import Position
from .language.conditions import NO_LIMIT, range_words
from .language.rule import Force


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

    def to_json(self) -> dict[str, Any]:
        lengths = {suit: list(held) for suit, held in self.lengths.items()}
        return {**vars(self), "hcp": list(self.hcp), "lengths": lengths}


def meaning_of(at: Position, step: Step, picture: Picture, regulator: str) -> Meaning:
    alert, announcement = disclosure(at, step, picture, regulator)
    purposes = list(dict.fromkeys(rule.text for rule in step.rules))
    purpose = "; or ".join([purposes[0], *(_lower(text) for text in purposes[1:])])
    sentences = (purpose, _ranges(picture), _force(at, step))
    return Meaning(
        call=str(step.call),
        text=" ".join(f"{text[0].upper()}{text[1:].rstrip('.')}." for text in sentences if text),
        alert=alert,
        forcing=step.forcing,
        convention=step.convention.id if step.convention else None,
        hcp=picture.hcp,
        lengths=Lengths((str(suit), picture.lengths[suit]) for suit in reversed(SUITS)),
        announcement=announcement,
        artificial=step.rule.artificial,
    )


def _lower(text: str) -> str:
    return text[0].lower() + text[1:] if text[1:2].islower() or text[1:2] == " " else text


def _ranges(picture: Picture) -> str:
    low, high = picture.hcp
    parts = [f"{range_words(low, NO_LIMIT if high > 30 else high)} HCP"] if low or high <= 30 else []
    for suit in reversed(SUITS):
        least, most = picture.lengths[suit]
        if least >= 3 or most <= 2:
            held = range_words(least, NO_LIMIT if most > max(6, least + 1) else most)
            parts.append(
                f"{held} {suit.word[:-1] if most == 1 else suit.word}" if most else f"no {suit.word}"
            )
    return ", ".join(parts)


def _force(at: Position, step: Step) -> str:
    said = step.rule.text.lower()
    if step.forcing and "forc" not in said:
        return "Forcing to game" if step.rule.force is Force.GAME or at.game_forced else "Forcing"
    return "Invitational" if step.rule.force is Force.INVITE and "invit" not in said else ""
