"""Natural overcalls, simple and jump, in the direct, sandwich and balancing seats."""

from ...vocabulary import (
    MAJORS, PASS, All, Call, Condition, Convention, Either, Position, Priority, Rule, Rules, Strain, balanced,
    game_in, good_suit, hcp, hcp_in, honours, length, longest_suit, number, option, playing_tricks, points,
    second_suit, shortest_suit, switch,
)  # fmt: skip
from .advances import advances
from .seats_and_suits import (
    best_of,
    entering,
    fair_suit,
    over_a_preempt,
    over_one_of_a_suit,
    sandwiched,
    their_suits,
    unbid,
)

OVERCALLS = Convention("competitive_bidding/overcalls", after=("1C", "1D", "1H", "1S"), unset=True)
_RANGES = {
    1: (number("overcalls.one_level_min", 8), number("overcalls.one_level_max", 17)),
    2: (number("overcalls.two_level_min", 10), number("overcalls.two_level_max", 17)),
}
VERY_LIGHT = switch("overcalls.very_light")
FOUR_CARDS = switch("overcalls.often_4_cards")
JUMPS = option("overcalls.jump", "weak")


def natural_auction(at: Position) -> bool:
    return entering(at) and (over_one_of_a_suit(at) or over_a_preempt(at))


def most(at: Position, level: int) -> int:
    """The most for a simple overcall; a better hand doubles first."""
    if level > 2:
        return 18 if level == 3 else 23
    setting, least = _RANGES[level][1], _least(at, level)
    return max(at.card[setting], least + (0 if at.card.sets(setting) else 3))


def _is_light(at: Position) -> bool:
    return at.card[VERY_LIGHT] and not at.vulnerable


def _least(at: Position, level: int) -> int:
    setting = _RANGES[level][0]
    return at.card[setting] - (2 if _is_light(at) and not at.card.sets(setting) else 0)


def overcalls(at: Position) -> Rules:
    if not natural_auction(at):
        return
    suits = unbid(at)
    for suit in suits:
        yield from _jumps(at, suit, suits)
    for suit in suits:
        call = at.cheapest(suit)
        if call.level > 5:
            continue
        shows = _simple(at, call) & best_of(suit, suits) & hcp(0, most(at, call.level))
        if suit in MAJORS:
            yield _overcall(at, call, shows)
        else:
            # With only five cards in a minor, a takeout double comes first.
            yield _overcall(at, call, shows & (length(suit, 6) | hcp(0, 12 if call.level == 1 else 0)))
            yield _overcall(at, call, shows, Priority.LATE)
        if call.level == 1 and (at.card[FOUR_CARDS] or at.balancing):
            four = length(suit, 4, 4) & honours(suit)(3) & longest_suit(4, 4) & hcp(10, 15)
            yield _overcall(at, call, four, Priority.LATE)
    if at.last_bid.level < 4:
        top = 14 if at.balancing and at.last_bid.level == 1 else 17
        waits = Either(*(length(suit, 5) for suit in their_suits(at))) & hcp(0, 19)
        yield Rule(PASS, "No suitable overcall or double", hcp(0, top) | waits, priority=Priority.LAST)


def _overcall(at: Position, call: Call, shows: Condition, priority: Priority = Priority.NORMAL) -> Rule:
    words = "Balancing overcall" if at.balancing else "Overcall"
    return Rule(
        call, words, shows, convention=OVERCALLS, then=advances, contested=advances, priority=priority
    )


