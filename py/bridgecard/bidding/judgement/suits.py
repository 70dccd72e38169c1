"""Natural suit bids: raises, preference, rebids and new suits."""

from collections.abc import Iterator
from functools import cache

from ..essentials import no_fit_in_a_major
from ..vocabulary import (
    ANYTHING, MAJORS, NOTHING, NT, Call, Condition, Force, Position, Purpose, Strain, game_in, good_suit,
    hcp, hcp_in, honours, is_game, length, second_suit, shortest_suit, stoppers, usually,
)  # fmt: skip
from .needs import Needs
from .slams import without_asking
from ..engine.language.offer import Aim, Offer


def suit_bids(at: Position, needs: Needs, suit: Strain) -> Iterator[Offer]:
    cheapest, game = at.cheapest(suit), game_in(suit)
    partners = suit in at.partner.suits or at.fit(suit) >= 8
    if cheapest < game:
        if partners:
            yield from _support(at, needs, cheapest)
        elif suit in at.me.suits:
            yield from _rebid(at, needs, cheapest)
        else:
            yield from _new_suit(at, needs, cheapest)
    yield from _game_and_slam(at, needs, max(cheapest, game))


def _trumps(at: Position, suit: Strain, fit: int, usual: int = 8) -> Condition:
    """Enough cards for a fit of this size, counting on a doubleton from a partner who has not denied one."""
    partner = at.partner.length(suit)
    if partner < 2:
        partner = int(at.partner.picture.expected_length(suit) + 0.2) if partner else 1
        partner = min(partner, 2)
    elif partner == 3 and suit in at.me.suits and at.partner.picture.expected_length(suit) > 3.6:
        partner = 4  # a raise that is only sometimes made on three
    return _cards(suit, fit - partner, min(6, usual - partner))


@cache
def _cards(suit: Strain, least: int, usual: int) -> Condition:
    return length(suit, least) & usually(length(suit, usual))


def _support(at: Position, needs: Needs, call: Call) -> Iterator[Offer]:
    suit, game = call.strain, game_in(call.strain)
    fit = _trumps(at, suit, 7)
    raising = at.we_hold_contract and at.last_bid.strain == suit
    preferring = at.we_hold_contract and not raising and at.partner.last.is_bid
    if at.game_forced:
        if call < Call(3, NT) and preferring and at.fit(suit) < 8:
            yield Offer(Aim.EXPLORE, call, Purpose.NATURAL, fit)
        else:
            yield Offer(Aim.EXPLORE, call, Purpose.NATURAL, _trumps(at, suit, 8), agrees=suit)
        return
    inviting = _trumps(at, suit, 8) & needs.band(suit, needs.invite(suit), needs.game(suit) - 1)
    if at.contested:
        # Shape alone is not enough for game when partner may have been forced to bid.
        shapely = needs.band(suit, needs.invite(suit), None) & hcp(0, 20 - at.partner.hcp[0])
        inviting |= _trumps(at, suit, 8) & shapely
    if raising and not needs.obliged and call.level >= (2 if at.partner.hcp[1] <= 12 else 3):
        if not needs.invited:
            yield Offer(Aim.INVITE, call, Purpose.NATURAL, inviting, Force.INVITE, suit)
        return
    jump = Call(call.level + 1, suit)
    can_invite = jump < game and not needs.invited
    top = (needs.invite(suit) if can_invite else needs.game(suit)) - 1
    if preferring:
        cards = length(suit, max(1, 6 - at.partner.length(suit))) & usually(_trumps(at, suit, 7, 7))
        yield Offer(Aim.SUPPORT, call, Purpose.NATURAL, cards & needs.band(suit, None, top, 3))
    else:
        low = None if needs.obliged else needs.part_score(call) - (1 if at.fit(suit) >= 8 else 0)
        if call.level > 2 and not needs.obliged:
            fit = _trumps(at, suit, 8)
        yield Offer(Aim.SUPPORT, call, Purpose.NATURAL, fit & needs.band(suit, low, top, 3))
    if can_invite:
        yield Offer(Aim.INVITE, jump, Purpose.NATURAL, inviting, Force.INVITE, suit)


