"""Checking a pair's system, for scripts. Plain data in and out."""

from .api import load_card
from .notes.model import Source
from .practice.system.check import Check, SystemCheck
from .practice.system.examples import Examples, examples
from .practice.system.spots import System


def check_system(card: object) -> SystemCheck:
    """The gaps, overlaps, dead lines and disagreements with the card in its notes. Raises CardError."""
    check = Check(load_card(card))
    while not check.is_done:
        check.step()
    return check.report()


def line_examples(card: object, file: str, line: int) -> Examples:
    """Hands with which the robots make the call on this line of the notes, or why they never do."""
    return examples(System(load_card(card)), Source(file, line))
