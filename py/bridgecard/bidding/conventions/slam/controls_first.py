"""Wbridge5's control bids: a hand that goes on shows a control if it has one, and 4NT denies any."""

from ...essentials import control
from ...vocabulary import (
    ANYTHING, SUITS, Call, Condition, Force, Position, Priority, Purpose, Rule, Rules, Strain, after,
    balanced, game_in, game_values, hcp, semi_balanced,
)  # fmt: skip
from . import asking
from .control_bids import bids, cue_trumps, has_begun, slam_try, suits_shown
from .treatments import CONTROLS_FIRST


def controls_first(at: Position) -> Rules:
    if not at.plays(CONTROLS_FIRST) or not asking.may_explore(at) or not at.we_hold_contract:
        return
    trumps = at.trumps
    if trumps is None or at.last_bid >= asking.FOUR_NOTRUMP:
        return
    if at.question and at.partner.steps[-1].rule.agrees is None:
        return  # a relay or a transfer is answered first
    if opposite_a_limit_raise := list(_over_a_minor_raise(at)):
        yield from opposite_a_limit_raise
        return
    game, raised = game_in(trumps), _responder_was_raised(at, trumps)
    asks = _enough_to_ask(at, trumps)
    keen = ANYTHING if has_begun(at) else hcp(12) | slam_try(at, trumps) if raised else slam_try(at, trumps)
    if at.last_bid >= game or cue_trumps(at) is None:
        keen = asks
    calls, mine, partners = _calls(at, trumps), suits_shown(at), suits_shown(at, by_partner=True)
    fresh = [call for call in calls if call.strain not in mine]
    yield from bids(at, trumps, [call for call in fresh if call < game], keen, CONTROLS_FIRST)
    if raised and at.ours[1].level == 1:
        yield Rule("3NT", "Balanced, with no control to show: a choice of games", balanced & hcp(12, 14))
    beyond = [call for call in fresh if call > game and call.strain not in partners]
    yield from bids(at, trumps, beyond, asks, CONTROLS_FIRST)
    yield from bids(at, trumps, [call for call in calls if call.strain in mine], keen, CONTROLS_FIRST)
    yield asking.four_notrump(at, asks)
    if at.last_bid < game and (has_begun(at) or raised):
        enough = ANYTHING if at.game_forced else hcp(9) | game_values(at, trumps)
        yield Rule(game, "Signs off", enough, convention=CONTROLS_FIRST, agrees=trumps)


def _responder_was_raised(at: Position, trumps: Strain) -> bool:
    if at.contested or len(at.ours) != 3 or trumps.is_minor:
        return False
    return at.last_bid == Call(3, trumps) and at.ours[1].strain is trumps


def _enough_to_ask(at: Position, trumps: Strain) -> Condition:
    if _responder_was_raised(at, trumps):
        return hcp(14)
    judged = asking.four_notrump(at).shows | asking.on_the_way(
        at, asking.FOUR_NOTRUMP, asking.by_four_notrump(at)
    )
    if not has_begun(at) or at.last_bid >= game_in(trumps):
        return judged
    if at.opener is at.partner and at.me.hcp[1] <= 14:
        return judged & hcp(11, 13)
    extras = at.opener is at.partner and any(step.rule.force is Force.INVITE for step in at.partner.steps)
    return judged | hcp(13 if extras else 18)


def _calls(at: Position, trumps: Strain) -> list[Call]:
    """A bid below 3NT is a control only where it cannot be a try for game."""
    least = 2 if trumps.is_major and cue_trumps(at) is not None else 4
    natural = [suit for suit in at.our_suits if suit.is_major and least == 4]
    suits = (suit for suit in SUITS if suit is not trumps and suit not in natural)
    calls = sorted(max(at.cheapest(suit), Call(least, suit)) for suit in suits)
    return [call for call in calls if call < asking.FOUR_NOTRUMP]


@after("1m 3m")
def _over_a_minor_raise(at: Position) -> Rules:
    trumps = at.opening.strain
    if at.last_bid.strain is not trumps:
        return
    early, cue = Priority.EARLY, Call(4, Strain(trumps ^ 1))
    shows = control(cue.strain, by_shortness=False) & hcp(16) & (hcp(20) | slam_try(at, trumps))
    text = f"Control bid: a control in {cue.strain.word}, with interest in slam"
    yield Rule(
        cue,
        text,
        shows,
        Force.GAME,
        artificial=True,
        convention=CONTROLS_FIRST,
        agrees=trumps,
        priority=early,
    )
    yield Rule(
        "3NT", "A choice of games", hcp(16, 19) & semi_balanced, convention=CONTROLS_FIRST, priority=early
    )
    yield Rule(
        Call(5, trumps), Purpose.TO_PLAY, hcp(16), Force.SIGN_OFF, convention=CONTROLS_FIRST, priority=early
    )
