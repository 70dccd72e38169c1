"""The first term's topics, which every card has. Each is a choice among calls, of which a pass is one."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ..bidding.engine.inference.picture import Picture
from ..bidding.engine.inference.position import Position
from ..bidding.engine.language.conditions import ANYTHING, Condition, Either
from ..bidding.engine.language.measures import balanced, hcp, length, longest_suit
from ..bidding.engine.language.rule import Rule
from ..game import DOUBLE, PASS, Call, Strain
from ..table.stages import Stage

_WEAK = 10.5
"""An opening whose hands average fewer points is a pre-empt."""


@dataclass(frozen=True)
class Basic:
    stage: Stage
    name: str
    summary: str
    after: tuple[str, ...]
    """The calls before the player's, from the opening on."""
    teaches: Callable[[Position, Rule, Picture], bool]
    """Whether a bid or double, with the hands that it shows, is one of this topic's answers."""
    hands: Callable[[Position, Call], Condition]
    """The hands worth asking about. A pass is worth learning only where a bid is tempting."""
    answered: Callable[[Position, Rule, Picture], bool] | None = None
    """Partner's calls, if any, whose answer is part of the same lesson."""
    favourite: Call | None = None
    """The call that the topic is named for, if it has only one."""
    other_names: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        return self.stage.value


def _uncontested(*auctions: str) -> tuple[str, ...]:
    return tuple(" P ".join(calls.split()) + " P" for calls in auctions)


def _natural(at: Position, rule: Rule, picture: Picture) -> bool:
    return not rule.artificial and (rule.call.level < 4 or rule.call in _GAMES)


def _opens(at: Position, rule: Rule, picture: Picture) -> bool:
    is_a_late_weak_two = at.opening_seat == 4 and rule.call.level == 2 and picture.expected_hcp < 14
    return rule.call.level < 3 and picture.expected_hcp > _WEAK and not is_a_late_weak_two


def _responds(at: Position, rule: Rule, picture: Picture) -> bool:
    """Over a strong club, the system's own answers are the basic ones."""
    return rule.call.level < 4 and (not rule.artificial or at.partner.steps[-1].rule.artificial)


def _raises(at: Position, rule: Rule, picture: Picture) -> bool:
    suit, call = at.partner.last.strain, rule.call
    return (
        (rule.agrees is suit and call.level < 4)
        if rule.artificial
        else call.strain is suit and call.level < 5
    )


def _answers_notrump(at: Position, rule: Rule, picture: Picture) -> bool:
    call = rule.call
    return call.level < 3 if rule.artificial else call.level < 3 or call in _GAMES


def _overcalls(at: Position, rule: Rule, picture: Picture) -> bool:
    return rule.call.is_bid and not rule.artificial and rule.call.level < 4 and rule.call not in _GAMES


def _doubles(at: Position, rule: Rule, picture: Picture) -> bool:
    return rule.call == DOUBLE


def _doubles_or_not(at: Position, rule: Rule, picture: Picture) -> bool:
    is_simple = rule.call.is_bid and rule.call == at.cheapest(rule.call.strain)
    return rule.call == DOUBLE or (is_simple and not rule.artificial)


def _preempts(at: Position, rule: Rule, picture: Picture) -> bool:
    return picture.expected_hcp <= _WEAK and rule.call.level < 5 and rule.call.strain is not Strain.NOTRUMP


def _preempts_or_not(at: Position, rule: Rule, picture: Picture) -> bool:
    return _preempts(at, rule, picture) or (rule.call.level == 1 and not rule.artificial)


def _tempted(condition: Condition) -> Callable[[Position, Call], Condition]:
    return lambda at, call: condition if call == PASS else ANYTHING


def _with_support(at: Position, call: Call) -> Condition:
    suit = at.partner.last.strain
    return length(suit, min(4, 8 - at.partner.length(suit))) & hcp(3)


def _with_a_suit(at: Position, call: Call) -> Condition:
    suit = Either(*(length(each, 5) for each in at.unbid_suits))
    return suit & hcp(6) | balanced & hcp(12) if call == PASS else ANYTHING


_GAMES = tuple(map(Call.parse, ("3NT", "4H", "4S")))
_OPENINGS = ("1C", "1D", "1H", "1S")

BASICS = (
    Basic(
        Stage.OPENING,
        "Opening bids",
        "Whether to open, and with what.",
        ("",),
        _opens,
        _tempted(hcp(9) & longest_suit(0, 5)),
        other_names=("openings", "opening"),
    ),
    Basic(
        Stage.RESPONSE,
        "Responses to one of a suit",
        "A new suit, notrump, a raise or a pass.",
        _uncontested(*_OPENINGS),
        _responds,
        _tempted(hcp(3)),
        other_names=("responses", "responding"),
    ),
    Basic(
        Stage.RAISE,
        "Raises",
        "You have support for partner's suit. How high?",
        _uncontested(*("1H", "1S") * 4, "1D", "1C 1H", "1D 1S", "1H 1S"),
        _raises,
        _with_support,
        other_names=("raising", "supporting partner"),
    ),
    Basic(
        Stage.NOTRUMP_RESPONSE,
        "Responses to 1NT",
        "Part-score, invitation or game, and in which strain.",
        _uncontested("1NT"),
        _answers_notrump,
        _tempted(hcp(4)),
    ),
    Basic(
        Stage.REBID,
        "Opener's rebids",
        "Your second call, which shows shape and strength.",
        _uncontested("1C 1H", "1C 1S", "1D 1H", "1D 1S", "1H 1S", "1D 1NT", "1H 1NT", "1S 1NT")
        + _uncontested("1H 2C", "1S 2D", "1H 2H", "1S 2S", "1S 3S"),
        _natural,
        _tempted(ANYTHING),
        other_names=("rebids",),
    ),
    Basic(
        Stage.RESPONDERS_REBID,
        "Responder's rebids",
        "Partner has bid twice. Stop, invite or bid game.",
        _uncontested("1C 1H 1S", "1D 1S 2C", "1D 1H 1NT", "1C 1S 1NT", "1H 1S 2H", "1D 1H 2D")
        + _uncontested("1C 1S 2S", "1D 1H 2H", "1D 1S 3S", "1S 1NT 2H", "1H 1S 2D"),
        _natural,
        _tempted(ANYTHING),
    ),
    Basic(
        Stage.OVERCALL,
        "Overcalls: bid or pass",
        "They have opened. Is your hand worth a bid?",
        _OPENINGS,
        _overcalls,
        _with_a_suit,
        answered=_overcalls,
        other_names=("overcalling",),
    ),
    Basic(
        Stage.TAKEOUT_DOUBLE,
        "Takeout doubles: double or not",
        "They have opened, and you have points. Double, bid or pass?",
        _OPENINGS,
        _doubles_or_not,
        lambda at, call: hcp(10 if call == DOUBLE else 12),
        answered=_doubles,
        favourite=DOUBLE,
        other_names=("doubles",),
    ),
    Basic(
        Stage.PREEMPT,
        "Pre-empts",
        "You have a long suit. Pre-empt, open at the one level, or pass?",
        ("",),
        _preempts_or_not,
        lambda at, call: longest_suit(6) & hcp(3, 13),
        answered=_preempts,
        other_names=("preempting",),
    ),
)
