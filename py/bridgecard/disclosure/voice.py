"""Turns the robots' plain English into a body's own words, by the tables in spec/disclosure/."""

import re
from functools import cache
from typing import Any

from ..card import CardError, spec

BODIES = ("ebu", "wbf", "abf", "acbl")
_AS_TYPED = re.compile("\x02(.*?)\x03", re.DOTALL)


def as_typed(text: str) -> str:
    """Marks a player's own words within a phrase, so that no vocabulary changes them."""
    plain = " ".join(text.replace("\x02", "").replace("\x03", "").split())
    return f"\x02{plain}\x03" if plain else ""


def joined(*parts: str, by: str = ", ") -> str:
    """Those that are not empty."""
    return by.join(filter(None, parts))


def labelled(label: str, words: str, by: str = ": ") -> str:
    """Nothing, if there are no words."""
    return joined(label, words, by=by) if words else ""


class Voice:
    def __init__(self, body: str) -> None:
        shared, own = spec.load("disclosure/vocabulary"), spec.load(f"disclosure/{body}")
        self.body = body
        self.style: dict[str, Any] = own["style"]
        self._words: dict[str, str] = shared["words"] | own["words"]
        phrases = "|".join(map(re.escape, sorted(self._words, key=len, reverse=True)))
        self._phrase = re.compile(rf"(?<![A-Za-z-])(?:{phrases})(?![A-Za-z])")
        self._tidying = [(re.compile(pattern), words) for pattern, words in shared["tidying"]]

    def say(self, phrase: str) -> str:
        parts = _AS_TYPED.split(phrase)
        parts[::2] = map(self._in_our_words, parts[::2])
        return "".join(parts)

    def _in_our_words(self, text: str) -> str:
        text = self._phrase.sub(lambda found: self._words[found[0]], text)
        for pattern, words in self._tidying:
            text = pattern.sub(words, text)
        return text


@cache
def voice_of(body: str) -> Voice:
    if body not in BODIES:
        raise CardError(f"No body is called {body[:40]!r}.", f"Choose from {', '.join(BODIES)}.")
    return Voice(body)
