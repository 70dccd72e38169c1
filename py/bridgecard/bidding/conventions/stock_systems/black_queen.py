"""Black Queen's forcing two-openings and graded raises, and the strong natural 2♣ on any card."""

from functools import partial

from ..notrump.ranges import two_notrump
from ..preempts.two_bid_kinds import is_forcing
from ..preempts.strong_twos import responses
from ..slam.treatments import black_queen
from ..strong_club.natural_two_clubs import LEAST, MEANING
from ...vocabulary import (
    ANYTHING, CLUBS, PASS, SUITS, Call, Chapter, Condition, Force, Position, Priority, Purpose, Rule, Rules,
    Strain, after, balanced, hcp, hearts, length, longest, longest_suit, playing_tricks, spades, support,
)  # fmt: skip

FORCING_TWOS = black_queen("forcing-twos", "")
FORCING_RAISE = black_queen("forcing-double-raise", "1S P", "1H P", "1D P")
NEAR_YARBOROUGH = hcp(0, 2)


def _strong_two(suit: Strain) -> Condition:
    in_hand = hcp(21) | hcp(17) & playing_tricks(9.5 if suit.is_minor else 8.5)
    return longest(suit) & (length(suit, 5) & ~balanced & in_hand | hcp(23) & longest_suit(4, 5))


def forcing_twos(at: Position) -> Rules:
    if at.calls:
        return
    if at.plays(FORCING_TWOS) and all(is_forcing(at.card, suit) for suit in SUITS):
        for suit in reversed(SUITS):
            shows = _strong_two(suit) & (~balanced | hcp(two_notrump(at.card).high + 1))
            text = "Strong and natural: forcing, unless partner has next to nothing"
            then = partial(_responses, suit)
            yield Rule(Call(2, suit), text, shows, Force.TAKEOUT, convention=FORCING_TWOS, then=then)
    elif at.card[MEANING] == "natural" and (at.card[LEAST] > 15 or is_forcing(at.card, CLUBS)):
        shows = _strong_two(CLUBS) & hcp(at.card[LEAST])
        yield Rule("2C", "Strong and natural", shows, Force.ROUND, then=partial(responses, CLUBS))


def _responses(suit: Strain, at: Position) -> Rules:
    yield Rule(PASS, "Next to nothing", NEAR_YARBOROUGH)
    for rule in responses(suit, at):
        if rule.artificial:
            rule.then = partial(_after_the_negative, rule.then)
        yield rule


def _after_the_negative(rebids: Chapter | None, at: Position) -> Rules:
    yield Rule(
        "3NT",
        "Balanced or nearly, with no better call",
        balanced | longest_suit(4, 4),
        purpose=Purpose.LAST_RESORT,
    )
    yield from rebids(at) if rebids else ()


@after("1x", "1x (X|1x|2x)")
def graded_raises(at: Position) -> Rules:
    suit = at.opening.strain
    if not at.plays(FORCING_RAISE) or at.me.passed_hand or at.jump(suit).level != 3:
        return
    no_major = ANYTHING if suit.is_major else hearts(0, 3) & spades(0, 3)
    strong = support(suit, 4, 13) & hcp(12 if suit.is_minor else 11) & no_major
    for call, text, shows, force in (
        (Call(3, suit), "Double raise: forcing to game", strong, Force.GAME),
        (Call(2, suit), "Weak support", support(suit, 4, 6, 12) & hcp(4) & no_major, Force.NONE),
    ):
        yield Rule(call, text, shows, force, convention=FORCING_RAISE, agrees=suit, priority=Priority.EARLY)
