"""The ranges of opener's notrump rebids, as the card has them but with no count left out."""

from typing import NamedTuple

from ...vocabulary import Agreements, number

Span = tuple[int, int]
FIELDS = tuple(
    (number(f"notrump.rebid.{rebid}_min"), number(f"notrump.rebid.{rebid}_max"))
    for rebid in ("cheapest", "jump", "three_nt")
)


class Rebids(NamedTuple):
    cheapest: Span
    jump: Span
    three_notrump: Span | None


def agreed_rebids(card: Agreements, opening: Span, cheapest: Span, jump: Span, most: int) -> Rebids | None:
    """None if the card has none that suit this 1NT opening. Above `most`, a balanced hand opens higher.

    A count between two ranges goes to the lower rebid, and so does one that is in both.
    """
    said = [(card[least], card[most]) for least, most in FIELDS]
    (low, high), (jump_low, jump_high), (top_low, top_high) = said
    if not any(map(any, said)) or any(opening[0] <= end <= opening[1] for end in (low, high)):
        return None
    if cheapest[0] > opening[1]:
        cheapest = cheapest[0], max(cheapest[0], max(high, jump_low - 1) if high or jump_low else cheapest[1])
        jump = cheapest[1] + 1, jump[1]
    highest = min(most, max(jump[1], top_high, top_low))
    top = max(jump_high, top_low - 1) if jump_high or top_low else jump[1]
    jump = jump[0], max(jump[0], min(most, top))
    return Rebids(cheapest, jump, (jump[1] + 1, highest) if highest > jump[1] else None)
