"""Text from a file, however it was saved."""

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SURROGATE = re.compile("[\ud800-\udfff]")


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32 with or without a byte order mark, else Windows-1252. Lines end in \\n."""
    try:
        text = data.decode(wide, "replace") if (wide := _wide_encoding(data)) else data.decode()
    except UnicodeDecodeError:
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
    return tidy(text)


def tidy(text: str) -> str:
    """Text without a byte order mark, an end-of-file mark or carriage returns."""
    return whole(text.lstrip("\ufeff").rstrip("\x00\x1a").replace("\r\n", "\n").replace("\r", "\n"))


def whole(text: str) -> str:
    """Half of a surrogate pair, as left by cutting an emoji in two, cannot be written as UTF-8."""
    if text.isascii() or not _SURROGATE.search(text):
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows by the zero half of each ASCII character.
    head = data[:200]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if abs(even - odd) * 4 > len(head):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None
