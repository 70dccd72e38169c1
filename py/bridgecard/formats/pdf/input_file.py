"""Opens someone's PDF within our limits, and finds its form fields."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any, NamedTuple

from pypdf import PdfReader, apply_configuration
from pypdf.errors import DependencyError, LimitReachedError
from pypdf.generic import ArrayObject, DictionaryObject, StreamObject

from ...card import CardError
from .. import limits
from ..decoding import decode, whole
from .pypdf_private import CountingReader

_DEEPEST_FIELD = 20
_SIZE_LIMITS = (
    "array_based_stream_maximum_output_length",
    "zlib_maximum_output_length",
    "lzw_maximum_output_length",
    "run_length_maximum_output_length",
    "brotli_maximum_output_length",
)
_TOO_MANY_FIELDS = f"This PDF has more than the limit of {limits.PDF_FIELDS:,} form fields."
_ONLY_CARD = "Import only the card's pages."
_LOCKED = "This PDF is password-protected, so its card cannot be read."
_UNLOCK = "Open it in a PDF viewer, save a copy without the password or restrictions, and import that copy."

# pypdf logs each flaw that it mends. With no handler, Python would print those at the user.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


class FormField(NamedTuple):
    name: str
    value: str | bool
    page: int | None = None
    rect: tuple[float, ...] = ()


def _check_objects(count: int) -> None:
    if count > limits.PDF_OBJECTS:
        raise CardError(f"This PDF has more than the limit of {limits.PDF_OBJECTS:,} objects.", _ONLY_CARD)


@contextmanager
def opened(data: bytes) -> Iterator[PdfReader]:
    """pypdf parses as it goes, so whatever it raises inside the block becomes a CardError too."""
    limits.check_size(len(data))
    if b"%PDF" not in data[:1024]:
        raise CardError("This is not a PDF: it does not start as one.")
    _check_objects(max(data.count(b"endobj"), data.count(b" 00000 n")))
    try:
        sizes: dict[str, Any] = dict.fromkeys(_SIZE_LIMITS, limits.PDF_STREAM_BYTES)
        with apply_configuration(page_tree_maximum_entries=4 * limits.PDF_PAGES, **sizes):
            # Offsets count from the header, whatever a mail program has put before it.
            reader = CountingReader(data[data.index(b"%PDF") :], _check_objects)
            if reader.is_encrypted and not reader.decrypt(""):
                raise CardError(_LOCKED, _UNLOCK)
            _check_packed(reader)
            _check_pages(reader)
            yield reader
    except CardError:
        raise
    except DependencyError:
        if b"/Encrypt" in data:
            raise CardError(_LOCKED, _UNLOCK) from None
        raise CardError("This PDF is compressed in a way that we cannot read.", "Save it again.") from None
    except LimitReachedError:
        size = limits.PDF_STREAM_BYTES // limits.MEGABYTE
        raise CardError(
            f"A part of this PDF is nested too deep, or larger than the limit of {size} MB."
        ) from None
    except Exception as error:
        # On a damaged file pypdf raises nearly every built-in error as well as its own.
        cause = "is damaged" if b"%%EOF" in data[-2048:] else "is damaged: it stops before its end"
        raise CardError(f"This PDF {cause}.", "Download or save it again.") from error


def _check_packed(reader: PdfReader) -> None:
    size = dictionaries = 0
    for number in {number for number, _ in reader.xref_objStm.values()} - reader.xref_objStm.keys():
        stream = reader.get_object(number)
        data = stream.get_data() if isinstance(stream, StreamObject) else b""
        size, dictionaries = size + len(data), dictionaries + data.count(b"<<")
        if size > limits.PDF_PACKED_BYTES:
            most = limits.PDF_PACKED_BYTES // limits.MEGABYTE
            raise CardError(f"This PDF's objects inflate to more than the limit of {most} MB.", _ONLY_CARD)
    # One listed object can hold any number of others.
    _check_objects(dictionaries)


def _check_pages(reader: PdfReader) -> None:
    try:
        too_many = len(reader.pages) > limits.PDF_PAGES
    except LimitReachedError as error:
        if "page tree" not in str(error).lower():
            raise
        too_many = True
    if too_many:
        raise CardError(f"This PDF has more than the limit of {limits.PDF_PAGES} pages.", _ONLY_CARD)


def entry(holder: object, key: str) -> Any:
    """An entry of what ought to be a dictionary, or None."""
    found = holder.get(key) if isinstance(holder, DictionaryObject) else None
    return None if found is None else found.get_object()


def text_of(value: object) -> str:
    if isinstance(value, StreamObject):
        value = value.get_data()
    # pypdf takes any string with no UTF-16 mark for PDFDocEncoding, but PDF 2.0 allows UTF-8.
    raw = getattr(value, "original_bytes", value)
    if isinstance(raw, bytes) and (isinstance(value, bytes) or raw.startswith(b"\xef\xbb\xbf")):
        return decode(bytes(raw))
    return whole(str(value)) if isinstance(value, str | int | float) else ""


def form_fields(reader: PdfReader) -> dict[str, FormField]:
    """By full name. Viewers may damage the form's list of fields or the pages' boxes, so both are read."""
    widgets = list(islice(_widgets(reader), 2 * limits.PDF_FIELDS + 1))
    found: dict[str, FormField] = {}
    for page, widget in widgets:
        field = _field(widget, page)
        if field and (field.name not in found or (field.value and not found[field.name].value)):
            found[field.name] = found.get(field.name, field)._replace(value=field.value)
    if len(found) > limits.PDF_FIELDS or len(widgets) > 2 * limits.PDF_FIELDS:
        raise CardError(_TOO_MANY_FIELDS)
    return found


def box_values(reader: PdfReader) -> dict[str, str | bool]:
    return {name: field.value for name, field in form_fields(reader).items()}


def added_texts(reader: PdfReader) -> list[tuple[int, str]]:
    """What was typed with a viewer's text or note tool, each with its page, counted from 1."""
    return [
        (number, text)
        for number, page in enumerate(reader.pages, 1)
        for annotation in _members(entry(page, "/Annots"))
        if entry(annotation, "/Subtype") in ("/FreeText", "/Text")
        if (text := text_of(entry(annotation, "/Contents")).strip())
    ]


