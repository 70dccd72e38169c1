"""Natural bidding once a forcing 1♣ auction is committed to game: majors first, with no hurry."""

from ...vocabulary import (
    MAJORS, MINORS, NT, SUITS, Call, Force, Position, Purpose, Rule, Rules, balanced, length, longest,
    semi_balanced, shortest_suit, slam_interest, stoppers,
)  # fmt: skip

THREE_NOTRUMP = Call(3, NT)


def describes(at: Position) -> Rules:
    if at.trumps is not None and at.trumps.is_major:
        return
    yield from _major_fits(at)
    for rule in _shapes(at):
        if rule.call < THREE_NOTRUMP:
            rule.force, rule.then = Force.GAME, describes
            yield rule


def _major_fits(at: Position) -> Rules:
    for major in reversed(MAJORS):
        if major in at.partner.suits:
            fit, call = length(major, max(2, 8 - at.partner.length(major))), at.cheapest(major)
            if call.level > 3 and at.partner.picture.expected_length(major) > 4.3:
                fit |= length(major, 3) & shortest_suit(0, 1)
            if call.level > 2 and len(at.me.bids) > 1:
                yield Rule(
                    Call(4, major), "A fit, and no more", fit & ~slam_interest(at, major), agrees=major
                )
            if call.level < 4:
                yield Rule(call, f"Sets {major.word} as trumps", fit, Force.GAME, agrees=major)


def _shapes(at: Position) -> Rules:
    new = [suit for suit in reversed(SUITS) if suit in at.unbid_suits and at.me.picture.lengths[suit][1] > 3]
    for suit in new:
        if suit.is_major or at.cheapest(suit).level < 3:
            shows = length(suit, 5) & (~balanced if suit.is_minor else length(suit, 5))
            yield Rule(at.cheapest(suit), Purpose.NATURAL, shows if at.me.suits else shows & longest(suit))
    for suit in at.me.suits:
        if suit.is_major and at.me.length(suit) < 6:
            yield Rule(at.cheapest(suit), f"Six or more {suit.word}", length(suit, 6))
    if not at.me.suits and at.cheapest(NT).level < 3 and len(at.me.bids) < 2:
        yield Rule(at.cheapest(NT), "Balanced", balanced & stoppers(at.their_suits))
    for suit in new:
        if suit.is_minor and not at.me.suits and len(at.me.bids) < 2:
            yield Rule(at.cheapest(suit), Purpose.NATURAL, length(suit, 5) & longest(suit))
    for suit in reversed(new):
        # A first suit is five cards long, so that partner can raise on three.
        if (
            suit.is_major
            and at.partner.picture.lengths[suit][1] > 3
            and (at.me.suits or at.me.has_bid_notrump)
        ):
            yield Rule(at.cheapest(suit), Purpose.NATURAL, length(suit, 4))
    for suit in MINORS:
        if suit in at.partner.suits and at.fit(suit) < 8:
            yield Rule(
                at.cheapest(suit), Purpose.NATURAL, length(suit, 8 - at.partner.length(suit)) & ~balanced
            )
    for suit in MINORS:
        if suit in at.me.suits and at.me.length(suit) < 6 and at.fit(suit) < 8:
            yield Rule(at.cheapest(suit), f"Six or more {suit.word}", length(suit, 6))
        elif suit in new and at.me.suits:
            yield Rule(
                at.cheapest(suit), Purpose.NATURAL, length(suit, 5 if at.cheapest(suit).level > 2 else 4)
            )
    if at.me.suits or len(at.me.bids) > 1:
        yield Rule(
            at.cheapest(NT), "Nothing else to show", stoppers(at.their_suits), purpose=Purpose.LAST_RESORT
        )
    else:
        yield Rule(
            at.cheapest(NT),
            "No long suit",
            semi_balanced | length(SUITS[0], 0, 4),
            purpose=Purpose.LAST_RESORT,
        )
