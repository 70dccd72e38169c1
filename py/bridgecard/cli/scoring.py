"""The arguments that give the robots the form of scoring."""

import argparse

from ..game import BridgeError, Form, Scoring
from .files import WrongCall


def add_scoring(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--scoring", type=str.lower, choices=[str(form) for form in Form], help="default imps"
    )
    parser.add_argument(
        "--part-scores",
        type=int,
        nargs=2,
        metavar=("NS", "EW"),
        help="at rubber, the points below the line, such as 60 0",
    )


def scoring_in(args: argparse.Namespace) -> Scoring | None:
    """None when neither argument was given."""
    if not args.scoring and not args.part_scores:
        return None
    try:
        return Scoring(args.scoring or Form.RUBBER, *args.part_scores or ())
    except BridgeError as error:
        raise WrongCall(str(error)) from None
