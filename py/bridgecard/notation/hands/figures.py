"""The figures of system notes: 11-17(bad 18), 5+4+ minors, 5M332, 44(xx), "4-card limit raise", "1 or 4"."""

import re
from dataclasses import dataclass
from itertools import accumulate
from math import ceil, floor

from ...game import SUITS
from ..ranges import Range, number_at, range_at
from .shapes import digits_in_brackets, two_lengths_at
from .terms import Read, Terms
from .tree import (
    QUALITIES,
    Count,
    Feature,
    Hedged,
    Length,
    Longer,
    Node,
    Shape,
    Suit,
    Together,
    TwoSuits,
    Unread,
    Which,
    all_of,
    alternatives,
    conjuncts,
    one_of,
)

_NUMBER = r"(\d\d?(?:\.\d|[ ]?½)?)"
_FRACTIONS = re.compile(rf"{_NUMBER}(?:[ ]?(?:[-–]{{1,2}}|to)[ ]?{_NUMBER})?(\+)?")
_OPEN_SHAPE = re.compile(r"(?:[0-9x][-=]?|\([0-9x]-?[0-9x]\)[-=]?){2,4}(?![\w(])")
_STEPS = {(0, 3): "key_cards", (1, 4): "key_cards", (2, 5): "key_cards", (0, 4): "aces"}
_RAISES = ("raise", "support", "fit", "preference")
_LEAST_POINTS = 8
"""From here up, a number is seldom a length."""


@dataclass(frozen=True)
class Figure(Unread):
    """A small number with no unit. It is unread unless the rest of the description settles it."""

    reason: str = "it may be points or cards"
    range: Range = Range(None, None)  # noqa: RUF009


def end_of(text: Terms, at: int, found: re.Match[str] | None) -> int:
    """The word after a match that starts at this one; 0 if there is none, or it ends within a word."""
    while found and at < len(text.tokens) and text.tokens[at].start < found.end():
        if text.tokens[at].end > found.end():
            return 0
        at += 1
    return at if found else 0


def loose_range_at(text: Terms, at: int) -> tuple[Range, int] | None:
    """Also 6.5-7.5, widened to whole numbers, and 0-bad 7, 17(bad 18), 6(5) and 17/18."""
    if text.word(at) == "between" and text.word(at + 2) == "and":
        ends = number_at(text.words, at + 1), number_at(text.words, at + 3)
        return (Range(*ends), at + 4) if None not in ends else None
    if not (read := range_at(text.words, at)):
        return None
    halves = _FRACTIONS.match(text.plain, text.tokens[at].start)
    if halves and ("." in halves[0] or "½" in halves[0]):
        low, high = (
            float(each.replace(" ", "").replace("½", ".5")) for each in (halves[1], halves[2] or halves[1])
        )
        return Range(floor(low), None if halves[3] else ceil(high)), end_of(text, at, halves) or read[1]
    span, end = read
    if span.low is None or span.high is None:
        return read
    word, after = text.word(end), number_at(text.words, end + 1)
    if word in text.listed("grades") and "-" in text.gap(end) and after and after > span.high:
        return Range(span.low, after), end + 2
    if word == "(" and text.word(end + 1) in text.listed("grades") and text.word(end + 3) == ")":
        more = number_at(text.words, end + 2)
        return read if more is None else (Range(min(span.low, more), max(span.high, more)), end + 4)
    if word == "(" and after == span.low - 1 and text.word(end + 2) == ")":
        if text.word(end + 3) == "-" and (top := number_at(text.words, end + 4) or 0) > span.high:
            return Range(after, top), end + 5
        is_open = text.word(end + 3) == "+"
        return Range(after, None if is_open else span.high), end + 3 + is_open
    if word == "/" and span.high >= _LEAST_POINTS and after == span.high + 1:
        upper = range_at(text.words, end + 1)
        return (Range(span.low, upper[0].high), upper[1]) if upper else read
    return read


