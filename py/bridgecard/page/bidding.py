"""`window.card.bid` and `window.card.explain`."""

from collections.abc import Callable, Mapping
from typing import Any, TypedDict, TypeVar

from bridgecard.api import load_card
from bridgecard.bidding.meaning import MeaningJson
from bridgecard.card import CardError, Diagnostic
from bridgecard.card.diagnostics import DiagnosticJson
from bridgecard.game import BridgeError, Scoring
from bridgecard.robot import Robot

from ._cards import kept_by_cards

Params = Mapping[str, Any]
_PARAMS = ("hand", "auction", "dealer", "vul", "their_card", "regulator", "scoring", "part_scores")
_T = TypeVar("_T")


class Bid(TypedDict):
    ok: bool
    output: MeaningJson | None
    diagnostics: list[DiagnosticJson]


class Explained(TypedDict):
    ok: bool
    output: list[MeaningJson] | None
    diagnostics: list[DiagnosticJson]


def bid(input: object, params: object = None) -> Bid:
    def call(robot: Robot, given: Params) -> MeaningJson:
        if not given.get("hand"):
            raise CardError("The hand is missing. Give one such as AK3.AT62.A92.AQ6.")
        if not isinstance(given["hand"], str):
            raise CardError("The hand should be text, such as AK3.AT62.A92.AQ6.")
        return robot.call(given["hand"], *_place(given)).to_json()

    ok, output, diagnostics = _answer(input, params, call)
    return {"ok": ok, "output": output, "diagnostics": diagnostics}


def explain(input: object, params: object = None) -> Explained:
    ok, output, diagnostics = _answer(
        input, params, lambda robot, given: [each.to_json() for each in robot.explain(*_place(given))]
    )
    return {"ok": ok, "output": output, "diagnostics": diagnostics}


def _place(given: Params) -> tuple[str, str, str]:
    return given.get("auction") or "", given.get("dealer") or "N", given.get("vul") or "None"


def _scoring(given: Params) -> Scoring:
    held = given.get("part_scores")
    if held is not None and (not isinstance(held, list | tuple) or len(held) != 2):
        raise CardError("The part-scores should be North-South's and East-West's, such as [60, 0].")
    return Scoring.of(given.get("scoring"), held)


def _answer(
    input: object, params: object, work: Callable[[Robot, Params], _T]
) -> tuple[bool, _T | None, list[DiagnosticJson]]:
    output, diagnostics = None, []
    try:
        if not isinstance(params, Mapping | None):
            raise CardError('The parameters should be an object, such as {"auction": "1NT P"}.')
        given = params or {}
        unknown = (
            Diagnostic("warning", f'Unknown parameter "{key!s:.60}"') for key in given if key not in _PARAMS
        )
        diagnostics += [diagnostic.to_json() for diagnostic in unknown]
        cards = (input, given.get("their_card") or input)
        ours, theirs = (load_card(card).record() for card in cards)
        robot = _robot((ours, theirs, given.get("regulator")), _scoring(given))
        diagnostics[:0] = robot.diagnostics
        output = work(robot, given)
    except CardError as error:
        diagnostics.insert(0, error.diagnostic.to_json())
    except BridgeError as error:
        diagnostics.insert(0, Diagnostic("error", str(error)).to_json())
    ok = all(diagnostic["severity"] != "error" for diagnostic in diagnostics)
    return ok, output, diagnostics


@kept_by_cards(last=2)
def _robot(played: tuple[object, object, str | None], scoring: Scoring) -> Robot:
    """A script that bids many hands on one card need not read each auction afresh."""
    ours, theirs, regulator = played
    return Robot(ours, theirs, regulator=regulator, scoring=scoring)
