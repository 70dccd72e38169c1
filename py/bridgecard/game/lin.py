"""Reading LIN, Bridge Base Online's format: hand records and vugraph files."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from .auction import Auction
from .board import CLOSED, OPEN, Board, dealer_of, vulnerability_of
from .diagram import read_diagram
from .draft import Draft, or_else
from .errors import BridgeError, NotationError, quoted
from .lin_moves import commentary_of, read_moves
from .lin_syntax import ORDER, Record, records
from .lin_writer import SCORING, lin_line, write_lin
from .outcome import read_outcome, read_tricks
from .records import BoardFile, Entry, checked, collect, with_symbols
from .result import Result, pair_names, score_for_north_south
from .seat import SEATS, Seat, Vulnerability

__all__ = ["DEAL_TAG", "entries", "entry", "lin_line", "read_lin", "write_lin"]

DEAL_TAG = re.compile(r"\bmd ?\|", re.IGNORECASE)


def read_lin(text: str, *, partial: bool = False) -> BoardFile:
    """Every usable board in the text, and what is wrong with the others."""
    return collect(entries(text), partial=partial)


def entries(text: str) -> Iterator[Entry]:
    return map(entry, records(checked(text, DEAL_TAG)))


def entry(record: Record) -> Entry:
    return Entry(_number(record), partial(_read_either_way, record))


def _number(record: Record) -> str:
    found = re.search(r"(?i)\bboard ?(\S+)$|^(\d+)$", record["ah"])
    return found[1] or found[2] if found else "" if record.label is None else str(record.label)


def _read_either_way(record: Record) -> Draft:
    draft = _read(record)
    if draft.is_cut_short:
        # Some converters list the hands from the dealer, not from South. Only the play can show it.
        turned = _read(record, from_dealer=True)
        if not turned.is_cut_short and len(turned.board.cards) >= 4:
            turned.faults.append(
                "The hands are listed from the dealer, not from South, and are read that way."
            )
            draft = turned
    _add_results(draft, record)
    return draft


def _read(record: Record, *, from_dealer: bool = False) -> Draft:
    number, text = _number(record), "".join(record["md"].split())
    digit = text[:1] if re.match(r"[0-4](?![^,]*\.)|[0-4][^,.]*$", text) else ""
    hands = text[len(digit) :].split(",")
    if any(hands[4:]):
        raise NotationError(f"The deal has {len(hands)} hands, not four.")
    dealer = ORDER[int(digit) - 1] if digit.strip("0") else dealer_of(number)
    first = dealer if from_dealer else Seat.SOUTH
    deal, faults = read_diagram({first.after(turn): hand for turn, hand in enumerate(hands[:4])})
    said = record["sv"] or "None" * ("sv" in record.headers)
    heading = re.sub(r"(?i),? ?\bboard ?\S+$|^\d+$", "", record["ah"])
    board = Board(
        deal,
        Auction(dealer),
        or_else(Vulnerability.parse, said, vulnerability_of(number), faults),
        number=number,
        title=with_symbols(heading or record["rh"]) or record.match.title,
        commentary=commentary_of(record.moves),
        players=_players(record.names),
        tags=_match_tags(record),
    )
    draft = Draft(board, faults)
    read_moves(draft, record.moves)
    return draft


def _players(names: list[str]) -> tuple[str, ...]:
    seated = dict(zip(ORDER, names, strict=False))
    return tuple(seated.get(seat, "") for seat in SEATS)


def _match_tags(record: Record) -> dict[str, str]:
    match = record.match
    # Every board of a plain file is labelled as the open room's.
    has_rooms = record.label is not None and (match.has_closed_room or any(match.teams))
    tags = {
        "Stage": match.segment,
        "Scoring": SCORING.get(match.scoring, ""),
        "HomeTeam": match.teams[0],
        "VisitTeam": match.teams[1],
        "Room": (CLOSED if record.is_closed else OPEN) * has_rooms,
    }
    return {name: value for name, value in tags.items() if value}


def _add_results(draft: Draft, record: Record) -> None:
    match, label = record.match, record.label
    if not any(match.results):
        return
    if label is None:
        draft.faults.append(
            "The list of results is left out, since no qx says which of them is this table's."
        )
        return
    open_room, closed_room = match.listed(label)
    ours, theirs = (closed_room, open_room) if record.is_closed else (open_room, closed_room)
    if own := _listed(ours, draft):
        draft.take("result", lambda it: _take_result(it, own))
    if other := _listed(theirs, draft):
        twin = match.records.get((label, not record.is_closed))
        names = pair_names(_players(twin.names if twin else record.other_names))
        board = replace(draft.board, tags={**draft.board.tags, "Room": CLOSED if record.is_closed else OPEN})
        other = replace(other, names=names, room=OPEN if record.is_closed else CLOSED)
        lines = (other, board.result) if record.is_closed else (board.result, other)
        draft.board = replace(board, results=tuple(filter(None, lines)))


def _listed(text: str, draft: Draft) -> Result | None:
    if not text.strip(" \n-"):
        return None
    try:
        outcome = read_outcome(text)
        if not outcome.bid:
            return Result(score=0, is_passed_out=True)
        if outcome.declarer is None:
            raise NotationError("It names no declarer.")
        contract = outcome.by(outcome.declarer)
        if not outcome.result:
            return Result(contract)
        tricks = read_tricks(outcome.result, contract)
        return Result(contract, tricks, score_for_north_south(contract, tricks, draft.board.vul))
    except BridgeError:
        draft.faults.append(f"In the list of results, {quoted(text)} cannot be read, and is left out.")
        return None


def _take_result(draft: Draft, listed: Result) -> None:
    draft.state(listed.contract, "The list of results says")
    board, tricks = draft.board, listed.tricks
    if tricks is None or board.contract != listed.contract or board.tricks == tricks:
        return
    if board.tricks is None:
        draft.award(tricks)
    else:
        draft.faults.append(
            f"The list of results says {tricks} tricks, but the record has {board.tricks}, and is followed."
        )
