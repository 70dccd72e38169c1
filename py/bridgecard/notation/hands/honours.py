"""The honours of system notes: KQxxx, Hx+, two of the top three, 4-6 points in the suit, no outside ace."""

import re

from ..ranges import Range, number_at
from .figures import both_suits, end_of
from .terms import Read, Terms
from .tree import Cards, Count, Feature, InSuit, Suit, Which, all_of, one_of

_HOLDING = re.compile(r"(A?K?Q?J?(?:T|10)?|H{1,3}|Hh)(9?8?(?:[ ](?=xx))?x*)(\(x+\))?(?!\w)")
_ACE_OR_KING = (("a", "/", "k"), ("a", "or", "k"), ("ace", "or", "king"), ("ace", "/", "king"))
_LONGEST_EXACT = 3


def holding(text: Terms, at: int, subject: Suit) -> Read:
    """`subject` is the suit that the description is about, for a holding that names none."""
    bound = text.meaning("at_least", at)
    at = bound[1] if bound else at
    before = text.suit_at(at)
    if before and not text.gap(before[1]).strip(" :"):
        at = before[1]
    found = _HOLDING.match(text.plain, text.tokens[at].start) if at < len(text.tokens) else None
    if not found or not (end := end_of(text, at, found)):
        return None
    honours = found[1].replace("10", "T").replace("h", "J")
    cards = len(honours) + len(found[2].replace(" ", ""))
    # Alone, xx is a redouble.
    if cards < 2 or (not honours and ("x" * cards != found[2] or (cards == 2 and not before))):
        return None
    if text.word(end) == "point":  # "AKQ points" are another count.
        return None
    is_open = bool(bound) or text.word(end) == "+"
    end += text.word(end) == "+"
    suits, end = ([before[0]], end) if before else _suits_after(text, end, subject)
    is_exact = found[2] and cards <= _LONGEST_EXACT and not is_open
    span = Range(cards, cards + len((found[3] or "()")[1:-1]) if is_exact else None)
    return one_of(*(Cards(suit, honours, span) for suit in suits)), end


def in_suit(text: Terms, at: int, subject: Suit) -> Read:
    """ "2 of the top 3", "3+ top five honours", "no top honour", "5-7 points in that suit"."""
    first = (Range(0, 0), at + 1) if text.word(at) == "no" else text.range_at(at)
    if not first:
        return None
    span, end = first
    if text.words[end : end + 2] == ("point", "in") and (span.high or span.low or 0) <= 10:
        suits, after = text.suits_at(end + 1)
        # "8-10 points in hearts" may be a hand with hearts.
        if suits and ((span.high or span.low or 0) <= 7 or suits == [Which.BID]):
            return one_of(*(InSuit(subject if each is Which.BID else each, span) for each in suits)), after
        return None
    top, is_counted = None, False
    if text.word(end) == "/" and text.word(end + 1) in ("3", "4", "5") and text.word(end + 2) == "top":
        end += 1
    end = text.skip(end, ("out", "of", "the"))
    if text.word(end) in ("3", "4", "5") and text.word(end + 1) == "top":
        top, end, is_counted = number_at(text.words, end), end + 2, True
    elif text.word(end) == "top":
        is_counted = text.word(end + 1) in ("3", "4", "5")
        top, end = number_at(text.words, end + 1) if is_counted else 3, end + 1 + is_counted
    if text.word(end) == "trump":
        end += 1
    is_named = text.word(end) in text.listed("honours")
    if not (is_named or is_counted):
        return None
    if span.low == span.high and (span.low or 0) > 1:
        span = Range(span.low, None)
    suits, end = _suits_after(text, end + is_named, subject)
    return one_of(*(InSuit(suit, span, top or 5) for suit in suits)), end


def outside(text: Terms, at: int) -> Read:
    """ "0-1 outside A/K", "no side ace"."""
    first = (Range(0, 0), at + 1) if text.word(at) in ("no", "without") else text.range_at(at)
    span, end = first or (Range(1, None), at)
    if not (side := text.meaning("outside", end)):
        return None
    end = side[1]
    if text.words[end : end + 3] in _ACE_OR_KING:
        return Count("outside_tops", span), end + 3
    if text.word(end) in ("ace", "king", "k") or (text.word(end) == "a" and text.ends_run(end + 1)):
        return Count("outside_aces" if text.word(end)[0] == "a" else "outside_kings", span), end + 1
    return None


def ace_or_king(text: Terms, at: int) -> Read:
    before = text.suit_at(at)
    at = before[1] if before else at
    if text.words[at : at + 3] not in _ACE_OR_KING:
        return None
    suits, end = ([before[0]], at + 3) if before else text.suits_at(at + 3)
    if not suits:
        return one_of(Count("aces", Range(1, None)), Count("kings", Range(1, None))), end
    return one_of(*(Feature(name, suit) for suit in suits for name in ("ace", "king"))), end


def stoppers(text: Terms, at: int) -> Read:
    """In two suits: "♥ and ♠ stopped", "both majors stopped", "half stops in ♣ and ♦"."""
    named = text.meaning("features", at)
    both = both_suits(text, named[1] if named else at)
    if not both or not (feature := named or text.meaning("features", both[1])):
        return None
    end = max(both[1], feature[1])
    if "stopper" not in feature[0] or not text.ends_run(end):
        return None
    return all_of(*(Feature(feature[0], suit) for suit in both[0])), end


def trump_queen(text: Terms, at: int) -> Read:
    """A queen with no suit named, beside key cards or alone."""
    if text.word(at) not in ("q", "queen") or text.typed(at, at + 1).endswith("s"):
        return None
    return Feature("queen", Which.TRUMPS), at + 1


def _suits_after(text: Terms, at: int, subject: Suit) -> tuple[list[Suit], int]:
    suits, end = text.suits_at(at) if text.word(at) in ("in", "of") or text.suit_at(at) else ([], at)
    return [subject if each is Which.SUIT else each for each in suits or [subject]], end
