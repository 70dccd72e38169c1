"""Responder's natural second bid, after a response at the one level."""

from ...values import worth_a_minor, MINIMUM_OPENING, for_3nt, for_6nt, too_few_to_force
from ...vocabulary import (
    ANYTHING, CLUBS, COUNT_AND_TRICKS, DIAMONDS, HEARTS, MAJORS, MINORS, NOTHING, NT, PASS, SPADES, Call,
    Condition, Force, Position, Purpose, Rule, Rules, Strain, as_long, balanced, clubs, diamonds, game_values,
    good_suit, hcp, hcp_in, hearts, honours, invite_values, length, longer, longest_suit, losers, only_game,
    only_invites, other, pattern, points, second_suit, semi_balanced, short, shortest_suit, slam_interest,
    slam_values, spades, stopper, stoppers, support, support_points,
)  # fmt: skip
from ..systems import is_acol
from .checkback import agreed_method
from .fourth_suit import fourth_suit
from .natural_style import (
    cards_for_a_fit,
    fit_in,
    ladder,
    naturally,
    no_major_fit,
    others,
    responder_suit,
    settle_for_game,
)
from .opener_rebids import REVERSES


def rebid_kind(at: Position) -> str:
    """What opener's second bid was: `notrump`, `raise`, `same`, `jump`, `new`, `reverse` or `shift`."""
    opening, response, rebid = at.ours[:3]
    jumped = rebid.level > response.level + (1 if rebid.strain <= response.strain else 0)
    if rebid.strain is NT:
        return "notrump"
    if rebid.strain is responder_suit(at):
        return "raise"
    if rebid.strain is opening.strain:
        return "jump" if jumped else "same"
    return "shift" if jumped else "reverse" if rebid.level == 2 and rebid.strain > opening.strain else "new"


def major_raises(at: Position, major: Strain) -> Rules:
    fit, count = fit_in(at, major), for_3nt(max(at.partner.hcp[0], MINIMUM_OPENING))
    # Shortness can make up for a queen or so, and a void for more.
    cards = hcp(count - 2) | support_points(major)(count) & (hcp(count - 3) | shortest_suit(0, 0))
    game = game_values(at, major) & cards
    yield Rule(Call(4, major), Purpose.TO_PLAY, fit & game & ~slam_interest(at, major), agrees=major)
    yield settle_for_game(at, major, fit & game)
    shows = fit & (invite_values(at, major) | hcp(count - 2)) & ~game
    yield Rule(Call(3, major), "Invitational raise", shows, Force.INVITE, agrees=major)


def _own_major(at: Position, mine: Strain, for_game: Condition) -> Rules:
    """Shortness is worth little until there is a fit, so these ask for high cards too."""
    least = for_3nt(at.partner.hcp[0]) - 4
    enough = points(least + 4) & hcp(least + 2) | length(mine, 7) & hcp(least)
    if mine.is_major:
        no_slam = ~slam_interest(at, mine) | hcp(0, least + 3)
        yield Rule(
            Call(4, mine),
            Purpose.TO_PLAY,
            for_game & enough & game_values(at, mine, by=COUNT_AND_TRICKS) & no_slam,
        )
        yield settle_for_game(at, mine, for_game & enough & game_values(at, mine, by=COUNT_AND_TRICKS))
    strain = mine if mine.is_major else NT
    shows = (
        length(mine, 6)
        & points(least + 2)
        & invite_values(at, strain, by=COUNT_AND_TRICKS)
        & (~game_values(at, strain, by=COUNT_AND_TRICKS) | ~enough | length(mine, 7) & hcp(0, 11))
    )
    if not _jump_rebid_forces(at):
        yield Rule(Call(3, mine), "Jump rebid", shows, Force.INVITE)


def _jump_rebid_forces(at: Position) -> bool:
    """Opposite a strong 1NT rebid, with no checkback, it is the way to find a five-three fit."""
    strong = at.partner.last == Call(1, NT) and at.derived(ladder).weak_notrump
    return strong and responder_suit(at).is_major and at.card.derived(agreed_method) is None


