"""Lebensohl and Rubensohl over interference with 1NT, and the natural bids that they share."""

from functools import partial

from ...vocabulary import (
    ANYTHING, CLUBS, COUNT, DIAMONDS, HEARTS, MINORS, NOTHING, NT, PASS, SPADES, SUITS, All, Call, Chapter,
    Condition, Convention, Either, Force, Position, Purpose, Rule, Rules, Strain, balanced, game_values,
    hearts, invite_values, length, longest, only_game, second_suit, semi_balanced, short, slam_interest,
    spades, stopper, stoppers, topic, values,
)  # fmt: skip
from .continuations import accepts_in, chooses_game, completes, open_majors, sign_off, supports

LEBENSOHL = Convention(
    "competitive_bidding/lebensohl", "notrump.lebensohl.over_interference", after=("1NT 2H", "1NT 2S")
)
RUBENSOHL = Convention(
    "competitive_bidding/rubensohl", "notrump.rubensohl.over_interference", after=("1NT 2H", "1NT 2S")
)
STYLE = topic("lebensohl_style")


def _our_choice(at: Position) -> list[Strain]:
    return [suit for suit in reversed(SUITS) if suit not in at.their_suits]


def _a_major(at: Position) -> Condition:
    return Either(*(length(major, 4, 4) for major in open_majors(at)))


def competes(at: Position, suit: Strain) -> Condition:
    """Enough for the three level."""
    some = values(at, NT, 18, "a few points")
    return (
        length(suit, 6) & some | length(suit, 7) | length(suit, 5) & invite_values(at, by=COUNT) & ~balanced
    ) & longest(suit)


def to_play(at: Position) -> Rules:
    for suit in _our_choice(at):
        shows = (
            length(suit, 5)
            & longest(suit)
            & ~game_values(at, by=COUNT)
            & (length(suit, 6) | values(at, NT, 18, "a few points"))
        )
        yield sign_off(Call(2, suit), shows)


def forcing_suits(at: Position) -> Rules:
    for suit in _our_choice(at):
        shows = length(suit, 5) & longest(suit) & game_values(at, by=COUNT)
        if suit.is_major:
            # Once there is no room to invite, a shapely invitation goes to game.
            if at.last_bid.level == 3:
                shapely = length(suit, 6) | second_suit(5) | ~semi_balanced & All(*map(short, at.their_suits))
                shows |= length(suit, 5) & longest(suit) & shapely & invite_values(at, by=COUNT)
            yield Rule(
                Call(3, suit), f"Five or more {suit.word}", shows, Force.GAME, then=partial(supports, suit, 3)
            )
        else:
            shows &= ~_a_major(at) & (
                slam_interest(at, by=COUNT) | ~semi_balanced & ~stoppers(at.their_suits)
            )
            yield Rule(Call(3, suit), f"Long {suit.word}", shows, Force.GAME, then=_looks_for_a_game)


def cue_bid(at: Position, stopper_shown: Condition, convention: Convention | None = None) -> Rules:
    if at.their_suits and open_majors(at) and at.cheapest(at.their_suits[0]).level <= 3:
        yield Rule(
            at.cheapest(at.their_suits[0]),
            "Cue bid: asks for a four-card major",
            game_values(at, by=COUNT) & _a_major(at) & stopper_shown,
            Force.GAME,
            purpose=Purpose.CUE_BID,
            artificial=True,
            convention=convention,
            then=_looks_for_a_game,
        )


def _looks_for_a_game(at: Position) -> Rules:
    if at.partner.has(hearts(4) | spades(4)):
        for major in open_majors(at):
            yield Rule(at.cheapest(major), f"Four {major.word}", length(major, 4))
    held = All(*(stopper(suit) for suit in at.their_suits if not at.partner.has(stopper(suit))))
    yield Rule(PASS if at.last_bid == Call(3, NT) else "3NT", "Their suit is stopped", held)
    for suit in (*MINORS, *open_majors(at)):
        if suit not in at.their_suits:
            cards = 3 if at.partner.length(suit) >= 5 else 4 if suit.is_minor else 5
            yield Rule(at.cheapest(suit), f"No stopper: shows {suit.word}", length(suit, cards), Force.GAME)
    yield Rule(PASS if at.last_bid == Call(3, NT) else "3NT", "No stopper, but no suit to try")


