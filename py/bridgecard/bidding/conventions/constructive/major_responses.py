"""The natural responses to 1♥ and 1♠, with the forcing 1NT."""

from ..interrupted import over_an_enquiry
from ..systems import CATEGORY, is_acol, is_precision
from ...vocabulary import (
    ANYTHING, CLUBS, DIAMONDS, HEARTS, NOTHING, PASS, SPADES, Call, Condition, Convention, Force, Position,
    Priority, Purpose, Rule, Rules, Strain, as_long, balanced, clubs, diamonds, hcp, hearts, length, longest,
    longest_suit, losers, number, other, pattern, points, second_suit, shortest_suit, spades, stoppers,
    support, support_points, switch, topic, usually,
)  # fmt: skip
from .natural_style import (
    STYLE,
    game_raise,
    limit_raise,
    naturally,
    others,
    responder,
    responding_hcp,
    responding_values,
)
from .openings import lengths

TWO_OVER_ONE = Convention(
    "bidding_conventions/two_over_one",
    "major_openings.two_over_one.game_force",
    after=("1S P", "1H P"),
)
EXCEPT_SUIT_REBID = switch("major_openings.two_over_one.game_forcing_except")
FORCING_NOTRUMP = Convention(
    "bidding_conventions/forcing_1nt", "major_openings.one_nt_response.forcing", after=("1S P", "1H P")
)
SEMI_FORCING_NOTRUMP = Convention(
    "bidding_conventions/semi_forcing_1nt",
    "major_openings.one_nt_response.semi_forcing",
    after=("1S P", "1H P"),
)
BYPASS_SPADES = switch("major_openings.one_nt_response.bypass_1s")
JUMP_RAISE = topic("jump_raise_of_a_major")
TWO_NOTRUMP = topic("two_notrump_over_a_major")
LOW_2NT = number("major_openings.two_nt_response_range_min")
HIGH_2NT = number("major_openings.two_nt_response_range_max")


def two_over_one_forces_game(at: Position) -> bool:
    if responder(at).passed_hand:
        return False
    if at.card.sets(TWO_OVER_ONE.switches[0]):
        return at.plays(TWO_OVER_ONE)
    return at.card[CATEGORY] not in ("sayc", "acol")


def weak_jump_raise(at: Position, major: Strain, top: int, convention: Convention | None = None) -> Rule:
    shows = (
        length(major, 4)
        & hcp(3 if at.vulnerable else 2, top)
        & ~pattern(4, 3, 3, 3)
        & (length(major, 4, 4) | balanced)
    )
    return Rule(
        Call(3, major), "Weak jump raise", shows, convention=convention, agrees=major, unexpected=True
    )


def mixed_raise(major: Strain) -> Condition:
    return support(major, 4, 7, 10) & hcp(6, 9)


def _wide_notrump(at: Position) -> bool:
    """Whether 1NT takes in the invitational hands."""
    return two_over_one_forces_game(at) or at.plays(FORCING_NOTRUMP) or at.plays(SEMI_FORCING_NOTRUMP)


def _raises(at: Position, major: Strain) -> Rules:
    card = at.card
    four_card = card.derived(lengths).majors == 4
    shapely = length(major, 5) & (hcp(3, 9) & ~balanced | (NOTHING if at.vulnerable else hcp(4, 6)))
    shapely |= length(major, 5) & hcp(0, 9) & second_suit(5)
    yield Rule(Call(4, major), "Pre-emptive raise to game", shapely, agrees=major)
    # For a card with no forcing raise, or none that this hand fits.
    too_good = game_raise(major, 4) & hcp(11, 12)
    yield Rule(Call(4, major), "Too shapely to invite", too_good, agrees=major, priority=Priority.LAST)
    freak = length(major, 4) & shortest_suit(0, 0) & longest_suit(6) & hcp(7, 10)
    yield Rule(Call(4, major), "Too shapely to invite", freak, agrees=major)
    jump = Call(3, major)
    if card[JUMP_RAISE] == "weak":
        yield weak_jump_raise(at, major, 6)
    elif card[JUMP_RAISE] == "mixed":
        yield Rule(
            jump,
            "Mixed raise: a single raise with an extra trump",
            mixed_raise(major),
            agrees=major,
            unexpected=True,
        )
    else:
        yield Rule(jump, "Limit raise", limit_raise(major, 4), Force.INVITE, agrees=major)
        needs_four = four_card or card[TWO_NOTRUMP] == "fitte"
        if not needs_four and (at.me.passed_hand or not _wide_notrump(at)):
            shows = (
                support(major, 3, 10)
                & (hcp(10, 11) | hcp(9, 9) & shortest_suit(0, 1))
                & (
                    ANYTHING
                    if at.me.passed_hand
                    else longest_suit(4, 4) & support_points(major)(0, 12) | hcp(9, 9)
                )
            )
            shows &= spades(0, 3) if major is HEARTS else ANYTHING
            yield Rule(jump, "Limit raise", shows, Force.INVITE, agrees=major)
    least = responding_hcp(card)
    top = hcp(0, 10) & support_points(major)(0, 10) | hcp(0, 8) | hcp(0, 9) & shortest_suit(2)
    shows = support(major, 3, least) & hcp(least - 1) & top
    if four_card:
        shows &= length(major, 4) | ~balanced & (spades(0, 3) if major is HEARTS else ANYTHING)
    yield Rule(Call(2, major), "Single raise", shows, agrees=None if four_card else major)


