"""Natural strong two-bids: Acol twos, with the Herbert negative, and twos that force to game."""

from functools import partial

from ..systems import is_polish, is_precision
from ...vocabulary import (
    CLUBS, DOUBLE, NT, PASS, SUITS, All, Call, Force, Position, Priority, Purpose, Rule, Rules, Strain, aces,
    balanced, clubs, game_in, good_suit, hcp, length, longer, longest, playing_tricks, quick_tricks,
    semi_balanced, stoppers, support,
)  # fmt: skip
from ..interrupted import trump_tricks
from .two_bid_kinds import TwoBid, added_convention, is_forcing
from .strong_two_clubs import LEAST, MEANING

ACOL_TWOS = added_convention("acol_twos", "acol_twos.play")
HERBERT = added_convention("herbert", "herbert.play", after=("2D P", "2H P", "2S P"))
_POSITIVE = hcp(8) | hcp(7) & quick_tricks(1.5)


def opening(at: Position, bid: TwoBid) -> Rules:
    suit, card = bid.suit, at.card
    to_game = is_forcing(card, suit)
    low, high = bid.range(card, *((19, 37) if to_game else (16, 22)))
    # A five-card suit has to be good, in a hand that one of a suit might leave short of game.
    eight = playing_tricks(8) & (length(suit, 6) | good_suit(suit) & hcp(18) & ~semi_balanced)
    tricks = (playing_tricks(9) | hcp(22)) if to_game else eight
    first = longest(suit) & All(*(length(suit, 4, 4) | longer(suit, up) for up in SUITS if up > suit))
    shows = hcp(low, high) & length(suit, card[bid.cards] or 5) & first & tricks & ~balanced
    text = "Strong two: game nearly in hand" if to_game else "Strong two: eight playing tricks"
    force, priority = (Force.GAME, Priority.EARLY) if to_game else (Force.ROUND, Priority.NORMAL)
    yield Rule(
        bid.call,
        text,
        shows,
        force,
        convention=ACOL_TWOS if at.plays(ACOL_TWOS) else None,
        then=partial(responses, suit),
        contested=None if to_game else partial(_over_a_bid, suit),
        priority=priority,
    )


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
    herbert = at.plays(HERBERT)
    negative = at.cheapest(Strain((suit + 1) % 4)) if herbert else Call(2, NT)
    yield from _raises(suit, at)
    for own in reversed(SUITS):
        words, shows = f"Positive, with {own.word}", _POSITIVE & length(own, 5) & longest(own)
        if at.cheapest(own) == negative:
            yield Rule("2NT", words, shows, Force.GAME, artificial=True, convention=HERBERT)
        elif own is not suit:
            yield Rule(at.cheapest(own), words, shows, Force.GAME)
    yield Rule("3NT", "Positive, with no suit to show", _POSITIVE)
    yield Rule(
        negative,
        f"{'Herbert negative' if herbert else 'Negative'}: too weak for a positive response",
        hcp(0, 7),
        artificial=True,
        convention=HERBERT if herbert else None,
        then=partial(_after_negative, suit),
    )


def _raises(suit: Strain, at: Position) -> Rules:
    if at.cheapest(suit) < game_in(suit):
        shows = support(suit, 3, 7) & aces(1)
        yield Rule(at.cheapest(suit), "Support, with an ace", shows, Force.GAME, agrees=suit)
    if suit.is_major:
        yield Rule(Call(4, suit), "Support, but no ace", support(suit, 3, 6) & hcp(0, 10), agrees=suit)


def _over_a_bid(suit: Strain, at: Position) -> Rules:
    """Opener has another turn, so a pass takes the negative's place."""
    if at.last_bid.level > 3:
        return
    yield from _raises(suit, at)
    if tricks := trump_tricks(at):
        yield Rule(DOUBLE, Purpose.PENALTIES, tricks & hcp(5) & length(suit, 0, 2))
    for own in reversed(at.unbid_suits):
        if at.cheapest(own).level <= 3:
            shows = _POSITIVE & length(own, 5) & longest(own)
            yield Rule(at.cheapest(own), f"Positive, with {own.word}", shows, Force.GAME)
    yield Rule("3NT", "Positive, with their suit stopped", hcp(8, 12) & stoppers(at.their_suits))
    yield Rule(PASS, "Too weak for a positive response", hcp(0, 7) & ~support(suit, 3, 6))


def _after_negative(suit: Strain, at: Position) -> Rules:
    if suit.is_major:
        yield Rule(Call(4, suit), Purpose.TO_PLAY, length(suit, 6) & playing_tricks(9.5))
    for second in reversed(SUITS):
        if second is not suit:
            call = at.cheapest(second)
            shows = length(second, 4 if call.level < 4 else 5)
            yield Rule(call, f"A second suit: {second.word}", shows, Force.ROUND)
    if at.game_forced:
        yield Rule(Call(3, suit), "Nothing more to show", force=Force.NONE)
    else:
        yield Rule(
            Call(3, suit), "Nothing more to show", force=Force.INVITE, then=partial(_with_a_trick, suit)
        )


def _with_a_trick(suit: Strain, at: Position) -> Rules:
    trick = quick_tricks(1) | hcp(5) | support(suit, 3, 4)
    if suit.is_major:
        yield Rule(Call(4, suit), "A trick or so for partner", trick & length(suit, 1), agrees=suit)
    yield Rule("3NT", "A trick or so for partner", hcp(5))
    yield Rule(PASS, "Too little for game")
