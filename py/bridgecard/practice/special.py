"""What is special about a pair's card: how it differs from a stock card, their carding and their calls."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ..bidding.engine.reading import read
from ..bidding.meaning import Meaning, meaning_of
from ..card import CONVENTIONS, FIELDS, ConventionCard, heading, stock
from ..card.compare import OTHER_AGREEMENTS, PLAYERS, differences, resemblance
from ..card.fields import SECTIONS
from ..card.meaning.relations import OWN_CALLS, SYSTEM_NOTES
from ..card.words import describe, lead_holding, range_words, suit_symbols, value_words
from ..game import PASS, Seat, Strain, Vulnerability
from ..notes.stored import notes_on
from .auctions import Tree
from .outline import Entry, Section, noted_sections
from .topics import ending_with, topics

Rows = list[tuple[str, str]]
_ALIKE = 0.6
"""Less like every stock card than this, a card was filled in separately, and its blanks say nothing."""
MOST_LINES = 150
"""Of print, for the pair's own calls: about four pages."""
_LETTERS_IN_A_LINE = 100
_HEADING_LINES = 2
_CARDING = ("leads", "carding")
_LEADS = {"leads.vs_suits.": "Leads against suits", "leads.vs_nt.": "Leads against notrump"}
_AGAINST = re.compile(r" vs (suits|NT)\b")
_NOT_AGREED = "Not on the card."


def summary(card: ConventionCard) -> str:
    said = [card.agreed.get("general.system"), heading.description(card)]
    if heading.NOTRUMP in card.agreed and not heading.has_our_description(card):
        said.append(f"1NT is {range_words(card, heading.NOTRUMP)}")
    return " ".join(f"{str(each).strip().rstrip('.')}." for each in said if each)


def tables(card: ConventionCard) -> Iterator[tuple[str, Rows]]:
    base = max(map(stock.stock_card, stock.NAMES), key=lambda each: resemblance(each, card))
    if resemblance(base, card) >= _ALIKE:
        yield f"Where we differ from the stock card, {base.name}", list(_differences(card, base))
        played = [("We play", f"{names}.") for names in [", ".join(_conventions(card))] if names]
    else:
        yield "On our card", list(_settings(card))
        played = []
    yield "Conventions", [*played, *_other_agreements(card)]
    yield "Leads and signals", list(_carding(card))


def own_calls(card: ConventionCard) -> tuple[list[Section], bool]:
    """The tables of the pair's notes, and whether they are all there.

    Long notes give their openings, each call that is on the card, and conventional calls in common auctions.
    """
    every = noted_sections(notes_on(card))
    tree, room, chosen = Tree(card), MOST_LINES, {}
    if sum(map(_printed_lines, every)) <= MOST_LINES:
        return [_with_alerts(tree, table) for table in every], True
    for table in sorted(every, key=_rarity):
        entries = [
            each
            for each in table.entries
            if not table.auction
            or (each.line and each.line.id in card.own_calls)
            or (room > 0 and _is_conventional(tree, each))
        ]
        chosen[table.auction] = _with_alerts(tree, replace(table, entries=entries))
        room -= _printed_lines(chosen[table.auction]) if entries else 0
    return [table for each in every if (table := chosen[each.auction]).entries], False


def _printed_lines(table: Section) -> int:
    return _HEADING_LINES + sum(
        1 + len(text) // _LETTERS_IN_A_LINE for text in {e.text for e in table.entries}
    )


def _rarity(table: Section) -> float:
    """Roughly: each call makes an auction as much rarer as two levels do, and a contest as one."""
    calls = table.auction
    height = max((call.rank for call in calls if call.is_bid), default=0) / len(Strain)
    is_contested = all(any(call != PASS for call in calls[side::2]) for side in (0, 1))
    return 2 * sum(call != PASS for call in calls) + height + is_contested


