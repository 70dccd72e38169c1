"""Two strong, artificial two-bids: Benjamin, Reverse Benji and the French 2♣ and 2♦."""

from functools import partial

from ..interrupted import trump_tricks
from ..notrump import interference, responses as notrump_responses
from ..notrump.openings import STRONG_SHAPE
from ...vocabulary import (
    CLUBS, DIAMONDS, DOUBLE, HEARTS, MAJORS, NT, PASS, SPADES, SUITS, Call, Condition,
    Convention, Either, Force, Part, Position, Purpose, Rule, Rules, Strain, ace, aces, balanced, good_suit,
    hcp, kings, length, longest, longest_suit, pattern, playing_tricks, quick_tricks, stoppers, support,
    switch,
)  # fmt: skip
from .strong_ranges import StrongRanges, strong_ranges
from .strong_two_clubs import (
    LEAST,
    after_positive,
    game_in_hand,
    least_hcp,
    over_a_bid,
    rebids,
    rebids_over_a_bid,
)
from .two_bid_kinds import FRENCH, TwoBid, added_convention, two_bid_convention

BENJAMIN = two_bid_convention("benjamin_2d", "benjamin.play")
REVERSE = added_convention("reverse_benji", "benjamin.reverse")
ACE_REPLIES = Part(FRENCH, after=("2D P",))
WHICH_TWO_ACES = switch("two_level.french_2d.two_aces")

_A_STRONG_TWO = Either(
    *(length(suit, 6) & playing_tricks(8 if suit.is_major else 9) for suit in SUITS),
    *(length(suit, 5) & playing_tricks(8) & hcp(20) & ~STRONG_SHAPE for suit in MAJORS),
)


def _ranges(at: Position) -> StrongRanges:
    ranges = at.card.derived(strong_ranges)
    assert ranges
    return ranges


def _game_force(at: Position, bid: TwoBid) -> tuple[int, Condition]:
    """The least for a balanced hand, and all the hands. A high 2NT range does not hold up the others."""
    least = _ranges(at).strongest
    any_shape = max(min(least, 24), 22)
    shows = game_in_hand(any_shape) & ~(STRONG_SHAPE & hcp(0, least - 1)) | STRONG_SHAPE & hcp(least)
    return least, shows & hcp(0, bid.range(at.card, least, 37)[1])


def benjamin(at: Position, bid: TwoBid) -> Rules:
    least, shows = _game_force(at, bid)
    text = f"Benjamin: game in hand, or {least} or more balanced"
    yield Rule("2D", text, shows, artificial=True, convention=BENJAMIN, then=_relay, contested=over_a_bid)
    yield _short_of_game(at, "2C", BENJAMIN, _A_STRONG_TWO & hcp(at.card[LEAST] or 16), least)


def reverse_benjamin(at: Position, bid: TwoBid) -> Rules:
    """The game force is the usual strong 2♣."""
    strongest = max(least_hcp(at.card), _ranges(at).strongest)
    yield _short_of_game(at, "2D", REVERSE, _A_STRONG_TWO & hcp(*bid.range(at.card, 16, 37)), strongest)


def french(at: Position, bid: TwoBid) -> Rules:
    least, shows = _game_force(at, bid)
    text = f"French 2♦: game in hand, or {least} points or more; asks for aces"
    yield Rule(
        "2D", text, shows, Force.GAME, artificial=True, convention=FRENCH, then=_aces, contested=over_a_bid
    )
    yield _short_of_game(
        at, "2C", FRENCH, hcp(at.card[LEAST] or 18) & longest_suit(6) & playing_tricks(8), least
    )


def _short_of_game(at: Position, call: str, convention: Convention, one_suit: Condition, above: int) -> Rule:
    lesser = _ranges(at).lesser
    shows = (one_suit | hcp(22) & ~STRONG_SHAPE) & hcp(0, max(22, above - 1))
    text = "Strong, short of game: eight playing tricks"
    if lesser:
        shows |= STRONG_SHAPE & hcp(*lesser)
        text += f", or {'–'.join(map(str, sorted(set(lesser))))} balanced"
    return Rule(call, text, shows, artificial=True, convention=convention, then=_waits, contested=_over_a_bid)


def _waits(at: Position) -> Rules:
    text = "Relay: lets opener describe the hand"
    yield Rule(at.step(), text, artificial=True, then=_names_the_suit, contested=_names_the_suit_over_a_bid)


def _names_the_suit(at: Position) -> Rules:
    if lesser := _ranges(at).lesser:
        shows = STRONG_SHAPE & hcp(*lesser) & ~_A_STRONG_TWO | balanced
        yield Rule("2NT", "Balanced", shows, then=notrump_responses, contested=interference)
    # A suit rebid may be passed, which is too big a risk on five cards and so many points.
    shows = hcp(22) & pattern(5, 4, 2, 2)
    yield Rule("2NT", "Nearly balanced", shows, then=notrump_responses, contested=interference)
    for major in reversed(MAJORS):
        shows = length(major, 6) & playing_tricks(10)
        yield Rule(Call(4, major), "Ten playing tricks", shows, agrees=major, then=_adds_two_tricks)
    for suit in reversed(SUITS):
        shows, then = length(suit, 5) & longest(suit) & ~balanced, partial(_raises, suit)
        yield Rule(at.cheapest(suit), f"A strong two in {suit.word}", shows, Force.INVITE, then=then)
    text = "Three-suited, treated as balanced"
    yield Rule("2NT", text, hcp(22), purpose=Purpose.LAST_RESORT, then=notrump_responses)


def _adds_two_tricks(at: Position) -> Rules:
    yield Rule(Call(6, at.partner.last.strain), "Two aces, for twelve tricks", aces(2))


