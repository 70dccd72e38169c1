"""Richard's Bridge Notation, read by turning each record into PBN's."""

from __future__ import annotations

import re
from collections.abc import Iterator

from . import pbn
from .pbn_syntax import Record
from .records import MAX_VALUE, Entry, checked

HANDS_LINE = re.compile(r"(?im)^[^\S\n]{0,9}H [NESW][:;][2-9AKQJTX.:;]{6}")
_PLAIN = {"D": "Date", "L": "Site", "E": "Event", "S": "Stage", "B": "Board"}
_VUL = {"Z": "None", "N": "NS", "E": "EW", "B": "All"}
_FORMS = {"I": "IMP", "X": "IMP", "M": "MP", "B": "BAM", "R": "Rubber"}
_SPELLED = {"A": "AP", "R": "XX", "Y": "+"}


def entries(text: str) -> Iterator[Entry]:
    return pbn.entries_of(_records(checked(text, HANDS_LINE)))


def _records(text: str) -> Iterator[Record]:
    """A line's first letter says what it is. A record ends where a letter comes again, or at a blank line."""
    record, seen, parted = Record(), set[str](), False
    for found in re.finditer(r"(?m)\{([^{}]*)\}|^[^\S\n]{0,9}([A-Za-z\d]) ([^\n{]*)|\n[^\S\n]*(?=\n)", text):
        if not found[2]:
            record.commentary += filter(None, [found[1]])
            parted |= found[1] is None
            continue
        label, value = found[2].upper(), found[3].strip()[:MAX_VALUE]
        is_played = bool(seen & set("ACPR"))
        if not label.isdigit() and (label in seen or (parted and is_played and label not in "ACPRM")):
            yield record
            record, seen = Record(), set()
        seen.add(label)
        parted = False
        if label.isdigit():
            record.notes["play" if "P" in seen else "auction", label] = value
        for name, said in _tags(label, value, record).items():
            record.tags[name.lower()], record.names[name.lower()] = said, name
    yield record


def _tags(label: str, value: str, record: Record) -> dict[str, str]:
    head, _, rest = value.partition(":")
    if label == "D" and re.fullmatch(r"\d{4}(\d\d){0,2}", value):
        return {"Date": f"{value[:4]}.{value[4:6] or '??'}.{value[6:] or '??'}"}
    if label in _PLAIN:
        return {_PLAIN[label]: head if label == "B" else value}
    if label == "T":
        return {"Description": value}
    if label == "F":
        return {"Scoring": _FORMS.get(head.upper(), head)}
    if label == "K":
        return {"HomeTeam": head, "VisitTeam": rest.partition(":")[0]}
    if label == "N":
        east_west, _, room = rest.partition(":")
        names = (*head.partition("+")[::2], *east_west.partition("+")[::2])
        rooms = {"Room": {"O": "Open", "C": "Closed"}[room.upper()]} if room.upper() in ("O", "C") else {}
        return dict(zip(("North", "South", "West", "East"), names, strict=True)) | rooms
    if label == "H":
        # Voids at the end of a hand are left off, as are hands at the end of the deal.
        first, *hands = re.split("[:;]", value)
        hands = [hand + "." * (3 - hand.count(".")) for hand in [*hands, "", "", ""][:4]]
        return {"Deal": f"{first}:{' '.join(hands)}"}
    if label == "A":
        calls = re.findall(r"\^\d|[1-7][CDHSN]|[!?]+|[^:\s]", rest.upper())
        record.sections["auction"] = ["".join(_as_pbn(_SPELLED.get(call, call)) for call in calls)]
        return {"Dealer": head[:1], "Auction": head[:1], "Vulnerable": _VUL.get(head[1:2].upper(), "?")}
    if label == "C":
        return {"Contract": re.sub(r"(?<=\D)\d+$", "", head), "Declarer": rest[:1]}
    if label == "P":
        record.sections["play"] = [_trick(trick) for trick in re.split("[:;]", value.upper()) if trick]
        return {"Play": ""}
    return {"Result": re.findall(r"^\d*", value)[0]} if label == "R" else {}


def _trick(text: str) -> str:
    """Cards in the order played. One that follows suit has only its rank, and `-` or `+` is any card."""
    words = re.findall(r"\^\d|[!?]+|[SHDC]?[2-9TJQKA]|[^*\s]", text)
    cards = (text[0] + word if word in "23456789TJQKA" else "-" if word in "+~.Y" else word for word in words)
    return "".join(map(_as_pbn, cards))


def _as_pbn(word: str) -> str:
    return f" ={word[1:]}=" if word[0] == "^" else word if word[0] in "!?*" else f" {word}"