def _self_sufficient(suit: Strain) -> Condition:
    seven = length(suit, 7) & (good_suit(suit) | hcp(11))
    return length(suit, 8) | seven | length(suit, 6) & honours(suit)(4)


def after_notrump_rebid(at: Position, mine: Strain) -> Rules:
    first = at.opening.strain
    weak, game = ~invite_values(at, by=COUNT_AND_TRICKS), game_values(at, by=COUNT_AND_TRICKS)
    two_suiter = length(first, 6) & second_suit(5)
    if first.is_major:
        yield from major_raises(at, first)
    yield from _own_major(at, mine, length(mine, 6))
    for suit in others(first, mine):
        if suit > mine:
            shows = length(suit, 4) & longer(mine, suit) & game
            yield Rule(
                Call(2, suit), "Responder's reverse: a second suit, and enough for game", shows, Force.GAME
            )
        else:
            cards = 4 if suit.is_major or (mine.is_major and not _jump_rebid_forces(at)) else 5
            shows = length(mine, 5) & length(suit, cards) & game
            yield Rule(Call(3, suit), "Jump shift", shows, Force.GAME)
            if suit.is_major or suit < first:
                shows = length(mine, 5) & length(suit, 4 if suit.is_major else 5) & ~game
                yield Rule(Call(2, suit), "Second suit: pass or give preference", shows)
    if _jump_rebid_forces(at):
        yield Rule(Call(3, mine), "Jump rebid: offers a choice of games", length(mine, 5) & game, Force.GAME)
    for minor in MINORS:
        if mine.is_major and minor is not first and not _jump_rebid_forces(at):
            shows = length(mine, 5, 5) & length(minor, 3) & shortest_suit(0, 1) & game
            yield Rule(Call(3, minor), "Jump shift", shows, Force.GAME, purpose=Purpose.LAST_RESORT)
    yield Rule(
        Call(2, mine),
        Purpose.TO_PLAY,
        ~game & length(mine, 6) | weak & length(mine, 5) & shortest_suit(0, 1) & hcp_in(mine)(2),
        Force.SIGN_OFF,
    )
    if first.is_minor:
        yield Rule(
            Call(3, first),
            "Invitational raise",
            length(first, 5) & only_invites(at, by=COUNT_AND_TRICKS) & ~semi_balanced,
            Force.INVITE,
        )
        yield Rule(Call(2, first), Purpose.TO_PLAY, length(first, 5) & weak, Force.SIGN_OFF)
        shows = game & two_suiter & ~slam_values(at, first)
        yield Rule(Call(5, first), "Raise to game: too shapely for notrump", shows, agrees=first)
    # Two flat hands that cannot hold 33 points have no slam.
    flat = game & balanced & hcp(0, for_6nt(at.partner.hcp[1]) - 1) & length(mine, 0, 4)
    shows = (only_game(at, by=COUNT_AND_TRICKS) | flat) & no_major_fit(at)
    yield Rule("3NT", Purpose.TO_PLAY, shows & ~two_suiter)
    yield Rule("2NT", Purpose.NATURAL, only_invites(at, by=COUNT_AND_TRICKS), Force.INVITE)
    yield Rule(PASS, "Sees no game opposite what partner has shown", weak)


