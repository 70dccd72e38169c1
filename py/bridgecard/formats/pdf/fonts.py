"""The two fonts that we print with: which characters they have, and how wide text is."""

import json
import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from ...card import spec

MISSING = "□"
ASCENT = 0.93
"""The top of an accented capital, as a share of the type size."""
DESCENT = 0.22
CAP_HEIGHT = 0.71

_SAME_AS = str.maketrans("♤♡♢♧◆", "♠♥♦♣♦")
_UNSEEN = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]"
)
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")


def tidy(text: str) -> str:
    """One line of text, with accents composed and nothing invisible left in it."""
    seen = _HALF_CHARACTER.sub("\ufffd", _UNSEEN.sub("", text))
    return " ".join(unicodedata.normalize("NFC", seen).translate(_SAME_AS).split())


class Font:
    def __init__(self, style: str) -> None:
        metrics = json.loads(spec.read_bytes(f"print/fonts/{style}.json"))
        self.style = style
        self.name: str = metrics["name"]
        self.bounds: list[int] = metrics["bounds"]
        self.glyphs: dict[str, int] = dict(zip(metrics["characters"], metrics["glyphs"], strict=True))
        self.widths: dict[str, int] = dict(zip(metrics["characters"], metrics["widths"], strict=True))

    def file(self) -> bytes:
        return spec.read_bytes(f"print/fonts/{self.style}.ttf")

    def printable(self, text: str) -> str:
        """The text with a stand-in for each character that the font lacks."""
        return "".join(letter if letter in self.widths else self._stand_in(letter) for letter in text)

    def lacks(self, text: str) -> set[str]:
        return {letter for letter in set(text) - self.widths.keys() if self._stand_in(letter) == MISSING}

    def _stand_in(self, letter: str) -> str:
        plain = unicodedata.normalize("NFKC", letter)
        return plain if all(part in self.widths for part in plain) else MISSING

    def width(self, text: str, size: float) -> float:
        try:
            return sum(map(self.widths.__getitem__, text)) * size / 1000
        except KeyError:
            return self.width(self.printable(text), size)

    def words_that_fit(self, words: list[str], start: int, room: float, size: float) -> int:
        """Where a line that begins at `words[start]` must end."""
        space = self.width(" ", size)
        used = -space
        for at in range(start, len(words)):
            used += space + self.width(words[at], size)
            if used > room:
                return at
        return len(words)

    def wrap(self, text: str, room: float, size: float) -> list[str]:
        """Lines no wider than `room`. The text's own line ends are kept."""
        lines = []
        for paragraph in text.splitlines() or [""]:
            words = [piece for word in tidy(paragraph).split() for piece in self._pieces(word, room, size)]
            start = 0
            while start < max(len(words), 1):
                end = max(self.words_that_fit(words, start, room, size), start + 1)
                lines.append(" ".join(words[start:end]))
                start = end
        return lines

    def _pieces(self, word: str, room: float, size: float) -> Iterator[str]:
        start, used = 0, 0.0
        if self.width(word, size) > room:
            for at, letter in enumerate(word):
                used += (width := self.width(letter, size))
                if used > room and at > start:
                    yield word[start:at]
                    start, used = at, width
        yield word[start:]


@cache
def font(bold: bool = False) -> Font:
    return Font("bold" if bold else "regular")
