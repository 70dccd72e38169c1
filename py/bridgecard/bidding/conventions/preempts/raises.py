"""Responding to a pre-empt in a known suit."""

from functools import partial

from ..constructive.stoppers import half_stoppers
from ..notrump.continuations import sign_off
from ...values import for_3nt, for_game_with_a_fit
from ...vocabulary import (
    ANYTHING, NOTHING, NT, PASS, SUITS, All, Call, Condition, Either, Force, Position, Priority, Purpose,
    Rule, Rules, Strain, balanced, game_in, good_suit, hcp, hcp_in, honours, length, longest, losers, maximum,
    pattern, playing_tricks, points, quick_tricks, shortest_suit, slam_values, stopper, stoppers, support,
)  # fmt: skip


def game_chances(at: Position, suit: Strain) -> Condition:
    """Opposite a pre-empt it takes a fit and tricks, more than points."""
    fit = max(1, 8 - at.partner.length(suit))
    least = (
        for_3nt(at.partner.picture.expected_hcp) - (at.partner.length(suit) - 6) + (2 if suit.is_minor else 0)
    )
    tricks = (
        quick_tricks(3.5 - at.vulnerable / 2) if at.partner.length(suit) > 6 and suit.is_major else NOTHING
    )
    return (
        length(suit, fit) & hcp(12) & tricks
        | support(suit, fit, least) & hcp(least - 4)
        | length(suit, fit) & (hcp(least - 1) & quick_tricks(3.5) | hcp(least - 3) & quick_tricks(4.5))
        | hcp(least + 1) & length(suit, fit - 1)
    )


def new_suits(at: Position, suit: Strain, forcing: bool = True) -> Rules:
    least = for_game_with_a_fit(at.partner.picture.expected_hcp)
    for own in reversed(at.unbid_suits):
        call = at.cheapest(own)
        if call >= Call(3, NT) or at.me.passed_hand:
            continue
        no_fit = length(suit, 0, 2) if suit.is_major or own.is_minor else ANYTHING
        if forcing:
            shows = (
                (
                    hcp(least + 1)
                    | hcp(least - 1) & points(least + 1) & length(suit, 2)
                    | hcp(least - 2) & losers(0, 4) & good_suit(own)
                )
                & length(own, 5)
                & longest(own)
                & no_fit
                & (good_suit(own) | length(own, 6) | hcp(least + 3))
            )
            yield Rule(call, f"A new suit: {own.word}", shows, Force.ROUND, then=partial(_answers, suit, own))
        else:
            shows = hcp(9, least) & length(own, 6) & length(suit, 0, 1)
            yield Rule(call, f"Long {own.word}, not forcing", shows, unexpected=True)


def _answers(suit: Strain, partners: Strain, at: Position) -> Rules:
    fit = length(partners, 3) | length(partners, 2) & honours(partners, 3)(1)
    if partners.is_major or suit.is_minor:
        yield Rule(
            at.cheapest(partners), f"Support for {partners.word}", fit, agrees=partners, then=_with_a_fit
        )
    solid = honours(suit, 3)(3)
    if suit.is_minor and at.cheapest(suit) > Call(3, NT):
        guarded = Either(*(_held(at, side) for side in at.unbid_suits))
        # Over a major, partner's suit and one other may be all that 3NT needs.
        shows = solid | length(partners, 1) & (ANYTHING if partners.is_major else guarded)
        yield Rule("3NT", "No support, but willing to play in notrump", shows)
    else:
        yield Rule("3NT", "A solid suit", solid)
    if at.cheapest(suit) < Call(3, NT):
        for side in at.unbid_suits:
            if at.cheapest(side) < at.cheapest(suit):
                yield Rule(
                    at.cheapest(side), f"Values in {side.word}", maximum(at) & hcp_in(side)(3), Force.ROUND
                )
    yield Rule(at.cheapest(suit), "No support, and nothing more to show", then=partial(_without_a_fit, suit))


def _with_a_fit(at: Position) -> Rules:
    suit, least = at.last_bid.strain, for_game_with_a_fit(at.partner.picture.expected_hcp)
    shows = (hcp(least if suit.is_major else least + 3) | losers(0, 4)) & ~slam_values(at, suit)
    yield Rule(game_in(suit), Purpose.TO_PLAY, shows, agrees=suit, priority=Priority.LATE)


