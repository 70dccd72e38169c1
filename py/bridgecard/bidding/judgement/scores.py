"""What each contract is expected to score, for our side."""

from functools import cached_property

from bridgecard.game import Vulnerability

from ..engine.estimate import Estimate, Tricks, estimate
from ..engine.estimate.sums import dot
from ..engine.inference.position import cheapest_over
from ..vocabulary import (
    DOUBLE, MAJORS, NT, REDOUBLE, SUITS, Call, Force, Holding, Position, Strain, game_in, is_game,
)  # fmt: skip
from .defence import defensive_tricks, has_it_beaten
from .prospect import CONTESTED, DOUBLED, HIGH, QUIET, SACRIFICE, UNDOUBLED, Ending, Prospect, steps

_ASKING = (Force.TAKEOUT, Force.ROUND)


class Scores:
    def __init__(self, at: Position, hand: Holding, tricks: Estimate | None = None) -> None:
        self.at, self.hand = at, hand
        self.estimate = tricks or estimate(at, hand)
        self.vul = tuple(Vulnerability)[at.vulnerable + 2 * at.they_are_vulnerable]
        """With our side as North-South."""
        self.our_points = hand.hcp + self.estimate.outlook.hcp.partner
        self._chances: dict[Tricks, list[float]] = {}
        lengths = self.estimate.outlook.lengths
        self.their_suit = max(
            SUITS, key=lambda suit: lengths[suit].lho + lengths[suit].rho + (0.3 if suit.is_major else 0)
        )

    def _expected(self, ending: Ending, tricks: Tricks) -> Prospect:
        if tricks not in self._chances:
            self._chances[tricks] = [tricks.chance(count) for count in range(1, 14)]
        base, each = steps(ending, self.at.scoring, self.vul)
        return Prospect(base + dot(each, self._chances[tricks]), ((1.0, ending),))

    def ours(self, call: Call, tricks: Tricks | None = None) -> Prospect:
        at = self.at
        if call == at.last_bid and self.is_doubled:
            doubling = DOUBLED
        elif not at.contested:
            doubling = QUIET
        elif is_game(call) or call.level > 3:
            doubling = SACRIFICE if self.our_points < 19 else HIGH if self.our_points < 23 else CONTESTED
        else:
            doubling = CONTESTED if self.our_points > 16 else HIGH
        return self._expected(Ending(call, True, doubling), tricks or self.estimate.ours(call.strain))

    def theirs(self, call: Call, doubling: tuple[float, ...] = UNDOUBLED) -> Prospect:
        return self._expected(Ending(call, False, doubling), self.their_tricks(call.strain))

    def their_tricks(self, strain: Strain) -> Tricks:
        tricks = self.estimate.theirs(strain)
        if strain is self.at.last_bid.strain and self.has_it_beaten:
            # The estimator believes their bidding, and cannot see that the trumps are stacked.
            return Tricks(
                min(tricks.mean, 13 - defensive_tricks(self.at, self.hand)), min(tricks.spread, 0.7)
            )
        return tricks

    @cached_property
    def has_it_beaten(self) -> bool:
        return not self.at.we_hold_contract and has_it_beaten(self.at, self.hand)

    @property
    def is_doubled(self) -> bool:
        """In earnest: a takeout double is nothing to fear until it has been left in."""
        made = self.at.steps
        since = made[[step.call for step in made].index(self.at.last_bid) :]
        doubles = [step for step in since if step.call in (DOUBLE, REDOUBLE)]
        return bool(doubles) and not (doubles[0] is since[-1] and doubles[0].rule.force in _ASKING)

    def if_they_bid_over(self, call: Call) -> Prospect:
        """Our score if the opponents go on to their best contract above this bid."""
        suit = self.their_suit
        cheapest = cheapest_over(call, suit)
        contracts = [cheapest, max(cheapest, game_in(suit))]
        if call < game_in(NT) and self.our_points < 17:
            contracts.append(game_in(NT))
        risk = HIGH if self.our_points > 21 else QUIET
        return min(
            (self.theirs(contract, risk) for contract in contracts if contract.level < 8),
            default=Prospect(5000),
        )

    def with_partners_help(self, call: Call) -> Prospect:
        """Our score if partner passes this bid with a minimum, and goes on to game with a maximum."""
        points = self.estimate.outlook.hcp
        strains = (call.strain, NT) if call.strain.is_minor and call < game_in(NT) else (call.strain,)
        low, high = (points.partner + side * 0.8 * points.spread for side in (-1, 1))
        stays = self.ours(call, self.estimate.opposite(call.strain, low))
        goes = max(self.ours(game_in(strain), self.estimate.opposite(strain, high)) for strain in strains)
        return stays.or_else(goes, 0.5)

    def best_above(self, call: Call, game: bool) -> Prospect:
        """Our best contract from this bid up, or our best game."""
        contracts = [
            contract
            for strain in (*(suit for suit in SUITS if self.fit(suit) >= 6.7), NT)
            for cheapest in [call if strain == call.strain else cheapest_over(call, strain)]
            for contract in ((max(cheapest, game_in(strain)),) + (() if game else (cheapest,)))
        ]
        return max(
            (self.ours(contract) for contract in contracts if contract.level < 8), default=Prospect(-5000)
        )

    @property
    def has_major_fit(self) -> bool:
        return any(self.hand.shape[major] + self.at.partner.length(major) >= 8 for major in MAJORS)

    def fit(self, suit: Strain) -> float:
        return self.hand.shape[suit] + self.estimate.outlook.lengths[suit].partner
