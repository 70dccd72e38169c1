"""A board: a deal, and as much of its auction and play as there has been."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import reduce

from .auction import Auction
from .call import DOUBLE, PASS, REDOUBLE, Call
from .card import Card
from .contract import Contract
from .deal import Deal
from .errors import BridgeError, IllegalCallError, IllegalPlayError, PartialDealError
from .hand import Hand
from .result import Result, pair_names, score_for_north_south
from .seat import SEATS, Seat, Vulnerability
from .tricks import Play

REASON_TAG = "CallReason"
"""With the call's number after it, a tag for why a robot made that call."""
CALL_MARK_TAG, CARD_MARK_TAG = "CallMark", "CardMark"
"""Numbered in the same way, for an annotator's `!` or `?`."""
GUEST_TAG = "Replayed"
"""Marks a board played afterwards, so that no line of its traveller is this table's."""
SET_TAG = "SetContract"
"""Such as `6S S HK`: the contract that a board was set with, the declarer, and any opening lead."""
OPEN, CLOSED = "Open", "Closed"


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
    card_notes: Mapping[int, str] = field(default_factory=dict)
    """By the card's place in the play, from 0."""
    results: tuple[Result, ...] = ()
    """The board's traveller. It may have this table's line too, which `other_results` leaves out."""
    leader: Seat | None = None
    """Who is on lead as an ending begins, if not the player on declarer's left."""

    def tag(self, name: str) -> str:
        """A tag's value, in whichever case its name was written."""
        return next((value for key, value in self.tags.items() if key.lower() == name.lower()), "")

    @property
    def setting(self) -> tuple[Contract | None, Card | None]:
        """The contract and the opening lead that it was set with, which outlast a new auction."""
        with suppress(BridgeError, ValueError):
            contract, declarer, *lead = self.tag(SET_TAG).split()
            return Contract.parse(contract, Seat.parse(declarer)), Card.parse(lead[0]) if lead else None
        return None, None

    def set_with(self, contract: Contract | None, lead: Card | None = None) -> Board:
        tags = {name: text for name, text in self.tags.items() if name.lower() != SET_TAG.lower()}
        if contract:
            tags[SET_TAG] = f"{contract!s} {contract.declarer!s}" + f" {lead!s}" * bool(lead)
        return replace(self, tags=tags)

    @property
    def room(self) -> str:
        """`Open` or `Closed` in a team match; else blank."""
        return {"o": OPEN, "c": CLOSED}.get(self.tag("Room")[:1].lower(), "")

    @property
    def teams(self) -> tuple[str, str]:
        """The teams that sit North-South and East-West here. Home is North-South in the open room."""
        home, visitors = self.tag("HomeTeam"), self.tag("VisitTeam")
        return (visitors, home) if self.room == CLOSED else (home, visitors)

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
        return Play.start(contract, self.leader, self.deal.size) if contract else None

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.played.cards if self.played else ()

    @property
    def tricks(self) -> int | None:
        """Declarer's tricks, once the play is over or claimed. In an ending, those won in it."""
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
        """The duplicate score for North-South, once the board is finished. An ending has none."""
        contract, tricks = self.contract, self.tricks
        if contract is None or tricks is None:
            return 0 if self.is_passed_out else None
        return None if self.deal.is_ending else score_for_north_south(contract, tricks, self.vul)

    @property
    def result(self) -> Result | None:
        """This table's line for a traveller, once the board has a score."""
        if self.score is None:
            return None
        return Result(
            self.contract,
            self.tricks,
            self.score,
            self.is_passed_out,
            lead=self.cards[0] if self.cards else None,
            pairs=(self.tag("PairNS"), self.tag("PairEW")),
            names=pair_names(self.players),
            room=self.room,
        )

    @property
    def own_place(self) -> int | None:
        """Which of `results` is this table's. Of lines that could be, the one most like it."""
        own = self.result if self.results and not self.tag(GUEST_TAG) else None
        if own is None:
            return None
        likeness = {at: like for at, line in enumerate(self.results) if (like := own.likeness(line))}
        return max(likeness, key=likeness.__getitem__, default=None)

    @property
    def other_results(self) -> tuple[Result, ...]:
        own = self.own_place
        return tuple(line for at, line in enumerate(self.results) if at != own)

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
        seat = self.known_holder(card)
        if seat is None:
            raise PartialDealError(f"Nobody is known to hold the {card.symbol}.")
        return seat

    def known_holder(self, card: Card) -> Seat | None:
        """Who was dealt this card, if the deal or the play shows it."""
        dealt = next((seat for seat in SEATS if card in self.deal[seat]), None)
        if dealt is None and self.played:
            return next((seat for seat, each in self.played.plays if each == card), None)
        return dealt

    def after_call(self, call: Call, note: Note | None = None) -> Board:
        if self.stated_contract:
            raise IllegalCallError("The contract is already settled.")
        notes = {**self.notes, len(self.auction.calls): note} if note and note != Note() else self.notes
        return replace(self, auction=self.auction.after(call), notes=notes)

    def after_card(self, card: Card, note: str = "") -> Board:
        play = self.play
        if play is None:
            raise IllegalPlayError(f"The {card.symbol} is played, but there is no contract.")
        if self.claimed is not None:
            raise IllegalPlayError(f"The {card.symbol} is played after the claim.")
        hand = self.deal[play.turn]
        if card not in hand and len(hand) < play.length:
            hand = self._hand_with(card, play)
        notes = {**self.card_notes, len(play.cards): note} if note else self.card_notes
        return replace(self, played=play.after(card, hand), card_notes=notes)

    def _hand_with(self, card: Card, play: Play) -> Hand:
        """A hand that is not all known may produce any card that it could hold."""
        seat = play.turn
        shown = Hand.of([*self.deal[seat], *(each for by, each in play.plays if by == seat)])
        if fault := play.fault(card):
            raise play.refusal(card, fault)
        could_hold = self.known_holder(card) is None and len(shown) < play.length
        return Hand.of([*shown, card]) if could_hold else shown

    def after_claim(self, tricks: int) -> Board:
        """Finish the board with declarer taking this many tricks in all."""
        play = self.play
        if play is None:
            raise IllegalPlayError("Tricks are claimed, but there is no contract.")
        least = play.declarer_tricks
        most = least + play.length - len(play.tricks)
        if not least <= tricks <= most:
            possible = str(least) if least == most else f"from {least} to {most}"
            raise BridgeError(f"Declarer cannot have taken {tricks} tricks: the play gives {possible}.")
        return self if play.is_over else replace(self, claimed=tricks)

    def turned(self, turns: int) -> Board:
        """Every hand, player, call and card moves so many seats clockwise.

        The tags and other tables' results are left behind, since they may name the old seats."""
        contract = self.stated_contract
        moved = replace(
            self,
            deal=self.deal.turned(turns),
            auction=Auction(self.dealer.after(turns), self.auction.calls),
            vul=self.vul.turned(turns),
            stated_contract=contract and replace(contract, declarer=contract.declarer.after(turns)),
            leader=None if self.leader is None else self.leader.after(turns),
            players=tuple(self.players[seat.after(-turns)] for seat in SEATS),
            played=None,
            claimed=None,
            tags={},
            results=(),
        )
        return replace(reduce(Board.after_card, self.cards, moved), claimed=self.claimed)

    def back_to(self, calls: int | None = None, cards: int = 0) -> Board:
        """The board after only this many calls, or after the whole auction and this many cards."""
        # Scores and the like described the old result.
        tags = {name: value for name, value in self.tags.items() if not name.lower().startswith("score")}
        stale = {f"{CARD_MARK_TAG}{index + 1}" for index in range(cards * (calls is None), len(self.cards))}
        if calls is not None:
            undone = range(calls, len(self.auction.calls))
            stale |= {f"{tag}{index + 1}" for tag in (REASON_TAG, CALL_MARK_TAG) for index in undone}
        tags = {name: value for name, value in tags.items() if name not in stale}
        kept = {index: note for index, note in self.card_notes.items() if calls is None and index < cards}
        board = replace(self, played=None, claimed=None, tags=tags, card_notes=kept)
        if calls is not None:
            auction = Auction(self.dealer, self.auction.calls[:calls])
            notes = {index: note for index, note in self.notes.items() if index < calls}
            return replace(board, auction=auction, notes=notes, stated_contract=None)
        play = board.play
        if play is None or not cards:
            return board
        return replace(board, played=reduce(Play.after, self.cards[:cards], play))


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
