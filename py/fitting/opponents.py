"""Who sits East-West while numbers are fitted."""

import os

from bench.boards import BBA_CARD
from bench.epbot_driver import EPBot
from bridgecard.bidding import Bidder
from bridgecard.bidding.selfplay import Caller, caller


def opponents(bidder: Bidder) -> Caller:
    """EPBot when it is at hand: like people, it does not always hold what our rules expect."""
    return EPBot(BBA_CARD) if os.environ.get("EPBOT_LIB") else caller(bidder)
