"""Carry one call from the page to its function, and the answer back, as JSON text and bytes."""

import importlib
import json
import re
import sys
from collections.abc import Callable, Sequence
from contextvars import copy_context
from typing import Any

from bridgecard.card.home import USUAL_ALERTS

_NAME = re.compile(r"([a-z][a-z_]*)\.([a-z][a-z0-9_]*)")
_PLUMBING = ("dispatch", "bundles")


def find(name: str) -> Callable[..., Any]:
    """The function that "area.function" names. Only an area's own public functions can be called."""
    match = _NAME.fullmatch(name)
    if match and match[1] not in _PLUMBING:
        area = f"{__package__}.{match[1]}"
        try:
            function = getattr(importlib.import_module(area), match[2], None)
        except ModuleNotFoundError as error:
            if error.name != area:
                raise
        else:
            if callable(function) and function.__module__.startswith(area):
                return function  # type: ignore[no-any-return]
    raise LookupError(f"The page has no function called {name!r}.")


def answer(name: str, arguments: str, blobs: Sequence[bytes], marker: str) -> tuple[str, list[bytes]]:
    """Make a call. Gives `{"value": ...}` or `{"error": words for a person}`, and the bytes in the value.

    In the JSON, both ways, `{marker: n}` stands for the nth blob. The caller picks a marker that no data has.
    """
    returned: list[bytes] = []

    def take_bytes(item: dict[str, Any]) -> Any:
        return blobs[item[marker]] if marker in item else item

    def give_bytes(item: object) -> dict[str, int]:
        if not isinstance(item, bytes | bytearray):
            raise TypeError(f"a {type(item).__name__} cannot be sent to the page")
        returned.append(bytes(item))
        return {marker: len(returned) - 1}

    try:
        given = json.loads(arguments, object_hook=take_bytes if blobs else None)
        value = copy_context().run(_call, find(name), given)
        return json.dumps({"value": value}, default=give_bytes, allow_nan=False), returned
    except RecursionError:
        message = "That is nested too deeply to read."
    except MemoryError:
        message = "That needs more memory than this browser gives."
    except Exception as error:
        message = _in_words(error)
    return json.dumps({"error": message}), []


def _call(function: Callable[..., Any], given: dict[str, Any]) -> Any:
    """Any call may say whose alerts are usual where the player plays. One from `window.card` does not."""
    if body := given.pop("usual_alerts", None):
        USUAL_ALERTS.set(body)
    return function(**given)


def _in_words(error: Exception) -> str:
    """Errors of our own classes are written for a player. Any other is a fault of ours."""
    # Told by module, since importing BridgeError would download the robots.
    if type(error).__module__.startswith("bridgecard."):
        return str(error)
    sys.excepthook(type(error), error, error.__traceback__)
    return f"bridgecard could not do that, through a fault of its own ({type(error).__name__}: {error})."
