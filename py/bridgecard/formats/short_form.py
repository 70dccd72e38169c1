"""The text inside a `v2.` link: JSON with a character in place of each usual key. See docs/formats.md.

Links are read for ever, so neither this form nor its table may change. The page has a reader of its own,
web/src/links/short-form.js.
"""

import json
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from ..card import spec

_TABLE = "links/v2"
_END = "\0"
_TRUE, _FALSE, _OBJECT, _TEXT, _OTHER = _KINDS = range(5)


@cache
def dictionary() -> bytes:
    """What deflate may refer back to: words that players write, and whole cards."""
    return "\n".join(spec.load(_TABLE)["dictionary"]).encode()


def fold(record: Mapping[str, Any]) -> str:
    return "".join(_members(record, spec.load(_TABLE)["keys"]))


def _members(node: Mapping[str, Any], table: Mapping[str, Any]) -> Iterator[str]:
    names, last = list(table), -1
    for key, value in node.items():
        # Keys mostly come in the table's order, so most steps are small, and alike.
        step = 0
        if key in table:
            place = names.index(key)
            step, last = (place - last - 1) % len(names) + 1, place
        kind = _kind(value)
        yield chr(1 + step * len(_KINDS) + kind)
        if not step:
            yield _line(key)
        if kind == _OBJECT:
            yield from _members(value, table.get(key, {}))
        elif kind in (_TEXT, _OTHER):
            yield _line(value)
    yield _END


def _kind(value: object) -> int:
    if isinstance(value, bool):
        return _TRUE if value else _FALSE
    return _OBJECT if isinstance(value, dict) else _TEXT if isinstance(value, str) else _OTHER


def _line(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return f"{text[1:-1] if isinstance(value, str) else text}\n"


def unfold(text: str) -> str:
    """The JSON text that was folded. Raises ValueError."""
    at = 0

    def line() -> str:
        nonlocal at
        start, at = at, text.index("\n", at) + 1
        return text[start : at - 1]

    table, last = spec.load(_TABLE)["keys"], -1
    out, outer = ["{"], list[tuple[dict[str, Any], int]]()
    while at < len(text):
        mark, at = text[at], at + 1
        if mark == _END:
            out.append("}")
            if not outer:
                break
            table, last = outer.pop()
            continue
        step, kind = divmod(ord(mark) - 1, len(_KINDS))
        if step > len(table):
            raise ValueError("no such key")
        last = (last + step) % len(table) if step else last
        key = list(table)[last] if step else line()
        out.append(f'{"" if out[-1] == "{" else ","}"{key}":')
        if kind == _OBJECT:
            outer.append((table, last))
            table, last = table[key] if step else {}, -1
            out.append("{")
        else:
            out.append(
                f'"{line()}"' if kind == _TEXT else line() if kind == _OTHER else ("true", "false")[kind]
            )
    if at < len(text):
        raise ValueError("text after the end")
    return "".join(out)
