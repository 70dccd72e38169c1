"""The very cards that an order names: ♠AK, QH, KQxxx in hearts, the ace of clubs, a whole hand."""

import re

from ...game import SUITS, BridgeError, Hand, Strain
from ...game.card import RANKS
from ..calls import STRAIN_WORDS
from ..ranges import Range
from .figures import end_of
from .terms import Read, Terms
from .tree import Holds, Length, Node, Unread, all_of, one_of

_SIGN = r"(?:[♣♦♥♠♧♢♡♤]\ufe0f?|![cdhsCDHS])"
_WORD = r"(?i:spade|heart|diamond|club)[sS]?"
_CARD = r"(?:10|[AKQJT2-9])"
_ANY_CASE = r"(?i:10|[AKQJT2-9x])"
_SPACED = r"(?:(?<=[AKQJT])[ -](?:[KQJT]|10(?= *(?:$|[,;]|of|in)))(?![\w♣♦♥♠!]))"  # A K Q
_CARDS = rf"(?:{_ANY_CASE}{{2,13}}|10|[AKQJT]|(?<=[♣♦♥♠])[akqjt2-9]){_SPACED}*"
_WHOLE_SUIT = rf"(?:{_ANY_CASE} ?)*(?:[-–—]|void)?"
_WHOLE_HAND = re.compile(
    rf"(?:{_ANY_CASE}*-?\.){{3}}{_ANY_CASE}*-?|(?:(?:{_SIGN}|[SHDC]):? ?{_WHOLE_SUIT},? ?){{3,4}}(?![\w+])"
)
_SUIT_FIRST = re.compile(rf"(?P<suit>{_SIGN}|{_WORD}|[SHDC](?= ?{_CARD})):? ?(?P<cards>{_CARDS})(?![\w+(])")
_SUIT_LAST = re.compile(
    rf"(?P<cards>{_CARDS})"
    rf"(?: (?:of|in) (?P<of>{_SIGN}|{_WORD}|[SHDC])|(?P<suit> ?{_SIGN}|[SHDC]| {_WORD}))(?!\w)"
)
_MOST_RANKS = 13
_LENGTHS = {"singleton": 1, "bare": 1, "doubleton": 2}


def named_cards(text: Terms, at: int) -> Read:
    """With the length of "singleton ♣K" or "the queen of hearts doubleton"."""
    length = _LENGTHS.get(text.word(at))
    start = at + bool(length)
    if not text.word(start):
        return None
    found = (reader(text, start) for reader in (_whole_hand, _in_letters, _in_words))
    read = max(filter(None, found), key=lambda read: read[1], default=None)
    if not read and (rank := text.meaning("ranks", start)) and (length or text.word(rank[1]) in _LENGTHS):
        length, end = (length, rank[1]) if length else (_LENGTHS[text.word(rank[1])], rank[1] + 1)
        suits, end = text.suits_at(end)
        those = [suit for suit in SUITS if not suits or suit in suits]
        return (one_of(*(_so_long(Holds(suit, rank[0]), length) for suit in those)), end) if those else None
    # "KQxxx or better" is not those very cards.
    if not read or (text.word(read[1]) == "+" and text.ends_run(read[1] + 1)):
        return None
    node, end = read
    if not length and text.word(end) in _LENGTHS and not text.suits_at(end + 1)[0]:
        length, end = _LENGTHS[text.word(end)], end + 1
    return (_so_long(node, length), end) if length and isinstance(node, Holds) else None if length else read


def _so_long(cards: Holds, length: int) -> Node:
    return all_of(cards, Length(cards.suit, Range(length, length)))


