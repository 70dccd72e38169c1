"""Practice deals, lessons and system notes, as scripts use them. A card is anything that `run` reads."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from .api import load_card
from .card import CardError
from .game import Board, BridgeError
from .game.errors import quoted
from .practice import notes, records
from .practice.auctions import Tree
from .practice.dealing import search
from .practice.dealing.order import OrderRecipe
from .practice.dealing.script import ScriptRecipe, read_script
from .practice.dealing.wishes import read_part
from .practice.finder import Finder
from .practice.lesson import VERSION, DealJson, Lesson, boards_for, deal_json, read_boards
from .practice.lesson_board import lesson_board
from .practice.lesson_edits import as_filed, from_a_file
from .practice.markings import Markings, markings_from
from .practice.topics import catalogue
from .table.forms import scoring_of
from .table.robots import Robots
from .table.unknown import with_unknown_dealt

MOST_DEALS = 1000


class DealAgainst(DealJson):
    opponents: str


def practice_topics(card: object) -> list[dict[str, str]]:
    """The `id` and `name` of everything on the card that can be practised."""
    return [{"id": topic.id, "name": topic.name} for topic in catalogue(Tree(load_card(card)))]


def practice_deals(
    card: object,
    convention: str,
    count: int = 10,
    seed: int = 0,
    role: str = "both",
    first_board: int | None = None,
    rotate: bool = False,
) -> list[DealJson]:
    """Deals on which North-South use the convention. South is to `start` it, `answer` it, or `both` in turn.

    With `first_board`, dealer and vulnerability are those of duplicate boards from that number on: as
    dealt, or with `rotate`, once `export_lesson` has rotated them.
    A defence to something that the card does not play names the `opponents`' stock card in each deal.
    Raises CardError when the card does not play the convention.
    """
    check_count(count)
    finder = Finder(load_card(card), convention)
    boards = boards_for(finder, role, seed, markings_from(first_board, rotate))
    deals = [deal_json(board) for board in islice(boards, count)]
    if opponents := finder.opponents:
        return [DealAgainst({**deal, "opponents": opponents}) for deal in deals]
    return deals


def deal_to_order(
    conditions: Mapping[str, str],
    count: int = 10,
    seed: int = 0,
    card: object = None,
    first_board: int | None = None,
    rotate: bool = False,
) -> list[DealJson]:
    """Deals that fit conditions such as `{"S": "15-17 points, balanced", "NS": "an eight-card fit"}`.

    They are marked as boards from 1 on. An `"auction"` is bid by the `card`, and its first caller deals,
    unless there is a `first_board`. A `"contract"` needs the solver.
    """
    recipe = OrderRecipe(conditions, None if card is None else load_card(card))
    return _dealt(recipe, count, seed, markings_from(first_board, rotate))


def deal_unknown(board: Board, card: object = "sayc", opponents: object = None, seed: int = 0) -> Board:
    """The board with its unknown cards dealt to fit the auction and the cards played.

    North-South bid by `card`, and East-West by `opponents` or else the same.
    Raises BridgeError if nothing fits.
    """
    ours = load_card(card)
    robots = Robots(ours, ours if opponents is None else load_card(opponents), scoring_of(board))
    dealt = with_unknown_dealt(board, robots, seed)
    if dealt.misfit:
        raise BridgeError(dealt.misfit)
    return dealt.board


def read_order(conditions: Mapping[str, str]) -> dict[str, str]:
    """How `deal_to_order` reads each of the conditions, in words."""
    return {name: read_part(name, conditions).words() for name in conditions}


def deal_by_script(
    script: str | bytes,
    count: int | None = None,
    seed: int = 0,
    first_board: int | None = None,
    rotate: bool = False,
) -> list[DealJson]:
    """Deals that meet a Dealer script's condition: `count` of them, or as many as it says to `produce`."""
    recipe = ScriptRecipe(read_script(script))
    count = min(recipe.count, MOST_DEALS) if count is None else count
    return _dealt(recipe, count, seed, markings_from(first_board, rotate))


def script_notes(script: str | bytes, first_board: int | None = None) -> list[str]:
    """What `deal_by_script` ignores in a script, and what may not mean what its author thinks."""
    return read_script(script).remarks(numbered=first_board is not None, most=MOST_DEALS)


def _dealt(
    recipe: search.Recipe, count: int, seed: int, markings: Iterator[Markings | None]
) -> list[DealJson]:
    check_count(count)
    return [deal_json(board) for board in search.finished(recipe, islice(markings, count), seed)]


def make_lesson(card: object, deals: Sequence[Mapping[str, Any] | Board], title: str = "") -> Lesson:
    """Each deal is a `Board`, or a mapping with its `deal` and whatever else the teacher sets.

    That is its `title`, `commentary`, `auction`, `notes` and calls to `accept`; its `contract`, `declarer`,
    `lead` or `cards`, `cardNotes`, `acceptLeads` and `hint`; and the pupil's `seat` and `task`.
    A `Board` that robots bid is bid afresh.
    """
    wanted = (deal.get("opponents") for deal in deals if isinstance(deal, Mapping))
    opponents = next(filter(None, wanted), None)
    parts = {"title": title, "card": load_card(card).export(), "opponents": opponents}
    files = iter(as_filed([deal for deal in deals if isinstance(deal, Board)]))
    boards = read_boards(
        deals, lambda deal: from_a_file(next(files)) if isinstance(deal, Board) else lesson_board(deal)
    )
    return Lesson.from_json({"version": VERSION, "boards": list(boards), **parts})


def export_lesson(
    lesson: Lesson, to: str = "pbn", rotate: bool = False, paper: str = "letter", makeable: bool = False
) -> str | bytes:
    """The boards with their auctions and notes: `pbn`, `lin`, or hand records as a `pdf`.

    `makeable` adds makeable contracts and par to hand records, and needs the solver.
    """
    return records.export(lesson, to, rotate, paper, records.native_solver if makeable else None)


def system_notes(card: object, paper: str = "letter", short: bool = False) -> bytes:
    """A PDF booklet of each opening and its continuations; if `short`, only what is special to the pair."""
    return notes.notes_pdf(load_card(card), paper, short)


def check_count(count: object) -> None:
    if type(count) is not int or not 0 <= count <= MOST_DEALS:
        raise CardError(f"The number of deals is a whole number up to {MOST_DEALS}, not {quoted(count)}.")