def _raises(suit: Strain, at: Position) -> Rules:
    trick = quick_tricks(1) | hcp(5) | support(suit, 3, 5)
    yield Rule(PASS, "No trick to offer", ~trick)
    if suit is HEARTS:
        yield Rule(at.cheapest(SPADES), Purpose.NATURAL, length(SPADES, 6) & length(suit, 0, 2), Force.GAME)
    if suit.is_major:
        shows = support(suit, 2, 9) & aces(1)
        yield Rule(Call(3, suit), "Support, with an ace", shows, Force.GAME, agrees=suit)
        yield Rule(Call(4, suit), "Support", length(suit, 2) & hcp(0, 10), agrees=suit)
    for own in reversed(SUITS):
        if own is not suit and (own.is_major or suit.is_major) and at.cheapest(own) < Call(3, NT):
            shows = length(own, 5) & longest(own) & hcp(6 if own.is_major else 8)
            yield Rule(at.cheapest(own), Purpose.NATURAL, shows, Force.GAME)
    yield Rule(at.cheapest(NT), "Some values", hcp(0, 11), Force.GAME)


def _over_a_bid(at: Position) -> Rules:
    """Opener may have only a long suit, so responder needs defence of his own to double."""
    if tricks := trump_tricks(at):
        yield Rule(DOUBLE, Purpose.PENALTIES, tricks & hcp(5))
    for suit in reversed(at.unbid_suits):
        if at.cheapest(suit).level <= 3:
            shows = hcp(7) & length(suit, 5) & good_suit(suit)
            yield Rule(at.cheapest(suit), f"Positive, with {suit.word}", shows, Force.GAME)
    again = _names_the_suit_over_a_bid
    yield Rule(PASS, "Waits for opener to describe the hand", then=again, contested=again)


def _names_the_suit_over_a_bid(at: Position) -> Rules:
    for suit in reversed(at.unbid_suits):
        call, long = at.cheapest(suit), length(suit, 5) & longest(suit) & ~STRONG_SHAPE
        long |= length(suit, 6) & playing_tricks(8)
        if call.level <= 3:
            text = f"A strong two in {suit.word}"
            yield Rule(call, text, long, Force.INVITE, then=partial(_raises, suit))
        elif call.level == 4:
            yield Rule(call, f"A strong two in {suit.word}", long & length(suit, 6))
    shows = STRONG_SHAPE & stoppers(at.their_suits)
    yield Rule("2NT", "Balanced, with their suit stopped", shows, then=notrump_responses)
    if at.last_bid.level < 4 and at.their_suits:
        shows = STRONG_SHAPE & length(at.their_suits[-1], 0, 3)
        yield Rule(DOUBLE, "The balanced hand, for takeout", shows, Force.TAKEOUT)


def _relay(at: Position) -> Rules:
    for suit in (SPADES, DIAMONDS, CLUBS):
        shows = hcp(8) & length(suit, 5) & good_suit(suit)
        yield Rule(at.cheapest(suit), f"Positive, with {suit.word}", shows, Force.GAME, then=after_positive)
    text = "Relay: lets opener describe the hand"
    yield Rule("2H", text, artificial=True, then=rebids, contested=rebids_over_a_bid)


def _two_aces(*pairs: tuple[Strain, Strain]) -> Condition:
    return aces(2, 2) & Either(*(ace(one) & ace(two) for one, two in pairs))


def _aces(at: Position) -> Rules:
    answers = [
        ("3NT", "Two or more aces", aces(2)),
        ("2S", "The ace of a major", aces(1, 1) & (ace(HEARTS) | ace(SPADES))),
        ("3C", "The ace of clubs", aces(1, 1) & ace(CLUBS)),
        ("3D", "The ace of diamonds", aces(1, 1) & ace(DIAMONDS)),
        ("2NT", "No ace, but two kings or eight points", aces(0, 0) & (kings(2) | hcp(8))),
        ("2H", "No ace", aces(0, 0)),
    ]
    if at.card[WHICH_TWO_ACES]:
        answers[:1] = [
            ("3H", "Two aces of the same colour", _two_aces((CLUBS, SPADES), (DIAMONDS, HEARTS))),
            ("3S", "Two aces of the same rank", _two_aces((CLUBS, DIAMONDS), (HEARTS, SPADES))),
            ("3NT", "Two aces of different colour and rank, or three aces", aces(2)),
        ]
    for call, text, shows in answers:
        then = _opposite_two_aces if Call.parse(call) > Call(3, DIAMONDS) else rebids
        yield Rule(
            call, text, shows, artificial=True, convention=ACE_REPLIES, then=then, contested=rebids_over_a_bid
        )


def _opposite_two_aces(at: Position) -> Rules:
    """Two aces opposite a game force are enough for a slam."""
    for suit in reversed(SUITS):
        tricks = length(suit, 6) & good_suit(suit) & aces(2)
        yield Rule(Call(7, suit), Purpose.TO_PLAY, tricks & playing_tricks(11), agrees=suit)
    yield Rule("7NT", Purpose.TO_PLAY, hcp(28) & aces(2))
    yield Rule("6NT", Purpose.TO_PLAY, STRONG_SHAPE & aces(1))
    for suit in reversed(SUITS):
        yield Rule(Call(6, suit), Purpose.TO_PLAY, length(suit, 6) & good_suit(suit) & aces(1), agrees=suit)
    for suit in reversed(SUITS):
        yield Rule(at.cheapest(suit), Purpose.NATURAL, length(suit, 5) & longest(suit), Force.ROUND)
    yield Rule("6NT", Purpose.TO_PLAY, aces(1))
