"""Contracts and results as a player says them."""

from __future__ import annotations

import re

from ..game import Board, Call, Contract, Form, Result, Scoring, Strain, Vulnerability

PASSED_OUT = "Passed out"
SIDES = ("North–South", "East–West")
VULNERABLE = dict(
    zip(
        Vulnerability,
        ("Nobody vulnerable", "N–S vulnerable", "E–W vulnerable", "Both vulnerable"),
        strict=True,
    )
)


def tricks_words(count: int) -> str:
    return f"{count} trick{'s' * (count != 1)}"


def listed(names: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def without_member_numbers(names: str) -> str:
    """A player's name, or a pair's joined by a dash. Some sites put a number after each."""
    return re.sub(r"(?<=\S)\s*#\d+(?=$| - )", "", names)


def call_words(call: Call) -> str:
    """Within a sentence: `2♥`, `a double`."""
    return call.symbol if call.is_bid else f"a {call.symbol.lower()}"


def boards_words(count: int) -> str:
    return f"{count} board{'s' * (count != 1)}"


def ordinal(place: int) -> str:
    ending = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{ending}"


def bid_words(contract: Contract) -> str:
    return f"{contract.level}{contract.strain.symbol}{('', ' doubled', ' redoubled')[contract.doubled]}"


def contract_words(contract: Contract) -> str:
    return f"{bid_words(contract)} by {contract.declarer.word}"


def outcome_words(contract: Contract, tricks: int) -> str:
    over = tricks - contract.tricks_needed
    if over <= 0:
        return f"down {-over}" if over else "made"
    return f"made with {over} overtrick{'s' * (over != 1)}"


def ending_words(board: Board) -> str:
    """`3-card ending, ♠ trumps`."""
    strain = board.contract.strain if board.contract else None
    trumps = (
        "" if strain is None else ", notrump" if strain is Strain.NOTRUMP else f", {strain.symbol} trumps"
    )
    return f"{board.deal.size}-card ending{trumps}"


def unknown_words(board: Board) -> str:
    seats = [seat.word for seat in board.deal.unknown]
    return f"{listed(seats)} unknown" if seats else ""


def result_words(board: Board) -> str:
    """How far the board has got: `4♠ by South, down 1`."""
    contract = board.contract
    if board.deal.is_ending and (play := board.play):
        took = f"{play.contract.declarer.word} took {board.tricks}"
        return (
            f"{ending_words(board)}: {f'{play.first_leader.word} to lead' if board.tricks is None else took}"
        )
    if board.deal.is_ending:
        return ending_words(board)
    if contract is None and board.deal.unknown and board.turn is not None:
        return f"{board.turn.word} to call"
    if contract is None:
        return PASSED_OUT if board.is_passed_out else "Part bid" if board.auction.calls else "Not yet bid"
    outcome = "" if board.tricks is None else f", {outcome_words(contract, board.tricks)}"
    return contract_words(contract) + outcome


def traveller_words(result: Board | Result) -> str:
    """A finished board, as briefly as on a traveller: `4♠x S −1`."""
    contract, tricks = result.contract, result.tricks
    if contract is None:
        return PASSED_OUT if result.is_passed_out else ""
    over = None if tricks is None else tricks - contract.tricks_needed
    outcome = "" if over is None else signed(over) if over else "="
    bid = f"{contract.level}{contract.strain.symbol}{'x' * contract.doubled}"
    return f"{bid} {contract.declarer!s} {outcome}".strip()


def signed(figure: float) -> str:
    """To one decimal place at most."""
    return f"{figure:+.1f}".removesuffix(".0").replace("-", "−") if round(figure, 1) else "0"


def imps_words(imps: float) -> str:
    return f"{signed(imps)} IMP{'s' * (abs(round(imps, 1)) != 1)}"


def percent_words(matchpoints: float, top: int = 100) -> str:
    return f"{100 * matchpoints / top:.1f}".removesuffix(".0") + "%"


def part_score_words(scoring: Scoring) -> str:
    ours, theirs = scoring.north_south, scoring.east_west
    if ours and theirs:
        return f"We have {ours} on, they {theirs}"
    return f"We have {ours} on" if ours else f"They have {theirs} on" if theirs else ""


def form_words(scoring: Scoring) -> str:
    return {Form.IMPS: "IMPs", Form.MATCHPOINTS: "matchpoints", Form.RUBBER: "rubber bridge"}[scoring.form]


def board_name(board: Board) -> str:
    return ", ".join(filter(None, (board.title, board.number and f"Board {board.number}")))
