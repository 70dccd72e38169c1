"""The chance of a slam: the trick estimate, corrected for the key cards and controls that are known.

The corrections are fitted to solved deals by py/fitting/slams.py.
"""

from functools import lru_cache
from math import exp

from ...engine.estimate import estimate
from ...engine.estimate.network import layers, linear
from ...essentials import fit, has_trumps, is_hopeless, open_suits, partner_controls, suits_notrump
from ...vocabulary import NT, SUITS, Holding, Position, Strain
from .inquiry import Inquiry
from .treatments import CONTROLS_FIRST

FOR_THE_SCORE = (0, 0, 0.12, 0.12, 0.18)
"""At matchpoints, how much less safe a slam may be for the sake of its higher score, by strain."""


def strains(at: Position, hand: Holding, trumps: Strain) -> list[Strain]:
    """Where a slam might be played."""
    if at.plays(CONTROLS_FIRST) and at.trumps is trumps:
        return [trumps, NT]
    fits = [
        suit
        for suit in reversed(SUITS)
        if has_trumps(at, hand, suit) or (suit in at.me.suits and hand.shape[suit] >= 6)
    ]
    return list(dict.fromkeys([trumps, *fits, *([NT] if suits_notrump(at, hand) else [])]))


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


@lru_cache(maxsize=32)
def chances(at: Position, hand: Holding, strain: Strain, asked: Inquiry | None = None) -> list[float]:
    """Of twelve tricks and of thirteen. After an answer, at most one key card may be missing."""
    odds = linear(layers("slams")[model(strain, asked)], inputs(at, hand, strain, asked))
    return [1 / (1 + exp(-each)) for each in odds]


def best(
    at: Position, hand: Holding, trumps: Strain, asked: Inquiry | None, level: int
) -> tuple[float, Strain]:
    """The likeliest slam at this level. Another strain must be clearly better than the agreed one."""
    found = {strain: chances(at, hand, strain, asked)[level - 6] for strain in strains(at, hand, trumps)}
    agreed = 0.08 if trumps is NT or fit(at, hand, trumps) >= 8 or at.partner.length(trumps) > 5 else -0.08

    def appeal(strain: Strain) -> float:
        margin = 0.04 if strain is NT else agreed if strain is trumps else 0
        for_the_score = at.matchpoints and found[strain] >= 0.55
        return found[strain] + margin + for_the_score * FOR_THE_SCORE[strain]

    strain = max(found, key=appeal)
    return found[strain], strain
