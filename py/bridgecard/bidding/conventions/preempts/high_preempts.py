"""Pre-empts from the three level up."""

import re
from functools import partial

from ...vocabulary import (
    ANYTHING, CLUBS, MAJORS, SUITS, All, Call, Condition, Position, Rule, Rules, Strain, clubs, good_suit,
    hcp, hcp_in, honours, length, longest_suit, playing_tricks, quick_tricks, rule_of, second_suit,
    shortest_suit, switch, text,
)  # fmt: skip
from .raises import new_suits, raises

VERY_LIGHT = switch("general.very_light.preempts")
WORTH_A_ONE_BID = hcp(11) & rule_of(20) & quick_tricks(2) & longest_suit(0, 7)
SOUND, NORMAL, LIGHT = "sound", "normal", "light"


def _read_style(written: str) -> str | None:
    styles = (
        (r"light|aggress|wild|undisc|loose|weak", LIGHT),
        (r"sound|solid|(?<!un)discip|conserv|2\s*(?:of|/)\s*(?:the )?(?:top )?3", SOUND),
        (r"normal|standard|natural|rule of|seven|eight|\b[78]\b", NORMAL),
    )
    return next((style for pattern, style in styles if re.search(pattern, written, re.I)), None)


def _read_new_suit(written: str) -> str | None:
    if re.search(r"\bnf\b|no[nt][- ]?forc|to play", written, re.I):
        return "a new suit is not forcing"
    return "a new suit is forcing" if re.search(r"forc|ronf|\bf1?\b", written, re.I) else None


STYLE = {
    3: text("preempts.three_level_style", _read_style, NORMAL),
    4: text("preempts.four_level_style", _read_style, NORMAL),
}
NEW_SUIT = text("preempts.three_level_response", _read_new_suit, "")


def _quality(at: Position, suit: Strain, level: int) -> Condition:
    style = LIGHT if at.card[VERY_LIGHT] else at.card[STYLE[level]]
    if style == SOUND:
        return good_suit(suit)
    caution = 0 if not at.vulnerable else 1 if at.they_are_vulnerable else 2
    if at.opening_seat == 3:
        caution -= 1
    if style == LIGHT:
        caution -= 2
    return hcp_in(suit)(0 if caution < 0 else 2 + caution)


def openings(at: Position) -> Rules:
    if at.calls or at.opening_seat == 4:
        return
    light = at.card[VERY_LIGHT] or at.card[STYLE[3]] == LIGHT
    weak = hcp(3 if light else 4, 10) & ~WORTH_A_ONE_BID

    def preempt(level: int, suit: Strain, shows: Condition) -> Rule:
        then = partial(_responses, suit)
        return Rule(
            Call(level, suit),
            "Pre-empt: a long suit and a weak hand, to take away their room",
            weak & shows,
            then=then,
            contested=partial(raises, suit),
        )

    for suit in reversed(SUITS):
        quality = _quality(at, suit, 4)
        if suit.is_minor:
            yield preempt(5, suit, length(suit, 8) & playing_tricks(8 + at.vulnerable / 2) & quality)
            yield preempt(4, suit, length(suit, 8) & quality)
        else:
            seven = length(suit, 7) & second_suit(4) & playing_tricks(7) & good_suit(suit)
            yield preempt(4, suit, length(suit, 7) & (length(suit, 8) & quality | seven))
    for suit in reversed(SUITS):
        shape = length(suit, 7) & _quality(at, suit, 3)
        if not at.vulnerable and (light or (suit is CLUBS and at.opening_seat == 3)):
            shape |= length(suit, 6) & good_suit(suit) & (ANYTHING if suit is CLUBS else shortest_suit(0, 0))
        elif suit is CLUBS and not at.vulnerable and at.card[STYLE[3]] != SOUND:
            # There is no weak two in clubs.
            shape |= clubs(6) & hcp_in(CLUBS)(6) & honours(CLUBS, 5)(3) & shortest_suit(0, 1)
        majors = All(*(length(major, 0, 3) | hcp_in(major)(0, 2) for major in MAJORS if major is not suit))
        yield preempt(3, suit, shape & second_suit(0, 4) & (majors if at.opening_seat < 3 else ANYTHING))


def _responses(suit: Strain, at: Position) -> Rules:
    yield from new_suits(at, suit, "not" not in at.card[NEW_SUIT])
    yield from raises(suit, at)
