"""What an order says of the whole deal: how the auction starts, and which contracts make."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ...game import PASS, STRAINS, Auction, BridgeError, Call, Contract, NotationError, Seat, Strain
from ...game.errors import quoted

_SEAT = r"(?:north|south|east|west|[nsew])"
_SIDE = r"(?:north ?[-–/+&]? ?south|east ?[-–/+&]? ?west|n ?[-–/+&]? ?s|e ?[-–/+&]? ?w|we|they|us|them)"
_STRAIN = r"(?:nt|no[- ]?trumps?|n|spades?|hearts?|diamonds?|clubs?|!?[cdhs]|[♣♦♥♠♧♢♡♤]\ufe0f?)"
_BID = rf"[1-7] ?{_STRAIN}"
_CALL = rf"(?:{_BID}|pass|no bid|p|xx|x|redouble|rdbl|double|dbl)(?![\w+])"
_ONE_CALL = re.compile(rf"(\()? ?({_CALL})", re.IGNORECASE)
_CALLS = rf"(?P<calls>\(? ?{_CALL}(?:[-–—,;:() ]*{_CALL})* ?\)?)"
_BY = rf"(?:,? \(?(?:by|from|with|dealer|starting with) (?P<by>{_SEAT})\b(?: first| opening| dealing)?\)?)?"
_STARTS = r"(?:(?:the )?(?:auction|bidding)(?: (?:starts|begins|goes|is))?(?: with)?:? ?|starts(?: with)? )"
_OPENS = rf"(?:(?P<seat>{_SEAT}) )?open(?:s|ing)? "
_AUCTION = re.compile(rf"\b(?:{_STARTS}|{_OPENS}){_CALLS}{_BY}", re.IGNORECASE)
_AN_OPENER = re.compile(
    rf"\b(?:an? )?(?:strong (?=2 ?[c♣]))?({_BID}) open(?:er|ing)(?: hand| bid)?\b", re.IGNORECASE
)
_BARE_AUCTION = re.compile(
    rf"{_STARTS}?(?:(?P<seat>{_SEAT})(?::| opens| starts|(?= ))? ?)??{_CALLS}{_BY}\.?", re.IGNORECASE
)

_WHO = rf"(?:{_SIDE}|{_SEAT})\b"
_GOAL = (
    rf"(?P<goal>{_BID}(?:xx?| doubled)?(?!\w)|(?:a )?(?:game|(?:small |grand )?slam)"
    r"|(?:the|this) (?:final )?contract)"
)
_FAILS = (
    r"(?P<fails>fails|goes down|goes off|is defeated"
    r"|(?:does not|doesn['’]t|cannot|can['’]t|will not) (?:make|be made))"
)
_MAKES = r"(?:makes|(?:can|must|will|should) (?:make|be made)|is (?:made|makeable|makable|cold|on))"
_EXACTLY = r"(?P<exactly> exactly)?"
_SOLVED = r"(?:,? \(?double[- ]dummy\)?)?"
_PLAYED_BY = r"(?: (?:played )?(?:by|from|for|in) (?P<{}>" + _WHO + "))?"
_OUTCOMES = [
    re.compile(rf"(?<!\w){pattern}{_SOLVED}", re.IGNORECASE)
    for pattern in (
        rf"(?:(?P<who>{_WHO}) )?(?:{_FAILS}|(?:can |must )?makes?){_EXACTLY}:? {_GOAL}"
        + _PLAYED_BY.format("by"),
        rf"{_GOAL}{_PLAYED_BY.format('who')} (?:{_FAILS}|{_MAKES}){_EXACTLY}{_PLAYED_BY.format('by')}",
    )
]
_BARE_OUTCOME = re.compile(rf"(?<!\w){_GOAL}(?: (?:by )?(?P<who>{_WHO}))?{_EXACTLY}{_SOLVED}", re.IGNORECASE)


@dataclass(frozen=True)
class Start:
    """The first calls, made by the robots."""

    auction: Auction
    is_seated: bool
    """Whether the order names the seat that calls first."""

    def words(self) -> str:
        calls = enumerate(self.auction.calls)
        return "the auction starts " + ", ".join(
            f"{self.auction.seat_of(at).word} {call.symbol}" for at, call in calls
        )


@dataclass(frozen=True)
class Outcome:
    """With best play all round, one of these contracts makes, or none does."""

    name: str
    contracts: tuple[Contract, ...]
    """None are listed for the one that the robots reach."""
    makes: bool = True
    exactly: bool = False

    def words(self) -> str:
        declarers = " or ".join(dict.fromkeys(contract.declarer.word for contract in self.contracts))
        result = (
            "cannot be made" if not self.makes else "makes with no overtrick" if self.exactly else "makes"
        )
        return f"{self.name}{f' by {declarers}' if declarers else ''} {result}, double dummy"


def start_in(text: str, seat: Seat | None) -> tuple[Start | None, str]:
    """A sentence such as "the auction starts 1NT P 2♣", and the text without it."""
    text = _AN_OPENER.sub(r"opens \1", text, count=1)
    found = _AUCTION.search(text)
    return (_start(found, seat), f"{text[: found.start()]},{text[found.end() :]}") if found else (None, text)


def read_start(text: str) -> Start:
    if not (found := _BARE_AUCTION.fullmatch(text) or _AUCTION.fullmatch(text)):
        raise NotationError(
            f"{quoted(text)} is not understood. Write every call, such as 1NT P 2C, or North 1H X."
        )
    return _start(found, None)


def _start(found: re.Match[str], seat: Seat | None) -> Start:
    """Brackets mark the opponents' calls. In 1NT-2♣, with dashes and no pass or double, they are silent."""
    typed = [(bool(each[1]), _call(each[2])) for each in _ONE_CALL.finditer(found["calls"])]
    is_dashed = bool(re.search("[-–—]", found["calls"])) and all(call.is_bid for _, call in typed)
    calls = [call for _, call in typed]
    if is_dashed or any(theirs for theirs, _ in typed):
        calls = []
        for at, (theirs, call) in enumerate(typed):
            calls += [PASS, call] if at and theirs == typed[at - 1][0] else [call]
    if named := found["seat"] or found["by"]:
        first = Seat.parse(named)
    else:
        # The seat is that of our first bid, or of our first call where the opponents open.
        opening = next((at for at, call in enumerate(calls) if call != PASS), 0)
        first = (Seat.SOUTH if seat is None else seat).after(
            -opening - typed[min(opening, len(typed) - 1)][0]
        )
    try:
        return Start(Auction.of(calls, first), bool(named) or seat is not None)
    except BridgeError as error:
        raise NotationError(f"The auction {quoted(found['calls'].strip())} cannot be: {error}") from None


