"""How much input we take. Each limit is far above what players bring."""

from typing import BinaryIO

from ..card import CardError

MEGABYTE = 1024 * 1024
FILE_BYTES = 32 * MEGABYTE
"""Any file, and so any PDF. A backup of 500 full cards is about a quarter of this."""
INFLATED_BYTES = 2 * MEGABYTE
"""The card inside a link."""
NESTING = 64
"""Levels of objects and lists in JSON."""
VALUES = 1_000_000
"""Values in one JSON document."""
KEY_LENGTH = 1000
"""Characters in the keys that lead to a JSON value."""
CARDS = 5000
"""Cards in one file."""
BBSA_LINES = 10_000
"""Lines in a .bbsa file, which has 258."""
PDF_PAGES = 200
"""Pages in a PDF."""
PDF_FIELDS = 5000
"""Form fields in a PDF. The Classic card with its score sheet has 537."""
PDF_OBJECTS = 14_000
"""Objects in a PDF. An official form has about a thousand."""
PDF_PACKED_BYTES = 2 * MEGABYTE
"""All of a PDF's object streams, inflated. Each is parsed whole; an official form has 0.2 MB."""
PDF_STREAM_BYTES = 8 * MEGABYTE
"""One compressed part of a PDF, once it is inflated."""


def check_size(size: int) -> None:
    if size > FILE_BYTES:
        raise CardError(f"The input is larger than the limit of {FILE_BYTES // MEGABYTE} MB.")


def contents(file: BinaryIO) -> bytes:
    data = file.read(FILE_BYTES + 1)
    check_size(len(data))
    return data
