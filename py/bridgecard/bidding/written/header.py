"""The header of a convention's file: its IDs, and what it reads from the card. It is read by itself."""

import re
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, Self

from bridgecard.card import FIELDS
from bridgecard.card.meaning.relations import topics
from bridgecard.game import MAJORS, MINORS, Auction, NotationError, Strain
from bridgecard.game.errors import quoted
from bridgecard.notation.decoding import tidy

from ..engine.language.settings import PLAYED_CONVENTIONS, range_on
from ..vocabulary import Agreements, Convention, Part, Setting, number, option, other, switch, topic

_ENTRY = re.compile(r"^#\+(\w+):(.*)", re.MULTILINE)
_RANGE = re.compile(r"(\d+)-(\d+), or (\S+) to (\S+)")
_OF_A_FORM = ("BOX", "CHOICE", "PRACTICE", "SUIT")
_SUITS = {(name, suit.word): suit for name, pair in (("M", MAJORS), ("m", MINORS)) for suit in pair}


class Among(StrEnum):
    """The book's calls beside which a file's first calls are tried."""

    FIRST = "first choices"
    TWO_BIDS = "two-bids"
    RAISES = "raises"
    NOTRUMP_ENQUIRIES = "notrump enquiries"
    ESCAPES = "escapes"
    DEFENCES_TO_1NT = "defences to 1NT"
    DEFENCES_TO_THE_MULTI = "defences to the Multi"


@dataclass
class Form:
    """What a file may be "playing": a convention, a form of one, or an option that changes it."""

    name: str
    id: str = ""
    """Empty for an option."""
    unset: bool = False
    boxes: list[str] = field(default_factory=list)
    practice: tuple[str, ...] = ()
    choice: tuple[Setting[str], str] | None = None
    suits: dict[str, Strain] = field(default_factory=dict)
    switches: tuple[Setting[bool], ...] = ()
    convention: Convention | None = None

    def declare(self) -> None:
        """A second use of an ID is a part of that convention."""
        if not self.id:
            self.switches = tuple(switch(path, self.unset) for path in self.boxes)
        elif wholes := PLAYED_CONVENTIONS.get(self.id):
            self.convention = Part(wholes[0], *self.boxes, after=self.practice)
        else:
            self.convention = Convention(self.id, *self.boxes, after=self.practice)

    def is_played(self, card: Agreements) -> bool:
        if self.choice:
            return card[self.choice[0]] == self.choice[1]
        return card.plays(self.convention) if self.convention else any(card[each] for each in self.switches)


class CardRange(NamedTuple):
    least: Setting[int]
    most: Setting[int]
    low: int
    high: int

    def words(self, card: Agreements | None) -> str:
        low, high = range_on(card, *self) if card else (self.low, self.high)
        return f"{low}-{high} HCP"


class ConventionFile:
    """Raises NotationError for a faulty header."""

    def __init__(self, name: str, text: str) -> None:
        self.name, self.text = name, tidy(text)
        self.among = Among.FIRST
        self.forms: dict[str, Form] = {}
        self.ranges: dict[str, CardRange] = {}
        self.hands: dict[str, list[str]] = {}
        """Each name's alternatives."""
        for entry in _ENTRY.finditer(self.text):
            try:
                self._read(entry[1].upper(), entry[2].strip())
            except ValueError as error:
                raise self.error(self.text.count("\n", 0, entry.start()) + 1, str(error)) from None
        if not any(form.id for form in self.forms.values()):
            raise self.error(1, "The header has no #+CONVENTION.")

    def declared(self) -> Self:
        """Makes its conventions and their boxes known to the robots, to coverage and to practice."""
        for form in self.forms.values():
            form.declare()
        return self

    def error(self, line: int, message: str) -> NotationError:
        return NotationError(f"{self.name}, line {line}: {message}")

    def played(self, card: Agreements) -> frozenset[str]:
        """The names of its forms and options; none, on a card that plays no form of it."""
        played = [form for form in self.forms.values() if form.is_played(card)]
        return frozenset(form.name for form in played) if any(form.id for form in played) else frozenset()

    def _read(self, key: str, entry: str) -> None:
        name, _, value = (part.strip() for part in entry.partition("="))
        if key == "AMONG" and entry in tuple(Among):
            self.among = Among(entry)
        elif key == "CONVENTION" and value:
            self.forms[name] = Form(name, value)
        elif key == "OPTION" and value in ("on", "off"):
            self.forms[name] = Form(name, unset=value == "on")
        elif key == "MEANS" and value:
            self.hands.setdefault(name, []).append(value)
        elif key == "RANGE" and (found := _RANGE.fullmatch(value)):
            least, most = (number(_field(path, "int")) for path in found.groups()[2:])
            self.ranges[name] = CardRange(least, most, int(found[1]), int(found[2]))
        elif key in _OF_A_FORM and self.forms:
            _add_to([*self.forms.values()][-1], key, name, value)
        elif key in _OF_A_FORM:
            raise NotationError(f"#+{key} needs a #+CONVENTION or an #+OPTION above it.")
        elif key not in ("TITLE", "AUTHOR", "DESCRIPTION"):
            raise NotationError(f"{quoted(f'#+{key}: {entry}')} is not understood.")


def _add_to(form: Form, key: str, name: str, value: str) -> None:
    if key == "BOX":
        form.boxes.append(_field(name, "bool"))
    elif key == "PRACTICE":
        auctions = ("" if each == "opening" else each for each in map(str.strip, name.split(",")))
        form.practice = tuple(" ".join(map(str, Auction.parse(each).calls)) for each in auctions)
    elif key == "CHOICE":
        is_topic = name in topics()
        if value not in (topics()[name].answers if is_topic else FIELDS[_field(name, "enum")].options):
            raise NotationError(f"{name} has no choice {quoted(value)}.")
        form.choice = topic(name) if is_topic else option(name), value
    elif (name, value) in _SUITS:
        form.suits |= {name: _SUITS[name, value], f"o{name}": other(_SUITS[name, value])}
    else:
        raise NotationError("#+SUIT makes M hearts or spades, or m clubs or diamonds.")


def _field(path: str, kind: str) -> str:
    if path not in FIELDS or FIELDS[path].kind != kind:
        sort = {"bool": "box", "int": "number", "enum": "choice"}[kind]
        raise NotationError(f"The card has no {sort} called {quoted(path)}.")
    return path
