"""Rubber bridge with a part-score on: bid no higher than game needs, and go past it only to try for slam.

The system still says what a hand is worth and which strain it likes. This chapter brings its bids down to the
score, and takes over once partner's bid is game. A jump shift or a strong opening forces as it always did.
"""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from typing import TypeVar

from ..engine.book import Book, book_rules
from ..engine.inference.captaincy import REFUSED
from ..engine.inference.contracts import cheapest_over
from ..engine.inference.player import Player
from ..engine.language.offer import Aim, Offer
from ..values import counted_on, for_6nt
from ..vocabulary import (
    ANYTHING, MAJORS, NT, PASS, SUITS, Call, Condition, Force, Judged, Position, Purpose, Rule, Rules, Strain,
    aces, balanced, hcp, is_game, length, longest, points, semi_balanced, shortest_suit, stoppers, strength,
)  # fmt: skip

_R = TypeVar("_R", bound=Rule)
System = Sequence[Rule]
"""The rules as they would be with no part-score."""
FOUR_NOTRUMP = Call(4, NT)
_FORCING = (Force.ROUND, Force.GAME)


def with_part_scores(book: Book) -> Book:
    """The same book, minding our part-score. A pair's own agreements stand as they are."""

    def agreed(at: Position, system: System) -> Sequence[Rule]:
        own = book.own(at, system)
        if not _has_a_say(at):
            return own
        chapter = _once_game_is_bid if _partner_has_bid_game(at) else _on_the_way
        open_calls = at.legal - {rule.call for rule in own}
        return [*own, *(rule for rule in chapter(at, system) if rule.call in open_calls)]

    def judged(at: Position) -> tuple[Offer, ...]:
        if not _has_a_say(at):
            return book.natural(at)
        if _partner_has_bid_game(at):
            return ()
        # A call that this chapter names must not be closed to judgement before it is brought down.
        plain = replace(at, book=book, _derived={})
        offers = (offer for offer in book.natural(plain) if not _forces_to_game(offer))
        return tuple(_brought_down(at, offer, at.derived(book_rules)) for offer in offers)

    def may_borrow(at: Position, call: Call) -> bool:
        return _has_a_say(at) or book.may_borrow(at, call)

    return replace(book, own=agreed, natural=judged, may_borrow=may_borrow)


def _has_a_say(at: Position) -> bool:
    """Not after a strong force, nor from a full game up: the system's slam bidding is needed there."""
    if (
        not at.scoring.north_south
        or not (at.me.has_acted or at.partner.has_acted)
        or _is_forced_to_full_game(at)
    ):
        return False
    return _is_invited(at) or not any(
        step.call.level > 3 if step.rule.artificial else step.call.is_bid and is_game(step.call)
        for step in at.our_steps
    )


def _is_forced_to_full_game(at: Position) -> bool:
    """By a strong opening, a jump or a convention. A simple two-over-one forces only to game at the score."""
    bids = [step for step in at.steps if step.call.is_bid]
    if at.game_forced and _opened_strong(at):
        return True
    return at.game_forced and any(
        step.rule.artificial or before is None or step.call > cheapest_over(before.call, step.call.strain)
        for before, step in zip((None, *bids), bids, strict=False)
        if step.rule.force is Force.GAME and step in at.our_steps
    )


def _opened_strong(at: Position) -> bool:
    return at.we_opened and at.opening.level == 2 and at.steps[at.passes_before_opening].forcing


# The score


def _on(at: Position) -> str:
    return f"with {at.scoring.north_south} on"


def _games(at: Position, strain: Strain, system: System) -> list[Call]:
    """The bids that are game at the score, up to the full game, and that no convention has taken."""
    taken = {rule.call for rule in system if rule.artificial}
    calls = (Call(level, strain) for level in range(at.cheapest(strain).level, strain.game_level + 1))
    return [call for call in calls if at.completes_game(call) and call not in taken]


def _game_in_hand(at: Position) -> Strain | None:
    """The strain of the bid that stands, if it is ours and is game."""
    bid = at.standing
    ours = bid and at.we_hold_contract and bid.is_natural_bid and at.completes_game(bid.call)
    return at.last_bid.strain if ours else None


def _partner_has_bid_game(at: Position) -> bool:
    may_pass = not at.forced and at.partner.force is not Force.TAKEOUT
    return _game_in_hand(at) is not None and at.calls[-2:] == (at.last_bid, PASS) and may_pass


def _fit(at: Position, suit: Strain, cards: int = 8) -> Condition:
    return length(suit, cards - at.partner.length(suit))


def _points_for(at: Position, call: Call) -> int:
    """Twenty between us for the two level, 23 for the three, and a few more at notrump."""
    return int(14 + 3 * call.level + 3 * (call.strain is NT) - counted_on(at))