def _after_new_suit(at: Position) -> Rules:
    first, mine, second = at.opening.strain, responder_suit(at), at.partner.last.strain
    (fourth,) = others(first, mine, second)
    low = at.partner.last.level == 1
    game, invite = game_values(at, by=COUNT_AND_TRICKS), only_invites(at, by=COUNT_AND_TRICKS)
    if second.is_major:
        yield from major_raises(at, second)
        yield Rule(Call(2, second), "Single raise", length(second, 4) & hcp(6, 10), agrees=second)
    if first.is_major:
        yield from major_raises(at, first)
    yield from _own_major(at, mine, _self_sufficient(mine))
    if at.cheapest(fourth).level == 1:
        force = Force.NONE if at.me.passed_hand else Force.ROUND
        yield Rule(at.cheapest(fourth), "New suit", length(fourth, 4), force)
    elif not at.me.passed_hand:
        natural = length(fourth, 4) & hcp(11) & (game | length(second, 0, 3))
        yield Rule(at.cheapest(fourth), "New suit", natural, Force.ROUND)
    yield from fourth_suit(at, fourth)
    yield Rule(
        "3NT", Purpose.TO_PLAY, only_game(at, by=COUNT_AND_TRICKS) & stopper(fourth) & no_major_fit(at)
    )
    if second.is_minor:
        yield Rule(
            Call(3, second),
            "Invitational raise",
            length(second, 4) & hcp(9, 12) & (~game | ~stopper(fourth)) & (hcp(10) | length(second, 5)),
            Force.INVITE,
        )
    yield Rule("2NT", Purpose.NATURAL, invite & stopper(fourth), Force.INVITE)
    if first.is_minor:
        cards = max(4 if low else 3, cards_for_a_fit(at, first) - (at.partner.length(first) > 2))
        yield Rule(Call(3, first), "Jump preference", length(first, cards) & invite, Force.INVITE)
    yield Rule("2NT", Purpose.NATURAL, invite & (length(fourth, 3) | length(first, 0, 1)), Force.INVITE)
    weak = ~game & (hcp(0, 10) | ~invite)
    yield Rule(Call(2, mine), "Rebid of a long suit", length(mine, 6) & weak)
    if low:
        yield Rule(PASS, "A bare minimum, content with this suit", length(second, 3) & hcp(0, 7))
        yield Rule(
            Call(2, first),
            "Preference for one of partner's suits",
            length(first, 4) & weak & (length(first, 5) & worth_a_minor(at) | ~stopper(fourth)),
        )
        yield Rule("1NT", Purpose.NATURAL, weak)
        yield Rule("2NT", Purpose.NATURAL, invite, Force.INVITE)
        return
    if not at.derived(ladder).limited:
        # Opener may have 18, so a fit is worth a courtesy raise.
        shows = length(second, 4) & hcp(8, 10) & length(first, 0, 2) & ~balanced & support_points(second)(10)
        yield Rule(Call(3, second), "Invitational raise", shows & ~game, Force.INVITE)
    # With two cards in the first suit and three in the second, a fair hand keeps the bidding open.
    prefers = length(first, 2) & as_long(first, second)
    if not at.derived(ladder).limited or first.is_major:
        prefers |= length(first, 2) & (length(second, 3, 3) & hcp(8) | length(second, 4, 4) & hcp(9))
    if at.matchpoints and first.is_major and second.is_minor:
        prefers |= length(first, 2) & length(second, 0, 4)  # the major scores more
    yield Rule(Call(2, first), "Preference for one of partner's suits", prefers & weak)
    yield Rule("2NT", Purpose.NATURAL, weak & hcp(10) & stopper(fourth) & length(second, 0, 2), Force.INVITE)
    yield Rule(PASS, "Prefers the second suit", length(second, 3) & weak)
    yield Rule(Call(2, mine), "Rebid of a long suit", length(mine, 5) & good_suit(mine) & weak)
    yield Rule(PASS, "Prefers the second suit", weak)
    yield Rule("2NT", Purpose.NATURAL, invite, Force.INVITE)


