"""Departures from the textbook, which a card turns on by naming them in `other_agreements`."""

from ...vocabulary import Convention
from .asking_style import SACRIFICES


def wbridge5(name: str, *after: str) -> Convention:
    return Convention(f"bridgecard.example/wbridge5/{name}", after=after)


def black_queen(name: str, *after: str) -> Convention:
    return Convention(f"bridgecard.example/black-queen/{name}", after=after)


CONTROLS_FIRST = wbridge5("controls-before-4nt", "1D P 1H P 3H P", "1S P 2H P 3H P")
_ASKED = ("1S P 2H P 3H P 4C P 4D P 4NT P", "1D P 1H P 3H P 3S P 4C P 4NT P", "2NT P 3H P 3S P 4NT P")
FIVE_KEY_CARDS = wbridge5("five-key-cards", *_ASKED)
VOID_WITH_THREE = wbridge5("void-with-three-key-cards", *_ASKED[:2], "1S P 4H P 4NT P")
QUEEN_IN_STEPS = wbridge5("queen-ask-in-steps", *(f"{asked} 5C P 5D P" for asked in _ASKED))
KINGS_COUNTED = wbridge5("side-kings-counted", *(f"{asked} 5D P 5NT P" for asked in _ASKED))
DOUBLES_INTERFERENCE = wbridge5("double-over-interference", *SACRIFICES)
ACES_WITHOUT_A_FIT = wbridge5("aces-without-a-fit", "1D P 1S P 2NT P", "1D P 1H P 1NT P")
KEY_CARDS_AFTER_TRANSFER = wbridge5("key-cards-after-a-transfer", "2NT P 3H P 3S P")
CONTROL_ANSWERS = black_queen("control-answers-to-4nt", "1S P 3S P")
