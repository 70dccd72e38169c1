"""4NT and what follows it, which come after more auctions than could be listed, as patterns."""

import re
from collections import defaultdict
from collections.abc import Iterator

from ...bidding.engine.inference.position import Position
from ...bidding.engine.purposes import purpose
from ...bidding.engine.reading import read
from ...game import Auction, Call
from ...notes.contexts import context_of
from .survey import Turn

_AFTER_A_SUIT = ("[1-3][CDHS]..", "4[CDHS]..")
_AFTER_NOTRUMP = "N--[23][CDH]--[23][DHS]--"
"""Stayman or a transfer, after which 4NT may be natural. It comes last, and so overrules the others."""
_STAGES = {"": "4NT", "4N--": "5C 5D 5H 5S", "4N--5[CDHS]--": "5NT", "4N--5[CDHS]--5N--": "6C 6D 6H 6S"}
"""What has followed, and the calls that come next. An answer that shows a void depends on the trumps."""
_PATTERNS = {
    stage: [re.compile(f"{before}{stage}$") for before in (*_AFTER_A_SUIT, _AFTER_NOTRUMP)]
    for stage in _STAGES
}
SAMPLES = [
    Auction.parse(" P ".join([*start.split(), "4NT", answer, "5NT"]) + " P").calls
    for start in ("1S 3S", "1H 3H", "1D 3D", "1C 3C", "1S 4S", "1H 4H", "1S 3S 4C 4D", "1H 3H 4C 4D")
    for answer in ("5C", "5D", "5H")
]
"""To be surveyed, however rare, so that each pattern has a meaning for every trump suit to agree on."""
_NEARLY_ALWAYS = 0.9
_TRUMPS = re.compile(r" with \w+ as trumps")


class SlamPatterns:
    """A pattern is given the meaning that a call nearly always has in the auctions that were surveyed."""

    def __init__(self) -> None:
        self._chances: dict[re.Pattern[str], dict[Call, dict[str, float]]] = {}

    def note(self, turn: Turn) -> dict[Call, str]:
        """The gist of each call that a pattern might explain here. It is empty for a natural one."""
        context, gists = context_of(turn.at.calls), {}
        for stage, calls in _STAGES.items():
            for pattern in [each for each in _PATTERNS[stage] if each.search(context)][-1:]:
                for call in (call for call in turn.shares if str(call) in calls.split()):
                    gists[call] = _gist(turn.at, call)
                    meanings = self._chances.setdefault(pattern, {}).setdefault(call, defaultdict(float))
                    meanings[gists[call]] += turn.chance * turn.shares[call]
        return gists

    def records(self) -> Iterator[tuple[re.Pattern[str], Call, str]]:
        """A record without words takes back an earlier one."""
        for *general, exception in _PATTERNS.values():
            found = [(each, call, words) for each in general for call, words in self._usual(each).items()]
            yield from found
            instead = {call: "" for _, call, _ in found} | self._usual(exception)
            yield from ((exception, call, words) for call, words in instead.items())

    def _usual(self, pattern: re.Pattern[str]) -> dict[Call, str]:
        return {
            call: words
            for call, meanings in sorted(self._chances.get(pattern, {}).items())
            for words, chance in meanings.items()
            if words and chance >= _NEARLY_ALWAYS * sum(meanings.values())
        }


def _gist(at: Position, call: Call) -> str:
    step, picture = read(at, call)
    return _TRUMPS.sub("", purpose(at, step.rule, picture)) if step.rule.artificial else ""
