"""A board as a teacher sets it.

Its auction, contract, cards and notes are hers. What she asks of the pupil is in its tags, so PBN keeps it.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, Literal, cast

from ..formats.decoding import whole
from ..game import SEATS, Auction, Board, BridgeError, Call, Card, NotationError, Seat
from ..game.board import SET_TAG
from ..game.errors import quoted
from ..game.records import one_line
from ..table.forms import FORM_TAG, PART_SCORE_TAG
from ..table.setting import set_contract, to_play
from ..table.stored import BoardJson, board_from_json, board_to_json

Task = Literal["bid", "play"]
SEAT_TAG, TASK_TAG, LATE_TAG, ID_TAG = "Student", "Task", "NoteAfterwards", "LessonBoard"
NAME_TAG, HINT_TAG, LEADS_TAG = "DealName", "Hint", "LeadAccept"
"""A name has a tag of its own, since in an export the board's `title` is the lesson's."""
ACCEPT_TAG = "CallAccept"
"""With the call's number after it, the other calls that she accepts there."""
OWN_CALLS_TAG = "TeacherCalls"
"""In an export, how many of the calls are hers. The rest are the robots'."""
_ID = re.compile(r"[\w~-]{1,80}", re.ASCII)
_KEPT_TAGS = (FORM_TAG, PART_SCORE_TAG)
_NAMES_SEATS = re.compile(
    rf"(?i)score|optimum|doubledummy|parcontract|pair|hidden|(home|visit)team|{SET_TAG}"
)
_USUAL_SEATS = (Seat.SOUTH, Seat.NORTH, Seat.WEST, Seat.EAST)


class LessonBoard(BoardJson, total=False):
    id: str
    """It outlasts her edits, so that results find the board."""
    seat: str
    task: Task
    accept: dict[str, list[str]]
    """By the call's place in the auction."""
    acceptLeads: list[str]
    """Opening leads that are as good as hers."""
    noteAfterwards: bool
    hint: str
    """The first that he gets in the play, such as a problem's theme."""


def task_of(board: Board) -> Task:
    stated = board.tag(TASK_TAG).lower()
    is_problem = (board.stated_contract and not board.auction.calls) or _is_for_a_defender(board)
    return "play" if board.deal.is_ending or stated == "play" or (is_problem and stated != "bid") else "bid"


def _is_for_a_defender(board: Board) -> bool:
    """As a book sets it: declarer's hand is hidden, and a defender's is shown with dummy or the lead."""
    contract, unknown = board.contract, board.deal.unknown
    if contract is None or contract.declarer not in unknown:
        return False
    leader, dummy, third = (contract.declarer.after(turns) for turns in (1, 2, 3))
    return (leader not in unknown or third not in unknown) and (dummy not in unknown or bool(board.cards))


def seat_of(board: Board) -> Seat:
    """The one that she names, or else the first whose hand is known.

    In the play that is declarer, then a defender; in the bidding, South."""
    for seat in SEATS:
        if board.tag(SEAT_TAG)[:1].upper() == str(seat):
            return seat
    contract, unknown = board.contract, board.deal.unknown
    players = [contract.declarer.after(turns) for turns in (0, 1, 3)] if contract else []
    seats = (*players, *_USUAL_SEATS) if task_of(board) == "play" else _USUAL_SEATS
    return next(seat for seat in seats if seat not in unknown)


def accepted(board: Board, place: int) -> tuple[Call, ...]:
    return calls_in(board.tag(f"{ACCEPT_TAG}{place + 1}"))


def calls_in(text: str) -> tuple[Call, ...]:
    """A list as she types it: `3NT, 4 h or pass`."""
    words = re.findall(r"[^\s,;/]+", re.sub(r"(?i)(?<=[1-7]) (?=[cdhsn♠♥♦♣])", "", text))
    return tuple(dict.fromkeys(Call.parse(word) for word in words if word.lower() not in ("or", "and")))


