"""`bridgecard review FILE --card CARD [--player NAME] [--seat SEAT] [--json]`"""

import argparse
import sys
from collections.abc import Iterator, Sequence

from ..card import CardError, Diagnostic
from ..game import BridgeError
from ..review.seating import seat_named
from ..review.wording import RowWords, SummaryWords, row_words, summary_words
from ..reviewing import reviewed
from ..table.files import read_deals
from . import streams
from .files import CARD_HELP, WrongCall, read_bytes, read_card, title, words, write_output
from .terminal import json_text, one_line, report

_HEADINGS = ("Board", "Seat", "Contract", "Score", "Par", "Others", "Result")


def _seat(text: str) -> str:
    try:
        return str(seat_named(text))
    except BridgeError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("deals", metavar="FILE", help="a PBN or LIN file, a link, or - for standard input")
    parser.add_argument("--card", required=True, metavar="CARD", help=f"your side's card: {CARD_HELP}")
    parser.add_argument("--player", type=words, metavar="NAME", help="your name in the file, or part of it")
    parser.add_argument("--seat", type=_seat, help="N, E, S, W, NS or EW; default: the name's, or else South")
    parser.add_argument("--no-play", action="store_true", help="review only the bidding, which is quick")
    parser.add_argument("--json", action="store_true", help="print the findings as review_session gives them")


def run(args: argparse.Namespace) -> int:
    if args.deals == args.card == "-":
        raise WrongCall("standard input can hold the deals or the card, but not both")
    card, name = read_card(args.card), title(args.deals)
    try:
        found = read_deals(args.deals if name == "link" != args.deals else read_bytes(args.deals))
        result, session, reviewer = reviewed(found, card, args.player, args.seat, not args.no_play, _progress)
    except BridgeError as error:
        raise CardError(f"{name}: {error}") from None
    _progress(0, 0)
    summary = result["summary"]
    report([Diagnostic("warning", problem).to_json() for problem in summary["problems"]], name)
    report([Diagnostic("warning", lack).to_json() for lack in summary["missing"]])
    if args.json:
        write_output(json_text(result), None)
        return 0
    pairs = zip(session.boards, result["boards"], strict=True)
    rows = [row_words(entry, row, session, reviewer) for entry, row in pairs]
    heading = " · ".join(filter(None, (session.title, session.date, session.player, card.name)))
    lines = [one_line(heading), "", *_table(rows), "", *_summary(summary_words(summary, result["boards"]))]
    if missed := summary["not_played"]:
        lines.append(one_line(f"Boards in the file that {session.player} did not play: {', '.join(missed)}."))
    streams.show("\n".join(lines))
    return 0


def _progress(done: int, count: int) -> None:
    if sys.stderr.isatty():
        streams.say(f"\r{f'Board {done + 1} of {count}' if count else '':24}\r", end="")


def _table(rows: Sequence[RowWords]) -> Iterator[str]:
    cells = [
        [
            one_line(row["number"] or str(place)),
            row["seat"],
            row["contract"],
            row["score"],
            row["par"],
            _with(row["others"], one_line(row["othersContract"])),
            _with(row["result"], row["resultNote"]),
        ]
        for place, row in enumerate(rows, 1)
    ]
    widths = [max(map(len, column)) for column in zip(_HEADINGS, *cells, strict=True)]

    def line(parts: Sequence[str]) -> str:
        return "  ".join(part.ljust(width) for part, width in zip(parts, widths, strict=True)).rstrip()

    yield line(_HEADINGS)
    for row, parts in zip(rows, cells, strict=True):
        yield line(parts)
        yield from (f"    {each['label']}. {one_line(each['text'])}" for each in row["findings"])


def _with(figure: str, note: str) -> str:
    return f"{figure} ({note})" if note else figure


def _summary(summary: SummaryWords) -> Iterator[str]:
    if summary["headline"]:
        yield f"{summary['headline']} {summary['against']}."
    yield from (f"    {share['label']:15}{share['text']:>7}" for share in summary["shares"])
    yield one_line(summary["departures"])
    for each in summary["agreements"]:
        yield f"    {one_line(each['name'])}. {one_line(each['text'])} To practise: {one_line(each['id'])}"
    if summary["tricks"]:
        yield summary["tricks"]
