import pytest

from bridgecard import formats
from bridgecard.card import Agreement, CardError
from tests.formats.helpers import card_of, read, switched_on, warned, write

STRONG = "1NT opening range 15-17"


def added(card):
    """The switches that are on for this card and off for a blank one."""
    return switched_on(card) - switched_on(card_of({}))


@pytest.mark.parametrize(
    "saved",
    [
        b"System type = 4\nSMOLEN = 1\n",
        b"\xef\xbb\xbfsystem  TYPE=4\r\n\r\n\tSmolen =  1 \r\n\x1a",
        "System type = 4\rSMOLEN\u00a0=\u00a0+1".encode("utf-16"),
    ],
)
def test_a_file_as_people_save_it(saved):
    card = read(saved)
    assert card.settings["general.system_category"] == "acol"
    assert card.settings["major_openings.min_length_1st_2nd"] == "4"
    assert card.on("notrump.smolen.play")
    assert card.data["bba_passthrough"] == {}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Texas = 1\n\nSMOLEN = yes", "Line 3 .*SMOLEN = yes"),
        ("Texas = 1\nSMOLEN", "Line 2"),
        ("width = 80", "none of BBA's switches"),
        ("Texas = 1\n" * 10_001, "limit of 10,000 lines"),
    ],
    ids=["word", "no equals", "other file", "long"],
)
def test_a_bad_file_names_its_cause(text, cause):
    with pytest.raises(CardError, match=cause):
        read(text)


def test_odd_values_warn():
    reading = formats.read(f"System type = 9\nTexas = 2\n1NT opening range 12-14 = 1\n{STRONG} = 1")
    assert warned(reading) == [
        "general.system_category",
        "notrump.transfers.texas",
        "notrump.one_nt.range_min",
    ]
    assert reading.card.settings["notrump.one_nt.range_min"] == 15


@pytest.mark.parametrize(
    ("option", "keys"),
    [
        ("bba", ["1N-2S transfer to clubs", "1N-3C transfer to diamonds"]),
        ("two_nt_three_c", ["1N-2N transfer to clubs", "1N-3C transfer to diamonds"]),
    ],
)
def test_minor_transfers_both_ways(option, keys):
    assert read("".join(f"{key} = 1\n" for key in keys)).settings["notrump.minor_transfers"] == option
    assert added(card_of({"notrump.minor_transfers": option})) == {*keys}


@pytest.mark.parametrize(
    ("values", "key"),
    [
        ({"minor_openings.one_diamond.min_length": 4}, "1D opening with 4 cards"),
        ({"competitive.vs_1nt_strong.system": "Hamilton"}, "Cappelletti"),
        (
            {
                "notrump.transfers.texas_4d": True,
                "notrump.transfers.texas_4h": True,
                "notrump.minor_transfers": "none",
            },
            "Texas",
        ),
        ({"competitive.michaels.play": True}, "Michaels Cuebid"),
        ({"major_openings.drury.play": True, "major_openings.drury.reverse": True}, "Reverse drury"),
        ({"major_openings.drury.play": False, "major_openings.drury.reverse": True}, "Reverse drury"),
        (
            {"general.jump_shifts.soloway": True, "general.jump_shifts.soloway_extended": True},
            "Soloway Jump Shifts Extended",
        ),
        ({"major_openings.two_over_one.rebid_style": "lawrence"}, "Strength Lawrence structure"),
    ],
)
def test_what_a_card_switches_on(values, key):
    assert added(card_of(values)) == {key}
    assert {*warned(formats.write(card_of(values), "bbsa"))} <= {*warned(formats.write(card_of({}), "bbsa"))}
    assert {*warned(formats.write(card_of(values), "bbsa"))}.isdisjoint(values)


def test_what_is_lost_is_named():
    values = {"notrump.two_nt.range_min": 19, "slam.notes": "x"}
    written = formats.write(card_of(values).with_agreements([Agreement("Relays")]), "bbsa")
    assert warned(written)[-3:] == [*values, "other_agreements"]


def test_unknown_keys_go_on_padding_lines():
    lines = write(read("Texas = 1\nOur own key = 3\nNot defined = 0"), "bbsa").split("\r\n")
    assert lines[171:173] == ["Our own key = 3", "Not defined = 0"]
    assert lines[257:] == ["Opponent type = 0", ""]


def test_a_kept_key_cannot_spoil_the_file():
    card = card_of({"bba_passthrough": {"a = 1\nTexas": 1, "texas": 1, "b": "x", "Collante": 1}})
    assert added(card) == {"Collante", "1NT opening natural"}
    assert sum("cannot be written" in found.message for found in formats.write(card, "bbsa").diagnostics) == 3
