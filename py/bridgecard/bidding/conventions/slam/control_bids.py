"""Control bids, with non-serious 3NT and Last Train."""

from collections.abc import Iterator
from functools import partial

from ... import essentials
from ...essentials import control
from ...engine.estimate import estimate
from ...values import SLAM_POINTS
from ...vocabulary import (
    CLUBS, NT, PASS, SUITS, All, Call, Condition, Convention, Force, Holding, Judged, Position, Priority,
    Purpose, Rule, Rules, Strain, game_in, hcp, honours, key_cards, length, losers, second_suit, strength,
)  # fmt: skip
from . import asking, prospects
from .inquiry import SlamTry, privately
from .asking_style import CONTROL_BIDS, LAST_TRAIN, first_round_only
from .treatments import CONTROLS_FIRST

NON_SERIOUS = Convention(
    "bidding_conventions/serious_3nt",
    "slam.non_serious_3nt.play",
    after=("1S P 2C P 2D P 3S P", "1D P 2S P 3S P"),
)

WORTH_A_TRY, WORTH_A_REPLY, WORTH_PASSING_3NT = 0.35, 0.28, 0.52
"""The chance of twelve tricks if partner has three points to spare."""
NO_MORE = "Returns to the trump suit: has shown all it can, and leaves slam to partner"


def slam_try(at: Position, trumps: Strain, chance: float = WORTH_A_TRY) -> Condition:
    low, high = at.partner.hcp
    partner = min(high, low + 4)
    needed, points = (
        round(SLAM_POINTS[trumps] - partner - (1 if chance < WORTH_A_TRY else 0)),
        strength(trumps),
    )

    def hopeful(hand: Holding) -> bool:
        tricks = estimate(at, hand).opposite(trumps, partner)
        return tricks.chance(12) >= chance and not essentials.is_hopeless(at, hand, trumps)

    # Shape alone is no reason to try, and it takes the full count to disturb 3NT.
    only = points(needed - 3) & hcp(needed - 6)
    if at.last_bid == Call(3, NT) and at.captaincy.placed:
        only = points(needed) & (hcp(needed - 3) | hcp(needed - 6) & losers(0, 4))
    return Judged("interest in slam", hopeful, only, points(needed - 1), points(needed + 3))


def past_three_notrump(at: Position, minor: Strain) -> Condition:
    """A try that fails ends in five of a minor, so slam must be near opposite an ordinary hand too."""

    def is_near(hand: Holding) -> bool:
        void = any(hand.shape[suit] == 0 and suit not in at.partner.suits for suit in SUITS)
        unfit_for_notrump = void or second_suit(5).holds(hand)
        return prospects.chances(at, hand, minor)[0] >= (0.35 if unfit_for_notrump else 0.48)

    return slam_try(at, minor, WORTH_PASSING_3NT) & privately(is_near)


def suits_shown(at: Position, by_partner: bool = False) -> list[Strain]:
    player = at.partner if by_partner else at.me
    cued = [step.call.strain for step in player.steps if step.convention in (CONTROL_BIDS, CONTROLS_FIRST)]
    return [suit for suit in SUITS if suit in cued or player.picture.lengths[suit][1] <= 1]


def has_begun(at: Position) -> bool:
    tries = (CONTROL_BIDS, CONTROLS_FIRST, NON_SERIOUS, LAST_TRAIN)
    return any(step.convention in tries and step.rule.artificial for step in at.our_steps)


def cue_trumps(at: Position) -> Strain | None:
    """The suit in which a new suit would now be a control bid."""
    if not asking.may_explore(at) or not at.we_hold_contract:
        return None
    trumps, last = at.trumps, at.last_bid
    if trumps is None:
        # Over a jump in a long major, or a forcing bid in one, four of a new minor agrees it.
        if last.level != 3 or not last.strain.is_major or not at.partner.steps[-1].is_natural_bid:
            return None
        cards = at.partner.length(last.strain)
        jumped = cards >= 6 and not at.contested and at.partner.hcp[0] > 11
        return last.strain if jumped or (cards >= 4 and at.game_forced and at.me.bids) else None
    if trumps.is_minor:
        only_competes = at.contested and (last.level < 4 or at.partner.force is Force.NONE)
        return trumps if last.level >= 3 and (at.game_forced or not only_competes) else None
    return trumps if last >= Call(3, CLUBS) or at.game_forced or (at.forced and last == Call(2, NT)) else None


def _candidates(at: Position, trumps: Strain, below: Call) -> Iterator[Call]:
    """The control bids to be had, from the cheapest up."""
    cheaper = asking.cheaper_ask(at)
    for call in sorted(at.cheapest(suit) for suit in SUITS if suit is not trumps):
        suit = call.strain
        if call.level < 4 and trumps.is_minor:
            continue  # below 3NT it would be looking for that game
        if call.level < 4 and at.trumps is None:
            call = Call(4, suit)
        natural = suit.is_major and call.level == 4 and suit in at.our_suits and at.fit(suit) >= 6
        if trumps.is_major and has_begun(at):
            natural = False
        if at.trumps is None:
            natural = suit in at.our_suits or suit in at.their_suits or suit.is_major
        if call < below and not natural and not (cheaper and call == cheaper[0]):
            yield call


