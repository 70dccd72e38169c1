"""For programs that own their process: the command line and the page's worker. Not for the library."""

import gc


def collect_seldom() -> None:
    """Bidding keeps many small objects and makes few cycles. Usual collecting takes a fifth of its time."""
    gc.set_threshold(100_000, 10, 10)
