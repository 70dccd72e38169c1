"""The auction after a new suit at the two level, whether or not that forces to game."""

from ..systems import is_acol
from ...vocabulary import (
    ANYTHING, HEARTS, MAJORS, NT, PASS, SPADES, All, Call, Condition, Force, Position, Priority, Purpose,
    Rule, Rules, Strain, balanced, good_suit, hcp, hearts, honours, length, longest_suit, losers, option,
    pattern, playing_tricks, second_suit, semi_balanced, short, shortest_suit, slam_interest, spades, stopper,
    stoppers, support, support_points, usually,
)  # fmt: skip
from .fourth_suit import fourth_suit
from .natural_style import fit_in, ladder, naturally, no_major_fit, others, settle_for_game
from .responder_rebids import three_card_support
from .stoppers import half_stoppers, shows_a_stopper
from .major_responses import EXCEPT_SUIT_REBID, two_over_one_forces_game

REBID_STYLE = option("major_openings.two_over_one.rebid_style")


def is_two_over_one(at: Position) -> bool:
    return at.ours[1].strain < at.opening.strain


def _second_suits(at: Position, unbid: list[Strain], extras: Condition, force: Force) -> Rules:
    first = at.opening.strain
    for suit in unbid:
        call = at.cheapest(suit)
        shape = length(suit, 4) & length(first, 5)
        if call < Call(2, first):
            room = ANYTHING if suit.is_major else length(first, 0, 6)
            yield Rule(call, "Second suit", shape & room, force)
        elif extras is ANYTHING:
            yield Rule(
                call,
                "Second suit, promising no extra strength",
                shape & (length(first, 5, 5) | hcp(15) | length(suit, 5) | spades(4, 4)),
                Force.GAME,
            )
        else:
            yield Rule(call, "Second suit, with extra strength", shape & extras, Force.GAME)


def _game_forcing_rebids(at: Position) -> Rules:
    first, theirs = at.opening.strain, at.partner.last.strain
    unbid, steps = others(first, theirs), at.derived(ladder)
    style = at.card[REBID_STYLE] if first.is_major else "minor"
    extras = ANYTHING if style in ("bergen", "minor") else hcp(steps.extras - 1)
    if theirs is HEARTS:
        yield Rule("3H", Purpose.NATURAL, hearts(3), agrees=HEARTS)
    shows = length(first, 6) & honours(first, 4)(3) & hcp(steps.extras) & second_suit(0, 3)
    yield Rule(
        Call(3, first),
        "Jump rebid: a very good suit and extra strength",
        shows,
        agrees=first if first.is_major else None,
    )
    yield from _second_suits(at, unbid, extras, Force.NONE)
    if style == "schuler":
        yield Rule(
            "2NT",
            f"Schuler Shift: six or more {first.word}",
            length(first, 6),
            artificial=True,
            then=_after_schuler,
        )
    elif style != "lawrence":
        yield Rule(Call(2, first), "Rebid of a long suit", length(first, 6))
    else:
        yield Rule(Call(2, first), Purpose.NATURAL, length(first, 6))
    yield Rule(
        Call(3, theirs),
        Purpose.NATURAL,
        length(theirs, 4) & (extras if first.is_major else ~pattern(4, 4, 3, 2) | hcp(15) | ~stoppers(unbid)),
    )
    if not steps.limited:
        yield Rule("3NT", "Balanced, with extra strength", balanced & hcp(18, 19))
    if style == "bergen":
        yield Rule("2NT", "Waiting: no sixth card, second suit or fit to show")
        return
    if style != "schuler":
        yield Rule("2NT", "Balanced, with the unbid suits stopped", semi_balanced & stoppers(unbid))
    yield Rule(Call(2, first), "Waiting: nothing else to show", length(first, 5))
    if style != "schuler":
        yield Rule(
            "2NT", "Balanced or nearly, with no better call", longest_suit(4, 4), purpose=Purpose.LAST_RESORT
        )


def _after_schuler(at: Position) -> Rules:
    major, mine = at.opening.strain, at.me.last.strain
    yield Rule(Call(4, major), "A fit, and a minimum", length(major, 2) & hcp(0, 14), agrees=major)
    yield Rule(Call(3, major), "A fit, with interest in slam", length(major, 2), agrees=major)
    yield Rule(Call(3, mine), "Rebid of a long suit", length(mine, 6))
    for suit in others(major, mine):
        yield Rule(Call(3, suit), "Second suit", length(suit, 5) | length(suit, 4) & hcp(17))
    yield Rule("3NT", "No fit", hcp(0, 17))


