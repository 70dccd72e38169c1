"""The Multi 2♦: a weak two in either major, or any strong hand that the card names."""

from functools import partial
from typing import NamedTuple

from ..notrump.responses import responses as notrump_responses
from ..notrump.continuations import sign_off
from ...vocabulary import (
    ANYTHING, DOUBLE, HEARTS, MAJORS, MINORS, NT, PASS, SPADES, Agreements, Call, Chapter, Condition, Either,
    Force, Position, Priority, Rule, Rules, Strain, balanced, clubs, diamonds, hcp, hearts, length, number,
    option, other, pattern, playing_tricks, short, slam_interest, slam_values, spades, stoppers, switch,
)  # fmt: skip
from .two_bid_kinds import TwoBid, two_bid_convention
from .raises import raises
from .weak_twos import places, weak_suit

MULTI = two_bid_convention("multi_2d", "two_diamonds.multi")
LARS_MULTI = two_bid_convention("lars_multi")
STRONG_OPTION = option("two_level.two_diamonds.multi_strong")
ALSO_BALANCED = [number(f"two_level.two_diamonds.multi_also.balanced_{end}") for end in ("min", "max")]
ALSO_A_MINOR = switch("two_level.two_diamonds.multi_also.strong_minor")
ALSO_THREE_SUITS = switch("two_level.two_diamonds.multi_also.three_suiter")
_BALANCED = {"balanced_20_21": (20, 21), "balanced_22_23": (22, 23)}
_A_MINOR = hcp(16, 21) & (clubs(6) | diamonds(6)) & playing_tricks(8.5) & hearts(0, 3) & spades(0, 3)


class Strong(NamedTuple):
    """The strong hands that a card's Multi may be."""

    flat: Condition | None
    minor: Condition | None
    three_suits: Condition | None

    @property
    def hands(self) -> Condition | None:
        return Either(*filter(None, self)) if any(self) else None


def _strong_kinds(card: Agreements) -> Strong:
    first = "balanced_20_21" if card.plays(LARS_MULTI) else card[STRONG_OPTION]
    least, most = (card[end] for end in ALSO_BALANCED)
    spans = [_BALANCED[first]] if first in _BALANCED else []
    if least or most:
        spans.append((least or most - 1, max(most, least + (not most))))
    minor = first == "strong_minor" or card[ALSO_A_MINOR]
    # Beside a strong minor, a three-suiter has to rebid 3♠ or 3NT, so it needs more.
    three_suits = hcp(20 if minor else 17, 24) & pattern(4, 4, 4, 1)
    return Strong(
        Either(*(hcp(*span) for span in spans)) & balanced if spans else None,
        _A_MINOR if minor else None,
        three_suits if first == "three_suiter" or card[ALSO_THREE_SUITS] else None,
    )


def _strong(card: Agreements) -> Condition | None:
    return card.derived(_strong_kinds).hands


def opening(at: Position, bid: TwoBid) -> Rules:
    def multi(text: str, shows: Condition, priority: Priority = Priority.NORMAL) -> Rule:
        return Rule(
            "2D",
            text,
            shows,
            artificial=True,
            convention=LARS_MULTI if at.plays(LARS_MULTI) else MULTI,
            then=_responses,
            contested=over_a_bid,
            priority=priority,
        )

    if at.opening_seat < 4:
        weak = hcp(*bid.range(at.card, 6, 10)) & (weak_suit(at, HEARTS) | weak_suit(at, SPADES))
        yield multi("Multi: a weak two in either major", weak)
    if strong := _strong(at.card):
        yield multi("Multi: the strong kind", strong, Priority.EARLY)


def pass_or_correct(call: Call | str, shows: Condition, then: Chapter) -> Rule:
    return Rule(call, "Pass or correct to opener's suit", shows, Force.TAKEOUT, artificial=True, then=then)


def _responses(at: Position) -> Rules:
    yield sign_off("4S", spades(7) & hcp(13, 17))
    yield Rule("2NT", "Asks for the suit and strength", hcp(15), artificial=True, then=_answers)
    yield pass_or_correct("4H", hearts(4) & spades(4) & hcp(6), _corrects)
    yield pass_or_correct("3H", hearts(3) & spades(3) & hcp(5) & ~pattern(4, 3, 3, 3), _corrects)
    yield pass_or_correct("2S", hearts(3) & spades(0, 2) & hcp(9), _corrects)
    yield pass_or_correct("2H", ANYTHING, _corrects)


