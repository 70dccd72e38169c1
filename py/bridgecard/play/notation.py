"""Card play for callers who write hands, auctions and cards as text."""

import re
from collections.abc import Iterable

from bridgecard.game import Auction, BridgeError, Card, Deal, Hand, Play, Seat, Vulnerability

from .analysis import tricks_table
from .player import CardPlayer
from .solver import Solving


def choose(
    player: CardPlayer,
    hand: str,
    dummy: str | None,
    auction: str,
    cards_played: Iterable[str] | str | None,
    dealer: str = "N",
    vul: str = "None",
) -> Solving[str]:
    calls = Auction.parse(auction, Seat.parse(dealer))
    if not calls.is_over:
        raise BridgeError(
            f"The play cannot start: the auction is not over, and {calls.turn.word} is to call."
        )
    if calls.contract is None:
        raise BridgeError("There is no play: the deal was passed out.")
    words = re.findall(r"[^\s,]+", cards_played) if isinstance(cards_played, str) else cards_played or ()
    play = Play.of(calls.contract, map(Card.parse, words))
    # Before the lead dummy is face down, so a caller's copy of it is not even read.
    table = Hand.parse(dummy) if dummy and play.cards else None
    return str((yield from player.choose(Hand.parse(hand), table, play, calls, Vulnerability.parse(vul))))


def double_dummy(deal: str) -> Solving[dict[str, dict[str, int]]]:
    table = yield from tricks_table(Deal.parse(deal))
    return {str(seat): {str(strain): tricks for strain, tricks in row.items()} for seat, row in table.items()}
