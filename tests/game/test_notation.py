import pytest

from bridgecard.game import Auction, BridgeError, Call, Card, Deal, Hand, Seat, Vulnerability


@pytest.mark.parametrize(
    ("kind", "typed", "written"),
    [
        (Call, "1n", "1NT"),
        (Call, "1♠", "1S"),
        (Call, "Pass", "P"),
        (Call, "Dbl", "X"),
        (Call, "r", "XX"),
        (Card, "QH", "HQ"),
        (Card, "10♠", "ST"),
        (Hand, "-.akj632.743.AK43", ".AKJ632.743.AK43"),
        (Hand, "♠AK3 ♥A1062 ♦A92 ♣AQ6", "AK3.AT62.A92.AQ6"),
        (Hand, "3KA AT62 A92 AQ6", "AK3.AT62.A92.AQ6"),
        (Auction, "1s - (Dbl) - R, 2 NT all pass", "1S X XX 2NT P P P"),
        (Vulnerability, "Both", "All"),
        (Vulnerability, "love", "None"),
        (Seat, "west", "W"),
    ],
)
def test_reads_what_people_type(kind, typed, written):
    assert str(kind.parse(typed)) == written


@pytest.mark.parametrize(
    ("kind", "typed", "cause"),
    [
        (Hand, "AK3.AT62.A92.AQ", "12 cards"),
        (Hand, "AA3.AT62.A92.AQ6", "♠A twice"),
        (Hand, "AK3.AT62.A92", "four suits"),
        (Hand, "AKZ.AT62.A92.AQ6", "not a rank"),
        (Auction, "1S 1H", "not higher than 1♠"),
        (Auction, "1S P X", "opponent's undoubled bid"),
        (Auction, "1S XX", "opponent's double"),
        (Auction, "P P P P 1S", "already over"),
        (Auction, "8S", "not a call"),
        (Deal, "N:" + " AK3.AT62.A92.AQ6" * 4, "North and East both hold"),
    ],
)
def test_names_the_cause(kind, typed, cause):
    with pytest.raises(BridgeError, match=cause):
        kind.parse(typed)


def test_declarer_is_the_first_of_the_side_to_name_the_strain():
    contract = Auction.parse("1H 1S 2S P 4S X XX", Seat.EAST).contract
    assert (str(contract), contract.declarer) == ("4SXX", Seat.WEST)
