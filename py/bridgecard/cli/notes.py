"""`bridgecard notes CARD -o NOTES.pdf`"""

import argparse

from ..practice.notes import notes_pdf
from .destination import ending_for, protect
from .files import CARD_HELP, read_card, write_output


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("card", metavar="CARD", help=CARD_HELP)
    parser.add_argument("--short", action="store_true", help="only what is special to the pair")
    parser.add_argument("--paper", choices=("letter", "a4"), default="letter", help="default letter")
    parser.add_argument("-o", "--output", metavar="OUT", help="default: standard output")


def run(args: argparse.Namespace) -> int:
    ending_for(args.output, ["pdf"])
    protect(args.output, [args.card])
    write_output(notes_pdf(read_card(args.card), args.paper, args.short), args.output)
    return 0
