"""Clears from a line of notes the marks that would be taken for words, or for the end of a sentence."""

import re

_BREAK = r"<[Bb][Rr] ?/?>"
_PARAGRAPH = re.compile(
    rf"(?<![:\s])[ ]*(?:(?:{_BREAK}|\r?\n)[ ]*){{2,}}(?![\s<]|(?i:or)\b|\(?[a-h1-8][.)] )"
)
_DENIED_LIST = re.compile(r"(?i)\b(?=(?:denies|not|never|except|excludes|\w{2,6}n['’]t)(?: \w{2,8})?:)")
_SUIT_SYMBOLS = dict(zip("cdhs", "♣♦♥♠", strict=True))
_UNTIDY = re.compile(
    rf"""
      (?P<line>{_BREAK})
    | !(?P<suit>[cdhs])(?=[AKQJTHx]+(?![a-wyz]))                  # !cKQ
    | (?P<or>\b[Aa]nd/or\b)
    | (?P<plus>\(\+\))                                            # 6(+)
    | (?P<stops>\b(?:[Ee]\.g|[Ii]\.e|[Nn]\.?[Bb]|approx|incl|opp|min|max|bal|cf)\.(?=[ ][^A-Z]|[ ]?,)
        | \b[Ee]\.g\.?)
    | </?(?:b|i|u|em|strong|span|sup|code)> | &nbsp;
    | (?<=[a-z])\(s\) | (?<=\b[Ww])/(?![Oo]\b|out\b) | (?<=\d)\*
    | (?<=[\d+])c(?=[ ]?(?:suit|sup|fit|raise|[♣♦♥♠]|![cdhsCDHS]|[Mm]\b|major|minor))   # 4c support
    """,
    re.VERBOSE,
)


def first_paragraph(text: str) -> tuple[str, str]:
    """And the rest, which in real notes tells of partner's next call, or lists the hands that are denied."""
    found = _DENIED_LIST.search(text)
    end = found.start() if found else len(text)
    if not (found := _PARAGRAPH.search(text, 1, end) or found):
        return text, ""
    return text[: found.start()], " ".join(re.sub(_BREAK, " ", text[found.end() :]).split())


def tidied(text: str) -> str:
    """Of the same length, so that each word keeps its place."""
    return _UNTIDY.sub(lambda found: _replacement(found).ljust(len(found[0])), text)


def _replacement(found: re.Match[str]) -> str:
    if found["suit"]:
        return " " + _SUIT_SYMBOLS[found["suit"]]
    if found["stops"]:
        return found[0].replace(".", "")
    return {"line": "\n", "or": "or", "plus": "+"}.get(found.lastgroup or "", "")
