"""Enquiries over opener's 1NT rebid: new minor forcing, Checkback, Roudi, two-way new minor and XYZ."""

from ..interrupted import over_an_enquiry, penalty_double, places_the_contract
from ...vocabulary import (
    ANYTHING, CLUBS, COUNT_AND_TRICKS, DIAMONDS, HEARTS, MAJORS, MINORS, NOTHING, NT, PASS, SPADES,
    Agreements, All, Call, Chapter, Condition, Convention, Force, Position, Purpose, Rule, Rules, balanced,
    clubs, diamonds, game_values, good_suit, hcp, hearts, invite_values, length, maximum, only_game,
    only_invites, other, shortest_suit, slam_interest, spades, stoppers, switch, topic,
)  # fmt: skip
from .natural_style import naturally, no_major_fit, responder_suit

_AFTER = ("1D P 1S P 1NT P", "1C P 1H P 1NT P")
NEW_MINOR = Convention(
    "bidding_conventions/new_minor_forcing", "other_conventions.new_minor_forcing.play", after=_AFTER
)
CHECKBACK = Convention("bidding_conventions/checkback", "other_conventions.checkback.play", after=_AFTER)
ROUDI = Convention("bidding_conventions/roudi", "other_conventions.roudi.play", after=_AFTER)
TWO_WAY = Convention("bidding_conventions/two_way_nmf", "other_conventions.two_way_nmf", after=_AFTER)
XYZ = Convention("bidding_conventions/xyz", "other_conventions.xyz", after=(*_AFTER, "1C P 1H P 1S P"))
NEW_MINOR_WHEN_PASSED = switch("other_conventions.new_minor_forcing.by_passed_hand")
TWO_WAY_WHEN_PASSED = switch("other_conventions.two_way_nmf_by_passed_hand")
METHOD = topic("after_1nt_rebid")
_METHODS = {"xyz": XYZ, "two_way": TWO_WAY, "roudi": ROUDI, "checkback": CHECKBACK, "new_minor": NEW_MINOR}


def agreed_method(card: Agreements) -> Convention | None:
    """With no box ticked, the one that the card's other agreements name."""
    return _METHODS.get(card[METHOD]) or next(filter(card.plays, _METHODS.values()), None)


def _method(at: Position) -> Convention | None:
    method = at.card.derived(agreed_method)
    if at.partner.last.strain is not NT:
        return XYZ if method is XYZ and not at.me.passed_hand else None
    if not at.me.passed_hand:
        return method
    if at.card[TWO_WAY_WHEN_PASSED]:
        return TWO_WAY
    if method in (ROUDI, CHECKBACK):
        return method
    return NEW_MINOR if at.card[NEW_MINOR_WHEN_PASSED] else None


def _seeks_major(at: Position) -> Condition:
    """A major-suit fit may still be there to find."""
    mine = responder_suit(at)
    seeks = length(mine, 5, 5) | length(mine, 6) & slam_interest(at, mine) if mine.is_major else NOTHING
    if (
        mine is HEARTS
        and not at.partner.denies(spades(4))
        and at.partner.picture.expected_length(SPADES) > 3.05
    ):
        seeks |= spades(4)
    return seeks & _no_known_fit(at)


def _no_known_fit(at: Position) -> Condition:
    majors = [suit for suit in at.partner.suits if suit.is_major]
    return All(*(length(suit, 0, 7 - at.partner.length(suit)) for suit in majors))


@naturally("1x (X|1x)? 1x 1z")
def enquiries(at: Position) -> Rules:
    method = _method(at)
    if method in (XYZ, TWO_WAY):
        yield from _two_way(at, method)
    elif method and responder_suit(at).is_major:
        call, words, answers = {
            NEW_MINOR: (
                "2D" if at.opening.strain is CLUBS else "2C",
                "New minor forcing",
                _new_minor_answers,
            ),
            CHECKBACK: ("2C", "Checkback", _checkback_answers),
            ROUDI: ("2C", "Roudi", _roudi_answers),
        }[method]
        shows = invite_values(at, by=COUNT_AND_TRICKS) & _seeks_major(at) | slam_interest(at) & ~balanced
        words += ": asks about opener's majors and strength"
        yield Rule(
            call, words, shows, artificial=True, convention=method, then=answers, contested=over_an_enquiry
        )


