"""What notes leave unsaid, because any player would assume it."""

from bridgecard.notation.hands.tree import Aim

from ..conventions.constructive.natural_style import cards_for_a_fit
from ..engine.language.measures import kept_to
from ..essentials import control
from ..values import GAME_COUNT, MINIMUM_OPENING, MINIMUM_RESPONSE, for_6nt
from ..vocabulary import (
    ANYTHING, DOUBLE, MAJORS, MINORS, NT, PASS, SUITS, All, Call, Condition, Either, Force, Position, Rule,
    as_long, game_in, game_values, grand_values, hcp, honours, invite_values, is_game, length, longest,
    longest_suit, playing_tricks, second_suit, semi_balanced, short, slam_interest, slam_values, stopper,
    stoppers, support_points,
)  # fmt: skip
from .hands_shown import is_weak, possible_suits
from .sense import ASKING, Sense

OVERCALL, LIMITED, HALF_THE_PACK = 8, 17, 20


def shape(sense: Sense, artificial: bool) -> Condition:
    """The cards that a call of its kind has."""
    at, call, aims = sense.at, sense.call, sense.aims
    shows = ANYTHING
    if sense.completes:
        return shows
    if sense.is_pass_or_correct and call.is_bid:
        return _to_pass_or_correct(at, call) if Aim.RELAY not in aims and not sense.states_shape else shows
    trumps = sense.agrees
    if (
        trumps in at.partner.suits
        and (sense.only_says_support or not sense.lengths[trumps][0])
        and trumps is not at.trumps
    ):
        is_new = Aim.SPLINTER in aims and not at.me.has_acted
        shows &= length(
            trumps, max(3 + is_new if Aim.RAISE in aims or is_new else 2, cards_for_a_fit(at, trumps))
        )
    if (
        trumps is not None
        and trumps not in (*at.partner.suits, at.trumps)
        and aims & {Aim.SETS_TRUMPS, Aim.SPLINTER}
    ):
        shows &= kept_to(length(trumps, 6))  # Partner has not supported it.
    if sense.is_a_control_bid and not sense.needs_cards:
        shows &= control(call.strain)
    if Aim.SPLINTER in aims and call.strain in SUITS and not any(most < 2 for _, most in sense.lengths):
        shows &= short(call.strain)
    has_no_length = not sense.states_shape or (sense.only_names_suits and len(sense.suits_named) == 1)
    if Aim.TRANSFER in aims and sense.target and sense.target.strain is not NT and has_no_length:
        suit = sense.target.strain
        long = 4 if sense.is_a_transfer_response else 6 if suit.is_minor or call.level > 3 else 5
        shows &= length(suit, cards_for_a_fit(at, suit) if suit in at.partner.suits else long)
    if sense.stopper_wanted is not None:
        shows &= kept_to(~stopper(sense.stopper_wanted))
        if not (at.partner.has_acted or sense.states_shape):  # It has the other eight tricks.
            runs = (length(suit, 6) & honours(suit, 3)(3) for suit in MINORS if suit in at.unbid_suits)
            shows &= Either(*runs) & playing_tricks(8) & hcp(MINIMUM_OPENING)
    if sense.is_stayman and not sense.states_shape:
        shows &= kept_to(Either(*(length(suit, 4) for suit in MAJORS if suit not in at.their_suits)))
    if call.is_bid and not (at.partner.has_acted or at.me.has_acted):
        shows &= _to_start(sense, artificial)
    if sense.only_names_suits and is_weak(at.me):  # After a Multi, "hearts" are the long suit.
        unknown = possible_suits(at.me)
        named = [suit for suit in unknown if sense.lengths[suit][0] > 3]
        shows &= All(*(as_long(suit, other) for suit in named[:1] for other in unknown if other not in named))
    if Aim.QUANTITATIVE in aims and not sense.states_shape:
        shows &= kept_to(semi_balanced)
    if artificial or not call.is_bid:
        return shows
    if call.strain is NT:
        return shows & _for_notrump(sense)
    if sense.has_a_long_suit and not sense.lengths[call.strain][0] and call.strain in at.unbid_suits:
        shows &= longest(call.strain)  # "a five-card major" is the one that is bid
    if sense.lengths[call.strain][0] or sense.gives_its_length:
        return shows
    return shows & length(call.strain, _natural_length(sense))


