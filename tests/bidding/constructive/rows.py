"""Auctions written as in a book: only our side's calls, the opponents passing."""

from tests.bidding.book import bidder, call


def in_full(ours):
    return "".join(f"{each} P " for each in ours.split()).strip()


def bid(hand, ours, stock="two-over-one", values=None):
    return call(bidder(values, stock), hand, in_full(ours))


def bids_as(sequence, opener, responder, values=None, stock="two-over-one"):
    """The two hands make these calls, one after the other."""
    calls = sequence.split()
    first = next(index for index, each in enumerate(calls) if each != "P")
    made = [
        bid((opener, responder)[(index - first) % 2], " ".join(calls[:index]), stock, values)
        for index in range(len(calls))
    ]
    assert " ".join(made) == sequence
