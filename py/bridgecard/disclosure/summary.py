"""The front of a card: who the pair are, their general approach, and what opponents should prepare for."""

import re

from ..bidding.engine.inference.odds import share_of
from ..bidding.engine.language.measures import longest, second_suit
from ..card import heading
from ..card.words import suit_symbols
from ..game import PASS, SUITS, Call, Strain
from . import overcalls
from .answer import Answer
from .calls import STRONG, Told
from .classification import classification
from .conventions import Place, conventions_at, unboxed
from .gists import says
from .hands import is_all
from .openings import (
    ONE_NOTRUMP,
    at_level,
    described,
    is_artificial,
    least_length,
    opening,
    openings,
    variations,
)
from .own_calls import unboxed_calls
from .pair import Pair
from .responses import by_a_passed_hand, rebids, responses
from .roles import by_role
from .topics import topic
from .voice import as_typed, joined, labelled

_COLOURS = ("green", "blue", "red", "yellow")
_BETWEEN_NAMES = re.compile(r"\s+(?:and|with|[-–—])\s+|\s*[&/+;\n]\s*", re.IGNORECASE)
_NUMBERS = {1: "general.pair.first_number", 2: "general.pair.second_number"}
_A_BODY = re.compile(r"\b(EBU|ABF|ACBL|WBF)(?![a-z])(?: ?(?:no\b\.?|number|#))?", re.IGNORECASE)
_TEXTS = {"country": "general.pair.country", "event": "general.pair.event", "psychics": "general.psychics"}
_VERY_LIGHT = {
    "openings": "openings",
    "third_hand": "third-seat openings",
    "overcalls": "overcalls",
    "preempts": "pre-empts",
}
_MINI_NOTRUMP = 11


def _typed(text: object) -> Answer:
    words = " ".join(str(text or "").split())
    return Answer((words,) if words else ())


def _names(pair: Pair) -> list[str]:
    written = (pair.card.partner_names or "").strip()
    names = _BETWEEN_NAMES.split(written, maxsplit=1)
    return names if len(names) > 1 or written.count(",") != 1 else written.split(",")


@topic("player.{}.name", _NUMBERS)
def _name(pair: Pair, which: int) -> Answer:
    return _typed("".join(_names(pair)[which - 1 : which]))


@topic("player.{}.number", _NUMBERS)
def _number(pair: Pair, which: int) -> Answer:
    """Each may have its body before it, "EBU 404123, ABF 98765", or after. One with none serves any."""
    written = str(pair.card.agreed.get(_NUMBERS[which]) or "")
    parts = _A_BODY.split(written)
    if len(parts) == 1:
        return _typed(written)
    bodies, texts = parts[1::2], [text.strip(" ,;/:()[]-–") for text in parts[::2]]
    unnamed = texts.pop(-1 if texts[0] and not texts[-1] else 0)
    numbers = {body.lower(): number for body, number in zip(bodies, texts, strict=True)}
    return _typed(numbers.get(pair.voice.body, unnamed))


@topic("players")
def _players(pair: Pair) -> Answer:
    return _typed(pair.card.partner_names)


@topic("{}", _TEXTS)
def _text(pair: Pair, name: str) -> Answer:
    return _typed(pair.card.agreed.get(_TEXTS[name]))


# The category


def _colour(pair: Pair) -> str:
    return str(pair.card.agreed.get("general.pair.colour") or pair.derived(classification).colour)


@topic("brown_sticker")
def _brown_sticker(pair: Pair) -> Answer:
    confirmed = pair.card.agreed.get("general.pair.brown_sticker")
    return Answer(tick=bool(pair.derived(classification).brown_sticker if confirmed is None else confirmed))


@topic("category")
def _category(pair: Pair) -> Answer:
    return Answer((joined(_colour(pair).capitalize(), "Brown Sticker" if _brown_sticker(pair).tick else ""),))


@topic("category.{}", _COLOURS)
def _is_colour(pair: Pair, colour: str) -> Answer:
    return Answer(tick=_colour(pair) == colour)


def _is_canape(told: Told) -> bool:
    suit = told.named_suit
    return suit is not None and suit.is_major and share_of(longest(suit).cells(), told.hands.likely) < 0.6


@topic("canape")
def _canape(pair: Pair) -> Answer:
    return Answer(
        tick=any(
            "canap" in told.own_words.lower() or (not told.lines and _is_canape(told))
            for told in at_level(pair, 1)
        )
    )


