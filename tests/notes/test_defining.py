"""Define writes a line of the notes, and an entry that puts the call on the card."""

import io

import pypdf
import pytest

import bridgecard
from bridgecard import Robot, load_card, with_notes
from bridgecard.card import CardError
from bridgecard.notes.model import OUR_FILE, NotesFile
from bridgecard.notes.stored import files_on, with_files
from bridgecard.page import editor, explorer, own

OWN = "bridgecard.example/own/"
THEIRS = """#+TITLE: Ours

* Openings

1C = 3+!c, 12-21
    1H  = 4+!h, 6+ HCP,
          and more to say
        2H = 12-14, 4!h
    2N  = 11-12, balanced
1N = 15-17, balanced
    2M = 5+M, 0-7 HCP

#SEAT 34

* When they open 1S

X = takeout
"""


def form(auction, call, text, **boxes):
    blank = {"hcp": None, "lengths": {}, "balanced": None, "forcing": False, "alert": False, "exact": False}
    return {"auction": auction, "call": call, "text": text, **blank, **boxes}


def edited(card, values):
    return load_card(card).with_values(values).export()


def define(card, *place, replacing=(), **boxes):
    return edited(card, own.define(card, form(*place, **boxes), list(replacing))["values"])


def texts(card):
    return {file.name: file.text for file in files_on(load_card(card))}


def noted(text, name="ours.bml", format="bml"):
    return with_files(load_card("sayc"), [NotesFile(name, format, text)]).export()


def multi(card="sayc"):
    card = define(card, "", "2D", "Weak", hcp=[5, 10], lengths={"H": [6, 6]}, alert=True)
    return define(card, "", "2D", "Weak", hcp=[5, 10], lengths={"S": [6, 6]}, alert=True)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("auction", "call", "after", "row"),
    [
        ("1C P", "1S", "        2H = 12-14, 4!h\n", "    1S = 8-9 HCP\n"),
        ("1C P", "1D", "1C = 3+!c, 12-21\n", "    1D = 8-9 HCP\n"),
        ("1C P 2NT P", "3C", "    2N  = 11-12, balanced\n", "        3C = 8-9 HCP\n"),
        (
            "1D 1S",
            "X",
            "X = takeout\n",
            "\n* Our own agreements\n\n#SEAT 0\n\n#VUL 00\n\n1D-(1S)-\nD = 8-9 HCP\n",
        ),
    ],
)
def test_a_new_line_goes_where_the_pair_would_put_it(auction, call, after, row, newline):
    card = define(noted(THEIRS.replace("\n", newline)), auction, call, "8-9 HCP")
    assert texts(card) == {"ours.bml": THEIRS.replace(after, after + row).replace("\n", newline)}
    assert Robot(card).explain(f"{auction} {call}")[-1].text.startswith("8-9 HCP")


def test_a_line_is_changed_or_removed_in_its_place_and_keeps_what_follows_it():
    words = "  = 4+!h, 6+ HCP,\n          and more to say\n"
    card = define(noted(THEIRS), "1C P", "1H", "4+♠, 6+ HCP", replacing=[0], alert=True)
    assert texts(card)["ours.bml"] == THEIRS.replace(words, "  = !4+!s, 6+ HCP\n")
    card = edited(card, own.remove(card, OWN + "1c-p-1h"))
    assert texts(card)["ours.bml"] == THEIRS.replace(words, "\n")
    assert bridgecard.own_calls(card) == []


def test_one_call_of_a_row_for_several_is_changed_without_the_others():
    card = noted(THEIRS)
    assert not own.draft(card, "1NT P", "2H")["meanings"][0]["removable"]
    with pytest.raises(CardError, match=r"line 11 of ours\.bml"):
        own.remove(card, OWN + "1nt-p-2h")
    robot = Robot(define(card, "1NT P", "2H", "Transfer to spades", replacing=[0]))
    assert robot.explain("1NT P 2H")[-1].text.startswith("Transfer to spades")
    assert robot.explain("1NT P 2S")[-1].text.startswith("5+M, 0-7 HCP")


