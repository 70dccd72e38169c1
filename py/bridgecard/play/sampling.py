"""Deals the hidden cards in ways that fit the auction and the play.

A walk swaps two hidden cards at a time, and tends to keep the swaps that make the calls and cards more likely
(the Metropolis rule). Only a shown void is absolute. All else is a matter of degree, so when nothing fits the
auction the walk settles on the layouts that come nearest.
"""

from collections.abc import Callable, Mapping
from itertools import combinations
from math import prod
from random import Random

from bridgecard.bidding.engine.inference.picture import Picture
from bridgecard.bidding.engine.language.cells import cell_of
from bridgecard.game import SEATS, SUITS, BridgeError, Card, Contract, Hand, Seat, Strain

from .clues import Clue, Clues
from .holdings import points
from .solver import Layout
from .view import View

# How much less likely a hand is for each point or card outside what its calls showed,
PER_POINT = 0.5
PER_CARD = 0.2
# for failing the finer tests of those calls,
NOT_ADMITTED = 0.2
# and for being a hand with which another call was more likely.
UNEXPECTED = 0.33

WARM_UP_SWAPS_A_CARD = 20
LAYOUTS_SEEN_PER_DRAW = 3
FEWEST_SEEN = 24
"""Among only a few steps of the walk, the slower tests must often settle for a poor layout."""


class _Remembered(dict[int, float]):
    def __init__(self, weigh: Callable[[int], float]) -> None:
        self.weigh = weigh

    def __missing__(self, holding: int) -> float:
        self[holding] = weight = self.weigh(holding)
        return weight


class Sampler:
    def __init__(self, view: View, pictures: Mapping[Seat, Picture], clues: Clues, random: Random) -> None:
        self.view, self.pictures, self.clues, self.random = view, pictures, clues, random
        places = _first_guess(view, random)
        self.dealt = [list(self._dealt_to(seat, places).holdings) for seat in SEATS]
        # Each place keeps its seat; the cards move between places, as (suit, bit, points).
        self.cards = [(int(suit), 1 << rank, points(1 << rank)) for _, (suit, rank) in places]
        declaring = [seat.side == view.play.contract.declarer.side for seat in SEATS]
        self.pairs = [
            (i, j, int(one), int(other), declaring[one] - declaring[other])
            for (i, (one, _)), (j, (other, _)) in combinations(enumerate(places), 2)
            if one != other
        ]
        self.suit_weights = [[self._suit_weights(seat, suit) for suit in SUITS] for seat in SEATS]
        self.point_weights = [
            _falling(pictures[seat].hcp if seat in pictures else (0, 40), PER_POINT, 41) for seat in SEATS
        ]
        self.weights: dict[Layout, float] = {}
        self.fit_weights, self.strength_weights = _contract_weights(view.play.contract)
        self._walk(WARM_UP_SWAPS_A_CARD * len(places))

    def draw(self, count: int) -> list[Layout]:
        """The next layouts. The slower tests choose among several steps of the walk."""
        seen, weights = [], []
        for _ in range(max(count * LAYOUTS_SEEN_PER_DRAW, FEWEST_SEEN)):
            # A walk of fixed length could come back to the same layouts for ever when few cards are left.
            self._walk(len(self.cards) + self.random.getrandbits(1))
            layout = tuple(map(tuple, self.dealt))
            seen.append(layout)
            if layout not in self.weights:
                self.weights[layout] = prod(
                    self._hand_weight(seat, layout[seat]) for seat in self.view.hidden
                )
            weights.append(self.weights[layout])
        # Evenly spaced picks repeat fewer layouts than independent ones would.
        step = sum(weights) / count
        due, drawn = self.random.random() * step, []
        for layout, weight in zip(seen, weights, strict=True):
            while due < weight:
                drawn.append(tuple(map(self.view.now.still_held, layout)))
                due += step
            due -= weight
        return drawn

    def _dealt_to(self, seat: Seat, places: list[tuple[Seat, Card]]) -> Hand:
        if seat in self.view.hands:
            return self.view.hands[seat]
        played = [card for player, card in self.view.play.plays if player == seat]
        return Hand.of(played + [card for holder, card in places if holder == seat])

    def _hand_weight(self, seat: Seat, dealt: tuple[int, ...]) -> float:
        weight = prod(clue(dealt) for clue in self.clues.in_hand[seat])
        if picture := self.pictures.get(seat):
            hand = Hand(dealt)
            weight *= 1.0 if picture.admits(hand) else NOT_ADMITTED
            weight *= 1.0 if picture.likely >> cell_of(hand.lengths, hand.hcp) & 1 else UNEXPECTED
        return weight

    def _suit_weights(self, seat: Seat, suit: Strain) -> _Remembered:
        lengths = _falling(
            self.pictures[seat].lengths[suit] if seat in self.pictures else (0, 13), PER_CARD, 14
        )
        forbidden = self.view.now.live[suit] if suit in self.view.play.voids(seat) else 0
        clues: list[Clue] = self.clues.in_suit[seat, suit]

        def weigh(holding: int) -> float:
            if holding & forbidden:
                return 0.0
            alone = tuple(holding if other == suit else 0 for other in SUITS)
            return lengths[holding.bit_count()] * prod(clue(alone) for clue in clues)

        return _Remembered(weigh)

    def _walk(self, swaps: int) -> None:
        cards, dealt, pairs, random = self.cards, self.dealt, self.pairs, self.random.random
        suit_weights, point_weights = self.suit_weights, self.point_weights
        fit_weights, strength_weights = self.fit_weights, self.strength_weights
        contract = self.view.play.contract
        side, trumps = contract.declarer.side, int(contract.strain)
        hcp = [sum(map(points, hand)) for hand in dealt]
        notrump = contract.strain is Strain.NOTRUMP
        fit = 0 if notrump else (dealt[side][trumps] | dealt[side + 2][trumps]).bit_count()
        # This loop is most of the robot's time outside the solver, so it is written for speed.
        for i, j, one, other, toward_declarer in self.random.choices(pairs, k=swaps) if pairs else ():
            suit, bit, given = cards[i]
            back, back_bit, taken = cards[j]
            first, second = dealt[one], dealt[other]
            firsts, seconds = suit_weights[one], suit_weights[other]
            if suit == back:
                bit, back_bit, odds = bit | back_bit, 0, 1.0
            else:
                odds = firsts[back][first[back] ^ back_bit] / firsts[back][first[back]]
                odds *= seconds[back][second[back] ^ back_bit] / seconds[back][second[back]]
            odds *= firsts[suit][first[suit] ^ bit] / firsts[suit][first[suit]]
            odds *= seconds[suit][second[suit] ^ bit] / seconds[suit][second[suit]]
            if gain := taken - given:
                odds *= point_weights[one][hcp[one] + gain] / point_weights[one][hcp[one]]
                odds *= point_weights[other][hcp[other] - gain] / point_weights[other][hcp[other]]
            new_fit = fit
            if toward_declarer:
                new_fit += toward_declarer * ((back == trumps) - (suit == trumps))
                strength = hcp[side] + hcp[side + 2]
                odds *= strength_weights[strength + toward_declarer * gain] / strength_weights[strength]
                odds *= fit_weights[new_fit] / fit_weights[fit]
            if odds >= 1.0 or random() < odds:
                first[suit] ^= bit
                second[suit] ^= bit
                first[back] ^= back_bit
                second[back] ^= back_bit
                cards[i], cards[j] = cards[j], cards[i]
                hcp[one] += gain
                hcp[other] -= gain
                fit = new_fit


