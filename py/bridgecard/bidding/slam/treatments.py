"""Departures from the textbook, which a card turns on by naming them in `other_agreements`."""

from ..vocabulary import Convention


def wbridge5(name: str, *after: str) -> Convention:
    return Convention(f"bridgecard.example/wbridge5/{name}", after=after)


def black_queen(name: str, *after: str) -> Convention:
    return Convention(f"bridgecard.example/black-queen/{name}", after=after)


CONTROLS_FIRST = wbridge5("controls-before-4nt", "1D P 1H P 3H P", "1S P 2H P 3H P")
FIVE_KEY_CARDS = wbridge5("five-key-cards")
VOID_WITH_THREE = wbridge5("void-with-three-key-cards")
QUEEN_IN_STEPS = wbridge5("queen-ask-in-steps")
KINGS_COUNTED = wbridge5("side-kings-counted")
DOUBLES_INTERFERENCE = wbridge5("double-over-interference")
ACES_WITHOUT_A_FIT = wbridge5("aces-without-a-fit")
KEY_CARDS_AFTER_TRANSFER = wbridge5("key-cards-after-a-transfer", "2NT P 3H P 3S P")
CONTROL_ANSWERS = black_queen("control-answers-to-4nt", "1S P 3S P")
