"""What the practice screen calls. A card is a card itself, or a stock card's name."""

import json
from collections.abc import Callable
from functools import lru_cache, wraps
from itertools import islice
from typing import Any, ParamSpec, TypeVar

from bridgecard import teaching
from bridgecard.api import load_card
from bridgecard.card import CardError, stock
from bridgecard.game import SEATS, Board, BridgeError, Call, Note
from bridgecard.practice import lesson as lessons
from bridgecard.practice import records
from bridgecard.practice.auctions import Tree
from bridgecard.practice.finder import Finder
from bridgecard.practice.quiz import PLAYER, Bidders
from bridgecard.practice.topics import topics as topics_of
from bridgecard.table import words
from bridgecard.table.stored import board_from_json, board_to_json

Json = dict[str, Any]
_P = ParamSpec("_P")
_T = TypeVar("_T")


def _with_hint(function: Callable[_P, _T]) -> Callable[_P, _T]:
    """The page shows only an error's message, so its hint joins it."""

    @wraps(function)
    def hinted(*args: _P.args, **kwargs: _P.kwargs) -> _T:
        try:
            return function(*args, **kwargs)
        except CardError as error:
            raise CardError(f"{error.message} {error.hint or ''}".strip()) from None

    return hinted


def topics(card: object) -> Json:
    found = [
        {"id": each.id, "name": each.name, "own": each.is_own} for each in topics_of(_tree(json.dumps(card)))
    ]
    limits = {"boards": lessons.MOST_BOARDS, "title": lessons.LONGEST_TITLE, "note": lessons.LONGEST_NOTE}
    return {"topics": found, "limits": limits}


def stock_cards() -> list[Json]:
    return [{"id": name, "name": stock.stock_card(name).name} for name in stock.NAMES]


@_with_hint
def deals(card: object, topic: str, role: str, count: int, seed: str) -> Json:
    finder = _finder(json.dumps(card), topic)
    boards = [lessons.deal_json(board) for board in islice(lessons.boards_for(finder, role, seed), count)]
    return {"name": finder.topic.name, "opponents": finder.opponents, "boards": boards}


def to_order(conditions: dict[str, str], count: int, seed: int) -> Json:
    return {"name": "Deals to order", "boards": teaching.deal_to_order(conditions, count, seed)}


def begin(board: Json, cards: Json) -> Json:
    """The board, bid as far as the player's first turn."""
    return _shown(_bidders(cards).bid(board_from_json(board).back_to(calls=0), until=PLAYER))


def consider(board: Json, call: str, cards: Json) -> Json:
    found = _bidders(cards).feedback(_on_our_turn(board), Call.parse(call))
    meanings = {"made": found.made.to_json(), "expected": found.expected.to_json()}
    return {"verdict": found.verdict, "why": found.why, "whyNot": found.why_not, **meanings}


def make_call(board: Json, call: str, cards: Json) -> Json:
    """The board after the player's call, and the robots' calls that follow."""
    held, bidders, made = _on_our_turn(board), _bidders(cards), Call.parse(call)
    meaning = bidders.meaning(held, made)
    return _shown(bidders.bid(held.after_call(made, Note(meaning.text, meaning.alert)), until=PLAYER))


def as_bid(boards: list[Json], cards: Json) -> list[Json]:
    """The boards as four robots bid them."""
    return [_shown(_bidders(cards).bid(board_from_json(board).back_to(calls=0))) for board in boards]


@_with_hint
def open_lesson(link: str) -> Json:
    return lessons.Lesson.from_link(link).to_json()


def lesson_link(lesson: Json, page: str) -> str:
    return _lesson(lesson).link(page)


def export_lesson(lesson: Json, to: str, rotate: bool, paper: str) -> str | bytes:
    return records.export(_lesson(lesson), to, rotate, paper)


def system_notes(card: object, paper: str) -> bytes:
    return teaching.system_notes(card, paper)


def _lesson(data: Json) -> lessons.Lesson:
    return lessons.Lesson.from_json({**data, "card": load_card(data["card"]).export()})


def _on_our_turn(board: Json) -> Board:
    held = board_from_json(board)
    if held.auction.is_over or held.auction.turn is not PLAYER:
        raise BridgeError("It is not your turn to call.")
    return held


def _shown(board: Board) -> Json:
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


def _bidders(cards: Json) -> Bidders:
    return _bidders_for(json.dumps([cards["ours"], cards.get("theirs")]))


@lru_cache(maxsize=1)
def _bidders_for(cards: str) -> Bidders:
    ours, theirs = json.loads(cards)
    return Bidders(load_card(ours), None if theirs is None else load_card(theirs))
