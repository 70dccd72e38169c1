"""Links to Bridge Base Online's hand viewer, and to others like it. Nothing is fetched."""

from __future__ import annotations

import re
from collections.abc import Iterator
from urllib.parse import quote

from . import lin, pbn
from .board import Board
from .errors import NotationError
from .lin_moves import Moves
from .lin_syntax import Record
from .links import LINK, decoded, links_in
from .records import BoardFile, Entry, checked, collect

__all__ = ["LINK", "entries", "handviewer_link", "read_handviewer"]

_ADDRESS = "https://www.bridgebase.com/tools/handviewer.html"
# Bridge Solver Online, behind many clubs' results pages, spells the names out.
_SHORT_NAMES = {name: name[0] for name in ("north", "east", "south", "west", "dealer", "vul", "board")}
_REMARK = r"\{([^{}]*)\}|\(((?:[^()]|\([^()]*\))*+)\)"
# A quote or a bracket ends a link in a web page's or a forum's markup.
_IN_A_LINK = r'[^\s#"<>\[\]]'


def read_handviewer(text: str, *, partial: bool = False) -> BoardFile:
    """The boards of every link in the text."""
    found = (entry for link in links_in(checked(text, LINK)) for entry in entries(link))
    return collect(found, partial=partial)


def handviewer_link(board: Board) -> str:
    return f"{_ADDRESS}?lin={quote(lin.lin_line(board), safe='')}"


def entries(link: str) -> Iterator[Entry]:
    query = re.sub(r"\A[^?#]*[?#]", "", link).replace("&amp;", "&")
    # An unencoded & in an explanation does not end the record: only a new parameter does.
    if whole := re.search(r"(?is)(?:\A|&)(lin|pbn)=(.*?)(?:&\w{1,20}=|\Z)", query):
        is_lin = whole[1].lower() == "lin"
        text = decoded(whole[2], "|" if is_lin else "[")
        found = list(lin.entries(text) if is_lin else pbn.entries(text))
        if not found:
            raise NotationError("This link holds no hands. Ask for it again, or copy the whole of it.")
        return iter(found)
    given = _parameters(query)
    if not any(seat in given for seat in "swne"):
        raise NotationError(
            "This link only points to a deal kept at BBO. Open it there and export the deal as a LIN file."
        )
    return iter([lin.entry(_record(given))])


def _parameters(query: str) -> dict[str, str]:
    *parts, last = query.split("&")
    if not re.match(r"(?i)[nesw]n=", last):
        # What follows a space is the sender's own words, unless it is in an explanation or goes on a hand.
        last = re.sub(r"\A\s*+(\w++)\s*+=\s*", r"\1=", last)
        last = re.findall(rf"\A((?:{_REMARK}|{_IN_A_LINK}|\s(?=[SHDC][2-9AKQJT1]))*+)", last)[0][0]
    pairs = (part.partition("=") for part in (*parts, last))
    given = {name.strip().lower(): decoded(value, "(") for name, _, value in pairs}
    return {_SHORT_NAMES.get(name, name): value for name, value in given.items()}


def _record(given: dict[str, str]) -> Record:
    """The board's number sets nothing: unless the link says otherwise, North deals with nobody vulnerable."""
    dealer = {"s": "1", "w": "2", "e": "4"}.get(given.get("d", "").strip().lower()[:1], "3")
    number = given.get("b", "").strip()
    headers = {
        "md": dealer + ",".join(_with_suits(given.get(seat, "")) for seat in "swne"),
        "ah": number and f"Board {number}",
        "sv": given.get("v", ""),
    }
    contract = given.get("contract") and f"-{given['contract']}{given.get('declarer', '')[:1]}"
    moves = [
        *_moves("mb", given.get("a") or contract or ""),
        *_moves("pc", given.get("p") or given.get("leadcard", "")),
        ("mc", given.get("c", "")),
    ]
    return Record(headers, moves, names=[" ".join(given.get(f"{seat}n", "").split()) for seat in "swne"])


def _with_suits(hand: str) -> str:
    suits = hand.replace(",", "").split(".")
    return "".join(map("".join, zip("SHDC", suits, strict=True))) if len(suits) == 4 else ".".join(suits)


def _moves(key: str, text: str) -> Moves:
    """Calls or cards, with comments in braces and explanations in brackets."""
    parts = re.findall(rf"{_REMARK}|([^({{]+|[({{].*)", text, re.DOTALL)
    return [
        ("nt", comment) if comment else (key, moves) if moves else ("an", note)
        for comment, note, moves in parts
    ]
