"""A lesson: a card, and some boards with their notes. Every release must read version 1.

Version 1 has whole deals, bid by the robots, with the pupil South. Only a lesson with more is written as 2.
"""

from __future__ import annotations

import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import cycle
from typing import Literal, NotRequired, TypedDict, TypeVar

from ..card import CardError, ConventionCard, stock
from ..card.model import RecordJson
from ..card.tree import without_raw
from ..formats import handoff, native
from ..formats.decoding import whole
from ..game import Auction, Board, BridgeError, Seat
from ..game.errors import quoted
from ..table.stored import board_from_json
from .finder import Finder
from .following import Following, bidders_for
from .lesson_board import (
    ID_TAG,
    OWN_CALLS_TAG,
    LessonBoard,
    checked_id,
    lesson_board,
    lesson_board_json,
    seat_of,
    tagged,
    turned,
)
from .markings import Markings
from .quiz import PLAYER

VERSION = 2
MOST_BOARDS = 64
LONGEST_TITLE = 120
LONGEST_NOTE = 8000
LONGEST_REMARK = 800
"""What the editor lets her type on a call or card, so that it fits a PBN tag. A file's may be longer."""
_FIRST_LONGEST_NOTE = 2000
Role = Literal["start", "answer", "both"]
ROLES = {"start": (PLAYER,), "answer": (PLAYER.partner,), "both": (PLAYER, PLAYER.partner)}
"""What the player does, with the seats that start the convention in turn."""
_FIRST_PARTS = frozenset(("deal", "dealer", "vul", "commentary", "id"))
"""Of a board in version 1. The first release passes over an `id`."""
_LINK = re.compile(r"(?:^|#|%23)lesson(?:=|%3D)", re.IGNORECASE)
_T = TypeVar("_T")


class DealJson(TypedDict):
    deal: str
    dealer: str
    vul: str


class LessonJson(TypedDict):
    version: int
    id: NotRequired[str]
    title: str
    card: RecordJson
    opponents: str | None
    boards: list[LessonBoard]


