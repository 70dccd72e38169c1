"""Opening-lead and declarer problems, as scripts use them. They need the solver."""

from random import Random
from typing import TypedDict

from .api import load_card
from .game import Auction, Board, BridgeError, Card, Deal, Hand, Seat, Vulnerability
from .play import run
from .practice.problems import agreed, opening_lead, sets
from .practice.problems.bidding import Foursome
from .table.replay import from_seat
from .teaching import check_count


class MarkedLead(TypedDict):
    card: str
    card_reason: str
    grade: str
    grade_reason: str
    leads: list[sets.LeadJson]


def practice_problems(card: object, kind: str, count: int = 4, seed: int = 0) -> list[sets.PlayProblem]:
    """Problems for South, bid by the card, which `make_lesson` takes as they are.

    The `kind` is `leads`, `leads-notrump` or `leads-suits`; or `finesse`, `hold-up`, `ruffing`, `setting-up`,
    or `declarer` for a mixture.
    """
    check_count(count)
    robots, kind = Foursome(load_card(card)), sets.kind_named(kind)
    return [run(sets.problem(robots, kind, str(seed), place)) for place in range(count)]


def mark_lead(
    card: object, hand: str, auction: str, lead: str, dealer: str = "N", vul: str = "None"
) -> MarkedLead:
    """Two marks for the opening lead from this hand: by the card's leads, and by a robot's opinion."""
    calls, held, led = Auction.parse(auction, Seat.parse(dealer)), Hand.parse(hand), Card.parse(lead)
    if not calls.is_over or calls.contract is None:
        raise BridgeError("There is no lead to make: the auction must be over, and end in a contract.")
    leader = calls.contract.declarer.lho
    # The other three hands are never looked at.
    board = from_seat(
        Board(Deal.of({leader: held}, Random(0)), calls, Vulnerability.parse(vul)), leader, "play"
    )
    if led not in held:
        raise BridgeError(f"The {led.symbol} is not in the hand.")
    robots, play = Foursome(load_card(card)), opening_lead.before_the_lead(board)
    mark = agreed.card_mark(held, led, play.contract.strain, robots.methods(play))
    found = run(opening_lead.tried_out(robots, board, [*robots.leads(board, play), led]))
    return {
        "card": mark.mark,
        "card_reason": f"{mark.heading} {mark.reason}",
        "grade": next(each.grade for each in found if each.lead == led),
        "grade_reason": " ".join(opening_lead.opinion(found, led)),
        "leads": list(map(sets.lead_json, found)),
    }
