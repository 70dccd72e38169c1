"""Splinter raises by either partner, and responder's mini-splinters."""

from functools import cache

from ..interrupted import over_a_raise
from ...vocabulary import (
    HEARTS, Call, Condition, Convention, Force, Holding, Measure, Part, Position, Rule, Rules, Strain, hcp,
    length, short, slam_interest, strength, support,
)  # fmt: skip
from .natural_style import limit_raise, naturally, others
from .opener_rebids import game_support
from .two_over_one import is_two_over_one
from .major_responses import two_over_one_forces_game
from ..sign_offs import passes

SPLINTERS = Convention(
    "bidding_conventions/splinters", "major_openings.splinters.play", after=("1S P", "1H P", "1D P 1S P")
)
BY_RESPONDER = Part(SPLINTERS, "major_openings.splinters.by_responder", after=("1S P", "1H P"))
BY_OPENER = Part(SPLINTERS, "major_openings.splinters.by_opener", after=("1D P 1S P",))
MINI_SPLINTERS = Part(SPLINTERS, "major_openings.mini_splinters.play", after=("1S P", "1H P"))


def _played(at: Position, way: Part) -> bool:
    return at.plays(SPLINTERS) and at.plays(way)


def _splinter(call: Call, trumps: Strain, shows: Condition) -> Rule:
    words = f"Splinter: a raise to game or more, short in {call.strain.word}"
    shows &= short(call.strain)
    return Rule(
        call,
        words,
        shows,
        Force.GAME,
        artificial=True,
        convention=SPLINTERS,
        agrees=trumps,
        contested=over_a_raise,
    )


@naturally("1M")
def by_responder(at: Position) -> Rules:
    major = at.opening.strain
    if _played(at, BY_RESPONDER):
        for suit in others(major):
            yield _splinter(at.jump(suit, 2), major, support(major, 4, 13) & hcp(10, 14))


@naturally("1x 1M", "1x 2x")
def by_opener(at: Position) -> Rules:
    if not _played(at, BY_OPENER):
        return
    response = at.partner.last
    trumps = response.strain
    for suit in others(at.opening.strain, trumps):
        if response.level == 1:
            yield _splinter(
                at.jump(suit, 1 if at.cheapest(suit).level == 2 and suit > at.opening.strain else 2),
                trumps,
                game_support(trumps),
            )
        elif is_two_over_one(at) and (two_over_one_forces_game(at) or trumps is HEARTS):
            yield _splinter(at.jump(suit), trumps, length(trumps, 4) & hcp(13 if trumps.is_major else 15))


@naturally("1M")
def mini_splinters(at: Position) -> Rules:
    major = at.opening.strain
    if at.plays(MINI_SPLINTERS):
        for suit in others(major):
            yield Rule(
                at.jump(suit),
                f"Mini-splinter: an invitational raise, short in {suit.word}",
                limit_raise(major, 4) & short(suit) & hcp(0, 9),
                artificial=True,
                convention=MINI_SPLINTERS,
                agrees=major,
                then=_after_mini_splinter,
                contested=over_a_raise,
            )


@cache
def working_points(trumps: Strain, short_suit: Strain) -> Measure:
    """Opposite a singleton, only the ace of that suit is worth its points."""

    def count(hand: Holding) -> float:
        opposite = hand.suits[short_suit]
        return strength(trumps).of(hand) - opposite.hcp + 4 * opposite.ace

    return Measure(f"points that work opposite short {short_suit.word}", by_cards=count)


def _after_mini_splinter(at: Position) -> Rules:
    major = at.opening.strain
    poor = working_points(major, at.partner.last.strain)(0, 12) & hcp(0, 15)
    yield Rule(Call(3, major), "A minimum, or wasted values", poor, Force.SIGN_OFF, then=passes)
    yield Rule(Call(4, major), "Accepts the invitation", ~slam_interest(at, major))
