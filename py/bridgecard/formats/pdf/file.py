"""Puts pages into a PDF file, with their fonts and form fields."""

import zlib
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import Any

from pypdf import PageObject, PdfWriter
from pypdf.generic import (
    ArrayObject,
    BooleanObject,
    ByteStringObject,
    DictionaryObject,
    FloatObject,
    IndirectObject,
    NameObject,
    NumberObject,
    PdfObject,
    StreamObject,
    TextStringObject,
)

from .content_stream import FONT_KEYS, content, rgb
from .drawing import INK, Page, Widget
from .fonts import CAP_HEIGHT, DESCENT, Font, font
from .object_streams import packed_file
from .pypdf_private import add_object

_PRINTS = 4
_MULTILINE = 1 << 12
_DO_NOT_SCROLL = 1 << 23
_NOT_SYMBOLIC = 32


def pdf_file(pages: Sequence[Page], title: str) -> bytes:
    file = PdfFile()
    for page in pages:
        file.add_page(page)
    return file.finish(title)


def pdf_object(value: Any) -> PdfObject:
    """Python data as PDF data. A str is a name; wrap text in `pdf_text`."""
    kind = type(value)
    if kind is str:
        return _name(value)
    if kind is int:
        return NumberObject(value)
    if kind is float:
        return FloatObject(round(value, 3))
    if kind is dict:
        return DictionaryObject({_name(key): pdf_object(item) for key, item in value.items()})
    if kind is list:
        return ArrayObject(map(pdf_object, value))
    assert isinstance(value, PdfObject)
    return value


def pdf_text(text: str) -> PdfObject:
    return TextStringObject(text) if text.isascii() else utf16(text)


def utf16(text: str) -> ByteStringObject:
    return ByteStringObject(b"\xfe\xff" + text.encode("utf-16-be", "replace"))


@cache
def _name(name: str) -> NameObject:
    return NameObject(f"/{name}")


