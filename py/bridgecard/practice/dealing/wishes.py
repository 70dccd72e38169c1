"""Reads an order: what is asked of each seat, of each side, of the auction and of the contract."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import reduce
from operator import or_

from ...bidding.engine.language.cells import EVERY_HAND, point_range
from ...bidding.engine.language.conditions import All, Condition, Either, Not, Within
from ...bidding.engine.language.described import condition_of
from ...game import SUITS, BridgeError, Card, NotationError, Seat
from ...game.errors import quoted
from ...notation.hands import Description, Dialect, read_description, read_side, tree
from ..dealer import chance
from .honours import EVERY_SHARE, Share, cells_with, shares_of_a_hand
from .implied import cards_named, names_values, the_rest, values_in_points, without_the_rest
from .sentences import Outcome, Start, outcomes_in, read_start, seats_named, start_in
from .sides import Joint, joint
from .suits import ANY_HOLDING, Held, cells_with_holdings, shares_with_holdings, ways_to_hold

LONGEST = 300
AUCTION, CONTRACT = "auction", "contract"
_OF_A_HAND = "Write such things as 15-17 points, 5+ spades, balanced, 4441, 7 losers or ♠AK."
_OF_A_SIDE = "Write such things as 25+ points, an eight-card fit, or a 4-4 heart fit."
_OF_A_CONTRACT = "Write such things as 4♠ by South makes, or 3NT fails."
_TOGETHER = (
    r"\b(?:combined|together|joint(?:ly)?|with partner|between (?:them|us)|(?:between|in) the two hands)\b"
)
_WITH_PARTNER = re.compile(rf"{_TOGETHER}|\bfit\b", re.IGNORECASE)
_OR_FIRST = re.compile(r"[,;] ?or\b", re.IGNORECASE)
_HAND_BY_HAND = re.compile(
    r"\b(?:(?:both|each)\b(?! (?:the )?(?:major|minor|suit|red|black))|(?:either|one) (?:hand|has|holds)\b)",
    re.IGNORECASE,
)
# The reader passes over such signs, and "!balanced" must not become balanced.
_STRAY = re.compile(r"!(?![cdhsCDHS](?:s?(?![a-z])|x))|[≠¬|^%*]")


@dataclass
class Wishes:
    """What one part of an order asks for. A seat's part may tell of its side and of the auction too."""

    seats: tuple[Seat, ...] = ()
    hand: Condition | None = None
    cells: int = EVERY_HAND
    """Those in which the hand may lie."""
    holdings: tuple[Held, ...] = (ANY_HOLDING,) * len(SUITS)
    """Those that it may have in each suit."""
    cards: list[Card] = field(default_factory=list)
    """Those that the hand must hold."""
    shares: list[Share] = field(default_factory=EVERY_SHARE.copy)
    """Of the honours, those that the hand may hold."""
    side: Joint | None = None
    totals: tuple[tree.Node, ...] = ()
    """The terms of `side` that must all hold."""
    start: Start | None = None
    outcomes: list[Outcome] = field(default_factory=list)

    def words(self) -> str:
        """How it was read."""
        said = [_words(self.hand)] if self.hand else []
        if self.side:
            said.append(f"{'with partner, ' if len(self.seats) == 1 else 'between them, '}{self.side.words}")
        said += [each.words() for each in (self.start, *self.outcomes) if each]
        return "; ".join(said)


def read_order(order: Mapping[str, str]) -> list[Wishes]:
    if not isinstance(order, Mapping):
        raise NotationError('The conditions go by seat, such as {"S": "15-17 points, balanced"}.')
    return [read_part(name, order) for name in order]


def read_part(name: str, order: Mapping[str, str]) -> Wishes:
    """`name` is a seat, a side, AUCTION or CONTRACT. Raises BridgeError, which names it."""
    part, text = str(name).strip().lower(), " ".join(str(order[name] or "").split())
    try:
        seats = () if part in (AUCTION, CONTRACT) else seats_named(part)
    except BridgeError:
        raise NotationError(
            f"{quoted(name)} is not a seat or a side: write N, E, S, W, NS, EW, auction or contract."
        ) from None
    label = "–".join(seat.word for seat in seats) or part.title()
    if len(text) > LONGEST:
        raise NotationError(f"{label}: the conditions are longer than {LONGEST} letters.")
    try:
        if names_values(text) and seats:
            text = _with_values(text, _least(order, seats[0].partner) if len(seats) == 1 else None)
        return _read(part, seats, text) if text else Wishes(seats)
    except BridgeError as error:
        raise type(error)(f"{label}: {error}") from None


def _with_values(text: str, partner_has: int | None) -> str:
    """A clause that speaks of both hands counts the points of both."""
    return _trimmed(
        "".join(
            values_in_points(clause, 0 if partner_has and _WITH_PARTNER.search(clause) else partner_has)
            for clause in re.split("(?=[,;])", text)
        )
    )


def _least(order: Mapping[str, str], seat: Seat) -> int:
    """The points that the order promises this seat, whatever its partner has."""
    for name in order:
        with suppress(BridgeError):  # A fault is told under its own part.
            if seats_named(str(name)) == (seat,):
                return point_range(read_part(name, {name: order[name]}).cells)[0] if order[name] else 0
    return 0


