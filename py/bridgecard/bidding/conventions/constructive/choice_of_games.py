"""The later rounds of a game force: a major-suit fit first, then a length still to show, then 3NT."""

from ...engine.book import answers
from ...values import for_6nt, for_a_suit_slam
from ...vocabulary import (
    ANYTHING, CLUBS, HEARTS, MAJORS, MINORS, NT, PASS, SPADES, Call, Condition, Position, Priority, Rule,
    Rules, Strain, as_long, balanced, game_in, good_suit, hcp, hearts, honours, length, longer, longest_suit,
    pattern, second_suit, semi_balanced, shortest_suit, slam_interest, slam_values, spades, stoppers,
    together,
)  # fmt: skip
from ..sign_offs import passes
from .natural_style import fit_in, no_major_fit
from .stoppers import asks_for_the_last_stopper, shows_a_stopper

THREE_NOTRUMP = Call(3, NT)


def choice_of_games(at: Position) -> Rules:
    """Fills in what the auction's own chapter leaves unsaid. Slam hands go on by other rules."""
    if at.contested or not at.game_forced or len(at.ours) < 3 or at.opening.strain is NT:
        return
    # A fit that is only likely, opposite a long suit, does not yet settle the strain.
    agreed = at.trumps in at.me.suits and at.trumps in at.partner.suits
    agreed |= any(step.rule.agrees is not None for step in at.our_steps)
    if (
        at.last_bid >= THREE_NOTRUMP
        or (agreed and at.trumps in MAJORS)
        or not at.partner.steps[-1].is_natural_bid
    ):
        return
    named = {rule.call for rule in answers(at) if rule.artificial}
    yield from (rule for rule in (*_in_a_major(at), *_in_notrump(at)) if rule.call not in named)


def back_to_the_major(at: Position) -> Rules:
    """Partner chose 3NT without knowing of this hand's length."""
    if at.contested or at.partner.last != THREE_NOTRUMP or at.opening > Call(2, CLUBS) or len(at.ours) < 4:
        return
    if not at.partner.steps[-1].is_natural_bid or any(rule.call == PASS for rule in answers(at)):
        return
    for major in reversed(MAJORS):
        if at.fit(major) < 8 and (major in at.our_suits or (major is HEARTS and SPADES in at.me.suits)):
            no_slam = ~slam_values(at, major) | hcp(0, for_a_suit_slam(at.partner.hcp[0]) - 1)
            shows = _unshown_length(at, major) & ~balanced & no_slam
            words = f"Prefers game in {major.word}"
            yield Rule(game_in(major), words, shows, then=_passes_or_corrects, priority=Priority.LATE)


def _passes_or_corrects(at: Position) -> Rules:
    if at.last_bid.strain is HEARTS and SPADES in at.partner.suits:
        better = as_long(SPADES, HEARTS) if at.partner.length(SPADES) > 5 else longer(SPADES, HEARTS)
        yield Rule("4S", "Prefers spades", better & hearts(0, 8 - at.partner.length(HEARTS)))
    yield from passes(at)


def _unshown_length(at: Position, major: Strain) -> Condition:
    shown = at.me.length(major)
    shows = length(major, max(min(7, 8 - at.partner.length(major)), shown + 1))
    if major in at.me.suits and shown < 6 and at.partner.picture.expected_length(major) > 1.3:
        shows |= length(major, 6) & shortest_suit(0, 1) & honours(major)(2)
    if major is HEARTS and SPADES in at.me.suits and shown < 5 and _for_a_possible_fit(at, major) <= 5:
        likely = at.partner.picture.expected_length(HEARTS) > 2.5
        shows |= hearts(5) & spades(5) & (ANYTHING if likely else shortest_suit(0, 0) | good_suit(HEARTS))
    return shows


