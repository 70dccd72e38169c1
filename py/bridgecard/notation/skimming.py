"""Picks from a long text the passages that are worth reading."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from .tokens import MARKS, Words, possible_words

_SHORT = 2000
_REACH = 30
"""No name is longer than this many words, and no denial stands further from its name."""
# A stop after fewer letters may belong to an abbreviation.
_SENTENCE_END = re.compile(r"\n| (?:(?<=; )|(?<=\w{4}\. ))")
_CLAUSE_END = re.compile(r"\n| (?:(?<=[,;] )|(?<=\w{4}\. ))")


def skimmed(text: str, phrases: Iterable[Words]) -> str:
    """The text, less what is repeated or is far from any of these phrases. A glossary finds the same in it.

    Each phrase needs a word that is not a mark.
    """
    if len(text) < _SHORT:
        return text
    counts = Counter(text.split())
    runs_with = possible_words(counts)
    often = {word: sum(map(counts.__getitem__, runs)) for word, runs in runs_with.items()}
    possible = [each for each in phrases if often.keys() >= set(each) - MARKS]
    rarest = {min(set(each) - MARKS, key=often.__getitem__) for each in possible}
    telling = {run for word in rarest for run in runs_with[word]}
    if not telling:
        return ""
    ends = _SENTENCE_END if any("," in each for each in possible) else _CLAUSE_END
    passages = (near for part in dict.fromkeys(ends.split(text)) for near in _near(part.split(), telling))
    return "".join(f" {passage} \n" for passage in dict.fromkeys(passages))


def _near(runs: list[str], telling: set[str]) -> Iterator[str]:
    start = end = 0
    for at in [at for at, run in enumerate(runs) if run in telling]:
        if at - _REACH > end:
            if end:
                yield " ".join(runs[start:end])
            start = at - _REACH
        end = at + _REACH + 1
    if end:
        yield " ".join(runs[start:end])
