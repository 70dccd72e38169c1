"""Words that take their meaning from the rest of the order: "game values", "no other honours"."""

from __future__ import annotations

import re
from dataclasses import replace

from ...bidding.engine.language.conditions import Condition
from ...bidding.engine.language.described import condition_of, is_long
from ...bidding.engine.language.holding import Holding
from ...bidding.engine.language.measures import cards_are, hcp_in, honours
from ...bidding.engine.language.suits import choices
from ...game import SUITS, NotationError, Strain
from ...game.errors import quoted
from ...notation.hands import Description, tree
from ...notation.ranges import Range
from .suits import OfASuit, OfCards

_GAME, _SLAM = r"game(?:[- ](?:going|forcing|force))?", r"(?:small )?slam"
_ALL_THE_POINTS = 40
# The points of two hands together, as beginners are taught them.
_LEVELS = {
    "partial": (r"part[- ]?score {values}|part[- ]?score only", 0, 22),
    "invite": (r"invitational(?: {values})?|{enough} (?:to invite(?: game)?|for an invitation)", 23, 24),
    "game": (rf"{_GAME} {{values}}|game[- ](?:going|forcing)|{{enough}} for (?:a )?game", 25, None),
    "interest": (r"slam interest|slam[- ]try {values}|{enough} to try for (?:a )?slam", 30, None),
    "grand": (r"grand(?:[- ]slam)? {values}|{enough} for (?:a )?grand(?: slam)?", 37, None),
    "slam": (rf"{_SLAM}(?:[- ]going)? {{values}}|{{enough}} for (?:a )?{_SLAM}", 33, None),
}
_VALUES = re.compile(
    r"\b(?:(?P<less>no|not|without|less than|short of) |(?P<more>more than|better than) "
    + r"|(?P<least>at least) )?(?:an? |the )?(?:"
    + "|".join(f"(?P<{name}>{words})" for name, (words, *_) in _LEVELS.items()).format(
        values="(?:values|strength|points|hand)", enough="(?:enough(?: points)?|values|points|strength)"
    )
    + r")\b(?P<better> ?\+| or (?:better|more|stronger))?",
    re.IGNORECASE,
)
_THE_REST = re.compile(
    r"(?:(?:\b(?:and|but|with)|[,;]) *)*\b(?:"
    r"no (?:other|more|further) (?P<other>{kind})|nothing (?P<else>else)"
    r"|no (?:outside|side) (?P<side>{kind})|no (?P<outside>{kind}) (?:outside|elsewhere)"
    r"|nothing (?:outside|on the side))(?: it| the suit)?(?= *(?:$|[,;.]|and\b|but\b))".format(
        kind="honou?rs?(?: cards?)?|points|values|high cards?|picture cards?|hcp"
    ),
    re.IGNORECASE,
)
_RANKS = {"ace": "A", "king": "K", "queen": "Q", "jack": "J"}


def names_values(text: str) -> bool:
    return bool(_VALUES.search(text))


def values_in_points(text: str, partner_has: int | None) -> str:
    """In one hand, "game values" are enough opposite the least that `partner_has`. A side has None.

    Where partner may have nothing, they can only be those of the two hands together.
    """

    def in_points(found: re.Match[str]) -> str:
        low, high = next(span for name, (_, *span) in _LEVELS.items() if found[name])
        low, high = int(low or 0), int(high or _ALL_THE_POINTS)
        if found["less"]:
            low, high = (0, low - 1) if low else (high + 1, _ALL_THE_POINTS)
        elif found["more"]:
            low, high = (high if high < _ALL_THE_POINTS else low) + 1, _ALL_THE_POINTS
        elif found["least"] or found["better"]:
            high = _ALL_THE_POINTS
        known = partner_has or 0
        if high < known:
            raise NotationError(f"partner's {known} points are already too many for {quoted(found[0])}.")
        least = max(0, low - known)
        points = f"{least}+ points" if high == _ALL_THE_POINTS else f"{least}-{high - known} points"
        return points if known or partner_has is None else f", {points} with partner,"

    return _VALUES.sub(in_points, text).replace(" or , ", ", or ")


