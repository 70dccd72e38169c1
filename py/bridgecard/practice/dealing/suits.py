"""The holdings that an order leaves a hand in each suit. They tell an impossible one without a search."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product

from ...bidding.engine.language.cells import MOST_POINTS, SHAPES, length_ranges, stack
from ...bidding.engine.language.described import condition_of, is_long
from ...bidding.engine.language.holding import Holding, suit_of
from ...bidding.engine.language.suits import choices
from ...game import SEATS, SUITS, BridgeError, Hand, Seat, Strain
from ...game.card import RANKS, TEN
from ...notation.hands import Description, tree
from ...notation.hands.order_suits import UNNAMED
from .honours import Share

Held = frozenset[tuple[int, int]]
"""Each holding is its honours from the ten up, as five bits, and its number of small cards."""
_SMALL_CARDS, _ALL_HONOURS = 8, 0b11111
ANY_HOLDING: Held = frozenset(product(range(_ALL_HONOURS + 1), range(_SMALL_CARDS + 1)))
OfCards = tree.Feature | tree.InSuit | tree.Cards | tree.Holds
OfASuit = OfCards | tree.Length


def ways_to_hold(terms: Sequence[tree.Node]) -> list[tuple[Held, ...]]:
    """The holdings in each suit, for each choice of such a suit as "a good major". Raises BridgeError."""
    lengths = (term.suit for term in terms if isinstance(term, tree.Length) and is_long(term))
    main = next(lengths, None)
    ways, faults = [], []
    for chosen in choices(main, {}, None) if main is not None and main in UNNAMED else [None]:
        settled = [
            replace(term, suit=chosen)
            if chosen is not None and isinstance(term, OfASuit) and term.suit is main and is_long(term)
            else term
            for term in terms
        ]
        try:
            ways.append(tuple(_holdings_in(suit, settled) for suit in SUITS))
        except BridgeError as fault:
            faults.append(fault)
    if not ways:
        raise faults[-1]
    return ways


def _holdings_in(suit: Strain, terms: Iterable[tree.Node]) -> Held:
    """Those that meet the terms which are of this suit alone. Raises BridgeError if there are none."""
    own = [term for term in terms if _is_of(suit, term)]
    leaves = [leaf for term in own for leaf in tree.terms(term)]
    condition = condition_of(Description(tree.all_of(*own)), exact=True)
    if condition is None or not any(isinstance(leaf, OfCards) for leaf in leaves):
        return ANY_HOLDING
    found: set[tuple[int, int]] = set()
    for cards in _holdings(_cards(own), _cards(leaves)):
        kind = cards >> TEN, (cards % (1 << TEN)).bit_count()
        if kind not in found and condition.holds(_hand_with(suit, cards)):
            found.add(kind)
    if not found:
        raise BridgeError(f"no holding in {suit.word} is all of this: {condition.words()}.")
    return frozenset(found)


def cells_with_holdings(held: Sequence[Held]) -> int:
    """The shapes that they make, each with the points between its poorest holdings and its best."""
    points: list[dict[int, list[int]]] = [{} for _ in SUITS]
    for suit in SUITS:
        for tops, small in held[suit]:
            points[suit].setdefault(tops.bit_count() + small, []).append(suit_of(tops << TEN).hcp)
    ends = [{length: (min(each), max(each)) for length, each in by_length.items()} for by_length in points]
    rows = [0] * (MOST_POINTS + 1)
    for index, shape in enumerate(SHAPES):
        if all(shape[suit] in ends[suit] for suit in SUITS):
            least, most = map(sum, zip(*(ends[suit][shape[suit]] for suit in SUITS), strict=True))
            for count in range(least, min(most, MOST_POINTS) + 1):
                rows[count] |= 1 << index
    return stack(rows)


def shares_with_holdings(shares: Iterable[Share], held: Sequence[Held]) -> list[Share]:
    codes = {0}
    for each in held:
        more = {Share(*(tops >> bit & 1 for bit in (4, 3, 2, 1))).code for tops, _ in each}
        codes = {code + added for code in codes for added in more}
    return [share for share in shares if share.code in codes]


def check_suit(
    suit: Strain, held: Mapping[Seat, Held], cells: Mapping[Seat, int], sides: Sequence[Sequence[tree.Node]]
) -> None:
    """Raises BridgeError unless the suit's honours can go round. `sides` has what is asked of each."""
    possible = []
    for seat in SEATS[:2]:
        one, other = (
            _shortest(held[each], length_ranges(cells[each])[suit]) for each in (seat, seat.partner)
        )
        wanted = _cards(term for term in sides[seat.side] if _is_of(suit, term)) >> TEN
        missing = [
            cards >> TEN
            for term in sides[seat.side]
            if isinstance(term, tree.Denied) and _is_of(suit, term)
            if (cards := _cards([term.part])) and not cards % (1 << TEN)
        ]
        possible.append(
            {
                tops: small
                for tops, small in _together(one, other).items()
                if tops & wanted == wanted and all(tops & each != each for each in missing)
            }
        )
    if _ALL_HONOURS not in _together(*possible):
        raise BridgeError(f"The {suit.word} cannot be shared out so that every hand has what is asked.")


def _shortest(held: Held, lengths: tuple[int, int]) -> dict[int, int]:
    """For each set of honours, the fewest small cards that go with it."""
    fitting = (each for each in held if lengths[0] <= each[0].bit_count() + each[1] <= lengths[1])
    return dict(sorted(fitting, reverse=True))


def _together(one: Mapping[int, int], other: Mapping[int, int]) -> dict[int, int]:
    pairs = product(one.items(), other.items())
    both = ((a | b, some + more) for (a, some), (b, more) in pairs if not a & b)
    return dict(sorted((each for each in both if each[1] <= _SMALL_CARDS), reverse=True))


def _is_of(suit: Strain, term: tree.Node) -> bool:
    return all(isinstance(leaf, OfASuit) and leaf.suit is suit for leaf in tree.terms(term))


def _cards(terms: Iterable[tree.Node]) -> int:
    ranks = {rank for term in terms if isinstance(term, tree.Holds) for rank in term.ranks}
    return sum(1 << RANKS[rank] for rank in ranks)


def _holdings(sure: int, named: int) -> Iterator[int]:
    """All that have the `sure` cards, where the small cards that are not `named` are alike."""
    cards = [1 << rank for rank in range(2, TEN + 5) if not sure >> rank & 1]
    alike = [card for card in cards if card < 1 << TEN and not card & named]
    for chosen in product(*((0, card) for card in cards if card not in alike)):
        yield from (sure + sum(chosen) + sum(alike[:count]) for count in range(len(alike) + 1))


def _hand_with(suit: Strain, cards: int) -> Holding:
    holdings = [0] * len(SUITS)
    holdings[suit], holdings[suit - 1] = cards, ((1 << 13 - cards.bit_count()) - 1) << 2
    return Holding(Hand(tuple(holdings)))
