"""Agreed doubles and redoubles after the first round: maximal, card-showing, lead-directing and SOS."""

from ...vocabulary import (
    DOUBLE, MAJORS, NT, PASS, REDOUBLE, SUITS, All, Call, Convention, Either, Force, Position, Rule, Rules,
    after, game_in, game_values, hcp, hcp_in, honours, invite_values, length, longest_suit, maximum, switch,
    together,
)  # fmt: skip
from ..understood import off_the_card
from .seats_and_suits import best_of, unbid

MAXIMAL = Convention(
    "competitive_bidding/maximal_doubles", "doubles.maximal", after=("1S 2H 2S 3H", "1H 2D 2H 3D")
)
LEAD_DIRECTING = Convention(
    "competitive_bidding/lead_directing_doubles",
    "competitive.lead_directing_double.play",
    after=("1NT P 2C", "1NT P 2D"),
)
SOS = Convention(
    "competitive_bidding/sos_redouble", "other_conventions.sos_redouble.play", after=("1C X P P", "1D X P P")
)
CARD_SHOWING = switch("doubles.card_showing")


@after("(*)? 1S (*)? 2S (3H)", "(*)? 1H (*)? 2H (3D)")
def maximal_doubles(at: Position) -> Rules:
    suit = at.partner.last.strain
    if at.plays(MAXIMAL) and suit in MAJORS and at.rho.last.is_bid:
        shows = invite_values(at, suit) & ~game_values(at, suit)
        words = "Maximal double: a game try, there being no room for another"
        yield Rule(DOUBLE, words, shows, Force.TAKEOUT, convention=MAXIMAL, agrees=suit, then=_game_or_not)


def _game_or_not(at: Position) -> Rules:
    suit = at.me.last.strain
    yield Rule(game_in(suit), "Accepts the game try", maximum(at, suit))
    yield Rule(Call(3, suit), "Declines the game try", force=Force.SIGN_OFF)


def card_showing_doubles(at: Position) -> Rules:
    last = at.last_bid
    if (
        not at.card[CARD_SHOWING]
        or at.opener is not at.partner
        or at.opening.level > 1
        or at.trumps is not None
    ):
        return
    if len(at.calls) == 6 and last.level <= 3 and last.strain is not NT and at.me.has_acted:
        shows = hcp(8 + last.level) & length(last.strain, 2, 3) & longest_suit(0, 5)
        yield Rule(DOUBLE, "Card-showing double: extra values and no clear bid", shows, Force.TAKEOUT)


def lead_directing_doubles(at: Position) -> Rules:
    last = at.rho.last
    if not at.plays(LEAD_DIRECTING) or len(at.calls) < 3 or at.partner.has_acted or at.me.has_acted:
        return
    suit = last.strain
    if last.level > 1 and suit is not NT and at.rho.steps[-1].rule.artificial and suit not in at.their_suits:
        shows = length(suit, 5, 6) & honours(suit)(3) & hcp_in(suit)(5)
        if last.level > 3:
            # It gives them more room, so the lead should set up a trick that this hand may get in to cash.
            shows = length(suit, 3) & honours(suit, 3)(2) & hcp_in(suit)(5) & hcp(6)
        yield Rule(
            DOUBLE, f"Lead-directing double: asks for a lead of {suit.word}", shows, convention=LEAD_DIRECTING
        )


def sos_redoubles(at: Position) -> Rules:
    """They have passed a double of our low contract for penalties."""
    last, standing = at.last_bid, at.standing
    if not at.balancing or REDOUBLE not in at.legal or standing is None:
        return
    if last.level > 2 or last.strain is NT or standing.rule.artificial or at.trumps is not None:
        return
    others = unbid(at)
    if standing in at.me.steps:
        if last.strain in at.partner.suits:
            return
        shows = length(last.strain, 0, 3) & longest_suit(0, 4)
    elif len(others) > 1:
        pairs = [(one, two) for one in others for two in others if one < two]
        both = (All(length(one, 4), length(two, 4), together(one, two)(9)) for one, two in pairs)
        shows = length(last.strain, 0, 1) & Either(*both)
    else:
        return
    rule = Rule(
        REDOUBLE,
        "SOS redouble: asks partner for another suit",
        shows,
        Force.ROUND,
        convention=SOS,
        then=_rescue,
    )
    yield rule if at.plays(SOS) else off_the_card(rule)


def _rescue(at: Position) -> Rules:
    others = [suit for suit in SUITS if suit is not at.last_bid.strain]
    bid_by_them = {step.call.strain for step in (*at.lho.steps, *at.rho.steps) if step.is_natural_bid}
    suits = [suit for suit in others if suit not in bid_by_them] or others
    if at.rho.last == PASS:
        for suit in sorted(suits, key=at.cheapest):
            yield Rule(at.cheapest(suit), "The best of the other suits", best_of(suit, suits), Force.SIGN_OFF)
