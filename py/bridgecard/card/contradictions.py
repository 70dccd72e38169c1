"""Warnings for what a card says that its meaning overrules, each with the ways to put it right."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from .choosing import as_values, choose, is_our_text
from .conventions import CONVENTIONS
from .diagnostics import Diagnostic, Fix, LaterFixes
from .fields import FIELDS, RANGES, Value
from .meaning.lines import named_in, shows_otherwise
from .meaning.relations import Answer, Topic, is_text
from .meaning.settling import Changes, Decision
from .model import AGREEMENTS, ConventionCard
from .tree import PASSTHROUGH
from .verdicts import judged
from .words import describe

_LONGEST_QUOTE = 60


def contradictions(card: ConventionCard) -> Iterator[Diagnostic]:
    yield from _varieties_left_ticked(card)
    reported: set[str] = set()
    for decision in card.built_in.decisions:
        topic, answer, before, _, overruled = decision
        is_varied = answer and topic.shows and not answer.writes.items() <= before.items()
        if not (overruled or is_varied):
            continue
        stated = {path: value for path, value in before.items() if card.stated.get(path) == value}
        # A note that another topic has rewritten no longer says it.
        lost = [
            path
            for path in overruled
            if path in stated
            and (
                card.built_in.values.get(path) == stated[path]
                if path in topic.notes
                else path not in reported
            )
        ]
        if lost and not _one_choice_group([*lost, *_giving(answer, stated)[:1]]):
            reported.update(lost)
            yield _overruled(card, decision, stated, lost)
        elif answer and is_varied:
            yield from _lines_of_their_own(topic, answer, stated)


def _varieties_left_ticked(card: ConventionCard) -> Iterator[Diagnostic]:
    """BBA's files say Reverse Drury with Drury unticked. On another card that may be an untick gone wrong."""
    for topic, answer, before, *_ in () if PASSTHROUGH in card.data else card.built_in.decisions:
        if not answer or not answer.brings or card.stated.get(box := answer.brings[0].path) is not False:
            continue
        if answer.held(card.stated) and any(
            other.box == box and other.is_unticked(before) for other in topic.answers.values()
        ):
            off = choose(card.with_values({box: True}), {box: False}).card
            yield Diagnostic.with_choice(
                f"{box}, {answer.ticks[0].path}: “{FIELDS[box].label}” is unticked, but the card also says "
                f"“{answer.name}”. It is taken as played.",
                box,
                hint=f"Agree on one meaning for {topic.name}",
                fixes=[Fix(f"Play {answer.name}", {box: True}), Fix("Leave it out", _difference(card, off))],
            )


def _giving(answer: Answer | None, stated: Mapping[str, Value]) -> list[str]:
    return [fact.path for fact in (*answer.claims, *answer.cues) if fact.holds(stated)] if answer else []


def _one_choice_group(paths: list[str]) -> bool:
    """Such a clash has its own warning."""
    groups = {FIELDS[path].choice if path in FIELDS else None for path in paths}
    return len(paths) > 1 and len(groups) == 1 and None not in groups


def _overruled(
    card: ConventionCard, decision: Decision, stated: Mapping[str, Value], lost: list[str]
) -> Diagnostic:
    topic, answer, before, changes, _ = decision
    rivals = _rivals(decision, lost)
    # Numbers that go with an overruled tick need no mention.
    chief = [path for path in lost if type(stated[path]) is not int] or lost
    quotes = _listed(list(dict.fromkeys(_quoted(path, stated[path]) for path in chief)))
    if answer:
        causes, said, kept = _taken_as(decision, answer, stated, quotes)
    else:
        causes, said, kept = _taken_as_off(card, rivals, quotes)
    paths = list(dict.fromkeys(AGREEMENTS if path in CONVENTIONS else path for path in (*causes, *lost)))
    fix = as_values(card, changes)
    if any(is_text(path) and path in changes and not is_our_text(path, stated[path]) for path in lost):
        kept += ", not my words"
    # We cannot take a few words out of a note, so it stays, and is no longer read.
    if notes := [path for path in lost if path in topic.notes]:
        fix |= judged(card.metadata, {path: stated[path] for path in notes}, False)
        kept += ", and ignore the note"
    return Diagnostic(
        "warning",
        f"{', '.join(paths)}: {said}",
        paths[0],
        hint=f"Agree on one meaning for {topic.name}",
        fix=fix,
        fix_label=kept,
        other_fixes=LaterFixes(
            lambda: filter(None, (_playing(card, topic, each, before) for each in rivals))
        ),
    )


def _rivals(decision: Decision, lost: list[str]) -> list[Answer]:
    """The answers that the overruled values spoke for."""
    topic, answer, before, *_ = decision
    named = {id for path in lost for id in named_in(topic, path, before).sure}

    def has_lost(other: Answer) -> bool:
        details = other.details if other.is_unticked(before) else ()
        paths = (*(fact.path for fact in other.held(before)), *details)
        return other.id in named or any(path in lost for path in paths) or suits_the_numbers(other)

    def suits_the_numbers(other: Answer) -> bool:
        """As an intermediate two does 11–15, beside a tick for "weak"."""
        rival_tick = answer and other.ticks and answer.ticks and other.ticks[0].path == answer.ticks[0].path
        return bool(rival_tick) and any(fit.path in lost and fit.holds(before) for fit in other.fits)

    return [other for other in topic.answers.values() if other is not answer and has_lost(other)]


