"""Opening one of a suit, and passing instead."""

from functools import cache
from typing import NamedTuple

from ...engine.language.cells import SHAPES, Shape
from ..systems import is_acol, is_polish
from ...vocabulary import (
    CLUBS, DIAMONDS, HEARTS, PASS, SPADES, Agreements, Call, Condition, Measure, Position, Priority, Rule,
    Rules, Strain, good_suit, hcp, hcp_in, hearts, length, longest_suit, option, rule_of, shape_is, spades,
    switch, topic,
)  # fmt: skip
from .natural_style import natural_openings, opening_hcp
from ...engine.language.settings import PLAYED_CONVENTIONS

MAJOR_LENGTH = topic("major_length")
LATE_MAJOR_LENGTH = option("major_openings.min_length_3rd_4th")
CLUB_LENGTH = option("minor_openings.one_club.min_length")
DIAMOND_LENGTH = option("minor_openings.one_diamond.min_length")
SHORT_CLUB = [switch(f"minor_openings.one_club.nf{held}") for held in range(3)]
UNBALANCED_CLUB = switch("minor_openings.one_club.unbalanced")
UNBALANCED_DIAMOND = switch("minor_openings.one_diamond.unbalanced")
SHORT_DIAMOND_4432 = switch("minor_openings.one_diamond.nf2_4432_only")
MINOR_BEFORE_MAJOR = switch("minor_openings.may_hold_5_card_major")
LIGHT_LATE = switch("general.third_fourth_light")
VERY_LIGHT = switch("general.very_light.openings")
VERY_LIGHT_THIRD = switch("general.very_light.third_hand")

RULE_OF_15 = Measure("for HCP plus spades", by_shape=lambda shape: shape[SPADES], adds_hcp=True)(15)


class Lengths(NamedTuple):
    """What the card says each opening promises."""

    majors: int
    clubs: int
    diamonds: int
    balanced_minor: Strain | None
    """The minor that takes every balanced hand, when the other promises an unbalanced one."""
    short_diamond: bool


def lengths(card: Agreements) -> Lengths:
    four = card[MAJOR_LENGTH] == "four" if card[MAJOR_LENGTH] else is_acol(card)
    in_clubs = next((held for held, on in enumerate(SHORT_CLUB) if card[on]), int(card[CLUB_LENGTH]))
    in_diamonds = int(card[DIAMOND_LENGTH])
    if is_polish(card):
        return Lengths(4 if four else 5, 2, max(4, in_diamonds), CLUBS if in_diamonds > 4 else None, False)
    catch_all = CLUBS if card[UNBALANCED_DIAMOND] else DIAMONDS if card[UNBALANCED_CLUB] else None
    return Lengths(4 if four else 5, in_clubs, in_diamonds, catch_all, card[SHORT_DIAMOND_4432])


def suit_to_open(shape: Shape, agreed: Lengths) -> Strain:
    major = SPADES if shape[SPADES] >= shape[HEARTS] else HEARTS
    if shape[major] >= 5:
        return major
    if agreed.majors == 4 and max(shape) == 4:
        if min(shape) == 1:
            # Below a red singleton; with a black one, the middle suit.
            return (HEARTS, CLUBS, DIAMONDS, DIAMONDS)[shape.index(1)]
        if shape[major] == 4:
            return HEARTS if shape[HEARTS] == 4 else SPADES
    return _minor_to_open(shape, agreed)


def _minor_to_open(shape: Shape, agreed: Lengths) -> Strain:
    in_clubs, in_diamonds = shape[:2]
    if agreed.balanced_minor is not None and min(shape) >= 2 and shape.count(2) <= 1:
        return agreed.balanced_minor
    if shape[HEARTS] == shape[SPADES] == 4:
        if agreed.clubs <= in_clubs <= 2:
            return CLUBS
        if agreed.short_diamond and in_diamonds == 2:
            return DIAMONDS
    if in_diamonds >= max(in_clubs, 4):
        return DIAMONDS if in_diamonds >= agreed.diamonds or in_clubs < 2 else CLUBS
    if in_clubs < 4 and agreed.diamonds == 2 and agreed.clubs > 2:
        return DIAMONDS
    if in_clubs >= max(agreed.clubs, 3):
        return CLUBS
    # Neither suit may be as long as promised: then the one that promises less.
    return DIAMONDS if agreed.diamonds <= agreed.clubs and in_diamonds >= min(in_clubs, 2) else CLUBS


