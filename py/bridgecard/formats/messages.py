"""Wording that the readers and writers of other programs' formats share."""

from collections.abc import Sequence

from ..card import ConventionCard, Diagnostic
from ..card.fields import FIELD_AT


def quoted(text: object, limit: int = 60) -> str:
    """Someone's text for a message: on one line, and not too long."""
    short = str(text)[: limit + 1]
    if not short.isprintable():
        short = "".join(letter if letter.isprintable() else " " for letter in short)
    return f'"{short}"' if len(short) <= limit else f'"{short[:limit]}…"'


def not_understood(card: ConventionCard, title: str) -> list[Diagnostic]:
    """A warning for the values that are no setting of ours, and so have no place in another format."""
    paths = [
        leaf.path
        for leaf in card.leaves
        if leaf.value
        and (leaf.path not in FIELD_AT or FIELD_AT[leaf.path].path not in card.settings)
        and str(leaf.value).strip()
    ]
    message = f"Unknown or invalid values are left out of the {title} file: {some_of(paths)}."
    return [Diagnostic("warning", message)] if paths else []


def some_of(names: Sequence[str], most: int = 10) -> str:
    return ", ".join(map(quoted, names[:most])) + (
        f" and {len(names) - most} more" if len(names) > most else ""
    )
