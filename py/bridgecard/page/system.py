"""Checking a system and trying it out: examples for a line, the check, a match, and BBOalert's file.

Long work comes in pieces. What is kept between calls only saves time, so Python may be restarted.
"""

import time
from collections.abc import Iterator
from json import dumps
from typing import Literal, NotRequired, TypedDict

from bridgecard.api import load_card
from bridgecard.formats import Written
from bridgecard.game import SEATS, Form, Scoring
from bridgecard.notes.model import Source, sequence_of
from bridgecard.play import Solving
from bridgecard.practice.exports import bboalert_in_pieces
from bridgecard.practice.system import examples as sampling
from bridgecard.practice.system.check import Check, SystemCheck
from bridgecard.practice.system.rivals import without_notes, without_row
from bridgecard.practice.system.spots import System
from bridgecard.table.match import ERRORS, Match, Result, is_more_than_luck, mean_and_error
from bridgecard.table.words import contract_words

from ._cards import CardChoice, kept_by_cards
from ._remarks import remarks
from .editor import FileWritten

_PIECE_SECONDS = 0.5
_ROWS_OFFERED = 12
_unfinished: dict[str, Iterator[Written | None]] = {}


class RowJson(TypedDict):
    file: str
    line: int
    sequence: str
    text: str


class RowsFound(TypedDict):
    rows: list[RowJson]
    more: int


class Rival(TypedDict):
    """With neither key, it is our own card without its notes."""

    card: NotRequired[CardChoice]
    row: NotRequired[RowJson]


class MatchTable(TypedDict):
    calls: list[str]
    contract: str
    score: int
    """North-South's."""


class Swing(TypedDict):
    number: int
    won: int
    dealer: str
    vulnerable: list[str]
    hands: dict[str, list[str]]
    points: dict[str, int]
    tables: list[MatchTable]
    """We sit North-South at the first."""
    cause: list[str]
    """Ours, then theirs."""


class Standing(TypedDict):
    """In IMPs a board, or in percentage points above average."""

    mean: float
    margin: float | None
    """The error bar reaches this far each way. None after one board."""
    verdict: Literal["better", "worse", "close"]


class MatchPiece(TypedDict):
    won: list[int]
    differed: int
    swings: list[Swing]
    standing: Standing
    """With the earlier boards."""


def examples(card: CardChoice, file: str, line: int) -> sampling.Examples:
    return sampling.examples(_system(card), Source(file, line))


def check(card: CardChoice) -> SystemCheck:
    """Goes on for a moment, and gives all that has been found so far."""
    running, until = _check(card), time.monotonic() + _PIECE_SECONDS
    while not running.is_done and time.monotonic() < until:
        running.step()
    return running.report()


def alerts(card: CardChoice) -> FileWritten | None:
    """Goes on with BBOalert's file for a moment. None until it is done."""
    key, until = dumps(card), time.monotonic() + _PIECE_SECONDS
    # Taken out while it runs, so that one which has ended or failed is not asked again.
    pieces = _unfinished.pop(key, None) or bboalert_in_pieces(load_card(card))
    _unfinished.clear()
    while (written := next(pieces)) is None:
        if time.monotonic() >= until:
            _unfinished[key] = pieces
            return None
    return {"text": str(written.output), "remarks": remarks(written.diagnostics)}


def rows(card: CardChoice, search: str) -> RowsFound:
    """The rows whose auction starts so, or whose words hold these; the earliest calls first."""
    found: dict[Source, RowJson] = {}
    for line in sorted(_system(card).lines, key=lambda line: len(line.auction)):
        sequence = sequence_of((*line.auction, line.call))
        if _squeezed(sequence).startswith(_squeezed(search)) or search.strip().lower() in line.text.lower():
            row: RowJson = {
                "file": line.source.file,
                "line": line.source.line,
                "sequence": sequence,
                "text": line.explanation,
            }
            found.setdefault(line.source, row)
    return {"rows": list(found.values())[:_ROWS_OFFERED], "more": max(0, len(found) - _ROWS_OFFERED)}


def match(
    card: CardChoice, rival: Rival, seed: int, scoring: str, earlier: list[int], boards: int
) -> Solving[MatchPiece]:
    """Plays on for a moment, up to so many boards in all. `earlier` is what was won on each so far."""
    playing, until = _match((card, rival), seed, scoring), time.monotonic() + _PIECE_SECONDS
    results: list[Result] = []
    while not results or (len(earlier) + len(results) < boards and time.monotonic() < until):
        results.append((yield from playing.play(len(earlier) + len(results) + 1)))
    won = [result.won for result in results]
    return {
        "won": won,
        "differed": sum(result.cause is not None for result in results),
        "swings": [_swing(result) for result in results if result.won],
        "standing": _standing([*earlier, *won], playing.scoring),
    }


def _squeezed(calls: str) -> str:
    """So that 1c-1d, 1♣ 1♦ and 1C1D are the same."""
    plain = calls.upper().translate(str.maketrans("♣♦♥♠", "CDHS"))
    for word, letters in (("NT", "N"), ("REDOUBLE", "XX"), ("DOUBLE", "X"), ("PASS", "P")):
        plain = plain.replace(word, letters)
    return "".join(filter(str.isalnum, plain))


def _standing(won: list[int], scoring: Scoring) -> Standing:
    mean, error = mean_and_error(won)
    unit = 50 if scoring.form is Form.MATCHPOINTS else 1
    return {
        "mean": unit * mean,
        "margin": unit * ERRORS * error if len(won) > 1 else None,
        "verdict": "close" if not is_more_than_luck(mean, error) else "better" if mean > 0 else "worse",
    }


def _swing(result: Result) -> Swing:
    return {
        "number": result.number,
        "won": result.won,
        "dealer": str(result.auctions[0].dealer),
        "vulnerable": [str(seat) for seat in SEATS if result.vul.includes(seat)],
        "hands": {str(seat): [str(card) for card in result.deal[seat]] for seat in SEATS},
        "points": {str(seat): result.deal[seat].hcp for seat in SEATS},
        "tables": [
            {
                "calls": [str(call) for call in auction.calls],
                "contract": contract_words(auction.contract) if auction.contract else "Passed out",
                "score": score,
            }
            for auction, score in zip(result.auctions, result.scores, strict=True)
        ],
        "cause": list(result.cause or ()),
    }


@kept_by_cards(last=1)
def _system(card: CardChoice) -> System:
    return System(load_card(card))


@kept_by_cards(last=1)
def _check(card: CardChoice) -> Check:
    return Check(load_card(card))


@kept_by_cards(last=1)
def _match(cards: tuple[CardChoice, Rival], seed: int, scoring: str) -> Match:
    given, rival = cards
    card = load_card(given)
    if "row" in rival:
        return Match(
            card,
            without_row(card, Source(rival["row"]["file"], rival["row"]["line"])),
            seed,
            Scoring(scoring),
        )
    return Match(
        card, load_card(rival["card"]) if "card" in rival else without_notes(card), seed, Scoring(scoring)
    )
