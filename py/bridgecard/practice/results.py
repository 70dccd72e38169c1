"""A pupil's results, as he sends them in a link. Every release must read version 1.

They carry their own deals, so that they can be read without the lesson.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any, Literal, NotRequired, TypedDict, TypeVar, get_args

from ..card import CardError
from ..formats import handoff
from ..game import Auction, BridgeError, Call, Card, Contract, Seat
from ..game.errors import quoted
from ..table.stored import board_from_json
from .lesson import LONGEST_TITLE, MOST_BOARDS, Lesson, deal_json
from .lesson_board import ID_TAG, checked_id, seat_of
from .quiz import Mark

VERSION = 1
LONGEST_NAME = 60
Help = Literal["undo", "hint", "claim"]
_LINK = re.compile(r"(?:#|%23)results(?:=|%3D)", re.IGNORECASE)
_T = TypeVar("_T")


class MarkedCall(TypedDict):
    after: str
    """The auction so far."""
    made: str
    better: str
    mark: Mark


class BidTry(TypedDict):
    when: str
    calls: list[MarkedCall]
    finished: bool
    right: bool
    """No call was marked down. The first release kept only this."""
    hinted: NotRequired[bool]
    """He had used Hint on this board at the table."""


class PlayTry(TypedDict):
    when: str
    contract: str
    declarer: str
    """As the teacher has the board, though the table turned it."""
    tricks: int
    """Declarer's."""
    help: list[Help]
    best: NotRequired[int]
    """In an ending, declarer's tricks with best play."""


class LeadTry(TypedDict):
    """His opening lead, where she gives one."""

    when: str
    card: str
    right: bool
    hinted: bool


class Tries(TypedDict, total=False):
    """Only the first of each counts."""

    bid: BidTry
    lead: LeadTry
    play: PlayTry


class BoardResult(Tries):
    id: str
    deal: str
    dealer: str
    seat: str


class PupilResults(TypedDict):
    version: int
    lesson: str
    title: str
    pupil: str
    sender: str
    """His browser's, so that she can be told when one name may be two pupils."""
    boards: list[BoardResult]
    """Every board of the lesson, in order, tried or not."""


def results_of(lesson: Lesson, tries: Mapping[str, Tries], pupil: str, sender: str) -> PupilResults:
    """`tries` are by the board's place."""
    lesson = lesson.identified()
    boards = [
        {
            **deal_json(board),
            "id": board.tag(ID_TAG),
            "seat": str(seat_of(board)),
            **tries.get(str(place), {}),
        }
        for place, board in enumerate(lesson.boards)
    ]
    names = {"lesson": lesson.id, "title": lesson.title, "pupil": pupil, "sender": sender}
    return checked({"version": VERSION, **names, "boards": boards})


def results_link(results: PupilResults, page: str = "") -> str:
    return f"{page.strip().partition('#')[0]}#results={handoff.pack(results)}"


def results_in(text: str) -> Iterator[PupilResults | CardError]:
    """Those of each link in the text. One that cannot be read costs no other."""
    _, *links = _LINK.split(text)
    if not links:
        raise CardError("No link with results was found. A pupil's link has #results= in it.")
    for link in links:
        try:
            if not re.match(r"[\s>]*v\d", link):
                raise CardError("The link has been cut short, so it cannot be read.")
            yield checked(handoff.unpack(link))
        except CardError as error:
            yield error


def checked(data: object) -> PupilResults:
    """Checks everything, since a link can hold anything."""
    if not isinstance(data, dict) or "pupil" not in data:
        raise CardError("These are not a pupil's results.")
    if _part(data, "version", int) > VERSION:
        raise CardError("These results were sent by a newer bridgecard.", "Reload the page to update it.")
    pupil, boards = " ".join(_part(data, "pupil", str).split()), _part(data, "boards", list)
    if not 1 <= len(pupil) <= LONGEST_NAME:
        raise CardError(f"The results need the pupil's name, of up to {LONGEST_NAME} letters.")
    try:
        return {
            "version": VERSION,
            "lesson": _id(data, "lesson"),
            "title": _part(data, "title", str)[:LONGEST_TITLE],
            "pupil": pupil,
            "sender": _id(data, "sender"),
            "boards": list(map(_board, boards[:MOST_BOARDS])),
        }
    except BridgeError as error:
        raise CardError(f"The results of {quoted(pupil)} are damaged. {error}") from None


def _board(data: object) -> BoardResult:
    board = board_from_json({key: _part(data, key, str) for key in ("deal", "dealer")}, partial=True)
    assert isinstance(data, dict)
    result: BoardResult = {
        "id": _id(data, "id"),
        "deal": str(board.deal),
        "dealer": str(board.dealer),
        "seat": str(Seat.parse(_part(data, "seat", str))),
    }
    if bid := data.get("bid"):
        result["bid"] = {
            "when": _part(bid, "when", str)[:30],
            "calls": [_call(call, board.dealer) for call in _part(bid, "calls", list)[:80]],
            "finished": _part(bid, "finished", bool),
            "right": _part(bid, "right", bool),
        }
        if bid.get("hinted"):
            result["bid"]["hinted"] = True
    if lead := data.get("lead"):
        result["lead"] = {
            "when": _part(lead, "when", str)[:30],
            "card": str(Card.parse(_part(lead, "card", str))),
            "right": _part(lead, "right", bool),
            "hinted": _part(lead, "hinted", bool),
        }
    if play := data.get("play"):
        declarer, tricks = Seat.parse(_part(play, "declarer", str)), _part(play, "tricks", int)
        if not 0 <= tricks <= board.deal.size:
            raise BridgeError(f"Declarer cannot have taken {tricks} tricks.")
        result["play"] = {
            "when": _part(play, "when", str)[:30],
            "contract": str(Contract.parse(_part(play, "contract", str), declarer)),
            "declarer": str(declarer),
            "tricks": tricks,
            "help": [kind for kind in get_args(Help) if kind in _part(play, "help", list)],
        }
        if "best" in play:
            result["play"]["best"] = _part(play, "best", int)
    return result


def _call(data: object, dealer: Seat) -> MarkedCall:
    mark: Any = _part(data, "mark", str)
    if mark not in get_args(Mark):
        raise BridgeError(f"{quoted(mark)} is not a mark.")
    made, better = (str(Call.parse(_part(data, key, str))) for key in ("made", "better"))
    after = str(Auction.parse(_part(data, "after", str), dealer))
    return {"after": after, "made": made, "better": better, "mark": mark}


def _id(data: Mapping[str, Any], key: str) -> str:
    if name := checked_id(data.get(key)):
        return name
    raise BridgeError(f'Their "{key}" cannot be read.')


def _part(data: object, key: str, kind: type[_T]) -> _T:
    value = data.get(key) if isinstance(data, dict) else None
    if not isinstance(value, kind):
        raise CardError(f'These results are damaged: their "{key}" cannot be read.')
    return value
