"""Deals the hidden cards in ways that fit the auction and the play.

A walk swaps two hidden cards at a time, and tends to keep the swaps that make the calls and cards more likely
(the Metropolis rule). Only a shown void is absolute. All else is a matter of degree, so when nothing fits the
auction the walk settles on the layouts that come nearest. When few layouts are left, each is weighed instead.
"""

from bisect import bisect_left
from collections import Counter
from itertools import accumulate, combinations
from math import comb, fsum, prod
from random import Random

from bridgecard.game import SEATS, SUITS, BridgeError, Card, Hand, Seat, Strain

from .auction_clues import AuctionClues, outline
from .clues import Clues
from .holdings import ranks
from .odds import Remembered, odds
from .solver import Layout
from .view import View

WARM_UP_SWAPS_A_CARD, LONGEST_STRIDE = 20, 52
SEEN_PER_DRAW, CHOOSY_DRAWS = 4, 32
"""After so many draws the sample is fairly even, and each is the better of only two."""
FEWEST_SEEN = 12
"""Among only a few steps of the walk, the slower tests must often settle for a poor layout."""
KEY_CARDS = 2
"""How many of each suit's highest hidden cards the draws place in fair proportion."""
FEW_LAYOUTS = 252
"""Ten cards to place. Up to here, weighing every layout is quicker than walking among them."""
RARE = 1e-3
"""A layout so much less likely than another is not worth the slow tests."""
GOLDEN_STEP = 0.618034
"""Steps of this share of a circle spread evenly around it, however few they are."""

Feature = tuple[Seat, int, int]
"""A seat, a suit, and either its length there or, negated, a key card's rank."""


