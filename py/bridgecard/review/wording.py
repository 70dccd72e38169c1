"""The findings as a player would say them, for the page and the command line."""

import re
from statistics import fmean
from typing import Literal, NotRequired, TypedDict

from ..card import stock
from ..game import Auction, Board, Call, Card, Contract, Seat
from ..table import words
from ..table.findings import Departure, LostTrick, Odds, Points
from ..table.session import Session, SessionBoard
from ..table.verdict import verdict_on
from .points import AVERAGE, CAUSES, Cause, rounded
from .report import AgreementTally, BoardReport, ReviewSummary
from .reviewer import Reviewer, findings_of

_CAUSES: dict[Cause, str] = {
    "bidding": "Bidding",
    "declarer_play": "Declarer play",
    "defence": "Defence",
    "luck": "Luck",
    "opponents": "The opponents",
}
_MOST_BETTER = 3


class ReviewRemark(TypedDict):
    step: int
    """The calls and cards that have been made, once it has happened."""
    kind: Literal["departure", "mistake", "hindsight", "note"]
    label: str
    text: str
    isACard: NotRequired[bool]


class RowWords(TypedDict):
    """A part that is not known yet is empty."""

    number: str
    seat: str
    contract: str
    score: str
    par: str
    parContract: str
    others: str
    othersContract: str
    result: str
    resultNote: str
    gain: float
    """Above or below average."""
    findings: list[ReviewRemark]


class PointsShare(TypedDict):
    label: str
    value: float
    text: str


class AgreementWords(TypedDict):
    id: str
    name: str
    text: str


class SummaryWords(TypedDict):
    headline: str
    against: str
    shares: list[PointsShare]
    sharesTotal: str
    departures: str
    agreements: list[AgreementWords]
    tricks: str


def row_words(entry: SessionBoard, row: BoardReport, session: Session, reviewer: Reviewer) -> RowWords:
    player = session.player
    board, found, others = entry.board, findings_of(entry), row["other_scores"]
    play = found.get("play") if found else None
    result, note, gain = _result(row, any(each.field for each in session.boards))
    calls = [_departure(board, each, player, reviewer, row["their_card"]) for each in row["departures"]]
    odds = [_odds(board, each) for each in row["odds"]]
    cards = [lost_trick_words(board, each, player) for each in row["lost_tricks"] or ()]
    return {
        "number": board.number,
        "seat": entry.seat.word,
        "contract": words.traveller_words(board) or ("Part bid" if board.auction.calls else "Not recorded"),
        "score": "" if row["score"] is None else words.signed(row["score"]),
        "par": "" if row["par"] is None else words.signed(row["par"]),
        "parContract": " or ".join(play["par_contracts"]) if play else "",
        "others": words.signed(round(fmean(others))) if others else "",
        "othersContract": entry.field[0]["contract"]
        if len(others) == 1
        else f"average of {len(others)}" * bool(others),
        "result": result,
        "resultNote": note,
        "gain": gain,
        "findings": [*calls, *_notes(entry, row), *odds, *cards],
    }


def _result(row: BoardReport, has_others: bool) -> tuple[str, str, float]:
    """The file's own figure is what the player remembers, so it comes first where all else is against par."""
    if row["percent"] is not None:
        return (
            words.percent_words(row["percent"]),
            f"{row['matchpoints']} of {row['top']}",
            row["percent"] - AVERAGE,
        )
    imps, stated = row["imps"], None
    if row["file_percent"] is not None:
        stated = words.percent_words(row["file_percent"]), row["file_percent"] - AVERAGE
    elif row["file_imps"] is not None and (row["file_imps"] != imps or row["compared_with"] == "par"):
        stated = words.imps_words(row["file_imps"]), row["file_imps"]
    if stated and not has_others:
        return stated[0], "" if imps is None else f"{words.imps_words(imps)} to par", stated[1]
    if imps is None:
        return "", "", 0
    notes = ("to par" * (row["compared_with"] == "par"), f"the file has {stated[0]}" if stated else "")
    return words.imps_words(imps), "; ".join(filter(None, notes)), imps


def _who(by: str | None, player: str) -> str:
    return "Partner" if by == "partner" else player or "You"


