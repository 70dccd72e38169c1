"""The Multi 2♦: a weak two in either major, or a strong hand that the card names."""

from functools import partial

from ..notrump.responses import responses as notrump_responses
from ..notrump.continuations import sign_off
from ...vocabulary import (
    ANYTHING, DOUBLE, HEARTS, MAJORS, MINORS, NT, PASS, SPADES, Agreements, Call, Chapter, Condition, Force,
    Position, Priority, Rule, Rules, Strain, balanced, clubs, diamonds, hcp, hearts, length, option, other,
    pattern, playing_tricks, short, slam_interest, slam_values, spades, stoppers,
)  # fmt: skip
from .two_bid_kinds import TwoBid, two_bid_convention
from .raises import raises
from .weak_twos import places, weak_suit

MULTI = two_bid_convention("multi_2d", "two_diamonds.multi")
LARS_MULTI = two_bid_convention("lars_multi")
STRONG_OPTION = option("two_level.two_diamonds.multi_strong")
_STRONG = {
    "balanced_20_21": hcp(20, 21) & balanced,
    "balanced_22_23": hcp(22, 23) & balanced,
    "three_suiter": hcp(17, 24) & pattern(4, 4, 4, 1),
    "strong_minor": hcp(16, 21)
    & (clubs(6) | diamonds(6))
    & playing_tricks(8.5)
    & hearts(0, 3)
    & spades(0, 3),
}


def _strong(card: Agreements) -> Condition | None:
    return _STRONG.get("balanced_20_21" if card.plays(LARS_MULTI) else card[STRONG_OPTION])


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
    strong = _strong(at.card)
    if strong is None:
        return
    if strong is _STRONG["three_suiter"]:
        if notrump.level == 2:
            for minor in MINORS:
                text = f"Strong and three-suited, short in {other(minor).word}"
                yield Rule(Call(3, minor), text, strong & short(other(minor)))
        yield Rule(notrump, "Strong and three-suited", strong)
    elif strong is _STRONG["strong_minor"]:
        for minor in MINORS:
            call = Call(at.cheapest(minor).level + (1 if at.last_bid.strain is NT else 0), minor)
            yield Rule(call, f"A strong two in {minor.word}", strong & length(minor, 6))
    else:
        yield Rule(
            notrump, "Strong and balanced", strong, then=notrump_responses if notrump.level < 4 else None
        )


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