def two_suits(text: Terms, at: int) -> Read:
    """5+ 4+ minors, at least 5-5, and 6-5 ♦+♥, where the first named is the longer."""
    at += 2 * (text.words[at : at + 2] == ("at", "least"))
    if not (lengths := two_lengths_at(text.words, at) or _side_by_side(text, at)):
        digits = text.word(at)
        if len(digits) == 2 and digits.isdecimal() and (pair := text.pair_at(at + 1)) and digits[0] > "2":
            span = Range(*sorted(map(int, digits)))
            return all_of(*(Length(suit, span) for suit in pair[0])), pair[1]
        return None
    cards, end = lengths
    if pair := text.pair_at(end + (text.word(end) == "+")):
        return TwoSuits(pair[0], cards), pair[1]
    if first := text.suit_at(end + (text.word(end) == "in")):
        second = text.suit_at(text.skip(first[1], ("and", "+", "/", "a", "an")))
        if second and first[0] is not second[0]:
            both = zip((first[0], second[0]), cards, strict=True)
            return all_of(*(Length(suit, Range(least, None)) for suit, least in both)), second[1]
    return TwoSuits(cards=cards), end


def _side_by_side(text: Terms, at: int) -> tuple[tuple[int, int], int] | None:
    first = text.range_at(at) if text.word(at) in ("4", "5", "6") else None
    if not first or first[0].high is not None or text.word(first[1]) not in ("4", "5", "6"):
        return None
    end = first[1] + 1 + (text.word(first[1] + 1) == "+")
    longer, shorter = sorted((first[0].low or 0, int(text.word(first[1]))), reverse=True)
    # In "5+ 4+♥" the first figure is points.
    is_pair = text.pair_at(end) or (text.word(end - 1) == "+" and not text.suits_at(end)[0])
    return ((longer, shorter), end) if is_pair and shorter >= 4 and not text.meaning("counts", end) else None


def stroked_lengths(text: Terms, at: int) -> Read:
    """5♠/4♥ is both suits, where 4♠/4♥ and "no 5♠/4♥" give alternatives."""
    first = _long_suit(text, at)
    second = _long_suit(text, first[2] + 1) if first and text.word(first[2]) == "/" else None
    if not first or not second or text.word(second[2]) == "/":
        return None
    before = text.word(at - 1)
    if before in ("no", "not", "deny", "without", "/") or before in text.listed("before_bids"):
        return None
    is_apart = first[0] is not second[0] and first[1].low != second[1].low
    return (all_of(Length(*first[:2]), Length(*second[:2])), second[2]) if is_apart else None


def _long_suit(text: Terms, at: int) -> tuple[Suit, Range, int] | None:
    cards = text.range_at(at)
    suit = text.suit_at(cards[1]) if cards and cards[0].low in range(4, _LEAST_POINTS) else None
    return (suit[0], cards[0], suit[1]) if cards and suit else None


def shape_with_suits(text: Terms, at: int) -> Read:
    """5M332, 5m4M31, 4♠-333 and "6♣ and any 322"."""
    named: list[tuple[Suit, int]] = []
    while len(named) < 2 and len(text.word(at)) == 1 and (cards := number_at(text.words, at)):
        if not (suit := text.suit_at(at + 1)):
            break
        named.append((suit[0], cards))
        at = text.skip(suit[1], ("-", "and", "any", "some", "with"))
    if not named:
        return None
    rest, end = (
        (digits, at + 3) if (digits := digits_in_brackets(text.words, at)) else (text.word(at), at + 1)
    )
    if not rest.isdecimal() or text.word(end) in ("-", "+", "point"):
        return None
    lengths = sorted([*(cards for _, cards in named), *map(int, rest)], reverse=True)
    if len(lengths) != 4 or sum(lengths) != 13:
        return None
    return all_of(
        *(Length(suit, Range(cards, cards)) for suit, cards in named), Shape((tuple(lengths),))
    ), end


