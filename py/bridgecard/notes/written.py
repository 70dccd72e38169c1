"""The calls at the start of a row, as written: `2HS`, `(1X)-P-`, `3M!`, `1step`, `cue`."""

import re
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from ..game import DOUBLE, PASS, REDOUBLE, STRAINS, Call, Strain
from ..game.strain import plain
from . import limits


class Breadth(IntEnum):
    """How loosely a row names its call. The narrower row wins."""

    LITERAL = 0
    LIST = 1
    PAIR = 2
    """A major or a minor."""
    SUIT = 3
    KIND = 4
    ANY = 5


class Choice(NamedTuple):
    """One of `call`, `variable`, `steps` and `kind`; but `4C+` has both a call and a kind."""

    call: Call | None = None
    variable: str = ""
    steps: int = 0
    kind: str = ""
    level: int = 0
    """Of a variable or a kind; 0 is any."""


class Written(NamedTuple):
    """One turn to call."""

    choices: tuple[Choice, ...]
    breadth: Breadth
    theirs: bool = False
    alert: bool = False


class Head(NamedTuple):
    calls: tuple[Written, ...]
    end: int
    """Where the description starts."""
    leads: bool
    """It ends in a dash, so the rows below are the next call."""
    marked: bool
    """A mark such as `=` parts it from its description."""

    @property
    def has_bid(self) -> bool:
        return any(
            choice.variable or choice.level or (choice.call and choice.call.is_bid)
            for each in self.calls
            for choice in each.choices
        )


_KINDS = {
    "new": "new|new suit|new suits|other suit|other suits",
    "suit": "suit|suits|any suit",
    "jump shift": "new jump|jump new|jump shift|jump shifts|jump overcall|jump suit",
    "jump raise": "jump raise",
    "jump cue": "jump cue|cue jump",
    "double jump": "double jump",
    "jump": "jump|jumps",
    "raise": "raise|raises",
    "low cue": "cue low|cue lo|low cue",
    "high cue": "cue high|cue hi|high cue",
    "cue": "cue|cue bid",
    "game": "game|game bids",
    "slam": "slam",
    "major": "major",
    "minor": "minor",
    "notrump": "nt",
    "bid": "overcall|bid|higher",
    "any": "any|other|others|else|rest",
}
_KIND_OF = {name.replace(" ", ""): kind for kind, names in _KINDS.items() for name in names.split("|")}
_KIND = "|".join(sorted("|".join(_KINDS.values()).split("|"), key=len, reverse=True)).replace(" ", "[ -]?")
_OTHERS = {
    **dict.fromkeys(("p", "pass"), PASS),
    **dict.fromkeys(("d", "x", "db", "dbl", "dble", "double"), DOUBLE),
    **dict.fromkeys(("r", "xx", "rd", "rdbl", "redbl", "redouble"), REDOUBLE),
}
_COLOURS = {"red": "DH", "black": "CS"}
_STRAINS = r"(?:![cdhsCDHS]|[♣♦♥♠CDHS]|!?NT?){1,5}|(?i:nt|red|black)|[cdhsn]"
_CHOICE = re.compile(
    rf"""(?: (?P<steps>[1-9]\d?)[ ]?(?i:steps?) | \+(?P<plus>[1-9]) | (?i:step)[ ]?(?P<step>[1-9])
           | (?P<level>[1-7]|n(?=[XYZMm]))
             (?: (?P<strains>{_STRAINS}|[ ](?:[♣♦♥♠]|NT|[CDHSN](?=[ ]*+[=:])))
               | (?P<variable>[oO]?[Mm]|[XYZxyz]) )
           | (?P<at>[1-7])?(?P<kind>(?i:{_KIND}))
           | (?P<other>(?i:{"|".join(sorted(_OTHERS, key=len, reverse=True))}))
         )(?![^\W_]|['’]|\+[^\s:=)!])""",
    re.VERBOSE,
)
_MORE_STRAINS = re.compile(rf"/({_STRAINS})(?![^\W_])")
_OR = re.compile(r" ?[/|] ?|, ?(?=[1-7])| or (?=[1-7])")
_DASHES = re.compile(r"[-–—;]++")
_SPACED = re.compile(r" *+(?:[-–—;→]++>? *+)?")
_LEADS = re.compile(r" *+(?:[-–—;]++ *+\?*+|\?++)[ :]*+$|[-–—;]++(?= *+=)")
_SEPARATOR = re.compile(r"\s*+(?:[=:]|\)|[-–—]{1,2}(?=\s))\s*+|\s++|$|(?=->|→)")


