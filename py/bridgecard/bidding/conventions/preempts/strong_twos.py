"""Acol and forcing two-bids, Benjamin and the French 2♦."""

from functools import partial

from ..notrump import responses as notrump_responses
from ..systems import is_polish, is_precision
from ...vocabulary import (
    CLUBS, DIAMONDS, HEARTS, NT, PASS, SPADES, SUITS, Call, Convention, Force, Position, Priority, Purpose,
    Rule, Rules, Strain, ace, aces, balanced, clubs, good_suit, hcp, kings, length, longest, longest_suit,
    playing_tricks, quick_tricks, support,
)  # fmt: skip
from .two_bid_kinds import TwoBid, is_forcing, two_bid_convention
from .strong_two_clubs import LEAST, MEANING, game_in_hand, over_a_bid, rebids

BENJAMIN = two_bid_convention("benjamin_2d", "benjamin.play")
FRENCH = two_bid_convention("french_2d", "french_2d.play")


def opening(at: Position, bid: TwoBid) -> Rules:
    suit, card = bid.suit, at.card
    to_game = is_forcing(card, suit)
    low, high = bid.range(card, *((19, 37) if to_game else (16, 22)))
    tricks = (playing_tricks(9) | hcp(22)) if to_game else playing_tricks(8)
    shows = hcp(low, high) & length(suit, card[bid.cards] or 5) & longest(suit) & tricks & ~balanced
    text = "Strong two: game nearly in hand" if to_game else "Strong two: eight playing tricks"
    force, priority = (Force.GAME, Priority.EARLY) if to_game else (Force.ROUND, Priority.NORMAL)
    yield Rule(bid.call, text, shows, force, then=partial(responses, suit), priority=priority)


def two_clubs(at: Position) -> Rules:
    """Where every two-bid is natural and forcing, 2♣ is no exception."""
    card = at.card
    if (
        is_forcing(card, CLUBS)
        and card[MEANING] == "natural"
        and not is_precision(card)
        and not is_polish(card)
    ):
        shows = hcp(card[LEAST] or 19) & clubs(5) & longest(CLUBS) & (playing_tricks(9) | hcp(22)) & ~balanced
        then = partial(responses, CLUBS)
        yield Rule(
            "2C", "Strong two: game nearly in hand", shows, Force.GAME, then=then, priority=Priority.EARLY
        )


def responses(suit: Strain, at: Position) -> Rules:
    positive = hcp(8) | hcp(7) & quick_tricks(1.5)
    yield Rule(
        at.cheapest(suit), "Support, with an ace", support(suit, 3, 7) & aces(1), Force.GAME, agrees=suit
    )
    if suit.is_major:
        yield Rule(Call(4, suit), "Support, but no ace", support(suit, 3, 6) & hcp(0, 10), agrees=suit)
    for own in reversed(SUITS):
        if own is not suit:
            yield Rule(
                at.cheapest(own),
                f"Positive, with {own.word}",
                positive & length(own, 5) & longest(own),
                Force.GAME,
            )
    yield Rule("3NT", "Positive, with no suit to show", positive)
    yield Rule(
        "2NT",
        "Negative: too weak for a positive response",
        hcp(0, 7),
        artificial=True,
        then=partial(_after_negative, suit),
    )


def _after_negative(suit: Strain, at: Position) -> Rules:
    if suit.is_major:
        yield Rule(Call(4, suit), Purpose.TO_PLAY, length(suit, 6) & playing_tricks(9.5))
    for second in reversed(SUITS):
        if second is not suit:
            yield Rule(Call(3, second), f"A second suit: {second.word}", length(second, 4), Force.ROUND)
    yield Rule(Call(3, suit), "Nothing more to show", force=Force.NONE if at.game_forced else Force.INVITE)


def benjamin(at: Position, bid: TwoBid) -> Rules:
    least, most = bid.range(at.card, 23, 37)
    text, shows = f"Benjamin: game in hand, or {least} or more balanced", game_in_hand(least) & hcp(0, most)
    yield Rule("2D", text, shows, artificial=True, convention=BENJAMIN, then=_relay, contested=over_a_bid)
    yield _nearly_game(BENJAMIN, at.card[LEAST] or 16, least)


def french(at: Position, bid: TwoBid) -> Rules:
    least, most = bid.range(at.card, 24, 37)
    text = f"French 2♦: game in hand, or {least} points or more; asks for aces"
    yield Rule(
        "2D",
        text,
        game_in_hand(least) & hcp(0, most),
        Force.GAME,
        artificial=True,
        convention=FRENCH,
        then=_aces,
        contested=over_a_bid,
    )
    yield _nearly_game(FRENCH, at.card[LEAST] or 18, least)


def _nearly_game(convention: Convention, least: int, two_diamonds: int) -> Rule:
    one_suit = hcp(least, max(23, two_diamonds - 1)) & longest_suit(6) & playing_tricks(8)
    shows = one_suit | hcp(22, max(22, two_diamonds - 1))
    text = "Strong, short of game: eight playing tricks, or too good for 2NT"
    return Rule("2C", text, shows, artificial=True, convention=convention, then=_waits)


def _waits(at: Position) -> Rules:
    yield Rule("2D", "Relay: lets opener describe the hand", artificial=True, then=_names_the_suit)


def _names_the_suit(at: Position) -> Rules:
    for suit in reversed(SUITS):
        shows = length(suit, 5) & longest(suit) & ~balanced
        yield Rule(
            at.cheapest(suit),
            f"A strong two in {suit.word}",
            shows,
            Force.INVITE,
            then=partial(_raises, suit),
        )
    yield Rule("2NT", "Balanced", hcp(22), then=notrump_responses)


def _raises(suit: Strain, at: Position) -> Rules:
    trick = quick_tricks(1) | hcp(5) | support(suit, 3, 5)
    yield Rule(PASS, "No trick to offer", ~trick)
    if suit.is_major:
        yield Rule(
            Call(3, suit), "Support, with an ace", support(suit, 2, 9) & aces(1), Force.GAME, agrees=suit
        )
        yield Rule(Call(4, suit), "Support", length(suit, 2) & hcp(0, 10), agrees=suit)
    yield Rule(at.cheapest(NT), "Some values", hcp(0, 11), Force.GAME)


def _relay(at: Position) -> Rules:
    for suit in (SPADES, DIAMONDS, CLUBS):
        shows = hcp(8) & length(suit, 5) & good_suit(suit)
        yield Rule(at.cheapest(suit), f"Positive, with {suit.word}", shows, Force.GAME)
    yield Rule("2H", "Relay: lets opener describe the hand", artificial=True, then=rebids)


def _aces(at: Position) -> Rules:
    answers = (
        ("3NT", "Two or more aces", aces(2)),
        ("2S", "The ace of a major", aces(1) & (ace(HEARTS) | ace(SPADES))),
        ("3C", "The ace of clubs", ace(CLUBS)),
        ("3D", "The ace of diamonds", ace(DIAMONDS)),
        ("2NT", "No ace, but two kings or eight points", aces(0, 0) & (kings(2) | hcp(8))),
        ("2H", "No ace", aces(0, 0)),
    )
    for call, text, shows in answers:
        yield Rule(call, text, shows, artificial=True, then=rebids if call != "3NT" else None)
