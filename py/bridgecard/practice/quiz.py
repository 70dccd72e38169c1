"""Bidding only: the player sits South, and hears at once when a call departs from the card."""

from dataclasses import dataclass
from typing import Literal

from ..bidding import Bidder, Meaning
from ..bidding.engine.language.holding import holding_of
from ..bidding.engine.language.offer import Offer
from ..bidding.engine.why import why, why_not
from ..bidding.judgement import natural_rules
from ..card import ConventionCard
from ..game import Board, Call, Note, Seat

PLAYER = Seat.SOUTH
Verdict = Literal["agrees", "judgement", "departs"]


@dataclass(frozen=True)
class Feedback:
    verdict: Verdict
    """`judgement`: the robot would choose otherwise, but no agreement says so."""
    made: Meaning
    expected: Meaning
    why: str
    why_not: str


class Bidders:
    def __init__(self, ours: ConventionCard, theirs: ConventionCard | None = None) -> None:
        self._ours = Bidder(ours, theirs)
        self._theirs = self._ours if theirs is None else Bidder(theirs, ours)

    def bid(self, board: Board, until: Seat | None = None) -> Board:
        """The robots call, with explanations, to the end or until it is this seat's turn."""
        while not board.auction.is_over and (seat := board.auction.turn) != until:
            bidder = self._theirs if seat.side else self._ours
            meaning = bidder.call(board.deal[seat], board.auction, board.vul)
            board = board.after_call(Call.parse(meaning.call), Note(meaning.text, meaning.alert))
        return board

    def meaning(self, board: Board, call: Call) -> Meaning:
        auction = board.auction.after(call)
        # `explain` takes our side to be the next to call, which is the other one by now.
        return (self._ours if auction.turn.side == 0 else self._theirs).explain(auction, board.vul)[-1]

    def feedback(self, board: Board, call: Call) -> Feedback:
        made, hand = self.meaning(board, call), board.deal[board.auction.turn]
        at, held = self._ours.position(board.auction, board.vul), holding_of(hand)
        choice = self._ours.choice(hand, board.auction, board.vul)
        best = choice.rule.call
        if call == best:
            return Feedback("agrees", made, made, why(choice, held), "")
        allowed = any(rule.call == call and rule.shows.holds(held) for rule in at.derived(natural_rules))
        open_choice = not choice.fits or (isinstance(choice.rule, Offer) and allowed)
        return Feedback(
            "judgement" if open_choice else "departs",
            made,
            self.meaning(board, best),
            why(choice, held),
            why_not(at, held, best, call),
        )
