"""The forcing single raise of a minor, and the search for 3NT that follows."""

from ..interrupted import over_a_minor_raise
from ...vocabulary import (
    ANYTHING, MAJORS, NT, PASS, All, Call, Condition, Convention, Force, Position, Purpose, Rule, Rules,
    balanced, hcp, length, points, slam_interest, stopper, stoppers,
)  # fmt: skip
from .natural_style import ladder, others

INVERTED_MINORS = Convention(
    "bidding_conventions/inverted_minors", "minor_openings.inverted_minors.play", after=("1C P", "1D P")
)


def inverted_raise(at: Position, shape: Condition, to_game: bool) -> Rule:
    minor = at.opening.strain
    to_game = to_game and not at.me.passed_hand
    return Rule(
        Call(2, minor),
        "Inverted minor raise: strong, with no four-card major",
        shape & hcp(13 if to_game else 10),
        Force.GAME if to_game else Force.NONE if at.me.passed_hand else Force.ROUND,
        convention=INVERTED_MINORS,
        agrees=minor,
        unexpected=True,
        then=_answers,
        contested=over_a_minor_raise,
    )


def _answers(at: Position) -> Rules:
    minor, steps = at.opening.strain, at.derived(ladder)
    minimum = hcp(0, 14 if not steps.weak_notrump else 13)
    if at.partner.passed_hand:
        yield Rule(PASS, "No game opposite a passed hand", hcp(0, 13))
    yield Rule("3NT", "Balanced, too strong to open 1NT", balanced & hcp(18, 19), agrees=NT)
    if steps.weak_notrump:
        yield Rule("2NT", "Balanced", balanced & hcp(15, 17), Force.GAME, then=_second_bid)
    else:
        yield Rule(
            "2NT",
            "A balanced minimum",
            balanced & minimum & (stoppers(list(MAJORS)) | length(minor, 0, 3)),
            then=_second_bid,
        )
    yield Rule(
        Call(3, minor),
        "An unbalanced minimum, or a weak major",
        hcp(0, 13) & length(minor, 4),
        then=_second_bid,
    )
    for suit in sorted(others(minor), key=at.cheapest):
        words = f"Extra values, and a stopper in {suit.word}"
        yield Rule(
            at.cheapest(suit), words, stopper(suit) & hcp(14), Force.GAME, artificial=True, then=_second_bid
        )
    yield Rule(Call(3, minor), "No stopper to show", purpose=Purpose.LAST_RESORT, then=_second_bid)


def _second_bid(at: Position) -> Rules:
    minor, rebid = at.opening.strain, at.partner.last
    open_suits = [] if rebid.strain is NT else others(minor, rebid.strain)
    game = ANYTHING if at.game_forced else hcp(13) | hcp(12) & points(13)
    guarded = All(*(stopper(suit) for suit in open_suits if suit.is_major))
    no_slam = ~slam_interest(at) & ~slam_interest(at, minor)
    yield Rule("3NT", Purpose.TO_PLAY, game & guarded & (no_slam | hcp(0, 14)), agrees=NT)
    for suit in sorted(open_suits, key=at.cheapest):
        if at.cheapest(suit) < Call(3, NT):
            words = f"A stopper in {suit.word}, looking for 3NT"
            shows = game & stopper(suit) & ~slam_interest(at)
            yield Rule(at.cheapest(suit), words, shows, Force.GAME, artificial=True, then=_last_stopper)
    if at.game_forced:
        yield Rule(Call(3, minor), "No stopper to show, or interest in slam")
    else:
        if rebid.strain is NT:
            yield Rule(Call(3, minor), "A minimum, to play", ~game & ~balanced, Force.SIGN_OFF)
        yield Rule(PASS, "A minimum", ~game)


def _last_stopper(at: Position) -> Rules:
    open_suits = others(at.opening.strain, at.partner.last.strain)
    guarded = All(*(stopper(suit) for suit in open_suits if suit.is_major))
    yield Rule("3NT", "The other suits are stopped", guarded & ~slam_interest(at), agrees=NT)
