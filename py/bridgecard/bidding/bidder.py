"""A robot's bidding: its call for a hand, and the meaning of anyone's call."""

from dataclasses import replace
from itertools import pairwise

from bridgecard.card import ConventionCard
from bridgecard.game import IMPS, Auction, Call, Hand, IllegalCallError, Scoring, Seat, Vulnerability

from .alerts import regulator_of
from .engine.choosing import Choice, choose
from .engine.inference.picture import Picture
from .engine.inference.position import Position
from .engine.language.holding import holding_of
from .engine.language.settings import Agreements
from .meaning import Meaning, meaning_of
from .engine.reading import read
from .positions import Positions
from .text_readings import agreements_of

REMEMBERED_POSITIONS = 1024


class Bidder:
    """Our side is always the one that is to call next. The bidding does not depend on the seed."""

    def __init__(
        self,
        card: ConventionCard | Agreements,
        their_card: ConventionCard | Agreements | None = None,
        seed: int = 0,
        regulator: str | None = None,
        scoring: Scoring = IMPS,
    ) -> None:
        self.scoring = scoring
        self.ours = _played(card)
        self.theirs = self.ours if their_card is None or their_card == card else _played(their_card)
        self.regulator = regulator_of(self.ours.card, regulator)
        self._positions = Positions(self.ours, self.theirs, scoring, REMEMBERED_POSITIONS)

    def call(self, hand: Hand, auction: Auction, vul: Vulnerability) -> Meaning:
        choice = self.choice(hand, auction, vul)
        following = self._path(auction, vul, (*auction.calls, choice.rule.call))
        at = self.position(auction, vul)
        meaning = meaning_of(at, following.steps[-1], following.rho.picture, self.regulator)
        return replace(meaning, reason=choice.reason()) if choice.reason else meaning

    def choice(self, hand: Hand, auction: Auction, vul: Vulnerability) -> Choice:
        if auction.is_over:
            raise IllegalCallError("The auction is already over, so there is no call to make.")
        return choose(self.position(auction, vul), holding_of(hand))

    def explain(self, auction: Auction, vul: Vulnerability) -> list[Meaning]:
        path = [self._path(auction, vul, auction.calls[:made]) for made in range(len(auction.calls) + 1)]
        return [
            meaning_of(at, following.steps[-1], following.rho.picture, self.regulator)
            for at, following in pairwise(path)
        ]

    def options(self, auction: Auction, vul: Vulnerability) -> list[Meaning]:
        """What each legal call would mean."""
        at = self.position(auction, vul)
        return [meaning_of(at, *read(at, call), self.regulator) for call in auction.legal_calls()]

    def pictures(self, auction: Auction, vul: Vulnerability) -> dict[Seat, Picture]:
        at = self.position(auction, vul)
        players = (at.me, at.lho, at.partner, at.rho)
        return {auction.turn.after(turns): player.picture for turns, player in enumerate(players)}

    def position(self, auction: Auction, vul: Vulnerability) -> Position:
        return self._path(auction, vul, auction.calls)

    def _path(self, auction: Auction, vul: Vulnerability, calls: tuple[Call, ...]) -> Position:
        """The position after these calls, where our side is the one to call in `auction`."""
        return self._positions.after(calls, auction.dealer, vul, we_dealt=len(auction.calls) % 2 == 0)


def _played(card: ConventionCard | Agreements) -> Agreements:
    return card if isinstance(card, Agreements) else agreements_of(card)
