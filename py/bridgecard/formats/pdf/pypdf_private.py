"""All that we use of pypdf's private names. A test fails if a release of it drops one."""

import io
from collections.abc import Callable, Sequence
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.generic import IndirectObject, PdfObject


def add_object(writer: PdfWriter, thing: PdfObject) -> IndirectObject:
    return writer._add_object(thing)


def objects(writer: PdfWriter) -> Sequence[PdfObject | None]:
    """In the order of their numbers, from 1."""
    return writer._objects


class CountingReader(PdfReader):
    """Tells `check` how many objects a file lists, before pypdf spends seconds on reading the list."""

    def __init__(self, data: bytes, check: Callable[[int], None]) -> None:
        self.listed, self.check = 0, check
        try:
            super().__init__(io.BytesIO(data))
        finally:
            # pypdf takes any error in a cross-reference stream for damage, ours included.
            check(self.listed)

    def _read_xref_subsections(self, idx_pairs: list[int], *readers: Any, **named: Any) -> None:
        self.listed += sum(max(count, 0) for count in idx_pairs[1::2])
        self.check(self.listed)
        super()._read_xref_subsections(idx_pairs, *readers, **named)
