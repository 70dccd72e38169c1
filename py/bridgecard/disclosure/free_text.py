"""The words that the pair typed on their card, each in the box where it belongs. None is left out."""

from collections.abc import Iterator

from ..bidding.text_readings import all_readings
from ..card import CONVENTIONS, FIELDS, ConventionCard, spec
from ..card.choosing import is_our_text
from ..card.meaning.lines import same_text
from ..card.meaning.relations import OWN_CALLS
from ..card.words import suit_symbols
from ..game import Call
from .calls import Written
from .voice import Voice

_ELSEWHERE = "notes"
_WITH_A_BOX = ("slam", "doubles", "carding", "leads", "major_openings", "minor_openings", "notrump")
"""The sections whose other agreements stay with them."""


def _row(path: str) -> dict[str, str]:
    """The first in homes.tsv that is for this path, or for a start of it."""
    return next((row for row in spec.rows("disclosure/homes") if path.startswith(row["path"])), {})


def _tidied(text: str) -> str:
    """On one line, with a stop where each of its lines ended."""
    *lines, last = [" ".join(words) for line in text.splitlines() if (words := line.split())] or [""]
    ended = (line if line[-1] in ".,;:" else f"{line};" for line in lines)
    return suit_symbols(" ".join([*ended, last])).removesuffix(".")


class FreeText:
    def __init__(self, card: ConventionCard) -> None:
        self._card = card
        # What a stock card or an edit wrote only repeats what the robots play.
        self._typed = {
            path: _tidied(text)
            for path, text in card.agreed.items()
            if isinstance(text, str) and path in FIELDS and FIELDS[path].kind == "text"
            if text.strip() and not is_our_text(path, text)
        }
        self._read = {each.path for each in all_readings(card) if each.is_played} if self._typed else set()
        self.for_calls = dict(self._for_calls())
        """The lines that each describe one call, by the opponents and the auction that ends with it."""

    def _for_calls(self) -> Iterator[tuple[tuple[str, tuple[Call, ...]], Written]]:
        for path, text in self._typed.items():
            if auction := _row(path).get("call"):
                against, _, calls = auction.rpartition(": ")
                place = against or "natural", tuple(map(Call.parse, calls.split()))
                yield place, Written(text, path in self._read)

    def by_topic(self, voice: Voice) -> dict[str, list[str]]:
        """All the other lines."""
        found: dict[str, list[str]] = {}
        if voice.style["other_agreements"]:
            for home, text in (*self._fields(voice), *self._agreements(voice)):
                found.setdefault(home, []).append(text)
        return found

    def _fields(self, voice: Voice) -> Iterator[tuple[str, str]]:
        for path, text in self._typed.items():
            row = _row(path)
            home = row.get(voice.body) or row.get("ebu") or _ELSEWHERE
            if row.get("call") or home == "-" or (row.get("unless") == "read" and path in self._read):
                continue
            label = row.get("label", FIELDS[path].label)
            yield home, text if text.lower().startswith(label.lower()) else f"{voice.say(label)}: {text}"

    def _agreements(self, voice: Voice) -> Iterator[tuple[str, str]]:
        for each in self._card.worded_agreements:
            id, text = each.id or "", _tidied(each.text)
            is_a_name = id in CONVENTIONS and same_text(each.text, CONVENTIONS[id].name)
            if text and not id.startswith(OWN_CALLS) and not is_a_name:
                row = _row(f"{each.section}.") if each.section in _WITH_A_BOX else {}
                yield row.get(voice.body) or row.get("ebu") or voice.style["other_agreements"], text
