"""Practice deals, lessons and system notes, as scripts use them. A card is anything that `run` reads."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any

from .api import load_card
from .card import CardError
from .game import Auction, Board, Seat
from .game.board import dealer_of, vulnerability_of
from .game.errors import quoted
from .practice import notes, orders, records
from .practice.auctions import Tree
from .practice.finder import Finder
from .practice.lesson import VERSION, DealJson, Lesson, boards_for, deal_json
from .practice.topics import catalogue

MOST_DEALS = 1000


class DealAgainst(DealJson):
    opponents: str


def practice_topics(card: object) -> list[dict[str, str]]:
    """The `id` and `name` of everything on the card that can be practised."""
    return [{"id": topic.id, "name": topic.name} for topic in catalogue(Tree(load_card(card)))]


def practice_deals(
    card: object, convention: str, count: int = 10, seed: int = 0, role: str = "both"
) -> list[DealJson]:
    """Deals on which North-South use the convention. South is to `start` it, `answer` it, or `both` in turn.

    A defence to something that the card does not play names the `opponents`' stock card in each deal.
    Raises CardError when the card does not play the convention.
    """
    _check_count(count)
    finder = Finder(load_card(card), convention)
    deals = [deal_json(board) for board in islice(boards_for(finder, role, seed), count)]
    if opponents := finder.opponents:
        return [DealAgainst({**deal, "opponents": opponents}) for deal in deals]
    return deals


def deal_to_order(conditions: Mapping[str, str], count: int = 10, seed: int = 0) -> list[DealJson]:
    """Deals that fit conditions such as `{"S": "15-17 points, balanced"}`, marked as boards from 1 on."""
    _check_count(count)
    wanted = {Seat.parse(seat): str(text or "") for seat, text in conditions.items()}
    deals = enumerate(islice(orders.deals_to_order(wanted, seed), count), 1)
    return [deal_json(Board(deal, Auction(dealer_of(n)), vulnerability_of(n))) for n, deal in deals]


def make_lesson(card: object, deals: Sequence[Mapping[str, Any]], title: str = "") -> Lesson:
    """Each deal may have a note for the pupils, as its `commentary`."""
    opponents = next((deal["opponents"] for deal in deals if deal.get("opponents")), None)
    parts = {"title": title, "card": load_card(card).export(), "opponents": opponents}
    return Lesson.from_json({"version": VERSION, "boards": [dict(deal) for deal in deals], **parts})


def export_lesson(
    lesson: Lesson, to: str = "pbn", rotate: bool = False, paper: str = "letter"
) -> str | bytes:
    """The boards with the robots' auctions and explanations: `pbn`, `lin`, or hand records as a `pdf`."""
    return records.export(lesson, to, rotate, paper)


def system_notes(card: object, paper: str = "letter", short: bool = False) -> bytes:
    """A PDF booklet of each opening and its continuations; if `short`, only what is special to the pair."""
    return notes.notes_pdf(load_card(card), paper, short)


def _check_count(count: object) -> None:
    if type(count) is not int or not 0 <= count <= MOST_DEALS:
        raise CardError(f"The number of deals is a whole number up to {MOST_DEALS}, not {quoted(count)}.")