def open_shape(text: Terms, at: int) -> Read:
    """With x for a length left open: 44(xx), (54)xx, 5-5-x-x."""
    found = _OPEN_SHAPE.match(text.plain, text.tokens[at].start)
    if not found or "x" not in found[0] or not (end := end_of(text, at, found)):
        return None
    groups = [each.strip("()") for each in re.findall(r"\(..\)|.", re.sub("[-=]", "", found[0]))]
    if sum(map(len, groups)) != 4 or not any(map(str.isdecimal, groups)):
        return None
    parts: list[Node] = []
    for group, last in zip(groups, accumulate(map(len, groups)), strict=True):
        suits = SUITS[::-1][last - len(group) : last]
        ways = (zip(suits, order, strict=True) for order in dict.fromkeys((group, group[::-1])))
        if group.strip("x"):
            held = ([Length(suit, Range(int(n), int(n))) for suit, n in way if n != "x"] for way in ways)
            parts.append(one_of(*(all_of(*each) for each in held)))
    return all_of(*parts), end


def described_length(text: Terms, at: int) -> Read:
    """With words among the figure and the suit: "6 decent ♠", "side 4-card minor", "4-card limit raise"."""
    is_side = text.word(at) in text.listed("side")
    if not (first := text.range_at(at + is_side)) or (first[0].low or first[0].high or 0) > 10:
        return None
    span, end = first
    if text.word(end) == "card" and (span.low or 0) >= 7 and (pair := both_suits(text, end + 1)):
        return Together(pair[0], span), pair[1]
    is_cards = text.word(end) in ("card", "carder")
    end += is_cards
    if is_cards and text.word(end) == "+" and (not text.gap(end) or text.typed(end, end + 1) != "+"):
        span, end = Range(span.low, None), end + 1
    quality = text.meaning("features", end)
    if (
        quality := quality
        if quality and quality[0] in QUALITIES and (span.low or 0) < _LEAST_POINTS
        else None
    ):
        end = quality[1]
    suits, after = text.suits_at(end + (text.word(end) == "="))
    if is_cards and not suits and text.word(text.skip(end, text.listed("before_raise"))) in _RAISES:
        return Length(Which.PARTNERS, span), end
    if not suits and is_cards and not text.pair_at(end):
        suits, after = [Which.SUIT], end
    if not suits or not (is_side or quality or is_cards or suits == [Which.PARTNERS]):
        return None
    if not is_cards and (span.high or span.low or 0) >= _LEAST_POINTS - 1 and suits == [Which.PARTNERS]:
        return Count("points", span), end  # "6-9 raise"
    if (also := text.suit_at(after)) and also[0] is Which.PARTNERS:
        after = also[1]
    elif suits == [Which.PARTNERS] and (named := supported(text, after)):
        suits, after = named
    if is_side:
        others = {Which.SUIT: Which.OTHER, Which.MAJOR: Which.OTHER_MAJOR, Which.MINOR: Which.OTHER_MINOR}
        is_other = text.word(at) == "other"
        suits = [others.get(each, each) if is_other or each is Which.SUIT else each for each in suits]  # type: ignore[arg-type]
    elif text.word(at - 1) == "any":
        suits = [Which.ANY if each is Which.SUIT else each for each in suits]
    held = (all_of(Length(suit, span), *([Feature(quality[0], suit)] if quality else [])) for suit in suits)
    return one_of(*held), after


def suit_then_length(text: Terms, at: int) -> Read:
    """♠5+, "♥: 0-3" and "spades 5+"."""
    if not (suit := text.suit_at(at)) or suit[0] is Which.SUIT:
        return None
    is_marked = text.word(suit[1]) in (":", "=")
    if not (cards := text.range_at(suit[1] + is_marked)):
        return None
    (low, high), end = cards
    is_touching = not is_marked and not text.gap(suit[1]) and text.gap(end) and text.gap(at)
    # "Hearts 5-7" may be points.
    is_length = max(low or 0, high or 0) < (_LEAST_POINTS if high in (None, low) or is_touching else 6)
    return (Length(suit[0], cards[0]), end) if is_length and (is_touching or text.ends_run(end)) else None


def both_suits(text: Terms, at: int) -> tuple[tuple[Suit, Suit], int] | None:
    """ "In the majors", "in ♠ and ♥"."""
    if pair := text.pair_at(at):
        return pair
    first = text.suit_at(at + (text.word(at) == "in"))
    second = text.suit_at(first[1] + 1) if first and text.word(first[1]) in ("and", "+") else None
    return ((first[0], second[0]), second[1]) if first and second else None


