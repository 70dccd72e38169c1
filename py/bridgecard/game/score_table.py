"""PBN's `ScoreTable`, a board's traveller; and `TotalScoreTable`, which names the pairs."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from .card import Card
from .errors import BridgeError, quoted
from .outcome import read_outcome, read_tricks
from .pbn_syntax import Record
from .records import MAX_VALUE, one_line
from .result import Result, score_for_north_south
from .seat import Seat, Vulnerability

PairNames = Mapping[tuple[str, str, str], str]
"""By section, pair number and direction (`N` or `E`). A blank section or direction stands for any."""

_CELL = re.compile(r'["“”]((?:\\.|[^"“”\\]){0,999})["“”]|(\S+)')
_SIDES = ("NS", "EW")
_MOST_COLUMNS = 64


def _rows(record: Record, key: str, faults: list[str]) -> list[dict[str, str]]:
    """The tag's value names the columns, each perhaps with an order and a width: `-Score_NS\\6R`."""
    columns = [
        re.sub(r"^[+-]|\\.*", "", column.strip()) for column in record[key].split(";") if column.strip()
    ]
    lines = [
        [re.sub(r"\\(.)", r"\1", text) or word[:MAX_VALUE] for text, word in _CELL.findall(line)]
        for line in record.sections.get(key, ())
    ]
    width = len(columns)
    if width and all(len(line) != width for line in lines) and sum(map(len, lines)) % width == 0:
        cells = [cell for line in lines for cell in line]  # the standard lets rows wrap, or share a line
        lines = [cells[at : at + width] for at in range(0, len(cells), width)]
    if odd := sum(len(line) != width for line in lines):
        faults.append(f"Lines that do not fit the columns of the {record.names[key]} are left out: {odd}.")
    return [
        {
            name: one_line(cell)
            for name, cell in zip(columns, line, strict=True)
            if cell.strip() not in ("", "-", "?")
        }
        for line in lines
        if len(line) == width
    ]


def pair_names(record: Record) -> PairNames:
    names: dict[tuple[str, str, str], set[str]] = {}
    for row in _rows(record, "totalscoretable", record.faults):
        cells = {name.lower(): cell for name, cell in row.items()}
        if "pairid" in cells and "names" in cells:
            # In a Mitchell two pairs share each number; in a Howell the direction is only where one began.
            for section in {"", cells.get("section", "")}:
                for direction in {"", cells.get("direction", "")[:1].upper()}:
                    names.setdefault((section, cells["pairid"], direction), set()).add(cells["names"])
    return {key: found.pop() for key, found in names.items() if len(found) == 1}


def read_traveller(
    record: Record, vul: Vulnerability, names: PairNames, faults: list[str]
) -> tuple[Result, ...]:
    rows = _rows(record, "scoretable", faults)
    odd: list[str] = []
    results = tuple(_result(row, vul, names, odd) for row in rows)
    faults += [f"In the ScoreTable: {fault}" for fault in list(dict.fromkeys(odd))[:3]]
    return results


def _result(row: dict[str, str], vul: Vulnerability, names: PairNames, faults: list[str]) -> Result:
    """A cell that cannot be read stays among the `columns`."""
    written = {name.lower(): name for name in row}

    def cell(name: str) -> str:
        return row.get(written.get(name.lower(), ""), "")

    def take(name: str) -> str:
        return row.pop(written.get(name.lower(), ""), "")

    contract, tricks, lead, is_passed_out = None, None, None, False
    try:
        outcome = read_outcome(cell("Contract")) if cell("Contract") else None
        if outcome and outcome.bid:
            contract = outcome.by(
                Seat.parse(cell("Declarer")) if outcome.declarer is None else outcome.declarer
            )
            take("Contract"), take("Declarer")
            if result := cell("Result") or cell("Tricks") or outcome.result:
                tricks = read_tricks(result, contract)
                take("Result"), take("Tricks")
        elif outcome:
            is_passed_out = bool(take("Contract"))
    except BridgeError:
        said = " ".join(filter(None, map(cell, ("Contract", "Declarer", "Result"))))
        faults.append(f"{quoted(said)} cannot be read as a result.")
    with suppress(BridgeError):
        lead = Card.parse(cell("Lead"))
        take("Lead")
    earned = score_for_north_south(contract, tricks, vul) if contract and tricks is not None else None
    score = 0 if is_passed_out else earned
    scores = [cell(f"Score_{side}").replace("−", "-") for side in _SIDES]
    if not any(scores) and (sided := re.match(r"(?i)(NS|EW) ?([+-]?\d+)", cell("Score"))):
        scores = [sided[2] * (sided[1].upper() == side) for side in _SIDES]
        take("Score")
    elif not any(scores) and score is None and cell("Score"):
        faults.append("A Score that names no side is left out.")
    if any(text and not re.fullmatch(r"[+-]?\d{1,5}", text) for text in scores):
        score = 0 if is_passed_out else None  # an adjusted score, such as 60% or A+
    elif any(scores):
        north_south, east_west = (int(text or 0) for text in scores)
        score = north_south or -east_west
        take("Score_NS"), take("Score_EW")
        if contract and earned not in (None, score):
            faults.append(
                f"{contract.symbol} with {tricks} tricks scores {earned}, not {score}. The table is followed."
            )
    pairs = take("PairId_NS"), take("PairId_EW")
    north_south_names, east_west_names = (
        take(f"Names_{side}") or _named(names, cell("Section"), pair, side[0])
        for side, pair in zip(_SIDES, pairs, strict=True)
    )
    room = take("Room").title()
    return Result(
        contract, tricks, score, is_passed_out, lead, pairs, (north_south_names, east_west_names), room, row
    )


def _named(names: PairNames, section: str, pair: str, direction: str) -> str:
    keys = ((each, pair, way) for each in (section, "") for way in (direction, ""))
    return next((names[key] for key in keys if key in names), "")


def traveller_lines(results: Sequence[Result]) -> Iterator[str]:
    rows = list(map(_cells, results))
    used = dict.fromkeys(name for row in rows for name, cell in row.items() if cell)
    order = [*_cells(Result()), *used]
    columns = [name for name in dict.fromkeys(order) if name in used][:_MOST_COLUMNS]
    if columns:
        yield f'[ScoreTable "{";".join(columns)}"]'
        yield from (" ".join(_written(row.get(name, "")) for name in columns) for row in rows)


def _cells(result: Result) -> dict[str, str]:
    contract, score = result.contract, result.score
    cells = {
        "Room": result.room,
        "PairId_NS": result.pairs[0],
        "PairId_EW": result.pairs[1],
        "Contract": str(contract) if contract else "Pass" * result.is_passed_out,
        "Declarer": str(contract.declarer) if contract else "",
        "Result": "" if result.tricks is None else str(result.tricks),
        "Lead": str(result.lead or ""),
        "Score_NS": str(score) if score is not None and score >= 0 else "",
        "Score_EW": str(-score) if score is not None and score < 0 else "",
        "Names_NS": result.names[0],
        "Names_EW": result.names[1],
    }
    kept = {name: cell for name, cell in result.columns.items() if re.fullmatch(r"\w{1,30}", name, re.ASCII)}
    return cells | {name: cell for name, cell in kept.items() if not cells.get(name)}


def _written(cell: str) -> str:
    if re.fullmatch(r"[\w.+-]*", cell):
        return cell or "-"
    text = one_line(cell)[:200].translate(str.maketrans('"“”[\\', "'''(/"))
    return f'"{text}"'
