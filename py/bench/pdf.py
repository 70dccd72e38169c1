"""File sizes, and how long printing takes as a multiple of pypdf rewriting the official blank."""

import argparse
import io
from collections.abc import Iterator
from functools import partial
from itertools import count
from typing import Any

from pypdf import PdfWriter

import bridgecard
from bridgecard.api import load_card
from bridgecard.card import FIELDS, ConventionCard, stock
from bridgecard.card.model import ExportJson
from bridgecard.formats.forms import OUTPUTS
from bridgecard.pair_notes import with_notes

from .convert import SAMPLES, cpu_time

BLANKS = {"classic": "acbl-classic-2023.pdf", "new": "acbl-new.pdf"}
MOST_TIMES = 3
MOST_BYTES = 400_000


def rewrite(blank: bytes) -> None:
    PdfWriter(clone_from=io.BytesIO(blank)).write(io.BytesIO())


def fullest_card() -> ExportJson:
    """Every field set, and every text too long for its box."""
    text = "Shows 5+ ♥ and 4 ♠ with 10-12 points, or any strong three-suiter; partner may relay with 2NT ({})"
    values = {
        path: {"bool": True, "int": field.high, "enum": (*field.options, "")[0], "text": text.format(path)}[
            field.kind
        ]
        for path, field in FIELDS.items()
    }
    return ConventionCard.from_values(values, "Fullest").export()


def edits(card: ExportJson) -> Iterator[ExportJson]:
    """The card with ever another agreement, so that nothing worked out for one print serves the next."""
    start = load_card(card)
    for number in count():
        yield start.with_values(
            {"general.min_hcp_open": 9 + number % 4, "general.system": f"No. {number}"}
        ).export()


def layouts(blank: bytes, rounds: int) -> None:
    """Each layout beside the official Classic blank, for the stock cards and the sample systems."""
    outputs = [to for to, output in OUTPUTS.items() if output.form.body]
    cards = {name: bridgecard.stock_card(name) for name in stock.NAMES}
    cards |= {path.name: with_notes(None, path) for path in sorted((SAMPLES / "notes").glob("*/"))}
    jobs: list[dict[str, Any]] = [{"to": "pdf-classic", "template": blank}, *({"to": to} for to in outputs)]
    print(f"{'times the official blank':32}" + "".join(f"{to:>9}" for to in outputs))
    for name, card in cards.items():
        fresh = edits(card)
        turns = [
            [cpu_time(partial(bridgecard.run, next(fresh), params), 1) for params in jobs]
            for _ in range(rounds)
        ]
        official, *ours = map(min, zip(*turns, strict=True))
        print(f"{name:32}" + "".join(f"{each / official:9.2f}" for each in ours), flush=True)
    print("Target: 1 at most.")


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--layouts", action="store_true", help="the EBU, WBF and ABF layouts of many cards")
    arguments = parser.parse_args(argv)
    rounds = arguments.rounds
    if not (SAMPLES / "pdf").is_dir():
        raise SystemExit("This benchmark needs the official blanks in ../shared/samples/pdf.")
    blanks = {form: (SAMPLES / "pdf" / name).read_bytes() for form, name in BLANKS.items()}
    if arguments.layouts:
        layouts(blanks["classic"], rounds)
        return 0
    cards = {
        "dense": bridgecard.run((SAMPLES / "pdf/dense-new.pdf").read_bytes())["output"],
        "fullest": fullest_card(),
    }
    jobs: dict[str, tuple[str, dict[str, Any]]] = {
        "pdf-classic": ("classic", {"to": "pdf-classic"}),
        "pdf-new": ("new", {"to": "pdf-new"}),
        "pdf-drawn": ("new", {"to": "pdf-drawn"}),
        "pdf-drawn, large print": ("new", {"to": "pdf-drawn", "large_print": True}),
        "official Classic blank": ("classic", {"to": "pdf-classic", "template": blanks["classic"]}),
        "official New blank": ("new", {"to": "pdf-new", "template": blanks["new"]}),
        **{to: ("new", {"to": to}) for to, output in OUTPUTS.items() if output.form.body},
    }
    print(f"{'output':26}{'card':9}{'times':>7}{'ms':>7}{'KB':>6}{'ms to read':>12}")
    met, taken = True, {}
    fresh = {name: edits(card) for name, card in cards.items()}
    for title, (form, params) in jobs.items():
        for name, card in cards.items():
            data, baseline = bridgecard.run(card, params)["output"], partial(rewrite, blanks[form])
            works = [partial(bridgecard.run, next(fresh[name]), params) for _ in range(rounds)]
            turns = [(cpu_time(work, 1), cpu_time(baseline, 1)) for work in works]
            ours, theirs = map(min, zip(*turns, strict=True))
            reading = cpu_time(partial(bridgecard.run, data), 1)
            figures = f"{ours / theirs:7.2f}{ours * 1000:7.0f}{len(data) / 1000:6.0f}{reading * 1000:12.0f}"
            print(f"{title:26}{name:9}{figures}")
            taken[title, name] = ours
            met &= ours <= MOST_TIMES * theirs and len(data) < MOST_BYTES
    print(
        f"Target: {MOST_TIMES} times at most, and under {MOST_BYTES // 1000} KB: {'met' if met else 'MISSED'}"
    )
    for name in cards:
        official = min(time for (title, its), time in taken.items() if its == name and "official" in title)
        shares = (f"{to} {taken[to, name] / official:.2f}" for to in OUTPUTS if OUTPUTS[to].form.body)
        print(f"Times the quicker official blank (target: 1 at most), {name}: {', '.join(shares)}")
    return 0
