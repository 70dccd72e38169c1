"""TypeScript for what the page calls, made from the annotations in bridgecard.page.

It describes the JSON that crosses: a tuple is an array, bytes are a Uint8Array, and `object` is `unknown`.
"""

import contextlib
import importlib
import inspect
import json
import pkgutil
from collections.abc import Callable, Generator, Mapping, Sequence
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Required,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from bridgecard import page
from bridgecard.page import dispatch
from buildtools import BuildError

Functions = Mapping[str, Callable[..., object]]

_PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    bytes: "Uint8Array<ArrayBuffer>",
    object: "unknown",
    NoneType: "null",
}


def generate(out: Path) -> None:
    (out / "python.d.ts").write_text(declarations(page_functions()), "utf-8")


def page_functions() -> Functions:
    """All that `dispatch` lets the page call, by name."""
    found = {}
    for area in pkgutil.iter_modules(page.__path__):
        for member in vars(importlib.import_module(f"{page.__name__}.{area.name}")):
            with contextlib.suppress(LookupError):
                found[f"{area.name}.{member}"] = dispatch.find(f"{area.name}.{member}")
    return found


def declarations(functions: Functions) -> str:
    """The namespace `Py`: each TypedDict under its name, `Calls`, and `Solves` for the generators."""
    writer = _Writer()
    tables: dict[str, list[str]] = {"Calls": [], "Solves": []}
    for name, function in functions.items():
        hints = get_type_hints(function, include_extras=True)
        result = hints.get("return", Any)
        solves = get_origin(result) is Generator
        args = writer.arguments(function, hints, name)
        given = writer.type(get_args(result)[2] if solves else result, f"the result of {name}")
        tables["Solves" if solves else "Calls"].append(f'  "{name}": {{ args: {args}; result: {given} }};')
    lines = [f"type {name} = {body};" for name, body in sorted(writer.bodies.items())]
    for table, rows in tables.items():
        lines += [f"interface {table} {{", *rows, "}"]
    inside = "".join(f"  {line}\n" for line in lines)
    return f"// Made by py/buildtools/boundary.py. Do not edit.\ndeclare namespace Py {{\n{inside}}}\n"


class _Writer:
    """Each method's `where` says whose annotation it is, for the error."""

    def __init__(self) -> None:
        self.bodies: dict[str, str] = {}
        self._classes: dict[str, type] = {}

    def arguments(self, function: Callable[..., object], hints: Mapping[str, object], where: str) -> str:
        members = []
        for name, given in inspect.signature(function).parameters.items():
            if given.kind not in (given.POSITIONAL_OR_KEYWORD, given.KEYWORD_ONLY):
                raise BuildError(f"The page passes each argument by name, so {where} cannot take {given}.")
            optional = "?" * (given.default is not given.empty)
            members.append(f"{name}{optional}: {self.type(hints.get(name, Any), f'{name} of {where}')}")
        return _object(members)

    def type(self, hint: Any, where: str) -> str:
        origin, args = get_origin(hint), get_args(hint)
        if hint in _PLAIN:
            return _PLAIN[hint]
        if is_typeddict(hint):
            return self._named(hint)
        if origin is Literal:
            return " | ".join(map(json.dumps, args))
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(self.type(each, where) for each in args))
        if origin is Annotated and get_origin(args[0]) is list and type(args[1]) is int:
            return self._tuple(get_args(args[0]) * args[1], where)
        if origin in (list, Sequence) or (origin is tuple and args[1:] == (...,)):
            return f"Array<{self.type(args[0], where)}>"
        if origin is tuple:
            return self._tuple(args, where)
        if origin is None and hasattr(hint, "_fields"):
            return self._tuple(list(get_type_hints(hint, include_extras=True).values()), where)
        # JSON would turn any other key into a string.
        if origin in (dict, Mapping) and args[0] is str:
            return f"Record<string, {self.type(args[1], where)}>"
        if hint is Any:
            raise BuildError(f"The type of {where} is missing or holds Any. Declare it, or say `object`.")
        raise BuildError(f"The type of {where} holds {hint}, which cannot cross to the page as JSON.")

    def _tuple(self, hints: Sequence[object], where: str) -> str:
        return f"[{', '.join(self.type(each, where) for each in hints)}]"

    def _named(self, shape: Any) -> str:
        name: str = shape.__name__
        if name not in self._classes:
            self._classes[name] = shape
            hints = get_type_hints(shape, include_extras=True)
            self.bodies[name] = _object([self._member(shape, key, hint) for key, hint in hints.items()])
        elif (other := self._classes[name]) is not shape:
            raise BuildError(f"{other.__module__} and {shape.__module__} both have a {name}. Rename one.")
        return name

    def _member(self, shape: Any, key: str, hint: object) -> str:
        optional = key in shape.__optional_keys__
        # Under `from __future__ import annotations` the class itself does not see these marks.
        if get_origin(hint) in (Required, NotRequired):
            optional, (hint,) = get_origin(hint) is NotRequired, get_args(hint)
        return f"{json.dumps(key)}{'?' * optional}: {self.type(hint, f'{key} in {shape.__name__}')}"


def _object(members: Sequence[str]) -> str:
    return f"{{ {'; '.join(members)} }}" if members else "Record<never, never>"
