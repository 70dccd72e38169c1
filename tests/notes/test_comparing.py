"""Partners' notes, compared call by call, and merged."""

import json
import random

import pytest

import bridgecard
from bridgecard import agreeing
from bridgecard.agreements import move_into_notes
from bridgecard.card.partners.descent import Version, descent
from bridgecard.card.partners.update import Update
from bridgecard.cli import main
from bridgecard.notes.model import NotesFile
from bridgecard.notes.stored import files_on, with_files
from bridgecard.notes.three_way import merged_files

BML = """// Agreed in March
1N = 15-17 HCP, balanced
  2C = Stayman
  2D = 5+!h, transfer
2M = 5-10 HCP, 6M
3C = 7+!c
"""
ALERTS = """BBOalert
,1N,balanced; 15-17 points
1N--,2C,Stayman
1N--,2S,6+!C
,2H,5-10 HCP; 6!H
,2S,8-11 HCP; 6!S
----,3C,6+!C
"""
MARKDOWN = "| Call | Meaning |\n|---|---|\n| 1NT | 12-14 HCP |\n| 1NT 2♣ | Stayman |\n| 2♦ | Multi |\n"


def card(notes):
    return bridgecard.load_card(bridgecard.with_notes("beginner", notes) if notes else "beginner")


def text(card):
    [file] = files_on(bridgecard.load_card(card))
    return file.text


def test_calls_are_matched_across_formats():
    found = {each["label"]: each for each in bridgecard.compare(card(BML), card(ALERTS))}
    assert {label: each["kind"] for label, each in found.items()} == {
        "1NT": "worded differently",
        "1NT 2♦": "only in some",
        "1NT 2♠": "only in some",
        "2♠": "read differently",
        "3♣": "read differently",
    }
    assert found["2♠"]["words"] == ["5-10 HCP, 6♠", "8-11 HCP; 6♠"]
    assert "8–11" in found["2♠"]["readings"][1]
    assert found["3♣"]["words"] == ["7+♣", "If opened in 3rd seat: 6+♣"]


def test_a_line_is_taken_in_place():
    merged = bridgecard.merge([card(BML), card(ALERTS)], {"notes:1nt-p-2s": 1, "notes:1nt-p-2d": 1})
    assert text(merged) == BML.replace("  2D = 5+!h, transfer", "  2S = 6+!c")


@pytest.mark.parametrize("first", [BML, ALERTS, MARKDOWN, ""])
@pytest.mark.parametrize("second", [BML, ALERTS, MARKDOWN, ""])
def test_whatever_is_picked_is_what_the_notes_then_say(first, second):
    cards, generator = [card(first), card(second)], random.Random(1)
    keys = {each["key"] for each in bridgecard.compare(*cards)}
    for count in range(len(keys) + 1):
        picked = set(generator.sample(sorted(keys), count))
        merged = bridgecard.merge(cards, dict.fromkeys(picked, 1))
        assert {each["key"] for each in bridgecard.compare(merged, cards[0])} == picked
        assert {each["key"] for each in bridgecard.compare(merged, cards[1])} == keys - picked


def test_many_lines_can_be_taken_and_taken_back():
    rows = [f"{level}{suit} = {level + 4}+ cards" for level in (2, 3, 4) for suit in "CDHS"]
    cards = [card("\n".join(rows)), card("\n".join(rows).replace("cards", "cards, weak"))]
    keys = [each["key"] for each in bridgecard.compare(*cards)]
    merged = bridgecard.merge(cards, dict.fromkeys(keys[1:], 1))
    assert [each["key"] for each in bridgecard.compare(merged, cards[1])] == keys[:1]
    back = bridgecard.merge([merged, cards[0]], dict.fromkeys(keys[2:], 1))
    assert [each["key"] for each in bridgecard.compare(back, cards[0])] == keys[1:2]


def update(mine, theirs):
    base = card(BML)
    mine, theirs = (with_files(base, [NotesFile("notes.bml", "bml", each)]) for each in (mine, theirs))
    versions = [Version(base, "shared", frozenset({"sent"}))]
    return Update(mine, theirs, descent(theirs, ["sent"], versions))


def told(update):
    return {change.difference.label: change.by for change in agreeing.changes(update)}


def test_an_update_keeps_both_partners_edits():
    hers, his = BML.replace("Stayman", "Puppet Stayman"), BML.replace("5+!h", "4+!h").replace("March", "May")
    both = update(hers + "3D = 7+!d\n", his + "  3D = forcing\n")
    assert told(both) == {"1NT 2♣": "mine", "1NT 2♦": "theirs", "3♣ 3♦": "theirs", "3♦": "mine"}
    wanted = his.replace("Stayman", "Puppet Stayman") + "  3D = forcing\n3D = 7+!d\n"
    assert text(agreeing.updated(both, {})) == wanted


@pytest.mark.parametrize("side", [0, 1])
def test_a_line_that_both_changed_is_asked_about(side):
    edits = [BML.replace("15-17", points) for points in ("14-16", "12-14")]
    both = update(edits[0].replace("March", "April"), edits[1].replace("March", "May"))
    assert told(both) == {"1NT": "both"}
    wanted = edits[side].replace("March", "April\n// Agreed in May")
    assert text(agreeing.updated(both, {"notes:1nt": side})) == wanted