def _after_suit_rebid(at: Position) -> Rules:
    first, mine = at.opening.strain, responder_suit(at)
    unbid = others(first, mine)
    if first.is_major:
        yield from major_raises(at, first)

    def force(suit: Strain) -> Force:
        """A reverse, or a new suit at the three level, commits the side to game."""
        return (
            Force.NONE
            if at.me.passed_hand
            else Force.ROUND
            if at.cheapest(suit) < Call(2, mine)
            else Force.GAME
        )

    no_hearts = hearts(0, 3) | spades(7) if mine is SPADES and HEARTS in unbid else ANYTHING
    yield from (rule.only_with(no_hearts) for rule in _own_major(at, mine, _self_sufficient(mine)))
    for suit in unbid:
        enough = (
            invite_values(at, by=COUNT_AND_TRICKS) | (hcp(10) & ~semi_balanced if suit.is_major else NOTHING)
            if at.cheapest(suit) < Call(2, mine)
            else game_values(at, by=COUNT_AND_TRICKS)
        )
        yield Rule(
            at.cheapest(suit), Purpose.NATURAL, length(suit, 4) & length(mine, 5) & enough, force(suit)
        )
    yield Rule(
        "3NT",
        Purpose.TO_PLAY,
        only_game(at, by=COUNT_AND_TRICKS)
        & no_major_fit(at)
        & stoppers(unbid)
        & (length(mine, 0, 4) if mine.is_major and first.is_minor else ANYTHING),
    )
    for suit in reversed(unbid):
        shows = (
            game_values(at, by=COUNT_AND_TRICKS)
            & length(suit, 3)
            & (stopper(suit) if suit.is_major else ANYTHING)
        )
        yield Rule(at.cheapest(suit), "A new suit, to hear more", shows, force(suit))
    if mine.is_major:
        minor = next(suit for suit in unbid if suit.is_minor)
        cards = 5 if first is CLUBS else 6
        shows = game_values(at, by=COUNT_AND_TRICKS) & length(mine, cards) & length(minor, 2)
        yield Rule(
            at.cheapest(minor), "A new suit, to hear more", shows, force(minor), purpose=Purpose.LAST_RESORT
        )
    yield Rule("3NT", Purpose.TO_PLAY, only_game(at, by=COUNT_AND_TRICKS) & no_major_fit(at))
    if first.is_minor:
        shows = only_invites(at, by=COUNT_AND_TRICKS) & (
            length(first, 3) | length(first, 2) & ~stoppers(unbid)
        )
        yield Rule(Call(3, first), "Invitational raise", shows, Force.INVITE)
    yield Rule("2NT", Purpose.NATURAL, only_invites(at, by=COUNT_AND_TRICKS), Force.INVITE)
    weak = ~invite_values(at, by=COUNT_AND_TRICKS)
    yield Rule(
        Call(2, mine),
        "Rebid of a long suit",
        weak & length(mine, 6) & length(first, 0, 2 if first.is_minor else 1),
    )
    yield Rule(PASS, "Sees no game opposite what partner has shown", weak)


def _support_forces(at: Position) -> bool:
    """After a forcing reverse, the weak hands rebid their suit or bid 2NT. Acol lets them give preference."""
    was_forcing = any(step.convention_id == REVERSES.id for step in at.our_steps)
    return was_forcing and responder_suit(at) is not NT and not is_acol(at.card)


