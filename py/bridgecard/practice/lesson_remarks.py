"""A lesson's board in LIN, which has no tags: what they say goes as remarks that a person can read too."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from ..game import Auction, Board, BridgeError, Note, Seat
from ..table import words
from ..table.forms import FORM_TAG, PART_SCORE_TAG
from .lesson_board import (
    HINT_TAG,
    LATE_TAG,
    NAME_TAG,
    OWN_CALLS_TAG,
    SEAT_TAG,
    TASK_TAG,
    accepted,
    accepted_leads,
    calls_in,
    cards_in,
    seat_of,
    tagged,
    task_of,
    with_accepted,
    with_accepted_leads,
)

_LATE = "The note is for afterwards."
_STATED = "Only the contract is given."
_ROBOTS, _HERS = "The robots bid this deal.", "The auction is the teacher's."
_ACCEPTED = re.compile(r"(?:(.*) )?Also accepted: ([^.]+)\.")


def _with_own_calls(board: Board, count: object) -> Board:
    return tagged(board, {OWN_CALLS_TAG: str(count)})


def _without_auction(board: Board) -> Board:
    stated = replace(board, auction=Auction(board.dealer), notes={}, stated_contract=board.contract)
    return _with_own_calls(stated, 0)


_READERS: dict[str, Callable[..., Board]] = {
    r"Name of the deal: (.+)": lambda board, name: tagged(board, {NAME_TAG: name}),
    r"(North|East|South|West) is to (bid|play) it\.": lambda board, seat, task: tagged(
        board, {SEAT_TAG: str(Seat.parse(seat)), TASK_TAG: task}
    ),
    r"Leads also accepted: (.+)\.": lambda board, cards: with_accepted_leads(board, cards_in(cards)),
    r"First hint: (.+)": lambda board, hint: tagged(board, {HINT_TAG: hint}),
    re.escape(_LATE): lambda board: tagged(board, {LATE_TAG: "Yes"}),
    re.escape(_STATED): _without_auction,
    re.escape(_ROBOTS): lambda board: _with_own_calls(board, 0),
    re.escape(_HERS): lambda board: _with_own_calls(board, len(board.auction.calls)),
    r"The teacher gave ([0-9]{1,3}) of the calls\.": _with_own_calls,
}


def with_remarks(board: Board) -> Board:
    """Of a board as `Lesson.bid` gives it."""
    notes = dict(board.notes)
    for place in range(len(board.auction.calls)):
        if calls := accepted(board, place):
            note, also = notes.get(place, Note()), ", ".join(call.symbol for call in calls)
            notes[place] = replace(note, text=f"{note.text} Also accepted: {also}.".strip())
    return replace(board, notes=notes, commentary="\n".join([*_remarks(board), board.commentary]).strip())


def other_leads(board: Board) -> str:
    leads = ", ".join(card.symbol for card in accepted_leads(board))
    return leads and f"Leads also accepted: {leads}."


def _remarks(board: Board) -> Iterator[str]:
    own = int(board.tag(OWN_CALLS_TAG))
    if name := board.tag(NAME_TAG):
        yield f"Name of the deal: {name}"
    if board.tag(SEAT_TAG) or board.tag(TASK_TAG) or board.stated_contract:
        yield f"{seat_of(board).word} is to {task_of(board)} it."
    if leads := other_leads(board):
        yield leads
    if hint := board.tag(HINT_TAG):
        yield f"First hint: {hint}"
    if board.tag(LATE_TAG):
        yield _LATE
    if board.stated_contract:
        yield _STATED
    elif own == len(board.auction.calls):
        yield _HERS
    else:
        yield f"The teacher gave {own} of the calls." if own else _ROBOTS


def from_remarks(board: Board) -> Board:
    """Undoes `with_remarks`. Ours always end with who made the calls, so a note like them stays hers."""
    if board.tag(OWN_CALLS_TAG):
        return board
    read, lines = board, board.commentary.split("\n")
    for pattern, reader in _READERS.items():
        if lines and (said := re.fullmatch(pattern, lines[0])):
            with suppress(BridgeError):
                read = reader(read, *said.groups())
            del lines[0]
            if read.tag(OWN_CALLS_TAG):
                return _with_calls_accepted(replace(read, commentary="\n".join(lines)))
    return board


def _with_calls_accepted(board: Board) -> Board:
    for place, note in board.notes.items():
        if said := _ACCEPTED.fullmatch(note.text):
            with suppress(BridgeError):
                board = with_accepted(board, place, calls_in(said[2]))
                notes = {**board.notes, place: replace(note, text=said[1] or "")}
                board = replace(board, notes={at: each for at, each in notes.items() if each != Note()})
    return board


def lin_warnings(boards: Sequence[Board]) -> list[str]:
    """What a LIN file of these boards loses, or holds only as words."""
    faults: dict[str, Callable[[Board], object]] = {
        "Other programs show the pupil's seat, his task and what you accept only as remarks": lambda board: (
            board.tag(SEAT_TAG)
            or task_of(board) == "play"
            or any(accepted(board, place) for place in range(len(board.auction.calls)))
        ),
        "Other programs do not hold back a hint, or a note that is for afterwards": lambda board: (
            board.tag(HINT_TAG) or (board.tag(LATE_TAG) and board.commentary)
        ),
        "LIN needs an auction, so the shortest that reaches the contract is made up": lambda board: (
            board.stated_contract
        ),
        "LIN drops the calls that you gave beside a contract": lambda board: (
            board.stated_contract and board.auction.calls
        ),
        "LIN drops the form of scoring and any part-score": lambda board: (
            board.tag(FORM_TAG) or board.tag(PART_SCORE_TAG)
        ),
    }
    said = []
    for fault, applies in faults.items():
        if numbers := [str(number) for number, board in enumerate(boards, 1) if applies(board)]:
            which = f"board{'s' * (len(numbers) > 1)} {words.listed(numbers)}"
            said.append(f"{fault} ({'every board' if len(numbers) == len(boards) > 1 else which}).")
    return said
