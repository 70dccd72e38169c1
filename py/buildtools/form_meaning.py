"""The tables by which the page settles and edits a card before Python is up."""

from dataclasses import fields

from bridgecard.card import CHOICES, CONVENTIONS, heading, stock
from bridgecard.card.fields import RANGES
from bridgecard.card.meaning import relations
from bridgecard.card.meaning.lines import readings
from bridgecard.card.meaning.relations import Answer, Topic

from .form_outline import Json

_ONLY_FOR_PYTHON = ("name", "words", "hints")


def meaning_data() -> Json:
    topics = relations.topics().values()
    ours = stock.our_texts()
    named = {path for topic in topics for path in topic.paths}
    return {
        "topics": [_topic(topic) for topic in topics],
        "choices": list(CHOICES.values()),
        "ranges": RANGES,
        "preferred": relations.preferred(),
        "overruled": relations.overruled_values(),
        "ourTexts": ours,
        "readings": readings((path, text) for path, texts in ours.items() for text in texts),
        "conventions": {id: each.name for id, each in CONVENTIONS.items() if id in named},
        "ownCalls": relations.OWN_CALLS,
        "systemNotes": relations.SYSTEM_NOTES,
        "ownPoints": relations.OWN_POINTS,
        "headings": {
            "descriptions": heading.our_descriptions(),
            "plain": heading.PLAIN,
            "names": heading.our_names(),
            "systems": heading.system_names(),
            "range": heading.RANGE,
            "rangeWritten": heading.RANGE_WRITTEN,
            "notrump": heading.NOTRUMP,
            "fiveCardMajors": heading.FIVE_CARD_MAJORS,
        },
    }


def _topic(topic: Topic) -> Json:
    said = {key: getattr(topic, key) for key in ("key", "lines", "notes", "otherwise", "own", "points")}
    said |= {"spelled": bool(topic.shows), "answers": [_answer(each) for each in topic.answers.values()]}
    return {key: value for key, value in said.items() if value} | {"paths": topic.paths}


def _answer(answer: Answer) -> Json:
    said = {each.name: getattr(answer, each.name) for each in fields(answer)}
    return {key: value for key, value in said.items() if value and key not in _ONLY_FOR_PYTHON}
