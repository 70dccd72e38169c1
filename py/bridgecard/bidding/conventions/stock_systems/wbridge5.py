"""Wbridge5's strong raises of a major, and its minor-suit transfers over 2NT."""

from functools import partial

from ..slam.treatments import wbridge5
from ...values import for_a_suit_slam
from ...vocabulary import (
    CLUBS, DIAMONDS, NT, Call, Force, Position, Priority, Purpose, Rule, Rules, Strain, after, game_values,
    hcp, hearts, length, shortest_suit, slam_interest, spades, support,
)  # fmt: skip

SPECIAL_2NT = wbridge5("special-2nt", "1S P", "1H P")
STRONG_3NT = wbridge5("strong-3nt-raise", "1S P", "1H P")
MINOR_TRANSFERS = wbridge5("minor-transfers-over-2nt", "2NT P")


@after("1M")
def major_raises(at: Position) -> Rules:
    major, flat = at.opening.strain, shortest_suit(2)
    if at.me.passed_hand:
        return
    if at.plays(STRONG_3NT):
        text, shows = "A strong raise, with no singleton", support(major, 4, 17, 19) & hcp(15) & flat
        yield Rule("3NT", text, shows, Force.GAME, artificial=True, convention=STRONG_3NT, agrees=major)
    if at.plays(SPECIAL_2NT):
        yield Rule(
            "2NT",
            "Special 2NT: a limit raise or better with no singleton; asks for 3♣",
            flat
            & (
                support(major, 4, 13, 16) & hcp(11)
                | length(major, 3, 3) & support(major, 3, 11, 16) & hcp(10)
            ),
            artificial=True,
            convention=SPECIAL_2NT,
            then=_relays,
        )


def _relays(at: Position) -> Rules:
    yield Rule("3C", "Relay, as partner asked", artificial=True, then=_describes_the_raise)


def _describes_the_raise(at: Position) -> Rules:
    major = at.opening.strain
    for call, cards, good in (("3S", 4, True), ("3H", 4, False), ("3NT", 3, True)):
        trumps = "four" if cards == 4 else "three"
        text = f"Special 2NT: a {'maximum' if good else 'minimum'}, with {trumps} trumps"
        shows = support(major, cards, 15 if cards == 4 else 14) if good else length(major, cards)
        yield Rule(call, text, shows, Force.GAME, artificial=True, agrees=major, then=_bids_game)
    yield Rule(
        "3D",
        "Special 2NT: a minimum, with three trumps",
        artificial=True,
        agrees=major,
        then=_opposite_a_minimum,
    )


def _bids_game(at: Position) -> Rules:
    yield Rule(Call(4, at.opening.strain), Purpose.TO_PLAY, priority=Priority.LATE)


def _opposite_a_minimum(at: Position) -> Rules:
    major = at.opening.strain
    yield Rule(Call(3, major), "A minimum: partner may pass", ~game_values(at, major), Force.INVITE)
    yield from _bids_game(at)


@after("2NT", "2m 2x 2NT")
def minor_transfers(at: Position) -> Rules:
    if at.plays(MINOR_TRANSFERS) and at.partner.steps[-1].is_natural_bid:
        for call, minor in (("3S", CLUBS), ("4C", DIAMONDS)):
            keen = slam_interest(at, minor) | hcp(for_a_suit_slam(at.partner.hcp[0]) - 3)
            yield Rule(
                call,
                f"Transfer to {minor.word}",
                length(minor, 6) & hearts(0, 3) & spades(0, 3) & keen,
                Force.GAME,
                artificial=True,
                convention=MINOR_TRANSFERS,
                then=partial(_completes, minor),
            )


def _completes(minor: Strain, at: Position) -> Rules:
    yield Rule("3NT", f"Only two {minor.word}", length(minor, 0, 2), agrees=NT)
    yield Rule(Call(4, minor), "Completes the transfer", force=Force.GAME, agrees=minor)
