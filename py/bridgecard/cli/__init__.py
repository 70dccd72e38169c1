"""The `bridgecard` command.

Each subcommand is a module with `add_arguments(parser)` and `run(args)`, which returns the exit code or
raises CardError (1, the input has an error) or `files.WrongCall` (2).
"""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from .. import __version__
from ..card import CardError
from ..memory import collect_seldom
from . import streams
from .files import WrongCall
from .terminal import report, safe

COMMANDS = {
    "convert": "write a card in another format",
    "validate": "check cards and list their problems",
    "check": "find the gaps, overlaps and contradictions in a card's system notes",
    "compare": "show where cards differ",
    "bid": "bid the deals of a PBN file, and explain each call",
    "match": "play a duplicate match between two cards",
    "review": "go over a session's boards: results, departures from the card and tricks lost",
    "probe": "tabulate the robots' next call on deals that fit an auction",
    "practice": "deal boards on which a convention comes up, or to order",
    "problems": "deal opening-lead problems, or declarer problems on a theme",
    "lesson": "turn a lesson's link into files, or deals into a lesson's link",
    "notes": "print a card's system notes",
}


def _parser(arguments: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="bridgecard",
        description="Check, convert, print and play bridge convention cards.",
        epilog="Exit code: 0 when all is well, 1 when the input has an error, 2 for a wrong call.",
    )
    parser.add_argument("--version", action="version", version=f"bridgecard {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, about in COMMANDS.items():
        command = commands.add_parser(name, help=about, description=f"{about[0].upper()}{about[1:]}.")
        # Only the command asked for is imported, so converting a card never loads the robots.
        if name in arguments[:1]:
            module = import_module(f".{name}", __name__)
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


def _run(arguments: Sequence[str]) -> int:
    try:
        args = _parser(arguments).parse_args(arguments)
    except SystemExit as stop:
        return int(stop.code or 0)
    try:
        code: int = args.run(args)
    except WrongCall as error:
        streams.say(f"bridgecard {args.command}: {safe(str(error))}")
        return 2
    return code


def main(argv: Sequence[str] | None = None) -> int:
    streams.prepare()
    collect_seldom()
    try:
        code = _run(sys.argv[1:] if argv is None else list(argv))
        streams.flush()
    except CardError as error:
        report([error.diagnostic.to_json()])
        return 1
    except BrokenPipeError:
        # The reader, such as `head`, has had enough.
        return 1
    except KeyboardInterrupt:
        return 130
    return code