def _rebid(at: Position, needs: Needs, call: Call) -> Iterator[Offer]:
    suit, shown = call.strain, at.me.length(call.strain)
    extra = usually(length(suit, max(shown + (1 if shown < 7 else 0), 5 if at.game_forced else 6)))
    cards = (
        length(
            suit,
            min(5, shown + (not needs.takeout))
            if needs.obliged or call.level < 3
            else max(5, min(6, shown + 1)),
        )
        & extra
    )
    if at.game_forced:
        yield Offer(Aim.EXPLORE, call, Purpose.NATURAL, cards)
        return
    jump = Call(call.level + 1, suit)
    can_invite = jump.level <= 3 and not needs.invited
    low = needs.part_score(call) - 1 if needs.competing and not needs.obliged else None
    top = (needs.invite(suit) if can_invite else needs.game(suit)) - 1
    yield Offer(Aim.PART_SCORE, call, Purpose.NATURAL, cards & needs.band(suit, low, top + 1, 3))
    if can_invite:
        shows = length(suit, 6) & needs.band(suit, needs.invite(suit), needs.game(suit))
        yield Offer(Aim.INVITE, jump, Purpose.NATURAL, shows, Force.INVITE)


def _new_suit(at: Position, needs: Needs, call: Call) -> Iterator[Offer]:
    suit = call.strain
    misfit = ANYTHING
    if at.trumps is not None and at.trumps.is_major and not needs.obliged:
        if at.trumps in at.me.suits or not at.contested or at.me.picture.lengths[at.trumps][0] > 1:
            return
        misfit = length(at.trumps, 0, 1) & length(suit, 5)  # the fit that partner expects is not there
    for offer in _unbid_suit(at, needs, call):
        yield offer if misfit is ANYTHING else offer.only_with(misfit)


def _unbid_suit(at: Position, needs: Needs, call: Call) -> Iterator[Offer]:
    suit = call.strain
    second = bool(at.me.suits) or call.level == 1
    cards = length(suit, 4 if second and call.level < 4 else 5)
    if needs.takeout:
        shows = length(suit, 3) & usually(length(suit, 4)) & needs.band(suit, None, needs.game(suit) - 1, 3)
        yield Offer(Aim.NEW_SUIT, call, "The best suit, as partner asked", shows)
    elif at.game_forced:
        yield Offer(
            Aim.EXPLORE,
            call,
            Purpose.NATURAL,
            length(suit, 4 + (call.level > 3)) & usually(cards) & no_fit_in_a_major(at, suit),
        )
    elif _new_suit_forces(at, needs, call):
        to_game = call.level >= 3
        floor = needs.game(NT) - 1 if to_game else needs.invite(NT)
        again = any(bid.strain is suit for bid in at.me.bids)  # as the fourth suit, the first time
        least = 5 if again or (to_game and suit.is_major and not second) else 4  # partner will raise on three
        shows = length(suit, least) & usually(cards) & needs.band(NT, floor, None, 1)
        yield Offer(Aim.EXPLORE, call, Purpose.NATURAL, shows, Force.GAME if to_game else Force.ROUND)
    else:
        low = needs.part_score(call) if needs.competing or call.level > 2 else None
        if not at.me.has_acted and not at.partner.has_acted:
            cards &= length(suit, 5) & usually(length(suit, 6 if call.level > 2 else 5)) & hcp(0, 18)
            if not at.balancing:
                cards &= hcp_in(suit)(4) | length(suit, 7)  # both opponents may still be strong
        elif at.last_bid.strain is NT or not second:
            cards = length(suit, 4) & usually(length(suit, 5))
        if not at.contested and not needs.obliged and at.me.has_acted:
            # With nobody to outbid, only a long suit improves the part-score.
            cards &= length(suit, 3 + call.level)
        shows = cards & needs.band(suit, None if needs.obliged else low, needs.game(suit), 3)
        yield Offer(Aim.NEW_SUIT, call, Purpose.NATURAL, shows)


