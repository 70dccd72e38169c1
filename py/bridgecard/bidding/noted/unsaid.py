"""What notes leave unsaid, because any player would assume it."""

from functools import partial

from bridgecard.notation.hands.tree import Aim

from ..conventions.constructive.natural_style import cards_for_a_fit
from ..engine.inference.player import Player
from ..engine.language.measures import kept_to
from ..values import GAME_COUNT, MINIMUM_OPENING, for_6nt
from ..vocabulary import (
    ANYTHING, DOUBLE, MAJORS, NT, PASS, SUITS, All, Call, Chapter, Condition, Either, Force, Position,
    Priority, Rule, Rules, Strain,
    as_long, game_in, game_values, grand_values, hcp, invite_values, is_game, length, longest, longest_suit,
    semi_balanced, short, slam_interest, slam_values, stoppers,
)  # fmt: skip
from .sense import ASKING, Sense

OVERCALL, LIMITED = 8, 17


def shape(sense: Sense, artificial: bool) -> Condition:
    """The cards that a call of its kind has."""
    at, call, aims = sense.at, sense.call, sense.aims
    shows = ANYTHING
    if sense.agrees is not None and not sense.lengths[sense.agrees][0] and sense.agrees in at.partner.suits:
        shows &= length(sense.agrees, max(3 + (Aim.SPLINTER in aims), cards_for_a_fit(at, sense.agrees)))
    if Aim.SPLINTER in aims and call.strain in SUITS and not any(most < 2 for _, most in sense.lengths):
        shows &= short(call.strain)
    if Aim.TRANSFER in aims and sense.target and sense.target.strain is not NT and not sense.states_shape:
        suit = sense.target.strain
        long = 6 if suit.is_minor or call.level > 3 else 5
        shows &= length(suit, cards_for_a_fit(at, suit) if suit in at.partner.suits else long)
    if (
        not at.calls
        and call.level > 2
        and (artificial or Aim.PREEMPT in aims)
        and sense.points[0] < MINIMUM_OPENING
    ):
        shows &= longest_suit(7 if call.level < 4 or call.strain in MAJORS else 8)
    if Aim.QUANTITATIVE in aims and not sense.states_shape:
        shows &= kept_to(semi_balanced)
    if Aim.PASS_OR_CORRECT in aims and call.is_bid:
        # Partner may have to play at this level in any suit that it passes by.
        return All(
            shows, *(length(suit, 3) for suit in _possible_suits(at.partner) if at.cheapest(suit) < call)
        )
    if artificial or not call.is_bid:
        return shows
    if call.strain is NT:
        return shows if sense.states_shape else shows & kept_to(semi_balanced) & _stopped(at)
    if sense.has_a_long_suit and not sense.lengths[call.strain][0] and call.strain in at.unbid_suits:
        shows &= longest(call.strain)  # "a five-card major" is the one that is bid
    return shows if sense.lengths[call.strain][0] else shows & length(call.strain, _natural_length(sense))


def _stopped(at: Position) -> Condition:
    return stoppers(at.their_suits) if at.their_suits and not at.partner.has_acted else ANYTHING


def _natural_length(sense: Sense) -> int:
    at, suit, level = sense.at, sense.call.strain, sense.call.level
    if suit in at.partner.suits:
        return cards_for_a_fit(at, suit) - (sense.force is Force.SIGN_OFF and level < 3)
    if suit in at.me.suits:
        return min(6, at.me.length(suit) + 1)
    if Aim.PREEMPT in sense.aims or (not at.calls and level > 2):
        return min(7, level + 4)
    alone = not at.partner.has_acted and (bool(at.calls) or level > 1)
    return (
        4 + (alone or sense.force is Force.SIGN_OFF) + (level > at.cheapest(suit).level and not at.me.suits)
    )


