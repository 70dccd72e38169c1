"""Settings that the reference lacks behave as fields, and are stored where other editors keep them."""

import pytest

import bridgecard
from bridgecard.card import FIELDS, ConventionCard
from bridgecard.card.added import PREFIX
from bridgecard.card.check import check
from bridgecard.card.partners.descent import Version, descent
from bridgecard.card.partners.update import Update
from bridgecard.card.wordings import Wording, with_wording, without_wording, wordings_on
from bridgecard.play.methods import Discard, Signal, methods_of

ACOL = bridgecard.load_card("acol")
COUNTRY, LOW, HIGH = "general.pair.country", "notrump.rebid.cheapest_min", "notrump.rebid.cheapest_max"
ADDED = [field for field in FIELDS.values() if field.added]
ATTITUDE, COUNT, PREFERENCE = Signal.ATTITUDE, Signal.COUNT, Signal.SUIT_PREFERENCE


def with_entry(**changes):
    (entry,) = ConventionCard().with_values({LOW: 15}).data["other_agreements"]
    return ConventionCard(data={"other_agreements": [entry | changes]})


def test_each_is_a_readable_entry_and_nothing_else():
    for field in ADDED:
        value = {"bool": False, "int": field.low, "text": "Kia ora: 2!H"}.get(
            field.kind, (*field.options, 0)[0]
        )
        card = ConventionCard().with_values({field.path: value})
        (entry,) = card.data["other_agreements"]
        assert list(card.data) == ["other_agreements"] and entry["text"].startswith(field.label)
        assert (dict(card.settings), card.agreements, dict(card.unknown)) == ({field.path: value}, (), {})
        assert card.with_values({field.path: None}).data == {}
        assert [other.label for other in FIELDS.values()].count(field.label) == 1


def test_an_edit_keeps_the_entrys_place_and_further_keys():
    card = with_entry(by="Pat").with_entries([{"id": "a.org/b", "text": "Relays"}]).with_values({LOW: 16})
    assert [(each["text"], each.get("by")) for each in card.data["other_agreements"]] == [
        ("Cheapest notrump rebid range: minimum 16", "Pat"),
        ("Relays", None),
    ]


def test_a_new_list_of_agreements_keeps_the_settings():
    card = ACOL.with_values({COUNTRY: "Wales"})
    assert card.with_values({"other_agreements": None}).get(COUNTRY) == "Wales"
    both = card.with_values({COUNTRY: "Fiji", "other_agreements": [{"text": "Relays"}]})
    assert (both.get(COUNTRY), [line.text for line in both.agreements]) == ("Fiji", ["Relays"])


def test_one_written_at_its_path_is_read_and_moves_when_it_is_edited():
    card = ConventionCard(data={"general": {"pair": {"country": "Wales"}}})
    assert (card.get(COUNTRY), check(card)) == ("Wales", [])
    assert list(card.with_values({COUNTRY: "Fiji"}).data) == ["other_agreements"]


@pytest.mark.parametrize("setting", [{"version": 2, "value": 15}, {"version": 1}, "15", None])
def test_one_that_is_damaged_or_from_a_later_release_stays_a_line_of_text(setting):
    card = with_entry(setting=setting)
    assert (dict(card.settings), len(card.agreements), check(card)) == ({}, 1, [])
    assert card.with_values({LOW: 16}).data["other_agreements"][0] == card.data["other_agreements"][0]


def test_they_are_checked():
    (error,) = check(with_entry(setting={"version": 1, "value": "15"}))
    assert (error.severity, error.path, error.fix) == ("error", LOW, {LOW: 15})
    (warning,) = check(ACOL.with_values({LOW: 17, HIGH: 15}))
    assert warning.fix == {LOW: 15, HIGH: 17}


def test_a_line_retyped_in_another_editor_is_offered_as_the_value():
    card = with_entry(text="Cheapest notrump rebid range: minimum 16")
    (warning,) = check(card)
    assert [(fix.label, fix.values) for fix in warning.fixes] == [
        ("Change to 16", {LOW: 16}),
        ("Keep 15", {LOW: 15}),
    ]
    assert [check(card.with_values(fix.values)) for fix in warning.fixes] == [[], []]


def test_a_range_is_one_difference_and_merges_beside_an_agreement():
    other = ACOL.with_values({LOW: 15, HIGH: 17, "other_agreements": [{"text": "Relays"}]})
    mine = ACOL.with_values({LOW: 15, HIGH: 16})
    found = bridgecard.compare(mine, other)
    assert [each["words"] for each in found] == [["15 to 16", "15 to 17"], ["no", "yes"]]
    merged = bridgecard.merge([mine, other], {each["key"]: 1 for each in found})
    assert bridgecard.compare(merged, other) == []


