"""Settings that the robots cannot play on a given card, for coverage to report. Nothing here changes a call.

Where one box overrules another, declare it in spec/relations/ instead, so that paper and exports follow.
"""

from collections.abc import Iterator
from functools import reduce

from bridgecard.game import Auction

from .book import BOOK
from .conventions.competitive import over_overcalls
from .conventions.constructive import minor_responses, openings
from .conventions.constructive.natural_style import ladder, natural_openings, opening_hcp, responding_hcp
from .conventions.notrump import rebid_ranges, slam_tries
from .conventions.preempts import strong_ranges, strong_twos
from .conventions.preempts.two_bid_kinds import TWO_BIDS, Kind
from .conventions.preempts.two_bids import kinds, plays_strong_two_clubs
from .conventions.slam import treatments
from .conventions.slam.asking import KEY_CARDS
from .conventions.slam.asking_style import CONTROL_BIDS
from .conventions.stock_systems import black_queen, wbridge5
from .conventions.systems import OPENING_HCP, RESPONDING_HCP, is_precision
from .engine.reading import position_after
from .vocabulary import CLUBS, DIAMONDS, MAJORS, MINORS, PASS, Agreements, Call, Position

MAJOR, MINOR = "major_openings.", "minor_openings."
CLUB, DIAMOND = f"{MINOR}one_club.", f"{MINOR}one_diamond."
WALSH = (f"{MINOR}walsh.", f"{MINOR}bypass_5_plus")
Found = Iterator[tuple[str, tuple[str, ...]]]
"""A reason, and how the paths that it applies to start."""


def displaced(card: Agreements) -> dict[str, str]:
    """The reason for each such path."""
    kinds_of_reason = (
        _club_systems,
        _numbers,
        _balanced_ranges,
        _overlapping_ranges,
        _responses,
        _two_bids,
        _slams,
    )
    found = [each for reasons in kinds_of_reason for each in reasons(card)]
    return {
        path: reason
        for reason, starts in reversed(found)
        for path in card.settings
        if path.startswith(starts)
    }


def _club_systems(card: Agreements) -> Found:
    if CLUBS not in natural_openings(card):
        natural = ("min_length", "nf", "unbalanced", "transfer_resp", "single_raise.", "jump_raise.")
        paths = (*WALSH, f"{MINOR}one_club_responses", *(CLUB + each for each in natural))
        yield "It needs a natural 1♣.", paths
        yield (
            "The strong hands that it shows open 1♣.",
            (f"{MAJOR}gazzilli.", "other_conventions.reverse_bids."),
        )
    if is_precision(card):
        paths = tuple(f"{CLUB}{level}_nt_range_" for level in ("one", "two", "three"))
        yield "A strong 1♣ has responses of its own.", paths


def _numbers(card: Agreements) -> Found:
    agreed = card.derived(openings.lengths)
    for minor, promised in ((CLUBS, openings.CLUB_LENGTH), (DIAMONDS, openings.DIAMOND_LENGTH)):
        least = 2 if is_precision(card) else openings.shortest(minor, agreed)
        if least != int(card[promised]):
            yield f"Given the other openings, the robots open it with {least} or more.", (promised.path,)
    if agreed.majors < int(card[openings.LATE_MAJOR_LENGTH]):
        yield "The robots open a four-card major in every seat.", (openings.LATE_MAJOR_LENGTH.path,)
    for setting, played in ((OPENING_HCP, opening_hcp(card)), (RESPONDING_HCP, responding_hcp(card))):
        if card[setting] != played:
            yield f"The nearest that the robots play is {played}.", (setting.path,)


def _balanced_ranges(card: Agreements) -> Found:
    """Ranges that leave a gap or overlap are closed up, so that each count has one way to be shown."""
    steps = ladder(Position(BOOK, Auction(), card, card, False, False))
    if not steps.on_the_card:
        yield "The rebids follow from the 1♣ and 1NT openings, which these do not suit.", ("notrump.rebid.",)
    spans = (steps.one_notrump, steps.two_notrump, steps.three_notrump)
    played = [*zip(rebid_ranges.FIELDS, spans, strict=True)]
    if strong := card.derived(strong_ranges.strong_ranges):
        played.append(((strong_ranges.LEAST, strong_ranges.MOST), strong.lesser))
        if card[strong_ranges.STRONGEST] != strong.strongest:
            yield (
                f"Beside the other ranges, it starts at {strong.strongest}.",
                (strong_ranges.STRONGEST.path,),
            )
    else:
        yield (
            "It needs Benji or Reverse Benji.",
            ("two_level.benjamin.balanced_", strong_ranges.STRONGEST.path),
        )
    for ends, span in played:
        if span is None:
            yield "The other ranges leave it no hands.", tuple(end.path for end in ends)
        else:
            paths = tuple(end.path for end, held in zip(ends, span, strict=True) if card[end] != held)
            yield f"Beside the other ranges, it shows {span[0]}–{span[1]}.", paths


