"""Opener's third bid, when responder's second was a natural force or showed a weak hand."""

from ...vocabulary import (
    ANYTHING, MAJORS, MINORS, NT, PASS, Call, Condition, Force, Position, Purpose, Rule, Rules, Strain,
    as_long, game_in, game_values, good_suit, hcp, hearts, length, longest_suit, losers, maximum, pattern,
    points, short, shortest_suit, stoppers, support,
)  # fmt: skip
from ...values import bare_minimum, for_3nt
from ..sign_offs import passes
from .natural_style import cards_for_a_fit, fit_in, naturally, responder_suit
from .responder_rebids import rebid_kind


@naturally("1x 1x 1z|2z 1S|2x|3x")
def over_a_force(at: Position) -> Rules:
    if not at.forced:
        return
    theirs, latest = responder_suit(at), at.partner.last.strain
    if rebid_kind(at) == "reverse" and latest is theirs:
        yield from _after_reverse_and_rebid(at, theirs)
    elif rebid_kind(at) in ("notrump", "same", "new"):
        yield from _support(at, theirs, latest)
        if latest not in (theirs, *at.me.suits) and at.me.last != Call(2, NT):
            yield from _without_support(at, theirs, latest)


def _after_reverse_and_rebid(at: Position, theirs: Strain) -> Rules:
    first, second = at.opening.strain, at.me.last.strain
    yield Rule(
        Call(4, theirs),
        "Three-card support, and the values for game",
        support(theirs, 3, 20) & hcp(18),
        agrees=theirs,
    )
    yield Rule(Call(3, theirs), "Three-card support", length(theirs, 3), Force.INVITE, agrees=theirs)
    yield Rule(Call(3, second), "A fifth card in the second suit", length(second, 5), Force.GAME)
    yield Rule(
        Call(3, first),
        "A minimum reverse, with a long first suit",
        length(first, 6) & hcp(0, 17),
        Force.INVITE,
    )
    yield Rule("2NT", "A minimum reverse", hcp(0, 18), Force.INVITE)


def _support(at: Position, theirs: Strain, latest: Strain) -> Rules:
    for suit, cards in ((latest, 3 if latest is theirs else 4), (theirs, 3)):
        if suit.is_major:
            call, fit = at.cheapest(suit), length(suit, cards)
            if call.level == 4:
                fit &= length(suit, cards_for_a_fit(at, suit))
            if not at.game_forced and (
                call.level < 3 or (call.level < 4 and at.partner.length(suit) + cards > 7)
            ):
                yield Rule(
                    at.jump(suit), "Support, and a maximum", fit & maximum(at, suit), Force.GAME, agrees=suit
                )
            yield Rule(
                call, Purpose.NATURAL, fit, agrees=suit if at.partner.length(suit) + cards > 7 else None
            )


def _without_support(at: Position, theirs: Strain, latest: Strain) -> Rules:
    """Partner's new suit may be only an invitation, so a minimum makes the cheapest call."""
    first, notrump = at.opening.strain, at.cheapest(NT)
    low = ANYTHING if at.game_forced else hcp(0, bare_minimum(at) + (2 if rebid_kind(at) == "new" else 1))
    for suit in reversed(at.me.suits):
        if suit.is_major and at.cheapest(suit).level < 4:
            shows = length(suit, max(5, at.me.length(suit) + 1)) & (length(suit, 6) if suit is first else low)
            yield Rule(at.cheapest(suit), f"Extra length in {suit.word}", shows & low)
    stopped = stoppers(at.unbid_suits) & longest_suit(0, 6) & shortest_suit(1)
    if notrump.level < 3:
        yield Rule(notrump, "No support, and the unbid suits stopped", stopped & low)
    if notrump.level == 1:
        yield Rule("2NT", "No support, and extra values", stopped & hcp(0, 17), Force.INVITE)
    yield Rule("3NT", "No support, and the unbid suits stopped", stopped)
    if latest.is_minor and at.cheapest(latest).level == 3:
        yield Rule(Call(3, latest), f"Four {latest.word}", length(latest, 4))
    if at.cheapest(first) <= game_in(first):
        yield Rule(at.cheapest(first), f"Long {first.word}, and nothing else to show", length(first, 6))


@naturally("1x 1z 1x|2x 1NT|2x")
def over_a_weak_rebid(at: Position) -> Rules:
    """Partner has 6-10 and may have given false preference, so bidding on is a try for game."""
    second, theirs, latest = at.me.last.strain, responder_suit(at), at.partner.last.strain
    if at.partner.force is not Force.NONE or at.partner.hcp[0] > 9 or rebid_kind(at) not in ("new", "same"):
        return
    if latest is second and latest.is_major:
        return  # a raise, with game tries of its own
    yield from _games_and_tries(at, theirs, latest)
    first = at.opening.strain
    if latest is NT:
        shows = length(first, 6) | length(first, 5) & shortest_suit(0, 0)
    else:
        shows = length(first, 6) & length(latest, 0, 2 if latest.is_minor else 1)
    if latest is not NT and at.cheapest(first).level == 3:
        shows = length(first, 7) & (length(latest, 0, 0) | short(latest) & good_suit(first))
    if latest is not first:
        words = f"A minimum, to play in {first.word}"
        yield Rule(at.cheapest(first), words, shows & hcp(0, 15), Force.SIGN_OFF, then=passes)
    yield Rule(PASS, "No game opposite a weak hand", hcp(0, 18) & losers(4))


