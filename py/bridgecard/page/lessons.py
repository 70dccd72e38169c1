"""What the lesson editor, a pupil's lesson and the class's page call.

`taught` is a board as the teacher set it.
"""

from dataclasses import replace
from typing import Literal, NotRequired, TypedDict

from bridgecard.api import load_card
from bridgecard.card import CardError
from bridgecard.formats.registry import Paper
from bridgecard.game import SEATS, STRAINS, Auction, Board, BridgeError, Call, Deal, Seat
from bridgecard.game.par import Makeable
from bridgecard.play import Solving, tricks_table
from bridgecard.practice import classroom, lesson_edits, records, results
from bridgecard.practice.following import Following
from bridgecard.practice.lesson import VERSION, Lesson, LessonJson
from bridgecard.practice.lesson_board import (
    LATE_TAG,
    NAME_TAG,
    LessonBoard,
    Task,
    calls_in,
    cards_in,
    lesson_board,
    lesson_board_json,
    seat_of,
    tagged,
    task_of,
    turned,
    with_accepted,
    with_accepted_leads,
)
from bridgecard.practice.lesson_remarks import lin_warnings
from bridgecard.practice.quiz import PLAYER
from bridgecard.table import ending, words
from bridgecard.table.robots import Robots
from bridgecard.table.setting import SEALED_TAG
from bridgecard.table.stored import BoardJson, board_from_json, board_to_json
from bridgecard.table.unknown import with_unknown_dealt
from bridgecard.table.view import CardPlayed

from ._cards import CardChoice, Cards
from ._quiz import FeedbackJson, Shown, bidders_of, feedback_json, shown, with_hint

Part = Literal["adopt", "auction", "dealer", "contract", "leader", "cards", "accept", "leads"]


class LessonDraft(TypedDict):
    """As a teacher has it, before it is checked."""

    id: NotRequired[str]
    title: str
    card: CardChoice
    opponents: str | None
    """A stock card's name."""
    boards: list[LessonBoard]


class SetBoard(Shown):
    task: Task
    isEnding: bool
    ownCalls: int
    declarer: str
    leader: str
    plays: list[CardPlayed]
    fault: str


class Asked(Shown):
    notes: list[str]
    """Hers, that are to be read now."""
    canGoOn: bool
    """Whether there is an auction to go on with after a call that is not hers."""


class OpenedLesson(TypedDict):
    lesson: LessonJson
    tasks: list[Task]


class Played(TypedDict):
    contract: str
    declarer: str
    tricks: int
    best: NotRequired[int]


class Led(TypedDict):
    card: str
    right: bool


class Guidance(TypedDict):
    remarks: list[str]
    led: Led | None
    played: Played | None


class HerMove(TypedDict):
    board: BoardJson
    """After it."""
    call: NotRequired[str]
    card: NotRequired[str]
    hint: str
    """Blank for a card that is not hers to recommend."""


class ResultsRead(TypedDict):
    results: list[results.PupilResults]
    problems: list[str]


def set_out(taught: LessonBoard, cards: Cards) -> SetBoard:
    """For the editor, and for a pupil who is to play it."""
    following = _following(taught, cards)
    board = following.finished()
    contract, leader = board.contract, board.play.first_leader if board.play else board.leader
    return {
        **shown(board, following.seat),
        # How her play turned out is not for a pupil who has yet to play it.
        "result": records.outcome_words(board.back_to()),
        "task": task_of(board),
        "isEnding": board.deal.is_ending,
        "ownCalls": len(following.taught.auction.calls),
        "legal": list(map(str, following.taught.auction.legal_calls())),
        "leader": "" if leader is None else str(leader),
        "declarer": str(contract.declarer) if contract else "",
        "plays": [
            {"seat": str(seat), "card": str(card)}
            for seat, card in (board.played.plays if board.played else ())
        ],
        "fault": following.fault(),
    }


def bring(boards: list[BoardJson], from_a_file: bool = False) -> list[LessonBoard]:
    """A saved or constructed deal's title is the name that she gave it. A file's may be its event."""
    held = [board_from_json(board, partial=True) for board in boards]
    named = (
        lesson_edits.as_filed(held)
        if from_a_file
        else [tagged(each, {NAME_TAG: each.title}) for each in held]
    )
    return [lesson_board_json(lesson_edits.brought(board)) for board in named]


