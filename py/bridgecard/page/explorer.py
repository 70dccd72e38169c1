"""The bidding explorer."""

import re
from typing import Literal, TypedDict

from bridgecard.api import load_card
from bridgecard.bidding import Bidder, Meaning, Purpose
from bridgecard.bidding.alerts import regulator_of
from bridgecard.bidding.engine.book import book_rules
from bridgecard.bidding.engine.language.holding import holding_of
from bridgecard.bidding.engine.why import why, why_not
from bridgecard.bidding.meaning import MeaningJson
from bridgecard.bidding.noted.place import lines_after
from bridgecard.game import PASS, SEATS, Auction, Call, Hand, Seat, Vulnerability
from bridgecard.table.words import contract_words

from ._cards import Cards, kept_by_cards

Source = Literal["own", "card", "judgement", "none"]


class SeatedMeaning(MeaningJson):
    seat: str


class CallOption(MeaningJson):
    source: Source
    rare: bool
    noted: str | None
    """The auction for which the notes describe it here: with the opening passes, if for this seat alone."""


class Explored(TypedDict):
    dealer: str
    vulnerable: list[str]
    calls: list[SeatedMeaning]
    turn: str | None
    contract: str | None
    options: list[CallOption]


class Advice(MeaningJson):
    cards: list[str]
    points: int
    why: str
    whyNot: dict[str, str]


def position(cards: Cards, calls: list[str], dealer: str, vul: str) -> Explored:
    """What the calls so far meant, and what each next call would mean."""
    bidder, auction, vulnerability = _place(cards, calls, dealer, vul)
    agreed: dict[str, Source] = {}
    noted: dict[str, str] = {}
    if not auction.is_over:
        at = bidder.position(auction, vulnerability)
        agreed = {str(rule.call): "card" for rule in at.derived(book_rules)}
        rules = (*at.derived(book_rules), *at.derived(at.book.natural))
        agreed |= {str(rule.call): "own" for rule in rules if rule.origin}
        lines = (line for line in lines_after(at, at.calls) if line.text and not line.theirs)
        noted = {str(line.call): " ".join(map(str, line.calls[:-1])) for line in lines}
    contract = auction.contract
    return {
        "dealer": str(auction.dealer),
        "vulnerable": [str(seat) for seat in SEATS if vulnerability.includes(seat)],
        "calls": [
            {**meaning.to_json(), "seat": str(auction.seat_of(index))}
            for index, meaning in enumerate(bidder.explain(auction, vulnerability))
        ],
        "turn": None if auction.is_over else str(auction.turn),
        "contract": contract_words(contract) if contract else None,
        "options": [
            _option(meaning, agreed, noted, auction) for meaning in bidder.options(auction, vulnerability)
        ],
    }


def advice(cards: Cards, calls: list[str], dealer: str, vul: str, hand: str) -> Advice:
    """The call for a hand, with the reason for it and against each of the others."""
    bidder, auction, vulnerability = _place(cards, calls, dealer, vul)
    held = Hand.parse(re.sub(r"[AKQJT\dx]+", _with_small_cards, hand, flags=re.IGNORECASE))
    choice, holding = bidder.choice(held, auction, vulnerability), holding_of(held)
    at, chosen = bidder.position(auction, vulnerability), choice.rule.call
    return {
        **bidder.call(held, auction, vulnerability).to_json(),
        "cards": [str(card) for card in sorted(held, reverse=True)],
        "points": held.hcp,
        "why": why(choice, holding),
        "whyNot": {
            str(call): why_not(at, holding, chosen, call) for call in auction.legal_calls() if call != chosen
        },
    }


def _with_small_cards(suit: re.Match[str]) -> str:
    """Players write AKxx. Each x is the lowest card left."""
    spare = (rank for rank in "23456789" if rank not in suit[0])
    return re.sub("[xX]", lambda x: next(spare, x[0]), suit[0])


def _option(
    meaning: Meaning, agreed: dict[str, Source], noted: dict[str, str], auction: Auction
) -> CallOption:
    """A call is `rare` when it means nothing, or is a leap past game that no agreement names."""
    source, call = _source(meaning, agreed), Call.parse(meaning.call)
    leap = call.level > max(4, auction.last_bid.level + 2 if auction.last_bid else 0)
    rare = call != PASS and (source == "none" or (source == "judgement" and leap))
    return {**meaning.to_json(), "source": source, "rare": rare, "noted": noted.get(meaning.call)}


def _source(meaning: Meaning, agreed: dict[str, Source]) -> Source:
    if meaning.call not in agreed:
        return "none" if meaning.purpose is Purpose.NO_AGREEMENT else "judgement"
    return agreed[meaning.call]


def _place(cards: Cards, calls: list[str], dealer: str, vul: str) -> tuple[Bidder, Auction, Vulnerability]:
    auction = Auction.of(map(Call.parse, calls), Seat.parse(dealer))
    return _bidders(cards)[auction.turn.side], auction, Vulnerability.parse(vul)


@kept_by_cards(last=1)
def _bidders(cards: Cards) -> tuple[Bidder, Bidder]:
    """Kept from one tap to the next, since they remember the auction so far."""
    ours = load_card(cards["ours"])
    if not cards.get("theirs"):
        bidder = Bidder(ours)
        return bidder, bidder
    theirs = load_card(cards["theirs"])
    return Bidder(ours, theirs), Bidder(theirs, ours, regulator=regulator_of(ours))
