"""JSON within our limits, whether it comes as text or as a caller's objects."""

import json
import math
import re
from collections.abc import Iterable, Mapping
from itertools import accumulate, chain
from typing import Any

from ..card import CardError
from . import limits
from .decoding import whole

_TOO_DEEP = f"The input is nested deeper than the limit of {limits.NESTING} levels."
_TOO_MANY = f"The input holds more than the limit of {limits.VALUES:,} values."
_LARGEST = 10**308
# A long key is repeated in the path of everything under it, so a small file could fill memory with paths.
_ALL_PATHS = 2 * limits.FILE_BYTES
_TOO_LONG = (
    f"The input's paths are longer than the limit of {limits.KEY_LENGTH:,} characters each, "
    f"or {_ALL_PATHS // limits.MEGABYTE} MB in all."
)
_STRING = r"""("(?:[^"\\]++|\\.)*+"?)"""
_COMMENT = _STRING + r"|//[^\n]*|/\*.*?(?:\*/|\Z)"
_LAST_COMMA = _STRING + r"|,(?=\s*+[]}])"
_NO_BRACKETS = _STRING + r'|[^"\[\]{}]++'
_DEEPER = {"[": 1, "{": 1, "]": -1, "}": -1}
_SAFE_DEPTH = 400
_SURROGATE_ESCAPE = re.compile(r"\\u[dD]")
_ALWAYS_SOUND = frozenset((str, bool, type(None)))


class BrokenJSON(CardError):
    """The text is not JSON at all, as opposed to JSON beyond a limit."""


def parse(text: str) -> Any:
    # Counted before parsing, since a few characters of JSON can become hundreds of bytes of objects.
    if len(text) > limits.VALUES and max(text.count(mark) for mark in ",[{") > limits.VALUES:
        raise CardError(_TOO_MANY)
    try:
        data = _loads(text)
        return data if _is_plainly_sound(data, text) else adopt(data)
    except json.JSONDecodeError as error:
        cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        fault = "it stops before its end" if cut else error.msg.removesuffix(" at").lower()
        raise BrokenJSON(
            f"This is not a card: its JSON is broken at line {error.lineno}, column {error.colno} ({fault})."
        ) from None
    except RecursionError:
        raise CardError(_TOO_DEEP) from None
    except ValueError:
        raise CardError("The input holds a number that is too large.") from None


def _loads(text: str) -> Any:
    """Also takes what people type by hand: comments, a last comma, a line break inside a note."""
    try:
        return _strictly(text)
    except json.JSONDecodeError:
        if len(text) > limits.MEGABYTE:
            raise
    for pattern in (_COMMENT, _LAST_COMMA):
        text = re.sub(pattern, lambda match: match[1] or "\n" * match[0].count("\n"), text, flags=re.DOTALL)
    return _strictly(text)


def _strictly(text: str) -> Any:
    # In a browser, the parser's recursion ends Python before a RecursionError can be raised.
    if text.count("[") + text.count("{") > _SAFE_DEPTH:
        brackets = re.sub(_NO_BRACKETS, "", text, flags=re.DOTALL)
        if max(accumulate(map(_DEEPER.__getitem__, brackets), initial=0)) > _SAFE_DEPTH:
            raise CardError(_TOO_DEEP)
    return json.loads(text, strict=False)


def _is_plainly_sound(data: object, text: str) -> bool:
    """Whether freshly parsed data is so far inside every limit that it needs no copying, value by value."""
    if len(text) > _ALL_PATHS // limits.KEY_LENGTH or _SURROGATE_ESCAPE.search(text) or whole(text) != text:
        return False
    level: Iterable[Any] = [data]
    longest_path = 0
    for _ in range(limits.NESTING):
        objects, lists = [], []
        for value in [each for each in level if type(each) not in _ALWAYS_SOUND]:
            if type(value) is dict:
                objects.append(value)
            elif type(value) is list:
                lists.append(value)
            elif not abs(value) <= _LARGEST:
                return False
        if not (objects or lists):
            return longest_path <= limits.KEY_LENGTH
        longest_path += max(map(len, chain.from_iterable(objects)), default=0)
        level = chain(*map(dict.values, objects), *lists)
    return False


def adopt(data: object) -> Any:
    """Our own copy of JSON data, which can always be written out again as UTF-8 JSON."""
    values = characters = paths = 0

    def copy(value: object, depth: int, path_length: int) -> Any:
        nonlocal values, characters, paths
        if isinstance(value, str):
            characters += len(value)
            return value if value.isascii() else whole(value)
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, int | float):
            if isinstance(value, float) and math.isnan(value):
                raise CardError("The input holds NaN, which is not a number that JSON allows.")
            if abs(value) > _LARGEST:
                raise CardError("The input holds a number that is too large.")
            return value
        if not isinstance(value, dict | list | tuple | Mapping):
            raise CardError(f"The input holds a value of type {type(value).__name__}, which is not JSON.")
        values += len(value)
        if depth > limits.NESTING:
            raise CardError(_TOO_DEEP)
        if values > limits.VALUES:
            raise CardError(_TOO_MANY)
        if isinstance(value, list | tuple):
            return [copy(item, depth + 1, path_length) for item in value]
        paths += path_length * len(value)
        copied = {}
        for key, item in value.items():
            name = key if type(key) is str and key.isascii() else whole(str(key))
            if path_length + len(name) > limits.KEY_LENGTH or paths > _ALL_PATHS:
                raise CardError(_TOO_LONG)
            if type(item) is str and item.isascii():
                characters += len(item)
            elif type(item) is not bool:
                item = copy(item, depth + 1, path_length + len(name))
            copied[name] = item
        return copied

    adopted = copy(data, 1, 0)
    limits.check_size(characters)
    return adopted
