"""What can be wrong with a hand, a call or a play. Each message is fit to show to a player."""


class BridgeError(ValueError):
    """Something that breaks the notation or the laws of bridge."""


class NotationError(BridgeError):
    """Text that cannot be read as a hand, deal, call, card, seat or contract."""


class IllegalCallError(BridgeError):
    """A call that the laws do not allow at this point of the auction."""


class IllegalPlayError(BridgeError):
    """A card that the laws do not allow at this point of the play."""


class PartialDealError(BridgeError):
    """An ending, or a deal with unknown cards, where all 52 are needed."""


def quoted(text: object) -> str:
    """A user's text for a message, cut short when it is long."""
    shown = str(text)
    return f'"{shown[:60]}…"' if len(shown) > 60 else f'"{shown}"'
