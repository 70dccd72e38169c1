"""`bridgecard check CARD`"""

import argparse
from collections.abc import Iterator

from ..checking import check_system
from ..practice.system.check import SystemCheck
from ..practice.system.findings import OURS, SystemFinding
from .files import CARD_HELP, read_card, write_output
from .streams import show
from .terminal import json_text, one_line


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("card", metavar="CARD", help=f"{CARD_HELP}; or system notes")
    parser.add_argument("--json", action="store_true", help="print what check_system returns")


def run(args: argparse.Namespace) -> int:
    """Findings are advice, and no error of the input."""
    report = check_system(read_card(args.card))
    if args.json:
        write_output(json_text(report), None)
    else:
        show("\n".join(_report(report)))
    return 0


def _report(report: SystemCheck) -> Iterator[str]:
    if not report["calls"]:
        yield "This card has no system notes to check. Add them with: bridgecard convert CARD --notes FILE"
        return
    ours = [each for each in report["findings"] if each["kind"] in OURS]
    theirs = [each for each in report["findings"] if each["kind"] not in OURS]
    yield f"Calls described: {report['calls']}. Findings in your system: {len(theirs)}."
    if report["unreached"]:
        yield f"Not checked, as they follow a call that the robots do not make: {report['unreached']}."
    yield report["assuming"]
    for finding in theirs:
        yield from _finding(finding)
    if ours:
        yield f"\nWhere the robots fall short of your notes, which may be no fault of yours: {len(ours)}."
    for finding in ours:
        yield from _finding(finding)


def _finding(finding: SystemFinding) -> Iterator[str]:
    often = f" ({finding['how_often']})" if finding["how_often"] else ""
    yield f"\n{one_line(finding['title'])}{often}"
    yield f"  {one_line(finding['text'])}"
    if shown := finding["example"]:
        auction = f"{shown['auction']} ?".strip()
        yield f"  Dealer {shown['dealer']}, vulnerable {shown['vul']}: {auction}"
        yield f"  With {shown['hand']} the robots call {shown['call']}."
    for line in finding["lines"]:
        place = f"{line['file']}:{line['line']}" if line["file"] else "On the card"
        yield f"  {one_line(place)}: {line['call']} = {one_line(line['text'])}"
    if finding["advice"]:
        yield f"  {one_line(finding['advice'])}"