def test_one_call_that_both_added_in_different_places_is_asked_about():
    both = update(BML + "2N = 20-21 HCP\n", BML.replace("2M =", "2N = both minors\n2M ="))
    assert told(both) == {"2NT": "both"}
    lines = bridgecard.notes_report(agreeing.updated(both, {"notes:2nt": 1}))
    assert [line["text"] for line in lines if line["call"] == "2NT"] == ["both minors"]


def test_partners_comments_arrive_and_a_change_can_be_turned_down():
    comment = update(BML, BML.replace("March", "May"))
    assert "May" in text(agreeing.updated(comment, {}))
    two = update(BML, BML.replace("15-17", "12-14").replace("7+", "6+"))
    assert text(agreeing.updated(two, {"notes:1nt": 0})) == BML.replace("7+", "6+")


def test_a_call_that_partner_defined_is_one_change_beside_her_edit():
    base = card(BML)
    mine = with_files(base, [NotesFile("notes.bml", "bml", BML.replace("15-17", "14-16"))])
    theirs = bridgecard.load_card(bridgecard.define_call(base, "", "3D", text="Solid", hcp=(9, 12)))
    both = Update(mine, theirs, descent(theirs, ["sent"], [Version(base, "shared", frozenset({"sent"}))]))
    assert [label for label in told(both) if "3♦" in label] == ["3♦: Solid (9–12 HCP)"]
    said = {line["call"]: line["text"] for line in bridgecard.notes_report(agreeing.updated(both, {}))}
    assert (said["1NT"], "Solid" in said["3D"]) == ("14-16 HCP, balanced", True)


def test_no_edited_line_is_lost():
    generator = random.Random(2)

    def edited(who):
        ways = [
            [[f"line {at}"]] * 3 + [[], [f"{who} {at}"], [f"line {at}", f"{who} {at}"]] for at in range(8)
        ]
        return [line for each in ways for line in generator.choice(each)]

    for _ in range(200):
        sides = [[f"line {at}" for at in range(8)], edited("hers"), edited("his")]
        files = ([NotesFile("a", "bml", "\n".join([*lines, ""]))] for lines in sides)
        [merged] = merged_files(*files, lambda *_: None)
        base, hers, his = map(set, sides)
        assert sorted(merged.text.split("\n")[:-1]) == sorted((hers & his) | (hers | his) - base)


def test_the_command_line_lists_one_kind(tmp_path, capsys):
    for name, notes in (("a", BML), ("b", ALERTS)):
        (tmp_path / name).write_text(json.dumps(card(notes).renamed(name).export()))
    assert main(["compare", str(tmp_path / "a"), str(tmp_path / "b"), "--only", "read"]) == 0
    out = capsys.readouterr().out
    assert "  2♠ (read differently)\n    a: 5-10 HCP, 6♠\n       read as: " in out
    assert out.endswith("2 differences. Calls of the notes: 2 read differently.\n")


def defined(base="beginner"):
    """As Define leaves it: a line of the notes, and an entry on the card."""
    card = bridgecard.define_call(base, "", "3C", "Diamonds", lengths={"D": (7, 13)})
    return bridgecard.load_card(move_into_notes(card))


def said(card):
    return {line["call"]: line["reading"] for line in bridgecard.notes_report(card)}


@pytest.mark.parametrize("pick", [0, 1])
@pytest.mark.parametrize("defined_first", [False, True])
def test_a_call_that_one_defined_and_the_other_typed_is_one_difference(defined_first, pick):
    cards = [card("3C = 7+!c\n"), defined()][:: -1 if defined_first else 1]
    assert [(each["key"], each["kind"]) for each in bridgecard.compare(*cards)] == [
        ("notes:3c", "read differently")
    ]
    merged = bridgecard.merge(cards, {"notes:3c": pick})
    assert said(merged) == said(cards[pick])
    assert bridgecard.compare(merged, cards[pick]) == []


def test_an_update_keeps_her_line_for_a_call_that_partner_defined():
    base = card("1N = 15-17 HCP\n")
    mine = with_files(base, [NotesFile("notes.bml", "bml", "1N = 15-17 HCP\n3C = 7+!c\n")])
    theirs = defined(base)
    both = Update(mine, theirs, descent(theirs, ["sent"], [Version(base, "shared", frozenset({"sent"}))]))
    assert told(both) == {"3♣": "both"}
    assert said(agreeing.updated(both, {"notes:3c": 0})) == said(mine)
    assert said(agreeing.updated(both, {"notes:3c": 1})) == said(theirs)


def test_files_taken_from_partner_keep_their_order_which_settles_what_counts():
    shared = {"club.bml": "1N = 15-17 HCP\n"}
    mine, theirs = card(shared), card({"ours.bml": "1N = 12-14 HCP\n", **shared})
    assert said(bridgecard.merge([mine, theirs], {"notes:1nt": 1})) == {"1NT": "12–14 HCP"}
