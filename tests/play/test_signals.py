from random import Random

import pytest

from bridgecard.card import FIELDS
from bridgecard.game import SUITS, Card, Contract, Deal, Play, Strain
from bridgecard.play import fields_played
from bridgecard.play.habits import usual_lead
from bridgecard.play.methods import methods_of
from bridgecard.play.race import usual_card
from bridgecard.play.signals import discard_card
from tests.play.helpers import card_with, played, shortlist, view_of

# West holds the top hearts; East has the queen, and the ace of diamonds.
DEAL = "N:KJ73.J74.KQ4.J95 862.Q82.A9632.83 AQT95.T63.J5.AKQ 4.AK95.T87.T7642"
JACK_DOUBLETON = "N:KJ73.874.KQ4.J95 862.J2.A96532.83 AQT95.QT63.J.AKQ 4.AK95.T87.T7642"
# Dummy has a singleton heart; East's strength is in diamonds.
SHORT_DUMMY = "N:KJ73.7.KQ74.J952 862.9842.AJ96.83 AQT95.QJT.53.AKQ 4.AK653.T82.T764"
# East has a singleton club.
RUFF = "N:KJ73.QJ7.KQ4.J95 862.98642.9632.3 AQT95.KT3.AJ5.KQ 4.A5.T87.AT87642"


def habit(view, card):
    return str(usual_card(shortlist(view, card)))


@pytest.mark.parametrize(
    ("deal", "contract", "cards", "ticked", "card"),
    [
        (DEAL, "4S", "HA H4", "", "H8"),
        (DEAL, "4S", "HA H4", "suits.upside_down_attitude", "H2"),
        (DEAL, "4S", "HA H4", "nt.upside_down_attitude", "H8"),
        (DEAL, "4S", "HA H4", "partner_lead.count", "H2"),
        (DEAL, "4S", "HA H4", "partner_lead.count suits.upside_down_count", "H8"),
        (DEAL, "3NT", "H5 H4", "", "HQ"),
        (SHORT_DUMMY, "3NT", "D2 D4", "", "DJ"),  # third hand keeps the ace over dummy's honours
        (DEAL, "4S", "C4 CJ", "", "C3"),
        (DEAL, "4S", "C4 CJ C3 CQ SA S4 S3", "", "S2"),
        (DEAL, "3NT", "H5 H4 H8 HT CA C2 C5", "", "C8"),
        (DEAL, "3NT", "H5 H4 H8 HT CA C2 C5", "inverted_count", "C3"),
        (DEAL, "3NT", "H5 H4 H8 HT SA S4 S3", "", "S2"),
        (DEAL, "3NT", "H5 H4 H8 HT SA S4 S3", "smith_echo", "S8"),
        (DEAL, "3NT", "H5 H4 H8 HT SA S4 S3", "smith_echo smith_echo_reverse", "S2"),
        (JACK_DOUBLETON, "4S", "HA H4", "", "HJ"),
        (JACK_DOUBLETON, "4S", "HA H4", "suits.upside_down_attitude", "H2"),
        (SHORT_DUMMY, "4S", "HA H7", "", "H2"),
        (SHORT_DUMMY, "4S", "HA H7", "lavinthal.on_ace", "H8"),
        (SHORT_DUMMY, "3NT", "HK H7", "foster_echo_nt", "H8"),
        (SHORT_DUMMY, "4S", "C4 C2 C3 CA SA S4 S3", "trump_suit_preference", "S2"),
    ],
)
def test_signals(deal, contract, cards, ticked, card):
    agreements = card_with(*(f"carding.{path}" for path in ticked.split()))
    assert habit(view_of(*played(deal, contract, cards)), agreements) == card