def _after_reverse(at: Position) -> Rules:
    first, mine, second = at.opening.strain, responder_suit(at), at.partner.last.strain
    least = max(9, for_3nt(at.partner.hcp[0] + 1))  # a limited opener reverses on less
    game, forces = hcp(least), _support_forces(at)

    def raises(words: str, shows: Condition, level: int = 3, force: Force = Force.NONE) -> Rule:
        agrees = second if second.is_major or force is Force.GAME else None
        return Rule(Call(level, second), words, length(second, 4) & shows, force, agrees=agrees)

    def prefers(shows: Condition) -> Rule:
        return Rule(Call(3, first), "Preference, with values", game & shows, Force.GAME)

    yield Rule(
        PASS,
        "A bare minimum, preferring this suit",
        hcp(0, least - 3) & length(second, 3) & length(first, 0, 2),
    )
    if second.is_major and forces:
        yield raises("Raise to game, with nothing to spare", hcp(0, least), level=4)
        yield raises("Raise, with values", game, force=Force.GAME)
    elif second.is_major:
        yield raises("Raise to game", hcp(least - 1, least + 3), level=4)
        yield raises("Minimum raise", hcp(0, least - 2))
    if first.is_major:
        yield Rule(
            Call(4, first), "Raise to game", fit_in(at, first) & hcp(least - 1, least + 3), agrees=first
        )
    if mine is not NT:
        shows = length(mine, 6) & honours(mine)(3) & game
        yield Rule(Call(3, mine), "Jump rebid: a very good suit", shows, Force.GAME)
        yield Rule(Call(2, mine), "Rebid: five cards or more, any strength", length(mine, 5), Force.ROUND)
    yield Rule("3NT", Purpose.TO_PLAY, game & hcp(0, least + 4) & stoppers(at.unbid_suits))
    if forces:
        if second.is_minor:
            yield raises("Raise, with values", game, force=Force.GAME)
        yield prefers(length(first, 4) | length(first, 3) & honours(first)(1))
    if mine is not NT:
        yield from fourth_suit(at, *others(first, mine, second))
    if forces:
        yield prefers(length(first, 3))
        yield Rule("2NT", "A minimum, perhaps with a fit", ~game)
    else:
        if second.is_minor:
            yield raises("Minimum raise", ~game)
        yield Rule(Call(3, first), "Minimum preference", length(first, 3) & ~game)
        yield Rule("2NT", "A minimum, with no fit", ~game)


def _after_jump_shift(at: Position) -> Rules:
    first, mine, second = at.opening.strain, responder_suit(at), at.partner.last.strain
    if not at.game_forced:
        return
    for suit in (second, first):
        if suit.is_major:
            cards = cards_for_a_fit(at, suit)
            yield Rule(Call(4, suit), "A fit, and a minimum", length(suit, cards) & hcp(0, 7), agrees=suit)
            yield Rule(Call(3, suit), "A fit, with interest in slam", length(suit, cards), agrees=suit)
    if mine.is_major:
        yield Rule(
            at.cheapest(mine), "Rebid of a long suit", length(mine, 6) | length(mine, 5) & good_suit(mine)
        )
    if first.is_minor and at.cheapest(first).level == 3:
        yield Rule(
            Call(3, first), "Preference for one of partner's suits", length(first, 4) & as_long(first, second)
        )
    if second.is_minor:
        yield Rule(at.cheapest(second), Purpose.NATURAL, length(second, 5), agrees=second)
    shape = longest_suit(0, 5) & length(first, 0, 3) & length(second, 0, 3)
    if at.cheapest(NT).level == 3:
        shape &= hcp(0, 10)
    yield Rule(at.cheapest(NT), "No fit, and the unbid suits stopped", shape & stoppers(at.unbid_suits))


def after_2nt_rebid(at: Position, mine: Strain) -> Rules:
    first = at.opening.strain
    yield Rule(PASS, "Too weak for game", hcp(0, too_few_to_force(at.partner.hcp[0])) & longest_suit(0, 5))
    if first.is_major:
        cards = cards_for_a_fit(at, first)
        yield Rule(
            Call(4, first), Purpose.TO_PLAY, length(first, cards) & ~slam_interest(at, first), agrees=first
        )
        yield from three_card_support(at)
    if mine.is_major:
        yield Rule(Call(4, mine), Purpose.TO_PLAY, length(mine, 6) & ~slam_interest(at, mine), agrees=mine)
        if mine is SPADES and first.is_minor:
            yield Rule("3H", "Second suit", spades(5) & hearts(4), Force.GAME)
        yield Rule(Call(3, mine), "Rebid: offers a choice of games", length(mine, 5), Force.GAME)
    for major in MAJORS:
        if major > mine:
            yield Rule(Call(3, major), "Second suit", length(major, 4), Force.GAME)
    for minor in MINORS:
        shows = (
            length(minor, 6 if minor is mine else 4 if minor is first else 5) & slam_interest(at) & ~balanced
        )
        yield Rule(Call(3, minor), "Natural, with interest in slam", shows, Force.GAME)
    yield Rule("3NT", Purpose.TO_PLAY, ~slam_interest(at) & no_major_fit(at))


