"""Whether time and memory grow in step with the input, and how soon input past a limit is refused."""

import argparse
import gc
import io
import json
import time
import tracemalloc
import zlib
from base64 import urlsafe_b64encode
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import combinations, islice
from typing import Any

import bridgecard
from bridgecard.card import FIELDS
from bridgecard.formats import limits, native
from bridgecard.game import BIDS, BridgeError, records
from bridgecard.page import explorer, own
from bridgecard.table.files import sample_deals

Reader = Callable[[Any], object]
MOST_GROWTH = 25
"""For ten times the input. Linear work gives about 10, and quadratic about 100."""
TOO_QUICK = 0.02
FILLERS = (" ", "\n", "1", "a", "1-", "2♠ ", "no ", "( ", "[", "{", '"', "\n>", "=", "|", "%", ", ")
"""Long runs of these are what make a regular expression backtrack."""


def read_deals(source: str) -> str:
    try:
        bridgecard.read_deals(source)
    except BridgeError as error:
        return str(error)
    return ""


def read_cards(source: object) -> str:
    result = bridgecard.read_cards(source)
    return "" if result["ok"] else str(result["diagnostics"][0]["message"])


def bid(card: object) -> None:
    bridgecard.coverage(card)
    robot = bridgecard.Robot(card)
    for auction in ("", "1NT", "1NT P", "1H P", "1C 1S", "2H P"):
        robot.call("AKQ2.J43.T98.K65", auction)


def call(text: str) -> None:
    for hand, auction in ((text, ""), ("AKQ2.J43.T98.K65", text)):
        with suppress(BridgeError):
            bridgecard.Robot({}).call(hand, auction)


def wordy_card(text: str) -> dict[str, Any]:
    texts = {path: text for path, field in FIELDS.items() if field.kind == "text"}
    export: dict[str, Any] = bridgecard.load_card("two-over-one").with_values(texts).export()
    return export


def pdf(pages: int = 1, fields: int = 0, packed: int = 0) -> bytes:
    """A PDF whose objects are in one compressed object stream, with `packed` small ones to spare."""
    kids = " ".join(f"{3 + page} 0 R" for page in range(pages))
    boxes = "".join(f"<</T(f{number})/V(x)>>" for number in range(fields))
    objects = [
        f"<</Type/Catalog/Pages 2 0 R/AcroForm<</Fields[{boxes}]>>>>",
        f"<</Type/Pages/Count {pages}/Kids[{kids}]>>",
        *["<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]>>"] * pages,
        *["<</A[1 2 3]>>"] * packed,
    ]
    body, index, count = io.StringIO(), io.StringIO(), len(objects)
    for number, text in enumerate(objects, 1):
        index.write(f"{number} {body.tell()} ")
        body.write(f"{text} ")

    def stream(number: int, entries: str, data: bytes) -> bytes:
        data = zlib.compress(data)
        head = f"{number} 0 obj\n<<{entries}/Filter/FlateDecode/Length {len(data)}>>\nstream\n"
        return head.encode() + data + b"\nendstream\nendobj\n"

    file = b"%PDF-1.5\n"
    places = [(0, 0, 0), *((2, count + 1, at) for at in range(count)), (1, len(file), 0)]
    contents = (index.getvalue() + body.getvalue()).encode()
    file += stream(count + 1, f"/Type/ObjStm/N {count}/First {index.tell()}", contents)
    table = b"".join(bytes([kind]) + first.to_bytes(4) + second.to_bytes(4) for kind, first, second in places)
    xref = stream(count + 2, f"/Type/XRef/Size {count + 2}/W[1 4 4]/Root 1 0 R", table)
    return file + xref + f"startxref\n{len(file)}\n%%EOF\n".encode()


def deals(format: str, count: int) -> str:
    return str(bridgecard.write_deals(sample_deals()[:1] * count, format))


