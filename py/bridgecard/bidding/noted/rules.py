"""The notes' lines at a position, laid over the card's rules and over judgement."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from ..engine.book import Book
from ..engine.choosing import Choice
from ..engine.language.offer import Offer
from ..values import MINIMUM_OPENING
from ..vocabulary import NT, PASS, Call, Either, Force, Holding, Position, Rule, hcp, invite_values, is_game
from . import preference
from .exact import exact_rules
from .lines import Sorted, sorted_lines
from .offers import Stretched, nearest_opening, offers
from .place import exact_lines_at, lines_at, noted


def with_system_notes(book: Book) -> Book:
    def agreed(at: Position, built_in: Sequence[Rule]) -> Sequence[Rule]:
        own = exact_rules(at, at.derived(exact_lines_at), built_in)
        if not at.derived(lines_at):
            return own
        taken = {rule.call for rule in own} - {
            line.call for line in at.derived(lines_at) if line.auction == at.calls
        }
        return [*own, *(rule for rule in _agreed(at, built_in) if rule.call not in taken)]

    def withheld(at: Position) -> Collection[Call]:
        return at.derived(sorted_lines).calls if at.derived(lines_at) else ()

    def natural(at: Position) -> tuple[Offer, ...]:
        return tuple(offers(at, book.natural(at))) if at.derived(lines_at) else book.natural(at)

    def judge(at: Position, hand: Holding, permitted: Sequence[Offer], simulating: bool) -> Choice:
        if not at.calls:  # there is nothing yet for judgement to weigh
            return Choice(nearest_opening(at, hand), False)
        choice = book.judge(at, hand, permitted, simulating)
        return (
            choice._replace(fits=choice.rule.words.holds(hand))
            if isinstance(choice.rule, Stretched)
            else choice
        )

    def is_off_the_book(at: Position) -> bool:
        origins = (noted(step.rule) for step in at.our_steps)
        return any(each and each.leaves_the_book for each in origins)

    return replace(
        book, own=agreed, withheld=withheld, natural=natural, judge=judge, is_off_the_book=is_off_the_book
    )


def _agreed(at: Position, built_in: Sequence[Rule]) -> Iterator[Rule]:
    lines = at.derived(sorted_lines)
    free = _left_to_the_card(at, built_in, lines)
    stated = [preference.in_its_turn(each, built_in, free) for each in lines.stated]
    early, late, spoken_for = preference.in_order(at, stated, lines.restated)
    yield from early
    # A convention that the card has not ticked comes first; but 1NT takes what is left, as the card's did.
    notrump = next((rule for rule in built_in if rule.call == Call(1, NT)), None)
    restated = [
        (usual if usual in built_in else notrump if rule.call == Call(1, NT) else None, rule)
        for _, rule, usual in preference.among_conventions(lines.restated)
    ]
    yield from (rule for turn, rule in restated if turn is None)
    for rule in built_in:
        yield from (each for turn, each in restated if turn is rule)
        if rule in free:
            yield free[rule].only_with(~Either(*spoken_for)) if spoken_for else free[rule]
    yield from late
    if not lines.judged:
        yield from (each.rule for each in lines.any_hand)
    yield from (each.rule for each in lines.never)


def _left_to_the_card(at: Position, built_in: Sequence[Rule], lines: Sorted) -> dict[Rule, Rule]:
    """The built-in rules for the calls that the notes leave free, each as it is now played."""
    free: dict[Rule, Rule] = {}
    displaced: list[Rule] = []
    for rule in built_in:
        if rule.call in lines.calls:
            displaced.append(rule)
        elif not lines.any_hand:
            free[rule] = _without(at, rule, displaced)
    return free


def _without(at: Position, rule: Rule, displaced: list[Rule]) -> Rule:
    """A built-in rule counts on those before it to take the good hands. It must not get them now."""
    if displaced and not at.calls and rule.call == PASS:
        return rule.only_with(hcp(0, MINIMUM_OPENING + 1))  # a sound opener may pass a poor thirteen
    is_enough = rule.force in (Force.ROUND, Force.GAME) or (rule.call.is_bid and is_game(rule.call))
    if not displaced or not at.partner.has_acted or is_enough:
        return rule
    return rule.only_with(~(Either(*(each.shows for each in displaced)) & invite_values(at)))
