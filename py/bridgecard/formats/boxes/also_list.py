"""The list of agreements that have no box: `[Also: Bergen raises; 4NT notes: "by opener only"]`.

It is written for people, in a free line of the other program's card. We read it back into settings,
so that it never piles up or goes stale over round trips.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import islice

from ...card import CONVENTIONS, FIELDS, Agreement, Value
from ...card.words import SUIT_SYMBOLS, describe
from .slots import lines_of

OPENING = "[Also: "
_ITEM = r'(?:[^;"\[\]]++|"[^"]*+")++'
_LIST = re.compile(rf"\[Also: ({_ITEM}(?:; {_ITEM})*+)\]")
_WITH_TEXT = re.compile(r'(?:([^"]*): )?"(.*)"', re.S)
_CUSTOM_ID = re.compile(r'[^\s;"\[\]]+/[^\s;"\[\]]+')
# Trying every opening in a hostile text would take quadratic time.
_TRIES = 8


@dataclass(slots=True)
class AlsoList:
    values: dict[str, Value] = field(default_factory=dict)
    texts: dict[str, list[str]] = field(default_factory=dict)
    agreements: list[Agreement] = field(default_factory=list)


def quote(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def setting_items(path: str, value: Value) -> list[str]:
    if FIELDS[path].kind == "text":
        return [f"{_text_labels()[path]}: {quote(line)}" for line in lines_of(value)]
    return [describe(path, value)]


def agreement_item(agreement: Agreement) -> str:
    text = quote(" ".join(agreement.text.split()))
    if agreement.id in CONVENTIONS:
        name = CONVENTIONS[agreement.id].name
        return name if agreement.text == name and not _setting(name) else f"{name}: {text}"
    return f"{agreement.id}: {text}" if agreement.id and _CUSTOM_ID.fullmatch(agreement.id) else text


def written(items: list[str]) -> str:
    return f"{OPENING}{'; '.join(items)}]"


def take(text: str, joiner: str, suit_codes: bool) -> tuple[str, AlsoList | None]:
    """A box's text without its list, and the list. One that we cannot read in full stays as text."""
    start, end, found = find(text, joiner, suit_codes)
    return text[:start] + text[end:], found


def find(text: str, joiner: str, suit_codes: bool) -> tuple[int, int, AlsoList | None]:
    """Where a text's list starts, with the joiner before it, where it ends, and what it says."""
    for opening in islice(re.finditer(re.escape(OPENING), text), _TRIES):
        if not (match := _LIST.match(text, opening.start())):
            continue
        body = match[1]
        for letter, symbol in SUIT_SYMBOLS.items() if suit_codes else ():
            body = body.replace(f"!{letter}", symbol)
        if (found := _read(body)) is not None:
            return len(text[: match.start()].removesuffix(joiner)), match.end(), found
    return 0, 0, None


def _read(body: str) -> AlsoList | None:
    found = AlsoList()
    for item in map(str.strip, re.findall(_ITEM, body)):
        match = _WITH_TEXT.fullmatch(item)
        label, text = (match[1], match[2].replace('""', '"')) if match else (item, item)
        if match and label in _text_paths():
            found.texts.setdefault(_text_paths()[label], []).append(text)
        elif setting := _setting(item):
            found.values.update([setting])
        elif label in _conventions():
            convention = CONVENTIONS[_conventions()[label]]
            found.agreements.append(Agreement(text, convention.id, convention.section))
        elif match and (label is None or _CUSTOM_ID.fullmatch(label)):
            found.agreements.append(Agreement(text, label))
        else:
            return None
    return found


def _all_values(path: str) -> Iterator[Value]:
    known = FIELDS[path]
    yield from known.options
    if known.kind == "bool":
        yield from (True, False)
    if known.kind == "int" and known.low is not None and known.high is not None:
        yield from range(known.low, known.high + 1)


@lru_cache(maxsize=1024)
def _setting(item: str) -> tuple[str, Value] | None:
    """An item starts with its field's label, so only those fields' values are put into words."""
    paths = (path for path, known in reversed(FIELDS.items()) if item.startswith(known.label))
    found = ((path, value) for path in paths for value in _all_values(path) if describe(path, value) == item)
    return next(found, None)


@cache
def _text_paths() -> dict[str, str]:
    paths: dict[str, str] = {}
    for path, known in FIELDS.items():
        if known.kind == "text":
            paths[f"More {known.label.lower()}" if known.label in paths else known.label] = path
    return paths


@cache
def _text_labels() -> dict[str, str]:
    return {path: label for label, path in _text_paths().items()}


@cache
def _conventions() -> dict[str, str]:
    return {convention.name: id for id, convention in CONVENTIONS.items()}
