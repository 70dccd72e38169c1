"""BBO's XML, turned into the card objects of its JSON form."""

import pyexpat
import re
from typing import Any

from ..card import CardError
from . import limits
from .messages import quoted

Element = tuple[str, dict[str, str]]

_GROUPS = {"E_": ("fields", "t"), "C_": ("conventions", "c"), "L_": ("leads", "l")}
_TITLE_ESCAPE = re.compile(r"&(?:amp|lt|gt|quot|apos|#[0-9]{1,7}|#x[0-9a-fA-F]{1,6});")


def cards(text: str) -> list[dict[str, Any]]:
    """Each `<cc_card>`, which holds its `<cc>` document escaped in an attribute; or a bare `<cc>`."""
    if text.count("<") + text.count("&lt;") + text.count("=") > limits.VALUES:
        raise CardError(f"The input holds more than the limit of {limits.VALUES:,} values.")
    elements = _elements(text)
    found = [_unwrapped(attributes) for name, attributes in elements if name.lower() == "cc_card"]
    if found:
        return found
    if elements[0][0].lower() != "cc":
        raise CardError(f'This XML is not a BBO card: it starts with {quoted(elements[0][0])}, not "cc".')
    return [{"style": "ACBL", **_groups(elements)}]


def _unwrapped(attributes: dict[str, str]) -> dict[str, Any]:
    if (error := attributes.get("err", "0").strip()) != "0":
        raise CardError(f"BBO sent the error {quoted(error)} instead of a card.", "Fetch the card again.")
    inner = attributes.get("cc", "")
    return {
        "cc_key": attributes.get("cc_key", ""),
        "title": _TITLE_ESCAPE.sub(_unescaped, attributes.get("title", "")),
        "partner": attributes.get("partner", ""),
        "owner": attributes.get("owner", ""),
        "stock": attributes.get("stock") in ("y", "Y"),
        "default": attributes.get("default") in ("y", "Y"),
        "style": attributes.get("style", "ACBL"),
        **_groups(_elements(inner) if inner.strip() else []),
    }


def _unescaped(match: re.Match[str]) -> str:
    import html

    return html.unescape(match[0])


def _groups(elements: list[Element]) -> dict[str, dict[str, str]]:
    groups: dict[str, dict[str, str]] = {group: {} for group, _ in _GROUPS.values()}
    for name, attributes in elements:
        group, attribute = _GROUPS.get(name[:2], ("", ""))
        if attribute in attributes:
            groups[group][name[2:]] = attributes[attribute]
    return groups


def _elements(text: str) -> list[Element]:
    """Every element, in order. No tree is built."""
    elements: list[Element] = []
    depth = 0

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        depth += 1
        if depth > limits.NESTING:
            raise CardError(f"The input is nested deeper than the limit of {limits.NESTING} levels.")
        if attributes or not elements:
            elements.append((name, attributes))

    def end(name: str) -> None:
        nonlocal depth
        depth -= 1

    # The text is already decoded, whatever its declaration says.
    parser = pyexpat.ParserCreate("utf-8")
    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.StartDoctypeDeclHandler = _refuse_doctype
    try:
        parser.Parse(text.strip().encode(errors="replace"), True)
    except pyexpat.ExpatError as error:
        raise CardError(f"This XML is damaged or cut short: {error}.") from None
    return elements


def _refuse_doctype(*declaration: object) -> None:
    """Entities, which can swell without limit or name other files, are only declared in a DOCTYPE."""
    raise CardError("This is a web page, or XML with a DOCTYPE. A BBO card has none, so it was not read.")