def three_card_support(at: Position) -> Rules:
    """Over 2NT, where a major may have been opened on four cards."""
    first = at.opening.strain
    if first.is_major and cards_for_a_fit(at, first) > 3:
        shows = length(first, 3) & length(other(first), 0, 5) & ~pattern(4, 3, 3, 3)
        words = "Three-card support: offers a choice of games"
        yield Rule(Call(3, first), words, shows, Force.GAME, then=_with_five_or_four)


def _with_five_or_four(at: Position) -> Rules:
    first, theirs = at.opening.strain, responder_suit(at)
    yield Rule(Call(4, first), f"Five {first.word}", length(first, 5), agrees=first)
    if theirs.is_major:
        yield Rule(Call(3, theirs), f"Only four {first.word}, but three {theirs.word}", length(theirs, 3))
    yield Rule("3NT", f"Only four {first.word}")


def _after_a_minor_raise(at: Position) -> Rules:
    if at.partner.last != Call(2, DIAMONDS):
        return
    game, invite = game_values(at, by=COUNT_AND_TRICKS), only_invites(at, by=COUNT_AND_TRICKS)
    guarded = stoppers(MAJORS) & shortest_suit(1)
    yield Rule("3NT", Purpose.TO_PLAY, only_game(at, by=COUNT_AND_TRICKS) & guarded)
    yield Rule("2NT", Purpose.NATURAL, invite & guarded, Force.INVITE)
    yield Rule("3D", "Invites game", invite, Force.INVITE)
    for major in MAJORS:
        yield Rule(
            Call(2, major), f"Values in {major.word}, looking for 3NT", game & stopper(major), Force.GAME
        )


_BY_KIND = {
    "raise": _after_a_minor_raise,
    "new": _after_new_suit,
    "same": _after_suit_rebid,
    "reverse": _after_reverse,
    "shift": _after_jump_shift,
}


@naturally("1x 1x 1z|2z|3x")
def after_suit_response(at: Position) -> Rules:
    kind, mine = rebid_kind(at), responder_suit(at)
    if kind == "notrump":
        return after_notrump_rebid(at, mine) if at.partner.last.level == 1 else after_2nt_rebid(at, mine)
    chapter = _BY_KIND.get(kind)
    return chapter(at) if chapter else ()


@naturally("1m 1M 3NT")
def after_a_jump_to_3nt(at: Position) -> Rules:
    """Unless the card makes it a balanced hand, partner has a running minor and may be short in our suit."""
    mine = responder_suit(at)
    if mine.is_major and at.derived(ladder).three_notrump:
        yield Rule(Call(4, mine), Purpose.TO_PLAY, length(mine, 6) & ~slam_interest(at, mine), agrees=mine)
    yield Rule(
        Call(4, mine), "A suit that needs no support", _self_sufficient(mine) & ~slam_interest(at, mine)
    )
    yield Rule(PASS, "Accepts partner's choice", hcp(0, 10))


@naturally("1x 1NT 2x|3x")
def after_notrump_response(at: Position) -> Rules:
    kind = rebid_kind(at)
    if kind in ("reverse", "shift"):
        return _BY_KIND[kind](at)
    if kind == "jump":
        return ()
    return _after_a_major_and_notrump(at) if at.opening.strain.is_major else _after_a_minor_and_notrump(at)


def _after_a_minor_and_notrump(at: Position) -> Rules:
    first, second = at.opening.strain, at.partner.last.strain
    if second is not first:
        yield Rule("3C", "Invitational raise", clubs(5) & hcp(9), Force.INVITE)
        yield Rule("3D", "Invitational raise", diamonds(5) & hcp(8), Force.INVITE)
        yield Rule("2D", "Preference for one of partner's suits", as_long(first, second))
    yield Rule(PASS, "Sees no game opposite what partner has shown", hcp(0, 10))