def test_notes_in_another_format_are_overruled_by_a_file_of_ours():
    table = "| Call | Meaning |\n|---|---|\n| 2D | 5-10 HCP, 6+ hearts, artificial |\n"
    card = define(noted(table, "a.md", "markdown"), "", "2D", "5-10 HCP, 6+ spades, artificial")
    assert texts(card)["a.md"] == table
    assert [Robot(card).call(hand, "").call for hand in ("KQJ432.762.92.65", "762.KQJ432.92.65")] == [
        "2D"
    ] * 2
    card = define(card, "", "2D", "18-19 balanced, artificial", replacing=[0, 1])
    assert Robot(card).explain("2D")[-1].hcp == (18, 19)
    assert texts(bridgecard.undefine_call(card, OWN + "2d")) == {"a.md": table}


def test_the_multi_is_two_meanings_of_one_call():
    card = multi()
    assert [Robot(card).call(hand, "").call for hand in ("KQJ432.762.92.65", "762.KQJ432.92.65")] == [
        "2D"
    ] * 2
    first, second = own.draft(card, "", "2D")["meanings"]
    assert first["form"] == form("", "2D", "Weak", hcp=[5, 10], lengths={"H": [6, 6]}, alert=True)
    assert second["place"] == {"file": OUR_FILE, "line": 4}
    card = edited(card, own.remove(card, OWN + "2d", 0))
    assert Robot(card).explain("2D")[-1].lengths["S"] == (6, 6)
    assert bridgecard.undefine_call(card, OWN + "2d")["card_data"] == load_card("sayc").export()["card_data"]


def test_a_call_may_be_defined_for_one_seat():
    card = define("sayc", "P P", "1NT", "10-12, balanced")
    card = define(card, "", "2NT", "22-23, balanced")
    assert [Robot(card).explain(calls)[-1].hcp for calls in ("P P 1NT", "1NT", "2NT")] == [
        (10, 12),
        (15, 17),
        (22, 23),
    ]
    options = explorer.position({"ours": card, "theirs": None}, ["P", "P"], "N", "None")["options"]
    assert {each["call"]: each["noted"] for each in options if each["source"] == "own"} == {
        "1NT": "P P",
        "2NT": "",
    }


def test_the_form_says_how_the_words_were_read():
    card = noted(THEIRS)
    read = own.preview(card, form("1C P", "3NT", "12-14, balanced, zebra"), [])
    assert read["row"] == "3N = 12-14, balanced, zebra"
    assert "12–14 HCP" in read["reading"]
    assert read["clashes"][0] == 'In 1♣ 3NT the robots did not understand "zebra". They go by the rest.'
    assert any("1♣ 2NT and 1♣ 3NT fit some of the same hands" in each for each in read["clashes"])
    (never,) = own.preview(card, form("1C P", "3NT", "Zebra", forcing=True), [])["clashes"]
    assert never.startswith("1♣ 3NT is explained but never bid")
    assert own.preview(card, form("1C P", "3NT", "Zebra", hcp=[13, 15]), [])["isExact"]


@pytest.mark.parametrize(
    ("text", "boxes"), [("Mini", {"hcp": [10, 12], "balanced": True}), ("10-12 bal", {})]
)
def test_a_defined_call_is_on_the_card(text, boxes):
    card = define("sayc", "", "1NT", text, **boxes)
    agreed = load_card(card).agreed
    assert [agreed[f"notrump.one_nt.range_{end}"] for end in ("min", "max")] == [10, 12]
    assert bridgecard.practice_topics(card)[0]["id"] == OWN + "1nt"
    assert [each["id"] for each in bridgecard.own_calls(card)] == [OWN + "1nt"]


def test_other_programs_are_told_of_a_defined_call():
    card = define(noted(THEIRS), "1H P", "3C", "Our good raise", hcp=[10, 12], lengths={"H": [4, 13]})
    assert "Our good raise" in str(bridgecard.run(card, {"to": "bbo"})["output"])


def test_the_entry_follows_the_text():
    card = multi()
    assert own.restated(card) is None
    card = with_files(load_card(card), [NotesFile(OUR_FILE, "bml", "2D = Flannery")]).export()
    assert load_card(edited(card, own.restated(card))).own_calls == {OWN + "2d": "Flannery"}
    card = with_files(load_card(card), [NotesFile(OUR_FILE, "bml", "2H = Flannery")]).export()
    assert load_card(edited(card, own.restated(card))).own_calls == {}


