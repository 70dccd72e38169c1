"""Black Queen's shortened Blackwood: the answers count first-round controls, and 5NT invites seven."""

from functools import partial

from ... import essentials
from ...vocabulary import (
    ANYTHING, NT, SUITS, Call, Force, Holding, Measure, Position, Priority, Rule, Rules, hcp,
)  # fmt: skip
from .inquiry import Inquiry, privately
from .placing import answer, grand_in_sight, placements, always_passes
from .treatments import CONTROL_ANSWERS

FIRSTS = Measure("first-round controls", by_cards=lambda hand: sum(s.ace or not s.length for s in hand.suits))
ACE_KINGS = Measure(
    "suits headed by the ace and king", by_cards=lambda hand: sum(s.ace & s.king for s in hand.suits)
)


def answers(asked: Inquiry, at: Position) -> Rules:
    shown = any(at.me.has(essentials.control(suit, True, each)) for suit in SUITS for each in (True, False))
    table = (
        ("5NT", "all four, with three ace-kings; bid seven with enough points", FIRSTS(4) & ACE_KINGS(3), 4),
        ("5S", "four, or three with an ace-king", FIRSTS(4) | FIRSTS(3) & ACE_KINGS(1), 3),
        ("5H", "three, or two with an ace-king", FIRSTS(3) | FIRSTS(2) & ACE_KINGS(1), 2),
        ("5D", "one or two", FIRSTS(2 if shown else 1), 2 if shown else 1),
        ("5C", "only the one already shown" if shown else "none", ANYTHING, int(shown)),
    )
    for call, words, shows, least in table:
        then = partial(_places, asked._replace(counts=(least,)))
        yield answer(Call.parse(call), f"First-round controls: {words}", shows, then)


def _places(asked: Inquiry, at: Position) -> Rules:
    def invites(hand: Holding) -> bool:
        return asked.trumps is not NT and grand_in_sight(at, hand, asked)

    yield Rule(
        "5NT",
        "Grand-slam try: bid seven with enough high cards",
        privately(invites),
        artificial=True,
        convention=CONTROL_ANSWERS,
        then=partial(_accepts, asked),
        priority=Priority.FIRST,
    )
    yield from placements(asked, at)


def _accepts(asked: Inquiry, at: Position) -> Rules:
    low, high = at.me.hcp
    enough = hcp(max(low + 1, min(high, low + 3)))
    for level, text, shows in (
        (7, "Enough high cards for the grand slam", enough),
        (6, "No more than shown", ANYTHING),
    ):
        yield Rule(
            Call(level, asked.trumps),
            text,
            shows,
            Force.SIGN_OFF,
            then=always_passes,
            priority=Priority.FIRST,
        )
