"""What is fuzzed. A target reads one input, and raises only if something has gone wrong."""

import json
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache, partial
from random import Random
from typing import Any, NamedTuple

import bridgecard
from bridgecard import CardError, formats
from bridgecard.card import FIELDS
from bridgecard.card.check import check
from bridgecard.formats import handoff, json_data
from bridgecard.game import Auction, BridgeError, Seat
from bridgecard.table import files

from . import mutations, notes, seeds

_TEXT_OUTPUTS = [
    name for name, each in formats.WRITERS.items() if not (name.startswith("pdf") or each.asks_robots)
]


class Target(NamedTuple):
    read: Callable[[bytes], None]
    seeds: Callable[[], Iterable[bytes]]
    mutate: Callable[[bytes, Random], bytes] = mutations.text


def card(data: bytes, outputs: list[str] = _TEXT_OUTPUTS) -> None:
    """As `run` does, but without its catch-all. Whatever is written must read back."""
    try:
        found = formats.read(data).card
        check(found)
        to = outputs[zlib.crc32(data) % len(outputs)]
        output = formats.write(found, to).output
    except CardError:
        return
    # Bare data that holds no setting at all cannot be told from other JSON, so its format is named.
    formats.read(
        output if isinstance(output, bytes) else seeds.encoded(output), "card" if to == "card_data" else None
    )


def _json(data: bytes) -> Any:
    with suppress(CardError):
        return json_data.parse(data.decode(errors="replace"))


def pdf_contents(data: bytes) -> None:
    contents = _json(data)
    if isinstance(contents, dict) and isinstance(contents.get("boxes"), dict):
        card(seeds.small_pdf(json.dumps(contents["card"]) if "card" in contents else None, contents["boxes"]))


def deals(data: bytes) -> None:
    try:
        boards = files.read_deals(data).boards
    except BridgeError:
        return
    for board in boards[:5]:
        assert files.from_link(files.to_link(board), partial=True) == board
        if not board.deal.is_whole and "#deal=" in data.decode(errors="replace").lower():
            continue  # a link may hold hands of any lengths, which in a file are taken for a slip
        for format in ("pbn", "lin"):
            (back,) = files.read_deals(files.write_deals([board], format).encode()).boards
            assert (back.deal, back.contract, back.cards) == (board.deal, board.contract, board.cards)


def deal_payload(data: bytes) -> None:
    deals(f"#deal={handoff.pack(_json(data))}".encode())


def lesson(data: bytes) -> None:
    # Not at the top: it brings in the robots, which are slow to instrument.
    from bridgecard.practice.lesson import Lesson

    try:
        found = Lesson.from_link(f"#lesson={handoff.pack(_json(data))}")
    except CardError:
        return
    assert Lesson.from_link(found.link()).title == found.title


@cache
def _robot() -> Any:
    return bridgecard.Robot("two-over-one")


def hand_and_auction(data: bytes) -> None:
    hand, auction, dealer, vul = [*data.decode(errors="replace").split("\n"), "", "", ""][:4]
    with suppress(BridgeError):
        _robot().call(hand, auction, dealer, vul)


def robots(data: bytes) -> None:
    """Any card that can be read is one that the robots bid by, legally, to the end of an auction."""
    try:
        loaded = bridgecard.load_card(data)
    except CardError:
        return
    robot = bridgecard.Robot(loaded, loaded)
    seeds.encoded([bridgecard.coverage(loaded), bridgecard.own_calls(loaded), robot.diagnostics])
    chance = Random(data)
    pack = chance.sample([(suit, rank) for suit in range(4) for rank in "AKQJT98765432"], 52)
    hands = [
        ".".join("".join(r for s, r in pack[at::4] if s == suit) for suit in range(4)) for at in range(4)
    ]
    calls = chance.choice(["", "", "1H P", "1NT", "1NT P", "1C", "2D P"]).split()
    while not Auction.parse(" ".join(calls), Seat.NORTH).is_over:
        meaning = robot.call(hands[len(calls) % 4], calls)
        calls.append(meaning.to_json()["call"])


def odd_settings(data: bytes, then: Callable[[bytes], None]) -> None:
    if isinstance(values := _json(data), dict):
        valid = {path: FIELDS[path].normalise(value) for path, value in values.items() if path in FIELDS}
        then(seeds.encoded(bridgecard.load_card({}).with_values(valid).export()))


_printed = partial(card, outputs=[name for name in formats.WRITERS if name.startswith("pdf")])

TARGETS = {
    "card": Target(card, seeds.cards, mutations.tree),
    "boxes": Target(card, partial(seeds.written, "bbo", "bridgodex", "swan"), mutations.tree),
    "settings": Target(partial(odd_settings, then=card), seeds.settings, mutations.settings),
    "xml": Target(card, seeds.xml),
    "bbsa": Target(card, partial(seeds.written, "bbsa")),
    "link": Target(card, partial(seeds.written, "link", "short-link", "bridge-classroom")),
    "pdf": Target(card, seeds.pdfs),
    "pdf-contents": Target(pdf_contents, seeds.pdf_contents, mutations.tree),
    "printing": Target(_printed, seeds.cards, mutations.tree),
    "pbn": Target(deals, partial(seeds.deal_files, "pbn")),
    "lin": Target(deals, partial(seeds.deal_files, "lin")),
    "deal-link": Target(deals, seeds.deal_links),
    "deal-payload": Target(deal_payload, seeds.stored_boards, mutations.tree),
    "lesson": Target(lesson, seeds.lessons, mutations.tree),
    "auction": Target(hand_and_auction, seeds.hands_and_auctions),
    "robots": Target(partial(odd_settings, then=robots), seeds.settings, mutations.settings),
    "own-agreements": Target(robots, seeds.own_agreements, mutations.tree),
    "bml": Target(partial(notes.read, format="bml"), partial(notes.seeds, "bml")),
    "markdown": Target(partial(notes.read, format="markdown"), partial(notes.seeds, "markdown")),
    "bboalert": Target(partial(notes.read, format="bboalert"), partial(notes.seeds, "bboalert")),
    "bss": Target(partial(notes.read, format="bss"), partial(notes.seeds, "bss")),
    "notes-files": Target(notes.read, notes.any_files),
}