def test_the_text_follows_an_entry_that_is_removed_or_put_back():
    card = multi(with_notes("sayc", THEIRS))
    bare = load_card(card).without_entry(OWN + "2d").export()
    bare = edited(bare, own.followed(card, bare))
    assert list(texts(bare).values()) == [THEIRS]
    back = load_card(bare).with_entries([load_card(card).agreements[-1].entry]).export()
    assert texts(edited(back, own.followed(bare, back))) == texts(card)


@pytest.mark.parametrize("notes_from", [0, 1])
def test_each_partner_keeps_a_defined_call_when_their_cards_are_merged(notes_from):
    cards = [load_card(card).record() for card in (multi(), define("sayc", "", "1NT", "10-12, balanced"))]
    sides = {"own/2d": 0, "own/1nt": 1}
    picks = {
        each["key"]: next((side for id, side in sides.items() if id in each["key"]), notes_from)
        for each in editor.differences(cards)
    }
    robot = Robot(editor.merge(cards, picks))
    assert [robot.call(hand, "").call for hand in ("KQJ432.762.92.65", "KQ4.J76.K92.Q652")] == ["2D", "1NT"]


def test_any_line_can_be_practised_and_the_list_stays_short():
    rows = [
        f"{opening}-{response}-\n"
        + "".join(f"{level}{suit} = 12-21 HCP, 5+!{suit.lower()}\n" for level in "234" for suit in "CDHS")
        for opening in ("1C", "1D")
        for response in ("1H", "1S", "1N")
    ]
    rows += [row.replace("-\n", "-(D)-\n") for row in rows] + [
        row.replace("1C-", "1C-(1D)-") for row in rows[:3]
    ]
    card = with_notes("sayc", "1N = 15-17 balanced\n  2C = Stayman\n\n" + "\n".join(rows))
    listed = [each["id"] for each in bridgecard.practice_topics(card) if each["id"].startswith(OWN)]
    assert OWN + "1nt-p-2c" in listed and len(listed) <= 150 < len(bridgecard.notes_report(card))
    assert OWN + "1d-p-1s-x-2c" not in listed
    assert Robot(card).explain("1D P 1S X 2C")[-1].convention == OWN + "1d-p-1s-x-2c"
    assert Robot(card).explain("1NT P 2C")[-1].convention == "bidding_conventions/stayman"
    for id in ("1nt-p-2c", "1d-p-1s-x-2c"):
        assert len(bridgecard.practice_deals(card, OWN + id, 1)) == 1


@pytest.mark.parametrize("to", ["bbo", "bridgodex", "swan", "bbsa"])
def test_a_card_that_comes_back_from_another_program_takes_notes_again(to):
    written = bridgecard.run(multi(), {"to": to})
    assert "edition" not in str(written)
    assert "This format cannot hold the system notes." in [each["message"] for each in written["diagnostics"]]
    assert texts(with_notes(written["output"], "1N = 12-14")) == {"notes.bml": "1N = 12-14"}


def test_the_label_of_notes_that_were_left_behind_gives_way_to_new_ones():
    label = {"id": "bridgecard.example/system-notes", "text": "Our system notes apply (edition 00001)"}
    card = load_card("sayc").with_entries([label])
    assert texts(with_notes(card, "1N = 12-14")) == {"notes.bml": "1N = 12-14"}


def test_the_printed_card_gives_a_defined_call_and_not_the_label_of_the_notes():
    card = define("sayc", "1S P", "3C", "Zebra raise", hcp=[7, 10])
    pdf = bridgecard.run(card, {"to": "pdf-drawn"})["output"]
    printed = " ".join(page.extract_text() for page in pypdf.PdfReader(io.BytesIO(pdf)).pages)
    assert "Zebra" in printed
    assert "edition" not in printed
    assert texts(pdf) == texts(card)


def test_a_file_that_replaces_a_defined_call_changes_what_the_card_says():
    card = with_notes(multi(), {OUR_FILE: "2D = 6+!d, weak\n"})
    assert load_card(card).own_calls == {f"{OWN}2d": "6+♦, weak"}
