"""Declarer's hand and dummy, built so that their tricks can be counted.

A theme gives the suits that it is about, as patterns such as `AQx/xxx`, South's cards first. The other suits
get top cards and little else, so that they offer no rival plan.
"""

from collections.abc import Mapping
from random import Random

from ...game import SUITS, Card, Deal, Hand, Seat, Strain
from ...game.card import ACE, RANKS, TEN

DECLARER, DUMMY = Seat.SOUTH, Seat.NORTH
DEFENDERS = (Seat.WEST, Seat.EAST)
Patterns = Mapping[Strain, str]

_POINTS = range(25, 30)
_FOR_A_SINGLETON = 3
_SOLID = ("AKQJ", "AKQJT")
# By the longer and the shorter holding. Nothing here can be finessed or set up with any real hope.
_PLAIN = {
    (3, 2): ("", "A", "AJ", "AK", "AKQ"),
    (3, 3): ("", "J", "A", "AJ", "AK", "AKQ"),
    (4, 2): ("", "J", "A", "AJ", "AK", "AKQ", "AKQJ"),
    (4, 3): ("", "A", *_SOLID),
    (4, 4): _SOLID,
    (5, 2): ("AKQJT",),
    (5, 3): _SOLID,
}


def shared_out(honours: str, south: int, north: int, random: Random) -> str:
    """A pattern of these lengths. The shorter hand keeps a small card, so the suit is never blocked."""
    places = [0] * (south - (south < north)) + [1] * (north - (north < south))
    holders = random.sample(places, len(honours))
    held = ("".join(rank for rank, by in zip(honours, holders, strict=True) if by == at) for at in (0, 1))
    return "/".join(cards.ljust(length, "x") for cards, length in zip(held, (south, north), strict=True))


def two_hands(given: Patterns, trumps: Strain, tops: range, random: Random) -> dict[Seat, Hand] | None:
    """With the values for game, and so many top tricks outside the `given` suits. Most tries give nothing."""
    others = [suit for suit in SUITS if suit not in given]
    lengths = []
    for at in (0, 1):
        some = [random.randint(2, 5) for _ in others[1:]]
        lengths.append([13 - sum(some) - sum(len(each.split("/")[at]) for each in given.values()), *some])
    patterns, tricks = dict(given), 0
    for suit, south, north in zip(others, *lengths, strict=True):
        honours = random.choice(_PLAIN.get((max(south, north), min(south, north)), ("?",)))
        run = honours if "Q" in honours else honours.rstrip("J")
        is_open = not run and trumps is Strain.NOTRUMP
        can_be_ruffed = trumps is not Strain.NOTRUMP and south > max(north, len(run))
        if honours == "?" or is_open or can_be_ruffed:
            return None
        patterns[suit] = shared_out(honours, south, north, random)
        tricks += max(south, north) if honours in _SOLID else len(run)
    points = sum(max(RANKS.get(rank, 0) - TEN, 0) for each in patterns.values() for rank in each)
    points += _FOR_A_SINGLETON * any(each.endswith("/x") for each in given.values())
    if tricks not in tops or points not in _POINTS:
        return None
    hands = _with_spots(patterns, random)
    return hands if hands[DECLARER].hcp >= hands[DUMMY].hcp - 2 else None


def _with_spots(patterns: Patterns, random: Random) -> dict[Seat, Hand]:
    cards: dict[Seat, list[Card]] = {DECLARER: [], DUMMY: []}
    for suit, pattern in patterns.items():
        spots = random.sample(range(2, TEN), TEN - 2)
        for seat, letters in zip(cards, pattern.split("/"), strict=True):
            cards[seat] += [Card(suit, spots.pop() if rank == "x" else RANKS[rank]) for rank in letters]
    return {seat: Hand.of(held) for seat, held in cards.items()}


def length(deal: Deal, seat: Seat, suit: Strain) -> int:
    return deal[seat].holdings[suit].bit_count()


def longer_hand(deal: Deal, suit: Strain) -> Seat:
    return max((DECLARER, DUMMY), key=lambda seat: length(deal, seat, suit))


def longest_against(deal: Deal, suit: Strain) -> int:
    return max(length(deal, seat, suit) for seat in DEFENDERS)


def top_tricks(deal: Deal, suit: Strain) -> int:
    """What declarer can take in a suit without losing the lead, finessing or ruffing."""
    ours, run = deal[DECLARER].holdings[suit] | deal[DUMMY].holdings[suit], 0
    while ours >> (ACE - run) & 1:
        run += 1
    most = length(deal, longer_hand(deal, suit), suit)
    return most if run >= longest_against(deal, suit) else min(run, most)


def holder(deal: Deal, card: Card) -> Seat:
    return next(seat for seat in Seat if card in deal[seat])
