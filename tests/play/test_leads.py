import pytest

from bridgecard.card import FIELDS
from bridgecard.game import Hand
from bridgecard.game.card import RANK_LETTERS
from bridgecard.play import fields_played
from bridgecard.play.leads import agreed_lead
from bridgecard.play.methods import methods_of
from tests.play.helpers import card_with

SUITS, NT = "leads.vs_suits", "leads.vs_nt"
EVERY_HOLDING = [bits << 2 for bits in range(1, 1 << 13) if bits.bit_count() <= 6]


def led(holding, notrump, *ticked, opening=True):
    bits = Hand.parse(f"...{holding}", whole=False).holdings[0]
    return RANK_LETTERS[agreed_lead(bits, methods_of(card_with(*ticked), notrump), notrump, opening)]


@pytest.mark.parametrize(
    ("holding", "against_suits", "against_notrump"),
    [
        ("7", "7", "7"),
        ("83", "8", "8"),
        ("K3", "K", "K"),
        ("AK", "K", "A"),
        ("863", "3", "8"),
        ("Q63", "3", "3"),
        ("K9632", "3", "3"),
        ("A9642", "A", "4"),
        ("AK742", "A", "4"),
        ("AKJ4", "A", "K"),
        ("KQ742", "K", "4"),
        ("KQT42", "K", "K"),
        ("QJ94", "Q", "Q"),
        ("KJT4", "J", "J"),
        ("AJT42", "A", "J"),
        ("AQJ42", "A", "Q"),
        ("QT94", "T", "T"),
        ("T984", "T", "T"),
    ],
)
def test_standard_leads(holding, against_suits, against_notrump):
    assert (led(holding, False), led(holding, True)) == (against_suits, against_notrump)


@pytest.mark.parametrize(
    ("setting", "holding", "rank"),
    [
        (f"{SUITS}.length.third_fifth", "K863", "6"),
        (f"{SUITS}.length.third_fifth", "K8632", "2"),
        (f"{SUITS}.length.third_low", "K86532", "6"),
        (f"{SUITS}.length.small_from_xx", "83", "3"),
        (f"{NT}.length.attitude", "K8632", "2"),
        (f"{NT}.length.attitude", "98632", "8"),
        (f"{NT}.length.second_from_4plus", "975432", "7"),
        ((f"{SUITS}.honors.lead_choice_akx", 2), "AK4", "K"),
        ((f"{SUITS}.honors.lead_choice_akx", 2), "AK", "A"),
        ((f"{SUITS}.length.lead_choice_xxx", 2), "863", "6"),
        ((f"{NT}.honors.lead_choice_kqt9", 2), "KQT92", "Q"),
        ((f"{SUITS}.exceptions", "Rusinow leads"), "QJ94", "J"),
    ],
)
def test_agreed_leads(setting, holding, rank):
    assert led(holding, NT in str(setting), setting) == rank


def test_leads_after_the_first_trick_may_differ():
    setting = (f"{NT}.after_first_trick", "Attitude")
    assert [led("K8632", True, setting, opening=first) for first in (True, False)] == ["3", "2"]


@pytest.mark.parametrize(
    "field",
    [f for path, f in FIELDS.items() if path.startswith("leads.") and f.kind != "text"],
    ids=lambda f: f.path,
)
def test_each_lead_field_changes_a_lead(field):
    notrump = field.path.startswith(NT)
    if field.kind == "int":
        one, other = card_with((field.path, 1)), card_with((field.path, 2))
    else:
        rival = [("notes.leads_notes", "3rd and 5th")] if field.path.endswith("fourth_best") else []
        one, other = card_with(field.path, *rival), card_with(*rival)
    ways = methods_of(one, notrump), methods_of(other, notrump)
    assert any(len({agreed_lead(holding, way, notrump) for way in ways}) == 2 for holding in EVERY_HOLDING)
    assert field.path in fields_played(one)