def with_own_calls(count: int) -> dict[str, Any]:
    """A card with this many own agreements, as `define_call` stores them."""
    runs = (run for length in (2, 3) for run in combinations(BIDS[:20], length))
    entries = []
    for number, (*before, call) in enumerate(islice(runs, count)):
        place = "".join(f"{bid} P " for bid in before), str(call)
        low, suit = 6 + number % 9, "SHDC"[number % 4]
        card = bridgecard.define_call({}, *place, "Ours", hcp=(low, low + 3), lengths={suit: (5, 6)})
        entries += card["card_data"]["other_agreements"]
    export: dict[str, Any] = bridgecard.load_card("sayc").with_entries(entries).export()
    return export


def explore(card: Any) -> None:
    explorer.position({"ours": card, "theirs": None}, ["1C", "P"], "N", "None")
    own.listed(card, 25)


def own_agreements() -> Iterator[bool]:
    counts = (100, 400, 1000)
    cards = [with_own_calls(count) for count in (20, *counts)]
    uses: dict[str, Reader] = {
        "Checking": lambda card: bridgecard.Robot(card).diagnostics,
        "own_calls": bridgecard.own_calls,
        "define_call": lambda card: bridgecard.define_call(card, "", "4NT", "Ours", hcp=(25, 27)),
        "move_into_notes": bridgecard.move_into_notes,
        "The explorer": explore,
    }
    print(f"{'Own agreements, in ms':24}{''.join(f'{count:8}' for count in counts)}{'x time':>8}")
    for title, use in uses.items():
        gc.collect()
        gc.freeze()  # Or a collection, of all these cards, falls on one of the timings.
        _, *took = (seconds(use, card) for card in cards)
        print(
            f"{title:24}{''.join(f'{each * 1000:8.0f}' for each in took)}{took[-1] / took[0]:8.1f}",
            flush=True,
        )
        yield took[-1] / took[0] < MOST_GROWTH


def sizes() -> Iterator[tuple[str, Reader, Callable[[int], object]]]:
    """A title, a reader, and its input at so many times the usual size."""
    card = bridgecard.load_card("two-over-one")
    yield "A backup of 20 cards", read_cards, lambda n: json.dumps(native.bundle([card] * 20 * n))
    yield "XML of 500 boxes", read_cards, lambda n: f"""<cc>{'<E_a t="b"/>' * 500 * n}</cc>"""
    yield ".bbsa of 300 lines", read_cards, lambda n: "".join(f"Key {at} = 1\n" for at in range(300 * n))
    yield "PBN of 100 boards", read_deals, lambda n: deals("pbn", 100 * n)
    yield "LIN of 100 boards", read_deals, lambda n: deals("lin", 100 * n)
    yield "PDF of 20 pages", read_cards, lambda n: pdf(pages=20 * n)
    yield "PDF of 500 fields", read_cards, lambda n: pdf(fields=500 * n)
    yield "PDF of 1,000 packed objects", read_cards, lambda n: pdf(packed=1000 * n)
    for to in ("link", "swan", "pdf-new"):
        convert = partial(bridgecard.run, params={"to": to})
        yield f"Every text of 50 letters, to {to}", convert, lambda n: wordy_card("Five clubs" * 5 * n)


def awkward() -> Iterator[tuple[str, Reader, Callable[[str], object]]]:
    """A title, a reader, and its input with a long run of something in it."""
    for start in ("", "{", "<cc ", "Gerber = 1\n", "https://example.org/#import=v1.", "```"):
        yield f"A card file: {start[-12:]!r}", read_cards, partial("{}{}x".format, start)
    deal = deals("pbn", 1)
    starts = (
        "",
        "[Deal ",
        f'{deal}[Auction "N"]\n',
        f"{deal}[Note ",
        "md|",
        deals("lin", 1) + "mb|",
        "#deal=",
    )
    for start in (*starts, "handviewer.html?s=SA&a="):
        yield f"A deal file: {start[-12:]!r}", read_deals, partial("{}{}x".format, start)
    yield "A hand or auction", call, "1{}x".format
    boxes = {"majors": ("more",), "1_no_trump": ("a_range_min",)}
    yield (
        "A box's text",
        read_cards,
        lambda run: {"settings": {part: dict.fromkeys(keys, f"1{run}x") for part, keys in boxes.items()}},
    )
    yield "Every text, for the robots", bid, lambda run: wordy_card(f"1{run[: len(run) // 10]}x")