def _read(part: str, seats: tuple[Seat, ...], text: str) -> Wishes:
    if stray := _STRAY.search(text):
        raise NotationError(
            f'the sign {quoted(stray[0])} is not understood. Write "not", "or" and "and" in words.'
        )
    wishes = Wishes(seats)
    wishes.outcomes, text = outcomes_in(text, seats or (Seat.SOUTH,), bare=part == CONTRACT)
    if part == AUCTION:
        wishes.start = read_start(rest) if (rest := _trimmed(text)) else None
        return wishes
    wishes.start, text = start_in(
        text, seats[0] if len(seats) == 1 else Seat.EAST if Seat.EAST in seats else None
    )
    text = _trimmed(text) if wishes.start or wishes.outcomes else text
    if part == CONTRACT and text:
        raise NotationError(f"{quoted(text)} is not understood. {_OF_A_CONTRACT}")
    clauses = re.split("(?=[,;])", text)
    joint_clauses = [each for each in clauses if len(seats) == 2 or _WITH_PARTNER.search(each)]
    if 0 < len(joint_clauses) < len(clauses) and any(map(_OR_FIRST.match, clauses)):
        raise NotationError(
            f'in {quoted(text)}, "or" cannot choose between this hand and the two hands together.'
        )
    if together := "".join(joint_clauses).lstrip(",; "):
        _read_side(wishes, together, in_a_seat=len(seats) == 1)
    if alone := "".join(each for each in clauses if each not in joint_clauses).lstrip(",; "):
        _read_hand(wishes, alone)
    return wishes


def _trimmed(text: str) -> str:
    """Without the commas and the "and" that stood beside a sentence which has been taken out."""
    text = re.sub(r"(?i)(?:\b(?:and|but) ?)?,(?:[ ,;.]|\b(?:and|but)\b)*", ", ", text)
    return text.strip(" ,;.")


def _read_hand(wishes: Wishes, text: str) -> None:
    others, rest = without_the_rest(text)
    said = _understood(read_description(others, Dialect.ORDER), _OF_A_HAND).tree
    denied, denial = the_rest(rest, said) if rest else ([], None)
    if said == tree.AllOf(()):
        return
    terms = (*tree.conjuncts(said), *denied)
    wishes.hand = condition_of(Description(tree.all_of(*terms)), exact=True)
    if wishes.hand is None:
        raise NotationError(f"{quoted(text)} does not say which hands. {_OF_A_HAND}")
    if denial:
        wishes.hand &= denial
    for term in terms:
        if isinstance(term, tree.Holds | tree.Feature):
            wishes.cards += (Card.parse(f"{term.suit!s}{rank}") for rank in cards_named(term))
    ways, shares = ways_to_hold(terms), shares_of_a_hand(wishes.hand, wishes.cards)
    wishes.holdings = tuple(reduce(or_, held) for held in zip(*ways, strict=True))
    wishes.shares = sorted({share for held in ways for share in shares_with_holdings(shares, held)})
    wishes.cells = wishes.hand.cells() & cells_with(wishes.shares)
    wishes.cells &= reduce(or_, map(cells_with_holdings, set(ways)))
    if not chance(wishes.cells):
        raise BridgeError(f"no hand of thirteen cards has {quoted(text)}.")


def _read_side(wishes: Wishes, text: str, in_a_seat: bool) -> None:
    plain = re.sub(_TOGETHER, " ", text, flags=re.IGNORECASE)
    for clause in filter(_HAND_BY_HAND.search, re.split("[,;]", plain)):
        if any(isinstance(term, tree.Count | tree.Length) for term in tree.terms(read_side(clause).tree)):
            raise NotationError(
                f"{quoted(clause.strip())} is not a total of the two hands. Write it under each seat."
            )
    description = _understood(read_side(plain), _OF_A_SIDE)
    wishes.totals = tree.conjuncts(description.tree)
    if in_a_seat and len(wishes.totals) > len(re.split("[,;]", text)):
        raise NotationError(f"in {quoted(text)}, put a comma between this hand and the two hands together.")
    try:
        wishes.side = joint(description.tree) if wishes.totals else None
    except NotationError as error:
        raise NotationError(f"{quoted(text)} cannot be asked: {error}. {_OF_A_SIDE}") from None


def _understood(description: Description, example: str) -> Description:
    for term in tree.terms(description.tree):
        if isinstance(term, tree.Unread):
            has_reason = term.reason and not isinstance(term, tree.Aside)
            raise NotationError(
                f"{term.reason if has_reason else quoted(term.text) + ' is not understood'}. {example}"
            )
    return description


def _words(condition: Condition, bracketed: bool = False) -> str:
    """The robots' own words, with nothing left to the reader: "exactly", and brackets."""
    if isinstance(condition, All | Either):
        parts = list(condition.parts()) if isinstance(condition, All) else condition.each
        said = list(dict.fromkeys(_words(part, bracketed or len(parts) > 1) for part in parts))
        if isinstance(condition, Either) and len(said) == len(SUITS) and _differ_only_in_suit(said):
            said = [said[-1], "the same in another suit"]
        words = (", " if isinstance(condition, All) else " or ").join(said)
        return f"({words})" if bracketed and len(said) > 1 else words
    if isinstance(condition, Not):
        words = _words(condition.denied, bracketed=True)
        return re.sub(r"^not (?:a|1\+) ", "no ", f"not {words}")
    is_exact = (
        isinstance(condition, Within) and 0 < condition.low == condition.high and not condition.measure.yes_no
    )
    return re.sub(r"\b(?=\d)", "exactly ", condition.words(), count=1) if is_exact else condition.words()


def _differ_only_in_suit(options: list[str]) -> bool:
    return (
        len(
            {
                re.sub(f"{suit.word}?|{suit.symbol}", "", each)
                for suit, each in zip(SUITS, options, strict=True)
            }
        )
        == 1
    )
