"""A partnership's leads and signals, read from its convention card."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache

from bridgecard.card import ConventionCard
from bridgecard.notation import Glossary
from bridgecard.notation.tokens import clauses, vocabulary


class Signal(Enum):
    ATTITUDE = auto()
    COUNT = auto()
    SUIT_PREFERENCE = auto()
    SMITH = auto()
    FOSTER = auto()
    TRUMP_COUNT = auto()


class Discard(Enum):
    STANDARD = auto()
    UPSIDE_DOWN = auto()
    LAVINTHAL = auto()
    ODD_EVEN = auto()
    REVOLVING = auto()
    DODDS = auto()
    COUNT = auto()
    UPSIDE_DOWN_COUNT = auto()


_RANKED = {"attitude": Signal.ATTITUDE, "count": Signal.COUNT, "preference": Signal.SUIT_PREFERENCE}
_SHOWN_BY = {
    Discard.LAVINTHAL: Signal.SUIT_PREFERENCE,
    Discard.REVOLVING: Signal.SUIT_PREFERENCE,
    Discard.COUNT: Signal.COUNT,
    Discard.UPSIDE_DOWN_COUNT: Signal.COUNT,
}


class Length(Enum):
    FOURTH_BEST = auto()
    THIRD_FIFTH = auto()
    THIRD_LOW = auto()
    ATTITUDE = auto()


@dataclass(frozen=True)
class Methods:
    """The agreements against one kind of contract: suits or notrump."""

    length: Length
    states_length: bool = field(compare=False)
    """Whether the card names it. Fourth best is assumed otherwise."""
    later_length: Length | None
    """Length leads after the first trick, when they differ."""
    places: Mapping[str, int] = field(hash=False)
    """The card led from a named holding such as `kqx`; 1 is the top."""
    upside_down_attitude: bool
    upside_down_count: bool
    to_partner: Signal
    to_declarer: tuple[Signal, ...]
    """The signal on the first round of declarer's suit, then on the second."""
    in_trumps: Signal | None
    discards: tuple[Discard, ...]
    """The meaning of the first discard, then of the second."""
    ranked: Mapping[str, tuple[Signal, ...]] = field(hash=False)
    """For `partner_lead`, `declarer_lead` and `discards`: the signals in order, the usual one first."""
    smith: bool
    reverse_smith: bool
    foster: bool
    count_on_king: bool
    attitude_on_ace: bool
    """And on the queen. With `count_on_king`, the leader chooses the signal."""
    count_against_slams: bool
    preference_on_ace: bool
    preference_for_ruff: bool


def methods_of(card: ConventionCard, notrump: bool) -> Methods:
    return _Reader(card, notrump).methods()


def fields_played(card: ConventionCard) -> frozenset[str]:
    """The paths of the lead and carding settings that the robots act on, texts read in full among them."""
    readers = [_Reader(card, notrump) for notrump in (False, True)]
    for reader in readers:
        reader.methods()
    texts = (path for each in readers for path, said in each.texts.items() if said.isdisjoint(each.overruled))
    return frozenset(texts).union(*(reader.used for reader in readers))


@cache
def _glossary(*tables: str) -> Glossary[str]:
    """Of these tables in spec/vocabulary/carding.toml. The last to list a phrase gives its meaning."""
    listed = vocabulary("carding")
    meanings = {
        phrase: key for table in tables for key, phrases in listed[table].items() for phrase in phrases
    }
    phrases: dict[str, list[str]] = {}
    for phrase, switches in meanings.items():
        phrases.setdefault(switches, []).append(phrase)
    return Glossary(phrases, listed["filler"])


_PLACES_BY_SWITCH = {
    "rusinow": dict.fromkeys(("akx", "kqx", "qjx", "jtx", "t9x", "akxx", "kqjx", "kqt9", "qjtx", "jt9x"), 2),
    "ace_from_ak": {"akx": 1, "akxx": 1},
    "king_from_ak": {"akx": 2, "akxx": 2},
    "mud": {"xxx": 2},
    "top_of_nothing": {"xxx": 1},
}


