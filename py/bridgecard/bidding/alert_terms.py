"""The terms in which alert tables describe a call.

They go by what it shows wherever they can, so that a line of a pair's notes is known as a built-in call is.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from operator import and_, or_

from bridgecard.game import DOUBLE, PASS, SUITS, Call, Strain

from .engine.inference.picture import Picture
from .engine.inference.player import Step
from .engine.inference.position import Position
from .engine.language.rule import Force, Purpose
from .vocabulary import hcp, length

NT = Strain.NOTRUMP
_MOST_IF_WEAK, _LEAST_IF_STRONG, _LEAST_FOR_A_STRONG_TWO = 12, 14, 17


@dataclass(frozen=True, slots=True)
class Made:
    """A call, where it was made and what it showed. An announcement may quote any of its properties."""

    at: Position
    step: Step
    picture: Picture

    @property
    def call(self) -> Call:
        return self.step.call

    @property
    def convention(self) -> str:
        return self.step.convention.id.rpartition("/")[2] if self.step.convention else ""

    @property
    def range(self) -> str:
        return "{} to {}".format(*self.picture.hcp)

    @property
    def least_points(self) -> int:
        return self.picture.hcp[0]

    @property
    def least(self) -> int:
        """The fewest cards in the suit bid."""
        return self.picture.lengths[self.call.strain][0]

    @property
    def least_in_words(self) -> str:
        return ("none", "one", "two")[self.least]

    @property
    def suit(self) -> str:
        """The one that a transfer shows."""
        return self.other_suits()[0].word.title()

    def other_suits(self, beside: Strain | None = None) -> list[Strain]:
        """Those in which it newly promises four cards or more, other than the suit named."""
        before, named = self.at.me.picture.lengths, self.call.strain if beside is None else beside
        return [s for s in SUITS if s != named and self.picture.lengths[s][0] > max(3, before[s][0])]


def _is_suit_bid(call: Call) -> bool:
    return call.is_bid and call.strain is not NT


def _is_two_suited(call: Call, picture: Picture) -> bool:
    return picture.denies(reduce(and_, (length(suit, 0, 3) for suit in SUITS if suit != call.strain)))


def is_weak_or_strong(picture: Picture) -> bool:
    """With nothing between, as a Tartan two is."""
    low, high = picture.hcp
    between = _MOST_IF_WEAK + 1, _LEAST_IF_STRONG
    return low < between[0] and high > between[1] and picture.denies(hcp(*between))


def _may_hide_a_suit(made: Made) -> bool:
    longer = reduce(or_, (length(suit, 5) for suit in SUITS if suit != made.call.strain))
    return not made.picture.denies(length(made.call.strain, 0, 2) & longer)


def _is_over_notrump(made: Made) -> bool:
    """Whether partner's first natural bid, just made, was in notrump."""
    steps = made.at.partner.steps
    natural = [step for step in steps if step.is_natural_bid]
    return natural == list(steps[-1:]) and made.at.partner.has_bid_notrump


def _is_transfer(made: Made) -> bool:
    shown = made.other_suits() if made.step.rule.artificial and made.call.is_bid else []
    if len(shown) != 1 or made.picture.lengths[shown[0]][0] < 5:
        return False
    if "transfer" in made.convention:
        return made.at.partner.last.is_bid and made.at.partner.last.strain is NT
    return _is_over_notrump(made) and not made.at.rho.last.is_bid


def _asks_for_a_major(made: Made) -> bool:
    last = made.at.partner.last
    is_cheapest = last.is_bid and last.strain is NT and made.call == Call(last.level + 1, Strain.CLUBS)
    return is_cheapest and made.convention in ("stayman", "puppet_stayman")


def _denies_a_major(made: Made) -> bool:
    last = made.at.partner.last
    is_next = last.is_bid and last.strain is Strain.CLUBS and made.call == Call(last.level, Strain.DIAMONDS)
    return is_next and made.convention == "stayman"


def _is_response(made: Made) -> bool:
    return len(made.at.calls) == 2


def _is_over_a_weak_two(made: Made) -> bool:
    at = made.at
    if not _is_response(made) or at.opening.level != 2 or not _is_suit_bid(at.opening):
        return False
    is_plain = at.partner.steps[-1].is_natural_bid and not _is_two_suited(at.opening, at.partner.picture)
    return is_plain and at.partner.hcp[0] < _LEAST_IF_STRONG


