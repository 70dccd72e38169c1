"""Second thoughts on the border between game and slam, where the system's rules meet the slam tries."""

from collections.abc import Sequence
from functools import partial

from ... import essentials
from ...vocabulary import (
    ANYTHING, MAJORS, NT, PASS, Call, Holding, Position, Priority, Rule, Rules, Strain, game_in,
    is_game, length, slam_interest,
)  # fmt: skip
from . import asking, prospects
from .inquiry import SlamTry, privately

TOO_GOOD_FOR_GAME, WHEN_LIMITED = 0.5, 0.64
"""The chance of twelve tricks at which a slam try comes before the system's bid of game."""
FREE_TRY = 0.15
"""How much less is needed for a try that can still stop in four of a major."""


def second_thoughts(at: Position, rules: Sequence[Rule]) -> Rules:
    # Straight over the opening, a raise to game is a pre-empt.
    if at.partner.has_acted and not (len(at.calls) == 2 and at.opening.level == 1):
        yield from _trying_for_slam(at, rules)
        if not at.contested:
            yield from _settling_for_game(at, rules)


def _ends_in_game(at: Position, rule: Rule) -> bool:
    if rule.call == PASS:
        return at.we_hold_contract and is_game(at.last_bid)
    if rule.shows is ANYTHING and rule.then is not None and rule.priority < Priority.LATE:
        return False  # a transfer is completed whatever the hand
    return not (rule.artificial or isinstance(rule, SlamTry)) and is_game(rule.call) and rule.call.level < 6


def _trying_for_slam(at: Position, rules: Sequence[Rule]) -> Rules:
    """The system's choice of game weighs one strain only, and may overlook a slam in another."""
    in_order = sorted(rules, key=lambda rule: rule.priority)
    first = next((place for place, rule in enumerate(in_order) if _ends_in_game(at, rule)), len(rules))
    if not asking.may_explore(at):
        return

    def is_too_good(attempt: Rule, hand: Holding) -> bool:
        strain = NT if attempt.agrees is None else attempt.agrees
        usual = next((rule for rule in in_order if rule.shows.holds(hand)), None)
        if usual is None or not _ends_in_game(at, usual):
            return False
        needed = WHEN_LIMITED if at.captaincy.limited else TOO_GOOD_FOR_GAME
        if strain.is_major and attempt.call < game_in(strain):
            needed -= FREE_TRY
        playable = strain is NT or essentials.has_trumps(at, hand, strain)
        return playable and prospects.chances(at, hand, strain)[0] >= needed

    for rule in in_order[first:]:
        if isinstance(rule, SlamTry):
            sooner = rule.only_with(privately(partial(is_too_good, rule)))
            sooner.priority = Priority.EARLY
            yield sooner


def _settling_for_game(at: Position, rules: Sequence[Rule]) -> Rules:
    """A hand too good for the agreed way to game, but with no slam try to make, bids that game after all."""
    standing = at.last_bid
    in_game = at.we_hold_contract and is_game(standing) and standing.level < 6 and not at.stranded
    if in_game and any(rule.call == PASS for rule in rules):
        shows = privately(partial(_will_not_leap, at, standing.strain))
        yield Rule(PASS, "Stops in game: not enough for slam", shows, priority=Priority.LAST)
    for major in MAJORS if asking.may_explore(at) else ():
        game = game_in(major)
        agreed = next((rule for rule in rules if rule.call == game and not rule.artificial), None)
        if agreed and (major is at.trumps or major in at.partner.suits):
            shows = slam_interest(at, major) & length(major, 8 - at.partner.length(major))
            shows &= privately(partial(_will_not_leap, at, major))
            yield Rule(game, agreed.text, shows, purpose=agreed.purpose, agrees=major, priority=Priority.LAST)


def _will_not_leap(at: Position, trumps: Strain, hand: Holding) -> bool:
    """Any other hand is left to judgement, which chooses the slam."""
    return not any(
        prospects.chances(at, hand, strain)[0] >= asking.WORTH_A_GAMBLE
        and essentials.may_bid_unasked(at, Call(6, strain), hand)
        for strain in prospects.strains(at, hand, trumps)
    )
