"""What the card says about asking for aces, kings and controls."""

import re
from typing import NamedTuple

from ...vocabulary import Agreements, Call, Convention, Strain, option, switch, text

TRUMPS_AGREED = ("1S P 3S P", "1H P 3H P", "1D P 1S P 3S P")
SACRIFICES = ("1S 2D 3D P 4NT 5D", "1H 1S 2S 4S 4NT 5S", "1S 3C 4S P 4NT 5C", "1S 2H 3H 4H 4NT 5H")
# These two are here because the asks and the control bids each leave room for the other.
CONTROL_BIDS = Convention(
    "bidding_conventions/control_bids", "slam.cue_bids.play", after=TRUMPS_AGREED, unset=True
)
LAST_TRAIN = Convention("bidding_conventions/last_train", after=("1H P 4C P",))

QUEEN_ASK = switch("slam.blackwood.queen_ask", True)
KINGS_BY_5NT = switch("slam.king_ask.five_nt", True)
KINGS_BY_NEXT_STEP = switch("slam.king_ask.next_step")
SPECIFIC_KINGS = switch("slam.king_ask.specific")
CONTROL_STYLE = option("slam.cue_bids.style")

_NAMES = {
    "1430": r"14-?30|41-?30",
    "0314": r"03-?14|30-?14|30-?41",
    "specific kings": r"specific k",
    "DOPI": r"d[o0]p[i1]",
    "ROPI": r"r[o0]p[i1]",
    "DEPO": r"dep[o0]",
    "Western cue bids": r"western",
}


def _read_names(written: str) -> tuple[str, ...] | None:
    clauses = [each for each in re.split(r"[,;.]", written.lower()) if not re.search(r"\bnot?\b", each)]
    return tuple(name for name, sign in _NAMES.items() if re.search(sign, " ".join(clauses))) or None


def _read_style(written: str) -> str | None:
    if re.search(r"(first|1st|\b1)\W*(or|and|&|/|-)\W*(second|2)|italian|mixed|kings?\b", written, re.I):
        return "first_or_second_round"
    return "first_round" if re.search(r"(first|1st)\W*r(ou)?nd|\baces?\b", written, re.I) else None


def _read_cutover(written: str) -> int | None:
    """The rank of the first bid that is too high for DOPI; 0 when that is five of the trump suit."""
    if found := re.search(r"\b([56])\s*([CDHS♣♦♥♠])(?![a-z])", written.upper().replace("\ufe0f", "") + " "):
        return Call(int(found[1]), Strain("CDHS♣♦♥♠".index(found[2]) % 4)).rank
    return 0 if re.search(r"trump|our suit|agreed", written, re.I) else None


def _say_cutover(rank: int | None) -> str:
    level, strain = divmod(rank or 0, 5)
    return f"DOPI below {f'{level + 1}{Strain(strain).symbol}' if rank else 'five of trumps'}, then DEPO"


_NO_NAMES: tuple[str, ...] = ()
_NOTES = [
    text(path, _read_names, _NO_NAMES, ", ".join) for path in ("slam.blackwood.notes", "slam.vs_interference")
]
WRITTEN_STYLE = text(
    "slam.control_bids", _read_style, "", lambda style: f"{style.replace('_', ' ')} controls"
)
CUTOVER = text("slam.trump_level", _read_cutover, None, _say_cutover)


def plays(card: Agreements, convention: Convention, name: str) -> bool:
    """Ticked, or else written in one of the slam boxes."""
    return card.plays(convention) or (written(card, name) and not any(map(card.sets, convention.switches)))


def written(card: Agreements, name: str) -> bool:
    return any(name in card[notes] for notes in _NOTES)


def first_round_only(card: Agreements) -> bool:
    return (card[CONTROL_STYLE] if card.sets(CONTROL_STYLE) else card[WRITTEN_STYLE]) == "first_round"


class Steps(NamedTuple):
    """The counts that each answer shows, from the cheapest up."""

    counts: tuple[tuple[int, ...], ...]
    shows_queen: bool = False
    """The last count takes two steps: without the trump queen, and with it."""


ACE_STEPS = Steps(((0, 4), (1,), (2,), (3,)))
ROMAN_ACE_STEPS = Steps(((0, 3), (1, 4), (2,)))
STEPS_0314 = Steps(((0, 3), (1, 4), (2, 5)), True)
STEPS_1430 = Steps(((1, 4), (0, 3), (2, 5)), True)