def _without_a_fit(suit: Strain, at: Position) -> Rules:
    """The pre-emptor's suit is trumps, unless this hand has tricks for notrump or a better suit."""
    own, least = at.me.last.strain, for_3nt(at.partner.picture.expected_hcp)
    game, no_slam = hcp(least) | losers(0, 4), ~slam_values(at, suit)
    if suit.is_major:
        shows = length(suit, 2) & (game | hcp(least - 2) & honours(suit, 3)(1)) & no_slam
        yield sign_off(game_in(suit), shows)
    if own.is_major:
        yield sign_off(
            game_in(own), game & (length(own, 7) | length(own, 6) & honours(own)(4)) & ~slam_values(at, own)
        )
    running = length(own, 6) & honours(own, 3)(3) & playing_tricks(7.5)
    yield sign_off("3NT", (hcp(least) | running) & stoppers(at.unbid_suits) & ~slam_values(at))
    yield Rule(PASS, "A misfit, so stops low", hcp(0, least - 1) & (length(suit, 1) | length(own, 0, 6)))


def _held(at: Position, suit: Strain) -> Condition:
    """Four small cards will do in a suit that nobody has bid."""
    return stopper(suit) if suit in at.their_suits else stopper(suit) | length(suit, 4)


def raises(suit: Strain, at: Position) -> Rules:
    """To make, or to the level of the fit. Slam hands and other games are left to judgement."""
    held, game, call = at.partner.length(suit), game_in(suit), at.cheapest(suit)
    no_slam = ~slam_values(at, suit)
    nobody_to_shut_out = at.opening_seat == 4 and not at.contested
    if call <= game:
        barrage = length(suit, game.level + 6 - held)
        if at.vulnerable or suit.is_minor:
            barrage &= (
                shortest_suit(0, 1) if suit.is_minor or not at.they_are_vulnerable else ~pattern(4, 3, 3, 3)
            )
        if suit.is_major:
            barrage |= length(suit, game.level + 7 - held)
            barrage |= length(suit, 9 - held) & shortest_suit(0, 0) & quick_tricks(2.5)
            if call == game and at.rho.last.is_bid:
                barrage |= support(suit, 9 - held, 12)  # either game may make
        else:
            guarded: Condition = All(*(_held(at, side) for side in SUITS if side is not suit))
            if not at.contested:
                # With the suit sure to run, one small three-card suit is worth the risk.
                guarded |= hcp(17) & honours(suit, 3)(2) & length(suit, 3) & half_stoppers(at.unbid_suits)
            yield sign_off(
                "3NT", hcp(15) & length(suit, 2) & guarded & no_slam & (hcp(17) | honours(suit, 3)(1))
            )
        if nobody_to_shut_out:
            barrage = (
                support(suit, 3, for_3nt(at.partner.picture.expected_hcp) - 1) if suit.is_major else NOTHING
            )
        shows = (game_chances(at, suit) | barrage) & no_slam
        yield sign_off(game, shows, "To play: to make, or to shut the opponents out")
    for level in () if nobody_to_shut_out else range(call.level, game.level)[::-1]:
        shows = length(suit, level + 6 - held) & hcp(0, 15)
        if not at.rho.last.is_bid:
            shows &= ~pattern(4, 3, 3, 3) | length(suit, 4)
        if level > 3 and not at.rho.last.is_bid:
            shows &= hcp(0, 12) & (~balanced | length(suit, level + 7 - held))
        yield sign_off(Call(level, suit), shows, "Raises the pre-empt; not an invitation")


def has_said_it_all(at: Position) -> Rules:
    """A player who has pre-empted does not bid again unasked."""
    mine = [step for step in at.me.steps if step.call != PASS]
    if at.opener is not at.me or len(mine) != 1 or at.opening.level < 2 or at.me.picture.hcp[1] > 12:
        return
    if at.question and at.partner.force is Force.SIGN_OFF:
        return
    asked = at.forced or at.stranded or at.partner.force not in (Force.NONE, Force.SIGN_OFF)
    new_suit = at.we_hold_contract and at.last_bid.strain not in (NT, at.opening.strain)
    if mine[0].is_natural_bid and not asked and not new_suit:
        yield Rule(PASS, "The pre-empt has said it all")
