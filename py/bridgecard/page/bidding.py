"""The robots' calls and their meanings: what stands behind `window.card.bid` and `explain`."""

import json
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from bridgecard import api
from bridgecard.card import Diagnostic
from bridgecard.game.errors import BridgeError, quoted
from bridgecard.robot import Robot

Json = dict[str, Any]
_AUCTION = {"auction": "", "dealer": "N", "vul": "None"}


def bid(input: object, params: object = None) -> Json:
    return _ask(input, params, {"hand": None, **_AUCTION}, lambda robot, given: robot.call(**given).to_json())


def explain(input: object, params: object = None) -> Json:
    return _ask(
        input, params, _AUCTION, lambda robot, given: [one.to_json() for one in robot.explain(**given)]
    )


def _ask(input: object, params: object, defaults: Json, question: Callable[[Robot, Json], object]) -> Json:
    """{ok, output, diagnostics}. A card with errors still bids, as it still converts."""
    read, output = api.run(input, {"to": "card_data"}), None
    found: list[Diagnostic] = []
    try:
        given = _accept(params, defaults, found)
        if read["output"] is not None:
            output = question(_robot(json.dumps(read["output"])), given)
    except BridgeError as error:
        found.insert(0, Diagnostic("error", str(error)))
    diagnostics = [*(one.to_json() for one in found), *read["diagnostics"]]
    return {"ok": read["ok"] and output is not None, "output": output, "diagnostics": diagnostics}


def _accept(params: object, defaults: Json, found: list[Diagnostic]) -> Json:
    """The parameters over their defaults. One whose default is None must be given."""
    if not isinstance(params, Mapping | None):
        raise BridgeError('The parameters should be an object, such as {"auction": "1NT P"}.')
    given = dict(defaults)
    for name, value in (params or {}).items():
        if name not in defaults:
            known = f"Known: {', '.join(defaults)}"
            found.append(Diagnostic("warning", f"Unknown parameter {quoted(name)}", hint=known))
        elif value is not None:
            given[name] = value
    for name, value in given.items():
        if not isinstance(value, str | list if name == "auction" else str):
            raise BridgeError(f"The parameter {name} {'is missing' if value is None else 'should be text'}.")
    return given


@lru_cache(maxsize=2)
def _robot(card_data: str) -> Robot:
    """A script asks about one card many times, and reading it into rules is the slow part."""
    return Robot({"card_data": json.loads(card_data)})
