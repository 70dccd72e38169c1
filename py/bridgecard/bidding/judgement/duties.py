"""Hands that may not pass in a contested auction, whatever the estimate says, if they have another call."""

from collections.abc import Iterator, Sequence

from ..engine.language.offer import Aim, Offer
from ..values import GAME_COUNT, GAME_WITH_A_FIT, THIN_GAME
from ..vocabulary import (
    DOUBLE, MAJORS, NOTHING, NT, PASS, REDOUBLE, Call, Condition, Either, Position, balanced, hcp, is_game,
    length, playing_tricks, second_suit, shortest_suit, support,
)  # fmt: skip
from .defence import HALF_THE_POINTS, beats_it_alone, on_the_run
from .story import OUR_DEAL, points_together, trumps

_NOT_SOLD = {1: 20, 2: 21, 3: 23, 4: 24}
"""The points with which we do not let them play a part-score undoubled, by its level."""


def duties(at: Position, offers: Sequence[Offer]) -> Condition:
    calls = [offer for offer in offers if offer.call != PASS and offer.aim is not Aim.SLAM]
    if at.captaincy.defending or (is_game(at.last_bid) and at.we_hold_contract):
        return Either()
    return Either(*_duties(at, calls))


def _duties(at: Position, offers: list[Offer]) -> Iterator[Condition]:
    if at.partner.last in (DOUBLE, REDOUBLE) and not at.rho.last.is_bid:
        return
    if at.partner.has_acted:
        yield from _values(at, offers)
    yield from _major_games(at, offers)
    if at.we_hold_contract:
        yield from _misfits(at, offers)
    else:
        yield from _doubles(at, offers)
        yield from _fits_and_long_suits(at, offers)


def _values(at: Position, offers: list[Offer]) -> Iterator[Condition]:
    last, (low, high) = at.last_bid, at.partner.hcp
    game, any_call = GAME_COUNT[NT], Either(*(offer.shows for offer in offers))
    # Half the points oblige a hand to compete, but not to overbid.
    modest = Either(*(offer.shows for offer in offers if offer.aim not in (Aim.INVITE, Aim.GAME)))
    a_call = modest | any_call & points_together(at, THIN_GAME)
    if is_game(last):
        if last.level < 6 and (at.balancing or high - low < 5):
            yield points_together(at, game) & any_call  # they are not to steal it undoubled
    elif at.we_hold_contract:
        if at.rho.last == PASS and at.partner.last.is_bid:
            # Opposite an opener who may have extras, an opening bid makes one more try.
            wide = at.opener is at.partner and high - low > 3 and last.level < 3
            least = GAME_WITH_A_FIT if wide else THIN_GAME if last == Call(2, NT) else game
            yield points_together(at, least) & any_call
            yield points_together(at, game + 2)  # even if it takes a small lie
    elif at.balancing:
        yield points_together(at, _NOT_SOLD[last.level]) & a_call
    elif last.strain is not NT:
        # A partner who has limited his hand will not bid again.
        least = max(OUR_DEAL, _NOT_SOLD[last.level]) if high - low < 4 and at.me.has_acted else game
        yield points_together(at, least) & length(last.strain, 0, 3) & a_call


def _major_games(at: Position, offers: list[Offer]) -> Iterator[Condition]:
    for offer in offers:
        if not offer.call.is_bid or offer.call.strain not in MAJORS:
            continue
        fit = offer.shows & trumps(at, offer.call.strain, 8)
        if offer.aim is Aim.GAME and offer.call.level == 4:
            yield fit & points_together(at, THIN_GAME)
        elif offer.aim is Aim.INVITE and at.we_hold_contract and not at.captaincy.limited:
            yield fit & points_together(at, GAME_WITH_A_FIT)


def _doubles(at: Position, offers: list[Offer]) -> Iterator[Condition]:
    last, shown = at.last_bid, at.me.hcp[0]
    for offer in offers:
        if offer.aim is Aim.PENALTY and last.level > 5 and _on_lead(at):
            yield offer.shows & beats_it_alone(at, NOTHING)
        elif offer.aim is Aim.PENALTY and is_game(last) and at.balancing and at.partner.has_acted:
            yield offer.shows & points_together(at, HALF_THE_POINTS + 1)
        elif offer.aim is Aim.PENALTY and on_the_run(at) and last.strain is not NT:
            yield offer.shows & length(last.strain, 0 if at.balancing else 4)
        elif offer.aim is Aim.TAKEOUT:
            short = length(last.strain, 0, 2)
            if at.balancing:
                yield offer.shows & hcp(max(18, shown + 5)) & (short | hcp(20))
            if last.level < 3 and at.lho.length(last.strain) + at.rho.length(last.strain) > 6:
                yield offer.shows & hcp(max(15, shown + 5)) & short & ~balanced


def _on_lead(at: Position) -> bool:
    theirs = (step for step in at.steps if step in at.lho.steps or step in at.rho.steps)
    first = next(step for step in theirs if step.call.is_bid and step.call.strain is at.last_bid.strain)
    return first in at.rho.steps


def _fits_and_long_suits(at: Position, offers: list[Offer]) -> Iterator[Condition]:
    last = at.last_bid
    for offer in offers:
        suit, level = offer.call.strain, offer.call.level
        if offer.call.is_bid and suit is not NT and not at.me.has_acted and not offer.artificial:
            yield offer.shows & length(suit, 8) & hcp(2 * level - 3)
        if offer.aim is Aim.NEW_SUIT and level == 2 and at.balancing and at.me.suits:
            yield offer.shows & length(suit, 5) & second_suit(5) & hcp(13)
        if offer.aim is Aim.SUPPORT and level < 4:
            if at.balancing:
                yield offer.shows & trumps(at, suit, 8) & points_together(at, OUR_DEAL)
            unshown = at.fit(suit) < 8
            if at.balancing or unshown:
                yield offer.shows & support(suit, max(3, 6 + max(2, level) - at.partner.length(suit)), 7)
        elif offer.aim is Aim.SUPPORT and at.fit(suit) < 8:
            yield offer.shows & trumps(at, suit, 10) & support(suit, 4, 9)
        elif offer.aim is Aim.GAME and suit is not NT and level == suit.game_level:
            yield offer.shows & length(suit, 7) & playing_tricks(level + 5)
            if suit.is_major:
                yield offer.shows & trumps(at, suit, 9) & shortest_suit(0, 1) & points_together(at, 22)
                if is_game(last):
                    yield offer.shows & length(suit, 10 - at.partner.length(suit)) & points_together(at, 17)


def _misfits(at: Position, offers: list[Offer]) -> Iterator[Condition]:
    """Partner is not left in a suit that is known to be short, while a better one can still be bid."""
    last = at.last_bid
    if last.strain is NT or last != at.partner.last:
        return
    misfit = ~trumps(at, last.strain, 7) & length(last.strain, 0, 2)
    for offer in offers:
        suit = offer.call.strain
        if offer.aim is Aim.SUPPORT and suit is not last.strain:
            yield offer.shows & misfit & trumps(at, suit, 7 + offer.call.level - last.level)
        elif offer.aim in (Aim.PART_SCORE, Aim.NEW_SUIT) and suit is not NT and offer.call.level < 4:
            yield offer.shows & misfit & length(last.strain, 0, 1) & length(suit, 6)
