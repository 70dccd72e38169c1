"""The tables in spec/formats/, and the kinds of box they use."""

import pytest

from bridgecard import formats
from bridgecard.card import CONVENTIONS, FIELDS, Agreement, spec
from bridgecard.formats import bbo, bridgodex, swan
from bridgecard.formats.boxes import also_list
from bridgecard.formats.boxes.typed_values import defense_option, parse_range
from bridgecard.formats.table_cells import assignment
from tests.formats.helpers import card_of, through

STRONG = "competitive.vs_1nt_strong.system"


@pytest.mark.parametrize("table", ["bbo", "bridgodex", "swan", "bbsa", "named"])
def test_a_table_names_only_real_fields_and_options(table):
    for row in spec.rows(f"formats/{table}"):
        cells = ";".join(row.get(column, "") for column in ("sets", "also", "when", "lines"))
        for term in cells.replace("|", ";").split(";"):
            path, value = assignment(term.strip("!?"))
            if path not in ("", "suggest", "ignore") and not path.startswith("metadata."):
                assert "=" not in term or FIELDS[path].normalise(value) == value, row
                assert path in FIELDS, row


@pytest.mark.parametrize(("format", "boxes"), [(bbo, 376), (bridgodex, 383 + 1), (swan, 372)])
def test_every_box_is_in_its_table(format, boxes):
    assert len(format.FORMAT.slot_of) == boxes


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("15", (15, "", "", None)),
        (" 14+ ", (14, "+", "", None)),
        ("17- third", (17, "-", "third", None)),
        ("17 Vul", (17, "", "Vul", None)),
        ("15-17", (15, "", "", 17)),
        ("12 to 14 NV", (12, "", "NV", 14)),
        ("14+HCP", (14, "+", "HCP", None)),
        ("14+ - 17", (14, "+", "", 17)),
        ("15‒17", (15, "", "", 17)),
        ("12 to a bad 15", (12, "", "to a bad 15", 15)),
        ("17 max", (17, "", "max", None)),
        ("17-15", (17, "", "-15", None)),
        ("-5", None),
        ("good 14", None),
        ("9" * 5000, None),
    ],
    ids=lambda value: str(value)[:12],
)
def test_ranges(typed, meant):
    assert parse_range(typed) == meant


@pytest.mark.parametrize(
    ("heading", "option"),
    [
        ("Hamilton", "cappelletti"),
        ("15-17: Meckwell", "meckwell"),
        ("Strong, Multi-Landy", "multi_landy"),
        ("weak (D.O.N.T.)", "dont"),
        ("vs 12-14 Modified Cappelletti", "modified_cappelletti"),
        ("Strong 1NT", "other"),
        ("Modified DONT", None),
        ("Landy/DONT", None),
        ("we don't play Landy", None),
        ("Landy off", None),
        ("Modified Landy or DONT", None),
        ("versus strong: Landy", "landy"),
        ("15-17", None),
    ],
)
def test_the_heading_over_a_defense(heading, option):
    assert defense_option(STRONG, heading) == option


def test_every_setting_and_convention_reads_back_from_an_also_list():
    for path, field in FIELDS.items():
        values = {"bool": (True, False), "int": (field.low, field.high), "text": ('a; "b"]',)}
        for value in values.get(field.kind, field.options):
            text, found = also_list.take(
                "ours; " + also_list.written(also_list.setting_items(path, value)), "; ", True
            )
            assert text == "ours"
            assert found.texts == {path: [value]} if field.kind == "text" else found.values == {path: value}
    for id, convention in CONVENTIONS.items():
        item = also_list.agreement_item(Agreement(convention.name, id))
        assert [
            (a.id, a.text) for a in also_list.take(also_list.written([item]), "", True)[1].agreements
        ] == [(id, convention.name)]


def test_a_list_that_a_person_reworded_stays_as_text():
    assert also_list.take("[Also: Smolen; our own idea]", "\n", False) == (
        "[Also: Smolen; our own idea]",
        None,
    )


@pytest.mark.parametrize("to", ["bbo", "bridgodex", "swan", "bbsa"])
def test_values_that_are_no_setting_are_named_when_left_out(to):
    card = card_of({"slam.future": True, "notrump.one_nt.range_min": "lots"})
    assert '"slam.future", "notrump.one_nt.range_min"' in formats.write(card, to).diagnostics[-1].message


@pytest.mark.parametrize("to", ["bbo", "bridgodex", "swan"])
@pytest.mark.parametrize(
    "values", [{"major_openings.min_length_1st_2nd": "4"}, {"major_openings.five_card_majors": False}]
)
def test_four_card_majors_outweigh_the_default(to, values):
    assert through(card_of(values), to).get("major_openings.five_card_majors") is False