def edit(taught: LessonBoard, cards: Cards, part: Part, text: str = "", place: int = 0) -> LessonBoard:
    """To "adopt" makes the robots' calls hers."""
    following = _following(taught, cards)
    board = following.taught
    if part == "auction":
        board = lesson_edits.with_auction(board, Auction.parse(text, board.dealer))
    elif part == "dealer":
        board = lesson_edits.with_dealer(board, Seat.parse(text))
    elif part == "contract":
        board = lesson_edits.with_contract(board, lesson_edits.contract_in(text, following.seat))
    elif part == "leader":
        board = lesson_edits.with_leader(board, Seat.parse(text))
    elif part == "cards":
        board = lesson_edits.with_cards(lesson_edits.as_hers(following) if text.strip() else board, text)
    elif part == "accept":
        board = with_accepted(board, place, calls_in(text))
    elif part == "leads":
        board = with_accepted_leads(board, cards_in(text))
    else:
        board = lesson_edits.as_hers(following)
    return lesson_board_json(board)


def link(lesson: LessonDraft, page: str) -> str:
    return _lesson(lesson).link(page)


def makeable(deal: str) -> Solving[list[int]]:
    """The tricks of each seat in each strain; none for a deal that is not whole."""
    held = Deal.parse(deal, whole=False)
    if not held.is_whole:
        return []
    tricks = yield from tricks_table(held)
    return [tricks[seat][strain] for seat in SEATS for strain in STRAINS]


def export(
    lesson: LessonDraft,
    to: Literal["pbn", "lin", "pdf"],
    rotate: bool,
    paper: Paper,
    solved: dict[str, list[int]] | None = None,
) -> str | bytes:
    """`solved` has what `makeable` gave for each deal."""
    tables: dict[Deal, Makeable] = {
        Deal.parse(deal).turned(turns): {
            seat.after(turns): dict(zip(STRAINS, tricks[5 * seat :], strict=False)) for seat in SEATS
        }
        for deal, tricks in (solved or {}).items()
        for turns in range(4 * bool(tricks))
    }
    return records.export(_lesson(lesson), to, rotate, paper, tables.__getitem__ if solved else None)


def lin_losses(lesson: LessonDraft) -> list[str]:
    return lin_warnings(_lesson(lesson).boards)


@with_hint
def open_link(link: str) -> OpenedLesson:
    lesson = Lesson.from_link(link).identified()
    return {"lesson": lesson.to_json(), "tasks": list(map(task_of, lesson.boards))}


def begin(taught: LessonBoard, cards: Cards) -> Asked:
    following = _following(taught, cards)
    return _asked(following, following.begun())


def consider(board: BoardJson, call: str, taught: LessonBoard, cards: Cards) -> FeedbackJson:
    following = _following(taught, cards)
    return feedback_json(following.feedback(_on_his_turn(following, board), Call.parse(call)))


def make_call(board: BoardJson, call: str, taught: LessonBoard, cards: Cards) -> Asked:
    following = _following(taught, cards)
    after = following.after(_on_his_turn(following, board), Call.parse(call))
    return _asked(following, following.bid(after, until=following.seat))


def for_the_table(taught: LessonBoard, cards: Cards) -> BoardJson:
    """Turned so that the pupil sits South, and taken back to where he begins."""
    seat, following = seat_of(lesson_board(taught)), _at_the_table(taught, cards)
    board = following.finished()
    if board.deal.unknown:
        ours = load_card(cards["ours"])
        board = with_unknown_dealt(board, Robots(ours, load_card(cards.get("theirs") or cards["ours"]))).board
    is_played = task_of(following.taught) == "play"
    start = board.back_to(calls=None if is_played else 0)
    told = [
        "" if board.tag(LATE_TAG) else board.commentary,
        "" if seat is PLAYER else f"The board is turned: you sit South with {seat.word}'s cards.",
    ]
    # Her own tags would give the answers to whoever he shares the deal with.
    tags = lesson_board_json(board).get("tags", {}) | ({SEALED_TAG: "Yes"} if is_played else {})
    return board_to_json(replace(start, commentary="\n".join(filter(None, told)), tags=tags))


