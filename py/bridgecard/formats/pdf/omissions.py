"""Warnings for what a card holds and its print does not say."""

from collections.abc import Iterator

from ...card import FIELDS, ConventionCard, Diagnostic
from ...card.check import check
from ...card.choosing import is_our_text
from ...card.contradictions import contradictions
from ...card.meaning.relations import is_text
from ...card.model import AGREEMENTS
from ..messages import quoted

_MOST_NAMED = 5


def omissions(card: ConventionCard) -> Iterator[Diagnostic]:
    for found in check(card):
        if found.severity == "error":
            yield Diagnostic("warning", f"{found.message}. It is not printed.", found.path, found.hint)
        elif found.severity == "warning" and _is_about_meaning(card, found):
            yield found
    for path, words in card.built_in.values.items() if card.own_calls else ():
        is_hers = is_text(path) and card.settings.get(path) == words and not is_our_text(path, words)
        if is_hers and card.agreed.get(path) != words:
            message = f"{quoted(str(words))} in “{FIELDS[path].label}” is not printed"
            yield Diagnostic("warning", f"{message}: your own definition of the call takes its place.", path)
    if unknown := list(card.unknown):
        named = ", ".join(map(quoted, unknown[:_MOST_NAMED])) + " and more" * (len(unknown) > _MOST_NAMED)
        yield Diagnostic("warning", f"What is no setting of a card is not printed: {named}.")


def _is_about_meaning(card: ConventionCard, found: Diagnostic) -> bool:
    """An agreement with a strange ID prints like any other."""
    return found in contradictions(card) if found.path == AGREEMENTS else found.path not in card.unknown
