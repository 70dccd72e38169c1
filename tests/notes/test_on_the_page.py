"""What the notes' editor is told of each line, and of the files that were brought."""

import io
import re
import zipfile

import pytest

import bridgecard
from bridgecard.page import notes as page
from buildtools import WEB


def card_with(text, name="notes.bml"):
    return bridgecard.with_notes({"card_data": {}}, {name: text})


def rows(text, name="notes.bml"):
    return page.rows(card_with(text, name), name, 1, 100)


def marked(text, name):
    typed = [line.encode("utf-16-le") for line in text.split("\n")]
    marks = [mark for row in rows(text, name) for mark in row["marks"]]
    return [(line, typed[line - 1][2 * start : 2 * end].decode("utf-16-le")) for line, start, end in marks]


@pytest.mark.parametrize(
    ("name", "text", "marks"),
    [
        ("a.bml", "1S = 5+!s, zebra crossing", [(1, "zebra crossing")]),
        ("a.bml", "1S = 5+!s, zebra !h /crossing/, 11--15", [(1, "zebra !h /crossing")]),
        ("a.bml", "1S = 5+!s, zebra\n     crossing\n1N = 15-17", [(1, "zebra"), (2, "crossing")]),
        ("a.bml", "1N = balanced, ala", [(1, "ala")]),
        ("a.bml", "1S = 🦓, 5+!s, zebra", [(1, "zebra")]),
        ("a.md", "- 1S: 5+&spades;, <b>zebra</b> &hearts;", [(1, "zebra</b> &hearts;")]),
        ("a.txt", "BBOalert\n,1S,5+!S; zebra", [(2, "zebra")]),
    ],
)
def test_unread_words_are_found_as_they_were_typed(name, text, marks):
    assert marked(text, name) == marks


def test_a_row_gives_each_of_its_calls_and_a_faulty_one_its_fault():
    opening, raised, low = rows("1M = 5+M\n  2M = 6-9, 3+M\n\n1N-\n1C = too low")
    assert [(each["sequence"], each["reading"]) for each in raised["calls"]] == [
        ("1♥ 2♥", "6–9 HCP, 3+ hearts"),
        ("1♠ 2♠", "6–9 HCP, 3+ spades"),
    ]
    assert (opening["status"], opening["auctions"], opening["faults"]) == ("read", 2, [])
    assert (low["line"], low["status"], low["faults"]) == (5, None, ["This call cannot be made after 1NT."])


@pytest.mark.parametrize(
    ("words", "reading"),
    [
        ("transfer to !h", "transfer to ♥"),
        ("NF", "not forcing"),
        ("min or max", "minimum; or maximum"),
        ("weak with 6+!h or game forcing with 5+!s", "6+ hearts, weak; or 5+ spades, game forcing"),
        (
            "relay (weak with 6+!c or GF with 4+!h)",
            "relay, either 6+ clubs, weak; or 4+ hearts, game forcing",
        ),
        ("5+!d, may have 4!s", "5+ diamonds, possibly 4 spades"),
    ],
)
def test_a_reading_says_all_that_was_understood(words, reading):
    assert rows(f"1N-\n2D = {words}")[0]["calls"][0]["reading"] == reading


def test_the_survey_comes_in_parts_that_make_the_whole(monkeypatch):
    monkeypatch.setattr(page, "SURVEYED_AT_ONCE", 2)
    card = card_with("1N = 15-17\n  2C = zebra\n  2D = 5+!h, zebra\n  1C = low")
    first = page.survey(card, 0)
    rest = page.survey(card, first["next"])
    assert [row["status"] for row in first["rows"] + rest["rows"]] == ["read", "unread", "partly"]
    assert (rest["next"], [fault["line"] for fault in rest["faults"]]) == (None, [4])


def test_files_and_zips_make_one_set_and_the_rest_are_named():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("nt.bml", "1N = 15-17")
    found = page.brought({"more.zip": packed.getvalue(), "main.bml": b"#INCLUDE nt.bml", "list.txt": b"Milk"})
    assert ([file["name"] for file in found["files"]], found["leftOut"]) == (
        ["main.bml", "nt.bml"],
        ["list.txt"],
    )
    assert page.card_of(found["files"], "Ours")["name"] == "Ours"
    assert page.brought({"list.txt": b"Milk"}) is None


def test_every_example_in_the_help_is_read():
    source = (WEB / "src/notes/help.js").read_text("utf-8")
    example = re.search(r"EXAMPLE = `(.*?)`", source, re.DOTALL)[1]
    words = re.findall(r'"(.+?)"', re.search(r"WORDS = \{(.*?)\};", source, re.DOTALL)[1])
    assert [row["status"] for row in rows(example)] == ["read"] * 6
    assert len(words) > 20
    assert [each for each in words if bridgecard.read_meaning(each, "1H P", "2S").unread] == []
