"""Laying out a deal by hand: whole, with hands unknown, or an ending."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from typing import Literal, TypedDict

from ..game import SEATS, SUITS, Auction, Board, BridgeError, Card, Contract, Deal, Hand, Seat, Vulnerability
from ..game.card import JACK, PACK
from ..game.diagram import NEARLY_WHOLE
from ..game.errors import quoted
from ..game.hand import suits_in
from . import setting, words
from .forms import stated_scoring, under
from .robots import Robots
from .unknown import Dealt, with_unknown_dealt

Kind = Literal["whole", "problem", "ending"]


class Details(TypedDict):
    """All but the cards, as she chose or typed it."""

    kind: Kind
    dealer: str
    vul: str
    auction: str
    contract: str
    """Blank for none. It counts only where there is no auction."""
    declarer: str
    lead: str
    leader: str
    """In an ending."""
    title: str
    note: str


@dataclass(frozen=True)
class Written:
    """A hand as she gives it. An `x` is no card in particular, so it gives way to one that is named later."""

    named: Hand
    small: tuple[int, ...] = (0, 0, 0, 0)

    @classmethod
    def parse(cls, text: str) -> Written:
        if not text.strip():
            return cls(Hand.of(()))
        named, suits = Hand.parse(text, whole=False, with_x=True), suits_in(text)
        hand = cls(named, tuple(sum(said.count("X") for at, said in suits if at == suit) for suit in SUITS))
        if len(hand) > 13:
            raise BridgeError(f"The hand {quoted(text)} has {len(hand)} cards, not 13.")
        return hand

    def __len__(self) -> int:
        return len(self.named) + sum(self.small)

    def __str__(self) -> str:
        suits = zip(str(self.named).split("."), reversed(self.small), strict=True)
        return ".".join(ranks + "x" * count for ranks, count in suits) if len(self) else ""


@dataclass(frozen=True)
class Layout:
    written: Mapping[Seat, Written]

    @classmethod
    def parse(cls, hands: Mapping[str, str]) -> Layout:
        layout = cls({seat: Written.parse("") for seat in SEATS})
        for seat in SEATS:
            layout = layout.with_hand(seat, Written.parse(hands.get(str(seat), "")))
        return layout

    @classmethod
    def of(cls, deal: Deal) -> Layout:
        return cls({seat: Written(deal[seat]) for seat in SEATS})

    @cached_property
    def hands(self) -> dict[Seat, Hand]:
        """Each `x` is the lowest card left in its suit."""
        cards = {seat: list(self.written[seat].named) for seat in SEATS}
        for suit in SUITS:
            free = sorted(card for card in PACK if card.suit == suit and card.rank < JACK)
            free = [card for card in free if not any(card in held for held in cards.values())]
            if (wanted := sum(hand.small[suit] for hand in self.written.values())) > len(free):
                raise BridgeError(
                    f"Too many {suit.word}: {wanted} given as x, with {len(free)} left below the jack."
                )
            for seat in SEATS:
                cards[seat] += [free.pop(0) for _ in range(self.written[seat].small[suit])]
        return {seat: Hand.of(held) for seat, held in cards.items()}

    def with_hand(self, seat: Seat, hand: Written) -> Layout:
        for other in SEATS:
            for card in hand.named:
                if other != seat and card in self.written[other].named:
                    raise BridgeError(f"The {card.symbol} is already dealt to {other.word}.")
        if len(hand) > 13:
            raise BridgeError(f"{seat.word} already has 13 cards.")
        return Layout({**self.written, seat: hand})

    def without_card(self, seat: Seat, card: Card) -> Layout:
        hand = self.written[seat]
        if card in hand.named:
            return self.with_hand(seat, replace(hand, named=hand.named.without([card])))
        if card not in self.hands[seat]:
            raise BridgeError(f"{seat.word} does not hold the {card.symbol}.")
        fewer = tuple(count - (suit == card.suit) for suit, count in enumerate(hand.small))
        return self.with_hand(seat, replace(hand, small=fewer))

    def toggled(self, seat: Seat, card: Card) -> Layout:
        """Give the card to this seat, or take it back if it is there already."""
        if card in self.hands[seat]:
            return self.without_card(seat, card)
        hand = self.written[seat]
        return self.with_hand(seat, replace(hand, named=Hand.of([*hand.named, card])))

    def leading(self, seat: Seat, card: Card, *, may_be_unknown: bool) -> Layout:
        """With the opening lead in the leader's hand, in place of an `x` if need be."""
        hand = self.written[seat]
        holder = next((each for each in SEATS if card in self.written[each].named), None)
        is_small = card.rank < JACK and hand.small[card.suit]
        if holder is seat:
            return self
        if holder is not None or (len(hand) == 13 and not is_small):
            where = "is not in that hand" if holder is None else f"is {holder.word}'s"
            raise BridgeError(f"{seat.word} is on lead, and the {card.symbol} {where}.")
        if may_be_unknown and not is_small and not any(card in each for each in self.hands.values()):
            return self
        fewer = tuple(count - bool(is_small and suit == card.suit) for suit, count in enumerate(hand.small))
        return self.with_hand(seat, Written(Hand.of([*hand.named, card]), fewer))

    def slips(self) -> str:
        """Names any hand that is so nearly whole that a card has probably been left out."""
        short = [
            f"{seat.word} has only {len(hand)}"
            for seat, hand in self.hands.items()
            if len(hand) in NEARLY_WHOLE
        ]
        return f"{words.listed(short)} cards." if short else ""

    def deal(self, kind: Kind) -> Deal:
        """The known cards, which must make an ending or a problem if that is what she wants."""
        lengths = {seat: len(hand) for seat, hand in self.hands.items()}
        given = set(lengths.values()) - {0}
        if kind == "whole":
            return Deal(tuple(self.hands.values()))
        # A file could not tell a long ending with hands missing from a slip.
        too_long = NEARLY_WHOLE[0] if list(lengths.values()).count(0) > 1 else 13
        if kind == "ending" and (len(given) != 1 or max(given) >= too_long):
            counts = ", ".join(f"{seat.word} has {length}" for seat, length in lengths.items())
            raise BridgeError(
                f"In an ending each hand has the same number of cards, fewer than 13: {counts}."
            )
        if kind == "problem" and self.slips():
            raise BridgeError(f"{self.slips()} Give all 13, or leave the hand unknown.")
        if kind == "problem" and 13 not in given:
            raise BridgeError("A problem needs at least one hand of 13 cards.")
        return Deal.partial(self.hands)


