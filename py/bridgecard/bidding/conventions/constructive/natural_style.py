"""What the constructive chapters share: the style of the system, and the strength of each rebid."""

from collections.abc import Callable
from typing import NamedTuple

from bridgecard.notation.auctions import AuctionPattern

from ...engine.inference.player import Player
from ..notrump.ranges import one_notrump, two_notrump
from ..notrump.rebid_ranges import agreed_rebids
from ..preempts.strong_ranges import most_for_one_of_a_suit
from ..systems import OPENING_HCP, RESPONDING_HCP, is_polish, is_precision
from ...values import at_best, for_a_suit_slam
from ...vocabulary import (
    DIAMONDS, HEARTS, MAJORS, SPADES, SUITS, Agreements, All, Call, Chapter, Condition, Position,
    Priority, Purpose, Rule, Rules, Strain, after, hcp, hearts, length, option, points, shortest_suit, spades,
    support,
)  # fmt: skip

STYLE = option("general.style")
# Once a Polish 1♣ has turned out to be the balanced minimum, the auction is a natural one.
_POLISH_MINIMUM = AuctionPattern("1C 1H 1S|1NT|2H ...", "1C 1S 1NT|2S ...")


def natural_openings(card: Agreements) -> tuple[Strain, ...]:
    """The one-bids that these chapters cover; a club system has its own for the rest."""
    return SUITS[1:] if is_precision(card) or is_polish(card) else SUITS


def opened_naturally(at: Position) -> bool:
    opening = at.opening
    return at.we_opened and opening.level == 1 and opening.strain in at.card.derived(natural_openings)


def _natural_so_far(at: Position) -> bool:
    """A transfer response counts as a bid of the suit that it shows."""
    if is_polish(at.card) and _POLISH_MINIMUM.matches(at.sequence):
        return not any(step.rule.artificial or step.rule.then for step in at.steps[at.opening_seat :])
    return opened_naturally(at) and not any(
        (step.rule.artificial or (step.rule.then and not at.contested))
        and step.rule.purpose is not Purpose.STANDS_FOR_A_SUIT
        for step in at.our_steps
    )


def naturally(*sequences: str) -> Callable[[Chapter], Chapter]:
    """Like `after`, where none of our calls so far was artificial or asked for particular answers."""

    def decorate(chapter: Chapter) -> Chapter:
        def guarded(at: Position) -> Rules:
            return chapter(at) if at.derived(_natural_so_far) else ()

        return after(*sequences)(guarded)

    return decorate


def responder(at: Position) -> Player:
    return at.partner if at.opener is at.me else at.me


def responder_suit(at: Position) -> Strain:
    """What the first response showed."""
    strain = at.ours[1].strain
    if any(step.rule.purpose is Purpose.STANDS_FOR_A_SUIT for step in responder(at).steps):
        return {DIAMONDS: HEARTS, HEARTS: SPADES}.get(strain, DIAMONDS)
    return strain


def opening_hcp(card: Agreements) -> int:
    unset = 11 if is_precision(card) else 12
    return min(max(card[OPENING_HCP], 8), 15) if card.sets(OPENING_HCP) else unset


def responding_hcp(card: Agreements) -> int:
    return min(card[RESPONDING_HCP], 9)


def responding_values(at: Position) -> Condition:
    """Enough to answer an opening. A long major makes up for a point, or two if the card sets no limit."""
    least = responding_hcp(at.card)
    shaded = least - (1 if at.card.sets(RESPONDING_HCP) else 2)
    return hcp(least) | hcp(shaded) & points(shaded + 1) & (hearts(5) | spades(5) | points(least + 1))


class Ladder(NamedTuple):
    """The HCP for each of opener's stronger rebids."""

    one_notrump: tuple[int, int]
    two_notrump: tuple[int, int]
    extras: int
    """For a reverse, or a new suit at the three level."""
    jump_shift: int
    limited: bool = False
    """The strong hands open 1♣, so no rebid forces to game."""
    three_notrump: tuple[int, int] | None = None
    on_the_card: bool = False
    """The card gives the notrump ranges, so they hold over a two-level response too."""

    @property
    def weak_notrump(self) -> bool:
        return self.one_notrump[0] >= 14

    @property
    def least_for_3nt(self) -> int:
        """Opposite a response at the one level."""
        return self.three_notrump[0] if self.three_notrump else 20


def ladder(at: Position) -> Ladder:
    least = opening_hcp(at.card)
    if is_precision(at.card):
        return Ladder((least, 15), (16, 17), 14, 14, limited=True)
    low, high, *_ = one_notrump(at.card, at.opening_seat, at.vulnerable)
    least = min(least, 12)
    if is_polish(at.card):
        return Ladder((least, 14), (16, 17), 15, 16, limited=True)
    strongest = min(max(two_notrump(at.card).low - 1, 19), 20)
    if low > 13:
        cheapest, jump = (least, low - 1), (high + 1, max(strongest, high + 2))
    else:
        top = min(max(high + 3, 16), 17)
        cheapest, jump = (high + 1, top), (top + 1, strongest)
    if agreed := agreed_rebids(at.card, (low, high), cheapest, jump, most_for_one_of_a_suit(at.card)):
        return Ladder(
            agreed.cheapest, agreed.jump, 16, 19, three_notrump=agreed.three_notrump, on_the_card=True
        )
    return Ladder(cheapest, jump, 16, 19)


def others(*suits: Strain) -> list[Strain]:
    """The remaining suits, from the top down."""
    return [suit for suit in reversed(SUITS) if suit not in suits]


def cards_for_a_fit(at: Position, suit: Strain) -> int:
    """What makes eight with the length that partner very likely has, which depends on the system."""
    return 8 - max(at.partner.length(suit), int(at.partner.picture.expected_length(suit) + 0.25))


def fit_in(at: Position, suit: Strain) -> Condition:
    return length(suit, cards_for_a_fit(at, suit))


def no_major_fit(at: Position) -> Condition:
    """A hand that may choose 3NT: it knows of no eight-card fit in a major."""
    known = (major for major in MAJORS if major in at.our_suits)
    return All(*(length(major, 0, min(7, cards_for_a_fit(at, major)) - 1) for major in known))


def settle_for_game(at: Position, major: Strain, shows: Condition) -> Rule:
    """For a shapely hand that might make slam but finds no slam try to make; it comes after them all."""
    shows &= hcp(0, for_a_suit_slam(at_best(at, 4)) - 2)
    return Rule(Call(4, major), Purpose.TO_PLAY, shows, agrees=major, priority=Priority.LAST)


def limit_raise(major: Strain, trumps: int) -> Condition:
    """Doubletons do not make up for high cards, and shortness alone does not make a game force."""
    least = 9 if trumps > 3 else 10
    enough = support(major, trumps, least + 1) & (hcp(least) | hcp(least - 1) & shortest_suit(0, 1))
    return enough & hcp(0, 12) & ~game_raise(major, trumps)


def game_raise(major: Strain, trumps: int) -> Condition:
    return support(major, trumps, 13) & (
        hcp(12) | hcp(15 - trumps) & (shortest_suit(0, 1) | length(major, 5))
    )