def _other_major(at: Position, then: Chapter | None) -> Rules:
    major = other(responder_suit(at))
    if major is not at.opening.strain and major.is_major:
        yield Rule(at.cheapest(major), f"Four {major.word}", length(major, 4), Force.ROUND, then=then)


def _support(at: Position) -> Rules:
    major = responder_suit(at)
    yield Rule(
        Call(3, major),
        "Three-card support, and a maximum",
        length(major, 3) & maximum(at),
        Force.GAME,
        agrees=major,
    )
    yield Rule(Call(2, major), "Three-card support, and a minimum", length(major, 3), then=place_contract)
    yield from _other_major(at, place_contract)


def _new_minor_answers(at: Position) -> Rules:
    yield from _support(at)
    yield Rule("3NT", "No fit, and a maximum", maximum(at))
    yield Rule("2NT", "No fit, and a minimum", then=place_contract)


def _checkback_answers(at: Position) -> Rules:
    yield from _support(at)
    yield Rule("2NT", "Checkback answer: no fit, and a maximum", maximum(at), Force.GAME, then=place_contract)
    yield Rule("2D", "Checkback answer: no fit, and a minimum", artificial=True, then=place_contract)


def _roudi_answers(at: Position) -> Rules:
    fit, top = length(responder_suit(at), 3), maximum(at)
    for call, words, shows, force in (
        ("2S", "three-card support, and a maximum", fit & top, Force.GAME),
        ("2H", "three-card support, and a minimum", fit, Force.ROUND),
        ("2NT", "no support, and a maximum", top, Force.GAME),
        ("2D", "no support, and a minimum", ANYTHING, Force.ROUND),
    ):
        if call == "2H" and responder_suit(at) is HEARTS:
            force = Force.NONE
        natural = force is Force.NONE
        yield Rule(
            call,
            f"Roudi answer: {words}",
            shows,
            force,
            artificial=not natural,
            unexpected=natural,
            then=place_contract,
        )


def place_contract(at: Position) -> Rules:
    """Opener has answered, so the enquirer knows enough; hands with slam in mind go on by other rules."""
    mine = responder_suit(at)
    for major in MAJORS:
        if at.partner.length(major) < 3 and major is not mine:
            continue
        fit = length(major, min(6, 8 - at.partner.length(major)))
        game = ANYTHING if at.game_forced else game_values(at, major)
        yield Rule(Call(4, major), Purpose.TO_PLAY, fit & game & ~slam_interest(at, major), agrees=major)
        if at.forced and not at.game_forced and at.cheapest(major).level == 3:
            yield Rule(Call(3, major), "A fit, inviting game", fit & ~game, Force.INVITE, agrees=major)
        else:
            shows = fit & slam_interest(at, major)
            yield Rule(Call(3, major), "Sets trumps, with interest in slam", shows, Force.GAME, agrees=major)
        if not at.game_forced:
            stop = PASS if at.partner.last.strain is major else Call(2, major)
            yield Rule(stop, "Only an invitation", fit & ~game, Force.SIGN_OFF)
    game = ~slam_interest(at) if at.game_forced else only_game(at, by=COUNT_AND_TRICKS)
    for minor in MINORS:
        if at.cheapest(minor).level == 3 and minor is not mine:
            shows = length(minor, 5) & shortest_suit(0, 1) & (ANYTHING if at.game_forced else game_values(at))
            yield Rule(Call(3, minor), "A second suit", shows & no_major_fit(at), Force.GAME)
    yield Rule("3NT", Purpose.TO_PLAY, game & no_major_fit(at))
    if not at.game_forced:
        stop = PASS if at.partner.last.strain is NT else Call(2, NT)
        # Only a natural major has left opener's strength unknown.
        still_invites = at.forced and at.partner.steps[-1].is_natural_bid
        yield Rule(
            stop,
            "Only an invitation",
            ~game_values(at, by=COUNT_AND_TRICKS),
            Force.INVITE if still_invites else None,
        )


