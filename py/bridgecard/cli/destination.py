"""Whether `-o` names a fit place for the output."""

import os
import re
import stat
import sys
from collections.abc import Iterable, Sequence
from pathlib import PurePath
from typing import TYPE_CHECKING

from .. import formats
from ..card import CardError, Diagnostic
from ..formats import limits, native
from ..formats.decoding import decode
from ..formats.guess import source_of
from .files import WrongCall
from .terminal import report

if TYPE_CHECKING:
    from ..game.records import BoardFile

# The programs that open these show nothing for a file of another kind.
_DOCUMENTS = ("pdf", "doc", "docx", "odt", "rtf", "xls", "xlsx", "ods", "png", "jpg", "jpeg", "zip")
_THE_PAGES_OWN = "bridgecard"
"""The key under which the page's backup keeps lessons, deals and scores."""
_BACKUP_MARK = re.compile(rf'bridge-classroom\\?/cards@|"(?:cards|{_THE_PAGES_OWN})"\s*:')
_CARD_MARK = re.compile(r'"card_data"|<cc_card\b', re.IGNORECASE)


def ending_for(output: str | None, endings: Sequence[str], named: str | None = None) -> str:
    """Which kind of file to write: the one `named` with --to, else as the name ends, else the first."""
    ending = PurePath(output or "").suffix[1:].lower()
    chosen = named or (ending if ending in endings else endings[0])
    if ending in ("", chosen) or (ending == "txt" and chosen != "pdf"):
        return chosen
    if not named or ending in _DOCUMENTS:
        known = " or ".join(f".{each}" for each in ([named] if named else endings))
        raise WrongCall(f"this cannot be written as a .{ending} file; end its name with {known}")
    report(
        [Diagnostic("warning", f"This is a .{chosen} file, though it is named .{ending}.").to_json()], output
    )
    return chosen


def protect(output: str | None, inputs: Iterable[str | None]) -> None:
    """Refuses to replace a backup, or one of these inputs, which the output could not stand in for."""
    if output is None or output == "-" or not os.path.isfile(output):
        return
    if _is_a_backup(output):
        raise CardError(
            f"{output} is a backup or a file of several cards, which this would lose. Name another file."
        )
    if any(is_same_file(name, output) for name in inputs):
        raise CardError(f"{output} is also an input, and holds what the output would not. Name another file.")


def is_same_file(input: str | None, output: str | None) -> bool:
    """Under any name, through a link, or as standard input."""
    if input is None or output is None or output == "-":
        return False
    try:
        read = os.fstat(sys.stdin.fileno()) if input == "-" else os.stat(input)
        return stat.S_ISREG(read.st_mode) and os.path.samestat(read, os.stat(output))
    except OSError:
        return False


def can_be_bid_again(deals: "BoardFile") -> bool:
    """Bidding a file afresh drops its faulty boards, and whatever people bid and played."""
    return not deals.problems and not any(
        board.cards
        or (set(board.players) != {"Robot"} and (any(board.players) or board.auction.calls or board.contract))
        for board in deals.boards
    )


def _is_a_backup(name: str) -> bool:
    try:
        with open(name, "rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise CardError(f"Cannot tell whether {name} is a backup, so it is kept: {error.strerror}.") from None
    try:
        source = source_of(data)
        if isinstance(source, bytes):
            return False
        # A backup may hold more than the cards that can be read from it.
        if isinstance(source, dict) and (native.is_bundle(source) or _THE_PAGES_OWN in source):
            return True
        return len(formats.read(source).cards) > 1
    except CardError:
        # Too large or too damaged for us, but its owner may still get the cards out of it.
        text = decode(data)
        return bool(_BACKUP_MARK.search(text)) or len(_CARD_MARK.findall(text)) > 1
