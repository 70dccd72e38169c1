"""Reads when an agreement applies: "1st/2nd NV", "3rd & 4th seat", "vul", "not in 4th"."""

from functools import cache
from typing import NamedTuple

from .glossary import Glossary
from .tokens import CLAUSE_ENDS, tokens, vocabulary, word_at, words

_ORDINALS = ("first", "second", "third", "fourth")
_SEATS = {word: int(word[0]) for word in ("1", "2", "3", "4", "1st", "2nd", "3rd", "4th")}


class When(NamedTuple):
    seats: frozenset[int]
    vulnerable: bool | None
    either: bool = False
    """The seat or the vulnerability is enough."""

    def applies(self, seat: int, vulnerable: bool) -> bool:
        if self.either:
            return seat in self.seats or vulnerable == self.vulnerable
        return (not self.seats or seat in self.seats) and self.vulnerable in (None, vulnerable)

    def words(self) -> str:
        seats = " or ".join(_ORDINALS[seat - 1] for seat in sorted(self.seats))
        colours = {None: "", True: "vulnerable", False: "not vulnerable"}[self.vulnerable]
        parts = filter(None, (seats and f"in {seats} seat", colours))
        return (", or " if self.either else ", ").join(parts) or "always"


def read_when(text: str) -> When | None:
    """None if the text names neither a seat nor a vulnerability, and does not say "always"."""
    seats, vulnerable = _seats(text), _vulnerable(text)
    if not seats and vulnerable is None:
        return When(seats, None) if "always" in _conditions().said(text) else None
    return When(seats, vulnerable, bool(seats) and vulnerable is not None and _either(text))


@cache
def _conditions() -> Glossary[str]:
    return Glossary(vocabulary()["when"])


def _vulnerable(text: str) -> bool | None:
    found = _conditions().read(text)
    meant = {name == "vulnerable" for name in found.said + found.theirs if name != "always"}
    meant |= {name != "vulnerable" for name in found.denied if name != "always"}
    return meant.pop() if len(meant) == 1 else None


def _seats(text: str) -> frozenset[int]:
    found, typed = words(text), tokens(text)
    said: set[int] = set()
    denied: set[int] = set()
    into, last = said, None
    for at, word in enumerate(found):
        if word in vocabulary()["grammar"]["denials"]:
            into = denied
        elif word in CLAUSE_ENDS or word in _colours():
            into = said
        elif word in _SEATS and word_at(found, at + 1) != "nt":
            between = "" if last is None else text[typed[last].end : typed[at].start].strip().lower()
            spans = last is not None and between in ("-", "--", "–", "to", "through", "thru")
            into.update(range(_SEATS[found[last or 0]], _SEATS[word]) if spans else (), [_SEATS[word]])
            last = at
    return frozenset((said or ({1, 2, 3, 4} if denied else set())) - denied)


def _either(text: str) -> bool:
    """Whether an "or" stands between a seat and the vulnerability, and not between two seats."""
    kinds = (
        "s" if word in _SEATS else "v" if word in _colours() else "|" if word == "or" else ""
        for word in words(text)
    )
    outline = "".join(kinds)
    return "s|v" in outline or "v|s" in outline


@cache
def _colours() -> frozenset[str]:
    listed = vocabulary()["when"]
    return frozenset(listed["vulnerable"] + listed["not_vulnerable"])