def _departure(
    board: Board, found: Departure, player: str, reviewer: Reviewer, their_card: str | None
) -> ReviewRemark:
    before, call = Auction(board.dealer, board.auction.calls[: found["index"]]), Call.parse(found["call"])
    bidder = reviewer.auctions.bidder(board, their_card, found["by"])
    reason = verdict_on(bidder, board.deal[before.turn], before, board.vul, call).reason
    verb = (
        f"bid {call.symbol}" if call.is_bid else {"P": "passed", "X": "doubled"}.get(str(call), "redoubled")
    )
    did = f"{_who(found['by'], player)} {verb}."
    expected = found["expected"] and _said(Call.parse(found["expected"]))
    is_named = bool(re.search(rf"the card (has|opens) {expected}", reason))
    instead = f"The card says {expected}." if expected and not is_named else ""
    agreement = (
        f"{found['kind'].title()}: {reviewer.name_of(found['agreement'])}." if found["agreement"] else ""
    )
    return {
        "step": found["index"] + 1,
        "kind": "departure",
        "label": "Left the card",
        "text": " ".join(filter(None, (did, reason, instead, agreement))),
    }


def _said(call: Call) -> str:
    return call.symbol if call.is_bid else {"P": "pass", "X": "double"}.get(str(call), "redouble")


def _odds(board: Board, odds: Odds) -> ReviewRemark:
    contract, layouts = words.bid_words(Contract.parse(odds["contract"])), odds["layouts"]
    fate, usual = ("can be made", "fails") if odds["made"] else ("can be beaten", "makes")
    count = _out_of(layouts - odds["makes"] if odds["made"] else odds["makes"], layouts)
    text = f"{contract} {fate} as the cards lie, but {usual} on {count} layouts of the opponents' cards."
    return {"step": len(board.auction.calls), "kind": "note", "label": "Luck", "text": text}


def _out_of(count: int, layouts: int) -> str:
    return f"all {layouts}" if count == layouts else f"{count} of {layouts}"


def lost_trick_words(board: Board, lost: LostTrick, player: str) -> ReviewRemark:
    step, cost = len(board.auction.calls) + lost["index"], words.tricks_words(lost["tricks"])
    if lost["kind"] == "unrecorded":
        text = f"{cost} fewer than double dummy. The record does not show how."
        return {"step": step, "kind": "note", "label": "Play", "text": text}
    if lost["card"] is None:
        text = f"The claim at trick {lost['index'] // 4 + 1} gave up {cost} that could still be taken."
        return {"step": step, "kind": "mistake", "label": "Conceded", "text": text}
    assert board.contract
    is_dummy = lost["seat"] == str(board.contract.declarer.partner)
    better = [Card.parse(each).symbol for each in lost["better"]]
    card = ("dummy's " if is_dummy else "the ") + Card.parse(lost["card"]).symbol
    verb = "played" if lost["index"] % 4 else "led"
    did = f"Trick {lost['index'] // 4 + 1}: {_who(lost['by'], player)} {verb} {card}, which cost {cost}."
    if lost["kind"] == "hindsight":
        text = f"{did} It takes all four hands to prefer the {' or '.join(better[:_MOST_BETTER])}."
        return {"step": step + 1, "kind": "hindsight", "label": "Hindsight", "text": text, "isACard": True}
    count = _out_of(lost["gains"], lost["layouts"])
    worse = f", and loses on {lost['loses']}" if lost["loses"] else ""
    text = f"{did} The {better[0]} gains on {count} layouts of the unseen cards{worse}."
    return {"step": step + 1, "kind": "mistake", "label": "Mistake", "text": text, "isACard": True}


def _notes(entry: SessionBoard, row: BoardReport) -> list[ReviewRemark]:
    board, auction = entry.board, entry.board.auction
    step, text = 0, ""
    if board.deal.is_ending:
        text = "This is an ending, so it is not reviewed."
    elif unknown := board.deal.unknown:
        text = f"Only calls by known hands are reviewed: the file lacks {_seats(unknown)}."
    elif row["unjudged"]:
        step = row["unjudged"][0]
        call = f"{auction.seat_of(step - 1).word}'s {_said(auction.calls[step - 1])}"
        text = f"No card explains {call} with that hand, so the calls after it are not judged."
    return [{"step": step, "kind": "note", "label": "Not judged", "text": text}] if text else []


def _seats(seats: tuple[Seat, ...]) -> str:
    return words.listed([seat.word for seat in seats])


