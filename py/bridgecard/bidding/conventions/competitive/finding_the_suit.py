"""Advancing an entry that shows two suits, or one of several hands: preference, relays and corrections."""

from functools import partial

from ...vocabulary import (
    ANYTHING, CLUBS, MAJORS, MINORS, NT, PASS, SUITS, All, Call, Condition, Convention, Force, Position,
    Priority, Purpose, Rule, Rules, Strain, as_long, balanced, game_in, game_values, good_suit, hcp,
    invite_values, is_game, length, longer, losers, option, other, semi_balanced, slam_interest, stoppers,
    support,
)  # fmt: skip
from .shapes import Shapes, Suits

MINOR_ADVANCE = option("competitive.michaels.minor_advance")


def entry(
    call: Call,
    name: str,
    shown: Shapes,
    shows: Condition,
    convention: Convention | None,
    priority: Priority = Priority.EARLY,
) -> Rule:
    return Rule(
        call,
        f"{name}: {shown.words}",
        shows,
        Force.TAKEOUT if not call.is_bid else None,
        artificial=call.strain not in shown.known,
        unexpected=True,
        convention=convention,
        then=partial(advances, shown),
        contested=partial(_over_their_bid, shown),
        priority=priority,
    )


def advances(shown: Shapes, at: Position) -> Rules:
    known = shown.known
    for suit in known:
        yield from _raises(at, suit, known)
    if len(shown.hands) == 1:
        yield from _preference(at, known)
        return
    for suit in known:
        cards = 3 if suit in MAJORS else 8 - max(4, at.partner.length(suit)) - 1
        yield _to_play(at, suit, length(suit, cards) & ~_game(at, suit))
    relay = _relay(at, shown)
    for suit in reversed(SUITS):
        call = at.cheapest(suit)
        if (
            suit not in known
            and suit not in at.their_suits
            and call != relay
            and call.level <= (2 if relay.level == 2 and not known else 3)
        ):
            shows = length(suit, 6) & good_suit(suit) & hcp(0, 13)
            yield Rule(call, "A long suit of advancer's own", shows, Force.SIGN_OFF)
    for suit in known:
        if at.cheapest(suit).level > at.last_bid.level and at.partner.last.strain is suit and suit in MAJORS:
            # With no sure fit in a minor, two trumps at the two level beat a search at the three level.
            yield _to_play(
                at, suit, length(suit, 2) & (length(CLUBS, 0, 3) | length(SUITS[1], 0, 3)) & hcp(0, 11)
            )
    answers = partial(corrections, shown)
    if relay.strain is not NT and relay.level == 3 and known:
        yield Rule(
            "2NT", "Asks for the second suit, with a good hand", hcp(12), artificial=True, then=answers
        )
    if relay.strain is NT:
        yield Rule(relay, "Asks for the second suit", artificial=True, then=answers)
    else:
        yield Rule(
            relay, "Pass or correct to partner's suit", ANYTHING, Force.TAKEOUT, artificial=True, then=answers
        )


def _game(at: Position, suit: Strain) -> Condition:
    return game_values(at, suit) & hcp(11) & (length(suit, 3) | hcp(15))


def _raises(at: Position, suit: Strain, known: list[Strain]) -> Rules:
    held, game = min(5, max(4, at.partner.length(suit))), game_in(suit)
    best = next((as_long(suit, each) for each in known if each is not suit and each in MAJORS), ANYTHING)
    if suit in MAJORS and at.cheapest(suit) < game:
        fit = length(suit, 8 - held) & best
        shapely = support(suit, 10 - held, 6) | support(suit, 9 - held, 11)
        yield Rule(
            game,
            Purpose.TO_PLAY,
            fit & (game_values(at, suit) | shapely) & ~slam_interest(at, suit),
            agrees=suit,
        )
        lowest = at.last_bid.level if at.partner.last.strain is suit else at.cheapest(suit).level
        if lowest == 2:
            shows = fit & (invite_values(at, suit) | support(suit, 4, 11)) & hcp(9) & ~game_values(at, suit)
            yield Rule(Call(3, suit), "Invites game", shows, Force.INVITE, agrees=suit)
    elif suit in MINORS and held == 5 and set(known) == set(MINORS) and at.cheapest(suit).level == 3:
        best = as_long(suit, other(suit))
        shows = (support(suit, 5, 13) | support(suit, 4, 15)) & ~slam_interest(at, suit)
        guarded = stoppers(MAJORS) & semi_balanced
        yield Rule(game, Purpose.TO_PLAY, best & shows & ~guarded, agrees=suit)
        shows = (support(suit, 5, 7) | support(suit, 4, 11)) & hcp(0, 14)
        yield Rule(Call(4, suit), "A big fit: takes away their room", best & shows, agrees=suit)


def _to_play(at: Position, suit: Strain, shows: Condition) -> Rule:
    there = at.we_hold_contract and at.last_bid.strain is suit
    call = PASS if there else at.cheapest(suit)
    return Rule(call, f"Prefers to play in {suit.word}", shows, then=None if there else _over_a_preference)


def _over_a_preference(at: Position) -> Rules:
    """Partner may have nothing, and only two trumps."""
    suit = at.last_bid.strain
    if suit in MAJORS and at.last_bid.level == 2 and at.rho.last == PASS:
        yield Rule(game_in(suit), Purpose.TO_PLAY, length(suit, 5) & losers(0, 3) & hcp(14), agrees=suit)
        shows = length(suit, 4) & (hcp(16) | hcp(13) & losers(0, 4))
        yield Rule(Call(3, suit), "A strong two-suiter, inviting game", shows, Force.INVITE, agrees=suit)


