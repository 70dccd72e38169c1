"""Calls named for their part in an auction, so that one example stands for every suit."""

import re
from collections.abc import Iterable

from ..game import PASS, SUITS
from .calls import Told, label
from .pair import SUIT_WORDS, Pair
from .voice import labelled


def role(told: Told) -> str:
    """Such as "jump raise"."""
    at, call = told.at, told.call
    if call.strain not in SUITS:
        return label(call)
    jump = ("", "jump ", "double jump ")[min(2, call.level - at.cheapest(call.strain).level)]
    if call.strain in at.partner.suits:
        return f"{jump}raise"
    if call.strain in at.their_suits:
        return f"{jump}cue"
    return f"{jump}shift" if jump else "new suit"


def sequence(told: Told) -> str:
    """The auction before the call, as 1♦–(1♠)–X."""
    calls = told.at.calls
    said = [
        label(call) if (len(calls) - place) % 2 == 0 else f"({label(call)})"
        for place, call in enumerate(calls)
        if (len(calls) - place) % 2 == 0 or call.level
    ]
    return "–".join(["pass", *said] if told.at.me.passed_hand else said)


def _names_a_suit(told: Told) -> bool:
    """The pair's words cannot be made general, so they need their auction."""
    return bool(re.search("[♣♦♥♠]", told.own_words))


def unnamed(told: Told, words: str) -> str:
    """With no suit called by its name, where its part in the auction names it."""
    if _names_a_suit(told):
        return f"{sequence(told)}–{label(told.call)}: {words}"
    if len(unbid := told.at.unbid_suits) == 2:
        words = words.replace(f"{max(unbid).word} and {min(unbid).word}", "in the unbid suits")
    for suit in told.at.partner.suits[:1]:
        words = re.sub(rf"(?<=[\d+]) {suit.word}", " trumps", words).replace(suit.word, "partner's suit")
    if told.call.strain in SUITS:
        words = re.sub(rf"(?<=[\d+]) {told.call.strain.word}(?! and (?:{SUIT_WORDS}))", " cards", words)
    for suit in told.at.their_suits[:1]:
        words = words.replace(suit.word, "their suit")
    return words


def by_role(pair: Pair, calls: Iterable[Told], briefly: bool = True) -> list[str]:
    """As "cue = limit+ raise". Calls that differ within a role, as transfers do, are told one by one."""
    words = pair.briefly if briefly else pair.meaning
    roles: dict[str, list[Told]] = {}
    for told in calls:
        roles.setdefault(role(told), []).append(told)
    general, particular = [], []
    for name, same in roles.items():
        if (
            any(map(_is_particular, same))
            or len({told.convention for told in same if told.is_unusual}) > 1
            or len({unnamed(told, words(told)) for told in same if told.rule.artificial}) > 1
        ):
            particular += same
        else:
            general.append(labelled(name, unnamed(same[0], words(same[0])), " = "))
    said = pair.listed(sorted(particular, key=lambda told: told.call), pair.briefly)
    if said and particular[0].at.calls != (particular[0].at.opening, PASS):
        said[0] = f"{sequence(particular[0])}: {said[0]}"
    return [*filter(None, general), *said]


def _is_particular(told: Told) -> bool:
    if told.lines:
        return _names_a_suit(told) or role(told).endswith(("suit", "shift"))
    if role(told) == "new suit":
        return told.is_unusual
    return told.rule.artificial and told.purpose.startswith("transfer")


def new_suit_force(calls: Iterable[Told]) -> list[str]:
    """Whether a natural change of suit forces."""
    forces = (told.force for told in calls if role(told) == "new suit" and not told.is_unusual)
    return [f"new suit = {force}" for force in forces if force][:1]
