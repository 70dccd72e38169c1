"""Reads a card PDF made by Bridgodex, which has no fields left, by where its marks lie."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from pypdf import PdfReader, mult
from pypdf.generic import ArrayObject, ContentStream, StreamObject
from pypdf.generic._font import Font

from ...card import CardError, spec
from .input_file import entry, text_of

_LEAST_MATCHES = 40
_NEAR = 0.6
_MOST_DRAWING = 1_000_000
"""Bytes of page content that we will walk: ten times a full card's."""
_UNMOVED = [1.0, 0.0, 0.0, 1.0, 0.0, 0.0]


class _Box(NamedTuple):
    block: str
    key: str
    kind: str
    position: str
    x: float
    y: float
    width: float
    height: float


class _Drawn(NamedTuple):
    name: str
    x: float
    y: float


class _Run(NamedTuple):
    x: float
    y: float
    text: str
    end: float
    """The x at which a following word would start."""


class _Stream(NamedTuple):
    drawn: list[_Drawn]
    runs: list[_Run]


class _Placement(NamedTuple):
    scale: float = 1
    x: float = 0
    y: float = 0

    def on_card(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.x) / self.scale, (y - self.y) / self.scale


@cache
def _boxes() -> list[_Box]:
    return [
        _Box(
            row["block"], row["key"], row["kind"], row["position"], *(float(row[k]) for k in _Box._fields[4:])
        )
        for row in spec.rows("print/bridgodex-boxes")
    ]


@cache
def _boxes_by_corner() -> dict[tuple[int, int], list[_Box]]:
    """Each box under every whole point that a corner near enough to its own would round down to."""
    grid: dict[tuple[int, int], list[_Box]] = {}
    for box in _boxes():
        for x in range(int(box.x - _NEAR), int(box.x + _NEAR) + 1):
            for y in range(int(box.y - _NEAR), int(box.y + _NEAR) + 1):
                grid.setdefault((x, y), []).append(box)
    return grid


def bridgodex_settings(reader: PdfReader) -> dict[str, dict[str, Any]] | None:
    """Bridgodex's `settings`, or None if the PDF is not one of its cards."""
    if not reader.pages:
        return None
    resources = entry(reader.pages[0], "/Resources")
    streams = [_walk(part, reader, resources) for part in _parts_that_draw(reader)]
    drawn = [thing for stream in streams for thing in stream.drawn]
    placement = max(_placements(drawn), key=lambda tried: len(_matches(drawn, tried)))
    matches = _matches(drawn, placement)
    if len(matches) < max(_LEAST_MATCHES, 0.8 * len(drawn)):
        _refuse_if_from_bridgodex(reader, streams)
        return None
    values: dict[_Box, Any] = {}
    for thing, box in matches.items():
        picture = entry(entry(resources, "/XObject"), thing.name)
        if box.kind == "check" and isinstance(picture, StreamObject) and len(picture.get_data().strip()) > 10:
            values[box] = "on"
    runs = [run for stream in streams if not matches.keys().isdisjoint(stream.drawn) for run in stream.runs]
    for box, text in _texts(runs, placement).items():
        values[box] = int(box.position) if box.kind == "lead" else text
    settings: dict[str, dict[str, Any]] = {}
    for box, value in values.items():
        if box.block:
            settings.setdefault(box.block, {})[box.key] = value
    return settings


def _parts_that_draw(reader: PdfReader) -> Iterator[StreamObject]:
    contents = entry(reader.pages[0], "/Contents")
    size = 0
    for part in contents if isinstance(contents, ArrayObject) else [contents]:
        if part is not None and isinstance(stream := part.get_object(), StreamObject):
            if (size := size + len(stream.get_data())) > _MOST_DRAWING:
                return
            # Walking is slow, so pass over the pages of other documents that only draw a picture or two.
            if b"FlatWidget-" in stream.get_data() or stream.get_data().count(b"Do") >= _LEAST_MATCHES:
                yield stream


def _placements(drawn: Sequence[_Drawn]) -> Iterator[_Placement]:
    """The card as it is, and scaled so that its first two boxes fall on the first two things drawn."""
    yield _Placement()
    if len(drawn) > 1:
        (first, second), (one, two) = _boxes()[:2], drawn[:2]
        scale = math.hypot(two.x - one.x, two.y - one.y) / math.hypot(second.x - first.x, second.y - first.y)
        if 0.2 < scale < 5:
            yield _Placement(scale, one.x - first.x * scale, one.y - first.y * scale)


def _matches(drawn: Sequence[_Drawn], placement: _Placement) -> dict[_Drawn, _Box]:
    matches = {}
    for thing in drawn:
        x, y = placement.on_card(thing.x, thing.y)
        near = {
            max(abs(box.x - x), abs(box.y - y)): box for box in _boxes_by_corner().get((int(x), int(y)), ())
        }
        if near and min(near) <= _NEAR:
            matches[thing] = near[min(near)]
    return matches


