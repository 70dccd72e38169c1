"""What each response to 1NT means: the card's answer, or what the robots assume where it gives none."""

from ...vocabulary import Agreements, Call, switch, topic
from .minors import MINOR_STAYMAN
from .puppet import PUPPET
from .transfers import JACOBY
from .uses import THREE_C, THREE_D, THREE_H, THREE_S, TWO_D, TWO_NT, TWO_S, Use

_JUMPS = (THREE_C, THREE_D, THREE_H, THREE_S)
_ANSWERS = {call: topic(f"response_{str(call).lower()}") for call in (TWO_S, TWO_NT, *_JUMPS)}
RED_SUITS = topic("jacoby_transfers")
SPADE_RELAY = switch("notrump.transfers.spades_relay", unset=True)
SPADES_FOR_CLUBS = switch("notrump.transfers.two_s_clubs")
NATURAL_2NT = switch("notrump.two_nt_natural", unset=True)


def scheme(card: Agreements) -> dict[Call, Use]:
    said = {call: _use(card[answer]) for call, answer in _ANSWERS.items() if card[answer]}
    uses = _assumed(card, said.get(TWO_NT)) | said
    if card[RED_SUITS] == Use.FORCING_STAYMAN.value:
        uses[TWO_D] = Use.FORCING_STAYMAN
    # Baron takes the invitation, unless the card keeps it.
    if uses[TWO_S] is Use.BARON and TWO_NT not in said:
        uses[TWO_NT] = Use.RELAY
    # With four-way transfers, long clubs have no other way to go.
    if uses[TWO_S] is Use.RANGE_ASK and (card[SPADES_FOR_CLUBS] or uses.get(TWO_NT) is Use.TO_DIAMONDS):
        uses[TWO_S] = Use.RANGE_OR_CLUBS
    return uses


def _use(answer: str) -> Use:
    return Use.TO_DIAMONDS if answer == "transfer" else Use(answer)


def _assumed(card: Agreements, two_notrump: Use | None) -> dict[Call, Use]:
    # Without transfers, 2♠ is needed for spades.
    uses = {TWO_S: Use.WEAK} | dict.fromkeys(_JUMPS, Use.STRONG)
    if card.plays(MINOR_STAYMAN):
        uses[TWO_S] = Use.MINOR_STAYMAN
    elif card[SPADE_RELAY] and card.plays(JACOBY):
        uses[TWO_S] = Use.TO_CLUBS if two_notrump is Use.TO_DIAMONDS else Use.RELAY
    if card[NATURAL_2NT]:
        uses[TWO_NT] = Use.INVITING
    if card.plays(PUPPET) and two_notrump is not Use.PUPPET:
        uses[THREE_C] = Use.PUPPET
    return uses
