"""Text from a file, however it was saved."""

import codecs
import re

_ENCODINGS = ("ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_SURROGATE = re.compile("[\ud800-\udfff]")


def decode(data: bytes) -> str:
    """The text in a user's file, with lines that end in \\n."""
    import chardet  # In the page it is a download of its own.

    # The marks that `tidy` drops are no evidence: a Windows program may have added to a UTF-8 file.
    data = data.removeprefix(codecs.BOM_UTF8)
    length = len(data.rstrip(b"\x00\x1a")) or 1
    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=length)["encoding"]
    # It names none for a short text with a stray control code, which is text all the same.
    return tidy(data.decode(encoding or "cp1252", "replace"))


def tidy(text: str) -> str:
    """Text without a byte order mark, an end-of-file mark or carriage returns."""
    return whole(text.lstrip("\ufeff").rstrip("\x00\x1a").replace("\r\n", "\n").replace("\r", "\n"))


def whole(text: str) -> str:
    """Half of a surrogate pair, as left by cutting an emoji in two, cannot be written as UTF-8."""
    if text.isascii() or not _SURROGATE.search(text):
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
