"""Reads a description with the grammar of the place where it was written."""

import re
from functools import lru_cache

from .grammar import Grammar
from .notes import NotesGrammar
from .orders import OrderGrammar, SideGrammar
from .terms import Dialect
from .tidying import first_paragraph
from .tree import Aside, Description, Node, Purpose, Unread, all_of, conjuncts

LONGEST = 2000
"""Letters. A longer text is not read."""
_EXPLAINED = re.compile(r'\s*+["“](.+?)["”]:')


def read_description(text: str, dialect: Dialect = Dialect.NOTES) -> Description:
    """Never raises: what is not understood is in the result."""
    return _read(text, dialect, None)


def read_side(text: str) -> Description:
    """What an order for deals asks of two hands together. Its counts and lengths are their totals."""
    return Description(SideGrammar(text).whole()) if len(text) <= LONGEST else read_description(text)


def read_answer(text: str, question: Description) -> Description:
    """A line of notes in which "yes" and "no" answer partner's call, such as "asks for the ♠Q"."""
    asked = [part.about for part in conjuncts(question.tree) if isinstance(part, Purpose) and part.about]
    return _read(text, Dialect.NOTES, asked[0] if len(asked) == 1 else None)


@lru_cache(maxsize=16384)
def _read(text: str, dialect: Dialect, asked: Node | None) -> Description:
    if len(text) > LONGEST:
        return Description(Unread(text, f"a description may have at most {LONGEST} letters"))
    if dialect is Dialect.ORDER:
        return Description(OrderGrammar(text).whole())
    if dialect is not Dialect.NOTES:
        return Description(Grammar(text, dialect).whole())
    explained = _EXPLAINED.match(text)
    first, rest = first_paragraph(text[explained.end() :] if explained else text)
    tree = NotesGrammar(first, asked).whole()
    return Description(all_of(tree, Aside(rest)) if rest else tree, explained[1] if explained else "")
