from xml.sax.saxutils import quoteattr

import pytest

from bridgecard import formats
from bridgecard.card import CardError
from tests.formats.helpers import bbo_file, card_of, read, warned, write

XML = (
    '<cc filler="a"><E_names t="Zoë"/><E_1NTMin1 t="14&#43;"/><C_1NSmolen c="y"/>'
    '<L_ls-akx-k l="y"/><Z_x t="1"/></cc>'
)
SETTINGS = {
    "notrump.one_nt.range_min": 14,
    "notrump.one_nt.range_min_plus": True,
    "notrump.smolen.play": True,
    "leads.vs_suits.honors.lead_choice_akx": 2,
}
TWO_CLUBS = "two_level.two_clubs."


def written(card):
    return write(card, "bbo")["cards"][0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
def test_xml_in_any_encoding(encoding):
    card = read(f'\r\n<?xml version="1.0" encoding="{encoding}"?>\r\n{XML}\r\n'.encode(encoding))
    assert (card.settings, card.partner_names, card.name) == (SETTINGS, "Zoë", "Imported BBO card")


def test_wrapped_xml_with_several_cards():
    wrapped = f'<cc_card err="0" stock="Y" style="ACBL" title="A &amp;amp; B&amp;copy" cc={quoteattr(XML)}/>'
    cards = formats.read(f"<cards>{wrapped}{wrapped}</cards>").cards
    assert [(card.name, card.settings) for card in cards] == [("A & B&copy", SETTINGS)] * 2
    assert written(cards[0])["stock"] is True


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ('<cc_card err="3"/>', 'the error "3"'),
        (XML[:-9], "damaged or cut short"),
        ('<!DOCTYPE cc [<!ENTITY a "b">]><cc><E_names t="&a;"/></cc>', "DOCTYPE"),
        ("<cc_card cc=" + quoteattr('<!DOCTYPE cc [<!ENTITY a "b">]><cc/>') + "/>", "DOCTYPE"),
        ("<cc>" * 100, "nested deeper"),
        ("<html><p/></html>", "not a BBO card"),
        ({"cards": []}, "holds no cards"),
        ({"cards": [7]}, "is not a card"),
        ({"cards": [{}] * 5001}, "limit of 5,000 cards"),
        (bbo_file(style="V2BASIC"), 'the style "V2BASIC"'),
    ],
)
def test_what_cannot_be_read_names_its_cause(source, cause):
    with pytest.raises(CardError, match=cause):
        read(source, "bbo")


def test_one_bad_card_does_not_cost_the_others():
    reading = formats.read({"cards": [{"title": "A", "style": "CC"}, {"title": "B"}]})
    assert [card.name for card in reading.cards] == ["B"]
    assert "Card 1" in reading.diagnostics[0].message


def test_a_card_without_its_envelope():
    assert read({"leads": {"ls-kj10x-10": "y"}}).settings == {"leads.vs_suits.honors.lead_choice_kjtx": 3}


def test_two_circles_keep_the_first_and_warn():
    reading = formats.read(bbo_file(leads={"ls-akx-k": "y", "ls-akx-a": "y"}))
    assert reading.card.settings == {"leads.vs_suits.honors.lead_choice_akx": 1}
    assert warned(reading) == ["leads.vs_suits.honors.lead_choice_akx"]


def test_an_overruled_tick_does_not_come_back_to_life():
    card = read(bbo_file(conventions={"blackwood": "y", "rkc": "y", "1430": "y"}))
    assert card.settings == {"slam.blackwood.rkcb_1430": True}
    assert not written(card.with_values({"slam.blackwood.rkcb_1430": None}))["conventions"]


def test_standard_carding_gives_way_to_upside_down_count():
    card = read(bbo_file(conventions={"SCASuits": "y", "UDCSuits": "y"}))
    assert set(card.settings) == {"carding.suits.standard_attitude", "carding.suits.upside_down_count"}


def test_the_two_club_lines_stay_in_their_columns():
    lines = {"2COther1": "22+", "2COther2": "or 9 tricks", "2COther4": "a", "2COther5": "b", "2COther6": "c"}
    card = read(bbo_file(fields=lines))
    assert card.settings[f"{TWO_CLUBS}continuation_describe"] == "or 9 tricks; c"
    assert written(card.with_values({f"{TWO_CLUBS}notes": "x"}))["fields"] == {**lines, "2COther4": "x"}


def test_a_line_stays_under_its_own_opening():
    card = read(bbo_file(fields={"2NOther": "4m is a slam try"}))
    edited = card.with_values({"notes.notrump_notes": "Range ask\n4m is a slam try"})
    assert written(edited)["fields"] == {"1NOther1": "Range ask", "2NOther": "4m is a slam try"}


def test_the_last_line_takes_the_rest():
    assert written(card_of({"notes.major_notes": "a\nb\nc"}))["fields"] == {
        "majorOther1": "a",
        "majorOther2": "b; c",
    }


def test_the_save_time_goes_only_when_something_changes():
    card = read(bbo_file(fields={"bbccSaved": "17"}))
    assert written(card)["fields"] == {"bbccSaved": "17"}
    edited = written(card.with_values({"slam.dopi": True}))
    assert (edited["fields"], edited["conventions"], edited["title"]) == ({}, {"dopi": "y"}, "Ours")


def test_the_headings_over_the_defenses():
    card = card_of(
        {"competitive.vs_1nt_strong.system": "multi_landy", "competitive.vs_1nt_weak.system": "other"}
    )
    fields = written(card)["fields"]
    assert (fields["vs1NTHead1"], fields["vs1NT2C1"], fields["vs1NTHead2"]) == (
        "Multi-Landy",
        "Majors",
        "Weak 1NT",
    )