# The general approach


def _system_name(pair: Pair) -> str:
    written = pair.card.agreed.get("general.system")
    if isinstance(written, str) and written.strip() and not heading.has_outgrown_its_system(pair.card):
        return as_typed(suit_symbols(written))
    category = pair.played.settings.get(heading.SYSTEM)
    return as_typed(heading.system_names().get(str(category), "")) or (
        "Natural" if _colour(pair) == "green" else ""
    )


def _majors(pair: Pair) -> str:
    lengths = [
        least_length(told)
        for told in at_level(pair, 1)
        if told.named_suit is not None and told.named_suit.is_major
    ]
    if len(lengths) < 2 or not all(lengths) or "card major" in _system_name(pair):
        return ""
    return (
        f"{lengths[0]}-card majors"
        if lengths[0] == lengths[1]
        else f"{lengths[0]}+ hearts, {lengths[1]}+ spades"
    )


def _minors(pair: Pair) -> str:
    lengths = {told.call: least_length(told) for told in at_level(pair, 1) if told.named_suit in SUITS[:2]}
    if len(lengths) == 2 and len(same := set(lengths.values())) == 1 and same <= {3, 4}:
        return f"{same.pop()}-card minors"
    return joined(*(f"{call.symbol} {least}+ cards" for call, least in lengths.items()))


def _notrump(pair: Pair) -> str:
    told = opening(pair, ONE_NOTRUMP)
    if told is None:
        return ""
    if told.rule.artificial:
        return f"1NT = {described(told)}"
    return f"1NT {told.points.bracketed}" + "".join(f" ({each})" for each in variations(pair, ONE_NOTRUMP))


def _two_over_one(pair: Pair) -> str:
    told = next(
        (each for each in responses(pair, Call(1, Strain.SPADES)) if each.call == Call(2, Strain.DIAMONDS)),
        None,
    )
    if told is None or told.rule.artificial or not told.force:
        return ""
    return "2-over-1 " + (
        told.force if told.force != "forcing" or told.lines else f"{told.points.usual_low}+, forcing"
    )


def _two_bids(pair: Pair) -> list[str]:
    def kind(told: Told) -> str:
        if told.points.low >= STRONG:
            return "game-forcing" if told.force == "game-forcing" else "strong"
        if told.name and told.is_unusual and told.name not in _system_name(pair):
            return told.name
        if told.rule.artificial:
            return "artificial"
        is_weak = told.points.high < STRONG
        return joined("weak" if is_weak else "", "two-suited" if _is_two_suited(told) else "") or "natural"

    return pair.listed((told for told in at_level(pair, 2) if told.call.strain in SUITS), kind)


def _is_two_suited(told: Told) -> bool:
    return told.call.level == 2 and is_all(told.hands.likely, second_suit(4))


def _described(told: Told) -> str:
    return described(told, unit="")


def _is_an_artificial_suit(told: Told) -> bool:
    return told.rule.artificial and not (told.is_notrump or told.is_unread)


def _artificial_ones(pair: Pair) -> list[str]:
    ones = filter(_is_an_artificial_suit, at_level(pair, 1))
    return [f"{'strong' if told.points.low >= STRONG else 'artificial'} {told.call.symbol}" for told in ones]


@topic("system")
def _system(pair: Pair) -> Answer:
    said = [*filter(None, [_system_name(pair), *_artificial_ones(pair), _majors(pair), _notrump(pair)])]
    return pair.say(said[:1], said[1:])


@topic("approach")
def _approach(pair: Pair) -> Answer:
    artificial = pair.listed((told for told in at_level(pair, 1) if _is_an_artificial_suit(told)), _described)
    if pair.voice.style["terse"]:  # the artificial ones are just below, among those to prepare for
        said = [_system_name(pair), *_artificial_ones(pair), _majors(pair), _notrump(pair)]
        return pair.say(said, [_minors(pair), _two_over_one(pair), *_two_bids(pair)])
    natural = joined(_majors(pair), _minors(pair))
    preempts = [
        f"pre-empts: {told.points}, {least_length(told)}+ cards"
        for told in at_level(pair, 3)
        if told.call.strain is Strain.HEARTS and not told.is_unusual
    ]
    said = [_system_name(pair), *artificial, natural, _notrump(pair), _two_over_one(pair)]
    return pair.say(said, [joined(*_two_bids(pair), by="; "), *_light(pair), *preempts])


# What to prepare for


