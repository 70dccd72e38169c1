"""What the form for deals to order calls. An order is its conditions by name, or else has a "script"."""

from itertools import islice
from time import monotonic
from typing import TypedDict

from bridgecard.api import load_card
from bridgecard.game import SEATS, Board, BridgeError
from bridgecard.play import Solving
from bridgecard.practice.dealing import search, wishes
from bridgecard.practice.dealing.order import OrderRecipe
from bridgecard.practice.dealing.script import ScriptError, ScriptRecipe, text_of
from bridgecard.practice.dealing.script import read_script as parsed
from bridgecard.practice.lesson import MOST_BOARDS, DealJson, deal_json
from bridgecard.practice.markings import markings_from
from bridgecard.table import words
from bridgecard.table.files import write_deals
from bridgecard.table.stored import BoardJson, board_from_json

from ._cards import CardChoice, kept_by_cards

_SECONDS_A_CALL = 0.25


class PartReading(TypedDict):
    words: str
    isFault: bool


class OrderReading(TypedDict):
    parts: dict[str, PartReading]
    clash: str
    """Why the parts, each of which is sound, cannot all be met."""


class ScriptReading(PartReading):
    line: int | None
    """Of the fault."""
    notes: list[str]
    produce: int | None


class Looked(TypedDict):
    boards: list[DealJson]
    piece: int
    """Where to go on, in the search for the next board."""
    patience: float
    """The share of that search that has been spent."""
    gaveUp: str


class OpenDeal(TypedDict):
    hands: dict[str, list[str]]
    points: dict[str, int]
    about: str


def read_order(conditions: dict[str, str]) -> OrderReading:
    parts: dict[str, PartReading] = {}
    for name in conditions:
        try:
            parts[name] = {"words": wishes.read_part(name, conditions).words(), "isFault": False}
        except BridgeError as error:
            # It stands under the part's own label.
            reason = str(error).partition(": ")[2]
            parts[name] = {"words": reason[:1].upper() + reason[1:], "isFault": True}
    try:
        OrderRecipe({name: text for name, text in conditions.items() if not parts[name]["isFault"]})
    except BridgeError as error:
        return {"parts": parts, "clash": str(error)}
    return {"parts": parts, "clash": ""}


def read_script(script: str, numbered: bool) -> ScriptReading:
    try:
        found = parsed(script)
    except BridgeError as error:
        line = error.line if isinstance(error, ScriptError) else None
        return {"words": str(error), "isFault": True, "line": line, "notes": [], "produce": None}
    markings = ScriptRecipe(found).markings.words()
    return {
        "words": "The script is understood." + f" Every deal has {markings}." * (not numbered),
        "isFault": False,
        "line": None,
        "notes": found.remarks(numbered, MOST_BOARDS),
        "produce": found.produce and min(found.produce, MOST_BOARDS),
    }


def script_in(data: bytes) -> str:
    return text_of(data)


def look(
    order: dict[str, str],
    card: CardChoice,
    seed: int,
    first_board: int | None,
    count: int,
    place: int,
    piece: int,
) -> Solving[Looked]:
    """Goes on for a moment with the search for `count` boards, of which those before `place` are found."""
    recipe, started = _recipe((order, card)), monotonic()
    markings = list(islice(markings_from(first_board), count))
    boards: list[DealJson] = []
    gave_up = ""
    try:
        while place < count:
            if board := (yield from search.look(recipe, place, markings[place], seed, piece)):
                boards.append(deal_json(board))
            place, piece = (place + 1, 0) if board else (place, piece + 1)
            if monotonic() - started > _SECONDS_A_CALL:
                break
    except search.GaveUpError as error:
        gave_up = str(error)
    return {"boards": boards, "piece": piece, "patience": piece / search.PIECES, "gaveUp": gave_up}


def laid_out(boards: list[BoardJson]) -> list[OpenDeal]:
    return [_laid_out(board_from_json(each)) for each in boards]


def as_pbn(boards: list[BoardJson]) -> str:
    return write_deals(map(board_from_json, boards))


def _laid_out(board: Board) -> OpenDeal:
    return {
        "hands": {str(seat): [str(card) for card in board.deal[seat]] for seat in SEATS},
        "points": {str(seat): board.deal[seat].hcp for seat in SEATS},
        "about": f"Dealer {board.dealer.word}. {words.VULNERABLE[board.vul]}.",
    }


@kept_by_cards(last=1)
def _recipe(asked: tuple[dict[str, str], CardChoice]) -> search.Recipe:
    order, card = asked
    return ScriptRecipe(parsed(order["script"])) if "script" in order else OrderRecipe(order, load_card(card))
