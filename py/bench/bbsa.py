"""Loads exported cards into BBA's engine, and counts the switches that it plays otherwise with no warning."""

import argparse
import os
from collections.abc import Iterable, Iterator
from contextlib import closing
from random import Random

from bridgecard import formats
from bridgecard.card import FIELDS, CardError, ConventionCard, Value, stock
from bridgecard.formats.bbsa.switches import by_key
from bridgecard.formats.bbsa.writing import asked_by

from .boards import shared_file
from .epbot_driver import EPBot

Cards = Iterable[tuple[str, ConventionCard]]
SWITCHES = [key for key in by_key() if key not in ("System type", "Opponent type")]


def stock_cards() -> Cards:
    return [(name, stock.stock_card(name)) for name in stock.NAMES]


def sample_cards() -> Cards:
    for path in sorted(shared_file("samples").rglob("*.*")):
        if not path.name.endswith((".expected.json", ".diagnostics.json")):
            try:
                cards = formats.read(path.read_bytes()).cards
            except CardError:  # Deals, notes and pictures are among the samples.
                continue
            yield from ((path.name, card) for card in cards)


def edits(card: ConventionCard) -> Iterator[tuple[str, Value]]:
    """Each convention and each field that BBA has a switch for, turned over or given each other option."""
    switched = {path for switch in by_key().values() for path in (*switch.sets, *switch.when.paths)}
    for path, field in FIELDS.items():
        if field.kind == "bool" and (field.conventions or path in switched):
            yield path, not card.on(path)
        elif field.kind == "enum" and (field.conventions or path in switched):
            yield from ((path, option) for option in field.options if option != card.get(path))


def edited_once() -> Cards:
    for name, card in stock_cards():
        for path, value in edits(card):
            yield f"{name} with {path}={value}", card.with_choices({path: value})


def edited_at_random(count: int) -> Cards:
    rng, cards = Random(0), [*stock_cards(), *sample_cards()]
    for number in range(count):
        name, card = rng.choice(cards)
        yield f"{name}, edit {number}", card.with_choices(dict(rng.sample([*edits(card)], 30)))


def random_files(count: int) -> Cards:
    rng = Random(0)
    for number in range(count):
        share = rng.random()
        lines = [f"{key} = {int(rng.random() < share)}" for key in SWITCHES]
        yield f"file {number}", formats.read("\n".join([f"System type = {number % 5}", *lines])).card


def row(title: str, cards: Cards) -> int:
    """Prints a row of the table, after any faults, and returns their number."""
    count = changed = warned = unwarned = untrue = 0
    for name, card in cards:
        written, asked = formats.write(card, "bbsa"), asked_by(card)
        in_file = dict(line.rsplit(" = ", 1) for line in written.output.splitlines())
        told = [change for change in asked.changes() if change.warning in written.diagnostics]
        promised = {key: bool(number) for change in told for key, number in change.numbers.items()}
        # Keys from other programs' lists are unknown to the engine.
        text = "\n".join(f"{key} = {number}" for key, number in in_file.items() if key in by_key())
        with closing(EPBot(text)) as engine:
            played = {key: engine.plays(key) for key in SWITCHES}
        count += 1
        for key, on in played.items():
            on_loading = on != (in_file[key] != "0")
            changed += on_loading
            if promised.get(key) == on:
                warned += 1
            elif key in promised:
                untrue += 1
                print(f"{name}: the warning about {key} is untrue")
            elif on_loading or on != bool(asked.numbers[key]):
                unwarned += 1
                print(f"{name}: {key} is {'on' if on else 'off'} with no warning")
    print(f"{title:28}{count:7}{changed:20}{warned:8}{unwarned:12}{untrue:8}", flush=True)
    return unwarned + untrue


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="bbsa", description=__doc__)
    parser.add_argument("--random", type=int, default=500, help="how many cards in each random set")
    count = parser.parse_args(argv).random
    if not os.environ.get("EPBOT_LIB"):
        print("skipped: EPBOT_LIB does not name the library of BBA's engine")
        return 0
    print(f"{'':28}{'cards':>7}{'changed on loading':>20}{'warned':>8}{'not warned':>12}{'untrue':>8}")
    faults = [
        row("Stock cards", stock_cards()),
        row("Stock cards, one edit", edited_once()),
        row("Sample cards", sample_cards()),
        row("Either, 30 random edits", edited_at_random(count)),
        row("Files of random switches", random_files(count)),
    ]
    return int(any(faults))