@cache
def _shapes(suit: Strain, agreed: Lengths) -> Condition:
    shapes = {shape for shape in SHAPES if suit_to_open(shape, agreed) is suit}
    return length(suit, shortest(suit, agreed)) & shape_is("no better suit to open", shapes.__contains__)


@cache
def shortest(suit: Strain, agreed: Lengths) -> int:
    """The fewest cards that this suit is ever opened with."""
    return min(shape[suit] for shape in SHAPES if suit_to_open(shape, agreed) is suit)


def _full_opening(at: Position) -> Condition:
    least = opening_hcp(at.card) - (1 if at.card[VERY_LIGHT] else 0)
    shapely = rule_of(least + 8 + (1 if least == 11 else 0))
    if at.opening_seat == 4:
        return hcp(least) | hcp(least - 1) & shapely & (RULE_OF_15 | longest_suit(7))
    return hcp(least) | hcp(least - 1) & shapely


def opening_words(card: Agreements) -> str:
    return "Opening bid, which may be very light" if card[VERY_LIGHT] else "Opening bid"


def _light_in_third_seat(at: Position, suit: Strain) -> bool:
    """Drury is there to protect light openings in a major, so it implies them."""
    if at.card.sets(LIGHT_LATE):
        return at.card[LIGHT_LATE]
    forms = (f"bidding_conventions/{name}" for name in ("drury", "reverse_drury", "two_way_drury"))
    return suit.is_major and any(at.plays(PLAYED_CONVENTIONS[id][0]) for id in forms)


def _light_opening(at: Position, suit: Strain) -> Condition | None:
    if at.opening_seat == 4 and at.card[LIGHT_LATE]:
        return hcp(9, 12) & RULE_OF_15
    if at.opening_seat == 3 and at.card[VERY_LIGHT_THIRD]:
        return hcp(10, 12) | hcp(8, 9) & length(suit, 5) & hcp_in(suit)(4)
    if at.opening_seat == 3 and _light_in_third_seat(at, suit):
        return hcp(10, 12) & length(suit, 4) & (rule_of(19) & length(suit, 5) | good_suit(suit))
    return None


def openings(at: Position) -> Rules:
    if at.calls:
        return
    card, late = at.card, Priority.LATE
    agreed, suits = card.derived(lengths), card.derived(natural_openings)
    enough = _full_opening(at)
    for suit in suits:
        if suit.is_minor and card[MINOR_BEFORE_MAJOR]:
            shows = hcp(15) & length(suit, 6) & hearts(0, 5) & spades(0, 5) & (hearts(5) | spades(5))
            yield Rule(Call(1, suit), "Opening bid in the longest suit", shows, priority=late)
        if suit.is_major and at.opening_seat > 2 and agreed.majors == 5 and card[LATE_MAJOR_LENGTH] == "4":
            shows = hcp(11, 13) & length(suit, 4) & longest_suit(4, 4) & good_suit(suit)
            yield Rule(Call(1, suit), "Opening bid in a good four-card major", shows, priority=late)
    for suit in reversed(suits):
        shape = _shapes(suit, agreed)
        yield Rule(Call(1, suit), opening_words(card), enough & shape, priority=late)
        if light := _light_opening(at, suit):
            yield Rule(Call(1, suit), "Light opening opposite a passed hand", light & shape, priority=late)
    yield Rule(PASS, "Not worth an opening bid", priority=Priority.LAST)