def _notrump_jumps(at: Position, major: Strain) -> Rules:
    card = at.card
    flat = balanced & length(major, 2, 2)
    if card.derived(lengths).majors == 4:
        flat |= (balanced if at.me.passed_hand else pattern(4, 3, 3, 3)) & length(major, 3, 3)
    flat &= spades(0, 3) if major is HEARTS else hearts(0, 4)
    invites = card[TWO_NOTRUMP] == "inviting" or (is_acol(card) and card[TWO_NOTRUMP] != "forcing")
    low = card[LOW_2NT] or (11 if invites else 13)
    high = max(low, card[HIGH_2NT] or (12 if low < 12 else low + 2))
    if at.me.passed_hand:
        yield Rule("2NT", "Natural, nearly an opening bid", flat & hcp(11, 12), Force.INVITE)
        return
    yield Rule("2NT", Purpose.NATURAL, flat & hcp(low, high), Force.INVITE if low < 12 else Force.GAME)
    if not two_over_one_forces_game(at):
        yield Rule("3NT", Purpose.NATURAL, flat & (hcp(13, 15) if low < 12 else hcp(15, 17)))
    else:
        yield Rule(
            "3NT", Purpose.NATURAL, flat & hcp(13, 15) & length(other(major), 3, 3) & stoppers(others(major))
        )


def two_level_values(at: Position) -> Condition:
    """Enough for a new suit at the two level."""
    if two_over_one_forces_game(at):
        enough = hcp(12) if at.card[STYLE] == "bba" else hcp(12) & points(13)
        enough |= hcp(11) & longest_suit(7) & losers(0, 6)
        return enough | hcp(10) & longest_suit(6) if at.card[EXCEPT_SUIT_REBID] else enough
    if is_acol(at.card):
        return hcp(9) & points(10)
    return hcp(10)


def two_over_one(at: Position, suit: Strain, shows: Condition) -> Rule:
    call = Call(2, suit)
    if two_over_one_forces_game(at):
        return Rule(
            call,
            "Two over one: natural",
            shows,
            Force.GAME,
            convention=TWO_OVER_ONE,
            contested=over_an_enquiry,
        )
    return Rule(call, "New suit at the two level", shows, new_suit_force(at))


def new_suit_force(at: Position) -> Force:
    return Force.NONE if at.me.passed_hand else Force.ROUND


def _new_suits(at: Position, major: Strain) -> Rules:
    enough = two_level_values(at)
    if major is HEARTS:
        shows = (
            spades(4)
            & responding_values(at)
            & (longest(SPADES) | hcp(0, 11 if two_over_one_forces_game(at) else 12) | ~enough)
        )
        if at.card[BYPASS_SPADES]:
            shows &= spades(5) | enough
        yield Rule("1S", Purpose.NATURAL, shows, new_suit_force(at))
    if at.me.passed_hand or not _wide_notrump(at) or two_over_one_forces_game(at):
        enough |= game_raise(major, 3) if not at.me.passed_hand else NOTHING
    else:
        enough &= hcp(11)
    if major is SPADES:
        yield two_over_one(
            at, HEARTS, enough & hearts(5) & as_long(HEARTS, CLUBS) & as_long(HEARTS, DIAMONDS)
        )
    yield two_over_one(at, DIAMONDS, enough & diamonds(5) & as_long(DIAMONDS, CLUBS))
    yield two_over_one(at, CLUBS, enough & clubs(5))
    if not at.me.passed_hand:
        yield from _notrump_jumps(at, major)
        yield two_over_one(at, CLUBS, enough & clubs(4))
        yield two_over_one(at, DIAMONDS, enough & diamonds(4))
        enough &= hcp(11) | length(major, 3)
        yield two_over_one(at, CLUBS, enough & clubs(3))
        yield two_over_one(at, DIAMONDS, enough & diamonds(3))
        # With no forcing raise on the card, a hand too good for game has to mark time.
        yield two_over_one(at, CLUBS, game_raise(major, 4) & hcp(13) & clubs(2) & usually(clubs(3)))
    else:
        yield from _notrump_jumps(at, major)
        if at.card.derived(lengths).majors == 4:
            # Partner could pass a four-card suit, so the support comes first.
            yield Rule(Call(2, major), "Single raise", hcp(10, 11) & length(major, 3, 3))


def _one_notrump(at: Position, major: Strain) -> Rule:
    shows = responding_values(at) & (length(major, 0, 3) | limit_raise(major, 4))
    if at.plays(FORCING_NOTRUMP) and not at.me.passed_hand:
        return Rule(
            "1NT",
            "Forcing notrump: too weak for a two over one; opener must bid again",
            shows & hcp(0, 12),
            Force.ROUND,
            convention=FORCING_NOTRUMP,
        )
    if at.plays(SEMI_FORCING_NOTRUMP):
        words = "Semi-forcing notrump: opener may pass with a balanced minimum"
        return Rule("1NT", words, shows & hcp(0, 12), convention=SEMI_FORCING_NOTRUMP)
    top = 12 if _wide_notrump(at) else 11 if at.me.passed_hand else 10
    return Rule("1NT", "Too weak for a new suit at the two level", shows & hcp(0, top))


@naturally("1M")
def major_responses(at: Position) -> Rules:
    major = at.opening.strain
    if is_precision(at.card):
        yield Rule(PASS, "No game opposite a limited opening", hcp(0, 7) & length(major, 2, 2) & points(0, 8))
    yield from _raises(at, major)
    yield from _new_suits(at, major)
    yield _one_notrump(at, major)
    yield Rule(PASS, "Too weak to respond", hcp(0, responding_hcp(at.card) - 1))
