"""Reads when an agreement applies: "1st/2nd NV", "3rd & 4th seat", "vul"."""

import re
from typing import NamedTuple

_ORDINALS = ("first", "second", "third", "fourth")


class When(NamedTuple):
    seats: frozenset[int]
    vulnerable: bool | None
    either: bool = False
    """The seat or the vulnerability is enough."""

    def applies(self, seat: int, vulnerable: bool) -> bool:
        if self.either:
            return seat in self.seats or vulnerable == self.vulnerable
        return (not self.seats or seat in self.seats) and self.vulnerable in (None, vulnerable)

    def words(self) -> str:
        seats = " or ".join(_ORDINALS[seat - 1] for seat in sorted(self.seats))
        colours = {None: "", True: "vulnerable", False: "not vulnerable"}[self.vulnerable]
        parts = filter(None, (seats and f"in {seats} seat", colours))
        return (", or " if self.either else ", ").join(parts) or "always"


def read_when(written: str) -> When | None:
    words = written.lower()
    for seat, ordinal in enumerate(_ORDINALS, 1):
        words = words.replace(ordinal, str(seat))
    seats = {int(digit) for digit in re.findall(r"(?<!\d)[1-4](?!\d|\s*nt?\b)", words)}
    for low, high in re.findall(r"(?<!\d)([1-4])(?:st|nd)?\s*(?:-|–|to)\s*([1-4])(?!\d)", words):
        seats |= set(range(int(low), int(high) + 1))
    white = r"\b(?:(?:non?|not|n)[-/ .]*v(?:ul\w*)?|white|green|fav\w*)\b"
    safe, red = re.search(white, words), re.search(r"\b(v|vul\w*|red|unfav\w*)\b", re.sub(white, "", words))
    vulnerable = None if bool(safe) == bool(red) else bool(red)
    if not seats and vulnerable is None:
        return When(frozenset(), None) if re.search(r"\b(all|any|always)\b", words) else None
    either = (
        bool(seats) and vulnerable is not None and bool(re.search(r"[a-z] or \d|or (?:when )?[nv]", words))
    )
    return When(frozenset(seats), vulnerable, either and not re.fullmatch(r".*\d\w* or \d[^o]*", words))
