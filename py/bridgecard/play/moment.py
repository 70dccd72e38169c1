"""What everybody at the table knows just before a card is played."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from bridgecard.game import SUITS, Card, Hand, Play, Seat, Strain

from .holdings import WHOLE_SUIT
from .solver import Holdings


@dataclass(frozen=True)
class Moment:
    play: Play
    dummy_hand: Hand | None
    """Dummy's thirteen cards, once they are face up."""

    @cached_property
    def seat(self) -> Seat:
        return self.play.turn

    @property
    def trumps(self) -> Strain:
        return self.play.contract.strain

    @property
    def notrump(self) -> bool:
        return self.trumps is Strain.NOTRUMP

    @cached_property
    def defending(self) -> bool:
        return self.seat.side != self.play.contract.declarer.side

    @property
    def trick(self) -> tuple[Card, ...]:
        return self.play.current.cards

    @cached_property
    def best(self) -> Card:
        return self.play.current.best

    @cached_property
    def partner_winning(self) -> bool:
        return self.play.current.winner == self.seat.partner

    @cached_property
    def dummy_to_come(self) -> bool:
        """Whether dummy plays after this seat in the current trick."""
        return (self.play.dummy - self.play.current.leader) % 4 > len(self.trick)

    @cached_property
    def gone(self) -> Holdings:
        """The cards of finished tricks."""
        return Hand.of(card for trick in self.play.tricks for card in trick.cards).holdings

    @cached_property
    def live(self) -> Holdings:
        """The cards not yet played."""
        return tuple(WHOLE_SUIT & ~played for played in Hand.of(self.play.cards).holdings)

    @cached_property
    def dummy(self) -> Holdings:
        return self.still_held(self.dummy_hand.holdings) if self.dummy_hand else (0, 0, 0, 0)

    def still_held(self, dealt: Holdings) -> Holdings:
        live = self.live
        return (dealt[0] & live[0], dealt[1] & live[1], dealt[2] & live[2], dealt[3] & live[3])

    @cached_property
    def rounds(self) -> tuple[int, ...]:
        """How many finished tricks began with each suit."""
        return tuple(sum(trick.cards[0].suit == suit for trick in self.play.tricks) for suit in SUITS)

    @cached_property
    def discards_made(self) -> int:
        """How often this seat has discarded."""
        return sum(
            trick.cards[(self.seat - trick.leader) % 4].suit not in (trick.cards[0].suit, self.trumps)
            for trick in self.play.tricks
        )

    @cached_property
    def partner_voids(self) -> frozenset[Strain]:
        return self.play.voids(self.seat.partner)

    @cached_property
    def next_players_voids(self) -> frozenset[Strain]:
        return self.play.voids(self.seat.lho)

    def first_suit(self, seat: Seat) -> Strain | None:
        """The first suit that this seat led."""
        return next((trick.cards[0].suit for trick in self.play.tricks if trick.leader == seat), None)

    @property
    def opening_suit(self) -> Strain:
        return (self.play.tricks[0] if self.play.tricks else self.play.current).cards[0].suit
