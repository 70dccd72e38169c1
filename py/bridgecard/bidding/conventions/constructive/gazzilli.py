"""Gazzilli: opener's 2♣ after a major is clubs or any strong hand. Also the impossible 2♠."""

from ...vocabulary import (
    ANYTHING, DOUBLE, HEARTS, NT, PASS, SPADES, Call, Condition, Convention, Force, Position, Purpose, Rule,
    Rules, clubs, diamonds, hcp, hearts, length, other, semi_balanced, short, spades, stopper,
)  # fmt: skip
from .natural_style import ladder, naturally, others
from ..sign_offs import passes

GAZZILLI = Convention(
    "bidding_conventions/gazzilli",
    "major_openings.gazzilli.play",
    after=("1S P 1NT P", "1H P 1NT P", "1H P 1S P"),
)
IMPOSSIBLE_SPADES = Convention(
    "bidding_conventions/impossible_2s",
    "major_openings.impossible_2s.play",
    after=("1H P 1NT P 2C P", "1H P 1NT P 2D P"),
)
STRONG = 17


@naturally("1M 1NT", "1H 1S")
def gazzilli(at: Position) -> Rules:
    if not at.plays(GAZZILLI) or at.derived(ladder).limited:
        return
    major = at.opening.strain
    for suit in others(major):
        if suit < major:
            shows = length(suit, 5) & hcp(14, STRONG - 1)
            yield Rule(Call(3, suit), "Gazzilli: a good five-five", shows, Force.INVITE, convention=GAZZILLI)
    natural: Condition = clubs(4)
    if at.forced and at.partner.last.strain is NT:
        natural |= diamonds(0, 3) & clubs(2)
    natural &= length(major, 0, 5) & (hearts(0, 3) if major is SPADES else ANYTHING) & diamonds(0, 4)
    shows = (natural | hcp(STRONG)) & (spades(0, 3) if at.partner.last.strain is SPADES else ANYTHING)
    words = "Gazzilli: clubs, or any strong hand"
    yield Rule("2C", words, shows, artificial=True, convention=GAZZILLI, then=_answers, contested=_over_a_bid)


def _over_a_bid(at: Position) -> Rules:
    if at.last_bid.level <= 3:
        yield Rule(DOUBLE, "Gazzilli answer: enough for game opposite the strong hand", hcp(8), Force.TAKEOUT)
        yield Rule(PASS, "Too weak for game opposite the strong hand")


def _answers(at: Position) -> Rules:
    major = at.opening.strain
    yield Rule(
        "2D",
        "Gazzilli answer: enough for game opposite the strong hand",
        hcp(8),
        artificial=True,
        then=_clarify,
    )
    if at.me.last.strain is SPADES:
        yield Rule("2S", "Weak, with a long suit", spades(6) | spades(5) & short(major))
    yield Rule(Call(2, major), "Weak: preference", length(major, 2))
    if major is SPADES:
        yield Rule("2H", "Weak, with a long suit", hearts(5))
    yield Rule("3D", "Weak, with a long suit", diamonds(6))
    yield Rule("3C", "Weak, with clubs", clubs(4))
    yield Rule("2NT", "Weak, with no fit")


def _clarify(at: Position) -> Rules:
    major = at.opening.strain
    yield Rule(Call(2, major), "Gazzilli: the hand with clubs", hcp(0, STRONG - 1))
    words = "Gazzilli: the strong hand"
    if at.ours[1].strain is SPADES:
        yield Rule("2S", f"{words}, with three spades", spades(3), Force.GAME)
    yield Rule(Call(3, major), f"{words}, with a long suit", length(major, 6), Force.GAME)
    for suit in others(major):
        yield Rule(at.cheapest(suit), f"{words}, with a second suit", length(suit, 4), Force.GAME)
    yield Rule("2NT", f"{words}, balanced", force=Force.GAME)


@naturally("1H 1NT 2m")
def impossible_spades(at: Position) -> Rules:
    if at.plays(IMPOSSIBLE_SPADES):
        minor = at.partner.last.strain
        yield Rule(
            "2S",
            f"Impossible 2♠: a good raise of {minor.word}",
            length(minor, 4) & hcp(10, 12) & hearts(0, 2),
            artificial=True,
            convention=IMPOSSIBLE_SPADES,
            agrees=minor,
            then=_after_good_raise,
        )


def _after_good_raise(at: Position) -> Rules:
    minor = at.me.last.strain
    yield Rule("4H", "A long suit, and the values for game", hearts(6) & hcp(14, 18), agrees=HEARTS)
    yield Rule(
        "3NT", Purpose.TO_PLAY, hcp(14) & (semi_balanced | stopper(SPADES) & stopper(other(minor))), agrees=NT
    )
    yield Rule(Call(3, minor), "Not enough for game", hcp(0, 15), Force.SIGN_OFF, then=passes)
