"""The robots at the table. Each is handed only what its seat can see, and what has been called and played."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from ..bidding import Bidder, Meaning
from ..bidding.engine.inference.picture import Picture
from ..card import ConventionCard
from ..game import IMPS, Auction, Board, BridgeError, Call, Card, Note, Scoring, Seat, Vulnerability
from ..play import Advice, CardPlayer, Solving
from . import ending
from .verdict import Verdict, verdict_on

# The effort is set by the card player. This only keeps a slow tablet from seeming to hang.
SECONDS_FOR_A_CARD = 8.0


@dataclass(frozen=True)
class Robots:
    """North-South play `ours`, East-West `theirs`. The robot in South's seat gives the hints."""

    ours: ConventionCard
    theirs: ConventionCard
    scoring: Scoring = IMPS
    regulator: str | None = None

    @cached_property
    def _bidders(self) -> tuple[Bidder, Bidder]:
        # One table has one set of alerting rules.
        ours = Bidder(self.ours, self.theirs, regulator=self.regulator, scoring=self.scoring)
        return ours, Bidder(self.theirs, self.ours, regulator=ours.regulator, scoring=self.scoring)

    @cached_property
    def _players(self) -> tuple[CardPlayer, CardPlayer]:
        return (
            CardPlayer(self.ours, self.theirs, scoring=self.scoring),
            CardPlayer(self.theirs, self.ours, scoring=self.scoring),
        )

    def call(self, board: Board) -> Meaning:
        """The call that the card makes with the hand on turn."""
        seat = board.auction.turn
        return self._bidders[seat.side].call(board.deal[seat], board.auction, board.vul)

    def verdict(self, board: Board, call: Call) -> Verdict:
        """On this call by the hand on turn."""
        seat = board.auction.turn
        return verdict_on(self._bidders[seat.side], board.deal[seat], board.auction, board.vul, call)

    def meanings(self, auction: Auction, vul: Vulnerability) -> list[Meaning]:
        return self._bidders[auction.turn.side].explain(auction, vul)

    def pictures(self, auction: Auction, vul: Vulnerability) -> dict[Seat, Picture]:
        return self._bidders[auction.turn.side].pictures(auction, vul)

    def meaning_of(self, call: Call, board: Board) -> Meaning:
        return self.meanings(board.auction.after(call), board.vul)[-1]

    def card(self, board: Board) -> Solving[Card]:
        return (yield from self.advice(board)).card

    def advice(self, board: Board) -> Solving[Advice]:
        play = board.play
        if play is None or board.turn is None:
            raise BridgeError("There is no card to play now.")
        if board.deal.is_ending:
            return ending.advice(board)
        seat = play.player
        dummy = board.deal[play.dummy] if board.cards else None
        auction = None if board.stated_contract else board.auction
        return self._players[seat.side].advise(
            board.deal[seat], dummy, play, auction, vul=board.vul, seconds=SECONDS_FOR_A_CARD
        )


def after_meaning(board: Board, meaning: Meaning) -> Board:
    return board.after_call(
        Call.parse(meaning.call), Note(meaning.text, meaning.alert, meaning.announcement or "")
    )
