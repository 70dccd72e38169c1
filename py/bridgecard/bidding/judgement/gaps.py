"""Gaps in the ladder: when judgement may borrow a call that the book names, for a hand that no rule fits.

The call then shows either. So it is lent only where it keeps its kind, and never against a range on the card.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import or_

from ..engine.book import book_rules
from ..engine.inference.odds import share_of
from ..engine.language.cells import point_range
from ..engine.language.conditions import Among
from ..engine.language.offer import Aim, Offer
from ..vocabulary import NT, PASS, Call, Condition, Force, Position, Purpose, Rule, game_in, hcp, length
from .defence import beats_it_alone
from .needs import Needs
from .passes import passes

WORTH_A_MEANING = 0.01
"""The share of hands below which a gap is left to the smallest lie, so that freaks do not blur a call."""
_FORCING = (Force.ROUND, Force.GAME)


def may_borrow(at: Position, call: Call) -> bool:
    """A quick test, which spares reading most agreed calls the cost of listing the natural ones."""
    rules = at.derived(_named)[call]
    if any(rule.artificial or rule.convention for rule in rules):
        return False
    if rules[0].purpose is Purpose.PENALTIES:
        return True
    return _is_a_judged_game(at, call) or (at.partner.has_acted and bool(at.derived(_unruled)))


def borrowed(at: Position, offers: Sequence[Offer]) -> Iterator[Offer]:
    """Those of the offers whose calls the book names, each for the hands that may borrow it."""
    named, stuck = at.derived(_named), None
    for offer in offers:
        rules = named.get(offer.call)
        if not rules or not _keeps_its_kind(at, offer, rules[0]) or not may_borrow(at, offer.call):
            continue
        if offer.aim is Aim.PENALTY:
            yield offer.only_with(beats_it_alone(at, offer.shows))
        elif _is_a_judged_game(at, offer.call):
            yield offer.only_with(_sound_game(at, offer.call))
        else:
            if stuck is None:
                stuck = _with_no_call(at, [other for other in offers if other.call not in named])
            cells = stuck and stuck & _within_range(offer, rules)
            if share_of(cells, at.me.picture.likely) >= WORTH_A_MEANING:
                yield offer.only_with(Among(cells))


def _named(at: Position) -> dict[Call, list[Rule]]:
    named: dict[Call, list[Rule]] = {}
    for rule in at.derived(book_rules):
        named.setdefault(rule.call, []).append(rule)
    return named


def _keeps_its_kind(at: Position, offer: Offer, first: Rule) -> bool:
    """Partner will answer the book's meaning, so the two must ask the same of him."""
    if offer.artificial or offer.aim is Aim.SLAM:
        return False
    if offer.call == PASS:
        return not at.we_hold_contract and first.force is Force.NONE
    if not offer.call.is_bid:
        return first.force is offer.force and (first.purpose is Purpose.PENALTIES) == (
            offer.aim is Aim.PENALTY
        )
    return at.game_forced or _asks(first.force) is _asks(offer.force)


def _asks(force: Force) -> Force:
    return Force.ROUND if force in _FORCING else Force.NONE if force is Force.SIGN_OFF else force


def _is_a_judged_game(at: Position, call: Call) -> bool:
    """The card gives ranges for a first bid and a quiet response. Later games are a matter of values."""
    return (
        call.is_bid
        and call == game_in(call.strain)
        and at.partner.has_acted
        and (at.me.has_acted or at.contested)
    )


def _sound_game(at: Position, game: Call) -> Condition:
    needs, strain = at.derived(Needs), game.strain
    values = needs.band(strain, None if at.game_forced else needs.game(strain), None, 2)
    if strain is NT:
        return values
    trumps = 8 - at.partner.length(strain)
    return length(strain, min(6, trumps)) & values | length(strain, trumps + 2) & hcp(6)


def _unruled(at: Position) -> int:
    """The hands that no rule can fit and that would not usually pass, if there are enough to matter."""
    likely = left = at.me.picture.likely
    for rule in at.derived(book_rules):
        left &= ~rule.shows.cells()
    if left and PASS not in at.derived(_named):
        left = _without(left, passes(at, at.derived(Needs)))
    return left if share_of(left, likely) >= WORTH_A_MEANING else 0


def _with_no_call(at: Position, open_offers: list[Offer]) -> int:
    return _without(at.derived(_unruled), (offer for offer in open_offers if offer.aim is not Aim.SLAM))


def _without(cells: int, offers: Iterable[Offer]) -> int:
    """Less the hands for which one of these calls is the usual one."""
    for offer in offers:
        cells &= ~offer.shows.cells(surely=True, likely=True)
    return cells


def _within_range(offer: Offer, rules: list[Rule]) -> int:
    """A borrowed bid may be another shape, but not another strength. A force has no top."""
    usual = offer.shows.cells(likely=True)
    agreed = reduce(or_, (rule.shows.cells() for rule in rules))
    if offer.call == PASS or not agreed:
        return usual
    low, high = point_range(agreed)
    return usual & (hcp(low) if rules[0].force in _FORCING else hcp(low, high)).cells()
