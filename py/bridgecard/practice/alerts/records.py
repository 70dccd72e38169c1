"""What BBOalert is to say: the pair's notes in their own words, and the card's calls in the robots'."""

from collections.abc import Iterator, Sequence

from ...bidding.alerts import regulator_of
from ...bidding.engine.book import built_in_rules
from ...bidding.engine.inference.position import Position
from ...bidding.engine.wording import explanation
from ...bidding.noted.place import noted
from ...card import ConventionCard, stock
from ...game import Call
from ...notes.bboalert_writing import implied_by, text_for, to_bboalert
from ...notes.model import Calls, Line, Notes, Situation
from ...notes.stored import notes_on
from ...notes.writing import by_situation, in_words
from ..auctions import Tree
from ..outline import robots_sections
from .slams import SAMPLES, SlamPatterns
from .survey import Situations, Told, told_at, turns

_USUAL_OPPONENTS = {"ebu": "acol", "abf": "sayc"}
_LONGEST_NAME = 3
"""In words."""


def bboalert_file(card: ConventionCard) -> Iterator[str | None]:
    """None after each piece of the work, which is long, and at last the text."""
    tree, notes = (
        Tree(card, stock.stock_card(_USUAL_OPPONENTS.get(regulator_of(card), "two-over-one"))),
        notes_on(card),
    )
    table: dict[Calls, dict[Call, dict[Situation, str]]] = {}
    for auction, call, texts in _noted(notes):
        table.setdefault(auction, {})[call] = texts
        yield None
    slams = SlamPatterns()
    surveyed: list[tuple[Calls, Situations, dict[Call, str]]] = []
    in_the_booklet = []
    for section in robots_sections(card):
        in_the_booklet.append(section.auction)
        yield None
    for turn in turns(tree, [*in_the_booklet, *SAMPLES]):
        at = turn.at
        own = by_situation(notes, at.calls)
        for told in told_at(turn, tree.regulator):
            call = told.step.call
            texts = table.setdefault(at.calls, {}).setdefault(call, {})
            lines = {each: own.get((call, False), {}).get(each, ()) for each in turn.situations}
            said = {each: text_for(_words(at, told, each), told.alert) for each in set(lines.values())}
            if told.alert:  # In the seats where it is too rare to be surveyed, too.
                lines |= {when: each for when, each in own.get((call, False), {}).items() if each in said}
            texts |= {situation: said[each] for situation, each in lines.items()}
        surveyed.append((at.calls, turn.situations, slams.note(turn)))
        yield None
    patterns = [(pattern, call, text_for(words)) for pattern, call, words in slams.records()]
    for auction, situations, gists in (each for each in surveyed if each[2]):
        own = by_situation(notes, auction)
        for call, text in implied_by(patterns, auction).items():
            if call in gists and (call, False) not in own:
                texts = table.setdefault(auction, {}).setdefault(call, {})
                # The pattern is enough where it is right, and must be taken back where it is not.
                is_right = text == text_for(gists[call])
                texts |= {
                    each: text if is_right else texts.get(each, text_for(gists[call])) for each in situations
                }
    yield to_bboalert(card.name or "", patterns, table)


def _noted(notes: Notes) -> Iterator[tuple[Calls, Call, dict[Situation, str]]]:
    for auction in dict.fromkeys(line.auction for line in notes.lines):
        for (call, theirs), meanings in by_situation(notes, auction).items():
            said = {
                lines: text_for(_either(lines), any(line.alert for line in lines))
                for lines in set(meanings.values())
                if not (theirs or lines[0].catch_all)
            }
            if said:
                yield auction, call, {each: said[lines] for each, lines in meanings.items() if lines in said}


def _either(lines: Sequence[Line]) -> str:
    return "; or ".join(dict.fromkeys(map(in_words, lines)))


def _words(at: Position, told: Told, lines: Sequence[Line]) -> str:
    """`lines` are those of the notes for this very auction. The robots may have borrowed another's."""
    rule = told.step.rule
    lines = [line for line in lines if not line.catch_all]
    if not lines and (origin := noted(rule)):
        lines = [origin.line]
    if not lines:
        return explanation(at, told.step, told.picture)
    words = _either(lines)
    if rule.convention and len(words.split()) <= _LONGEST_NAME and not any(map(str.isdigit, words)):
        # A name is no explanation.
        same = (each for each in at.derived(built_in_rules) if each.call == rule.call)
        if usual := next((each.text for each in same if each.convention is rule.convention), None):
            return usual if words.casefold() in usual.casefold() else f"{words}. {usual}"
    return words
