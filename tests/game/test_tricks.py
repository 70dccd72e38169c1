import pytest

from bridgecard.game import Card, Contract, Deal, IllegalPlayError, Play, Seat, Strain

DEAL = Deal.parse("N:AK3.AT62.A92.AQ6 QJT9.K3.KQJ.KJT9 8765.QJ98754.3.2 42..T87654.87543")


def played(contract, cards, deal=DEAL):
    return Play.of(Contract.parse(contract), map(Card.parse, cards.split()), deal)


@pytest.mark.parametrize(
    ("contract", "cards", "winner"),
    [
        ("3NT", "D4 D2 DJ D3", "E"),
        ("4H", "C3 CA C9 C2 C6 CT H4 C4", "S"),
        ("3NT", "C3 CA C9 C2 C6 CT HQ C4", "E"),
    ],
)
def test_the_winner_of_a_trick_leads_to_the_next(contract, cards, winner):
    assert played(contract, cards).turn == Seat.parse(winner)


def test_declarer_plays_dummys_cards_and_tricks_are_counted():
    play = played("4H", "C3 CA C9 C2")
    assert (play.turn, play.player) == (Seat.NORTH, Seat.SOUTH)
    assert (play.declarer_tricks, play.won_by(Seat.EAST)) == (1, 0)


def test_a_player_must_follow_suit_and_is_free_when_void():
    assert [str(card) for card in played("4H", "C3").legal_cards(DEAL[Seat.NORTH])] == ["CA", "CQ", "C6"]
    assert len(played("4H", "C3 CA C9 C2 C6 CT").legal_cards(DEAL[Seat.SOUTH])) == 12
    assert played("4H", "C3 CA C9 C2 C6 CT H4").voids(Seat.SOUTH) == {Strain.CLUBS}


@pytest.mark.parametrize(
    ("cards", "deal", "reason"),
    [
        ("SA", DEAL, "West does not hold it"),
        ("C3 SA", DEAL, "North must follow suit in clubs"),
        ("C3 C3", None, "already been played"),
        ("CA D2 C9 C2 CK C4", None, "North showed out of clubs"),
    ],
)
def test_an_illegal_card_is_refused_with_the_reason(cards, deal, reason):
    with pytest.raises(IllegalPlayError, match=reason):
        played("4H", cards, deal)
