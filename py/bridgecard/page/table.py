"""What the table screen calls. The page holds the board, as `table.stored` writes it, and sends it each time.

The generators need the solver.
"""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Literal, NotRequired, TypedDict

from bridgecard.api import load_card
from bridgecard.bidding.meaning import MeaningJson
from bridgecard.card import ConventionCard, stock
from bridgecard.game import (
    IMPS,
    Auction,
    Board,
    BridgeError,
    Card,
    Deal,
    Scoring,
    Seat,
)
from bridgecard.game.board import dealer_of
from bridgecard.game.handviewer import handviewer_link
from bridgecard.game.records import MAX_CHARACTERS, with_codes
from bridgecard.game.rubber import Laws
from bridgecard.game.tables import record_key
from bridgecard.play import Solving, tricks_table
from bridgecard.table import claims, ending, field, files, forms, setting, south, words
from bridgecard.table import construct as constructing
from bridgecard.table import review as reviewing
from bridgecard.table import sheet as sheets
from bridgecard.table.replay import ReplayResult, beside_the_first, from_seat, taken_over
from bridgecard.table.robots import Robots, after_meaning
from bridgecard.table.stored import BoardJson, board_from_json, board_to_json
from bridgecard.table.travellers import TableResult
from bridgecard.table.unknown import with_unknown_dealt
from bridgecard.table.view import TableView, table_view

from ._cards import CardChoice, kept_by_cards

Way = Literal["resume", "bid", "play"]


class TableCards(TypedDict):
    ours: CardChoice
    theirs: CardChoice


class CardNames(TypedDict):
    ours: str
    theirs: str


class TablePosition(TypedDict):
    board: BoardJson
    view: TableView
    dealt: NotRequired[str]
    """What to tell the player, if unknown cards have just been dealt."""


class ChosenCard(TypedDict):
    card: str


class CardHint(ChosenCard):
    text: str


class CallHint(MeaningJson):
    reason: str | None


class NotedCall(TypedDict):
    call: str
    text: str
    alert: bool
    byCard: str


class SheetViews(TypedDict):
    rubber: sheets.RubberView
    duplicate: sheets.DuplicateView
    matchpoints: sheets.MatchpointView


class LaidOut(TypedDict):
    hands: dict[str, str]
    cards: dict[str, list[str]]
    slips: str


class TakenApart(TypedDict):
    laidOut: LaidOut
    details: constructing.Details


class DealAbout(TypedDict):
    name: str
    board: BoardJson
    result: str
    ways: list[Way | Literal["review"]]


class Constructed(TypedDict):
    about: DealAbout
    laidOut: LaidOut
    misfit: str


class DealLibrary(TypedDict):
    samples: list[DealAbout]
    mostBytes: int


class DealsRead(TypedDict):
    deals: list[DealAbout]
    problems: list[str]
    toPlay: list[BoardJson]
    """Sent as "play this", so not among the deals, whose hands any screen may show."""


class SharedDeal(TypedDict):
    board: BoardJson
    link: str
    viewer: str
    problem: str
    """The "play this" link, if there is a contract."""
    contract: str


def deal(number: int, seed: str) -> BoardJson:
    """The sitting's nth deal. Its vulnerability comes from the sheet, on sitting down."""
    return board_to_json(Board(Deal.random(Random(seed)), Auction(dealer_of(number))))


def sit_down(
    board: BoardJson,
    way: Way | Literal["set"] = "resume",
    sheet: sheets.Sheet | None = None,
    scoring: sheets.SheetName | None = None,
    cards: TableCards | None = None,
) -> TablePosition:
    """The board as it stands, or taken back to "bid" it, to "play" it, or to how it was "set".

    Unknown cards are dealt to fit the auction by the `cards`.

    With a `sheet` of the lines before this deal, the board follows that. Any other is given the `scoring`."""
    held = _held(board)
    if held.deal.is_ending and not held.contract:
        raise BridgeError(ending.NEEDS_TRUMPS)
    if held.deal.unknown:
        whole, misfit = with_unknown_dealt(held, _robots(cards or {"ours": "sayc", "theirs": "sayc"}, held))
        fit = " to fit the auction" if held.auction.calls and not held.deal.is_ending else ""
        said = f"{misfit} This is the nearest." if misfit else f"The unknown cards have been dealt{fit}."
        return {**sit_down(board_to_json(whole), way, sheet, scoring), "dealt": said}
    held = held if way == "resume" and held.turn is None else taken_over(held)
    if way != "resume":
        back = {"bid": setting.to_bid, "play": setting.to_play, "set": setting.as_set}[way]
        held = back(held if setting.is_sealed(held) else setting.opened(held))
    if sheet:
        return _position(sheets.following(held, sheet))
    return _position(forms.at_the_sitting(held, sheets.FORMS[scoring]) if scoring else held)