def _standard_rebids(at: Position) -> Rules:
    first, theirs = at.opening.strain, at.partner.last.strain
    unbid, steps = others(first, theirs), at.derived(ladder)
    passed = at.partner.passed_hand
    # Outside Acol, an unpassed responder has promised another bid.
    again = Force.NONE if passed or is_acol(at.card) else Force.ROUND
    strong = hcp(15)
    if passed:
        yield Rule(
            PASS,
            "A minimum, with no game opposite a passed hand",
            hcp(0, 13)
            & length(theirs, 2, 3)
            & length(first, 0, 5)
            & (hearts(0, 3) if first is SPADES else ANYTHING),
        )
    if theirs is HEARTS:
        yield Rule("4H", "Raise to game", support(HEARTS, 3, 15), agrees=HEARTS)
        yield Rule("3H", "Minimum raise", support(HEARTS, 3, 0, 14), agrees=HEARTS)
    shows = length(first, 6) & hcp(16) & second_suit(0, 3)
    shows |= length(first, 7) & good_suit(first) & playing_tricks(8) & hcp(12) & usually(hcp(15))
    yield Rule(Call(3, first), "Jump rebid", shows, Force.GAME)
    if steps.weak_notrump and steps.on_the_card:
        yield Rule("2NT", "Balanced", balanced & hcp(*steps.one_notrump), Force.GAME)
        yield Rule("3NT", "Balanced, and too strong for 2NT", balanced & hcp(steps.two_notrump[0], 21))
    elif steps.weak_notrump:
        yield Rule("2NT", "Balanced", balanced & hcp(15, 19), Force.GAME)
    else:
        yield Rule(
            "3NT", "Balanced, too strong to open 1NT", balanced & hcp(15 if first.is_major else 18, 19)
        )
    yield from _second_suits(at, unbid, strong, Force.NONE if passed else Force.ROUND)
    yield Rule(Call(2, first), "Minimum rebid", length(first, 6) & hcp(0, 15), again)
    yield Rule(Call(3, theirs), Purpose.NATURAL, length(theirs, 4) & hcp(0, 15))
    if not steps.weak_notrump:
        yield Rule(
            "2NT", "A balanced minimum", balanced & hcp(0, 14) & (stoppers(unbid) | length(first, 0, 4))
        )
    yield Rule(Call(2, first), "Minimum rebid", length(first, 5) & hcp(0, 15), again)
    if theirs.is_minor:
        shows = length(theirs, 4) & hcp(16) & ~semi_balanced
        yield Rule(Call(4, theirs), "Jump raise", shows, Force.GAME, agrees=theirs)
    yield Rule("3NT", "Balanced or nearly, with no better call", hcp(15, 21), purpose=Purpose.LAST_RESORT)
    for suit in reversed(unbid):
        if suit < first and at.cheapest(suit).level == 2:
            yield Rule(Call(2, suit), "Second suit", length(suit, 4), Force.NONE if passed else Force.ROUND)
    if not steps.weak_notrump:
        yield Rule("2NT", "A minimum, balanced or nearly", hcp(0, 14), purpose=Purpose.LAST_RESORT)


@naturally("1x 2x")
def opener_rebids(at: Position) -> Rules:
    if is_two_over_one(at):
        yield from _game_forcing_rebids(at) if two_over_one_forces_game(at) else _standard_rebids(at)


def _major_fits(at: Position) -> list[tuple[Strain, Condition]]:
    shown = [suit for suit in at.partner.suits if suit.is_major]
    return [(suit, length(suit, max(2, 8 - at.partner.length(suit)))) for suit in shown]


def _game_forcing_second_bids(at: Position) -> Rules:
    mine, rebid = at.me.last.strain, at.partner.last
    for major, fit in _major_fits(at):
        call = at.cheapest(major)
        if call.level == 2:
            yield Rule(call, "Sets trumps", fit, agrees=major)
        else:
            yield Rule(
                Call(4, major),
                "A fit, and a minimum",
                fit & support_points(major)(0, 15) & hcp(0, 14),
                agrees=major,
            )
            if call.level == 3:
                yield Rule(call, "A fit, with interest in slam", fit, agrees=major)
    if rebid.level == 2 and at.card[EXCEPT_SUIT_REBID]:
        words, shows = "Rebid of a long suit: no longer forcing", length(mine, 6) & hcp(0, 12)
        yield Rule(Call(3, mine), words, shows, Force.SIGN_OFF, then=_after_suit_rebid)
    elif at.cheapest(mine).level == 3 and rebid.strain is not mine:
        yield Rule(
            Call(3, mine),
            "Rebid of a long suit",
            length(mine, 6) & (good_suit(mine) | length(mine, 7) if mine.is_minor else ANYTHING),
        )
    for suit in MAJORS:
        if suit in at.unbid_suits and len(at.unbid_suits) > 1 and at.cheapest(suit).level == 2:
            yield Rule(Call(2, suit), "Second suit", length(suit, 4))
    if rebid.level == 2 and rebid.strain not in (NT, at.opening.strain) and rebid.strain.is_minor:
        yield Rule(Call(3, rebid.strain), Purpose.NATURAL, length(rebid.strain, 4))
    if rebid < Call(2, NT):
        yield Rule(
            "2NT",
            "Natural, with the unbid suits stopped",
            stoppers(at.unbid_suits) & longest_suit(0, 5) & second_suit(0, 4),
        )
        shows = balanced & All(*(length(suit, 3) for suit in at.unbid_suits))
        words = "Balanced, with no better call"
        yield Rule("2NT", words, shows, purpose=Purpose.LAST_RESORT, priority=Priority.LAST)


