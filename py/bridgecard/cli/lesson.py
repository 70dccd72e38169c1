"""`bridgecard lesson LINK` or `bridgecard lesson DEALS.pbn --card CARD`"""

import argparse
import os
from dataclasses import replace

from ..card import CardError
from ..formats import decoding
from ..game import BridgeError
from ..practice import records
from ..practice.lesson import Lesson, is_lesson_link
from ..table.files import read_deals
from .files import CARD_HELP, WrongCall, read_bytes, read_card, title, write_output


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="LESSON", help="a lesson's link, or a PBN or LIN file with --card")
    parser.add_argument("--card", metavar="CARD", help=CARD_HELP)
    add_output_arguments(parser)


def add_output_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--to",
        choices=(*records.FORMATS, "link"),
        help="pdf gives hand records; default: as OUT ends, or pbn",
    )
    parser.add_argument("--title", help="the lesson's title")
    parser.add_argument("--rotate", action="store_true", help="move the key hand round the table")
    parser.add_argument("--paper", choices=("letter", "a4"), default="letter", help="default letter")
    parser.add_argument("--page", default="", metavar="URL", help="for a link: where bridgecard is hosted")
    parser.add_argument("-o", "--output", metavar="OUT", help="default: standard output")


def write_lesson(lesson: Lesson, args: argparse.Namespace) -> None:
    ending = (args.output or "").rpartition(".")[2].lower()
    to = args.to or (ending if ending in records.FORMATS else "pbn")
    if to != "link":
        write_output(records.export(lesson, to, args.rotate, args.paper), args.output)
    elif args.rotate:
        raise WrongCall("a link cannot be rotated, since its pupils always sit South")
    else:
        write_output(f"{lesson.link(args.page)}\n", args.output)


def run(args: argparse.Namespace) -> int:
    typed_link = is_lesson_link(args.source) and not os.path.exists(args.source)
    content = args.source if typed_link else decoding.decode(read_bytes(args.source))
    if not content.strip():
        raise CardError(f"{title(args.source)} is empty.")
    if is_lesson_link(content) and "[Deal " not in content:
        lesson = Lesson.from_link(content)
        lesson = replace(lesson, card=read_card(args.card)) if args.card else lesson
    elif args.card:
        lesson = _from_deals(content, args.card)
    else:
        raise WrongCall("this is not a lesson's link; for a file of deals, name a card with --card")
    write_lesson(lesson if args.title is None else replace(lesson, title=args.title), args)
    return 0


def _from_deals(content: str, card: str) -> Lesson:
    try:
        found = read_deals(content)
    except BridgeError as error:
        raise CardError(str(error)) from None
    if found.problems:
        raise CardError(str(found.problems[0]))
    boards = tuple(board.back_to(calls=0) for board in found.boards)
    return Lesson(boards[0].title, read_card(card), boards)
