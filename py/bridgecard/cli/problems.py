"""`bridgecard problems CARD KIND`"""

import argparse

from .. import teaching
from ..card import CardError
from ..play import run as solved
from ..play.native import SolverMissingError
from ..practice.lesson import MOST_BOARDS
from ..practice.problems import sets
from ..practice.problems.bidding import Foursome
from .destination import protect
from .files import CARD_HELP, WrongCall, positive, read_card, words
from .lesson import add_output_arguments, lesson_format, write_lesson
from .streams import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("card", metavar="CARD", help=CARD_HELP)
    parser.add_argument("kind", type=words, metavar="KIND", help=f"one of {', '.join(sets.KINDS)}")
    parser.add_argument(
        "--boards", type=positive, default=4, metavar="N", help=f"default 4; at most {MOST_BOARDS}"
    )
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="the same seed deals the same boards"
    )
    add_output_arguments(parser)


def run(args: argparse.Namespace) -> int:
    if args.boards > MOST_BOARDS:
        raise WrongCall(f"a set has at most {MOST_BOARDS} boards")
    protect(args.output, [args.card])
    to, kind, card = lesson_format(args), sets.kind_named(args.kind), read_card(args.card)
    robots, found = Foursome(card), []
    try:
        for place in range(args.boards):
            found.append(solved(sets.problem(robots, kind, str(args.seed), place)))
            say(f"{len(found)} of {args.boards} problems found")
    except SolverMissingError as error:
        raise CardError(str(error)) from None
    write_lesson(teaching.make_lesson(card, found, args.title or sets.KINDS[kind].name), to, args)
    return 0
