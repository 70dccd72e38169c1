"""A player's own words for a box of a printed card, each kept in an entry of `other_agreements`."""

from typing import NamedTuple

from .meaning.relations import WORDINGS
from .model import ConventionCard

VERSION = 1


class Wording(NamedTuple):
    label: str
    """The box, as a player knows it: "EBU card, 1♣ opening"."""
    words: str
    instead_of: str
    """What we wrote there at the time. Once we would write something else, the agreement has changed."""


def wordings_on(card: ConventionCard) -> dict[str, Wording]:
    """By the box's key. One that is damaged, or from a later release, is left alone."""
    found = {}
    for line in card.lines:
        match line.entry.get("wording"):
            case {"version": version, "label": str(label), "words": str(), "instead_of": str(ours)} if (
                version == VERSION and line.id and line.id.startswith(WORDINGS)
            ):
                # An earlier editor lets her retype the line, the box's name and all.
                retyped = line.text.removeprefix(f"{label}:").removeprefix(" ")
                found[line.id.removeprefix(WORDINGS)] = Wording(label, retyped, ours)
    return found


def reworded_lines(card: ConventionCard) -> dict[str, str]:
    """The text of every such entry, by the box's key, whether or not it can be read."""
    return {
        line.id.removeprefix(WORDINGS): line.text
        for line in card.lines
        if line.id and line.id.startswith(WORDINGS)
    }


def with_wording(card: ConventionCard, key: str, label: str, words: str, instead_of: str) -> ConventionCard:
    wording = {"version": VERSION, **Wording(label, words, instead_of)._asdict()}
    entry = {"id": WORDINGS + key, "section": "notes", "text": f"{label}: {words}", "wording": wording}
    return card.with_entries([entry])


def without_wording(card: ConventionCard, key: str) -> ConventionCard:
    return card.without_entry(WORDINGS + key)
