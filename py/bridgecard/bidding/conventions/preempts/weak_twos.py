"""Weak two-bids, with the feature ask, Ogust and McCabe."""

from functools import partial

from ..notrump.continuations import chooses_game, completes, sign_off
from ...values import GAME_OPPOSITE_A_MAXIMUM, LONG_TRUMP_GAME, for_game_with_a_fit
from ...vocabulary import (
    ANYTHING, CLUBS, DOUBLE, MAJORS, NOTHING, NT, PASS, REDOUBLE, SUITS, All, Call, Condition, Convention,
    Force, Position, Purpose, Rule, Rules, Strain, ace, balanced, game_values, good_suit, hcp, hcp_in,
    honours, king, length, longest, longest_suit, maximum, other, rule_of, second_suit, semi_balanced, short,
    slam_interest, slam_values, stoppers, support, switch, topic, usually, values,
)  # fmt: skip
from .two_bid_kinds import TWO_BIDS, TwoBid
from .high_preempts import VERY_LIGHT, WORTH_A_ONE_BID
from .raises import game_chances, new_suits, raises
from ..sign_offs import passes

WEAK_TWOS = Convention("bidding_conventions/weak_2s", after=("",), unset=True)
OGUST = Convention("bidding_conventions/ogust", "two_level.ogust.play", after=("2S P", "2H P"))
MCCABE = Convention("bidding_conventions/mccabe", "two_level.mccabe.play", after=("2S X", "2H X"))
ENQUIRY = {suit: topic(f"enquiry_2{suit.word[0]}") for suit in TWO_BIDS}
NEW_SUIT_NOT_FORCING = {suit: switch(f"{bid.path}.new_suit_nf") for suit, bid in TWO_BIDS.items()}


def weak_suit(at: Position, suit: Strain, cards: int = 6, sound: bool = False) -> Condition:
    """The suit and shape for a weak two, by seat and vulnerability. A `sound` one may be worth a one-bid."""
    loose = at.card[VERY_LIGHT] or at.opening_seat == 3
    quality = honours(suit, 5)(2) & hcp_in(suit)(3)
    if loose:
        quality = hcp_in(suit)(2 if at.vulnerable else 1)
    elif not at.vulnerable:
        quality = hcp_in(suit)(3) | honours(suit, 5)(2)
    shape = length(suit, 6, 7) & usually(length(suit, 6, 6)) & quality
    if cards <= 5:
        shape |= length(suit, cards, 5) & good_suit(suit) & (ANYTHING if loose else ~balanced)
    side_majors = All(*(length(major, 0, 3) | hcp_in(major)(0, 1) for major in MAJORS if major is not suit))
    # A good suit is too good to pass, even with a long minor on the side.
    two_suiter = (
        hcp(8) & good_suit(suit) & length(suit, 6) & length(other(suit), 0, 3) if suit.is_major else NOTHING
    )
    return (
        shape
        & length(suit, min(cards, 7))
        & (second_suit(0, 4) | two_suiter & usually(second_suit(0, 4)))
        & (ANYTHING if at.opening_seat > 2 else side_majors & (ANYTHING if sound else ~WORTH_A_ONE_BID))
    )


def opening(at: Position, bid: TwoBid) -> Rules:
    suit, (low, high) = bid.suit, bid.range(at.card, 5, 10)
    cards = at.card[bid.cards] or (5 if at.opening_seat == 3 else 6)
    shows, text = (
        hcp(low, high) & weak_suit(at, suit, cards, sound=high > 11),
        "Weak two: a long suit, and less than an opening bid",
    )

    if not at.card[bid.cards]:
        # Five cards are a liberty of the third seat, which a hand worth a light one-bid does not take.
        shows &= length(suit, 6) | hcp(0, 9)
    if high == 11:
        shows &= hcp(0, 10) | rule_of(0, 20)
    if at.opening_seat == 4:
        no_major = All(*(length(major, 0, 3) for major in MAJORS if major is not suit))
        shape = length(suit, 6, 7) & second_suit(0, 3) | length(suit, 6, 7) & no_major & hcp(0, 11)
        shows, text = (
            hcp(10, 13) & shape & (length(suit, 6, 6) | hcp(0, 11)),
            "A minimum opening with six cards",
        )
    then, contested = partial(responses, suit), partial(_over_a_bid, suit)
    yield Rule(bid.call, text, shows, convention=WEAK_TWOS, then=then, contested=contested)


def intermediate(at: Position, bid: TwoBid) -> Rules:
    suit = bid.suit
    shows = (
        hcp(*bid.range(at.card, 11, 15))
        & length(suit, at.card[bid.cards] or 6)
        & longest(suit)
        & second_suit(0, 4)
    )
    then, contested = partial(responses, suit), partial(_over_a_bid, suit)
    yield Rule(
        bid.call, "Intermediate two", shows & ~balanced, unexpected=True, then=then, contested=contested
    )


