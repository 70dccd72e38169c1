"""The TypeScript that is made from Python's annotations."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, NamedTuple, NotRequired, Optional, Required, TypedDict

import pytest

from bridgecard.play.solver import Solving
from buildtools import BuildError, boundary


class Point(NamedTuple):
    x: int
    label: str


class Base(TypedDict, total=False):
    maybe: int
    surely: Required[str]


class Tree(Base):
    children: "list[Tree]"
    late: "NotRequired[bool]"


class Loose(TypedDict):
    inner: list[Any]


def giving(hint):
    def function(): ...

    function.__annotations__ = {"return": hint}
    return boundary.declarations({"area.function": function})


@pytest.mark.parametrize(
    ("hint", "typescript"),
    [
        (str, "string"),
        (int | float, "number"),
        (bool, "boolean"),
        (None, "null"),
        (bytes, "Uint8Array<ArrayBuffer>"),
        (object, "unknown"),
        (Literal["a", 'say "b"', 1, True, None], r'"a" | "say \"b\"" | 1 | true | null'),
        (Optional[str], "string | null"),  # noqa: UP045
        (list[str | None], "Array<string | null>"),
        (Sequence[int], "Array<number>"),
        (tuple[str, ...], "Array<string>"),
        (tuple[str, int], "[string, number]"),
        (Annotated[list[int], 2], "[number, number]"),
        (Point, "[number, string]"),
        (dict[str, list[bytes]], "Record<string, Array<Uint8Array<ArrayBuffer>>>"),
        (Mapping[str, object], "Record<string, unknown>"),
    ],
)
def test_each_kind_of_annotation(hint, typescript):
    assert re.search("result: (.*) };", giving(hint))[1] == typescript


def test_a_typed_dict_is_declared_once_with_what_it_inherits():
    members = '"maybe"?: number; "surely": string; "children": Array<Tree>; "late"?: boolean'
    assert re.findall("type .*", giving(tuple[Tree, Tree])) == [f"type Tree = {{ {members} }};"]


def test_arguments_with_defaults_are_optional_and_generators_are_apart():
    def plain(text: str, *, count: int = 1) -> None: ...
    def solving() -> Solving[list[int]]: ...

    calls, solves = boundary.declarations({"a.plain": plain, "a.solving": solving}).split("interface Solves")
    assert '"a.plain": { args: { text: string; count?: number }; result: null };' in calls
    assert '"a.solving": { args: Record<never, never>; result: Array<number> };' in solves
    assert "a.solving" not in calls


@pytest.mark.parametrize(
    ("hint", "complaint"),
    [
        (Any, "the result of area.function is missing or holds Any"),
        (dict[str, Any] | None, "the result of area.function is missing or holds Any"),
        (Solving[Any], "the result of area.function is missing or holds Any"),
        (Loose, "inner in Loose is missing or holds Any"),
        (list, "holds <class 'list'>, which cannot cross"),
        (set[str], "holds set[str], which cannot cross"),
        (dict[int, str], "holds dict[int, str], which cannot cross"),
        (Tree | TypedDict("Tree", {"other": int}), "both have a Tree"),
    ],
)
def test_what_is_vague_or_is_no_json_is_refused(hint, complaint):
    with pytest.raises(BuildError, match=re.escape(complaint)):
        giving(hint)


def test_an_argument_needs_a_type_and_a_name():
    def untyped(card) -> str: ...
    def open_ended(**position: str) -> str: ...

    with pytest.raises(BuildError, match=r"card of a\.b is missing"):
        boundary.declarations({"a.b": untyped})
    with pytest.raises(BuildError, match=r"a\.b cannot take \*\*position"):
        boundary.declarations({"a.b": open_ended})
