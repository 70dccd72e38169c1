"""The words that the pair typed on their card, each in the box where it belongs. None is left out."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..bidding.text_readings import all_readings
from ..card import CONVENTIONS, FIELDS, ConventionCard, spec
from ..card.choosing import is_our_text
from ..card.meaning.lines import same_text
from ..card.meaning.relations import OWN_CALLS
from ..card.words import is_new_line, suit_symbols
from ..game import Call
from .calls import Written
from .voice import Voice, labelled

_ELSEWHERE = "notes"
_WITH_A_BOX = ("slam", "doubles", "carding", "leads", "major_openings", "minor_openings", "notrump")
"""The sections whose other agreements stay with them."""


class Typed(NamedTuple):
    label: str
    text: str

    def __str__(self) -> str:
        return labelled(self.label, self.text)

    def repeats(self, topic: str, ours: str) -> bool:
        """Whether it is only a word or two that the box, or its own label, has already."""

        def has(words: str, phrase: str) -> bool:
            return bool(re.search(rf"(?<![\w-]){re.escape(phrase)}(?![\w-])", words, re.IGNORECASE))

        is_about_it = not self.label or has(f"{topic} {ours}", self.label)
        is_words = self.text.replace(" ", "").isalpha()
        return is_words and (has(self.label, self.text) or (is_about_it and has(ours, self.text)))


def _row(path: str) -> dict[str, str]:
    """The first in homes.tsv that is for this path, or for a start of it."""
    return next((row for row in spec.rows("disclosure/homes") if path.startswith(row["path"])), {})


def _tidied(text: str) -> str:
    """On one line, with a stop where each of its lines ended."""
    if re.fullmatch(r"[a-z\d]+(_[a-z\d]+)+", text):  # an option's name, as another program stores it
        return re.sub(r"(?<=\d)nt", "NT", text.replace("_", " "))
    *lines, last = [" ".join(words) for line in text.splitlines() if (words := line.split())] or [""]
    ended = (line if line[-1] in ".,;:" else f"{line};" for line in lines)
    return suit_symbols(" ".join([*ended, last])).removesuffix(".")


def _is_a_note(path: str) -> bool:
    return FIELDS[path].section == "notes" or path == "other_conventions.notes"


def _less_copies(note: str, boxes: set[str]) -> str:
    return "\n".join(line for line in note.splitlines() if is_new_line(_tidied(line).casefold(), boxes))


class FreeText:
    def __init__(self, card: ConventionCard) -> None:
        self._card = card
        # What a stock card or an edit wrote only repeats what the robots play.
        texts = {
            path: text
            for path, text in card.agreed.items()
            if isinstance(text, str) and path in FIELDS and FIELDS[path].kind == "text"
            if text.strip() and not is_our_text(path, text)
        }
        boxes = {_tidied(text).casefold() for path, text in texts.items() if not _is_a_note(path)}
        tidied = (
            (path, _tidied(_less_copies(text, boxes) if _is_a_note(path) else text))
            for path, text in texts.items()
        )
        self._typed = {path: text for path, text in tidied if text}
        self._read = {each.path for each in all_readings(card) if each.is_played} if self._typed else set()
        self.for_calls = dict(self._for_calls())
        """The lines that each describe one call, by the opponents and the auction that ends with it."""

    def _for_calls(self) -> Iterator[tuple[tuple[str, tuple[Call, ...]], Written]]:
        for path, text in self._typed.items():
            if auction := _row(path).get("call"):
                against, _, calls = auction.rpartition(": ")
                place = against or "natural", tuple(map(Call.parse, calls.split()))
                yield place, Written(text, path in self._read)

    def by_topic(self, voice: Voice) -> dict[str, list[Typed]]:
        """All the other lines."""
        found: dict[str, list[Typed]] = {}
        if voice.style["other_agreements"]:
            for home, text in (*self._fields(voice), *self._agreements(voice)):
                found.setdefault(home, []).append(text)
        return found

    def _fields(self, voice: Voice) -> Iterator[tuple[str, Typed]]:
        for path, text in self._typed.items():
            row = _row(path)
            home = row.get(voice.body) or row.get("ebu") or _ELSEWHERE
            if row.get("call") or home == "-" or (row.get("unless") == "read" and path in self._read):
                continue
            label = row.get("label", FIELDS[path].label)
            yield home, Typed("" if text.lower().startswith(label.lower()) else voice.say(label), text)

    def _agreements(self, voice: Voice) -> Iterator[tuple[str, Typed]]:
        for each in self._card.worded_agreements:
            id, text = each.id or "", _tidied(each.text)
            is_a_name = id in CONVENTIONS and same_text(each.text, CONVENTIONS[id].name)
            if text and not id.startswith(OWN_CALLS) and not is_a_name:
                row = _row(f"{each.section}.") if each.section in _WITH_A_BOX else {}
                yield (
                    row.get(voice.body) or row.get("ebu") or voice.style["other_agreements"],
                    Typed("", text),
                )
