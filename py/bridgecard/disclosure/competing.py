"""When they overcall or double our opening, and our doubles."""

import re

from ..bidding.conventions.competitive.advancing_doubles import RESPONSIVE_THROUGH
from ..bidding.conventions.competitive.opener_rebids import SUPPORT_THROUGH
from ..bidding.conventions.competitive.over_overcalls import NEGATIVE_THROUGH
from ..bidding.engine.language.parts import with_parts
from ..bidding.engine.language.settings import Setting
from ..game import BIDS, DOUBLE, REDOUBLE, Call, Strain
from .answer import Answer
from .calls import Told
from .conventions import Place, agreed, convention, in_words
from .gists import says
from .openings import ONE_NOTRUMP, OPENINGS, opening
from .pair import Pair
from .responses import commonest
from .roles import by_role, new_suit_force, role
from .topics import topic
from .voice import joined, labelled

NT = Strain.NOTRUMP
_ONE_HEART = Call(1, Strain.HEARTS)
"""The opening by which our methods over interference are shown."""
_BY_PREFERENCE = (_ONE_HEART, Call(1, Strain.DIAMONDS), Call(1, Strain.SPADES))
"""A pair whose 1♥ is artificial may still make negative doubles after the others."""
_DOUBLED = "1♥–(X): "
_LIMITS = {
    "negative_doubles": NEGATIVE_THROUGH,
    "responsive_doubles": RESPONSIVE_THROUGH,
    "support_doubles": SUPPORT_THROUGH,
}


def _level(pair: Pair, setting: Setting[Call]) -> str:
    highest = pair.played[setting]
    if setting is SUPPORT_THROUGH and highest.level == 7:
        return "2 of partner's suit"
    return "any level" if highest == BIDS[-1] else highest.symbol


def _double_of_an_overcall(pair: Pair, opened: Call) -> Told | None:
    overcall = "2C" if opened.strain is Strain.SPADES else "1S"
    return pair.agreed(pair.at(f"{opened} {overcall}"), DOUBLE) if opening(pair, opened) else None


def _is_negative(told: Told | None) -> bool:
    if told and told.lines:
        return says("negative", told.own_words.lower())
    return told is not None and told.convention == "negative_doubles"


@topic("negative_double.level")
def _negative_level(pair: Pair) -> Answer:
    if any(_is_negative(_double_of_an_overcall(pair, call)) for call in _BY_PREFERENCE):
        return pair.say([_level(pair, NEGATIVE_THROUGH)])
    told = _double_of_an_overcall(pair, _ONE_HEART)
    return pair.say(["see doubles" if told and told.lines else "not played"])


@topic("open.{}.negative_double", OPENINGS)
def _negative_over(pair: Pair, call: Call) -> Answer:
    told = opening(pair, call)
    if told is None or call >= ONE_NOTRUMP:
        return Answer()
    double = _double_of_an_overcall(pair, call if told.rule.artificial or told.lines else _ONE_HEART)
    return pair.say([_level(pair, NEGATIVE_THROUGH)] if _is_negative(double) else [])


@topic("responsive_double.level")
def _responsive_level(pair: Pair) -> Answer:
    return pair.say(_level(pair, RESPONSIVE_THROUGH) for _ in convention(pair, "responsive_doubles"))


@topic("doubles.special")
def _special_doubles(pair: Pair) -> Answer:
    items: list[str] = []
    extras: list[str] = []
    double = _double_of_an_overcall(pair, _ONE_HEART)
    if double and not _is_negative(double):
        items += (re.sub("^X = ", "X of an overcall = ", each) for each in by_role(pair, [double]))
    for each in pair.derived(agreed):
        if each.place is Place.DOUBLES and (each.id != "negative_doubles" or _is_negative(double)):
            words = in_words(pair, each)
            is_boxed = each.id in pair.voice.style["own_boxes"]
            if each.id in _LIMITS and not is_boxed:
                words += f", through {_level(pair, _LIMITS[each.id])}"
            (extras if is_boxed or says("common", each.id) else items).append(words)
    return pair.say(items, extras)


@topic("doubles.takeout")
def _takeout(pair: Pair) -> Answer:
    direct, balancing = (pair.agreed(pair.at(each), DOUBLE) for each in ("1D", "1D P P"))
    if direct is None:
        return Answer()
    if direct.lines or direct.convention != "takeout_doubles":
        return pair.say([pair.meaning(direct)])
    strong = (f"or any {picture.hcp[0]}+" for _, _, picture in direct.meanings[1:2])
    said = [
        joined(f"{direct.points.low}+ HCP with support for the unbid suits", *strong),
        f"balancing: {balancing.points.low}+" if balancing else "",
    ]
    advances = (
        told for told in pair.calls(pair.at("1D X P"), "2S") if role(told) in ("cue", "jump shift", "1NT")
    )
    return pair.say(said, [labelled("responses", joined(*by_role(pair, advances, briefly=False), by="; "))])


# They overcall


def _after_an_overcall(pair: Pair) -> list[Told]:
    return (
        [told for told in pair.calls(pair.at("1H 2C"), "4D") if told.call.is_bid]
        if opening(pair, _ONE_HEART)
        else []
    )


@topic("overcalled.bids")
def _overcalled(pair: Pair) -> Answer:
    calls = _after_an_overcall(pair)
    special = by_role(
        pair, (told for told in calls if told.is_unusual and not role(told).startswith("double"))
    )
    raises, new_suit = (
        by_role(pair, (told for told in calls if role(told) == "jump raise" and not told.is_unusual)),
        new_suit_force(calls),
    )
    return pair.say([*(each for each in new_suit if "non-forcing" in each), *special], [*raises, *new_suit])


