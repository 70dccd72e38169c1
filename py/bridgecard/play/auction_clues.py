"""What the auction says about the hidden hands.

A player's picture is what his calls promise by the card. People stray from it, and reveal more than it says:
a suit that is bid has honours in it, and a side that stops low is short of points.
"""

from collections.abc import Mapping
from functools import cached_property, partial

from bridgecard.bidding.engine.inference.picture import Picture
from bridgecard.bidding.engine.language.cells import cell_of
from bridgecard.game import SEATS, SUITS, Auction, Call, Contract, Hand, Seat, Strain
from bridgecard.game.scoring import GAME, trick_points

from .holdings import points
from .odds import Remembered, Traits, odds
from .solver import Holdings

_USUAL_POINTS = {False: (20, 21, 22, 25, 25, 29, 31), True: (21, 23, 26, 29, 29, 32, 34)}
"""The declaring side's, by level, in a suit and in notrump."""


def outline(suit: int, holding: int) -> int:
    """A holding's length and points as one number. They add up to a hand's outline, and to a side's."""
    return holding.bit_count() << 4 * suit | points(holding) << 16


def lengths_and_points(outlined: int) -> tuple[tuple[int, ...], int]:
    return (outlined & 15, outlined >> 4 & 15, outlined >> 8 & 15, outlined >> 12 & 15), outlined >> 16


