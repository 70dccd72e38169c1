"""The laws of play: whose turn it is, which cards may be played, and who wins a trick."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from .card import Card
from .contract import Contract
from .deal import Deal
from .errors import IllegalPlayError
from .hand import Hand
from .seat import Seat
from .strain import Strain


def beats(card: Card, best: Card, trumps: Strain) -> bool:
    """Whether `card` takes the trick from `best`, the card that was winning it."""
    return card.rank > best.rank if card.suit == best.suit else card.suit == trumps


@dataclass(frozen=True, slots=True)
class Trick:
    """Up to four cards, in the order played."""

    leader: Seat
    trumps: Strain
    cards: tuple[Card, ...] = ()

    @property
    def plays(self) -> tuple[tuple[Seat, Card], ...]:
        return tuple((self.leader.after(turn), card) for turn, card in enumerate(self.cards))

    @property
    def best(self) -> Card:
        """The card that is winning. A card must have been led."""
        best = self.cards[0]
        for card in self.cards[1:]:
            if beats(card, best, self.trumps):
                best = card
        return best

    @property
    def winner(self) -> Seat:
        """Who has won the trick, or is winning it so far."""
        return self.leader.after(self.cards.index(self.best))


@dataclass(frozen=True, slots=True)
class Play:
    """The cards played so far, which all four players have seen. Build one with `start` or `of`."""

    contract: Contract
    tricks: tuple[Trick, ...]
    """The finished tricks."""
    current: Trick
    """The trick in progress; it has no cards when someone is to lead."""
    length: int = 13
    """The tricks in all: fewer in an ending."""

    @classmethod
    def start(cls, contract: Contract, leader: Seat | None = None, length: int = 13) -> Play:
        first = contract.declarer.lho if leader is None else leader
        return cls(contract, (), Trick(first, contract.strain), length)

    @classmethod
    def of(cls, contract: Contract, cards: Iterable[Card] = (), deal: Deal | None = None) -> Play:
        """Replay the cards. Given the deal, each is checked against the hand that played it."""
        play = cls.start(contract)
        for card in cards:
            play = play.after(card, deal[play.turn] if deal else None)
        return play

    def after(self, card: Card, hand: Hand | None = None) -> Play:
        """The play with one more card. `hand` is the original hand of the player on turn, if it is known."""
        if fault := self.fault(card, hand):
            raise self.refusal(card, fault)
        trick = Trick(self.current.leader, self.current.trumps, (*self.current.cards, card))
        if len(trick.cards) < 4:
            return Play(self.contract, self.tricks, trick, self.length)
        return Play(self.contract, (*self.tricks, trick), Trick(trick.winner, trick.trumps), self.length)

    def refusal(self, card: Card, fault: str) -> IllegalPlayError:
        return IllegalPlayError(
            f"Card {len(self.cards) + 1}, the {card.symbol} by {self.turn.word}, is illegal: {fault}."
        )

    def fault(self, card: Card, hand: Hand | None = None) -> str | None:
        """Why the laws forbid this card now, or None when they allow it."""
        if self.is_over:
            return f"all {'thirteen' if self.length == 13 else 'the'} tricks have been played"
        if card in self.cards:
            return "it has already been played"
        if hand is None:
            shown_out = card.suit in self.voids(self.turn)
            return f"{self.turn.word} showed out of {card.suit.word} before" if shown_out else None
        if card not in hand:
            return f"{self.turn.word} does not hold it"
        led = self.current.cards[0].suit if self.current.cards else card.suit
        if card.suit != led and card not in self.legal_cards(hand):
            return f"{self.turn.word} must follow suit in {led.word}"
        return None

    def legal_cards(self, hand: Hand) -> tuple[Card, ...]:
        """What the player on turn may play, given their original hand or what is left of it."""
        held = tuple(hand.without(self.cards))
        led = self.current.cards[0].suit if self.current.cards else None
        return tuple(card for card in held if card.suit == led) or held

    @property
    def turn(self) -> Seat:
        """The hand that plays next; it may be dummy."""
        return self.current.leader.after(len(self.current.cards))

    @property
    def first_leader(self) -> Seat:
        return (self.tricks[0] if self.tricks else self.current).leader

    @property
    def dummy(self) -> Seat:
        return self.contract.declarer.partner

    @property
    def player(self) -> Seat:
        """Who chooses the next card: declarer plays dummy's."""
        return self.contract.declarer if self.turn == self.dummy else self.turn

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for trick in (*self.tricks, self.current) for card in trick.cards)

    @property
    def plays(self) -> tuple[tuple[Seat, Card], ...]:
        return tuple(played for trick in (*self.tricks, self.current) for played in trick.plays)

    @property
    def is_over(self) -> bool:
        return len(self.tricks) == self.length

    def won_by(self, seat: Seat) -> int:
        """The tricks that this player's side has won."""
        return sum(trick.winner.side == seat.side for trick in self.tricks)

    @property
    def declarer_tricks(self) -> int:
        return self.won_by(self.contract.declarer)

    def voids(self, seat: Seat) -> frozenset[Strain]:
        """The suits in which this player has failed to follow."""
        return frozenset(
            trick.cards[0].suit
            for trick in (*self.tricks, self.current)
            for card in trick.cards[(seat - trick.leader) % 4 :][:1]
            if card.suit != trick.cards[0].suit
        )
