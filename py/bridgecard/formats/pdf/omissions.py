"""Warnings for what a card holds and its print does not say."""

from collections.abc import Iterator, Sequence

from ...card import FIELDS, ConventionCard, Diagnostic
from ...card.check import check
from ...card.contradictions import contradictions
from ...card.model import AGREEMENTS
from ..agreed import overruled_words
from ..messages import quoted
from .drawing import Page, all_text
from .fonts import MISSING, font

_MOST_NAMED = 5


def omissions(card: ConventionCard) -> Iterator[Diagnostic]:
    checked = check(card)
    has_agreements_to_sort = any(found.path == AGREEMENTS for found in checked)
    clashes = {found.message for found in contradictions(card)} if has_agreements_to_sort else set()
    for found in checked:
        if found.severity == "error":
            yield Diagnostic("warning", f"{found.message}. It is not printed.", found.path, found.hint)
        elif found.severity == "warning" and _is_about_meaning(card, found, clashes):
            yield found
    for path, words in overruled_words(card).items() if card.own_calls else ():
        if card.built_in.values.get(path) == words:
            message = f"{quoted(words)} in “{FIELDS[path].label}” is not printed"
            yield Diagnostic("warning", f"{message}: your own definition of the call takes its place.", path)
    if unknown := list(card.unknown):
        named = ", ".join(map(quoted, unknown[:_MOST_NAMED])) + " and more" * (len(unknown) > _MOST_NAMED)
        yield Diagnostic("warning", f"What is no setting of a card is not printed: {named}.")


def unprintable(pages: Sequence[Page]) -> Iterator[Diagnostic]:
    text = "".join(
        words
        for page in pages
        for marks in (page.marks, *(widget.marks for widget in page.widgets if widget.value))
        for words in all_text(marks)
    )
    if lacking := sorted(font().lacks(text)):
        letters = " ".join(lacking[:12]) + (" …" if len(lacking) > 12 else "")
        yield Diagnostic(
            "warning",
            f"The font cannot print these characters, so they show as {MISSING}: {letters}",
            hint="They are kept in the card inside the PDF. Latin, Greek and Cyrillic letters print.",
        )


def _is_about_meaning(card: ConventionCard, found: Diagnostic, clashes: set[str]) -> bool:
    """An agreement with a strange ID prints like any other."""
    return found.message in clashes if found.path == AGREEMENTS else found.path not in card.unknown
