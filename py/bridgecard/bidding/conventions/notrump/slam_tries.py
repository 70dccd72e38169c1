"""Gerber, and the quantitative raises to 4NT and 5NT."""

from functools import partial

from ...essentials import control, has_trumps, open_suits
from ...values import for_6nt, for_a_grand_slam
from ...vocabulary import (
    ANYTHING, COUNT, DOUBLE, MAJORS, MINORS, NOTHING, NT, PASS, SUITS, All, Call, Condition, Convention,
    Either, Force, Holding, Measure, Part, Position, Priority, Purpose, Rule, Rules, Strain, aces, balanced,
    grand_values, hcp, kings, length, longest_suit, shortest_suit, slam_interest, slam_values, switch,
)  # fmt: skip
from .continuations import NO_MAJOR, sign_off
from ..sign_offs import passes
from ..slam.asking import WORTH_BIDDING, for_slam
from ..slam.natural_tries import INVITES_6NT, accepts_slam
from ..slam.prospects import chances
from ..understood import off_the_card

GERBER = Convention("bidding_conventions/gerber", "slam.gerber.play", after=("1NT P", "2NT P"))
DIRECTLY = Part(GERBER, "slam.gerber.directly_over_nt", after=("1NT P", "2NT P"))
IN_SEQUENCES = Part(GERBER, "slam.gerber.over_nt_seq", after=("1NT P 2C P 2D P", "1D P 1S P 1NT P"))
IN_SUIT_AUCTIONS = Part(GERBER, "slam.gerber.non_nt_seq", after=("1S P 3S P",))
QUANTITATIVE = switch("slam.quantitative_4nt.play", True)


def slam_tries(at: Position, majors: tuple[tuple[Strain, int], ...] = (), gerber: bool = True) -> Rules:
    """Opposite a balanced hand of known range. `majors` are the fits that partner may still have."""
    direct = at.partner.last.strain is NT
    low, high = at.partner.hcp
    # With 37 points no ace can be missing, so there is nothing to ask.
    yield Rule("7NT", Purpose.TO_PLAY, hcp(for_a_grand_slam(low)), then=passes)
    if direct and low < high <= low + 4:
        shows = balanced & hcp(for_a_grand_slam(high))
        yield Rule(
            "5NT", "Invites 7NT: partner bids 6NT with a minimum", shows, Force.ROUND, then=_six_or_seven
        )
    if gerber and at.plays(GERBER) and at.plays(DIRECTLY if direct else IN_SEQUENCES):
        one_suited = Either(*(_has_the_tricks(at, minor) for minor in MINORS)) & NO_MAJOR
        only_aces = All(*map(control, SUITS)) & slam_interest(at, by=COUNT)
        yield from _gerber(at, one_suited & only_aces, Priority.EARLY)
        counted = slam_values(at, by=COUNT) & longest_suit(6) | grand_values(at, by=COUNT)
        yield from _gerber(at, one_suited | counted)
    elif gerber and direct and at.last_bid.level < 3:
        yield from map(off_the_card, _gerber(at, slam_interest(at, by=COUNT)))
    if at.card[QUANTITATIVE]:
        shows = slam_interest(at, by=COUNT) & ~slam_values(at, by=COUNT)
        then = partial(accepts_slam, majors=majors)
        yield Rule("4NT", INVITES_6NT, shows, Force.INVITE, agrees=NT, then=then)
    yield Rule(
        "6NT",
        Purpose.TO_PLAY,
        slam_values(at, by=COUNT) if at.card[QUANTITATIVE] else slam_interest(at, by=COUNT),
        then=passes,
    )


def in_other_auctions(at: Position) -> Rules:
    """Over a notrump rebid or response; and Gerber in a suit auction, for those who play it."""
    if not at.partner.steps or at.rho.last != PASS or not at.partner.steps[-1].is_natural_bid:
        return
    last, (low, high) = at.partner.last, at.partner.hcp
    major_fit = at.trumps is not None and at.trumps.is_major
    if last.strain is NT and last.level <= 3 and at.me.has_acted and not major_fit:
        if last.level < 3 and at.plays(GERBER) and at.plays(IN_SEQUENCES) and high - low <= 4:
            yield from _gerber(at, Either(*(_has_the_tricks(at, suit) for suit in SUITS)), Priority.LATE)
    elif major_fit and at.card[IN_SUIT_AUCTIONS.switches[0]] and last.strain is at.trumps and last.level <= 3:
        yield from _gerber(at, slam_values(at, last.strain, by=COUNT), Priority.EARLY)


