"""The calls that judgement may choose from, each with its natural meaning. `weighing` chooses."""

from collections.abc import Iterator

from ..engine.book import book_rules
from ..engine.estimate.outlook import stops
from ..engine.inference.captaincy import REFUSED
from ..engine.language.offer import Aim, Offer
from ..vocabulary import (
    ANYTHING, DOUBLE, MAJORS, NT, PASS, SUITS, Call, Force, Position, Purpose, Strain, length, pattern,
    semi_balanced, stoppers, usually,
)  # fmt: skip
from .doubles import doubles
from .gaps import borrowed
from .needs import Needs
from .passes import passes
from .slams import without_asking
from .suits import suit_bids


def natural_rules(at: Position) -> tuple[Offer, ...]:
    needs = at.derived(Needs)
    taken = {rule.call for rule in at.derived(book_rules)}
    offers = [*passes(at, needs)]
    if at.calls:
        for suit in SUITS:
            if suit not in at.their_suits or suit in at.partner.suits:
                offers += suit_bids(at, needs, suit)
        offers += [*_notrump(at, needs), *_cue_bids(at, needs), *doubles(at, needs)]
    offers = list(_with_leave(at, [offer for offer in offers if offer.call in at.legal]))
    open_offers = (*(offer for offer in offers if offer.call not in taken), *borrowed(at, offers))
    return open_offers or (() if taken else (_last_resort(at),))


def _with_leave(at: Position, offers: list[Offer]) -> Iterator[Offer]:
    for offer in offers:
        leave = at.captaincy.leave(offer)
        if leave is not REFUSED:
            yield offer if leave is ANYTHING else offer.only_with(leave)


def _last_resort(at: Position) -> Offer:
    call = next((call for call in (at.cheapest(NT), DOUBLE) if call in at.legal), PASS)
    return Offer(Aim.PASS, call, "Nothing else is left", ANYTHING)


def _notrump(at: Position, needs: Needs) -> Iterator[Offer]:
    shown = any(step.is_natural_bid and step.call.strain is NT for step in at.our_steps)
    open_suits = [suit for suit in at.their_suits if not (shown or stops(at, at.partner, suit))]
    stopped = stoppers(open_suits)
    named = " and ".join(suit.word for suit in open_suits)
    text = f"Natural, with {named} stopped" if open_suits else Purpose.NATURAL
    flat = stopped & usually(semi_balanced)
    cheapest, game = at.cheapest(NT), needs.game(NT)
    if at.game_forced:
        if cheapest.level < 3 and at.trumps not in MAJORS:
            yield Offer(Aim.EXPLORE, cheapest, text, flat)
    else:
        if cheapest.level == 1:
            low = None if needs.obliged else needs.part_score(cheapest)
            yield Offer(Aim.PART_SCORE, cheapest, text, flat & needs.band(NT, low, needs.invite(NT)))
        if cheapest.level == 2 and needs.obliged and not needs.takeout:
            yield Offer(Aim.PART_SCORE, cheapest, text, flat & needs.band(NT, None, game - 1))
        elif cheapest.level <= 2 and (at.partner.has_acted or at.me.hcp[0] > 10):
            shows = flat & needs.band(NT, needs.invite(NT), game - 1, 1)
            yield Offer(Aim.INVITE, Call(2, NT), text, shows, Force.INVITE)
    committed = at.game_forced or (needs.obliged and cheapest.level == 3 and not needs.takeout)
    shows = stopped & needs.for_game(NT, None if committed else game)
    for major in MAJORS:
        shows &= length(major, 0, 7 - _counted_on(at, major)) | pattern(4, 3, 3, 3)
    yield Offer(Aim.GAME, Call(3, NT), Purpose.TO_PLAY, shows)
    if cheapest.level in (4, 5) and needs.obliged and at.trumps is None:
        yield Offer(Aim.GAME, cheapest, Purpose.TO_PLAY, stopped & needs.band(NT, None, needs.slam(NT), 3))
    for level in (6, 7):
        floor = None if needs.obliged and cheapest.level == level else needs.slam(NT) + 4 * (level - 6)
        shows = stopped & needs.band(NT, floor, None, 2) & without_asking(at, Call(level, NT))
        yield Offer(Aim.SLAM, Call(level, NT), Purpose.TO_PLAY, shows)


def _counted_on(at: Position, major: Strain) -> int:
    """Partner's length, for the choice between four of a major and 3NT."""
    if major in at.their_suits:
        return 0
    raised = at.trumps is major and major in at.me.suits and major in at.partner.suits
    return max(at.partner.length(major), 8 - max(5, at.me.length(major)) if raised else 1)


def _cue_bids(at: Position, needs: Needs) -> Iterator[Offer]:
    if not at.partner.has_acted or at.partner.steps[-1].rule.purpose is Purpose.CUE_BID:
        return
    calls = [at.cheapest(suit) for suit in at.their_suits if suit not in at.partner.suits]
    if calls and min(calls) < Call(3, NT) and not (at.trumps is not None and at.trumps.is_major):
        shows = needs.band(NT, None if at.game_forced else needs.game(NT), None, 1)
        yield Offer(
            Aim.CUE_BID,
            min(calls),
            "Cue bid: asks for a stopper or more about partner's hand",
            shows,
            Force.GAME,
        )
