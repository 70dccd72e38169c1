"""What the table screen calls. The page holds the board, as `table.stored` writes it, and sends it each time.

`cards` is `{"ours": ..., "theirs": ...}`, each a card or a stock card's name. The generators need the solver.
"""

import json
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Any

from bridgecard.api import load_card
from bridgecard.card import stock
from bridgecard.game import (
    SEATS,
    Auction,
    Board,
    BridgeError,
    Card,
    Contract,
    Deal,
    Hand,
    Seat,
    Vulnerability,
)
from bridgecard.game.board import dealer_of
from bridgecard.game.handviewer import handviewer_link
from bridgecard.game.records import MAX_CHARACTERS
from bridgecard.game.rubber import Laws
from bridgecard.play import Solving, tricks_table
from bridgecard.table import construct as constructing
from bridgecard.table import files, south, words
from bridgecard.table import review as reviewing
from bridgecard.table import sheet as sheets
from bridgecard.table.robots import Robots, after_meaning
from bridgecard.table.stored import board_from_json, board_to_json
from bridgecard.table.view import table_view

Json = dict[str, Any]


def deal(number: int, seed: str) -> Json:
    """The sitting's nth deal. Its vulnerability comes from the sheet, on sitting down."""
    return board_to_json(Board(Deal.random(Random(seed)), Auction(dealer_of(number))))


def sit_down(board: Json, way: str = "resume", sheet: Json | None = None) -> Json:
    """The board as it stands, or taken back to "bid" or to "play" it.

    With a `sheet` (its `scoring`, and the `lines` before this deal), the board follows that."""
    held = board_from_json(board)
    held = held if way == "resume" else held.back_to(calls=0 if way == "bid" else None)
    return _position(sheets.following(held, sheet["scoring"], sheet["lines"]) if sheet else held)


def act(board: Json, text: str, cards: Json) -> Json:
    """Make the player's call or card."""
    held = _on_our_turn(board)
    if held.play:
        return _position(held.after_card(south.typed_card(held, text)))
    return _position(after_meaning(held, _robots(cards).meaning_of(south.typed_call(held, text), held)))


def consider(board: Json, text: str, cards: Json) -> Json:
    """The card that the text names, or the call and what it would mean."""
    held = _on_our_turn(board)
    if held.play:
        return {"card": str(south.typed_card(held, text))}
    return _robots(cards).meaning_of(south.typed_call(held, text), held).to_json()


def explain(board: Json, index: int, cards: Json) -> Json:
    """A call of the auction. One that came with a note of its own has the card's meaning as `byCard`."""
    held = board_from_json(board)
    meaning, note = _robots(cards).meanings(held.auction, held.vul)[index], held.notes.get(index)
    if note and note.text not in ("", meaning.text):
        return {"call": meaning.call, "text": note.text, "alert": note.alert, "byCard": meaning.text}
    return meaning.to_json()


def undo(board: Json) -> Json:
    held = board_from_json(board)
    return _position(south.undone(held) or held)


def claim(board: Json, tricks: int) -> Solving[Json]:
    return _position((yield from reviewing.after_claim(board_from_json(board), tricks)))


def robot_call(board: Json, cards: Json) -> Json:
    held = board_from_json(board)
    return _position(after_meaning(held, _robots(cards).call(held)))


def robot_card(board: Json, cards: Json) -> Solving[Json]:
    held = board_from_json(board)
    return _position(held.after_card((yield from _robots(cards).card(held))))


def hint_call(board: Json, cards: Json) -> Json:
    return _robots(cards).call(_on_our_turn(board)).to_json()


def hint_card(board: Json, cards: Json) -> Solving[Json]:
    return {"card": str((yield from _robots(cards).card(_on_our_turn(board))))}


def card_names(cards: Json) -> Json:
    robots = _robots(cards)
    return {"ours": robots.ours.name or "Untitled card", "theirs": robots.theirs.name or "Untitled card"}


def stock_cards() -> list[dict[str, str]]:
    return stock.catalogue()


def rubber_score(board: Json, laws: str) -> Json:
    return sheets.rubber_line(board_from_json(board), Laws(laws))


