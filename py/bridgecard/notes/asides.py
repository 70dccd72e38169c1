"""Parts a table's cell into the call's own description and what it says of other calls."""

import re

from .conditions import PASSED_HAND, says_passed_hand
from .markup import BREAK, without_markdown
from .model import Source
from .rows import Row
from .written import Written, calls_at

_DASH = re.compile(r" ?[-–] ?(?![1-7](?:NT|[CDHS])\b)(?=\S)")
_CLAUSE = re.compile(r";|(?<=[a-z] )(?=[1-7](?:NT|[CDHS])- )")
_CLOSING_BRACKETS = re.compile(r"\(((?:[^()]|\([^()]*+\))*+)\)$")
_PASSED_HAND = re.compile(
    rf"\*?\({{1,3}}+(?:\* ?)?([^()]{{0,60}}?)\bby (?:a )?{PASSED_HAND}(?: is\b)?([^()]*+)\)++", re.IGNORECASE
)
_NATURAL = re.compile(r"natural(?: \(.*\))?", re.IGNORECASE)
_ABOUT_PARTNER = re.compile(r"(?:opener|responder|partner|new suit|sing suit)\b", re.IGNORECASE)
_POINTS_FIRST = re.compile(r"\d\d?(?:\+|[-–]\d\d?)(?=; ?\d\+? ?[♣♦♥♠])")


def rows_of(source: Source, calls: tuple[Written, ...], cell: str) -> list[Row]:
    """The row, with partner's replies under it, and then the same player's other calls."""
    row = Row(source, calls)
    rows, own = [row], []
    for number, written in enumerate(BREAK.split(cell)):
        part = without_markdown(written).strip()
        if says_passed_hand(part) and (passed := _PASSED_HAND.search(part)):
            rows.append(Row(source, calls, f"{passed[1].strip()} {passed[2].strip()}", passed_hand=True))
            part = (part[: passed.start()] + part[passed.end() :]).strip()
        if len(calls) > 1 and (closing := _CLOSING_BRACKETS.search(part)) and closing.start():
            before, replies = _calls_in(source, (), closing[1])
            if (replies and not before) or _NATURAL.fullmatch(closing[1]):
                row.rows += replies
                part = part[: closing.start()]
        if number == 0 and len(calls) == 1:
            own.append(part)
        elif number == 0:
            first, _, rest = part.partition(";")
            before, others = _calls_in(source, calls[:-1], rest)
            own.append(f"{first}; {before}" if others else part)
            rows += others
        else:
            before, replies = _calls_in(source, (), part)
            row.rows += replies
            if not replies and not _ABOUT_PARTNER.match(before):
                own.append(part)
    row.text = "; ".join(filter(None, (each.strip("; ") for each in own))).replace(":;", ":")
    row.text = _POINTS_FIRST.sub(r"\g<0> points", row.text, 1) if _POINTS_FIRST.match(row.text) else row.text
    return rows


def _calls_in(source: Source, auction: tuple[Written, ...], text: str) -> tuple[str, list[Row]]:
    """A row for each clause such as "2D- to play", and the words before the first."""
    before: list[str] = []
    rows: list[Row] = []
    for clause in _CLAUSE.split(text):
        clause = clause.strip()
        name, *described = _DASH.split(clause, 1)
        found = calls_at(name, 0, spaced=False) if described else None
        if found and found[1] == len(name):
            rows.append(Row(source, auction + found[0], described[0], aside=True))
        elif not rows:
            before.append(clause)
        elif clause and not described:
            rows[-1].text += f"; {clause}"
    return "; ".join(filter(None, before)), rows
