"""Boards as LIN, in the forms that other programs' readers accept."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from .board import CLOSED, OPEN, Board
from .call import DOUBLE, PASS, REDOUBLE
from .lin_syntax import ORDER
from .records import one_line, with_codes
from .result import Result
from .seat import Vulnerability
from .strain import SUITS

SCORING = {"I": "IMP", "P": "MP", "B": "BAM"}
_VUL = {Vulnerability.NONE: "o", Vulnerability.NS: "n", Vulnerability.EW: "e", Vulnerability.ALL: "b"}
_LONGEST_MATCH = 160
_Table = tuple[int, bool]
"""A board's number, and whether it is in the closed room."""


def write_lin(boards: Iterable[Board]) -> str:
    """A line for each board. `qx` is what lets BBO's own programs step from one to the next."""
    lines: list[str] = []
    for match in _matches(boards):
        if _heading(next(iter(match.values()))):
            lines.append(_joined(_match_pairs(match)))
        elif lines:
            lines.append("vg||")
        for (label, closed), board in match.items():
            lines.append(f"qx|{'oc'[closed]}{label}|{_joined(_pairs(board, in_a_file=True))}pg||")
    return "".join(f"{line}\n" for line in lines)


def lin_line(board: Board) -> str:
    return f"{_joined(_pairs(board))}pg||"


def _heading(board: Board) -> tuple[str, ...]:
    """What the boards of one team match share; empty for any other board."""
    if not board.room and not any(board.teams):
        return ()
    return board.title, *map(board.tag, ("Stage", "Scoring", "HomeTeam", "VisitTeam"))


def _matches(boards: Iterable[Board]) -> Iterator[dict[_Table, Board]]:
    """Runs of boards that can stand under one heading, with one list of results."""
    match: dict[_Table, Board] = {}
    for place, board in enumerate(boards, start=1):
        heading, closed = _heading(board), board.room == CLOSED
        label = int(board.number) if heading and re.fullmatch(r"[0-9]{1,4}", board.number) else place
        if match:
            (first_label, _), first = next(iter(match.items()))
            is_taken = (label, closed) in match or match.get((label, not closed), board).deal != board.deal
            if (
                heading != _heading(first)
                or is_taken
                or (heading and abs(label - first_label) > _LONGEST_MATCH)
            ):
                yield match
                match = {}
        match[label, closed] = board
    if match:
        yield match


def _match_pairs(match: dict[_Table, Board]) -> list[tuple[str, str]]:
    first, last = min(match)[0], max(match)[0]
    title, stage, scoring, home, visitors = (text.replace(",", " ") for text in _heading(match[min(match)]))
    kind = next((letter for letter, name in SCORING.items() if scoring.upper().startswith(name)), "")
    results: dict[_Table, Result | None] = {
        (label, line.room == CLOSED): line
        for (label, _), board in match.items()
        for line in board.results
        if line.room in (OPEN, CLOSED)
    }
    results |= {table: board.result for table, board in match.items()}
    listed = (results.get((label, closed)) for label in range(first, last + 1) for closed in (False, True))
    return [
        ("vg", f"{title},{stage},{kind},{first},{last},{home},0,{visitors},0"),
        ("rs", ",".join(map(_listed, listed))),
    ]


def _listed(result: Result | None) -> str:
    if result is None or result.contract is None or result.tricks is None:
        return "PASS" if result and result.is_passed_out else ""
    contract = result.contract
    over = result.tricks - contract.tricks_needed
    return f"{str(contract)[:2]}{contract.declarer!s}{'x' * contract.doubled}{f'{over:+}' if over else '='}"


def _pairs(board: Board, *, in_a_file: bool = False) -> Iterator[tuple[str, str]]:
    hands = (
        "".join(f"{suit!s}{ranks}" for suit, ranks in zip(SUITS[::-1], str(hand).split("."), strict=True))
        for hand in (board.deal[seat] for seat in ORDER)
    )
    yield "pn", ",".join(board.players[seat].replace(",", " ") for seat in ORDER)
    yield "st", ""
    is_readable = not in_a_file or board.deal.is_whole
    yield _key("md", is_readable), f"{ORDER.index(board.dealer) + 1}{','.join(hands)}"
    # Other readers expect nothing but a number in `ah`, and ignore the value of `rh`.
    yield "rh", board.title
    if number := "".join(board.number.split()):
        yield _key("ah", not in_a_file or bool(re.fullmatch("[0-9]+", number))), f"Board {number}"
    yield "sv", _VUL[board.vul]
    # Remarks go in `at`, since endplay takes `nt` for a note on a call, and fails if there is none yet.
    if board.deal.is_ending and (play := board.play):
        yield "at", f"{play.first_leader.word} to lead."
    contract, lead = board.setting
    if contract:
        yield "at", f"Set as {contract} by {contract.declarer.word}{f', lead {lead.symbol}' if lead else ''}."
    yield from (("at", line) for line in board.commentary.splitlines())
    for index, call in enumerate(board.calls_to_contract.calls):
        note = board.notes.get(index) if board.stated_contract is None else None
        word = {PASS: "p", DOUBLE: "d", REDOUBLE: "r"}.get(call, str(call)[:2])
        yield "mb", word + "!" * bool(note and note.alert)
        if note and note.text:
            yield "an", note.text
    whole_tricks = len(board.cards) // 4 * 4 if in_a_file and board.tricks is None else 52
    for index, card in enumerate(board.cards):
        if index % 4 == 0:
            yield "pg", ""
        yield _key("pc", index < whole_tricks), str(card)
        if index in board.card_notes:
            yield "at", f"{card.symbol}: {board.card_notes[index]}"
    # Even when every card was played, since endplay miscounts the tricks without it.
    if board.tricks is not None:
        yield _key("mc", is_readable), str(board.tricks)


def _key(key: str, suits_endplay: bool) -> str:
    """endplay refuses a whole file for one unfinished trick, partial deal or board `12a`.

    It passes over a key in capitals, though, and so reads the rest."""
    return key if suits_endplay else key.upper()


def _joined(pairs: Iterable[tuple[str, str]]) -> str:
    # LIN has no way to escape its separator, and some readers begin a board at any `pn|`.
    values = ((key, with_codes(one_line(value)).replace("|", "/")) for key, value in pairs)
    return "".join(f"{key}|{value}{' ' * value.endswith('pn')}|" for key, value in values)
