"""LIN, Bridge Base Online's format: hand records and vugraph files."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from .auction import Auction
from .board import Board, dealer_of, vulnerability_of
from .call import DOUBLE, PASS, REDOUBLE, Call
from .card import Card
from .deal import Deal
from .errors import BridgeError, NotationError, quoted
from .hand import Hand
from .records import MAX_VALUE, BoardFile, Draft, checked, collect, one_line, with_codes, with_symbols
from .seat import SEATS, Seat, Vulnerability
from .strain import SUITS

DEAL_TAG = re.compile(r"\bmd ?\|", re.IGNORECASE)
_ORDER = (Seat.SOUTH, Seat.WEST, Seat.NORTH, Seat.EAST)
_HEADERS = frozenset(("pn", "ah", "sv", "md", "qx"))
_KEYS = _HEADERS | {"mb", "an", "pc", "mc", "nt", "at", "vg", "rh"}
_CALL = re.compile(r"(?i)([1-7](?:NT?|[CDHS])|PASS|P|XX|X|DBL|D|RDBL|R)(!?)|[-\s]+|(.+)")
_VUL = {Vulnerability.NONE: "o", Vulnerability.NS: "n", Vulnerability.EW: "e", Vulnerability.ALL: "b"}


@dataclass(slots=True)
class Record:
    """One board: its header values, then its calls, notes, cards and claim in order."""

    headers: dict[str, str] = field(default_factory=dict)
    moves: list[tuple[str, str]] = field(default_factory=list)
    commentary: list[str] = field(default_factory=list)


def read_lin(text: str) -> BoardFile:
    """Every usable board in the text, and what is wrong with the others."""
    return collect(records(checked(text, DEAL_TAG)), board_number, read_record)


def _pairs(text: str) -> Iterator[tuple[str, str]]:
    """Keys and values. Anything else is passed over, so one cut line does not spoil the rest."""
    key = ""
    for found in re.finditer(r"([^|]*)\||([^|]+)", text):
        part = found[1] or found[2] or ""
        head, newline, tail = part.rpartition("\n")
        if key and not (newline and head and tail.lower() in _HEADERS):
            yield key, part
            key = ""
            continue
        if key:
            yield key, head
        words = ("".join(part.split()), tail.strip(' >"'))
        key = next((word.lower() for word in words if len(word) == 2 and word.isalpha()), "")


def records(text: str) -> Iterator[Record]:
    record = Record()
    for key, value in _pairs(text):
        if key not in _KEYS:
            continue
        if key in _HEADERS and "md" in record.headers and _begins_another(record, key):
            yield record
            # A vugraph file names the match and its players once.
            lasting = ("vg", "pn") if "qx" in record.headers else ()
            kept = {f"last {name}": _header(record, name) for name in lasting}
            record = Record(kept)
        if key in _HEADERS or key in ("vg", "rh"):
            record.headers[key] = value
        elif key in ("nt", "at"):
            record.commentary.append(value)
        else:
            record.moves.append((key, value))
    if "md" in record.headers:
        yield record


def _begins_another(record: Record, key: str) -> bool:
    return key in record.headers or key == "qx" or (key == "pn" and bool(record.moves))


def _header(record: Record, key: str) -> str:
    return one_line(record.headers.get(key, record.headers.get(f"last {key}", ""))[:MAX_VALUE])


def board_number(record: Record) -> str:
    found = re.search(r"(?i)\bboard ?(\S+)$|^(\d+)$", _header(record, "ah"))
    room = re.match(r"(?i)[oc]?(\d+)", _header(record, "qx"))
    return found[1] or found[2] if found else room[1] if room else ""


def read_record(record: Record) -> Draft:
    draft = _read(record)
    if draft.is_cut_short:
        # Some converters list the hands from the dealer, not from South. Only the play can show it.
        turned = _read(record, from_dealer=True)
        if not turned.is_cut_short and len(turned.board.cards) >= 4:
            turned.faults.append(
                "The hands are listed from the dealer, not from South, and are read that way."
            )
            return turned
    return draft


def _read(record: Record, *, from_dealer: bool = False) -> Draft:
    number = board_number(record)
    found = re.fullmatch(r"([0-4]?)(.*)", "".join(record.headers["md"].split()))
    assert found
    hands = found[2].split(",")
    if any(hands[4:]):
        raise NotationError(f"The deal has {len(hands)} hands, not four.")
    dealer = _ORDER[int(found[1]) - 1] if found[1].strip("0") else dealer_of(number)
    first = dealer if from_dealer else Seat.SOUTH
    given = {first.after(turn): Hand.parse(hand, whole=False) for turn, hand in enumerate(hands) if hand}
    has_vul = "sv" in record.headers
    names = [name.strip() for name in _header(record, "pn").split(",")]
    if len(names) >= 8 and _header(record, "qx").lower().startswith("c"):
        names = names[4:]
    players = dict(zip(_ORDER, names, strict=False))
    heading = re.sub(r"(?i),? ?\bboard ?\S+$|^\d+$", "", _header(record, "ah"))
    draft = Draft(
        Board(
            Deal.of(given),
            Auction(dealer),
            Vulnerability.parse(_header(record, "sv")) if has_vul else vulnerability_of(number),
            number=number,
            title=with_symbols(heading or _header(record, "rh")) or _header(record, "vg").partition(",")[0],
            commentary="\n".join(filter(None, (with_symbols(one_line(line)) for line in record.commentary))),
            players=tuple(players.get(seat, "") for seat in SEATS),
        )
    )
    draft.take("record", lambda it: _read_moves(it, record.moves))
    return draft


def _read_moves(draft: Draft, moves: list[tuple[str, str]]) -> None:
    for key, value in moves:
        word = "".join(value.split())
        if key == "an":
            draft.annotate(with_symbols(one_line(value)))
        elif key == "mb":
            for found in _CALL.finditer(word):
                if found[1] or found[3]:
                    draft.board = draft.board.after_call(Call.parse(found[1] or found[3]))
                    draft.annotate(alert=bool(found[2]))
        elif not word or (key == "mc" and draft.board.is_passed_out):
            continue
        elif key == "pc":
            draft.board = draft.board.after_card(Card.parse(word))
        elif re.fullmatch(r"[0-9]{1,2}", word):
            draft.board = draft.board.after_claim(int(word))
        else:
            raise BridgeError(f"The claim {quoted(word)} is not a number of tricks.")


def write_lin(boards: Iterable[Board]) -> str:
    """A line for each board. `qx` is what lets BBO's own programs step from one to the next."""
    return "".join(f"qx|o{place}|{lin_line(board)}\n" for place, board in enumerate(boards, start=1))