def _simple(at: Position, call: Call) -> Condition:
    suit, level = call.strain, call.level
    ease = 2 if at.balancing else 0
    five, six, fair, good = length(suit, 5), length(suit, 6), fair_suit(suit), good_suit(suit)
    two_suited = Either(*(length(each, 5) for each in unbid(at) if each is not suit))
    if level == 1:
        low = _least(at, 1) - (1 if at.balancing else 0)
        sound = (
            five
            & hcp(low)
            & (hcp(low + 4) | hcp(low + 2) & hcp_in(suit)(1) | hcp_in(suit)(3) | six | second_suit(5))
        )
        if suit in MAJORS and not at.vulnerable:
            sound |= five & hcp(low + 1) & hcp_in(suit)(2)
        if not at.card.sets(_RANGES[1][0]):
            return sound | five & hcp(low - 1) & good
        # The card's points stand, so it is the suit that may be light.
        return five & hcp(low) if _is_light(at) else sound
    if level == 2:
        low = _least(at, 2) - ease + (1 if over_a_preempt(at) and at.vulnerable else 0)
        low += sandwiched(at) and at.last_bid.level == 1
        if sandwiched(at) and at.rho.hcp[0] >= 9 and over_one_of_a_suit(at):
            # They have most of the points, and no fit to be pushed out of.
            return five & hcp(low) & (six & fair | good & (second_suit(4) | hcp(low + 3)) | two_suited)
        if suit in MAJORS and (over_a_preempt(at) or at.last_bid.level == 2):
            return (
                five & hcp(low) & (six | good | fair & hcp(low + 2) | hcp(low + 4) | hcp(low + 3) & ~balanced)
            )
        shapely = fair & second_suit(4) & hcp(low + 2 + (1 if at.vulnerable else 0))
        fives = (
            good & hcp(low + 1 + (1 if at.vulnerable else 0))
            | shapely
            | fair & hcp(low + 3)
            | hcp(low + 5)
            | two_suited & fair
        )
        fives &= hcp_in(suit)(3) | two_suited | hcp(low + 6)
        sound = five & hcp(low) & (six & (fair | hcp(low + 1)) | fives)
        return sound if at.card.sets(_RANGES[2][0]) or at.vulnerable else sound | six & good & hcp(low - 1)
    if level == 3:
        low = 12 - ease - (1 if sandwiched(at) and not at.vulnerable and over_one_of_a_suit(at) else 0)
        fives = (
            hcp(low + 2 + (0 if suit in MAJORS else 1)) & fair | hcp(low + 1) & good | hcp(low) & two_suited
        )
        fives &= ~balanced & (hcp(13 - ease) | two_suited) | hcp(low + 3)
        if at.vulnerable and suit not in MAJORS and not at.balancing:
            fives &= hcp(low + 3) | two_suited
        if sandwiched(at) and over_one_of_a_suit(at) and at.rho.hcp[0] >= 10:
            fives &= two_suited  # they have the cards to double
        sixes = six & (hcp(low) | hcp(low - 1) & shortest_suit(0, 1)) & (fair | hcp(low + 2))
        return five & (length(suit, 7) & good & hcp(low - 2) | sixes | fives)
    if level == 4:
        low = 15 - ease + (0 if suit in MAJORS else 1)
        fives = five & good & hcp(low) & second_suit(4)
        if suit in MAJORS:
            fives |= six & two_suited & hcp(10 if at.vulnerable else 7)
        return six & fair & hcp(low - 5) & points(low) | fives | length(suit, 8) & fair & hcp(low - 7)
    strong = hcp(11) & playing_tricks(8.5 - at.balancing / 2) | hcp(14) & playing_tricks(7.5) & shortest_suit(
        0, 1
    )
    return six & good & strong


def _jumps(at: Position, suit: Strain, suits: list[Strain]) -> Rules:
    jump, game = at.jump(suit), game_in(suit)
    if jump > game:
        return
    own = best_of(suit, suits) & length(suit, 6)

    def rule(call: Call, words: str, shows: Condition) -> Rule:
        then = advances if call.level < 4 else None
        return Rule(call, words, own & shows, then=then, contested=then)

    if over_a_preempt(at):
        if suit in MAJORS:
            if jump < game:
                yield rule(
                    game, "To play: a long, strong suit", length(suit, 7) & hcp(13, 18) & playing_tricks(8)
                )
            yield rule(jump, "Strong jump overcall", good_suit(suit) & hcp(14, 19) & playing_tricks(7.5))
        return
    safe = (7.5 if at.vulnerable else 6.5) - (0.5 if at.they_are_vulnerable else 0)
    freak = length(suit, 8) | length(suit, 7) & second_suit(4) | length(suit, 7) & playing_tricks(safe + 0.5)
    freak &= length(suit, 8) | fair_suit(suit)
    if suit in MAJORS:
        top = 15 if at.partner.passed_hand or at.balancing else 13
        yield rule(game, "Pre-emptive jump to game", freak & hcp(5, top) & playing_tricks(safe - 0.5))
    else:
        yield rule(
            game, "Pre-emptive jump to game", length(suit, 8) & hcp(5, 13) & playing_tricks(safe + 0.5)
        )
    style = "intermediate" if at.balancing and at.card[JUMPS] == "weak" else at.card[JUMPS]
    no_major = All(*(length(major, 0, 3) for major in suits if major in MAJORS and major is not suit))
    strength = hcp(5 if at.vulnerable else 4, 9) | hcp(10, 10) & hcp_in(suit)(6) & shortest_suit(1)
    weak = strength & fair_suit(suit) & hcp_in(suit)(3) & (no_major | hcp(0, 7) | length(suit, 7))
    weak |= length(suit, 8) & hcp(3, 9) & hcp_in(suit)(2)
    if not at.balancing:
        if suit not in MAJORS and jump.level <= 4:
            yield rule(Call(4, suit), "Pre-emptive jump overcall", length(suit, 8) & weak)
        if jump.level == 2:
            yield rule(Call(3, suit), "Pre-emptive jump overcall", length(suit, 7) & weak)
    if jump.level > 3:
        return
    if style == "intermediate":
        yield rule(
            jump, "Intermediate jump overcall", good_suit(suit) & hcp(12, 16 if jump.level > 2 else 15)
        )
    elif style == "strong":
        yield rule(jump, "Strong jump overcall", good_suit(suit) & hcp(15, 18))
    else:
        long = length(suit, 7) if at.vulnerable else length(suit, 7) | good_suit(suit) & hcp(6)
        yield rule(jump, "Weak jump overcall", weak & (long if jump.level == 3 else length(suit, 6)))