def _call(typed: str) -> Call:
    if not typed[0].isdecimal():
        return Call.parse(typed)
    return Call(int(typed[0]), Strain.parse(typed[1:].strip(" !")[0]))


def outcomes_in(text: str, declarers: tuple[Seat, ...], bare: bool = False) -> tuple[list[Outcome], str]:
    """Sentences such as "4♠ makes", and the text without them. With `bare`, "4♠" is enough."""
    outcomes: list[Outcome] = []

    def take(found: re.Match[str]) -> str:
        outcomes.append(_outcome(found.groupdict(), declarers))
        return ","

    for pattern in (*_OUTCOMES, _BARE_OUTCOME) if bare else _OUTCOMES:
        text = pattern.sub(take, text)
    return outcomes, text


def _outcome(said: dict[str, str | None], declarers: tuple[Seat, ...]) -> Outcome:
    if who := said.get("who") or said.get("by"):
        declarers = seats_named(who)
    goal = str(said["goal"]).lower().removeprefix("a ")
    if goal.endswith("contract"):
        name, bids = "the contract that the robots reach", []
    elif goal[0].isdecimal():
        bid = _call(goal)
        name, bids = bid.symbol, [bid]
    else:
        level = 7 if "grand" in goal else 6 if "slam" in goal else 0
        name, bids = f"a {goal}", [Call(level or strain.game_level, strain) for strain in reversed(STRAINS)]
    contracts = tuple(Contract(*bid, seat) for bid in bids for seat in declarers)
    return Outcome(name, contracts, not said.get("fails"), bool(said.get("exactly")))


def seats_named(who: str) -> tuple[Seat, ...]:
    """One seat, or the two of a side."""
    if not re.fullmatch(_SIDE, who.strip(), re.IGNORECASE):
        return (Seat.parse(who),)
    is_ours = who.strip().lower() in ("we", "us") or who.strip()[0] in "nN"
    return (Seat.NORTH, Seat.SOUTH) if is_ours else (Seat.EAST, Seat.WEST)
