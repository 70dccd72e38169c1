"""`bridgecard convert FILE --to FORMAT`"""

import argparse

from .. import api
from ..formats import READERS, WRITERS, registry
from .files import CARD_HELP, card_input, format_name, read_bytes, write_output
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
    add("--name", help="a name for the card, in place of its own")
    add("--index", type=int, metavar="N", help="which card of a file that holds several; the first is 0")
    add("--base", metavar="URL", help="the page that a link opens")
    add("--template", metavar="PDF", help="a blank ACBL form to fill in")
    add("--paper", type=str.lower, choices=("letter", "a4"), help="the paper size of a PDF")
    add("--large-print", action="store_true", default=None, help="a PDF in large type")
    add("-o", "--output", metavar="OUT", help="the file to write; standard output when left out")


def run(args: argparse.Namespace) -> int:
    params = {key: value for key, value in vars(args).items() if key in registry.PARAMS and value is not None}
    if args.template:
        params["template"] = read_bytes(args.template)
    result = api.run(card_input(args.file), params)
    report(result["diagnostics"])
    output = result["output"]
    if isinstance(output, str):
        write_output(output if output.endswith("\n") else f"{output}\n", args.output)
    elif output is not None:
        write_output(output if isinstance(output, bytes) else json_text(output), args.output)
    return 0 if result["ok"] else 1