def _preference(at: Position, known: list[Strain]) -> Rules:
    """The longer of partner's suits; with equal length a major, and otherwise the cheaper."""

    def cost(suit: Strain) -> tuple[int, bool, int]:
        there = at.we_hold_contract and at.last_bid.strain is suit
        return at.cheapest(suit).level - (1 if there else 0), suit not in MAJORS, suit

    first, *rest = sorted(known, key=cost)
    for suit in rest:
        shows = longer(suit, first) & length(first, 0, 2 if first in MAJORS and suit not in MAJORS else 13)
        yield _to_play(at, suit, shows & _modest(at, suit))
    cheaper = ~longer(rest[0], first) | length(first, 3) if rest else ANYTHING
    yield _to_play(at, first, cheaper & _modest(at, first))


def _modest(at: Position, suit: Strain) -> Condition:
    return (
        ~slam_interest(at, suit)
        if at.cheapest(suit) >= game_in(suit)
        else ~_game(at, suit) & (hcp(0, 12) | length(suit, 3))
    )


def _unknown(shown: Shapes, hand: Suits) -> list[Strain]:
    return [suit for suit in hand if suit not in shown.known]


def _relay(at: Position, shown: Shapes) -> Call:
    cheapest = min(at.cheapest(suit) for hand in shown.hands for suit in _unknown(shown, hand) or hand)
    michaels = at.opening.strain is not NT and at.card[MINOR_ADVANCE] == "pass_or_correct"
    if cheapest == Call(3, CLUBS) and at.cheapest(NT).level == 2 and not michaels:
        return Call(2, NT)
    if cheapest.level == 5 and at.cheapest(NT).level == 4:
        return Call(4, NT)
    return cheapest


def corrections(shown: Shapes, at: Position) -> Rules:
    """Each hand names the cheapest suit that it has not yet shown; the longer hands are tried first."""

    def call_for(suit: Strain) -> Call:
        return PASS if at.last_bid.strain is suit else at.cheapest(suit)

    if at.last_bid == Call(2, NT) and at.opening.strain is not NT:
        for hand in sorted(shown.hands):
            for suit in _unknown(shown, hand):
                words = f"Shows {suit.word}, with a very strong hand"
                yield Rule(at.jump(suit), words, shown.cards(hand) & length(suit, 5) & hcp(17), Force.INVITE)
    for extra in (1, 0):
        for hand in sorted(shown.hands, key=lambda hand: (-len(hand) * (1 - 2 * extra), hand[::-1])):
            suit = min(
                _unknown(shown, hand) or hand, key=lambda suit: (call_for(suit) != PASS, call_for(suit))
            )
            shows = (
                shown.cards(hand) & length(suit, 6 if len(hand) == 1 else 5) if extra else shown.cards(hand)
            )
            yield Rule(call_for(suit), "Shows " + " and ".join(each.word for each in reversed(hand)), shows)


def _over_their_bid(shown: Shapes, at: Position) -> Rules:
    yield from _raises_over_their_bid(shown, at)
    yield from _finds_the_minor(shown, at)


def _raises_over_their_bid(shown: Shapes, at: Position) -> Rules:
    """Opposite two long suits, bid to the level of the fit."""
    known = [suit for suit in shown.known if at.partner.length(suit) >= 5 and suit not in at.their_suits]
    for suit in known:
        call, game = at.cheapest(suit), game_in(suit)
        best = All(
            *(as_long(suit, each) for each in known if each is not suit and each.is_major >= suit.is_major)
        )
        # A sacrifice over their game may be a trick higher than the fit, unless only we are vulnerable.
        daring = is_game(at.last_bid) and at.vulnerable <= at.they_are_vulnerable and suit in MAJORS
        if call <= game:
            to_make = length(suit, 3) & game_values(at, suit) & hcp(8)
            shows = to_make | length(suit, 4 if daring else 5) & hcp(4) & (
                ANYTHING if suit in MAJORS or call == game else ~balanced
            )
            if suit in MAJORS and call == game:
                shows |= support(suit, 4, 9) & hcp(6)
            words = "Raises to game: to make, or as a sacrifice"
            yield Rule(game, words, shows & best & ~slam_interest(at, suit), agrees=suit)
        if call < game:
            shows = length(suit, 4) & hcp(3 * call.level - 5) | length(suit, 3) & hcp(4 * call.level - 3)
            words = f"Competes, with a fit in {suit.word}"
            yield Rule(call, words, shows & best & hcp(0, 14), Force.SIGN_OFF, agrees=suit)


def _finds_the_minor(shown: Shapes, at: Position) -> Rules:
    call = at.cheapest(NT)
    unknown = {suit for hand in shown.hands for suit in _unknown(shown, hand)}
    if shown.known and unknown == set(MINORS) and call.level in (2, 4):
        cards = 3 if call.level == 2 else 4
        shows = (
            All(*(length(suit, cards) for suit in MINORS))
            & length(shown.known[0], 0, 2)
            & hcp(7 - 2 * (cards - 3))
        )
        yield Rule(call, "Asks for the minor", shows, artificial=True, then=partial(corrections, shown))
    elif shown.known and unknown == set(MINORS) and at.cheapest(CLUBS).level == 4:
        shows = All(*(length(suit, 4) for suit in MINORS)) & length(shown.known[0], 0, 2) & hcp(7)
        words = "Pass or correct to partner's minor"
        yield Rule("4C", words, shows, Force.TAKEOUT, artificial=True, then=partial(corrections, shown))
