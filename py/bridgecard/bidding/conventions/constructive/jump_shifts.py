"""Responder's jumps in a new suit: strong, Soloway, invitational or weak, and the natural pre-empts."""

from ...vocabulary import (
    ANYTHING, MAJORS, NT, SUITS, Agreements, All, Call, Convention, Force, Position, Rule, Rules, Strain,
    balanced, good_suit, hcp, hcp_in, honours, length, other, short, shortest_suit, slam_values, switch,
    topic,
)  # fmt: skip
from .natural_style import naturally, others, responding_hcp

_AFTER = ("1C P", "1D P", "1H P")
WEAK = Convention(
    "bidding_conventions/weak_jump_shifts", "other_conventions.weak_jump_shifts_not_in_comp", after=_AFTER
)
SOLOWAY = Convention("bidding_conventions/soloway", "general.jump_shifts.soloway", after=_AFTER)
KINDS = {level: topic(f"jump_shift_{level}") for level in (2, 3)}
WEAK_AT_THREE = switch("general.jump_shifts.weak_3", unset=True)


def _kind(card: Agreements, level: int) -> str:
    """Strong, on a silent card. Weak and invitational ones carry over to a silent three level."""
    if said := card[KINDS[level]]:
        return said
    if level == 2:
        return "soloway" if card.plays(SOLOWAY) else "weak" if card.plays(WEAK) else "strong"
    lower = _kind(card, 2)
    return lower if lower == "inviting" or (lower == "weak" and card[WEAK_AT_THREE]) else "strong"


@naturally("1x")
def jump_shifts(at: Position) -> Rules:
    opened = at.opening.strain
    no_fit = length(opened, 0, 2) if opened.is_major else ANYTHING
    for suit in others(opened):
        call = at.jump(suit)
        kind = _kind(at.card, call.level)
        alone = (
            length(suit, 6) & no_fit & All(*(length(major, 0, 3) for major in MAJORS if major is not suit))
        )
        if kind == "weak":
            top = 5 if call.level == 2 else 7
            shows = (
                alone
                & hcp(2, top)
                & (hcp_in(suit)(2) if call.level == 2 else length(suit, 7) | good_suit(suit))
            )
            yield Rule(call, "Weak jump shift", shows, Force.SIGN_OFF, convention=WEAK, unexpected=True)
        elif kind == "inviting":
            shows = alone & hcp(9, 11) & (honours(suit)(2) | length(suit, 7))
            yield Rule(call, "Invitational jump shift", shows, Force.INVITE, unexpected=True)
        elif not at.me.passed_hand:
            yield from _strong(call, opened, kind == "soloway")


def _strong(call: Call, opened: Strain, soloway: bool) -> Rules:
    suit = call.strain
    no_third_suit = All(*(length(each, 0, 3) for each in others(opened, suit)))
    good = length(suit, 5) & good_suit(suit) & no_third_suit
    if soloway:
        shows = good & hcp(17) & (length(suit, 6) | balanced & hcp(0, 19) | length(opened, 4))
        words = "Soloway jump shift: a fine suit, a big balanced hand or strong support"
        yield Rule(call, words, shows, Force.GAME, convention=SOLOWAY, then=_soloway_answers)
    else:
        shows = good & hcp(17) & (length(suit, 6) | length(opened, 4) | hcp(18))
        yield Rule(call, "Strong jump shift", shows, Force.GAME, then=_describes)


def _describes(at: Position) -> Rules:
    """Partner is the captain, so opener makes the rebid that he would have made anyway."""
    first, theirs = at.opening.strain, at.partner.last.strain
    fit = length(theirs, 3 if theirs.is_major else 4)
    yield Rule(
        at.cheapest(theirs),
        "Raise",
        fit & (length(first, 0, 5) if theirs < first else ANYTHING),
        agrees=theirs,
    )
    yield Rule(at.cheapest(first), "Rebid of a long suit", length(first, 6))
    for suit in others(first, theirs):
        extras = hcp(15) if at.cheapest(suit).level > 3 else ANYTHING
        yield Rule(at.cheapest(suit), "Second suit", length(suit, 4) & ~balanced & extras)
    if first.is_major and at.cheapest(NT).level == 3:
        yield Rule(Call(3, first), "An unbalanced minimum", length(first, 5) & shortest_suit(0, 1))
    yield Rule(at.cheapest(NT), "Nothing else to show", hcp(0, 14) if at.cheapest(NT).level > 2 else ANYTHING)


def _soloway_answers(at: Position) -> Rules:
    first, theirs = at.opening.strain, at.partner.last.strain
    yield Rule(at.cheapest(theirs), "Raise", length(theirs, 3) & honours(theirs, 3)(1), then=_which_type)
    yield Rule(at.cheapest(first), "Rebid of a long suit", length(first, 6), then=_which_type)
    yield Rule(at.cheapest(NT), "Waiting to hear which hand it is", then=_which_type)


def _which_type(at: Position) -> Rules:
    first, mine = at.opening.strain, at.me.last.strain
    if at.partner.last.strain is mine and mine.is_major:
        return
    fit = length(first, 4)
    for suit in others(first, mine):
        words = f"Soloway: support, and short in {suit.word}"
        yield Rule(at.cheapest(suit), words, fit & short(suit), artificial=True, agrees=first)
    yield Rule(at.cheapest(first), "Soloway: support, with no singleton", fit, Force.ROUND, agrees=first)
    yield Rule(at.cheapest(mine), "Soloway: a fine suit", length(mine, 6), Force.ROUND)
    yield Rule(at.cheapest(NT), "Soloway: balanced", balanced & ~slam_values(at))


@naturally("1m")
def preempts(at: Position) -> Rules:
    for major in MAJORS:
        alone = length(other(major), 0, 3)
        yield Rule(Call(4, major), "Pre-emptive, to play", length(major, 8) & hcp(3, 8) & alone)
    for suit in (each for each in SUITS if each > at.opening.strain):
        alone = All(*(length(major, 0, 3) for major in MAJORS if major is not suit))
        shows = length(suit, 7) & hcp(3, responding_hcp(at.card)) & good_suit(suit) & alone
        yield Rule(Call(3, suit), "Pre-emptive: a long suit, to take away their room", shows, Force.SIGN_OFF)
