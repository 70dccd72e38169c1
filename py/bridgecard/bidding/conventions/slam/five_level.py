"""Slam tries that go past game in a major, for hands that a count of key cards would not help."""

from functools import partial

from ... import essentials
from ...values import at_best, for_a_suit_slam
from ...vocabulary import (
    DOUBLE, MAJORS, NOTHING, PASS, SPADES, SUITS, All, Call, Condition, Force, Holding, Judged, Position,
    Priority, Purpose, Rule, Rules, Strain, controls, game_in, honours, key_cards, length, shortest_suit,
    strength,
)  # fmt: skip
from ..understood import off_the_card, understood
from . import asking, prospects
from .asking_style import CONTROL_BIDS, first_round_only
from .control_bids import bids, suits_shown
from .inquiry import SlamTry, privately
from .placing import always_passes
from .treatments import CONTROLS_FIRST

WORTH_PASSING_GAME = 0.5
"""The chance of twelve tricks at which the five level is safe enough."""


def safe_at_the_five_level(at: Position, trumps: Strain) -> Condition:
    return privately(lambda hand: prospects.chances(at, hand, trumps)[0] >= WORTH_PASSING_GAME - 0.05)


def five_level_tries(at: Position) -> Rules:
    if not asking.may_explore(at) or at.rho.last == DOUBLE:
        return
    trumps = asking.key_suit(at)
    if trumps not in MAJORS or not (trumps is at.trumps or trumps in at.partner.suits):
        return
    if at.contested and at.partner.length(trumps) > 5 and at.partner.hcp[1] <= 11:
        return  # opposite a pre-empt, a leap only takes away their room
    strong, five = strength(trumps)(for_a_suit_slam(at_best(at, 4)) - 3), Call(5, trumps)
    if five > at.cheapest(trumps) or (at.we_hold_contract and at.last_bid == game_in(trumps)):
        yield _invitation(at, five, strong)
    if trumps is at.trumps and at.me.bids and at.we_hold_contract and at.last_bid <= game_in(trumps):
        for call in (Call(4, SPADES), *(Call(5, suit) for suit in SUITS)):
            if game_in(trumps) < call < five and not (call.level == 4 and SPADES in at.our_suits):
                yield _control_bid(at, call, trumps)


def _suit_in_question(at: Position, trumps: Strain) -> Strain | None:
    """Their suit; or else the only one that our side has neither bid nor shown a control in."""
    named = {*at.our_suits, *suits_shown(at), *suits_shown(at, by_partner=True), trumps}
    left = at.their_suits or [suit for suit in SUITS if suit not in named]
    return left[0] if len(left) == 1 else None


def _invitation(at: Position, five: Call, strong: Condition) -> Rule:
    trumps = five.strain
    suit, fit = _suit_in_question(at, trumps), length(trumps, 8 - at.partner.length(trumps))

    def invites(wanted: str, held: Condition, shows: Condition) -> Rule:
        text, then = (
            f"Invites slam: asks partner to bid six with {wanted}",
            partial(_answers, trumps, wanted, held),
        )
        return SlamTry(five, text, shows, Force.INVITE, agrees=trumps, then=then, priority=Priority.LATE)

    if suit is None:
        # Less is expected of a hand that has only raised.
        raised = at.partner.length(trumps) < at.me.length(trumps)
        held = honours(trumps, 2)(1) if raised else honours(trumps, 3)(2)
        return understood(invites("good trumps", held, strong & fit))

    def needs_only_that(hand: Holding) -> bool:
        if essentials.weak_suits(at, hand, trumps) != [suit] or essentials.is_hopeless(at, hand, trumps):
            return False
        # Partner will bid six on that control alone, so the key cards must be there.
        enough = key_cards(trumps).of(hand) + at.partner.hcp[0] // 7 >= 4
        return enough and prospects.chances(at, hand, trumps)[0] >= asking.WORTH_A_GAMBLE

    shows = Judged("the values for slam", needs_only_that, strong & fit, strong & controls(1), NOTHING)
    return invites(f"a control in {suit.word}", essentials.control(suit) & key_cards(trumps)(1), shows)


