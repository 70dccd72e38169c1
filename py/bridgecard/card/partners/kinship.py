"""Whether a card is a version of one of hers. The same system is no sign of it: half the club plays that."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from .. import heading, spec, stock
from ..compare import resemblance
from ..meaning.relations import topics
from ..model import ConventionCard
from .items import own_text, words_of

_BETWEEN_PLAYERS = re.compile(r"[&/+,;|–—]|\s-\s|\b(?:and|with|et|und|en|y|i)\b(?=\s+\S{2})")
_FEWEST_WORDS = 5

Player = list[str]


class Candidate(NamedTuple):
    card: ConventionCard
    earlier: Sequence[ConventionCard] = ()
    is_family: bool = False
    """Whether the link itself says that it comes from this card."""


def plain_letters(text: str) -> str:
    """In lower case, without accents."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def players(card: ConventionCard) -> list[Player]:
    names = plain_letters(card.partner_names or "")
    parts = _BETWEEN_PLAYERS.split(names)
    # A hyphen or a comma may also stand within one player's name.
    if len(parts) == 1 and names.count("-") == 1:
        parts = names.split("-")
    elif len(parts) > 2:
        parts = _BETWEEN_PLAYERS.split(names.replace(",", " "))
    found = [re.findall(r"[^\W\d_]+", part) for part in parts]
    return [words for words in found if any(len(word) < 2 or word not in _common_words() for word in words)]


def _may_be_one(one: Player, other: Player) -> bool:
    """Ann may be Ann Lee, and so may A. Lee or Anne Lee; Ann Ray is somebody else."""
    short, full = sorted((one, other), key=len)

    def is_alike(word: str, name: str) -> bool:
        few, more = sorted((word, name), key=len)
        return more.startswith(few)

    return all(any(is_alike(word, name) for name in full) for word in short)


def _may_be_one_pair(one: Sequence[Player], other: Sequence[Player]) -> bool:
    fewer, more = sorted((one, other), key=len)
    if not fewer:
        return True
    return any(
        _may_be_one(fewer[0], player) and _may_be_one_pair(fewer[1:3], [*more[:place], *more[place + 1 :]])
        for place, player in enumerate(more[:4])
    )


@cache
def _common_words() -> frozenset[str]:
    systems = (words for answer in topics()["system"].answers.values() for words in answer.words)
    texts = (*heading.our_names(), *systems, *spec.load("start")["common_names"])
    return frozenset(word for text in texts for word in words_of(text))


def _own_name(card: ConventionCard) -> str | None:
    """Its name, unless anybody's card might be called that."""
    words = words_of(plain_letters(card.name or ""))
    is_own = any(word not in _common_words() and not re.fullmatch(r"v?\d+|\dnt", word) for word in words)
    return " ".join(words) if is_own and not heading.has_our_name(card) else None


@cache
def _stock_lines() -> frozenset[str]:
    return frozenset(line.text for name in stock.NAMES for line in stock.stock_card(name).agreements)


def _own_words(card: ConventionCard) -> set[str]:
    """Sentences, since a few words such as “natural and forcing” are on everybody's card."""
    texts = [own_text(card, path) for path in card.settings]
    texts += [line.text for line in card.agreements if not line.id and line.text not in _stock_lines()]
    if not heading.has_our_description(card) and not heading.says_how_it_was_read(card):
        texts.append(card.description)
    sentences = (words_of(line) for text in texts if text for line in text.splitlines())
    return {" ".join(words) for words in sentences if len(words) >= _FEWEST_WORDS}


def _evidence(card: ConventionCard, candidate: Candidate) -> int:
    """How many signs there are that the card comes from this one."""
    versions = (candidate.card, *candidate.earlier)
    theirs, ours = players(card), players(candidate.card)
    names_left_alone = candidate.is_family and theirs in map(players, versions)
    if not (names_left_alone or _may_be_one_pair(theirs, ours)):
        return 0
    name, words = _own_name(card), _own_words(card)
    return (
        (len(theirs) == len(ours) > 0)
        + (name is not None and name in map(_own_name, versions))
        + any(
            own & words and 2 * len(own & words) >= min(len(own), len(words))
            for own in map(_own_words, versions)
        )
        + candidate.is_family
    )


def original_of(card: ConventionCard, candidates: Sequence[Candidate]) -> int | None:
    """The place of the card that this one is a version of. Within its family, the first is preferred."""
    signs = {place: _evidence(card, candidate) for place, candidate in enumerate(candidates)}
    related = [place for place, count in signs.items() if count]
    for place in related:
        if candidates[place].is_family:
            return place
    # A pair may have several cards, so likeness counts for more than one sign does.
    return max(related, key=lambda at: signs[at] + 4 * resemblance(card, candidates[at].card), default=None)