def _first_guess(view: View, random: Random) -> list[tuple[Seat, Card]]:
    """Any deal of the unseen cards that respects the shown voids."""
    play = view.play
    room = {seat: 13 - sum(player == seat for player, _ in play.plays) for seat in view.hidden}
    voids = {seat: play.voids(seat) for seat in view.hidden}
    cards = list(view.unseen)
    random.shuffle(cards)
    # Voids show only once two hands are hidden, so placing the forced cards first cannot go wrong.
    cards.sort(key=lambda card: sum(card.suit not in shown for shown in voids.values()))
    places = []
    for card in cards:
        seat = next((seat for seat in view.hidden if room[seat] and card.suit not in voids[seat]), None)
        if seat is None:
            raise BridgeError(
                f"The cards played fit no deal: nobody can still hold the {card.symbol}, so someone revoked."
            )
        room[seat] -= 1
        places.append((seat, card))
    return places


def _falling(bounds: tuple[int, int], rate: float, size: int) -> list[float]:
    low, high = bounds
    return [rate ** max(low - value, value - high, 0) for value in range(size)]


def _contract_weights(contract: Contract) -> tuple[list[float], list[float]]:
    """What the contract alone suggests of the declaring side's trumps and points."""
    notrump = contract.strain is Strain.NOTRUMP
    fit = [1.0] * 14 if notrump else _falling((8, 13), 0.4 if contract.level <= 2 else 0.12, 14)
    usual = (17, 21, 24, 25, 26, 31, 34) if notrump else (15, 16, 17, 21, 21, 27, 30)
    return fit, _falling((usual[contract.level - 1], 40), 0.9 if contract.doubled else 0.65, 41)
