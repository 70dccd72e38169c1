"""What the practice screen calls."""

import json
from collections.abc import Callable
from functools import lru_cache, wraps
from itertools import islice
from typing import Literal, ParamSpec, TypedDict, TypeVar

from bridgecard import teaching
from bridgecard.api import load_card
from bridgecard.card import CONVENTIONS, CardError, stock
from bridgecard.formats.registry import Paper
from bridgecard.game import SEATS, Board, BridgeError, Call, Note
from bridgecard.practice import lesson as lessons
from bridgecard.practice import records
from bridgecard.practice.auctions import Tree
from bridgecard.practice.finder import Finder
from bridgecard.practice.markings import markings_from
from bridgecard.practice.quiz import PLAYER, Bidders, Mark
from bridgecard.practice.topics import Topic, catalogue
from bridgecard.table import words
from bridgecard.table.stored import BoardJson, board_from_json, board_to_json

from ._cards import CardChoice, Cards

_P = ParamSpec("_P")
_T = TypeVar("_T")


class PracticeTopic(TypedDict):
    id: str
    name: str
    own: bool
    otherNames: list[str]
    whole: str | None
    """The name of the convention that it is a part of."""
    summary: str | None
    """Only a first-term topic has one."""


class LessonLimits(TypedDict):
    boards: int
    title: int
    note: int


class Catalogue(TypedDict):
    topics: list[PracticeTopic]
    limits: LessonLimits


class StockName(TypedDict):
    id: str
    name: str


class Dealt(TypedDict):
    name: str
    boards: list[lessons.DealJson]


class DealtForTopic(Dealt):
    hasAnAnswer: bool
    opponents: str | None


class ShownCall(TypedDict):
    call: str
    seat: str
    text: str
    alert: bool


class Shown(TypedDict):
    board: BoardJson
    hands: dict[str, list[str]]
    points: dict[str, int]
    dealer: str
    vulnerable: list[str]
    about: str
    calls: list[ShownCall]
    legal: list[str]
    result: str | None


class FeedbackJson(TypedDict):
    mark: Mark
    countsAgainst: bool
    made: str
    better: str
    heading: str
    paragraphs: list[str]


class LessonDraft(TypedDict):
    """As a teacher has it, before it is checked."""

    version: int
    title: str
    card: CardChoice
    opponents: str | None
    """A stock card's name."""
    boards: list[BoardJson]


def _with_hint(function: Callable[_P, _T]) -> Callable[_P, _T]:
    """The page shows only an error's message, so its hint joins it."""

    @wraps(function)
    def hinted(*args: _P.args, **kwargs: _P.kwargs) -> _T:
        try:
            return function(*args, **kwargs)
        except CardError as error:
            raise CardError(f"{error.message} {error.hint or ''}".strip()) from None

    return hinted


def topics(card: CardChoice) -> Catalogue:
    found = sorted(catalogue(_tree(json.dumps(card))), key=lambda each: each.basic is None)
    return {
        "topics": list(map(_listed, found)),
        "limits": {
            "boards": lessons.MOST_BOARDS,
            "title": lessons.LONGEST_TITLE,
            "note": lessons.LONGEST_NOTE,
        },
    }


def stock_cards() -> list[StockName]:
    return [{"id": name, "name": str(stock.stock_card(name).name)} for name in stock.NAMES]


@_with_hint
def deals(
    card: CardChoice, topic: str, role: lessons.Role, count: int, seed: str, first_board: int | None = None
) -> DealtForTopic:
    finder = _finder(json.dumps(card), topic)
    # The page remembers one role for every topic.
    role = role if finder.topic.has_an_answer else "start"
    found = lessons.boards_for(finder, role, seed, markings_from(first_board))
    boards = [lessons.deal_json(board) for board in islice(found, count)]
    return {
        "name": finder.topic.name,
        "hasAnAnswer": finder.topic.has_an_answer,
        "opponents": finder.opponents,
        "boards": boards,
    }


def to_order(conditions: dict[str, str], count: int, seed: int) -> Dealt:
    return {"name": "Deals to order", "boards": teaching.deal_to_order(conditions, count, seed)}