@dataclass(frozen=True)
class Lesson:
    """A board's note is its `commentary`. `lesson_board` says what else it may have."""

    title: str
    card: ConventionCard
    boards: tuple[Board, ...]
    opponents: str | None = None
    """The stock card that East-West play, when it is not the lesson's."""
    id: str = ""
    """It outlasts her edits, so that results find the lesson."""

    def __post_init__(self) -> None:
        if not 1 <= len(self.boards) <= MOST_BOARDS:
            raise CardError(f"A lesson has from 1 to {MOST_BOARDS} boards; this has {len(self.boards)}.")
        if len(self.title) > LONGEST_TITLE:
            raise CardError(f"The lesson's title is longer than {LONGEST_TITLE} letters.")
        for number, board in enumerate(self.boards, 1):
            if len(board.commentary) > LONGEST_NOTE:
                raise CardError(f"The note on board {number} is longer than {LONGEST_NOTE} letters.")
        if self.opponents is not None and self.opponents not in stock.NAMES:
            raise CardError(f"The opponents' card, {quoted(self.opponents)}, is not a stock card.")
        for number, following in enumerate(self.followings(), 1):
            if fault := following.fault():
                raise CardError(f"Board {number} of the lesson: {fault}")

    @classmethod
    def from_json(cls, data: object) -> Lesson:
        """Checks everything, since a link can hold anything."""
        if not isinstance(data, dict) or not isinstance(data.get("boards"), list):
            raise CardError("This is not a lesson: it has no boards.")
        if data.get("version") not in (1, VERSION):
            raise CardError("This lesson was made by a newer bridgecard.", "Reload the page to update it.")
        card, title, opponents = data.get("card"), data.get("title") or "", data.get("opponents") or None
        if not isinstance(card, dict) or "card_data" not in card:
            raise CardError("This lesson is damaged: it has no card.")
        if not isinstance(title, str) or not isinstance(opponents, str | None):
            raise CardError("This lesson is damaged: its title or opponents cannot be read.")
        if len(data["boards"]) > MOST_BOARDS:
            raise CardError(f"A lesson has at most {MOST_BOARDS} boards; this has {len(data['boards'])}.")
        boards = read_boards(data["boards"], _first_version if data["version"] == 1 else lesson_board)
        return cls(whole(title), native.read(card, {}).card, boards, opponents, checked_id(data.get("id")))

    def to_json(self) -> LessonJson:
        boards = list(map(lesson_board_json, self.boards))
        parts: LessonJson = {
            "version": 1 if all(map(_fits_first_version, boards)) else VERSION,
            "title": self.title,
            "card": {"name": self.card.name, "description": None, "card_data": without_raw(self.card.data)},
            "opponents": self.opponents,
            "boards": boards,
        }
        return {**parts, "id": self.id} if self.id else parts

    def identified(self) -> Lesson:
        """With an ID for itself and each board. One that is made up from the content begins with `~`."""
        boards: list[Board] = []
        for board in self.boards:
            name = board.tag(ID_TAG) or _made_up(board.deal, board.dealer, board.auction, seat_of(board))
            while any(each.tag(ID_TAG) == name for each in boards):
                name = _made_up(name)
            boards.append(tagged(board, {ID_TAG: name}))
        name = self.id or _made_up(self.title, *(board.deal for board in boards))
        return replace(self, boards=tuple(boards), id=name)

    def followings(self) -> list[Following]:
        theirs = stock.stock_card(self.opponents) if self.opponents else None
        bidders = cache(lambda side: bidders_for(Seat(side), self.card, theirs))
        return [Following(board, bidders(seat_of(board).side if theirs else 0)) for board in self.boards]

    @classmethod
    def from_link(cls, link: str) -> Lesson:
        payload = _LINK.split(link.strip(), maxsplit=1)[-1]
        if not re.match(r"[\s>]*v\d", payload):
            raise CardError("This link holds no lesson.", "Ask for it again, or copy the whole of it.")
        return cls.from_json(handoff.unpack(payload))

    def link(self, page: str = "") -> str:
        return f"{page.strip().partition('#')[0]}#lesson={handoff.pack(self.to_json())}"

    def bid(self, rotate: bool = False) -> list[Board]:
        """The boards, numbered, and bid by the robots where she has not bid them.

        `rotate` moves the pupil's hand round: South, West, North, East."""
        boards = []
        for place, following in enumerate(self.followings()):
            own_calls = {OWN_CALLS_TAG: str(len(following.taught.auction.calls))}
            board = replace(tagged(following.finished(), own_calls), number=str(place + 1), title=self.title)
            boards.append(turned(board, PLAYER.after(place) - following.seat if rotate else 0))
        return boards


def is_lesson_link(text: str) -> bool:
    return bool(_LINK.search(text))


def read_boards(given: Iterable[_T], read: Callable[[_T], Board]) -> tuple[Board, ...]:
    """An error names its board."""
    boards = []
    for number, board in enumerate(given, 1):
        try:
            boards.append(read(board))
        except BridgeError as error:
            raise CardError(f"Board {number} of the lesson: {error}") from None
    return tuple(boards)


def deal_json(board: Board) -> DealJson:
    return {"deal": str(board.deal), "dealer": str(board.dealer), "vul": str(board.vul)}


def boards_for(
    finder: Finder, role: str, seed: object, markings: Iterable[Markings | None] | None = None
) -> Iterator[Board]:
    if role not in ROLES:
        raise CardError(f"The role is start, answer or both, not {quoted(role)}.")
    if role == "both" and not finder.topic.has_an_answer:
        role = "start"
    for found in finder.deals(seed, cycle(ROLES[role]), markings):
        yield Board(found.deal, Auction(found.auction.dealer), found.vul)


def _fits_first_version(board: LessonBoard) -> bool:
    return board.keys() <= _FIRST_PARTS and len(board["commentary"]) <= _FIRST_LONGEST_NOTE


def _first_version(data: object) -> Board:
    board = board_from_json(data).back_to(calls=0)
    return tagged(board, {ID_TAG: checked_id(data.get("id"))}) if isinstance(data, dict) else board


def _made_up(*parts: object) -> str:
    return f"~{zlib.crc32('|'.join(map(str, parts)).encode(errors='replace')):x}"
