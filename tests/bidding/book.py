"""Lets a test read like a bridge book: a card, a hand, an auction, the call."""

from functools import cache

from bridgecard.bidding import Bidder
from bridgecard.card import ConventionCard
from bridgecard.game import Auction, Hand, Vulnerability


def bidder(values=None, stock=None):
    """A robot on a stock card, or on a blank one, with these fields changed; None unsets a field."""
    return _bidder(tuple((values or {}).items()), stock)


@cache
def _bidder(values, stock):
    if stock is None:
        return Bidder(ConventionCard.from_values(dict(values)))
    from bridgecard.card.stock import stock_card

    return Bidder(stock_card(stock).with_values(dict(values)))


def meaning(robot, hand, auction, vul="None"):
    """North deals; `auction` has every call."""
    return robot.call(Hand.parse(hand), Auction.parse(auction), Vulnerability.parse(vul))


def call(robot, hand, auction, vul="None"):
    return meaning(robot, hand, auction, vul).call


def changes_the_call(
    path, value, hand, auction, expected, *, stock="two-over-one", also=None, off=None, vul="None"
):
    """Setting this one field to `value`, and not to `off`, gives the expected call."""
    assert call(bidder({**(also or {}), path: value}, stock), hand, auction, vul) == expected
    assert call(bidder({**(also or {}), path: off}, stock), hand, auction, vul) != expected
