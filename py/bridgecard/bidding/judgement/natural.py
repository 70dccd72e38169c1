"""The natural meaning of each call that no agreement covers."""

from collections.abc import Iterator

from ..engine.book import book_rules
from ..engine.estimate.outlook import stops
from ..engine.inference.captaincy import REFUSED
from ..vocabulary import (
    ANYTHING, DOUBLE, MAJORS, NT, PASS, SUITS, Call, Force, Position, Purpose, hcp, is_game, length, pattern,
    semi_balanced, stoppers, usually,
)  # fmt: skip
from .needs import Needs
from ..engine.language.offer import Aim, Offer
from .suits import suit_bids


def natural_rules(at: Position) -> tuple[Offer, ...]:
    needs = at.derived(Needs)
    taken = {rule.call for rule in at.derived(book_rules)}
    offers = [*_passes(at, needs)]
    if at.calls:
        for suit in SUITS:
            if suit not in at.their_suits or suit in at.partner.suits:
                offers += suit_bids(at, needs, suit)
        offers += [*_notrump(at, needs), *_cue_bids(at, needs), *_doubles(at, needs)]
    open_calls = at.legal - taken
    open_offers = tuple(_with_leave(at, [offer for offer in offers if offer.call in open_calls]))
    return open_offers or (() if taken else (_last_resort(at),))


def _with_leave(at: Position, offers: list[Offer]) -> Iterator[Offer]:
    for offer in offers:
        leave = at.captaincy.leave(offer)
        if leave is not REFUSED:
            yield offer if leave is ANYTHING else offer.only_with(leave)


def _last_resort(at: Position) -> Offer:
    call = next((call for call in (at.cheapest(NT), DOUBLE) if call in at.legal), PASS)
    return Offer(Aim.PASS, call, "Nothing else is left", ANYTHING)


def _passes(at: Position, needs: Needs) -> Iterator[Offer]:
    last = at.last_bid
    if at.forced or (at.stranded and last.level < 7):
        return
    if needs.takeout and needs.competing:
        trumps = length(last.strain, 4 if last.level < 3 else 2) if last.strain is not NT else ANYTHING
        if last.strain is not NT:
            trumps &= usually(length(last.strain, 6 - min(3, last.level)))
        yield Offer(Aim.PENALTY_PASS, PASS, "Leaves the double in", trumps if last.level < 4 else ANYTHING)
    elif not last.is_bid:
        yield Offer(Aim.PASS, PASS, "No opening bid", ANYTHING)
    elif at.we_hold_contract and is_game(last):
        yield Offer(
            Aim.PASS,
            PASS,
            "Content with the contract",
            usually(hcp(0, max(needs.slam(NT), at.me.hcp[0] + 1))),
        )
    elif at.we_hold_contract:
        top = max(at.me.hcp[0] + 1, needs.game(NT) - 1 if needs.invited else needs.invite(NT))
        yield Offer(
            Aim.PASS,
            PASS,
            "Declines the invitation"
            if needs.invited
            else "Sees no game"
            if at.partner.last.is_bid
            else "Nothing to add",
            usually(hcp(0, top)),
        )
    else:
        top = max(at.me.hcp[0] + 3, min(15 + last.level // 2, needs.game(NT) - 2 + last.level // 2))
        yield Offer(
            Aim.PASS,
            PASS,
            "Nothing more to say" if at.me.has_acted else "Nothing to say",
            usually(hcp(0, top)),
        )


def _notrump(at: Position, needs: Needs) -> Iterator[Offer]:
    shown = any(step.is_natural_bid and step.call.strain is NT for step in at.our_steps)
    open_suits = [suit for suit in at.their_suits if not (shown or stops(at, at.partner, suit))]
    stopped = stoppers(open_suits)
    named = " and ".join(suit.word for suit in open_suits)
    text = f"Natural, with {named} stopped" if open_suits else Purpose.NATURAL
    flat = stopped & usually(semi_balanced)
    cheapest, game = at.cheapest(NT), needs.game(NT)
    if at.game_forced:
        if cheapest.level < 3:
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
    shows = stopped & needs.band(NT, None if committed else game, needs.slam(NT), 3)
    for major in MAJORS:
        if at.partner.length(major) >= 3:
            shows &= length(major, 0, 7 - at.partner.length(major)) | pattern(4, 3, 3, 3)
    yield Offer(Aim.GAME, Call(3, NT), Purpose.TO_PLAY, shows)
    if cheapest.level in (4, 5) and needs.obliged and at.trumps is None:
        yield Offer(Aim.GAME, cheapest, Purpose.TO_PLAY, stopped & needs.band(NT, None, needs.slam(NT), 3))
    for level in (6, 7):
        floor = None if needs.obliged and cheapest.level == level else needs.slam(NT) + 4 * (level - 6)
        yield Offer(Aim.SLAM, Call(level, NT), Purpose.TO_PLAY, stopped & needs.band(NT, floor, None, 2))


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


def _doubles(at: Position, needs: Needs) -> Iterator[Offer]:
    if DOUBLE not in at.legal or at.standing is None:
        return
    last = at.last_bid
    if _for_takeout(at):
        low = needs.part_score(Call(last.level + (1 if last.strain.is_major else 0), SUITS[0])) + 1
        shortness = length(last.strain, 0, 3) & usually(length(last.strain, 0, 2))
        for major in MAJORS:
            if at.partner.length(major) >= 3:  # with a fit, bid it
                shortness &= length(major, 0, 7 - at.partner.length(major))
        shows = shortness & needs.band(NT, min(low, at.me.hcp[0] + 4 if at.me.has_acted else 14), None)
        yield Offer(Aim.TAKEOUT, DOUBLE, "Takeout: asks partner to bid a suit", shows, Force.TAKEOUT)
    elif not at.standing.rule.artificial or at.balancing:
        low = round(min(at.me.hcp[1] - 1, (23 if last.level < 4 else 19) - at.partner.picture.expected_hcp))
        yield Offer(
            Aim.PENALTY, DOUBLE, Purpose.PENALTIES, needs.band(NT, low, None, 3 if last.level < 4 else 6)
        )


def _for_takeout(at: Position) -> bool:
    """A double of a suit part-score is for takeout, until we have found a fit or gone after a penalty."""
    last = at.last_bid
    if (
        last.strain is NT
        or at.trumps is not None
        or at.game_forced
        or last.level > (3 if at.partner.has_acted else 4)
    ):
        return False
    if at.standing is None or at.standing.rule.artificial or (last.level == 4 and last.strain is SUITS[3]):
        return False
    described = at.partner.length(max(SUITS, key=at.partner.length)) >= 6 and at.partner.hcp[1] <= 11
    after_blood = any(step.call != PASS and step.rule.purpose is Purpose.PENALTIES for step in at.our_steps)
    return not (described or after_blood)
