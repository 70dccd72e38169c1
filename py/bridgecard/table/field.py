"""The other tables that play the player's board, and its traveller at matchpoints.

At each of them four robots bid by one stock card, and the contract is played double dummy."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import TypedDict

from ..bidding import Bidder
from ..card import stock
from ..game import Auction, Board, Form, Scoring, Seat, Strain
from ..game.scoring import matchpoints
from ..play import Solving, declarer_tricks
from . import words
from .travellers import TableResult, table_result

TABLES = {
    "sayc": "SAYC",
    "two-over-one": "2/1",
    "acol": "Acol",
    "precision": "Precision",
    "polish-club": "Polish Club",
    "wbridge5": "Wbridge5",
    "beginner": "Beginner",
}
"""Each table's stock card, and its name on the traveller."""


class FieldBidding(TypedDict):
    auctions: list[str]
    """One for each table that has begun."""
    done: bool


class TravellerRow(TableResult):
    matchpoints: int
    ours: bool


class MatchpointLine(TypedDict):
    result: str
    number: str
    score: int
    matchpoints: int
    top: int
    percent: str
    traveller: list[TravellerRow]


@cache
def _bidder(name: str, form: Form) -> Bidder:
    return Bidder(stock.stock_card(name), scoring=Scoring(form))


def one_more_call(board: Board, so_far: Sequence[str], form: Form = Form.MATCHPOINTS) -> FieldBidding:
    """The field bids a call at a time, so that the player's own table never waits long behind it."""
    auctions = [Auction.parse(text, board.dealer) for text in so_far]
    if len(auctions) < len(TABLES) and (not auctions or auctions[-1].is_over):
        auctions.append(Auction(board.dealer))
    auction = auctions[-1]
    if not auction.is_over:
        bidder = _bidder(list(TABLES)[len(auctions) - 1], form)
        auctions[-1] = auction.after(bidder.choice(board.deal[auction.turn], auction, board.vul).rule.call)
    return {
        "auctions": list(map(str, auctions)),
        "done": len(auctions) == len(TABLES) and auctions[-1].is_over,
    }


def results(board: Board, auctions: Sequence[str]) -> Solving[list[TableResult]]:
    solved: dict[tuple[Strain, Seat], int] = {}
    found = []
    for name, text in zip(TABLES.values(), auctions, strict=True):
        there = Board(board.deal, Auction.parse(text, board.dealer), board.vul)
        if play := there.play:
            key = (play.contract.strain, play.contract.declarer)
            if key not in solved:
                solved[key] = yield from declarer_tricks(board.deal, play)
            there = replace(there, claimed=solved[key])
        found.append(table_result(name, there))
    return found


def matchpoint_line(board: Board, field: Sequence[TableResult]) -> MatchpointLine:
    ours = table_result("You", board)
    everyone = [ours, *field]
    won, top = matchpoints([each["score"] for each in everyone]), 2 * len(field)
    rows: list[TravellerRow] = [
        {**each, "matchpoints": points, "ours": each is ours}
        for each, points in zip(everyone, won, strict=True)
    ]
    return {
        "result": words.result_words(board),
        "number": board.number,
        "score": ours["score"],
        "matchpoints": won[0],
        "top": top,
        "percent": words.percent_words(won[0], top),
        "traveller": sorted(rows, key=lambda row: -row["score"]),
    }