def cards_in(text: str) -> tuple[Card, ...]:
    """A list as she types it: `HK, ♠ 4 or c2`."""
    words = re.findall(r"[^\s,;\-–—]+", re.sub(r"(?<=[♠♥♦♣])\s+", "", text))
    return tuple(Card.parse(word) for word in words if word.lower() not in ("or", "and"))


def accepted_leads(board: Board) -> list[Card]:
    """Those that the leader still holds, while she gives a lead of her own."""
    if not board.cards:
        return []
    hand = board.deal[board.holder(board.cards[0])]
    return [card for card in cards_in(board.tag(LEADS_TAG)) if card in hand and card != board.cards[0]]


def with_accepted_leads(board: Board, cards: Iterable[Card]) -> Board:
    leads = list(dict.fromkeys(cards))
    if leads and not board.cards:
        raise BridgeError("Other leads are accepted, but the board has no lead.")
    for card in leads:
        if board.known_holder(card) is not (leader := board.holder(board.cards[0])):
            raise BridgeError(f"The {card.symbol} cannot be accepted: it is not in {leader.word}'s hand.")
    return tagged(board, {LEADS_TAG: " ".join(map(str, leads))})


def with_accepted(board: Board, place: int, calls: Iterable[Call]) -> Board:
    if not 0 <= place < len(board.auction.calls):
        raise BridgeError(f"Other calls are accepted for call {place + 1}, but the auction has no such call.")
    before = Auction(board.dealer, board.auction.calls[:place])
    others = [call for call in calls if call != board.auction.calls[place]]
    for call in others:
        if fault := before.fault(call):
            raise BridgeError(f"{call.symbol} cannot be accepted as call {place + 1}: {fault}.")
    return tagged(board, {f"{ACCEPT_TAG}{place + 1}": " ".join(map(str, others))})


def tagged(board: Board, changes: Mapping[str, str]) -> Board:
    """A blank value takes the tag away."""
    changed = {name.lower() for name in changes}
    kept = {name: value for name, value in board.tags.items() if name.lower() not in changed}
    return replace(board, tags=kept | {name: value for name, value in changes.items() if value})


def tidied(board: Board) -> Board:
    """With no call or lead accepted that the board has no place for."""
    board = with_accepted_leads(board, accepted_leads(board))
    places = range(len(board.auction.calls))
    wanted = {place: calls for place in places if (calls := accepted(board, place))}
    board = tagged(board, {name: "" for name in board.tags if name.lower().startswith(ACCEPT_TAG.lower())})
    for place, calls in wanted.items():
        before = Auction(board.dealer, board.auction.calls[:place])
        board = with_accepted(board, place, [call for call in calls if not before.fault(call)])
    return board


def is_robots_work(board: Board) -> bool:
    """As the table's boards and the first release's exports are: only robots explain even the last passes."""
    is_all_explained = board.auction.is_over and len(board.notes) == len(board.auction.calls)
    return not board.tag(OWN_CALLS_TAG) and (is_all_explained or set(board.players) == {"Robot"})


def without_robots_calls(board: Board) -> Board:
    """A board from a file, as it was before an export of ours had the robots finish its auction."""
    if not board.auction.calls and not board.contract and set_contract(board):
        board = to_play(board)
    own = board.tag(OWN_CALLS_TAG)
    if own.isdecimal() and int(own[:4]) < len(board.auction.calls):
        board = board.back_to(calls=int(own[:4]))
    return tidied(tagged(board, {OWN_CALLS_TAG: ""}))


def turned(board: Board, turns: int) -> Board:
    """With the pupil's seat, and the tags that are still true."""
    if not turns % 4:
        return board
    tags = {name: value for name, value in board.tags.items() if not _NAMES_SEATS.match(name)}
    scores = re.sub("NS|EW", lambda side: "EW" if side[0] == "NS" else "NS", board.tag(PART_SCORE_TAG))
    changes = {SEAT_TAG: str(seat_of(board).after(turns))} | ({PART_SCORE_TAG: scores} if turns % 2 else {})
    return tagged(replace(board.turned(turns), tags=tags), changes)