def _to_start(sense: Sense, artificial: bool) -> Condition:
    """For our side's first bid."""
    at, call = sense.at, sense.call
    is_weak = (artificial or Aim.PREEMPT in sense.aims) and sense.points[0] < MINIMUM_OPENING
    if (
        not at.calls
        and call.level > 2
        and is_weak
        and not (sense.has_two_suits or (sense.has_a_long_suit and call.level < 4))
    ):
        return longest_suit(7 if call.level < 4 or call.strain in MAJORS else 8)
    if not sense.only_names_suits or (not at.calls and call.level == 1):
        return ANYTHING
    if sense.suits_named and not sense.has_two_suits:
        named = sorted(sense.suits_named)  # A suit that partner has to find is a longer one.
        return kept_to(Either(*(length(suit, 5 + (len(named) == 2)) & longest(suit) for suit in named)))
    # Two suits are five-five over a natural suit, and otherwise five-four.
    is_over_a_suit = bool(at.their_suits) or call.strain is NT
    return kept_to(
        longest_suit(5) & second_suit(5) if sense.has_two_suits and is_over_a_suit else longest_suit(5)
    )


def _to_pass_or_correct(at: Position, call: Call) -> Condition:
    """Trumps for each suit in which it raises the level, and no fit in partner's known suit."""
    known = [suit for suit in at.partner.suits if suit is not call.strain]
    may_play = at.we_hold_contract and at.last_bid.strain in known and not at.stranded
    parts = [kept_to(length(suit, 0, 1 if may_play and call.level < 4 else 2)) for suit in known]
    parts += [kept_to(length(suit, 0, 5)) for suit in at.unbid_suits if may_play and suit.is_major]
    for suit in possible_suits(at.partner):
        level = call.level + (suit < call.strain)
        if level > at.cheapest(suit).level or may_play or not at.we_hold_contract:
            parts.append(length(suit, 3 if level < 4 else 4 + bool(known)))
    return All(*parts)


def _for_notrump(sense: Sense) -> Condition:
    """A major comes first: four cards as a one-level response, and otherwise six."""
    at = sense.at
    responds = (
        at.we_opened and not at.me.has_acted and bool(at.partner.suits) and sense.force is not Force.GAME
    )
    parts = []
    for suit in MAJORS:
        if responds and at.cheapest(suit).level == 1 and suit not in at.their_suits:
            parts += [length(suit, 0, 3)] * (sense.lengths[suit][0] < 4)
        elif at.partner.has_bid_notrump and not at.me.has_acted:
            parts += [length(suit, 0, 4)] * (sense.lengths[suit][0] < 5)
        elif responds and suit in at.partner.suits:
            parts += [length(suit, 0, 3)] * (sense.lengths[suit][0] < 3)
        elif not (sense.states_shape or _is_a_dustbin(sense) or at.me.length(suit) > 5):
            parts.append(length(suit, 0, 5))
    if sense.states_shape or _is_a_dustbin(sense):
        return kept_to(All(*parts))
    return kept_to(All(semi_balanced, *parts)) & _stopped(at)


def _is_a_dustbin(sense: Sense) -> bool:
    """1NT in reply to a suit takes the hands that are too weak for the two level, whatever their shape."""
    at = sense.at
    return (
        sense.call.level == 1 and len(at.calls) == 2 and at.calls[1] == PASS and at.opening.strain in MAJORS
    )


def _stopped(at: Position) -> Condition:
    return stoppers(at.their_suits) if at.their_suits and not at.partner.has_acted else ANYTHING