# The editor reads the notes again after each change, so this holds all the rows of a long system.
@lru_cache(maxsize=16384)
def read_head(text: str, spaced: bool = False) -> Head | None:
    """The calls that a text starts with. With `spaced`, as in a table's cell, a space may part two calls."""
    found = calls_at(text, 0, spaced=True)
    if found and not spaced and not _ends_well(text, found[1]):
        found = calls_at(text, 0, spaced=False)
    if not found:
        return None
    calls, at = found
    leads = _LEADS.match(text, at)
    if leads and len(calls) == 1 and leads[0].strip() == "?":
        leads = None
    separator = _SEPARATOR.match(text, leads.end() if leads else at)
    if not separator:
        return None
    return Head(calls, separator.end(), bool(leads), bool(separator[0].strip()))


def _ends_well(text: str, at: int) -> bool:
    """Whether calls with spaces between them are surely an auction, unlike "1H 5S" or "2C - pass"."""
    if re.search("[→>]", text[:at]):
        return False  # "2D ->2H" is a transfer.
    rest = text[at:].lstrip()
    gaps = re.search(r"[^-–—;) ] +[^-–—;( ]", text[:at])
    if rest.startswith(("=", ":")) or (not gaps and _LEADS.match(text, at)):
        return True
    return not rest and not gaps and not re.search(r" [-–—]+ [A-Za-z]{3}", text)


def calls_at(text: str, at: int, spaced: bool) -> tuple[tuple[Written, ...], int] | None:
    calls: list[Written] = []
    end = at
    while len(calls) < limits.AUCTION_LENGTH and (found := _written_at(text, at)):
        calls.append(found[0])
        end = found[1]
        gap = (_SPACED if spaced else _DASHES).match(text, end)
        at = gap.end() if gap else end
    return (tuple(calls), end) if calls else None


def _written_at(text: str, at: int) -> tuple[Written, int] | None:
    theirs = text.startswith("(", at)
    found = _CHOICE.match(text, at + theirs)
    choices: list[Choice] = []
    alert = False
    while found:
        choices += _choices(found)
        at = found.end()
        while found["strains"] and (more := _MORE_STRAINS.match(text, at)):
            choices += _bids(found["level"], more[1])
            at = more.end()
        if found["strains"] and text.startswith("+", at):
            choices.append(Choice(choices[-1].call, kind="and higher"))
            at += 1
        while text.startswith(("!", "*"), at):
            alert, at = alert or text[at] == "!", at + 1
        between = _OR.match(text, at)
        found = _CHOICE.match(text, between.end()) if between else None
    if not choices or (theirs and not text.startswith(")", at)):
        return None
    choices = list(dict.fromkeys(choices))
    breadth = max(Breadth.LIST if len(choices) > 1 else Breadth.LITERAL, *map(_breadth, choices))
    return Written(tuple(choices), breadth, theirs, alert), at + theirs


def _choices(found: re.Match[str]) -> list[Choice]:
    if steps := found["steps"] or found["plus"] or found["step"]:
        return [Choice(steps=int(steps))]
    if found["strains"]:
        return [*_bids(found["level"], found["strains"])]
    if name := found["variable"]:
        level = 0 if found["level"] == "n" else int(found["level"])
        return [Choice(variable=name.replace("O", "o"), level=level)]
    if found["kind"]:
        kind = _KIND_OF.get(re.sub("[ -]", "", found["kind"].lower()))
        return [Choice(kind=kind, level=int(found["at"] or 0))] if kind else []
    call = _OTHERS.get(found["other"].lower())
    return [Choice(call)] if call else []


@lru_cache(maxsize=512)
def _bids(level: str, strains: str) -> tuple[Choice, ...]:
    letters = _COLOURS.get(strains.lower()) or plain(strains)
    named: list[Strain] = [STRAINS["CDHSN".index(letter)] for letter in letters if letter in "CDHSN"]
    return tuple(Choice(Call(int(level), strain)) for strain in named)


def _breadth(choice: Choice) -> Breadth:
    if choice.kind:
        return Breadth.ANY if choice.kind in ("any", "bid") else Breadth.KIND
    if choice.variable:
        return Breadth.PAIR if choice.variable[-1] in "Mm" else Breadth.SUIT
    return Breadth.LITERAL
