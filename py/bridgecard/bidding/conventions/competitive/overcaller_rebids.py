"""The overcaller's second call, when partner has bid a suit of his own."""

from ...values import for_3nt, for_four_of_a_major
from ...vocabulary import (
    ANYTHING, MAJORS, NT, PASS, Call, Force, Position, Purpose, Rule, Rules, Strain, game_in, good_suit, hcp,
    length, points, shortest_suit, slam_interest, support,
)  # fmt: skip
from .seats_and_suits import cue_bid, shown_suit, stopped, unbid


def after_a_new_suit(at: Position) -> Rules:
    if not at.me.last.is_bid or at.rho.last != PASS or at.last_bid.level > 2:
        return
    own, partners = at.me.last.strain, shown_suit(at)
    least = at.partner.hcp[0] + 1
    if partners in MAJORS:
        yield from _raises(at, partners, for_four_of_a_major(least + 1))
    long, again = length(own, 6) & good_suit(own), at.cheapest(own)
    if own in MAJORS:
        shows = long & points(for_four_of_a_major(least - 1)) & ~slam_interest(at, own)
        yield Rule(game_in(own), Purpose.TO_PLAY, shows)
    game = for_3nt(least)
    guarded = stopped(at) & (length(own, 0, 5) if own in MAJORS else ANYTHING)
    yield Rule("3NT", Purpose.TO_PLAY, guarded & hcp(game) & shortest_suit(1))
    if again.level == 2:
        yield Rule(
            Call(3, own), "A good suit, inviting game", long & points(game - 1) & hcp(game - 4), Force.INVITE
        )
    if (cue := cue_bid(at)) and cue < Call(3, NT):
        words = "Cue bid: the values for game, and no clear bid"
        yield Rule(cue, words, hcp(game + 1), Force.GAME, purpose=Purpose.CUE_BID, artificial=True)
    yield Rule("2NT", Purpose.NATURAL, guarded & hcp(game - 2) & shortest_suit(1), Force.INVITE)
    misfit = length(partners, 0, 1)
    if partners not in MAJORS:
        shows = support(partners, 3, 0 if at.forced else 13) & (length(own, 0, 5) | length(partners, 4))
        yield Rule(at.cheapest(partners), f"Support for {partners.word}", shows, agrees=partners)
    wants_to_bid = ANYTHING if at.forced else misfit | length(partners, 0, 2) & hcp(12)
    shows = length(own, 6) & (wants_to_bid | length(own, 7) | long & length(partners, 0, 2))
    yield Rule(again, "A long suit, and no fit", shows)
    for suit in unbid(at):
        call = at.cheapest(suit)
        if call.level <= 2:
            shows = length(suit, 4) & wants_to_bid & (ANYTHING if call < again else hcp(13))
            yield Rule(call, "A second suit", shows)
    if at.cheapest(NT).level == 1:
        yield Rule("1NT", Purpose.NATURAL, stopped(at) & (ANYTHING if at.forced else hcp(11) | misfit))
    elif at.cheapest(NT).level == 2:
        shows = stopped(at) & length(partners, 0, 0)
        yield Rule(
            "2NT", "No fit at all, and nothing else to bid", shows, Force.INVITE, purpose=Purpose.LAST_RESORT
        )
    yield Rule(PASS, "Content with partner's suit", hcp(0, game))
    if at.forced:
        yield Rule(again, "Nothing better than the first suit", purpose=Purpose.LAST_RESORT)


def _raises(at: Position, suit: Strain, game: int) -> Rules:
    """A new suit at the one level may be only four cards long, but is usually five."""
    raised = at.cheapest(suit)
    shows = support(suit, 3 if raised.level > 2 else 4, game) & hcp(game - 3) & ~slam_interest(at, suit)
    yield Rule(game_in(suit), Purpose.TO_PLAY, shows, agrees=suit)
    low = 0 if at.forced and raised.level == 3 else game - 3
    yield Rule(Call(3, suit), "Invites game", support(suit, 3, low), Force.INVITE, agrees=suit)
    if raised.level == 2:
        shows = support(suit, 3, 0 if at.forced else 11) | length(suit, 4)
        yield Rule(raised, f"Support for {suit.word}", shows, agrees=suit)
