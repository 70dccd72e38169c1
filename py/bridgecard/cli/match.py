"""`bridgecard match CARD CARD --boards N`"""

import argparse
import os
import sys
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import closing
from functools import partial

from ..card import CardError, ConventionCard, Diagnostic
from ..game import Form, Scoring
from ..play.native import SolverMissingError, require_solver
from ..play.native import run as solved
from ..table.match import Match, Result, causes, is_more_than_luck, mean_and_error
from . import workers
from .files import CARD_HELP, positive, read_card, title
from .scoring import add_seed
from .streams import say, show
from .terminal import one_line, report

_SHOWN = 8
_AT_A_TIME = 4
_matches: list[Match] = []


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("first", metavar="CARD", help=CARD_HELP)
    parser.add_argument("second", metavar="CARD", help="the card that it plays against")
    parser.add_argument("--boards", type=positive, default=500, metavar="N", help="default 500")
    add_seed(parser)
    parser.add_argument(
        "--scoring", type=str.lower, choices=("imps", "matchpoints"), default="imps", help="default imps"
    )
    parser.add_argument("--jobs", type=positive, metavar="N", help="processes to use; default: every core")


def run(args: argparse.Namespace) -> int:
    cards, scoring = (read_card(args.first), read_card(args.second)), Scoring(args.scoring)
    try:
        require_solver()
    except SolverMissingError as error:
        raise CardError(str(error)) from None
    results: list[Result] = []
    jobs = min(args.jobs or os.cpu_count() or 1, args.boards)
    try:
        for result in _played(cards, scoring, args.seed, args.boards, jobs):
            results.append(result)
            _progress(len(results), args.boards)
    except (BrokenExecutor, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else "it was killed, or ran out of memory"
        message = (
            f"The match stopped after {len(results)} of {args.boards} boards: a process failed ({cause})."
        )
        report([Diagnostic("error", f"{message} Try fewer --jobs.").to_json()])
    if results:
        names = [one_line(title(name)) for name in (args.first, args.second)]
        show(
            "\n".join(
                _report(results, scoring, *(names if names[0] != names[1] else ("the first", "the second")))
            )
        )
    return 0 if len(results) == args.boards else 1


def _progress(done: int, boards: int) -> None:
    if sys.stderr.isatty():
        say(f"Board {done} of {boards}", end="\r" if done < boards else "\n")
    elif done % max(1, boards // 10) == 0 or done == boards:
        say(f"Board {done} of {boards}")


def _played(
    cards: tuple[ConventionCard, ConventionCard], scoring: Scoring, seed: int, boards: int, jobs: int
) -> Iterator[Result]:
    numbers = range(1, boards + 1)
    if jobs == 1:
        yield from map(solved, map(Match(*cards, seed, scoring).play, numbers))
        return
    batches = (numbers[at : at + _AT_A_TIME] for at in range(0, boards, _AT_A_TIME))
    with closing(workers.in_order(_play, batches, jobs, partial(_sit_down, *cards, seed, scoring))) as played:
        for batch in played:
            yield from batch


def _sit_down(first: ConventionCard, second: ConventionCard, seed: int, scoring: Scoring) -> None:
    _matches.append(Match(first, second, seed, scoring))


def _play(numbers: range) -> list[Result]:
    return [solved(_matches[0].play(number)) for number in numbers]


def _report(results: list[Result], scoring: Scoring, first: str, second: str) -> Iterator[str]:
    won = [result.won for result in results]
    mean, error = mean_and_error(won)
    differed = sum(result.cause is not None for result in results)
    gained, lost = sum(n for n in won if n > 0), -sum(n for n in won if n < 0)
    if matchpoints := scoring.form is Form.MATCHPOINTS:
        lead = f"{50 + 50 * mean:.1f}% at matchpoints, standard error {50 * error:.1f}"
        tally = f"{gained} won, {lost} lost and {won.count(0)} tied"
    else:
        lead = f"{mean:+.2f} IMPs a board, standard error {error:.2f}"
        tally = f"{gained} IMPs to {lost}"
    yield f"{first} against {second}: {lead}."
    yield f"{tally} over {len(won)} boards; the auctions differed on {differed}."
    if not differed:
        yield "The two cards bid these boards alike."
    elif not is_more_than_luck(mean, error):
        yield "That is within the luck of the deals; more boards would tell more."
    else:
        yield f"That is more than luck: {first if mean > 0 else second} did better."
    groups = list(causes(results))[:_SHOWN]
    if groups:
        yield "\nThe rules behind the largest swings:"
    for (ours, theirs), boards in groups:
        largest = max(boards, key=lambda result: abs(result.won))
        total, dealer = sum(result.won for result in boards), largest.auctions[0].dealer
        ahead = (len(boards) + total) // 2
        swung = f"{ahead} won and {len(boards) - ahead} lost" if matchpoints else f"{total:+} IMPs"
        yield f"\n{swung} on {len(boards)} board{'s' * (len(boards) > 1)}"
        yield f"  {first}: {one_line(ours)}"
        yield f"  {second}: {one_line(theirs)}"
        yield f"  Board {largest.number} ({largest.won:+}), dealer {dealer!s}, vulnerable {largest.vul}"
        yield f"    {largest.deal}"
        for name, auction in zip((first, second), largest.auctions, strict=True):
            yield f"    {name} North-South: {auction}"
