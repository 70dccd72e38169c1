"""Writes a file with its small objects compressed together.

pypdf writes every object in the clear, and 500 fields and a card in hex would more than double the file.
"""

import io
import struct
import zlib

from pypdf import PdfWriter
from pypdf.generic import IndirectObject, NullObject, StreamObject

from .. import limits
from .pypdf_private import objects

_FREE, _ALONE, _PACKED = range(3)
_ROW = struct.Struct(">BIH")


def packed_file(writer: PdfWriter, info: IndirectObject) -> bytes:
    output = io.BytesIO()
    output.write(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")
    pack_number = len(objects(writer)) + 1
    rows = [_ROW.pack(_FREE, 0, 0xFFFF)]

    def write_alone(body: bytes) -> None:
        rows.append(_ROW.pack(_ALONE, output.tell(), 0))
        output.write(b"%d 0 obj\n%b\nendobj\n" % (len(rows) - 1, body))

    pack = bytearray()
    places: list[bytes] = []
    for number, thing in enumerate(objects(writer), 1):
        written = io.BytesIO()
        (NullObject() if thing is None else thing).write_to_stream(written)
        # The pack must stay within what we would agree to inflate when reading it back.
        if isinstance(thing, StreamObject) or len(pack) + written.tell() > limits.PDF_STREAM_BYTES // 2:
            write_alone(written.getvalue())
        else:
            rows.append(_ROW.pack(_PACKED, pack_number, len(places)))
            places.append(b"%d %d " % (number, len(pack)))
            pack += written.getvalue() + b"\n"
    index = b"".join(places)
    write_alone(_stream(b"/Type /ObjStm /N %d /First %d" % (len(places), len(index)), index + pack))

    start, root = output.tell(), writer.root_object.indirect_reference
    assert root is not None
    table = b"".join([*rows, _ROW.pack(_ALONE, start, 0)])
    trailer = b"/Size %d /Root %d 0 R /Info %d 0 R" % (len(rows) + 1, root.idnum, info.idnum)
    write_alone(_stream(b"/Type /XRef /W [1 4 2] " + trailer, table))
    output.write(b"startxref\n%d\n%%%%EOF\n" % start)
    return output.getvalue()


def _stream(entries: bytes, data: bytes) -> bytes:
    small = zlib.compress(data)
    return b"<< %b /Filter /FlateDecode /Length %d >>\nstream\n%b\nendstream" % (entries, len(small), small)