def without_the_rest(text: str) -> tuple[str, re.Match[str] | None]:
    """The text without "no other honours" or the like, and those words."""
    found = _THE_REST.search(text)
    return (text[: found.start()] + text[found.end() :]).strip(" ,;") if found else text, found


def the_rest(said: re.Match[str], others: tree.Node) -> tuple[list[tree.Node], Condition | None]:
    """What those words deny, given the hand's other conditions: as terms, or else as a condition."""
    kind = said["other"] or said["side"] or said["outside"] or ""
    top = 5 if kind.lower().startswith("hono") else None
    is_outside = not (said["other"] or said["else"])
    terms, nothing = tree.conjuncts(others), Range(0, 0)
    held = [term for term in terms if isinstance(term, OfCards)]
    long = [term for term in terms if isinstance(term, tree.Length) and is_long(term)]
    counted = [term for term in terms if isinstance(term, tree.Count) and term.what[:-1] in _RANKS]
    if counted and not (is_outside or held):
        ranks = [*(f"{rank}s" for rank in _RANKS), *["tens"] * bool(top)]
        return [tree.Count(what, nothing) for what in ranks if all(what != t.what for t in counted)], None
    suits = {term.suit for term in (*held, *(long if is_outside or not held else ()))}
    if is_outside:
        suits.update(suit for term in terms if isinstance(term, tree.TwoSuits) for suit in term.suits)
    if not suits or (counted and not is_outside) or any(map(_offers_honours, terms)):
        words = said[0].strip(" ,;")
        raise NotationError(
            f"{quoted(words)} needs the cards or the suit named, as in ♠AK, no other honours."
        )
    if not all(isinstance(suit, Strain) for suit in suits):
        told: list[OfASuit] = [term for term in (*long, *held) if term.suit in suits]
        if len(suits) > 1 or not told:
            raise NotationError(f"{quoted(said[0].strip(' ,;'))} needs every suit named.")
        return [], _all_in_that_suit(told, top)
    denied: list[tree.Node] = [tree.InSuit(suit, nothing, top) for suit in SUITS[::-1] if suit not in suits]
    for suit in () if is_outside else (each for each in SUITS[::-1] if each in suits):
        named = [cards_named(term) for term in held if term.suit is suit]
        if named and all(named):
            cards = set("".join(named))
            count = len(cards & set("AKQJT")) if top else sum("JQKA".find(rank) + 1 for rank in cards)
            denied.insert(0, tree.InSuit(suit, Range(count, count), top))
    return denied, None


def cards_named(term: tree.Node) -> str:
    """The ranks that the term promises in its suit."""
    if isinstance(term, tree.Feature) and isinstance(term.suit, Strain):
        return _RANKS.get(term.name, "")
    return term.ranks if isinstance(term, tree.Holds) else ""


def _offers_honours(term: tree.Node) -> bool:
    """With a choice of honours, there is no telling which are the others."""
    return isinstance(term, tree.OneOf) and any(isinstance(each, OfCards) for each in tree.terms(term))


def _all_in_that_suit(told: list[OfASuit], top: int | None) -> Condition:
    """Of a suit that is not named: one that meets these terms has all the honours."""
    counts = [honours(suit, top) if top else hcp_in(suit) for suit in SUITS]
    ways = {
        suit: condition_of(Description(tree.all_of(*(replace(term, suit=suit) for term in told))))
        for suit in choices(told[0].suit, {}, None)
    }

    def holds(hand: Holding) -> bool:
        having = {suit for suit in SUITS if counts[suit].of(hand)}
        return any(having <= {suit} and way and way.holds(hand) for suit, way in ways.items())

    return cards_are(f"no {'honours' if top else 'HCP'} outside that suit", holds)
