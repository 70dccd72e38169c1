"""What the screens of card-play problems call. The generators need the solver."""

from typing import TypedDict

from bridgecard.api import load_card
from bridgecard.game import Card
from bridgecard.play import Solving, card_scores
from bridgecard.practice.problems import agreed, opening_lead, sets
from bridgecard.practice.problems.bidding import Foursome
from bridgecard.table import words
from bridgecard.table.stored import BoardJson, board_from_json
from bridgecard.table.view import hand_view

from ._cards import CardChoice, kept_by_cards
from ._quiz import Shown, shown


class ProblemKind(TypedDict):
    id: str
    name: str
    summary: str
    isLead: bool


class LeadProblem(Shown):
    hand: list[str]
    """South's, in the table's order."""
    leads: list[str]
    """The agreed card of each suit."""
    maxim: str
    """What custom says of this hand, if anything."""
    layouts: int
    """How many each lead is tried on."""


class LeadMark(TypedDict):
    heading: str
    reason: str
    countsAgainst: bool


class LeadOpinion(LeadMark):
    leads: list[sets.LeadJson]


def kinds() -> list[ProblemKind]:
    return [
        {"id": name, "name": kind.name, "summary": kind.summary, "isLead": name in sets.LEADS}
        for name, kind in sets.KINDS.items()
    ]


def attempt(
    card: CardChoice, kind: str, seed: str, place: int, tried: int
) -> Solving[sets.PlayProblem | None]:
    return sets.attempt(_robots(card), sets.kind_named(kind), seed, place, tried)


def lead_problem(card: CardChoice, kind: str, seed: str) -> LeadProblem:
    robots = _robots(card)
    board = sets.lead_board(robots, kind, seed)
    play = opening_lead.before_the_lead(board)
    leads = robots.leads(board, play)
    return {
        **shown(board),
        "result": words.contract_words(play.contract),
        "hand": hand_view(board.deal[play.turn], play.contract.strain),
        "leads": list(map(str, leads)),
        "maxim": opening_lead.maxim(leads),
        "layouts": opening_lead.LAYOUTS,
    }


def mark_card(card: CardChoice, board: BoardJson, lead: str) -> LeadMark:
    held, led = board_from_json(board), Card.parse(lead)
    play = opening_lead.before_the_lead(held)
    hand = held.deal[play.turn]
    play.after(led, hand)
    found = agreed.card_mark(hand, led, play.contract.strain, _robots(card).methods(play))
    return {"heading": found.heading, "reason": found.reason, "countsAgainst": found.mark == "departs"}


def try_leads(
    card: CardChoice, board: BoardJson, leads: list[str], done: int
) -> Solving[dict[str, list[int]]]:
    """The defenders' tricks on the next few layouts, after the `done` that these leads have been tried on."""
    number, cards = done // opening_lead.LAYOUTS_A_PIECE, list(map(Card.parse, leads))
    found = yield from opening_lead.piece(_robots(card), board_from_json(board), cards, number)
    return {str(lead): tricks for lead, tricks in found.items()}


def weigh_lead(board: BoardJson, lead: str, tricks: dict[str, list[int]]) -> LeadOpinion:
    tried = {Card.parse(card): taken for card, taken in tricks.items()}
    found, led = opening_lead.outcomes(board_from_json(board), tried), Card.parse(lead)
    heading, reason = opening_lead.opinion(found, led)
    return {
        "heading": heading,
        "reason": reason,
        "countsAgainst": any(each.lead == led and each.grade == "poor" for each in found),
        "leads": list(map(sets.lead_json, found)),
    }


def real_leads(board: BoardJson, lead: str) -> Solving[str]:
    held, led = board_from_json(board), Card.parse(lead)
    play = opening_lead.before_the_lead(held)
    play.after(led, held.deal[play.turn])
    tricks = yield from card_scores(held.deal, play)
    return opening_lead.on_the_real_deal(play.contract, tricks, led)


@kept_by_cards(last=1)
def _robots(card: CardChoice) -> Foursome:
    return Foursome(load_card(card))
