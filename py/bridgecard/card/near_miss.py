"""What was probably meant by a path, value or convention ID that is not quite right."""

import re
from collections.abc import Collection
from functools import lru_cache

from ..notation.ranges import read_range
from .conventions import CONVENTIONS, Convention
from .fields import FIELD_AT, FIELDS, RANGES, Field, Value, fold, whole_number

_LONGEST = 120
_YES_NO = dict.fromkeys(("true", "yes", "y", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "n", "off", "0"), False
)


def closest(word: str, known: Collection[str], cutoff: float = 0.8) -> str | None:
    if len(word) > _LONGEST:
        return None
    from difflib import get_close_matches

    return next(iter(get_close_matches(word, known, 1, cutoff)), None)


def _bare(path: str) -> str:
    return re.sub(r"[\W_]", "", path.lower())


@lru_cache(1)
def _path_tree() -> dict[str, list[str]]:
    """The keys that may follow each prefix of a path."""
    children: dict[str, dict[str, None]] = {}
    for path in FIELD_AT:
        prefix = ""
        for key in path.split("."):
            children.setdefault(prefix, {})[key] = None
            prefix += f"{key}."
    return {prefix: list(keys) for prefix, keys in children.items()}


@lru_cache(1)
def _by_bare_path() -> dict[str, Field]:
    return {_bare(path): known for path, known in FIELD_AT.items()}


def _respelt(path: str) -> Field | None:
    """Key by key, so that a long common prefix cannot make two different settings look alike."""
    prefix = ""
    for key in path.split("."):
        keys = _path_tree().get(prefix, [])
        match = key if key in keys else closest(fold(key), keys, 0.75)
        if match is None:
            return None
        prefix += f"{match}."
    return FIELD_AT.get(prefix[:-1]) or FIELD_AT.get(f"{prefix}play")


def _misplaced(path: str) -> Field | None:
    """The one field that ends as this path does, or lacks only one of its levels."""
    keys = path.split(".")
    endings = tuple(f".{'.'.join(keys[-2:])}{play}" for play in ("", ".play"))
    endings += (f".{keys[-1]}.play",)
    found = [known for known in FIELDS if f".{known}".endswith(endings)] or [
        known for known in FIELDS if known.startswith(f"{keys[0]}.") and known.endswith(f".{keys[-1]}")
    ]
    return FIELDS[found[0]] if len(found) == 1 else None


def field(path: str) -> Field | None:
    return _field(path) if len(path) <= _LONGEST else None


@lru_cache(512)
def _field(path: str) -> Field | None:
    return _by_bare_path().get(_bare(path)) or _respelt(path) or _misplaced(path)


def number(written: object) -> int | None:
    if isinstance(written, str):
        return int(written) if re.fullmatch(r" *[0-9]{1,3} *", written) else None
    return whole_number(written)


def value(known: Field, written: object) -> Value | None:
    """The valid value that an invalid one stands for: 15 for "15", true for "yes"."""
    if isinstance(written, list):
        return None
    if known.kind == "bool":
        return _YES_NO.get(fold(str(written)))
    if known.kind == "int":
        return known.normalise(number(written))
    if known.kind == "text":
        return None if isinstance(written, bool) else str(written)
    return closest(fold(str(written)), known.options)


def whole_range(known: Field, written: object) -> dict[str, int]:
    """Both ends, where "12-14" stands in the box for one."""
    ends = next((ends for ends in RANGES.items() if known.path in ends), ())
    found = read_range(written) if ends and isinstance(written, str) and len(written) <= _LONGEST else None
    values = dict(zip(ends, found or (), strict=False))
    valid = {path: end for path, end in values.items() if end and FIELDS[path].normalise(end) is not None}
    return valid if len(valid) == 2 else {}


def convention(id: str) -> Convention | None:
    by_name = {known.id.partition("/")[2]: known for known in CONVENTIONS.values() if not known.lesson_only}
    return by_name.get(closest(fold(id).rpartition("/")[2], by_name) or "")
