"""The robots who bid a problem's deal, and what the opening leader makes of their auction."""

from functools import lru_cache
from random import Random

from ...bidding import Bidder
from ...card import ConventionCard
from ...game import PASS, SEATS, Auction, Board, Card, Contract, Deal, Play, Strain, Vulnerability
from ...play import opening
from ...play.auction_clues import AuctionClues
from ...play.leaning import Leaning
from ...play.methods import Methods, methods_of
from ...play.view import View
from ...table.robots import after_meaning


class Foursome:
    """All four play one card."""

    def __init__(self, card: ConventionCard) -> None:
        self.card, self.bidder = card, Bidder(card)
        self.clues = lru_cache(maxsize=1)(self._clues)
        """Kept while a problem's layouts are drawn, a few at a time."""

    def bid(self, deal: Deal, random: Random, uncontested: bool = False) -> Board | None:
        """Nothing if it is passed out, or if East-West bid when they were to keep silent."""
        board = Board(deal, Auction(random.choice(SEATS)), random.choice(list(Vulnerability)))
        while not board.auction.is_over:
            seat = board.auction.turn
            board = after_meaning(board, self.bidder.call(deal[seat], board.auction, board.vul))
            if uncontested and seat.side and board.auction.calls[-1] != PASS:
                return None
        return board if board.contract else None

    def methods(self, play: Play) -> Methods:
        return methods_of(self.card, play.contract.strain is Strain.NOTRUMP)

    def leads(self, board: Board, play: Play) -> dict[Card, Leaning]:
        """The agreed card of each suit, and how good it looks from the leader's hand and the auction."""
        clues = self.clues(play.contract, board.auction, board.vul)
        return opening.leads(View.of(board.deal[play.turn], None, play), self.methods(play), clues)

    def _clues(self, contract: Contract, auction: Auction, vul: Vulnerability) -> AuctionClues:
        return AuctionClues(contract, auction, self.bidder.pictures(auction, vul))
