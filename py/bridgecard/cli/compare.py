"""`bridgecard compare FILE FILE...`"""

import argparse
from collections import Counter
from itertools import groupby, zip_longest

from ..agreeing import differences
from ..card.compare import Difference
from .files import CARD_HELP, read_card, title, write_output
from .streams import show
from .terminal import json_text, one_line

_KINDS = {"missing": "only in some", "worded": "worded differently", "read": "read differently"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("first", metavar="FILE", help=CARD_HELP)
    parser.add_argument("others", nargs="+", metavar="FILE", help="the cards to compare it with")
    parser.add_argument("--only", choices=_KINDS, help="of the system notes, list only the calls that are so")
    parser.add_argument("--json", action="store_true", help="print the differences as JSON")


def run(args: argparse.Namespace) -> int:
    files = [args.first, *args.others]
    cards = [read_card(file) for file in files]
    found = [each for each in differences(cards) if not args.only or each.kind in (None, _KINDS[args.only])]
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
            lines.append(f"  {one_line(difference.label)}" + f" ({difference.kind})" * bool(difference.kind))
            for name, words, reading in zip_longest(names, difference.words, difference.readings):
                lines.append(f"    {name:{width}} {one_line(words)}")
                lines += [f"    {'':{width}} read as: {one_line(reading)}"] if reading else []
        lines.append("")
    kinds = Counter(difference.kind for difference in found if difference.kind)
    in_notes = f" Calls of the notes: {', '.join(f'{count} {kind}' for kind, count in kinds.items())}."
    return "\n".join([*lines, f"{len(found)} difference{'s' * (len(found) > 1)}." + in_notes * bool(kinds)])
