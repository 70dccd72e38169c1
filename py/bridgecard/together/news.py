"""Taking in a link, and saying what it brought."""

from __future__ import annotations

from typing import NamedTuple

from ..game import BridgeError, Call, Seat
from .links import Letter, with_cards_of
from .sets import BiddingSet, card_name, card_of, continues


class Arrival(NamedTuple):
    bidding: BiddingSet
    news: list[str]
    is_level: bool
    """The sender had all that is now here."""


def received(letter: Letter, held: BiddingSet | None) -> Arrival:
    came = letter.bidding
    if letter.is_brief:
        if not (held and held.north):
            raise BridgeError(
                "This short link leaves out the convention cards, and this browser does not have them. "
                "Open it where you bid before, or ask your partner for the whole link."
            )
        came = with_cards_of(came, held)
    if held is None:
        return Arrival(came, [], True)
    now = held.merged(came)
    news = _changes(held, now)
    if held.north and came.north and card_of(held.north.card).data != card_of(came.north.card).data:
        kept = card_name(now.card(Seat.NORTH))
        news.append(f"North has sat down twice, with different cards. The calls are judged by “{kept}”.")
    for calls, theirs in came.settlements.items():
        ours = held.settlements.get(calls, theirs)
        if ours.edition == theirs.edition and ours[2:] != theirs[2:]:
            call, stands = Call.parse(calls.split()[-1]), now.name(now.settlements[calls].by)
            news.append(
                f"Your links crossed: you each settled {call.symbol} in your own way. "
                f"{stands}'s decision is the one shown. If you do not agree with it, choose Undo."
            )
    sent = f"This link from {now.name(letter.sender)}"
    if not news and now == held:
        older = f"{sent} is an earlier one. All that it holds is here already, with what came after."
        news = [f"{sent} holds nothing new." if now == came else older]
    return Arrival(now, news, now == came)


def _changes(held: BiddingSet, now: BiddingSet) -> list[str]:
    pairs = list(zip(held.boards, now.boards, strict=True))
    moved = [new for old, new in pairs if old.auction != new.auction and continues(new.auction, old.auction)]
    news = [f"The link brings new calls on {_counted(len(moved), 'board')}."] if moved else []
    for old, new in pairs:
        if len(new.auctions) > len(old.auctions):
            news.append(f"Board {new.number} has been bid in two ways: a call was changed. Both are kept.")
        elif not continues(new.auction, old.auction):
            news.append(f"Board {new.number} now goes on with its other auction.")
    if settled := sum(held.settlements.get(calls) != each for calls, each in now.settlements.items()):
        news.append(f"The link brings {_counted(settled, 'decision')} on what a call means.")
    return news


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
