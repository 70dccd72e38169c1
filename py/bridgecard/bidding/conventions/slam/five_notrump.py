"""A jump to 5NT: the grand slam force once trumps are agreed, and pick-a-slam when they are not."""

from functools import partial

from ... import essentials
from ...vocabulary import (
    NT, PASS, SUITS, All, Call, Convention, Either, Force, Holding, Position, Rule, Rules, Strain, good_suit,
    grand_values, honours, length, slam_values,
)  # fmt: skip
from . import asking
from ..understood import off_the_card, understood
from .inquiry import SlamTry, privately
from .placing import always_passes

GRAND_SLAM_FORCE = Convention(
    "bidding_conventions/grand_slam_force",
    after=("1S P 3S P", "1H P 3H P", "1S P 2NT P 4S P", "1H P 2NT P 4H P", "4S P", "4H P"),
)
PICK_A_SLAM = Convention(
    "bidding_conventions/pick_a_slam_5nt", "slam.pick_a_slam_5nt.play", after=("1S P 2C P 2H P 2NT P 3NT P",)
)


def grand_slam_force(at: Position) -> Rules:
    if not asking.may_explore(at):
        return
    trumps = asking.key_suit(at)
    if trumps is NT or (at.trumps is None and (at.partner.last.strain is not trumps or _may_pick(at))):
        return
    side_suits = All(*(essentials.control(suit, True) for suit in SUITS if suit is not trumps))
    rule = Rule(
        "5NT",
        f"Grand slam force: bid seven with two of the top three {trumps.word}",
        length(trumps, 8 - at.partner.length(trumps))
        & side_suits
        & honours(trumps, 3)(1, 1)
        & slam_values(at, trumps)
        & privately(partial(_has_the_rest, at, trumps)),
        artificial=True,
        convention=GRAND_SLAM_FORCE,
        then=partial(_top_honours, trumps),
    )
    if at.plays(GRAND_SLAM_FORCE):
        yield rule
    else:
        yield off_the_card(rule)


def _has_the_rest(at: Position, trumps: Strain, hand: Holding) -> bool:
    return sum(hand.suits[suit].losers for suit in SUITS if suit is not trumps) <= at.partner.hcp[0] // 6


def _top_honours(trumps: Strain, at: Position) -> Rules:
    yield Rule(
        Call(7, trumps),
        "Two of the top three trumps",
        honours(trumps, 3)(2),
        Force.SIGN_OFF,
        then=always_passes,
    )
    yield Rule(
        Call(6, trumps), "Fewer than two of the top three trumps", force=Force.SIGN_OFF, then=always_passes
    )


def _may_pick(at: Position) -> bool:
    return at.trumps is None and at.plays(PICK_A_SLAM) and bool(at.me.bids and at.our_suits)


def pick_a_slam(at: Position) -> Rules:
    if at.trumps is not None or not (at.me.bids and at.our_suits) or not asking.may_explore(at):
        return
    nearly = Either(
        *(length(suit, 7 - at.partner.length(suit), 7 - at.partner.length(suit)) for suit in at.our_suits)
    )
    shows = slam_values(at) & ~grand_values(at) & nearly
    rule = SlamTry(
        "5NT",
        "Pick a slam: asks partner to choose",
        shows,
        artificial=True,
        convention=PICK_A_SLAM,
        then=_picks,
    )
    if at.plays(PICK_A_SLAM):
        yield rule if at.last_bid >= Call(3, NT) else understood(rule)
    elif at.partner.last.strain is not asking.key_suit(at):
        yield off_the_card(rule)


def _picks(at: Position) -> Rules:
    for suit in sorted(at.our_suits, reverse=True):
        if at.partner.length(suit) >= 4:
            shows = length(suit, 8 - at.partner.length(suit))
        else:
            shows = length(suit, max(5, at.me.length(suit) + 1)) & good_suit(suit)
        yield Rule(Call(6, suit), f"Picks {suit.word}", shows, Force.SIGN_OFF, then=partial(_agrees, suit))
    yield Rule(Call(6, NT), "Picks notrump", force=Force.SIGN_OFF, then=always_passes)


def _agrees(suit: Strain, at: Position) -> Rules:
    yield Rule(PASS, "Content with that suit", length(suit, 8 - at.partner.length(suit)))
    yield Rule(Call(6, NT), "No fit there", force=Force.SIGN_OFF, then=always_passes)
