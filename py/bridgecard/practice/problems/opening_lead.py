"""Opening-lead problems, and their second mark: how a lead fares on layouts that fit the auction."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Literal

from ...game import Board, BridgeError, Card, Contract, Deal, Play, Seat, Strain, duplicate_score, imps
from ...play import Solving
from ...play.leaning import Leaning
from ...play.solver import Request, positions_after
from ...table.prospects import layouts_fitting
from ...table.replay import from_seat
from ...table.words import bid_words, outcome_words
from .bidding import Foursome

LEADER = Seat.SOUTH
Against = Literal["notrump", "suits", "both"]
Grade = Literal["best", "close", "worse", "poor"]
LAYOUTS, LAYOUTS_A_PIECE = 96, 8
WITH_OVERTRICKS = 32
"""Overtricks take half of the solving and move a score little, so only the first layouts count them."""
STANDARD_ERRORS = 2
"""A lead must be this far behind before it is called worse."""
POOR = 1.0
"""IMPs lost on an average layout."""

Tricks = Mapping[Card, Sequence[int]]
"""For each lead, the defenders' tricks on each layout in turn. Later ones leave out overtricks."""


@dataclass(frozen=True)
class Outcome:
    lead: Card
    beats: float
    """The share of the layouts on which the contract fails."""
    tricks: float
    behind: float
    """The IMPs that it loses to the best lead, on an average layout."""
    grade: Grade


def attempt(robots: Foursome, against: Against, random: Random) -> Board | None:
    """A random deal, bid, and turned so that South is on lead. Nothing, for the other kind of contract."""
    board = robots.bid(Deal.random(random), random)
    if board is None or board.contract is None:
        return None
    if against == ("suits" if board.contract.strain is Strain.NOTRUMP else "notrump"):
        return None
    return replace(from_seat(board, board.contract.declarer.lho, "play"), commentary="")


def before_the_lead(board: Board) -> Play:
    if board.contract is None or board.contract.declarer.lho is not LEADER:
        raise BridgeError("This is no opening-lead problem: South must be on lead against a contract.")
    return Play.start(board.contract)


def piece(
    robots: Foursome, board: Board, leads: Sequence[Card], number: int
) -> Solving[dict[Card, list[int]]]:
    """The same number gives the same layouts, so a lead can be tried later. It sees only South's hand."""
    play, hand = before_the_lead(board), board.deal[LEADER]
    for lead in leads:
        play.after(lead, hand)
    calls, needed = robots.clues(play.contract, board.auction, board.vul), play.contract.tricks_needed
    dealt = layouts_fitting(calls, Deal.partial({LEADER: hand}), LAYOUTS_A_PIECE, number, (LEADER,))
    runs = positions_after(dealt, play, leads)
    if number * LAYOUTS_A_PIECE >= WITH_OVERTRICKS:
        # Dummy is on turn, so the search stops at the tricks that declarer needs.
        runs = [[each._replace(tricks_left=needed) for each in run] for run in runs]
    answer = yield Request(runs, 13 - needed)
    return {lead: [values[at] for values in answer.values] for at, lead in enumerate(leads)}


def tried_out(robots: Foursome, board: Board, leads: Sequence[Card]) -> Solving[list[Outcome]]:
    tricks: dict[Card, list[int]] = {lead: [] for lead in leads}
    for number in range(LAYOUTS // LAYOUTS_A_PIECE):
        for lead, more in (yield from piece(robots, board, list(tricks), number)).items():
            tricks[lead] += more
    return outcomes(board, tricks)


def outcomes(board: Board, tricks: Tricks, with_overtricks: int = WITH_OVERTRICKS) -> list[Outcome]:
    """Best first, over the layouts that every lead has been tried on."""
    contract, count = before_the_lead(board).contract, min(map(len, tricks.values()))
    vulnerable = board.vul.includes(contract.declarer)
    spare, exact = 13 - contract.tricks_needed, min(count, with_overtricks)
    scores = [-duplicate_score(contract, 13 - won, vulnerable) for won in range(14)]

    def by_layout(worth: Callable[..., int], *leads: Card) -> list[float]:
        """What overtricks add on the first layouts is scaled up, to stand for those of the others."""
        found = []
        for at in range(count):
            taken = [tricks[lead][at] for lead in leads]
            bare = worth(*(max(won, spare) for won in taken))
            found.append(bare + (worth(*taken) - bare) * (at < exact) * count / exact)
        return found

    def swings(lead: Card, other: Card) -> list[float]:
        return by_layout(lambda ours, theirs: imps(scores[ours] - scores[theirs]), lead, other)

    best = max(tricks, key=lambda lead: sum(sum(swings(lead, other)) for other in tricks))
    found = []
    for lead, taken in tricks.items():
        lost = swings(best, lead)
        is_clear = fmean(lost) > STANDARD_ERRORS * stdev(lost) / sqrt(count)
        grade: Grade = "close" if not is_clear else "poor" if fmean(lost) > POOR else "worse"
        beats, average = fmean(won > spare for won in taken[:count]), fmean(by_layout(int, lead))
        found.append(Outcome(lead, beats, average, fmean(lost), "best" if lead == best else grade))
    return sorted(found, key=lambda each: (each.lead != best, each.behind))


def opinion(found: Sequence[Outcome], lead: Card) -> tuple[str, str]:
    """A heading and its reason."""
    best, own = found[0], next(each for each in found if each.lead == lead)
    if own is best:
        rivals = [f"the {each.lead.symbol}" for each in found if each.grade == "close"]
        reason = (
            f"Its edge over {' and '.join(rivals)} could be chance."
            if rivals
            else "It is clearly ahead of the other leads tried."
        )
        return f"The {lead.symbol} did best.", reason
    if own.grade == "close":
        return f"The {lead.symbol} is a fair choice.", f"Any gap to the {best.lead.symbol} could be chance."
    how = "a poor choice" if own.grade == "poor" else "a little worse than the best"
    return (
        f"The {lead.symbol} is {how}.",
        f"It loses about {own.behind:.1f} IMPs a deal to the {best.lead.symbol}.",
    )


def maxim(leads: Mapping[Card, Leaning]) -> str:
    """The custom behind the lead that looks best before any layout is solved. Most leads have none."""
    lead = max(leads, key=lambda card: leads[card].tricks)
    said = leads[lead].words(lead.suit)
    return said and f"{said} Here that is the {lead.symbol}."


def summary(found: Sequence[Outcome], count: int) -> str:
    """For a lesson's note."""
    lines = (
        f"The {each.lead.symbol} beats the contract on {each.beats:.0%}, "
        f"with {each.tricks:.1f} tricks on average."
        for each in found
    )
    source = f"A robot's opinion, from {count} layouts that fit the auction."
    return " ".join((source, *opinion(found, found[0].lead), *lines))


def on_the_real_deal(contract: Contract, tricks: Mapping[Card, int], lead: Card) -> str:
    """`tricks` has the defenders' after each card of the hand."""
    taken, most = 13 - tricks[lead], max(tricks.values())
    said = (
        f"With best play after the {lead.symbol}, {bid_words(contract)} is {outcome_words(contract, taken)}."
    )
    if tricks[lead] == most:
        return f"{said} No lead does better."
    better = " or ".join(card.symbol for card, won in tricks.items() if won == most)
    return f"{said} After the {better}, it is {outcome_words(contract, 13 - most)}. One deal proves little."
