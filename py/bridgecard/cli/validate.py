"""`bridgecard validate FILE...`"""

import argparse
from collections import Counter
from dataclasses import replace
from typing import Any

from .. import api
from ..card import CardError
from ..formats import READERS, registry
from .files import CARD_HELP, card_input, format_name, title, write_output
from .streams import show
from .terminal import json_text, one_line, report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE", help=CARD_HELP)
    add("--from", dest="format", type=format_name(registry.reader_name), help=", ".join(READERS))
    add("--json", action="store_true", help="print a list with the result for each file")


def run(args: argparse.Namespace) -> int:
    results = [_validate(file, args.format) for file in args.files]
    if args.json:
        write_output(json_text(results), None)
    else:
        for result in results:
            report(result["diagnostics"], result["file"])
            show(one_line(f"{result['file']}: {_verdict(result)}"))
    return 0 if all(result["ok"] for result in results) else 1


def _validate(file: str, format: str | None) -> dict[str, Any]:
    try:
        result = api.read_cards(card_input(file), {"from": format})
    except CardError as error:
        result = {
            "ok": False,
            "from": None,
            "name": None,
            "cards": [],
            "diagnostics": [error.diagnostic.to_json()],
        }
    for number, export in enumerate(result["cards"], 1):
        which = f" (card {number})" if len(result["cards"]) > 1 else ""
        found = api.wording_warnings(api.load_card(export))
        result["diagnostics"] += [replace(each, message=each.message + which).to_json() for each in found]
    return {"file": title(file)} | {key: value for key, value in result.items() if key != "cards"}


def _verdict(result: dict[str, Any]) -> str:
    counts = Counter(found["severity"] for found in result["diagnostics"])
    parts = [
        f"{counts[kind]} {kind}{'s' * (counts[kind] > 1)}" for kind in ("error", "warning") if counts[kind]
    ]
    return ", ".join(["ok", *parts] if result["ok"] else parts)
