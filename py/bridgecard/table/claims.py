"""Claims and concessions: the tricks that a side is sure of, and those that it cannot lose (Law 71)."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple, TypedDict

from ..game import Board, BridgeError, Card, Play, Strain
from ..game.card import ACE
from ..game.tricks import beats
from ..play import Solving, declarer_tricks
from . import south, words

_Hands = tuple[tuple[int, ...], ...]


class ClaimVerdict(TypedDict):
    stands: bool
    tricks: int
    """Of those that are left, what the player's side is awarded."""
    warning: str
    """Why it is refused, or what it gives up. Empty for a claim of all that the side can take."""


class _Line(NamedTuple):
    hands: _Hands
    leader: int
    trick: tuple[Card, ...] = ()


def weighed(board: Board, claim: int) -> Solving[ClaimVerdict]:
    """What comes of the player's claim of so many more tricks."""
    play = board.play
    if play is None or board.turn is None:
        raise BridgeError("There is nothing to claim now.")
    left = _left(board, play)
    if not 0 <= claim <= left:
        raise BridgeError(f"Claim from 0 to {words.tricks_words(left)}.")
    most = (yield from declarer_tricks(board.deal, play)) - play.declarer_tricks
    sure = most if south.declares(board) else left - most
    if claim > sure:
        refusal = f"The claim is refused: the opponents can hold you to fewer than {claim}."
        return {"stands": False, "tricks": 0, "warning": refusal}
    if claim == sure:
        return {"stands": True, "tricks": claim, "warning": ""}
    kept = min(sure, max(claim, cannot_be_lost(board, south.PLAYER.side, claim)))
    said = [
        kept < sure and f"That gives up {words.tricks_words(sure - kept)} that you can still take.",
        kept > claim and f"You keep {words.tricks_words(kept)} that no legal play could lose (Law 71).",
    ]
    return {"stands": True, "tricks": kept, "warning": " ".join(part for part in said if part)}


def after_claim(board: Board, claim: int) -> Solving[Board]:
    verdict = yield from weighed(board, claim)
    if not verdict["stands"]:
        raise BridgeError(verdict["warning"])
    play, tricks = board.play, verdict["tricks"]
    assert play
    return board.after_claim(
        play.declarer_tricks + (tricks if south.declares(board) else _left(board, play) - tricks)
    )


def cannot_be_lost(board: Board, side: int, enough: int = 0) -> int:
    """The fewest of the remaining tricks that a side takes, even if all four players try to make it lose.

    Some legal play always gives the answer, so no trick that cannot be lost is ever left out. In a long
    ending the search can miss a still more perverse play. It stops once it is down to `enough`."""
    play = board.play
    assert play
    trumps = play.contract.strain
    hands = tuple(hand.without(play.cards).holdings for hand in board.deal.hands)
    start, left = _Line(hands, play.current.leader, play.current.cards), _left(board, play)
    floor = max(enough, 0 if start.trick else _master_trumps(hands, trumps, side))
    fewest = left
    for width, strength, weight in _SEARCHES:
        lines = {start: 0}
        for _ in range(left):
            reached: dict[_Line, int] = {}
            for line, won in lines.items():
                for after in _after_the_trick(line, trumps):
                    total = won + (after.leader % 2 == side)
                    reached[after] = min(total, reached.get(after, total))
            # Without a guess at the tricks to come, the search ducks early and is left with winners.
            guess = {
                line: won
                + max(0, _master_trumps(line.hands, trumps, side))
                + weight * strength(line.hands, side)
                for line, won in reached.items()
            }
            lines = {line: reached[line] for line in sorted(reached, key=guess.__getitem__)[:width]}
        fewest = min(fewest, *lines.values())
        if fewest <= floor:
            break
    return fewest


def _left(board: Board, play: Play) -> int:
    return max(len(hand.without(play.cards)) for hand in board.deal.hands)


def _after_the_trick(line: _Line, trumps: Strain) -> Iterator[_Line]:
    hands, leader, trick = line
    if len(trick) == 4:
        top = 0
        for turn in (1, 2, 3):
            top = turn if beats(trick[turn], trick[top], trumps) else top
        yield _Line(hands, (leader + top) % 4)
        return
    seat = (leader + len(trick)) % 4
    held = hands[seat]
    for suit in (trick[0].suit,) if trick and held[trick[0].suit] else map(Strain, range(4)):
        others = sum(hand[suit] for hand in hands) - held[suit]
        others |= sum(1 << card.rank for card in trick if card.suit == suit)
        for rank in _one_of_each_run(held[suit], others):
            rest = (*held[:suit], held[suit] & ~(1 << rank), *held[suit + 1 :])
            after = _Line((*hands[:seat], rest, *hands[seat + 1 :]), leader, (*trick, Card(suit, rank)))
            yield from _after_the_trick(after, trumps)


def _one_of_each_run(holding: int, others: int) -> Iterator[int]:
    """Cards with none of anybody else's between them are equals."""
    in_a_run = False
    for rank in range(2, holding.bit_length()):
        if holding >> rank & 1:
            if not in_a_run:
                yield rank
            in_a_run = True
        elif others >> rank & 1:
            in_a_run = False


def _master_trumps(hands: _Hands, trumps: Strain, side: int) -> int:
    """The most trumps in one of the side's hands that the opponents' higher trumps are too few to beat."""
    if trumps is Strain.NOTRUMP:
        return 0
    theirs = hands[1 - side][trumps] | hands[3 - side][trumps]
    return max(
        (
            (ours >> rank).bit_count() - (theirs >> rank).bit_count()
            for ours in (hands[side][trumps], hands[side + 2][trumps])
            for rank in range(2, ours.bit_length())
            if ours >> rank & 1
        ),
        default=0,
    )


def _aces_ahead(hands: _Hands, side: int) -> float:
    """The side's high cards less the opponents', each rank counting half the one above."""
    return (sum(hands[side]) + sum(hands[side + 2]) - sum(hands[1 - side]) - sum(hands[3 - side])) / (
        1 << ACE
    )


def _near_the_top(hands: _Hands, side: int) -> float:
    """Counts most for the side's cards that few of the opponents' can beat, however small they are."""
    total = 0.0
    for suit in range(4):
        ours = hands[side][suit] | hands[side + 2][suit]
        theirs = hands[1 - side][suit] | hands[3 - side][suit]
        held = (rank for rank in range(2, ours.bit_length()) if ours >> rank & 1)
        total += sum((1 + (theirs >> rank).bit_count()) ** -2 for rank in held)
    return total


_SEARCHES = ((4, _aces_ahead, 0.8), (4, _near_the_top, 0.5), (60, _aces_ahead, 0.8), (30, _aces_ahead, 1.6))
"""How many ways of losing are followed from trick to trick, a measure of the side's cards, and its worth in
tricks. A few are nearly always enough; and where one guess goes astray, another seldom does."""