def _members(array: object) -> Iterator[Any]:
    items = array if isinstance(array, ArrayObject) else ()
    if len(items) > limits.PDF_FIELDS:
        raise CardError(_TOO_MANY_FIELDS)
    return (item.get_object() for item in items)


def _widgets(reader: PdfReader) -> Iterator[tuple[int | None, Any]]:
    seen = set()
    for number, page in enumerate(reader.pages):
        for annotation in _members(entry(page, "/Annots")):
            seen.add(id(annotation))
            yield number, annotation
    waiting = [_members(entry(entry(reader.root_object, "/AcroForm"), "/Fields"))]
    while waiting:
        for node in waiting.pop():
            if id(node) not in seen:
                seen.add(id(node))
                waiting.append(_members(entry(node, "/Kids")))
                yield None, node


def _field(widget: Any, page: int | None) -> FormField | None:
    if entry(widget, "/Kids") or entry(widget, "/Subtype") not in ("/Widget", None):
        return None
    family = [widget]
    while (
        isinstance(parent := entry(family[-1], "/Parent"), DictionaryObject) and len(family) < _DEEPEST_FIELD
    ):
        family.append(parent)

    def inherited(key: str) -> Any:
        return next((found for node in family if (found := entry(node, key)) is not None), None)

    name = ".".join(text_of(part) for node in reversed(family) if (part := entry(node, "/T")) is not None)
    if not name:
        return None
    value: str | bool = text_of(inherited("/V"))
    if inherited("/FT") == "/Btn":
        state = str(value) or text_of(entry(widget, "/AS"))
        value = state.strip("/ ").lower() not in ("", "off")
    rect = tuple(float(edge) for edge in _members(entry(widget, "/Rect")) if isinstance(edge, int | float))
    return FormField(name, value, page, rect)
