"""A double that no agreement covers: for takeout, or for penalties."""

from collections.abc import Iterator

from ..engine.language.offer import Aim, Offer
from ..vocabulary import DOUBLE, MAJORS, NT, PASS, SUITS, Call, Force, Position, Purpose, hcp, length, usually
from .defence import beats_it_alone, tricks_to_double
from .needs import Needs


def doubles(at: Position, needs: Needs) -> Iterator[Offer]:
    if DOUBLE not in at.legal or at.standing is None:
        return
    last = at.last_bid
    if _for_takeout(at):
        low = needs.part_score(Call(last.level + (1 if last.strain.is_major else 0), SUITS[0])) + 1
        shortness = length(last.strain, 0, 3) & usually(length(last.strain, 0, 2))
        for major in MAJORS:
            if at.partner.length(major) >= 3:  # with a fit, bid it
                shortness &= length(major, 0, 7 - at.partner.length(major))
        shows = shortness & needs.band(NT, min(low, at.me.hcp[0] + 4 if at.me.has_acted else 14), None)
        yield Offer(Aim.TAKEOUT, DOUBLE, "Takeout: asks partner to bid a suit", shows, Force.TAKEOUT)
    elif not at.standing.rule.artificial or at.balancing:
        low = round(min(at.me.hcp[1] - 1, (23 if last.level < 4 else 19) - at.partner.picture.expected_hcp))
        points = needs.band(NT, low, None, 3 if last.level < 4 else 6)
        shows = points & tricks_to_double(at) | hcp(3) & beats_it_alone(at, points)
        yield Offer(Aim.PENALTY, DOUBLE, Purpose.PENALTIES, shows)


def _bid_to_make(at: Position) -> bool:
    """Whether their game was reached by steps. It is too late then to ask partner for a suit."""
    return len(at.lho.bids) + len(at.rho.bids) > 2


def _for_takeout(at: Position) -> bool:
    """A double of a suit part-score is for takeout, until we have found a fit or gone after a penalty."""
    last = at.last_bid
    if (
        last.strain is NT
        or at.trumps is not None
        or at.game_forced
        or last.level > (3 if at.partner.has_acted or _bid_to_make(at) else 4)
    ):
        return False
    if at.standing is None or at.standing.rule.artificial or (last.level == 4 and last.strain is SUITS[3]):
        return False
    described = at.partner.length(max(SUITS, key=at.partner.length)) >= 6 and at.partner.hcp[1] <= 11
    after_blood = any(step.call != PASS and step.rule.purpose is Purpose.PENALTIES for step in at.our_steps)
    return not (described or after_blood)