def _new_suit_forces(at: Position, needs: Needs, call: Call) -> bool:
    """It does when this hand may still hold the values for game, and has not merely come in to compete."""
    if needs.limited or not at.partner.bids or at.me.hcp[1] < needs.game(NT) or call > Call(3, NT):
        return False
    if needs.competing and at.balancing:
        return False
    return call.level >= 3 or (at.opener is at.partner and at.partner.last.strain is not NT)


def _game_and_slam(at: Position, needs: Needs, game: Call) -> Iterator[Offer]:
    suit = game.strain
    fit = _trumps(at, suit, 7 if suit.is_major or at.partner.length(suit) >= 3 else 8)
    for_game = ANYTHING if at.contested or at.stranded else _worth_playing_game_in(at, suit)
    if suit not in at.our_suits and not needs.obliged:
        fit &= good_suit(suit) | length(suit, 7)
    if needs.takeout and suit in MAJORS and suit not in at.our_suits:
        fit |= length(suit, 4)  # partner has asked for it
    if len(at.calls) == 2 and at.opening == Call(1, suit) and game.level > at.jump(suit).level:
        shows = length(suit, 5) & hcp(0, 9) & shortest_suit(0, 1)
        yield Offer(Aim.GAME, game, "Pre-emptive raise to game", shows)
    elif game.level < 6:
        low = needs.game(suit) + 2 * (game.level - suit.game_level)
        floor = None if at.game_forced or (needs.obliged and game == at.cheapest(suit)) else low
        if needs.obliged and game == at.cheapest(suit):
            fit = _trumps(at, suit, 6)
        shows = fit & for_game & needs.for_game(suit, floor)
        if at.contested and floor is not None:
            # With a big fit, game is bid on few points.
            shows |= _trumps(at, suit, 9, 10) & needs.band(suit, low - 5, low, 5)
        yield Offer(Aim.GAME, game, Purpose.TO_PLAY, shows)
    for level in range(max(6, game.level), 8):
        low = needs.slam(suit) + 4 * (level - 6)
        cheapest = Call(level, suit) == at.cheapest(suit)
        floor = None if cheapest and (needs.obliged or needs.competing) else low
        slam = Call(level, suit)
        if (controls := without_asking(at, slam)) is not NOTHING:
            yield Offer(Aim.SLAM, slam, Purpose.TO_PLAY, fit & needs.band(suit, floor, None, 3) & controls)


def _worth_playing_game_in(at: Position, suit: Strain) -> Condition:
    """With 3NT there to play, a suit game needs a real fit, and a minor needs a reason too."""
    if at.last_bid > Call(3, NT):
        placed = is_game(at.last_bid) and not at.forced and suit.is_minor
        void = shortest_suit(0, 0) if at.last_bid.strain is NT else length(at.last_bid.strain, 0, 0)
        return length(suit, 7) & void & good_suit(suit) if placed else ANYTHING
    no_other_fit = no_fit_in_a_major(at, suit)
    fit = _trumps(at, suit, 8) | length(suit, 6) & good_suit(suit) & no_other_fit
    unguarded = ~stoppers(at.unbid_suits)
    if suit.is_major:
        if at.trumps is suit or at.partner.length(suit) > 5:
            return ANYTHING
        return fit | unguarded if at.game_forced else fit
    if at.last_bid.strain is NT and at.last_bid.level == 3:
        runs = length(suit, 7) & honours(suit, 3)(3)
        return fit & ~runs & (shortest_suit(0, 0) | length(suit, 6) & second_suit(5))
    shapely = shortest_suit(0, 0) if at.matchpoints else shortest_suit(0, 1)
    return fit & (shapely | unguarded) & no_other_fit
