"""A board: a deal, and as much of its auction and play as there has been."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from .auction import Auction
from .call import DOUBLE, PASS, REDOUBLE, Call
from .card import Card
from .contract import Contract
from .deal import Deal
from .errors import BridgeError, IllegalCallError, IllegalPlayError
from .scoring import duplicate_score
from .seat import SEATS, Seat, Vulnerability
from .tricks import Play

REASON_TAG = "CallReason"
"""With the call's number after it, a tag for why a robot made that call."""


@dataclass(frozen=True, slots=True)
class Note:
    """What was said about a call."""

    text: str = ""
    alert: bool = False
    announcement: str = field(default="", compare=False)
    """Said aloud at the table. The text says as much, so files of deals do not keep it."""


@dataclass(frozen=True, slots=True)
class Board:
    """Move it on with `after_call`, `after_card` and `after_claim`, which check the laws."""

    deal: Deal
    auction: Auction = field(default_factory=Auction)
    vul: Vulnerability = Vulnerability.NONE
    notes: Mapping[int, Note] = field(default_factory=dict)
    """By the call's place in the auction, from 0."""
    stated_contract: Contract | None = None
    """A contract given without a finished auction."""
    played: Play | None = None
    """None before the opening lead; `play` is the one to read."""
    claimed: int | None = None
    """Declarer's tricks in all, when the cards were not played out."""
    number: str = ""
    title: str = ""
    commentary: str = ""
    players: tuple[str, ...] = ("", "", "", "")
    tags: Mapping[str, str] = field(default_factory=dict)
    """Other PBN tags, kept for writing back."""

    @property
    def dealer(self) -> Seat:
        return self.auction.dealer

    @property
    def contract(self) -> Contract | None:
        """None until the auction is over, and when it is passed out."""
        return self.stated_contract or (self.auction.contract if self.auction.is_over else None)

    @property
    def is_passed_out(self) -> bool:
        return self.auction.is_over and self.contract is None

    @property
    def play(self) -> Play | None:
        if self.played:
            return self.played
        contract = self.contract
        return Play.start(contract) if contract else None

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.played.cards if self.played else ()

    @property
    def tricks(self) -> int | None:
        """Declarer's tricks, once the play is over or claimed."""
        return self.played.declarer_tricks if self.played and self.played.is_over else self.claimed

    @property
    def turn(self) -> Seat | None:
        """The hand that calls or plays next; None when the board is finished."""
        if self.tricks is not None:
            return None
        play = self.play
        return play.turn if play else None if self.auction.is_over else self.auction.turn

    @property
    def score(self) -> int | None:
        """The duplicate score for North-South, once the board is finished."""
        contract, tricks = self.contract, self.tricks
        if contract is None or tricks is None:
            return 0 if self.is_passed_out else None
        score = duplicate_score(contract, tricks, self.vul.includes(contract.declarer))
        return -score if contract.declarer.side else score

    @property
    def calls_to_contract(self) -> Auction:
        """The auction; for a stated contract the shortest that reaches it, for formats that need one."""
        contract = self.stated_contract
        if contract is None:
            return self.auction
        before = (PASS,) * ((contract.declarer - self.dealer) % 4)
        bid = (Call(contract.level, contract.strain), DOUBLE, REDOUBLE)[: contract.doubled + 1]
        return Auction(self.dealer, (*before, *bid, PASS, PASS, PASS))

    def holder(self, card: Card) -> Seat:
        return next(seat for seat in SEATS if card in self.deal[seat])

    def after_call(self, call: Call, note: Note | None = None) -> Board:
        if self.stated_contract:
            raise IllegalCallError("The contract is already settled.")
        notes = {**self.notes, len(self.auction.calls): note} if note and note != Note() else self.notes
        return replace(self, auction=self.auction.after(call), notes=notes)

    def after_card(self, card: Card) -> Board:
        play = self.play
        if play is None:
            raise IllegalPlayError(f"The {card.symbol} is played, but there is no contract.")
        if self.claimed is not None:
            raise IllegalPlayError(f"The {card.symbol} is played after the claim.")
        return replace(self, played=play.after(card, self.deal[play.turn]))

    def after_claim(self, tricks: int) -> Board:
        """Finish the board with declarer taking this many tricks in all."""
        play = self.play
        if play is None:
            raise IllegalPlayError("Tricks are claimed, but there is no contract.")
        least = play.declarer_tricks
        most = least + 13 - len(play.tricks)
        if not least <= tricks <= most:
            possible = str(least) if least == most else f"from {least} to {most}"
            raise BridgeError(f"Declarer cannot have taken {tricks} tricks: the play gives {possible}.")
        return self if play.is_over else replace(self, claimed=tricks)

    def back_to(self, calls: int | None = None, cards: int = 0) -> Board:
        """The board after only this many calls, or after the whole auction and this many cards."""
        # Scores and the like described the old result.
        tags = {name: value for name, value in self.tags.items() if not name.lower().startswith("score")}
        board = replace(self, played=None, claimed=None, tags=tags)
        if calls is not None:
            auction = Auction(self.dealer, self.auction.calls[:calls])
            notes = {index: note for index, note in self.notes.items() if index < calls}
            stale = {f"{REASON_TAG}{index + 1}" for index in range(calls, len(self.auction.calls))}
            tags = {name: value for name, value in tags.items() if name not in stale}
            return replace(board, auction=auction, notes=notes, tags=tags, stated_contract=None)
        contract = self.contract
        return replace(board, played=Play.of(contract, self.cards[:cards])) if contract and cards else board


def dealer_of(number: int | str) -> Seat:
    """The dealer marked on a duplicate board."""
    return SEATS[_place(number) % 4]


def vulnerability_of(number: int | str) -> Vulnerability:
    """The vulnerability marked on a duplicate board."""
    place = _place(number)
    return tuple(Vulnerability)[(place + place // 4) % 4]


def _place(number: int | str) -> int:
    """The place in the cycle of sixteen, from 0. A board with no number counts as board 1."""
    text = str(number)
    return (int(text[-4:]) - 1) % 16 if text.isdecimal() else 0
