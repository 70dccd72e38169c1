"""Deals in and out: PBN and LIN files, hand-viewer links and our own `#deal=` links."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable

from ..card import CardError, spec
from ..formats import decoding, handoff
from ..game import Board, BridgeError, Deal, NotationError, handviewer, lin, pbn
from ..game.errors import quoted
from ..game.records import BoardFile, check_size
from .stored import board_from_json, board_to_json

_OUR_LINK = re.compile(r"(?:#|%23)deal(?:=|%3D)", re.IGNORECASE)
_PBN_LINE = re.compile(r'(?im)^\[deal "')
_LIN_PAIR = re.compile(r"(?i)\b(?:md|pn|qx|vg) ?\|")
_BARE_DEAL = re.compile(r"(?i)\A\s{0,99}(?:[NESW] ?: ?)?(?:[-\dAKQJT.]{1,20}(?:\s{1,99}|\Z)){4}\Z")


def read_deals(source: str | bytes) -> BoardFile:
    """The `boards` in a file or link, however it was saved, and the `problems` of any that are at fault.

    Raises BridgeError for input that holds no deals, or is past a limit.
    """
    check_size(len(source))
    content = decoding.tidy(source) if isinstance(source, str) else decoding.decode(source)
    # Text in one form may quote another. A PBN tag at the start of a line settles it; else the first mark.
    forms: tuple[tuple[re.Pattern[str], Callable[[str], BoardFile]], ...] = (
        (pbn.DEAL_TAG, pbn.read_pbn),
        (handviewer.LINK, handviewer.read_handviewer),
        (_LIN_PAIR, lin.read_lin),
        (_OUR_LINK, lambda link: BoardFile([from_link(link)])),
        (_BARE_DEAL, lambda deal: BoardFile([Board(Deal.parse(deal))])),
    )
    if _PBN_LINE.search(content):
        found = pbn.read_pbn(content)
    else:
        readers = {at.start(): read for mark, read in forms if (at := mark.search(content))}
        found = readers[min(readers)](content) if readers else BoardFile()
    if not found.boards and not found.problems:
        raise NotationError(
            "No deal was found. Give a PBN or LIN file, a BBO hand-viewer link or a deal's link."
        )
    return found


def write_deals(boards: Iterable[Board], format: str = "pbn") -> str:
    """The boards as the text of a `pbn` or `lin` file."""
    if format.lower() not in ("pbn", "lin"):
        raise BridgeError(f"Deals are written as pbn or lin, not {quoted(format)}.")
    return pbn.write_pbn(boards) if format.lower() == "pbn" else lin.write_lin(boards)


def to_link(board: Board) -> str:
    """What follows the `#` of a link to this board."""
    return f"deal={handoff.pack(board_to_json(board))}"


def from_link(link: str, *, partial: bool = False) -> Board:
    payload = _OUR_LINK.split(link, maxsplit=1)[-1].removeprefix("deal=")
    if not re.match(r"[\s>]*v\d", payload):
        raise NotationError("This link holds no deal. Ask for it again, or copy the whole of it.")
    try:
        return board_from_json(handoff.unpack(payload), partial=partial)
    except CardError as error:
        raise NotationError(f"{error.message} {error.hint or ''}".strip()) from None


def sample_deals() -> list[Board]:
    return read_deals(spec.read_bytes("deals/samples.pbn")).boards
