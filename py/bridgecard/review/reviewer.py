"""Works out a session's findings a board at a time, for the library, the command line and the page alike."""

from __future__ import annotations

from dataclasses import replace
from typing import cast

from ..card import CardError, ConventionCard
from ..game import Form, Result, Scoring
from ..game.par import par
from ..play import CardPlayer, Solving, tricks_along, tricks_table
from ..practice.auctions import Tree
from ..practice.topics import topic_named
from ..table import words
from ..table.findings import VERSION, Findings, LostTrick, PlayFindings
from ..table.forms import stated_scoring
from ..table.session import SessionBoard
from .bidding import Auctions
from .play import lost_tricks
from .points import points_of


def findings_of(entry: SessionBoard) -> Findings | None:
    """Those of another version are worked out again."""
    found = entry.findings
    is_ours = isinstance(found, dict) and found.get("version") == VERSION and "bidding" in found
    return cast(Findings, found) if is_ours else None


class Reviewer:
    """`theirs` is None for a file, which does not give the opponents' card and may not give all the play."""

    def __init__(self, ours: ConventionCard, theirs: ConventionCard | None, form: Form) -> None:
        self.auctions, self._form, self._is_complete = Auctions(ours, theirs), form, theirs is not None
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
        board, contract, found = entry.board, entry.board.contract, cast(Findings, entry.findings)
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
            totals: list[int] = []
            lost: list[LostTrick] = []
            if contract:
                totals = [tricks[contract.declarer][contract.strain]]
                if board.cards:
                    totals = yield from tricks_along(board.deal, contract, board.cards)
                theirs = self.auctions.their_card(found["bidding"]["their_card"])
                scoring = stated_scoring(board) or Scoring(self._form)
                robot = CardPlayer(self.auctions.ours, theirs, scoring=scoring)
                lost = yield from lost_tricks(board, entry.seat, totals, robot, self._is_complete)
            play = {
                "par": -best.score if entry.seat.side else best.score,
                "par_contracts": [
                    words.traveller_words(Result(each, tricks[each.declarer][each.strain]))
                    for each in best.contracts
                ],
                "double_dummy": totals[0] if totals else None,
                "lost_tricks": lost,
                "points": points_of(entry, self._form, tricks, totals, lost),
            }
        return replace(entry, findings={**found, "play": play})
