"""Fourth suit forcing, for one round or to game."""

from ..interrupted import over_an_enquiry, places_the_contract
from ...vocabulary import (
    ANYTHING, COUNT_AND_TRICKS, NT, Call, Convention, Force, Position, Priority, Purpose, Rule, Rules, Strain,
    game_in, game_values, hcp, invite_values, length, losers, slam_interest, stopper, stoppers, switch,
    usually,
)  # fmt: skip
from .natural_style import cards_for_a_fit, no_major_fit, others, responder_suit

FOURTH_SUIT = Convention(
    "bidding_conventions/fourth_suit_forcing",
    "other_conventions.fourth_suit_forcing.play",
    after=("1D P 1H P 1S P", "1D P 1S P 2C P", "1H P 1S P 2C P"),
)
ONE_ROUND = switch("other_conventions.fourth_suit_forcing.one_round")


def fourth_suit(at: Position, fourth: Strain) -> Rules:
    if not at.plays(FOURTH_SUIT) or at.me.passed_hand:
        return
    mine, second = responder_suit(at), at.partner.last.strain
    call = max(at.cheapest(fourth), Call(2, fourth))
    to_game = not at.card[ONE_ROUND] or call.level == 3
    undecided = ~stopper(fourth) | length(mine, 5 if mine.is_major else 6)
    shows = game_values(at, by=COUNT_AND_TRICKS) & (undecided | slam_interest(at) | length(second, 5))
    shows |= length(fourth, 7) & losers(0, 5) & usually(hcp(12))
    if not to_game:
        shows |= (
            hcp(11)
            & invite_values(at, by=COUNT_AND_TRICKS)
            & ~stopper(fourth)
            & length(second, 0, 3)
            & length(mine, 0, 5)
        )
    words = (
        f"Fourth suit forcing {'to game' if to_game else 'for one round'}: asks opener to describe the hand"
    )
    force = Force.GAME if to_game else Force.ROUND
    yield Rule(
        call,
        words,
        shows,
        force,
        artificial=True,
        convention=FOURTH_SUIT,
        then=_answers,
        contested=over_an_enquiry,
    )


def _answers(at: Position) -> Rules:
    for rule in _descriptions(at):
        rule.then = _support
        yield rule


def _support(at: Position) -> Rules:
    """Going through the fourth suit and then supporting opener's major is a try for slam."""
    for major in at.partner.suits:
        if major.is_major and at.cheapest(major).level < 4 and at.game_forced:
            shows = length(major, 8 - at.partner.length(major)) & slam_interest(at, major)
            yield Rule(Call(3, major), "Sets trumps, with interest in slam", shows, agrees=major)
    yield from places_the_contract(at)
    if not at.game_forced and at.last_bid < Call(3, NT):
        yield from _opposite_a_minimum(at)


def _opposite_a_minimum(at: Position) -> Rules:
    """The fourth suit forced for one round. Now a hand worth game must bid it, or force again."""
    mine, game = responder_suit(at), game_values(at, by=COUNT_AND_TRICKS)
    guarded = stoppers(at.unbid_suits)
    if mine.is_major and at.cheapest(mine).level < 4:
        yield Rule(Call(3, mine), f"Six {mine.word}", game & length(mine, 6), Force.GAME)
    yield Rule("3NT", Purpose.TO_PLAY, game & guarded & no_major_fit(at) & ~slam_interest(at))
    for suit in at.partner.suits:
        if suit is not mine and at.partner.last.strain is not NT:
            shows = game & length(suit, cards_for_a_fit(at, suit) - 1) & no_major_fit(at)
            if at.cheapest(suit).level < 4:
                yield Rule(Call(3, suit), "Support, and still looking for the best game", shows, Force.GAME)
            else:
                yield Rule(
                    game_in(suit), Purpose.TO_PLAY, shows & ~slam_interest(at, suit), priority=Priority.LAST
                )


def _descriptions(at: Position) -> Rules:
    first, theirs, second = at.opening.strain, responder_suit(at), at.me.last.strain
    (fourth,) = others(first, theirs, second)
    minimum = ANYTHING if at.game_forced else hcp(0, 14)
    if theirs.is_major:
        if not at.game_forced:
            yield Rule(
                at.jump(theirs),
                "Three-card support, and extra values",
                length(theirs, 3) & ~minimum,
                Force.GAME,
            )
        yield Rule(at.cheapest(theirs), "Three-card support", length(theirs, 3))
    if fourth.is_major and at.cheapest(fourth).level == 3:
        yield Rule(at.cheapest(fourth), "Four cards in the fourth suit", length(fourth, 4), Force.GAME)
    yield Rule(at.cheapest(second), "A fifth card in the second suit", length(second, 5) & minimum)
    yield Rule(at.cheapest(first), "A sixth card in the first suit", length(first, 6) & minimum)
    if at.game_forced and at.cheapest(NT).level == 2:
        yield Rule("3NT", "The fourth suit is stopped, and extra values", stopper(fourth) & hcp(16, 18))
    yield Rule(at.cheapest(NT), "The fourth suit is stopped", stopper(fourth) & minimum)
    if not at.game_forced:
        yield Rule("3NT", "The fourth suit is stopped, and extra values", stopper(fourth))
        yield Rule(
            at.cheapest(fourth), "Extra values, with no clear bid", ~minimum, Force.GAME, artificial=True
        )
    if theirs.is_minor:
        yield Rule(at.cheapest(theirs), "Three-card support", length(theirs, 3))
    yield Rule(at.cheapest(first), "Nothing else to show", length(first, 5), purpose=Purpose.LAST_RESORT)
    yield Rule(
        at.cheapest(theirs),
        "Nothing else to show; may be a doubleton",
        length(theirs, 2) & usually(length(theirs, 3)),
        purpose=Purpose.LAST_RESORT,
    )
    yield Rule(at.cheapest(NT), "Nothing else to show", purpose=Purpose.LAST_RESORT)
