"""All that one player may know. The robot is handed nothing else."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

from bridgecard.game import SEATS, BridgeError, Card, Hand, Play, Seat

from .holdings import top
from .moment import Moment
from .solver import Holdings


@dataclass(frozen=True)
class View:
    hands: dict[Seat, Hand]
    """The thirteen cards of each hand in sight."""
    past: tuple[tuple[Moment, Card], ...]
    now: Moment
    known: dict[Seat, Hand] = field(default_factory=dict)
    """Cards that are certain to be in a hidden hand, as in a deal that is partly given."""

    @classmethod
    def of(cls, hand: Hand, dummy: Hand | None, play: Play) -> View:
        """The view of whoever chooses the next card. Refuses hands and cards that cannot belong together."""
        if play.is_over:
            raise BridgeError("There is no card to play: all thirteen tricks have been played.")
        hands = {play.player: hand}
        if play.cards:
            if dummy is None:
                raise BridgeError("Dummy's hand is needed once the opening lead has been made.")
            if shared := next((card for card in dummy if card in hand), None):
                raise BridgeError(
                    f"The {shared.symbol} is in both the hand and dummy. "
                    "When dummy is to play, the hand is declarer's."
                )
            hands[play.dummy] = dummy
        for seat, seen in hands.items():
            if len(seen) != 13:
                raise BridgeError(f"{seat.word}'s hand has {len(seen)} cards: give the original thirteen.")
        past: list[tuple[Moment, Card]] = []
        replay = Play.start(play.contract)
        for seat, card in play.plays:
            for holder, seen in hands.items():
                if holder != seat and card in seen:
                    raise BridgeError(
                        f"Card {len(past) + 1}, the {card.symbol}, was {seat.word}'s to play, but it is "
                        f"in the hand given for {holder.word}. {play.turn.word} is to play now."
                    )
            past.append((Moment(replay, dummy if past else None), card))
            replay = replay.after(card, hands.get(seat))
        return cls(hands, tuple(past), Moment(play, hands.get(play.dummy)))

    @property
    def play(self) -> Play:
        return self.now.play

    @cached_property
    def held(self) -> Holdings:
        """What is left in the hand on turn."""
        return self.now.still_held(self.hands[self.play.turn].holdings)

    @cached_property
    def ours(self) -> Holdings:
        """The side's cards in sight: for declarer, both hands."""
        if self.now.defending:
            return self.held
        return self.now.still_held(Hand.of(card for hand in self.hands.values() for card in hand).holdings)

    @cached_property
    def against(self) -> Holdings:
        """The cards that the other side may still hold."""
        return tuple(live & ~ours for live, ours in zip(self.now.live, self.ours, strict=True))

    def is_master(self, card: Card) -> bool:
        """Whether the other side can hold no higher card of the suit."""
        return card.rank > top(self.against[card.suit])

    @cached_property
    def hidden(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in SEATS if seat not in self.hands)

    @cached_property
    def unseen(self) -> Hand:
        """The unplayed cards of the hidden hands, but for any that are `known`."""
        placed = (*self.hands.values(), *self.known.values())
        return Hand(self.now.live).without(card for hand in placed for card in hand)
