"""The headings of the two columns of defenses to 1NT, which the forms leave to the player."""

import re
from collections.abc import Callable

from .boxes import boxes
from .filling import Filling

_STRENGTHS = {"competitive.vs_1nt_strong.system": "Strong", "competitive.vs_1nt_weak.system": "Weak"}


def head_columns(form: str, filling: Filling, fits: Callable[[str, str], bool]) -> None:
    """Says which 1NT each column is against, where they differ. A long name is left to the footnotes."""
    headings = [box for box in boxes(form).values() if box.path in _STRENGTHS]
    columns = {_STRENGTHS[box.path]: _column(form, box.path, filling) for box in headings}
    if not columns["Weak"] or columns["Weak"] == columns["Strong"]:
        return
    for box in headings:
        strength, name = _STRENGTHS[box.path], filling.texts.get(box.name)
        if name and fits(box.name, f"{strength}: {name}"):
            filling.texts[box.name] = f"{strength}: {name}"
        elif columns[strength]:
            filling.texts[box.name] = strength
            filling.shown.discard(box.path)


def without_strength(path: str, before: str, text: str) -> tuple[str, str]:
    """A heading as it was printed and as it is now, less the word that we put first."""
    ours = re.compile(rf"^{_STRENGTHS[path]}(?: *: *|$)", re.IGNORECASE) if path in _STRENGTHS else None
    return (ours.sub("", before), ours.sub("", text)) if ours and ours.match(before) else (before, text)


def _column(form: str, heading: str, filling: Filling) -> dict[str, str]:
    """Its text by call. The "Other" line runs under both columns."""
    start = heading.removesuffix("system")
    return {
        box.path.removeprefix(start): filling.texts[name]
        for name, box in boxes(form).items()
        if box.path.startswith(start) and box.path != f"{start}other" and name in filling.texts
    }
