"""Every edit that a player can make with one tap, for tests that go through them all."""

import os
from random import Random

from bridgecard.card import FIELDS, stock

TAPS = [
    (path, value)
    for path, field in FIELDS.items()
    for value in ((True, False) if field.kind == "bool" else field.options)
]


def share(usual):
    """Of the taps, for a test that would take minutes over them all. BRIDGECARD_SHARE=1 makes every one."""
    return float(os.environ.get("BRIDGECARD_SHARE", usual))


def edited_stock_cards(name, share=1.0, seed=0, within=""):
    """The tap and the card, for each tap that changes this stock card, or for a seeded share of them.

    The shares of the stock cards overlap as little as they can, so that together they make every tap.
    `within` is how the paths start.
    """
    start = stock.stock_card(name)
    taps = Random(seed).sample(TAPS, len(TAPS))
    offset = stock.NAMES.index(name) / len(stock.NAMES)
    for place, (path, value) in enumerate(taps):
        if not path.startswith(within):
            continue
        if (place / len(taps) - offset) % 1 < share and (start.settings.get(path) or False) != value:
            yield (path, value), start.with_choices({path: value})
