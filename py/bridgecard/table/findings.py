"""What the review of a session finds, as numbers and notation. `bridgecard.review` works them out.

They are kept with the session, so every release must read version 1. A score is for the player's side.
"""

from collections.abc import Iterable
from typing import Literal, NotRequired, TypedDict

from .stored import BoardJson

VERSION = 1

Who = Literal["player", "partner"]
Way = Literal["bid", "play"]


class Departure(TypedDict):
    """A call where the card really says otherwise."""

    index: int
    """The call's place in the auction, from 0."""
    seat: str
    by: Who
    call: str
    expected: str | None
    """None where the card rules this call out, and leaves the choice of another to judgement."""
    kind: Literal["forgotten", "misused"]
    """The player bid as if there were no such `agreement`; or used it without the hand for it."""
    agreement: str | None
    """A topic's ID, as Practice takes it."""


class LostTrick(TypedDict):
    """A fall in the tricks that the player's side could take, double dummy."""

    index: int
    """The card's place in the play, from 0. With no `card`, the number of cards that were recorded."""
    seat: str | None
    by: Who | None
    """Whoever played the hand answers for dummy's cards, and nobody for the defenders' concession."""
    card: str | None
    tricks: int
    kind: Literal["mistake", "hindsight", "concession", "unrecorded"]
    """A `hindsight` card loses only with all four hands in view. `unrecorded` play cannot be judged."""
    better: list[str]
    """The cards that lose nothing. The first is the one that was tried against the card played."""
    layouts: int
    """Of the unseen cards, that fit what the player could see."""
    gains: int
    """The layouts on which the better card does better."""
    loses: int


class Odds(TypedDict):
    """A game or slam of the side's, bid or not, that the lie of the cards made or broke against the odds."""

    contract: str
    made: bool
    """Double dummy, as the cards lay."""
    layouts: int
    """Of the opponents' cards."""
    makes: int


class Points(TypedDict):
    """Where a result came from. They add up to its IMPs, or to its percentage less 50."""

    bidding: float
    declarer_play: float
    defence: float
    luck: float
    opponents: float


class BiddingFindings(TypedDict):
    departures: list[Departure]
    unjudged: list[int]
    """The side's calls that came after an opponent's call whose meaning could not be told."""
    their_card: str | None
    """The stock card that the opponents' calls were read by, if not by the session's."""


class PlayFindings(TypedDict):
    par: int | None
    par_contracts: list[str]
    """As on a traveller: `4♠x S −1`."""
    double_dummy: int | None
    """Declarer's tricks in the contract, with best play all round."""
    lost_tricks: list[LostTrick]
    points: Points | None
    odds: NotRequired[list[Odds]]
    """Why some of the contract's points are put down to luck."""


class SecondTry(TypedDict):
    way: Way
    board: BoardJson
    """With the player South."""


class Findings(TypedDict):
    """One board's. The play takes longer, and needs the solver, so it comes later."""

    version: int
    bidding: BiddingFindings
    play: NotRequired[PlayFindings]
    second_try: NotRequired[SecondTry]
    """From "Retry my mistakes", until it has been checked."""
    put_right: NotRequired[list[Way]]
    """What she has since done without a fault."""


def own_departures(departures: Iterable[Departure]) -> list[Departure]:
    return [each for each in departures if each["by"] == "player"]


def own_mistakes(lost: Iterable[LostTrick]) -> list[LostTrick]:
    """Those that the player could have helped."""
    return [each for each in lost if each["kind"] in ("mistake", "concession") and each["by"] != "partner"]
