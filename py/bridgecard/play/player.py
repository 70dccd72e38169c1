"""The card-play robot."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random

from bridgecard.bidding import Bidder
from bridgecard.bidding.engine.inference.picture import Picture
from bridgecard.card import ConventionCard
from bridgecard.game import IMPS, Auction, Card, Hand, Play, Scoring, Seat, Vulnerability

from .advice import Advice, from_verdict, without_choice
from .clues import Clues
from .methods import methods_of
from .preferences import candidates
from .race import Effort, Stakes, race
from .sampling import Sampler
from .solver import Solving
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
        return (yield from self.advise(hand, dummy, play, auction, vul, seconds)).card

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
        deadline = None if seconds is None else time.monotonic() + seconds
        view = View.of(hand, dummy, play)
        theirs = self.their_card or self.card
        methods = methods_of(self.card if view.now.defending else theirs, view.now.notrump)
        pictures = _pictures(self.card, theirs, play.turn, auction, vul, self.scoring) if auction else {}
        leanings = candidates(view, methods, pictures)
        if len(leanings) == 1:
            return without_choice(view, *leanings.popitem())
        random = Random(f"{self.seed} {hand} {len(view.past)}")
        sampler = Sampler(view, pictures, Clues(view, methods), random)
        stakes = Stakes.of(play, vul)
        verdict = yield from race(play, leanings, sampler, stakes, self.effort, deadline)
        return from_verdict(view, verdict, leanings, stakes)


def _pictures(
    ours: ConventionCard,
    theirs: ConventionCard,
    seat: Seat,
    auction: Auction,
    vul: Vulnerability,
    scoring: Scoring,
) -> Mapping[Seat, Picture]:
    # A bidder's own side is the one that would call next.
    cards = (ours, theirs) if auction.turn.side == seat.side else (theirs, ours)
    return _bidder(*cards, scoring=scoring).pictures(auction, vul)


# A bidder remembers the auctions it has read, which saves reading this one again for every card.
_bidder = lru_cache(4)(Bidder)
