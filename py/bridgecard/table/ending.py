"""An ending at the table. All four hands are face up, as in a book, so the robots see them too."""

from __future__ import annotations

from ..game import Board, BridgeError, Card, Play
from ..game.tricks import beats
from ..play import Advice, Solving, card_scores, declarer_tricks
from ..play.holdings import above, ranks, top
from . import south, words


def advice(board: Board) -> Solving[Advice]:
    """The best card, double dummy. Of equals, the one that a player would choose."""
    play = board.play
    assert play
    scores = yield from card_scores(board.deal, play)
    most = max(scores.values())
    card = max((each for each in scores if scores[each] == most), key=lambda each: _appeal(board, play, each))
    if len(scores) == 1:
        return Advice(card, "It is the only card that you may play.")
    left = play.length - len(play.tricks)
    share = "the last trick" if most == left == 1 else f"{most or 'none'} of the last {left} tricks"
    rival = max((each for each in scores if scores[each] < most), key=scores.__getitem__, default=None)
    if rival is None:
        return Advice(card, f"Against best play, any card leaves you {share}.")
    fewer = f"only {scores[rival]}" if scores[rival] else "none"
    return Advice(card, f"Against best play this takes {share}; the {rival.symbol} takes {fewer}.")


def _appeal(board: Board, play: Play, card: Card) -> tuple[bool, int, bool, int]:
    """Take a sure trick; else keep what guards a suit, and trumps; else play low."""
    seat, trick = play.turn, play.current
    hands = [hand.without(play.cards).holdings[card.suit] for hand in board.deal.hands]
    mine, theirs = hands[seat], (hands[seat.lho], hands[seat.partner.lho])
    is_master = card.rank > max(map(top, theirs))
    if trick.cards:
        is_sure = is_master or len(trick.cards) == 3
        wins = is_sure and trick.winner.side != seat.side and beats(card, trick.best, trick.trumps)
    else:
        wins = is_master
    kept = 0 if wins else _stoppers(mine & ~(1 << card.rank), theirs) - _stoppers(mine, theirs)
    return wins, kept, card.suit != trick.trumps, -card.rank


def _stoppers(holding: int, theirs: tuple[int, int]) -> int:
    """The cards with enough beneath them to outlast the opponents' higher ones, and still be led to."""
    longest, both = max(map(int.bit_count, theirs)), theirs[0] | theirs[1]
    return sum(
        at + above(both, rank).bit_count() < min(holding.bit_count(), longest)
        for at, rank in enumerate(ranks(holding))
    )


def there(board: Board) -> Solving[int]:
    """The tricks that declarer takes with best play from the start."""
    start = board.back_to().play
    if start is None:
        raise BridgeError(NEEDS_TRUMPS)
    return (yield from declarer_tricks(board.deal, start))


def result_words(board: Board) -> Solving[str]:
    """For the player: `You took 3 of 3 tricks; 3 were there`."""
    size, taken, best = board.deal.size, board.tricks, (yield from there(board))
    if taken is None:
        raise BridgeError("This ending is not finished yet.")
    if not south.declares(board):
        taken, best = size - taken, size - best
    was = "none was" if not best else "1 was" if best == 1 else f"{best} were"
    return f"You took {taken} of {words.tricks_words(size)}; {was} there"


NEEDS_TRUMPS = "This ending does not say what is trumps. Choose Edit, and set the trumps and the lead."
