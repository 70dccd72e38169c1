"""Which of a topic's answers a line of text names."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from ...notation import Glossary
from .relations import Answer, Topic, Values, topics

# Fewer lines than this could be a pair's own change to another defence.
_LINES_THAT_SPELL = 4


class Named(NamedTuple):
    """Answers' ids, in the topic's order."""

    sure: tuple[str, ...] = ()
    hinted: tuple[str, ...] = ()
    denied: tuple[str, ...] = ()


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


def read(topic: Topic, text: str) -> Named:
    found = _glossary(topic).read(text)
    denied = {id for id, _ in found.denied} - {id for id, _ in found.said}
    return Named(
        tuple(id for id in topic.answers if (id, True) in found.said),
        tuple(id for id in topic.answers if (id, False) in found.said),
        tuple(id for id in topic.answers if id in denied and (id, True) in found.denied),
    )


def readings(texts: Iterable[tuple[str, object]]) -> list[tuple[str, str, dict[str, tuple[str, ...]]]]:
    """For the page, which cannot read words: by topic, what each of these paths' texts names, if anything."""
    written = [(path, text) for path, text in texts if isinstance(text, str)]
    return [
        (topic.key, text, named._asdict())
        for topic in topics().values()
        for path, text in written
        if path in (*topic.lines, *topic.notes) and any(named := read(topic, text))
    ]


@cache
def _glossary(topic: Topic) -> Glossary[tuple[str, bool]]:
    phrases = {(id, True): answer.words for id, answer in topic.answers.items()}
    phrases |= {(id, False): answer.hints for id, answer in topic.answers.items()}
    return Glossary(phrases | {("", True): topic.not_answers})


def in_our_words(topic: Topic, text: str) -> str | None:
    """Our phrase for what one of the lines that spell out an answer says, if it says no more."""
    found = _phrases(topic).read(text)
    return found.first if len(found.said) == 1 and not (found.unread or found.denied) else None


@cache
def _phrases(topic: Topic) -> Glossary[str]:
    return Glossary(topic.shows)
