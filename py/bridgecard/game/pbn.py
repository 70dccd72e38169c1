"""Portable Bridge Notation 2.1, read as programs and people write it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from . import pbn_syntax
from .auction import Auction
from .board import Board, dealer_of, vulnerability_of
from .deal import written_hands
from .diagram import read_diagram
from .draft import Draft, or_else
from .errors import NotationError
from .pbn_inheritance import games
from .pbn_moves import Reading, moves_in
from .pbn_syntax import SEAT_TAGS, Record
from .pbn_writer import LABEL_TAG, is_kept, write_pbn
from .records import BoardFile, Entry, checked, collect, one_line, with_symbols
from .score_table import PairNames, pair_names, read_traveller
from .seat import Seat, Vulnerability

__all__ = ["DEAL_TAG", "entries", "entries_of", "read_pbn", "write_pbn"]

DEAL_TAG = re.compile(r"\[ {0,9}deal\b", re.IGNORECASE)
# We read the first two, and work out the others again from the deal.
_TABLES_NOT_MISSED = ("scoretable", "totalscoretable", "optimumresulttable", "optimumplaytable", "table")


def read_pbn(text: str, *, partial: bool = False) -> BoardFile:
    """Every usable board in the text, and what is wrong with the others."""
    return collect(entries(text), partial=partial)


def entries(text: str) -> Iterator[Entry]:
    return entries_of(pbn_syntax.records(checked(text, DEAL_TAG)))


def entries_of(records: Iterable[Record]) -> Iterator[Entry]:
    records = list(records)
    # The list of pairs comes once, with the first board or the last, or on its own.
    lists = {id(record): pair_names(record) for record in records if "totalscoretable" in record.sections}
    names = next(iter(lists.values()), {})
    told = set(_TABLES_NOT_MISSED)
    for record in games(records):
        names = lists.get(id(record), names)
        for key in record.sections:
            if key.endswith("table") and key not in told:
                told.add(key)
                record.faults.append(f"The file's {record.names[key]} is left out.")
        yield Entry(record["board"], partial(_read, record, names))


def _read(record: Record, names: PairNames) -> Draft:
    if not record["deal"]:
        raise NotationError("It has no Deal tag.")
    deal, faults = read_diagram(written_hands(record["deal"]))
    faults = record.faults + faults
    if ":" not in record["deal"]:
        faults.append("The deal does not say whose hand comes first, so it is taken to be North's.")
    number = record["board"]
    said = "None" if record.tags.get("vulnerable") == "-" else record["vulnerable"]
    vul = or_else(Vulnerability.parse, said, vulnerability_of(number), faults)
    comments = (
        with_symbols(one_line(line)) for comment in record.commentary for line in comment.splitlines()
    )
    board = Board(
        deal,
        vul=vul,
        number=record[LABEL_TAG.lower()] if LABEL_TAG.lower() in record.tags else number,
        title=record["event"],
        commentary="\n".join(filter(None, comments)),
        players=tuple(record[key] for key in SEAT_TAGS),
        tags={
            record.names.get(key, key.title()): record[key]
            for key in record.tags
            if is_kept(key) and record[key]
        },
        results=read_traveller(record, vul, names, faults),
    )
    calls = moves_in(record, "auction")
    skipped = next((at for at, move in enumerate(calls) if move.word != "-"), 0)
    dealer = or_else(Seat.parse, record["dealer"], dealer_of(number), faults)
    first = dealer
    if record["auction"] and (calls or not record["dealer"]):
        first = or_else(Seat.parse, record["auction"], dealer, faults).after(skipped)

    def begun_by(seat: Seat) -> Draft:
        draft = Draft(replace(board, auction=Auction(seat)), list(faults))
        Reading(record, draft, calls[skipped:]).read()
        return draft

    if not record["dealer"] or first == dealer:
        return begun_by(first)
    # The tags disagree. The contract and the play may show which is right.
    draft = min(
        begun_by(first), begun_by(dealer), key=lambda it: (len(it.faults), len(it.board.auction.calls))
    )
    draft.faults.append(
        f"The Dealer tag says {dealer.word}, and the Auction tag {first.word}. "
        f"{draft.board.dealer.word} is taken to call first."
    )
    return draft
