"""A correction to each expected score, fitted by py/fitting/judgement.py to how such calls turned out."""

from ..estimate.network import layers, linear
from ..vocabulary import DOUBLE, NT, PASS, Force, is_game
from .offer import Aim, Offer
from .scores import Scores

POINTS_PER_IMP = 45


def correction(inputs: list[float]) -> float:
    """In IMPs."""
    return linear(layers("judgement")["correction"], inputs)[0]


def situation(scores: Scores) -> list[float]:
    """The inputs that bear on acting at all, rather than passing, each scaled to about 1."""
    at, hand = scores.at, scores.hand
    last, points = at.last_bid, scores.estimate.outlook.hcp
    theirs = scores.their_suit if at.we_hold_contract or last.strain is NT else last.strain
    holder = scores.estimate.ours if at.we_hold_contract else scores.estimate.theirs
    return [
        at.vulnerable,
        at.they_are_vulnerable,
        at.contested,
        at.balancing,
        at.we_hold_contract,
        at.game_forced,
        at.me.has_acted,
        at.partner.has_acted,
        at.partner.last == PASS,
        at.partner.last == DOUBLE,
        at.partner.force is Force.INVITE,
        at.partner.force is Force.SIGN_OFF,
        at.rho.force in (Force.ROUND, Force.GAME) or bool(at.standing and at.standing.rule.artificial),
        at.trumps is not None,
        last.level / 2 - 1.3,
        last.strain is NT,
        is_game(last),
        (holder(last.strain).mean - last.level - 6) / 2,
        (scores.our_points - 21) / 5,
        (hand.hcp - at.me.picture.expected_hcp) / 3,
        points.spread / 2 - 1,
        (hand.shape[theirs] - 2.5) / 1.5 * at.contested,
        (hand.suits[theirs].hcp - 2) / 3 * at.contested,
        (scores.fit(theirs) - 5) / 1.5 * at.contested,
    ]


def features(scores: Scores, offer: Offer, behind: float) -> list[float]:
    """The inputs for one call. `behind` is how many IMPs its expected score falls short of the best."""
    at, hand, call = scores.at, scores.hand, offer.call
    strain = call.strain
    suit = call.is_bid and strain is not NT and offer.aim is not Aim.CUE_BID
    return [
        *(offer.aim is aim for aim in Aim),
        min(behind, 8) / 3,
        offer.shows.cells(likely=True) >> hand.cell & 1,
        offer.force in (Force.ROUND, Force.GAME),
        call.is_bid and call.level / 2 - 1.3,
        call.is_bid and call.level - at.cheapest(strain).level,
        call.is_bid and strain is NT,
        suit and strain.is_major,
        suit and (scores.fit(strain) - 8) / 1.5,
        suit and (hand.shape[strain] - at.me.length(strain)) / 3,
        call.is_bid
        and offer.aim is not Aim.CUE_BID
        and (scores.estimate.ours(strain).mean - call.level - 6) / 2,
    ]
