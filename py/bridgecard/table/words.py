"""Contracts and results as a player says them."""

from __future__ import annotations

from ..game import Board, Contract, Vulnerability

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


def bid_words(contract: Contract) -> str:
    return f"{contract.level}{contract.strain.symbol}{('', ' doubled', ' redoubled')[contract.doubled]}"


def contract_words(contract: Contract) -> str:
    return f"{bid_words(contract)} by {contract.declarer.word}"


def outcome_words(contract: Contract, tricks: int) -> str:
    over = tricks - contract.tricks_needed
    if over <= 0:
        return f"down {-over}" if over else "made"
    return f"made with {over} overtrick{'s' * (over != 1)}"


def result_words(board: Board) -> str:
    """How far the board has got: `4♠ by South, down 1`."""
    contract = board.contract
    if contract is None:
        return "Passed out" if board.is_passed_out else "Part bid" if board.auction.calls else "Not yet bid"
    outcome = "" if board.tricks is None else f", {outcome_words(contract, board.tricks)}"
    return contract_words(contract) + outcome


def board_name(board: Board) -> str:
    return ", ".join(filter(None, (board.title, board.number and f"Board {board.number}")))
