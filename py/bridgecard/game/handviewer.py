"""Links to Bridge Base Online's hand viewer. They are read as text; nothing is fetched."""

from __future__ import annotations

import re
from urllib.parse import quote, unquote

from . import lin
from .board import Board
from .errors import NotationError
from .records import BoardFile, checked, collect

LINK = re.compile(r"handviewer(?:\.html?)?\?", re.IGNORECASE)
_ADDRESS = "https://www.bridgebase.com/tools/handviewer.html"


def read_handviewer(text: str) -> BoardFile:
    """The boards of every link in the text, which a mail program may have broken over lines."""
    queries = LINK.split(checked(text, LINK))[1:]
    records = (record for query in queries for record in _records(_parameters(query)))
    return collect(records, lin.board_number, lin.read_record)


def handviewer_link(board: Board) -> str:
    return f"{_ADDRESS}?lin={quote(lin.lin_line(board), safe='')}"


def _parameters(query: str) -> dict[str, str]:
    paragraph = re.split(r"\n[^\S\n]*\n|\shttps?://", query, maxsplit=1)[0]
    joined = re.sub(r"\n[> \t]*", "", paragraph).strip().rstrip('.,;>"')
    if joined.endswith(")") and joined.count(")") > joined.count("("):
        joined = joined[:-1]
    # A plus is a space only in links that write spaces no other way: explanations are full of "5+".
    if "%20" not in joined and " " not in joined:
        joined = joined.replace("+", " ")
    pairs = (part.partition("=") for part in joined.replace("&amp;", "&").split("&"))
    return {name.strip().lower(): unquote(value) for name, _, value in pairs}


def _records(given: dict[str, str]) -> list[lin.Record]:
    if "lin" in given:
        return list(lin.records(checked(given["lin"], lin.DEAL_TAG)))
    if not any(seat in given for seat in "swne"):
        raise NotationError(
            "This link only points to a deal kept at BBO. Open it there and export the deal as a LIN file."
        )
    dealer = {"s": "1", "w": "2", "n": "3", "e": "4"}.get(given.get("d", "").lower()[:1], "")
    headers = {
        "md": dealer + ",".join(given.get(seat, "") for seat in "swne"),
        "pn": ",".join(given.get(f"{seat}n", "").replace(",", " ") for seat in "swne"),
        "ah": given.get("b", ""),
        **({"sv": given["v"]} if "v" in given else {}),
    }
    record = lin.Record(headers)
    for found in re.finditer(r"\(([^()]*)\)|\{([^{}]*)\}|([^({]+)", given.get("a", "")):
        if found[2]:
            record.commentary.append(found[2])
        else:
            record.moves.append(("mb", found[3]) if found[3] else ("an", found[1] or ""))
    for found in re.finditer(r"\{([^{}]*)\}|([^{\s](?:10|[^{\s])?)", given.get("p", "")):
        if found[2]:
            record.moves.append(("pc", found[2]))
        else:
            record.commentary.append(found[1])
    record.moves.append(("mc", given.get("c", "")))
    return [record]
