"""Deals in and out: PBN, LIN and RBN files, hand-viewer links and our own `#deal=` links."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator

from ..card import CardError, spec
from ..formats import decoding, handoff
from ..game import Board, BridgeError, NotationError, handviewer, lin, links, pbn, rbn
from ..game.deal import written_hands
from ..game.diagram import read_diagram
from ..game.draft import Draft
from ..game.errors import quoted
from ..game.records import BoardFile, Entry, check_size, checked, collect
from .stored import board_from_json, board_to_json

_OUR_LINK = re.compile(r"(?:#|%23)deal(?:=|%3D)", re.IGNORECASE)
_PBN_LINE = re.compile(r'(?im)^\[deal "')
_LIN_PAIR = re.compile(r"(?i)\b(?:md|pn|qx|vg|st(?=%))(?: ?\||%(?:25)*7C)")
_BARE_DEAL = re.compile(r"(?i)\A\s{0,99}(?:[NESW] ?: ?)?(?:[-\dAKQJTX.]{1,20}(?:\s{1,99}|\Z)){4}\Z")


def read_deals(source: str | bytes, *, partial: bool = True) -> BoardFile:
    """The `boards` in a file or in links, however saved, and the `problems` of any that are at fault.

    Endings, and deals with unknown hands, are among them. With `partial=False` they are skipped.
    Raises BridgeError for input that holds no deals, or is past a limit.
    """
    check_size(len(source))
    content = decoding.tidy(source) if isinstance(source, str) else decoding.decode(source)
    found = collect(_entries(content), partial=partial)
    if not found.boards and not found.problems:
        raise NotationError(
            "No deal was found. Give a PBN, LIN or RBN file, a BBO hand-viewer link or a deal's link."
        )
    return found


def _entries(content: str) -> Iterable[Entry]:
    # Text in one form may quote another. A PBN tag at the start of a line settles it; else the first mark.
    if _PBN_LINE.search(content):
        return pbn.entries(content)
    forms: tuple[tuple[re.Pattern[str], Callable[[str], Iterable[Entry]]], ...] = (
        (pbn.DEAL_TAG, pbn.entries),
        (links.LINK, _linked),
        (_LIN_PAIR, _lin),
        (rbn.HANDS_LINE, rbn.entries),
        (_BARE_DEAL, _bare),
    )
    readers = {at.start(): read for mark, read in forms if (at := mark.search(content))}
    return readers[min(readers)](content) if readers else ()


def _lin(text: str) -> Iterable[Entry]:
    """It may have been copied from a link, without the address."""
    return lin.entries(links.decoded(text, "|") if links.is_encoded(text.strip(), "|") else text)


def _bare(text: str) -> list[Entry]:
    deal, guesses = read_diagram(written_hands(text))
    return [Entry("", lambda: Draft(Board(deal), guesses))]


def _linked(text: str) -> Iterator[Entry]:
    """Among several links, one that cannot be read costs only itself."""
    found = links.links_in(checked(text, links.LINK))
    for link in found:
        try:
            yield from _ours(link) if _OUR_LINK.match(link) else handviewer.entries(link)
        except BridgeError as error:
            if len(found) == 1:
                raise
            yield _refused(error)


def _ours(link: str) -> list[Entry]:
    board = from_link(link, partial=True)
    return [Entry(board.number, lambda: Draft(board))]


def _refused(error: BridgeError) -> Entry:
    def read() -> Draft:
        raise error

    return Entry("", read)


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