def _light(pair: Pair) -> list[str]:
    light = (
        words for path, words in _VERY_LIGHT.items() if pair.card.agreed.get(f"general.very_light.{path}")
    )
    return [labelled("very light", joined(*light), " ")]


def _needs_preparing(told: Told) -> bool:
    if (
        told.call == Call(2, Strain.CLUBS)
        and told.points.low >= STRONG
        and told.convention in ("strong_2c", "")
    ):
        return False  # everybody's strong 2♣
    if told.call == ONE_NOTRUMP and told.points.low < _MINI_NOTRUMP:
        return True
    return told.call.level < 5 and (is_artificial(told) or told.is_unusual or _is_two_suited(told))


def _unusual_responses(pair: Pair) -> tuple[list[str], list[str]]:
    """Those that are artificial at once, and so change the opponents' first call; and the others."""
    early: list[str] = []
    others: list[str] = []
    for call in (Call(1, Strain.CLUBS), Call(1, Strain.SPADES)):
        opened = opening(pair, call)
        if opened is None or opened.rule.artificial:
            continue
        calls = [told for told in responses(pair, call) if told.is_unusual and told.call.level < 4]
        first = [told for told in calls if told.rule.artificial and told.call.level == 1]
        rest = (told for told in calls if told not in first and not says("well_known", told.convention))
        early += (f"{call.symbol}–{each}" for each in pair.listed(first, pair.briefly))
        others.append(labelled(f"Over {call.symbol}", joined(*by_role(pair, rest), by="; ")))
    return early, others


def _forcing_pass(pair: Pair) -> list[str]:
    """The doubler's partner must know that 1NT doubled will not be passed out."""
    told = pair.agreed(pair.at("1NT X"), PASS) if opening(pair, ONE_NOTRUMP) else None
    return [f"1NT doubled: pass = {pair.by_shape(told)}"] if told and told.rule.artificial else []


def openings_in_brief(pair: Pair, besides: str) -> Answer:
    """For the one short line of an ACBL card. `besides` is the text that it has already."""

    def is_news(told: Told) -> bool:
        is_named = any(each and each.casefold() in besides for each in (told.call.symbol, told.name))
        is_odd = is_artificial(told) or _is_two_suited(told) or told.is_two_way
        return is_odd and _needs_preparing(told) and told.convention != "gambling_3nt" and not is_named

    def words(told: Told) -> str:
        is_strong = told.points.low >= STRONG and not told.lines
        return told.name or ("strong, artificial" if is_strong else _described(told))

    return pair.say(pair.listed(filter(is_news, openings(pair)), words))


@topic("prepare")
def _prepare(pair: Pair) -> Answer:
    unusual = [told for told in openings(pair) if _needs_preparing(told)]
    familiar = [told for told in unusual if told.convention == "gambling_3nt"]
    said = pair.listed((told for told in unusual if told not in familiar), _described)
    early, others = _unusual_responses(pair)
    said += [*early, *_light(pair), *overcalls.artificial_notrump(pair, 1), *overcalls.artificial_jumps(pair)]
    extras = [*_forcing_pass(pair), *pair.listed(familiar, _described), *others]
    if not pair.voice.style["terse"]:
        extras += [*overcalls.cues(pair), *overcalls.artificial_notrump(pair, 2)]
    return pair.say(said, extras)


@topic("conventions")
def _conventions(pair: Pair) -> Answer:
    (said, common), (own, more) = unboxed(pair), unboxed_calls(pair)
    if pair.voice.body == "ebu":  # the ABF's card has these beside its responses
        passed = joined(*by_a_passed_hand(pair, Call(1, Strain.SPADES)), by="; ")
        said.append(labelled("Passed hand, over 1♠", passed))
        common += (labelled("Opener's", each, " ") for each in rebids(pair, Call(1, Strain.DIAMONDS)))
    return pair.say([*said, *own], [*common, *more])


@topic("notes")
def _notes(pair: Pair) -> Answer:
    said: list[str] = []
    more: list[str] = []
    if pair.voice.style["other_agreements"] == "notes":  # the form has no box for other conventions
        own, more = unboxed_calls(pair)
        said += [*conventions_at(pair, Place.COMPETING), *conventions_at(pair, Place.NAMED), *own]
    card = pair.card
    if card.description and not (heading.has_our_description(card) or heading.says_how_it_was_read(card)):
        said.append(as_typed(card.description.removesuffix(".")))
    return pair.say(said, more[:1])