def constructed(
    layout: Layout, details: Details, robots: Robots, seed: str = "", base: Board | None = None
) -> Dealt:
    """The same layout, details and seed give the same board. It keeps what still holds of the `base`."""
    kind, dealer = details["kind"], Seat.parse(details["dealer"])
    auction = Auction(dealer) if kind == "ending" else Auction.parse(details["auction"], dealer)
    stated = details["contract"] if not auction.calls else ""
    board = Board(
        Deal(tuple(layout.hands.values())),
        auction,
        Vulnerability.parse(details["vul"]),
        stated_contract=Contract.parse(stated, Seat.parse(details["declarer"])) if stated else None,
        title=details["title"].strip(),
        commentary=details["note"].strip(),
        leader=Seat.parse(details["leader"]) if kind == "ending" else None,
    )
    lead = Card.parse(details["lead"]) if details["lead"].strip() and kind != "ending" else None
    if lead:
        if not board.contract:
            raise BridgeError("An opening lead needs a contract, or an auction that is over.")
        layout = layout.leading(board.contract.declarer.lho, lead, may_be_unknown=kind == "problem")
    board, misfit = replace(board, deal=layout.deal(kind)), ""
    if kind == "whole":
        dealt, misfit = _with_the_rest(board, lead, base, robots, seed)
        board = replace(board, deal=dealt.deal)
    board = board.after_card(lead) if lead else board
    board = _with_record(board, base) if base else board
    return Dealt(board if kind == "ending" else setting.set_as_it_is(board), misfit)


def _with_the_rest(board: Board, lead: Card | None, base: Board | None, robots: Robots, seed: str) -> Dealt:
    """The cards that an unknown hand played in the `base` go to that hand, unless she has ruled that out."""
    if base and lead and not board.deal.is_ending:
        with suppress(BridgeError):
            return with_unknown_dealt(_with_record(board.after_card(lead), base), robots, seed, size=13)
    return with_unknown_dealt(board, robots, seed, size=13, lead=lead)


def _with_record(board: Board, base: Board) -> Board:
    """With the notes and the play of the board that she began from, as far as they still hold."""
    calls = zip(board.auction.calls, base.auction.calls if base.dealer is board.dealer else (), strict=False)
    alike = len(list(takewhile(lambda pair: pair[0] == pair[1], calls)))
    notes = {at: note for at, note in base.notes.items() if at < alike}
    board = replace(board, number=base.number, notes=notes)
    starts = [each.back_to().play for each in (board, base)]
    if starts[0] == starts[1] and (board.deal.is_ending or board.cards == base.cards[:1]):
        board = board.back_to()
        with suppress(BridgeError):
            for at, card in enumerate(base.cards):
                board = board.after_card(card, base.card_notes.get(at, ""))
    # Who played it, and what other tables scored, are true only of the very same board.
    if (board.deal, board.vul, board.auction, starts[0], board.cards) == (
        base.deal,
        base.vul,
        base.auction,
        starts[1],
        base.cards,
    ):
        return replace(base, title=board.title, commentary=board.commentary)
    scoring = stated_scoring(base)
    return under(board, scoring) if scoring else board


def details_of(board: Board) -> Details:
    """What `constructed` would make this board from."""
    deal, contract, play = board.deal, board.contract, board.play
    return {
        "kind": "ending" if deal.is_ending else "problem" if deal.unknown else "whole",
        "dealer": str(board.dealer),
        "vul": str(board.vul),
        "auction": "" if board.stated_contract else str(board.auction),
        "contract": str(contract) if contract and (board.stated_contract or deal.is_ending) else "",
        "declarer": str(contract.declarer if contract else Seat.SOUTH),
        "lead": str(board.cards[0]) if board.cards and not deal.is_ending else "",
        "leader": str(play.first_leader if play else Seat.SOUTH if board.leader is None else board.leader),
        "title": board.title,
        "note": board.commentary,
    }