def _strains(at: Position) -> list[Strain]:
    """Partner's suits first, then the others from spades down, and notrump."""
    suits = [suit for suit in reversed(SUITS) if suit not in at.their_suits]
    return [*sorted(suits, key=lambda suit: (suit not in at.partner.suits, -suit)), NT]


# Until game is bid


def _on_the_way(at: Position, system: System) -> Rules:
    slamming: list[Rule] = []
    if at.partner.has_acted and not _is_asked(at):
        slamming += [*_slams(at, system), *(() if _is_invited(at) else _tries(at, system))]
    kept_for_slam: list[Rule] = []
    for rule in system:
        if rule.call == PASS:
            yield from _stretch(at, system)
        strain, lowered = _heading_for(rule), _brought_down(at, rule, system)
        if lowered is rule:
            if _still_forces(at, rule) and not _opened_strong(at):
                yield rule.only_with(_slam_interest(at, NT))
            elif _forces_to_game(rule):
                kept_for_slam.append(rule)
                yield rule.only_with(_slam_interest(at, strain))
            else:
                if _may_miss_game(at, rule):
                    yield from (force.only_with(rule.shows) for force in kept_for_slam)
                yield rule
        elif rule.artificial:
            yield lowered.only_with(~_slam_interest(at, strain))
            yield rule
        elif not _is_weak_jump_shift(at, rule):
            # A hand that wants a slam cannot risk a bid that partner may now pass.
            yield from (
                each.only_with(rule.shows)
                for each in slamming
                if rule.force in _FORCING or _heading_for(each) is strain
            )
            yield lowered
    yield from slamming
    yield from _stretch(at, system)


def _stretch(at: Position, system: System) -> Rules:
    """Partner's bid is just short of game: worth one more, on less than an invitation would need."""
    last = at.last_bid
    if at.calls[-2:] != (last, PASS) or not at.partner.steps[-1].is_natural_bid or at.completes_game(last):
        return
    for strain in dict.fromkeys((last.strain, *at.me.suits, NT)):
        call = at.cheapest(strain)
        if call not in _games(at, strain, system):
            continue
        values = strength(strain)(_points_for(at, call))
        if strain is last.strain:
            yield Rule(call, _is_enough(at, strain), values if strain is NT else values & _fit(at, strain))
        elif call.level <= (1 if strain is NT else 2):
            shape = _suited(at, NT) if strain is NT else length(strain, max(5, at.me.length(strain) + 1))
            yield Rule(call, _is_enough(at, strain), values & shape)


def _is_asked(at: Position) -> bool:
    """Partner's convention asked a question, and the steps of the answer are not ours to change."""
    return at.forced and at.partner.steps[-1].rule.artificial and at.question is not None


def _jumps_in_a_new_suit(at: Position, rule: Rule) -> bool:
    call = rule.call
    new_suit = call.is_bid and not rule.artificial and call.strain not in (NT, *at.our_suits)
    return new_suit and call > at.cheapest(call.strain)


def _still_forces(at: Position, rule: Rule) -> bool:
    return rule.force in _FORCING and (_jumps_in_a_new_suit(at, rule) or _opened_strong(at))


def _is_weak_jump_shift(at: Position, rule: Rule) -> bool:
    """Brought down, it would pass for a sound response."""
    return _jumps_in_a_new_suit(at, rule) and not rule.shows.cells() & hcp(10).cells()


def _forces_to_game(rule: Rule) -> bool:
    """By a convention. At the score, that is for hands that want a slam."""
    return rule.artificial and rule.force is Force.GAME


def _may_miss_game(at: Position, rule: Rule) -> bool:
    """Whether partner may pass it short of game. A hand with game values must then force after all."""
    bid = rule.call
    return bid.is_bid and not (rule.artificial or rule.force in _FORCING or at.completes_game(bid))


def _shows_no_suit(at: Position, rule: Rule) -> bool:
    """A bid to show a stopper, say, is no place to play, whatever it would score."""
    suit = rule.call.strain
    probes = rule.force in _FORCING and not rule.artificial and suit not in (NT, *at.our_suits)
    return probes and rule.agrees is None and bool(rule.shows.cells() & length(suit, 0, 2).cells())


def _heading_for(rule: Rule) -> Strain:
    """A raise or a game try leads to the trump suit, whatever it names."""
    if rule.agrees is not None and (rule.artificial or rule.force is not Force.NONE):
        return rule.agrees
    return rule.call.strain if rule.call.is_bid and not rule.artificial else NT