def test_update_mine_takes_partners_settings_lines_and_wordings_and_keeps_hers():
    base = ACOL.with_values({COUNTRY: "Wales", LOW: 15, HIGH: 16})
    mine = base.with_values({"general.pair.event": "Camrose"})
    theirs = base.with_values({COUNTRY: None, HIGH: 17, "other_agreements": [{"text": "Relays"}]})
    theirs = with_wording(theirs, "ebu/1c", "EBU card, 1♣", "Clubs", "Natural")
    card = Update(
        mine, theirs, descent(theirs, [], [Version(base, "made"), Version(base, "exported")])
    ).card()
    assert [each["label"] for each in bridgecard.compare(card, theirs)] == ["Event"]


@pytest.mark.parametrize("to", ["link", "short-link", "bbo", "bridgodex", "swan"])
def test_they_come_back_from_other_formats(to):
    values = {COUNTRY: "Wales", LOW: 15, HIGH: 16, "carding.order.partner_lead": "attitude_count"}
    back = bridgecard.load_card(bridgecard.run(ACOL.with_values(values).export(), {"to": to})["output"])
    assert {path: back.get(path) for path in values} == values


def test_her_words_for_a_box_are_compared_but_are_no_agreement():
    card = with_wording(ACOL, "ebu/1c", "EBU card, 1♣", "Clubs: four", "Natural")
    assert wordings_on(card) == {"ebu/1c": Wording("EBU card, 1♣", "Clubs: four", "Natural")}
    assert card.agreements == ACOL.agreements
    (found,) = bridgecard.compare(ACOL, card)
    assert (found["label"], found["words"]) == ("EBU card, 1♣", ["no", "Clubs: four"])
    assert wordings_on(bridgecard.load_card(bridgecard.merge([ACOL, card], {found["key"]: 1})))
    assert without_wording(card, "ebu/1c").data == ACOL.data


@pytest.mark.parametrize("name", ["acol", "polish-club"])
def test_the_robots_signal_in_the_order_chosen(name):
    names = {"attitude": ATTITUDE, "count": COUNT, "preference": PREFERENCE}
    for field in (field for field in ADDED if field.path.startswith("carding.order")):
        for order in field.options[::2]:
            card = bridgecard.load_card(name).with_choices({field.path: order})
            methods = methods_of(card, notrump=".order_nt." in field.path)
            assert methods.ranked[field.path.rpartition(".")[2]] == tuple(map(names.get, order.split("_")))
            assert methods.to_partner is methods.ranked["partner_lead"][0]
            assert check(card) == []


def test_an_order_sets_the_ticks_and_goes_when_one_is_changed():
    order = "carding.order.partner_lead"
    card = ACOL.with_choices({order: "count_attitude"})
    assert (card.on("carding.partner_lead.count"), card.on("carding.partner_lead.attitude")) == (True, False)
    assert order in bridgecard.coverage(card)["played"]
    assert card.with_choices({"carding.partner_lead.attitude": True}).get(order) is None
    card = ACOL.with_choices({"carding.order.discards": "attitude_count"})
    card = card.with_choices({"carding.first_discard.lavinthal": True})
    assert (card.get("carding.order.discards"), methods_of(card, False).discards) == (
        None,
        (Discard.LAVINTHAL,),
    )


def test_an_order_that_arrives_beside_another_tick_is_warned_of_and_played():
    card = ACOL.with_values({"carding.order.partner_lead": "count", "carding.partner_lead.attitude": True})
    (warning,) = check(card)
    assert "It is taken as count first" in warning.message
    assert methods_of(card, False).to_partner is COUNT


@pytest.mark.parametrize("text", ["Clubs, or 4-4-3-2", "EBU card, 1♣:Clubs, or 4-4-3-2"])
def test_a_wording_retyped_in_another_editor_is_what_she_typed(text):
    (entry,) = with_wording(ConventionCard(), "ebu/1c", "EBU card, 1♣", "Clubs", "Natural").entries
    card = ConventionCard(data={"other_agreements": [entry | {"text": text}]})
    assert wordings_on(card)["ebu/1c"].words == "Clubs, or 4-4-3-2"


@pytest.mark.parametrize("to", ["bbsa", "bbo", "bridgodex", "swan"])
def test_a_format_that_drops_her_words_for_a_box_says_so(to):
    card = with_wording(ACOL, "ebu/1c", "EBU card, 1♣", "Clubs", "Natural")
    found = bridgecard.run(card, {"to": to})["diagnostics"]
    assert [each["severity"] for each in found if "EBU card, 1♣" in each["message"]] == ["warning"]


def test_a_later_releases_setting_is_compared_under_its_name():
    later = with_entry(text="Club: Acol BC", id=PREFIX + "general.pair.club")
    (found,) = bridgecard.compare(ConventionCard(), later)
    assert (found["label"], found["words"]) == ("Club", ["no", "Acol BC"])


@pytest.mark.parametrize(("path", "length"), [("lucas.play", 5), ("tartan.play", 5), ("ekren.two_h", 4)])
def test_a_two_suited_opening_may_give_its_length(path, length):
    card, least = ACOL.with_choices({f"two_level.{path}": True}), "two_level.two_hearts.min_length"
    assert card.get(least) is None
    assert check(card.with_values({least: length})) == []