def responses(suit: Strain, at: Position) -> Rules:
    if at.rho.last == DOUBLE:
        yield Rule(
            REDOUBLE,
            "A strong hand, hoping for a penalty",
            hcp(15) & length(suit, 0, 2),
            purpose=Purpose.PENALTIES,
            then=passes,
        )
        if at.plays(MCCABE):
            yield from _mccabe(suit, at)
            yield from raises(suit, at)
            return
    yield from new_suits(at, suit, not at.card[NEW_SUIT_NOT_FORCING[suit]])
    least = for_game_with_a_fit(at.partner.picture.expected_hcp + 0.5)
    kind = at.card[ENQUIRY[suit]] or "feature"
    shows = (hcp(least) & length(suit, 2) | hcp(least - 2) & support(suit, 3, least + 1)) & ~(
        game_chances(at, suit) & ~slam_interest(at, suit) if suit.is_major else NOTHING
    )
    if kind == "natural":
        shows = hcp(least, least + 2) & length(suit, 1, 2)
        yield Rule("2NT", "Invites game", shows, Force.INVITE, then=partial(chooses_game, ()))
    elif kind == "ogust":
        text = "Ogust: asks about strength and suit quality"
        yield Rule("2NT", text, shows, artificial=True, convention=OGUST, then=partial(_ogust, suit))
    else:
        text = f"Asks for {'a feature' if kind == 'feature' else kind}"
        yield Rule("2NT", text, shows, artificial=True, then=partial(_feature, suit, kind == "shortness"))
    yield from raises(suit, at)


def _over_a_bid(suit: Strain, at: Position) -> Rules:
    theirs = at.last_bid.strain
    if theirs is not NT and theirs is not suit:
        shows = hcp(13) & length(theirs, 4) & hcp_in(theirs)(3) & length(suit, 0, 2)
        yield Rule(DOUBLE, Purpose.PENALTIES, shows, then=passes)
    yield from raises(suit, at)


def _feature(suit: Strain, shortness: bool, at: Position) -> Rules:
    then = partial(places, suit)
    good = maximum(at) & hcp((sum(at.me.hcp) + 1) // 2)
    yield Rule("3NT", "A solid suit", honours(suit, 3)(3), then=then)
    for side in SUITS:
        if side is not suit:
            held = short(side) if shortness else (ace(side) | king(side) & length(side, 2)) & good
            text = f"Short in {side.word}" if shortness else f"A feature in {side.word}"
            yield Rule(Call(3, side), text, held, artificial=True, then=then)
    if not shortness:
        yield Rule("3NT", "A maximum with no feature", hcp(at.me.hcp[1]) & good_suit(suit), then=then)
    yield Rule(Call(3, suit), "No short suit" if shortness else "Nothing extra to show", then=then)


def _ogust(suit: Strain, at: Position) -> Rules:
    then, strong, good = partial(places, suit), hcp((sum(at.me.hcp) + 2) // 2), honours(suit, 3)(2)
    yield Rule("3NT", "Ogust: a solid suit", honours(suit, 3)(3), then=then)
    for answer in reversed(SUITS):
        hand, trumps = "maximum" if answer.is_major else "minimum", ("poor", "good")[answer % 2]
        text = f"Ogust: a {hand} with a {trumps} suit"
        shows = (strong if answer.is_major else ~strong) & (good if answer % 2 else ~good)
        force = Force.NONE if answer is suit else Force.ROUND
        yield Rule(Call(3, answer), text, shows, force, artificial=True, agrees=suit, then=then)


def places(suit: Strain, at: Position) -> Rules:
    """After the answer to 2NT."""
    no_slam, last = ~slam_values(at, suit), at.last_bid
    # Partner's maximum is what the enquiry hoped to hear.
    better = at.partner.hcp[0] >= TWO_BIDS[suit].range(at.card, 5, 10)[0] + 3
    game = values(at, suit, GAME_OPPOSITE_A_MAXIMUM if better else LONG_TRUMP_GAME, "the values for game")
    if last.strain is NT and suit.is_major:
        solid = at.partner.has(honours(suit, 3)(3))
        shows = semi_balanced & stoppers([side for side in SUITS if side is not suit]) & length(suit, 2, 2)
        yield Rule(PASS, "Can count nine tricks", (shows if solid else NOTHING) & no_slam)
    if (
        at.partner.steps[-1].rule.artificial
        and not at.partner.used(OGUST)
        and at.card[ENQUIRY[suit]] != "shortness"
    ):
        game = ANYTHING
    if suit.is_major:
        beyond = last > Call(3, suit)
        yield sign_off(Call(4, suit), no_slam & (ANYTHING if beyond else game))
    else:
        beyond = last > Call(3, suit)
        yield sign_off(
            PASS if last.strain is NT else "3NT", no_slam & (ANYTHING if beyond else game_values(at))
        )
    if not beyond:
        yield sign_off(PASS if last.strain is suit else Call(3, suit), no_slam)


def _mccabe(suit: Strain, at: Position) -> Rules:
    for side in SUITS:
        if side is not suit:
            shows = length(suit, 3) & hcp_in(side)(5) & hcp(0, 13)
            text = f"McCabe: a raise, asking for a lead in {side.word}"
            then = partial(completes, Call(3, suit), None)
            yield Rule(Call(3, side), text, shows, artificial=True, convention=MCCABE, agrees=suit, then=then)
    shows = length(suit, 0, 1) & longest_suit(7) & hcp(0, 13)
    then = partial(completes, Call(3, CLUBS), _own_suit)
    yield Rule(
        "2NT",
        "McCabe: a relay, to play in another suit",
        shows,
        artificial=True,
        convention=MCCABE,
        then=then,
    )


def _own_suit(at: Position) -> Rules:
    for suit in SUITS:
        yield sign_off(PASS if suit is CLUBS else Call(3, suit), longest(suit))
