"""What the check reports, as plain data, and its words."""

from collections.abc import Iterable, Sequence
from math import floor, log10
from textwrap import shorten
from typing import Literal, TypedDict

from ...bidding.engine.choosing import choose
from ...bidding.engine.language.holding import Holding
from ...game import PASS, SUITS, Call
from ...notes.model import Line, sequence_of
from .spots import Spot

Kind = Literal["gap", "force", "overlap", "never", "card", "unread", "unchosen"]
OURS = ("unread", "unchosen")
"""The kinds that may be only the robots' reading of the notes, and no fault of the system."""
ASSUMING = "The opponents are taken to play Standard American, and to compete when they have the cards."
_RAREST = 10_000_000
_QUOTED = 70


class LineJson(TypedDict):
    file: str
    line: int
    call: str
    text: str


class ExampleJson(TypedDict):
    hand: str
    hcp: int
    auction: str
    """Every call before the hand's turn, from the dealer on. We are North-South."""
    dealer: str
    vul: str
    call: str
    """What the robots call with it."""


class SystemFinding(TypedDict):
    kind: Kind
    title: str
    text: str
    advice: str
    chance: float
    """The share of deals that it touches."""
    how_often: str
    example: ExampleJson | None
    lines: list[LineJson]


def finding(
    kind: Kind,
    title: str,
    text: str,
    advice: str,
    chance: float,
    example: ExampleJson | None,
    lines: Iterable[Line],
) -> SystemFinding:
    return {
        "kind": kind,
        "title": title[0].upper() + title[1:],
        "text": text,
        "advice": advice,
        "chance": chance,
        "how_often": how_often(chance),
        "example": example,
        "lines": [
            {"file": line.source.file, "line": line.source.line, "call": str(line.call), "text": line.text}
            for line in lines
        ],
    }


def example(spot: Spot, hand: Holding) -> ExampleJson:
    return {
        "hand": str(hand.hand),
        "hcp": hand.hcp,
        "auction": " ".join(map(str, spot.auction.calls)),
        "dealer": str(spot.auction.dealer),
        "vul": str(spot.vul),
        "call": str(choose(spot.at, hand).rule.call),
    }


def how_often(chance: float) -> str:
    """No more exact than the estimate is."""
    if chance * _RAREST < 1:
        return "less than once in ten million deals"
    deals = 1 / chance
    if deals < 1.5:
        return "on most deals"
    place = floor(log10(deals))
    figures = 2 if 10 <= deals < 10**place * 3 and place < 4 else 1
    return f"about once in {round(round(deals, figures - 1 - place)):,} deals"


def after(spot: Spot) -> str:
    so_far = sequence_of((*spot.at.calls, PASS)).rpartition(" ")[0]
    return f"after {so_far}" if so_far else "as an opening"


def named(line: Line) -> str:
    return sequence_of((*line.auction, line.call)) if line.auction else f"the {line.call.symbol} opening"


def quoted(line: Line) -> str:
    return f"{line.call.symbol} (“{shorten(line.words, _QUOTED, placeholder='…')}”)"


def doing(call: Call) -> str:
    """As in "the robots pass"."""
    return f"bid {call.symbol}" if call.is_bid else {"P": "pass", "X": "double", "XX": "redouble"}[str(call)]


def hands_in_words(hands: Sequence[Holding], spot: Spot) -> str:
    """What the hands of a sample have in common, beyond what the player has shown."""
    points, odd = sorted(hand.hcp for hand in hands), len(hands) // 8
    low, high = points[odd], points[-1 - odd]
    parts = [f"{low} HCP" if low == high else f"{low}–{high} HCP"]
    for suit in reversed(SUITS):
        held = [hand.shape[suit] for hand in hands]
        if min(held) > max(3, spot.at.me.picture.lengths[suit][0]):
            parts.append(f"{min(held)}{'+' * (max(held) > min(held))} {suit.word}")
    if len(parts) > 3:
        parts[1:] = ["three suits"]
    return f"some hands, typically with {' and '.join(parts)}"
