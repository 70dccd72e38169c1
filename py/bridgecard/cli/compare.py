"""`bridgecard compare FILE FILE...`"""

import argparse
from itertools import groupby

from ..card.compare import Difference, differences
from .files import CARD_HELP, read_card, title, write_output
from .streams import show
from .terminal import json_text, one_line


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("first", metavar="FILE", help=CARD_HELP)
    parser.add_argument("others", nargs="+", metavar="FILE", help="the cards to compare it with")
    parser.add_argument("--json", action="store_true", help="print the differences as JSON")


def run(args: argparse.Namespace) -> int:
    files = [args.first, *args.others]
    cards = [read_card(file) for file in files]
    found = differences(cards)
    if args.json:
        write_output(json_text([difference.to_json() for difference in found]), None)
        return 0
    # The first way of naming the cards that tells them all apart.
    namings = (
        [card.name or title(file) for card, file in zip(cards, files, strict=True)],
        [title(file) for file in files],
        [f"card {number}" for number in range(1, len(files) + 1)],
    )
    show(_listing(found, next(names for names in namings if len(set(names)) == len(names))))
    return 0


def _listing(found: list[Difference], names: list[str]) -> str:
    if not found:
        return "The cards agree."
    names = [f"{one_line(name)}:" for name in names]
    width = max(map(len, names))
    lines = []
    for section, group in groupby(found, lambda difference: difference.section):
        lines.append(section)
        for difference in group:
            lines.append(f"  {one_line(difference.label)}")
            sides = zip(names, difference.words, strict=True)
            lines += [f"    {name:{width}} {one_line(words)}" for name, words in sides]
        lines.append("")
    return "\n".join([*lines, f"{len(found)} difference{'s' * (len(found) > 1)}."])