@pytest.mark.parametrize(
    ("ticked", "diamond", "club"),
    [
        ("standard", "D8", "C2"),
        ("upside_down", "D2", "C6"),
        ("lavinthal", "D2", "C2"),
        ("odd_even", "D5", "C2"),
    ],
)
def test_a_first_discard_asks_for_diamonds(ticked, diamond, club):
    deal = "N:KJ73.J74.QJ4.J85 .9852.AK852.9632 AQT9542.T6.9.AKQ 86.AKQ3.T763.T74"
    view = view_of(*played(deal, "4S", "S6 S3"))
    way = methods_of(card_with(f"carding.first_discard.{ticked}"), notrump=False).discards[0]
    thrown = [str(Card(suit, discard_card(way, view.now, view.held, suit))) for suit in SUITS[1::-1]]
    assert thrown == [diamond, club]


@pytest.mark.parametrize(("count", "thrown"), [("standard", ["D2", "C6"]), ("upside_down", ["D8", "C2"])])
def test_a_count_discard_shows_five_diamonds_and_four_clubs(count, thrown):
    deal = "N:KJ73.J74.QJ4.J85 .9852.AK852.9632 AQT9542.T6.9.AKQ 86.AKQ3.T763.T74"
    view = view_of(*played(deal, "4S", "S6 S3"))
    card = card_with(("carding.order.discards", "count_attitude"), f"carding.suits.{count}_count")
    way = methods_of(card, notrump=False).discards[0]
    assert [str(Card(suit, discard_card(way, view.now, view.held, suit))) for suit in SUITS[1::-1]] == thrown


def test_the_card_led_for_a_ruff_shows_the_entry():
    view = view_of(*played(RUFF, "4S", "CA C5 C3 CQ"))
    methods = methods_of(card_with("carding.lavinthal.to_void"), notrump=False)
    assert usual_lead(view.now, methods, view.held, Strain.CLUBS) == 8


@pytest.fixture(scope="module")
def defenders_turns():
    """Positions from deals played by habit, with an ace led when there is one."""
    random, views, plain = Random(6), [], card_with()
    for board in range(40):
        deal, play = Deal.random(random), Play.start(Contract.parse("3NT" if board % 3 == 0 else "4S"))
        aces = [card for card in deal[play.turn] if card.rank == 14]
        play = play.after(aces[-1]) if aces else play
        while len(play.tricks) < 9:
            view = view_of(deal, play)
            if view.now.defending:
                views.append(view)
            play = play.after(Card.parse(habit(view, plain)))
    return views


# Ticks that say only "ask us", and so name no card.
NO_METHOD = {"carding.special_carding", "carding.exceptions_present"}
# A field that states the default shows its effect against a contrary one.
RIVALS = {
    "standard_attitude": ("carding.notes", "Upside down"),
    "standard_count": ("carding.notes", "Upside down"),
    "first_discard.standard": ("carding.notes", "Upside down"),
    "declarer_lead.count": "carding.declarer_lead.attitude",
}


@pytest.mark.parametrize(
    "path",
    [p for p, f in FIELDS.items() if p.startswith("carding.") and f.kind == "bool" and p not in NO_METHOD],
)
def test_each_carding_field_changes_a_card(path, defenders_turns):
    rival = [setting for ending, setting in RIVALS.items() if path.endswith(ending)]
    one = card_with(path, *rival)
    other = (
        card_with("carding.partner_lead.count")
        if path.endswith("partner_lead.attitude")
        else card_with(*rival)
    )
    assert any(habit(view, one) != habit(view, other) for view in defenders_turns)
    assert path in fields_played(one)


def test_only_what_is_acted_on_counts_as_played():
    card = card_with(
        "carding.special_carding",
        ("carding.notes", "Upside-down count"),
        "carding.suits.standard_count",
        "carding.nt.standard_count",
        ("carding.trump_signals", "Trump suit preference"),
        ("carding.exceptions", "count vs slams; obvious shift"),
    )
    assert fields_played(card) == {
        "carding.suits.standard_count",
        "carding.nt.standard_count",
        "carding.trump_signals",
    }
    assert methods_of(card, notrump=False).count_against_slams