def _after_suit_rebid(at: Position) -> Rules:
    yield Rule(PASS, "A minimum", hcp(0, 13))


def _standard_second_bids(at: Position) -> Rules:
    first, mine, rebid = at.opening.strain, at.me.last.strain, at.partner.last
    if rebid == Call(2, NT) and at.game_forced:
        yield from three_card_support(at)
        yield Rule(
            "3NT", Purpose.TO_PLAY, hearts(0, 3) & spades(0, 3) & longest_suit(0, 6) & ~slam_interest(at)
        )
    if rebid == Call(3, mine) and mine.is_minor and not at.game_forced:
        yield from _after_a_minimum_raise(at)
    if rebid.level > 2 or at.game_forced:
        return
    for major, fit in _major_fits(at):
        enough = support_points(major)(13) & hcp(11)
        if is_acol(at.card) and rebid.strain is first:
            enough &= hcp(13) | ~balanced  # the rebid is limited, and may be passed
        yield Rule(
            Call(4, major),
            "Raise to game",
            fit & enough & (support_points(major)(0, 16) | hcp(0, 14)),
            agrees=major,
        )
        yield Rule(
            Call(3, major),
            "Invitational raise",
            fit & ~enough,
            Force.INVITE,
            agrees=major,
        )
    if len(at.unbid_suits) == 1 and rebid.strain is not NT:
        yield from fourth_suit(at, *at.unbid_suits)
    yield from _looking_for_game(at)
    minimum = hcp(0, 12)
    yield Rule(Call(3, mine), "Rebid of a long suit", length(mine, 6) & hcp(0, 11), Force.INVITE)
    if rebid.strain is NT:
        yield Rule(PASS, "No game opposite a minimum", hcp(0, 11) & no_major_fit(at))
        return
    yield Rule(
        "2NT",
        Purpose.NATURAL,
        minimum & stoppers(at.unbid_suits) & (hcp(11) | length(first, 0, 1)),
        Force.INVITE,
    )
    if rebid.strain is not first:
        yield Rule(Call(3, rebid.strain), Purpose.NATURAL, length(rebid.strain, 4) & minimum, Force.INVITE)
        yield Rule(Call(2, first), "Preference for one of partner's suits", length(first, 2) & minimum)
    elif at.forced:
        # Opener's rebid may be a five-card suit, so a doubleton raises only with a suit wide open.
        guarded = All(*(stopper(suit) | length(suit, 3) for suit in at.unbid_suits))
        yield Rule("2NT", Purpose.NATURAL, minimum & guarded & length(first, 0, 2), Force.INVITE)
        yield Rule(Call(3, first), "Invitational raise", length(first, 2) & minimum, Force.INVITE)
    else:
        for_notrump = balanced & half_stoppers(at.unbid_suits) & length(first, 0, 2)
        shows = length(first, 2) & hcp(11, 12) & ~for_notrump
        yield Rule(Call(3, first), "Invitational raise", shows, Force.INVITE)
    yield Rule("2NT", Purpose.NATURAL, minimum if at.forced else hcp(11, 12), Force.INVITE)


