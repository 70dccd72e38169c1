"""The themes of declarer play. Each builds its two hands, says how the other cards must lie, names the trials
that prove it is needed, and words its point."""

from __future__ import annotations

from abc import ABC, abstractmethod
from random import Random
from typing import ClassVar

from ...game import SUITS, Card, Contract, Deal, Hand, Play, Seat, Strain
from ...game.card import ACE, RANKS, TEN
from .hands import (
    DECLARER,
    DEFENDERS,
    DUMMY,
    holder,
    length,
    longer_hand,
    longest_against,
    shared_out,
    top_tricks,
    two_hands,
)
from .trials import Trial, after_a_round, cards_of, demoted, exchanged, handed_over

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ROUNDS = ("first", "second", "third")
_MAJORS = (Strain.HEARTS, Strain.SPADES)
_MINORS = (Strain.CLUBS, Strain.DIAMONDS)
"""With a long major, the pair would not be in notrump."""
_LEADER, _THIRD_HAND = DEFENDERS
_TRIES_FOR_HANDS = 4000


class Theme(ABC):
    """One plan for a problem: its contract, its suit and that suit's cards, chosen at random."""

    id: ClassVar[str]
    name: ClassVar[str]
    summary: ClassVar[str]
    hint: ClassVar[str]

    trumps = Strain.NOTRUMP
    suit: Strain
    patterns: dict[Strain, str]
    tops_elsewhere: range
    """The top tricks wanted of the suits that have no pattern."""

    @abstractmethod
    def __init__(self, random: Random) -> None: ...

    @abstractmethod
    def lies_well(self, deal: Deal) -> bool:
        """Whether the defenders' cards are as the plan needs them."""

    @abstractmethod
    def trials(self, deal: Deal, play: Play) -> list[Trial] | None:
        """After the lead. Nothing, if that lead does not suit the theme."""

    @abstractmethod
    def plan(self, deal: Deal) -> str: ...

    @property
    def contract(self) -> Contract:
        return Contract(self.trumps.game_level, self.trumps, DECLARER)

    def hands(self, random: Random) -> dict[Seat, Hand] | None:
        tries = (
            two_hands(self.patterns, self.trumps, self.tops_elsewhere, random)
            for _ in range(_TRIES_FOR_HANDS)
        )
        return next(filter(None, tries), None)

    def short_by(self, deal: Deal) -> int:
        return self.contract.tricks_needed - sum(top_tricks(deal, suit) for suit in SUITS)

    def point(self, deal: Deal) -> str:
        tops = {suit: tricks for suit in reversed(SUITS) if (tricks := top_tricks(deal, suit))}
        *most, last = (_cards(tricks, suit) for suit, tricks in tops.items())
        count = f"You have {_NUMBERS[sum(tops.values())]} top tricks: {', '.join(most)} and {last}."
        return f"{self.name}. {count} You need {_NUMBERS[self.short_by(deal)]} more. {self.plan(deal)}"

    def _choose_trumps(self, south: int, north: int, random: Random) -> None:
        """They are solid, so that drawing them is no problem of its own."""
        self.trumps = random.choice(_MAJORS)
        self.patterns = {self.trumps: shared_out(random.choice(("AKQJ", "AKQJT")), south, north, random)}

    def _choose_suit(self, pattern: str, random: Random, among: tuple[Strain, ...] = SUITS) -> Strain:
        suit = random.choice([each for each in among if each not in self.patterns])
        self.patterns[suit] = pattern
        return suit


