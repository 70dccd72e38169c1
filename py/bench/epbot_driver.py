"""Calls EPBot, the bidding engine of BBA. EPBOT_LIB names its library, which is no part of this project."""

import ctypes
import os

from bridgecard.game import BIDS, DOUBLE, PASS, REDOUBLE, Auction, Call, Hand, Vulnerability

_CODES = {PASS: 0, DOUBLE: 1, REDOUBLE: 2, **{bid: bid.rank + 5 for bid in BIDS}}
_CALLS = {code: call for call, code in _CODES.items()}
_VULNERABILITY = {"None": 0, "EW": 1, "NS": 2, "All": 3}
_IMPS = 1


class EPBot:
    """Every decision starts a new hand and replays the auction, so the engine sees one hand only."""

    def __init__(self, card: str) -> None:
        """`card` is the text of a .bbsa file, which both sides play."""
        self._library = ctypes.CDLL(os.environ["EPBOT_LIB"])
        self._library.epbot_create.restype = ctypes.c_void_p
        self._engine = ctypes.c_void_p(self._library.epbot_create())
        for line in filter(str.strip, card.splitlines()):
            name, _, value = (part.strip() for part in line.rpartition("="))
            for side in (0, 1):
                if name == "System type":
                    self._ask("set_system_type", side, int(value))
                elif name not in ("Not defined", "Opponent type"):
                    self._ask("set_conventions", side, name.encode(), int(value))

    def __call__(self, hand: Hand, auction: Auction, vul: Vulnerability) -> Call:
        holding = "\n".join(reversed(str(hand).split("."))).encode()
        self._ask("new_hand", auction.turn, holding, auction.dealer, _VULNERABILITY[str(vul)], 0, 0)
        self._ask("set_scoring", _IMPS)
        for index, call in enumerate(auction.calls):
            self._ask("set_bid", auction.seat_of(index), _CODES[call], b"")
        return _CALLS[self._ask("get_bid")]

    def plays(self, switch: str) -> bool:
        return bool(self._ask("get_conventions", 0, switch.encode()))

    def close(self) -> None:
        self._library.epbot_destroy(self._engine)

    def _ask(self, name: str, *arguments: int | bytes) -> int:
        status: int = getattr(self._library, f"epbot_{name}")(self._engine, *arguments)
        if status < 0:
            raise RuntimeError(f"EPBot's {name} returned {status}")
        return status
