"""Defensive tricks, counted as a player counts them before doubling."""

from bridgecard.game import Hand

from ..engine.inference.player import Player
from ..values import GAME_COUNT, GAME_WITH_A_FIT
from ..vocabulary import (
    ANYTHING, MAJORS, NOTHING, NT, REDOUBLE, SUITS, Condition, Holding, Judged, Position, Purpose, Strain,
    is_game,
)  # fmt: skip

_RANKS = range(14, 1, -1)
HALF_THE_POINTS = 20
_OVER, _UNDER = 0.9, 0.5
"""The chance that an honour which can be finessed scores, sitting over declarer's holding or under it."""
_CASHING = {8: 1.5, 9: 1.0, 10: 0.5}
"""The most tricks to expect of a side suit, by the cards that we hold in it together."""


def defensive_tricks(at: Position, hand: Holding) -> float:
    """In this hand alone, against the bid that stands."""
    strain = at.last_bid.strain
    if at.last_bid.level > 5:
        return sum(_sure_tricks(at, hand, suit) for suit in SUITS)
    if strain is NT:
        return sum(_slow_tricks(at, hand, suit) for suit in SUITS)
    trumps = _winners(hand.hand, strain, _sits_over(at, strain)) + 0.5 * max(0, hand.shape[strain] - 4)
    return trumps + sum(_side_tricks(at, hand, suit) for suit in SUITS if suit is not strain)


def _sure_tricks(at: Position, hand: Holding, suit: Strain) -> float:
    """Slam bidders have the missing honours, and are short where we are long."""
    strain, cards = at.last_bid.strain, hand.suits[suit]
    if suit is strain:
        return _winners(hand.hand, suit, _sits_over(at, suit))
    if strain is NT:
        return cards.ace + (cards.ace and cards.king) + 0.5 * (cards.king and cards.queen and not cards.ace)
    return cards.ace * (1 if cards.length + at.partner.length(suit) <= 6 else 0.5)


def _side_tricks(at: Position, hand: Holding, suit: Strain) -> float:
    ours = hand.shape[suit] + max(2, at.partner.length(suit))
    most = _CASHING.get(min(ours, 10), 2)
    return min(hand.suits[suit].quick_tricks, most) if hand.suits[suit].ace or hand.shape[suit] < 6 else 0


def _slow_tricks(at: Position, hand: Holding, suit: Strain) -> float:
    """Nothing is ruffed at notrump, but a long suit must be set up while there is still an entry."""
    cards = hand.suits[suit]
    winners = _winners(hand.hand, suit, _sits_over(at, suit))
    if cards.ace and cards.king and cards.queen:
        return cards.length if cards.length > 5 else winners
    return min(winners, 2 + any(other.ace for other in hand.suits if other is not cards))


def _winners(hand: Hand, suit: Strain, over: bool) -> float:
    """The cards that are left as masters when declarer plays the suit from the top."""
    held = [rank for rank in _RANKS if hand.holdings[suit] >> rank & 1]
    left, tricks, gaps = len(held), 0.0, 0
    for rank in _RANKS[:6]:
        if left == 0:
            break
        left -= 1
        if rank not in held:
            gaps += 1
        else:
            tricks += 1 if not gaps or rank - 1 in held else _OVER if over else _UNDER
    return tricks


def _sits_over(at: Position, suit: Strain) -> bool:
    def holding(player: Player) -> float:
        return player.picture.expected_length(suit) + player.picture.expected_hcp / 8

    return holding(at.rho) > holding(at.lho)


def promised_tricks(at: Position) -> float:
    """Two and a half for an opening bid and one for a response or an overcall; none for a pre-empt."""
    partner = at.partner
    preempted = partner.hcp[1] <= 11 and max(map(partner.length, SUITS)) > 5
    if preempted:
        return 0
    if not partner.has_acted:
        # When they have only pre-empted, partner is marked with something.
        return 0.75 if at.lho.picture.expected_hcp + at.rho.picture.expected_hcp < 18 else 0
    overcalled = not at.we_opened and partner.hcp[0] < 12 and max(map(partner.length, SUITS)) > 4
    return max(0, partner.hcp[0] - (4 if overcalled else 1.5)) / 4


def setting_tricks(at: Position) -> int:
    return 8 - at.last_bid.level


