"""Natural slam tries: setting a suit below game, and raising notrump to four."""

from collections.abc import Sequence
from functools import partial

from ... import essentials
from ...values import COUNT, TRICKS, for_6nt, for_a_grand_slam
from ...vocabulary import (
    ANYTHING, MAJORS, NT, PASS, SUITS, All, Call, Condition, Force, Holding, Judged, Position, Priority,
    Purpose, Rule, Rules, Strain, aces, controls, good_suit, hcp, key_cards, length, longest_suit, maximum,
    points, second_suit, semi_balanced, short, slam_interest,
)  # fmt: skip
from . import asking, prospects
from .control_bids import past_three_notrump, slam_try
from .inquiry import SlamTry, privately
from .placing import always_passes

INVITES_6NT = "Invites 6NT: partner bids it with a maximum. Quantitative, not Blackwood"


def natural_tries(at: Position) -> Rules:
    if not asking.may_explore(at) or not at.we_hold_contract or not at.partner.bids:
        return
    last = at.last_bid
    major_agreed = at.trumps is not None and at.trumps.is_major
    low, high = at.partner.hcp
    # Nobody passes 3NT only to invite.
    strong_minor = (
        last == at.partner.last and last.strain.is_minor and (low >= 15 or (last.level == 3 and high > 11))
    )
    notrump = asking.is_quantitative(at) and at.me.bids
    forcing = last == Call(3, NT) or at.game_forced or ((strong_minor or notrump) and not at.contested)
    if last.level <= 3 and forcing and not major_agreed:
        for suit in at.our_suits:
            yield from _sets_trumps(at, suit)
    if at.trumps is not None and major_agreed and last == Call(2, at.trumps) and not at.game_forced:
        yield from _splinters(at, at.trumps)
    if asking.is_quantitative(at):
        yield from _raises_notrump(at)
    for major in at.me.suits if Call(2, NT) <= last <= Call(3, NT) and at.trumps is None else ():
        if major.is_major and major not in at.partner.suits and (last.strain is NT or last > Call(3, major)):
            yield from _with_a_long_major(at, major)


def _raises_notrump(at: Position) -> Rules:
    """Below game, a long suit or a two-suiter has time to look for a fit."""
    shape = longest_suit(0, 5) & second_suit(0, 4) if at.last_bid.level < 3 else ANYTHING
    (low, high), late = at.partner.hcp, Priority.LATE
    counted = for_6nt(low)

    def has_the_tricks(hand: Holding) -> bool:
        likely, strain = prospects.best(at, hand, NT, None, 6)
        return strain is NT and likely >= asking.WORTH_A_GAMBLE and aces.of(hand) > 0

    enough = Judged("the values for slam", has_the_tricks, points(counted - 1), hcp(counted), hcp(counted))
    shows = shape & slam_interest(at, by=COUNT if high - low <= 4 else TRICKS) & ~enough
    shows &= All(*(length(major, 0, 6) for major in MAJORS))
    if at.last_bid.level < 3:
        shows &= semi_balanced | longest_suit(0, 4) | hcp(counted - 3) & _no_major_to_show(at)
    yield SlamTry("4NT", INVITES_6NT, shows, Force.INVITE, agrees=NT, then=accepts_slam, priority=late)
    grand = shape & hcp(for_a_grand_slam(low))
    yield Rule("7NT", "Bids the grand slam: 37 points between the two hands", grand, priority=late)
    text = "Bids the slam: about 33 points between the two hands"
    yield SlamTry("6NT", text, shape & enough, priority=late)


