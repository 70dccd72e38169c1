"""Accepting and declining a natural invitation to game, after one of a suit."""

from collections.abc import Iterator
from functools import partial

from ...values import accepts_game, bare_minimum, for_3nt
from ...vocabulary import (
    HEARTS, MAJORS, NT, PASS, SPADES, All, Call, Condition, Either, Force, Position, Priority, Purpose, Rule,
    Rules, Strain, as_long, game_in, game_values, good_suit, hcp, hearts, honours, length, longest_suit,
    losers, pattern, points, second_suit, semi_balanced, short, shortest_suit, slam_interest, spades,
    stoppers,
)  # fmt: skip
from ..sign_offs import passes
from .natural_style import cards_for_a_fit, fit_in, naturally, responder_suit

from .stoppers import asks_for_the_last_stopper, half_stoppers, over_a_stopper, shows_a_stopper

ACCEPTS, DECLINES = "Accepts the invitation", "Declines the invitation"


@naturally("1x ... 2NT|3x")
def answers(at: Position) -> Rules:
    if at.partner.force is not Force.INVITE or at.game_forced or at.contested:
        return
    strain = at.partner.last.strain
    if strain is NT:
        yield from _in_notrump(at) if at.partner.hcp[0] < 18 else ()
    elif len(at.partner.suits) > 1 and strain is not at.opening.strain and strain not in at.me.suits:
        yield from _in_one_of_two_suits(at, strain)
    else:
        yield from _in_a_major(at, strain) if strain.is_major else _in_a_minor(at, strain)


def _in_a_major(at: Position, major: Strain) -> Rules:
    accepts, late = accepts_game(at, major), Priority.LATE  # a control bid comes first
    if major not in at.me.suits:
        # Shortness in partner's long suit is no asset.
        least = bare_minimum(at)
        alone = max(least + 3, for_3nt(at.partner.picture.expected_hcp + 0.3))
        accepts &= length(major, 3) | length(major, 2) & hcp(least + 1) | hcp(alone)
        yield from _own_major(at, accepts & short(major), 6)
    game = accepts & ~slam_interest(at, major)
    if cards_for_a_fit(at, major) > at.me.length(major):
        shows = game & ~fit_in(at, major) & stoppers(at.unbid_suits) & longest_suit(0, 5) & ~slam_interest(at)
        yield Rule("3NT", f"{ACCEPTS}, with no eight-card fit", shows, priority=late)
    yield Rule(game_in(major), ACCEPTS, game & length(major, 1), agrees=major, priority=late)
    yield Rule(PASS, DECLINES, ~accepts)


def _in_a_minor(at: Position, minor: Strain) -> Rules:
    """3NT is the game in view, so it takes high cards and stoppers."""
    least = bare_minimum(at)
    accepts = hcp(least + 2) | hcp(least + 1) & accepts_game(at, NT) & (
        length(minor, 6) | good_suit(minor) | points(least + 2) & honours(minor, 3)(1)
    )
    for major in at.me.suits:
        if major.is_major and at.opener is at.partner:
            accepts |= hcp(least + 1) & length(major, 6) & good_suit(major)
    for major in at.me.suits:
        if major.is_major:
            shows = accepts & length(major, 7) & honours(major)(3) & ~slam_interest(at, major)
            yield Rule(game_in(major), f"Accepts, in {major.word}", shows)
    if SPADES in at.me.suits and HEARTS in at.unbid_suits and at.opener is at.partner:
        shows, then = accepts & hearts(5) & spades(5, 5), partial(over_a_stopper, minor)
        yield Rule("3H", "Has hearts, and is looking for the best game", shows, Force.ROUND, then=then)
    yield from _own_major(at, accepts, 5)
    yield from _three_card_support(at, accepts)
    shows = accepts & stoppers(at.unbid_suits) & ~slam_interest(at) & (shortest_suit(1) | short(minor))
    yield Rule("3NT", f"{ACCEPTS}, with the unbid suits stopped", shows)
    hopes = accepts & semi_balanced & ~slam_interest(at) & half_stoppers(at.unbid_suits)
    if at.me.has_bid_notrump:
        yield Rule("3NT", ACCEPTS, hopes & stoppers([suit for suit in at.unbid_suits if suit.is_minor]))
    yield from (
        rule.only_with(accepts)
        for rule in (*shows_a_stopper(at, minor), *asks_for_the_last_stopper(at, minor))
    )
    for suit in at.me.suits:
        if suit > minor and suit not in at.partner.suits:
            shows = accepts & length(suit, 5 if suit.is_major else 6) & honours(suit)(4)
            words = f"Accepts, and shows very good {suit.word} on the way"
            yield Rule(Call(3, suit), words, shows, Force.GAME, priority=Priority.LATE)
    yield Rule(PASS, DECLINES, ~accepts & (losers(6) | length(minor, 0, 3)) & _no_long_major(at))
    shows = game_values(at, minor) & ~slam_interest(at, minor) & length(minor, 3) & shortest_suit(0, 1)
    yield Rule(
        game_in(minor), "Accepts, too shapely for notrump", shows, agrees=minor, priority=Priority.LATE
    )
    yield Rule("3NT", ACCEPTS, hopes, purpose=Purpose.LAST_RESORT, priority=Priority.LATE)
    words = "Has no stopper for 3NT, and too little for five of the minor"
    yield Rule(
        PASS,
        words,
        hcp(0, least + 3) & _no_long_major(at),
        purpose=Purpose.LAST_RESORT,
        priority=Priority.LAST,
    )