def _brought_down(at: Position, rule: _R, system: System) -> _R:
    """The same hands make the lowest bid that is game, which asks for nothing more."""
    call, strain = rule.call, _heading_for(rule)
    if not call.is_bid or call > Call(strain.game_level, strain) or _still_forces(at, rule):
        return rule
    if _shows_no_suit(at, rule):
        return rule
    if rule.artificial and (strain is NT or _is_asked(at) or rule.purpose is Purpose.STANDS_FOR_A_SUIT):
        return rule
    if _game_in_hand(at) is strain and not at.forced:
        return _instead(at, rule, PASS, _game_is_bid(at))
    games = _games(at, strain, system)
    if not games or (call.strain is strain and not rule.artificial and call < games[0]):
        return rule
    if (
        call == games[0]
        and _is_asked(at)
        and not at.game_forced
        and rule.force in (Force.NONE, Force.SIGN_OFF)
    ):
        return rule
    return _instead(at, rule, games[0], _is_enough(at, strain))


def _is_enough(at: Position, strain: Strain) -> str:
    kind = "Raise" if strain in at.partner.suits and strain not in at.me.suits else "Natural"
    return f"{kind}: enough for game {_on(at)}, so partner may pass"


def _instead(at: Position, rule: _R, call: Call, text: str) -> _R:
    plain = copy(rule)
    plain.call, plain.text, plain.force = call, text, Force.SIGN_OFF if at.game_forced else Force.NONE
    plain.artificial = plain.unexpected = False
    plain.purpose = plain.convention = plain.then = plain.contested = None
    if isinstance(plain, Offer):
        plain.aim = Aim.PASS if call == PASS else Aim.SUPPORT if plain.aim is Aim.SUPPORT else Aim.PART_SCORE
    return plain


# Once partner has bid it


def _game_is_bid(at: Position) -> str:
    return f"{at.last_bid.symbol} is already game {_on(at)}"


def _once_game_is_bid(at: Position, system: System) -> Rules:
    invited = _is_invited(at)
    yield from _transfers(at, system)
    for rule in system:
        if rule.artificial or _still_forces(at, rule) or rule.call.level > rule.call.strain.game_level:
            yield rule.only_with(_to_go_on(at, rule))
    yield from _slams(at, system)
    yield from _last_words(at, system) if invited else _tries(at, system)
    yield from _corrections(at, system)
    yield Rule(PASS, f"Declines the slam try: {_game_is_bid(at)}" if invited else _game_is_bid(at))


def _to_go_on(at: Position, rule: Rule) -> Condition:
    """What a robot needs for the system's call. A person who makes it with less is still understood."""
    strain, high = _heading_for(rule), rule.call.level > 3
    keen = _slam_interest(at, strain)
    needs = _slam_values(at, strain) if high or _is_invited(at) else keen
    if _is_invited(at):
        return needs
    if _still_forces(at, rule):
        return _slam_interest(at, NT)
    return Judged("interest in slam", needs.holds, keen if high else ANYTHING, keen, needs)


def _transfers(at: Position, system: System) -> Rules:
    """A long major is a safer game than partner's notrump, unless the hand is flat and has its share."""
    for major in MAJORS:
        for rule in system:
            shows_it = not rule.shows.cells() & ~length(major, 5).cells()
            if rule.artificial and rule.call.is_bid and rule.call < Call(2, major) and shows_it:
                yield rule.only_with(length(major, 6) | ~balanced | hcp(0, 5) | _slam_interest(at, major))


def _corrections(at: Position, system: System) -> Rules:
    """Another strain, for a hand that does not like partner's. With trumps agreed, it is a slam try."""
    for strain in _strains(at):
        call = at.cheapest(strain)
        if strain is at.last_bid.strain or any(rule.artificial and rule.call == call for rule in system):
            continue
        if at.trumps is at.last_bid.strain and call.level < 4 and not _is_invited(at):
            shows = REFUSED & _slam_interest(at, at.last_bid.strain)
            yield Rule(call, _is_a_try(at), shows, Force.ROUND, agrees=at.trumps, then=_slam_try)
        elif call.level <= strain.game_level:
            text = f"Natural: looks for a safer game {_on(at)}, and partner may pass"
            yield Rule(call, text, _prefers(at, call))