class _Account(NamedTuple):
    causes: list[str]
    """The paths that did the overruling."""
    message: str
    fix_label: str


def _taken_as(decision: Decision, answer: Answer, stated: Mapping[str, Value], quotes: str) -> _Account:
    topic, _, before, *_ = decision
    texts = [p for p in (*topic.lines, *topic.notes) if answer.id in named_in(topic, p, before).by_name]
    causes = [path for path in (*_giving(answer, stated), *texts) if path in stated][:1]
    cause = (
        _quoted(causes[0], stated[causes[0]]) if causes else f"“{answer.name[0].upper()}{answer.name[1:]}”"
    )
    message = f"{cause} and {quotes} disagree about {topic.name}. It is taken as {answer.name}."
    return _Account(causes, message, f"Play {answer.name}")


def _taken_as_off(card: ConventionCard, rivals: list[Answer], quotes: str) -> _Account:
    boxes = [other.box or fact.path for other in rivals for fact in other.ticks[:1]]
    if off := [path for path in boxes if card.stated.get(path) is False]:
        message = (
            f"“{FIELDS[off[0]].label}” is unticked, but the card also says {quotes}. It is taken as off."
        )
    else:
        message = f"{quotes} cannot be played with the rest of the card, and is left out."
    return _Account(off, message, "Leave it out")


def _playing(card: ConventionCard, topic: Topic, rival: Answer, before: Mapping[str, Value]) -> Fix | None:
    """The edit that chooses it, made on the card as it is understood."""
    said = [fact for fact in rival.held(before) if card.stated.get(fact.path) == before[fact.path]]
    edit: Changes = {fact.path: before[fact.path] for fact in said} or {
        fact.path: fact.values[0] for fact in (rival.claims or rival.cues)[:1]
    }
    for fit in (fit for fit in rival.fits if edit and fit.holds(card.stated)):
        edit |= {end: card.stated.get(end) for end in (fit.path, RANGES.get(fit.path)) if end}
    if rival.box:
        edit[rival.box] = True
    understood = card.with_values(as_values(card, {id: None for id in edit if id in CONVENTIONS}))
    if not edit:
        # Only words give it, so what stands in their way goes.
        edit = {
            fact.path: None
            for other in topic.answers.values()
            for fact in (*other.claims, *other.cues)
            if fact.holds(card.stated) and not rival.keeps(fact.path, before)
        }
        chosen = card.with_values(as_values(card, edit))
    else:
        chosen, proposed = choose(understood, as_values(understood, edit))
        chosen = chosen.with_values(proposed)
    if chosen.built_in.answer(topic.id) != rival.id:
        return None
    return Fix(f"Play {rival.name}", _difference(card, chosen))


def _difference(card: ConventionCard, other: ConventionCard) -> dict[str, Any]:
    paths = dict.fromkeys([*card.settings, *other.settings])
    values: dict[str, Any] = {
        p: other.settings.get(p) for p in paths if other.settings.get(p) != card.settings.get(p)
    }
    if other.agreements != card.agreements:
        values[AGREEMENTS] = list(other.entries) or None
    return values


def _lines_of_their_own(topic: Topic, answer: Answer, stated: Mapping[str, Value]) -> Iterator[Diagnostic]:
    """Pairs vary a named defence, most often its double, so such a line is played. It may be an oversight."""
    suit_bids = topic.lines[1:-1]
    odd = [
        p for p in suit_bids if p in stated and shows_otherwise(topic, p, str(stated[p]), answer.writes[p])
    ]
    if odd:
        quotes = _listed([_quoted(path, stated[path]) for path in odd])
        verb = "are" if odd[1:] else "is"
        unnamed = next(other for other in topic.answers.values() if not other.writes)
        yield Diagnostic.with_choice(
            f"{', '.join(odd)}: {quotes} {verb} not {answer.name}. What is written is played.",
            odd[0],
            hint=f"Agree on one meaning for {topic.name}",
            fixes=[
                Fix(f"Play {answer.name}", {path: answer.writes[path] for path in odd}),
                Fix(
                    "Keep what is written",
                    {path: stated.get(path, answer.writes[path]) for path in topic.lines}
                    | {fact.path: None for fact in answer.ticks}
                    | {fact.path: fact.values[0] for fact in unnamed.ticks},
                ),
            ],
        )


def _quoted(path: str, value: Value) -> str:
    if path in CONVENTIONS:
        return f"“{CONVENTIONS[path].name}”"
    if isinstance(value, str) and len(value) > _LONGEST_QUOTE:
        value = value[: _LONGEST_QUOTE - 1] + "…"
    return f"“{value if is_text(path) else describe(path, value)}”"


def _listed(parts: list[str]) -> str:
    return parts[0] if len(parts) == 1 else f"{', '.join(parts[:-1])} and {parts[-1]}"
