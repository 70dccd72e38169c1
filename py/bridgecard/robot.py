"""The robots, as scripts use them: cards in any format, and hands and calls as people write them."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from .agreements import bidding_diagnostics
from .api import load_card
from .bidding import Bidder, Meaning
from .card.diagnostics import DiagnosticJson
from .game import Auction, Hand, Scoring, Seat, Vulnerability

if TYPE_CHECKING:
    from .play import CardPlayer

Calls = str | Sequence[str]


class Robot:
    """Bids and plays by a card, which is anything that `run` reads, or a stock card's name.

    A card with errors still plays, with the faulty settings unset; `diagnostics` names them. A malformed hand
    or an illegal auction raises a ValueError that names the cause.

    `scoring` is "imps", "matchpoints", "rubber", or a `Scoring` with the part-scores.
    """

    def __init__(
        self,
        card: object,
        their_card: object = None,
        seed: int = 0,
        regulator: str | None = None,
        scoring: Scoring | str = "imps",
    ) -> None:
        self._ours = load_card(card)
        self._theirs = None if their_card is None else load_card(their_card)
        self._seed = seed
        self._scoring = Scoring.of(scoring)
        self._bidder = Bidder(self._ours, self._theirs, seed, regulator, self._scoring)

    @cached_property
    def diagnostics(self) -> list[DiagnosticJson]:
        return [found.to_json() for found in bidding_diagnostics(self._ours)]

    def call(self, hand: str, auction: Calls = "", dealer: str = "N", vul: str = "None") -> Meaning:
        return self._bidder.call(Hand.parse(hand), _auction(auction, dealer), Vulnerability.parse(vul))

    def explain(self, auction: Calls, dealer: str = "N", vul: str = "None") -> list[Meaning]:
        """One meaning for each call. Our side is the one to call next."""
        return self._bidder.explain(_auction(auction, dealer), Vulnerability.parse(vul))

    def play(
        self,
        hand: str,
        dummy: str | None,
        auction: Calls,
        cards_played: Sequence[str] = (),
        dealer: str = "N",
        vul: str = "None",
    ) -> str:
        """`hand` and `dummy` are the original thirteen cards; when dummy is to play, `hand` is declarer's."""
        from .play import notation, run

        return run(notation.choose(self._player, hand, dummy, _text(auction), cards_played, dealer, vul))

    @cached_property
    def _player(self) -> "CardPlayer":
        from .play import CardPlayer

        return CardPlayer(self._ours, self._theirs, self._seed, scoring=self._scoring)


def _text(auction: Calls) -> str:
    return " ".join(map(str, auction)) if isinstance(auction, list | tuple) else str(auction or "")


def _auction(auction: Calls, dealer: str) -> Auction:
    return Auction.parse(_text(auction), Seat.parse(dealer))
