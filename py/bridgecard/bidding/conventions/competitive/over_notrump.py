"""Coming in over their 1NT."""

from ...vocabulary import (
    DOUBLE, MAJORS, PASS, SUITS, Call, Condition, Either, Force, Position, Priority, Purpose, Rule, Rules,
    after, game_in, good_suit, hcp, length, longest, playing_tricks, second_suit, together,
)  # fmt: skip
from .seats_and_suits import entering, fair_suit
from .finding_the_suit import entry
from .notrump_defences import against_strong, against_weak, is_weak
from .shapes import Shapes, Suits


@after("(1NT)")
def over_notrump(at: Position) -> Rules:
    if not entering(at):
        return
    weak = is_weak(at.card, *at.opener.hcp)
    defence = at.card.derived(against_weak if weak else against_strong)
    low = (10 if weak else 8) + (1 if at.vulnerable else 0) - (2 if at.balancing else 0)
    penalty = not defence.calls[DOUBLE].hands
    top = (15 if weak else 17) if penalty else 21
    for suit in reversed(SUITS):
        if suit in MAJORS:
            yield Rule(game_in(suit), Purpose.TO_PLAY, length(suit, 7) & playing_tricks(8) & hcp(0, 17))
        shows = length(suit, 7) & fair_suit(suit) & hcp(5, 10 if suit in MAJORS else 13)
        yield Rule(Call(3, suit), "Pre-emptive: a long suit, to take away their room", shows)
    # Two-suiters are tried first, and of the calls for one hand, the one that says the most.
    for size in (2, 1):
        for call, shown in sorted(defence.calls.items(), key=lambda item: len(item[1].hands)):
            hands = [hand for hand in sorted(shown.hands) if len(hand) == size]
            if not hands:
                continue
            shows = Either(*(_worth_a_bid(shown, hand, call, low) for hand in hands)) & hcp(0, top)
            if shown.hands == {(call.strain,)}:
                yield Rule(call, Purpose.NATURAL, shows)
            else:
                yield entry(call, defence.name, shown, shows, defence.convention, Priority.NORMAL)
    if penalty:
        strong = hcp(15 if weak else 16) | hcp(14 if weak else 15) & Either(
            *(length(s, 5) & good_suit(s) for s in SUITS)
        )
        yield Rule(DOUBLE, Purpose.PENALTIES, strong, then=_after_penalty_double)
    yield Rule(PASS, "No suitable way in", hcp(0, top + 1), priority=Priority.LAST)


def _worth_a_bid(shown: Shapes, hand: Suits, call: Call, low: int) -> Condition:
    if len(hand) == 1:
        suit = hand[0]
        six = length(suit, 6) & (fair_suit(suit) & hcp(low + (0 if suit in MAJORS else 1)) | hcp(low + 2))
        natural = suit in MAJORS and call.strain is suit
        five = length(suit, 5) & good_suit(suit) & second_suit(4) & hcp(low + 2)
        return longest(suit) & (six | five if natural else six)
    five_five = length(hand[0], 5) & length(hand[1], 5)
    if call > Call(2, MAJORS[1]):
        return five_five & hcp(low + 1)
    if shown.longer_minor or hand == tuple(MAJORS):
        return shown.cards(hand) & (hcp(low + 1) | together(*hand)(10) & hcp(low - 1))
    # The second suit will be found at the three level, so a major that is named must have five cards.
    major = hand[1] in MAJORS and (call.strain is hand[1] or call.strain not in hand)
    cards = shown.cards(hand) & length(hand[1], 5, 5 if major else 6) if major else shown.cards(hand)
    return cards & hcp(low + 2) & ~Either(*(length(suit, 6) for suit in hand)) | five_five & hcp(low)


def _after_penalty_double(at: Position) -> Rules:
    for suit in reversed(SUITS):
        if suit in MAJORS:
            yield Rule(game_in(suit), Purpose.TO_PLAY, length(suit, 7) & hcp(6))
        shows = longest(suit) & (length(suit, 5) & hcp(0, 3) | length(suit, 6) & hcp(0, 5))
        yield Rule(Call(2, suit), "Too weak to defend", shows, Force.SIGN_OFF)
    yield Rule(PASS, "Content to defend")