def _stopper_routes(at: Position) -> tuple[Condition, Condition]:
    """What going directly, and by way of 2NT, say of their suit."""
    if not at.their_suits:
        return ANYTHING, NOTHING
    held = stopper(at.their_suits[0]) if len(at.their_suits) == 1 else stoppers(at.their_suits)
    return (held, ~held) if at.card[STYLE] == "fast_shows" else (~held, held)


def lebensohl(at: Position) -> Rules:
    fast, slow = _stopper_routes(at)
    yield from forcing_suits(at)
    yield from to_play(at)
    yield from cue_bid(at, fast, LEBENSOHL)
    shows = only_game(at, by=COUNT) & fast
    yield Rule("3NT", "Lebensohl: game values", shows, convention=LEBENSOHL, then=_looks_for_a_game)
    weak = Either(*(competes(at, suit) for suit in _our_choice(at))) & ~game_values(at, by=COUNT)
    then = partial(completes, Call(3, CLUBS), partial(_after_relay, at.last_bid))
    text = "Lebensohl: asks for 3♣, to stop in a long suit or to go on to game"
    yield Rule(
        "2NT", text, weak | only_game(at, by=COUNT) & slow, artificial=True, convention=LEBENSOHL, then=then
    )


def _after_relay(overcall: Call, at: Position) -> Rules:
    _, slow = _stopper_routes(at)
    yield from cue_bid(at, slow)
    yield Rule("3NT", "Game values", game_values(at, by=COUNT) & slow, then=_looks_for_a_game)
    for suit in _our_choice(at):
        shows = length(suit, 5) & longest(suit)
        if suit > overcall.strain and suit.is_major:
            yield Rule(Call(3, suit), "Invites game", shows, Force.INVITE, then=partial(accepts_in, suit))
        else:
            yield sign_off(PASS if suit is CLUBS else Call(3, suit), shows)


def rubensohl(at: Position) -> Rules:
    yield from to_play(at)

    def shows(call: Call, text: str, held: Condition, then: Chapter, force: Force = Force.ROUND) -> Rule:
        return Rule(call, f"Rubensohl: {text}", held, force, artificial=True, convention=RUBENSOHL, then=then)

    below = dict(zip(SUITS, (Call(2, NT), Call(3, CLUBS), Call(3, DIAMONDS), Call(3, HEARTS)), strict=True))
    for suit in _our_choice(at):
        strong = (
            length(suit, 5)
            & longest(suit)
            & game_values(at, by=COUNT)
            & (ANYTHING if suit.is_major else slam_interest(at, by=COUNT))
        )
        held = competes(at, suit) & ~game_values(at, by=COUNT) | strong
        yield shows(below[suit], f"a transfer to {suit.word}", held, partial(_completes, suit))
    if at.their_suits:
        held = game_values(at, by=COUNT) & _a_major(at)
        yield shows(
            below[at.their_suits[0]], "asks for a four-card major", held, _looks_for_a_game, Force.GAME
        )
        yield shows(
            Call(3, SPADES),
            "game values without a stopper",
            only_game(at, by=COUNT) & ~stoppers(at.their_suits),
            _looks_for_a_game,
            Force.GAME,
        )
    yield sign_off("3NT", only_game(at, by=COUNT))


def _completes(suit: Strain, at: Position) -> Rules:
    yield Rule(Call(3, suit), "Completes the transfer", then=partial(_after_transfer, suit))


def _after_transfer(suit: Strain, at: Position) -> Rules:
    yield Rule(PASS, "Only competing", ~game_values(at, by=COUNT))
    if suit.is_major:
        yield Rule(
            "3NT",
            "Offers a choice of games",
            only_game(at, by=COUNT),
            then=partial(chooses_game, ((suit, 3),)),
        )
