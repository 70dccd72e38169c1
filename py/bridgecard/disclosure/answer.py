"""What goes in a box. It imports nothing of ours, so that whatever draws a form can use it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Answer:
    items: tuple[str, ...] = ()
    """Phrases that must be told, the most important first."""
    extras: tuple[str, ...] = ()
    """Phrases that are worth a place if there is room, but not a note."""
    tick: bool = False
    led: tuple[int, ...] = ()
    """For a holding in a table of leads: the place of the card led, from 0."""

    @property
    def brief(self) -> str:
        return "; ".join(self.items)

    @property
    def full(self) -> str:
        return "; ".join(self.items + self.extras)
