"""Which of a topic's answers a line of text names."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple, TypedDict

from ...notation import Glossary
from ...notation.tokens import MARKS, clauses, vocabulary, words
from .relations import Answer, Topic, Values, topics

# Fewer lines than this could be a pair's own change to another defence.
_LINES_THAT_SPELL = 4
_WORDS_IN_A_NAME = 3
# No line of a card is longer, and reading a pasted book for every topic would hold the page.
_LONGEST = 2000


class NamedJson(TypedDict):
    sure: tuple[str, ...]
    hinted: tuple[str, ...]
    denied: tuple[str, ...]
    mentioned: tuple[str, ...]


class Named(NamedTuple):
    """Answers' ids, in the topic's order."""

    sure: tuple[str, ...] = ()
    hinted: tuple[str, ...] = ()
    denied: tuple[str, ...] = ()
    mentioned: tuple[str, ...] = ()
    """Named among words that were not understood, which may change the sense: "rarely 5-5"."""

    @property
    def by_name(self) -> tuple[str, ...]:
        return self.sure + self.mentioned

    def to_json(self) -> NamedJson:
        return {"sure": self.sure, "hinted": self.hinted, "denied": self.denied, "mentioned": self.mentioned}


def same_text(one: object, other: object) -> bool:
    return isinstance(one, str) and isinstance(other, str) and one.strip().lower() == other.strip().lower()


def named_in(topic: Topic, path: str, values: Values) -> Named:
    text = values.get(path)
    if not isinstance(text, str):
        return Named()
    ours = [each for each in topic.answers.values() if same_text(each.our_text(path), text)]
    if topic.shows:
        return Named(tuple(each.id for each in ours if _spelled(topic, each, values)))
    return Named(tuple(each.id for each in ours)) if ours else read(topic, text)


def _spelled(topic: Topic, answer: Answer, values: Values) -> bool:
    matching = [path for path in topic.lines if same_text(answer.our_text(path), values.get(path))]
    others = [path for path in topic.lines if path not in matching and _is_ours(topic, path, values)]
    return len(matching) >= _LINES_THAT_SPELL and not others


def _is_ours(topic: Topic, path: str, values: Values) -> bool:
    return any(same_text(each.our_text(path), values.get(path)) for each in topic.answers.values())


@lru_cache(maxsize=1024)
def read(topic: Topic, text: str) -> Named:
    """A name is sure if it starts the text or its clause is understood. A denial needs the second."""
    glossary, text = _glossary(topic), text[:_LONGEST]
    found = glossary.read(text)
    if not (found.said or found.denied):
        return Named()
    clear = found
    if _telling(found.unread):
        clear = glossary.read(", ".join(c for c in clauses(text) if not _telling(glossary.read(c).unread)))
    leading = found.said[:1] if _leads(glossary, text) else ()
    sure = [id for id in topic.answers if (id, True) in found.said and (id, True) in clear.said + leading]
    said = {id for id, _ in found.said}
    return Named(
        tuple(sure),
        tuple(id for id in topic.answers if (id, False) in found.said),
        tuple(id for id in topic.answers if (id, True) in clear.denied and id not in said),
        tuple(id for id in topic.answers if (id, True) in found.said and id not in sure),
    )


def _leads(glossary: Glossary[tuple[str, bool]], text: str) -> bool:
    opening = glossary.read(" ".join(text.split()[:_WORDS_IN_A_NAME]))
    return bool(opening.said) and not (opening.unread and text.lstrip().startswith(opening.unread[0]))


def _telling(unread: Iterable[str], plain: str = "describing") -> list[str]:
    """Less numbers, suits and the like, which describe a hand without changing a name."""
    usual = vocabulary()["beside_answers"]
    known = {*usual["counting"], *usual[plain]}
    return [
        each
        for each in unread
        if not all(word.isdecimal() or word in MARKS or word in known for word in words(each))
    ]


def not_read(topic: Topic, text: str) -> list[str]:
    """As typed, the words of a line that say more than its answer, a number or a suit."""
    return _telling(_glossary(topic).read(text[:_LONGEST]).unread, "counting")


def readings(texts: Iterable[tuple[str, object]]) -> list[tuple[str, str, NamedJson]]:
    """For the page, which cannot read words: by topic, what each of these paths' texts names, if anything."""
    written = [(path, text) for path, text in texts if isinstance(text, str)]
    return [
        (topic.key, text, named.to_json())
        for topic in topics().values()
        for path, text in written
        if path in (*topic.lines, *topic.notes) and any(named := read(topic, text))
    ]


@cache
def _glossary(topic: Topic) -> Glossary[tuple[str, bool]]:
    phrases = {(id, True): answer.words for id, answer in topic.answers.items()}
    phrases |= {(id, False): answer.hints for id, answer in topic.answers.items()}
    return Glossary(phrases | {("", True): topic.not_answers})


def shows_otherwise(topic: Topic, path: str, text: str, ours: str) -> bool:
    """Whether a line of a defence names other suits than our text for it does, or another number of them."""
    bid = words(path.rpartition(".")[2])[1:]
    said, meant = (_suits_named(topic, each, "".join(bid)) for each in (text[:_LONGEST], ours))
    return bool(said) and said != meant


def _suits_named(topic: Topic, text: str, bid: str) -> set[str]:
    return {suit for named in _phrases(topic).said(text) for suit in named.replace("=", bid).split()}


@cache
def _phrases(topic: Topic) -> Glossary[str]:
    return Glossary(topic.shows)
