"""The calls open to judgement, at a position that the notes describe."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from math import inf

from ..engine.book import book_rules, built_in_rules
from ..engine.choosing import NEVER_CHOSEN, miss
from ..engine.language.cells import Shape, shapes_in, shapes_where
from ..engine.language.measures import kept_to
from ..engine.language.offer import Aim, Offer
from ..judgement import natural_rules
from ..judgement.needs import Needs
from ..values import MINIMUM_OPENING, MINIMUM_RESPONSE
from ..vocabulary import (
    ANYTHING, NOTHING, NT, PASS, SUITS, Condition, Force, Holding, Judged, Position, Rule, hcp, is_game,
)  # fmt: skip
from . import unsaid
from .lines import Played, sorted_lines, worded
from .sense import Sense

STRETCH = 2.5
"""By two points, or a shape that is not quite balanced; never by a card."""
_RELIED_ON = 4
"""How much worse it is to lie about notrump or an artificial opening, which partner acts on."""


class Stretched(Offer):
    """A call of the notes, on a hand that no rule fits."""

    __slots__ = ("words",)
    words: Condition


def offers(at: Position, usual: Sequence[Offer]) -> Iterator[Offer]:
    """`usual` are judgement's own, with those that it may borrow from a rule."""
    lines, every = at.derived(sorted_lines), _were_nothing_agreed(at)
    # A pass that was not understood stays open, or every hand would have to bid.
    understood = {each.call for each in lines.judged}
    understood |= {each.rule.call for each in (*lines.stated, *lines.restated, *lines.any_hand)}
    closed = lines.calls if PASS in understood else lines.calls - {PASS}
    if _passing_shows_the_suit(at):
        closed = closed | {PASS}
    yield from (offer for offer in usual if offer.call not in closed)
    if PASS not in closed and not any(offer.call == PASS for offer in usual):
        yield from (offer.only_with(_too_weak_to_act(at)) for offer in every if offer.call == PASS)
    for sense in lines.judged:
        natural = [offer for offer in every if offer.call == sense.call and not offer.artificial]
        yield from (worded(sense, offer, True) for offer in natural or [_offer(sense)])
    for _, rule, _ in lines.any_hand if lines.judged else ():
        offer = Offer(Aim.EXPLORE, rule.call, rule.text, rule.shows, rule.force)
        offer.artificial, offer.then, offer.alert, offer.origin = True, rule.then, rule.alert, rule.origin
        yield offer
    natural_lines = {
        each.rule.call: each for each in (*lines.restated, *lines.stated) if not each.rule.artificial
    }
    # The card's own games were written for the hands that its other calls leave.
    open_games = {rule.call for rule in at.derived(built_in_rules) if not rule.artificial}
    open_games -= lines.calls | {offer.call for offer in usual}
    yield from (offer for offer in every if offer.aim is Aim.GAME and offer.call in open_games)
    near = [
        (offer, natural_lines[offer.call])
        for offer in every
        if offer.call in natural_lines and not offer.artificial
    ]
    # Partner's question has to be answered, so an artificial answer may stretch too.
    answers = (each for each in lines.stated if each.rule.artificial and each.sense.answers_a_question)
    near += [(Offer(Aim.EXPLORE, each.rule.call, "", ANYTHING), each) for each in answers]
    yield from (_stretched(offer, line, near) for offer, line in near)
    if not at.calls:  # a good hand always reaches `nearest_opening`
        yield Offer(Aim.PASS, PASS, "", kept_to(hcp(MINIMUM_OPENING + 2)))


def nearest_opening(at: Position, hand: Holding) -> Rule:
    """For a good hand that the notes leave out: the smallest lie, in the longest suit."""

    def lie(rule: Rule) -> tuple[float, int, int]:
        held = hand.shape[rule.call.strain] if rule.call.strain in SUITS else 0
        size = miss(rule.shows, hand) * (_RELIED_ON if rule.artificial or not held else 1) + rule.call.level
        return size, -held, -rule.call.rank if held > 4 else rule.call.rank

    return min((rule for rule in at.derived(book_rules) if rule.call.is_bid), key=lie)