def gerber_with(at: Position, major: Strain, shows: Condition) -> Rules:
    """Without Texas, 4NT after a transfer is quantitative, so a long major asks for aces at once."""
    if at.plays(GERBER) and at.plays(DIRECTLY):
        yield from _gerber(at, shows & _has_the_tricks(at, major))


def _has_the_tricks(at: Position, suit: Strain) -> Condition:
    """A long suit, and a slam unless two aces are missing."""

    def test(hand: Holding) -> bool:
        sound = has_trumps(at, hand, suit) and (at.partner.hcp[0] > 17 or not open_suits(at, hand, suit))
        return sound and chances(at, hand, suit)[0] >= WORTH_BIDDING

    return length(suit, 6) & for_slam(at, suit, test) & slam_interest(at, suit, by=COUNT)


def _six_or_seven(at: Position) -> Rules:
    """With 36 points an ace may be missing, however good the hand."""
    yield sign_off("7NT", hcp(at.me.hcp[1]), "Accepts the invitation")
    yield sign_off("6NT", text="Declines the invitation")


def _gerber(at: Position, shows: Condition, priority: Priority = Priority.NORMAL) -> Rules:
    yield Rule(
        "4C",
        "Gerber: asks for aces",
        shows & shortest_suit(1),
        artificial=True,
        convention=GERBER,
        then=partial(_counts, aces),
        contested=_counts_over_a_bid,
        priority=priority,
    )


def _counts(cards: Measure, at: Position) -> Rules:
    for held in range(4):
        shows = cards(held, held) if held else cards(0, 0) | cards(4, 4)
        name = cards.name[:-1] if held == 1 else cards.name
        text = f"Gerber answer: {('no or four', 'one', 'two', 'three')[held]} {name}"
        call = at.step(held + 1)
        # With two aces missing, partner passes an answer of 4NT.
        force = Force.NONE if call == Call(4, NT) else Force.ROUND
        yield Rule(call, text, shows, force, artificial=True, then=partial(_places, cards))


def _counts_over_a_bid(at: Position) -> Rules:
    then = partial(_places, aces)
    yield Rule(DOUBLE, "Gerber answer: no aces or three", aces(0, 0) | aces(3, 3), artificial=True)
    yield Rule(
        PASS,
        "Gerber answer: one ace or four",
        aces(1, 1) | aces(4, 4),
        Force.ROUND,
        artificial=True,
        then=then,
    )
    yield Rule(at.step(), "Gerber answer: two aces", aces(2, 2), artificial=True, then=then)


def _together(at: Position, cards: Measure, least: int) -> Condition:
    """So many between the two hands. "None or four" is taken as four only by a hand that has none."""
    shown = at.partner.picture.may_count(cards, range(5)) or [0]
    return cards(least - shown[0]) | (cards(0, 0) if shown[-1] == 4 else NOTHING)


def _needs_trumps(at: Position) -> Condition:
    """Short of the count for 6NT, a long minor is safer; at matchpoints it must be well short."""
    return shortest_suit(0, 1) | hcp(0, for_6nt(at.partner.hcp[0]) - (4 if at.matchpoints else 2))


def _places(cards: Measure, at: Position) -> Rules:
    all_there = _together(at, aces, 4)
    if cards is aces:
        shows = all_there & grand_values(at, by=COUNT)
        then = partial(_counts, kings)
        yield Rule("5C", "Gerber: asks for kings", shows, artificial=True, convention=GERBER, then=then)
    else:
        yield sign_off("7NT", _together(at, kings, 4) | _together(at, kings, 3) & longest_suit(6))
    slam = _together(at, aces, 3) if cards is aces else ANYTHING
    fits = {suit: length(suit, max(8 - at.partner.length(suit), 3)) for suit in reversed(SUITS)}
    for suit, fit in fits.items():
        yield sign_off(Call(6, suit), slam & fit & (ANYTHING if suit.is_major else _needs_trumps(at)))
    yield sign_off("6NT", slam)
    for major in MAJORS:
        if at.last_bid != Call(4, major):
            yield sign_off(at.cheapest(major), fits[major], "To play: two aces are missing")
    if cards is aces:
        stop = PASS if at.last_bid == Call(4, NT) else at.cheapest(NT)
        yield sign_off(stop, text="To play: two aces are missing")