class Finesse(Theme):
    id, name = "finesse", "The finesse"
    summary = "Lead towards an honour, and hope that the higher one plays first."
    hint = "The theme is a finesse. Which of your honours can win if one defender has the card above it?"

    # The hand with the finessing cards first; those cards; the missing one; top tricks, and tricks in all.
    _POSITIONS = (
        ("AQx/xxx", "Q", "K", 1, 2),
        ("AQx/xx", "Q", "K", 1, 2),
        ("AQ/xxx", "Q", "K", 1, 2),
        ("AQJ/xxx", "QJ", "K", 1, 3),
        ("AKJ/xxx", "J", "Q", 2, 3),
        ("KJx/Axx", "J", "Q", 2, 3),
        ("AJx/Kxx", "J", "Q", 2, 3),
        ("Kxx/xxx", "K", "A", 0, 1),
    )

    def __init__(self, random: Random) -> None:
        pattern, finessing, missing, self.tops, tricks = random.choice(self._POSITIONS)
        self.patterns, self.tenace = {}, random.choice((DECLARER, DUMMY))
        trump_tricks = random.choice((0, 5)) if self.tops else 5
        if trump_tricks:
            self._choose_trumps(trump_tricks, 3, random)
        # Dummy must have nothing to ruff.
        if trump_tricks and len(pattern) < len("xxx/xxx"):
            self.tenace = DUMMY if pattern.index("/") == 3 else DECLARER
        self.suit = self._choose_suit(pattern if self.tenace is DECLARER else _turned(pattern), random)
        self.finessing = [Card(self.suit, RANKS[rank]) for rank in finessing]
        self.missing = Card(self.suit, RANKS[missing])
        self.tops_elsewhere = _just(self.contract.tricks_needed - tricks - trump_tricks)

    def lies_well(self, deal: Deal) -> bool:
        onside = self.tenace.rho
        return self.missing in deal[onside] and length(deal, onside, self.suit) > max(self.tops, 2)

    def trials(self, deal: Deal, play: Play) -> list[Trial] | None:
        behind = cards_of(deal, self.tenace.lho, self.suit, play)
        if play.cards[0].suit is self.suit or len(behind) <= self.tops:
            return None
        return [
            Trial(exchanged(deal, self.missing, behind[-1]), play, makes=False),
            Trial(demoted(deal, self.finessing, play), play, makes=False),
        ]

    def plan(self, deal: Deal) -> str:
        card, missing = self.finessing[-1].symbol, self.missing.symbol
        onside, offside = self.tenace.rho.word, self.tenace.lho.word
        source, whose = ("dummy", "your") if self.tenace is DECLARER else ("your hand", "dummy's")
        again = f" Then go back to {source} and finesse the {self.finessing[0].symbol}."
        return (
            f"Lead a small {self.suit.word[:-1]} from {source}, and play {whose} {card} if {onside} "
            f"plays low.{again * (len(self.finessing) > 1)} {onside} has the {missing}, "
            f"so the finesse works. If {offside} had it, best defence would beat you."
        )


class HoldUp(Theme):
    id, name = "hold-up", "The hold-up"
    summary = "Keep your ace back until one defender has no more of the suit."
    hint = (
        "The theme is a hold-up. You must lose the lead once. "
        "When should you take your ace, so that the defender who gets in cannot reach partner?"
    )

    _STOPPERS = ("Axx/xx", "Axx/xx", "Axx/xxx", "xx/Axx")

    def __init__(self, random: Random) -> None:
        self.patterns = {}
        self.danger = self._choose_suit(random.choice(self._STOPPERS), random)
        south, north = random.choice(((3, 5), (3, 5), (3, 4), (2, 5), (4, 4), (5, 3)))
        self.suit = self._choose_suit(shared_out("KQJT", south, north, random), random, _MINORS)
        self.tops_elsewhere = range(9 - max(south, north), 7)

    def lies_well(self, deal: Deal) -> bool:
        has_the_entry = Card(self.suit, ACE) in deal[_THIRD_HAND] and longest_against(deal, self.suit) <= 4
        return has_the_entry and length(deal, _LEADER, self.danger) == 5

    def _ducks(self, deal: Deal) -> int:
        return length(deal, _THIRD_HAND, self.danger) - 1

    def trials(self, deal: Deal, play: Play) -> list[Trial] | None:
        if play.cards[0].suit is not self.danger:
            return None
        found = []
        for _ in range(self._ducks(deal)):
            won, ducked = (after_a_round(deal, play, self.danger, win) for win in (True, False))
            if won is None or ducked is None:
                return None
            found += [Trial(deal, won, makes=False), Trial(deal, ducked, makes=True)]
            play = ducked
        won = after_a_round(deal, play, self.danger, win=True, keep=self.suit)
        return [*found, Trial(deal, won, makes=True)] if won else None

    def plan(self, deal: Deal) -> str:
        ducks, danger = self._ducks(deal), self.danger.word
        stopper, entry = Card(self.danger, ACE).symbol, Card(self.suit, ACE).symbol
        return (
            f"They must come from {self.suit.word}, once the {entry} is out. Hold up the {stopper} until "
            f"the {_ROUNDS[ducks]} round. West has five {danger} and East {_NUMBERS[ducks + 1]}, so East "
            f"then has none to lead on winning the {entry}. "
            f"Take the {stopper} sooner, and best defence beats you."
        )


