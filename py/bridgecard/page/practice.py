"""What the practice screen calls."""

from itertools import islice
from typing import TypedDict

from bridgecard import teaching
from bridgecard.api import load_card
from bridgecard.card import CONVENTIONS, stock
from bridgecard.formats.registry import Paper
from bridgecard.game import Board, BridgeError, Call, Note
from bridgecard.practice import lesson as lessons
from bridgecard.practice.auctions import Tree
from bridgecard.practice.finder import Finder
from bridgecard.practice.markings import markings_from
from bridgecard.practice.quiz import PLAYER
from bridgecard.practice.topics import Topic, catalogue, not_played
from bridgecard.table.stored import BoardJson, board_from_json

from ._cards import CardChoice, Cards, kept_by_cards
from ._quiz import FeedbackJson, Shown, bidders_of, feedback_json, shown, with_hint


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
    remark: int


class Catalogue(TypedDict):
    topics: list[PracticeTopic]
    notPlayed: list[str]
    """The names of conventions that can be practised with some other card."""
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


def topics(card: CardChoice) -> Catalogue:
    found = sorted(catalogue(_tree(card)), key=lambda each: each.basic is None)
    return {
        "topics": list(map(_listed, found)),
        "notPlayed": [topic.name for topic in not_played(found)],
        "limits": {
            "boards": lessons.MOST_BOARDS,
            "title": lessons.LONGEST_TITLE,
            "note": lessons.LONGEST_NOTE,
            "remark": lessons.LONGEST_REMARK,
        },
    }


def stock_cards() -> list[StockName]:
    return [{"id": name, "name": str(stock.stock_card(name).name)} for name in stock.NAMES]


@with_hint
def deals(
    card: CardChoice, topic: str, role: lessons.Role, count: int, seed: str, first_board: int | None = None
) -> DealtForTopic:
    finder = _finder(card, topic)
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
    return shown(bidders_of(cards).bid(board_from_json(board).back_to(calls=0), until=PLAYER))


def consider(board: BoardJson, call: str, cards: Cards, topic: str | None = None) -> FeedbackJson:
    """`topic` is the one for which the board was dealt."""
    held, drilled = _on_our_turn(board), None
    finder = _finder(cards["ours"], topic) if topic else None
    if finder and not finder.topic.basic:
        drilled = finder.topic.calls(finder.tree, held.auction, held.vul)
    return feedback_json(bidders_of(cards).feedback(held, Call.parse(call), drilled))


def make_call(board: BoardJson, call: str, cards: Cards) -> Shown:
    """The board after the player's call, and the robots' calls that follow."""
    held, bidders, made = _on_our_turn(board), bidders_of(cards), Call.parse(call)
    meaning = bidders.meaning(held, made)
    return shown(bidders.bid(held.after_call(made, Note(meaning.text, meaning.alert)), until=PLAYER))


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


def _on_our_turn(board: BoardJson) -> Board:
    held = board_from_json(board)
    if held.auction.is_over or held.auction.turn is not PLAYER:
        raise BridgeError("It is not your turn to call.")
    return held


# Reading a card into rules and searching them are the slow parts, and a sitting keeps to one card.


@kept_by_cards(last=1)
def _tree(card: CardChoice) -> Tree:
    return Tree(load_card(card))


@kept_by_cards(last=2)
def _finder(card: CardChoice, topic: str) -> Finder:
    return Finder(load_card(card), topic, _tree(card))
