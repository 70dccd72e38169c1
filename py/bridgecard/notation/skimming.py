"""Picks from a long text the sentences that are worth reading."""

import re
from collections import Counter
from collections.abc import Iterable

from .tokens import MARKS, Words, possible_words

_SHORT = 2000
# A stop after fewer letters may belong to an abbreviation.
_SENTENCE_END = re.compile(r"[;\n]|\.(?<=\w{4}\.)\s")


def skimmed(text: str, phrases: Iterable[Words]) -> str:
    """The text, less sentences that are repeated or cannot hold a phrase. A glossary finds the same in it.

    Each phrase needs a word that is not a mark.
    """
    if len(text) < _SHORT:
        return text
    sentences = dict.fromkeys(_SENTENCE_END.split(text))
    counts = Counter(" ".join(sentences).split())
    runs_with = possible_words(counts)
    often = {word: sum(map(counts.__getitem__, runs)) for word, runs in runs_with.items()}
    rarest = {min(set(each) - MARKS, key=lambda word: often.get(word, 0)) for each in phrases}
    telling = {run for word in rarest for run in runs_with.get(word, ())}
    return ";".join(sentence for sentence in sentences if not telling.isdisjoint(sentence.split()))