def bids(at: Position, trumps: Strain, calls: list[Call], keen: Condition, by: Convention) -> Rules:
    first_round = first_round_only(at.card)
    # To go on after partner has skipped a suit is to promise a control in it.
    skipped = [suit for suit, held in at.derived(essentials.partner_controls).items() if held is False]
    denied = [control(suit) for suit in skipped if suit is not trumps and by is CONTROL_BIDS]
    for call in sorted(calls):
        suit = call.strain
        again = suit in suits_shown(at)
        again |= call.level == 5 and trumps.is_minor and by is CONTROL_BIDS  # past 4NT, only an ace will do
        held = control(suit, first_round or again, suit not in at.partner.suits)
        if at.partner.picture.lengths[suit][1] <= 1 and by is CONTROL_BIDS:
            held, again = control(suit, True, False), True  # opposite a singleton, only the ace is news
        if again and by is CONTROLS_FIRST:
            held = length(suit, 0, 0)
        kind = (
            "a void"
            if again and by is CONTROLS_FIRST
            else "first-round control"
            if first_round or again
            else "a control"
        )
        yield SlamTry(
            call,
            f"Control bid: {kind} in {suit.word}, with interest in slam",
            All(held, *denied, keen),
            Force.GAME,
            artificial=True,
            convention=by,
            agrees=trumps,
            priority=asking.urgency(at) if by is CONTROL_BIDS else Priority.NORMAL,
        )
        denied += [] if again else [~held]


def control_bids(at: Position) -> Rules:
    trumps = cue_trumps(at)
    if trumps is None:
        return
    game, begun = game_in(trumps), has_begun(at)
    if at.last_bid < game and at.plays(CONTROL_BIDS) and not at.plays(CONTROLS_FIRST):
        keen = slam_try(at, trumps, WORTH_A_REPLY if begun else WORTH_A_TRY)
        if at.trumps is None:
            keen &= length(trumps, max(2, 8 - at.partner.length(trumps)))
        elif trumps.is_minor and not begun and (at.last_bid <= Call(3, NT) or not at.game_forced):
            keen = past_three_notrump(at, trumps)
        calls = list(_candidates(at, trumps, game if begun else min(game, asking.FOUR_NOTRUMP)))
        train = [
            call for call in calls if at.plays(LAST_TRAIN) and calls == [call] and call.rank + 1 == game.rank
        ]
        yield from _non_serious(at, trumps)
        if train:
            text = "Last Train: still interested in slam, and says nothing of this suit"
            yield Rule(
                train[0], text, keen, Force.GAME, artificial=True, convention=LAST_TRAIN, agrees=trumps
            )
        else:
            yield from bids(at, trumps, calls, keen, CONTROL_BIDS)
    tried = at.trumps is trumps and at.last_bid.level > 3 and (at.last_bid == game or at.game_forced)
    if begun or (tried and (not at.contested or isinstance(at.partner.steps[-1].rule, SlamTry))):
        yield from _conclusions(at, trumps)


def agreeing(at: Position, minor: Strain) -> Rules:
    """Over a natural four of a minor a raise would leave no room, so a hand with a fit shows a control."""
    if at.plays(CONTROL_BIDS) and at.last_bid == Call(4, minor):
        fit = length(minor, 4) | length(minor, 3) & honours(minor, 3)(1)
        no_fit = [suit for suit in SUITS if at.me.denies(length(suit, 8 - at.partner.length(suit)))]
        calls = [
            Call(4, suit)
            for suit in SUITS
            if suit > minor and (at.partner.length(suit) < 4 or suit in no_fit)
        ]
        yield from bids(at, minor, calls, fit & slam_try(at, minor), CONTROL_BIDS)


def _non_serious(at: Position, trumps: Strain) -> Rules:
    agreed = at.trumps is not None and trumps.is_major and at.last_bid.level == 3
    if at.plays(NON_SERIOUS) and at.game_forced and agreed and not has_begun(at):
        shows = hcp(0, at.me.hcp[0] + 4) & slam_try(at, trumps, 0.2)
        text = "Non-serious 3NT: willing to go along if partner has a slam in mind"
        rule = Rule("3NT", text, shows, Force.GAME, artificial=True, convention=NON_SERIOUS, agrees=trumps)
        rule.priority = asking.urgency(at)
        yield rule


def _conclusions(at: Position, trumps: Strain) -> Rules:
    """Once control bids have begun, or game is reached in a fit, only the level is in question."""

    def enough(hand: Holding) -> bool:
        likely = prospects.chances(at, hand, trumps)[0] >= asking.WORTH_UNASKED
        return likely and essentials.may_bid_unasked(at, Call(6, trumps), hand)

    late = Priority.LATE
    yield Rule(
        Call(6, trumps),
        Purpose.TO_PLAY,
        privately(enough, key_cards(trumps)(1)),
        agrees=trumps,
        priority=late,
    )
    standing = at.last_bid
    if standing.strain is trumps and standing >= game_in(trumps):
        yield Rule(PASS, "Stops in game: not enough for slam", priority=late)
    elif (call := max(game_in(trumps), at.cheapest(trumps))).level < 6:
        yield Rule(call, NO_MORE, agrees=trumps, then=partial(_holds_what_was_missing, trumps), priority=late)


def _holds_what_was_missing(trumps: Strain, at: Position) -> Rules:
    """Even a minimum goes on when partner's try has stopped for want of a control that it holds."""
    if at.last_bid.level < 5 or at.captaincy.may_try_for_slam or not suits_shown(at, by_partner=True):
        return
    named = {trumps, *suits_shown(at), *suits_shown(at, by_partner=True)}
    left = [suit for suit in SUITS if suit not in named]

    def is_enough(hand: Holding) -> bool:
        likely = prospects.chances(at, hand, trumps)[0] >= asking.WORTH_A_GAMBLE
        return likely and essentials.has_the_controls(at, hand, trumps)

    if len(left) == 1:
        text = f"Bids the slam, with the control in {left[0].word} that partner lacks"
        yield Rule(Call(6, trumps), text, control(left[0]) & privately(is_enough), Force.SIGN_OFF)
