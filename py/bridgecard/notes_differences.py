"""Where partners' system notes differ, call by call, and making one set of notes from them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from .card import CardError, ConventionCard
from .card.compare import NOTES_KEY, Difference, Kind, agreement_key
from .card.partners.update import By, Change
from .notes.defining import partly_entered
from .notes.model import SITUATIONS, Line, Notes, Source, call_id, in_order, sequence_of
from .notes.rewriting import Files
from .notes.stored import files_on, noted_in, notes_in, with_only
from .notes.taking import Meanings, Place, grouped, meanings_in, taken, wording
from .notes.three_way import merged_files
from .notes.words import description_of
from .notes.writing import covering, in_words, when_words
from .pair_notes import line_report

SECTION = "System notes"
_TEXT = "notes:text"


class _Side(NamedTuple):
    files: Files
    notes: Notes
    calls: dict[Place, Meanings]

    @classmethod
    def of(cls, card: ConventionCard) -> "_Side":
        notes = notes_in(files_on(card))
        return cls(files_on(card), notes, meanings_in(notes))

    def words(self, place: Place) -> str:
        def said(line: Line) -> str:
            return in_words(line) + " (alerted)" * bool(line.alert)

        return "\n".join(
            ": ".join(filter(None, (where, "; or ".join(map(said, lines)))))
            for where, lines in self._cases(place)
        )

    def reading(self, place: Place) -> str:
        def read(line: Line) -> str:
            words = line_report(line, description_of(line, self.notes))["reading"] or "not understood"
            # The order of a plain list changes nothing.
            return words if " or " in words else ", ".join(sorted(words.split(", ")))

        return "\n".join(
            ": ".join(filter(None, (where, "; or ".join(sorted(map(read, lines))))))
            for where, lines in self._cases(place)
        )

    def _cases(self, place: Place) -> Iterator[tuple[str, tuple[Line, ...]]]:
        for lines, where in grouped(self.calls.get(place, {})):
            whens = [] if len(where) == len(SITUATIONS) else covering(set(where))
            yield ", or ".join(map(when_words, whens)).replace("or If", "or if"), lines


class NotesComparison:
    """The first card is the one that is changed."""

    def __init__(self, cards: Sequence[ConventionCard]) -> None:
        self._sides = sides = [_Side.of(card) for card in cards]
        self._mixed = mixed = partly_entered(cards)
        self.replaces = {NOTES_KEY, *map(agreement_key, mixed)}
        """The keys of the differences between entries that are told here, call by call."""
        # A call with an entry on each card that describes it is compared with the other agreements.
        entered = {each.id for card in cards for each in card.agreements if noted_in(each)} - mixed
        places = sorted({place for side in sides for place in side.calls}, key=_in_the_books_order)
        self._places = {
            _key(place): place
            for place in places
            if len({wording(side.calls.get(place)) for side in sides}) > 1
            and not any(line.id in entered for line in self._lines(place))
        }

    def _lines(self, place: Place) -> Iterator[Line]:
        return (
            line for side in self._sides for lines, _ in grouped(side.calls.get(place, {})) for line in lines
        )

    def with_entries(self, picks: Mapping[str, int]) -> dict[str, int]:
        """The picks, and the same for any entry that puts a picked call on the card."""
        picked = (
            (key, line) for key in picks.keys() & self._places for line in self._lines(self._places[key])
        )
        return {
            **picks,
            **{agreement_key(line.id): picks[key] for key, line in picked if line.id in self._mixed},
        }

    def differences(self) -> list[Difference]:
        return [self._difference(key, place) for key, place in self._places.items()]

    def _difference(self, key: str, place: Place) -> Difference:
        words = [side.words(place) for side in self._sides]
        kind: Kind = "only in some"
        readings: tuple[str, ...] = ()
        if all(words):
            readings = tuple(side.reading(place) for side in self._sides)
            kind, readings = (
                ("read differently", readings) if len(set(readings)) > 1 else ("worded differently", ())
            )
        said = tuple(each or "no line" for each in words)
        return Difference(key, SECTION, _label(place), said, kind=kind, readings=readings)

    def merged(self, card: ConventionCard, picks: Mapping[str, int]) -> ConventionCard:
        """With every line from one other card, the notes become that card's, as it has them written."""
        sides = {place: self._side(picks, key, 0) for key, place in self._places.items()}
        if len(only := set(sides.values())) == 1:
            return with_only(card, self._sides[only.pop()].files)
        return with_only(card, self._saying(self._sides[0].files, sides))

    def changes(self, whole: Change, base: ConventionCard | None) -> list[Change]:
        """Of her notes and partner's. `whole` says who changed them, and `base` is what both started from."""
        (mine, theirs), before = self._sides, self._base(whole, base)
        changes = []
        for difference in self.differences():
            place = self._places[difference.key]
            by: By = "unknown"
            if before:
                was, hers, his = (wording(side.calls.get(place)) for side in (before, mine, theirs))
                by = "mine" if his == was else "theirs" if hers == was else "both"
            fills_a_blank = by == "unknown" and place not in mine.calls
            changes.append(Change(difference, by, int(by == "theirs" or fills_a_blank), (difference.key,)))
        if whole.by != "mine" and not any(change.by != "mine" for change in changes):
            words = ("as in mine", "with partner's edits")
            text = Difference(_TEXT, SECTION, "Other edits to the text", words)
            changes.append(Change(text, "theirs" if before else "unknown", int(bool(before)), (_TEXT,)))
        return changes

    def updated(
        self, card: ConventionCard, whole: Change, base: ConventionCard | None, picks: Mapping[str, int]
    ) -> ConventionCard:
        """Both edits of the text are kept, and then each call is made to say what was picked."""
        (mine, theirs), before = self._sides, self._base(whole, base)
        chosen = {
            change.difference.key: self._side(picks, change.difference.key, change.pick)
            for change in self.changes(whole, base)
        }
        if not any(chosen.values()) and (_TEXT in chosen or whole.by != "both"):
            return card
        if not before:
            return with_only(card, theirs.files) if chosen.get(_TEXT) else self.merged(card, chosen)
        sides = {place: chosen[key] for key, place in self._places.items()}
        picked: dict[tuple[int, Source], set[int]] = {}
        for number, side in enumerate(self._sides):
            for place in sides.keys() & side.calls.keys():
                for line in (line for lines, _ in grouped(side.calls[place]) for line in lines):
                    picked.setdefault((number, line.source), set()).add(sides[place])

        def choose(hers: Source, his: Source) -> int | None:
            # Two rows for different calls are both wanted, and so are two lines of prose.
            wanted = picked.get((0, hers), {0}) | picked.get((1, his), {1})
            return wanted.pop() if len(wanted) == 1 else None

        files = tuple(merged_files(before.files, mine.files, theirs.files, choose))
        return with_only(card, self._saying(files, sides, every_call=True))

    def _saying(self, files: Files, sides: Mapping[Place, int], every_call: bool = False) -> Files:
        """`every_call` also puts right those that both agree on, if merging the text has disturbed them."""
        wanted = {place: self._sides[side].calls.get(place) for place, side in sides.items()}
        if every_call:
            mine, theirs = (side.calls for side in self._sides)
            places = {*meanings_in(notes_in(files)), *mine}
            same = (place for place in places if wording(mine.get(place)) == wording(theirs.get(place)))
            wanted |= {place: mine.get(place) for place in sorted(same, key=_in_the_books_order)}
        return taken(files, wanted)

    def _base(self, whole: Change, base: ConventionCard | None) -> _Side | None:
        if whole.by in ("mine", "theirs"):
            return self._sides[whole.by == "mine"]
        return _Side.of(base) if base and whole.by == "both" else None

    def _side(self, picks: Mapping[str, int], key: str, usual: int) -> int:
        side = picks.get(key, usual)
        if type(side) is not int or not 0 <= side < len(self._sides):
            raise CardError(f"The pick for {key} should be from 0 to {len(self._sides) - 1}.")
        return side


def _key(place: Place) -> str:
    calls = call_id((*place.auction, place.call)).rpartition("/")[2]
    return f"notes:{calls}" + ":theirs" * place.theirs


def _label(place: Place) -> str:
    if place.theirs:
        return f"{sequence_of(place.auction)} ({place.call.symbol})".strip()
    return sequence_of((*place.auction, place.call))


def _in_the_books_order(place: Place) -> tuple[object, ...]:
    """Our openings before theirs."""
    return (len(place.auction) + place.theirs) % 2, in_order((*place.auction, place.call))
