"""One partner's hands on paper, to bid across a kitchen table or over the telephone."""

from __future__ import annotations

from collections.abc import Sequence

from ..formats.pdf.document import Document
from ..game import PASS, Seat
from ..practice.records import hand_lines
from ..table import words
from .sets import BiddingSet, SetBoard, card_name
from .turns import robots_auction
from .views import explained

_ORDINALS = ("1st", "2nd", "3rd")


def sheets(bidding: BiddingSet, seats: Sequence[Seat], paper: str = "letter") -> bytes:
    """Each partner's starts a page of its own."""
    title = bidding.title or "Boards"
    document = Document(f"{title}: {' and '.join(seat.word for seat in seats)}", paper, size=14)
    for seat in seats:
        document.page_break()
        name = bidding.player(seat).name
        document.heading(f"{seat.word}'s hands{f', for {name}' * bool(name)}")
        document.paragraph(f"{title}. {_instructions(bidding, seat)}", size=11.5)
        for first in range(0, len(bidding.boards), 2):
            document.diagrams(
                [_diagram(bidding, it, seat) for it in bidding.boards[first : first + 2]], across=2
            )
    return document.pdf()


def _instructions(bidding: BiddingSet, seat: Seat) -> str:
    if not bidding.opponents:
        return "Do not show this sheet to your partner. The opponents pass throughout."
    return (
        f"Do not show this sheet to your partner. You also speak for {seat.rho.word}, who calls before you "
        f"and plays {card_name(bidding.opponents)}. Paper cannot answer your calls, so it gives those that "
        f"{seat.rho.word} made against two robots. Make each at its turn if it is legal; otherwise pass."
    )


def _diagram(bidding: BiddingSet, board: SetBoard, seat: Seat) -> list[list[str]]:
    heading = f"Board {board.number}\nDealer {board.auction.dealer.word}\n{words.VULNERABLE[board.vul]}"
    hand = hand_lines(board.deal[seat])
    if not bidding.opponents:
        return [[heading, ""], [hand, ""]]
    return [[heading, ""], [hand, _script(bidding, board, seat.rho)]]


def _script(bidding: BiddingSet, board: SetBoard, opponent: Seat) -> str:
    """A double is tied to the bid that was doubled, since over any other it would mean something else."""
    auction = robots_auction(bidding, board)
    calls = explained(bidding, board, auction, Seat.SOUTH)
    lines = []
    for turn, place in enumerate(at for at in range(len(calls)) if auction.seat_of(at) is opponent):
        call = auction.calls[place]
        if call != PASS:
            last_bid = [each for each in auction.calls[: place + 1] if each.is_bid][-1]
            said = call.symbol if call.is_bid else f"{call.symbol.lower()} {last_bid.symbol}"
            ordinal = _ORDINALS[turn] if turn < len(_ORDINALS) else f"{turn + 1}th"
            told = calls[place]["announcement"] or "alert" * calls[place]["alert"]
            lines.append(f"{ordinal} turn: {said}{f' ({told})' * bool(told)}")
    return "\n".join([f"{opponent.word}'s calls", *lines]) if lines else f"{opponent.word} passes"