def begin(board: BoardJson, cards: Cards) -> Shown:
    """The board, bid as far as the player's first turn."""
    return _shown(_bidders(cards).bid(board_from_json(board).back_to(calls=0), until=PLAYER))


def consider(board: BoardJson, call: str, cards: Cards) -> FeedbackJson:
    found = _bidders(cards).feedback(_on_our_turn(board), Call.parse(call))
    return {
        "mark": found.mark,
        "countsAgainst": found.counts_against,
        "made": str(found.made),
        "better": str(found.better),
        "heading": found.heading,
        "paragraphs": list(found.paragraphs),
    }


def make_call(board: BoardJson, call: str, cards: Cards) -> Shown:
    """The board after the player's call, and the robots' calls that follow."""
    held, bidders, made = _on_our_turn(board), _bidders(cards), Call.parse(call)
    meaning = bidders.meaning(held, made)
    return _shown(bidders.bid(held.after_call(made, Note(meaning.text, meaning.alert)), until=PLAYER))


def as_bid(boards: list[BoardJson], cards: Cards) -> list[Shown]:
    """The boards as four robots bid them."""
    return [_shown(_bidders(cards).bid(board_from_json(board).back_to(calls=0))) for board in boards]


@_with_hint
def open_lesson(link: str) -> lessons.LessonJson:
    return lessons.Lesson.from_link(link).to_json()


def lesson_link(lesson: LessonDraft, page: str) -> str:
    return _lesson(lesson).link(page)


def export_lesson(
    lesson: LessonDraft, to: Literal["pbn", "lin", "pdf"], rotate: bool, paper: Paper
) -> str | bytes:
    return records.export(_lesson(lesson), to, rotate, paper)


def system_notes(card: CardChoice, paper: Paper, short: bool = False) -> bytes:
    return teaching.system_notes(card, paper, short)


def _listed(topic: Topic) -> PracticeTopic:
    return {
        "id": topic.id,
        "name": topic.name,
        "own": topic.is_own,
        "otherNames": list(topic.other_names),
        "whole": CONVENTIONS[topic.part.whole].name if topic.part else None,
        "summary": topic.basic.summary if topic.basic else None,
    }


def _lesson(data: LessonDraft) -> lessons.Lesson:
    return lessons.Lesson.from_json({**data, "card": load_card(data["card"]).export()})


def _on_our_turn(board: BoardJson) -> Board:
    held = board_from_json(board)
    if held.auction.is_over or held.auction.turn is not PLAYER:
        raise BridgeError("It is not your turn to call.")
    return held


def _shown(board: Board) -> Shown:
    auction = board.auction
    notes = [board.notes.get(place, Note()) for place in range(len(auction.calls))]
    return {
        "board": board_to_json(board),
        "hands": {str(seat): [str(card) for card in board.deal[seat]] for seat in SEATS},
        "points": {str(seat): board.deal[seat].hcp for seat in SEATS},
        "dealer": str(board.dealer),
        "vulnerable": [str(seat) for seat in SEATS if board.vul.includes(seat)],
        "about": f"Dealer {board.dealer.word}. {words.VULNERABLE[board.vul]}.",
        "calls": [
            {"call": str(call), "seat": str(auction.seat_of(place)), "text": note.text, "alert": note.alert}
            for place, (call, note) in enumerate(zip(auction.calls, notes, strict=True))
        ],
        "legal": [str(call) for call in auction.legal_calls()],
        "result": words.result_words(board) if auction.is_over else None,
    }


# Reading a card into rules and searching them are the slow parts, and a sitting keeps to one card.


@lru_cache(maxsize=1)
def _tree(card: str) -> Tree:
    return Tree(load_card(json.loads(card)))


@lru_cache(maxsize=2)
def _finder(card: str, topic: str) -> Finder:
    return Finder(load_card(json.loads(card)), topic, _tree(card))


def _bidders(cards: Cards) -> Bidders:
    return _bidders_for(json.dumps([cards["ours"], cards.get("theirs")]))


@lru_cache(maxsize=1)
def _bidders_for(cards: str) -> Bidders:
    ours, theirs = json.loads(cards)
    return Bidders(load_card(ours), None if theirs is None else load_card(theirs))
