"""The parts of a convention that are taught, and so practised, apart."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from ..bidding.engine.inference.position import Position
from ..game import DOUBLE, REDOUBLE, Call, Strain

_Test = Callable[[Position, Call], bool]


@dataclass(frozen=True)
class Part:
    whole: str
    """The convention's ID."""
    slug: str
    name: str
    after: tuple[str, ...]
    """Auctions in which the next player may start it."""
    includes: _Test
    """Whether a call of the convention belongs to this part."""
    other_names: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        return f"{self.whole}/{self.slug}"


def _at_level(level: int) -> _Test:
    return lambda at, call: call.level == level


def _over_notrump(level: int) -> _Test:
    return lambda at, call: at.partner.last == Call(level, Strain.NOTRUMP) and call.level < 4


def _we_opened(at: Position, call: Call) -> bool:
    return at.we_opened


def _they_opened(at: Position, call: Call) -> bool:
    return not at.we_opened


def _is_notrump(at: Position, call: Call) -> bool:
    return call.is_bid and call.strain is Strain.NOTRUMP


def _is_a_single_jump(at: Position, call: Call) -> bool:
    return call == at.jump(call.strain)


def _is_a_response(at: Position, call: Call) -> bool:
    return len(at.ours) == 1


def _over_a_preempt(at: Position, call: Call) -> bool:
    return at.opening.level > 1


def _of(whole: str, *parts: tuple[str, str, tuple[str, ...], _Test, *tuple[str, ...]]) -> list[Part]:
    return [Part(whole, slug, name, after, test, tuple(names)) for slug, name, after, test, *names in parts]


_ONE_NT, _TWO_NT, _MAJORS = ("1NT P",), ("2NT P",), ("1S P", "1H P")
_OVERCALLED_1NT, _DOUBLED_TWO = ("1NT 2S", "1NT 2H"), ("2H X P", "2S X P")

PARTS = (
    *_of(
        "bidding_conventions/jacoby_transfers",
        ("transfers_over_1nt", "Jacoby transfers over 1NT", _ONE_NT, _over_notrump(1)),
        ("transfers_over_2nt", "Jacoby transfers over 2NT", _TWO_NT, _over_notrump(2)),
        (
            "texas",
            "Texas transfers",
            _ONE_NT + _TWO_NT,
            _at_level(4),
            "Texas transfer",
            "South African Texas",
        ),
    ),
    *_of(
        "bidding_conventions/stayman",
        ("stayman_over_1nt", "Stayman over 1NT", _ONE_NT, _over_notrump(1)),
        ("stayman_over_2nt", "Stayman over 2NT", _TWO_NT, _over_notrump(2)),
    ),
    *_of(
        "bidding_conventions/puppet_stayman",
        ("puppet_over_1nt", "Puppet Stayman over 1NT", _ONE_NT, _over_notrump(1)),
        ("puppet_over_2nt", "Puppet Stayman over 2NT", _TWO_NT, _over_notrump(2)),
    ),
    *_of(
        "bidding_conventions/gerber",
        ("gerber_directly", "Gerber as a first response", _ONE_NT + _TWO_NT, _is_a_response),
        (
            "gerber_later",
            "Gerber later in the auction",
            ("1NT P 2C P 2D P", "1D P 1S P 1NT P", "1S P 3S P"),
            lambda at, call: not _is_a_response(at, call),
        ),
    ),
    *_of(
        "bidding_conventions/splinters",
        (
            "responders_splinters",
            "Splinters by responder",
            _MAJORS,
            lambda at, call: _is_a_response(at, call) and not _is_a_single_jump(at, call),
        ),
        (
            "openers_splinters",
            "Splinters by opener",
            ("1D P 1S P", "1C P 1H P"),
            lambda at, call: at.opener is at.me,
        ),
        (
            "mini_splinters",
            "Mini-splinters",
            _MAJORS,
            lambda at, call: _is_a_response(at, call) and _is_a_single_jump(at, call),
        ),
    ),
    *_of(
        "bidding_conventions/drury",
        (
            "drury_in_competition",
            "Drury in competition",
            ("P P 1S X", "P P 1H 1S"),
            lambda at, call: at.contested,
        ),
    ),
    *_of(
        "competitive_bidding/michaels_unusual",
        (
            "michaels",
            "Michaels cue bid",
            ("1C", "1D", "1H", "1S"),
            lambda at, call: not _is_notrump(at, call),
            "Michaels cuebids",
        ),
        ("unusual_2nt", "Unusual 2NT", ("1H", "1S"), _is_notrump, "Unusual notrump", "Unusual NT"),
    ),
    *_of(
        "competitive_bidding/lebensohl",
        ("lebensohl_over_1nt", "Lebensohl after our 1NT", _OVERCALLED_1NT, _we_opened),
        ("lebensohl_over_weak_twos", "Lebensohl over their weak two", _DOUBLED_TWO, _they_opened),
    ),
    *_of(
        "competitive_bidding/rubensohl",
        ("rubensohl_over_1nt", "Rubensohl after our 1NT", _OVERCALLED_1NT, _we_opened),
        ("rubensohl_over_weak_twos", "Rubensohl over their weak two", _DOUBLED_TWO, _they_opened),
    ),
    *_of(
        "competitive_bidding/support_cuebids",
        ("responders_cue_raise", "Cue-bid raise of an opening", ("1H 1S", "1S 2C"), _we_opened),
        (
            "advancers_cue_raise",
            "Cue-bid raise of an overcall",
            ("1D 1S P", "1C 1H P"),
            _they_opened,
            "Unassuming cue bid",
        ),
    ),
    *_of(
        "competitive_bidding/support_doubles",
        ("support_double", "Support double", ("1D P 1S 2C", "1C P 1H 1S"), lambda at, call: call == DOUBLE),
        (
            "support_redouble",
            "Support redouble",
            ("1D P 1S X", "1C P 1H X"),
            lambda at, call: call == REDOUBLE,
        ),
    ),
    *_of(
        "competitive_bidding/takeout_doubles",
        ("doubling_preempts", "Takeout doubles of pre-empts", ("2H", "2S", "3D", "3H"), _over_a_preempt),
        (
            "balancing_doubles",
            "Takeout doubles, balancing",
            ("1H P P", "1S P 2S P P"),
            lambda at, call: at.balancing,
        ),
    ),
    *_of(
        "competitive_bidding/suction",
        ("suction_over_1nt", "Suction over 1NT", ("1NT",), lambda at, call: _is_notrump(at, at.opening)),
        (
            "suction_over_1c",
            "Suction over a strong 1♣",
            ("1C",),
            lambda at, call: not _is_notrump(at, at.opening),
        ),
    ),
)
