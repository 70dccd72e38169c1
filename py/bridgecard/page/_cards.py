"""How the page names the cards that the robots are to play."""

import json
from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import Any, NotRequired, TypedDict, TypeVar, cast

from bridgecard.card.home import USUAL_ALERTS
from bridgecard.card.model import CardJson

CardChoice = CardJson | str
"""A card itself, or a stock card's name."""
_F = TypeVar("_F", bound=Callable[..., Any])


class Cards(TypedDict):
    """North-South play `ours`; East-West play `theirs`, or the same card."""

    ours: CardChoice
    theirs: NotRequired[CardChoice | None]


def kept_by_cards(last: int) -> Callable[[_F], _F]:
    """Remembers the `last` few things made from some cards, which come first, as JSON.

    Reading a card into rules is the slow part of a call, and the page sends its cards anew with each.
    Robots alert as they did when they were made, so a change of where she plays makes new ones."""

    def keeping(make: _F) -> _F:
        @lru_cache(maxsize=last)
        def made(cards: str, _usual_alerts: str, *more: Hashable) -> object:
            return make(json.loads(cards), *more)

        return cast(_F, wraps(make)(lambda cards, *more: made(json.dumps(cards), USUAL_ALERTS.get(), *more)))

    return keeping
