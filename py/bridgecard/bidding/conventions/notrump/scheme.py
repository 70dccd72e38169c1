"""What each response to 1NT means on a card, from its boxes, its choice of scheme and its written lines."""

from ...vocabulary import Agreements, Call, option, switch
from .transfers import plays_transfers
from .uses import MINOR_SCHEME, SPADE_BOX, THREE_C, THREE_D, THREE_H, THREE_S, TWO_NT, TWO_S, WRITTEN, Use
from .minors import MINOR_STAYMAN, RANGE_ASK
from .puppet import PUPPET

_SCHEMES = {
    "relay": {TWO_S: Use.RELAY},
    "four_way": {TWO_S: Use.TO_CLUBS, TWO_NT: Use.TO_DIAMONDS},
    "four_way_reversed": {TWO_S: Use.TO_CLUBS, TWO_NT: Use.TO_DIAMONDS},
    "bba": {TWO_S: Use.TO_CLUBS, THREE_C: Use.TO_DIAMONDS},
    "two_nt_three_c": {TWO_S: Use.WEAK, TWO_NT: Use.TO_CLUBS, THREE_C: Use.TO_DIAMONDS},
    "none": {TWO_S: Use.WEAK},
}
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
