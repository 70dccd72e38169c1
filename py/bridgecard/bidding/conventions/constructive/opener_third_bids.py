"""Opener's third bid, when responder's second was a natural force."""

from ...vocabulary import Call, Force, Position, Rule, Rules, Strain, hcp, length, maximum, support
from .natural_style import cards_for_a_fit, naturally, responder_suit
from .responder_rebids import rebid_kind


@naturally("1x 1x 1NT|2z 2x|3x")
def over_a_force(at: Position) -> Rules:
    if not at.forced:
        return
    theirs, latest = responder_suit(at), at.partner.last.strain
    if rebid_kind(at) == "reverse" and latest is theirs:
        yield from _after_reverse_and_rebid(at, theirs)
    elif rebid_kind(at) in ("notrump", "same"):
        yield from _support(at, theirs, latest)


def _after_reverse_and_rebid(at: Position, theirs: Strain) -> Rules:
    first, second = at.opening.strain, at.me.last.strain
    yield Rule(
        Call(4, theirs),
        "Three-card support, and the values for game",
        support(theirs, 3, 20) & hcp(18),
        agrees=theirs,
    )
    yield Rule(Call(3, theirs), "Three-card support", length(theirs, 3), Force.INVITE, agrees=theirs)
    yield Rule(Call(3, second), "A fifth card in the second suit", length(second, 5), Force.GAME)
    yield Rule(
        Call(3, first),
        "A minimum reverse, with a long first suit",
        length(first, 6) & hcp(0, 17),
        Force.INVITE,
    )
    yield Rule("2NT", "A minimum reverse", hcp(0, 18), Force.INVITE)


def _support(at: Position, theirs: Strain, latest: Strain) -> Rules:
    for suit, cards in ((latest, 3 if latest is theirs else 4), (theirs, 3)):
        if suit.is_major:
            call, fit = at.cheapest(suit), length(suit, cards)
            if call.level == 4:
                fit &= length(suit, cards_for_a_fit(at, suit))
            if call.level < 4 and not at.game_forced:
                yield Rule(
                    at.jump(suit), "Support, and a maximum", fit & maximum(at, suit), Force.GAME, agrees=suit
                )
            yield Rule(call, "Support", fit, agrees=suit if at.partner.length(suit) + cards > 7 else None)
