"""The hands that each line claims at a position, by its words and whatever the robots prefer."""

import re
from functools import cached_property

from ...bidding.engine.book import book_rules
from ...bidding.engine.choosing import NEVER_CHOSEN
from ...bidding.engine.inference.odds import share_of
from ...bidding.engine.inference.position import Position
from ...bidding.engine.language.cells import MOST_POINTS, length_ranges
from ...bidding.engine.language.conditions import ANYTHING, Condition
from ...bidding.engine.language.measures import hcp
from ...bidding.engine.language.offer import Offer
from ...bidding.engine.language.rule import Force, Rule
from ...bidding.noted import unsaid
from ...bidding.noted.place import exact_lines_at, lines_at, noted
from ...bidding.noted.sense import Sense
from ...game import SUITS, Call, Strain
from ...notation.hands.tree import Aim, Hedged, Strength, Unread, conjuncts, terms
from ...notes.model import Line
from .spots import Spot

FORCING = (Force.ROUND, Force.GAME)
_EXACTLY = re.compile(r"=|exactly|only", re.IGNORECASE)
_NEARLY_ALL = 0.95
LEEWAY = 2
"""The points by which a pair may draw "minimum" or "invitational" otherwise than the robots do."""


class Claim:
    def __init__(self, at: Position, line: Line) -> None:
        self.at, self.line, self.call = at, line, line.call

    @cached_property
    def sense(self) -> Sense:
        return Sense(self.at, self.line)

    @cached_property
    def rules(self) -> list[Rule]:
        """None where the line does not apply, as one for a passed hand."""
        agreed = [rule for rule in self.at.derived(book_rules) if line_of(rule) == self.line]
        return agreed or [
            rule for rule in self.at.derived(self.at.book.natural) if line_of(rule) == self.line
        ]

    @cached_property
    def is_played(self) -> bool:
        """False where the words that were read do not tell which hands make the call."""
        return any(NEVER_CHOSEN not in rule.shows.parts() for rule in self.rules)

    @property
    def is_judged(self) -> bool:
        return all(isinstance(rule, Offer) for rule in self.rules)

    @property
    def is_artificial(self) -> bool:
        return any(rule.artificial for rule in self.rules)

    @property
    def is_certain(self) -> bool:
        """Every word was read."""
        return self.is_played and not self.sense.is_partly_read

    @property
    def stated(self) -> Condition:
        """In so many cards and points."""
        return self.sense.stated or ANYTHING

    @cached_property
    def as_read(self) -> Condition:
        """With what any player would assume."""
        if self.line.is_exact:
            return self.stated
        return self.sense.shows & unsaid.shape(self.sense, self.is_artificial)

    @cached_property
    def at_most(self) -> Condition:
        """A hand outside this is one that the pair would agree the line does not describe."""
        sense, widest = self.sense, self.stated
        if self.line.is_exact:
            return widest
        if not sense.states_points and sense.states_strength and self.is_certain:
            (low, high), (least, most) = sense.points, self.at.me.hcp
            # A minimum has no floor, and a maximum or a force no top.
            has_a_top = high < most and sense.force not in FORCING
            widest &= hcp(low - LEEWAY if low > least + 1 else 0, high + LEEWAY if has_a_top else MOST_POINTS)
        # A bare "minimum" may be bid in the player's own suit, or as an answer, on any cards.
        is_suit = self.call.is_bid and self.call.strain in SUITS and self.call.strain not in self.at.me.suits
        if is_suit and not sense.states_shape and (Aim.NATURAL in sense.aims or not was_asked(self.at)):
            widest &= unsaid.shape(sense, self.is_artificial) if self.is_certain else ANYTHING
        return widest

    @cached_property
    def has_more_to_say(self) -> bool:
        """Words that were not read, or not taken as a promise, may loosen those that were."""
        tree = self.sense.description.tree
        return any(isinstance(term, Unread) for term in terms(tree)) or any(
            isinstance(part, Hedged) for part in conjuncts(tree)
        )

    @cached_property
    def bare_lengths(self) -> dict[Strain, int]:
        """A plain "4♠" or "four-card support" often means four or more."""
        if self.line.is_exact or _EXACTLY.search(self.line.words) or not self.stated.cells():
            return {}
        lengths = zip(SUITS, length_ranges(self.stated.cells()), strict=True)
        return {suit: low for suit, (low, high) in lengths if low == high > 3}


def was_asked(at: Position) -> bool:
    return at.forced and at.partner.steps[-1].rule.artificial


def claims_at(at: Position) -> dict[Line, Claim]:
    return {line: Claim(at, line) for line in (*exact_lines_at(at), *lines_at(at))}


def claim_of(spot: Spot, line: Line) -> Claim:
    return spot.at.derived(claims_at).get(line) or Claim(spot.at, line)


def claims_for(spot: Spot, call: Call) -> list[Claim]:
    return [claim for claim in spot.at.derived(claims_at).values() if claim.call == call and claim.rules]


def partners_claims(spot: Spot) -> list[Claim]:
    """For partner's last call."""
    return next((claims_for(*turn) for turn in spot.turns(back=2)), [])


def differ_unsaid(one: Claim, other: Claim) -> bool:
    """Whether a player would tell the two calls apart by more than their words say of the hand."""
    senses, at = (one.sense, other.sense), one.at
    has_points = all(sense.states_points for sense in senses)
    if one.line.is_exact and other.line.is_exact:
        return False
    if not has_points and one.sense.aims != other.sense.aims:
        return True  # a sign-off and a slam try may show the same cards
    in_words = any(isinstance(term, Strength) for sense in senses for term in terms(sense.description.tree))
    if in_words and not has_points and one.line.words != other.line.words:
        return True  # "light" and "sound" may be finer than the robots' scale
    if one.call.strain is not other.call.strain and all(Aim.NATURAL in sense.aims for sense in senses):
        return True
    if was_asked(at) and one.is_artificial and other.is_artificial:
        return False  # answers in code
    # The suit that is bid, or the level, says the rest.
    return not all(sense.states_shape for sense in senses) or (
        one.call.strain is other.call.strain and not has_points
    )


def is_a_case_of(spot: Spot, one: Claim, other: Claim) -> bool:
    """Whether the hands that get here and fit the one all fit the other too."""
    cells = one.as_read.cells(likely=True) & spot.at.me.picture.likely
    if share_of(other.as_read.cells(likely=True), cells) < _NEARLY_ALL:
        return False
    return all(other.as_read.holds(each.hand) for each in spot.sample(cells, one.as_read.holds, 20, 90))


def line_of(rule: Rule) -> Line | None:
    origin = noted(rule)
    return origin.line if origin else None
