"""A set as the text of a link, which is also how the page stores it. Every release must read version 1.

The data is a line of JSON, the cards in their short form, and 13 bytes for each board's deal, dealer and
vulnerability. See docs/together.md.
"""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from math import factorial
from typing import Any, NamedTuple, TypeVar

from ..card import CardError, ConventionCard
from ..formats import handoff, json_data, short_form
from ..game import (
    BIDS,
    DOUBLE,
    PACK,
    PASS,
    REDOUBLE,
    SEATS,
    Auction,
    BridgeError,
    Call,
    Card,
    Deal,
    Form,
    Hand,
    Seat,
    Vulnerability,
)
from .sets import (
    LONGEST_NAME,
    LONGEST_TITLE,
    MOST_BOARDS,
    PAIR,
    BiddingSet,
    Choice,
    Favour,
    Player,
    SetBoard,
    Settlement,
    card_of,
)

VERSION = 1
ADDRESS = "together"
_LETTERS = dict(zip((PASS, DOUBLE, REDOUBLE, *BIDS), "pxrABCDEFGHIJKLMNOPQRSTUVWXYZ123456789", strict=True))
_CALLS = {letter: call for call, letter in _LETTERS.items()}
_FORMS = (Form.IMPS, Form.MATCHPOINTS)
_VULS = (Vulnerability.NONE, Vulnerability.NS, Vulnerability.EW, Vulnerability.ALL)
_CARDS = sorted(PACK)
_DEALS = factorial(52) // factorial(13) ** 4
_BOARD_BYTES = 13
_T = TypeVar("_T")


class Letter(NamedTuple):
    bidding: BiddingSet
    sender: Seat
    is_brief: bool
    """Its cards were left out, so it is of use only where the set is known."""


