"""Searching the rules for auctions in which North-South start a convention.

A convention's own sample auctions come first. They were written for one system, so the search goes on to
auctions that differ from them a little, then more. Limits are counts, not times, so that it repeats.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count

from ..bidding.engine.inference.position import Position
from ..game import PASS, Auction, Call, Seat, Vulnerability
from .auctions import Calls, Tree, is_known, known_calls
from .topics import Topic, ending_with

_LONGEST = 20
_ANOTHER_ROUND = 2.0
_INTERFERENCE = 3.0


def search(tree: Tree, topic: Topic, vul: Vulnerability) -> Iterator[tuple[float, list[Calls]]]:
    """For each position looked at: how far it is from the samples, and the routes that end there.

    A route is every call from the dealer on, with the convention's first call last.
    """
    order = count()
    # Each entry is a distance, an auction, the rest of its sample, and whether to try other calls after it.
    queue: list[tuple[float, int, Auction, Calls, bool]] = []
    for hint in topic.hints or [()]:
        queue.append((0, next(order), Auction(ending_with(Seat.SOUTH, hint).dealer), hint, False))
    seen: set[Auction] = set()
    while queue:
        distance, _, auction, rest, vary = heappop(queue)
        at = tree.at(auction, vul)
        ours = auction.turn.side == 0
        if vary:
            following = [(distance - 1 + cost, call) for cost, call in _other_calls(at, rest, ours)]
        else:
            started = topic.calls(tree, auction, vul) if ours else []
            if auction not in seen:
                seen.add(auction)
                yield distance, [(*auction.calls, call) for call in started]
            expected = rest[0] if rest else None if ours else PASS
            following = [(distance, expected)] if expected and is_known(at, expected) else []
            if not topic.is_own and (rest or not started):
                heappush(queue, (distance + 1, next(order), auction, rest, True))
        for further, call in following:
            longer = Auction(auction.dealer, (*auction.calls, call))
            if not longer.is_over and len(longer.calls) < _LONGEST:
                heappush(queue, (further, next(order), longer, rest[1:], False))


def _other_calls(at: Position, rest: Calls, ours: bool) -> Iterator[tuple[float, Call]]:
    expected = rest[0] if rest else PASS
    for call in known_calls(at):
        if call in (expected, PASS):
            continue
        if call.is_bid and expected.is_bid:
            kind = (call.strain.is_major, call.strain.is_minor) != (
                expected.strain.is_major,
                expected.strain.is_minor,
            )
            yield 1 + abs(call.level - expected.level) + 0.5 * kind, call
        else:
            jump = max(0, call.rank - at.step().rank) / 5 if call.is_bid else 0
            yield (_ANOTHER_ROUND if ours or expected != PASS else _INTERFERENCE) + jump, call
