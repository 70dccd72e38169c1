"""What the Review tab calls. The page holds the session, and adds each board's findings as they come."""

import json
from dataclasses import replace
from functools import lru_cache
from typing import NotRequired, TypedDict, cast

from bridgecard.api import load_card
from bridgecard.game import SEATS, Board, BridgeError, Form
from bridgecard.game.board import OPEN
from bridgecard.game.records import MAX_CHARACTERS, BoardFile
from bridgecard.play import Solving
from bridgecard.review import wording
from bridgecard.review.report import BoardReport, ReviewReport, report
from bridgecard.review.reviewer import Reviewer, findings_of
from bridgecard.review.seating import MatchRoom, NamedPlayer, Seating, seat_named
from bridgecard.table import review as reviewing
from bridgecard.table.files import read_deals
from bridgecard.table.findings import Findings
from bridgecard.table.session import (
    Session,
    SessionBoard,
    SessionJson,
    Source,
    session_board_from_json,
    session_from_json,
    session_to_json,
)
from bridgecard.table.setting import is_sealed
from bridgecard.table.stored import board_from_json
from bridgecard.table.travellers import BoardOutcome
from bridgecard.table.view import hand_view

from ._cards import CardChoice, kept_by_cards

MOST_BOARDS = 200
"""In a session that the page keeps. The command line has no such limit."""
BOARDS_IN_A_PIECE = 7
_OF_A_BOARD = ("board", "seat", "field", "points")


class DealsFile(TypedDict):
    name: str
    """Empty for pasted text."""
    input: str | bytes


class WhoPlayed(TypedDict):
    boards: int
    players: list[NamedPlayer]
    rooms: list[MatchRoom]
    usual: str | None
    problems: list[str]


class Brought(TypedDict):
    session: SessionJson
    notPlayed: list[str]


class BoardReviewed(TypedDict):
    id: str
    findings: Findings
    par: NotRequired[int]
    outcome: NotRequired[BoardOutcome]
    """With no other table, it depends on par."""


class PrintedDeal(TypedDict):
    hands: dict[str, list[str]]
    dealer: str
    vulnerable: list[str]
    calls: list[str]


class ReviewRow(wording.RowWords):
    id: str
    isOtherRoom: bool
    hasBidding: bool
    hasPlay: bool
    deal: PrintedDeal | None
    """For a board with a departure or a mistake, which cannot be followed on paper without it."""


class SessionReview(TypedDict):
    cardName: str
    rows: list[ReviewRow]
    summary: wording.SummaryWords


class BoardReview(TypedDict):
    view: reviewing.ReviewView
    calls: list[reviewing.CallMark]
    opponents: str
    theirCard: str | None
    isWhole: bool


def most_bytes() -> int:
    return MAX_CHARACTERS


def players(files: list[DealsFile]) -> WhoPlayed:
    """Who is named in some files. One that cannot be read costs no other."""
    seating, problems = _seating(_key(files))
    return {
        "boards": seating.boards,
        "players": seating.players(),
        "rooms": seating.rooms(),
        "usual": seating.usual_player(),
        "problems": problems,
    }


def bring(
    files: list[DealsFile],
    card: CardChoice,
    card_id: str,
    player: str | None,
    seat: str | None,
    room: str = OPEN,
) -> Brought:
    session, missed = _seating(_key(files))[0].session(player, seat_named(seat) if seat else None, room)
    if len(session.boards) > MOST_BOARDS:
        raise BridgeError(
            f"That is {len(session.boards):,} boards, and a session here holds {MOST_BOARDS}. "
            "Split the file, or use the command bridgecard review."
        )
    name = files[0]["name"]
    title = session.title or name.rpartition(".")[0] or name or "Pasted boards"
    brought = replace(session, title=title, ours=card, theirs=card, card_id=card_id)
    return {"session": session_to_json(brought), "notPlayed": missed}


def bidding(session: SessionJson) -> list[BoardReviewed]:
    """The next few boards whose bidding has not been reviewed. None, when all has been."""
    held, reviewer = _opened(session)
    waiting = [entry for entry in held.shown if not findings_of(entry)]
    return [_reviewed(reviewer.with_bidding(entry)) for entry in waiting[:BOARDS_IN_A_PIECE]]


def play(session: SessionJson) -> Solving[list[BoardReviewed]]:
    """The same for the play, one board at a time."""
    held, reviewer = _opened(session)
    entry = next((each for each in held.shown if "play" not in (findings_of(each) or ())), None)
    return [_reviewed((yield from reviewer.with_play(entry)))] if entry else []


