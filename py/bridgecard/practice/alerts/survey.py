"""The auctions that a pair is likely to meet, and the calls in them that the opponents must be told about.

There are far too many auctions to list, so one is followed for as long as its chance is worth the work.
Seats and vulnerabilities are followed together until one of our calls means something else in some of them.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterator
from math import exp
from typing import NamedTuple

from ...bidding.alerts import disclosure
from ...bidding.engine.book import book_rules
from ...bidding.engine.inference.odds import share_of
from ...bidding.engine.inference.picture import Picture
from ...bidding.engine.inference.player import Step
from ...bidding.engine.inference.position import Position
from ...bidding.engine.language.rule import Force, Purpose, Rule
from ...bidding.engine.purposes import purpose
from ...bidding.engine.reading import cells_of, read
from ...game import DOUBLE, PASS, REDOUBLE, Auction, Call, Seat, Strain, Vulnerability
from ...notes.model import SITUATIONS, Situation
from ..auctions import Calls, Tree

Situations = tuple[Situation, ...]

_WORTH_FOLLOWING = 5e-4
"""The share of deals on which an auction comes up."""
_WORTH_A_RECORD = 1e-5
_SEAT_CHANCES = {1: 0.44, 2: 0.3, 3: 0.19, 4: 0.07}
_RAREST = 0.003
"""People make an agreed call that the robots hardly ever have the hand for."""
_AFTER_A_QUESTION = 12
_AFTER_A_CONVENTION = 4
_THEY_OPEN = 3
_AFTER_A_PASS = 0.25
_AFTER_A_SIGN_OFF = 0.1
_ALERTED = 8
_LONGEST = 30
_SOMETIMES_TOLD = (DOUBLE, REDOUBLE, Call(1, Strain.NOTRUMP))
"""Even when they are natural."""


class Turn(NamedTuple):
    """One of our side's turns to call."""

    at: Position
    situations: Situations
    chance: float
    shares: dict[Call, float]
    """Of the caller's hands."""
    overall_chance: float
    """With the other seats and vulnerabilities that reach it alike, which all get a record or none."""


class Told(NamedTuple):
    step: Step
    picture: Picture
    alert: bool


def turns(tree: Tree, always: Collection[Calls] = ()) -> Iterator[Turn]:
    """`always` are auctions, from the opening on, to follow however rare they are."""
    survey = _Survey(tree, {calls[:made] for calls in always for made in range(len(calls) + 1)})
    for opener in (Seat.NORTH, Seat.EAST):
        yield from survey.after(opener, (), SITUATIONS, 1)


def told_at(turn: Turn, regulator: str) -> Iterator[Told]:
    """The calls that are alerted, announced or artificial; the pair's own; and every opening."""
    at = turn.at
    for call in dict.fromkeys(rule.call for rule in _rules(at) if _may_be_told(at, rule)):
        chance = turn.overall_chance * turn.shares.get(call, 0)
        is_answer = bool(at.question) and call in turn.shares
        if not is_answer and chance * _ALERTED < _WORTH_A_RECORD:
            continue
        step, picture = read(at, call)
        rule = step.rule
        alert, announcement = disclosure(at, step, picture, regulator)
        if rule.purpose is Purpose.NO_AGREEMENT or (call == PASS and not at.calls):
            continue
        is_common = is_answer or chance >= _WORTH_A_RECORD
        if alert or announcement or not at.calls or (is_common and (rule.artificial or rule.origin)):
            yield Told(step, picture, alert)


def _rules(at: Position) -> tuple[Rule, ...]:
    return (*at.derived(book_rules), *at.derived(at.book.natural))


def _may_be_told(at: Position, rule: Rule) -> bool:
    is_unusual = rule.artificial or rule.unexpected or rule.origin
    forces_to_game = rule.force is Force.GAME and len(at.calls) == 2
    return bool(is_unusual) or forces_to_game or not at.calls or rule.call in _SOMETIMES_TOLD


class _Survey:
    def __init__(self, tree: Tree, always: Collection[Calls]) -> None:
        self._tree, self._always = tree, always

    def after(self, opener: Seat, calls: Calls, situations: Situations, chance: float) -> Iterator[Turn]:
        """`chance` is that of these calls, given one of these situations."""
        at = self._at(opener, calls, situations[0])
        if at.auction.is_over or len(calls) > _LONGEST:
            return
        chance_here = chance * _points_add_up(at)
        is_ours = opener.after(len(calls)).side == 0
        following: dict[Call, list[Turn]] = {}
        for group in _grouped(situations, _what_matters(at) if is_ours else lambda _: None):
            here = self._at(opener, calls, group[0])
            turn = Turn(
                here,
                group,
                chance_here * _chance_of(group),
                _shares(here, is_ours),
                chance_here * _chance_of(situations),
            )
            if is_ours:
                yield turn
            for call in turn.shares:
                following.setdefault(call, []).append(turn)
        for call, made_at in following.items():
            if call == PASS and not calls:
                continue
            longer = (*calls, call)
            interest = _interest(made_at[0].at, call, is_ours)

            def is_worth_it(alike: list[Turn], call: Call = call, interest: float = interest) -> bool:
                return sum(turn.chance * turn.shares[call] for turn in alike) * interest >= _WORTH_FOLLOWING

            if not (is_worth_it(made_at) or longer in self._always):
                continue
            for alike in _by_meaning(made_at, call):
                if is_worth_it(alike) or longer in self._always:
                    where = tuple(sorted(each for turn in alike for each in turn.situations))
                    share = sum(_chance_of(turn.situations) * turn.shares[call] for turn in alike)
                    yield from self.after(opener, longer, where, chance * share / _chance_of(where))

    def _at(self, opener: Seat, calls: Calls, situation: Situation) -> Position:
        seat, we, they = situation
        vul = Vulnerability.of(we, they)
        return self._tree.at(Auction(opener.after(1 - seat), (PASS,) * (seat - 1) + calls), vul)