def over_a_bid(at: Position, corrects: Chapter | None = None) -> Rules:
    """They have overcalled an opening that shows either major."""
    corrects = corrects or _corrects
    if at.last_bid.strain.is_major and at.last_bid.level == 2:
        shows = hcp(8) & length(other(at.last_bid.strain), 3)
        yield Rule(
            DOUBLE,
            "Pass or correct: opener passes with their suit, or bids the other major",
            shows,
            Force.TAKEOUT,
            artificial=True,
            then=corrects,
        )
    elif at.last_bid < Call(3, HEARTS):
        yield pass_or_correct(at.cheapest(HEARTS), hearts(3) & spades(3) & hcp(6, 14), corrects)
    yield pass_or_correct("4H", hearts(3) & spades(3) & hcp(15), corrects)


def opener_again(at: Position) -> Rules:
    """They have bid, and opener has not been asked to: only the strong kind speaks again."""
    if (
        len(at.calls) != 4
        or not any(map(at.me.used, (MULTI, LARS_MULTI)))
        or at.we_hold_contract
        or at.stranded
    ):
        return
    if at.partner.last == DOUBLE:
        return
    if strong := _strong(at.card):
        if at.cheapest(NT).level <= 3:
            shows = strong & balanced & stoppers(at.their_suits)
            yield Rule(at.cheapest(NT), "Strong and balanced, with their suit stopped", shows)
        for minor in MINORS:
            if minor not in at.their_suits and at.cheapest(minor).level <= 5:
                yield Rule(at.cheapest(minor), f"A strong two in {minor.word}", strong & length(minor, 6))
        yield Rule(DOUBLE, "Multi: the strong kind", strong, Force.TAKEOUT if at.last_bid.level < 4 else None)
    yield Rule(PASS, "A weak two, which has said it all", hcp(0, 12))


def _strong_rebids(at: Position, notrump: Call) -> Rules:
    strong = at.card.derived(_strong_kinds)
    if at.last_bid == Call(4, HEARTS) and strong.hands:
        yield Rule(PASS, "A strong hand, with hearts", strong.hands & hearts(4))
        yield Rule("4S", "A strong hand, with spades", strong.hands & spades(4))
    if strong.flat:
        then = notrump_responses if notrump.level < 4 else None
        yield Rule(notrump, "Strong and balanced", strong.flat, then=then)
    for minor in MINORS if strong.minor else ():
        call = Call(at.cheapest(minor).level + (1 if at.last_bid.strain is NT else 0), minor)
        yield Rule(call, f"A strong two in {minor.word}", _A_MINOR & length(minor, 6))
    if strong.three_suits:
        yield from _three_suited_rebids(strong, strong.three_suits, notrump)


def _three_suited_rebids(strong: Strong, shows: Condition, notrump: Call) -> Rules:
    """They take the calls that the other strong hands leave."""
    if notrump.level == 2 and strong.minor:
        yield Rule("3S", "Strong and three-suited, with spades", shows & spades(4))
        yield Rule("3NT", "Strong and three-suited, short in spades", shows)
    elif notrump.level == 2 and strong.flat:
        yield Rule("3C", "Strong and three-suited, with clubs", shows & clubs(4))
        yield Rule("3D", "Strong and three-suited, short in clubs", shows)
    else:
        for minor in MINORS if notrump.level == 2 else ():
            text = f"Strong and three-suited, short in {other(minor).word}"
            yield Rule(Call(3, minor), text, shows & short(other(minor)))
        yield Rule(notrump, "Strong and three-suited", shows)


def _corrects(at: Position) -> Rules:
    yield from _strong_rebids(at, at.cheapest(NT))
    for major in MAJORS:
        shows = length(major, 6) & hcp(0, 12)
        if at.last_bid.strain is major:
            yield Rule(PASS, f"A weak two in {major.word}", shows)
        else:
            yield Rule(at.cheapest(major), f"A weak two in {major.word}", shows, then=partial(raises, major))


def _answers(at: Position) -> Rules:
    yield from _strong_rebids(at, Call(3, NT))
    for major in MAJORS:
        six, then = length(major, 6) & hcp(0, 12), partial(places, major)
        text = f"A maximum with {major.word}"
        yield Rule(
            Call(3, Strain(major - 2)),
            text,
            six & hcp(9),
            Force.GAME,
            artificial=True,
            then=partial(_game, major),
        )
        yield Rule(Call(3, major), f"A minimum with {major.word}", six, then=then)


def _game(major: Strain, at: Position) -> Rules:
    yield sign_off(Call(4, major), length(major, 2) & ~slam_interest(at, major))
    yield Rule(Call(3, major), "Sets trumps, with slam in mind", length(major, 2), agrees=major)
    yield sign_off("3NT", ~slam_values(at))