def _answers(trumps: Strain, wanted: str, held: Condition, at: Position) -> Rules:
    yield Rule(Call(6, trumps), f"Accepts, with {wanted}", held, Force.SIGN_OFF, then=always_passes)
    yield Rule(PASS, f"Declines, without {wanted}")


def _control_bid(at: Position, call: Call, trumps: Strain) -> Rule:
    made = call == at.cheapest(call.strain) and at.plays(CONTROL_BIDS) and not at.plays(CONTROLS_FIRST)

    def first_round(suit: Strain) -> Condition:
        return essentials.control(suit, True, suit not in at.partner.suits)

    def cannot_ask(hand: Holding) -> bool:
        if (
            not made
            or essentials.is_hopeless(at, hand, trumps)
            or not essentials.has_its_share(at, hand, trumps)
        ):
            return False
        if not first_round(call.strain).holds(hand):
            none_better = not any(first_round(suit).holds(hand) for suit in SUITS if suit is not trumps)
            if not none_better or first_round_only(at.card) or call.strain in at.partner.suits:
                return False
        # Below game, a return to trumps already tells partner which control is missing.
        weak = essentials.weak_suits(at, hand, trumps)
        needed = asking.WORTH_A_GAMBLE if weak and at.last_bid < game_in(trumps) else WORTH_PASSING_GAME
        if at.captaincy.limited:
            needed = asking.ALMOST_SURE if at.captaincy.placed else asking.WORTH_A_GAMBLE
        return bool(weak or 0 in hand.shape) and prospects.chances(at, hand, trumps)[0] >= needed

    return SlamTry(
        call,
        f"Slam try: a control in {call.strain.word}, and too good to stop in game",
        essentials.control(call.strain, False, True) & asking.for_slam(at, trumps, cannot_ask),
        artificial=True,
        convention=CONTROL_BIDS if at.plays(CONTROL_BIDS) else None,
        agrees=trumps,
        then=partial(_after_a_control, trumps),
    )


def _after_a_control(trumps: Strain, at: Position) -> Rules:
    shown = at.derived(essentials.partner_controls)
    guarded = All(*(essentials.control(suit) for suit in SUITS if suit is not trumps and not shown[suit]))
    shows = guarded & key_cards(trumps)(1)
    calls = [call for call in map(at.cheapest, SUITS) if call < Call(5, trumps) and not shown[call.strain]]
    if at.last_bid.level == 4 and asking.is_on_the_card(at):
        yield asking.four_notrump(at, shows & shortest_suit(1))
    yield Rule(Call(6, trumps), "Accepts the slam try", shows, Force.SIGN_OFF, then=always_passes)
    yield from bids(at, trumps, calls, key_cards(trumps)(1), CONTROL_BIDS)
    text, then = "Declines the slam try: nothing more to show", partial(_after_declining, trumps)
    yield Rule(Call(5, trumps), text, force=Force.SIGN_OFF, then=then)


def _after_declining(trumps: Strain, at: Position) -> Rules:
    """Only a hand that was looking for seven goes on."""

    def needs_nothing(hand: Holding) -> bool:
        guarded = not essentials.open_suits(at, hand, trumps) and essentials.has_the_controls(
            at, hand, trumps
        )
        return guarded and prospects.chances(at, hand, trumps)[0] >= asking.WORTH_A_GAMBLE

    shows = privately(needs_nothing)
    yield Rule(
        Call(6, trumps), Purpose.TO_PLAY, shows, Force.SIGN_OFF, then=always_passes, priority=Priority.FIRST
    )
    yield from always_passes(at)


def openings(at: Position) -> Rules:
    for major in () if at.calls else MAJORS:
        words = "Eleven tricks, missing only the ace and king of trumps: partner raises with each"
        shows = length(major, 7) & honours(major, 2)(0, 0)
        yield off_the_card(Rule(Call(5, major), words, shows, then=partial(_raises, major)))


def _raises(trumps: Strain, at: Position) -> Rules:
    for held, words in ((2, "Both top trumps"), (1, "One of the top two trumps")):
        yield Rule(
            Call(5 + held, trumps), words, honours(trumps, 2)(held), Force.SIGN_OFF, then=always_passes
        )
    yield Rule(PASS, "Neither of the top two trumps")
