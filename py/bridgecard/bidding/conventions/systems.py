"""What every chapter needs to know about the system: its family, and how it opens."""

from ..engine.language.settings import Agreements, number, option, topic

CATEGORY = option("general.system_category")
OPENING_HCP = number("general.min_hcp_open")
RESPONDING_HCP = number("general.min_hcp_respond")
_ONE_CLUB = topic("opening_1c")


def is_acol(card: Agreements) -> bool:
    return card[CATEGORY] == "acol"


def is_polish(card: Agreements) -> bool:
    return card[CATEGORY] == "polish_club"


def is_precision(card: Agreements) -> bool:
    """A forcing 1♣ on a card of a natural system is played as a strong club too."""
    return card[CATEGORY] == "precision" or (card[_ONE_CLUB] == "forcing" and not is_polish(card))