def strength(sense: Sense) -> Condition:
    """Enough for the call, where the words give no figures."""
    at, aims = sense.at, sense.aims
    if sense.states_points:
        return ANYTHING
    if not at.partner.has_acted:
        return (
            ANYTHING if sense.states_strength or at.me.has_acted or sense.call == PASS else _to_come_in(sense)
        )
    if sense.call.is_bid and sense.call >= Call(4, NT) and not _was_asked(at):
        return _past_game(at, sense.call)
    if sense.states_strength:
        return ANYTHING
    # The words may ask for more than this hand can have, which must not leave the call open to all.
    if Aim.SLAM_TRY in aims or Aim.KEY_CARD_ASK in aims:
        return slam_interest(at, NT if at.trumps is None else at.trumps)
    if Aim.PASS_OR_CORRECT in aims:
        return ~game_values(at)
    if at.forced or at.game_forced:
        return ANYTHING
    if sense.force is Force.GAME:
        return game_values(at)
    asks = aims & (ASKING - {Aim.PUPPET}) or (sense.conventions and not sense.states_shape)
    return invite_values(at) if asks or aims & {Aim.INVITATIONAL, Aim.INVITATIONAL_OR_BETTER} else ANYTHING


def worth_opening(sense: Sense, usual: list[Rule]) -> Condition:
    """A wide range such as 10–21 does not mean that every ten-count is opened."""
    low, high = sense.points
    if sense.at.calls or sense.call.level != 1 or low >= MINIMUM_OPENING or high < LIMITED or not usual:
        return ANYTHING
    return kept_to(Either(hcp(MINIMUM_OPENING), *(rule.shows for rule in usual)))


def _to_come_in(sense: Sense) -> Condition:
    opening = not sense.at.calls and sense.call.level == 1
    return kept_to(hcp(MINIMUM_OPENING if opening or sense.call == DOUBLE else OVERCALL))


def _past_game(at: Position, call: Call) -> Condition:
    strain = NT if at.trumps is None else at.trumps
    if call.level == 7:
        return grand_values(at, strain)
    if call == Call(5, NT):
        return kept_to(hcp(for_6nt(at.partner.hcp[0]) + 2 - 3 * (strain is not NT)))
    if call.level == 6:
        return slam_values(at, strain)
    return ANYTHING if call == game_in(call.strain) or at.contested else slam_interest(at, strain)


def _was_asked(at: Position) -> bool:
    return at.forced or at.partner.force is Force.INVITE


def force(sense: Sense, artificial: bool, usual: Force | None) -> Force:
    """`usual` is the call's force without the notes, where it keeps its kind."""
    at, call, said = sense.at, sense.call, sense.force
    if artificial and call.is_bid:
        passable = Aim.NON_FORCING in sense.aims or Aim.FORCED in sense.aims
        return Force.GAME if said is Force.GAME else Force.TAKEOUT if passable else Force.ROUND
    if said is Force.GAME and is_game(call):
        return Force.NONE
    if said or usual or not call.is_bid:
        return said or usual or (Force.TAKEOUT if artificial else Force.NONE)
    if is_game(call) or not at.partner.has_acted:
        return Force.NONE
    low, high = (points + at.partner.hcp[0] for points in sense.points)
    if low >= GAME_COUNT[NT]:
        return Force.GAME
    unlimited = high > GAME_COUNT[NT] + 4 and call.strain not in (NT, *at.our_suits)
    return Force.ROUND if unlimited and at.opener is at.partner and not at.me.passed_hand else Force.NONE


def answers(sense: Sense) -> Chapter | None:
    if sense.target:
        return partial(_completes, sense.target, Aim.PUPPET in sense.aims)
    return _passes_or_corrects if Aim.PASS_OR_CORRECT in sense.aims else None


def _completes(call: Call, is_puppet: bool, at: Position) -> Rules:
    """A transfer's suit is one to play in; a puppet's need not be."""
    yield Rule(call, "As partner asked", force=Force.NONE, artificial=is_puppet)


def _passes_or_corrects(at: Position) -> Rules:
    offered, unknown = at.last_bid.strain, _possible_suits(at.me)
    for suit in sorted(unknown, key=lambda suit: (suit is not offered, at.cheapest(suit))):
        shows = length(suit, 4) & All(*(as_long(suit, other) for other in unknown))
        call = PASS if suit is offered else at.cheapest(suit)
        yield Rule(call, f"Has {suit.word}", shows, priority=Priority.LATE)


def _possible_suits(player: Player) -> list[Strain]:
    """Those that the unnamed suit may be."""
    chances = player.picture.odds.lengths
    unnamed = {suit: sum(chances[suit][5:]) for suit in SUITS if suit not in player.suits}
    return [suit for suit, chance in unnamed.items() if chance > max(unnamed.values()) / 2]
