"""Works out a session's findings a board at a time, for the library, the command line and the page alike."""

from __future__ import annotations

from dataclasses import replace
from typing import cast

from ..card import CardError, ConventionCard
from ..game import Board, Form, Result, Scoring
from ..game.par import Makeable, par
from ..play import CardPlayer, Solving, tricks_along, tricks_table
from ..practice.auctions import Tree
from ..practice.topics import topic_named
from ..table import south, words
from ..table.findings import (
    VERSION,
    BiddingFindings,
    Findings,
    LostTrick,
    PlayFindings,
    Way,
    own_departures,
    own_mistakes,
)
from ..table.forms import stated_scoring
from ..table.session import AT_THE_TABLE, SessionBoard, Source
from .bidding import Auctions
from .odds import UsualLie, usual_lie
from .play import lost_tricks
from .points import contracts_share, points_of


def findings_of(entry: SessionBoard) -> Findings | None:
    """Those of another version are worked out again."""
    found = entry.findings
    is_ours = isinstance(found, dict) and found.get("version") == VERSION and "bidding" in found
    return cast(Findings, found) if is_ours else None


class Reviewer:
    """A file may not give all the play. Nor does it give the opponents' card, whatever `theirs` is."""

    def __init__(
        self,
        form: Form,
        source: Source,
        ours: ConventionCard,
        theirs: ConventionCard | None = None,
        partners: ConventionCard | None = None,
    ) -> None:
        self.auctions = Auctions(ours, None if source == "file" else theirs, partners)
        self._form, self._source = form, source
        self._names: dict[str, str] = {}

    def name_of(self, agreement: str) -> str:
        """As Practice names it."""
        if agreement not in self._names:
            try:
                self._names[agreement] = topic_named(Tree(self.auctions.ours), agreement).name
            except CardError:
                self._names[agreement] = agreement.rpartition("/")[2].replace("_", " ").capitalize()
        return self._names[agreement]

    def with_bidding(self, entry: SessionBoard) -> SessionBoard:
        if findings_of(entry):
            return entry
        found: Findings = {"version": VERSION, "bidding": self.auctions.findings(entry.board, entry.seat)}
        return replace(entry, findings=found)

    def with_play(self, entry: SessionBoard) -> Solving[SessionBoard]:
        """With par, the tricks lost and where the points went."""
        entry = self.with_bidding(entry)
        board, found = entry.board, cast(Findings, entry.findings)
        play: PlayFindings = {
            "par": None,
            "par_contracts": [],
            "double_dummy": None,
            "lost_tricks": [],
            "points": None,
        }
        if board.deal.is_whole:
            tricks = yield from tricks_table(board.deal)
            best = par(tricks, board.dealer, board.vul)
            entry = replace(entry, par=best.score)
            totals, lost = yield from self._tricks_lost(entry, found["bidding"], tricks)
            usual = yield from self._usual_lie(entry, found["bidding"], tricks)
            play = {
                "par": -best.score if entry.seat.side else best.score,
                "par_contracts": [
                    words.traveller_words(Result(each, tricks[each.declarer][each.strain]))
                    for each in best.contracts
                ],
                "double_dummy": totals[0] if totals else None,
                "lost_tricks": lost,
                "points": points_of(entry, self._form, tricks, usual.tricks, totals, lost),
                "odds": usual.upsets,
            }
        return replace(entry, findings={**found, "play": play})

    def is_faultless(self, board: Board, way: Way) -> Solving[bool]:
        """Whether South has bid a whole auction by the card, or played a whole board without a mistake."""
        entry = SessionBoard(board)
        bidding = self.auctions.findings(board, entry.seat)
        if way == "bid":
            return board.auction.is_over and not own_departures(bidding["departures"])
        _, lost = yield from self._tricks_lost(entry, bidding)
        return board.tricks is not None and not own_mistakes(lost)

    def _tricks_lost(
        self, entry: SessionBoard, bidding: BiddingFindings, tricks: Makeable | None = None
    ) -> Solving[tuple[list[int], list[LostTrick]]]:
        """After declarer's tricks double dummy, before the lead and after each card."""
        board, contract = entry.board, entry.board.contract
        if contract is None:
            return [], []
        if tricks and not board.cards:
            totals = [tricks[contract.declarer][contract.strain]]
        else:
            totals = yield from tricks_along(board.deal, contract, board.cards)
        theirs = self.auctions.their_card(bidding["their_card"])
        robot = CardPlayer(self.auctions.ours, theirs, scoring=stated_scoring(board) or Scoring(self._form))
        # At our table she plays the hand when North declares, too.
        player = contract.declarer if self._source in AT_THE_TABLE and south.declares(board) else entry.seat
        return totals, (yield from lost_tricks(board, player, totals, robot, self._source != "file"))

    def _usual_lie(
        self, entry: SessionBoard, bidding: BiddingFindings, tricks: Makeable
    ) -> Solving[UsualLie]:
        """It takes many solves, so only a contract that gained or lost is tried."""
        board, as_it_lay = entry.board, UsualLie(tricks, [])
        if board.score is None or not (share := contracts_share(entry, self._form, tricks)):
            return as_it_lay
        pictures = self.auctions.pictures(board, entry.seat, bidding)
        usual = yield from usual_lie(board, entry.seat, tricks, pictures)
        return usual if contracts_share(entry, self._form, usual.tricks) / share < 1 else as_it_lay