def _overlapping_ranges(card: Agreements) -> Found:
    """Where two notrump responses to a minor share some points, one of them may get all such hands."""
    for minor in [each for each in MINORS if each in natural_openings(card)]:
        written = minor_responses.written_ranges(card, minor)
        spans = [*minor_responses.notrump_ranges(card, minor), *(span for _, span in written.values())]
        for call, (paths, (low, high)) in written.items():
            # It meets itself twice: as written, and as played.
            meeting = [span for span in spans if span[0] <= high and low <= span[1]]
            if len(meeting) > 2 or spans[call.level - 1] != (low, high):
                at = Position(BOOK, Auction(), card, card, False, False)
                shown = reduce(position_after, (Call(1, minor), PASS, call), at).rho.picture.hcp
                reason = f"It overlaps another response, so {call} shows {shown[0]}–{shown[1]}."
                ends = zip(paths, (low, high), shown, strict=True)
                yield reason, tuple(path for path, stated, played in ends if stated != played)


def _responses(card: Agreements) -> Found:
    natural_2nt = f"{MAJOR}two_nt_response_"
    if not minor_responses.plays_walsh(card):
        yield "BBA bids up the line even with this switch on, and so do the robots.", WALSH
    if card[over_overcalls.JUMP_SHIFT] == "fit":
        jumps = ("competitive.jump_shift_after_overcall", "other_conventions.weak_jump_shifts_in_comp")
        yield "The robots make every such jump a fit jump.", jumps
    if card.plays(wbridge5.SPECIAL_2NT):
        yield "2NT is the raise that the card's other agreements give.", (natural_2nt, f"{MAJOR}jacoby_2nt.")
    if card.plays(wbridge5.STRONG_3NT):
        yield "3NT is the raise that the card's other agreements give.", (f"{MAJOR}three_nt_raise.",)
    if card.plays(black_queen.FORCING_RAISE):
        raises = ("jump_raise.", "single_raise.inv", "single_raise.gf")
        paths = (
            f"{MINOR}inverted_minors.",
            *(suit + each for suit in (MAJOR, CLUB, DIAMOND) for each in raises),
        )
        yield "The card's other agreements make the double raise forcing, and the single raise weak.", paths


def _two_bids(card: Agreements) -> Found:
    opened = card.derived(kinds)
    if not plays_strong_two_clubs(card) or opened[DIAMONDS] in (Kind.BENJAMIN, Kind.FRENCH):
        paths = ("two_level.two_clubs.kokish", "two_level.two_clubs.parrish_bust")
        yield "It needs 2♣ to be the strongest opening.", paths
    if {Kind.WEAK, Kind.INTERMEDIATE}.isdisjoint(opened.values()):
        yield "It needs a weak two.", ("two_level.ogust.", "two_level.mccabe.")
    if Kind.STRONG not in opened.values() and not card.plays(black_queen.FORCING_TWOS):
        yield "It needs a natural strong two.", tuple(each.path for each in strong_twos.HERBERT.switches)
    least, most = TWO_BIDS[DIAMONDS].range(card, 6, 10)
    for major in MAJORS if opened[DIAMONDS] is Kind.MULTI else ():
        low, high = TWO_BIDS[major].range(card, 5, 10)
        if opened[major] is Kind.WEAK and least <= low and high <= most:
            reason = (
                f"The Multi opens these hands. Give 2{major.symbol} another meaning, or a range of its own."
            )
            yield reason, (TWO_BIDS[major].meaning.path,)


def _slams(card: Agreements) -> Found:
    if card.plays(treatments.CONTROL_ANSWERS) and not card.plays(KEY_CARDS):
        yield "The card's other agreements give the answers to 4NT.", ("slam.ropi",)
    if card.plays(treatments.DOUBLES_INTERFERENCE):
        yield "The card's other agreements say what a double over 4NT is.", ("slam.dopi", "slam.depo")
    if card.plays(treatments.CONTROLS_FIRST):
        over_notrump = card.plays(slam_tries.DIRECTLY) or card.plays(slam_tries.IN_SEQUENCES)
        paths = ("slam.non_serious_3nt.", "slam.gerber.non_nt_seq" if over_notrump else "slam.gerber.")
        yield "The card's other agreements put control bids first.", paths
    elif not card.plays(CONTROL_BIDS):
        yield "It needs control bids.", ("slam.non_serious_3nt.",)
