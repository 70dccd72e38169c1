"""A class on one page: each pupil's first try at each board, and the calls that they got wrong.

It comes out the same in whichever order the results arrived, and however often.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, TypedDict

from ..game import Auction, Call, Card, Contract, Deal, Seat
from ..table import words
from .lesson_board import LessonBoard
from .quiz import MARKED_DOWN
from .results import BidTry, BoardResult, LeadTry, PlayTry, PupilResults

CellMark = Literal["right", "wrong", "begun", ""]


class Cell(TypedDict):
    mark: CellMark
    """For his bidding; failing that his lead; failing that his play."""
    calls: str
    """Those that were marked down, and any help that he had."""
    play: str
    playMark: CellMark
    """For his lead or play, where `mark` is for his bidding."""


class PupilRow(TypedDict):
    name: str
    results: list[int]
    """The places of his results among those given."""
    cells: list[Cell]
    total: str


class WrongCall(TypedDict):
    call: str
    pupils: list[str]


class Stumble(TypedDict):
    board: str
    hand: list[str]
    question: str
    answer: str
    count: str
    wrong: list[WrongCall]


class Column(TypedDict):
    label: str
    total: str


class ClassView(TypedDict):
    columns: list[Column]
    pupils: list[PupilRow]
    stumbles: list[Stumble]
    """The commonest first."""
    note: str


@dataclass
class _Pupil:
    name: str
    results: list[int] = field(default_factory=list)
    senders: set[str] = field(default_factory=set)
    bids: dict[str, tuple[BidTry, BoardResult]] = field(default_factory=dict)
    leads: dict[str, LeadTry] = field(default_factory=dict)
    plays: dict[str, tuple[PlayTry, BoardResult]] = field(default_factory=dict)

    def take(self, key: str, board: BoardResult) -> None:
        if bid := board.get("bid"):
            tries = [(bid, board), *([self.bids[key]] if key in self.bids else [])]
            self.bids[key] = min(tries, key=lambda each: _precedence(each[0]))
        if (lead := board.get("lead")) and (key not in self.leads or lead["when"] < self.leads[key]["when"]):
            self.leads[key] = lead
        if (play := board.get("play")) and (
            key not in self.plays or play["when"] < self.plays[key][0]["when"]
        ):
            self.plays[key] = (play, board)

    def cell(self, key: str) -> Cell:
        play_mark, play = self._at_the_table(key)
        if key not in self.bids:
            return {"mark": play_mark, "calls": "", "play": play, "playMark": ""}
        bid = self.bids[key][0]
        wrong = ", ".join(
            Call.parse(call["made"]).symbol for call in bid["calls"] if call["mark"] in MARKED_DOWN
        )
        mark: CellMark = "wrong" if not bid["right"] else "right" if bid["finished"] else "begun"
        calls = f"{'' if bid['right'] else wrong} {self._help_with_bidding(key)}".strip()
        return {"mark": mark, "calls": calls, "play": play, "playMark": play_mark}

    def _at_the_table(self, key: str) -> tuple[CellMark, str]:
        """The lead is marked before the play, since the best lead need not beat the contract."""
        said = _play_words(*self.plays[key]) if key in self.plays else ""
        if lead := self.leads.get(key):
            led = f"Led the {Card.parse(lead['card']).symbol}{' (after a hint)' * lead['hinted']}"
            return "right" if lead["right"] else "wrong", "; ".join(filter(None, (led, said)))
        return _play_mark(*self.plays[key]) if said else "", said

    def _help_with_bidding(self, key: str) -> str:
        bid = self.bids[key][0]
        if key in self.plays and self.plays[key][0]["when"] < bid["when"]:
            return "(after playing it)"
        return "(after a hint)" if bid.get("hinted") else ""


def _precedence(bid: BidTry) -> tuple[str, bool, bool, int, bool]:
    """The first try. A later link may have more of it."""
    return bid["when"], bid["right"], not bid["finished"], -len(bid["calls"]), not bid.get("hinted")


def class_view(results: Sequence[PupilResults], boards: Sequence[LessonBoard] | None = None) -> ClassView:
    """`boards` are the lesson's as it is now. Without them, the fullest of the results gives the order."""
    fullest = sorted(results, key=lambda each: (-len(each["boards"]), str(each["boards"]), each["pupil"]))
    if boards is None:
        listed = [(board["id"], board["deal"]) for each in fullest[:1] for board in each["boards"]]
    else:
        listed = [(board.get("id") or str(at), board["deal"]) for at, board in enumerate(boards)]
    labels = {key: str(number) for number, (key, _) in enumerate(listed, 1)}
    pupils: dict[str, _Pupil] = {}
    for each in fullest:
        pupil = pupils.setdefault(each["pupil"].casefold(), _Pupil(each["pupil"]))
        pupil.senders.add(each["sender"])
        pupil.results.append(next(at for at, other in enumerate(results) if other is each))
        for board, key in zip(each["boards"], _keys(each["boards"], listed), strict=True):
            if board.keys() & {"bid", "lead", "play"}:
                labels.setdefault(key, f"Other {len(labels) - len(listed) + 1}")
                pupil.take(key, board)
    ordered = [pupils[key] for key in sorted(pupils)]
    rows = [[pupil.cell(key) for key in labels] for pupil in ordered]
    return {
        "columns": [
            {"label": label, "total": _total([row[at] for row in rows])}
            for at, label in enumerate(labels.values())
        ],
        "pupils": [
            {"name": pupil.name, "results": pupil.results, "cells": row, "total": _total(row)}
            for pupil, row in zip(ordered, rows, strict=True)
        ],
        "stumbles": _stumbles(ordered, labels),
        "note": _note(ordered, has_others=len(labels) > len(listed)),
    }


