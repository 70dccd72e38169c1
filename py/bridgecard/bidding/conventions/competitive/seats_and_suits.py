"""What the competitive chapters share: whose suits are whose, and which seat this is."""

from functools import cache

from ..systems import is_precision
from ...vocabulary import (
    CLUBS, NT, PASS, SUITS, Call, Condition, Position, Strain, honours, length, shape_is, stoppers,
)  # fmt: skip


def entering(at: Position) -> bool:
    """Whether they opened, and this is the player's first chance to be the first of our side to speak."""
    return len(at.calls) in (1, 3) and not at.partner.has_acted


def over_one_of_a_suit(at: Position) -> bool:
    return at.opening.level == 1 and at.opening.strain is not NT and not strong_opening(at)


def strong_opening(at: Position) -> bool:
    """A strong club, a strong 2♣ or any other opening that promises a big hand and is not notrump."""

    return at.opening.strain is not NT and at.opener.hcp[0] >= 14


def over_a_preempt(at: Position) -> bool:
    return at.opening.level > 1 and at.opening.strain is not NT and not strong_opening(at)


def we_opened_a_suit(at: Position) -> bool:
    """One of a suit, other than a strong 1♣. In competition a Polish 1♣ is taken for the balanced minimum."""
    if not at.we_opened or at.opening.level != 1 or at.opening.strain is NT:
        return False
    return at.opening.strain is not CLUBS or not is_precision(at.card)


def sandwiched(at: Position) -> bool:
    return len(at.calls) == 3 and at.rho.last != PASS


def their_suits(at: Position) -> list[Strain]:
    """The suits they have shown; failing that, a 1♣ or 1♦ that may be short."""
    if at.their_suits or at.we_opened or not over_one_of_a_suit(at):
        return at.their_suits
    return [at.opening.strain]


def unbid(at: Position) -> list[Strain]:
    """From the top down, which is the order for bidding suits of equal length."""
    taken = their_suits(at) + at.our_suits
    return [suit for suit in reversed(SUITS) if suit not in taken]


def stopped(at: Position) -> Condition:
    return stoppers(their_suits(at))


def cue_bid(at: Position) -> Call | None:
    """In a suit that they have bid, before one that they have only implied."""
    named = {step.call.strain for step in (*at.lho.steps, *at.rho.steps) if step.is_natural_bid}
    suits = [suit for suit in their_suits(at) if suit in named] or their_suits(at)
    return min(map(at.cheapest, suits), default=None)


def shown_suit(at: Position) -> Strain:
    """The suit that partner's last call showed, which a transfer does not name."""
    last = at.partner.steps[-1]
    return last.call.strain if last.is_natural_bid else max(SUITS, key=at.partner.length)


def borrowed(at: Position) -> int:
    """The points that partner may be short of, having bid in the pass-out seat."""
    calls = at.calls
    return 2 if len(calls) >= 5 and calls[-4:-2] == (PASS, PASS) else 0


def best_of(suit: Strain, among: list[Strain]) -> Condition:
    return _best_of(suit, tuple(among))


@cache
def _best_of(suit: Strain, among: tuple[Strain, ...]) -> Condition:
    return shape_is("no longer suit to bid", lambda shape: all(shape[suit] >= shape[each] for each in among))


def fair_suit(suit: Strain) -> Condition:
    return honours(suit)(2)


def trump_stack(suit: Strain, level: int) -> Condition:
    """Enough in their suit to defend a doubled part-score at this level."""
    if level == 1:
        return length(suit, 5) & honours(suit)(3) | length(suit, 6) & honours(suit)(2)
    if level == 2:
        return length(suit, 5) & honours(suit)(2) | length(suit, 4) & honours(suit)(3) | length(suit, 6)
    return length(suit, 4) & honours(suit)(2) | length(suit, 5)
