"""How each seat reads the auction. A partner goes by his own card; the opponents are told what was meant."""

from __future__ import annotations

from functools import lru_cache

from ..bidding import Bidder, Meaning
from ..bidding.engine.choosing import choose
from ..bidding.engine.inference.picture import Picture
from ..bidding.engine.inference.position import Position
from ..bidding.engine.language.holding import holding_of
from ..bidding.engine.reading import position_on_reading, read
from ..bidding.meaning import meaning_of
from ..card import ConventionCard
from ..card.home import USUAL_ALERTS
from ..game import PASS, Auction, Call, Form, Scoring, Seat
from .sets import PAIR, BiddingSet, SetBoard, card_of


@lru_cache(8)
def _bidder(ours: ConventionCard, theirs: ConventionCard, scoring: Form, _usual_alerts: object) -> Bidder:
    """A robot alerts as was usual when it was made, so that is part of what it is kept by."""
    return Bidder(ours, theirs, scoring=Scoring(scoring))


def bidder_of(bidding: BiddingSet, card: ConventionCard) -> Bidder:
    """One of the pair, by this card."""
    return _bidder(card, _their_card(bidding), bidding.scoring, USUAL_ALERTS.get())


def opposing_bidder(bidding: BiddingSet, card: ConventionCard) -> Bidder:
    """An opponent of a pair who both play this card."""
    return _bidder(_their_card(bidding), card, bidding.scoring, USUAL_ALERTS.get())


def bidder_at(bidding: BiddingSet, card: ConventionCard, auction: Auction) -> Bidder:
    """The one to ask about this auction, since a bidder's own side is the one that would call next."""
    return (bidder_of if auction.turn in PAIR else opposing_bidder)(bidding, card)


def _their_card(bidding: BiddingSet) -> ConventionCard:
    return card_of(bidding.opponents or "sayc")


def opponents_call(bidding: BiddingSet, board: SetBoard, auction: Auction) -> Call:
    if not bidding.opponents:
        return PASS
    return choose(_as_told(bidding, board, auction)[-1], holding_of(board.deal[auction.turn])).rule.call


def opponents_meanings(bidding: BiddingSet, board: SetBoard) -> dict[int, Meaning]:
    """By the call's place. They may give away what partner meant, so they are for a finished board."""
    path, auction = _as_told(bidding, board, board.auction), board.auction
    regulator = opposing_bidder(bidding, bidding.card(Seat.SOUTH)).regulator
    return {
        place: meaning_of(path[place], after.steps[-1], after.rho.picture, regulator)
        for place, after in enumerate(path[1:])
        if bidding.opponents and auction.seat_of(place) not in PAIR
    }


def opponents_pictures(bidding: BiddingSet, board: SetBoard) -> dict[Seat, Picture]:
    """The passes of opponents who keep silent say nothing of their hands."""
    if not bidding.opponents:
        return {}
    at = _as_told(bidding, board, board.auction)[-1]
    players = enumerate((at.me, at.lho, at.partner, at.rho))
    shown = {board.auction.turn.after(turns): player.picture for turns, player in players}
    return {seat: picture for seat, picture in shown.items() if seat not in PAIR}


def _as_told(bidding: BiddingSet, board: SetBoard, auction: Auction) -> list[Position]:
    """The position before each call, and after the last. A call of the pair's is read by its maker's card."""
    start = Auction(auction.dealer)
    path = [bidder_at(bidding, bidding.card(Seat.SOUTH), start).position(start, board.vul)]
    for place, call in enumerate(auction.calls):
        at = callers = path[-1]
        if (seat := auction.seat_of(place)) in PAIR:
            before = Auction(auction.dealer, auction.calls[:place])
            callers = bidder_of(bidding, bidding.card(seat)).position(before, board.vul)
        path.append(position_on_reading(at, at.auction.after(call), *read(callers, call)))
    return path
