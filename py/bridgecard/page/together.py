"""What the screen for bidding with partner calls. A set crosses as `state`, the text of its link."""

from functools import lru_cache
from typing import Literal, TypedDict, cast

from bridgecard.api import load_card
from bridgecard.card import CardError, ConventionCard
from bridgecard.card.compare import DifferenceJson
from bridgecard.card.model import CardJson, RecordJson
from bridgecard.formats import decoding
from bridgecard.formats.registry import Paper
from bridgecard.game import Auction, BridgeError, Call, Form, Seat
from bridgecard.play import Solving
from bridgecard.table.session import (
    SessionBoardJson,
    SessionJson,
    session_board_from_json,
    session_board_to_json,
    session_to_json,
)
from bridgecard.table.stored import BoardJson, board_from_json
from bridgecard.together import links, misunderstandings, news, results, turns, views
from bridgecard.together.sets import BiddingSet, Choice, Player, Settlement

from . import own
from ._cards import CardChoice


class SetState(TypedDict):
    state: str
    about: views.SetAbout


class SetStarted(SetState):
    areMadeToBid: bool
    """The opponents were to keep silent, but the boards' convention needs their calls."""


class LinkHeading(TypedDict):
    id: str
    sender: str
    hasBothCards: bool


class SetReceived(SetState):
    news: list[str]
    isLevel: bool


class Misunderstood(TypedDict):
    place: int
    calls: str
    seat: str
    call: str
    meant: str
    forNotes: str
    """What was meant, in words to start a line of the notes from."""
    understood: str
    misled: bool
    """The hand fits what was meant, and not what was understood."""
    causes: list[DifferenceJson]
    """Each with South's words first."""
    ways: list[str]


class Settled(TypedDict):
    calls: str
    by: str
    way: str | None
    keys: list[str]
    words: list[str]
    """Empty if it was taken back."""


class Weighed(TypedDict):
    tricks: dict[str, list[int]]
    worth: results.BoardWorth


def start(
    boards: list[BoardJson],
    title: str,
    name: str,
    card: CardChoice,
    opponents: CardChoice,
    silent: bool,
    on_a_convention: bool,
    scoring: Literal["imps", "matchpoints"],
    salt: int,
) -> SetStarted:
    dealt, ours, theirs = list(map(board_from_json, boards)), _choice(card), _choice(opponents)
    needed = silent and on_a_convention and turns.needs_opponents(dealt, ours, theirs)
    opposing = theirs if needed or not silent else None
    bidding = turns.start(dealt, Player(name, ours), opposing, title, Form(scoring), salt)
    return {**_stored(bidding), "areMadeToBid": needed}


def address_in(link: str | bytes) -> str:
    """What follows the `#` of the link in a pasted message, or in a file."""
    letter = _letter(link if isinstance(link, str) else decoding.decode(link))
    return f"{links.ADDRESS}={links.pack(*letter)}"


def read_link(link: str) -> LinkHeading:
    bidding, sender, _ = _letter(link)
    return {"id": bidding.id, "sender": str(sender), "hasBothCards": bidding.north is not None}


def receive(link: str, state: str | None) -> SetReceived:
    arrival = news.received(_letter(link), _set(state) if state else None)
    return {**_stored(arrival.bidding), "news": arrival.news, "isLevel": arrival.is_level}


def link(state: str, sender: str, page: str, brief: bool) -> str:
    return f"{page}#{links.ADDRESS}={links.pack(_set(state), Seat.parse(sender), brief)}"


def join(state: str, name: str, card: CardChoice | None) -> SetState:
    """With no card of his own, North plays South's."""
    bidding = _set(state)
    return _stored(turns.joined(bidding, Player(name, bidding.south.card if card is None else _choice(card))))


def turn(state: str, seat: str) -> list[views.BoardOnTurn]:
    return views.turn(_set(state), Seat.parse(seat))


def make_calls(state: str, seat: str, calls: dict[str, str]) -> SetState:
    made = {int(place): Call.parse(call) for place, call in calls.items()}
    return _stored(turns.after_calls(_set(state), Seat.parse(seat), made))


def favour(state: str, place: int, calls: list[str]) -> SetState:
    bidding = _set(state)
    auction = Auction.parse(" ".join(calls), bidding.boards[place].auction.dealer)
    return _stored(bidding.favouring(place, auction))


