"""Tells the format of a file of notes."""

import re
from pathlib import PurePosixPath

from ..notation.decoding import tidy
from .markup import plain_symbols, without_markdown
from .model import NotesFormat
from .written import read_head

_LOOKED_AT = 2000
"""Lines, and characters in each."""
_OTHER_DATA = re.compile(
    r"""\s*+(?:\{\s*+["}]|\[\s*+[\[\]{"\d]|<\?xml|<!DOCTYPE|<(?:html|cc|svg)|%PDF|% ?PBN)""", re.I
)
_PBN_TAG = re.compile(r'^\[\w++ ++"', re.MULTILINE)
_SETTING = re.compile(r"[^=]++= *+-?\d++$")
_BBOALERT = re.compile(r'^\W{0,9}(?:bboalert"? *+(?:[,;\t]|$)|import,)', re.IGNORECASE | re.MULTILINE)
_BBOALERT_RECORD = re.compile(r"(?:[1-7][CDHSN]|--|Db|Rd| )*+,(?:[1-7][CDHSN]|--|Db|Rd) *+,")
_BSS = re.compile(r"\*00\{|\*?[0-6][0-8](?:[1-7][CDHSN]|[PDR]|\{[^{}]*+\})++=[YN]{7}")
_BML_DIRECTIVE = re.compile(r"#(?:\+[A-Z]++:|INCLUDE |SEAT |VUL |BIDTABLE)")
_MARKDOWN = re.compile(r"\|? *+:?-++:? *+\||#{1,6} |\{\{#|\?\?\?|```")
_LEAD_IN = re.compile(r"[|@%*+\-\s]*+")


def format_of(text: str, name: str | None = None) -> NotesFormat | None:
    """None for what is not notes, such as a card, a deal or prose."""
    text = tidy(text)
    suffix = PurePosixPath(name or "").suffix.lower()
    if "\0" in text or _OTHER_DATA.match(text) or _PBN_TAG.search(text) or suffix == ".bbsa":
        return None
    lines = [
        line for each in text.split("\n", _LOOKED_AT)[:_LOOKED_AT] if (line := each[:_LOOKED_AT].strip())
    ]
    if not lines:
        return None
    if _BBOALERT.search(text[:200]) or sum(bool(_BBOALERT_RECORD.match(line)) for line in lines) * 2 > len(
        lines
    ):
        return "bboalert"
    if any(map(_BSS.match, lines[:20])):
        return "bss"
    if suffix == ".bml" or any(map(_BML_DIRECTIVE.match, lines)):
        return "bml"
    if sum(bool(_SETTING.match(line)) for line in lines) * 10 > len(lines) * 8:
        return None
    if suffix in (".md", ".markdown"):
        return (
            "markdown" if any(_is_row(line, marked=True) for line in lines) or _has_rows(lines, 2) else None
        )
    marked = [line for line in lines if _is_row(line, marked=True)]
    if not marked and not _has_rows(lines, 10):
        return None
    listed = sum(line[0] in "|-*+" for line in marked)
    return "markdown" if listed * 2 > len(marked) or any(map(_MARKDOWN.match, lines)) else "bml"


def _has_rows(lines: list[str], enough: int) -> bool:
    """Whether so many lines start with a bid that they are a table, though nothing marks them."""
    rows = sum(_is_row(line, marked=False) for line in lines)
    return rows >= enough or rows * 2 >= len(lines)


def _is_row(line: str, marked: bool) -> bool:
    line = without_markdown(plain_symbols(line))
    lead_in = _LEAD_IN.match(line)
    text = line[lead_in.end() if lead_in else 0 :]
    cell, bar, _ = text.partition("|")
    head = read_head(cell.strip(), spaced=bool(bar))
    if not head or not head.has_bid:
        return False
    if marked:
        return head.marked or head.leads or head.calls[-1].alert or bool(bar) or line.startswith(("- ", "* "))
    return head.end < len(text) and not text.endswith(".") and len(head.calls) < 3
