"""When an opponent bids over our 1NT or 2NT."""

from functools import partial

from bridgecard.notation import Glossary
from bridgecard.notation.tokens import clauses

from ...vocabulary import (
    ANYTHING, CLUBS, COUNT, DOUBLE, MAJORS, MINORS, NT, PASS, All, Call, Condition, Either, Force, Position,
    Purpose, Rule, Rules, Setting, as_long, game_values, good_suit, hcp_in, hearts, invite_values, length,
    longest_suit, maximum, only_game, only_invites, other, short, spades, stopper, stoppers, switch, text,
    values,
)  # fmt: skip
from . import lebensohl
from .responses import responses
from .runouts import systems_on
from .slam_tries import slam_tries
from .continuations import chooses_game, open_majors, sign_off
from .transfers import games_in_a_major
from ..sign_offs import passes

NEGATIVE = switch("notrump.dbl.negative")
PENALTY = switch("notrump.dbl.penalty")
NEGATIVE_OVER_2NT = switch("notrump.two_nt.neg_dbl")


_KINDS = Glossary({"negative": ["negative", "takeout"], "penalty": ["penalty"]})
_LEVELS = Glossary({level: [str(level)] for level in (2, 3, 4)})
_REACH = Glossary({"down": ["through", "up to"], "up": ["+", "higher", "above", "up"]})


def _read_levels(written: str) -> tuple[int, ...] | None:
    """The levels at which a double is negative: "3+", "through 3♠", "penalty at 2-level"."""
    kinds = _KINDS.read(written)
    for clause in clauses(written):
        found = _LEVELS.read(clause)
        for named in (*found.said, *found.theirs, *found.denied):
            reach = _REACH.read(clause)
            way = next(iter((*reach.said, *reach.theirs, *reach.denied)), None)
            levels = set(range(2 if way == "down" else named, 5 if way == "up" else named + 1))
            kind = own if (own := _KINDS.read(clause)).said or own.denied else kinds
            penalty = kind.first == "penalty" or "negative" in kind.denied
            denied = named in found.denied or bool(reach.denied)
            return tuple(sorted({2, 3} - levels if penalty != denied else levels))
    if "negative" in kinds.said:
        return 2, 3
    return () if "negative" in kinds.denied else None


def _say_levels(levels: tuple[int, ...] | None) -> str:
    named = " and ".join(map(str, levels or ()))
    return f"double is negative at the {named} level" if levels else "double is for penalties"


WRITTEN: list[Setting[tuple[int, ...] | None]] = [
    text(f"notrump.dbl.{line}", _read_levels, None, _say_levels) for line in ("negative_desc", "other")
]


def _double_is_negative(at: Position) -> bool:
    card, level = at.card, at.last_bid.level
    if at.partner.last.level > 1:
        return card[NEGATIVE_OVER_2NT] and level == 3
    for line in WRITTEN:
        if (written := card[line]) is not None:
            return level in written
    if card[NEGATIVE]:
        return level == 3 or (level == 2 and not card[PENALTY])
    return (level == 3 and not card[PENALTY]) or (
        level == 2 and at.plays(lebensohl.RUBENSOHL) and not card[PENALTY]
    )


def interference(at: Position) -> Rules:
    over, theirs = at.last_bid, at.their_suits
    if systems_on(at) and not any(suit.is_major for suit in theirs):
        yield from responses(at)
        return
    if over.level > 3:
        return
    for rule in games_in_a_major(at):
        if (
            rule.call.level == 4
            and rule.call != at.cheapest(rule.call.strain)
            and (over <= Call(3, CLUBS) or not rule.artificial)
        ):
            yield rule
    for major in open_majors(at):
        yield sign_off(Call(4, major), length(major, 6) & only_game(at, major, by=COUNT))
    negative = _double_is_negative(at) and over.strain in theirs
    if not negative:
        yield Rule(DOUBLE, Purpose.PENALTIES, _penalty(at), then=passes if over.strain in theirs else None)
    if over.level == 2 and over.strain is not NT and at.plays(lebensohl.RUBENSOHL):
        yield from lebensohl.rubensohl(at)
    elif over.level == 2 and over.strain is not NT and at.plays(lebensohl.LEBENSOHL):
        yield from lebensohl.lebensohl(at)
    else:
        yield from _natural(at, negative)
    if negative:
        enough = values(at, NT, 22, "enough to compete") if over.level == 2 else game_values(at, by=COUNT)
        if over.level == 3:
            enough |= invite_values(at, by=COUNT) & short(over.strain)
        shape = length(over.strain, 0, 3 if over.level == 3 else 2) | game_values(at, by=COUNT)
        yield Rule(DOUBLE, "Negative: asks for a suit", enough & shape, Force.TAKEOUT, then=_answers_double)
    yield from slam_tries(at, gerber=over.level < 3)
    yield Rule(PASS, "Nothing to say", ~game_values(at, by=COUNT))


