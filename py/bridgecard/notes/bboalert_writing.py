"""Writes BBOalert's records. It lets the last record that fits win, so the general ones come first."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import product

from ..card.words import suit_codes
from ..game import Call
from .contexts import TOKENS, context_of
from .model import Calls, Situation, in_order

BOX = 69
"""Characters that fit BBO's box for an explanation. BBOalert sends what follows a # to the chat."""

Texts = Mapping[Situation, str]
"""By seat and vulnerability. An empty text takes back what a pattern would say."""
Table = Mapping[Calls, Mapping[Call, Texts]]
Patterns = Sequence[tuple[re.Pattern[str], Call, str]]

_SEATS = (1, 2, 3, 4)
_OPTIONS = {
    ((True, False), (True, True)): "Vulnerable_@v",
    ((False, True),): "Favourable_@n@V",
    ((True, False),): "Unfavourable_@v@N",
    ((True, True),): "Both_@v@V",
}
# Each of these means something to BBOalert, or to the HTML that it takes a text for.
_SIGNS = {
    **{"<=": "at most ", ">=": "at least ", "≤": "at most ", "≥": "at least ", "->": " to ", "→": " to "},
    **{"<": "under ", "&": " and ", "%": " per cent", "@": " at ", "#": " no. ", "\\": "/"},
    **{"–": "-", "—": "-", "−": "-", "’": "'", "‘": "'", "“": '"', "”": '"', "…": "...", "½": ".5"},
}
_SIGN = re.compile("|".join(map(re.escape, _SIGNS)))
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven")
_NUMBER = "|".join(_NUMBERS)
_SHORTER: dict[str, str | Callable[[re.Match[str]], str]] = {
    r"([\d+]) (?=club|diamond|heart|spade)(.)\w+": lambda found: f"{found[1]}!{found[2].upper()}",
    rf"\b({_NUMBER})(?=-card| or (?:{_NUMBER}) | key card)": lambda found: str(_NUMBERS.index(found[1])),
    r"\b(club|diamond|heart|spade)s\b": lambda found: f"!{found[1][0].upper()}",
    r"\b[Ff]orcing to game\b": "GF",
    r" answer:": ":",
    r"\b[Aa]t most\b": "max",
}
"""Abbreviations, which are used in this order and only while the text is too long."""
_BREAKS = (re.compile(r"[.;] "), re.compile(" "))
_SHORTEST_BOX = 35


def text_for(words: str, alert: bool = False) -> str:
    """Nothing is left out: what does not fit the box goes to the chat."""
    text = _SIGN.sub(lambda sign: _SIGNS[sign[0]], suit_codes(words))
    # A comma would end the text.
    text = re.sub(r",(?= (?:and|or|but|with|without)\b)", "", text).replace(",", ";")
    text = " ".join(text.split()).removesuffix(".")
    for long, short in _SHORTER.items():
        text = re.sub(long, short, text) if len(text) > BOX else text
    if len(text) > BOX:
        ends = (found.start() for each in _BREAKS for found in [*each.finditer(text[: BOX + 1])][-1:])
        end = next((each for each in ends if each >= _SHORTEST_BOX), BOX)
        text = f"{text[:end]}#{text[end:].lstrip('.; ')}"
    return text + "@A" * bool(alert and text)


def implied_by(patterns: Patterns, auction: Calls) -> dict[Call, str]:
    context = context_of(auction)
    return {call: text for pattern, call, text in patterns if pattern.search(context)}


def to_bboalert(title: str, patterns: Patterns, table: Table) -> str:
    lines = [f"BBOalert,{text_for(title).partition('#')[0]}"]
    lines += [f"/{pattern.pattern}/,{TOKENS[call]},{text}" for pattern, call, text in patterns]
    options: dict[str, list[str]] = {name: [] for name in _OPTIONS.values()}
    for auction in sorted(table, key=in_order):
        context, implied = context_of(auction), implied_by(patterns, auction)
        usual: dict[Call, list[str]] = {}
        unusual: dict[str, dict[Call, list[str]]] = {}
        for call, texts in sorted(table[auction].items(), key=lambda each: in_order(each[:1])):
            by_seat = {
                (we, they): [texts.get((seat, we, they), implied.get(call, "")) for seat in _SEATS]
                for we, they in product((False, True), repeat=2)
            }
            usual[call] = by_seat.pop((False, False))
            for vuls, name in _OPTIONS.items():
                first = by_seat.get(vuls[0], usual[call])
                if first != usual[call] and all(by_seat.get(vul) == first for vul in vuls):
                    unusual.setdefault(name, {})[call] = first
                    for vul in vuls:
                        del by_seat[vul]
        lines += _records(context, usual, {call: implied.get(call, "") for call in usual})
        for name, calls in unusual.items():
            options[name] += _records(context, calls, {})
    for name, records in options.items():
        lines += [f"Option,{name}", *records, "Option"] if records else []
    return "\n".join(lines) + "\n"


def _records(context: str, by_seat: Mapping[Call, list[str]], implied: Mapping[Call, str]) -> Iterator[str]:
    """A context without passes before the opening fits every seat, so the other seats follow the first."""
    rows: dict[tuple[tuple[int, ...], str], list[Call]] = {}
    for call, texts in by_seat.items():
        for text in dict.fromkeys(texts):
            seats = () if text == texts[0] else tuple(seat for seat in _SEATS if texts[seat - 1] == text)
            if seats or text != implied.get(call):
                rows.setdefault((seats, text), []).append(call)
    for (seats, text), calls in sorted(rows.items(), key=lambda row: row[0][0]):
        passes = _any_of(["--" * (seat - 1) for seat in seats])
        yield f"{passes}{context},{_any_of([TOKENS[call] for call in calls])},{text}"


def _any_of(ways: Sequence[str]) -> str:
    return f"({'|'.join(ways)})" if len(ways) > 1 else "".join(ways)