class PdfFile:
    def __init__(self, ticked: str = "Yes") -> None:
        """`ticked` is the name of a ticked box's state."""
        self.writer = PdfWriter()
        self.writer.metadata = None
        self.info = {"Producer": pdf_text("bridgecard")}
        self._ticked = ticked
        self._fonts = {key: self._font(font(bold)) for bold, key in FONT_KEYS.items()}
        self._resources = self.add({"Font": self._fonts})
        self._no_border = self.add({"W": 0})
        self._top_fields = ArrayObject()
        self._parents: dict[str, IndirectObject] = {}
        self._tick_looks: dict[tuple[float, float], IndirectObject] = {}

    def add(self, value: Any) -> IndirectObject:
        return add_object(self.writer, pdf_object(value))

    def stream(
        self, data: bytes, entries: Mapping[str, Any] | None = None, packed: bool = False
    ) -> IndirectObject:
        stream = StreamObject()
        stream.set_data(data if packed else zlib.compress(data))
        stream.update(
            {
                _name(key): pdf_object(item)
                for key, item in {**(entries or {}), "Filter": "FlateDecode"}.items()
            }
        )
        return self.add(stream)

    def picture(self, data: bytes, width: float, height: float, **entries: Any) -> IndirectObject:
        return self.stream(data, {"Subtype": "Form", "BBox": [0, 0, width, height], **entries})

    def add_page(self, page: Page, background: IndirectObject | None = None) -> None:
        sheet = self.writer.add_blank_page(page.width, page.height)
        drawn = content(page.marks, page.height)
        sheet[_name("Resources")] = self._resources
        if background is not None:
            sheet[_name("Resources")] = pdf_object({"Font": self._fonts, "XObject": {"Blank": background}})
            drawn = b"/Blank Do\n" + drawn
        sheet[_name("Contents")] = self.stream(drawn)
        if page.widgets:
            sheet[_name("Annots")] = ArrayObject(
                self._widget(box, sheet, page.height) for box in page.widgets
            )

    def finish(self, title: str) -> bytes:
        root = self.writer.root_object
        root[_name("Lang")] = pdf_text("en")
        root[_name("ViewerPreferences")] = pdf_object({"DisplayDocTitle": BooleanObject(True)})
        if self._top_fields:
            dingbats = self.add({"Type": "Font", "Subtype": "Type1", "BaseFont": "ZapfDingbats"})
            root[_name("AcroForm")] = self.add(
                {
                    "Fields": self._top_fields,
                    "NeedAppearances": BooleanObject(False),
                    "DA": _typing_style(),
                    "DR": {"Font": {**self._fonts, "ZaDb": dingbats}},
                }
            )
        return packed_file(self.writer, self.add({**self.info, "Title": utf16(title)}))

    def _widget(self, box: Widget, sheet: PageObject, height: float) -> IndirectObject:
        rect = box.rect
        entries: dict[str, Any] = {
            "Type": "Annot",
            "Subtype": "Widget",
            "F": _PRINTS,
            "P": sheet.indirect_reference,
            "Rect": [
                float(edge) for edge in (rect.left, height - rect.bottom, rect.right, height - rect.top)
            ],
        }
        if box.tooltip:
            entries["TU"] = pdf_text(box.tooltip)
        return self._field(
            box.name, entries | (self._tick if isinstance(box.value, bool) else self._line)(box)
        )

    def _tick(self, box: Widget) -> dict[str, Any]:
        size = (round(box.rect.width, 1), round(box.rect.height, 1))
        if size not in self._tick_looks:
            states = {self._ticked: content(box.marks, size[1]), "Off": b""}
            self._tick_looks[size] = self.add(
                {"N": {name: self.picture(data, *size) for name, data in states.items()}}
            )
        state = {"AS": self._ticked, "V": self._ticked} if box.value else {"AS": "Off"}
        # For viewers that draw ticks afresh: character 4 of ZapfDingbats is one.
        redraw = {"DA": pdf_text("/ZaDb 0 Tf 0 g"), "MK": {"CA": pdf_text("4")}}
        return {"FT": "Btn", "AP": self._tick_looks[size], **redraw, **state}

    def _line(self, box: Widget) -> dict[str, Any]:
        entries: dict[str, Any] = {
            "FT": "Tx",
            "Ff": _DO_NOT_SCROLL | (_MULTILINE if box.wraps else 0),
            "DA": _typing_style(),
            "BS": self._no_border,
        }
        if box.value:
            drawn = b"/Tx BMC\n" + content(box.marks, box.rect.height) + b"\nEMC"
            look = self.picture(
                drawn, float(box.rect.width), float(box.rect.height), Resources=self._resources
            )
            entries |= {"V": pdf_text(str(box.value)), "AP": {"N": look}}
        return entries

    def _field(self, name: str, entries: dict[str, Any]) -> IndirectObject:
        """Adds a field under its parents: "D.c.1" is field 1 of c of D."""
        above, _, own = name.rpartition(".")
        siblings: Any = self._top_fields
        if above:
            if above not in self._parents:
                self._parents[above] = self._field(above, {"Kids": []})
            entries["Parent"] = self._parents[above]
            siblings = self._parents[above]["/Kids"]
        siblings.append(field := self.add({**entries, "T": pdf_text(own)}))
        return field

    def _font(self, face: Font) -> IndirectObject:
        """The whole font, so that any of its letters can be typed later. Codes are Unicode values."""
        program, length, glyph_map, to_unicode, widths = _font_parts(face)
        descriptor = {
            "Type": "FontDescriptor",
            "FontName": face.name,
            "Flags": _NOT_SYMBOLIC,
            "FontBBox": face.bounds,
            "ItalicAngle": 0,
            # Viewers size typed text by these; the room that accents need would make it tiny.
            "Ascent": 830,
            "Descent": round(-DESCENT * 1000),
            "CapHeight": round(CAP_HEIGHT * 1000),
            "StemV": 80,
            "FontFile2": self.stream(program, {"Length1": length}, packed=True),
        }
        glyphs = {
            "Type": "Font",
            "Subtype": "CIDFontType2",
            "BaseFont": face.name,
            "CIDSystemInfo": {
                "Registry": pdf_text("Adobe"),
                "Ordering": pdf_text("Identity"),
                "Supplement": 0,
            },
            "FontDescriptor": self.add(descriptor),
            "CIDToGIDMap": self.stream(glyph_map),
            "W": widths,
        }
        return self.add(
            {
                "Type": "Font",
                "Subtype": "Type0",
                "BaseFont": face.name,
                "Encoding": "Identity-H",
                "DescendantFonts": [self.add(glyphs)],
                "ToUnicode": self.stream(to_unicode),
            }
        )


def _typing_style() -> PdfObject:
    # Size 0 lets a viewer shrink the text; at a fixed size it would refuse more letters in a full box.
    return pdf_text(f"/{FONT_KEYS[False]} 0 Tf {rgb(INK)} rg")


@cache
def _font_parts(face: Font) -> tuple[bytes, int, bytes, bytes, PdfObject]:
    codes = sorted(map(ord, face.glyphs))
    glyph_map = bytearray(2 * codes[-1] + 2)
    for code in codes:
        glyph_map[2 * code : 2 * code + 2] = face.glyphs[chr(code)].to_bytes(2)
    # Runs of consecutive codes. A range in a character map may not cross a multiple of 256.
    runs = [
        [code for _, code in run]
        for _, run in groupby(enumerate(codes), lambda at: (at[1] - at[0], at[1] >> 8))
    ]
    ranges = [f"<{run[0]:04X}> <{run[-1]:04X}> <{run[0]:04X}>" for run in runs]
    blocks = [ranges[at : at + 100] for at in range(0, len(ranges), 100)]
    to_unicode = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange",
        *("\n".join([f"{len(block)} beginbfrange", *block, "endbfrange"]) for block in blocks),
        "endcmap CMapName currentdict /CMap defineresource pop end end",
    ]
    widths = [part for run in runs for part in (run[0], [face.widths[chr(code)] for code in run])]
    program = face.file()
    return (
        zlib.compress(program),
        len(program),
        bytes(glyph_map),
        "\n".join(to_unicode).encode(),
        pdf_object(widths),
    )
