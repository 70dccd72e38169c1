"""Openings that show playing tricks: the Gambling 3NT, Namyats and 4NT for specific aces."""

from functools import cache, partial

from bridgecard.notation import Glossary

from ..notrump.continuations import sign_off
from ...vocabulary import (
    ANYTHING, CLUBS, DIAMONDS, DOUBLE, MAJORS, MINORS, NT, PASS, SUITS, All, Call, Condition, Convention,
    Either, Force, Holding, Position, Priority, Purpose, Rule, Rules, Strain, ace, aces, cards_are, clubs,
    controls, diamonds, good_suit, hcp, hearts, honours, key_cards, length, longest, losers, playing_tricks,
    quick_tricks, spades, stopper, switch, text,
)  # fmt: skip
from .multi import pass_or_correct
from ..sign_offs import passes

GAMBLING = Convention("bidding_conventions/gambling_3nt", "notrump.three_nt.one_suit", after=("",))
NAMYATS = Convention("bidding_conventions/namyats", "preempts.namyats.play", after=("",))
SPECIFIC_ACES = switch("slam.four_nt_opening.play")
NOTHING_OUTSIDE, SOMETHING_OUTSIDE = (
    "a solid minor with no ace or king outside",
    "a solid minor with a card outside",
)

_ENTRIES = ("stop", "stopper", "A", "K", "ace", "king", "card", "entry")
_STYLES = Glossary(
    {
        SOMETHING_OUTSIDE: [
            "Acol",
            *(f"{where} {what}" for where in ("outside", "side") for what in _ENTRIES),
        ],
        NOTHING_OUTSIDE: ["gambling", "gamble", "solid", "AKQ", "AKQJ", "AKQxxxx", "AKQJxxx"],
    }
)


def _read_gambling(written: str) -> str | None:
    said = _STYLES.said(written)
    return next((style for style in (SOMETHING_OUTSIDE, NOTHING_OUTSIDE) if style in said), None)


GAMBLING_STYLE = text("notrump.three_nt.one_suit_desc", _read_gambling, "")


def openings(at: Position) -> Rules:
    if at.calls:
        return
    if at.card[SPECIFIC_ACES]:
        shows = hcp(17) & losers(0, 2) & playing_tricks(11) & aces(0, 3) & _ONLY_ACES_MISSING
        yield Rule(
            "4NT",
            "Asks partner to name an ace",
            shows,
            artificial=True,
            then=_names_an_ace,
            priority=Priority.EARLY,
        )
    if at.plays(GAMBLING):
        outside = at.card[GAMBLING_STYLE] == SOMETHING_OUTSIDE
        solid = Either(*(length(minor, 7, 8) & honours(minor, 3)(3) for minor in MINORS))
        shows = (
            solid
            & hearts(0, 3)
            & spades(0, 3)
            & (hcp(12, 16) & controls(4) if outside else hcp(9, 13) & controls(3, 3))
        )
        text = f"Gambling: {SOMETHING_OUTSIDE if outside else NOTHING_OUTSIDE}"
        yield Rule("3NT", text, shows, convention=GAMBLING, unexpected=True, then=_over_gambling)
    if at.plays(NAMYATS):
        for major in MAJORS:
            shows = hcp(10, 15) & length(major, 7) & honours(major, 3)(2) & playing_tricks(8, 9.5)
            yield Rule(
                Call(4, Strain(major - 2)),
                f"Namyats: a strong opening of 4{major.symbol}",
                shows,
                artificial=True,
                convention=NAMYATS,
                agrees=major,
                then=partial(_over_namyats, major),
                contested=partial(_over_a_bid, major),
            )


def _only_aces_missing(hand: Holding) -> bool:
    return all(suit.losers <= (not suit.ace) for suit in hand.suits)


_ONLY_ACES_MISSING = cards_are("no losers but aces", _only_aces_missing)


def _over_gambling(at: Position) -> Rules:
    guarded = All(*(stopper(major) | length(major, 4) for major in MAJORS)) & (
        stopper(CLUBS) | stopper(DIAMONDS)
    )
    yield pass_or_correct("6C", quick_tricks(4.5) & aces(2), _names_the_minor)
    for major in MAJORS:
        yield sign_off(
            Call(4, major),
            length(major, 7) & hcp(11) | length(major, 6) & good_suit(major) & hcp(14) & ~guarded,
        )
    yield Rule(PASS, "The other suits are guarded", guarded & clubs(1) & diamonds(1))
    yield pass_or_correct("5C", quick_tricks(3) | clubs(4) & diamonds(4), _names_the_minor)
    yield pass_or_correct("4C", ANYTHING, _names_the_minor)


def _names_the_minor(at: Position) -> Rules:
    yield Rule(PASS, "The suit is clubs", clubs(7))
    yield sign_off(at.cheapest(DIAMONDS), diamonds(7), "The suit is diamonds")


def _over_namyats(major: Strain, at: Position) -> Rules:
    yield sign_off(Call(4, major), quick_tricks(0, 2.5))
    yield Rule(at.step(), "A slam try", quick_tricks(3, 3.5), artificial=True, then=partial(_accepts, major))


def _over_a_bid(major: Strain, at: Position) -> Rules:
    call, no_slam = at.cheapest(major), quick_tricks(0, 2.5)
    if call.level == 4:
        yield sign_off(call, no_slam, "Bids partner's major")
        return
    if call.level == 5:
        yield sign_off(call, length(major, 3) & no_slam, "Competes, with support")
    yield Rule(DOUBLE, Purpose.PENALTIES, quick_tricks(1.5) & length(major, 0, 2), then=passes)


def _accepts(major: Strain, at: Position) -> Rules:
    yield Rule(Call(4, major), "Nothing to spare", playing_tricks(0, 8.5))
    yield sign_off(Call(6, major), key_cards(major)(2), "Accepts the slam try")
    yield Rule(Call(4, major), "Too few key cards")


def _names_an_ace(at: Position) -> Rules:
    yield Rule("5NT", "Two aces", aces(2), artificial=True, then=_places)
    for suit in SUITS:
        call = Call(6 if suit is CLUBS else 5, suit)
        yield Rule(
            call,
            f"The ace of {suit.word}",
            aces(1, 1) & ace(suit),
            Force.TAKEOUT,
            artificial=True,
            then=_places,
        )
    yield Rule("5C", "No ace", aces(0, 0), Force.TAKEOUT, artificial=True, then=_places)


def _places(at: Position) -> Rules:
    answer = at.last_bid
    named = None if answer.strain is NT or answer == Call(5, CLUBS) else answer.strain
    for missing in range(3):
        shows = _aces_missing(named, 2 if answer.strain is NT else 0, missing)
        for suit in reversed(SUITS):
            call = max(Call(7 - missing, suit), answer if answer.strain is suit else at.cheapest(suit))
            yield sign_off(PASS if call == answer else call, shows & longest(suit))


@cache
def _aces_missing(named: Strain | None, unnamed: int, most: int) -> Condition:
    def test(hand: Holding) -> bool:
        open_suits = (
            suit for suit in SUITS if hand.shape[suit] and not hand.suits[suit].ace and suit is not named
        )
        return most == 2 or sum(1 for _ in open_suits) - max(0, unnamed - hand.shape.count(0)) <= most

    return cards_are(("no loser", "one loser", "two losers")[most], test)
