"""Responding to partner's natural 1NT or 2NT overcall."""

from ...vocabulary import ANYTHING, CLUBS, NT, PASS, Position, Rules, semi_balanced, switch, topic
from .interference import interference
from .lebensohl import cue_bid
from .responses import natural, responses
from .stayman import stayman

ON, STAYMAN_ONLY, OFF = "on", "stayman", "off"
SEATS = {
    balancing: (topic(f"responses_to_1nt_{seat}"), switch(f"nt_overcalls.{seat}.systems_on", unset=True))
    for balancing, seat in ((False, "direct"), (True, "balance"))
}


def _agreed(at: Position) -> str:
    answer, box = SEATS[at.calls[-4:-2] == (PASS, PASS)]
    return at.card[answer] or (ON if at.card[box] else OFF)


def over_an_overcall(at: Position) -> Rules:
    call = at.partner.last
    if at.we_opened or call.strain is not NT or call.level not in (1, 2) or at.me.has_acted:
        return
    first_action = sum(step.call != PASS for step in at.partner.steps) == 1
    if not first_action or at.partner.steps[-1].rule.artificial or not at.partner.has(semi_balanced):
        return
    if at.rho.last.is_bid:
        yield from interference(at)
    elif _agreed(at) == ON:
        yield from responses(at)
    else:
        if _agreed(at) == STAYMAN_ONLY:
            yield from stayman(at, at.cheapest(CLUBS), transfers=False)
        else:
            yield from cue_bid(at, ANYTHING)
        yield from natural(at)
