"""Reads BBOalert's files. It cannot tell our calls from theirs, so every call described is ours."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ..game import PASS, Auction, Call
from ..game.errors import quoted
from . import limits
from .bboalert_text import Aliases, records
from .contexts import CALLS, calls_of, context_of, example, fits, listed, weigh
from .draft import Draft, Precedence
from .markup import without_html, words
from .model import Calls, Line, NotesFile, Source, When
from .patterns import BadPatternError, Node, parse

_TO_TOKENS = str.maketrans("♣♦♥♠", "CDHS", " \t")
_BULLET = re.compile(r"( *+)[-*] ++(?:([^\s,]++),)?([^\s,]++)\s*+(.*)")
_BARE_AUCTION = re.compile(r"((?:[1-7][CDHSN]|--|Db|Rd)*)([1-7][CDHSN]|Db|Rd)")
_PATTERN_SIGNS = re.compile(r"[_*.\[(|/\\?+{^$]")
_MEANT_AS_A_CALL = re.compile(r"(?i:[1-7](?:[cdhsn]|nt)|p|pass|xx?|dbl?|rd(?:bl)?)|--|\d[A-Z]")
_SCRIPT_CALL = re.compile(r"%[A-Za-z_]\w*+%")
_TAG = re.compile(r"@[ATtDd]")
_SEE_CHAT = re.compile(r"(?:please )?(?:read|see) (?:the )?chat(?: message)?\W*+", re.IGNORECASE)
_LINE_BREAK = re.compile(r"\\++n?")


@dataclass(frozen=True)
class _Record:
    source: Source
    texts: Mapping[Call, tuple[str, bool | None]]
    """Each call's description, and whether it is alerted."""
    when: When
    precedence: Precedence

    def lines(self, context: str) -> Iterator[Line]:
        calls = calls_of(context) or ()
        when = self.when
        if context.startswith("--"):
            passes = next((at for at, call in enumerate(calls) if call != PASS), len(calls))
            calls, when = calls[passes:], when.in_seats([passes + 1])
        auction = Auction(calls=calls)
        for call, (text, alert) in self.texts.items():
            if when.seats and not auction.fault(call):
                yield Line(self.source, calls, call, text, when, {}, alert, precedence=self.precedence)


@dataclass(frozen=True)
class _Pattern:
    record: _Record
    pattern: Node

    def __call__(self, auction: Calls) -> Iterator[Line]:
        context = context_of(auction)
        # It is tried with and without the passes before the opening bid.
        for passes in range(4):
            if fits(self.pattern, "--" * passes + context):
                yield from self.record.lines("--" * passes + context)
                if not passes:
                    return


def read_bboalert(draft: Draft, file: NotesFile) -> None:
    aliases = Aliases(draft)
    reader = _Reader(draft, aliases)
    for source, line, when in records(draft, file, aliases):
        reader.read(source, line, when)


