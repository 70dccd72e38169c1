"""Calls set side by side on the same deals. At matchpoints it is how often one wins, not by how much."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate
from operator import sub
from statistics import fmean

from bridgecard.game import IMPS, Form, Scoring

from .prospect import Prospect, results
from .scores import Scores

_GAINS = (cache(IMPS.gain), cache(Scoring(Form.MATCHPOINTS).gain))
_GOLDEN = 0.618034


def over_the_first(scores: Scores, prospects: Sequence[Prospect]) -> Iterator[tuple[float, ...]]:
    """What each gains against the first, in IMPs and in matchpoints."""
    trials = [_trials(scores, prospect) if prospect.endings else [] for prospect in prospects]
    for each in trials:
        swings = list(map(sub, each, trials[0])) or [0]
        yield tuple(fmean(map(gain, swings)) for gain in _GAINS)


def _trials(scores: Scores, prospect: Prospect) -> list[int]:
    chances, endings = zip(*prospect.endings, strict=True)
    limits = list(accumulate(chances[:-1]))
    tricks = [scores.estimate.results(ending.call.strain, ending.ours) for ending in endings]
    tables = [results(ending.call, ending.ours, scores.at.scoring, scores.vul) for ending in endings]
    trials = []
    for trial in range(count := len(tricks[0])):
        which = bisect(limits, (trial + 0.5) / count)
        taken = tricks[which][trial]
        # Multiples of the golden ratio spread the doubles evenly over the trials.
        trials.append(tables[which][taken][trial * _GOLDEN % 1 < endings[which].chance_of_a_double(taken)])
    return trials