@naturally("1x 1M 1NT 2x")
def over_a_second_suit(at: Position) -> Rules:
    """Partner has five cards in the first suit, and too little to force."""
    theirs, second = responder_suit(at), at.partner.last.strain
    if at.partner.force is not Force.NONE or second >= theirs:
        return
    if second.is_major:
        shows = length(second, 4) & maximum(at, second) & ~pattern(4, 3, 3, 3)
        yield Rule(Call(3, second), "Four trumps and a maximum", shows, Force.INVITE, agrees=second)
    shows = length(theirs, 2) & as_long(theirs, second) | length(theirs, 3) & length(
        second, 0, 4 * second.is_minor
    )
    yield Rule(Call(2, theirs), "Preference for one of partner's suits", shows)
    yield Rule(PASS, "Prefers the second suit")


def _games_and_tries(at: Position, theirs: Strain, latest: Strain) -> Rules:
    first, second = at.opening.strain, at.me.last.strain

    def tries(call: Call | str, words: str, shows: Condition) -> Rule:
        return Rule(call, f"Tries for game, with {words}", shows, Force.INVITE, then=_over_a_try)

    own_suit = latest not in (NT, first, second)
    if own_suit and latest.is_major:
        fit = fit_in(at, latest)
        yield Rule(game_in(latest), "Raise to game", fit & (hcp(18) | support(latest, 3, 18)), agrees=latest)
        yield tries(Call(3, latest), "support", fit & (hcp(15) | support(latest, 3, 16)))
    elif theirs.is_major and at.cheapest(theirs).level == 2:
        yield tries(Call(2, theirs), f"three {theirs.word}", length(theirs, 3) & hcp(15))
    # Shape is worth little opposite a long suit that this hand does not fit.
    shapely = hcp(16) | losers(0, 3.5) if own_suit else hcp(16) | hcp(14) & losers(0, 5) | losers(0, 4)
    if first.is_major:
        trumps = length(first, 6 if latest is first else 7)
        yield Rule(
            game_in(first),
            Purpose.TO_PLAY,
            trumps & (hcp(17) | losers(0, 4) & (hcp(16) | length(first, 7)) | losers(0, 3)),
        )
        yield tries(
            Call(3, first),
            f"long {first.word}",
            length(first, 6) & shapely,
        )
    if second is not first and at.me.last.level == 2:
        if second.is_major:
            yield Rule(game_in(second), "Five cards in each major: pass or correct", hearts(5) & losers(0, 3))
        yield tries(Call(3, second), f"five {second.word}", length(second, 5) & shapely)
    stopped = ANYTHING if latest is NT else stoppers(at.unbid_suits)
    if latest is NT:
        yield Rule("3NT", Purpose.TO_PLAY, hcp(18) & shortest_suit(1))
    yield tries(
        "2NT",
        "the unbid suits stopped",
        stopped & hcp(17) | stopped & hcp(16) & points(17) & shortest_suit(1),
    )
    if first.is_minor:
        yield tries(
            Call(3, first),
            f"long {first.word}",
            length(first, 5 if latest is first else 6) & shapely & hcp(15),
        )
    if own_suit and latest.is_minor:
        yield tries(Call(3, latest), "support", length(latest, 3) & hcp(16))
    yield tries("2NT", "no more shape to show", hcp(18 if own_suit else 17))


def _over_a_try(at: Position) -> Rules:
    good, last = hcp(for_3nt(at.partner.hcp[0] + 1)) | hcp(9), at.last_bid
    first = at.opening.strain
    for major in MAJORS:
        if major in at.our_suits:
            enough = good | hcp(7) & game_values(at, major)
            yield Rule(game_in(major), "Accepts the game try", fit_in(at, major) & enough, agrees=major)
    for major in at.unbid_suits:
        if major.is_major and at.cheapest(major).level == 3:
            yield Rule(
                Call(3, major), f"Accepts, and shows five {major.word}", good & length(major, 5), Force.GAME
            )
    stopped = ANYTHING if NT in (last.strain, at.me.last.strain) else stoppers(at.unbid_suits)
    yield Rule("3NT", "Accepts the game try", good & stopped)
    if first.is_major and last.level == 3:
        yield Rule(game_in(first), "Accepts the game try", good & length(first, 2), agrees=first)
    for minor in MINORS:
        if minor in at.partner.suits:
            yield Rule(
                game_in(minor), "Accepts the game try", hcp(9) & length(minor, 9 - at.partner.length(minor))
            )
    if last.strain not in (NT, first) and at.cheapest(first).level == 3:
        shows = (
            as_long(first, last.strain) if last.level == 3 else fit_in(at, first) & ~fit_in(at, last.strain)
        )
        yield Rule(
            Call(3, first), "Declines, preferring partner's first suit", shows, Force.SIGN_OFF, then=passes
        )
    if last.strain is NT:
        for suit in at.me.suits:
            if suit not in at.partner.suits:
                yield Rule(
                    Call(3, suit), "Declines, with a long suit", length(suit, 6), Force.SIGN_OFF, then=passes
                )
    yield Rule(PASS, "Declines the game try")