def _no_long_major(at: Position) -> Condition:
    return All(*(length(suit, 0, 6) for suit in at.me.suits if suit.is_major))


def _in_one_of_two_suits(at: Position, second: Strain) -> Rules:
    first, accepts = at.partner.suits[0], hcp(max(bare_minimum(at) + 2, for_3nt(at.partner.hcp[0]) - 1))
    for major in (first, second):
        if major.is_major:
            shows = fit_in(at, major) & accepts_game(at, major) & ~slam_interest(at, major)
            yield Rule(game_in(major), ACCEPTS, shows, agrees=major)
    yield Rule("3NT", ACCEPTS, accepts & stoppers(at.unbid_suits) & ~slam_interest(at))
    if first > second:
        yield Rule(Call(3, first), "Declines, preferring the first suit", ~accepts & as_long(first, second))
    yield Rule(PASS, DECLINES, ~accepts)


def _own_major(at: Position, accepts: Condition, cards: int) -> Rules:
    """Bidding again over an invitation accepts it."""
    for major in at.me.suits:
        if major.is_major and at.cheapest(major).level == 3:
            shows = accepts & length(major, max(cards, at.me.length(major) + 1))
            yield Rule(
                Call(3, major), f"Accepts, and shows longer {major.word} on the way", shows, Force.GAME
            )


def _three_card_support(at: Position, accepts: Condition) -> Rules:
    theirs = responder_suit(at)
    if at.opener is at.me and theirs.is_major and at.partner.length(theirs) < 6:
        shows = accepts & length(theirs, 3) & ~pattern(4, 3, 3, 3)
        words = "Accepts, and shows three-card support on the way"
        yield Rule(Call(3, theirs), words, shows, Force.GAME, then=_chooses_the_game)


def _in_notrump(at: Position) -> Rules:
    shapely_slam = Either(*(length(suit, 5) & slam_interest(at, suit) for suit in at.me.suits))
    enough = accepts_game(at, NT)
    accepts = enough & ~slam_interest(at) & ~shapely_slam
    yield from _three_card_support(at, accepts)
    for major in MAJORS:
        if major in at.me.suits:
            playable = length(major, 7) | length(major, 6) & (fit_in(at, major) | good_suit(major))
            if major is HEARTS and SPADES in at.me.suits:
                playable |= hearts(5) & spades(5)
            shapely = accepts_game(at, major) & (hcp(bare_minimum(at) + 1) | length(major, 7)) | losers(0, 5)
            shows = playable & (enough | shapely) & ~slam_interest(at, major)
            yield Rule(game_in(major), f"Accepts, in {major.word}", shows)
        elif major in at.partner.suits:
            shows = accepts & fit_in(at, major) & ~pattern(4, 3, 3, 3)
            yield Rule(game_in(major), f"Accepts, with a fit in {major.word}", shows, agrees=major)
    if len(at.ours) == 2 and at.opening.strain is SPADES:
        yield Rule(
            "3H",
            "Accepts, and shows hearts on the way",
            spades(5) & (accepts & hearts(4) | hearts(5)),
            Force.GAME,
        )
    yield Rule("3NT", ACCEPTS, accepts & longest_suit(0, 7) & second_suit(0, 5))
    for suit, shape in _better_part_scores(at):
        words = f"Declines, and prefers to play in {suit.word}"
        yield Rule(Call(3, suit), words, ~enough & shape, Force.SIGN_OFF, then=_picks_the_part_score)
    yield Rule(PASS, DECLINES, ~enough)


def _better_part_scores(at: Position) -> Iterator[tuple[Strain, Condition]]:
    bids = [bid.strain for bid in at.me.bids]
    if at.opener is not at.me:
        if at.opening.strain.is_major:
            yield at.opening.strain, fit_in(at, at.opening.strain)
        yield from ((suit, length(suit, 6)) for suit in at.unbid_suits)
    elif len(bids) == 1:
        lower = (suit for suit in at.unbid_suits if suit < bids[0])
        shapely = length(bids[0], 5) & shortest_suit(0, 1)
        yield from (
            (suit, shapely & (length(suit, 5) | length(suit, 4) & shortest_suit(0, 0)))
            for suit in lower
            if suit.is_minor
        )
    for suit in reversed(at.me.suits):
        if suit in bids and suit not in at.partner.suits:
            second = suit is not bids[0]
            yield suit, length(suit, 5) if second else length(suit, 6) & (~semi_balanced | good_suit(suit))


def _picks_the_part_score(at: Position) -> Rules:
    first, last = at.partner.bids[0].strain, at.partner.last.strain
    if NT > first > last:
        yield Rule(
            Call(3, first), "Prefers the first suit", as_long(first, last), Force.SIGN_OFF, then=passes
        )
    yield from passes(at)


def _chooses_the_game(at: Position) -> Rules:
    major = at.partner.last.strain
    yield Rule(game_in(major), f"Five {major.word}, so there is a fit", length(major, 5), agrees=major)
    yield Rule("3NT", f"Only four {major.word}", stoppers(at.unbid_suits) | semi_balanced)
