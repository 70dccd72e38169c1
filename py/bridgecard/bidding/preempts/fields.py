"""What the card says of each two-bid."""

from ..vocabulary import DIAMONDS, HEARTS, SPADES, Agreements, Call, Strain, number, option


class TwoBid:
    def __init__(self, suit: Strain) -> None:
        self.suit, self.call, self.path = suit, Call(2, suit), f"two_level.two_{suit.word}"
        self.meaning = option(f"{self.path}.meaning")
        self.low, self.high = number(f"{self.path}.min_hcp"), number(f"{self.path}.max_hcp")
        self.cards = number(f"{self.path}.min_length")

    def range(self, card: Agreements, low: int, high: int) -> tuple[int, int]:
        """The card's range, or this one where it gives none."""
        least = card[self.low] if card.sets(self.low) else low
        most = card[self.high] if card.sets(self.high) else max(high, least + high - low)
        return (least, most) if least <= most else (low, high)


TWO_BIDS = {suit: TwoBid(suit) for suit in (SPADES, HEARTS, DIAMONDS)}
