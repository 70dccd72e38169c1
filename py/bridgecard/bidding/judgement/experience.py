"""What experience adds to a call's expected score: how the rest of the auction tends to go after it.

py/fitting/experience.py learns it, by making each of the close calls and bidding the deal out.
"""

from collections.abc import Mapping
from math import inf
from typing import NamedTuple

from ..engine.estimate.network import fixed, layers
from ..engine.language.offer import Aim, Offer
from ..vocabulary import NT, SUITS, Force, Position, is_game
from .comparing import over_the_first
from .defence import defensive_tricks
from .prospect import Prospect
from .scores import Scores

POINTS_PER_IMP = 40
"""Where swings are small. Beating a board at matchpoints counts as four IMPs."""


class Worth(NamedTuple):
    imps: float
    matchpoints: float


DOUBT = Worth(0.4, 0.1)
"""Taken from every call but the one that first looked best, since a smaller gain did not hold up."""


def by_experience(scores: Scores, prospects: Mapping[Offer, Prospect]) -> dict[Offer, Worth]:
    """In points. The prospects come best first."""
    net = layers("experience")
    learnt = [
        net["out"].outputs(seen + net["hidden"].hidden(seen))
        for seen in map(fixed, inputs(scores, prospects))
    ]
    worths = {}
    for (offer, prospect), each in zip(prospects.items(), learnt, strict=True):
        gains = [
            own - first - doubt * (each is not learnt[0])
            for own, first, doubt in zip(each, learnt[0], DOUBT, strict=True)
        ]
        most = 0 if _is_bold(scores.at, offer) else inf
        worths[offer] = Worth(*(prospect.score + POINTS_PER_IMP * min(gain, most) for gain in gains))
    return worths


def _is_bold(at: Position, offer: Offer) -> bool:
    """A jump, a slam, or overruling partner: such a call has to be best on its own merits."""
    call = offer.call
    return call.is_bid and (call.level > min(5, at.cheapest(call.strain).level) or at.captaincy.placed)


def inputs(scores: Scores, prospects: Mapping[Offer, Prospect]) -> list[list[float]]:
    """For each call. The first input is how far it falls short of the best, in IMPs."""
    ranked, situation = list(prospects.values()), _of_the_situation(scores)
    seen = []
    for offer, (imps, matchpoints) in zip(prospects, over_the_first(scores, ranked), strict=True):
        behind = (prospects[offer].score - ranked[0].score) / POINTS_PER_IMP
        seen.append([behind, imps / 2, 3 * matchpoints, *situation, *_of_the_call(scores, offer)])
    return seen


def _of_the_situation(scores: Scores) -> list[float]:
    at, hand, last = scores.at, scores.hand, scores.at.last_bid
    holder = scores.estimate.ours if at.we_hold_contract else scores.estimate.theirs
    their_suit = scores.their_suit
    theirs = scores.estimate.outlook.lengths[their_suit]
    return [
        at.contested,
        at.balancing,
        at.we_hold_contract,
        scores.is_doubled,
        at.vulnerable,
        at.they_are_vulnerable,
        at.me.has_acted,
        at.partner.has_acted,
        at.lho.has_acted and at.rho.has_acted,
        at.game_forced,
        at.partner.force is Force.INVITE,
        at.partner.force is Force.TAKEOUT,
        at.captaincy.placed,
        at.captaincy.limited,
        not at.we_hold_contract and at.standing is not None and at.standing.forcing,
        min(len(at.me.bids), 3) / 2,
        hand.hcp / 5 - 2,
        min(hand.shape) - 2,
        max(hand.shape) - 5,
        0 if at.we_hold_contract else defensive_tricks(at, hand) / 2 - 1,
        is_game(last),
        last.strain is NT,
        last.level / 2 - 1.5,
        (holder(last.strain).mean - last.level - 6) / 2,
        (scores.our_points - 20) / 5,
        (hand.hcp - at.me.picture.expected_hcp) / 3,
        scores.estimate.outlook.hcp.spread / 2 - 1,
        hand.shape[their_suit] / 2 - 1,
        hand.suits[their_suit].hcp / 4,
        (theirs.lho + theirs.rho - 8) / 2,
        (max(map(scores.fit, SUITS)) - 8) / 2,
        (scores.estimate.ours(NT).mean - 7) / 2,
        (scores.estimate.theirs(their_suit).mean - 8) / 2,
    ]


def _of_the_call(scores: Scores, offer: Offer) -> list[float]:
    at, hand, call = scores.at, scores.hand, offer.call
    kind: list[float] = [offer.aim is aim for aim in Aim]
    kind += [offer.force in (Force.ROUND, Force.GAME), not offer.is_usual_for(hand)]
    if not call.is_bid:
        return kind + [0] * 15
    strain, tricks = call.strain, scores.estimate.ours(call.strain)
    suit = strain is not NT and not offer.artificial
    return [
        *kind,
        call.level / 2 - 1,
        call.level - at.cheapest(strain).level,
        is_game(call),
        call.level > 5,
        strain is NT,
        strain.is_major,
        strain in at.partner.suits,
        strain in at.me.suits,
        2 * tricks.chance(call.level + 6) - 1,
        max(-2, tricks.mean - call.level - 6) / 2,
        max(-4, tricks.mean - strain.game_level - 6) / 2,
        suit and (scores.fit(strain) - 8) / 2,
        suit and (hand.shape[strain] - at.me.length(strain)) / 3,
        suit and hand.shape[strain] / 2 - 2,
        suit and hand.suits[strain].hcp / 4 - 1,
    ]
