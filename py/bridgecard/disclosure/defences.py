"""Defences to notrump, to pre-empts, and to strong or artificial openings."""

import re

from ..bidding.conventions.competitive.takeout_doubles import THROUGH
from ..game import DOUBLE, SUITS, Call, Strain
from .answer import Answer
from .calls import Told
from .conventions import convention, in_words
from .gists import says
from .pair import Pair
from .roles import by_role, role
from .topics import topic
from .voice import joined, labelled

NT = Strain.NOTRUMP
_GOOD_HAND = 10
_THEIR_OPENINGS = {
    "strong_1C": ("1C", "precision", "2NT"),
    "strong_2C": ("2C", "natural", "3NT"),
    "weak_1NT": ("1NT", "weak_notrump", "3D"),
    "strong_1NT": ("1NT", "natural", "3D"),
    "multi": ("2D", "multi", "4D"),
    "two_suiters": ("2D", "two_suiters", "3NT"),
    "other_twos": ("2S", "multi", "4D"),
    "3NT": ("3NT", "gambling", "4S"),
}
"""Their opening, who plays it, and the highest of our calls that a card tells of."""


def _double(pair: Pair, auction: str, against: str = "natural") -> Told | None:
    """With no rule for it, judgement may still double."""
    told = pair.system.told(pair.at(auction, against), DOUBLE)
    return told if told.is_agreed else None


def _special(pair: Pair, kind: str) -> list[Told]:
    opening, against, highest = _THEIR_OPENINGS[kind]
    calls = pair.calls(pair.at(opening, against), highest)
    return [told for told in calls if told.call.is_bid and (told.is_unusual or told.lines)]


def defence(pair: Pair, kind: str) -> tuple[list[str], list[str]]:
    opening, against, _ = _THEIR_OPENINGS[kind]
    at, special = pair.at(opening, against), _special(pair, kind)
    double = _double(pair, opening, against) if kind == "3NT" else pair.agreed(at, DOUBLE)
    with_points = double is not None and (
        kind == "multi" or (kind.endswith("1NT") and not double.rule.artificial)
    )
    said = pair.listed([double] if double else [], pair.meaning if with_points else pair.by_shape)
    said += pair.listed(special, pair.by_shape)
    if kind == "other_twos":
        said = [each.replace("hearts and", "other major and") for each in said]
    names = (told.name for told in special if told.call.level < 3 and not says("no_name", told.name))
    if name := next(names, ""):
        said.insert(0, name)
    notrump = pair.listed(told for told in pair.calls(at, "2NT") if told.is_notrump and told not in special)
    if not special:
        return [*said, "natural overcalls" if said else "natural"], notrump
    lows = [told.points.low for told in special if not told.lines and told.points.low]
    strength = f"from {min(lows)} HCP" if lows and not pair.voice.style["terse"] else ""
    return said, [*notrump, "others natural", labelled("shapely hands", strength, " ")]


def _is_one_defence(pair: Pair) -> bool:
    """Whether those to a weak and a strong 1NT differ by no more than the points for a call."""
    weak, strong = (
        [re.sub(r"\d\d", "", each) for each in defence(pair, kind)[0]] for kind in ("weak_1NT", "strong_1NT")
    )
    return weak == strong


@topic("defence.{}", _THEIR_OPENINGS)
def _defence(pair: Pair, kind: str) -> Answer:
    said, extras = defence(pair, kind)
    if kind == "strong_1NT" and _is_one_defence(pair):
        changed = joined(*(each for each in said if each not in defence(pair, "weak_1NT")[0]))
        return pair.say([f"as above, but {changed}" if changed else "as against a weak 1NT"])
    return pair.say(said, extras)


def _advances(pair: Pair, kind: str) -> list[str]:
    opening, against, _ = _THEIR_OPENINGS[kind]

    def words(told: Told) -> str:
        """An enquiry of 2NT may ask what a lower bid does, but with a good hand."""
        is_strong = told.is_notrump and told.gist() and told.points.low >= _GOOD_HAND
        return joined(pair.briefly(told), f"{told.points.low}+" if is_strong else "")

    phrases = []
    for told in _special(pair, kind)[:2]:
        calls = pair.calls(pair.at(f"{opening} {told.call} P", against), "2NT")
        said = pair.listed((each for each in calls if each.rule.artificial), words)
        phrases.append(labelled(f"over {told.call.symbol}", joined(*said, by="; ")))
    return phrases


@topic("defence.{}.responses", ("strong_1C", "weak_1NT", "strong_1NT", "multi"))
def _responses(pair: Pair, kind: str) -> Answer:
    if kind == "strong_1NT" and _is_one_defence(pair):
        return Answer()
    return pair.say(extras=_advances(pair, kind))


@topic("defence.1NT")
def _notrump(pair: Pair) -> Answer:
    (weak, extras), (strong, _) = defence(pair, "weak_1NT"), defence(pair, "strong_1NT")
    differ = [each for each in weak if each not in strong]
    if len(differ) > 1 or len(weak) != len(strong):
        return pair.say([f"Strong: {'; '.join(strong)}", f"Weak: {'; '.join(weak)}"], extras)
    other = [f"against a weak 1NT, {each}" for each in differ]
    if _is_one_defence(pair):
        return pair.say(strong, [*extras, *other, *_advances(pair, "strong_1NT")])
    return pair.say([*strong, *other], extras)


@topic("defence.strong")
def _strong(pair: Pair) -> Answer:
    club, two = ("; ".join(defence(pair, kind)[0]) for kind in ("strong_1C", "strong_2C"))
    return pair.say([club] if club == two else [f"(1♣): {club}", f"(2♣): {two}"])


