"""Game tries after a major is raised to two: help-suit, two-way and Kokish."""

from functools import cache

from ...values import MINIMUM_RESPONSE, for_3nt, for_game_with_a_fit
from ...vocabulary import (
    COUNT_AND_TRICKS, NOTHING, NT, PASS, Call, Chapter, Condition, Convention, Either, Force, Position,
    Purpose, Rule, Rules, Strain, balanced, cards_are, game_values, hcp, invite_values, length, losers,
    pattern, second_suit, semi_balanced, short, shortest_suit, slam_interest, strength, support_points,
)  # fmt: skip
from .natural_style import cards_for_a_fit, naturally, opening_hcp, others, settle_for_game
from .splinters import working_points
from ..sign_offs import passes

_AFTER = ("1S P 2S P", "1H P 2H P")
HELP_SUIT = Convention(
    "bidding_conventions/help_suit_game_try", "other_conventions.help_suit_game_tries.play", after=_AFTER
)
TWO_WAY = Convention(
    "bidding_conventions/two_way_game_tries", "other_conventions.two_way_game_tries.play", after=_AFTER
)
KOKISH = Convention("bidding_conventions/kokish_game_tries", after=_AFTER)


@cache
def needs_help(suit: Strain) -> Condition:
    return length(suit, 3) & cards_are(
        f"two or more losers in {suit.word}", lambda hand: hand.suits[suit].losers > 1
    )


@cache
def _helps(suit: Strain) -> Condition:
    return cards_are(
        f"help in {suit.word}", lambda hand: hand.suits[suit].hcp > 2 or hand.suits[suit].length < 2
    )


def _trumps(at: Position) -> Strain:
    return next(call.strain for call in at.ours if call.level == 2)


def _trumps_for_a_fit(at: Position) -> int:
    """Responder raises on three cards freely, even a four-card major; opener only now and then."""
    return (
        5
        if at.opener is at.me and at.partner.length(_trumps(at)) < 4
        else min(5, cards_for_a_fit(at, _trumps(at)))
    )


def _side_suits(at: Position) -> list[tuple[Call, Strain]]:
    """The bids that show each side suit once the cheapest bid is an enquiry; 2NT then stands for spades."""
    trumps = _trumps(at)
    suits = sorted(others(trumps), key=lambda suit: (suit < trumps, suit))
    return [(Call(2, NT) if suit > trumps else Call(3, suit), suit) for suit in suits]


@naturally("1H 2H", "1S 2S", "1x 1H 2H", "1x 1S 2S", "1C 1D 1H 2H", "1m 1x 1S 2S")
def game_tries(at: Position) -> Rules:
    trumps = _trumps(at)
    convention = next(filter(at.plays, (KOKISH, TWO_WAY, HELP_SUIT)), None)
    fit = length(trumps, _trumps_for_a_fit(at))
    game, invite = _game_and_invitation(at, trumps)
    invites = fit & invite & ~game
    yield Rule(PASS, "Sees no game opposite what partner has shown", ~invite)
    yield Rule(Call(4, trumps), Purpose.TO_PLAY, fit & game & ~slam_interest(at, trumps), agrees=trumps)
    yield settle_for_game(at, trumps, fit & game)
    if convention in (KOKISH, TWO_WAY):
        yield from _artificial_tries(at, convention, invites)
    else:
        yield from _natural_tries(at, invites)
    yield Rule(Call(3, trumps), "Invites game", invites, Force.INVITE, agrees=trumps, then=_general_try)
    yield from _perhaps_seven_trumps(at, trumps, ~fit, game)


def _perhaps_seven_trumps(at: Position, trumps: Strain, four: Condition, game: Condition) -> Rules:
    """Partner may have raised on three cards. A flat hand offers notrump, and a shapely one plays the fit."""
    if _trumps_for_a_fit(at) <= at.me.length(trumps):
        return
    flat, enough = four & (semi_balanced | pattern(4, 4, 4, 1)), game_values(at, by=COUNT_AND_TRICKS)
    words = f"Offers a choice of games, with only four {trumps.word}"
    yield Rule("3NT", words, flat & enough & ~slam_interest(at), then=_with_four_trumps)
    yield Rule("2NT", "Balanced game try", flat & ~enough, Force.INVITE, then=_after_2nt)
    yield Rule(Call(4, trumps), Purpose.TO_PLAY, four & game & ~slam_interest(at, trumps), agrees=trumps)
    yield Rule(Call(3, trumps), "Invites game", four & ~game, Force.INVITE, agrees=trumps, then=_general_try)


def _with_four_trumps(at: Position) -> Rules:
    trumps = _trumps(at)
    yield Rule(Call(4, trumps), "Four trumps, so there is a fit", length(trumps, 4), agrees=trumps)
    yield Rule(PASS, "Only three trumps")


def _game_and_invitation(at: Position, trumps: Strain) -> tuple[Condition, Condition]:
    low = at.partner.hcp[0]
    enough = for_game_with_a_fit(low)
    game = game_values(at, trumps) & strength(trumps)(enough) & hcp(enough - 5)
    if low < 9:
        game &= shortest_suit(0, 1) | length(trumps, 6) | hcp(18)
    nearly = min(enough - 1, 11) if low > 9 else enough - 2
    invite = invite_values(at, trumps) & hcp(enough - 6) & strength(trumps)(nearly)
    if low < 9:
        game |= length(trumps, 7) & hcp(11) & (losers(0, 5) | second_suit(4))
        invite |= (losers(0, 5) | length(trumps, 7) & losers(0, 6)) & ~balanced & strength(trumps)(nearly)
    # Whatever the shape, the count holds: 25 points bid game, and 23 try for it.
    opposite = max(low, MINIMUM_RESPONSE if at.opener is at.me else opening_hcp(at.card))
    return game | hcp(for_3nt(opposite)), invite | hcp(for_3nt(opposite) - 2)