def _after_a_major_and_notrump(at: Position) -> Rules:
    major, second = at.opening.strain, at.partner.last.strain
    top = hcp(11)
    if second is major:
        yield Rule(
            Call(4, major), "Raise to game", support(major, 3, 11) | length(major, 2) & hcp(12), agrees=major
        )
        yield Rule(
            Call(3, major), "Invitational raise", length(major, 2) & hcp(10), Force.INVITE, agrees=major
        )
        yield Rule("2NT", Purpose.NATURAL, top, Force.INVITE)
        for suit in others(major):
            yield Rule(Call(3, suit), Purpose.TO_PLAY, length(suit, 7) & short(major), Force.SIGN_OFF)
        yield Rule(PASS, "Sees no game opposite what partner has shown", hcp(0, 10))
        return
    if second is HEARTS:
        yield Rule(
            "4H",
            "Raise to game",
            support(HEARTS, 4, 13) & (hcp(11) | hearts(5))
            | hearts(4) & hcp(12)
            | hearts(6) & hcp(6) & shortest_suit(0, 1),
            agrees=HEARTS,
        )
        yield Rule(
            "3H",
            "Invitational raise",
            support(HEARTS, 4, 10) & hcp(8) | hearts(5),
            Force.INVITE,
            agrees=HEARTS,
        )
    yield Rule(Call(3, major), "Limit raise", support(major, 3, 10), Force.INVITE, agrees=major)
    for suit in others(major, second):
        if second < suit < major:
            yield Rule(Call(3, suit), "A long suit", length(suit, 6) & hcp(10), Force.INVITE)
            shows = hcp(0, 10) & (length(suit, 6) | length(suit, 5) & short(major) & length(second, 0, 3))
            yield Rule(Call(2, suit), "A long suit, to play", shows)
    if second.is_minor:
        four = length(second, 4) if at.partner.length(second) > 3 else NOTHING
        yield Rule(
            Call(3, second),
            "Invitational raise",
            length(second, 5) & (hcp(9) | hcp(7) & support_points(second)(11)) | four & hcp(10, 10),
            Force.INVITE,
        )
    misfit = hcp(10) & short(major) & length(second, 0, 3) & longest_suit(0, 5)
    yield Rule(
        "2NT", Purpose.NATURAL, top | (NOTHING if at.derived(ladder).limited else misfit), Force.INVITE
    )
    for suit in others(major, second):
        if suit < second:
            shows = length(suit, 6) & short(major) & length(second, 0, 3)
            yield Rule(Call(3, suit), "A long suit, to play", shows, Force.SIGN_OFF, then=_over_a_long_suit)
    happy = length(second, 4) if second.is_major else length(second, 5) | length(second, 4) & hcp(0, 7)
    if second.is_minor:
        happy &= length(major, 0, 2) & length(second, 5 if at.matchpoints else 4)
    yield Rule(
        Call(2, major), "Preference for one of partner's suits", length(major, 2) & hcp(0, 10) & ~happy
    )
    yield Rule(PASS, "Prefers the second suit", hcp(0, 10))


def _over_a_long_suit(at: Position) -> Rules:
    """On a misfit, opener goes on only with a fine hand."""
    first, second = at.opening.strain, at.me.last.strain
    if second.is_major:
        yield Rule(Call(3, second), f"Five {second.word}, and a fine hand", length(second, 5) & losers(0, 4))
    yield Rule(Call(3, first), f"Long {first.word}, and a fine hand", length(first, 6) & losers(0, 4))
    yield Rule("3NT", Purpose.TO_PLAY, hcp(17) & length(at.last_bid.strain, 2) & stoppers(at.unbid_suits))
    yield Rule(PASS, "Partner has placed the contract")
