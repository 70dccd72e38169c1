"""Going over a finished board: the hands, both auctions, the departures, and the contract's worth."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import sqrt
from statistics import fmean, stdev
from typing import TypedDict

from ..bidding.engine.inference.picture import Picture
from ..card.model import CardJson
from ..game import SEATS, Auction, Board, BridgeError, Contract, Deal, Form, Note, Seat, imps
from ..play import Solving, declarer_tricks
from ..play.solver import Layout
from ..table import prospects, words
from ..table.prospects import Prospect, Tricks
from ..table.session import Session, SessionBoard
from ..table.travellers import table_result
from ..table.verdict import verdicts_on
from .misunderstandings import differences
from .seats import bidder_of, opponents_pictures
from .sets import PAIR, BiddingSet, Choice, SetBoard
from .turns import robots_auction
from .views import BoardHeading, ExplainedCall, as_meant, explained, heading

LAYOUTS, LAYOUTS_A_PIECE, FIRST_LOOK = 40, 4, 8
CLOSE, CLOSE_SHARE = 0.5, 0.6
"""In IMPs a board, and in matchpoints. Forty layouts cannot tell apart contracts that are closer."""
STANDARD_ERRORS = 2


class FaultedCall(TypedDict):
    place: int
    seat: str
    call: str
    instead: str | None
    reason: str
    topic: str | None


class RobotsAuction(TypedDict):
    whose: str
    calls: list[ExplainedCall]
    contract: str


class FinishedBoard(BoardHeading):
    hands: dict[str, list[str]]
    points: dict[str, int]
    auction: str
    calls: list[ExplainedCall]
    """Each as its maker's card has it."""
    contract: str
    departures: list[FaultedCall]
    misleading: list[FaultedCall]
    """Where the card is silent, but by natural bidding the hand plainly lacks what the call shows."""
    robots: list[RobotsAuction]
    """By each partner's card, where those bid it differently."""


class ContractWorth(TypedDict):
    whose: str
    contract: str
    makes: int | None
    """In per cent. None for a deal passed out."""
    average: int
    """For North-South."""


class BoardWorth(TypedDict):
    layouts: int
    wanted: int
    contracts: list[ContractWorth]
    """The pair's first, and the best one last."""
    gain: str | None
    """What the best gains on the pair's, in the set's scoring. None if that is too little to be sure of."""


def finished(bidding: BiddingSet, place: int) -> SetBoard:
    board = bidding.boards[place]
    if not board.auction.is_over:
        raise BridgeError(f"Board {board.number} is still being bid, so its hands cannot be shown.")
    return board


def gone_over(bidding: BiddingSet, place: int) -> FinishedBoard:
    board = finished(bidding, place)
    verdicts = {
        at: verdict
        for seat in PAIR
        for at, verdict in verdicts_on(bidder_of(bidding, bidding.card(seat)), board.board, [seat]).items()
    }

    def faulted(at: int) -> FaultedCall:
        verdict = verdicts[at]
        return {
            "place": at,
            "seat": str(board.auction.seat_of(at)),
            "call": str(board.auction.calls[at]),
            "instead": None if verdict.instead is None else str(verdict.instead),
            "reason": verdict.reason,
            "topic": verdict.topic,
        }

    robots = _robots(bidding, board)
    return {
        **heading(place, board),
        "hands": {str(seat): list(map(str, board.deal[seat])) for seat in SEATS},
        "points": {str(seat): board.deal[seat].hcp for seat in SEATS},
        "auction": str(board.auction),
        "calls": as_meant(bidding, board),
        "contract": _in_words(board.auction.contract),
        "departures": [faulted(at) for at in sorted(verdicts) if verdicts[at].kind == "departs"],
        "misleading": [
            faulted(at) for at in sorted(verdicts) if verdicts[at].kind != "departs" and verdicts[at].misleads
        ],
        "robots": [
            {
                "whose": _robots_label(bidding, seat, len(robots)),
                "calls": explained(bidding, board, auction, seat),
                "contract": _in_words(auction.contract),
            }
            for auction, seat in robots.items()
        ],
    }


def _robots(bidding: BiddingSet, board: SetBoard) -> dict[Auction, Seat]:
    found: dict[Auction, Seat] = {}
    for seat in PAIR if differences(*map(bidding.card, PAIR)) else PAIR[:1]:
        found.setdefault(robots_auction(bidding, board, seat), seat)
    return found


def _robots_label(bidding: BiddingSet, seat: Seat, tables: int) -> str:
    return f"Robots, by {bidding.name(seat)}'s card" if tables > 1 else "Robots"


def weighed_further(bidding: BiddingSet, place: int, tricks: Tricks) -> Solving[Tricks]:
    """A few layouts more. They depend only on the board and its calls, so both partners get the same."""
    board = finished(bidding, place)
    reached = [board.auction.contract, *(each.contract for each in _robots(bidding, board))]
    # What an earlier release worked out may lack a contract.
    kept = tricks if prospects.keys_of(reached) <= tricks.keys() else {}
    done = _count(kept)
    rivals = prospects.rivals(board.deal, board.auction) if done < FIRST_LOOK else _contenders(board, kept)
    dealt = _layouts(bidding, board)[done : done + LAYOUTS_A_PIECE]
    return prospects.added(kept, (yield from prospects.tricks_over(dealt, [*reached, *rivals])))


