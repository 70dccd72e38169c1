"""The calls of the player's side that left its card."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ..bidding import Bidder, Meaning
from ..bidding.engine.inference.picture import Picture
from ..bidding.engine.language.settings import Agreements
from ..bidding.text_readings import agreements_of
from ..card import ConventionCard, stock
from ..game import PASS, Auction, Board, Scoring, Seat
from ..table.findings import BiddingFindings, Departure, Who
from ..table.forms import scoring_of
from ..table.robots import Robots
from ..table.verdict import verdict_on
from .opponents import CARDS, Fit, fit_of
from .play import who


class Reading(NamedTuple):
    """How well a card explains the opponents' calls. Of two readings, the greater is the better."""

    understood: int
    """The calls before the first that it gets wrong."""
    sureness: int
    """Less one for each that it leaves in doubt."""


@cache
def _played(name: str) -> Agreements:
    return agreements_of(stock.stock_card(name))


class Auctions:
    """Reviews auctions by the pair's card, or each by their own if `partners` is another.

    Where `theirs` is not known, each board's hands and alerts settle it."""

    def __init__(
        self, ours: ConventionCard, theirs: ConventionCard | None, partners: ConventionCard | None = None
    ) -> None:
        self.ours, self._theirs = ours, theirs
        self._cards: dict[Who, ConventionCard] = {"player": ours, "partner": partners or ours}
        self._played = cache(agreements_of)
        self._bidders: dict[tuple[ConventionCard, str | None, Scoring], Bidder] = {}

    def their_card(self, name: str | None) -> ConventionCard:
        return stock.stock_card(name) if name in CARDS else self._theirs or self.ours

    def bidder(self, board: Board, their_card: str | None, by: Who = "player") -> Bidder:
        ours, _, scoring = key = self._cards[by], their_card, scoring_of(board)
        if key not in self._bidders:
            theirs = _played(their_card) if their_card in CARDS else self._played(self.their_card(None))
            own = self._played(ours)
            self._bidders[key] = Bidder(own, None if theirs is own else theirs, scoring=scoring)
        return self._bidders[key]

    def explanations(self, board: Board, player: Seat, their_card: str | None) -> list[str]:
        """Each call as its maker meant it."""

        @cache
        def meanings(ours: ConventionCard) -> list[Meaning]:
            theirs = self.their_card(their_card)
            cards = (theirs, ours) if player.side else (ours, theirs)
            return Robots(*cards, scoring_of(board)).meanings(board.auction, board.vul)

        seats = map(board.auction.seat_of, range(len(board.auction.calls)))
        cards = (self._cards["partner"] if seat is player.partner else self.ours for seat in seats)
        return [meanings(card)[at].text for at, card in enumerate(cards)]

    def pictures(self, board: Board, player: Seat, found: BiddingFindings) -> dict[Seat, Picture]:
        """What was shown by the opponents who came into the auction, if their calls could be read."""
        auction = board.auction
        callers = {auction.seat_of(at) for at, call in enumerate(auction.calls) if call != PASS}
        opponents = callers - {player, player.partner}
        if found["unjudged"] or not opponents:
            return {}
        # A bidder's own side is the one to call next, and the last pass tells next to nothing.
        calls = auction.calls[: -1 if auction.turn.side != player.side else None]
        shown = self.bidder(board, found["their_card"]).pictures(Auction(board.dealer, calls), board.vul)
        return {seat: picture for seat, picture in shown.items() if seat in opponents}

    def findings(self, board: Board, player: Seat) -> BiddingFindings:
        auction = board.auction
        ours = [at for at in range(len(auction.calls)) if auction.seat_of(at).side == player.side]
        name, understood, rivals = self._readings(board, player)
        judged = [at for at in ours if at < understood and len(board.deal[auction.seat_of(at)]) == 13]
        found = [each for at in judged if (each := self._departure(board, at, player, name))]
        return {
            # Where the opponents' calls can be taken in two ways, hers must be wrong in both.
            "departures": [
                each
                for each in found
                if all(
                    each["index"] > reach or self._departure(board, each["index"], player, rival)
                    for rival, reach in rivals
                )
            ],
            "unjudged": [at for at in ours if at not in judged],
            "their_card": name,
        }

    def _readings(self, board: Board, player: Seat) -> tuple[str | None, int, list[tuple[str | None, int]]]:
        """The card that best explains the opponents, and how many calls; then the same for any rival."""
        whole = Reading(len(board.auction.calls), 0)
        if self._theirs:
            return None, whole.understood, []
        name = None
        best = own = self._reading(board, player, None, Reading(-1, 0))
        for other in self._other_cards():
            if best == whole:
                break
            if (reading := self._reading(board, player, other, best)) > best:
                name, best = other, reading
        return name, best.understood, [(None, own.understood)] if name else []

    def _other_cards(self) -> Iterator[str]:
        return (name for name in CARDS if _played(name).card.settings != self.ours.settings)

    def _reading(self, board: Board, player: Seat, name: str | None, to_beat: Reading) -> Reading:
        bidder, calls = self.bidder(board, name), len(board.auction.calls)
        sureness = 0
        for at in range((board.dealer.side == player.side), calls, 2):
            fit = fit_of(bidder, board, at)
            if fit is Fit.WRONG:
                return Reading(at, sureness)
            sureness -= fit
            if Reading(calls, sureness) <= to_beat:
                break
        return Reading(calls, sureness)

    def _departure(self, board: Board, index: int, player: Seat, name: str | None) -> Departure | None:
        before, call = Auction(board.dealer, board.auction.calls[:index]), board.auction.calls[index]
        by = who(before.turn, player)
        verdict = verdict_on(self.bidder(board, name, by), board.deal[before.turn], before, board.vul, call)
        if verdict.kind != "departs":
            return None
        return {
            "index": index,
            "seat": str(before.turn),
            "by": by,
            "call": str(call),
            "expected": str(verdict.instead) if verdict.instead else None,
            "kind": verdict.fault or "forgotten",
            "agreement": verdict.topic,
        }
