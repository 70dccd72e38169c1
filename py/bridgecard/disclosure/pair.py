"""The pair whose card is being written: their system, told in one body's words."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any, TypeVar

from ..bidding.engine.inference.position import Position
from ..card import ConventionCard
from ..game import SUITS, Call
from .answer import Answer
from .calls import Told, label
from .gists import says
from .system import calls_of, system_of
from .voice import voice_of

T = TypeVar("T")
SUIT_WORDS = "|".join(suit.word for suit in SUITS)
_A_NAME = re.compile(r"[A-Z][\w -]+: ")


class Pair:
    def __init__(self, card: ConventionCard, body: str) -> None:
        self.card, self.voice, self.system = card, voice_of(body), system_of(card)
        self.played, self.at = self.system.played, self.system.at
        self._derived: dict[object, Any] = {}

    def derived(self, work_out: Callable[[Pair], T]) -> T:
        if work_out not in self._derived:
            self._derived[work_out] = work_out(self)
        found: T = self._derived[work_out]
        return found

    def calls(self, at: Position, up_to: str = "7NT") -> list[Told]:
        [highest] = calls_of(up_to)
        return [told for call, told in self.system.agreed(at).items() if call <= highest]

    def agreed(self, at: Position, call: Call | str) -> Told | None:
        return self.system.agreed(at).get(calls_of(call)[0] if isinstance(call, str) else call)

    def meaning(self, told: Told, named: bool = False) -> str:
        words = told.words(shaded=self.voice.style["shaded"])
        if not words:
            return told.name or ("natural" if told.call.is_bid else "")
        return f"{told.name}: {words}" if named and told.name and not told.written else words

    def briefly(self, told: Told) -> str:
        gist = told.gist()
        return told.name if gist and says("known_by_name", told.name) else gist or self.meaning(told)

    def by_shape(self, told: Told) -> str:
        """The shape is what matters of a conventional overcall, or of an escape."""
        return told.gist() or told.words(without=("points",)) or told.name

    def listed(self, calls: Iterable[Told], words: Callable[[Told], str] | None = None) -> list[str]:
        """Each as "call = meaning". Like calls share a phrase, "2♦/♥ = transfers", and a run its name."""
        alike: dict[str, dict[Call, str]] = {}
        for told in calls:
            if said := (words or self.meaning)(told):
                alike.setdefault(in_general(told.call, said), {})[told.call] = said
        phrases, last_name = [], ""
        for general, same in alike.items():
            said = general if len(set(same.values())) > 1 else next(iter(same.values()))
            name = found[0] if (found := _A_NAME.match(said)) else ""
            phrases.append(f"{labels(list(same))} = {said.removeprefix(last_name)}")
            last_name = name
        return phrases

    def say(self, items: Iterable[str] = (), extras: Iterable[str] = (), tick: bool = False) -> Answer:
        told, more = (dict.fromkeys(map(self.voice.say, filter(None, each))) for each in (items, extras))
        return Answer(tuple(told), tuple(each for each in more if each not in told), tick)


def labels(calls: Sequence[Call]) -> str:
    """As "3♠, 4♣/♦"."""
    levels = ([*same] for _, same in groupby(calls, lambda call: call.level))
    return ", ".join(
        "/".join(
            [label(first), *(each.strain.symbol if each.strain in SUITS else label(each) for each in rest)]
        )
        for first, *rest in levels
    )


def in_general(call: Call, words: str) -> str:
    """The words, were the suit that is bid left unnamed."""
    if not call.is_bid:
        return words
    suit = call.strain
    if words == call.strain.word:
        return "natural"
    above = SUITS[(suit + 1) % 4 if suit in SUITS else 0].word
    if f"transfer to {above}" in words:
        return re.sub(rf"(?<=[\d+]) {above}", " cards", words.replace(f"transfer to {above}", "transfers"))
    if suit not in SUITS:
        return words
    ours, theirs = rf"(?<=[\d+]) {suit.word}(?! and (?:{SUIT_WORDS}))", rf"(?<=\d\+){suit.symbol}(?![♣♦♥♠/])"
    words = re.sub(f"{ours}|{theirs}", " cards", words).replace(f"0–1{suit.symbol}", "0–1 in the suit")
    return (
        re.sub(rf"(?: in)? {suit.word}$", "", words)
        if re.match("(short|feature) in", words)
        else words.replace(suit.word, "that suit")
    )
