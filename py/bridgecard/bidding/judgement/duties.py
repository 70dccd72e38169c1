"""Hands that may not pass in a contested auction, whatever the estimate says, if they have another call."""

from collections.abc import Iterator, Sequence

from ..engine.language.offer import Aim, Offer
from ..values import GAME_COUNT
from ..vocabulary import (
    DOUBLE, NT, PASS, REDOUBLE, Condition, Either, Position, hcp, is_game, length, playing_tricks,
    shortest_suit, support,
)  # fmt: skip
from .competing import OUR_DEAL, points_together, trumps


def duties(at: Position, offers: Sequence[Offer]) -> Condition:
    calls = [offer for offer in offers if offer.call != PASS and offer.aim is not Aim.SLAM]
    if at.captaincy.defending or (is_game(at.last_bid) and at.we_hold_contract):
        return Either()
    return Either(*_duties(at, calls))


def _duties(at: Position, offers: list[Offer]) -> Iterator[Condition]:
    last = at.last_bid
    if at.partner.last in (DOUBLE, REDOUBLE) and not at.rho.last.is_bid:
        return
    any_call = Either(*(offer.shows for offer in offers))
    if at.partner.has_acted and not is_game(last):
        if at.we_hold_contract:
            if at.rho.last == PASS and at.partner.last.is_bid:
                yield points_together(at, GAME_COUNT[NT]) & any_call
        elif at.balancing:
            yield points_together(at, OUR_DEAL + (2 if last.level > 2 else 0)) & any_call
        elif last.strain is not NT:
            yield points_together(at, GAME_COUNT[NT]) & length(last.strain, 0, 3) & any_call
    if at.we_hold_contract:
        return
    for offer in offers:
        suit, level = offer.call.strain, offer.call.level
        if offer.aim is Aim.TAKEOUT and level < 4 and at.balancing:
            yield offer.shows & hcp(max(18, at.me.hcp[0] + 5)) & length(last.strain, 0, 2)
        elif offer.aim is Aim.SUPPORT and level < 4:
            if at.balancing:
                yield offer.shows & trumps(at, suit, 8) & points_together(at, OUR_DEAL)
            unshown = at.fit(suit) < 8
            if at.balancing or unshown:
                yield offer.shows & support(suit, max(3, 6 + max(2, level) - at.partner.length(suit)), 7)
        elif offer.aim is Aim.GAME and suit is not NT and level == suit.game_level:
            yield offer.shows & length(suit, 7) & playing_tricks(level + 5)
            if suit.is_major:
                yield offer.shows & trumps(at, suit, 9) & shortest_suit(0, 1) & points_together(at, 22)
                yield offer.shows & trumps(at, suit, 8) & points_together(at, GAME_COUNT[suit])
