"""The natural calls left once the opponents have come in: `competing` bars bids, `duties` the pass."""

from ..engine.language.measures import kept_to
from ..engine.language.offer import Aim, Offer
from ..vocabulary import ANYTHING, Condition, Position
from . import natural
from .competing import Discipline
from .duties import duties


def natural_rules(at: Position) -> tuple[Offer, ...]:
    offers = natural.natural_rules(at)
    if not at.contested:
        return offers
    discipline = Discipline(at)
    kept = [_held_to(offer, discipline.asks(offer)) for offer in offers]
    must_act = duties(at, kept)
    return tuple(_held_to(offer, ~must_act) if offer.aim is Aim.PASS else offer for offer in kept)


def _held_to(offer: Offer, rule: Condition) -> Offer:
    return offer if rule is ANYTHING else offer.only_with(kept_to(rule))
