"""Changes that keep an input's outer form, which changing bytes at random seldom does."""

import json
import re
from collections.abc import Iterator
from random import Random
from typing import Any

LONGEST = 64_000
ODD_TEXT = (
    "", " ", "\n", "\r\n", "\0", "\x1b[2J", "\u2028", "\ufeff", "\ud83d", "😀", "²", "٣", "①", "İ", "ß", "ſ",
    "9" * 5000, "0", "-1", "99", "1e999", "17-15", "0-0", "40+", "14 cards", "7NT", "8♠", "XX", "Pass", "AP",
    "!H", "♠", "(", ")", "{", "}", "[", "]", '"', "\\", "|", "%", "#", "##", "?", "*", "-", "=1=", ",", ";",
    ".", ":", "/", "&#0;", "<a>", "__proto__", "[Also: ", "no ", "transfer to ", "5-5 majors",
)  # fmt: skip
_ODD_VALUES: tuple[object, ...] = (
    None, True, False, 0, -1, 1, 2, 3, 13, 14, 37, 40, 1.5, 1e300, 10**30, [], {}, [[]], [9, 2],
)  # fmt: skip
_TOKEN = re.compile(r"(\w+|\W)")


def words(text: str, chance: Random) -> str:
    """A word or a mark replaced, added, or a run of them dropped or repeated."""
    tokens = _TOKEN.findall(text) or [""]
    at = chance.randrange(len(tokens))
    run = slice(at, at + chance.choice((0, 1, 1, 1, 2, 8)))
    new = chance.choice(ODD_TEXT), chance.choice(ODD_TEXT), chance.choice(tokens), "".join(tokens[run]) * 2
    tokens[run] = [chance.choice(new)]
    return "".join(tokens)


def text(data: bytes, chance: Random) -> bytes:
    changed = words(data.decode(errors="surrogateescape"), chance)
    return changed.replace("\ud83d", "").encode(errors="surrogateescape")


def _places(value: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])


def tree(data: bytes, chance: Random) -> bytes:
    """JSON with a few values dropped, swapped or made odd. Raises ValueError for what is not JSON."""
    root = json.loads(data)
    places = list(_places(root))
    # Values near the top are few, but decide the most.
    places += [place for place in places if place[0] is root or isinstance(place[0][place[1]], dict | list)]
    for holder, key in chance.choices(places, k=chance.choice((1, 2, 6))) if places else ():
        old, (other, other_key) = holder[key], chance.choice(places)
        similar = words(old, chance) if isinstance(old, str) else chance.randrange(41)
        odd = chance.choice(_ODD_VALUES), chance.choice(ODD_TEXT), other[other_key], [old], {"x": old}
        holder[key] = json.loads(json.dumps(similar if chance.random() < 0.4 else chance.choice(odd)))
    return json.dumps(root).encode()


def settings(data: bytes, chance: Random) -> bytes:
    """A flat table of settings, with some more at the ends of their ranges or with odd text."""
    from bridgecard.card import FIELDS

    from .seeds import PHRASES

    values = json.loads(data)
    if not isinstance(values, dict):
        raise ValueError("not a table")
    for field in chance.sample(list(FIELDS.values()), chance.choice((3, 20, 80))):
        choices: dict[str, Any] = {
            "bool": (True, True, False),
            "int": (field.low, field.high, chance.randint(field.low or 0, field.high or 0)),
            "enum": list(field.options or ()),
            "text": (
                chance.choice(PHRASES),
                words(str(values.get(field.path, chance.choice(PHRASES))), chance),
            ),
        }
        values[field.path] = chance.choice(choices[field.kind])
    return json.dumps(values).encode()