def lesson_board(data: object) -> Board:
    """From JSON, or from what a script gives: a note may be bare text, and a `lead` stands for `cards`."""
    if isinstance(data, Board):
        return without_robots_calls(data)
    if not isinstance(data, Mapping):
        raise NotationError("This is not a deal.")
    notes = {
        at: {"text": note} if isinstance(note, str) else note for at, note in _by_place(data, "notes").items()
    }
    card_notes = _by_place(data, "cardNotes")
    parts = {"notes": notes, "cardNotes": card_notes, "cards": data.get("cards") or data.get("lead")}
    board = board_from_json({**data, **parts}, partial=True)
    for noun, places, count in (("call", notes, board.auction.calls), ("card", card_notes, board.cards)):
        if stray := [int(at) + 1 for at in places if int(at) >= len(count)]:
            raise BridgeError(f"There is a note on {noun} {stray[0]}, but the board has no such {noun}.")
    seat, task, name = data.get("seat"), data.get("task"), data.get("id")
    if task not in (None, "bid", "play"):
        raise NotationError(f"The task is bid or play, not {quoted(task)}.")
    tags = {
        SEAT_TAG: str(Seat.parse(seat)) if seat else "",
        TASK_TAG: task or "",
        LATE_TAG: "Yes" if data.get("noteAfterwards") else "",
        ID_TAG: checked_id(name),
        NAME_TAG: one_line(board.title),
        HINT_TAG: one_line(whole(str(data.get("hint") or ""))),
    }
    board = tagged(board, {name: value for name, value in tags.items() if value})
    for at, calls in _by_place(data, "accept").items():
        board = with_accepted(board, int(at), calls_in(_as_typed(calls)))
    if leads := data.get("acceptLeads"):
        board = with_accepted_leads(board, cards_in(_as_typed(leads)))
    return without_robots_calls(board)


def checked_id(value: object) -> str:
    """Blank for anything that is no ID."""
    return value if isinstance(value, str) and _ID.fullmatch(value) else ""


def lesson_board_json(board: Board) -> LessonBoard:
    """Without the players, the results and the tags of wherever it was played."""
    tags = {name: value for name in _KEPT_TAGS if (value := board.tag(name))}
    title = board.tag(NAME_TAG)
    bare = replace(board, number="", title=title, players=("",) * 4, results=(), claimed=None, tags=tags)
    parts = cast(LessonBoard, board_to_json(bare))
    parts["commentary"] = board.commentary
    if board.deal.is_whole:
        del parts["version"]
    if name := checked_id(board.tag(ID_TAG)):
        parts["id"] = name
    if board.tag(SEAT_TAG):
        parts["seat"] = str(seat_of(board))
    if board.tag(TASK_TAG):
        parts["task"] = task_of(board)
    places = range(len(board.auction.calls))
    if accept := {str(at): list(map(str, calls)) for at in places if (calls := accepted(board, at))}:
        parts["accept"] = accept
    if leads := accepted_leads(board):
        parts["acceptLeads"] = list(map(str, leads))
    if board.tag(LATE_TAG):
        parts["noteAfterwards"] = True
    if hint := board.tag(HINT_TAG):
        parts["hint"] = hint
    return parts


def _as_typed(given: object) -> str:
    return " ".join(map(str, given)) if isinstance(given, list | tuple) else str(given)


def _by_place(data: Mapping[str, Any], key: str) -> dict[str, Any]:
    given = data.get(key) or {}
    if not isinstance(given, Mapping) or not all(re.fullmatch("[0-9]{1,3}", str(at)) for at in given):
        raise NotationError(f'This deal\'s "{key}" must be given by place, counting from 0.')
    return {str(int(at)): value for at, value in given.items()}