def second_try(session: SessionJson, id: str) -> Solving[Findings]:
    """A board's findings, once what she did with it in "Retry my mistakes" has been checked."""
    held = session_from_json({**session, "boards": []})
    found = cast(Findings, next(each["findings"] for each in session["boards"] if each["id"] == id)).copy()
    tried = found.pop("second_try")
    reviewer = _reviewer(_cards(held), held.scoring, "table")
    if (yield from reviewer.is_faultless(board_from_json(tried["board"]), tried["way"])):
        found["put_right"] = sorted({*found.get("put_right", ()), tried["way"]})
    return found


def rows(session: SessionJson) -> SessionReview:
    held, reviewer = _opened(session)
    found = report(held, reviewer.name_of)
    return {
        "cardName": reviewer.auctions.ours.name or "Untitled card",
        "rows": [
            {
                **wording.row_words(entry, row, held, reviewer),
                "id": entry.id,
                "deal": _printed(entry.board) if _has_a_fault(row) else None,
                "isOtherRoom": row["compared_with"] == "other room",
                "hasBidding": findings_of(entry) is not None,
                "hasPlay": row["lost_tricks"] is not None,
            }
            for entry, row in zip(held.shown, found["boards"], strict=True)
        ],
        "summary": wording.summary_words(found["summary"], found["boards"]),
    }


def findings(session: SessionJson) -> ReviewReport:
    """As `review_session` gives them."""
    held, reviewer = _opened(session)
    return report(held, reviewer.name_of)


def board(session: SessionJson, id: str) -> BoardReview:
    """One board to step through, with each call as the review read it."""
    held, reviewer = _opened(session)
    entry = next((each for each in held.shown if each.id == id), None)
    if entry is None:
        raise BridgeError("That board is no longer in this session.")
    record, found = entry.board, findings_of(reviewer.with_bidding(entry))
    assert found
    their_card, unjudged = found["bidding"]["their_card"], found["bidding"]["unjudged"]
    texts = reviewer.auctions.explanations(record, entry.seat, their_card)
    understood = unjudged[0] - 1 if unjudged and record.deal.is_whole else len(texts)
    return {
        "view": reviewing.review_view(record),
        "calls": [
            {"text": text if at < understood else "", "reason": None, "instead": None}
            for at, text in enumerate(texts)
        ],
        "opponents": wording.their_card_words(their_card),
        "theirCard": their_card,
        "isWhole": record.deal.is_whole,
    }


def _has_a_fault(row: BoardReport) -> bool:
    return bool(row["departures"]) or any(each["kind"] == "mistake" for each in row["lost_tricks"] or ())


def _printed(record: Board) -> PrintedDeal:
    return {
        "hands": {str(seat): hand_view(record.deal[seat]) for seat in SEATS},
        "dealer": str(record.dealer),
        "vulnerable": [str(seat) for seat in SEATS if record.vul.includes(seat)],
        "calls": list(map(str, record.auction.calls)),
    }


def _reviewed(entry: SessionBoard) -> BoardReviewed:
    found = findings_of(entry)
    assert found
    done: BoardReviewed = {"id": entry.id, "findings": found}
    if entry.par is not None:
        done["par"] = entry.par
    if outcome := entry.outcome:
        done["outcome"] = outcome
    return done


def _key(files: list[DealsFile]) -> tuple[tuple[str, str | bytes], ...]:
    return tuple((each["name"], each["input"]) for each in files)


@lru_cache(maxsize=1)
def _seating(files: tuple[tuple[str, str | bytes], ...]) -> tuple[Seating, list[str]]:
    boards, problems = [], []
    for name, content in files:
        prefix = f"{name}: " if name else ""
        try:
            found = read_deals(content)
        except BridgeError as error:
            found = BoardFile()
            problems.append(f"{prefix}{error}")
        boards += [board for board in found.boards if not is_sealed(board)]
        problems += [f"{prefix}{problem}" for problem in found.problems]
    if not boards:
        raise BridgeError(" ".join(problems[:3]) or "No deal was found.")
    return Seating(boards), problems


def _opened(session: SessionJson) -> tuple[Session, Reviewer]:
    """The session comes with every call, and reading a board replays it, so the boards are kept."""
    held = session_from_json({**session, "boards": []})
    boards = (
        replace(
            _entry(json.dumps([each.get(part) for part in _OF_A_BOARD], sort_keys=True)),
            id=each["id"],
            par=each.get("par"),
            findings=each.get("findings"),
        )
        for each in session["boards"]
    )
    return replace(held, boards=tuple(boards)), _reviewer(_cards(held), held.scoring, held.origin)


def _cards(session: Session) -> list[object]:
    return [session.ours, session.theirs, session.partners]


@lru_cache(maxsize=MOST_BOARDS)
def _entry(parts: str) -> SessionBoard:
    return session_board_from_json(dict(zip(_OF_A_BOARD, json.loads(parts), strict=True)))


@kept_by_cards(last=1)
def _reviewer(cards: list[object], form: Form, source: Source) -> Reviewer:
    return Reviewer(form, source, *(load_card(each) for each in cards if each))