def _natural_length(sense: Sense) -> int:
    at, suit, level = sense.at, sense.call.strain, sense.call.level
    if sense.is_a_preemptive_raise:
        return min(5, max(2, level + 6 - at.partner.length(suit)))  # as many trumps as tricks
    if suit in at.partner.suits:
        return cards_for_a_fit(at, suit) - (sense.force is Force.SIGN_OFF and level < 3)
    if suit in at.me.suits:
        return min(6, at.me.length(suit) + (Aim.LAST_RESORT not in sense.aims))
    if Aim.PREEMPT in sense.aims or (not at.calls and level > 2):
        return level + 4 if not at.calls and level > 4 else min(7, level + 4)
    alone = not at.partner.has_acted and (bool(at.calls) or level > 1)
    return (
        4 + (alone or sense.force is Force.SIGN_OFF) + (level > at.cheapest(suit).level and not at.me.suits)
    )


def strength(sense: Sense) -> Condition:
    """Enough for the call, where the words give no figures."""
    at, aims = sense.at, sense.aims
    if sense.states_points or sense.completes:
        return ANYTHING
    if not at.partner.has_acted:
        return (
            ANYTHING if sense.states_strength or at.me.has_acted or sense.call == PASS else _to_come_in(sense)
        )
    if sense.call.is_bid and sense.call >= Call(4, NT) and not _was_asked(at):
        return _past_game(at, sense.call, bool(sense.artificial))
    if sense.states_strength:
        return ANYTHING
    if sense.is_a_rescue:
        return kept_to(hcp(0, HALF_THE_PACK - at.partner.hcp[0]))
    if sense.has_cases:
        responds = len(at.calls) == 2 and at.opening < Call(1, NT) and not at.forced
        return kept_to(hcp(MINIMUM_RESPONSE - 1)) if responds and sense.call != PASS else ANYTHING
    if (suit := sense.suit_for(Aim.INVITATIONAL)) is not None and sense.is_pass_or_correct:
        return kept_to(support_points(suit)(MINIMUM_OPENING))
    # The words may ask for more than this hand can have, which must not leave the call open to all.
    starts_controls = sense.is_a_control_bid and not sense.answers_a_question
    if aims & {Aim.SLAM_TRY, Aim.KEY_CARD_ASK, Aim.QUANTITATIVE} or starts_controls or _asks_for_slam(sense):
        return slam_interest(at, NT if at.trumps is None else at.trumps)
    if sense.is_pass_or_correct:
        preempts = sense.is_a_jump and not is_game(sense.call)
        return (
            ANYTHING
            if Aim.RELAY in aims
            else kept_to(hcp(0, MINIMUM_OPENING))
            if preempts
            else ~game_values(at)
        )
    if Aim.SPLINTER in aims and not (
        at.game_forced or sense.answers_a_question or sense.force is Force.INVITE
    ):
        return game_values(at, NT if sense.agrees is None else sense.agrees)
    if not (sense.call.is_bid or sense.call == PASS or at.me.has_acted or sense.target):
        return kept_to(hcp(MINIMUM_RESPONSE if at.last_bid.level == 1 else OVERCALL))
    if (sense.is_a_forcing_response or sense.is_a_transfer_response) and sense.force is not Force.GAME:
        return kept_to(hcp(MINIMUM_RESPONSE)) if sense.call.level == 1 else invite_values(at)
    if sense.is_a_jump and not (sense.tells_the_hand and sense.answers_a_question) and not sense.target:
        if aims & ASKING:
            return (
                slam_interest(at, NT if at.trumps is None else at.trumps)
                if at.game_forced
                else game_values(at)
            )
        if is_game(sense.call) and not (at.game_forced or sense.artificial):
            return game_values(at, sense.call.strain)
    if at.forced or at.game_forced:
        return ANYTHING
    if sense.force is Force.GAME:
        return game_values(at, NT if sense.agrees is None else sense.agrees)
    asks = aims & (ASKING - {Aim.PUPPET}) or (sense.conventions and not sense.states_shape)
    # An artificial bid takes the auction higher, unless it is a way to reach a part-score.
    has_a_way_out = sense.target or sense.conventions or sense.counts_cards or sense.force is Force.NONE
    goes_on = sense.artificial and sense.call.is_bid and not has_a_way_out
    invites = asks or goes_on or aims & {Aim.INVITATIONAL, Aim.INVITATIONAL_OR_BETTER}
    return invite_values(at, NT if sense.agrees is None else sense.agrees) if invites else ANYTHING