def past_limits() -> Iterator[tuple[str, Reader, object]]:
    yield "File size", read_cards, b" " * (limits.FILE_BYTES + 1)
    swelling = urlsafe_b64encode(zlib.compress(bytes(50 * limits.INFLATED_BYTES), wbits=-15))
    yield "Inflated link", read_cards, b"v1." + swelling
    yield "Nested JSON", read_cards, '{"a":' * 900_000
    yield "Nested XML", read_cards, "<cc>" * 900_000
    yield "JSON values", read_cards, '{"a":[' + "0," * 10 * limits.VALUES + "0]}"
    yield "XML values", read_cards, "<cc>" + "<a/>" * 5 * limits.VALUES
    yield "Key length", read_cards, json.dumps({"general": {"k" * 10**7: 1}})
    many = native.bundle([bridgecard.load_card({})] * (limits.CARDS + 1))
    yield "Cards", read_cards, json.dumps(many)
    yield ".bbsa lines", read_cards, "Gerber = 1\n" * 100 * limits.BBSA_LINES
    yield "Deal file size", read_deals, " " * (records.MAX_CHARACTERS + 1)
    for format in ("pbn", "lin"):
        yield f"{format.upper()} boards", read_deals, deals(format, 1) * (records.MAX_BOARDS + 1)
    yield "PDF pages", read_cards, pdf(pages=limits.PDF_PAGES + 1)
    yield "PDF pages, by far", read_cards, pdf(pages=limits.PDF_OBJECTS - 10)
    yield "PDF fields", read_cards, pdf(fields=limits.PDF_FIELDS + 1)
    yield "PDF objects", read_cards, pdf(packed=200_000)
    yield "PDF object streams", read_cards, pdf(fields=limits.PDF_PACKED_BYTES // 16)
    yield "PDF stream", read_cards, pdf(fields=limits.PDF_STREAM_BYTES // 16)


def seconds(read: Reader, source: object) -> float:
    start = time.process_time()
    read(source)
    return max(time.process_time() - start, 1e-6)


def megabytes(read: Reader, source: object) -> float:
    tracemalloc.start()
    read(source)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def growth() -> Iterator[bool]:
    print(f"{'At ten times this size':40}{'ms':>8}{'x time':>8}{'MB':>8}{'x memory':>10}")
    for title, read, make in sizes():
        small, large = make(1), make(10)
        read(small)
        (quick, slow), (little, much) = ([of(read, small), of(read, large)] for of in (seconds, megabytes))
        print(f"{title:40}{slow * 1000:8.0f}{slow / quick:8.1f}{much:8.1f}{much / little:10.1f}", flush=True)
        yield max(slow / quick, much / little) < MOST_GROWTH


def backtracking() -> Iterator[bool]:
    print(f"{'The slowest run of 20,000, against 2,000':40}{'ms':>8}{'x time':>8}")
    for title, read, make in awkward():
        read(make("a"))
        slow, filler = max((seconds(read, make(filler * 20_000)), filler) for filler in FILLERS)
        ratio = slow / seconds(read, make(filler * 2000))
        print(f"{title:40}{slow * 1000:8.0f}{ratio:8.1f}  {filler!r}", flush=True)
        yield slow < TOO_QUICK or ratio < MOST_GROWTH


def refusals() -> Iterator[bool]:
    print(f"{'Past a limit':20}{'ms':>8}{'MB':>8}")
    read_cards(pdf())
    for title, read, source in past_limits():
        took, message = seconds(read, source), str(read(source))
        print(f"{title:20}{took * 1000:8.0f}{megabytes(read, source):8.1f}  {message[:80]}", flush=True)
        yield took < 1 and "limit of" in message


def main(argv: list[str]) -> int:
    parts = {part.__name__: part for part in (growth, own_agreements, backtracking, refusals)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    only = parser.parse_args(argv).only
    misses = sum(not met for name, part in parts.items() if only in (None, name) for met in part())
    print(f"{misses} rows miss their target.")
    return 1 if misses else 0