def act(board: BoardJson, text: str, cards: TableCards) -> TablePosition:
    """Make the player's call or card."""
    held = _on_our_turn(board)
    if held.play:
        return _position(held.after_card(south.typed_card(held, text)))
    return _position(after_meaning(held, _robots(cards, held).meaning_of(south.typed_call(held, text), held)))


def consider(board: BoardJson, text: str, cards: TableCards) -> MeaningJson | ChosenCard:
    """The card that the text names, or the call and what it would mean."""
    held = _on_our_turn(board)
    if held.play:
        return {"card": str(south.typed_card(held, text))}
    return _robots(cards, held).meaning_of(south.typed_call(held, text), held).to_json()


def explain(board: BoardJson, index: int, cards: TableCards) -> MeaningJson | NotedCall:
    """A call of the auction. One that came with a note of its own has the card's meaning as `byCard`."""
    held = _held(board)
    meaning, note = _robots(cards, held).meanings(held.auction, held.vul)[index], held.notes.get(index)
    if note and note.text not in ("", meaning.text):
        return {"call": meaning.call, "text": note.text, "alert": note.alert, "byCard": meaning.text}
    return meaning.to_json()


def undo(board: BoardJson) -> TablePosition:
    held = _held(board)
    return _position(south.undone(taken_over(held)) or held)


def claim(board: BoardJson, tricks: int) -> Solving[TablePosition]:
    return _position((yield from claims.after_claim(_held(board), tricks)))


def weigh_claim(board: BoardJson, tricks: int) -> Solving[claims.ClaimVerdict]:
    return claims.weighed(_held(board), tricks)


def replay(board: BoardJson, seat: str, way: Literal["bid", "play"], calls: int = 0) -> BoardJson:
    """The board for the player to take up, with this seat's cards."""
    return board_to_json(from_seat(board_from_json(board), Seat.parse(seat), way, calls))


def replay_result(board: BoardJson, first: BoardJson, seat: str) -> ReplayResult:
    return beside_the_first(board_from_json(board), board_from_json(first), Seat.parse(seat))


def robot_call(board: BoardJson, cards: TableCards) -> TablePosition:
    held = board_from_json(board)
    return _position(after_meaning(held, _robots(cards, held).call(held)))


def robot_card(board: BoardJson, cards: TableCards) -> Solving[TablePosition]:
    held = _held(board)
    return _position(held.after_card((yield from _robots(cards, held).card(held))))


def hint_call(board: BoardJson, cards: TableCards) -> CallHint:
    held = _on_our_turn(board)
    meaning = _robots(cards, held).call(held)
    return {**meaning.to_json(), "reason": meaning.reason}


def hint_card(board: BoardJson, cards: TableCards) -> Solving[CardHint]:
    held = _on_our_turn(board)
    advice = yield from _robots(cards, held).advice(held)
    return {"card": str(advice.card), "text": advice.reason}


def card_names(cards: TableCards) -> CardNames:
    ours, theirs = _loaded(cards)
    return {"ours": ours.name or "Untitled card", "theirs": theirs.name or "Untitled card"}


def stock_cards() -> list[stock.StockEntry]:
    return stock.catalogue()


def rubber_score(board: BoardJson, laws: Literal["current", "before-1987"]) -> sheets.RubberLine:
    return sheets.rubber_line(board_from_json(board), Laws(laws))


