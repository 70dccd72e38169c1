"""The uses that a response to notrump can have, and the words that players write for them."""

import re
from enum import Enum
from functools import partial

from ...vocabulary import Call, Setting, option, switch, text


class Use(Enum):
    RELAY = "a relay to 3♣, with a weak hand and a long minor"
    TO_CLUBS = "a transfer to clubs"
    TO_DIAMONDS = "a transfer to diamonds"
    TO_MAJOR = "a transfer to the next suit"
    MINOR_STAYMAN = "Minor Suit Stayman"
    FORCING_STAYMAN = "Stayman, forcing to game"
    RANGE_ASK = "a range ask"
    RANGE_OR_CLUBS = "a range ask, or clubs"
    PUPPET = "Puppet Stayman"
    WEAK = "natural, to play"
    INVITING = "natural and invitational"
    STRONG = "natural and forcing"
    WEAK_MINORS = "both minors, weak"
    STRONG_MINORS = "both minors, forcing to game"
    INVITING_MAJORS = "both majors, invitational"
    STRONG_MAJORS = "both majors, forcing to game"
    SPLINTER = "short in the suit bid, forcing to game"
    FRAGMENT = "three cards in the suit bid and short in the other major, forcing to game"
    THREE_NOTRUMP = "a relay to 3NT, with slam in mind in one minor or both"


_TWO_D, _TWO_H, TWO_S, TWO_NT, THREE_C, THREE_D, THREE_H, THREE_S = map(
    Call.parse, ("2D", "2H", "2S", "2NT", "3C", "3D", "3H", "3S")
)
_CLUBS, _DIAMONDS = r"(♣|!c|clubs?|\b\d?c\b)", r"(♦|!d|diamonds?|\b\d?d\b)"
_TRANSFER, _WEAK = r"(trans|xfer|tfr|trf|->|→)", r"(weak|wk|to play|sign|pre-?empt|\bnf\b)"
_MINORS, _MAJORS = r"(minors|\bmm\b|♣.?♦)", r"(majors|♥.?♠)"
_READINGS = (
    (r"pupp|muppet", Use.PUPPET, "2NT 3C"),
    (r"mss|minor.*stayman", Use.MINOR_STAYMAN, "2S 3S"),
    (r"stayman", Use.FORCING_STAYMAN, "2D"),
    (rf"(range|size|inv).*{_CLUBS}(?! shows)|{_CLUBS}.* or .*(range|size|inv)", Use.RANGE_OR_CLUBS, "2S"),
    (r"range|size|baron", Use.RANGE_ASK, "2S"),
    (r"relay|either minor|a minor|minor.*(bust|sign)|weak minor", Use.RELAY, "2S 2NT"),
    (rf"{_TRANSFER}|jacoby", Use.TO_MAJOR, "2D 2H"),
    (rf"{_TRANSFER}.*{_DIAMONDS}|^{_DIAMONDS}$", Use.TO_DIAMONDS, "2NT 3C"),
    (rf"{_TRANSFER}.*{_CLUBS}|^{_CLUBS}$", Use.TO_CLUBS, "2S 2NT"),
    (rf"{_MINORS}.*{_WEAK}|{_WEAK}.*{_MINORS}", Use.WEAK_MINORS, "2NT 3C"),
    (_MINORS, Use.MINOR_STAYMAN, "2S"),
    (_MINORS, Use.STRONG_MINORS, "3C 3D"),
    (rf"{_MAJORS}.*inv(?!\w*\s*\+)|inv(?!\w*\s*\+).*{_MAJORS}", Use.INVITING_MAJORS, "3D 3H"),
    (_MAJORS, Use.STRONG_MAJORS, "3D 3H 3S"),
    (r"frag", Use.FRAGMENT, "3H 3S"),
    (r"\b1[-=]?3[-=]?\(?[45]", Use.FRAGMENT, "3H"),
    (r"\b3[-=]?1[-=]?\(?[45]", Use.FRAGMENT, "3S"),
    (r"spl|short|sing|stiff|\b(3[-=]?1|1[-=]?3)[-=]?\(?[45]", Use.SPLINTER, "3C 3D 3H 3S"),
    (r"inv", Use.INVITING, "2NT 3C 3D 3H 3S"),
    (_WEAK, Use.WEAK, "2D 2H 2S 3C 3D 3H 3S"),
    (r"slam|forc|\bgf\b|strong|nat", Use.STRONG, "3C 3D 3H 3S"),
    (r"nat", Use.WEAK, "2D 2H 2S"),
    (r"nat", Use.INVITING, "2NT"),
)


def read_use(call: Call, written: str) -> Use | None:
    words = written.lower().strip()
    return next(
        (use for kind, use, calls in _READINGS if str(call) in calls and re.search(kind, words)), None
    )


def say_use(use: Use | None) -> str:
    return use.value if use else ""


WRITTEN: dict[Call, Setting[Use | None]] = {
    call: text(
        f"notrump.responses.{str(call).lower()}{'_other' if call.level == 2 else ''}",
        partial(read_use, call),
        None,
        say_use,
    )
    for call in (_TWO_D, _TWO_H, TWO_S, TWO_NT, THREE_C, THREE_D, THREE_H, THREE_S)
}
MINOR_SCHEME = option("notrump.minor_transfers")
SPADE_BOX = switch("notrump.transfers.spades_relay", True)