@topic("defence.short_minor")
def _short_minor(pair: Pair) -> Answer:
    cue = Call(2, Strain.DIAMONDS)
    usual = {told.call: told.convention for told in pair.calls(pair.at("1D"), "2NT")}
    changed = [
        told
        for told in pair.calls(pair.at("1D", "precision"), "2NT")
        if (told.is_unusual or told.call == cue) and usual.get(told.call) != told.convention
    ]
    said = [
        "cue = natural" if told.call == cue and told.named_suit else f"{role(told)} = {pair.by_shape(told)}"
        for told in changed
    ]
    return pair.say([*said, f"{'otherwise ' if said else ''}as over a natural opening"])


@topic("defence.short_minor.responses")
@topic("defence.four_bid.responses")
def _nothing_special(pair: Pair) -> Answer:
    return Answer()


# Pre-empts


def _double_words(pair: Pair, auction: str) -> str:
    told = _double(pair, auction)
    return pair.briefly(told) if told else ""


def _over_a_preempt(pair: Pair, opening: str) -> tuple[list[str], list[str]]:
    calls = [told for told in pair.calls(pair.at(opening), "4NT") if told.call.is_bid]
    special = [told for told in calls if told.is_unusual]
    suits = [told for told in special if role(told) in ("new suit", "jump shift")]
    notrump = [told for told in calls if told.call == Call(2, NT) and told not in special]
    jumps = [told for told in calls if role(told) == "jump shift" and told not in special][:1]
    other_major = SUITS[Call.parse(opening).strain ^ 1].word
    said = [
        labelled("X", _double_words(pair, opening), " = "),
        *pair.listed(notrump),
        *by_role(pair, (told for told in special if told not in suits)),
        *pair.listed(suits, pair.by_shape),
    ]
    extras = [each.replace("jump shift", "jump") for each in by_role(pair, jumps)]
    return [each.replace(other_major, "other major") for each in said if each], extras


def _after_doubling(pair: Pair, opening: str) -> list[str]:
    calls = pair.calls(pair.at(f"{opening} X P"), "3S")
    special = (told for told in calls if told.rule.artificial and role(told) != "cue")
    return pair.listed(special, lambda told: labelled(told.name, pair.briefly(told)))


_PREEMPTS = {"weak_two": "2H", "weak_three": "3H"}


@topic("defence.{}", _PREEMPTS)
def _preempt(pair: Pair, kind: str) -> Answer:
    return pair.say(*_over_a_preempt(pair, _PREEMPTS[kind]))


@topic("defence.{}.responses", _PREEMPTS)
def _preempt_responses(pair: Pair, kind: str) -> Answer:
    return pair.say(_after_doubling(pair, _PREEMPTS[kind]))


@topic("defence.twos")
def _twos(pair: Pair) -> Answer:
    said, extras = _over_a_preempt(pair, "2H")
    return pair.say([*said, *(f"after X, {each}" for each in _after_doubling(pair, "2H"))], extras)


def _over_four(pair: Pair, opening: str) -> list[str]:
    special = (told for told in pair.calls(pair.at(opening), "4NT") if told.call.is_bid and told.is_unusual)
    return [labelled("X", _double_words(pair, opening), " = "), *pair.listed(special, pair.by_shape)]


_FOURS = {"4m": "4D", "4H": "4H", "4S": "4S"}


@topic("defence.{}", _FOURS)
def _four(pair: Pair, kind: str) -> Answer:
    return pair.say(_over_four(pair, _FOURS[kind]))


def _doubles_by_level(pair: Pair, openings: list[str]) -> str:
    """Such as "X = takeout through 4♥, then penalties"."""
    first, last = (_double_words(pair, each) for each in (openings[0], openings[-1]))
    if first == last or not first:
        return labelled("X", last, " = ")
    limit = pair.played[THROUGH]
    if (first, last) != ("takeout", "penalties"):
        limit = Call.parse(next(each for each in reversed(openings) if _double_words(pair, each) == first))
    return joined(f"X = {first} through {limit.symbol}", labelled("then", last, " "))


@topic("defence.four_bid")
def _four_bids(pair: Pair) -> Answer:
    return pair.say(
        [
            _doubles_by_level(pair, ["4C", "4D", "4H", "4S"]),
            *(f"(4♠) {each}" for each in _over_four(pair, "4S")[1:]),
        ]
    )


@topic("defence.preempts")
def _preempts(pair: Pair) -> Answer:
    (two, jumps), (three, _) = _over_a_preempt(pair, "2H"), _over_a_preempt(pair, "3H")
    said = [
        _doubles_by_level(pair, ["2H", "3H", "4D", "4H", "4S"]),
        *(each for each in two if not each.startswith("X =")),
        *(f"(2x)X: {each}" for each in _after_doubling(pair, "2H")),
        *(f"(3x) {each}" for each in three if each not in two),
        f"(Multi) {'; '.join(defence(pair, 'multi')[0])}" if _special(pair, "multi") else "",
    ]
    return pair.say(said, (f"(2x) {each}" for each in jumps))


@topic("defence.transfers")
def _transfers(pair: Pair) -> Answer:
    calls = (
        told for told in pair.calls(pair.at("1NT P 2D"), "2NT") if told.is_unusual or told.call == DOUBLE
    )
    return pair.say(by_role(pair, calls))


@topic("lebensohl.other")
def _lebensohl(pair: Pair) -> Answer:
    over_twos = [f"after our X of a weak two, {each}" for each in _after_doubling(pair, "2H")]
    return pair.say([*over_twos, *(in_words(pair, each) for each in convention(pair, "good_bad_2nt"))])
