"""Choosing among the natural calls that a hand may make, by the score each is expected to bring.

A first estimate ranks them, and experience corrects it. Hands are dealt to settle a close call that matters.
"""

from collections.abc import Mapping, Sequence
from functools import partial

from ..engine.choosing import Choice
from ..engine.estimate.simulation import simulation
from ..engine.language.offer import Aim, Offer
from ..values import GAME_COUNT
from ..vocabulary import DOUBLE, NT, Holding, Position, is_game
from .expectation import prospect_of
from .experience import Worth, by_experience
from .prospect import Prospect
from .reasons import reason
from .scores import Scores

# Double dummy rewards thin games and sacrifices that few partners would enjoy. These points of restraint
# bring the robots' share of games down to about BBA's.
_RESTRAINT = {Aim.GAME: 18, Aim.SLAM: 18, Aim.EXPLORE: 18, Aim.CUE_BID: 18, Aim.INVITE: 8}
CONTENDERS, WITHIN = 4, 180
"""How many calls stay in the running, and how many points they may be behind the best."""


def judge(at: Position, hand: Holding, permitted: Sequence[Offer], simulating: bool) -> Choice:
    if len(permitted) == 1:
        return _clear(at, hand, permitted[0])
    scores = Scores(at, hand)
    prospects = contenders(scores, permitted)
    if len(prospects) == 1:
        return _clear(at, hand, *prospects)
    worths = by_experience(scores, prospects)
    worth = {offer: each[at.matchpoints] for offer, each in worths.items()}
    best, *others = sorted(worth, key=worth.__getitem__, reverse=True)
    close = [best, *(offer for offer in others if worth[best] - worth[offer] < _doubt(at, best, offer))]
    if simulating and len(close) > 1:
        scores = Scores(at, hand, simulation(at, hand))
        return _best(scores, by_experience(scores, _ranked(scores, close)))
    return _best(scores, worths)


def _best(scores: Scores, worths: Mapping[Offer, Worth]) -> Choice:
    best, rival = sorted(worths, key=lambda offer: -worths[offer][scores.at.matchpoints])[:2]
    at_imps = max(worths, key=lambda offer: worths[offer].imps)
    if best is at_imps:
        return Choice(best, True, partial(reason, scores, best, rival))
    return Choice(best, True, partial(reason, scores, best, at_imps, for_the_form=True))


def _clear(at: Position, hand: Holding, offer: Offer) -> Choice:
    """A pass with no rival needs no reason."""
    return Choice(
        offer, True, None if offer.aim is Aim.PASS else lambda: reason(Scores(at, hand), offer, None)
    )


def contenders(scores: Scores, permitted: Sequence[Offer]) -> dict[Offer, Prospect]:
    """The calls that stay in the running, best first."""
    ranked = _ranked(scores, permitted)
    least = max(ranked.values()).score - WITHIN
    by_call = {offer.call: offer for offer in reversed(ranked)}
    close = [offer for offer in ranked if by_call[offer.call] is offer and ranked[offer].score > least]
    return {offer: ranked[offer] for offer in close[:CONTENDERS]}


def _ranked(scores: Scores, offers: Sequence[Offer]) -> dict[Offer, Prospect]:
    prospects = ((offer, _worth(scores, offer)) for offer in offers)
    return dict(sorted(prospects, key=lambda each: -each[1].score))


def _doubt(at: Position, one: Offer, other: Offer) -> float:
    """The points by which dealing hands may move one call against another."""
    if {one.aim, other.aim} & {Aim.EXPLORE, Aim.CUE_BID} and Aim.PASS not in (one.aim, other.aim):
        return 0  # both lead to the same contracts
    highest = max(at.last_bid, *(offer.call for offer in (one, other)), key=lambda call: call.level)
    if highest.level > 5:
        return WITHIN
    return 60 if any(offer.call == DOUBLE or is_game(offer.call) for offer in (one, other)) else 0


def _worth(scores: Scores, offer: Offer) -> Prospect:
    margin = _unusual(scores.at, offer, scores.hand) + _RESTRAINT.get(offer.aim, 0)
    return prospect_of(scores, offer).plus(-margin)


def _unusual(at: Position, offer: Offer, hand: Holding) -> float:
    """Partner will misjudge a call made on a hand that is not the usual one for it."""
    if offer.is_usual_for(hand):
        return 0
    if offer.aim is not Aim.PASS:
        return 25
    # A pass with values or a fit to spare is the one that partner can never recover from.
    if not at.partner.has_acted or is_game(at.last_bid):
        return 0
    if at.we_hold_contract and hand.hcp + at.partner.hcp[0] >= GAME_COUNT[NT]:
        return 120
    return 0 if at.me.has_acted else 50
