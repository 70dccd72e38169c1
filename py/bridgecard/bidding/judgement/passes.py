"""What a pass means, where no agreement says."""

from collections.abc import Iterator

from ..engine.language.offer import Aim, Offer
from ..vocabulary import (
    ANYTHING, MAJORS, NT, PASS, REDOUBLE, SUITS, All, Call, Condition, Position, Purpose, hcp, hcp_in,
    honours, is_game, length, longest_suit, usually,
)  # fmt: skip
from .needs import Needs


def passes(at: Position, needs: Needs) -> Iterator[Offer]:
    last = at.last_bid
    if at.forced or (at.stranded and last.level < 7):
        return
    if needs.takeout and needs.competing:
        # Whoever doubled for takeout does not sit for the redouble.
        if at.lho.last != REDOUBLE or last.level > 3 or last.strain is NT:
            shows = _trumps_to_defend(last) & _no_better_place(at)
            yield Offer(Aim.PENALTY_PASS, PASS, "Leaves the double in, for penalties", shows)
        return
    if not last.is_bid:
        yield Offer(Aim.PASS, PASS, "No opening bid", ANYTHING)
        return
    least = at.me.hcp[0]
    if not at.we_hold_contract:
        top = max(least + 3, min(15 + last.level // 2, needs.game(NT) - 2 + last.level // 2))
    elif is_game(last):
        top = max(needs.slam(NT), least + 1)
    elif needs.invited:
        top = max(least + 1, needs.game(NT) - 1)
    else:
        top = max(least + 1, needs.invite(NT))
    yield Offer(Aim.PASS, PASS, Purpose.TO_PLAY, usually(hcp(0, top) & _nothing_to_raise(at)))


def _nothing_to_raise(at: Position) -> Condition:
    """In competition, nine trumps and a few points raise partner while it is cheap."""
    suit = at.partner.last.strain if at.partner.last.is_bid else NT
    if suit not in at.partner.suits or at.me.has_acted or not at.contested or at.cheapest(suit).level > 3:
        return ANYTHING
    return length(suit, 0, max(2, 8 - at.partner.length(suit))) | hcp(0, 5)


def _no_better_place(at: Position) -> Condition:
    """A takeout double is taken out with a very long suit, or to a major with thin trumps."""
    last = at.last_bid
    if last.strain is NT or last.level > 4:
        return ANYTHING
    if last.level == 4:
        return length(last.strain, 3) | longest_suit(0, 5) & length(last.strain, 1)
    own = All(*(length(suit, 0, 6) for suit in SUITS if suit is not last.strain))
    majors = [suit for suit in MAJORS if suit not in (*at.their_suits, *at.me.suits)]
    no_major = All(*(length(suit, 0, 3) for suit in majors if at.cheapest(suit).level < 4))
    return own & (no_major | length(last.strain, 4) & honours(last.strain)(2) | length(last.strain, 6))


def _trumps_to_defend(theirs: Call) -> Condition:
    """The lower the contract, the better the trumps that it takes to pass a takeout double."""
    suit = theirs.strain
    if suit is NT or theirs.level > 3:
        return ANYTHING
    if theirs.level == 1:
        return length(suit, 5) & honours(suit)(2) | length(suit, 4) & honours(suit)(3) | length(suit, 6)
    if theirs.level == 2:
        return (
            length(suit, 4) & honours(suit)(2) & hcp_in(suit)(3) | length(suit, 5) & hcp(4) | length(suit, 6)
        )
    return length(suit, 3) & hcp_in(suit)(3) & hcp(7) | length(suit, 4) & hcp(4) | length(suit, 5)
