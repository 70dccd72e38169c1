"""Rubber scoring: above and below the line, games, vulnerability and the rubber bonus."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from .card import ACE, TEN, Card
from .contract import Contract
from .deal import Deal
from .errors import BridgeError
from .forms import Form, Scoring
from .scoring import GAME, overtrick_points, slam_bonus, trick_points, undertrick_points
from .seat import SEATS, Vulnerability
from .strain import SUITS, Strain


class Laws(Enum):
    CURRENT = "current"
    # 100 for four aces, 50 for making redoubled, and no extra 100 from the fourth doubled undertrick on.
    BEFORE_1987 = "before-1987"


@dataclass(frozen=True, slots=True)
class Entry:
    """One figure on the sheet. `side` is 0 for North-South, 1 for East-West."""

    side: int
    points: int
    reason: str
    below: bool = False


def deal_entries(
    deal: Deal, contract: Contract, tricks: int, vulnerable: bool, laws: Laws = Laws.CURRENT
) -> tuple[Entry, ...]:
    """What one deal scores, whatever the state of the rubber. `vulnerable` is for declarer's side."""
    side, over = contract.declarer.side, tricks - contract.tricks_needed
    if over < 0:
        entries = [Entry(1 - side, _penalty(contract, -over, vulnerable, laws), _count(-over, "undertrick"))]
    else:
        insult = 50 * (contract.doubled if laws is Laws.CURRENT else min(contract.doubled, 1))
        entries = [
            Entry(side, trick_points(contract), contract.symbol, below=True),
            Entry(side, overtrick_points(contract, over, vulnerable), _count(over, "overtrick")),
            Entry(side, insult, "making redoubled" if contract.doubled == 2 else "making doubled"),
            Entry(
                side, slam_bonus(contract, vulnerable), "a grand slam" if contract.level == 7 else "a slam"
            ),
        ]
    return tuple(entry for entry in (*entries, *_honours(deal, contract.strain, laws)) if entry.points)


def _penalty(contract: Contract, down: int, vulnerable: bool, laws: Laws) -> int:
    if laws is Laws.BEFORE_1987 and contract.doubled and not vulnerable:
        return (200 * down - 100) * contract.doubled
    return undertrick_points(contract, down, vulnerable)


def _honours(deal: Deal, strain: Strain, laws: Laws) -> list[Entry]:
    """Honours count for whoever holds them in one hand, a defender too."""
    if strain is Strain.NOTRUMP:
        cards = [Card(suit, ACE) for suit in SUITS]
        worth = {4: (150 if laws is Laws.CURRENT else 100, "four aces")}
    else:
        cards = [Card(strain, rank) for rank in range(TEN, ACE + 1)]
        worth = {4: (100, "four honours"), 5: (150, "five honours")}
    held = {seat: sum(card in deal[seat] for card in cards) for seat in SEATS}
    return [Entry(seat.side, *worth[count]) for seat, count in held.items() if count in worth]


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


@dataclass(frozen=True, slots=True)
class Rubber:
    """The best of three games. `games` holds the entries below the line, the game in progress last."""

    above: tuple[Entry, ...] = ()
    games: tuple[tuple[Entry, ...], ...] = ((),)

    def after(self, entries: tuple[Entry, ...]) -> Rubber:
        """The rubber with one more deal's entries, and the bonus if they finish it."""
        if self.winner is not None:
            raise BridgeError("This rubber is over: start a new one.")
        game = self.games[-1] + tuple(entry for entry in entries if entry.below)
        above = self.above + tuple(entry for entry in entries if not entry.below)
        rubber = Rubber(above, (*self.games[:-1], game))
        if rubber.winner is not None:
            bonus = 700 if len(rubber.games) == 2 else 500
            return Rubber((*above, Entry(rubber.winner, bonus, "the rubber")), rubber.games)
        if max(rubber.part_score(0), rubber.part_score(1)) >= GAME:
            return Rubber(above, (*rubber.games, ()))
        return rubber

    def games_won(self, side: int) -> int:
        return sum(_points(game, side) >= GAME for game in self.games)

    def part_score(self, side: int) -> int:
        """Points below the line in the latest game."""
        return _points(self.games[-1], side)

    def total(self, side: int) -> int:
        return sum(_points(entries, side) for entries in (self.above, *self.games))

    @property
    def winner(self) -> int | None:
        """The side that has won two games; the other may still have more points."""
        return next((side for side in (0, 1) if self.games_won(side) == 2), None)

    @property
    def scoring(self) -> Scoring:
        """For the next deal. A finished rubber is followed by a new one."""
        return Scoring(Form.RUBBER, *(self.part_score(side) for side in (0, 1) if self.winner is None))

    @property
    def vulnerability(self) -> Vulnerability:
        return tuple(Vulnerability)[bool(self.games_won(0)) + 2 * bool(self.games_won(1))]


def _points(entries: tuple[Entry, ...], side: int) -> int:
    return sum(entry.points for entry in entries if entry.side == side)