def _with_a_long_major(at: Position, major: Strain) -> Rules:
    """For a long major that partner has not raised, since four of it would be to play."""

    def is_sure(hand: Holding) -> bool:
        likely, strain = prospects.best(at, hand, major, None, 6)
        sound = strain is major and essentials.may_bid_unasked(at, Call(6, major), hand)
        return sound and likely >= asking.ALMOST_SURE

    def is_close(hand: Holding) -> bool:
        likely = prospects.chances(at, hand, major)[0]
        return likely >= asking.WORTH_ASKING and essentials.has_trumps(at, hand, major)

    def answers(at: Position) -> Rules:
        good = key_cards(major)(2) & (maximum(at) | controls(5)) | key_cards(major)(3)
        yield Rule(Call(6, major), "Accepts the slam invitation", good, Force.SIGN_OFF, then=always_passes)
        yield Rule(PASS, "Declines the slam invitation")

    hopeful = length(major, 6) & slam_try(at, major)
    text = f"Bids the slam, with long {major.word}"
    shows = hopeful & privately(is_sure)
    yield SlamTry(Call(6, major), text, shows, Force.SIGN_OFF, agrees=major, priority=Priority.LATE)
    shows = hopeful & privately(is_close, key_cards(major)(2))
    text = f"Invites slam, with long {major.word}"
    yield SlamTry(
        Call(5, major), text, shows, Force.INVITE, agrees=major, then=answers, priority=Priority.LATE
    )


def _sets_trumps(at: Position, suit: Strain) -> Rules:
    if suit.is_major and suit in at.partner.suits and at.last_bid < Call(3, suit) and at.game_forced:
        shows = length(suit, 8 - at.partner.length(suit)) & slam_try(at, suit, 0.4)
        yield SlamTry(Call(3, suit), f"Sets {suit.word} as trumps, with interest in slam", shows, agrees=suit)
    # In a game force, three of the minor is still to be had.
    if suit.is_minor and (at.last_bid.level == 3 or (at.last_bid.strain is NT and not at.game_forced)):
        cards = length(suit, 8 - at.partner.length(suit))
        if at.partner.length(suit) < 2:
            cards = length(suit, 6) & good_suit(suit)
        text = f"Sets {suit.word} as trumps, with interest in slam"
        shows = cards & essentials.no_fit_in_a_major(at, suit) & past_three_notrump(at, suit)
        yield SlamTry(Call(4, suit), text, shows, Force.GAME, agrees=suit, then=partial(_replies, suit))


def _no_major_to_show(at: Position) -> Condition:
    return All(*(length(major, 0, 3) for major in MAJORS if major not in at.me.suits))


def _splinters(at: Position, trumps: Strain) -> Rules:
    for suit in SUITS:
        if suit is not trumps and suit not in at.me.suits and not at.contested:
            text, shows = f"A slam try, short in {suit.word}", short(suit) & slam_try(at, trumps)
            if suit in at.partner.suits:
                text, shows = f"A slam try, void in {suit.word}", shows & length(suit, 0, 0)
            yield Rule(
                at.jump(suit),
                text,
                shows,
                Force.GAME,
                artificial=True,
                agrees=trumps,
                priority=Priority.EARLY,
            )


def _replies(trumps: Strain, at: Position) -> Rules:
    for major in (suit for suit in at.me.suits if suit.is_major):
        yield Rule(Call(4, major), Purpose.TO_PLAY, length(major, 6) & length(trumps, 0, 1), agrees=major)


def accepts_slam(at: Position, majors: Sequence[tuple[Strain, int]] = ()) -> Rules:
    """A fit in partner's major is shown on the way. `majors` adds those that Stayman implied."""
    count = hcp(for_6nt(round(at.partner.picture.expected_hcp)))
    shown = {major: 8 - at.partner.length(major) for major in MAJORS if at.partner.length(major) >= 4}
    for major, cards in (shown | dict(majors)).items():
        if at.me.picture.lengths[major][1] >= cards:
            fit = length(major, cards)
            text = f"Accepts the slam invitation, with a fit in {major.word}"
            yield Rule(
                Call(6, major), text, fit & (maximum(at, major) | count), Force.SIGN_OFF, then=always_passes
            )
            text = f"Declines the slam invitation, but prefers {major.word} to notrump"
            yield Rule(Call(5, major), text, fit, Force.SIGN_OFF, then=always_passes)
    yield Rule("6NT", "Accepts the slam invitation", maximum(at) | count, Force.SIGN_OFF, then=always_passes)
    yield Rule(PASS, "Declines the slam invitation")
