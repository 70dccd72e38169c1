"""Advancing partner's overcall."""

from bridgecard.notation import Glossary

from ...vocabulary import (
    ANYTHING, DOUBLE, MAJORS, NT, PASS, REDOUBLE, SUITS, All, Call, Convention, Force, Position, Priority,
    Purpose, Rule, Rules, Strain, game_in, game_values, good_suit, hcp, honours, length, longest_suit, option,
    points, slam_interest, slam_values, support, switch, text,
)  # fmt: skip
from ..preempts.raises import raises as raises_a_preempt
from .advancing_doubles import RESPONSIVE, responsive
from .overcaller_rebids import after_a_new_suit
from .seats_and_suits import (
    best_of,
    borrowed,
    cue_bid,
    fair_suit,
    over_a_preempt,
    shown_suit,
    stopped,
    their_suits,
    unbid,
)
from .raises import FIT_JUMPS, cue_raise, fit_jumps, game_raise, good_raise, jump_raise, simple_raise

SUPPORT_CUE = Convention(
    "competitive_bidding/support_cuebids",
    "overcalls.responses.support_cuebid",
    after=("1C 1S P", "1D 1H P"),
    unset=True,
)
MIXED_RAISE = Convention(
    "competitive_bidding/mixed_raise", "overcalls.responses.jump_cuebid_mixed", after=("1C 1S P",)
)
SNAPDRAGON = Convention(
    "competitive_bidding/snapdragon", "competitive.snapdragon.play", after=("1C 1D 1H", "1D 1H 2C")
)
TRANSFERS = Convention("competitive_bidding/transfer_advances", after=("1C 1S P", "1D 1S P"))
ROSENKRANZ = Convention("competitive_bidding/rosenkranz", after=("1C 1H 1S", "1D 1S X"))
NEW_SUIT = option("overcalls.responses.new_suit", "nf_constructive")
JUMP_RAISE = option("overcalls.responses.jump_raise", "weak")
NATURAL_IN_RESPONDERS = switch("overcalls.responses.natural_in_responders_suit")
_CUE_BIDS = Glossary({"opener": ["opener"], "responder": ["responder"], "3": ["3"], "4": ["4"]})
_CUE_BY_LENGTH = text(
    "overcalls.responses.cuebids_text",
    lambda written: _CUE_BIDS.said(written) == ("opener", "3", "responder", "4") or None,
    False,
    lambda _: "a cue bid of opener's suit shows three trumps, of responder's four",
)


def advances(at: Position) -> Rules:
    suit = shown_suit(at)
    if at.partner.length(suit) >= 6 and at.partner.hcp[1] <= 10:
        yield from raises_a_preempt(suit, at)
    elif at.last_bid.level <= 3 and at.partner.last.level <= 2 and at.partner.hcp[0] < 14:
        yield from _opposite_an_overcall(at, suit)
    elif at.partner.last.level == 3 and at.last_bid < Call(3, NT) and over_a_preempt(at):
        yield from _at_the_three_level(at, suit)


