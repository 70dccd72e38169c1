"""What each response to 1NT means on a card, from its boxes, its choice of scheme and its written lines."""

import re
from enum import Enum
from functools import partial

from ...vocabulary import Agreements, Call, Convention, Setting, option, switch, text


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
        f"notrump.responses.{str(call).lower()}{'_other' * (call.level == 2)}",
        partial(read_use, call),
        None,
        say_use,
    )
    for call in (_TWO_D, _TWO_H, TWO_S, TWO_NT, THREE_C, THREE_D, THREE_H, THREE_S)
}
MINOR_SCHEME = option("notrump.minor_transfers")
_SCHEMES = {
    "relay": {TWO_S: Use.RELAY},
    "four_way": {TWO_S: Use.TO_CLUBS, TWO_NT: Use.TO_DIAMONDS},
    "four_way_reversed": {TWO_S: Use.TO_CLUBS, TWO_NT: Use.TO_DIAMONDS},
    "bba": {TWO_S: Use.TO_CLUBS, THREE_C: Use.TO_DIAMONDS},
    "two_nt_three_c": {TWO_S: Use.WEAK, TWO_NT: Use.TO_CLUBS, THREE_C: Use.TO_DIAMONDS},
    "none": {TWO_S: Use.WEAK},
}
SPADE_BOX = switch("notrump.transfers.spades_relay", True)
NOTRUMP_BOX = switch("notrump.transfers.two_nt")
NATURAL_2NT = switch("notrump.two_nt_natural", True)
THREE_DIAMONDS = option("notrump.three_d_response")
_THREE_DIAMONDS = {"majors": Use.STRONG_MAJORS, "minors": Use.STRONG_MINORS, "splinter": Use.SPLINTER}
MAJOR_SPLINTERS = switch("notrump.three_major_splinter")
_BOXES = (
    (switch("notrump.transfers.two_s_clubs"), TWO_S, Use.TO_CLUBS),
    (switch("notrump.transfers.two_nt_clubs"), TWO_NT, Use.TO_CLUBS),
    (switch("notrump.transfers.two_nt_diamonds"), TWO_NT, Use.TO_DIAMONDS),
    (switch("notrump.transfers.three_c_diamonds"), THREE_C, Use.TO_DIAMONDS),
    (MAJOR_SPLINTERS, THREE_H, Use.SPLINTER),
    (MAJOR_SPLINTERS, THREE_S, Use.SPLINTER),
)
PUPPET = Convention("bidding_conventions/puppet_stayman", "notrump.stayman.puppet_1nt", after=("1NT P",))
MINOR_STAYMAN = Convention(
    "bidding_conventions/minor_suit_stayman", "notrump.minor_suit_stayman.play", after=("1NT P",)
)
RANGE_ASK = Convention("bidding_conventions/range_stayman", after=("1NT P",))
JACOBY = Convention("bidding_conventions/jacoby_transfers", "notrump.transfers.jacoby", after=("1NT P",))
_BUILT_ON_TRANSFERS = (
    *(
        switch(f"notrump.transfers.{box}")
        for box in ("texas", "super_accept", "super_accept_doubleton", "vs_double", "vs_2c", "two_s_clubs")
    ),
    *(
        switch(f"notrump.two_nt.{box}")
        for box in (
            "three_s",
            "transfer_3s_clubs",
            "transfer_4c_diamonds",
            "minor_slam_try",
            "minor_stayman",
            "minor_transfers",
        )
    ),
    switch("notrump.smolen.play"),
    SPADE_BOX,
    MINOR_STAYMAN.switches[0],
)


def plays_transfers(card: Agreements) -> bool:
    """A card that is silent about Jacoby transfers plays them if it has something that needs them."""
    if card.sets(JACOBY.switches[0]) or card.plays(JACOBY):
        return card.plays(JACOBY)
    takes_two_spades = card.sets(MINOR_SCHEME) and card[MINOR_SCHEME] not in ("none", "two_nt_three_c")
    return takes_two_spades or any(card.sets(box) and card[box] for box in _BUILT_ON_TRANSFERS)


def scheme(card: Agreements) -> dict[Call, Use]:
    """A ticked box counts for more than a written line, and a line for more than the usual meaning."""
    # Without transfers, 2♠ is needed for spades.
    uses = {TWO_S: Use.RELAY if card[SPADE_BOX] and plays_transfers(card) else Use.WEAK}
    uses |= dict.fromkeys((THREE_C, THREE_D, THREE_H, THREE_S), Use.STRONG)
    if card[NATURAL_2NT]:
        uses[TWO_NT] = Use.INVITING
    if card[NOTRUMP_BOX]:
        uses |= _SCHEMES["four_way"]
    written = {call: use for call, line in WRITTEN.items() if (use := card[line])}
    uses |= written
    if card[MINOR_SCHEME] != "relay":
        uses |= _SCHEMES[card[MINOR_SCHEME]]
    uses |= {call: use for box, call, use in _BOXES if card[box]}
    if card[THREE_DIAMONDS] in _THREE_DIAMONDS:
        uses[THREE_D] = _THREE_DIAMONDS[card[THREE_DIAMONDS]]
    elif card[THREE_DIAMONDS] and uses[THREE_D] not in (Use.WEAK, Use.INVITING):
        uses[THREE_D] = Use.STRONG
    if card.plays(PUPPET) and uses.get(TWO_NT) is not Use.PUPPET:
        uses[THREE_C] = Use.PUPPET
    if card.plays(RANGE_ASK) or written.get(TWO_S) in (Use.RANGE_ASK, Use.RANGE_OR_CLUBS):
        with_clubs = uses.get(TWO_NT) is Use.TO_DIAMONDS or uses[TWO_S] in (Use.TO_CLUBS, Use.RANGE_OR_CLUBS)
        uses[TWO_S] = Use.RANGE_OR_CLUBS if with_clubs else Use.RANGE_ASK
    if card.plays(MINOR_STAYMAN):
        uses[TWO_S] = Use.MINOR_STAYMAN
    if uses[TWO_S] is Use.RELAY and uses.get(TWO_NT) is Use.TO_DIAMONDS:
        uses[TWO_S] = Use.TO_CLUBS
    return uses