def duplicate_score(board: BoardJson) -> Solving[sheets.DuplicateLine]:
    held = board_from_json(board)
    return sheets.duplicate_line(held, (yield from tricks_table(held.deal)))


def field_call(
    board: BoardJson, auctions: list[str], scoring: sheets.SheetName = "matchpoints"
) -> field.FieldBidding:
    """The other tables' auctions, one call further on."""
    return field.one_more_call(board_from_json(board), auctions, sheets.FORMS[scoring])


def field_results(board: BoardJson, auctions: list[str]) -> Solving[list[TableResult]]:
    return field.results(board_from_json(board), auctions)


def matchpoint_score(board: BoardJson, others: list[TableResult]) -> field.MatchpointLine:
    return field.matchpoint_line(board_from_json(board), others)


def ending_result(board: BoardJson) -> Solving[str]:
    return ending.result_words(_held(board))


def ending_tricks(board: BoardJson) -> Solving[int]:
    """Declarer's, with best play."""
    return ending.there(_held(board))


def sheet(
    rubber: list[sheets.RubberLine],
    duplicate: list[sheets.DuplicateLine],
    matchpoints: list[field.MatchpointLine] | None = None,
) -> SheetViews:
    return {
        "rubber": sheets.rubber_view(rubber),
        "duplicate": sheets.duplicate_view(duplicate),
        "matchpoints": sheets.matchpoint_view(matchpoints or []),
    }


def review(board: BoardJson) -> reviewing.ReviewView:
    return reviewing.review_view(setting.opened(_held(board)))


def review_calls(board: BoardJson, cards: TableCards) -> list[reviewing.CallMark]:
    held = _held(board)
    return reviewing.departures(held, _robots(cards, held))


def review_cards(board: BoardJson) -> Solving[list[reviewing.CardMark]]:
    return reviewing.costly_cards(_held(board))


def review_claim(board: BoardJson) -> Solving[str | None]:
    return reviewing.given_up(_held(board))


def makeable(board: BoardJson) -> Solving[reviewing.MakeableView]:
    return reviewing.makeable(board_from_json(board))


def lay_out(
    hands: dict[str, str], action: Literal["toggle", "remove", "type"], seat: str, text: str
) -> LaidOut:
    """Change a deal under construction. `text` is a card, or a hand that was typed."""
    layout, at = constructing.Layout.parse(hands), Seat.parse(seat)
    if action == "type":
        return _laid_out(layout.with_hand(at, constructing.Written.parse(text)))
    return _laid_out((layout.toggled if action == "toggle" else layout.without_card)(at, Card.parse(text)))


def construct(
    hands: dict[str, str],
    details: constructing.Details,
    cards: TableCards,
    seed: str = "",
    base: BoardJson | None = None,
) -> Constructed:
    """`base` is the board that is being edited."""
    begun = _to_edit(base) if base else None
    robots = _robots_for(cards, forms.scoring_of(begun) if begun else IMPS)
    board, misfit = constructing.constructed(constructing.Layout.parse(hands), details, robots, seed, begun)
    return {
        "about": _about(board),
        "laidOut": _laid_out(constructing.Layout.of(board.deal)),
        "misfit": misfit,
    }


def take_apart(board: BoardJson) -> TakenApart:
    """For Construct to edit."""
    held = _to_edit(board)
    return {"laidOut": _laid_out(constructing.Layout.of(held.deal)), "details": constructing.details_of(held)}


def _to_edit(board: BoardJson) -> Board:
    held = setting.opened(_held(board))
    return held if held.contract else setting.to_play(held)


def _laid_out(layout: constructing.Layout) -> LaidOut:
    return {
        "hands": {str(seat): str(hand) for seat, hand in layout.written.items()},
        "cards": {str(seat): [str(card) for card in hand] for seat, hand in layout.hands.items()},
        "slips": layout.slips(),
    }


def about(board: BoardJson) -> DealAbout:
    """What the list of saved deals keeps of a board."""
    return _about(setting.opened(_held(board)))


def library() -> DealLibrary:
    return {"samples": [_about(board) for board in files.sample_deals()], "mostBytes": MAX_CHARACTERS}