def _prefers(at: Position, call: Call) -> Condition:
    strain, theirs, high = call.strain, at.last_bid.strain, call.level > 2
    misfit = shortest_suit(0, 1) if theirs is NT else ~_fit(at, theirs, 7) & length(theirs, 0, 2)
    no_fit = ~balanced if theirs is NT else ~_fit(at, theirs)
    if len(at.me.bids) > 2:
        no_fit = misfit  # it is time to stop
    if strain is NT:
        # Over three of a suit, 3NT needs no more tricks, and so no more points.
        needed = _points_for(at, at.last_bid if call.level == at.last_bid.level == 3 else call)
        return misfit & stoppers(at.their_suits) & hcp(needed if call.level > 1 else 6)
    if strain in at.partner.suits:
        return no_fit & _fit(at, strain, 8 + (high and theirs is NT)) | misfit & _fit(at, strain, 7 + high)
    if strain in at.me.suits:
        unshown = length(strain, max(6, at.me.length(strain) + 1))
        if theirs is NT:
            return unshown & (misfit | no_fit & length(strain, 7) if high else no_fit)
        void = length(theirs, 0, 0) & length(strain, 5 + high)
        return unshown & (misfit | no_fit & length(strain, 7)) | misfit & void
    if call.level == 1:
        return no_fit & length(strain, 4) & hcp(6)
    # A second suit leaves partner a choice at the same level, if it ranks below the first.
    second = any(at.cheapest(suit).level == call.level and suit > strain for suit in at.me.suits)
    shape = no_fit & length(strain, 6 + high) | misfit & length(strain, 5 + high - second)
    if second and not high:
        return shape | no_fit & length(strain, 5)
    values = hcp(_points_for(at, call))
    return (
        shape
        & (values | misfit & length(strain, 6 + high))
        & (length(strain, 5) if at.me.suits else longest(strain))
    )


# Slam


def _is_invited(at: Position) -> bool:
    return at.question is _slam_try and at.rho.last == PASS


def _slam_try(at: Position) -> Rules:
    """Marks the try. `_once_game_is_bid` answers it, since that sees the system's ways to ask for aces."""
    return ()


def _is_a_try(at: Position) -> str:
    return f"Invites slam: {_on(at)}, this is more than game needs"


def _hoped_for(player: Player) -> int:
    """The points that a slam try looks for: a good hand, for what has been shown."""
    low, high = player.hcp
    return min(high, 14 if low < 10 else max(17, low + 3))


def _slam_interest(at: Position, strain: Strain) -> Condition:
    return _worth(at, strain, for_6nt(_hoped_for(at.partner)))


def _slam_values(at: Position, strain: Strain) -> Condition:
    opposite_a_minimum = for_6nt(max(at.partner.hcp[0], int(counted_on(at))))
    invited = _is_invited(at) and (strain is NT or at.partner.length(strain) > 1)
    accepts = max(_hoped_for(at.me) - 1, at.me.hcp[0] + 1)
    return _worth(at, strain, min(accepts, opposite_a_minimum) if invited else opposite_a_minimum)


def _worth(at: Position, strain: Strain, least: int) -> Condition:
    """When it comes to slam, short suits count only with a fit, and for three points at most."""
    if strain is NT or at.partner.length(strain) < 2:
        return hcp(least) if strain is NT else points(least) & hcp(least - 2)
    return strength(strain)(least) & hcp(least - 3)


def _suited(at: Position, strain: Strain) -> Condition:
    if strain is NT:
        opposite_notrump = _game_in_hand(at) is NT
        return stoppers(at.their_suits) & (ANYTHING if opposite_notrump else semi_balanced)
    return _fit(at, strain) if at.partner.length(strain) > 1 else length(strain, 6)


def _slams(at: Position, system: System) -> Rules:
    """By way of 4NT, where that asks about this suit."""
    asks = [rule for rule in system if rule.call == FOUR_NOTRUMP and rule.artificial]
    for strain in _strains(at):
        shows = _suited(at, strain) & _slam_values(at, strain)
        if strain is not NT and asks and asks[0].agrees is strain:
            ask = copy(asks[0])
            ask.shows = shows
            yield ask
        elif strain is NT or strain in at.our_suits:
            yield Rule(Call(6, strain), Purpose.TO_PLAY, shows & (aces(2) | _slam_values(at, NT)))


def _tries(at: Position, system: System) -> Rules:
    """Every natural bid past game. A robot makes the lowest."""
    forcing = {rule.call for rule in system if _still_forces(at, rule)}
    for strain in _strains(at):
        games, keen = _games(at, strain, system), _slam_interest(at, strain)
        for call in games if _game_in_hand(at) is strain else games[1:]:
            if call in forcing:
                continue
            if strain not in (NT, *at.our_suits) and call == at.jump(strain) and call.level < 4:
                shows = _slam_interest(at, NT) & length(strain, 5) & longest(strain)
                yield Rule(call, "Jump shift: interest in slam", shows, Force.ROUND)
            else:
                agrees = strain if strain in at.partner.suits else None
                yield Rule(
                    call,
                    _is_a_try(at),
                    keen & _suited(at, strain),
                    Force.INVITE,
                    agrees=agrees,
                    then=_slam_try,
                )


def _last_words(at: Position, system: System) -> Rules:
    """Over a try, a player may go on to the full game from habit. A robot has no need to."""
    for call in _games(at, at.last_bid.strain, system):
        yield Rule(call, "Declines the slam try", REFUSED & ~_slam_values(at, call.strain), Force.SIGN_OFF)
