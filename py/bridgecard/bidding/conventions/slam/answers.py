"""Answering an ask for aces or key cards, with or without interference."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import count

from ...vocabulary import (
    ANYTHING, DOUBLE, NT, PASS, REDOUBLE, SUITS, Call, Condition, Convention, Either, Part, Position,
    Priority, Purpose, Rule, Rules, length,
)  # fmt: skip
from . import asking_style, treatments
from .inquiry import Inquiry
from .placing import after_answer, answer, in_words, trump_queen
from .asking_style import SACRIFICES

DOPI = Convention("bidding_conventions/dopi_ropi", "slam.dopi", after=SACRIFICES)
ROPI = Part(DOPI, "slam.ropi", after=("1S P 3S P 4NT X",))
DEPO = Convention("bidding_conventions/depo", "slam.depo", after=SACRIFICES)


def _holding(asked: Inquiry, counts: Iterable[int]) -> Condition:
    return Either(*(asked.keys(each, each) for each in counts))


def _counted(
    at: Position, asked: Inquiry, call: Call, counts: tuple[int, ...], queen: bool | None = None
) -> Rule:
    counts = tuple(each for each in counts if each <= asked.total)
    shows, text = _holding(asked, counts), f"{asked.name} answer: {in_words(counts, asked.keys.name)}"
    if queen is not None:
        held = trump_queen(at, asked.trumps)
        shows &= held if queen else ~held
        text += f", {'with' if queen else 'without'} the trump queen"
    return answer(call, text, shows, partial(after_answer, asked._replace(counts=counts, queen=queen)))


def _steps(at: Position, asked: Inquiry, first: tuple[Call, ...] = (), by: Convention | None = None) -> Rules:
    def calls() -> Iterator[Call]:
        yield from first
        yield from map(at.step, count(1))

    call, (*cheap, last) = calls(), asked.steps.counts
    rules = [
        _counted(at, asked, next(call), (*counts, 6) if 3 in counts and 0 in counts else counts)
        for counts in cheap
    ]
    if not asked.steps.shows_queen:
        rules.append(_counted(at, asked, next(call), last))
    elif at.plays(treatments.FIVE_KEY_CARDS):
        rules += [_counted(at, asked, next(call), last[:1], queen) for queen in (False, True)]
        if last[-1] <= asked.total:  # Exclusion leaves only four
            rules.append(_counted(at, asked, next(call), last[1:]))
    else:
        rules += [_counted(at, asked, next(call), last, queen) for queen in (False, True)]
    for rule in rules:
        rule.convention = by or asked.convention
        yield rule


def answers(asked: Inquiry, at: Position) -> Rules:
    if at.rho.last == DOUBLE and at.plays(ROPI):
        yield from _in_order(at, asked, REDOUBLE, ROPI)
        return
    if at.plays(treatments.VOID_WITH_THREE):
        yield from _void_with_three(at, asked)
    elif at.last_bid == Call(4, NT) and not at.plays(treatments.FIVE_KEY_CARDS):
        yield from _useful_voids(at, asked)
    yield from _steps(at, asked)


def _in_order(at: Position, asked: Inquiry, double: Call, by: Convention) -> Rules:
    """DOPI and ROPI: as the names say, the double shows none and the pass shows one."""
    steps = asked.steps._replace(counts=tuple(sorted(asked.steps.counts)))
    return _steps(at, asked._replace(steps=steps), (double, PASS), by)


def _useful_voids(at: Position, asked: Inquiry) -> Rules:
    """5NT is an even number and a void; six of the void, or of trumps if that is lower, an odd number."""
    trumps = asked.trumps
    if trumps is NT:
        return
    # A void is of no use in partner's suit, or without trumps to ruff with.
    useful = [
        suit
        for suit in SUITS
        if suit is not trumps and suit not in at.partner.suits and at.me.picture.lengths[suit][0] == 0
    ]
    ruffs = length(trumps, max(3, 8 - at.partner.length(trumps)))
    answers = [(Call(5, NT), (2, 4), useful), (Call(6, trumps), (1, 3), [s for s in useful if s > trumps])]
    answers += [(Call(6, suit), (1, 3), [suit]) for suit in useful if suit < trumps]
    for call, counts, suits in answers:
        if suits:
            void = f"a void in {suits[0].word}" if len(suits) == 1 else "a useful void"
            text = f"{asked.name} answer: {in_words(counts, asked.keys.name)}, and {void}"
            shows = _holding(asked, counts) & ruffs & Either(*(length(suit, 0, 0) for suit in suits))
            then = partial(after_answer, asked._replace(counts=counts, answerers_void=tuple(suits)))
            rule = answer(call, text, shows, then)
            rule.convention = asked.convention
            yield rule


def _void_with_three(at: Position, asked: Inquiry) -> Rules:
    trumps = asked.trumps
    if asked.key_kings and trumps.is_major and asked.void is None:
        for suit in SUITS:
            if suit is not trumps:
                text = f"{asked.name} answer: three key cards and a void in {suit.word}"
                then = partial(after_answer, asked._replace(counts=(3,)))
                rule = answer(Call(6, min(suit, trumps)), text, asked.keys(3, 3) & length(suit, 0, 0), then)
                rule.convention = asked.convention
                yield rule


def over_a_bid(asked: Inquiry, at: Position) -> Rules:
    card = at.card
    if at.plays(treatments.DOUBLES_INTERFERENCE):
        yield Rule(DOUBLE, "Says nothing about key cards", convention=treatments.DOUBLES_INTERFERENCE)
        return
    cutover = card[asking_style.CUTOVER]
    high = at.last_bid.rank >= (cutover or Call(5, asked.trumps).rank)
    # A level at which one gives way to the other implies both, unless a box says not.
    dopi, depo = (
        card.plays(each) or (cutover is not None and not card.sets(each.switches[0])) for each in (DOPI, DEPO)
    )
    if depo and (high or not dopi):
        for call, counts in ((DOUBLE, (0, 2, 4, 6)), (PASS, (1, 3, 5))):
            rule = _counted(at, asked, call, counts)
            rule.convention = DEPO
            yield rule
    elif dopi and at.last_bid < Call(6, asked.trumps if asked.trumps is not NT else SUITS[0]):
        yield from _in_order(at, asked, DOUBLE, DOPI)
    else:
        text, shows = "For penalties: little to offer for slam", asked.keys(0, 1)
        yield Rule(DOUBLE, text, shows, purpose=Purpose.PENALTIES, priority=Priority.FIRST)
        then = partial(after_answer, asked._replace(counts=(2,)))
        yield answer(PASS, f"Encourages slam: at least two {asked.keys.name}", ANYTHING, then)


def from_a_preempt(asked: Inquiry, at: Position) -> Rules:
    """A pre-empt holds so few key cards that there is room to show the queen with each count."""
    yield _counted(at, asked, at.step(), (0,))
    for step, (counts, queen) in enumerate((((1,), False), ((1,), True), ((2, 3), False), ((2, 3), True)), 2):
        yield _counted(at, asked, at.step(step), counts, queen)
