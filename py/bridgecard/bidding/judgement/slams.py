"""What it takes to bid a slam without asking."""

from ..engine.book import book_rules
from ..vocabulary import (
    ANYTHING,
    NOTHING,
    NT,
    SUITS,
    Call,
    Condition,
    Holding,
    Judged,
    Position,
    Strain,
    aces,
)


def without_asking(at: Position, slam: Call) -> Condition:
    """A leap is for a hand that cannot ask for aces. It needs the controls, and waits while there is room."""
    if slam == at.cheapest(slam.strain):
        return ANYTHING
    if at.game_forced and at.last_bid < Call(3, NT) and slam.strain is not NT:
        return NOTHING
    may_ask = at.derived(_may_ask)

    def leaps(hand: Holding) -> bool:
        return (0 in hand.shape or not may_ask) and _has_the_controls(at, hand, slam)

    return Judged("the controls", leaps, ANYTHING, ANYTHING, NOTHING)


def _may_ask(at: Position) -> bool:
    rules = at.derived(book_rules)
    return any(rule.call == Call(4, NT) and rule.artificial and rule.convention for rule in rules)


def _has_the_controls(at: Position, hand: Holding, slam: Call) -> bool:
    trumps = slam.strain
    if trumps is not NT and not _has_the_trumps(at, hand, trumps):
        return False
    # Partner holds his share of the aces that are out, and a void does for one.
    share = min(1, (at.partner.picture.expected_hcp + 2) / (40 - hand.hcp))
    held = aces.of(hand) + (trumps is not NT and any(hand.shape[suit] == 0 for suit in SUITS))
    if (4 - held) * (1 - share) > (1.0 if slam.level == 6 else 0.2):
        return False
    return all(_is_guarded(at, hand, suit, trumps) for suit in SUITS if suit is not trumps)


def _has_the_trumps(at: Position, hand: Holding, trumps: Strain) -> bool:
    """A known fit, or a suit that plays for one loser opposite a singleton."""
    cards = hand.suits[trumps]
    tops = cards.ace + cards.king + cards.queen + cards.jack
    return cards.length + at.partner.length(trumps) >= 8 or cards.length + tops >= 10


def _is_guarded(at: Position, hand: Holding, suit: Strain, trumps: Strain) -> bool:
    cards = hand.suits[suit]
    if cards.stoppers if trumps is NT else cards.length <= 1:
        return True
    if cards.ace or (cards.king and cards.length > 1) or suit in at.partner.suits:
        return True
    notrump = any(step.is_natural_bid and step.call.strain is NT for step in at.partner.steps)
    return notrump or at.partner.hcp[0] >= 19