def _with_alerts(tree: Tree, table: Section) -> Section:
    """Notes seldom mark their alerts, so each call is marked as it is at the table."""
    alerted = ((each, _meaning(tree, each)) for each in table.entries)
    return replace(
        table, entries=[each._replace(alert=told.alert) if told else each for each, told in alerted]
    )


def _is_conventional(tree: Tree, entry: Entry) -> bool:
    meaning = _meaning(tree, entry)
    return meaning.alert or meaning.artificial if meaning else entry.alert


def _meaning(tree: Tree, entry: Entry) -> Meaning | None:
    """None where the notes settle the alert, or the line is not one call of ours."""
    line = entry.line
    if entry.alert or not line or line.theirs or line.catch_all:
        return None
    calls = (PASS,) * (min(line.when.seats) - 1) + line.auction
    at = tree.at(ending_with(Seat.SOUTH, calls), Vulnerability.NONE)
    return meaning_of(at, *read(at, line.call), tree.regulator)


def _conventions(card: ConventionCard) -> Iterator[str]:
    """Those that everybody plays, such as overcalls, are named only where the card ticks them."""
    everybody = {topic.id for topic in topics(Tree(ConventionCard()))}
    for topic in topics(Tree(card.without_entry(SYSTEM_NOTES))):
        is_ticked = any(card.agreed.get(box.path) for each in topic.conventions for box in each.switches)
        if not topic.is_own and (is_ticked or topic.id not in everybody):
            yield topic.name


def _is_bidding(path: str) -> bool:
    return path in FIELDS and FIELDS[path].section not in _CARDING and not path.startswith("general.system")


def _differences(card: ConventionCard, base: ConventionCard) -> Iterator[tuple[str, str]]:
    for found in differences([card, base]):
        if found.section != OTHER_AGREEMENTS and found.key != PLAYERS and all(map(_is_bidding, found.paths)):
            ours, usual = found.words
            instead = "" if usual in ("yes", "no", "none", "not set") else f" (in place of {usual})"
            yield found.label, f"{ours[:1].upper()}{ours[1:]}{instead}"


def _settings(card: ConventionCard) -> Iterator[tuple[str, str]]:
    stated = [each for each in differences([card, ConventionCard()]) if each.paths]
    for section in SECTIONS.values():
        said = [
            each.label if each.words[0] == "yes" else f"{each.label}: {each.words[0]}"
            for each in stated
            if each.section == section and all(map(_is_bidding, each.paths)) and each.words[0] != "no"
        ]
        if said:
            yield section, "; ".join(said)


def _other_agreements(card: ConventionCard) -> Iterator[tuple[str, str]]:
    for each in card.worded_agreements:
        id = each.id or ""
        if not id.startswith(OWN_CALLS) and each.text.strip():
            yield CONVENTIONS[id].name if id in CONVENTIONS else "Also", suit_symbols(each.text)


def _carding(card: ConventionCard) -> Iterator[tuple[str, str]]:
    said = {path: value for path, value in card.agreed.items() if value is not False}
    for prefix, label in _LEADS.items():
        ours = {path: said.pop(path) for path in FIELDS if path in said and path.startswith(prefix)}
        by_card: dict[str, list[str]] = {}
        lines = []
        for path, value in ours.items():
            if holding := lead_holding(path):
                by_card.setdefault(value_words(path, value), []).append(holding.replace("T", "10"))
            else:
                lines.append(_AGAINST.sub("", describe(path, value)))
        lines += [f"{led.capitalize()} from {', '.join(holdings)}" for led, holdings in by_card.items()]
        yield label, "\n".join(lines) or _NOT_AGREED
    rest = {
        section: [
            describe(path, said[path]) for path in FIELDS if path in said and FIELDS[path].section == section
        ]
        for section in _CARDING
    }
    if rest["leads"]:
        yield "Other leads", "\n".join(rest["leads"])
    yield "Signals and discards", "\n".join(rest["carding"]) or _NOT_AGREED
