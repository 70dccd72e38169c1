"""Lebensohl and Rubensohl after partner has doubled a weak two."""

from ..notrump import lebensohl as lebensohl_over_1nt
from ...vocabulary import (
    CLUBS, NT, PASS, SUITS, Call, Chapter, Force, Part, Position, Purpose, Rule, Rules, Strain, game_in, hcp,
    length, points, support,
)  # fmt: skip
from .seats_and_suits import best_of, borrowed, stopped, their_suits, unbid

_AFTER = ("2H X P", "2S X P")
LEBENSOHL = Part(lebensohl_over_1nt.LEBENSOHL, "competitive.lebensohl_weak_twos.play", after=_AFTER)
RUBENSOHL = Part(lebensohl_over_1nt.RUBENSOHL, "competitive.rubensohl_after_double.play", after=_AFTER)


def plays_relay(at: Position) -> bool:
    weak_two = at.opening == at.last_bid and at.opening.level == 2 and bool(their_suits(at))
    return weak_two and at.rho.last == PASS and (at.plays(LEBENSOHL) or at.plays(RUBENSOHL))


def lebensohl(at: Position, suits: list[Strain], rebids: Chapter) -> Rules:
    """`rebids` are the doubler's, over a minimum answer at the two level."""
    low = 8 + borrowed(at) // 2
    weak, useful = hcp(0, low - 1), hcp(low, 13 + borrowed(at))
    for suit in suits:
        if at.cheapest(suit).level == 2:
            cards = length(suit, 4) & best_of(suit, [each for each in suits if each.is_major])
            yield Rule(
                Call(3, suit),
                "Jumps in the best suit, to invite game",
                cards & hcp(7, 12) & points(low + 1),
                Force.INVITE,
            )
            yield Rule(Call(2, suit), "The best suit, as partner asked", cards & hcp(0, low + 1), then=rebids)
    low_suits = [suit for suit in suits if at.cheapest(suit).level == 3]
    if at.plays(RUBENSOHL):
        yield from _transfers(at, low_suits)
    else:
        for suit in low_suits:
            shows = (
                useful & length(suit, 4) & (length(suit, 4) if suit.is_major else best_of(suit, low_suits))
            )
            yield Rule(Call(3, suit), "Lebensohl: natural, with useful values", shows, convention=LEBENSOHL)
    for suit in suits:
        if at.cheapest(suit).level == 2:
            shows = length(suit, 3) & best_of(suit, suits) & hcp(0, 12)
            yield Rule(Call(2, suit), "The best suit, as partner asked", shows, then=rebids)
    if not at.plays(RUBENSOHL):
        words = "Lebensohl: asks for 3♣, usually to stop in a part-score"
        yield Rule("2NT", words, weak, artificial=True, convention=LEBENSOHL, then=_relay)
        for suit in low_suits:
            shows = useful & best_of(suit, low_suits)
            yield Rule(Call(3, suit), "Lebensohl: natural, with useful values", shows, convention=LEBENSOHL)


def _relay(at: Position) -> Rules:
    for suit in unbid(at):
        if suit is CLUBS:
            continue
        shows = length(suit, 6) & hcp(17, 19) | length(suit, 5) & length(CLUBS, 0, 2) & hcp(17, 18)
        yield Rule(Call(3, suit), "A good suit, in a hand too strong to overcall", shows)
    yield Rule(
        "3C", "Lebensohl: as partner asked", hcp(0, 18), Force.TAKEOUT, artificial=True, then=_sign_off
    )
    yield from _too_strong(at)


def _too_strong(at: Position) -> Rules:
    for suit in reversed(SUITS[1:]):
        if suit not in their_suits(at):
            if suit.is_major:
                yield Rule(game_in(suit), Purpose.TO_PLAY, length(suit, 6) & hcp(20))
            yield Rule(Call(3, suit), "Too strong to stop in partner's suit", length(suit, 5) & hcp(19, 22))
    yield Rule(Call(3, NT), Purpose.TO_PLAY, stopped(at) & hcp(20))
    if their_suits(at):
        yield Rule(
            Call(3, their_suits(at)[0]),
            "Cue bid: a very strong hand",
            hcp(21) | hcp(20) & length(CLUBS, 5),
            Force.GAME,
            purpose=Purpose.CUE_BID,
            artificial=True,
        )
    yield Rule(
        "3C", "Lebensohl: as partner asked", hcp(0, 20), Force.TAKEOUT, artificial=True, then=_sign_off
    )


def _sign_off(at: Position) -> Rules:
    suits = [suit for suit in reversed(SUITS) if suit not in their_suits(at)]
    for suit in suits:
        shows = (
            length(suit, 4) if suit.is_major else best_of(suit, [each for each in suits if not each.is_major])
        )
        yield Rule(PASS if suit is CLUBS else Call(3, suit), Purpose.TO_PLAY, shows, Force.SIGN_OFF)


def _transfers(at: Position, suits: list[Strain]) -> Rules:
    for suit in suits:
        call = Call(2, NT) if suit is CLUBS else Call(3, Strain(suit - 1))
        cards = length(suit, 4) if suit.is_major else best_of(suit, suits)
        words = f"Rubensohl: a transfer to {suit.word}"
        yield Rule(call, words, cards & hcp(0, 13), artificial=True, convention=RUBENSOHL, then=_accept)


def _accept(at: Position) -> Rules:
    call = at.partner.last
    suit = CLUBS if call.strain is NT else Strain(call.strain + 1)
    if suit.is_major:
        yield Rule(game_in(suit), Purpose.TO_PLAY, support(suit, 4, 20))
    yield Rule("3NT", Purpose.TO_PLAY, stopped(at) & hcp(20))
    yield Rule(Call(3, suit), "Rubensohl: completes the transfer")
