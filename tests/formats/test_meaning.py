"""Read back, an export agrees with the card, or a warning names the difference."""

import json
import re

import pytest

from bridgecard import formats
from bridgecard.bidding import book  # noqa: F401  (the rule files declare the settings that they read)
from bridgecard.bidding.engine.language.settings import PLAYED_CONVENTIONS, SETTINGS
from bridgecard.card import FIELDS, Agreement, spec, stock
from bridgecard.card.check import check
from bridgecard.card.meaning.relations import topics
from bridgecard.card.words import suit_symbols
from bridgecard.formats import bbo, bridgodex, swan
from bridgecard.formats.agreed import differences
from bridgecard.formats.bbsa.writing import same_by_another_name
from bridgecard.formats.boxes import import_card
from tests.edits import edited_stock_cards, share
from tests.formats.helpers import card_of, read, through, warned, write

BOXED = ("bbo", "bridgodex", "swan")
SHARE = share(0.08 / len(stock.NAMES))


def there_and_back(card, to):
    written = formats.write(card, to)
    return written, read(written.output if isinstance(written.output, str) else json.dumps(written.output))


def faults(card, to):
    written, back = there_and_back(card, to)
    if to == "link":
        return [] if back.agreed == card.agreed else ["agreed"]
    found = differences(card.meaning.values, back.meaning.values)
    if to == "bbsa":
        return [path for path in found if path not in named_for_bba(card, back, written)]
    misstated = [each.path for each in written.diagnostics if "will be read as" in each.message]
    in_force = [p for p, value in card.settings.items() if value and card.agreed.get(p) == value]
    return [
        *sorted(set(found) ^ set(misstated)),
        *(p for p in in_force if FIELDS[p].kind != "text" and back.settings.get(p) != card.settings[p]),
        *(each.message for each in check(back) if each.severity != "info" and not check(card)),
    ]


def named_for_bba(card, back, written):
    """A warning about one field of a topic speaks for the fields that follow from it."""
    named = {*warned(written), *same_by_another_name(card.agreed)}
    for topic, *_ in (*card.meaning.decisions, *back.meaning.decisions):
        if not set(warned(written)).isdisjoint(topic.paths):
            named.update(topic.paths)
    return named


@pytest.mark.parametrize("name", stock.NAMES)
def test_each_edit_of_a_stock_card_comes_back_or_is_named(name):
    cards = [(None, stock.stock_card(name)), *edited_stock_cards(name, SHARE)]
    found = {(tap, to): faults(card, to) for tap, card in cards for to in (*BOXED, "bbsa", "link")}
    assert {where: wrong for where, wrong in found.items() if wrong} == {}


def listed(card, to):
    """The entries of a file's `[Also: …]` lists."""
    lists = re.findall(r"\[Also: (.*?)\]", suit_symbols(json.dumps(write(card, to), ensure_ascii=False)))
    return {entry for found in lists for entry in found.split("; ")}


@pytest.mark.parametrize("to", BOXED)
@pytest.mark.parametrize(
    "box",
    [
        *("major_openings.drury.reverse", "slam.gerber.play", "notrump.transfers.texas"),
        *("competitive.michaels.play", "competitive.unusual_2nt.play", "major_openings.splinters.play"),
        *("other_conventions.fourth_suit_forcing.play", "notrump.stayman.play"),
    ],
)
def test_an_unticked_convention_stays_off_though_its_details_are_ticked(box, to):
    card = stock.stock_card("two-over-one").with_values({box: False})
    written, back = there_and_back(card, to)
    assert not back.agreed.get(box)
    overruled = {path for path, value in card.settings.items() if value and card.agreed.get(path) != value}
    assert overruled <= set(warned(written))
    assert not any(map(back.agreed.get, overruled))


@pytest.mark.parametrize("to", [*BOXED, "bbsa", "link"])
def test_reverse_drury_as_bba_says_it_stays_reverse_drury(to):
    card = card_of({"major_openings.drury.play": False, "major_openings.drury.reverse": True})
    written, back = there_and_back(card, to)
    assert back.meaning.answer("drury") == "reverse"
    assert not [each for each in written.diagnostics if "Drury" in each.message]


@pytest.mark.parametrize("to", BOXED)
def test_a_no_is_listed_only_where_an_empty_box_would_be_played(to):
    off = ("notrump.stayman.play", "slam.cue_bids.play", "slam.gerber.play", "slam.gerber.directly_over_nt")
    card = card_of(dict.fromkeys(off, False))
    assert listed(card, to) == {"Stayman: no", "Control (cue) bids: no"}
    assert through(card, to).agreed == dict.fromkeys(off[:2], False)


def test_all_that_the_robots_assume_is_in_the_table():
    switches = [each for declared in SETTINGS.values() for each in declared if each.unset is True]
    conventions = [each for declared in PLAYED_CONVENTIONS.values() for each in declared if each.unset]
    assumed = {each.path for each in (*switches, *(s for each in conventions for s in each.switches))}
    assumed = {path for path in assumed if FIELDS[path].kind == "bool"}
    assert assumed <= {row["path"] for row in spec.rows("formats/assumed")} <= FIELDS.keys()