def has_it_beaten(at: Position, hand: Holding) -> bool:
    """By itself, with a little in hand for an honour that is ruffed or finessed."""
    return defensive_tricks(at, hand) >= setting_tricks(at) + (0.4 if at.last_bid.level < 6 else 0)


def _has_the_trumps(at: Position, hand: Holding) -> bool:
    """High cards alone do not beat a part-score, and a void in trumps is a warning at any level."""
    suit, level = at.last_bid.strain, at.last_bid.level
    if suit is NT or level > 5:
        return True
    held, tricks = hand.shape[suit], _winners(hand.hand, suit, _sits_over(at, suit))
    ours = hand.hcp + at.partner.hcp[0] >= GAME_WITH_A_FIT
    if level < 3:
        return held >= 4 and tricks >= (0.5 if ours else 1.4)
    if level == 3:
        return (held >= 3 and tricks >= 0.9) or held >= 4 or (ours and held >= 2)
    if held == 1 and _half_the_points(at, hand) and max(hand.shape) < 6:
        return True
    return (
        held >= 2
        or hand.hcp >= at.me.hcp[0] + 3 >= 13
        or (ours and (held == 1 or max(hand.shape) < 6))
        or hand.hcp >= 15
    )


def _has_a_major_to_bid(at: Position, hand: Holding) -> bool:
    """A long major is bid first. With a fit in one, it takes real trumps to defend a part-score."""
    suit = at.last_bid.strain
    if suit is NT:
        return False
    if any(
        hand.shape[major] > 5 and at.cheapest(major).level < 5 for major in MAJORS if major in at.unbid_suits
    ):
        return True
    if is_game(at.last_bid):
        return False
    fit = any(
        major in at.partner.suits and hand.shape[major] + at.partner.length(major) > 7 for major in MAJORS
    )
    return fit and (hand.shape[suit] < 4 or _winners(hand.hand, suit, _sits_over(at, suit)) < 1.9)


def on_the_run(at: Position) -> bool:
    """Whether our side has redoubled for strength or doubled for penalties, and they have bid again."""
    return any(
        step.rule.purpose is Purpose.PENALTIES or (step.call == REDOUBLE and not step.rule.convention)
        for step in at.our_steps
    )


def _enough(at: Position, hand: Holding) -> bool:
    own, needed = defensive_tricks(at, hand), setting_tricks(at)
    suit = at.last_bid.strain
    hunting = suit is not NT and on_the_run(at) and hand.hcp + at.partner.hcp[0] >= HALF_THE_POINTS - 1
    if hunting and hand.shape[suit] > 3 and _winners(hand.hand, suit, _sits_over(at, suit)) >= 0.9:
        return True
    if not _has_the_trumps(at, hand) or _has_a_major_to_bid(at, hand):
        return False
    if at.partner.has_acted and hand.hcp + at.partner.hcp[0] >= GAME_WITH_A_FIT - 1:
        # The hand is ours, so they are sacrificing, and our queens and jacks will score too.
        certain = hand.hcp + at.partner.hcp[0] >= GAME_COUNT[NT]
        return (own >= 1 or certain) and own + promised_tricks(at) >= needed - (
            1 if certain or is_game(at.last_bid) else 0.5
        )
    if at.last_bid.level > 5:
        return own >= needed
    if suit is NT and is_game(at.last_bid) and not _half_the_points(at, hand):
        return own >= needed - 0.5  # scattered queens and jacks do not beat a freely bid game
    spare = 0 if not is_game(at.last_bid) else -0.5 if _half_the_points(at, hand) else 0.25
    return own >= 1.5 and own + promised_tricks(at) >= needed + spare


def _half_the_points(at: Position, hand: Holding) -> bool:
    """Their game was then bid on shape, and more often than not it fails."""
    return at.partner.has_acted and hand.hcp + at.partner.hcp[0] >= HALF_THE_POINTS


def tricks_to_double(at: Position) -> Condition:
    return Judged("the tricks to beat it", lambda hand: _enough(at, hand), ANYTHING, ANYTHING, NOTHING)


def beats_it_alone(at: Position, usually: Condition) -> Condition:
    return Judged("the setting tricks", lambda hand: has_it_beaten(at, hand), ANYTHING, usually, NOTHING)