def _at_the_three_level(at: Position, suit: Strain) -> Rules:
    """Partner has a good opening bid, and has already counted on about seven points from this hand."""
    more = borrowed(at)
    if suit in MAJORS:
        shows = (
            support(suit, 3, 9 + more) & hcp(6 + more)
            | support(suit, 5, 6)
            | length(suit, 2) & hcp(11 + more) & ~stopped(at)
        )
        yield Rule(game_in(suit), Purpose.TO_PLAY, shows & ~slam_interest(at, suit), agrees=suit)
        shows &= ~slam_values(at, suit)
        yield Rule(game_in(suit), Purpose.TO_PLAY, shows, agrees=suit, priority=Priority.LAST)
    for major in unbid(at):
        if major in MAJORS and at.cheapest(major).level == 3:
            shows = length(major, 5) & hcp(9 + more) & points(11 + more) | length(major, 6) & hcp(7 + more)
            yield Rule(
                at.cheapest(major),
                "A new suit, looking for a fit",
                shows,
                None if at.me.passed_hand else Force.ROUND,
            )
    no_major = All(*(length(major, 0, 5) for major in unbid(at) if major in MAJORS))
    no_fit = length(suit, 0, 2) if suit in MAJORS else ANYTHING
    yield Rule("3NT", Purpose.TO_PLAY, stopped(at) & hcp(10 + more // 2, 17) & no_major & no_fit)


def _opposite_an_overcall(at: Position, suit: Strain) -> Rules:
    more = borrowed(at)
    if at.partner.last.level == 2:
        more -= 2 if suit in MAJORS else 1
    if suit not in MAJORS:
        yield from _doubles(at, suit)
        yield from _new_suits(at, suit, more, [each for each in unbid(at) if each in MAJORS])
        yield from _notrump(at, suit, more, 2)
    yield from _raises(at, suit, 11 + max(more, -1))
    if suit in MAJORS:
        yield from _doubles(at, suit)
    yield from _new_suits(at, suit, more, unbid(at))
    yield from _notrump(at, suit, more, 1)
    if (cue := cue_bid(at)) and cue < Call(3, NT) and not _transfers(at):
        convention = SUPPORT_CUE if at.plays(SUPPORT_CUE) else None
        words = "Cue bid: a strong hand with no better call"
        # Without cue raises, a raise that is too good to invite has no other call.
        least = 15 + more - (at.partner.last.level == 2 and over_a_preempt(at))
        shows = hcp(least) if convention else hcp(least) | hcp(13 + more) & length(suit, 3)
        yield Rule(cue, words, shows, purpose=Purpose.CUE_BID, artificial=True, convention=convention)
    if not at.rho.last.is_bid:
        if suit in MAJORS and at.cheapest(suit).level == 2:
            words, shows = (
                "A raise on a doubleton honour: too good to pass",
                honours(suit, 3)(1) & hcp(10 + more),
            )
            yield Rule(at.cheapest(suit), words, length(suit, 2) & shows, purpose=Purpose.LAST_RESORT)
        shows = hcp(0, max(11, 12 + more)) & length(suit, 0, 3) | hcp(0, 6)
        yield Rule(PASS, "Too little to go on", shows)


def _raises(at: Position, suit: Strain, limit: int) -> Rules:
    theirs, raised = their_suits(at), at.cheapest(suit)
    good = support(suit, 3, limit) & hcp(limit - 2)
    if at.plays(FIT_JUMPS):
        yield from fit_jumps(at, suit, 4)
    if raised.level < 4:
        yield from game_raise(suit, 5)
    if theirs and at.plays(MIXED_RAISE) and at.jump(theirs[0]) < Call(3, suit):
        shows = support(suit, 4, 8, limit - 1) & hcp(6, 9)
        yield good_raise(at.jump(theirs[0]), "Mixed raise: four trumps", shows, suit, MIXED_RAISE)
    style = at.card[JUMP_RAISE] if at.plays(SUPPORT_CUE) or at.card.sets(JUMP_RAISE) else "invitational"
    yield from jump_raise(at, suit, style, 4 if at.plays(SUPPORT_CUE) else 3, limit)
    if _transfers(at):
        call = Call(2, Strain(suit - 1))
        yield good_raise(call, "Transfer advance: a limit raise or better", good, suit, TRANSFERS)
    elif at.plays(SUPPORT_CUE):
        yield from _cue_raises(at, suit, limit)
    if at.plays(ROSENKRANZ) and raised.level == 2:
        call = REDOUBLE if at.rho.last == DOUBLE else DOUBLE
        shows = support(suit, 3, 6, limit - 1) & honours(suit, 3)(1)
        yield good_raise(call, "Rosenkranz: a raise with a top honour", shows, suit, ROSENKRANZ, Force.ROUND)
    if raised.level == 2:
        yield simple_raise(raised, support(suit, 3, 6) & hcp(4, limit))
    elif raised.level == 3:
        # Once the cue bid would go past three of the suit, the raise has to cover the invitations too.
        cue = cue_bid(at)
        top = limit + 1 if cue is None or cue > raised else limit
        shows = support(suit, 4, 6) | support(suit, 3, 8)
        if suit in MAJORS and (cue is None or cue > raised):
            yield Rule(
                game_in(suit),
                Purpose.TO_PLAY,
                length(suit, 3) & game_values(at, suit) & hcp(8, 14),
                agrees=suit,
            )
        yield Rule(raised, "Competitive raise", shows & hcp(4, top), agrees=suit)


def _cue_raises(at: Position, suit: Strain, limit: int) -> Rules:
    theirs, cue = their_suits(at), cue_bid(at)
    if cue is None:
        return
    if cue > Call(3, suit):
        limit += 2
    good = support(suit, 3, limit) & hcp(limit - 2)
    if len(theirs) == 2 and (at.card[_CUE_BY_LENGTH] or at.card[NATURAL_IN_RESPONDERS]):
        openers, responders = map(at.cheapest, sorted(theirs, key=lambda each: each is not at.opening.strain))
        if not at.card[NATURAL_IN_RESPONDERS] and responders < Call(3, suit):
            words = "Cue-bid raise: a limit raise or better, with four trumps"
            yield good_raise(responders, words, good & length(suit, 4), suit, SUPPORT_CUE)
        if openers < Call(4, suit):
            yield good_raise(openers, "Cue-bid raise: a limit raise or better", good, suit, SUPPORT_CUE)
    else:
        yield from cue_raise(at, suit, good, SUPPORT_CUE, Force.ROUND)


def _doubles(at: Position, suit: Strain) -> Rules:
    suits, level = unbid(at), at.last_bid.level
    if responsive(at) and len(suits) == 2:
        shows = All(*(length(each, 4) for each in suits)) & length(suit, 0, 2) & hcp(5 + 2 * level)
        shows &= longest_suit(0, 5)
        yield Rule(DOUBLE, "Responsive double: the unbid suits", shows, Force.TAKEOUT, convention=RESPONSIVE)
    elif len(suits) == 1 and level <= 2 and at.plays(SNAPDRAGON):
        shows = length(suits[0], 5) & length(suit, 2, 3) & hcp(6 + level)
        words = f"Snapdragon double: {suits[0].word}, and tolerance for partner's suit"
        yield Rule(DOUBLE, words, shows, Force.TAKEOUT, convention=SNAPDRAGON)
    if at.rho.last == DOUBLE:
        yield Rule(REDOUBLE, "A good hand without a fit", hcp(11) & length(suit, 0, 2))


def _transfers(at: Position) -> bool:
    """From the cue bid up to the bid below the raise, each bid shows the next suit."""
    played = at.card[NEW_SUIT] == "transfer" or at.plays(TRANSFERS)
    return played and at.partner.last.level == 1 and at.opening.level == 1 and not at.rho.last.is_bid


def _new_suits(at: Position, partners: Strain, more: int, suits: list[Strain]) -> Rules:
    style = at.card[NEW_SUIT]
    if at.card[NATURAL_IN_RESPONDERS] and at.rho.last.level == 1 and at.rho.last.strain in SUITS:
        suit = at.rho.last.strain
        yield Rule(
            at.cheapest(suit), "Natural, in responder's suit", length(suit, 5) & good_suit(suit) & hcp(9, 15)
        )
    for suit in suits:
        call = at.cheapest(suit)
        cards = length(suit, 5) & best_of(suit, suits)
        if suit in MAJORS:
            shows = length(suit, 7) | length(suit, 6) & good_suit(suit) & hcp(13)
            yield Rule(
                game_in(suit),
                Purpose.TO_PLAY,
                shows & game_values(at, suit) & hcp(11) & ~slam_interest(at, suit),
            )
        if _transfers(at) and at.opening.strain < suit < partners:
            words = f"Transfer advance: {suit.word}"
            shows = cards & points(10)
            yield Rule(
                Call(2, Strain(suit - 1)), words, shows, artificial=True, convention=TRANSFERS, then=_accept
            )
        elif call.level <= 3:
            low = (0, 8, 10, 12)[call.level] + max(0, more) - (2 if style == "nf" else 0)
            shows = (
                cards & hcp(low - 1) & points(low + 1) & (fair_suit(suit) | length(suit, 6) | hcp(low + 2))
            )
            shows |= cards & length(suit, 6) & good_suit(suit) & hcp(low - 3) & points(low - 1)
            shows |= length(suit, 7) & (fair_suit(suit) | length(suit, 8)) & hcp(2 * call.level + 1)
            if call.level == 1:
                shows |= cards & hcp(low)
                four = length(suit, 4) & (fair_suit(suit) | ~stopped(at))
                shows |= four & hcp(low + 1) & length(partners, 0, 2) & best_of(suit, suits)
            if style in ("forcing", "transfer") and not at.me.passed_hand:
                yield Rule(call, "A new suit, looking for a fit", shows, Force.ROUND, then=after_a_new_suit)
            else:
                words = (
                    "A new suit, not forcing"
                    if style == "nf"
                    else "A new suit: constructive, but not forcing"
                )
                shows &= hcp(0, (12 if style == "nf" else 15) + max(0, more))
                yield Rule(call, words, shows, then=after_a_new_suit)


def _accept(at: Position) -> Rules:
    suit = Strain(at.partner.last.strain + 1)
    yield Rule(
        Call(2, suit),
        "Completes the transfer",
        hcp(0, 14) & (length(suit, 2) | length(at.me.last.strain, 0, 5)),
    )


def _notrump(at: Position, suit: Strain, more: int, lowest: int) -> Rules:
    flat = stopped(at) & length(suit, 0, 2 if suit in MAJORS else 5) & (length(suit, 1) | hcp(13))
    yield Rule("3NT", Purpose.TO_PLAY, flat & hcp(15 + more, 19))
    if at.last_bid.level <= 2:
        yield Rule(
            "2NT",
            Purpose.NATURAL,
            flat & hcp(12 + more + (-2 < more < 1 and suit not in MAJORS), 14 + more),
            Force.INVITE,
        )
    if lowest == 1:
        # Four small cards will do at this level: the suit cannot run far.
        flat |= All(*(length(each, 4) for each in their_suits(at))) & length(suit, 0, 2) & hcp(10 + more)
        yield Rule("1NT", Purpose.NATURAL, flat & hcp(8 + more, 12 + more))
