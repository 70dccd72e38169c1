"""What we write is what BBA's engine can play. `bench bbsa` checks the same against the engine itself."""

import pytest

from bridgecard import formats
from bridgecard.card import FIELDS, stock
from bridgecard.formats.bbsa import engine
from bridgecard.formats.bbsa.switches import by_key
from tests.formats.helpers import card_of, read, switched_on, write

LOW, HIGH = "notrump.one_nt.range_min", "notrump.one_nt.range_max"
BERGEN = "major_openings.bergen_raises.play"
DEFENSE = "competitive.vs_1nt_strong.system"


def warnings(card):
    return [found.message for found in formats.write(card, "bbsa").diagnostics]


def two_over_one(values):
    return stock.stock_card("two-over-one").with_choices(values)


def test_the_engine_table_names_only_real_switches_and_fields():
    conditions = [rule.when for rule in engine.rules()]
    for rule in engine.rules():
        assert {*rule.numbers, rule.beside} <= {*by_key(), None}
    for group in engine.groups():
        assert group.switches.keys() <= by_key().keys()
        assert {group.unasked, *(row.play for row in group.nearest)} <= {*group.switches, None}
        conditions += [row.when for row in group.nearest]
    for terms in (terms for condition in conditions for terms in condition.alternatives):
        for path, value in terms.items():
            assert isinstance(value, bool) or FIELDS[path].normalise(value) == value
            assert path in FIELDS


@pytest.mark.parametrize("name", stock.NAMES)
def test_a_stock_card_has_one_switch_of_each_group_whatever_is_turned_on(name):
    card = stock.stock_card(name)
    rivals = [by_key()[key].sets for group in engine.groups() for key in group.switches]
    for values in [{}, *rivals]:
        on = switched_on(card.with_choices(values))
        for group in engine.groups():
            needs_one = group.nearest_range or any(not row.when.alternatives for row in group.nearest)
            assert len(on & group.switches.keys()) in ((1,) if needs_one else (0, 1)), (values, group.about)


@pytest.mark.parametrize(
    ("low", "high", "nearest"),
    [(11, 14, "12-14"), (10, 12, "12-14"), (12, 15, "13-15"), (14, 17, "15-17"), (16, 18, "15-17")],
)
def test_the_nearest_notrump_range(low, high, nearest):
    card = two_over_one({LOW: low, HIGH: high})
    assert [key for key in switched_on(card) if "range" in key] == [f"1NT opening range {nearest}"]
    first, *others = warnings(card)
    assert (
        first == f"1NT opening: BBA does not have {low}–{high}, so it will play {nearest.replace('-', '–')}."
    )
    assert not [message for message in others if "1NT range" in message and "–" not in message]


@pytest.mark.parametrize(
    ("values", "on", "off", "warning"),
    [
        (
            {BERGEN: True},
            "Bergen",
            "Weak Jump Shifts 3",
            "Jump shifts to the three level: BBA cannot play both Bergen raises and weak jump shifts, "
            "so it will play Bergen raises.",
        ),
        (
            {"two_level.two_diamonds.multi": True},
            "Multi",
            "Weak natural 2M",
            "Weak hands with a major: BBA cannot play both the Multi and weak 2♥ and 2♠ openings, "
            "so it will play the Multi.",
        ),
        (
            {DEFENSE: "modified_cappelletti"},
            "Cappelletti",
            "Landy",
            "Defense to 1NT: BBA does not have Modified Cappelletti, so it will play Cappelletti.",
        ),
        (
            {DEFENSE: "dont"},
            "Texas",
            "Cappelletti",
            "Defense to 1NT: BBA does not have DONT, so it will bid naturally.",
        ),
        (
            {"general.system_category": "acol"},
            "1m opening allows 5M",
            "SMOLEN",
            "In Acol, BBA never plays Smolen, although the card does.",
        ),
        ({"slam.ropi": False}, "ROPI", "DEPO", "BBA always plays ROPI, although the card does not."),
        (
            {"notrump.two_nt.transfer_3s_clubs": True},
            "2N-4C transfer to diamonds",
            "Minor Suit Stayman after 2NT",
            "Over 2NT, BBA will play 4♣ as a transfer to diamonds, because it goes with 3♠ for clubs.",
        ),
    ],
)
def test_what_bba_will_play_is_said_first(values, on, off, warning):
    card = two_over_one(values)
    assert switched_on(card) & {on, off} == {on}
    assert warning in warnings(card)[:2]


def test_a_silent_card_gets_strong_jump_shifts_and_not_reverse_bergen():
    assert switched_on(card_of({})) & {"Strong jump shifts 3", "Reverse Bergen"} == {"Strong jump shifts 3"}
    assert (
        "Jump shifts to the three level: BBA will play strong jump shifts, "
        "because the card picks none of BBA's options."
    ) in warnings(card_of({}))


def test_what_bbas_system_adds_is_named():
    said = warnings(card_of({"notrump.transfers.jacoby": False}))
    assert "BBA will play “Jacoby transfers”, although the card does not." in said[:2]
    assert "BBA will play “Stayman”, which the card does not say." in said


def test_reverse_bergen_is_written_alone_and_the_warning_says_so():
    card = card_of({BERGEN: True, "major_openings.bergen_raises.reverse": True})
    assert switched_on(card) & {"Bergen", "Reverse Bergen"} == {"Reverse Bergen"}
    [warning] = [message for message in warnings(card) if "Bergen" in message]
    assert warning.endswith("so the .bbsa file says Reverse Bergen raises instead.")


def test_a_file_keeps_a_clash_that_bba_settles_as_we_would():
    file = write(two_over_one({}), "bbsa").replace("Fourth suit = 0", "Fourth suit = 1")
    assert write(read(file), "bbsa") == file
    assert warnings(read(file)) == [
        "Fourth suit forcing: BBA cannot play both a game force and a one-round force, "
        "so it will play a game force."
    ]


def test_a_file_keeps_a_detail_whose_box_is_off():
    file = write(card_of({}), "bbsa").replace("NMF after 2NT rebid = 0", "NMF after 2NT rebid = 1")
    assert write(read(file), "bbsa") == file
    assert warnings(read(file)) == []


def test_bergen_ticked_on_a_card_from_a_file_is_played():
    card = read(write(two_over_one({}), "bbsa")).with_choices({BERGEN: True})
    assert switched_on(card) & {"Bergen", "Weak Jump Shifts 3"} == {"Bergen"}