def _asks_for_slam(sense: Sense) -> bool:
    """Once game in a major is certain, a question has no other point."""
    at = sense.at
    # Opener's cheapest bid over a forcing raise is as often a way to wait.
    asks = Aim.ASK in sense.aims or (Aim.RELAY in sense.aims and at.opener is not at.me)
    return asks and at.game_forced and at.trumps in MAJORS


def worth_opening(sense: Sense, usual: list[Rule]) -> Condition:
    """A wide range such as 10–21 does not mean that every ten-count is opened."""
    low, high = sense.points
    if sense.at.calls or sense.call.level != 1 or low >= MINIMUM_OPENING or high < LIMITED or not usual:
        return ANYTHING
    return kept_to(Either(hcp(MINIMUM_OPENING), *(rule.shows for rule in usual)))


def _to_come_in(sense: Sense) -> Condition:
    opening = not sense.at.calls and sense.call.level == 1
    return kept_to(hcp(MINIMUM_OPENING if opening or sense.call == DOUBLE else OVERCALL))


def _past_game(at: Position, call: Call, artificial: bool) -> Condition:
    strain = NT if at.trumps is None else at.trumps
    if call.level == 7:
        return grand_values(at, strain)
    if call == Call(5, NT):
        return kept_to(hcp(for_6nt(at.partner.hcp[0]) + 2 - 3 * (strain is not NT)))
    if call.level == 6:
        return slam_values(at, strain)
    is_to_play = call == game_in(call.strain) or (at.contested and call.strain is not NT)
    return ANYTHING if is_to_play and not artificial else slam_interest(at, strain)


def _was_asked(at: Position) -> bool:
    return at.forced or at.partner.force is Force.INVITE


def force(sense: Sense, artificial: bool, usual: Force | None) -> Force:
    """`usual` is the call's force without the notes, where it keeps its kind."""
    at, call, said = sense.at, sense.call, sense.force
    if sense.completes:
        return Force.NONE
    if artificial and call.is_bid:
        passable = Aim.NON_FORCING in sense.aims or Aim.FORCED in sense.aims or sense.may_be_passed
        return Force.GAME if said is Force.GAME else Force.TAKEOUT if passable else Force.ROUND
    if sense.may_be_passed and (said or usual) is Force.ROUND:
        return Force.TAKEOUT
    if (
        not call.is_bid
        and said is None
        and (sense.aims & (ASKING | {Aim.TRANSFER}) or sense.is_stayman)
        and call != PASS
    ):
        return Force.TAKEOUT if sense.may_be_passed else Force.ROUND
    if said is Force.GAME and is_game(call):
        return Force.NONE
    if said or usual or not call.is_bid:
        return said or usual or (Force.TAKEOUT if artificial or _is_for_takeout(sense) else Force.NONE)
    if is_game(call) or not at.partner.has_acted:
        return Force.NONE
    low, high = (points + at.partner.hcp[0] for points in sense.points)
    if low >= GAME_COUNT[NT]:
        return Force.GAME
    unlimited = high > GAME_COUNT[NT] + 4 and call.strain not in (NT, *at.our_suits)
    return Force.ROUND if unlimited and at.opener is at.partner and not at.me.passed_hand else Force.NONE


def _is_for_takeout(sense: Sense) -> bool:
    """A low double that shows no trumps is, unless partner's hand is already known."""
    at, theirs = sense.at, sense.at.last_bid
    if sense.call != DOUBLE or theirs.level > 3 or theirs.strain is NT or sense.lengths[theirs.strain][0] > 2:
        return False
    return not (at.partner.has_bid_notrump or is_weak(at.partner) or sense.conventions)
