from itertools import permutations

from hypothesis import given

from bridgecard.card import ConventionCard, stock
from bridgecard.card.compare import differences, merge, resemblance
from tests.card.strategies import quick, untidy_cards, valid_values

card = ConventionCard.from_values
MIN, MAX = "notrump.one_nt.range_min", "notrump.one_nt.range_max"
BART = {"id": "bidding_conventions/bart", "text": "BART"}


def said(*cards):
    return [(found.label, *found.words) for found in differences(cards)]


def test_the_same_agreement_written_two_ways_is_no_difference():
    ours = card({MIN: 15, "notrump.smolen.play": False, "minor_openings.one_club.min_length": 2})
    ours = ours.with_values({"notrump.stayman.puppet_1nt": True, "_bbo_raw": {"a": 1}})
    theirs = {"notrump": {"stayman": {"puppet": True}}, "minor_openings": {"one_club": {"min_length": "2"}}}
    assert said(ours, ConventionCard("Theirs", None, theirs)) == []


def test_a_range_and_a_choice_are_one_difference_each():
    ours = card({MIN: 14, f"{MIN}_plus": True, "slam.blackwood.rkcb_1430": True})
    theirs = card({MIN: 12, MAX: 14, "slam.blackwood.standard": True})
    assert said(ours, theirs, card({})) == [
        ("1NT range", "14+ to 17", "12 to 14", "15 to 17"),
        ("4NT", "RKCB 1430", "Standard Blackwood", "none"),
    ]


def test_other_agreements_and_unknown_settings_are_compared():
    ours = card({"other_agreements": [BART], "slam.gadget": 1})
    theirs = card({"other_agreements": [{"text": "No psychs"}]})
    assert said(ours, theirs) == [
        ("BART", "yes", "no"),
        ("No psychs", "no", "yes"),
        ("slam.gadget", "1", "not set"),
    ]


def test_a_merge_takes_the_side_picked_and_keeps_the_rest():
    ours = card({"notrump.smolen.play": True, "slam.blackwood.standard": True, "_raw": 1}, "Ours")
    theirs = card({MIN: 12, MAX: 14, "slam.blackwood.rkcb_1430": True, "other_agreements": [BART]})
    picks = {found.key: 1 for found in differences([ours, theirs]) if found.label in ("4NT", "BART")}
    merged = merge([ours, theirs], picks)
    assert merged.settings == {"notrump.smolen.play": True, "slam.blackwood.rkcb_1430": True}
    assert (merged.name, merged.data["_raw"], merged.data["other_agreements"]) == ("Ours", 1, [BART])


def test_a_stray_value_does_not_push_settings_out_of_a_merge():
    ours, theirs = card({"slam.gerber.play": True}), card({"slam": "yes", "gadget": 1})
    assert merge([ours, theirs], {"slam": 1, "gadget": 1}).data == {**ours.data, "gadget": 1}


@quick
@given(untidy_cards(), valid_values)
def test_picking_all_of_one_side_gives_that_side(ours, values):
    theirs = card(values)
    assert merge([ours, theirs], {}) == ours
    picks = {found.key: 1 for found in differences([ours, theirs])}
    assert differences([merge([ours, theirs], picks), theirs]) == []


def test_an_edited_card_most_resembles_the_one_that_it_came_from():
    stored = [stock.stock_card(name) for name in ("acol", "two-over-one", "sayc")]
    edited = stock.tailor(stored[1], {"notrump": "14-16", "carding": "upside-down"}).renamed("From Sam")
    assert max(stored, key=lambda each: resemblance(edited, each)) is stored[1]
    assert resemblance(stored[0], stored[0]) == 1


def test_cards_of_two_systems_are_far_apart():
    for one, other in permutations(("two-over-one", "sayc", "acol", "precision", "polish-club"), 2):
        assert resemblance(stock.stock_card(one), stock.stock_card(other)) < 0.8, (one, other)