class _Reader:
    def __init__(self, draft: Draft, aliases: Aliases) -> None:
        self._draft, self._aliases = draft, aliases
        self._context = ""
        self._calls: dict[str, list[Call]] = {}
        self._contexts: dict[str, list[str] | None] = {}
        self._above: list[tuple[int, str]] = []
        """The indentation and the whole auction of each record that a bullet may be under."""

    def read(self, source: Source, line: str, when: When) -> None:
        bullet = _BULLET.match(line.expandtabs(4)) if self._above else None
        if bullet:
            while self._above[-1][0] >= len(bullet[1]):
                self._above.pop()
            context = self._above[-1][1] + self._tokens(bullet[2] or "--", "@C")
            call = self._tokens(bullet[3], "@B")
            self._above.append((len(bullet[1]), (context + _bracketed(call))[: limits.PATTERN_LENGTH + 1]))
            self._record(source, context, call, bullet[4].split(","), when)
            return
        fields = line.split(",")
        if len(fields) > 2:
            if fields[0].strip() != "+":
                self._context = self._tokens(fields[0], "@C")
            call = self._tokens(fields[1], "@B")
            self._above = [(-1, _bracketed(self._context) + _bracketed(call))]
            self._record(source, self._context, call, fields[2:], when)
        elif _BARE_AUCTION.fullmatch(auction := self._tokens(line.replace(",", ""), "@C")):
            self._above = [(-1, auction)]
        elif line.startswith("#"):
            self._above = []

    def _tokens(self, field: str, tag: str) -> str:
        field = self._aliases.applied(field, tag).translate(_TO_TOKENS).replace("NT", "N")
        return re.sub(r"(?<!\(\?)(?<!\(\?<)!", "", field) if "!" in field else field

    def _record(self, source: Source, context: str, call: str, texts: list[str], when: When) -> None:
        texts = [self._aliases.applied(text, "@E") for text in texts]
        whole = ",".join((context, call, *texts))
        if "%" in whole and _SCRIPT_CALL.search(whole):
            self._draft.fault(source, "This line needs a script, and scripts are not run.")
            return
        if "@I" in whole:
            return
        try:
            described = self._described(call, texts)
            record = _Record(
                source,
                described,
                when,
                Precedence(format=self._draft.format, order=-self._draft.next_order()),
            )
            if not described:
                if _MEANT_AS_A_CALL.fullmatch(call) or (context and calls_of(context) and call):
                    self._draft.fault(
                        source, f"{quoted(call)} is not a call. BBOalert writes 1C to 7N, --, Db and Rd."
                    )
            elif not self._add(record, context):
                reason = (
                    "This call cannot be made after" if calls_of(context) is not None else "No auction fits"
                )
                self._draft.fault(
                    source, f"{reason} {quoted(context)}." if context else "This call cannot open."
                )
        except BadPatternError as error:
            if re.search("[1-7][CDHSN[]", context + call):
                self._draft.fault(source, f"This pattern is not read, since {error}.")

    def _described(self, call: str, texts: list[str]) -> dict[Call, tuple[str, bool | None]]:
        if call in CALLS:
            # BBOalert ends the text at a comma, but those who write one mean the rest too.
            return {CALLS[call]: _text(",".join(texts).rstrip(", "))}
        if not _PATTERN_SIGNS.search(call):
            return {}
        ways = call.strip("()").split("|")
        while len(texts) > 1 and not texts[-1].strip():
            texts.pop()
        if len(ways) > 1 and all(way in CALLS for way in ways):
            return {CALLS[way]: _text(texts[min(at, len(texts) - 1)]) for at, way in enumerate(ways)}
        if call not in self._calls:
            pattern, work = parse(call), self._draft.pattern_work
            self._calls[call] = [each for token, each in CALLS.items() if fits(pattern, token, work)]
        return dict.fromkeys(self._calls[call], _text(",".join(texts)))

    def _add(self, record: _Record, context: str) -> bool:
        """Whether it describes any call."""
        contexts: list[str] | None = [context] if calls_of(context) is not None else []
        if not contexts and _PATTERN_SIGNS.search(context):
            if context not in self._contexts:
                self._contexts[context] = listed(parse(context), self._draft.pattern_work)
            contexts = self._contexts[context]
        if contexts is None:
            self._add_pattern(record, parse(context))
            return True
        self._draft.tries.spend(len(contexts) * len(record.texts))
        lines = [line for each in contexts for line in record.lines(each)]
        for line in lines:
            self._draft.add(line)
        return bool(lines)

    def _add_pattern(self, record: _Record, pattern: Node) -> None:
        if len(self._draft.patterns) >= limits.PATTERNS:
            raise limits.too_much(limits.PATTERNS, "patterns that fit too many auctions to list")
        weigh(pattern, self._draft.matching_work)
        self._draft.patterns.append(_Pattern(record, pattern))
        self._draft.restating.add(record.source)
        context = example(pattern, lambda each: any(record.lines(each)), self._draft.pattern_work)
        if context is not None:
            self._draft.add(next(record.lines(context)))


def _bracketed(pattern: str) -> str:
    return f"(?:{pattern})" if "|" in pattern else pattern


def _text(written: str) -> tuple[str, bool | None]:
    alert = "@A" in written or None
    text = without_html(_TAG.sub("", written) if "@" in written else written)
    if "#" in text:
        box, chat, *_ = text.split("#")
        text = "; ".join(
            each.strip() for each in ("" if _SEE_CHAT.fullmatch(box.strip()) else box, chat) if each.strip()
        )
    if "\\" in text:
        text = "; ".join(filter(None, (each.strip("; ") for each in _LINE_BREAK.split(text))))
    return words(text), alert