@topic("overcalled.other")
def _overcalled_otherwise(pair: Pair) -> Answer:
    return pair.say(
        in_words(pair, each) for each in convention(pair, "unusual_vs_unusual", "mitchell_stayman")
    )


# They double


def _after_a_double(pair: Pair) -> list[Told]:
    return pair.calls(pair.at("1H X"), "3S") if opening(pair, _ONE_HEART) else []


def _new_suits(pair: Pair) -> list[str]:
    calls = [told for told in _after_a_double(pair) if role(told) == "new suit"]
    if any(told.is_unusual or told.lines for told in calls):
        first, *rest = pair.listed(calls, pair.briefly)
        return [_DOUBLED + first, *rest]
    forces = {told.call.level: told.force or "natural" for told in calls}
    if len(set(forces.values())) > 1:
        return [f"{force} at the {level}-level" for level, force in forces.items() if force == "forcing"]
    return list(set(forces.values()))


_ROLES = {"redouble": "XX", "jump_shift": "jump shift", "jump_raise": "jump raise", "2NT": "2NT"}


def _in_role(pair: Pair, wanted: str) -> list[str]:
    return by_role(pair, (told for told in _after_a_double(pair) if role(told) == wanted))


@topic("doubled.{}", _ROLES)
def _doubled(pair: Pair, kind: str) -> Answer:
    return pair.say(each.removeprefix(f"{_ROLES[kind]} = ") for each in _in_role(pair, _ROLES[kind]))


@topic("doubled.new_suit")
def _doubled_new_suit(pair: Pair) -> Answer:
    return pair.say(_new_suits(pair))


def _other_calls(pair: Pair) -> list[str]:
    told_of = (*_ROLES.values(), "new suit")
    calls = (told for told in _after_a_double(pair) if told.is_unusual and role(told) not in told_of)
    return [each.replace("double jump shift", "double jump") for each in by_role(pair, calls)]


@topic("doubled.other")
def _doubled_other(pair: Pair) -> Answer:
    said = _other_calls(pair)
    return pair.say((each for each in said if "splinter" not in each), said)


@topic("doubled")
def _doubled_in_full(pair: Pair) -> Answer:
    said = [each for name in _ROLES.values() for each in _in_role(pair, name)]
    suits = [each if " = " in each else f"new suit = {each}" for each in _new_suits(pair)]
    other = _doubled_other(pair)
    first, *rest = pair.say([*said[:1], *suits, *said[1:]]).items + other.items or ("",)
    if first.startswith(_DOUBLED):  # the auction is given once
        rest = [each.removeprefix(_DOUBLED) for each in rest]
    return Answer(tuple(filter(None, (first, *rest))), other.extras)


# They come in over 1NT


@topic("open.1NT.doubled")
def _notrump_doubled(pair: Pair) -> Answer:
    if opening(pair, ONE_NOTRUMP) is None:
        return Answer()
    calls = pair.calls(pair.at("1NT X"), "2S")
    usual = {
        told.call: (told.convention, told.own_words)
        for told in pair.calls(pair.at("1NT P"), "2S")
        if told.is_unusual
    }
    special = [told for told in calls if told.is_unusual or told.lines]
    changed = [told for told in special if usual.get(told.call) != (told.convention, told.own_words)]
    redouble = pair.listed(told for told in calls if told.call == REDOUBLE and told not in special)
    if not changed:
        return pair.say(["system on" if special else "suits natural, to play"], redouble)
    said, rest = commonest(pair, changed, pair.by_shape)
    if name := next((told.name for told in changed if told.name), ""):
        said.insert(0, name)
    return pair.say(said, [*rest, *redouble])


@topic("open.1NT.overcalled")
def _notrump_overcalled(pair: Pair) -> Answer:
    if opening(pair, ONE_NOTRUMP) is None:
        return Answer()
    calls = pair.calls(pair.at("1NT 2H"), "3S")
    special = [told for told in calls if told.call == DOUBLE or (told.is_unusual and role(told) != "cue")]
    # Transfers and the pair's own words are true of this overcall alone.
    is_particular = any(told.lines or told.purpose.startswith("transfer") for told in special)
    if is_particular:
        special = [told for told in calls if told in special or told.is_unusual]
    named = next((told for told in special if told.call.is_bid and told.name), None)
    said = pair.listed(special, lambda told: labelled(told.name if told is named else "", pair.briefly(told)))
    if is_particular:
        said[0] = f"(2♥): {said[0]}"
    natural = (told for told in calls if told.named_suit is not None and told not in special)
    levels: dict[int, dict[str, str]] = {}
    for told in natural:
        kind = "major" if told.call.strain.is_major else "minor"
        levels.setdefault(told.call.level, {}).setdefault(told.gist() or told.force, kind)
    suits = [
        labelled(f"{level}-level {kind if len(kinds) > 1 else 'suit'}", words, " = ")
        for level, kinds in levels.items()
        for words, kind in kinds.items()
    ]
    extras = [*suits, *by_role(pair, (told for told in calls if role(told) == "cue" and told not in special))]
    return pair.say(said or ["natural"], extras)


@topic("forcing_pass")
def _forcing_pass(pair: Pair) -> Answer:
    is_agreed = any(map(pair.played.plays, with_parts("competitive_bidding/forcing_pass")))
    return pair.say(
        ["in game-forcing auctions", "after a limit raise, when they outbid our game" if is_agreed else ""]
    )