class AuctionClues:
    """Without an auction there are no pictures, and the contract alone is the clue."""

    def __init__(
        self,
        contract: Contract,
        auction: Auction | None = None,
        pictures: Mapping[Seat, Picture] | None = None,
    ) -> None:
        self.contract, self.pictures = contract, pictures or {}
        calls = auction.calls if auction else ()
        self.calls = [(auction.seat_of(index), call) for index, call in enumerate(calls) if auction]
        self.bids = [(seat, call.strain) for seat, call in self.calls if call.is_bid]
        self.players = {seat: self._kind_of_player(seat) for seat in self.pictures}
        self.suits = {
            (seat, suit): self._kind_of_suit(seat, suit) for seat in self.pictures for suit in SUITS
        }
        self.suit_odds = [
            [Remembered(partial(self._suit_odds, seat, suit)) for suit in SUITS] for seat in SEATS
        ]
        self.hand_odds = [Remembered(partial(self._hand_odds, seat)) for seat in SEATS]
        self.side_odds = Remembered(lambda outlined: odds(self.of_side(*lengths_and_points(outlined))))
        """By the outline of the declaring side."""

    def has_shown(self, seat: Seat, suit: Strain) -> bool:
        """A minor opening promises only three cards, but usually has more than four."""
        picture = self.pictures.get(seat)
        if picture is None:
            return False
        promised = picture.lengths[suit][0]
        return promised >= 4 or (promised == 3 and picture.expected_length(suit) > 4.2)

    def shown_by(self, seat: Seat, suit: Strain) -> str:
        """Whose side suit it is, as this seat sees it: "partner", "them" or "nobody"."""
        if suit == self.contract.strain:
            return "nobody"
        if self.has_shown(seat.partner, suit):
            return "partner"
        return (
            "them" if self.has_shown(seat.lho, suit) or self.has_shown(seat.partner.lho, suit) else "nobody"
        )

    def of_suit(self, seat: Seat, suit: Strain, holding: int) -> Traits:
        if seat not in self.pictures:
            return {}
        picture, kind, length = self.pictures[seat], self.suits[seat, suit], holding.bit_count()
        least, most = picture.lengths[suit]
        extra = _within(3, length - picture.expected_length(suit))
        return {
            "cards fewer than promised": max(least - length, 0),
            "cards more than promised": max(length - most, 0),
            f"{kind}: length": extra,
            f"{kind}: length squared": extra * extra,
            f"{kind}: points": points(holding),
        }

    def of_hand(self, seat: Seat, lengths: tuple[int, ...], hcp: int) -> Traits:
        if seat not in self.pictures:
            return {}
        picture, kind, cell = self.pictures[seat], self.players[seat], cell_of(lengths, hcp)
        (least, most), (low, high) = picture.hcp, picture.usual_hcp
        shortest, _, second, longest = sorted(lengths)
        extra, shape = _within(8, hcp - picture.expected_hcp) / 3, min(longest + second - 8, 3)
        silent = kind.startswith("silent")
        return {
            "points fewer than promised": max(least - hcp, 0),
            "points more than promised": max(hcp - most, 0),
            "points fewer than usual": max(low - hcp, 0),
            "points more than usual": max(hcp - high, 0),
            "not as promised": not picture.possible >> cell & 1,
            "unexpected pass" if silent else "unexpected call": not picture.likely >> cell & 1,
            f"{kind}: points": extra,
            f"{kind}: points squared": extra * extra,
            f"{kind}: shape": shape,
            f"{kind}: points and shape": extra * shape,
            f"{kind}: long suit": max(longest - 5, 0),
            f"{kind}: short suit": max(2 - shortest, 0),
        }

    def of_cards(self, seat: Seat, dealt: Holdings) -> Traits:
        """The slow tests: stoppers, key cards and the like. Passes say too little of these to be asked."""
        if seat not in self.pictures or self.players[seat].startswith("silent"):
            return {}
        picture, hand = self.pictures[seat], Hand(dealt)
        if not picture.possible >> cell_of(hand.lengths, hand.hcp) & 1:
            return {}
        return {"cards not as promised": not picture.admits(hand)}

    def of_side(self, lengths: tuple[int, ...], hcp: int) -> Traits:
        contract, (kind, auction) = self.contract, self._kind_of_contract
        notrump = contract.strain is Strain.NOTRUMP
        extra = _within(9, hcp - _USUAL_POINTS[notrump][contract.level - 1]) / 3
        traits: Traits = {
            f"{auction} {kind}: points": extra,
            f"{auction} {kind}: points squared": extra * extra,
            f"{auction}, doubled: points": extra * bool(contract.doubled),
            f"{auction}: defenders' fit": max(5 - min(lengths), 0),
        }
        if contract.strain not in (Strain.HEARTS, Strain.SPADES):
            missed = max(lengths[Strain.HEARTS], lengths[Strain.SPADES]) - 7
            traits[f"{auction} {kind}: missed major"] = max(missed, 0)
        if not notrump:
            fit = _within(3, lengths[contract.strain] - 8)
            traits[f"{auction} {kind}: trumps"] = fit
            traits[f"{auction} {kind}: points and trumps"] = extra * fit
            traits[f"{auction}: trumps short of eight"] = max(8 - lengths[contract.strain], 0)
            traits[f"{auction}: trumps short of seven"] = max(7 - lengths[contract.strain], 0)
            traits[f"{auction}: better fit"] = max(lengths) - lengths[contract.strain]
        return traits

    def _suit_odds(self, seat: Seat, suit: Strain, holding: int) -> float:
        return odds(self.of_suit(seat, suit, holding))

    def _hand_odds(self, seat: Seat, outlined: int) -> float:
        return odds(self.of_hand(seat, *lengths_and_points(outlined)))

    @cached_property
    def _kind_of_contract(self) -> tuple[str, str]:
        contract = self.contract
        game = trick_points(Contract(contract.level, contract.strain, contract.declarer)) >= GAME
        height = "slam" if contract.level >= 6 else "game" if game else "part-score"
        auction = ("unheard", "uncontested", "contested")[len({seat.side for seat, _ in self.bids})]
        return f"{'notrump' if contract.strain is Strain.NOTRUMP else 'suit'} {height}", auction

    def _kind_of_player(self, seat: Seat) -> str:
        calls = [call for caller, call in self.calls if caller == seat]
        bids = [call for call in calls if call.is_bid]
        side = "declaring" if seat.side == self.contract.declarer.side else "defending"
        if not bids:
            return f"{'doubler' if Call.parse('X') in calls else 'silent'}, {side}"
        if bids[-1].strain is Strain.NOTRUMP:
            return "notrump bidder"
        return f"{'bidder' if len(bids) == 1 else 'rebidder'}, {side}"

    def _kind_of_suit(self, seat: Seat, suit: Strain) -> str:
        named = [bidder for bidder, strain in self.bids if strain == suit]
        ours = [bidder for bidder in named if bidder.side == seat.side]
        long = self.pictures[seat].expected_length(suit) >= 3.9
        if seat in ours:
            how = "raised" if ours[0] != seat else "bid" if ours.count(seat) == 1 else "rebid"
            return (
                f"{'long' if long else 'short'} {'trumps' if suit == self.contract.strain else 'suit'}, {how}"
            )
        if long and self.has_shown(seat, suit):
            return "suit implied"
        whose = "partner's" if ours else "their" if named else "unbid"
        return f"{whose} suit, {self.players[seat].partition(',')[0]}"


def _within(limit: float, amount: float) -> float:
    """Freaks are too rare to fit, so they count as no more than this."""
    return max(-limit, min(limit, amount))
