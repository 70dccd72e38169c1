"""`bridgecard practice CARD [CONVENTION]`"""

import argparse

from .. import teaching
from ..card import CardError
from ..game import SEATS, BridgeError
from ..practice.lesson import MOST_BOARDS, ROLES
from .destination import ending_for, protect
from .files import CARD_HELP, WrongCall, positive, read_card, words, write_output
from .lesson import add_output_arguments, lesson_format, write_lesson
from .terminal import one_line


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("card", metavar="CARD", help=CARD_HELP)
    parser.add_argument(
        "convention",
        nargs="?",
        type=words,
        metavar="CONVENTION",
        help="a name or ID; with none, the card's are listed",
    )
    parser.add_argument(
        "--boards", type=positive, default=8, metavar="N", help=f"default 8, at most {MOST_BOARDS}"
    )
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="the same seed deals the same boards"
    )
    parser.add_argument(
        "--role", choices=ROLES, default="both", help="what South does; default both, in turn"
    )
    for seat in SEATS:
        parser.add_argument(
            f"--{seat.word.lower()}",
            type=words,
            metavar="HAND",
            help='deal to order, such as "15-17 points, 5+ spades"',
        )
    add_output_arguments(parser)


def run(args: argparse.Namespace) -> int:
    conditions = {str(seat): text for seat in SEATS if (text := getattr(args, seat.word.lower())) is not None}
    if conditions and args.convention:
        raise WrongCall("name a convention or give conditions for the seats, not both")
    if args.boards > MOST_BOARDS:
        raise WrongCall(f"a set has at most {MOST_BOARDS} boards")
    protect(args.output, [args.card])
    card = read_card(args.card)
    if not conditions and not args.convention:
        ending_for(args.output, ["txt", "tsv"])
        lines = (f"{each['id']}\t{one_line(each['name'])}\n" for each in teaching.practice_topics(card))
        write_output("".join(lines), args.output)
        return 0
    to = lesson_format(args)
    try:
        if conditions:
            deals = teaching.deal_to_order(conditions, args.boards, args.seed)
        else:
            deals = teaching.practice_deals(card, args.convention, args.boards, args.seed, args.role)
    except BridgeError as error:
        raise CardError(str(error)) from None
    write_lesson(teaching.make_lesson(card, deals, args.title or ""), to, args)
    return 0
