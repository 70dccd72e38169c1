"""Cuts a script into words and signs, each with its line."""

import re
from typing import NamedTuple

from ....game import NotationError
from ....game.errors import quoted
from ....notation.decoding import decode, tidy

LONGEST = 100_000
_LARGEST_FILE = 4 * LONGEST
END = ""

# What word processors and web pages make of a script that is pasted through them.
_PLAIN = str.maketrans(
    {
        **dict.fromkeys("‐‑‒–—−", "-"),
        **dict.fromkeys("“”„", '"'),
        **dict.fromkeys("\ufeff\u200b\ufe0e\ufe0f", ""),
        **dict(zip("♣♦♥♠≤≥≠", [*"CDHS", "<=", ">=", "!="], strict=True)),
    }
)
_TOKEN = re.compile(
    r"""
      (?P<skipped>\s+ | (?:\#|//)[^\n]* | /\*.*?\*/)
    | (?P<unclosed>/\* | "[^"]*\Z)
    | "[^"]*" | \\n | \w+ | && | \|\| | [=!<>]= | .
    """,
    re.VERBOSE | re.DOTALL,
)
# BBOalert's buttons keep a script for a practice table inside a call of this function.
_WRAPPED = re.compile(r"\bsetDealerCode\(\s*`([^`]*)`")


class ScriptError(NotationError):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(f"The script, line {line}: {message}")
        self.line = line


class Token(NamedTuple):
    text: str
    line: int

    @property
    def word(self) -> str:
        return self.text.lower()

    @property
    def shown(self) -> str:
        return quoted(self.text.strip('"')) if self.text else "the end of the script"


def text_of(data: bytes) -> str:
    """The script in a file."""
    if len(data) > _LARGEST_FILE or not (text := decode(data)).strip() or "\0" in text:
        raise NotationError(f"This is no script: it is empty, not text, or longer than {LONGEST:,} letters.")
    return text


def tokens_of(script: str) -> list[Token]:
    """The last is END."""
    if len(script) > LONGEST:
        raise NotationError(f"A script has at most {LONGEST:,} letters; this has {len(script):,}.")
    text, line = tidy(script).translate(_PLAIN), 1
    if wrapped := _WRAPPED.search(text):
        text, line = wrapped[1], 1 + text.count("\n", 0, wrapped.start(1))
    found = []
    for piece in _TOKEN.finditer(text):
        if piece["unclosed"]:
            what = "comment has no */" if piece[0] == "/*" else "text has no second quotation mark"
            raise ScriptError(line, f"this {what} to end it.")
        if not piece["skipped"]:
            found.append(Token(piece[0], line))
        line += piece[0].count("\n")
    return [*found, Token(END, found[-1].line if found else line)]
