"""The stages of a natural auction, as a beginner's course divides them. Each value is a topic's ID."""

from enum import Enum

from ..bidding.engine.inference.position import Position
from ..bidding.engine.language.rule import Force, Rule
from ..game import DOUBLE, SUITS, Call, Strain


class Stage(Enum):
    OPENING = "basics/opening_bids"
    RESPONSE = "basics/responses"
    RAISE = "basics/raises"
    NOTRUMP_RESPONSE = "basics/responses_to_notrump"
    REBID = "basics/rebids"
    RESPONDERS_REBID = "basics/responders_rebids"
    OVERCALL = "basics/overcall_or_pass"
    TAKEOUT_DOUBLE = "basics/double_or_not"
    PREEMPT = "basics/preempts"


def stage_of(at: Position, rule: Rule) -> Stage | None:
    """The lesson in which this call is taught, if it is an early one."""
    call = rule.call
    if not at.calls:
        return Stage.PREEMPT if _preempts(rule) else Stage.OPENING
    if not at.we_opened:
        if at.me.has_acted or at.partner.has_acted:
            return None
        return Stage.TAKEOUT_DOUBLE if call == DOUBLE else Stage.OVERCALL
    if _is_one_of_a_suit(at.opening):
        raises = call.is_bid and call.strain is at.opening.strain and not rule.artificial
        turns = (Stage.RAISE if raises else Stage.RESPONSE, Stage.REBID, Stage.RESPONDERS_REBID)
        return turns[len(at.ours) - 1] if len(at.ours) <= len(turns) else None
    if len(at.ours) > 1:
        return None
    if at.partner.has_bid_notrump:
        return Stage.NOTRUMP_RESPONSE
    return Stage.PREEMPT if _preempts(at.partner.steps[-1].rule) else None


def _is_one_of_a_suit(call: Call) -> bool:
    return call.level == 1 and call.strain in SUITS


def _preempts(opening: Rule) -> bool:
    call = opening.call
    natural = not opening.artificial and opening.force is Force.NONE
    return call.level > 1 and call.strain is not Strain.NOTRUMP and natural