def _note(pupils: Sequence[_Pupil], has_others: bool) -> str:
    said = ["The boards headed Other are from another version of the lesson."] if has_others else []
    if names := [pupil.name for pupil in pupils if len(pupil.senders) > 1]:
        said.append(
            f"Results came from more than one browser for {', '.join(names)}. "
            "If two pupils share a name, remove its results and ask each to send again with a surname."
        )
    return " ".join(said)


def _keys(boards: Sequence[BoardResult], listed: Sequence[tuple[str, str]]) -> list[str]:
    """Each board's column: the one with its ID, or failing that a spare one with its deal."""
    sent = {board["id"] for board in boards}
    known, spare = {key for key, _ in listed}, [(key, deal) for key, deal in listed if key not in sent]
    keys = []
    for board in boards:
        twin = next((each for each in spare if each[1] == board["deal"]), None)
        if board["id"] in known or twin is None:
            keys.append(board["id"])
        else:
            keys.append(spare.pop(spare.index(twin))[0])
    return keys


def _total(cells: Sequence[Cell]) -> str:
    marks = [cell["mark"] for cell in cells if cell["mark"] in ("right", "wrong")]
    return f"{marks.count('right')} of {len(marks)}" if marks else ""


def _play_mark(play: PlayTry, board: BoardResult) -> CellMark:
    """Whether he made the contract, or beat it. In an ending, whether he took the tricks that were there."""
    contract = Contract.parse(play["contract"], Seat.parse(play["declarer"]))
    declares, tricks = contract.declarer.side == Seat.parse(board["seat"]).side, play["tricks"]
    if not Deal.parse(board["deal"], whole=False).is_ending:
        return "right" if (tricks >= contract.tricks_needed) == declares else "wrong"
    if "best" not in play:
        return ""
    return "right" if (tricks >= play["best"] if declares else tricks <= play["best"]) else "wrong"


def _play_words(play: PlayTry, board: BoardResult) -> str:
    contract = Contract.parse(play["contract"], Seat.parse(play["declarer"]))
    size, tricks = Deal.parse(board["deal"], whole=False).size, play["tricks"]
    declares = contract.declarer.side == Seat.parse(board["seat"]).side
    if size < 13:
        said = f"{tricks if declares else size - tricks} of {words.tricks_words(size)}"
    else:
        bid = words.bid_words(contract) if declares else f"against {words.bid_words(contract)}"
        said = f"{bid}, {words.outcome_words(contract, tricks)}"
    return said + (f" ({', '.join(play['help'])})" if play["help"] else "")


def _stumbles(pupils: Sequence[_Pupil], labels: dict[str, str]) -> list[Stumble]:
    found: list[tuple[int, Stumble]] = []
    for key, label in labels.items():
        asked = Counter[tuple[str, str, str]]()
        wrong: dict[tuple[str, str, str, str, str], dict[str, list[str]]] = defaultdict(dict)
        for pupil in (pupil for pupil in pupils if key in pupil.bids):
            bid, board = pupil.bids[key]
            for call in bid["calls"]:
                question = (board["dealer"], board["seat"], call["after"])
                asked[question] += 1
                if call["mark"] in MARKED_DOWN:
                    by_call = wrong[*question, call["better"], board["deal"]]
                    by_call.setdefault(Call.parse(call["made"]).symbol, []).append(pupil.name)
        for (dealer, seat, after, better, deal), by_call in wrong.items():
            count, sitting = sum(map(len, by_call.values())), Seat.parse(seat)
            calls = " – ".join(call.symbol for call in Auction.parse(after).calls)
            commonest = sorted(by_call, key=lambda call: -len(by_call[call]))
            stumble: Stumble = {
                "board": f"Board {label}" if label.isdecimal() else label,
                "hand": list(map(str, Deal.parse(deal, whole=False)[sitting])),
                "question": f"{sitting.word}, {f'after {calls}' if calls else 'as dealer'}",
                "answer": Call.parse(better).symbol,
                "count": f"{count} of {asked[dealer, seat, after]} wrong",
                "wrong": [{"call": call, "pupils": by_call[call]} for call in commonest],
            }
            found.append((count, stumble))
    return [stumble for _, stumble in sorted(found, key=lambda each: -each[0])]