def sheets(state: str, seats: list[str], paper: Paper) -> bytes:
    from bridgecard.together.sheets import sheets as printed  # Printing is a later download.

    return printed(_set(state), list(map(Seat.parse, seats)), paper)


def gone_over(state: str, place: int) -> results.FinishedBoard:
    return results.gone_over(_set(state), place)


def misunderstood(state: str, place: int) -> list[Misunderstood]:
    bidding = _set(state)
    board = results.finished(bidding, place)
    return [
        {
            "place": each.place,
            "calls": each.calls,
            "seat": str(board.auction.seat_of(each.place)),
            "call": each.meant.meaning.call,
            "meant": each.meant.meaning.text,
            "forNotes": misunderstandings.for_the_notes(each.meant.meaning),
            "understood": each.understood.meaning.text,
            "misled": each.meant.fits and not each.understood.fits,
            "causes": [cause.to_json() for cause in each.causes],
            "ways": list(map(str, each.ways)),
        }
        for each in misunderstandings.misunderstandings(bidding, board)
    ]


def weigh(state: str, place: int, tricks: dict[str, list[int]]) -> Solving[Weighed]:
    """Goes on from the tricks that it gave before, or from none."""
    more = yield from results.weighed_further(_set(state), place, tricks)
    return {"tricks": more, "worth": results.worth(_set(state), place, more)}


def session_board(state: str, place: int, seat: str) -> Solving[SessionBoardJson]:
    return session_board_to_json((yield from results.session_board(_set(state), place, Seat.parse(seat))))


def session(state: str, seat: str, boards: list[SessionBoardJson], card_id: str) -> SessionJson:
    played = list(map(session_board_from_json, boards))
    return session_to_json(results.as_session(_set(state), played, Seat.parse(seat), card_id))


def card(state: str, seat: str) -> RecordJson:
    return _set(state).card(Seat.parse(seat)).record()


def settle(
    state: str, calls: str, by: str, way: str | None, keys: list[str], meanings: list[own.LineForm]
) -> SetState:
    """With neither a way nor meanings, it takes back what was settled."""
    settlement = Settlement(0, Seat.parse(by), Seat.parse(way) if way else None, tuple(keys), tuple(meanings))
    return _stored(_set(state).settling(calls, settlement))


def settlements(state: str) -> list[Settled]:
    bidding = _set(state)
    return [
        {
            "calls": calls,
            "by": str(each.by),
            "way": None if each.way is None else str(each.way),
            "keys": list(each.keys),
            "words": misunderstandings.settlement_words(bidding, each),
        }
        for calls, each in bidding.settlements.items()
    ]


def settled_card(state: str, calls: str, card: CardJson) -> RecordJson | None:
    """A partner's card as it is today, with a settlement on it. None if it says so already."""
    bidding, before = _set(state), ConventionCard.from_json(card)
    settlement, after = bidding.settlements[calls], before
    if settlement.way is not None:
        after = misunderstandings.following(before, bidding.card(settlement.way), settlement.keys)
    for index, meaning in enumerate(settlement.meanings):
        form, held = cast(own.LineForm, meaning), cast(CardJson, after.record())
        # The first takes the place of all that the call meant, and any others join it.
        old = [] if index else own.draft(held, form["auction"], form["call"])["meanings"]
        if not index and [each["form"] for each in old] == list(settlement.meanings):
            return None
        after = after.with_choices(own.define(held, form, list(range(len(old))))["values"])
    return None if after == before else after.record()


def _choice(card: CardChoice) -> Choice:
    loaded = load_card(card)
    return card if isinstance(card, str) else loaded


def _letter(link: str) -> links.Letter:
    try:
        return links.latest_in(link)
    except CardError as error:
        raise BridgeError(f"{error.message} {error.hint or ''}".strip()) from None


@lru_cache(maxsize=2)
def _set(state: str) -> BiddingSet:
    return _letter(state).bidding


def _stored(bidding: BiddingSet) -> SetState:
    try:
        return {"state": links.pack(bidding), "about": views.about(bidding)}
    except CardError:
        raise BridgeError(
            "The cards' system notes are too long to travel with the boards. Choose a card with fewer notes."
        ) from None
