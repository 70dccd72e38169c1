"""Going over a board: the calls against the card, the cards against the solver, and par."""

from __future__ import annotations

from typing import TypedDict

from ..game import SEATS, STRAINS, Board, Call, Card
from ..game.par import Makeable, par
from ..play import Solving, card_scores, declarer_tricks, tricks_along, tricks_table
from . import words
from .robots import Robots
from .sheet import par_words
from .verdict import Verdict
from .view import BoardView, TrickView, board_view, hand_view, trick_view


class TrickRow(TrickView):
    won: list[int]
    """By each side, so far."""


class ReviewView(BoardView):
    hands: dict[str, list[str]]
    points: dict[str, int]
    players: dict[str, str]
    tricks: list[TrickRow]
    claim: str | None
    unknown: list[str]
    """The seats with cards that are not known."""


class BetterCall(TypedDict):
    lead: str
    """Whose call it is: the card's, or only a robot's."""
    departs: bool
    call: str
    text: str
    reason: str | None


class CallMark(TypedDict):
    text: str
    reason: str | None
    """Why a robot makes this call with this hand, where it is a matter of judgement."""
    instead: BetterCall | None


class CardMark(TypedDict):
    index: int
    cost: str
    best: list[str]


class MakeableView(TypedDict):
    levels: dict[str, dict[str, int]]
    """By seat, then by strain."""
    par: int
    parWords: str


def review_view(board: Board) -> ReviewView:
    """The whole record, face up."""
    play = board.play
    tricks = [trick for trick in (*play.tricks, play.current) if trick.cards] if play else []
    won = [0, 0]
    rows: list[TrickRow] = []
    for trick in tricks:
        won[trick.winner.side] += len(trick.cards) == 4
        rows.append({**trick_view(trick), "won": list(won)})
    return {
        **board_view(board),
        "hands": {str(seat): hand_view(board.deal[seat]) for seat in SEATS},
        "points": {str(seat): board.deal[seat].hcp for seat in SEATS},
        "players": {str(seat): words.without_member_numbers(board.players[seat]) for seat in SEATS},
        "tricks": rows,
        "unknown": [str(seat) for seat in board.deal.unknown],
        "claim": None
        if board.claimed is None
        else f"Declarer took {words.tricks_words(board.claimed)} in all.",
    }


def departures(board: Board, robots: Robots) -> list[CallMark]:
    """For each call: what it means by the card, and what a robot would have called if that differs."""
    marks: list[CallMark] = []
    for index, meaning in enumerate(robots.meanings(board.auction, board.vul)):
        if board.deal.is_ending or board.auction.seat_of(index) in board.deal.unknown:
            marks.append({"text": meaning.text, "reason": None, "instead": None})
            continue
        advised = robots.call(board.back_to(calls=index))
        call = Call.parse(advised.call)
        if call == board.auction.calls[index]:
            marks.append({"text": meaning.text, "reason": advised.reason, "instead": None})
            continue
        verdict = robots.verdict(board.back_to(calls=index), board.auction.calls[index])
        better: BetterCall = {
            "lead": _lead(verdict),
            "departs": verdict.kind == "departs",
            "call": str(call),
            "text": advised.text,
            "reason": advised.reason,
        }
        marks.append({"text": meaning.text, "reason": None, "instead": better})
    return marks


def _lead(verdict: Verdict) -> str:
    if verdict.instead:
        return "The convention card says"
    said = (
        f"It does not fit the card. {verdict.reason}"
        if verdict.kind == "departs"
        else "A matter of judgement."
    )
    return f"{said} A robot would choose"


def costly_cards(board: Board) -> Solving[list[CardMark]]:
    """Each card that cost its side a trick double dummy, with the cards that would not have."""
    contract, cards = board.contract, board.cards
    if contract is None or not cards or board.deal.unknown:
        return []
    totals = yield from tricks_along(board.deal, contract, cards, board.leader)
    marks: list[CardMark] = []
    for index in range(len(cards)):
        if cost := abs(totals[index + 1] - totals[index]):
            play = board.back_to(cards=index).play
            assert play
            scores: dict[Card, int] = yield from card_scores(board.deal, play)
            best = [str(card) for card in board.deal[play.turn] if scores.get(card) == max(scores.values())]
            marks.append({"index": index, "cost": words.tricks_words(cost), "best": best})
    return marks


def makeable(board: Board) -> Solving[MakeableView]:
    return makeable_view(board, (yield from tricks_table(board.deal)))


def makeable_view(board: Board, tricks: Makeable) -> MakeableView:
    """The highest level that each player can make in each strain, and par."""
    best = par(tricks, board.dealer, board.vul)
    return {
        "levels": {
            str(seat): {str(strain): max(0, tricks[seat][strain] - 6) for strain in STRAINS} for seat in SEATS
        },
        "par": best.score,
        "parWords": par_words(best, tricks),
    }


def given_up(board: Board) -> Solving[str | None]:
    """Says so if the play stops early, at a result that gives up tricks which a side could still take."""
    play = board.play
    if play is None or board.claimed is None or board.deal.unknown:
        return None
    more = (yield from declarer_tricks(board.deal, play)) - board.claimed
    if not more:
        return None
    who = "declarer" if more > 0 else "the defenders"
    return f"The result gives up {words.tricks_words(abs(more))} that {who} could still take, double dummy."