@pytest.mark.parametrize("to", BOXED)
def test_what_merely_follows_is_not_listed(to):
    card = card_of({"competitive.vs_1nt_strong.system": "dont", "direct_cuebids.nat_majors_michaels": True})
    written, back = there_and_back(card, to)
    assert (listed(card, to), warned(written)) == (set(), [])
    assert back.agreed == card.agreed


@pytest.mark.parametrize("to", BOXED)
def test_a_pairs_own_call_takes_the_place_of_the_old_words(to):
    own = Agreement("1NT 2♠: Five spades, invitational", "bridgecard.example/own/1nt-p-2s")
    card = stock.stock_card("two-over-one").with_agreements([own])
    back = through(card, to)
    assert "Relay to 3" not in json.dumps(write(card, to))
    assert back.own_calls == card.own_calls
    assert back.settings["notrump.responses.2s_other"] == "Five spades, invitational"
    assert not faults(card, to)


def test_a_contradictory_file_goes_back_unchanged_until_it_is_edited():
    file = {"settings": {"1_no_trump": {"tfr_4c": "on"}, "slams": {"gerber_directly_over_nt": "on"}}}
    for notes in ("", "Smile", "Smile\n[Also: Kickback]"):
        written = formats.write(read({**file, "notes": notes}), "bridgodex")
        assert (written.output, written.diagnostics) == ({**file, "notes": notes}, [])
    edited = formats.write(read(file).with_values({"notrump.smolen.play": True}), "bridgodex")
    assert "gerber_directly_over_nt" not in edited.output["settings"].get("slams", {})
    assert "disagrees with the rest of the card about 4♣ over 1NT" in edited.diagnostics[0].message


@pytest.mark.parametrize("to", BOXED)
def test_a_convention_in_the_notes_is_denied_only_if_it_would_overrule_a_tick(to):
    card = card_of({"notes.general": "McCabe, Flannery", "two_level.two_diamonds.meaning": "weak"})
    written, back = there_and_back(card, to)
    assert {entry for entry in listed(card, to) if entry.endswith(": no")} == {"Flannery 2♦: no"}
    assert back.meaning.answer("opening_2d") == "weak"
    assert "two_level.mccabe.play" in warned(written)


@pytest.mark.parametrize(
    ("settings", "topic", "answer"),
    [
        ({"majors": {"drury_2d": "on"}}, "drury", "played"),
        ({"slams": {"gerber_over_nt_seq": "on"}}, "gerber", "played"),
        ({"1_no_trump": {"more": "Garbage Stayman"}}, "stayman", "played"),
        ({"majors": {"more": "Modified Jacoby 2NT"}}, "two_notrump_over_a_major", "modified"),
        ({"two_level": {"2d_weak": "on", "2d_desc": "Multi"}}, "opening_2d", "multi"),
    ],
)
def test_an_import_means_what_its_author_meant(settings, topic, answer):
    assert read({"settings": settings}).meaning.answer(topic) == answer


@pytest.mark.parametrize("format", [bbo.FORMAT, bridgodex.FORMAT, swan.FORMAT], ids=BOXED)
def test_no_tick_by_itself_is_read_as_a_contradiction(format):
    for box in (box for box, row in format.rows.items() if row["kind"] == "tick"):
        card, _ = import_card(format, {box: format.mark}, {}, "", "")
        assert check(card) == [], box


@pytest.mark.parametrize("to", BOXED)
def test_her_own_words_stay_in_the_file_when_they_are_overruled(to):
    words = "Acol-ish with Ann's gadgets, as we agreed on the train home from the congress in Brighton"
    card = stock.stock_card("two-over-one").with_values({"general.system": words})
    written, back = there_and_back(card, to)
    assert [each.path for each in written.diagnostics if words in each.message] == ["general.system"]
    remark = Agreement(f"Overruled ({FIELDS['general.system'].label}): {words}")
    assert back.agreements.count(remark) == 1
    assert differences(card.meaning.values, back.meaning.values) == []
    edited = back.with_values({"notrump.smolen.play": False})
    assert there_and_back(edited, to)[1].agreements.count(remark) == 1


@pytest.mark.parametrize("to", BOXED)
def test_words_that_her_own_call_displaces_stay_in_the_file(to):
    topic = next(topic for topic in topics().values() if topic.own and topic.lines)
    card = card_of({topic.lines[0]: "Ann's gadget"}).with_agreements([Agreement("Ours: to play", topic.own)])
    written, back = there_and_back(card, to)
    assert [each.path for each in written.diagnostics if "Ann's gadget" in each.message] == [topic.lines[0]]
    assert back.agreements[-1].text.endswith("): Ann's gadget")


@pytest.mark.parametrize("to", BOXED)
def test_our_own_overruled_text_is_not_kept(to):
    card = stock.stock_card("two-over-one").with_values({"competitive.vs_1nt_strong.system": "landy"})
    assert "Overruled" not in str(formats.write(card, to).output)
