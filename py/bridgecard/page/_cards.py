"""How the page names the cards that the robots are to play."""

from typing import NotRequired, TypedDict

from bridgecard.card.model import CardJson

CardChoice = CardJson | str
"""A card itself, or a stock card's name."""


class Cards(TypedDict):
    """North-South play `ours`; East-West play `theirs`, or the same card."""

    ours: CardChoice
    theirs: NotRequired[CardChoice | None]
