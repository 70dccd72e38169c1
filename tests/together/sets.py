"""Sets of boards for the tests."""

from random import Random

from bridgecard.game import Auction, Board, Call, Deal, Seat
from bridgecard.game.board import dealer_of, vulnerability_of
from bridgecard.together import turns
from bridgecard.together.sets import Player

N, E, S, W = Seat
NOTRUMP = "N:K83.QJ742.Q5.K72 QT94.T3.J862.T94 A52.AK5.K973.Q83 J76.986.AT4.AJ65"
"""South has 16 points, balanced, and North five hearts."""


def random_boards(count=8, seed=1):
    generator = Random(seed)
    return [
        Board(Deal.random(generator), Auction(dealer_of(n)), vulnerability_of(n), number=str(n))
        for n in range(1, count + 1)
    ]


def seated(boards, south="sayc", north="sayc", opponents=None):
    return turns.joined(turns.start(boards, Player("Ann", south), opponents, "Tuesday"), Player("Bob", north))


def bid(calls, south="sayc", north="sayc", deal=NOTRUMP):
    """One board, dealt by South, after these calls of the pair's."""
    bidding = seated([Board(Deal.parse(deal), Auction(S))], south, north)
    for turn, call in enumerate(calls.split()):
        bidding = turns.after_calls(bidding, (S, N)[turn % 2], {0: Call.parse(call)})
    return bidding
