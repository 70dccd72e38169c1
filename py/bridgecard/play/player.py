"""The card-play robot."""

import time
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random

from bridgecard.bidding import Bidder
from bridgecard.card import ConventionCard
from bridgecard.game import IMPS, Auction, Card, Contract, Hand, Play, Scoring, Vulnerability

from .advice import Advice, Decision, reason_for
from .auction_clues import AuctionClues
from .clues import Clues
from .methods import Methods, methods_of
from .preferences import candidates
from .race import Effort, Verdict, race, usual_card
from .sampling import Sampler
from .solver import Solving
from .stakes import Stakes
from .view import View


@dataclass(frozen=True)
class CardPlayer:
    """Plays for the side on turn, whose agreements are `card`. The opponents' default to the same."""

    card: ConventionCard
    their_card: ConventionCard | None = None
    seed: int = 0
    effort: Effort = field(default_factory=Effort)
    scoring: Scoring = IMPS

    def choose(
        self,
        hand: Hand,
        dummy: Hand | None,
        play: Play,
        auction: Auction | None = None,
        vul: Vulnerability = Vulnerability.NONE,
        seconds: float | None = None,
    ) -> Solving[Card]:
        """The next card. `hand` and `dummy` are as dealt; when dummy plays, `hand` is declarer's.

        Without `seconds`, a limit for slow machines, the same arguments always give the same card.
        """
        return (yield from self._decide(hand, dummy, play, auction, vul, seconds)).verdict.card

    def advise(
        self,
        hand: Hand,
        dummy: Hand | None,
        play: Play,
        auction: Auction | None = None,
        vul: Vulnerability = Vulnerability.NONE,
        seconds: float | None = None,
    ) -> Solving[Advice]:
        """The card that `choose` gives, with the reason for it."""
        decision = yield from self._decide(hand, dummy, play, auction, vul, seconds)
        return Advice(decision.verdict.card, reason_for(decision))

    def _decide(
        self,
        hand: Hand,
        dummy: Hand | None,
        play: Play,
        auction: Auction | None,
        vul: Vulnerability,
        seconds: float | None,
    ) -> Solving[Decision]:
        deadline = None if seconds is None else time.monotonic() + seconds
        view = View.of(hand, dummy, play)
        methods, calls = self._clues(view, auction, vul)
        leanings, stakes = candidates(view, methods, calls), Stakes.of(play, vul, self.scoring)
        if len(leanings) == 1:
            return Decision(view, methods, leanings, stakes, Verdict(usual_card(leanings), {}))
        sampler = self.sampler(view, auction, vul)
        verdict = yield from race(play, leanings, sampler, stakes, self.effort, deadline)
        return Decision(view, methods, leanings, stakes, verdict)

    def sampler(self, view: View, auction: Auction | None, vul: Vulnerability) -> Sampler:
        """Deals the cards that the player cannot see."""
        methods, calls = self._clues(view, auction, vul)
        random = Random(f"{self.seed} {view.hands[view.play.player]} {len(view.past)}")
        return Sampler(view, calls, Clues(view, methods, calls), random)

    def _clues(self, view: View, auction: Auction | None, vul: Vulnerability) -> tuple[Methods, AuctionClues]:
        play, theirs = view.play, self.their_card or self.card
        methods = methods_of(self.card if view.now.defending else theirs, view.now.notrump)
        # A bidder's own side is the one that would call next.
        cards = (
            (theirs, self.card) if auction and auction.turn.side != play.turn.side else (self.card, theirs)
        )
        return methods, _auction_clues(*cards, play.contract, auction, vul, self.scoring)


# Kept, which saves reading the auction again for every card.
@lru_cache(4)
def _auction_clues(
    ours: ConventionCard,
    theirs: ConventionCard,
    contract: Contract,
    auction: Auction | None,
    vul: Vulnerability,
    scoring: Scoring,
) -> AuctionClues:
    if not auction:
        return AuctionClues(contract)
    return AuctionClues(contract, auction, _bidder(ours, theirs, scoring=scoring).pictures(auction, vul))


_bidder = lru_cache(4)(Bidder)
