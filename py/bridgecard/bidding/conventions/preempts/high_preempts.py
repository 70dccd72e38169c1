"""Pre-empts from the three level up."""

from functools import partial

from ...vocabulary import (
    ANYTHING, CLUBS, MAJORS, SUITS, All, Call, Condition, Position, Rule, Rules, Strain, clubs, good_suit,
    hcp, hcp_in, honours, length, longest_suit, playing_tricks, quick_tricks, rule_of, second_suit,
    shortest_suit, switch,
)  # fmt: skip
from .preempt_styles import LIGHT, NEW_SUIT_FORCES, SOUND, STYLE
from .raises import new_suits, raises

VERY_LIGHT = switch("general.very_light.preempts")
WORTH_A_ONE_BID = hcp(11) & rule_of(20) & quick_tricks(2) & longest_suit(0, 7)


def _quality(at: Position, suit: Strain, level: int) -> Condition:
    style = LIGHT if at.card[VERY_LIGHT] else at.card[STYLE[level]].manner
    if style == SOUND:
        return good_suit(suit)
    caution = 0 if not at.vulnerable else 1 if at.they_are_vulnerable else 2
    if at.opening_seat == 3:
        caution -= 1
    if style == LIGHT:
        caution -= 2
    return hcp_in(suit)(0 if caution < 0 else 2 + caution)


def openings(at: Position) -> Rules:
    if at.calls:
        return
    if at.opening_seat == 4:
        for major in MAJORS:
            shows = length(major, 8) & hcp(8, 10) & playing_tricks(7)
            yield Rule(Call(4, major), "To play: a very long suit, with nobody left to pre-empt", shows)
        return
    three, four = at.card[STYLE[3]], at.card[STYLE[4]]
    light = at.card[VERY_LIGHT] or three.manner == LIGHT

    def preempt(level: int, suit: Strain, shows: Condition) -> Rule:
        style, then = three if level == 3 else four, partial(_responses, suit)
        weak = hcp(*style.points.within(3 if light else 4, 10)) & ~WORTH_A_ONE_BID
        return Rule(
            Call(level, suit),
            "Pre-empt: a long suit and a weak hand, to take away their room",
            weak & shows & length(suit, style.cards or 0),
            then=then,
            contested=partial(raises, suit),
        )

    for suit in reversed(SUITS):
        quality = _quality(at, suit, 4)
        eight = length(suit, 8) & quality
        seven = length(suit, 7) & second_suit(4) & playing_tricks(7) & good_suit(suit)
        if suit.is_minor:
            yield preempt(5, suit, eight & playing_tricks(8 + at.vulnerable / 2))
        yield preempt(4, suit, eight | seven if suit.is_major or (four.cards or 8) < 8 else eight)
    for suit in reversed(SUITS):
        shape = length(suit, 7) & _quality(at, suit, 3)
        if three.manner != SOUND:
            shape |= length(suit, 8) & hcp_in(suit)(2)
        if three.cards and three.cards < 7:
            # A short suit must be a good one, in a hand with some shape.
            shape |= length(suit, three.cards) & good_suit(suit) & shortest_suit(0, 1)
        if not at.vulnerable and (light or (suit is CLUBS and at.opening_seat == 3)):
            shape |= length(suit, 6) & good_suit(suit) & (ANYTHING if suit is CLUBS else shortest_suit(0, 0))
        elif suit is CLUBS and not at.vulnerable and three.manner != SOUND:
            # There is no weak two in clubs.
            shape |= clubs(6) & hcp_in(CLUBS)(6) & honours(CLUBS, 5)(3) & shortest_suit(0, 1)
        majors = All(*(length(major, 0, 3) | hcp_in(major)(0, 2) for major in MAJORS if major is not suit))
        yield preempt(3, suit, shape & second_suit(0, 4) & (majors if at.opening_seat < 3 else ANYTHING))


def _responses(suit: Strain, at: Position) -> Rules:
    yield from new_suits(at, suit, at.card[NEW_SUIT_FORCES])
    yield from raises(suit, at)
