from random import Random

import pytest

from bridgecard.game import BridgeError, Contract, Deal, Hand, Play, Seat, Vulnerability
from bridgecard.play import CardPlayer, Effort, notation, run
from tests.play.helpers import card_with, played, seen

QUICK = Effort(lead_nodes=100_000, follow_nodes=50_000, layouts=8)
DEAL = "N:KJ73.J74.KQ4.J95 862.Q82.A9632.83 AQT95.T63.J5.AKQ 4.AK95.T87.T7642"


def choice(deal, contract, cards, *ticked):
    player = CardPlayer(card_with(*ticked), effort=Effort(200_000, 600_000, 48))
    return str(run(player.choose(*seen(*played(deal, contract, cards)), vul=Vulnerability.ALL)))


def with_hidden_cards_moved(deal, play, random):
    """Another deal that looks the same from the seat on turn."""
    hidden = [seat for seat in Seat if seat != play.player and not (play.cards and seat == play.dummy)]
    hands = [list(hand) for hand in deal.hands]
    for _ in range(40):
        one, other = random.sample(hidden, 2)
        given, taken = random.choice(hands[one]), random.choice(hands[other])
        if given.suit == taken.suit and not {given, taken} & set(play.cards):
            hands[one][hands[one].index(given)], hands[other][hands[other].index(taken)] = taken, given
    return Deal(tuple(map(Hand.of, hands)))


def test_a_deal_is_played_legally_and_moving_hidden_cards_changes_nothing():
    random, deal, play = Random(2), Deal.parse(DEAL), Play.start(Contract.parse("4S"))
    moves = 0
    while not play.is_over:
        card = run(CardPlayer(card_with(), effort=QUICK).choose(*seen(deal, play)))
        moved = with_hidden_cards_moved(deal, play, random)
        moves += moved != deal
        assert run(CardPlayer(card_with(), effort=QUICK).choose(*seen(moved, play))) == card
        play = play.after(card, deal[play.turn])
    assert moves > 20
    assert play.declarer_tricks in (9, 10)


@pytest.mark.parametrize(
    ("cards", "ticked", "card"),
    [
        ("", (("leads.vs_suits.honors.lead_choice_akx", 2),), "HK"),
        ("HA H4", (), "H8"),
        ("HA H4", ("carding.suits.upside_down_attitude",), "H2"),
    ],
)
def test_the_robot_leads_and_signals_by_its_card(cards, ticked, card):
    assert choice(DEAL, "4S", cards, *ticked) == card


def test_declarer_draws_trumps():
    assert choice(DEAL, "4S", "C4 C5 C3 CA")[0] == "S"


def test_a_finesse_is_taken_when_the_contract_needs_it():
    deal = "N:AQ.5432.5432.432 J98765.JT9.JT.JT 32.AKQ.AKQ6.AKQ5 KT4.876.987.9876"
    cards = "H8 H2 H9 HA HK H6 H3 HT HQ H7 H4 HJ DA D7 D2 DT DK D8 D3 DJ DQ D9 D4 S5 CA C6 C2 CT CK C7 C3 CJ "
    assert choice(deal, "7NT", cards + "CQ C8 C4 S6 S2 S4") == "SQ"


def test_a_two_way_finesse_goes_through_the_hand_known_to_be_long():
    # East shows out of everything but spades, so holds nearly all of them.
    deal = "N:AJ3.5432.543.432 Q987654.JT.JT.JT KT2.AKQ.AKQ2.AKQ .9876.9876.98765"
    cards = "H9 H2 HT HA HK H6 H3 HJ HQ H7 H4 S4 DA D6 D3 DT DK D7 D4 DJ DQ D8 D5 S5 CA C5 C2 CT CK C6 C3 CJ "
    cards += "CQ C7 C4 S6 S2 C8 SA S7 S3 S8"
    assert choice(deal, "6NT", cards) == "ST"


def test_a_time_limit_ends_the_thinking_after_one_request():
    thinking = CardPlayer(card_with()).choose(*seen(*played(DEAL, "4S", "")), seconds=0)

    def counted():
        answer = yield next(thinking)
        with pytest.raises(StopIteration) as finished:
            thinking.send(answer)
        return finished.value.value

    assert run(counted()) in Deal.parse(DEAL)[Seat.WEST]


NORTH, EAST, SOUTH, WEST = DEAL[2:].split()


@pytest.mark.parametrize(
    ("hand", "dummy", "auction", "cards", "message"),
    [
        (WEST, None, "P P 1S P", [], "the auction is not over"),
        (WEST, None, "P P P P", [], "passed out"),
        (SOUTH, None, "P P 4S P P P", ["HA"], "Dummy's hand is needed"),
        (NORTH, NORTH, "P P 4S P P P", ["HA"], "the hand is declarer's"),
        (WEST, NORTH, "P P 4S P P P", ["HA", "H4"], "East is to play now"),
        (EAST, NORTH, "P P 4S P P P", ["HA", "S3"], "North must follow suit"),
        (EAST, NORTH, "P P 4S P P P", ["HA", "H1"], "No such card"),
        (
            SOUTH,
            NORTH,
            "P P 4S P P P",
            ["HA", "H4", "C3", "H3", "C2", "C5", "D2", "CA", "HT", "D7"],
            "revoked",
        ),
    ],
)
def test_a_position_that_cannot_be_is_refused_with_the_reason(hand, dummy, auction, cards, message):
    with pytest.raises(BridgeError, match=message):
        run(notation.choose(CardPlayer(card_with()), hand, dummy, auction, cards))


def test_cards_are_read_as_people_type_them():
    player = CardPlayer(card_with(), effort=QUICK)
    assert run(notation.choose(player, EAST, NORTH, "Pass pass 4♠ AP", "ah, 4♥", "north", "Love")) == "H8"