def bounded_length(text: Terms, at: int) -> Read:
    """In "max 2♥" and "minimum five cards" the first word is no strength."""
    read = text.numbered(at + 1) if text.word(at + 2) != "=" else None
    if not read or not isinstance(length := read[0], Length) or not length.cards or not length.cards.high:
        return None
    if text.word(at) == "maximum":
        return (
            (Length(length.suit, Range(None, length.cards.high)), read[1]) if length.cards.high < 3 else None
        )
    is_bound = (
        text.word(at + 2) == "card" and text.ends_run(read[1]) and text.word(read[1] - 1) not in _RAISES
    )
    return (Length(length.suit, Range(length.cards.low, None)), read[1]) if is_bound else None


def supported(text: Terms, at: int) -> tuple[list[Suit], int] | None:
    """The suit after "support": "for ♠", "in hearts"."""
    suits, end = text.suits_at(at + 1) if text.word(at) in ("for", "in", "of", "to") else ([], at)
    if suits in ([Which.MAJOR], [Which.MINOR], [Which.SUIT]):
        suits = [Which.PARTNERS]
    return (suits, end) if suits else None


def comparison(text: Terms, at: int) -> Read:
    """♠>♥, ♦≥♣, "longer ♠ than ♥" and "♠ longer than ♥"."""
    before = text.word(at) in ("longer", "more")
    if not (first := text.suit_at(at + before)):
        return None
    sign = (
        (">", first[1] + 1)
        if before and text.word(first[1]) == "than"
        else text.meaning("comparisons", first[1])
    )
    if not sign or not (second := text.suit_at(sign[1])):
        return None
    longer, shorter = (first[0], second[0]) if sign[0] in ">≥" else (second[0], first[0])
    return Longer(longer, shorter, sign[0] in "≥≤"), second[1]


def step_answer(text: Terms, at: int) -> Read:
    """Key cards or aces without their name: "1 or 4", "0/3", "2 with the queen"."""
    first, second = number_at(text.words, at), number_at(text.words, at + 2)
    if first is None or text.word(at - 1) not in ("", ",", ";", ":", "show"):
        return None
    counts, end = (min(first, second or 0), max(first, second or 0)), at + 3
    if second is None or text.word(at + 1) not in ("or", "/"):
        counts, end = (2, 5), at + 1
    queen = text.skip(end, ("with", "without", "no", "and", "but", "+", ",", "the", "trump"))
    has_queen = queen > end and text.word(queen) in ("q", "queen")
    if counts not in _STEPS or not ((has_queen and first in counts) or (end > at + 1 and text.ends_run(end))):
        return None
    held = one_of(*(Count(_STEPS[counts], Range(each, each)) for each in counts))
    return held, end + (text.word(end) == "+")


def bare_figure(text: Terms, at: int, read: tuple[Node, int]) -> Read:
    """A second look at a number that `Terms.numbered` took for points, or left unread."""
    node, end = read
    first = text.range_at(at)
    if not first or first[1] != end:
        return read
    span = first[0]
    if isinstance(node, Count) and node.what == "points":
        if (span.low or 0) > 37 or text.word(end) in text.listed("not_points"):
            return text.unread(at, end)
        if span.low in (4, 5, 6) and span.high == span.low + 1:
            return Figure(text.typed(at, end), range=span), end
    if span == Range(0, None) and text.ends_run(end):
        return Count("points", span), end
    is_figure = (
        isinstance(node, Unread) and not node.reason and text.word(end) not in text.listed("not_points")
    )
    if is_figure and text.word(at - 1) not in text.listed("not_points"):
        return Figure(text.typed(at, end), range=span), end
    return read


def is_shape(node: Node) -> bool:
    """Whether it is a shape and nothing more, as 5M332 and 4333/4432 are."""
    kinds = [{type(part) for part in conjuncts(each)} for each in alternatives(node)]
    return all(Shape in each and each <= {Shape, Length, Hedged} for each in kinds)
