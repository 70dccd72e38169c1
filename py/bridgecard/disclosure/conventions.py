"""The conventions that come after the first round of bidding, each told in an auction where it arises."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from ..bidding.engine.language.parts import with_parts
from ..bidding.engine.language.rule import Force
from ..bidding.engine.language.settings import PLAYED_CONVENTIONS, Convention
from ..card import CONVENTIONS, spec
from ..card.meaning.lines import same_text
from ..game import DOUBLE, PASS, REDOUBLE, SUITS, Call, Strain
from .answer import Answer
from .calls import Told
from .gists import says
from .pair import Pair, in_general, labels
from .roles import sequence, unnamed
from .system import calls_of
from .topics import topic
from .voice import joined

_AUCTIONS_TRIED = 2
_TWO_CLUBS = Call(2, Strain.CLUBS)
_A_PHRASE = 15
"""A gist with more letters says enough without the ranges."""
_GISTS: dict[str, str] = spec.load("disclosure/gists")["conventions"]


class Place(Enum):
    """The part of a card that tells of a convention."""

    WALKED = auto()  # a box lists every call of its auction
    LATER = auto()
    CONTESTED_OPENING = auto()
    DOUBLES = auto()
    SLAM = auto()
    COMPETING = auto()
    NAMED = auto()  # it is on the card, but the robots make no call by it


class Agreed(NamedTuple):
    id: str
    """Its last part."""
    name: str
    place: Place
    calls: list[Told]
    opening: Call | None = None
    """Ours, in the auction that shows it."""


def _place(id: str, calls: tuple[Call, ...]) -> Place:
    """By an auction after which the convention is used."""
    if CONVENTIONS[id].section == "slam" or says("slam", id.rpartition("/")[2]):
        return Place.SLAM
    if calls[:1] == (PASS,):  # by a passed hand
        return Place.WALKED if calls[-1] == PASS else Place.COMPETING
    we_opened, is_notrump = len(calls) % 2 == 0, bool(calls) and calls[0].strain is Strain.NOTRUMP
    if len(calls) < 2 or (len(calls) == 2 and (calls[1] == PASS or is_notrump)):
        return Place.WALKED
    if len(calls) == 2 and calls[0].level == 1 and calls[1] == DOUBLE:
        return Place.WALKED
    if we_opened and all(call == PASS for call in calls[1::2]):
        return Place.LATER
    if we_opened and len(calls) == 2 and calls[0].level > 1:
        return Place.CONTESTED_OPENING
    is_advance = len(calls) == 3 and calls[1].is_bid and calls[2] == PASS
    return Place.WALKED if is_advance else Place.COMPETING


def _found(pair: Pair, id: str, played: list[Convention]) -> Agreed | None:
    short, name = id.rpartition("/")[2], CONVENTIONS[id].name
    for auction in dict.fromkeys(each for part in played for each in part.after[:_AUCTIONS_TRIED]):
        before = calls_of(auction)
        place = _place(id, before)
        if place is Place.WALKED:
            continue
        opening = next(call for call in before if call != PASS)
        if short in _GISTS:  # its words are known, so no position need be looked at
            return Agreed(short, name, Place.DOUBLES if "double" in short else place, [], opening)
        at = pair.at(auction)
        calls = [told for told in pair.calls(at) if told.rule.convention in PLAYED_CONVENTIONS[id]]
        if calls:
            if place is not Place.SLAM and all(told.call in (DOUBLE, REDOUBLE) for told in calls):
                place = Place.DOUBLES
            return Agreed(
                short, name, place, [told for told in calls if told.rule.artificial] or calls, opening
            )
    return None


def agreed(pair: Pair) -> list[Agreed]:
    found = (
        _found(pair, id, [each for each in with_parts(id) if pair.played.plays(each)])
        for id in PLAYED_CONVENTIONS
        # A stock card's own treatments are in no catalogue, and are told by their entries on the card.
        if id in CONVENTIONS and not says("assumed", id.rpartition("/")[2])
    )
    return [*filter(None, found), *_named_only(pair)]


def _named_only(pair: Pair) -> Iterator[Agreed]:
    """Those on the card that the robots have no rules for."""
    for each in pair.card.agreements:
        id = each.id or ""
        if id in CONVENTIONS and id not in PLAYED_CONVENTIONS and same_text(each.text, CONVENTIONS[id].name):
            yield Agreed(id.rpartition("/")[2], CONVENTIONS[id].name, Place.NAMED, [])


def in_words(pair: Pair, each: Agreed, with_auction: bool = True) -> str:
    """Its name and its meaning."""
    if not each.calls:
        return _GISTS.get(each.id, each.name)
    first = each.calls[0]
    name, gist = first.name or each.name, first.senses[0].gist
    if gist == "artificial":
        return name
    if each.place is Place.DOUBLES or (each.place is Place.SLAM and not first.lines):
        calls = labels([told.call for told in each.calls]) if each.place is Place.SLAM else ""
        words = unnamed(first, gist or pair.meaning(first))
        if len(each.calls) > 1:
            words = in_general(first.call, words)
        is_told = calls in name or len(each.calls) > 1
        return f"{name}: {words if is_told else f'{calls} {words}'}"
    said = pair.listed(each.calls, lambda told: _purpose(pair, told))
    if with_auction:
        auction = sequence(first)
        name += f" after {auction}" if "(" in auction else f" ({auction})"
    return f"{name}: {joined(*said)}"


def _purpose(pair: Pair, told: Told) -> str:
    gist = told.senses[0].gist
    return told.gist() or (gist if len(gist) > _A_PHRASE and not told.lines else pair.meaning(told))


def conventions_at(pair: Pair, place: Place, opening: Call | None = None) -> list[str]:
    """With an opening, only those that follow it or its like: a minor, a major or a weak two."""
    return [
        in_words(pair, each)
        for each in pair.derived(agreed)
        if each.place is place and (opening is None or _belongs(pair, each, opening))
    ]


def _belongs(pair: Pair, each: Agreed, opening: Call) -> bool:
    shown = each.opening
    if shown is None or shown.level != opening.level or (told := pair.agreed(pair.at(), opening)) is None:
        return False
    if told.named_suit is None or shown.strain not in SUITS or shown == _TWO_CLUBS:
        return shown == opening
    return shown.strain.is_major == opening.strain.is_major


def convention(pair: Pair, *ids: str) -> list[Agreed]:
    return [each for each in pair.derived(agreed) if each.id in ids]


_CHECKBACKS = ("xyz", "two_way_nmf", "roudi", "checkback", "new_minor_forcing")


def unboxed(pair: Pair) -> tuple[list[str], list[str]]:
    """Those that the form has no box for: the ones to be told, and the common ones."""
    places = (Place.LATER, Place.CONTESTED_OPENING, Place.COMPETING, Place.NAMED)
    every = (each for place in places for each in pair.derived(agreed) if each.place is place)
    said = {each.id: in_words(pair, each) for each in every if each.id not in pair.voice.style["own_boxes"]}
    common = [words for id, words in said.items() if says("common", id)]
    return [words for words in said.values() if words not in common], common


def _fourth_suit(pair: Pair) -> Told | None:
    return next((each.calls[0] for each in convention(pair, "fourth_suit_forcing")), None)


@topic("fourth_suit")
def _fourth_suit_words(pair: Pair) -> Answer:
    return pair.say(["artificial"] if _fourth_suit(pair) else [])


@topic("fourth_suit.{}", ("round", "game"))
def _fourth_suit_force(pair: Pair, extent: str) -> Answer:
    told = _fourth_suit(pair)
    return Answer(tick=told is not None and (told.rule.force is Force.GAME) == (extent == "game"))


@topic("checkback")
def _checkback(pair: Pair) -> Answer:
    found = convention(pair, *_CHECKBACKS)
    return pair.say((in_words(pair, each, with_auction=False) for each in found), tick=bool(found))