def _is_over_a_short_club(made: Made) -> bool:
    at = made.at
    if not _is_response(made) or at.opening != Call(1, Strain.CLUBS) or at.partner.steps[-1].forcing:
        return False
    return at.partner.picture.lengths[Strain.CLUBS][0] < 3


def _is_two_over_one(made: Made) -> bool:
    opening, call = made.at.opening, made.call
    is_lower = (
        _is_suit_bid(opening) and opening.level == 1 and call.level == 2 and call.strain < opening.strain
    )
    return _is_response(made) and is_lower and not made.at.contested


def _shows_the_suit_doubled(made: Made) -> bool:
    rule = made.step.rule
    if made.convention == "lead_directing_doubles" or made.picture.lengths[made.at.last_bid.strain][0] >= 4:
        return True
    return rule.purpose is Purpose.PENALTIES and not made.other_suits(made.at.last_bid.strain)


_TERMS: dict[str, Callable[[Made], object]] = {
    # The call
    "a bid": lambda made: made.call.is_bid,
    "a suit": lambda made: _is_suit_bid(made.call),
    "two of a suit": lambda made: made.call.level == 2 and _is_suit_bid(made.call),
    "their suit": lambda made: made.call.is_bid and made.call.strain in made.at.their_suits,
    "above 3NT": lambda made: max(made.call, made.at.last_bid) > Call(3, NT),
    # Where it is made
    "opening": lambda made: not made.at.calls and made.call != PASS,
    "response": _is_response,
    "first round": lambda made: len(made.at.calls) < 4,
    "contested": lambda made: made.at.contested,
    "our first action": lambda made: not (made.at.partner.has_acted or made.at.me.has_acted),
    "over one of a suit": lambda made: made.at.opening.level == 1 and _is_suit_bid(made.at.opening),
    "over 1NT": lambda made: made.at.opening == Call(1, NT),
    "over a short club": _is_over_a_short_club,
    "over a weak two": _is_over_a_weak_two,
    "over a strong 2C": lambda made: (
        made.at.sequence == "2C " and made.at.partner.hcp[0] >= _LEAST_FOR_A_STRONG_TWO
    ),
    "two over one": _is_two_over_one,
    "of notrump": lambda made: made.at.last_bid.strain is NT,
    "of an artificial bid": lambda made: made.at.standing and made.at.standing.rule.artificial,
    # What it shows
    "artificial": lambda made: made.step.rule.artificial,
    "unexpected": lambda made: made.step.rule.unexpected,
    "forcing": lambda made: made.step.forcing,
    "game forcing": lambda made: made.step.rule.force is Force.GAME,
    "takeout": lambda made: made.step.rule.force in (Force.TAKEOUT, Force.ROUND) and made.call == DOUBLE,
    "weak": lambda made: made.picture.usual_hcp[1] <= _MOST_IF_WEAK,
    "strong": lambda made: made.picture.usual_hcp[0] >= _LEAST_IF_STRONG,
    "very strong": lambda made: made.picture.usual_hcp[0] >= _LEAST_FOR_A_STRONG_TWO,
    "two-way": lambda made: is_weak_or_strong(made.picture),
    "may be short": lambda made: made.least < 3,
    "may hide a suit": _may_hide_a_suit,
    "may have a singleton": lambda made: min(low for low, _ in made.picture.lengths) < 2,
    "two-suited": lambda made: _is_two_suited(made.call, made.picture),
    "one other suit": lambda made: len(made.other_suits()) == 1,
    "the suit doubled": _shows_the_suit_doubled,
    "a suit not doubled": lambda made: made.other_suits(made.at.last_bid.strain),
    "transfer": _is_transfer,
    "Stayman": _asks_for_a_major,
    "Stayman's denial": _denies_a_major,
}


def term(written: str) -> Callable[[Made], object]:
    """One of the terms above, a call such as `1NT`, or `=convention`; or `a or b`; or `not` any of those."""
    if written.startswith("not "):
        denied = term(written.removeprefix("not "))
        return lambda made: not denied(made)
    if " or " in written:
        either = [term(each) for each in written.split(" or ")]
        return lambda made: any(holds(made) for holds in either)
    if written.startswith("="):
        return lambda made: made.convention == written[1:]
    if written in _TERMS:
        return _TERMS[written]
    call = Call.parse(written)
    return lambda made: made.call == call