def _passing_shows_the_suit(at: Position) -> bool:
    """Over a pass-or-correct bid, it is no refuge for a hand that the lines leave out."""
    is_offered = at.partner.force is Force.TAKEOUT and at.partner.last.is_bid and at.rho.last == PASS
    return is_offered and any(rule.call == PASS for rule in at.derived(built_in_rules))


def _were_nothing_agreed(at: Position) -> tuple[Offer, ...]:
    bare = replace(at.book, own=lambda at, built_in: (), layers=(), layers_off_the_book=())
    return natural_rules(replace(at, book=bare, _derived={}))


def _too_weak_to_act(at: Position) -> Condition:
    """The card's pass was written to meet the card's bids, and the notes' may start higher."""
    if not at.calls:
        return hcp(0, MINIMUM_OPENING)
    if not at.we_hold_contract:
        return ANYTHING
    is_first = len(at.calls) == 2 and at.opening.level == 1 and at.opening.strain is not NT
    return hcp(0, MINIMUM_RESPONSE + 1 if is_first else max(at.derived(Needs).invite(NT), at.me.hcp[0]))


def _stretch(usual: Offer, line: Played, hand: Holding) -> float:
    """How far the hand is from the words; infinite if too far.

    A game needs only judgement's own reasons and the points that it promises, and a pass of their bid less.
    """
    sense, rule = line.sense, line.rule
    distance = miss(sense.shows, hand)
    if sense.answers_a_question and not shapes_in(sense.shows.cells()) & _a_card_from(hand.shape):
        return inf
    if is_game(rule.call) and rule.force in (Force.NONE, Force.SIGN_OFF) and sense.at.partner.has_acted:
        is_near = hand.hcp + STRETCH >= sense.points[0]
    else:
        is_near = distance <= STRETCH or (rule.call == PASS and not sense.at.we_hold_contract)
    return distance if is_near and usual.shows.holds(hand) else inf


def _stretched(usual: Offer, line: Played, rivals: Sequence[tuple[Offer, Played]]) -> Offer:
    def is_nearest(hand: Holding) -> bool:
        distance = _stretch(usual, line, hand)
        return distance < inf and all(distance <= _stretch(*rival, hand) + 1 for rival in rivals)

    rule, near = line.rule, Judged("", is_nearest, ANYTHING, NOTHING, NOTHING)
    offer = Stretched(usual.aim, rule.call, rule.text, usual.shows & near, rule.force, rule.agrees)
    offer.then, offer.contested, offer.alert, offer.origin = (
        rule.then,
        rule.contested,
        rule.alert,
        rule.origin,
    )
    offer.artificial, offer.convention, offer.words = rule.artificial, rule.convention, line.sense.shows
    return offer


@cache
def _a_card_from(shape: Shape) -> int:
    return shapes_where(lambda other: sum(abs(a - b) for a, b in zip(shape, other, strict=True)) <= 2)


def _offer(sense: Sense) -> Offer:
    """For a natural call that judgement would not have thought of, such as a jump."""
    at, call = sense.at, sense.call
    needs, force = at.derived(Needs), unsaid.force(sense, False, None)
    shape = unsaid.shape(sense, artificial=False)
    if not call.is_bid:
        aim = Aim.PASS if call == PASS else Aim.PENALTY if force is Force.NONE else Aim.TAKEOUT
        return Offer(
            aim, call, "", unsaid.strength(sense) if call == PASS or sense.stated else NEVER_CHOSEN, force
        )
    strain = call.strain
    if call.level > 5:
        return Offer(Aim.SLAM, call, "", shape & needs.band(strain, needs.slam(strain), None), force)
    if is_game(call):
        shows = shape & needs.band(strain, None if at.game_forced else needs.game(strain), needs.slam(strain))
        return Offer(Aim.GAME, call, "", shows, force)
    if force in (Force.ROUND, Force.GAME):
        return Offer(Aim.EXPLORE, call, "", shape & needs.band(strain, needs.invite(strain), None), force)
    return Offer(Aim.PART_SCORE, call, "", shape & needs.band(strain, None, needs.game(strain) - 1), force)
