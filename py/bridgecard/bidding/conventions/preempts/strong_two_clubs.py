"""The strong, artificial 2♣ opening."""

from functools import partial

from bridgecard.notation.ranges import read_ranges

from ..notrump import interference, responses
from ..notrump.openings import STRONG_SHAPE
from ..notrump.ranges import two_notrump
from ..notrump.continuations import completes
from ..systems import is_acol, is_polish, is_precision
from ...vocabulary import (
    ANYTHING, CLUBS, DIAMONDS, DOUBLE, HEARTS, MAJORS, NO_LIMIT, NOTHING, NT, PASS, SPADES, SUITS, Agreements,
    Call, Condition, Convention, Force, Position, Purpose, Rule, Rules, Strain, balanced, cards_are, controls,
    game_in, good_suit, hcp, hearts, honours, length, longer, longest, longest_suit, losers, number, option,
    pattern, playing_tricks, quick_tricks, second_suit, shortest_suit, spades, stoppers, support, switch,
    text, topic, usually,
)  # fmt: skip
from .strong_ranges import strong_ranges
from .two_bid_kinds import OPENING

STRONG_2C = Convention("bidding_conventions/strong_2c", after=("",), unset=True)
KOKISH = Convention("bidding_conventions/kokish", "two_level.two_clubs.kokish", after=("2C P 2D P",))
BUST = Convention("bidding_conventions/two_heart_bust", "two_level.two_clubs.parrish_bust", after=("2C P",))
MEANING = option("two_level.two_clubs.meaning")
FORCING = switch("general.forcing_opening_2c", True)
LEAST = number("two_level.two_clubs.min_hcp")
TWO_DIAMONDS = option("two_level.two_clubs.2d_response", "waiting")
TWO_HEARTS = topic("two_hearts_over_2c")


def _read_least(written: str) -> int | None:
    return next((span.low for span in read_ranges(written).said if span.low in range(16, 30)), None)


LEAST_IN_WORDS = text("two_level.two_clubs.min_hcp_str", _read_least, 0, "{}+ HCP".format)


def is_on_the_card(card: Agreements) -> bool:
    if answer := card[OPENING[CLUBS]]:
        return answer == "strong"
    return not is_precision(card) and (card.sets(MEANING) or (card[FORCING] and not is_polish(card)))


def least_hcp(card: Agreements) -> int:
    said = card[LEAST] or card[LEAST_IN_WORDS]
    return said if said >= 16 else 23 if is_acol(card) or card[MEANING] == "very_strong" else 22


def _balanced_from(card: Agreements) -> int:
    """Straight after the 2NT opening, unless one of a suit can show the hand."""
    two = two_notrump(card)
    return min(least_hcp(card), max(two.high + (two.high_shade >= 0), 21) if two.low <= 22 else 22)


def game_in_hand(least: int) -> Condition:
    """So many points, or a little less with game nearly in hand."""
    major = (hearts(5) | spades(5)) & losers(0, 3) & playing_tricks(9) | playing_tricks(10) & losers(0, 3)
    return hcp(least) | hcp(least - 4) & major & quick_tricks(4) & ~balanced & longest_suit(5) & (
        second_suit(0, 4) | hcp(least - 1)
    ) & usually(hcp(least - 2))


def opening(at: Position) -> Rules:
    if not at.calls:
        least = least_hcp(at.card)
        if strong := at.card.derived(strong_ranges):
            least = max(least, strong.strongest)
        shows = game_in_hand(least) | balanced & hcp(strong.strongest if strong else _balanced_from(at.card))
        yield Rule(
            "2C",
            f"Strong and artificial: {least} points or more, or game nearly in hand",
            shows,
            artificial=True,
            convention=STRONG_2C,
            then=_responses,
            contested=over_a_bid,
        )


