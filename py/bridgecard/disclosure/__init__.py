"""What each box of a system card says, in the words of the EBU, the WBF, the ABF or the ACBL."""

from dataclasses import replace

from ..card import ConventionCard
from . import (  # noqa: F401  (each declares its topics)
    competing,
    conventions,
    defences,
    leads,
    openings,
    overcalls,
    responses,
    signals,
    slams,
    summary,
)
from .answer import Answer
from .classification import Classification, classification
from .pair import Pair
from .topics import TOPICS
from .voice import BODIES

__all__ = ["BODIES", "TOPICS", "Answer", "Classification", "Disclosure", "classify", "unusual_openings"]


class Disclosure:
    """One card, as told to one body. Keep it for a whole form, since the topics share their work."""

    def __init__(self, card: ConventionCard, body: str) -> None:
        self._pair = Pair(card, body)
        self._typed = self._pair.system.typed.by_topic(self._pair.voice)
        self._answers: dict[str, Answer] = {}

    def answer(self, topic: str) -> Answer:
        """Raises KeyError for a name that is not in `TOPICS`."""
        if topic not in self._answers:
            ours = TOPICS[topic](self._pair)
            typed = (str(each) for each in self._typed.get(topic, ()) if not each.repeats(topic, ours.brief))
            items = dict.fromkeys((*ours.items, *typed))
            self._answers[topic] = replace(ours, items=tuple(items))
        return self._answers[topic]


def classify(card: ConventionCard, body: str = "wbf") -> Classification:
    """A suggestion, for the pair to confirm."""
    return Pair(card, body).derived(classification)


def unusual_openings(card: ConventionCard, besides: str = "") -> list[str]:
    """For an ACBL card's line, less those whose call or name is in the text `besides`, in small letters."""
    return list(summary.openings_in_brief(Pair(card, "acbl"), besides).items)