def _penalty(at: Position) -> Condition:
    enough = values(at, NT, 22, "the balance of strength")
    trumps = Either(*(length(suit, 4) & hcp_in(suit)(2) for suit in at.their_suits))
    if at.last_bid.strain in at.their_suits:
        return (
            enough
            & length(at.last_bid.strain, 4)
            & hcp_in(at.last_bid.strain)(2)
            & hearts(0, 5)
            & spades(0, 5)
        )
    no_suit = All(*(length(major, 0, 4) for major in open_majors(at)))
    return invite_values(at, by=COUNT) & no_suit & (trumps if at.their_suits else ~game_values(at, by=COUNT))


def _better_major(at: Position) -> Rules:
    for major in MAJORS:
        better = as_long(major, other(major))
        yield Rule(Call(4, major), "A fit and a maximum", better & length(major, 4) & maximum(at))
        yield Rule(at.cheapest(major), f"Prefers {major.word}", better)


def _natural(at: Position, negative: bool) -> Rules:
    if at.last_bid == Call(2, NT) and set(at.their_suits) == set(MINORS):
        shows = hearts(4) & spades(4) & invite_values(at, by=COUNT)
        yield Rule(
            "3C", "Cue bid: both majors", shows, purpose=Purpose.CUE_BID, artificial=True, then=_better_major
        )
    # With no relay to stop in a minor, the cheapest bid in one only competes.
    competing = [
        Call(3, minor) for minor in MINORS if minor < at.last_bid.strain < NT and at.last_bid.level == 2
    ]
    yield from (rule for rule in lebensohl.forcing_suits(at) if rule.call not in competing)
    yield from lebensohl.to_play(at)
    for call in competing:
        if call.strain not in at.their_suits:
            yield sign_off(call, lebensohl.competes(at, call.strain) & ~game_values(at, by=COUNT))
    if at.last_bid < Call(2, NT):
        yield from lebensohl.cue_bid(at, ANYTHING)
    no_major = All(*(length(major, 0, 3) for major in open_majors(at))) if negative else ANYTHING
    held = stoppers(at.their_suits) if negative else ANYTHING
    yield sign_off("3NT", only_game(at, by=COUNT) & no_major & held)
    if at.last_bid.level == 3:
        # There is no room to invite, and the long suit is worth a couple of points.
        long = Either(*(length(minor, 6) & good_suit(minor) for minor in MINORS))
        yield sign_off("3NT", long & only_invites(at, by=COUNT))
    yield Rule(
        "2NT",
        "Invites game",
        only_invites(at, by=COUNT) & stoppers(at.their_suits),
        Force.INVITE,
        then=partial(chooses_game, ()),
    )


def _answers_double(at: Position) -> Rules:
    theirs = at.last_bid.strain
    yield Rule(PASS, "Leaves the double in", length(theirs, 4) & hcp_in(theirs)(3))
    for major in open_majors(at):
        yield Rule(at.cheapest(major), f"Shows {major.word}", length(major, 4))
    if at.last_bid.level == 3:
        yield Rule("3NT", "No major, but a stopper", stopper(theirs))
        yield Rule(PASS, "Nothing better than defending", longest_suit(0, 4))
    for minor in MINORS:
        if minor is not theirs:
            yield Rule(
                at.cheapest(minor), f"Shows {minor.word}", length(minor, 4) & as_long(minor, other(minor))
            )
    yield Rule(at.cheapest(NT), "No suit to show")