def _whole_hand(text: Terms, at: int) -> Read:
    start = text.tokens[at].start
    start -= text.plain[start - 1 : start] == "."  # A void in spades
    found = _WHOLE_HAND.match(text.plain, start)
    if not found or not (end := end_of(text, at, found)):
        return None
    typed = re.sub("[! ]|void", "", found[0]).replace("10", "T")
    suits = typed.split(".") if "." in typed else re.split("[^-–—AKQJTakqjtXx2-9,:]\ufe0f?", typed)[1:]
    if (count := sum(map(str.isalnum, "".join(suits)))) != 13:
        written = text.typed(at, end)
        is_meant = "." in typed and count > _MOST_RANKS // 2  # "8..10." is a range and a stop.
        return (Unread(written, f"the hand {written} has {count} cards, not 13"), end) if is_meant else None
    order = SUITS[::-1] if "." in typed else map(_suit, re.findall("[SHDCshdc♣♦♥♠♧♢♡♤]", typed))
    return all_of(*(_holds(suit, cards, whole=True) for suit, cards in zip(order, suits, strict=False))), end


def _in_letters(text: Terms, at: int) -> Read:
    for form in (_SUIT_FIRST, _SUIT_LAST):
        found = form.match(text.plain, text.tokens[at].start)
        if not found or not (end := end_of(text, at, found)):
            continue
        cards, suit = found["cards"], found["suit"] or found["of"]
        # 10♠ and 55 ♠ are lengths, and so may ♠5 and ♠54 be, but not "the ♠5" or "doubleton ♠54".
        is_named = text.word(at - 1) in ("the", *_LENGTHS) and not text.gap(at + 1)
        is_figure = cards.isdecimal() and (
            form is _SUIT_LAST or not (len(cards) > 2 or cards == "10" or is_named)
        )
        # "A spade" has an article, and "at ♠" no cards.
        is_word = cards in ("A", "at", "At") and suit.startswith(" ")
        if not is_figure and not is_word and not (form is _SUIT_FIRST and cards in ("at", "At")):
            return _holds(_suit(suit), cards), end
    return None


def _in_words(text: Terms, at: int) -> Read:
    """ "The ace and king of spades", "the spade queen", "the 7 of diamonds", "queen or jack of hearts"."""
    before = STRAIN_WORDS.get(text.word(at))
    at += text.words[at : at + 2] == ("to", "the")
    at += before is None and text.word(at) == "the"
    end, ranks, is_either = at + (before is not None), "", False
    while len(ranks) < _MOST_RANKS:
        joined = end + (bool(ranks) and text.word(end) in (",", "and", "or", "/"))
        ahead = joined + (bool(ranks) and text.word(joined) == "the")
        is_figure = before is None and text.word(ahead) in RANKS and text.word(ahead + 1) == "of"
        rank = (text.word(ahead), ahead + 1) if is_figure else text.meaning("ranks", ahead)
        is_counted = rank and text.typed(ahead, rank[1]).lower().endswith("s")  # "Aces"
        # In "spade ace and king of hearts" the king is not a spade.
        if not rank or is_counted or (before is not None and text.word(rank[1]) in ("of", "in")):
            break
        is_either |= joined > end and text.word(end) in ("or", "/")
        ranks, end = ranks + rank[0], rank[1]
    suit = before
    if before is None and (text.word(end) == "of" or (text.word(end) == "in" and text.word(end - 1) != "10")):
        suit, end = STRAIN_WORDS.get(text.word(end + 1)), end + 2
    elif before is None and text.word(at - 1) == "the" and not text.suit_at(end):  # "Five spades to the ace"
        suit = next((STRAIN_WORDS[word] for word in text.words[at::-1] if word in STRAIN_WORDS), None)
    if not ranks or suit is None or suit not in SUITS or (before is not None and text.word(at + 1) == "10"):
        return None
    return one_of(*(Holds(suit, rank) for rank in ranks)) if is_either else _holds(suit, ranks), end


def _suit(typed: str) -> Strain:
    return Strain.parse(typed.strip(" !")[0])


def _holds(suit: Strain, typed: str, whole: bool = False) -> Node:
    cards = re.sub("[^AKQJT2-9X]", "", typed.upper().replace("10", "T"))
    ranks, small = cards.replace("X", ""), cards.count("X")
    try:
        Hand.parse(f"{ranks}...", whole=False)
    except BridgeError:
        return Unread(typed, f"{suit.symbol}{typed} names a card twice")
    return Holds(
        suit, "".join(sorted(ranks, key=RANKS.__getitem__, reverse=True)), small if small or whole else None
    )
