"""`bridgecard convert FILE --to FORMAT`"""

import argparse
from pathlib import Path
from typing import Any

from .. import api, formats
from ..card import CardError
from ..formats import READERS, WRITERS, registry
from .destination import ending_for, is_same_file, protect
from .files import CARD_HELP, card_input, format_name, read_bytes, words, write_output
from .terminal import json_text, report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help=CARD_HELP)
    add(
        "--to",
        required=True,
        type=format_name(registry.writer_name),
        metavar="FORMAT",
        help=", ".join(WRITERS),
    )
    add(
        "--from",
        type=format_name(registry.reader_name),
        metavar="FORMAT",
        help=f"{', '.join(READERS)}; guessed when left out",
    )
    add("--name", type=words, help="a name for the card, in place of its own")
    add("--notes", metavar="FILE", help="system notes to add to the card: a main file, a folder or a zip")
    add("--index", type=int, metavar="N", help="which card of a file that holds several; the first is 0")
    add("--base", type=words, metavar="URL", help="the page that a link or a QR code opens")
    add("--template", metavar="PDF", help="a blank ACBL form to fill in")
    add("--paper", type=str.lower, choices=("letter", "a4"), help="the paper size of a PDF")
    add("--large-print", action="store_true", default=None, help="a PDF in large type")
    add("--qr-code", action="store_true", default=None, help="a PDF that shows its short link as a QR code")
    add("-o", "--output", metavar="OUT", help="the file to write; standard output when left out")


def run(args: argparse.Namespace) -> int:
    params = {key: value for key, value in vars(args).items() if key in registry.PARAMS and value is not None}
    if args.template:
        params["template"] = read_bytes(args.template)
    source = card_input(args.file)
    result = api.run(source, params, notes=None if args.notes is None else Path(args.notes))
    report(result["diagnostics"])
    output = result["output"]
    if output is None:
        return 1
    if isinstance(output, bytes):
        ending = "pdf"
    elif isinstance(output, str):
        ending = "txt" if output.startswith(("http://", "https://")) or args.to.endswith("link") else args.to
        output = output if output.endswith("\n") else f"{output}\n"
    else:
        ending, output = "json", json_text(output)
    ending_for(args.output, [ending], named=ending)
    in_place = is_same_file(args.file, args.output) and _keeps_all(source, output, params)
    protect(args.output, [args.template, args.notes, None if in_place else args.file])
    write_output(output, args.output)
    return 0 if result["ok"] else 1


def _keeps_all(source: object, output: str | bytes, params: dict[str, Any]) -> bool:
    """Whether the card can be read back from the output as it was, but for a name given on purpose."""
    try:
        reading, after = formats.read(source, params.get("from")), formats.read(output).card
    except CardError:
        return False
    if any(found.severity != "info" for found in reading.diagnostics) and reading.format == "pdf":
        # What was not read from its boxes is in no other place.
        return False
    before = reading.card
    named = "name" in params or before.name == after.name
    return named and (before.description, before.data) == (after.description, after.data)
