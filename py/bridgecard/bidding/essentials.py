"""What any slam needs besides tricks, as far as one hand can tell: trumps, and a control in every suit."""

from functools import cache

from .engine.book import book_rules
from .engine.estimate import estimate
from .engine.estimate.outlook import stops
from .values import SLAM_COUNT, for_a_grand_slam
from .vocabulary import (
    MAJORS, NT, SUITS, All, Call, Condition, Holding, Position, Strain, ace, cards_are, key_cards, king,
    length, semi_balanced,
)  # fmt: skip

NEARLY_ALL = 32
"""With so many points known between the two hands, the opponents seldom have an ace and its king."""


def control(suit: Strain, first_round: bool = False, by_shortness: bool = True) -> Condition:
    """Always the same object, since that is how a picture knows that it has been shown."""
    return _control(suit, first_round, by_shortness)


@cache
def _control(suit: Strain, first_round: bool, by_shortness: bool) -> Condition:
    def held(hand: Holding) -> bool:
        cards = hand.suits[suit]
        if first_round:
            return bool(cards.ace) or (by_shortness and cards.length == 0)
        return bool(cards.ace or cards.king) or (by_shortness and cards.length <= 1)

    return cards_are(f"a {'first-round ' if first_round else ''}control in {suit.word}", held)


def _kinds(suit: Strain) -> list[Condition]:
    return [control(suit, first, shortness) for first in (False, True) for shortness in (True, False)]


def partner_controls(at: Position) -> dict[Strain, bool | None]:
    """For each suit: True if partner has shown a control, False if partner has denied one."""
    found: dict[Strain, bool | None] = dict.fromkeys(SUITS)
    for suit in SUITS:
        kinds = _kinds(suit)
        if at.partner.picture.lengths[suit][1] <= 1 or any(
            map(at.partner.has, (*kinds, ace(suit), king(suit)))
        ):
            found[suit] = True
        elif any(map(at.partner.denies, kinds[:2])):
            found[suit] = False
    return found


def open_suits(at: Position, hand: Holding, trumps: Strain) -> list[Strain]:
    """Where the opponents may be able to cash the ace and king."""
    shown = at.derived(partner_controls)
    return [
        suit for suit in SUITS if suit is not trumps and not shown[suit] and not control(suit).holds(hand)
    ]


def weak_suits(at: Position, hand: Holding, trumps: Strain) -> list[Strain]:
    """The open suits in which partner cannot be counted on either, for length or for a very strong hand."""
    low = at.partner.hcp[0]
    strong = low >= (15 if at.partner.has(semi_balanced) else 20) or hand.hcp + low >= NEARLY_ALL - (low > 15)

    def is_weak(suit: Strain) -> bool:
        if suit in at.their_suits:
            return not _partner_stops(at, suit)
        return not (strong or suit in at.partner.suits or _partner_stops(at, suit))

    return list(filter(is_weak, open_suits(at, hand, trumps)))


def _partner_stops(at: Position, suit: Strain) -> bool:
    notrump = any(step.is_natural_bid and step.call.strain is NT for step in at.partner.steps)
    return stops(at, at.partner, suit) or (notrump and (at.partner.hcp[0] >= 15 or at.unbid_suits == [suit]))


def is_hopeless(at: Position, hand: Holding, trumps: Strain) -> bool:
    return any(at.derived(partner_controls)[suit] is False for suit in open_suits(at, hand, trumps))


def has_its_share(at: Position, hand: Holding, trumps: Strain) -> bool:
    """Of the key cards, to go past game without asking: two, or one opposite great strength."""
    return key_cards(trumps).of(hand) >= (1 if at.partner.hcp[0] >= 17 else 2)


def has_the_controls(at: Position, hand: Holding, trumps: Strain, level: int = 6) -> bool:
    """For a slam bid without asking: no suit is wide open, and it is unlikely that too many aces are."""
    if is_hopeless(at, hand, trumps) or weak_suits(at, hand, trumps):
        return False
    # Partner holds his share of the aces that are out, and a void does for one.
    share = min(1, (at.partner.picture.expected_hcp + 2) / (40 - hand.hcp))
    shown = at.derived(partner_controls)
    out = [suit for suit in SUITS if not control(suit, True, trumps not in (NT, suit)).holds(hand)]
    missing = sum((1 - share) * (0.5 if shown[suit] else 1) for suit in out)
    if trumps is not NT and not hand.suits[trumps].king:
        missing += (1 - share) / 2
    return missing <= (1.05 if level == 6 else 0.2)


def fit(at: Position, hand: Holding, suit: Strain) -> int:
    return hand.shape[suit] + at.partner.length(suit)


def no_fit_in_a_major(at: Position, other_than: Strain) -> Condition:
    known = [major for major in MAJORS if major is not other_than and at.partner.length(major) > 3]
    return All(*(length(major, 0, 7 - at.partner.length(major)) for major in known))


def stands_alone(hand: Holding, suit: Strain) -> bool:
    """A suit that plays for one loser opposite a singleton."""
    cards = hand.suits[suit]
    tops = cards.ace + cards.king + cards.queen + cards.jack
    return cards.length >= 6 and (cards.length + tops >= 10 or not cards.losers or tops + cards.ten >= 4)


def has_trumps(at: Position, hand: Holding, suit: Strain) -> bool:
    """Seven will do after a raise, which is often longer than it promised, or with an honour opposite six."""
    cards, together = hand.suits[suit], fit(at, hand, suit)
    if together == 7 and (cards.hcp > 1 if cards.length == 1 else suit is at.trumps):
        return True
    return together >= 8 or stands_alone(hand, suit)


def suits_notrump(at: Position, hand: Holding) -> bool:
    return all(hand.suits[suit].stoppers or _partner_stops(at, suit) for suit in at.their_suits)


def may_bid_unasked(at: Position, slam: Call, hand: Holding) -> bool:
    """A hand that cannot ask for aces needs the trumps and the controls, and without shape the points."""
    strain = slam.strain
    if at.derived(_may_ask) and 0 not in hand.shape and (strain is not NT or at.trumps is not None):
        return False
    flat = strain is NT or (min(hand.shape) > 1 and max(hand.shape) < 6)
    if slam != at.cheapest(strain):
        view = estimate(at, hand)
        has_room = at.game_forced and at.last_bid < Call(3, NT)
        partner = min(view.outlook.hcp.partner, at.partner.hcp[0] + (0 if has_room else 2))
        if flat and hand.hcp + partner < SLAM_COUNT[NT] - 1:
            return False
        needed = 0.55 if at.contested else 0.45
        if view.opposite(strain, at.partner.hcp[0] + 1).chance(6 + slam.level) < needed:
            return False  # partner may have no more than he has shown
    if strain is NT:
        sound = suits_notrump(at, hand) and (
            slam.level < 7 or hand.hcp >= for_a_grand_slam(at.partner.hcp[0])
        )
    else:
        solid = hand.suits[strain].losers == 0 and hand.shape[strain] > 2
        sound = has_trumps(at, hand, strain) and has_its_share(at, hand, strain) and (slam.level < 7 or solid)
    return sound and has_the_controls(at, hand, strain, slam.level)


def _may_ask(at: Position) -> bool:
    rules = at.derived(book_rules)
    return any(rule.call == Call(4, NT) and rule.artificial and rule.convention for rule in rules)
