"""Calls as people write them: "2!h", "2 NT", "four spades", "dbl", "4♦/♥"."""

from ..game import DOUBLE, PASS, REDOUBLE, STRAINS, Call
from .glossary import Found, unread_words
from .ranges import number_at
from .tokens import Words, word_at, words

STRAIN_WORDS = {strain.symbol.lower(): strain for strain in STRAINS}
_OTHER_CALLS = {"pass": PASS, "p": PASS, "double": DOUBLE, "redouble": REDOUBLE}


def read_call(text: str) -> Call | None:
    """The call, if the text is one call and nothing else."""
    found = read_calls(text)
    return found.first if len(found.said) == 1 and not found.unread else None


def read_calls(text: str) -> Found[Call]:
    """Each call in a text, in order."""
    found, at = words(text), 0
    said: list[Call] = []
    read: set[int] = set()
    while at < len(found):
        calls, end = calls_at(found, at)
        said += calls
        read.update(range(at, end))
        at = max(end, at + 1)
    return Found(tuple(said), unread=unread_words(text, read))


def calls_at(found: Words, at: int) -> tuple[tuple[Call, ...], int]:
    """The call that starts at this word, or the several of "4♦/♥" and "2♣♦", and where it ends."""
    if call := _OTHER_CALLS.get(word_at(found, at)):
        return (call,), at + 1
    level = number_at(found, at) or 0
    ends_a_range = word_at(found, at - 1) == "-" and number_at(found, at - 2) is not None
    if not 1 <= level <= 7 or ends_a_range:
        return (), at
    bids: list[Call] = []
    end = ahead = at + 1
    while (strain := STRAIN_WORDS.get(word_at(found, ahead))) is not None:
        if bids and strain <= bids[-1].strain:
            break
        bids.append(Call(level, strain))
        end = ahead + 1
        ahead = end + (word_at(found, end) == "/")
    return tuple(bids), end if bids else at
