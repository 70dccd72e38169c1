"""What the page draws of a board. It is told of no card that South cannot see."""

from __future__ import annotations

from typing import Literal, TypedDict

from ..game import SEATS, Board, Hand, Note, Play, Strain, Trick
from . import setting, south, words
from .forms import stated_scoring

# Colours alternate, and go on doing so whichever suit is turned to the front as trumps.
_SUIT_ORDER = (Strain.SPADES, Strain.HEARTS, Strain.CLUBS, Strain.DIAMONDS)


class CallView(TypedDict):
    seat: str
    call: str
    text: str
    alert: bool
    announcement: str


class BoardView(TypedDict):
    """What all four players know."""

    name: str
    commentary: str
    dealer: str
    vulnerable: list[str]
    vulWords: str
    form: str
    partScore: str
    """Both in words, and empty when the board does not say."""
    calls: list[CallView]
    contract: str | None
    declarer: str | None
    dummy: str | None
    result: str
    isEnding: bool


class CardPlayed(TypedDict):
    seat: str
    card: str


class TrickView(TypedDict):
    plays: list[CardPlayed]
    winner: str | None


class PlayView(TypedDict):
    trick: TrickView
    last: TrickView | None
    won: list[int]
    left: int
    played: int
    goal: str


class TableView(BoardView):
    """`hands`, `dealt` and `points` have only the seats that are face up."""

    stage: Literal["bidding", "play", "over"]
    turn: str | None
    yours: bool
    legal: list[str]
    hands: dict[str, list[str]]
    dealt: dict[str, list[str]]
    points: dict[str, int]
    play: PlayView | None
    canUndo: bool
    undoesCall: bool
    """Undo would go back into the auction."""
    isSealed: bool
    """It was sent as "play this", and has not been played."""
    setAs: str
    """The contract that it was set with, where the bidding has left that."""


def table_view(board: Board) -> TableView:
    play, turn = board.play, board.turn
    trumps = play.contract.strain if play else Strain.NOTRUMP
    set_as, undone = setting.set_contract(board), south.undone(board)
    return {
        **board_view(board),
        "stage": "over" if turn is None else "play" if play else "bidding",
        "turn": None if turn is None else str(turn),
        "yours": south.is_to_act(board),
        "legal": [str(choice) for choice in south.choices(board)],
        "hands": {str(seat): hand_view(hand, trumps) for seat, hand in south.visible_hands(board).items()},
        "dealt": {str(seat): hand_view(board.deal[seat], trumps) for seat in south.visible_hands(board)},
        "points": {str(seat): board.deal[seat].hcp for seat in south.visible_hands(board)},
        "play": _play_view(board, play) if play else None,
        "canUndo": undone is not None,
        "undoesCall": undone is not None and undone.auction.calls != board.auction.calls,
        "isSealed": setting.is_sealed(board),
        "setAs": words.contract_words(set_as) if set_as and set_as != board.contract else "",
    }


def board_view(board: Board) -> BoardView:
    notes = [board.notes.get(index, Note()) for index in range(len(board.auction.calls))]
    contract, scoring, is_ending = board.contract, stated_scoring(board), board.deal.is_ending
    named = (
        None
        if contract is None
        else words.ending_words(board)
        if is_ending
        else words.contract_words(contract)
    )
    return {
        "name": words.board_name(board),
        "commentary": board.commentary,
        "dealer": str(board.dealer),
        "vulnerable": [str(seat) for seat in SEATS if board.vul.includes(seat)],
        "vulWords": words.VULNERABLE[board.vul],
        "form": words.form_words(scoring) if scoring and not is_ending else "",
        "partScore": words.part_score_words(scoring) if scoring else "",
        "calls": [
            {
                "seat": str(board.auction.seat_of(index)),
                "call": str(call),
                "text": note.text,
                "alert": note.alert,
                "announcement": note.announcement,
            }
            for index, (call, note) in enumerate(zip(board.auction.calls, notes, strict=True))
        ],
        "contract": named,
        "declarer": str(contract.declarer) if contract else None,
        "dummy": str(contract.declarer.partner) if contract else None,
        "result": words.result_words(board),
        "isEnding": is_ending,
    }


def hand_view(hand: Hand, trumps: Strain = Strain.NOTRUMP) -> list[str]:
    first = 0 if trumps is Strain.NOTRUMP else _SUIT_ORDER.index(trumps)
    return [str(card) for card in sorted(hand, key=lambda card: (_SUIT_ORDER.index(card.suit) - first) % 4)]


def trick_view(trick: Trick) -> TrickView:
    return {
        "plays": [{"seat": str(seat), "card": str(card)} for seat, card in trick.plays],
        "winner": str(trick.winner) if len(trick.cards) == 4 else None,
    }


def _play_view(board: Board, play: Play) -> PlayView:
    contract, ours = play.contract, south.declares(board)
    won = [play.won_by(seat) for seat in SEATS[:2]]
    if board.claimed is not None:
        won = [board.claimed, play.length - board.claimed][:: 1 if ours else -1]
    return {
        "trick": trick_view(play.current),
        "last": trick_view(play.tricks[-1]) if play.tricks else None,
        "won": won,
        "left": play.length - len(play.tricks),
        "played": len(board.cards),
        "goal": "Take all the tricks you can"
        if board.deal.is_ending
        else f"You need {words.tricks_words(contract.tricks_needed)}"
        if ours
        else f"You need {words.tricks_words(14 - contract.tricks_needed)} to beat it",
    }
