"""`bridgecard practice CARD [CONVENTION]`"""

import argparse
from collections.abc import Iterator
from itertools import islice
from time import monotonic

from .. import teaching
from ..card import CardError
from ..game import SEATS, BridgeError
from ..play.native import SolverMissingError
from ..practice.dealing import search
from ..practice.dealing.order import OrderRecipe
from ..practice.dealing.script import ScriptRecipe, read_script
from ..practice.lesson import MOST_BOARDS, ROLES, DealJson, deal_json
from ..practice.markings import Markings, markings_from
from .destination import ending_for, protect
from .files import CARD_HELP, WrongCall, positive, read_bytes, read_card, title, words, write_output
from .lesson import add_output_arguments, lesson_format, write_lesson
from .streams import say
from .terminal import one_line

_USUAL_BOARDS = 8
_SECONDS_UNTOLD = 2
# Each option, with the part of an order that it gives.
_PARTS = {
    **{
        seat.word.lower(): (seat.word, "HAND", 'deal to order, such as "15-17 points, 5+ spades"')
        for seat in SEATS
    },
    "ns": ("North-South", "HANDS", 'the two hands together, such as "25+ points, an eight-card major fit"'),
    "ew": ("East-West", "HANDS", "the same for East-West"),
    "auction": ("Auction", "CALLS", 'how the card\'s robots start, such as "1NT P 2C" or "North 1H X"'),
    "makes": ("Contract", "CONTRACT", 'what makes double dummy, such as "4S by South"'),
}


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
        "--boards",
        type=positive,
        metavar="N",
        help=f"default {_USUAL_BOARDS}, or what a script produces; at most {MOST_BOARDS}",
    )
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="the same seed deals the same boards"
    )
    parser.add_argument(
        "--role", choices=ROLES, default="both", help="what South does; default both, in turn"
    )
    for option, (_, metavar, about) in _PARTS.items():
        parser.add_argument(f"--{option}", type=words, metavar=metavar, help=about)
    parser.add_argument("--script", metavar="FILE", help="deal by a Dealer script; - is standard input")
    parser.add_argument(
        "--numbered", action="store_true", help="follow the dealer and vulnerability of duplicate boards"
    )
    add_output_arguments(parser)


def run(args: argparse.Namespace) -> int:
    conditions = {
        part[0]: text for option, part in _PARTS.items() if (text := getattr(args, option)) is not None
    }
    ways = sum(map(bool, (conditions, args.convention, args.script)))
    if ways > 1:
        raise WrongCall("name a convention, give conditions or give a script, but only one of these")
    if (args.boards or 0) > MOST_BOARDS:
        raise WrongCall(f"a set has at most {MOST_BOARDS} boards")
    if args.card == args.script == "-":
        raise WrongCall("the card and the script cannot both come from standard input")
    protect(args.output, [args.card, args.script])
    card = read_card(args.card)
    if not ways:
        ending_for(args.output, ["txt", "tsv"])
        lines = (f"{each['id']}\t{one_line(each['name'])}\n" for each in teaching.practice_topics(card))
        write_output("".join(lines), args.output)
        return 0
    to = lesson_format(args)
    first_board, count = 1 if args.numbered else None, args.boards or _USUAL_BOARDS
    try:
        if args.convention:
            deals = teaching.practice_deals(
                card, args.convention, count, args.seed, args.role, first_board, args.rotate
            )
        elif conditions:
            for name, reading in teaching.read_order(conditions).items():
                say(one_line(f"{name} is read as: {reading or 'anything'}"))
            deals = _dealt(OrderRecipe(conditions, card), count, args)
        else:
            recipe = ScriptRecipe(read_script(read_bytes(args.script)))
            for note in recipe.script.remarks(args.numbered, MOST_BOARDS):
                say(one_line(f"{title(args.script)}: {note}"))
            asked = min(recipe.count, MOST_BOARDS) if recipe.script.produce else count
            deals = _dealt(recipe, args.boards or asked, args)
    except (BridgeError, SolverMissingError) as error:
        raise CardError(str(error)) from None
    write_lesson(teaching.make_lesson(card, deals, args.title or ""), to, args)
    return 0


def _dealt(recipe: search.Recipe, count: int, args: argparse.Namespace) -> list[DealJson]:
    """A slow search tells how far it is."""

    def markings() -> Iterator[Markings | None]:
        told = monotonic()
        for found, marked in enumerate(
            islice(markings_from(1 if args.numbered else None, args.rotate), count)
        ):
            if monotonic() - told > _SECONDS_UNTOLD:
                say(f"{found} of {count} deals found")
                told = monotonic()
            yield marked

    return [deal_json(board) for board in search.finished(recipe, markings(), args.seed)]