def _contenders(board: SetBoard, tricks: Tricks) -> list[Contract | None]:
    """Solving is dear, so a contract is dropped once it trails by more than chance can explain."""
    best, *others = prospects.ranked(board.deal, board.auction, tricks, board.vul)

    def may_catch_up(other: Prospect) -> bool:
        gaps = [imps(ahead - behind) for ahead, behind in zip(best.scores, other.scores, strict=True)]
        return fmean(gaps) < STANDARD_ERRORS * stdev(gaps) / sqrt(len(gaps)) + CLOSE

    # A deal passed out needs no solve, but the count of layouts is kept with those of some contract.
    played = [each for each in (best, *others) if each.contract]
    return [each.contract for each in (*played[:1], *filter(may_catch_up, played))]


def _layouts(bidding: BiddingSet, board: SetBoard) -> list[Layout]:
    return _drawn(board.deal, board.auction, tuple(opponents_pictures(bidding, board).items()))


@lru_cache(32)
def _drawn(deal: Deal, auction: Auction, pictures: tuple[tuple[Seat, Picture], ...]) -> list[Layout]:
    """All at once, since one draw spreads the breaks and finesses more evenly than several."""
    return prospects.layouts(deal, LAYOUTS, auction=auction, pictures=dict(pictures))


def _count(tricks: Tricks) -> int:
    return min(map(len, tricks.values()), default=0)


def worth(bidding: BiddingSet, place: int, tricks: Tricks) -> BoardWorth:
    board = finished(bidding, place)
    robots = _robots(bidding, board)
    ours = prospects.prospect(board.auction.contract, tricks, board.vul)
    best, gain = _best(ours, prospects.ranked(board.deal, board.auction, tricks, board.vul), bidding.scoring)
    theirs = (
        _row(_robots_label(bidding, seat, len(robots)), prospects.prospect(it.contract, tricks, board.vul))
        for it, seat in robots.items()
    )
    return {
        "layouts": _count(tricks),
        "wanted": LAYOUTS,
        "contracts": [_row("Yours", ours), *theirs, _row("Best", best)],
        "gain": gain,
    }


def _best(ours: Prospect, ranked: Sequence[Prospect], scoring: Form) -> tuple[Prospect, str | None]:
    """The one that would gain most on the pair's at another table, and what it gains."""
    if scoring is Form.MATCHPOINTS:
        best = max(ranked, key=lambda each: each.share_against(ours))
        share = best.share_against(ours)
        return best, f"{share:.0%} of the matchpoints" if share > CLOSE_SHARE else None
    best = max(ranked, key=ours.imps_behind)
    behind = ours.imps_behind(best)
    return best, f"{behind:.1f} IMPs" if behind > CLOSE else None


def _row(whose: str, prospect: Prospect) -> ContractWorth:
    return {
        "whose": whose,
        "contract": _in_words(prospect.contract),
        "makes": round(100 * prospect.makes) if prospect.contract else None,
        "average": round(prospect.average),
    }


def _in_words(contract: Contract | None) -> str:
    return words.contract_words(contract) if contract else "Passed out"


def session_board(bidding: BiddingSet, place: int, seat: Seat) -> Solving[SessionBoard]:
    """Played double dummy as the cards lay, and scored against the robots' contract."""
    board = finished(bidding, place)
    robots = _robots(bidding, board)
    notes = {
        at: Note(call["text"], call["alert"], call["announcement"] or "")
        for at, call in enumerate(as_meant(bidding, board))
    }
    players = tuple(bidding.player(each).name if each in PAIR else "" for each in SEATS)
    ours = yield from _played(replace(board.board, notes=notes, players=players))
    field = []
    for auction, by in robots.items():
        there = yield from _played(replace(board.board, auction=auction))
        field.append(table_result(_robots_label(bidding, by, len(robots)), there))
    return SessionBoard(ours, seat, tuple(field), id=str(place + 1))


def _played(board: Board) -> Solving[Board]:
    return board.after_claim((yield from declarer_tricks(board.deal, board.play))) if board.play else board


def as_session(bidding: BiddingSet, boards: Sequence[SessionBoard], seat: Seat, card_id: str) -> Session:
    def stored(card: Choice) -> CardJson | str:
        return card if isinstance(card, str) else {"name": card.name, "card_data": card.data}

    ours = bidding.player(seat).card
    return Session(
        tuple(boards),
        f"{bidding.title or 'Boards'}, with {bidding.player(seat.partner).name or 'partner'}",
        source="together",
        scoring=bidding.scoring,
        ours=stored(ours),
        theirs=stored(bidding.opponents or "sayc"),
        card_id=card_id or (f"stock:{ours}" if isinstance(ours, str) else ""),
        player=bidding.player(seat).name,
        id=f"together-{bidding.id}",
        partners=stored(bidding.player(seat.partner).card) if differences(*map(bidding.card, PAIR)) else None,
    )