def lin_line(board: Board) -> str:
    hands = (
        "".join(f"{suit!s}{ranks}" for suit, ranks in zip(SUITS[::-1], str(hand).split("."), strict=True))
        for hand in (board.deal[seat] for seat in _ORDER)
    )
    number = "".join(board.number.split())
    pairs = [
        ("pn", ",".join(board.players[seat].replace(",", " ") for seat in _ORDER)),
        ("st", ""),
        ("md", f"{_ORDER.index(board.dealer) + 1}{','.join(hands)}"),
        # Other readers expect nothing but the number in `ah`, and ignore the value of `rh`.
        ("rh", board.title),
        ("ah", number and f"Board {number}"),
        ("sv", _VUL[board.vul]),
        *(("nt", line) for line in board.commentary.splitlines()),
    ]
    if not number:
        pairs.remove(("ah", ""))
    for index, call in enumerate(board.calls_to_contract.calls):
        note = board.notes.get(index) if board.stated_contract is None else None
        word = {PASS: "p", DOUBLE: "d", REDOUBLE: "r"}.get(call, str(call)[:2])
        pairs.append(("mb", word + "!" * bool(note and note.alert)))
        if note and note.text:
            pairs.append(("an", note.text))
    for index, card in enumerate(board.cards):
        pairs += [("pg", "")] * (index % 4 == 0) + [("pc", str(card))]
    if board.claimed is not None:
        pairs.append(("mc", str(board.claimed)))
    # LIN has no way to escape its separator.
    return "".join(f"{key}|{with_codes(one_line(value)).replace('|', '/')}|" for key, value in pairs) + "pg||"