def her_move(board: BoardJson, taught: LessonBoard, cards: Cards) -> HerMove | None:
    """At the table, her next call or card, while the pupil follows her."""
    following, held = _at_the_table(taught, cards), board_from_json(board, partial=True)
    if card := following.her_card(held):
        note = following.taught.card_notes.get(len(held.cards), "")
        hint = f"Your teacher's card. {note}".strip() if following.stresses(len(held.cards)) else ""
        return {"board": board_to_json(held.after_card(card)), "card": str(card), "hint": hint}
    if held.play or (call := following.her_call(held)) is None:
        return None
    hint = f"Your teacher's call. {following.her_note(len(held.auction.calls))}".strip()
    return {"board": board_to_json(following.after(held, call)), "call": str(call), "hint": hint}


def guidance(board: BoardJson, taught: LessonBoard, cards: Cards) -> Guidance:
    following, held = _at_the_table(taught, cards), board_from_json(board, partial=True)
    contract, tricks, hers = held.contract, held.tricks, following.taught
    late = [hers.commentary] if held.turn is None and hers.tag(LATE_TAG) and hers.commentary else []
    remarks = [*following.remarks(held), *late]
    lead = following.his_lead(held)
    led: Led | None = {"card": str(lead[0]), "right": lead[1]} if lead else None
    if contract is None or tricks is None:
        return {"remarks": remarks, "led": led, "played": None}
    declarer = contract.declarer.after(seat_of(lesson_board(taught)) - PLAYER)
    played: Played = {"contract": str(contract), "declarer": str(declarer), "tricks": tricks}
    return {"remarks": remarks, "led": led, "played": played}


def best_in_ending(board: BoardJson) -> Solving[int]:
    """Declarer's tricks, against which a pupil's are marked."""
    return ending.there(board_from_json(board, partial=True))


@with_hint
def results_link(
    lesson: LessonJson, tries: dict[str, results.Tries], pupil: str, sender: str, page: str
) -> str:
    """`tries` are by the board's place."""
    return results.results_link(results.results_of(Lesson.from_json(lesson), tries, pupil, sender), page)


@with_hint
def read_results(text: str) -> ResultsRead:
    found = list(results.results_in(text))
    return {
        "results": [each for each in found if not isinstance(each, CardError)],
        "problems": [
            f"Link {number}: {each.message}"
            if len(found) > 1
            else f"{each.message} {each.hint or ''}".strip()
            for number, each in enumerate(found, 1)
            if isinstance(each, CardError)
        ],
    }


@with_hint
def class_view(sent: list[results.PupilResults], boards: list[LessonBoard] | None) -> classroom.ClassView:
    return classroom.class_view(list(map(results.checked, sent)), boards)


def _following(taught: LessonBoard, cards: Cards) -> Following:
    board = lesson_board(taught)
    return Following(board, bidders_of(cards, seat_of(board)))


def _at_the_table(taught: LessonBoard, cards: Cards) -> Following:
    board = lesson_board(taught)
    return Following(turned(board, PLAYER - seat_of(board)), bidders_of(cards))


def _lesson(data: LessonDraft) -> Lesson:
    return Lesson.from_json({**data, "version": VERSION, "card": load_card(data["card"]).export()})


def _on_his_turn(following: Following, board: BoardJson) -> Board:
    held = board_from_json(board, partial=True)
    if not following.is_asked(held):
        raise BridgeError("It is not your turn to call.")
    return held


def _asked(following: Following, board: Board) -> Asked:
    view, notes = shown(board, following.seat), following.notes_since_his_call(board)
    for place in range(following.calls_followed(board)):
        if not following.her_note(place):
            # She may not mean by it what the card does.
            view["calls"][place]["text"] = f"By the card: {view['calls'][place]['text']}"
    if not following.is_asked(board):
        notes += following.unreached(board, cards=False)
        view["result"] = words.result_words(board) if board.auction.is_over else "The question is answered"
    return {**view, "notes": notes, "canGoOn": following.seat.partner not in board.deal.unknown}