class Ruffing(Theme):
    id, name = "ruffing", "Ruffing in dummy"
    summary = "Use dummy's trumps before you draw them."
    hint = "The theme is ruffing in dummy. In which suit is dummy short, and can trumps wait?"

    # The suit, its top tricks, dummy's trumps, and the ruffs needed.
    _SHORTAGES = (
        ("Axx/xx", 1, 3, 1),
        ("AKx/xx", 2, 3, 1),
        ("Axx/Kx", 2, 3, 1),
        ("Kxx/Ax", 2, 3, 1),
        ("Axx/x", 1, 3, 2),
        ("Axx/x", 1, 4, 2),
        ("AKxx/xx", 2, 4, 2),
    )

    def __init__(self, random: Random) -> None:
        pattern, tops, support, self.ruffs = random.choice(self._SHORTAGES)
        self._choose_trumps(5, support, random)
        self.suit = self._choose_suit(pattern, random)
        self.tops_elsewhere = _just(5 - tops - self.ruffs)

    def lies_well(self, deal: Deal) -> bool:
        follow = all(length(deal, seat, self.suit) >= 3 for seat in DEFENDERS)
        return follow and longest_against(deal, self.trumps) == 3

    def trials(self, deal: Deal, play: Play) -> list[Trial] | None:
        drawn = after_a_round(deal, play, play.cards[0].suit, win=True)
        for _ in range(3):
            drawn = drawn and after_a_round(deal, drawn, self.trumps, win=True)
        mirrored = handed_over(deal, DECLARER, self.suit, play)
        if drawn is None or mirrored is None:
            return None
        return [Trial(deal, drawn, makes=False), Trial(mirrored, play, makes=False)]

    def plan(self, deal: Deal) -> str:
        held, short = (length(deal, seat, self.suit) for seat in (DECLARER, DUMMY))
        give_up = f" You must give up a {self.suit.word[:-1]} first." * (top_tricks(deal, self.suit) < short)
        left = "no trump" if length(deal, DUMMY, self.trumps) == 3 else "only one trump"
        return (
            f"You have {_cards(held, self.suit)} and dummy has {_NUMBERS[short]}, so ruff "
            f"{_cards(self.ruffs, self.suit)} in dummy before you draw all the trumps.{give_up} "
            f"Drawing them first takes three rounds and leaves dummy {left}, and then best defence beats you."
        )


class SettingUp(Theme):
    id, name = "setting-up", "Setting up a suit"
    summary = "Lose a trick early, to make winners of the rest."
    hint = (
        "The theme is setting up a suit. Which suit will give more tricks once you have lost one in it, "
        "and when should you start?"
    )

    # Its honours, the two lengths, and the tricks once it is set up.
    _LONG_SUITS = (
        ("KQJT", 4, 3, 3),
        ("KQJT", 5, 2, 4),
        ("KQJ", 5, 3, 4),
        ("AK", 5, 3, 4),
        ("AK", 5, 3, 4),
        ("AK", 6, 2, 5),
    )

    def __init__(self, random: Random) -> None:
        self.honours, long, short, self.tricks = random.choice(self._LONG_SUITS)
        pattern = shared_out(self.honours, short, long, random)
        self.patterns = {}
        self.suit = self._choose_suit(_turned(pattern) if random.random() < 0.2 else pattern, random, _MINORS)
        self.tops_elsewhere = _just(9 - self.tricks)

    @property
    def _by_length(self) -> bool:
        return self.honours[0] == "A"

    def lies_well(self, deal: Deal) -> bool:
        return longest_against(deal, self.suit) <= (4 if "T" in self.honours else 3)

    def trials(self, deal: Deal, play: Play) -> list[Trial] | None:
        led = play.cards[0].suit
        won = after_a_round(deal, play, led, win=True)
        # With a single stopper it would be a problem in holding up.
        if led is self.suit or won is None or top_tricks(deal, led) < 2:
            return None
        ours = [card for seat in (DECLARER, DUMMY) for card in cards_of(deal, seat, self.suit, play)]
        if self._by_length:
            shorter = min(DEFENDERS, key=lambda seat: length(deal, seat, self.suit))
            spoilt, begun = (
                handed_over(deal, shorter, self.suit, play),
                after_a_round(deal, won, self.suit, False),
            )
        else:
            spoilt = demoted(deal, [card for card in ours if card.rank >= TEN], play)
            held = cards_of(deal, won.turn, self.suit, won)
            begun = won.after(held[-1] if won.turn is longer_hand(deal, self.suit) else held[0])
        if spoilt is None or begun is None:
            return None
        return [Trial(spoilt, play, makes=False), Trial(deal, begun, makes=True)]

    def plan(self, deal: Deal) -> str:
        suit, ace = self.suit.word, Card(self.suit, ACE)
        worth = f"That makes {_NUMBERS[self.tricks]} tricks in {suit}."
        if self._by_length:
            whose = "dummy's" if longer_hand(deal, self.suit) is DUMMY else "your"
            return (
                f"Win the lead and play a small {suit[:-1]} from both hands, while you have the other suits "
                f"stopped. The defenders' five {suit} split 3–2, so the ace and king draw the rest, "
                f"and {whose} small ones are winners. {worth}"
            )
        short = deal[longer_hand(deal, self.suit).partner].ranks(self.suit)
        order = ", the short hand's high cards first," * (short[0] >= TEN)
        return (
            f"Win the lead and start on {suit} at once, while you have the other suits stopped. "
            f"Play them{order} until {holder(deal, ace).word} takes the {ace.symbol}. {worth}"
        )


THEMES: dict[str, type[Theme]] = {theme.id: theme for theme in (Finesse, HoldUp, Ruffing, SettingUp)}


def _cards(count: int, suit: Strain) -> str:
    return f"{_NUMBERS[count]} {suit.word[:-1] if count == 1 else suit.word}"


def _just(count: int) -> range:
    return range(count, count + 1)


def _turned(pattern: str) -> str:
    return "/".join(reversed(pattern.split("/")))
