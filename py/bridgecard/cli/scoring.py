"""The arguments that give the robots the form of scoring, and the seed of their deals."""

import argparse

from ..game import BridgeError, Form, Scoring
from .files import WrongCall


def add_scoring(parser: argparse.ArgumentParser, default: str = "imps") -> None:
    parser.add_argument(
        "--scoring", type=str.lower, choices=[str(form) for form in Form], help=f"default: {default}"
    )
    parser.add_argument(
        "--part-scores",
        type=int,
        nargs=2,
        metavar=("NS", "EW"),
        help="at rubber, the points below the line, such as 60 0",
    )


def add_seed(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="the same seed deals the same boards"
    )
    # Scripts written before --scoring may shorten --seed this far.
    parser.add_argument("--s", dest="seed", type=int, default=argparse.SUPPRESS, help=argparse.SUPPRESS)


def scoring_in(args: argparse.Namespace) -> Scoring | None:
    """None when neither argument was given."""
    if not args.scoring and not args.part_scores:
        return None
    try:
        return Scoring.of(args.scoring, args.part_scores)
    except BridgeError as error:
        raise WrongCall(str(error)) from None
