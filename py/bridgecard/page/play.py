"""The robot's card and double-dummy tricks for the page, in the notation of the public interface.

These are generators: call them through `drive` in web/src/solver.
"""

from typing import Annotated

from bridgecard import api
from bridgecard.game import Scoring
from bridgecard.play import CardPlayer, Solving, notation

from ._cards import CardChoice


def choose(
    card: CardChoice,
    hand: str,
    dummy: str | None,
    auction: str,
    cards_played: list[str] | str | None,
    dealer: str = "N",
    vul: str = "None",
    their_card: CardChoice | None = None,
    seed: int = 0,
    scoring: str | None = None,
    part_scores: Annotated[list[int], 2] | None = None,
) -> Solving[str]:
    """As `Robot.play`."""
    player = CardPlayer(
        api.load_card(card),
        api.load_card(their_card) if their_card else None,
        seed,
        scoring=Scoring.of(scoring, part_scores),
    )
    return notation.choose(player, hand, dummy, auction, cards_played, dealer, vul)


def double_dummy(deal: str) -> Solving[dict[str, dict[str, int]]]:
    return notation.double_dummy(deal)
