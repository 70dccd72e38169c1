"""What the card says about asking for aces, kings and controls."""

from typing import NamedTuple

from bridgecard.notation import Glossary
from bridgecard.notation.calls import read_calls

from ...vocabulary import NT, Agreements, Convention, Strain, switch, text, topic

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
CONTROL_STYLE = topic("control_bid_style")
_TRUMPS = Glossary({0: ["trump", "our suit", "agreed"]})


def _read_cutover(written: str) -> int | None:
    """The rank of the first bid that is too high for DOPI; 0 when that is five of the trump suit."""
    bids = (call for call in read_calls(written).said if call.level in (5, 6) and call.strain is not NT)
    return next((call.rank for call in bids), _TRUMPS.read(written).first)


def _say_cutover(rank: int | None) -> str:
    level, strain = divmod(rank or 0, 5)
    return f"DOPI below {f'{level + 1}{Strain(strain).symbol}' if rank else 'five of trumps'}, then DEPO"


CUTOVER = text("slam.trump_level", _read_cutover, None, _say_cutover)


def first_round_only(card: Agreements) -> bool:
    return card[CONTROL_STYLE] == "first_round"


class Steps(NamedTuple):
    """The counts that each answer shows, from the cheapest up."""

    counts: tuple[tuple[int, ...], ...]
    shows_queen: bool = False
    """The last count takes two steps: without the trump queen, and with it."""


ACE_STEPS = Steps(((0, 4), (1,), (2,), (3,)))
ROMAN_ACE_STEPS = Steps(((0, 3), (1, 4), (2,)))
STEPS_0314 = Steps(((0, 3), (1, 4), (2, 5)), True)
STEPS_1430 = Steps(((1, 4), (0, 3), (2, 5)), True)
