"""The laws of bridge: hands, deals, auctions, tricks and scoring.

Rubbers, par and the deal files (`pbn`, `lin`, `handviewer`) are imported from their own modules.
"""

from .auction import Auction
from .board import Board, Note
from .call import BIDS, DOUBLE, PASS, REDOUBLE, Call
from .card import PACK, Card
from .contract import Contract
from .deal import Deal
from .errors import BridgeError, IllegalCallError, IllegalPlayError, NotationError, PartialDealError
from .forms import IMPS, Form, Scoring
from .hand import Hand
from .result import Result
from .scoring import duplicate_score, imps
from .seat import SEATS, Seat, Vulnerability
from .strain import MAJORS, MINORS, STRAINS, SUITS, Strain
from .tricks import Play, Trick

__all__ = [
    "BIDS",
    "DOUBLE",
    "IMPS",
    "MAJORS",
    "MINORS",
    "PACK",
    "PASS",
    "REDOUBLE",
    "SEATS",
    "STRAINS",
    "SUITS",
    "Auction",
    "Board",
    "BridgeError",
    "Call",
    "Card",
    "Contract",
    "Deal",
    "Form",
    "Hand",
    "IllegalCallError",
    "IllegalPlayError",
    "NotationError",
    "Note",
    "PartialDealError",
    "Play",
    "Result",
    "Scoring",
    "Seat",
    "Strain",
    "Trick",
    "Vulnerability",
    "duplicate_score",
    "imps",
]
