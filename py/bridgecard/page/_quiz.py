"""What Practice and lessons both show of a board that is being bid."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypedDict, TypeVar

from bridgecard.api import load_card
from bridgecard.card import CardError
from bridgecard.game import SEATS, Board, Note, Seat
from bridgecard.practice.following import bidders_for
from bridgecard.practice.quiz import PLAYER, Bidders, Feedback, Mark
from bridgecard.table import words
from bridgecard.table.stored import BoardJson, board_to_json

from ._cards import Cards, kept_by_cards

_P = ParamSpec("_P")
_T = TypeVar("_T")


class ShownCall(TypedDict):
    call: str
    seat: str
    text: str
    alert: bool


class Shown(TypedDict):
    board: BoardJson
    hands: dict[str, list[str]]
    points: dict[str, int]
    unknown: list[str]
    seat: str
    """The player's."""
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


def with_hint(function: Callable[_P, _T]) -> Callable[_P, _T]:
    """The page shows only an error's message, so its hint joins it."""

    @wraps(function)
    def hinted(*args: _P.args, **kwargs: _P.kwargs) -> _T:
        try:
            return function(*args, **kwargs)
        except CardError as error:
            raise CardError(f"{error.message} {error.hint or ''}".strip()) from None

    return hinted


def shown(board: Board, player: Seat = PLAYER) -> Shown:
    auction = board.auction
    notes = [board.notes.get(place, Note()) for place in range(len(auction.calls))]
    return {
        "board": board_to_json(board),
        "hands": {str(seat): [str(card) for card in board.deal[seat]] for seat in SEATS},
        "points": {str(seat): board.deal[seat].hcp for seat in SEATS},
        "unknown": list(map(str, board.deal.unknown)),
        "seat": str(player),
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


def feedback_json(found: Feedback) -> FeedbackJson:
    return {
        "mark": found.mark,
        "countsAgainst": found.counts_against,
        "made": str(found.made),
        "better": str(found.better),
        "heading": found.heading,
        "paragraphs": list(found.paragraphs),
    }


def bidders_of(cards: Cards, player: Seat = PLAYER) -> Bidders:
    return _bidders_for(cards, Seat(player.side) if cards.get("theirs") else Seat.NORTH)


@kept_by_cards(last=2)
def _bidders_for(cards: Cards, player: Seat) -> Bidders:
    ours, theirs = cards["ours"], cards.get("theirs")
    return bidders_for(player, load_card(ours), None if theirs is None else load_card(theirs))
