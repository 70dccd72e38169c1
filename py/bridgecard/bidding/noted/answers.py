"""How partner answers a call whose purpose the notes give, where they do not list the answers."""

from collections.abc import Sequence
from functools import partial

from bridgecard.notation.hands.tree import Aim, Length, Which

from ..engine.language.cells import MOST_POINTS
from ..vocabulary import (
    ANYTHING, MAJORS, MINORS, NT, PASS, SUITS, All, Call, Chapter, Force, Position, Priority, Purpose, Rule,
    Rules, Strain, as_long, game_in, game_values, hcp, invite_values, length, longest, only_game,
    semi_balanced, short, stopper,
)  # fmt: skip
from .as_after import CONTINUATIONS
from .hands_shown import commonest_kind, is_weak, possible_suits
from .sense import ASKING, Sense
from .unsaid import LIMITED

_NOTRUMP = CONTINUATIONS[Aim.AS_AFTER_NOTRUMP]
_STRONG_NOTRUMP = 15


def answers(sense: Sense, artificial: bool) -> Chapter | None:
    at, call = sense.at, sense.call
    if sense.target and sense.is_a_transfer_response:
        return partial(_completes_with_three, sense.target)
    if sense.target:
        return partial(_completes, sense.target, Aim.PUPPET in sense.aims)
    if sense.is_pass_or_correct:
        return _passes_or_corrects
    if sense.stopper_wanted is not None:
        return partial(_shows_a_stopper, sense.stopper_wanted)
    match sense.asks_for:
        case Length(Which.MAJOR | Which.MINOR as rank):
            return partial(_names_a_suit, MAJORS if rank is Which.MAJOR else MINORS)
        case Length():
            return _shows_shortness
    if Aim.FORCED in sense.aims and artificial and call.strain in SUITS:
        return _may_stop
    if artificial and sense.answers_a_question and not sense.aims & ASKING:
        return _places_the_contract
    if artificial and len(sense.suits_named) > 1 and not at.me.has_acted and not at.partner.suits:
        return _looks_for_the_suit
    is_notrump = call.is_bid and call.strain is NT and call.level < 3 and not artificial
    is_first = not at.our_suits and not any(step.is_natural_bid for step in at.me.steps)
    is_strong = sense.points[0] >= _STRONG_NOTRUMP and sense.force in (None, Force.NONE)
    return _NOTRUMP.then if is_notrump and is_first and is_strong and not at.game_forced else None


def _completes(call: Call, is_puppet: bool, at: Position) -> Rules:
    """A transfer's suit is one to play in; a puppet's need not be."""
    then = _may_stop if is_puppet and call.strain in SUITS else None
    yield Rule(call, "As partner asked", force=Force.NONE, artificial=is_puppet, then=then)


def _completes_with_three(call: Call, at: Position) -> Rules:
    """A transfer response promises only four cards, so other hands make their natural rebid."""
    yield Rule(call, "Three-card support", length(call.strain, 3, 3) & hcp(0, LIMITED), Force.NONE)


def _may_stop(at: Position) -> Rules:
    """A puppet is also the way to play in the suit that it forces."""
    suit = at.last_bid.strain
    if not at.game_forced:
        yield Rule(
            PASS, Purpose.TO_PLAY, length(suit, 5 + (at.partner.length(suit) < 2)) & ~invite_values(at)
        )


def _places_the_contract(at: Position) -> Rules:
    """The answer has found a major fit, so there is nothing more to look for."""
    for suit in MAJORS:
        if at.partner.length(suit) > 3:
            shows = length(suit, 8 - at.partner.length(suit)) & only_game(at, suit)
            yield Rule(game_in(suit), Purpose.TO_PLAY, shows, agrees=suit, priority=Priority.LATE)


def _shows_a_stopper(suit: Strain, at: Position) -> Rules:
    if at.cheapest(NT).level <= 3:
        yield Rule(at.cheapest(NT), "A stopper, as partner asked", stopper(suit))
    if not at.me.has_acted:
        minor = next(each for each in MINORS if each is not suit)
        words, then = "No stopper: pass or correct", _passes_or_corrects
        yield Rule(at.cheapest(minor), words, force=Force.TAKEOUT, then=then, priority=Priority.LATE)


def _names_a_suit(suits: Sequence[Strain], at: Position) -> Rules:
    for suit in sorted(suits, key=at.cheapest):
        shows = length(suit, 4) & All(*(as_long(suit, other) for other in suits))
        yield Rule(at.cheapest(suit), f"Has {suit.word}", shows, priority=Priority.LATE)


def _shows_shortness(at: Position) -> Rules:
    trumps = at.trumps if at.trumps is not None else next(iter(at.me.suits), NT)
    for suit in sorted(SUITS, key=at.cheapest):
        if suit is not trumps and suit not in at.me.suits:
            yield Rule(at.cheapest(suit), f"Short in {suit.word}", short(suit), artificial=True)
    yield Rule(at.cheapest(trumps), "No shortness to show", priority=Priority.LATE)


def _looks_for_the_suit(at: Position) -> Rules:
    """As after a Multi: with nothing else to say, the cheapest that partner may hold."""
    may_be_strong = at.we_opened and not is_weak(at.partner)
    if possible_suits(at.partner) and not (at.partner.suits or may_be_strong):
        call, then = min(map(at.cheapest, possible_suits(at.partner))), _passes_or_corrects
        yield Rule(
            call, "Pass or correct", ~game_values(at), Force.TAKEOUT, then=then, priority=Priority.LATE
        )


def _passes_or_corrects(at: Position) -> Rules:
    offered, top = at.last_bid.strain, commonest_kind(at.me)[1]
    unknown = possible_suits(at.me)
    if top < MOST_POINTS:
        yield from _strong_kinds(at, top + 1, unknown)
    if offered in at.me.suits:
        unknown = [offered]
    for suit in sorted(unknown, key=lambda suit: (suit is not offered, at.cheapest(suit))):
        shows = length(suit, 4) & All(*(as_long(suit, other) for other in unknown))
        shows &= hcp(0, top) if top < MOST_POINTS else ANYTHING if is_weak(at.me) else ~game_values(at)
        call = PASS if suit is offered else at.cheapest(suit)
        yield Rule(call, f"Has {suit.word}", shows, priority=Priority.LATE)


def _strong_kinds(at: Position, least: int, weak_suits: list[Strain]) -> Rules:
    notrump = at.cheapest(NT)
    then, contested = _NOTRUMP if notrump.level < 4 else (None, None)
    for suit in SUITS:
        call = at.jump(suit) if suit in weak_suits and suit is not at.last_bid.strain else at.cheapest(suit)
        shows = hcp(least) & longest(suit) & length(suit, 5) & ~semi_balanced
        yield Rule(call, "The strong hand", shows, Force.GAME)
    yield Rule(notrump, "The strong hand", hcp(least), then=then, contested=contested)
