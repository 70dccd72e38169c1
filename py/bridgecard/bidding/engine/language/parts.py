"""A convention that the card switches on in several parts is still one convention."""

from .settings import PLAYED_CONVENTIONS, Convention, switch


class Part(Convention):
    """A use of a convention that has switches of its own: over 2NT as well as 1NT, say.

    Ask `at.plays(part)` as for any convention. A rule that is given a part belongs to the whole.
    """

    def __init__(
        self, whole: Convention, *switches: str, after: tuple[str, ...] = (), unset: bool = False
    ) -> None:
        self.whole, self.id, self.after, self.unset = whole, whole.id, after, unset
        self.switches = tuple(map(switch, switches))
        _PARTS.setdefault(whole, []).append(self)


_PARTS: dict[Convention, list[Part]] = {}


def with_parts(id: str) -> tuple[Convention, ...]:
    """The convention that has this ID, and then its parts; nothing if the robots do not play it."""
    return tuple(each for whole in PLAYED_CONVENTIONS.get(id, ()) for each in (whole, *_PARTS.get(whole, ())))