def pack(bidding: BiddingSet, sender: Seat = Seat.SOUTH, brief: bool = False) -> str:
    """What follows `#together=`."""
    cards: list[ConventionCard] = []

    def named(card: Choice | None) -> str | int | None:
        if not isinstance(card, ConventionCard):
            return card
        if not brief and card not in cards:
            cards.append(card)
        return -1 if brief else cards.index(card)

    players = [[each.name, named(each.card)] for each in (bidding.south, bidding.north) if each]
    opponents = named(bidding.opponents)
    folded = [short_form.fold(json_data.adopt(card.record())).encode() for card in cards]
    numbers = [each.number for each in bidding.boards]
    head = [
        bidding.salt,
        PAIR.index(sender),
        _FORMS.index(bidding.scoring),
        bidding.title,
        players,
        opponents,
        [len(text) for text in folded],
        " ".join(map(_bidding_text, bidding.boards)),
        [] if numbers == _usual_numbers(len(numbers)) else numbers,
        sorted([calls, *settlement] for calls, settlement in bidding.settlements.items()),
    ]
    line = json.dumps(head, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    data = b"".join([line, b"\n", *folded, *map(_board_bytes, bidding.boards)])
    return f"v{VERSION}.{handoff.pack_checked(data)}"


def unpack(text: str) -> Letter:
    """From a link or its last part, whatever a mail program has done around it."""
    data = handoff.unpack_checked(text, ADDRESS, VERSION)
    if data is None:
        raise CardError("This is not a link to boards to bid.", "Such a link has “#together=” in it.")
    try:
        return _read(data)
    except (BridgeError, ValueError, TypeError, LookupError, json_data.BrokenJSON):
        raise handoff.damaged() from None


def latest_in(message: str) -> Letter:
    """A reply may quote earlier links, above its own or below. The one that has got furthest is taken."""
    letters = []
    for part in re.split(f"(?=#{ADDRESS}=)", message)[1:]:
        with suppress(CardError):
            letters.append(unpack(part))

    def progress(letter: Letter) -> tuple[int, int]:
        settled = letter.bidding.settlements.values()
        return sum(map(letter.bidding.calls_by, PAIR)), sum(each.edition for each in settled)

    return max(letters, key=progress) if letters else unpack(message)


def _read(data: bytes) -> Letter:
    line, _, rest = data.partition(b"\n")
    salt, sender, form, title, players, opponents, sizes, auctions, numbers, settled = json_data.parse(
        line.decode()
    )
    cards = []
    for size in sizes:
        record = json_data.parse(short_form.unfold(rest[:size].decode()))
        cards.append(
            ConventionCard(_a(str, record["name"] or "") or None, None, _a(dict, record["card_data"]))
        )
        rest = rest[size:]

    def card(named: object) -> Choice:
        if isinstance(named, str):
            card_of(named)
            return named
        return ConventionCard() if named == -1 else cards[_a(int, named)]

    bid = _a(str, auctions).split(" ")
    if len(rest) != _BOARD_BYTES * len(bid) or len(bid) > MOST_BOARDS:
        raise ValueError("wrong number of boards")
    boards = tuple(
        _board(rest[_BOARD_BYTES * at :][:_BOARD_BYTES], _a(str, number), lines)
        for at, (number, lines) in enumerate(zip(numbers or _usual_numbers(len(bid)), bid, strict=True))
    )
    south, *north = (Player(_a(str, name)[:LONGEST_NAME], card(named)) for name, named in players)
    bidding = BiddingSet(
        boards,
        south,
        north[0] if north else None,
        None if opponents is None else card(opponents),
        _a(str, title)[:LONGEST_TITLE],
        _FORMS[form],
        _a(int, salt),
        {_calls(calls): _settlement(*parts) for calls, *parts in settled},
    )
    return Letter(bidding, PAIR[sender], -1 in [opponents, *(named for _, named in players)])


def with_cards_of(brief: BiddingSet, known: BiddingSet) -> BiddingSet:
    return replace(brief, south=known.south, north=known.north, opponents=known.opponents)


def _a(kind: type[_T], value: object) -> _T:
    if not isinstance(value, kind):
        raise TypeError(f"not a {kind.__name__}")
    return value


def _calls(text: object) -> str:
    if not Auction.parse(calls := _a(str, text)).calls:
        raise ValueError("no call")
    return calls


def _settlement(edition: int, by: int, way: int | None, keys: list[str], meanings: list[Any]) -> Settlement:
    seats = {seat.value: seat for seat in PAIR}
    return Settlement(
        _a(int, edition),
        seats[by],
        None if way is None else seats[way],
        tuple(_a(str, key) for key in keys),
        tuple(_a(dict, form) for form in meanings),
    )


def _usual_numbers(count: int) -> list[str]:
    return [str(number + 1) for number in range(count)]


def _bidding_text(board: SetBoard) -> str:
    def letters(calls: Sequence[Call]) -> str:
        return "".join(_LETTERS[call] for call in calls)

    favour = "+" * board.favour.edition + letters(board.favour.calls)
    return ",".join(letters(auction.calls) for auction in board.auctions) + favour


def _board_bytes(board: SetBoard) -> bytes:
    """The deal is its place in the list of all deals, where the lowest card's holder changes slowest."""
    room, deals, place = [13] * 4, _DEALS, 0
    for card in _CARDS:
        seat, left = board.board.holder(card), sum(room)
        place += deals * sum(room[:seat]) // left
        deals = deals * room[seat] // left
        room[seat] -= 1
    return bytes([4 * _VULS.index(board.vul) + board.auction.dealer]) + place.to_bytes(_BOARD_BYTES - 1)


def _board(data: bytes, number: str, bidding: str) -> SetBoard:
    vul, dealer = divmod(data[0], 4)
    bid, *favoured = (
        [Auction.of((_CALLS[letter] for letter in text), SEATS[dealer]) for text in part.split(",")]
        for part in bidding.split("+")
    )
    if any(auction.turn not in PAIR and not auction.is_over for auction in bid):
        raise ValueError("a robot has not called")
    favour = Favour(len(favoured), favoured[-1][0].calls if favoured else ())
    return SetBoard(_deal(data[1:]), _VULS[vul], number, ()).with_auctions(bid, favour)


def _deal(data: Sequence[int]) -> Deal:
    room, deals, place = [13] * 4, _DEALS, int.from_bytes(data)
    held: list[list[Card]] = [[] for _ in SEATS]
    for card in _CARDS:
        seat, left = 0, sum(room)
        while place >= (share := deals * room[seat] // left):
            place, seat = place - share, seat + 1
        deals = share
        room[seat] -= 1
        held[seat].append(card)
    return Deal(tuple(map(Hand.of, held)))
