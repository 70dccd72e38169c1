"""Accepting and declining a natural invitation to game, after one of a suit."""

from ...values import accepts_game
from ...vocabulary import (
    HEARTS, MAJORS, NT, PASS, SPADES, All, Call, Either, Force, Position, Priority, Rule, Rules, game_in,
    length, longest_suit, pattern, second_suit, slam_interest, together,
)  # fmt: skip
from .natural_style import naturally, responder_suit


@naturally("1M 3M", "1x 1M 3M", "1x 2NT", "1x 1z|2x 2NT", "1x 1z|2x 1z|2x 2NT|3M")
def answers(at: Position) -> Rules:
    if at.partner.force is not Force.INVITE or at.game_forced:
        return
    strain = at.partner.last.strain
    if strain is NT and at.partner.hcp[0] < 18:
        yield from _in_notrump(at)
    elif strain is at.trumps and strain in at.me.suits:
        accepts = accepts_game(at, strain)
        # A control bid comes first.
        shows = accepts & ~slam_interest(at, strain)
        yield Rule(game_in(strain), "Accepts the invitation", shows, priority=Priority.LATE)
        yield Rule(PASS, "Declines the invitation", ~accepts)


def _in_notrump(at: Position) -> Rules:
    """A hand with a long suit or two may do better in a suit, and is left to judgement."""
    shapely_slam = Either(*(length(suit, 5) & slam_interest(at, suit) for suit in at.me.suits))
    accepts = accepts_game(at, NT) & ~slam_interest(at) & ~shapely_slam
    if at.opener is at.me and (theirs := responder_suit(at)).is_major and at.partner.length(theirs) < 6:
        shows = accepts & length(theirs, 3) & ~pattern(4, 3, 3, 3)
        words = "Accepts, and shows three-card support on the way"
        yield Rule(Call(3, theirs), words, shows, Force.GAME, then=_chooses_the_game)
    named = [bid.strain for bid in at.me.bids]
    shown = All(*(length(major, 0, 6 if named.count(major) > 1 else 5) for major in MAJORS))
    yield Rule("3NT", "Accepts the invitation", accepts & shown & together(HEARTS, SPADES)(0, 9))
    yield Rule(
        PASS, "Declines the invitation", ~accepts_game(at, NT) & longest_suit(0, 5) & second_suit(0, 4)
    )


def _chooses_the_game(at: Position) -> Rules:
    major = at.partner.last.strain
    yield Rule(game_in(major), f"Five {major.word}, so there is a fit", length(major, 5), agrees=major)
    yield Rule("3NT", f"Only four {major.word}")
