"""When 1NT is doubled, and whether the usual responses stay on over interference."""

from functools import partial

from ...values import HALF_THE_POINTS
from ...vocabulary import (
    ANYTHING, CLUBS, COUNT, DOUBLE, NT, PASS, REDOUBLE, SPADES, SUITS, Call, Convention, Force, Position,
    Rule, Rules, Strain, game_values, hearts, invite_values, length, longest, spades, switch, values,
)  # fmt: skip
from ...written import shelf as written
from .continuations import open_majors, sign_off

EXIT_TRANSFERS = Convention("competitive_bidding/exit_transfers", after=("1NT X",))
ON_OVER_DOUBLE = switch("notrump.transfers.vs_double")
ON_OVER_CLUBS = switch("notrump.transfers.vs_2c")


def systems_on(at: Position) -> bool:
    call = at.rho.last
    if call == DOUBLE:
        return not (at.plays(EXIT_TRANSFERS) or written.plays_an_escape(at)) and at.card[ON_OVER_DOUBLE]
    return call == Call(2, CLUBS) and at.card[ON_OVER_CLUBS]


def over_a_double(at: Position) -> Rules:
    escapes = written.plays_an_escape(at)
    if at.plays(EXIT_TRANSFERS) and not escapes:
        yield from _exit_transfers(at)
        return
    if not systems_on(at):
        for major in open_majors(at):
            yield sign_off(Call(4, major), length(major, 6) & game_values(at, major, by=COUNT))
    if escapes:
        yield from written.escapes(at)
        return
    flat = hearts(0, 4) & spades(0, 4) if systems_on(at) else ANYTHING
    yield Rule(REDOUBLE, "Our side has most of the points", invite_values(at, by=COUNT) & flat)
    if not systems_on(at):
        for suit in reversed(SUITS):
            if suit not in at.their_suits:
                yield sign_off(Call(2, suit), length(suit, 5) & longest(suit), "Runs to a long suit")
        yield Rule(PASS, "Nowhere to run")


def _exit_transfers(at: Position) -> Rules:
    for suit in reversed(SUITS):
        yield Rule(
            REDOUBLE if suit is CLUBS else Call(2, Strain(suit - 1)),
            f"Exit transfer to {suit.word}",
            length(suit, 5) & longest(suit),
            Force.ROUND,
            artificial=True,
            convention=EXIT_TRANSFERS,
            then=partial(_completes_exit, suit),
        )
    text = "Asks for a redouble: content, or two suits to run to"
    yield Rule(PASS, text, ANYTHING, Force.ROUND, artificial=True, convention=EXIT_TRANSFERS, then=_redoubles)


def _completes_exit(suit: Strain, at: Position) -> Rules:
    yield Rule(Call(2, suit), "Completes the transfer")


def _redoubles(at: Position) -> Rules:
    yield Rule(REDOUBLE, "As partner asked", force=Force.NONE, artificial=True, then=_runs)


def _runs(at: Position) -> Rules:
    yield Rule(PASS, "Expects to make it", values(at, NT, HALF_THE_POINTS, "enough to make 1NT"))
    for suit in SUITS:
        yield Rule(
            Call(2, suit), "The lowest four-card suit: pass or correct", length(suit, 4), then=_finds_a_fit
        )


def _finds_a_fit(at: Position) -> Rules:
    suit = at.last_bid.strain
    yield Rule(PASS, f"Three or more {suit.word}", length(suit, 3) if suit < SPADES else ANYTHING)
    for higher in SUITS[suit + 1 :]:
        yield sign_off(Call(2, higher), length(higher, 3), f"Only two {suit.word}, so tries {higher.word}")