def _chance_of(situations: Situations) -> float:
    return sum(_SEAT_CHANCES[seat] / 4 for seat, _, _ in situations)


def _what_matters(at: Position) -> Callable[[Situation], Hashable]:
    """A player's first bid may depend on having passed, and one early in the auction on being vulnerable."""
    made = len(at.calls)
    if not made:
        return lambda each: each[:2]
    if at.me.has_acted:
        return lambda _: None
    return lambda each: (made % 4 + each[0] > 4, made <= 2 and each[1])


def _grouped(situations: Situations, key: Callable[[Situation], Hashable]) -> list[Situations]:
    groups: dict[Hashable, list[Situation]] = {}
    for situation in situations:
        groups.setdefault(key(situation), []).append(situation)
    return [tuple(group) for group in groups.values()]


def _by_meaning(made_at: list[Turn], call: Call) -> list[list[Turn]]:
    """The turns, in groups after which the auction goes on alike."""
    if len(made_at) == 1:
        return [made_at]
    groups: dict[Hashable, list[Turn]] = {}
    for turn in made_at:
        step, picture = read(turn.at, call)
        rule = step.rule
        # Partner's continuations follow the strength of a notrump or an artificial bid.
        is_exact = call.is_bid and (rule.artificial or call.strain is Strain.NOTRUMP)
        is_agreed = step.convention or rule.artificial or rule.origin
        words = purpose(turn.at, rule, picture) if is_agreed else None
        key = words, rule.force is Force.GAME, picture.hcp[0] if is_exact else None
        groups.setdefault(key, []).append(turn)
    return list(groups.values())


def _shares(at: Position, is_ours: bool) -> dict[Call, float]:
    """Roughly how often each call is made. Where a hand's cards decide, the chance is taken to be even."""
    hands = left = at.me.picture.likely
    possible = at.me.picture.possible
    shares: dict[Call, float] = {}
    declined = 0
    for rule in at.derived(book_rules):
        surely, maybe = cells_of(rule.shows, True, True), cells_of(rule.shows, False, True)
        if possible & cells_of(rule.shows, False, False):
            share = share_of(left & surely, hands) + 0.5 * share_of(left & maybe & ~surely, hands)
            shares[rule.call] = shares.get(rule.call, _RAREST * is_ours) + share
        declined |= maybe
        left &= ~surely
        possible &= ~cells_of(rule.shows, True, False)
    if judged := share_of(left, hands) - 0.5 * share_of(left & declined, hands):
        offers = at.derived(at.book.natural)
        fits = [share_of(left & cells_of(offer.shows, False, True), left) * _taste(offer) for offer in offers]
        for offer, fit in zip(offers, fits, strict=True):
            if fit:
                shares[offer.call] = shares.get(offer.call, 0) + judged * fit / sum(fits)
    total = sum(shares.values())
    return {call: share / total for call, share in shares.items() if share}


def _taste(offer: Rule) -> float:
    """Of the natural calls that a hand may make, a pass is the commonest choice and a slam the rarest."""
    return 3 if offer.call == PASS else 0.2 if offer.call.level > 4 or not offer.call.is_bid else 1


def _points_add_up(at: Position) -> float:
    """The shares take each hand by itself, but four strong hands are never dealt together."""
    pictures = [player.picture for player in (at.me, at.lho, at.partner, at.rho)]
    excess = sum(picture.expected_hcp for picture in pictures) - 40
    variance = sum(
        chance * (points - picture.expected_hcp) ** 2
        for picture in pictures
        for points, chance in enumerate(picture.odds.hcp)
    )
    return exp(-(excess**2) / (2 * variance + 2))


def _interest(at: Position, call: Call, is_ours: bool) -> float:
    """How much more likely than usual it is that our side's next call needs explaining."""
    if not is_ours:
        return (
            _interest_after(at.rho.steps[-1].rule, len(at.rho.steps) - at.rho.passed_hand)
            if at.calls
            else _THEY_OPEN
        )
    ours = next(rule for rule in _rules(at) if rule.call == call)
    return _interest_after(ours, len(at.me.steps) - at.me.passed_hand + 1)


def _interest_after(ours: Rule, turn: int) -> float:
    """`turn` is 1 for a player's first since the opening."""
    if ours.artificial:
        return _AFTER_A_QUESTION if ours.then else _AFTER_A_CONVENTION
    if ours.force is Force.TAKEOUT or (ours.call.is_bid and ours.call.strain is Strain.NOTRUMP and turn == 1):
        return _AFTER_A_CONVENTION
    if ours.force is Force.SIGN_OFF:
        return _AFTER_A_SIGN_OFF
    if ours.call.is_bid and ours.call.level > 3:
        return _AFTER_A_PASS
    return _AFTER_A_PASS if ours.call == PASS else 1
