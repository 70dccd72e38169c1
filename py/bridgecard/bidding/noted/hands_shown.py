"""What a player's calls have shown, where they may be one of several kinds of hand, as after a Multi."""

from itertools import groupby

from ..engine.inference.odds import quantile, share_of
from ..engine.inference.player import Player
from ..engine.language.cells import MOST_POINTS
from ..engine.language.scale import GAME_ALONE, STRONG, Ends, Scale
from ..values import GAME_COUNT, GRAND_COUNT, MINIMUM_OPENING, SLAM_COUNT, at_best, counted_on
from ..vocabulary import CLUBS, NT, SUITS, Call, Either, Position, Strain, length

NARROW = 6
"""The widest range that a player is taken to have limited."""


def commonest_kind(player: Player) -> Ends:
    """The points of the kind that he most often has, up to any gap that parts it from another."""
    chances = player.picture.odds.hcp
    kinds = [list(run) for held, run in groupby(range(len(chances)), lambda at: chances[at] > 0) if held]
    kind = max(kinds, key=lambda run: sum(chances[points] for points in run))
    is_all = kind is kinds[-1] or kind[-1] >= STRONG
    return 0 if kind is kinds[0] else kind[0], MOST_POINTS if is_all else kind[-1]


def _usual_range(player: Player) -> Ends:
    least, most = commonest_kind(player)
    chances = [chance * (least <= points <= most) for points, chance in enumerate(player.picture.odds.hcp)]
    if (least, most) == (0, MOST_POINTS):
        return player.hcp
    return quantile(tuple(chances), 0.08 * sum(chances)), quantile(tuple(chances), 0.96 * sum(chances))


def is_weak(player: Player) -> bool:
    """Most often, at least."""
    return player.has_acted and _usual_range(player)[1] < MINIMUM_OPENING


def possible_suits(player: Player) -> list[Strain]:
    """Those that his unnamed suit may be."""
    chances = player.picture.odds.lengths
    unnamed = {suit: sum(chances[suit][5:]) for suit in SUITS if suit not in player.suits}
    return [suit for suit, chance in unnamed.items() if chance > max(unnamed.values()) / 2]


def has_an_unknown_suit(player: Player) -> bool:
    suits, hands = possible_suits(player), player.picture.likely
    five, four = (
        share_of(Either(*(length(suit, cards) for suit in suits)).cells(), hands) for cards in (5, 4)
    )
    return five > 0.8 or (four > 0.97 and len(suits) < 3)


def scale_of(at: Position, call: Call) -> Scale:
    scale = at.derived(_scale)._replace(level=call.level)
    if call == Call(5, NT) and scale.slam is not None:
        return scale._replace(slam=scale.slam + GRAND_COUNT - SLAM_COUNT[NT])
    return scale._replace(strong=GAME_ALONE) if not at.calls and call == Call(2, CLUBS) else scale


def _scale(at: Position) -> Scale:
    (low, high), limits = _usual_range(at.me), commonest_kind(at.me)
    if not at.me.has_acted:
        low, high = at.me.picture.hcp
    elif high - low > NARROW:
        high = min(limits[1], at.me.picture.hcp[1])
    scale = Scale((low, high), limits=limits)
    if not at.partner.has_acted:
        return scale
    game = round(GAME_COUNT[NT] - max(counted_on(at), at.partner.hcp[0]))
    low, high = at.partner.hcp
    invite = min(game - 2, GAME_COUNT[NT] - (high if high - low < NARROW else low + 2))
    return scale._replace(invite=invite, game=game, slam=SLAM_COUNT[NT] - 1 - at_best(at, 4))
