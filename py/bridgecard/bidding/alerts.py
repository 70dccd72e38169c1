"""Which calls are alerted or announced."""

from .inference.picture import Picture
from .inference.player import Step
from .inference.position import Position


def disclosure(at: Position, step: Step, picture: Picture, regulator: str) -> tuple[bool, str | None]:
    """Whether the call is alerted, and the words of its announcement if it has one."""
    return step.rule.artificial or step.rule.unexpected, None
