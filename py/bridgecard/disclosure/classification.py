"""The system's colour, and its Brown Sticker methods: a suggestion, from the hands that each call shows."""

from collections.abc import Iterator
from typing import NamedTuple

from ..bidding.engine.inference.odds import share_of
from ..bidding.engine.inference.picture import Picture
from ..bidding.engine.language.measures import hcp, hearts, length, spades
from ..game import SUITS, Call, Strain
from .calls import STRONG, Told
from .openings import at_level, least_length, opening, openings
from .pair import Pair

COLOUR, BROWN_STICKER = "general.pair.colour", "general.pair.brown_sticker"
"""Where the pair confirm them."""
_WEAK, _TOO_WEAK_TO_OPEN = 9, 7
_NEARLY_ALL = 0.97
"""Notes are often read loosely, so a test allows for a few stray hands."""
_ONLY_4432 = spades(4, 4) & hearts(4, 4) & length(Strain.DIAMONDS, 3, 3) | length(Strain.CLUBS, 3)


class Classification(NamedTuple):
    colour: str
    """green, blue, red or yellow."""
    reason: str
    brown_sticker: tuple[str, ...]
    """The reason for each such method."""


def classification(pair: Pair) -> Classification:
    return Classification(*_colour(pair), tuple(dict.fromkeys(_brown_stickers(pair))))


def _colour(pair: Pair) -> tuple[str, str]:
    ones, is_abf = at_level(pair, 1), pair.voice.body == "abf"
    passes = [told for told in pair.calls(pair.at()) if not told.call.is_bid]
    if any(told.hands.hcp[1] >= STRONG for told in passes):
        return "yellow", "An opening pass may have the values for an opening bid."
    if weak := next(
        (told for told in ones if told.points.low <= _TOO_WEAK_TO_OPEN and _states_strength(told)), None
    ):
        return "yellow", f"{weak.call.symbol} may be opened with {_TOO_WEAK_TO_OPEN} HCP or fewer."
    strong = next((told for told in ones[:2] if told.points.low >= STRONG and told.rule.artificial), None)
    others = [told for told in ones if told is not strong and not (strong and told.call.strain in SUITS[:2])]
    artificial = next((told for told in others if _is_artificial(told)), None)
    if strong and not (artificial and is_abf):
        return "blue", f"{strong.call.symbol} is always strong."
    if artificial and artificial.is_unread:
        return (
            "red",
            f"The notes' line for {artificial.call.symbol} was not understood, so it may be artificial.",
        )
    if artificial:
        return "red", f"{artificial.call.symbol} is artificial, and not always strong."
    for told in ones:
        least = least_length(told)
        if (
            is_abf
            and least is not None
            and least < 3
            and not (told.call.strain is Strain.CLUBS and _nearly_all(told.hands, _ONLY_4432.cells()))
        ):
            return "red", f"{told.call.symbol} may be shorter than three cards, and not only when 4=4=3=2."
    if not is_abf and _has_transfer_responses(pair):
        return "red", "The responses to 1♣ are transfers."
    return "green", "Every opening at the one level is natural."


def _states_strength(told: Told) -> bool:
    """A line of notes that gives no range is not a weak opening."""
    return not told.lines or told.hands.hcp[1] < 30 or told.hands.hcp[0] > 0


def _is_artificial(told: Told) -> bool:
    least = least_length(told)
    return told.rule.artificial or (
        least is not None and least < (2 if told.call.strain is Strain.CLUBS else 3)
    )


def _has_transfer_responses(pair: Pair) -> bool:
    if opening(pair, Call(1, Strain.CLUBS)) is None:
        return False
    told = pair.agreed(pair.at("1C P"), "1H")
    return told is not None and told.rule.artificial and told.hands.lengths[Strain.SPADES][0] >= 4


def _nearly_all(hands: Picture, cells: int, among: int = -1) -> bool:
    return share_of(cells, hands.likely & among) >= _NEARLY_ALL


def _has_a_known_suit(hands: Picture, among: int = -1) -> bool:
    return any(_nearly_all(hands, length(suit, 4).cells(), among) for suit in SUITS)


def _is_understood(told: Told) -> bool:
    """Whether anything was read of the shape of a call in the notes."""
    return not told.lines or bool(told.senses[0].shape)


def _brown_stickers(pair: Pair) -> Iterator[str]:
    weak = hcp(0, _WEAK).cells()
    for told in openings(pair):
        hands = told.hands
        if not Call(2, Strain.CLUBS) <= told.call <= Call(3, Strain.SPADES) or not _is_understood(told):
            continue
        if share_of(weak, hands.likely) < 1 - _NEARLY_ALL or _has_a_known_suit(hands, weak):
            continue
        is_multi = told.call <= Call(2, Strain.DIAMONDS) and (
            _nearly_all(hands, (hearts(6) | spades(6)).cells(), weak) or "multi" in told.convention
        )
        if not is_multi:
            yield f"The {told.call.symbol} opening may be weak with no known suit of four cards."
    for suit in (Strain.DIAMONDS, Strain.SPADES):
        for told in pair.calls(pair.at(f"1{suit}"), "3S"):
            if not (told.call.is_bid and told.rule.artificial and _is_understood(told)) or _has_a_known_suit(
                told.hands
            ):
                continue
            is_cue = told.call.strain is suit
            if not (is_cue and (told.points.low >= STRONG or told.call.level == 3)):
                yield f"The {told.call.symbol} overcall of 1{suit.symbol} has no known suit of four cards."
