"""A description without its markup, and with suits as symbols."""

import html
import re

_SYMBOLS = dict(zip("cdhs", "♣♦♥♠", strict=True))
_PLAIN_SYMBOLS = str.maketrans("♧♢♡♤\xa0−", "♣♦♥♠ -", "\ufe0e\ufe0f\u200b")
SUIT = re.compile(r"!([cdhs])(?:'?s\b|(?=x)|(?![a-z]{2}))|!([CDHS])(?:'?s\b|(?![a-z]{2}|(?!HCP)[B-IL-PR-W]))")
_RANGE = re.compile(r"(?<=[\d)])--(?=[\d(])")
LINK = re.compile(r"\[([^\[\]]*+)\](?:\(((?:[^()]|\([^()]*+\))*+)\)|\[[^\[\]]*+\])")
BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_TAGS = "a|b|i|u|s|p|em|strong|span|font|sup|sub|div|code|small|big|mark|del|img|details|summary|li|ul|ol"
TAG = re.compile(rf"</?(?:{_TAGS})(?:\s[^<>]*+)?/?>", re.IGNORECASE)
_BML_STYLE = re.compile(r"(?<![^\s(])([/*=])(?=[^\s/*=])([^/*=]*+)(?<=\S)\1(?![^\s.,;:)])")
_MARKDOWN_STYLE = re.compile(r"(?<![\w*\\])(\*{1,3}|_{1,3}|`)(?=[^\s*_])([^*_`]*+)(?<=[^\s\\])\1(?![\w*])")
_ESCAPE = re.compile(r"\\([^\w\s])")
# "!S/T" is an alerted slam try, and "!S support" is spades.
_ALERT = re.compile(r"!(?![cdhs](?:s|[AKQJTHx]*+)(?![A-Za-z])|[CDHS]s?(?![A-Za-z]|[/-][A-Za-z]))")


def plain_symbols(text: str) -> str:
    return text if text.isascii() else text.translate(_PLAIN_SYMBOLS)


def words(text: str) -> str:
    if "!" in text:
        text = SUIT.sub(lambda found: _SYMBOLS[(found[1] or found[2]).lower()], text)
    if "--" in text:
        text = _RANGE.sub("–", text)
    return " ".join(text.split())


def without_html(text: str) -> str:
    if "<" in text:
        text = TAG.sub("", BREAK.sub("; ", text))
    # Without its semicolon, "A&not K" would be an entity.
    return re.sub(r"&#?\w{1,8};", lambda found: html.unescape(found[0]), text) if "&" in text else text


def without_bml(text: str) -> str:
    return _BML_STYLE.sub(r"\2", LINK.sub(r"\1", text))


def without_markdown(text: str) -> str:
    text = _MARKDOWN_STYLE.sub(r"\2", without_html(LINK.sub(r"\1", text)))
    return plain_symbols(_ESCAPE.sub(r"\1", text))


def alerted(text: str) -> tuple[bool, str]:
    """Whether a description starts with an alert mark, and the rest of it."""
    return (True, text[1:]) if _ALERT.match(text) else (False, text)
