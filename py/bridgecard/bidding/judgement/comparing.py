"""Two calls set side by side on the same deals, and scored as the form of scoring has it."""

from bisect import bisect
from itertools import accumulate
from statistics import fmean

from bridgecard.game import Form

from ..engine.estimate.simulation import Simulation
from .prospect import Prospect, results
from .scores import Scores

_POINTS = {Form.IMPS: 42, Form.MATCHPOINTS: 220, Form.RUBBER: 1}
"""What one unit of gain counts for, beside the margins that are set in points."""
_GOLDEN = 0.618034


def by_the_form(scores: Scores, dealt: Simulation, prospect: Prospect, normal: Prospect) -> float:
    """How much better a call does against the normal one than its expected points suggest.

    At matchpoints it is how often it wins that counts, and not by how much.
    """
    if not prospect.endings or not normal.endings:
        return 0
    scoring = scores.at.scoring
    pairs = zip(_trials(scores, dealt, prospect), _trials(scores, dealt, normal), strict=True)
    return fmean(_POINTS[scoring.form] * scoring.gain(one - other) - (one - other) for one, other in pairs)


def _trials(scores: Scores, dealt: Simulation, prospect: Prospect) -> list[int]:
    chances, endings = zip(*prospect.endings, strict=True)
    limits = list(accumulate(chances[:-1]))
    tricks = [dealt.results(ending.call.strain, ending.ours) for ending in endings]
    tables = [results(ending.call, ending.ours, scores.at.scoring, scores.vul) for ending in endings]
    trials = []
    for trial in range(count := len(tricks[0])):
        which = bisect(limits, (trial + 0.5) / count)
        taken = tricks[which][trial]
        # Multiples of the golden ratio spread the doubles evenly over the trials.
        trials.append(tables[which][taken][trial * _GOLDEN % 1 < endings[which].chance_of_a_double(taken)])
    return trials