def _two_way(at: Position, method: Convention) -> Rules:
    name = "XYZ" if method is XYZ else "Two-way new minor"
    mine, first = responder_suit(at), at.opening.strain
    notrump = at.partner.last.strain is NT
    if not at.me.passed_hand:
        unsure = _seeks_major(at) | slam_interest(at) & (~balanced if notrump else ANYTHING)
        if not notrump:
            unsure |= _no_known_fit(at) & ~stoppers(at.unbid_suits)
        words = f"{name}: an artificial game force"
        shows = game_values(at, by=COUNT_AND_TRICKS) & unsure
        yield Rule(
            "2D",
            words,
            shows,
            Force.GAME,
            artificial=True,
            convention=method,
            then=_game_force_answers,
            contested=over_an_enquiry,
        )
    invites = (
        only_invites(at, by=COUNT_AND_TRICKS)
        & _no_known_fit(at)
        & (length(mine, 5) | ~balanced if notrump else ANYTHING)
    )
    words = f"{name}: asks for 2♦, to play there or to invite game"
    shows = invites | _diamond_sign_off(at) & length(mine, 0, 4 if mine.is_major else 13)
    yield Rule(
        "2C", words, shows, artificial=True, convention=method, then=_puppet, contested=_over_the_puppet
    )
    shows = (
        clubs(5 if first is CLUBS else 6)
        & ~invite_values(at, by=COUNT_AND_TRICKS)
        & _no_known_fit(at)
        & length(mine, 0, 4)
    )
    yield Rule("3C", f"{name}: to play", shows, Force.SIGN_OFF, convention=method)


def _diamond_sign_off(at: Position) -> Condition:
    return (
        diamonds(5 if at.opening.strain is DIAMONDS else 6)
        & ~invite_values(at, by=COUNT_AND_TRICKS)
        & _no_known_fit(at)
    )


def _puppet(at: Position) -> Rules:
    if at.me.last.strain is not NT:
        yield Rule("2NT", "Too strong to risk a pass of 2♦", hcp(17), Force.GAME)
    yield Rule("2D", "As asked; partner may pass", force=Force.TAKEOUT, artificial=True, then=_invitations)


def _over_the_puppet(at: Position) -> Rules:
    yield from penalty_double(at)
    yield Rule(PASS, "Waits, since partner may be weak with diamonds", then=places_the_contract)


def _invitations(at: Position) -> Rules:
    mine = responder_suit(at)
    yield Rule(PASS, Purpose.TO_PLAY, _diamond_sign_off(at))
    if mine.is_major:
        yield Rule(Call(3, mine), "Invitational, with a long suit", length(mine, 6), Force.INVITE)
        if mine is SPADES and at.opening.strain is not HEARTS:
            yield Rule("2H", "Invitational, with both majors", spades(5) & hearts(4), Force.INVITE)
        yield Rule(Call(2, mine), "Invitational, with five cards", length(mine, 5), Force.INVITE)
    for minor in MINORS:
        shows = length(minor, 5 if minor is at.opening.strain else 6)
        yield Rule(Call(3, minor), "Invitational, with a long minor", shows, Force.INVITE)
    yield Rule("2NT", "Invites game in notrump", force=Force.INVITE)


def _game_force_answers(at: Position) -> Rules:
    theirs, first = responder_suit(at), at.opening.strain
    if theirs.is_major:
        yield Rule(Call(2, theirs), "Three-card support", length(theirs, 3), then=place_contract)
    for major in MAJORS:
        if major not in (theirs, *at.me.suits):
            yield Rule(Call(2, major), f"Four {major.word}", length(major, 4), then=place_contract)
    yield Rule(
        at.cheapest(first),
        "A long suit",
        length(first, 5 if first.is_minor else 6) & (~balanced | good_suit(first)),
    )
    yield Rule("2NT", "Nothing else to show", purpose=Purpose.LAST_RESORT, then=place_contract)
