"""The natural, limited 2♣: six clubs, or five with a four-card major."""

from bridgecard.notation.ranges import read_ranges

from ..constructive.natural_style import opening_hcp
from ..preempts.two_bid_kinds import is_forcing
from ..preempts.two_bids import plays_strong_two_clubs
from ..systems import is_polish, is_precision
from ...vocabulary import (
    ANYTHING, CLUBS, COUNT_AND_TRICKS, DOUBLE, HEARTS, MAJORS, NT, PASS, SPADES, Agreements, Call, Force,
    Position, Priority, Purpose, Rule, Rules, clubs, game_values, good_suit, hcp, hcp_in, hearts,
    invite_values, length, longest, losers, maximum, number, option, shortest_suit, slam_interest,
    slam_values, spades, support, text,
)  # fmt: skip

MEANING = option("two_level.two_clubs.meaning")
LEAST = number("two_level.two_clubs.min_hcp")


def _read_most(written: str) -> int | None:
    # "24+" sets no upper limit.
    found = read_ranges(written).first
    return found.high if found else None


MOST = text("two_level.two_clubs.max_hcp", _read_most, 0, "at most {} HCP".format)


def is_limited(card: Agreements) -> bool:
    if plays_strong_two_clubs(card) or card[LEAST] > 15 or is_forcing(card, CLUBS):
        return False
    return card[MEANING] == "natural" or is_precision(card) or is_polish(card)


def opening(at: Position) -> Rules:
    card = at.card
    if at.calls or not is_limited(card):
        return
    top = 14 if is_polish(card) else 15
    low = card[LEAST] or min(11, opening_hcp(card))
    high = card[MOST] if low <= card[MOST] <= 17 else top if low > 9 else 10
    shape = clubs(6) & longest(CLUBS)
    if low > 9:
        shape |= clubs(5) & (hearts(4) | spades(4)) & (hcp(low + 1) | hcp_in(CLUBS)(4))
    shows = hcp(low, high) & shape & hearts(0, 4) & spades(0, 4)
    words = "Natural: six clubs, or five with a four-card major" if low > 9 else "A weak two in clubs"
    yield Rule(
        "2C", words, shows, unexpected=True, then=_responses, contested=_over_a_bid, priority=Priority.LATE
    )


def _responses(at: Position) -> Rules:
    for major in reversed(MAJORS):
        shows = length(major, 6) & game_values(at, major) & (hcp(12) | length(major, 7) | losers(0, 5))
        yield Rule(Call(4, major), Purpose.TO_PLAY, shows & length(major, 7) & ~slam_interest(at, major))
        yield Rule(Call(3, major), f"Six or more {major.word}", shows, Force.GAME)
    for major in reversed(MAJORS):
        shows = (
            hcp(8)
            & length(major, 5)
            & longest(major)
            & (length(major, 6) | clubs(0, 2))
            & hcp(0, 11)
            & (length(major, 6) | ~game_values(at))
        )
        shows &= hcp(9) | good_suit(major) | clubs(0, 1)
        yield Rule(Call(2, major), "Natural, and not forcing", shows, then=_over_a_major)
    asks = invite_values(at) & hcp(9) | hcp(11)
    asks |= hcp(10) & clubs(3) & (hearts(4) | spades(4)) & shortest_suit(0, 1)
    yield Rule("2D", "Asks for a major, or for the strength", asks, artificial=True, then=_answers)
    yield Rule(
        "3C",
        "Raise, to crowd the opponents",
        clubs(3) & hcp(5) & (clubs(4) | hcp(8)),
        Force.SIGN_OFF,
        agrees=CLUBS,
    )
    yield Rule(PASS, "No game in sight")


def _over_a_major(at: Position) -> Rules:
    major = at.partner.last.strain
    yield Rule(Call(4, major), "Raise to game", support(major, 4, 16) | support(major, 3, 17), agrees=major)
    shows = support(major, 4, 14) | support(major, 3, 15)
    yield Rule(Call(3, major), "Invitational raise", shows, Force.INVITE, agrees=major, then=_accepts_a_raise)
    if major is HEARTS:
        yield Rule("2S", "Four spades, and short in hearts", spades(4) & hearts(0, 1) & clubs(0, 5))
    yield Rule(
        "3C", "Long clubs, and no fit", clubs(6) & length(major, 0, 1) | clubs(7) & length(major, 0, 2)
    )
    yield Rule(PASS, "No game in sight")


def _accepts_a_raise(at: Position) -> Rules:
    major = at.partner.last.strain
    yield Rule(Call(4, major), "Accepts the invitation", hcp(10) | hcp(9) & length(major, 6))
    yield Rule(PASS, "Declines the invitation")


def _answers(at: Position) -> Rules:
    for major in (HEARTS, SPADES):
        yield Rule(Call(2, major), f"Four {major.word}", length(major, 4), then=_places)
    yield Rule("2NT", "Six clubs and a maximum", maximum(at), Force.GAME, then=_places)
    yield Rule("3C", "Six clubs and a minimum", then=_places)


def _places(at: Position) -> Rules:
    """Opener's major may be any strength, so the asker can still invite."""
    shown = at.partner.last.strain
    game = ANYTHING if at.game_forced else game_values(at, by=COUNT_AND_TRICKS)
    if shown.is_major:
        fit = length(shown, 4)
        shows = fit & (game | game_values(at, shown)) & ~slam_values(at, shown)
        yield Rule(Call(4, shown), Purpose.TO_PLAY, shows, agrees=shown)
        yield Rule(
            Call(3, shown), "Invitational raise", fit & ~game, Force.INVITE, agrees=shown, then=_accepts
        )
    no_fit = length(shown, 0, 3) if shown.is_major else ANYTHING
    for major in reversed(MAJORS):
        if major is not shown:
            yield Rule(Call(3, major), f"Five {major.word}", length(major, 5) & game & no_fit, Force.GAME)
    yield Rule("3NT", Purpose.TO_PLAY, game & no_fit & ~slam_values(at) & clubs(0, 4))
    if shown is CLUBS:
        yield Rule(PASS, "No game opposite a minimum", ~game)
    elif shown.is_major:
        yield Rule("3C", "Invites game, with clubs", ~game & clubs(3), Force.INVITE, then=_accepts)
        yield Rule("2NT", "Invites game, with no fit", ~game, Force.INVITE, then=_accepts)


def _accepts(at: Position) -> Rules:
    strain = at.partner.last.strain
    game = Call(4, strain) if strain.is_major else Call(3, NT)
    yield Rule(game, "Accepts the invitation", maximum(at, game.strain))
    yield Rule("3C", "Declines, with six clubs", clubs(6), Force.SIGN_OFF)
    yield Rule(PASS, "Declines the invitation")


def _over_a_bid(at: Position) -> Rules:
    unbid = [major for major in MAJORS if major not in at.their_suits]
    if at.last_bid.level > 2 or at.last_bid.strain is NT or not unbid:
        return
    shows = hcp(9) & length(unbid[0], 4, 4) & length(unbid[-1], 3, 4)
    yield Rule(DOUBLE, "Negative: asks for a major", shows, Force.TAKEOUT)