def _in_a_major(at: Position) -> Rules:
    for major in MAJORS:
        if major in at.partner.suits:
            fit = fit_in(at, major)
            rebid = [bid.strain for bid in at.partner.bids].count(major) > 1 and at.partner.length(major) > 4
            if rebid and not (at.me.has_bid_notrump or at.partner.has_bid_notrump):
                suit_hand = ~stoppers(at.unbid_suits) | ~balanced & longest_suit(0, 5) | shortest_suit(0, 1)
                fit |= length(major, 2) & honours(major, 3)(1) & suit_hand
            words = f"A fit in {major.word}, and no interest in slam"
            yield Rule(game_in(major), words, fit & ~slam_interest(at, major), agrees=major)
            if at.cheapest(major).level < 4:
                yield Rule(at.cheapest(major), f"Sets {major.word} as trumps", fit, agrees=major)
                if (
                    at.partner.length(major) < 4
                    and major is at.partner.last.strain
                    and major not in at.me.suits
                ):
                    yield Rule(at.cheapest(major), f"Four {major.word}", length(major, 4))
            else:
                yield Rule(
                    game_in(major), f"A fit in {major.word}", fit & ~slam_values(at, major), agrees=major
                )
    for major in reversed(at.me.suits):
        if major.is_major and major not in at.partner.suits:
            shown, call = at.me.length(major), at.cheapest(major)
            alone = length(major, 7) | length(major, 6) & (fit_in(at, major) | honours(major)(4))
            shows = alone & ~slam_interest(at, major)
            yield Rule(game_in(major), f"Long {major.word}, and no interest in slam", shows)
            if call.level < 4:
                cards = max(5, shown + 1, min(6, _for_a_possible_fit(at, major)))
                yield Rule(call, f"Extra length in {major.word}", length(major, cards))
    for major in at.partner.suits:
        if (
            major.is_major
            and at.cheapest(major).level < 4
            and at.partner.length(major) == 4 > at.me.length(major) + 1
            and at.me.picture.expected_length(major) < 3
            and major is at.partner.suits[0]
        ):
            shows = length(major, max(3, _for_a_possible_fit(at, major))) & ~pattern(4, 3, 3, 3)
            yield Rule(at.cheapest(major), f"Three {major.word}, in case partner has five", shows)
    unbid = [major for major in MAJORS if major in at.unbid_suits and at.cheapest(major).level < 4]
    for major in reversed(unbid):
        yield Rule(at.cheapest(major), f"Looks for a fit in {major.word}", length(major, 5))
    for major in unbid:
        if _for_a_possible_fit(at, major) <= 4 and len(at.unbid_suits) > 1:
            yield Rule(
                at.cheapest(major), f"Looks for a fit in {major.word}", length(major, 4) & no_major_fit(at)
            )


def _for_a_possible_fit(at: Position, suit: Strain) -> int:
    return 8 - at.partner.picture.lengths[suit][1]


def _in_notrump(at: Position) -> Rules:
    shown = at.me.has_bid_notrump or at.partner.has_bid_notrump
    shape = longest_suit(0, 6) & together(HEARTS, SPADES)(0, 9) | longest_suit(0, 7) & second_suit(0, 3)
    for suit in at.me.suits:
        if suit.is_major and at.cheapest(suit).level > 3:
            shape &= length(suit, 0, 6)
    for major in at.unbid_suits:
        if major.is_major:
            shape &= length(major, 0, 4)
    # A flat hand leaves slam to partner, unless it is near opposite his minimum.
    short_of_slam = for_6nt(at.partner.hcp[0]) - 4
    no_slam = ~slam_interest(at) | semi_balanced & hcp(0, short_of_slam) | hcp(0, short_of_slam - 2)
    shows = (
        shape
        & no_major_fit(at)
        & shortest_suit(1)
        & (ANYTHING if shown else stoppers(at.unbid_suits))
        & no_slam
    )
    if at.trumps is None or at.trumps.is_major:
        yield from _support_for_a_minor(at)
        if shown or at.cheapest(NT).level == 3:
            yield Rule(THREE_NOTRUMP, "To play, with no major-suit fit", shows)
        else:
            guarded = shape & no_major_fit(at) & shortest_suit(1) & stoppers(at.unbid_suits)
            yield Rule("2NT", "Natural, with the unbid suits stopped", guarded)
        if (minor := at.partner.last.strain).is_minor:
            shows = (fit_in(at, minor) | length(minor, 4)) & no_slam & no_major_fit(at)
            yield from (rule.only_with(shows) for rule in asks_for_the_last_stopper(at, minor))
        return
    # Nine tricks are easier than eleven, so a fit in a minor still looks for notrump.
    guarded = stoppers(at.unbid_suits) & no_major_fit(at)
    if at.cheapest(NT).level == 2:
        yield Rule("2NT", "Natural, with the unbid suits stopped", guarded & semi_balanced)
        return
    if shown:
        guarded = no_major_fit(at)
    yield Rule(
        THREE_NOTRUMP, "To play, with no major-suit fit", guarded & shortest_suit(1) & no_slam, agrees=NT
    )
    for rule in (*shows_a_stopper(at, at.trumps), *asks_for_the_last_stopper(at, at.trumps)):
        yield rule.only_with(no_slam & no_major_fit(at))


def _support_for_a_minor(at: Position) -> Rules:
    for minor in MINORS:
        if minor in at.partner.suits and minor not in at.me.suits and at.cheapest(minor).level == 3:
            unsuitable: Condition = shortest_suit(0, 1)
            if not at.partner.has_bid_notrump:
                unsuitable |= ~stoppers(at.unbid_suits)
            shows = fit_in(at, minor) & unsuitable & no_major_fit(at)
            yield Rule(Call(3, minor), f"Support for {minor.word}, and doubt about notrump", shows)
