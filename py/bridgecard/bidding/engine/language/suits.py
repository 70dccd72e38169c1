"""Which suits a description's words stand for, once the auction is known."""

from collections.abc import Mapping, Sequence

from bridgecard.game import MAJORS, MINORS, SUITS, Call, Strain
from bridgecard.notation.hands.tree import Suit, Which

Suits = Mapping[Which, Strain]
"""What the auction settles, such as BID, PARTNERS, THEIRS, TRUMPS, OWN and the variables."""

VARIABLES = {Which.THE_MAJOR: MAJORS, Which.THE_MINOR: MINORS}
OTHERS = {Which.OTHER_MAJOR: Which.THE_MAJOR, Which.OTHER_MINOR: Which.THE_MINOR}
RELATIVE = (Which.OTHER, Which.HIGHER, Which.LOWER)
_SIDES = (Which.LOW_SIDE, Which.MIDDLE_SIDE, Which.HIGH_SIDE)
_LETTERS = {
    "#": Which.BID,
    "M": Which.THE_MAJOR,
    "m": Which.THE_MINOR,
    "oM": Which.OTHER_MAJOR,
    "om": Which.OTHER_MINOR,
    "X": Which.X,
    "Y": Which.Y,
    "Z": Which.Z,
}
_RANKS = {Which.ANY: SUITS, Which.MAJOR: MAJORS, Which.MINOR: MINORS, **VARIABLES}


def suits_of(call: Call, variables: Mapping[str, Strain], auction: Sequence[Call] = ()) -> Suits:
    """From a call, its variables in system notes, and every call before it, each taken at its face value.

    A caller who knows what the calls showed should overrule PARTNERS and THEIRS, and add TRUMPS and OWN.
    """
    suits = _at_face_value(call, auction) if auction else {}
    if call.strain in SUITS:
        suits[Which.BID] = call.strain
    named = {_LETTERS[name]: suit for name, suit in variables.items() if name in _LETTERS and suit in SUITS}
    return suits | named


def _at_face_value(call: Call, auction: Sequence[Call]) -> dict[Which, Strain]:
    bid = [((len(auction) - at) % 4, each.strain) for at, each in enumerate(auction) if each.strain in SUITS]

    def bid_by(*seats: int) -> list[Strain]:
        return [suit for seat, suit in bid if seat in seats]

    suits: dict[Which, Strain] = {}
    theirs = bid_by(1, 3)
    if theirs:
        suits[Which.THEIRS] = call.strain if call.strain in theirs else theirs[-1]
    first, *later = [each for each in auction if each.is_bid] or [call]
    partners = {suit for suit in bid_by(2) if suit not in theirs}
    if call.strain in partners:
        suits[Which.PARTNERS] = call.strain
    elif len(partners) == 1 and first.strain in SUITS:  # Over notrump, a suit is as likely to be a transfer.
        suits[Which.PARTNERS] = partners.pop()
    if len(three := list(dict.fromkeys(bid_by(0, 2)))[:3]) == 3:
        suits[Which.FOURTH] = next(suit for suit in SUITS if suit not in three)
    anyones = bid_by(0, 1, 2, 3)
    if len(unbid := [suit for suit in SUITS if suit not in anyones]) >= 2:
        suits[Which.LOWEST_UNBID], suits[Which.NEXT_UNBID] = unbid[:2]
    # An answer to 2NT tells how good the weak two's suit is.
    is_asked = first.level == 2 and later == [Call(2, Strain.NOTRUMP)]
    if is_asked and first.strain in MAJORS and bid_by(0) == [first.strain]:
        suits[Which.SUIT] = first.strain
    return suits


def choices(suit: Suit, suits: Suits, beside: Strain | None) -> list[Strain]:
    """The suits that it may be; none if the auction would have to say."""
    if isinstance(suit, Strain):
        return [suit]
    if suit in suits:
        return [suits[suit]]
    bid = suits.get(Which.BID)
    if suit is Which.TRUMPS:
        return choices(Which.PARTNERS, suits, beside)
    if suit is Which.SUIT:
        return list(SUITS) if bid is None or bid is suits.get(Which.THEIRS) else [bid]
    if suit is Which.NEXT:
        return [] if bid is None else [SUITS[(bid + 1) % 4]]
    if suit in _SIDES:
        return _side_suit(suit, suits)
    if suit in OTHERS:
        rank = VARIABLES[OTHERS[suit]]
        known = (
            suits.get(OTHERS[suit]),
            suits.get(Which.SUIT),
            beside,
            suits.get(Which.PARTNERS),
            suits.get(Which.THEIRS),
        )
        first = next((each for each in known if each in rank), None)
        return [] if first is None else [each for each in rank if each is not first]
    if suit in RELATIVE and beside is not None:
        higher, lower = list(SUITS[beside + 1 :]), list(SUITS[:beside])
        return {Which.HIGHER: higher, Which.LOWER: lower}.get(suit, lower + higher)
    return list(_RANKS.get(suit, ()))


def _side_suit(which: Which, suits: Suits) -> list[Strain]:
    long = {suits.get(each) for each in (Which.OWN, Which.OWN_SECOND, Which.TRUMPS)}
    side = [suit for suit in SUITS if suit not in long]
    if len(side) == len(SUITS) or (which is Which.MIDDLE_SIDE and len(side) != 3):
        return side
    return [side[{Which.LOW_SIDE: 0, Which.MIDDLE_SIDE: 1}.get(which, -1)]]
