"""JSON within our limits, whether it comes as text or as a caller's objects."""

import json
import math
from collections.abc import Mapping
from typing import Any

from ..card import CardError
from . import limits
from .text import whole

_TOO_DEEP = f"The input is nested deeper than the limit of {limits.NESTING} levels."
_TOO_MANY = f"The input holds more than the limit of {limits.VALUES:,} values."
_LARGEST = 10**308


class BrokenJSON(CardError):
    """The text is not JSON at all, as opposed to JSON beyond a limit."""


def parse(text: str) -> Any:
    # Counted before parsing, since a few characters of JSON can become hundreds of bytes of objects.
    if len(text) > limits.VALUES and max(text.count(mark) for mark in ",[{") > limits.VALUES:
        raise CardError(_TOO_MANY)
    try:
        # Not strict: a line break typed inside a note is plainly meant as one.
        return adopt(json.loads(text, strict=False))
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


def adopt(data: object) -> Any:
    """Our own copy of JSON data, which can always be written out again as UTF-8 JSON."""
    values = characters = 0

    def copy(value: object, depth: int, path_length: int) -> Any:
        nonlocal values, characters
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
        keys = [whole(str(key)) for key in value]
        if path_length + max(map(len, keys), default=0) > limits.KEY_LENGTH:
            raise CardError(
                f"The input has a path longer than the limit of {limits.KEY_LENGTH:,} characters."
            )
        items = zip(keys, value.values(), strict=True)
        return {key: copy(item, depth + 1, path_length + len(key)) for key, item in items}

    adopted = copy(data, 1, 0)
    limits.check_size(characters)
    return adopted
