"""The ways to make a card play a convention."""

from collections.abc import Iterator

from bridgecard.card import CONVENTIONS, FIELDS, ConventionCard

from .engine.language.parts import with_parts


def cards_with(card: ConventionCard, id: str) -> Iterator[ConventionCard]:
    """The likeliest first. A switch turns most conventions on; for the others, only the rules can tell."""
    switches = [each.switches[0].path for each in with_parts(id) if each.switches]
    choices = {FIELDS[path].choice for path in switches} - {None}
    rivals = [path for path, field in FIELDS.items() if field.choice in choices]
    yield card.with_choices(dict.fromkeys(switches, True))
    yield card.with_values({**dict.fromkeys(rivals), **dict.fromkeys(switches, True)})
    yield card.with_values({switch.path: True for each in with_parts(id) for switch in each.switches})
    yield card.with_entries([{"id": id, "text": id}])
    for path in CONVENTIONS[id].fields if id in CONVENTIONS else ():
        for value in FIELDS[path].options or [True] * (FIELDS[path].kind == "bool"):
            yield card.with_values({path: value})