class Sampler:
    def __init__(self, view: View, auction: AuctionClues, clues: Clues, random: Random) -> None:
        self.view, self.auction, self.clues, self.random = view, auction, clues, random
        places = _first_guess(view, random)
        self.dealt = [list(self._dealt_to(seat, places).holdings) for seat in SEATS]
        # A card that only one hand can hold stays where it is.
        placed = {suit for seat in view.hidden for suit in view.play.voids(seat)}
        places = [(seat, card) for seat, card in places if card.suit not in placed]
        # Each place keeps its seat; the cards move between places, as (suit, bit, outline).
        self.cards = [(int(suit), 1 << rank, outline(suit, 1 << rank)) for _, (suit, rank) in places]
        declaring = [seat.side == view.play.contract.declarer.side for seat in SEATS]
        self.pairs = [
            (i, j, int(one), int(other), declaring[one] - declaring[other])
            for (i, (one, _)), (j, (other, _)) in combinations(enumerate(places), 2)
            if one != other
        ]
        # Layouts that are alike waste solves, and the more cards are left, the dearer a solve is.
        self.stride = min(len(places) ** 2 // 12, LONGEST_STRIDE)
        self.tables = [[self._table(seat, suit) for suit in SUITS] for seat in SEATS]
        self.choices = [range(len(clues.pulls[seat, Strain.CLUBS])) for seat in SEATS]
        self.outlines = [sum(map(outline, range(4), hand)) for hand in self.dealt]
        self.weights = {int(seat): self._weight(seat, self.outlines[seat]) for seat in view.hidden}
        self.key_cards = [ranks(holding)[:KEY_CARDS] for holding in view.unseen.holdings]
        self.known: dict[Layout, tuple[float, list[Feature]]] = {}
        self.weight_seen, self.drawn = 0.0, 0
        self.weight_with: dict[Feature, float] = {}
        self.drawn_with: Counter[Feature] = Counter()
        self.every = self._every_layout(places)
        self.running_weights, self.phase = list(accumulate(self.every.values())), random.random()
        if not self.every:
            self._walk(WARM_UP_SWAPS_A_CARD * len(places))

    def draw(self, count: int) -> list[Layout]:
        """The next layouts. Solving is dear, so even a few must be a fair sample."""
        drawn = self._from_every(count) if self.every else self._from_walk(count)
        return [tuple(map(self.view.now.still_held, layout)) for layout in drawn]

    def _every_layout(self, places: list[tuple[Seat, Card]]) -> dict[Layout, float]:
        """With their weights. Nothing, if there are too many."""
        one, other, *third = self.view.hidden
        room = sum(seat == one for seat, _ in places)
        if third or comb(len(places), room) > FEW_LAYOUTS:
            return {}
        side, dealt = self.view.play.contract.declarer.side, self.dealt
        # In order of rank, so that even steps share out the high cards most fairly.
        cards = sorted((card for _, card in places), key=lambda card: -card.rank)
        free = Hand.of(cards).holdings
        fixed = [holding & ~loose for holding, loose in zip(dealt[one], free, strict=True)]
        both = [first | second for first, second in zip(dealt[one], dealt[other], strict=True)]
        outlines, weights = list(self.outlines), {}
        for chosen in combinations(cards, room):
            dealt[one] = list(fixed)
            for suit, rank in chosen:
                dealt[one][suit] |= 1 << rank
            dealt[other] = [shared ^ taken for shared, taken in zip(both, dealt[one], strict=True)]
            outlines[one] = sum(map(outline, range(4), dealt[one]))
            outlines[other] = self.outlines[one] + self.outlines[other] - outlines[one]
            weight = self._weight(one, outlines[one]) * self._weight(other, outlines[other])
            together = outlines[side] + outlines[side + 2]
            weights[tuple(map(tuple, dealt))] = weight * self.auction.side_odds[together]
        least = RARE * max(weights.values())
        return {
            layout: weight * self._slow_weight(layout)
            for layout, weight in weights.items()
            if weight >= least
        }

    def _from_every(self, count: int) -> list[Layout]:
        layouts, drawn = list(self.every), []
        for _ in range(count):
            self.phase = (self.phase + GOLDEN_STEP) % 1
            drawn.append(layouts[bisect_left(self.running_weights, self.phase * self.running_weights[-1])])
        return drawn

    def _from_walk(self, count: int) -> list[Layout]:
        """Each is the one, of a handful, with the breaks and key cards that are most overdue."""
        handful = SEEN_PER_DRAW if self.drawn < CHOOSY_DRAWS else 2
        seen = [self._step() for _ in range(max(count * handful, FEWEST_SEEN))]
        offered = self._by_weight(seen, count * handful)
        self.random.shuffle(offered)
        drawn = []
        for first in range(count):
            self.drawn += 1
            layout = max(offered[first::count], key=self._overdue)
            self.drawn_with.update(self.known[layout][1])
            drawn.append(layout)
        return drawn

    def _overdue(self, layout: Layout) -> float:
        share = self.drawn / self.weight_seen
        return fsum([share * self.weight_with[one] - self.drawn_with[one] for one in self.known[layout][1]])

    def _by_weight(self, seen: list[Layout], count: int) -> list[Layout]:
        """Evenly spaced picks repeat fewer layouts than independent ones would."""
        step = fsum(self.known[layout][0] for layout in seen) / count
        due, picked = self.random.random() * step, []
        for layout in seen:
            weight = self.known[layout][0]
            while due < weight:
                picked.append(layout)
                due += step
            due -= weight
        return picked

    def _step(self) -> Layout:
        self._walk(self.stride)
        layout = tuple(map(tuple, self.dealt))
        if layout not in self.known:
            self.known[layout] = self._slow_weight(layout), self._features(layout)
        weight, features = self.known[layout]
        self.weight_seen += weight
        for one in features:
            self.weight_with[one] = self.weight_with.get(one, 0.0) + weight
        return layout

    def _slow_weight(self, layout: Layout) -> float:
        return prod(
            odds(self.auction.of_cards(seat, layout[seat]))
            * prod(clue(layout[seat]) for clue in self.clues.in_hand[seat])
            for seat in self.view.hidden
        )

    def _features(self, layout: Layout) -> list[Feature]:
        # Of two hidden hands, one's lengths give the other's.
        hidden = self.view.hidden
        counted = hidden if len(hidden) > 2 else hidden[:1]
        return [(seat, suit, layout[seat][suit].bit_count()) for seat in counted for suit in range(4)] + [
            (seat, suit, -rank)
            for seat in hidden
            for suit, holding in enumerate(layout[seat])
            for rank in self.key_cards[suit]
            if holding >> rank & 1
        ]

    def _dealt_to(self, seat: Seat, places: list[tuple[Seat, Card]]) -> Hand:
        if seat in self.view.hands:
            return self.view.hands[seat]
        played = [card for player, card in self.view.play.plays if player == seat]
        guessed = [card for holder, card in places if holder == seat]
        return Hand.of([*played, *self.view.known.get(seat, ()), *guessed])

    def _table(self, seat: Seat, suit: Strain) -> Remembered[tuple[float, list[float]]]:
        """For a holding dealt: its weight, and its pull each time that the seat chose a suit."""
        clues, pulls = self.clues.in_suit[seat, suit], self.clues.pulls[seat, suit]
        called = self.auction.suit_odds[seat][suit]

        def weigh(holding: int) -> tuple[float, list[float]]:
            weight = called[holding] * prod([clue[holding] for clue in clues])
            return weight, [pull[holding] for pull in pulls]

        return Remembered(weigh)

    def _weight(self, seat: int, outlined: int) -> float:
        hand, tables = self.dealt[seat], self.tables[seat]
        (clubs, c), (diamonds, d) = tables[0][hand[0]], tables[1][hand[1]]
        (hearts, h), (spades, s) = tables[2][hand[2]], tables[3][hand[3]]
        weight = clubs * diamonds * hearts * spades
        # The pull of each suit that was chosen is in its weight; it is shared out here.
        for choice in self.choices[seat]:
            weight /= c[choice] + d[choice] + h[choice] + s[choice]
        return weight * self.auction.hand_odds[seat][outlined]

    def _walk(self, swaps: int) -> None:
        cards, dealt, random, weigh = self.cards, self.dealt, self.random.random, self._weight
        side_odds, side = self.auction.side_odds, self.view.play.contract.declarer.side
        outlines, weights = self.outlines, self.weights
        # This loop is most of the robot's time outside the solver, so it is written for speed.
        for i, j, one, other, toward_declarer in self.random.choices(self.pairs, k=swaps):
            suit, bit, given = cards[i]
            back, back_bit, taken = cards[j]
            first, second, gain = dealt[one], dealt[other], taken - given
            first[suit] ^= bit
            first[back] ^= back_bit
            second[suit] ^= bit
            second[back] ^= back_bit
            firsts = weigh(one, outlines[one] + gain)
            seconds = weigh(other, outlines[other] - gain)
            ratio = firsts / weights[one] * seconds / weights[other]
            if toward_declarer:
                together = outlines[side] + outlines[side + 2]
                ratio *= side_odds[together + toward_declarer * gain] / side_odds[together]
            if ratio > 1 - 1e-9 or random() < ratio:  # so that rounding cannot shift the later draws
                cards[i], cards[j] = cards[j], cards[i]
                outlines[one] += gain
                outlines[other] -= gain
                weights[one], weights[other] = firsts, seconds
            else:
                first[suit] ^= bit
                first[back] ^= back_bit
                second[suit] ^= bit
                second[back] ^= back_bit


def _first_guess(view: View, random: Random) -> list[tuple[Seat, Card]]:
    """Any deal of the unseen cards that respects the shown voids."""
    play = view.play
    room = {seat: 13 - sum(player == seat for player, _ in play.plays) for seat in view.hidden}
    room = {seat: places - len(view.known.get(seat, ())) for seat, places in room.items()}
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