def _refuse_if_from_bridgodex(reader: PdfReader, streams: Sequence[_Stream]) -> None:
    title = text_of(entry(entry(reader.trailer, "/Info"), "/Title"))
    words = title + "".join(run.text for stream in streams for run in stream.runs)
    flattened = any(thing.name.startswith("/FlatWidget-") for stream in streams for thing in stream.drawn)
    if flattened and "bridgodex" in words.lower():
        raise CardError(
            "This PDF was made by Bridgodex, but its boxes are not where we expect them.",
            "Export the card from Bridgodex again at the 8 x 8.5 in size, or as JSON.",
        )


def _texts(runs: Sequence[_Run], placement: _Placement) -> dict[_Box, str]:
    takers = [box for box in _boxes() if box.kind != "check"]
    lines: dict[_Box, dict[int, list[_Run]]] = {}
    box: _Box | None = None
    last = _Run(0, 0, "", 0)
    for run in runs:
        x, y = placement.on_card(run.x, run.y)
        around = [b for b in takers if b.y - 4 <= y <= b.y + b.height + 2 and b.x - 3 <= x <= b.x + b.width]
        # Well along a line, a run may be nearer to the corner of a neighbour than to that of its own box.
        goes_on = (
            box and box in around and box.kind == "text" and abs(run.y - last.y) < 0.5 and run.x > last.x
        )
        if not goes_on or any(abs(b.x - x) <= 3 and abs(b.y - box.y) <= 2 for b in around if box):
            box = min(around, key=lambda box: abs(box.x - x) + abs(box.y - y), default=None)
        last = run
        if box:
            rows = lines.setdefault(box, {})
            row = next((row for row in rows if abs(row - y) <= 1.5), round(y))
            rows.setdefault(row, []).append(run)
    texts = {
        box: "\n".join(_joined(rows[y]) for y in sorted(rows, reverse=True)) for box, rows in lines.items()
    }
    return {box: text.strip() for box, text in texts.items() if text.strip()}


def _joined(line: list[_Run]) -> str:
    text, end = "", math.inf
    for run in sorted(line):
        text += " " * (run.x >= end and not text.endswith(" ") and not run.text.startswith(" ")) + run.text
        end = run.end
    return text.rstrip()


def _walk(stream: StreamObject, reader: PdfReader, resources: Any) -> _Stream:
    """Follows a content stream far enough to know where each XObject and each run of text starts."""
    found = _Stream([], [])
    fonts: dict[str, Font | None] = {}
    saved: list[tuple[list[float], Font | None, float, float]] = []
    face: Font | None = None
    matrix, line, size, leading, in_run = _UNMOVED, _UNMOVED, 1.0, 0.0, False
    for operands, operator in ContentStream(stream, reader, "bytes").operations:
        numbers = [float(operand) for operand in operands if isinstance(operand, int | float)]
        if operator == b"q":
            saved.append((matrix, face, size, leading))
        elif operator == b"Q" and saved:
            matrix, face, size, leading = saved.pop()
        elif operator == b"cm" and len(numbers) == 6:
            matrix = mult(numbers, matrix)
        elif operator == b"Do" and operands:
            found.drawn.append(_Drawn(str(operands[0]), *matrix[4:]))
        elif operator == b"Tf" and numbers:
            if (name := str(operands[0])) not in fonts:
                resource = entry(entry(resources, "/Font"), name)
                fonts[name] = Font.from_font_resource(resource) if resource else None
            face, size = fonts[name], numbers[0]
        elif operator == b"TL" and numbers:
            leading = numbers[0]
        elif operator in (b"BT", b"Tm"):
            line, in_run = numbers if len(numbers) == 6 else _UNMOVED, False
        elif operator in (b"Td", b"TD") and len(numbers) == 2:
            line, in_run = mult([1, 0, 0, 1, *numbers], line), False
            leading = -numbers[1] if operator == b"TD" else leading
        elif operator in (b"T*", b"'", b'"'):
            line, in_run = mult([1, 0, 0, 1, 0, -leading], line), False
        if operator in (b"Tj", b"TJ", b"'", b'"') and operands:
            text, ems = _shown(operands[-1], face)
            across, _, _, _, x, y = mult(line, matrix)
            run = found.runs.pop() if in_run else _Run(x, y, "", x + 0.15 * size * across)
            found.runs.append(run._replace(text=run.text + text, end=run.end + ems * size * across))
            in_run = True
    return found


def _shown(operand: Any, face: Font | None) -> tuple[str, float]:
    """The text of a string or an array of them, and its width in ems."""
    pieces = operand if isinstance(operand, list) else [operand]
    data = b"".join(piece for piece in pieces if isinstance(piece, bytes))
    if face is None:
        return data.decode("latin-1"), len(data) * 0.5
    codes = face.decode(data)
    return "".join(face.get_unicode_characters(codes)), face.get_text_width(codes) / 1000