def duplicate_score(board: Json) -> Solving[Json]:
    held = board_from_json(board)
    return sheets.duplicate_line(held, (yield from tricks_table(held.deal)))


def sheet(rubber: list[Json], duplicate: list[Json]) -> Json:
    return {"rubber": sheets.rubber_view(rubber), "duplicate": sheets.duplicate_view(duplicate)}


def review(board: Json) -> Json:
    return reviewing.review_view(board_from_json(board))


def review_calls(board: Json, cards: Json) -> list[Json]:
    return reviewing.departures(board_from_json(board), _robots(cards))


def review_cards(board: Json) -> Solving[list[Json]]:
    return reviewing.costly_cards(board_from_json(board))


def makeable(board: Json) -> Solving[Json]:
    return reviewing.makeable(board_from_json(board))


def lay_out(hands: dict[str, str], action: str, seat: str, text: str) -> Json:
    """Change a deal under construction. `text` is a card, a hand, or for "fill" the seed."""
    layout, at = constructing.read_layout(hands), Seat.parse(seat)
    if action == "toggle":
        layout = constructing.toggled(layout, at, Card.parse(text))
    elif action == "remove":
        layout = constructing.without_card(layout, at, Card.parse(text))
    elif action == "type":
        layout = constructing.with_hand(layout, at, constructing.read_hand(text))
    else:
        filled = Deal.of(layout, Random(text)).hands if action == "fill" else (Hand.of(()),) * 4
        layout = dict(zip(SEATS, filled, strict=True))
    return {
        "hands": {str(each): str(hand) if len(hand) else "" for each, hand in layout.items()},
        "cards": {str(each): [str(card) for card in hand] for each, hand in layout.items()},
    }


def construct(
    hands: dict[str, str], dealer: str, vul: str, contract: str, declarer: str, title: str, seed: str
) -> Json:
    board = Board(
        Deal.of(constructing.read_layout(hands), Random(seed)),
        Auction(Seat.parse(dealer)),
        Vulnerability.parse(vul),
        stated_contract=Contract.parse(contract, Seat.parse(declarer)) if contract else None,
        title=title,
    )
    return board_to_json(board)


def about(board: Json) -> Json:
    """What the list of saved deals keeps of a board."""
    return _about(board_from_json(board))


def library() -> Json:
    return {"samples": [_about(board) for board in files.sample_deals()], "mostBytes": MAX_CHARACTERS}


def read(input: str | bytes, name: str = "") -> Json:
    """The deals in a file or link. `name` is the file's, for boards that have no title."""
    found = files.read_deals(input)
    stem = name.rpartition(".")[0] or name
    return {
        "deals": [_about(board, stem) for board in found.boards],
        "problems": list(map(str, found.problems)),
    }


def write(boards: list[Json], format: str) -> str:
    return files.write_deals(map(board_from_json, boards), format)


def share(board: Json, whole: bool) -> Json:
    held = board_from_json(board)
    held = held if whole else held.back_to(calls=0)
    return {"board": board_to_json(held), "link": files.to_link(held), "viewer": handviewer_link(held)}


def from_link(link: str) -> Json:
    return board_to_json(files.from_link(link))


def _about(board: Board, title: str = "") -> Json:
    begun = board.cards if board.contract else board.auction.calls
    ways = {"resume": begun and board.turn is not None, "bid": True, "play": board.contract, "review": True}
    return {
        "name": words.board_name(replace(board, title=board.title or title)),
        "board": board_to_json(board),
        "result": words.result_words(board),
        "ways": [way for way, open in ways.items() if open],
    }


def _position(board: Board) -> Json:
    return {"board": board_to_json(board), "view": table_view(board)}


def _on_our_turn(board: Json) -> Board:
    held = board_from_json(board)
    if not south.is_to_act(held):
        raise BridgeError("It is not your turn.")
    return held


def _robots(cards: Json) -> Robots:
    return _robots_for(json.dumps([cards["ours"], cards["theirs"]]))


@lru_cache(maxsize=2)
def _robots_for(cards: str) -> Robots:
    """Reading a card into rules is the slow part of a call, so the robots are kept from move to move."""
    return Robots(*map(load_card, json.loads(cards)))