def _looking_for_game(at: Position) -> Rules:
    """With an opening bid opposite an opening bid, and no fit known in a major."""
    first, mine, rebid = at.opening.strain, at.me.last.strain, at.partner.last
    game = (hcp(12) if rebid.strain is NT else hcp(13)) & All(*(~fit for _, fit in _major_fits(at)))
    if at.me.passed_hand:
        return
    if mine.is_minor:
        shows = game & (length(mine, 8) | length(mine, 7) & good_suit(mine) & shortest_suit(0, 0))
        yield Rule(Call(4, mine), "Jump rebid: a very long suit", shows, Force.GAME, agrees=mine)
    new = sorted(at.unbid_suits, key=at.cheapest) if len(at.unbid_suits) > 1 else []
    for suit in new:
        if suit.is_major and at.partner.picture.lengths[suit][1] > 3 and at.partner.length(first) < 6:
            shows = length(suit, 4) & (game | hcp(12) & length(mine, 5))
            yield Rule(at.cheapest(suit), "Second suit", shows & no_major_fit(at), Force.GAME)
        else:
            shape = length(suit, 4) & length(mine, 5) & (shortest_suit(0, 1) | slam_interest(at))
            yield Rule(
                at.cheapest(suit),
                "Second suit",
                game & shape & ~short(first) | hcp(12) & length(suit, 5) & no_major_fit(at),
                Force.GAME,
            )
    if mine.is_major:
        shows = length(mine, 7) | length(mine, 6) & (honours(mine, 4)(3) | fit_in(at, mine))
        yield Rule(Call(4, mine), Purpose.TO_PLAY, game & shows & ~slam_interest(at, mine))
    no_slam = ~slam_interest(at) | hcp(0, 16)
    stopped = ANYTHING if rebid.strain is NT else stoppers(at.unbid_suits)
    yield Rule("3NT", Purpose.TO_PLAY, game & stopped & no_slam)
    if rebid.strain is not NT:
        for suit in (suit for suit in new if suit.is_minor or at.cheapest(suit).level == 2):
            shows = game & stopper(suit) & length(suit, 3)
            yield Rule(at.cheapest(suit), "A new suit, to hear more", shows, Force.GAME)
    if rebid.strain is first and first.is_major:
        shows = game & length(first, 2) & ~slam_interest(at, first)
        yield Rule(Call(4, first), "Raise to game", shows, purpose=Purpose.LAST_RESORT, agrees=first)


def _after_a_minimum_raise(at: Position) -> Rules:
    first, mine = at.opening.strain, at.me.last.strain
    game = hcp(13) | hcp(12) & length(mine, 5)
    if first.is_major:
        fit = length(first, 3)
        enough = game | support(first, 3, 13)
        yield Rule(Call(4, first), "Raise to game", fit & enough & ~slam_interest(at, first), agrees=first)
        yield settle_for_game(at, first, fit & enough)
        yield Rule(Call(3, first), "Invitational raise", fit & ~enough, Force.INVITE, agrees=first)
    game &= length(first, 0, 2) if first.is_major else ANYTHING
    no_slam = ~slam_interest(at, mine) | hcp(0, 15)
    yield Rule("3NT", Purpose.TO_PLAY, game & stoppers(at.unbid_suits) & shortest_suit(1) & no_slam)
    yield from (rule.only_with(game) for rule in shows_a_stopper(at, mine))
    shapely = length(mine, 6) & shortest_suit(0, 1) & losers(0, 5) & ~short(first)
    yield Rule(Call(5, mine), Purpose.TO_PLAY, shapely & ~slam_interest(at, mine), priority=Priority.LATE)
    yield Rule(PASS, "No game opposite a minimum", ~game & hcp(0, 12), priority=Priority.LATE)


@naturally("1x 2x 2z|3x")
def responder_rebids(at: Position) -> Rules:
    if is_two_over_one(at):
        yield from (
            _game_forcing_second_bids(at) if two_over_one_forces_game(at) else _standard_second_bids(at)
        )


@naturally("1x 2x 2x 2x")
def over_a_preference(at: Position) -> Rules:
    """Responder has 10-12 and perhaps only a doubleton."""
    first, theirs, second = at.opening.strain, at.ours[1].strain, at.me.last.strain
    if not is_two_over_one(at) or at.game_forced or at.partner.last.strain is not first:
        return
    game = hcp(15) | hcp(13) & losers(0, 5)
    if first.is_major:
        shows = length(first, 6) & game & ~slam_interest(at, first)
        yield Rule(Call(4, first), Purpose.TO_PLAY, shows, agrees=first)
        yield Rule(
            Call(3, first), "A sixth card, inviting game", length(first, 6) & hcp(13) & ~game, Force.INVITE
        )
    yield Rule(Call(3, second), "A fifth card in the second suit", length(second, 5) & game, Force.GAME)
    stopped = stoppers(at.unbid_suits)
    yield Rule("3NT", Purpose.TO_PLAY, hcp(15) & stopped & ~slam_interest(at))
    yield Rule(
        Call(3, theirs), "Three-card support, and extra values", length(theirs, 3) & hcp(15), Force.GAME
    )
    yield Rule("2NT", Purpose.NATURAL, hcp(14, 14) & stopped, Force.INVITE)
    yield Rule(PASS, "A minimum", ~game)
