"""`bridgecard lesson LINK` or `bridgecard lesson DEALS.pbn --card CARD`"""

import argparse
import os
from dataclasses import replace

from ..card import CardError, Diagnostic
from ..formats import decoding
from ..game import BridgeError
from ..game.records import BoardFile
from ..practice import records
from ..practice.lesson import Lesson, is_lesson_link, read_boards
from ..practice.lesson_edits import as_filed, from_a_file, unbid
from ..practice.lesson_remarks import lin_warnings
from ..table.files import read_deals
from ..teaching import export_lesson
from .destination import can_be_bid_again, ending_for, protect
from .files import CARD_HELP, WrongCall, read_bytes, read_card, title, words, write_output
from .terminal import report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="LESSON", help="a lesson's link, or a PBN or LIN file with --card")
    parser.add_argument("--card", metavar="CARD", help=CARD_HELP)
    parser.add_argument("--rebid", action="store_true", help="drop its auctions and play: the robots bid")
    add_output_arguments(parser)


def add_output_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--to",
        choices=(*records.FORMATS, "link"),
        help="pdf gives hand records; default: as OUT ends, or pbn",
    )
    parser.add_argument("--title", type=words, help="the lesson's title")
    parser.add_argument("--rotate", action="store_true", help="move the key hand round the table")
    parser.add_argument("--makeable", action="store_true", help="show makeable contracts and par in a pdf")
    parser.add_argument("--paper", choices=("letter", "a4"), default="letter", help="default letter")
    parser.add_argument(
        "--page", type=words, default="", metavar="URL", help="for a link: where bridgecard is hosted"
    )
    parser.add_argument("-o", "--output", metavar="OUT", help="default: standard output")


def lesson_format(args: argparse.Namespace) -> str:
    to = "link" if args.to == "link" else ending_for(args.output, records.FORMATS, args.to)
    if args.makeable and to != "pdf":
        raise WrongCall("--makeable is for hand records, which are a pdf")
    if to != "link":
        return to
    if args.rotate:
        raise WrongCall("a link cannot be rotated, since its pupils keep the seat that each board gives them")
    ending_for(args.output, ["txt"], named="txt")
    return "link"


def write_lesson(lesson: Lesson, to: str, args: argparse.Namespace) -> None:
    if to == "link":
        write_output(f"{lesson.link(args.page)}\n", args.output)
    else:
        write_output(export_lesson(lesson, to, args.rotate, args.paper, args.makeable), args.output)
    if to == "lin":
        report([Diagnostic("warning", said).to_json() for said in lin_warnings(lesson.boards)], "LIN")


def run(args: argparse.Namespace) -> int:
    to = lesson_format(args)
    in_place = False
    typed_link = is_lesson_link(args.source) and not os.path.exists(args.source)
    content = words(args.source) if typed_link else decoding.decode(read_bytes(args.source))
    if not content.strip():
        raise CardError(f"{title(args.source)} is empty.")
    if is_lesson_link(content) and "[Deal " not in content:
        lesson = Lesson.from_link(content)
        lesson = replace(lesson, card=read_card(args.card)) if args.card else lesson
        lesson = replace(lesson, boards=read_boards(lesson.boards, unbid)) if args.rebid else lesson
    elif args.card:
        found = _deals(content, title(args.source))
        boards = read_boards(as_filed(found.boards), unbid if args.rebid else from_a_file)
        lesson = Lesson(boards[0].title, read_card(args.card), boards)
        in_place = to == "pbn" and can_be_bid_again(found)
    else:
        raise WrongCall("this is not a lesson's link; for a file of deals, name a card with --card")
    protect(args.output, [args.card, None if in_place else args.source])
    write_lesson(lesson if args.title is None else replace(lesson, title=args.title), to, args)
    return 0


def _deals(content: str, name: str) -> BoardFile:
    try:
        found = read_deals(content)
    except BridgeError as error:
        raise CardError(str(error)) from None
    if skipped := [problem for problem in found.problems if problem.skipped]:
        raise CardError(str(skipped[0]))
    report([Diagnostic("warning", str(problem)).to_json() for problem in found.problems], name)
    return found