def their_card_words(name: str | None) -> str:
    """For a board on which the pair's own card does not explain the opponents' calls."""
    if name not in stock.NAMES:
        return ""
    return f"The opponents' calls are read as {stock.stock_card(name).name}, which fits their hands."


def summary_words(summary: ReviewSummary, rows: list[BoardReport]) -> SummaryWords:
    figure, in_percent = summary["total"], summary["unit"] == "percent"
    scored = "" if figure is None else words.percent_words(figure) if in_percent else words.imps_words(figure)
    kinds = dict.fromkeys(row["compared_with"] for row in rows if not in_percent or row["top"])
    tables = [kind for kind in kinds if kind != "par"]
    others = "the other tables" if len(tables) > 1 else "".join(f"the {kind}" for kind in tables)
    against = " or ".join(filter(None, (others, "par" * ("par" in kinds))))
    over = f"over {words.boards_words(summary['scored'])}"
    headline, detail = scored, f"against {against}, {over}" if scored else ""
    if list(kinds) == ["par"] and (summary["file_percent"], summary["file_imps"]) != (None, None):
        stated = summary["file_percent"]
        headline = (
            words.imps_words(summary["file_imps"] or 0) if stated is None else words.percent_words(stated)
        )
        detail = "as the file scores it" + f", and {scored} against par {over}" * bool(scored)
    elif not in_percent and summary["file_imps"] not in (None, figure):
        detail += f"; the file has {words.imps_words(summary['file_imps'] or 0)}"
    gain = (figure or 0) - AVERAGE * in_percent
    unit = f"{words.signed(gain)}% on an average of 50%" if in_percent else f"{scored} against {against}"
    return {
        "headline": headline,
        "against": detail,
        "shares": shares(summary["points"], gain, in_percent),
        "sharesTotal": unit if summary["points"] else "",
        "departures": _departures(summary, rows),
        "agreements": [
            {"id": each["id"], "name": each["name"], "text": _agreement(each, summary, rows)}
            for each in summary["agreements"]
        ],
        "tricks": _tricks(summary, rows),
    }


def shares(points: Points | None, gain: float, in_percent: bool) -> list[PointsShare]:
    if points is None:
        return []
    shown = rounded({cause: points[cause] for cause in CAUSES}, gain, 1)
    return [
        {"label": label, "value": shown[cause], "text": words.signed(shown[cause]) + "%" * in_percent}
        for cause, label in _CAUSES.items()
    ]


def _departures(summary: ReviewSummary, rows: list[BoardReport]) -> str:
    count = summary["departures"]
    if not count:
        return (
            "No call left the card." if summary["calls"] else "There are no calls to check against the card."
        )
    partners = sum(each["by"] == "partner" for row in rows for each in row["departures"])
    return f"{count} call{'s' * (count != 1)} left the card: {_by(count - partners, partners, summary)}."


def _by(own: int, partners: int, summary: ReviewSummary) -> str:
    counts = ((own, summary["player"] or "you"), (partners, "partner"))
    if not (own and partners):
        return f"by {counts[not own][1]}"
    return " and ".join(f"{count} by {who}" for count, who in counts)


def _agreement(agreement: AgreementTally, summary: ReviewSummary, rows: list[BoardReport]) -> str:
    counts = (("forgotten", agreement["forgotten"]), ("misused", agreement["misused"]))
    how = " and ".join(f"{fault} {_times(count)}" for fault, count in counts if count)
    numbers = [rows[place]["number"] or str(place + 1) for place in agreement["boards"]]
    by = _by(agreement["player"], agreement["partner"], summary)
    return f"{how.capitalize()}, {by}. Board{'s' * (len(numbers) > 1)} {', '.join(numbers)}."


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _tricks(summary: ReviewSummary, rows: list[BoardReport]) -> str:
    lost = summary["lost_tricks"]
    if lost is None or not any(row["tricks"] is not None or row["lost_tricks"] for row in rows):
        return ""
    parts = (
        (lost["mistake"], "by mistakes"),
        (lost["concession"], "in claims"),
        (lost["hindsight"], "by plays that are wrong only with all four hands in view"),
        (lost["unrecorded"], "in play that was not recorded"),
    )
    count = sum(count for count, _ in parts)
    how = "; ".join(f"{count} {how}" for count, how in parts if count)
    return f"{words.tricks_words(count)} lost double dummy: {how}." if count else "No trick was lost."
