"""A lesson: a card, some deals, and a note on each. Every release must read version 1."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import cycle
from typing import Literal, TypedDict

from ..card import CardError, ConventionCard, stock
from ..card.model import RecordJson
from ..card.tree import without_raw
from ..formats import handoff, native
from ..game import Auction, Board, BridgeError, Seat
from ..game.errors import quoted
from ..table.stored import board_from_json
from .finder import Finder
from .markings import Markings
from .quiz import PLAYER, Bidders

VERSION = 1
MOST_BOARDS = 64
LONGEST_TITLE = 120
LONGEST_NOTE = 2000
Role = Literal["start", "answer", "both"]
ROLES = {"start": (PLAYER,), "answer": (PLAYER.partner,), "both": (PLAYER, PLAYER.partner)}
"""What the player does, with the seats that start the convention in turn."""
_LINK = re.compile(r"(?:^|#|%23)lesson(?:=|%3D)", re.IGNORECASE)


class DealJson(TypedDict):
    deal: str
    dealer: str
    vul: str


class LessonBoard(DealJson):
    commentary: str


class LessonJson(TypedDict):
    version: int
    title: str
    card: RecordJson
    opponents: str | None
    boards: list[LessonBoard]


@dataclass(frozen=True)
class Lesson:
    """South holds the key hand. A board's note is its `commentary`."""

    title: str
    card: ConventionCard
    boards: tuple[Board, ...]
    opponents: str | None = None
    """The stock card that East-West play, when it is not the lesson's."""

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

    @classmethod
    def from_json(cls, data: object) -> Lesson:
        """Checks everything, since a link can hold anything."""
        if not isinstance(data, dict) or not isinstance(data.get("boards"), list):
            raise CardError("This is not a lesson: it has no boards.")
        if data.get("version") != VERSION:
            raise CardError("This lesson was made by a newer bridgecard.", "Reload the page to update it.")
        card, title, opponents = data.get("card"), data.get("title") or "", data.get("opponents") or None
        if not isinstance(card, dict) or "card_data" not in card:
            raise CardError("This lesson is damaged: it has no card.")
        if not isinstance(title, str) or not isinstance(opponents, str | None):
            raise CardError("This lesson is damaged: its title or opponents cannot be read.")
        if len(data["boards"]) > MOST_BOARDS:
            raise CardError(f"A lesson has at most {MOST_BOARDS} boards; this has {len(data['boards'])}.")
        boards = []
        for number, board in enumerate(data["boards"], 1):
            try:
                boards.append(board_from_json(board).back_to(calls=0))
            except BridgeError as error:
                raise CardError(f"Board {number} of the lesson: {error}") from None
        return cls(title, native.read(card, {}).card, tuple(boards), opponents)

    def to_json(self) -> LessonJson:
        return {
            "version": VERSION,
            "title": self.title,
            "card": {"name": self.card.name, "description": None, "card_data": without_raw(self.card.data)},
            "opponents": self.opponents,
            "boards": [{**deal_json(board), "commentary": board.commentary} for board in self.boards],
        }

    @classmethod
    def from_link(cls, link: str) -> Lesson:
        payload = _LINK.split(link.strip(), maxsplit=1)[-1]
        if not re.match(r"[\s>]*v\d", payload):
            raise CardError("This link holds no lesson.", "Ask for it again, or copy the whole of it.")
        return cls.from_json(handoff.unpack(payload))

    def link(self, page: str = "") -> str:
        return f"{page.strip().partition('#')[0]}#lesson={handoff.pack(self.to_json())}"

    def bid(self, rotate: bool = False) -> list[Board]:
        """The boards, numbered and bid. `rotate` moves the key hand round: South, West, North, East."""
        bidders = Bidders(self.card, stock.stock_card(self.opponents) if self.opponents else None)
        return [
            _turned(replace(bidders.bid(board), number=str(place + 1), title=self.title), place * rotate)
            for place, board in enumerate(self.boards)
        ]


def is_lesson_link(text: str) -> bool:
    return bool(_LINK.search(text))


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


def _turned(board: Board, turns: int) -> Board:
    """Every hand, the dealer and the vulnerability move so many seats clockwise."""
    dealer, vul = Markings(board.dealer, board.vul).turned(turns)
    return replace(
        board, deal=board.deal.turned(turns), auction=Auction(dealer, board.auction.calls), vul=vul
    )


def key_seat(place: int, rotate: bool) -> Seat:
    return PLAYER.after(place * rotate)
