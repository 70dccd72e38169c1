"""The limits and ranges that players write in the competitive boxes of a card."""

from bridgecard.notation import Glossary
from bridgecard.notation.calls import read_calls
from bridgecard.notation.ranges import read_ranges

from ...vocabulary import NT, SPADES, Call, Setting, text

_NO_LIMIT = Call(7, NT)
_LEVELS = Glossary(
    {
        **{Call(level, SPADES): [f"{level} level"] for level in range(1, 8)},
        _NO_LIMIT: ["all", "any", "no limit", "unlimited", "∞"],
    }
)


def _highest_bid(written: str) -> Call | None:
    bids = (call for call in read_calls(written).said if call.is_bid)
    return next(bids, None) or _LEVELS.read(written).first


def through(path: str, unset: str) -> Setting[Call]:
    """The highest bid over which a double keeps its meaning."""
    return text(path, _highest_bid, Call.parse(unset), _through_words)


def _through_words(call: Call) -> str:
    return "at any level" if call == _NO_LIMIT else f"through {call.symbol}"


def point_range(written: str) -> tuple[int, int] | None:
    """The first range that could be a notrump bid's."""
    spans = (span.within(0, 40) for span in read_ranges(written).said)
    return next(((low, high) for low, high in spans if 8 <= low < high <= 25), None)


def range_words(points: tuple[int, int]) -> str:
    return f"{points[0]}–{points[1]} HCP"