class _Reader:
    """Reads one side of the card, noting each setting that has an effect. Ticks outrank write-ins."""

    def __init__(self, card: ConventionCard, notrump: bool) -> None:
        self.settings = card.agreed
        self.notrump = notrump
        self.kind = "nt" if notrump else "suits"
        self.leads = f"leads.vs_{self.kind}"
        self.used: set[str] = set()
        self.written: set[str] = set()
        self.texts: dict[str, set[str]] = {}
        self.overruled: set[str] = set()
        signals, discards = _glossary("signals"), _glossary("signals", "discards")
        leads = _glossary("lengths", "leads")
        for path, glossary in {
            "carding.notes": signals,
            "notes.carding_notes": signals,
            "carding.exceptions": signals,
            f"carding.exception_{self.kind}": signals,
            "carding.upside_down_notes": signals,
            "carding.first_discard.notes": discards,
            f"carding.first_discard.other_{self.kind}": discards,
            "carding.trump_signals": _glossary("trumps"),
            "notes.leads_notes": leads,
            f"{self.leads}.exceptions": leads,
            f"{self.leads}.length.attitude_text": leads,
        }.items():
            self.written |= self._switches(path, glossary)
        later = self._switches(f"{self.leads}.after_first_trick", _glossary("lengths"))
        self.written |= {f"later_{switch}" for switch in later}

    def _switches(self, path: str, glossary: Glossary[str]) -> set[str]:
        """A clause with other words, or a choice of methods, may hold only sometimes, so is not played."""
        read = [glossary.read(clause) for clause in clauses(str(self.settings.get(path, "")))]
        plain = [
            each for each in read if len(each.said + each.denied) == 1 and not (each.unread or each.theirs)
        ]
        switches = {switch for each in plain for name in each.said for switch in name.split()}
        if read and plain == read:
            self.texts[path] = switches
        return switches

    def says(self, switch: str, unless: bool) -> bool:
        """Whether this is written in, and no box says otherwise."""
        if unless and switch in self.written:
            self.overruled.add(switch)
        return switch in self.written and not unless

    def is_off(self, path: str) -> bool:
        return self.settings.get(path) is False

    def on(self, *paths: str) -> bool:
        """Whether any of these fields, which say the same thing, is ticked."""
        ticked = [path for path in paths if self.settings.get(path) is True]
        self.used.update(ticked)
        return bool(ticked)

    def methods(self) -> Methods:
        attitude = self._upside_down("attitude")
        smith = self._smith()
        signals = (Signal.COUNT, Signal.ATTITUDE, Signal.SUIT_PREFERENCE)
        to_partner = (s for s in signals if self.on(f"carding.partner_lead.{s.name.lower()}"))
        to_declarer = [s for s in signals if self.on(f"carding.declarer_lead.{s.name.lower()}")]
        ranked = {
            occasion: self._order(occasion) for occasion in ("partner_lead", "declarer_lead", "discards")
        }
        discards = self._discards(attitude, ranked["discards"])
        ticked = {
            "partner_lead": (next(to_partner, Signal.ATTITUDE),),
            "declarer_lead": tuple(to_declarer) or (Signal.COUNT,),
        }
        ranked |= {occasion: ranked[occasion] or signals for occasion, signals in ticked.items()}
        shown = [_SHOWN_BY.get(way, Signal.ATTITUDE) for way in discards]
        ranked["discards"] = tuple(dict.fromkeys([shown[0], *ranked["discards"], *shown]))
        by_honour = f"carding.king_for_count.{self.kind}"
        length = self._length()
        return Methods(
            length=length or Length.FOURTH_BEST,
            states_length=length is not None,
            later_length=next((way for way in Length if f"later_{way.name.lower()}" in self.written), None),
            places=self._places(),
            upside_down_attitude=attitude,
            upside_down_count=self._upside_down("count"),
            to_partner=ranked["partner_lead"][0],
            to_declarer=ranked["declarer_lead"],
            in_trumps=self._in_trumps(),
            discards=discards,
            ranked=ranked,
            smith=smith,
            reverse_smith=smith and self._ticked_or_written("carding.smith_echo_reverse", "reverse_smith"),
            foster=self._ticked_or_written(f"carding.foster_echo_{self.kind}", "foster"),
            count_on_king=self._ticked_or_written(by_honour, "count_on_king"),
            attitude_on_ace=self._ticked_or_written(by_honour, "attitude_on_ace"),
            count_against_slams="count_against_slams" in self.written,
            preference_on_ace=self.on("carding.lavinthal.on_ace"),
            preference_for_ruff=self.on("carding.lavinthal.to_void"),
        )

    def _order(self, occasion: str) -> tuple[Signal, ...]:
        """The order against suits holds against notrump too, unless that has its own."""
        paths = [f"carding.order_nt.{occasion}"] * self.notrump + [f"carding.order.{occasion}"]
        path = next((path for path in paths if path in self.settings), None)
        if path is None:
            return ()
        self.used.add(path)
        return tuple(_RANKED[name] for name in str(self.settings[path]).split("_"))

    def _ticked_or_written(self, path: str, switch: str) -> bool:
        return self.on(path) or self.says(switch, unless=self.is_off(path))

    def _smith(self) -> bool:
        self.on("carding.smith_echo")
        if self.on(f"carding.smith_echo_{self.kind}"):
            return True
        # With no contract named, Smith is a notrump signal.
        return self.says("smith", unless=not self.notrump or "carding.smith_echo" in self.settings)

    def _upside_down(self, signal: str) -> bool:
        if self.on(f"carding.{self.kind}.upside_down_{signal}"):
            self.on("carding.inverted_count")
            return True
        return self.says(f"ud_{signal}", unless=self.on(f"carding.{self.kind}.standard_{signal}"))

    def _in_trumps(self) -> Signal | None:
        self.on("carding.lavinthal.on_trump")
        preference = self._ticked_or_written("carding.trump_suit_preference", "trump_preference")
        if self.says("trump_count", unless=preference):
            return Signal.TRUMP_COUNT
        return Signal.SUIT_PREFERENCE if preference else None

    def _discards(self, upside_down_attitude: bool, order: tuple[Signal, ...]) -> tuple[Discard, ...]:
        named = self._discard_by(order)
        if self.on("carding.lavinthal.from_void"):
            return (
                (named, Discard.LAVINTHAL)
                if named and named is not Discard.LAVINTHAL
                else (Discard.LAVINTHAL,)
            )
        return (named or (Discard.UPSIDE_DOWN if upside_down_attitude else Discard.STANDARD),)

    def _discard_by(self, order: tuple[Signal, ...]) -> Discard | None:
        """Only a tick for notrump alone is more particular than the order of signals."""
        named = self._named_discard()
        for_notrump = self.notrump and named and self.on(f"carding.first_discard.{named.name.lower()}_nt")
        if not order or for_notrump or _SHOWN_BY.get(named or Discard.STANDARD, Signal.ATTITUDE) is order[0]:
            return named
        self.overruled |= {"ud_discard", *(way.name.lower() for way in Discard)} - {"standard"}
        if order[0] is Signal.COUNT:
            return Discard.UPSIDE_DOWN_COUNT if self._upside_down("count") else Discard.COUNT
        return Discard.LAVINTHAL if order[0] is Signal.SUIT_PREFERENCE else None

    def _named_discard(self) -> Discard | None:
        def ticked(way: Discard, suffix: str) -> bool:
            return self.on(f"carding.first_discard.{way.name.lower()}{suffix}")

        for suffix in (f"_{self.kind}", ""):
            if way := next((way for way in Discard if ticked(way, suffix)), None):
                ticked(way, "")
                # Revolving discards are written in beside the Lavinthal box.
                return Discard.REVOLVING if way is Discard.LAVINTHAL and "revolving" in self.written else way
        if "ud_discard" in self.written:
            return Discard.UPSIDE_DOWN
        return next((way for way in reversed(Discard) if way.name.lower() in self.written), None)

    def _length(self) -> Length | None:
        # Fourth best is the printed default, so any other tick beside it is the real agreement.
        ticked = (way for way in reversed(Length) if self.on(f"{self.leads}.length.{way.name.lower()}"))
        written = (way for way in Length if way.name.lower() in self.written)
        return next(ticked, None) or next(written, None)

    def _places(self) -> dict[str, int]:
        places: dict[str, int] = {}
        for switch, implied in _PLACES_BY_SWITCH.items():
            if switch in self.written:
                places.update(implied)
        # The circled card says this too.
        self.on(f"{self.leads}.length.small_from_xx")
        if self.on(f"{self.leads}.length.second_from_4plus"):
            places.update(xxxx=2, xxxxx=2)
        for path, place in self.settings.items():
            if path.startswith(self.leads) and "lead_choice_" in path and isinstance(place, int):
                places[path.rpartition("_")[2]] = place
                self.used.add(path)
        return places
