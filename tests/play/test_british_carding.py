"""Ace for attitude and king for count, and revolving and Dodds discards: given, read and explained."""

from statistics import mean

import pytest

from bridgecard.card.stock import stock_card
from bridgecard.game import Card, Hand, Seat, Strain
from bridgecard.play.carding_words import message
from bridgecard.play.leads import agreed_lead
from bridgecard.play.methods import Discard, Signal, methods_of
from tests.play.helpers import card_with, played, view_of
from tests.play.test_sampling import hands
from tests.play.test_signals import DEAL, habit

SUITS, NOTRUMP = "carding.king_for_count.suits", "carding.king_for_count.nt"
REVOLVING, DODDS = "carding.first_discard.revolving", "carding.first_discard.dodds"
# East has no trumps, and wants a diamond.
LONG_DIAMONDS = "N:KJ73.J74.QJ4.J85 .9852.AK852.9632 AQT9542.T6.9.AKQ 86.AKQ3.T763.T74"
SHORT_DIAMONDS = "N:KJ73.J74.QJ42.J8 .98532.AK9.96532 AQT9542.T.85.AKQ 86.AKQ6.T763.T74"


def said(view, card):
    """The usual card, and the hint's words for it."""
    chosen = habit(view, card)
    return chosen, message(view, methods_of(card, view.now.notrump), Card.parse(chosen))


@pytest.mark.parametrize(
    ("spades", "led"), [("AK4", 14), ("AKJ4", 14), ("AKQ4", 13), ("AKJT", 13), ("AKJ42", 13), ("KQJ4", 13)]
)
@pytest.mark.parametrize("notrump", [False, True])
def test_the_leader_chooses_the_signal(spades, led, notrump):
    hand = Hand.parse(f"{spades}.{'5432'[: 7 - len(spades)]}.432.432")
    holding = sum(1 << card.rank for card in hand if card.suit is Strain.SPADES)
    assert agreed_lead(holding, methods_of(card_with(SUITS, NOTRUMP), notrump), notrump) == led


@pytest.mark.parametrize(
    ("contract", "cards", "expected"),
    [
        ("4S", "", ("HA", "By your leads, the ace asks partner for attitude.")),
        ("4S", "HA H4", ("H8", "Partner's ace asks for attitude: a high card encourages this suit.")),
        ("4S", "HK H4", ("H2", "Partner's king asks for count: a low card shows an odd number.")),
        ("3NT", "HA H4", ("H2", "By your signals, a low card shows an odd number.")),
    ],
)
def test_the_honour_outranks_the_usual_signal(contract, cards, expected):
    card = card_with(SUITS, ("carding.order.partner_lead", "count_attitude"))
    assert said(view_of(*played(DEAL, contract, cards)), card) == expected


def test_a_high_card_on_the_king_is_read_as_count():
    def even(*ticked):
        return mean(
            hand.lengths[Strain.HEARTS] % 2 for hand in hands(Seat.EAST, "4S", "HK H4 H8 H3", *ticked)
        )

    # One heart has been played, so an odd number is left.
    assert even(SUITS) > even() + 0.15


@pytest.mark.parametrize("line", ["carding.notes", "notes.leads_notes"])
def test_it_is_read_from_a_write_in(line):
    methods = methods_of(card_with((line, "Ace for attitude, king for count")), notrump=False)
    assert methods.attitude_on_ace
    assert methods.count_on_king


@pytest.mark.parametrize(
    ("ticked", "deal", "thrown", "words"),
    [
        (DODDS, LONG_DIAMONDS, "D2", "an even card asks for diamonds."),
        (DODDS, SHORT_DIAMONDS, "H3", "an odd card asks for diamonds."),
        (REVOLVING, SHORT_DIAMONDS, "C6", "a high one points to diamonds."),
    ],
)
def test_a_discard_asks_for_diamonds(ticked, deal, thrown, words):
    view = view_of(*played(deal, "4S", "S6 S3"))
    assert said(view, card_with(ticked)) == (thrown, f"By your discards, {words}")


def test_an_odd_heart_is_read_as_asking_for_diamonds():
    def diamonds_over_clubs(*ticked):
        drawn = hands(Seat.EAST, "4S", "S6 S3 H3 SA SQ", *ticked, deal=SHORT_DIAMONDS, count=400)
        return mean((Card.parse("DA") in hand) - (Card.parse("CA") in hand) for hand in drawn)

    assert diamonds_over_clubs(DODDS) > diamonds_over_clubs() + 0.1


@pytest.mark.parametrize(("ticked", "way"), [(REVOLVING, Discard.REVOLVING), (DODDS, Discard.DODDS)])
def test_a_discard_is_one_choice_and_agrees_with_the_order_of_signals(ticked, way):
    fitting = "preference_count" if way is Discard.REVOLVING else "attitude_count"
    card = stock_card("acol").with_choices({"carding.first_discard.lavinthal": True})
    card = card.with_choices({ticked: True}).with_choices({"carding.order.discards": fitting})
    methods = methods_of(card, notrump=True)
    assert (methods.discards, methods.ranked["discards"][1]) == ((way,), Signal.COUNT)
    assert not card.agreed.get("carding.first_discard.lavinthal")
    assert not card.with_choices({"carding.order.discards": "count"}).agreed.get(ticked)
