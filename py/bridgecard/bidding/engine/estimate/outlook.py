"""What to expect of the three hidden hands, given the auction and the cards in one's own."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import comb, sqrt
from typing import NamedTuple

from bridgecard.game import SUITS, Strain

from ..inference.odds import hcp_chances
from ..inference.picture import Picture
from ..inference.player import Player
from ..inference.position import Position
from ..language.holding import Holding
from ..language.measures import stopper
from .sums import dot

# Anyone may have misbid, so nothing is quite impossible.
_DOUBT = 1e-4


class Share(NamedTuple):
    """How points, or the cards of a suit, are expected to lie."""

    partner: float
    spread: float
    partner_short: float
    lho: float
    rho: float


class Outlook(NamedTuple):
    hcp: Share
    lengths: tuple[Share, ...]


def outlook(at: Position, hand: Holding) -> Outlook:
    hidden = [_weights(player.picture) for player in (at.partner, at.lho, at.rho)]
    totals = (40 - hand.hcp, *(13 - held for held in hand.shape))
    hcp, *lengths = (_share(total, *weights) for total, *weights in zip(totals, *hidden, strict=True))
    return Outlook(hcp, tuple(lengths))


def inputs(at: Position, hand: Holding, view: Outlook) -> tuple[list[float], list[list[float]]]:
    """The trick estimator's inputs, each scaled to about 1: those for the deal, and those for each suit."""
    points = view.hcp
    deal = [
        (hand.hcp + points.partner - 20) / 5,
        (hand.hcp - 10) / 5,
        points.spread / 2 - 1,
        (points.lho - points.rho) / 8,
    ]
    suits = [
        [
            (held.length - 3.25) / 2,
            (held.length + lie.partner - 6.5) / 2,
            held.length == 0,
            held.length <= 1,
            held.length <= 2,
            held.hcp / 4,
            *held[2:],
            held.stoppers > 0,
            lie.spread - 1,
            lie.partner_short * 2,
            (lie.lho - lie.rho) / 3,
            max(lie.lho, lie.rho) / 2 - 2,
            suit in at.partner.suits,
            stops(at, at.partner, suit),
        ]
        for suit, held, lie in zip(SUITS, hand.suits, view.lengths, strict=True)
    ]
    return deal, suits


def stops(at: Position, player: Player, suit: Strain) -> bool:
    """Whether a player of our side has shown a stopper, outright or by bidding notrump over the suit."""
    return player.has(stopper(suit)) if suit in at.their_suits or at.game_forced else False


@lru_cache(maxsize=256)
def _weights(picture: Picture) -> tuple[list[float], ...]:
    """Weights for points and for each length, such that the three hands' multiply to the joint chance."""
    odds = picture.odds
    padded = odds.hcp + (0.0,) * (41 - len(odds.hcp))
    hcp = [chance * scale + doubt for chance, (scale, doubt) in zip(padded, _hcp_scales(), strict=True)]
    lengths = (
        [chance * scale + doubt for chance, (scale, doubt) in zip(chances, _LENGTH_SCALES, strict=True)]
        for chances in odds.lengths
    )
    return (hcp, *lengths)


_LENGTH_SCALES = [(comb(52, 13) / comb(39, 13 - held), _DOUBT * comb(13, held)) for held in range(14)]


@cache
def _hcp_scales() -> list[tuple[float, float]]:
    # One hand's spread already allows for the total being 40; the power takes that out again.
    chances = hcp_chances() + (1e-13,) * 3
    return [(chance**-0.25, _DOUBT * chance**0.75) for chance in chances]


def _share(total: int, partner: Sequence[float], lho: Sequence[float], rho: Sequence[float]) -> Share:
    counts = range(min(total, 26) + 1)
    rest = rho[total::-1]
    lho_counted = [count * weight for count, weight in enumerate(lho[: total + 1])]
    chances, lho_sum = [], 0.0
    for count in counts:
        left = rest[count:]
        size = len(left)
        chances.append(partner[count] * dot(lho[:size], left))
        lho_sum += partner[count] * dot(lho_counted[:size], left)
    whole = sum(chances)
    mean = dot(chances, counts) / whole
    spread = sqrt(sum(chance * (count - mean) ** 2 for count, chance in enumerate(chances)) / whole)
    return Share(mean, spread, sum(chances[:2]) / whole, lho_sum / whole, total - mean - lho_sum / whole)
