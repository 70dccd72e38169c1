"""How much a sound player leans toward a card, counted in tricks, and why."""

from typing import NamedTuple

from bridgecard.game import Strain

FIRM = 0.1
"""For a maxim that partner would be startled to see broken."""
HABIT = 0.04
AGREED = 0.03
"""For the card that the agreements name, since partner will read it."""
SLIGHT = 0.012
NUDGE = 0.004


class Leaning(NamedTuple):
    tricks: float = 0.0
    reason: str = ""
    """What speaks for the card, as a sentence; empty when no habit does. Only a hint fills in its suit."""

    def words(self, suit: Strain) -> str:
        return self.reason.format(suits=suit.word, suit=suit.word[:-1])