def read(input: str | bytes, name: str = "", partial: bool = False) -> DealsRead:
    """The deals in a file or link. `name` is the file's, for boards that have no title."""
    found = files.read_deals(input, partial=partial)
    sealed = list(filter(setting.is_sealed, found.boards))
    stem = name.rpartition(".")[0] or name
    return {
        "deals": [_about(board, stem) for board in found.boards if not setting.is_sealed(board)],
        "problems": [
            *map(str, found.problems),
            *(
                f"“{words.board_name(board) or 'One deal'}” was sent for you to play. Open its link."
                for board in sealed
            ),
        ],
        "toPlay": list(map(board_to_json, sealed)),
    }


def are_new(boards: list[BoardJson], known: list[BoardJson]) -> list[bool]:
    """For each board, whether its record is not `known`, or brings a note that the known one lacks."""

    def record(data: BoardJson) -> tuple[Hashable, str]:
        board = _held(data)
        return record_key(board), "".join(filter(str.isalnum, with_codes(board.commentary)))

    held = set()
    for each in known:
        with suppress(BridgeError):
            key, note = record(each)
            held |= {(key, note), (key, "")}
    return [record(each) not in held for each in boards]


def write(boards: list[BoardJson], format: Literal["pbn", "lin"]) -> str:
    def read(board: BoardJson) -> Board:
        try:
            return _held(board)
        except BridgeError as error:
            raise BridgeError(f"“{board.get('title') or 'This deal'}” is damaged. {error}") from None

    return files.write_deals(map(read, boards), format)


def share(board: BoardJson, whole: bool) -> SharedDeal:
    """With the bidding and play so far if `whole`, and else as it was set."""
    held = setting.opened(_held(board))
    sent, contract = held if whole else setting.as_set(held), held.contract or setting.set_contract(held)
    return {
        "board": board_to_json(sent),
        "link": files.to_link(sent),
        "viewer": handviewer_link(sent),
        "problem": files.to_link(setting.play_this(held)) if contract else "",
        "contract": "ending" if held.deal.is_ending else words.bid_words(contract) if contract else "",
    }


def from_link(link: str) -> BoardJson:
    return board_to_json(files.from_link(link, partial=True))


def is_to_look_at(board: BoardJson) -> bool:
    """A diagram with something missing is shown before it is played, unless it was sent to be played."""
    held = _held(board)
    lacks = held.deal.unknown or (held.deal.is_ending and not held.contract)
    return bool(lacks) and not held.tag(setting.SEALED_TAG)


def _about(board: Board, title: str = "") -> DealAbout:
    begun = board.cards != setting.to_play(board).cards if board.contract else board.auction.calls
    ways: dict[Way | Literal["review"], object] = {
        "resume": begun and board.turn is not None and (board.contract or not board.deal.is_ending),
        "bid": board.deal.is_whole,
        "play": board.contract or setting.set_contract(board),
        "review": True,
    }
    return {
        "name": words.board_name(replace(board, title=board.title or title)),
        "board": board_to_json(board),
        "result": "; ".join(filter(None, (words.result_words(board), words.unknown_words(board)))),
        "ways": [way for way, open in ways.items() if open],
    }


def _held(board: BoardJson) -> Board:
    """Whatever scores a board reads it whole instead, and so refuses an ending."""
    return board_from_json(board, partial=True)


def _position(board: Board) -> TablePosition:
    return {"board": board_to_json(board), "view": table_view(board)}


def _on_our_turn(board: BoardJson) -> Board:
    held = _held(board)
    if not south.is_to_act(held):
        raise BridgeError("It is not your turn.")
    return held


def _robots(cards: TableCards, board: Board) -> Robots:
    return _robots_for(cards, forms.scoring_of(board))


@kept_by_cards(last=2)
def _loaded(cards: TableCards) -> tuple[ConventionCard, ConventionCard]:
    return load_card(cards["ours"]), load_card(cards["theirs"])


@kept_by_cards(last=2)
def _robots_for(cards: TableCards, scoring: Scoring) -> Robots:
    return Robots(*_loaded(cards), scoring)
