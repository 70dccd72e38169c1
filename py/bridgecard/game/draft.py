"""A board being read from a file, with a warning for whatever is guessed or left out."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from .board import Board, Note
from .call import PASS
from .contract import Contract
from .errors import BridgeError
from .seat import Seat

_T = TypeVar("_T")
ON_LEAD = re.compile(r"(?i)\b(north|east|south|west)(?: is)? (?:to|on) (?:lead|play)\b")


class Draft:
    """A fault costs the rest of the auction, or of the play. What the file says besides is still read."""

    def __init__(self, board: Board, faults: list[str] | None = None) -> None:
        self.board = board
        self.faults = faults or []
        self.is_cut_short = False

    def take(self, part: str, steps: Callable[[Draft], None]) -> None:
        try:
            steps(self)
        except BridgeError as error:
            self.is_cut_short = True
            rest = "" if part in ("contract", "result") else " from there on"
            self.faults.append(f"{error} The {part} is left out{rest}.")

    def annotate(self, text: str = "", *, alert: bool = False) -> None:
        """Add to the note on the latest call."""
        index = len(self.board.auction.calls) - 1
        if index >= 0 and (text or alert):
            old = self.board.notes.get(index, Note())
            note = Note(_joined(old.text, text), alert or old.alert)
            self.board = replace(self.board, notes={**self.board.notes, index: note})

    def annotate_card(self, text: str) -> None:
        index, notes = len(self.board.cards) - 1, self.board.card_notes
        if index >= 0 and text:
            self.board = replace(self.board, card_notes={**notes, index: _joined(notes.get(index, ""), text)})

    def pass_out(self) -> None:
        while not self.board.auction.is_over:
            self.board = self.board.after_call(PASS)

    def close_auction(self) -> None:
        """Before a card or a result: the last passes are often not recorded."""
        if self.board.contract is None and self.board.auction.last_bid and not self.is_cut_short:
            self.pass_out()
            self.faults.append("The auction is not finished, so passes are added to end it.")

    def state(self, contract: Contract | None, source: str) -> None:
        """The contract that the file gives apart from the calls; None for a board passed out."""
        board = self.board
        if board.auction.is_over or board.stated_contract:
            if board.contract != contract:
                said = f"{contract.symbol} by {contract.declarer.word}" if contract else "it was passed out"
                self.faults.append(
                    f"{source} {said}, but the auction ends otherwise. The auction is followed."
                )
        elif contract == board.auction.contract:
            self.pass_out()
        else:
            self.board = replace(board, stated_contract=contract)

    def overrule_auction(self, contract: Contract) -> None:
        """A board has a stated contract only while its auction is unfinished, so the last pass goes."""
        calls = self.board.auction.calls[:-1] if self.board.auction.is_over else self.board.auction.calls
        self.board = replace(
            self.board.back_to(calls=len(calls)), tags=self.board.tags, stated_contract=contract
        )

    def begin_ending(self, leader: Seat | None) -> None:
        """Nothing in the laws says who leads in an ending: the file may, if only in its commentary.

        Otherwise declarer does, as in the books: the opening lead is long past.
        """
        board, contract = self.board, self.board.contract
        if contract is None or board.cards or not board.deal.is_ending:
            return
        if leader is None and (said := ON_LEAD.search(board.commentary)):
            leader = Seat.parse(said[1])
        if leader is None:
            leader = contract.declarer
            self.faults.append(f"Nothing says who is on lead, so {leader.word} is.")
        if leader != contract.declarer.lho:
            self.board = replace(board, leader=leader)

    def award(self, tricks: int) -> None:
        """A result that stands whatever the play says, as after a revoke. Tricks that deny it are dropped."""
        board = self.board
        for cards in (len(board.cards), *range((len(board.cards) - 1) // 4 * 4, -1, -4)):
            try:
                self.board = replace(board.back_to(cards=cards), tags=board.tags).after_claim(tricks)
            except BridgeError:
                continue
            if cards < len(board.cards):
                self.faults.append(
                    f"The result of {tricks} tricks is not what the play gives, "
                    f"so the play is left out after trick {cards // 4}."
                )
            return
        board.after_claim(tricks)


def or_else(read: Callable[[str], _T], text: str, usual: _T, faults: list[str]) -> _T:
    """A dealer or a vulnerability. One that cannot be read is not worth the whole board."""
    try:
        return read(text) if text else usual
    except BridgeError as error:
        faults.append(f"{error} It is taken to be {usual!s}.")
        return usual


def _joined(old: str, new: str) -> str:
    # A note can be referred to any number of times, so it must stop growing.
    return old if new in old or len(old) > 1000 else f"{old}; {new}" if old else new
