"""A convention's file as one card plays it: without the rows for other forms, and with names spelled out."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from bridgecard.game.errors import quoted
from bridgecard.notation.hands import Description, read_description
from bridgecard.notes.markup import words
from bridgecard.notes.model import Calls, Line, NotesFile
from bridgecard.notes.reading import read_notes

from ..vocabulary import PASS, Agreements
from .header import ConventionFile, Form

_CONDITION = re.compile(r"\((?:(not )?playing ([^()]+)|otherwise)\) *")
_OR = re.compile(r",? or |, ")
_CALL_IN_A_SUIT = re.compile(r"(?<=\d)o?[Mm]\b")
_ROW = 100
"""Added to a row's indentation, so that every heading is outside it."""


class Edition:
    def __init__(self, file: ConventionFile, played: frozenset[str]) -> None:
        self.file, self.played = file, played
        forms = [form for form in file.forms.values() if form.name in played]
        self._suits = {name: suit for form in forms for name, suit in form.suits.items()}
        self._named: dict[int, list[Form]] = {}
        """By line: the conventions of the nearest condition that names any."""
        text = _CALL_IN_A_SUIT.sub(self._suit, "\n".join(self._kept()))
        self.notes = read_notes([NotesFile(file.name, "bml", text)])
        lines = [line for line in self.notes.lines if line.text]
        self._ours = {(*line.auction, line.call) for line in lines if not line.theirs}
        self.answered = {line.auction[:-1] for line in lines if not line.theirs and not _is_bid(line.auction)}
        """The auctions, ending in a call of ours, whose answers are written; `contested`: over a bid."""
        ends = ((*line.auction, line.call) if line.theirs else line.auction for line in lines)
        self.contested = {auction[:-1] for auction in ends if _is_bid(auction)}

    def is_an_answer(self, auction: Calls) -> bool:
        """Whether partner's last call is one of the file's."""
        return auction[:-1] in self._ours

    def forms_of(self, line: Line) -> list[Form]:
        """The conventions that a row is written for, the one that counts first."""
        named = self._named[line.source.line]
        return sorted(named, key=lambda form: form.name not in self.played)

    def with_suits(self, line: Line) -> Line:
        return replace(line, suits={**self._suits, **line.suits}) if self._suits else line

    def description(self, line: Line, card: Agreements | None) -> Description:
        """With no card, a range is the usual one."""
        meanings = {
            name: " or ".join(f"({each})" for each in hands) for name, hands in self.file.hands.items()
        }
        meanings |= {name: each.words(card) for name, each in self.file.ranges.items()}
        names = "|".join(map(re.escape, sorted(meanings, key=len, reverse=True))) or "(?!)"

        def spelled_out(found: re.Match[str]) -> str:
            return f"({words(meanings[found[0]])})" if found[0] in meanings else found[0]

        return read_description(re.sub(rf'["“][^"”]*["”]|\b(?:{names})\b', spelled_out, line.text))

    def _suit(self, found: re.Match[str]) -> str:
        return self._suits[found[0]].symbol if found[0] in self._suits else found[0]

    def _kept(self) -> Iterator[str]:
        """A condition covers all that is under its heading or row. Comments keep the lines' numbers."""
        conventions = [form for form in self.file.forms.values() if form.id]
        above: list[tuple[int, bool, list[Form]]] = [(0, True, conventions)]
        for number, text in enumerate(self.file.text.splitlines(), 1):
            if not text.strip():
                yield ""
                continue
            depth = len(text) - len(text.lstrip("*")) or _ROW + len(text) - len(text.lstrip())
            before = True
            while above[-1][0] >= depth:
                before = above.pop()[1]
            _, holds, named = above[-1]
            if found := _CONDITION.search(text):
                fits, forms = self._condition(number, found[2]) if found[2] else (not before, [])
                holds &= fits != bool(found[1])
                named = [form for form in forms if form.id and not found[1]] or named
                text = text[: found.start()] + text[found.end() :]
            above.append((depth, holds, named))
            self._named[number] = named
            yield text if holds else "//"

    def _condition(self, number: int, text: str) -> tuple[bool, list[Form]]:
        """Of "A, B or C without D": whether it holds, and A, B and C."""
        options = [each.split(" without ") for each in _OR.split(text)]
        for name in (name for each in options for name in each if name not in self.file.forms):
            raise self.file.error(number, f"The header has no convention or option called {quoted(name)}.")
        holds = any(name in self.played and self.played.isdisjoint(others) for name, *others in options)
        return holds, [self.file.forms[each[0]] for each in options]


def _is_bid(auction: Calls) -> bool:
    return (auction or (PASS,))[-1].is_bid


edition = cache(Edition)