def _responses(at: Position) -> Rules:
    card = at.card
    if "steps" in (card[TWO_DIAMONDS], card[TWO_HEARTS]):
        for step, (low, high) in enumerate(((0, 3), (4, 6), (7, 9), (10, NO_LIMIT)), 1):
            force = Force.GAME if low else Force.ROUND
            yield Rule(
                at.step(step),
                "Step response: shows points, not a suit",
                hcp(low, high),
                force,
                artificial=True,
                then=rebids,
                contested=rebids_over_a_bid,
            )
        return
    bust = card.plays(BUST)
    if bust:
        shows = hcp(0, 3) & controls(0, 0)
        yield Rule(
            "2H",
            "A bust: no ace or king",
            shows,
            artificial=True,
            convention=BUST,
            then=rebids,
            contested=rebids_over_a_bid,
        )
    negative = card[TWO_DIAMONDS] == "negative" and not bust
    for suit in reversed(SUITS):
        quality = good_suit(suit)
        if negative:
            quality |= ANYTHING if suit.is_major else ~balanced
        shows = hcp(8) & length(suit, 5) & longest(suit) & quality
        if bust and suit is HEARTS:
            yield Rule("2NT", "Positive, with good hearts", shows, Force.GAME, artificial=True)
        else:
            yield Rule(
                Call(3 if suit.is_minor else 2, suit),
                f"Positive, with {suit.word}",
                shows,
                Force.GAME,
                then=after_positive,
            )
    if negative:
        yield Rule("2NT", "Positive, with no good suit", hcp(8), Force.GAME, then=after_positive)
    elif not bust:
        shows = hcp(8) & balanced & _SCATTERED
        yield Rule("2NT", "Positive and balanced", shows, Force.GAME, then=after_positive)
    text = (
        "Negative: too weak for a positive response" if negative else "Waiting: lets opener describe the hand"
    )
    yield Rule(
        "2D",
        text,
        ANYTHING,
        Force.GAME if bust else Force.ROUND,
        artificial=True,
        then=rebids,
        contested=rebids_over_a_bid,
    )


_SCATTERED = cards_are("honours in three suits", lambda hand: sum(s.hcp > 1 for s in hand.suits) > 2)


def after_positive(at: Position) -> Rules:
    suit = at.partner.last.strain
    if suit is not NT and suit.is_major:
        yield Rule(at.cheapest(suit), f"Support for {suit.word}", length(suit, 3), agrees=suit)
    for own in reversed(SUITS):
        if own is not suit:
            yield Rule(at.cheapest(own), Purpose.NATURAL, length(own, 5) & longest(own))
    if suit is not NT and suit.is_minor:
        yield Rule(at.cheapest(suit), f"Support for {suit.word}", length(suit, 3), agrees=suit)
    yield Rule(
        at.cheapest(NT),
        "No long suit",
        purpose=Purpose.LAST_RESORT,
        then=responses if suit is not NT and suit.is_major else None,
    )


def rebids(at: Position) -> Rules:
    """Opener describes the hand, after a response that said little."""
    low = at.me.picture.hcp[0] if at.me.denies(balanced) else _least_balanced(at)
    kokish = at.plays(KOKISH) and at.last_bid == Call(2, DIAMONDS)
    if Call(2, NT) in at.legal:
        top = NO_LIMIT if at.game_forced else low + 2
        yield Rule("2NT", "Balanced", STRONG_SHAPE & hcp(low, top), then=responses, contested=interference)
    for major in MAJORS:
        if at.jump(major).level == 3:
            shows = length(major, 7) & honours(major, 3)(3)
            yield Rule(at.jump(major), f"Solid {major.word}: sets trumps", shows, Force.GAME, agrees=major)
    if kokish:
        shows = balanced | hearts(5) & longest(HEARTS) & longer(HEARTS, SPADES)
        then = partial(completes, Call(2, SPADES), _after_kokish)
        text = "Kokish relay: hearts, or balanced and worth game"
        yield Rule("2H", text, shows, Force.GAME, artificial=True, convention=KOKISH, then=then)
    yield Rule("3NT", "Balanced", balanced & hcp(low + (3 if Call(2, NT) in at.legal else 0)), then=responses)
    for suit in reversed(SUITS):
        shows = length(suit, 5) & longest(suit)
        yield Rule(
            at.cheapest(suit), Purpose.NATURAL, shows, Force.GAME, then=partial(_second_response, suit)
        )
    yield Rule(
        "2NT",
        "Three-suited, treated as balanced",
        pattern(4, 4, 4, 1) & hcp(0, low + 2),
        purpose=Purpose.LAST_RESORT,
        then=responses,
    )
    yield Rule(
        "3NT",
        "Three-suited, treated as balanced",
        pattern(4, 4, 4, 1),
        purpose=Purpose.LAST_RESORT,
        then=responses,
    )


