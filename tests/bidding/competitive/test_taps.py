"""One tap on a two-bid, in competition or on the slam boxes changes the robots' agreement, from any card."""

import pytest

from bridgecard.bidding import Bidder
from bridgecard.card import stock
from bridgecard.game import Auction, Vulnerability

KEY_CARDS = "1S P 3S P 4NT P 5C"
EDITS = [
    ("two_level.two_diamonds.multi", True, "2D", "Multi"),
    ("two_level.flannery.play", True, "2D", "Flannery"),
    ("two_level.benjamin.play", True, "2D", "Benjamin"),
    ("two_level.two_diamonds.meaning", "weak", "2D", "Weak two"),
    ("two_level.two_spades.meaning", "intermediate", "2S", "Intermediate"),
    ("two_level.polish_two_suiters.play", True, "2H", "Two-suited"),
    ("preempts.transfer_4_minor", True, "4C", "Namyats"),
    ("doubles.after_overcall_penalty", True, "1H 1S X", "penalties"),
    ("direct_cuebids.nat_majors_natural", True, "1S 2S", "Natural"),
    ("direct_cuebids.nat_majors_michaels", True, "1S 2S", "Michaels"),
    ("direct_cuebids.nat_majors_michaels", False, "1S 2S", "No agreement"),
    ("nt_overcalls.jump_2nt_minors", True, "1D 2NT", "Unusual 2NT: diamonds and clubs"),
    ("competitive.jump_shift_after_overcall", "strong", "1D 1H 2S", "Strong"),
    ("competitive.jordan_2nt.play", False, "1S X 2NT", "Invites game in notrump"),
    ("slam.blackwood.rkcb_0314", True, KEY_CARDS, "zero or three key cards"),
]


def explained(card, auction):
    return Bidder(card).explain(Auction.parse(auction), Vulnerability.NONE)[-1].text


@pytest.mark.parametrize("name", stock.NAMES)
def test_the_robots_follow_the_tap(name):
    for path, value, auction, words in EDITS:
        assert words in explained(stock.stock_card(name).with_choices({path: value}), auction), path


def test_without_its_force_2nt_over_a_weak_two_is_natural_on_the_card_too():
    box, line = "two_level.two_spades.two_nt_force", "two_level.two_spades.rebids_2nt"
    natural = stock.stock_card("sayc").with_choices({box: False})
    again = natural.with_choices({box: True})
    assert (natural.agreed[line], again.agreed[line]) == ("Natural", "Feature")
    assert "Invites" in explained(natural, "2S P 2NT") and "feature" in explained(again, "2S P 2NT")


def test_unticking_blackwood_leaves_key_cards():
    card = stock.stock_card("sayc").with_choices({"slam.blackwood.standard": False})
    assert card.agreed["slam.blackwood.rkcb_1430"] and "one or four key cards" in explained(card, KEY_CARDS)
