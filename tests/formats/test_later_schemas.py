import pytest

from bridgecard import formats
from bridgecard.card import CardError, ConventionCard
from bridgecard.formats.later_schemas import ORIGINAL
from tests.formats.helpers import read, warned, write

B, C = "bidding_conventions/", "competitive_bidding/"
STRONG, WEAK = "competitive.vs_1nt_strong.system", "competitive.vs_1nt_weak.system"


def three(conventions, **settings):
    return {"schema_version": "3.0", "conventions": conventions, "settings": settings}


def two(**sections):
    return {"schema_version": "2.0", **sections}


@pytest.mark.parametrize(
    ("data", "settings", "listed"),
    [
        (three({B + "texas": {}}), {"notrump.transfers.texas": True}, []),
        (
            three({B + "texas": {"over_1nt": False, "over_2nt": True}}),
            {"notrump.transfers.texas": False, "notrump.two_nt.transfers_4level": True},
            [],
        ),
        (
            three({B + "stayman": {"play": False, "garbage": True}}),
            {"notrump.stayman.play": False, "notrump.stayman.garbage": True},
            [],
        ),
        (three({B + "jacoby_2nt": {"for": []}}), {"major_openings.jacoby_2nt.play": True}, []),
        (three({C + "landy": {"for": ["defence_to_1nt.weak"]}}), {WEAK: "landy"}, []),
        (three({C + "cappelletti": {"text": "Hamilton"}}), {STRONG: "cappelletti", WEAK: "cappelletti"}, []),
        (three({C + "landy": {"from": "competitive.notes"}}), {}, [C + "landy"]),
        (
            three({B + "dopi_ropi": {}, "example.org/x": {"text": "Ours"}}),
            {},
            [B + "dopi_ropi", "example.org/x"],
        ),
        (
            three({B + "roman_keycard": {"queen_ask": True}}),
            {"slam.blackwood.queen_ask": True},
            [B + "roman_keycard"],
        ),
        (three({B + "namyats": {}}), {"preempts.namyats.play": True, "preempts.transfer_4_minor": True}, []),
        (two(notrump={"minor_transfers": {"play": True}}), {}, [B + "minor_suit_transfers"]),
        (
            two(notrump={"minor_transfers": {"play": False, "style": "bba"}}),
            {"notrump.minor_transfers": "none"},
            [],
        ),
        (
            two(competitive={"vs_1nt_weak": {"system": "12-14"}}),
            {"competitive.vs_1nt_weak.other": "12-14"},
            [],
        ),
        (two(other_agreements=[{"id": B + "bart"}]), {}, [B + "bart"]),
    ],
)
def test_translation(data, settings, listed):
    card = read(data)
    assert card.settings == settings
    assert [agreement.id for agreement in card.agreements] == listed
    assert (card.data["schema_version"], card.data[ORIGINAL]) == ("1.0", data)


def test_what_has_no_field_is_named():
    leads = {"vs_suits": {"honors": {"lead_choice_akx": [2, 1]}}}
    reading = formats.read(two(notrump={"two_d_natural": True, "two_h_natural": False}, leads=leads))
    assert warned(reading) == ["notrump.two_d_natural", "leads.vs_suits.honors.lead_choice_akx"]
    assert "Natural 2♦ response" in reading.diagnostics[0].message
    assert reading.card.settings == {"leads.vs_suits.honors.lead_choice_akx": 2}


def test_a_path_newer_than_the_table_is_kept():
    card = read(two(slam={"future": {"play": True}}))
    assert card.unknown == {"slam.future.play": True}


@pytest.mark.parametrize("carrier", ["link", "card", "pdf-drawn"])
def test_inside_a_link_a_file_or_a_pdf(carrier):
    if carrier.startswith("pdf"):
        pytest.importorskip("bridgecard.formats.pdf")
    card = read(write(ConventionCard("Ours", None, three({B + "smolen": {}})), carrier))
    assert (card.name, card.settings) == ("Ours", {"notrump.smolen.play": True})


@pytest.mark.parametrize(("data", "cause"), [({"schema_version": "4.1"}, "schema 4"), (three([]), "damaged")])
def test_what_cannot_be_translated(data, cause):
    with pytest.raises(CardError, match=cause):
        read({"card_data": data})