def _least_balanced(at: Position) -> int:
    return next((held for held in range(16, 30) if not at.me.denies(balanced & hcp(held, held))), 22)


def _after_kokish(at: Position) -> Rules:
    yield Rule("2NT", "Balanced", balanced, Force.GAME, then=responses)
    for suit in (SPADES, DIAMONDS, CLUBS):
        yield Rule(Call(3, suit), f"Hearts and {suit.word}", hearts(5) & length(suit, 4))
    yield Rule("3H", "Long hearts", hearts(5))


def _second_response(suit: Strain, at: Position) -> Rules:
    call = at.cheapest(suit)
    if suit.is_major:
        if call.level == 3:
            useful = support(suit, 3, 6) & (controls(1) | shortest_suit(0, 1))
            yield Rule(call, "Support, with something useful for slam", useful, agrees=suit)
        yield Rule(Call(4, suit), "Support, but little else", length(suit, 3) & hcp(0, 7), agrees=suit)
    if (
        at.me.picture.hcp[0] == 0
        and at.me.hcp[1] > 4
        and suit is not DIAMONDS
        and at.last_bid <= Call(3, CLUBS)
    ):
        second = Call(3, DIAMONDS if suit is CLUBS else CLUBS)
        yield Rule(
            second,
            "Second negative: warns of a very weak hand",
            hcp(0, 3),
            artificial=True,
            convention=STRONG_2C,
        )
    up_the_line = hearts(4, 4) & spades(4, 4)
    for own in reversed(SUITS):
        if own is not suit and at.cheapest(own).level <= 3:
            cards = 4 if own.is_major and suit is CLUBS else 5
            yield Rule(
                at.cheapest(own),
                Purpose.NATURAL,
                length(own, cards) & longest(own) & ~(up_the_line if own is SPADES else NOTHING),
            )
    if suit.is_minor:
        yield Rule(call, f"Support for {suit.word}", support(suit, 3, 7), agrees=suit)
    yield Rule(at.cheapest(NT), "No fit and no suit to show")


def over_a_bid(at: Position) -> Rules:
    yield Rule(
        DOUBLE,
        "Artificial: warns of a very weak hand",
        hcp(0, 3),
        artificial=True,
        then=rebids_over_a_bid,
        contested=rebids_over_a_bid,
    )
    for suit in reversed(at.unbid_suits):
        if at.cheapest(suit).level <= 3:
            yield Rule(
                at.cheapest(suit),
                f"Positive, with {suit.word}",
                hcp(7) & length(suit, 5) & good_suit(suit),
                Force.GAME,
            )
    yield Rule(
        PASS,
        "Waiting, with some values",
        hcp(4),
        Force.GAME,
        artificial=True,
        then=rebids_over_a_bid,
        contested=rebids_over_a_bid,
    )


def rebids_over_a_bid(at: Position) -> Rules:
    """Opener has yet to say what the opening was based on."""
    for suit in reversed(at.unbid_suits):
        call = at.cheapest(suit)
        if call <= game_in(suit) and call.level < 5:
            shows = (
                length(suit, 6 if call.level > 3 else 5)
                & longest(suit)
                & (~balanced | ~stoppers(at.their_suits))
            )
            yield Rule(call, Purpose.NATURAL, shows, None if call == game_in(suit) else Force.GAME)
    if at.cheapest(NT).level <= 3:
        yield Rule(
            at.cheapest(NT),
            "Balanced, with their suit stopped",
            STRONG_SHAPE & stoppers(at.their_suits) & hcp(0, 27),
        )
