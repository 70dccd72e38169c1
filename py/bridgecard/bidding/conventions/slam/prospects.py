"""The chance of a slam: the trick estimate, corrected for the key cards and controls that are known.

The corrections are fitted to solved deals by py/fitting/slams.py.
"""

from functools import cache
from math import exp

from ...engine.estimate import estimate
from ...engine.estimate.network import layers, linear
from ...vocabulary import NT, SUITS, Condition, Holding, Position, Strain, ace, cards_are, king, semi_balanced
from .inquiry import Inquiry
from .treatments import CONTROLS_FIRST


@cache
def control(suit: Strain, first_round: bool = False, by_shortness: bool = True) -> Condition:
    def held(hand: Holding) -> bool:
        cards = hand.suits[suit]
        if first_round:
            return bool(cards.ace) or (by_shortness and cards.length == 0)
        return bool(cards.ace or cards.king) or (by_shortness and cards.length <= 1)

    return cards_are(f"a {'first-round ' if first_round else ''}control in {suit.word}", held)


def _kinds(suit: Strain) -> list[Condition]:
    return [control(suit, first, shortness) for first in (False, True) for shortness in (True, False)]


def partner_controls(at: Position) -> dict[Strain, bool | None]:
    """For each suit: True if partner has shown a control, False if partner has denied one."""
    found: dict[Strain, bool | None] = dict.fromkeys(SUITS)
    for suit in SUITS:
        kinds = _kinds(suit)
        if at.partner.picture.lengths[suit][1] <= 1 or any(
            map(at.partner.has, (*kinds, ace(suit), king(suit)))
        ):
            found[suit] = True
        elif any(map(at.partner.denies, kinds[:2])):
            found[suit] = False
    return found


def open_suits(at: Position, hand: Holding, trumps: Strain) -> list[Strain]:
    """Where the opponents may be able to cash the ace and king."""
    shown = at.derived(partner_controls)
    return [
        suit for suit in SUITS if suit is not trumps and not shown[suit] and not control(suit).holds(hand)
    ]


def weak_suits(at: Position, hand: Holding, trumps: Strain) -> list[Strain]:
    """The open suits in which partner cannot be counted on either, for length or for a very strong hand."""
    if at.partner.hcp[0] >= 20 or (at.partner.hcp[0] >= 15 and at.partner.has(semi_balanced)):
        return []
    return [suit for suit in open_suits(at, hand, trumps) if at.partner.length(suit) < 4]


def is_hopeless(at: Position, hand: Holding, trumps: Strain) -> bool:
    return any(at.derived(partner_controls)[suit] is False for suit in open_suits(at, hand, trumps))


def fit(at: Position, hand: Holding, suit: Strain) -> int:
    return hand.shape[suit] + at.partner.length(suit)


def strains(at: Position, hand: Holding, trumps: Strain) -> list[Strain]:
    """Where a slam might be played."""
    if at.plays(CONTROLS_FIRST) and at.trumps is trumps:
        return [trumps, NT]
    fits = [suit for suit in SUITS if fit(at, hand, suit) >= 8 or hand.shape[suit] >= 6]
    return list(dict.fromkeys([trumps, *reversed(fits), NT]))


def has_queen(at: Position, hand: Holding, suit: Strain, asked: Inquiry | None) -> bool | None:
    """Ten trumps are as good as the queen."""
    if suit is NT or hand.suits[suit].queen or fit(at, hand, suit) >= 10:
        return True
    return asked.queen if asked and suit is asked.trumps else None


def inputs(at: Position, hand: Holding, strain: Strain, asked: Inquiry | None) -> list[float]:
    view = estimate(at, hand)
    mean, spread = view.ours(strain)
    share = view.outlook.hcp.partner / (40 - hand.hcp)
    unguarded = open_suits(at, hand, strain)
    suit = strain is not NT
    length = hand.shape[strain] + view.outlook.lengths[strain].partner if suit else 0
    known = [
        mean - 11.5,
        spread - 1,
        (hand.hcp + view.outlook.hcp.partner - 30) / 3,
        sum(at.partner.length(each) < 4 for each in unguarded),
        is_hopeless(at, hand, strain),
        sum(bool(shown) for shown in at.derived(partner_controls).values()),
        min(length, 10) - 9 if suit else max(hand.shape) - 5,
        min(hand.shape) == 0,
    ]
    if asked is None:
        return known
    out = asked.total - asked.keys.of(hand)
    queen = has_queen(at, hand, strain, asked)
    kings_out = len(asked.side_suits) - asked.side_kings.of(hand)
    return [
        *known,
        asked.shown(at, hand) - share * out,
        asked.missing(at, hand) == 0,
        queen is None,
        queen is False,
        min(length, 10) - 9 if queen is False else 0,
        suit and strain not in asked.key_kings and not hand.suits[strain].king,
        0 if asked.kings is None else asked.kings + (0 if asked.no_more_kings else 0.3) - share * kings_out,
        asked.kings is not None and asked.kings >= kings_out,
    ]


def model(strain: Strain, asked: Inquiry | None) -> str:
    return ("notrump" if strain is NT else "suit") + ("_answered" if asked else "")


def chances(at: Position, hand: Holding, strain: Strain, asked: Inquiry | None = None) -> list[float]:
    """Of twelve tricks and of thirteen. After an answer, at most one key card may be missing."""
    odds = linear(layers("slams")[model(strain, asked)], inputs(at, hand, strain, asked))
    return [1 / (1 + exp(-each)) for each in odds]


def best(
    at: Position, hand: Holding, trumps: Strain, asked: Inquiry | None, level: int
) -> tuple[float, Strain]:
    """The likeliest slam at this level. Another strain must be clearly better than the agreed one."""
    found = {strain: chances(at, hand, strain, asked)[level - 6] for strain in strains(at, hand, trumps)}
    agreed = 0.08 if trumps is NT or fit(at, hand, trumps) >= 8 else -0.08
    strain = max(
        found, key=lambda each: found[each] + (0.04 if each is NT else agreed if each is trumps else 0)
    )
    return found[strain], strain