def _general_try(at: Position) -> Rules:
    accept, _ = _verdict(at, NOTHING)
    return accept, Rule(PASS, "Declines the invitation")


def _after_2nt(at: Position) -> Rules:
    """With eight trumps the hand belongs in the suit, whether or not in game."""
    trumps = _trumps(at)
    accept, decline = _verdict(at, NOTHING)
    fit = length(trumps, 8 - at.partner.length(trumps))
    if at.opener is at.partner:
        accept.shows |= hcp(for_3nt(min(at.partner.hcp[0], 17)))
    yield Rule("3NT", "Accepts, with no ruffing value or no fit", accept.shows & (~fit | pattern(4, 3, 3, 3)))
    yield accept
    yield decline.only_with(fit)
    yield Rule(PASS, "Declines the game try, with no sure fit")


def _natural_tries(at: Position, invites: Condition) -> Rules:
    trumps = _trumps(at)
    yield Rule("2NT", "Balanced game try", invites & balanced, Force.INVITE, then=_after_2nt)
    for suit in sorted(others(trumps), key=at.cheapest):
        yield try_in(at, suit, trumps, invites)


def try_in(at: Position, suit: Strain, trumps: Strain, invites: Condition) -> Rule:
    """Natural unless the card has game tries. Its artificial ones are off once the opponents have bid."""
    words, shape = "Game try in a second suit", length(suit, 4)
    if any(map(at.plays, (KOKISH, TWO_WAY, HELP_SUIT))):
        words, shape = f"Help-suit game try: asks for help in {suit.word}", needs_help(suit)
    return Rule(
        at.cheapest(suit),
        words,
        invites & shape,
        Force.ROUND,
        convention=HELP_SUIT if at.plays(HELP_SUIT) else None,
        agrees=trumps,
        then=help_in(suit),
        contested=help_in(suit),
    )


def _artificial_tries(at: Position, convention: Convention | None, invites: Condition) -> Rules:
    trumps = _trumps(at)
    for call, suit in _side_suits(at):
        words, shows = f"Short-suit game try in {suit.word}", invites & short(suit)
        yield Rule(
            call,
            words,
            shows,
            artificial=True,
            convention=convention,
            agrees=trumps,
            then=_opposite_short(suit),
            contested=_opposite_short(suit),
        )
    shows = invites & Either(*map(needs_help, others(trumps)))
    words, then = (
        ("Kokish game try: asks for the cheapest suit with help", _kokish_answers)
        if convention is KOKISH
        else ("Two-way game try: a long-suit try follows", _relay)
    )
    yield Rule(
        at.step(),
        words,
        shows,
        artificial=True,
        convention=convention,
        agrees=trumps,
        then=then,
        contested=_help_anywhere,
    )


def _verdict(at: Position, fits: Condition) -> Rules:
    """A maximum accepts and a minimum declines; between them the fit decides."""
    trumps = _trumps(at)
    low = 13 if at.opener is at.me else 6
    count = support_points(trumps)
    yield Rule(
        Call(4, trumps),
        "Accepts the game try",
        count(low + 3) & hcp(min(low + 2, 12)) | hcp(14) | count(low + 4) | count(low + 2) & fits,
    )
    yield Rule(Call(3, trumps), "Declines the game try", force=Force.SIGN_OFF, then=passes)


def _help_anywhere(at: Position) -> Rules:
    """They have bid before the suit could be named."""
    return _verdict(at, NOTHING)


def help_in(suit: Strain) -> Chapter:
    return lambda at: _verdict(at, _helps(suit))


def _opposite_short(suit: Strain) -> Chapter:
    def answers(at: Position) -> Rules:
        trumps = _trumps(at)
        low = 6 if at.opener is at.partner else 12
        working = working_points(trumps, suit)(low + 2)
        yield Rule(Call(4, trumps), "Accepts: little is wasted opposite the singleton", working)
        yield Rule(Call(3, trumps), "Declines the game try", force=Force.SIGN_OFF, then=passes)

    return answers


def _relay(at: Position) -> Rules:
    yield Rule(at.step(), "Two-way game try: waits to hear the suit", artificial=True, then=_long_suit)


def _long_suit(at: Position) -> Rules:
    """The suit that the relay took is shown by three of the major."""
    trumps = _trumps(at)
    suits = sorted(others(trumps), key=at.cheapest)
    for suit in suits:
        words = f"Long-suit game try: asks for help in {suit.word}"
        if at.cheapest(suit) < Call(3, trumps):
            yield Rule(at.cheapest(suit), words, needs_help(suit), artificial=True, then=help_in(suit))
        else:
            yield Rule(Call(3, trumps), words, force=Force.INVITE, unexpected=True, then=_last_word(suit))


def _last_word(suit: Strain) -> Chapter:
    def answers(at: Position) -> Rules:
        accept, _ = _verdict(at, _helps(suit))
        return accept, Rule(PASS, "Declines the game try")

    return answers


def _kokish_answers(at: Position) -> Rules:
    accept, decline = _verdict(at, NOTHING)
    yield accept
    for call, suit in _side_suits(at):
        words = f"Kokish answer: would accept a try in {suit.word}"
        either_way, _ = _verdict(at, _helps(suit))
        yield Rule(call, words, either_way.shows, artificial=True, then=_kokish_decision(suit))
    yield decline


def _kokish_decision(suit: Strain) -> Chapter:
    def answers(at: Position) -> Rules:
        yield Rule(Call(4, _trumps(at)), "That is the help needed", needs_help(suit))
        yield Rule(Call(3, _trumps(at)), "Help was needed elsewhere", force=Force.SIGN_OFF, then=passes)

    return answers
