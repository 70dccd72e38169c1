"""Problems of either kind, by name, as boards that a lesson takes."""

from __future__ import annotations

from dataclasses import replace
from random import Random
from typing import Literal, NamedTuple, NotRequired, TypedDict

from ...card import CardError
from ...game import Board
from ...game.errors import quoted
from ...play import Solving
from ...table.setting import set_as_it_is
from ...table.words import bid_words
from . import declarer, opening_lead
from .bidding import Foursome
from .opening_lead import Against
from .themes import THEMES

MOST_TRIES = 400
"""For one problem. With the stock cards it takes some 5 to 30."""
ANY_THEME = "declarer"
LEADS: dict[str, Against] = {"leads": "both", "leads-notrump": "notrump", "leads-suits": "suits"}


class Kind(NamedTuple):
    name: str
    summary: str


KINDS = {
    "leads-notrump": Kind("Leads against notrump", "Which suit can your side set up first?"),
    "leads-suits": Kind("Leads against suits", "Attack, play safe, or look for a ruff?"),
    "leads": Kind("Opening leads", "Against any contract."),
    **{theme.id: Kind(theme.name, theme.summary) for theme in THEMES.values()},
    ANY_THEME: Kind("Declarer play", "Any of these themes. You are not told which."),
}


class LeadJson(TypedDict):
    lead: str
    beats: float
    tricks: float
    grade: opening_lead.Grade


class PlayProblem(TypedDict):
    """South is to play. `cards` is the opening lead: West's, or in a lead problem the one that did best."""

    kind: str
    deal: str
    dealer: str
    vul: str
    auction: str
    cards: str
    seat: str
    task: Literal["play"]
    commentary: str
    noteAfterwards: bool
    hint: NotRequired[str]
    tags: NotRequired[dict[str, str]]
    cardNotes: NotRequired[dict[str, str]]
    leads: NotRequired[list[LeadJson]]
    acceptLeads: NotRequired[list[str]]


def kind_named(text: str) -> str:
    """By its ID or its name, in any case."""

    def plain(words: object) -> str:
        return "".join(filter(str.isalpha, str(words).lower().removeprefix("the ")))

    for name, kind in KINDS.items():
        if plain(text) in (plain(name), plain(kind.name)):
            return name
    raise CardError(f"There are no problems called {quoted(text)}.", f"Choose from {', '.join(KINDS)}.")


def lead_board(robots: Foursome, kind: str, seed: str) -> Board:
    for number in range(MOST_TRIES):
        if board := opening_lead.attempt(robots, LEADS[kind], Random(f"{kind} {seed} {number}")):
            return board
    raise _none_found(kind)


def attempt(robots: Foursome, kind: str, seed: str, place: int, tried: int) -> Solving[PlayProblem | None]:
    """One more try for the problem at this place in a set."""
    if tried >= MOST_TRIES:
        raise _none_found(kind)
    if kind in LEADS:
        return (yield from _lead_problem(robots, kind, lead_board(robots, kind, f"{seed} {place}")))
    if kind == ANY_THEME:
        # Every run of four has each theme once.
        rounds, at = divmod(place, len(THEMES))
        kind = Random(f"{seed} {rounds}").sample(list(THEMES), len(THEMES))[at]
    found = yield from declarer.attempt(robots, THEMES[kind], Random(f"{kind} {seed} {place} {tried}"))
    if found is None:
        return None
    # Its tags keep the lead when the deal is played again.
    tags = dict(set_as_it_is(found.board).tags)
    return {**_problem(kind, found.board, found.point), "hint": found.theme.hint, "tags": tags}


def problem(robots: Foursome, kind: str, seed: str, place: int) -> Solving[PlayProblem]:
    tried = 0
    while (found := (yield from attempt(robots, kind, seed, place, tried))) is None:
        tried += 1
    return found


def lead_json(outcome: opening_lead.Outcome) -> LeadJson:
    return {
        "lead": str(outcome.lead),
        "beats": outcome.beats,
        "tricks": outcome.tricks,
        "grade": outcome.grade,
    }


def _lead_problem(robots: Foursome, kind: str, board: Board) -> Solving[PlayProblem]:
    play = opening_lead.before_the_lead(board)
    found = yield from opening_lead.tried_out(robots, board, list(robots.leads(board, play)))
    note = opening_lead.summary(found, opening_lead.LAYOUTS)
    led = replace(board, played=play.after(found[0].lead))
    asked = _problem(kind, led, f"What do you lead against {bid_words(play.contract)}?")
    return {
        **asked,
        "noteAfterwards": False,
        "cardNotes": {"0": note},
        "leads": list(map(lead_json, found)),
        "acceptLeads": [str(each.lead) for each in found if each.grade == "close"],
    }


def _problem(kind: str, board: Board, note: str) -> PlayProblem:
    return {
        "kind": kind,
        "deal": str(board.deal),
        "dealer": str(board.dealer),
        "vul": str(board.vul),
        "auction": str(board.auction),
        "cards": str(board.cards[0]),
        "seat": "S",
        "task": "play",
        "commentary": note,
        "noteAfterwards": True,
    }


def _none_found(kind: str) -> CardError:
    return CardError(
        f"No problem was found for “{KINDS[kind].name}” in {MOST_TRIES} deals: "
        "with this card the robots seldom reach a contract that suits it. Try another card."
    )
