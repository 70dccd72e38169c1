"""A card's system, written out for BBOalert, as BML and for print."""

import io
import re

import pypdf
import pytest

import bridgecard
from bridgecard.cli import main
from bridgecard.game import Auction
from bridgecard.notes.bboalert_writing import BOX, text_for
from bridgecard.notes.gathering import gather
from bridgecard.notes.model import NotesFile
from bridgecard.notes.reading import read_notes
from bridgecard.page import system
from bridgecard.practice import special
from bridgecard.practice.alerts import records, survey
from bridgecard.practice.exports import write_bml
from bridgecard.practice.notes import system_notes

NOTES = """
2D = !Multi: 5-10 HCP, 6+!h or 6+!s
  2N = !asks, 15+ HCP
    3C = max, 6+!h
      3D = <b>relay</b> & 50% more, 18+ HCP

1N-
2C = Stayman
(X) = system on

1M-
3C = !4+M, 7-9 HCP

#VUL Y0

1N = 12-14 HCP, balanced
"""


@pytest.fixture(scope="module")
def card():
    names = {"metadata.partner_names": "Ann Lee and Bob Day", "notrump.smolen.play": False}
    card = bridgecard.load_card("two-over-one").with_values(names)
    card = bridgecard.define_call(card, "1S 2C", "3D", text="Fit jump", hcp=(7, 9), alert=True)
    return bridgecard.load_card(bridgecard.with_notes(card, NOTES))


@pytest.fixture(scope="module")
def booklet(card):
    return system_notes(card)


@pytest.fixture(scope="module")
def small_survey(booklet):
    """Of the booklet's first rounds after 1♠ and 1NT."""
    tables = [each for each in booklet if re.fullmatch(r"(1♠|1NT|Pass – Pass – 1♠) – 2(♣|NT)", each.heading)]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(survey, "_WORTH_FOLLOWING", 0.04)
        patch.setattr(records, "SAMPLES", records.SAMPLES[:1])
        patch.setattr(records, "robots_sections", lambda _: tables)
        yield


@pytest.fixture(scope="module")
def alerts(card, small_survey):
    written = bridgecard.run(card, {"to": "bboalert"})
    assert written["ok"]
    return written["output"]


@pytest.fixture(scope="module")
def read_back(alerts):
    return read_notes(gather(alerts))


def said(notes, auction, call, seat=1, vulnerable=False):
    lines = notes.after(Auction.parse(auction).calls, seat, vulnerable, False)
    return "".join(line.text for line in lines if str(line.call) == call)


@pytest.mark.parametrize(
    ("auction", "call", "seat", "words"),
    [
        ("", "1NT", 4, "15-17 HCP"),
        ("1NT P", "2D", 2, "transfer to hearts"),
        ("1NT P", "2C", 1, "asks for a four-card major"),  # the notes give only its name
        ("1NT P 2C P", "2D", 3, "No four-card major"),
        ("1S P", "2C", 3, "Drury"),
        ("1S P 2C P", "2D", 4, "Drury"),
        ("1S P 2NT P", "3C", 1, "short in ♣"),
        ("1S", "2S", 2, "Michaels"),
        ("1NT", "2D", 1, "spades and hearts"),
        ("1S 2C", "3D", 1, "Fit jump: 7-9 HCP"),
        ("1H P", "3C", 1, "4+♥; 7-9 HCP"),
        ("2D P 2NT P 3C P", "3D", 4, "50 per cent more; 18+ HCP"),
        ("1D 1S 2C P 2H P 3H P 4NT P", "5C", 1, "one or four key cards"),
    ],
)
def test_bboalert_is_given_each_meaning(read_back, auction, call, seat, words):
    assert words in said(read_back, auction, call, seat)


@pytest.mark.parametrize(
    ("auction", "call", "seat"),
    [
        ("1S P", "2C", 2),  # natural, where a passed hand's is Drury
        ("1S P 2C P", "2D", 1),
        ("1S P 2NT P", "3C", 3),  # a passed hand's 2NT is not Jacoby
        ("2NT P 3D P 3H P 4NT P", "5H", 1),
    ],
)
def test_a_meaning_stays_out_of_auctions_that_only_look_alike(read_back, auction, call, seat):
    assert not said(read_back, auction, call, seat)


def test_the_page_gets_the_same_file_in_pieces(card, alerts, monkeypatch):
    monkeypatch.setattr(system, "_PIECE_SECONDS", 0)
    given, pieces = card.export(), 1
    assert system.alerts("acol") is None
    while (written := system.alerts(given)) is None:
        pieces += 1
    assert pieces > 20
    assert written["text"] == alerts
    assert system.alerts(given) is None


def test_vulnerability_is_an_option(read_back):
    assert "12-14" in said(read_back, "", "1NT", seat=3, vulnerable=True)
    assert not read_back.faults


def test_a_call_is_alerted_in_seats_where_the_robots_never_make_it(small_survey):
    card = bridgecard.with_notes("beginner", "1S-3D = 4+!s, 13-15 HCP, artificial")
    rows = [
        row for row in bridgecard.run(card, {"to": "bboalert"})["output"].split("\n") if "1S--,3D," in row
    ]
    assert rows == ["1S--,3D,4+!S; 13-15 HCP; artificial@A"]


def test_every_record_is_safe_and_fits_the_box(alerts):
    rows = [line.split(",") for line in alerts.splitlines()[1:] if not line.startswith("Option")]
    assert alerts.isascii()
    assert ["", "2D", "Multi: 5-10 HCP; 6+!H or 6+!S@A"] in rows
    for _, _, text in rows:
        box, *chat = text.removesuffix("@A").split("#")
        assert len(box) <= BOX
        assert len(chat) < 2
        assert not re.search(r"[%@<&\\]", box + "".join(chat))


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("5+♥, or 6+♠, <8 HCP.", "5+!H or 6+!S; under 8 HCP"),
        ("%script% @I #1", "per centscript per cent at I no. 1"),
        (
            "Key-card Blackwood answer: two or five key cards, without the trump queen.",
            "Key-card Blackwood answer: 2 or 5 key cards without the trump queen",
        ),
        (f"{'Long words ' * 5}end. {'More ' * 5}", f"{'Long words ' * 5}end#More More More More More"),
    ],
)
def test_a_text_is_shortened_before_it_is_split(words, text):
    assert text_for(words) == text


def test_a_card_without_notes_is_written_as_the_robots_play_it():
    written = bridgecard.run(bridgecard.stock_card("beginner"), {"to": "bml"})
    notes = read_notes(gather(written["output"]))
    assert not notes.faults
    assert "* Responses to 1!s" in written["output"]
    assert "15–17 HCP" in said(notes, "", "1NT")
    assert "No four-card major" in said(notes, "1NT P 2C P", "2D")
    assert "Takeout" in said(notes, "1S", "X")


def test_the_booklet_gives_the_notes_among_the_cards_calls(booklet):
    tables = {section.heading: section.rows for section in booklet}
    assert ("2♦ !", "Multi: 5-10 HCP, 6+♥ or 6+♠") in tables["Opening bids"]
    assert [text[:26] for call, text in tables["Opening bids"] if call == "1NT"] == [
        "Notrump opening. 15–17 HCP",
        "If we are vulnerable: 12-1",
    ]
    assert dict(tables["Responses to 1♠"])["3♣ !"] == "4+♠, 7-9 HCP"
    assert "Jacoby 2NT" in dict(tables["Responses to 1♠"])["2NT !"]
    assert tables["1NT – (Double)"] == [("(Double)", "system on")]
    assert "18+ HCP" in dict(tables["2♦ – 2NT – 3♣"])["3♦"]


def test_the_short_notes_give_only_what_is_special(card, tmp_path):
    saved, printed = tmp_path / "ours.txt", tmp_path / "ours.pdf"
    saved.write_text(bridgecard.run(card, {"to": "link"})["output"])
    assert main(["notes", str(saved), "--short", "-o", str(printed)]) == 0
    pages = pypdf.PdfReader(io.BytesIO(printed.read_bytes())).pages
    text = " ".join(" ".join(page.extract_text() for page in pages).split())
    assert len(pages) <= 2
    for words in (
        "Ann Lee and Bob Day",
        "Smolen No",
        "Gerber",
        "Fit jump",
        "The king from KQx",
        "Standard count",
    ):
        assert words in text
    assert "Opening bid. 12" not in text


def test_long_notes_are_cut_to_the_openings_and_the_first_conventional_calls(card, monkeypatch):
    card = bridgecard.load_card(bridgecard.with_notes(card, NOTES + "\n#VUL 00\n\n1C-\n1H = 4+!h, 6+ HCP\n"))

    def printed():
        tables, is_all = special.own_calls(card)
        return {table.heading: [call for call, _ in table.rows] for table in tables}, is_all

    tables, is_all = printed()
    assert is_all
    assert {"Responses to 1♣", "2♦ – 2NT – 3♣"} < tables.keys()
    monkeypatch.setattr(special, "MOST_LINES", 15)
    assert printed() == (
        {
            "Opening bids": ["1NT", "2♦ !"],
            "Responses to 1♥": ["3♣ !"],
            "Responses to 1♠": ["3♣ !"],
            "1♠ – (2♣)": ["3♦ !"],
            "Responses to 1NT": ["2♣"],
            "Responses to 2♦": ["2NT !"],
        },
        False,
    )


WITH_PROSE = """2D = 5-10 HCP, 6+!h or 6+!s

* Style

We /never/ psych
in first seat.

1!c may be short.
"""


def test_the_pairs_prose_is_printed_and_exported():
    card = bridgecard.with_notes("beginner", WITH_PROSE)
    said = [("Style", "We never psych in first seat."), ("Style", "1♣ may be short.")]
    exported = write_bml(bridgecard.load_card(card), {}).output
    assert list(read_notes(gather(exported)).remarks) == said
    pages = pypdf.PdfReader(io.BytesIO(bridgecard.system_notes(card, short=True))).pages
    assert "In our own words\nStyle\nWe never psych in first seat." in "\n".join(
        p.extract_text() for p in pages
    )


def test_markdown_prose_is_kept_without_its_bare_links():
    text = "# Ours\n\n- [Openings](a.md)\n- We **never** psych.\n- We lead low.\n"
    remarks = read_notes([NotesFile("a.md", "markdown", text)]).remarks
    assert [each.text for each in remarks] == ["We never psych.", "We lead low."]


def test_the_short_notes_mark_an_alert_that_the_pair_did_not():
    card = bridgecard.with_notes("beginner", "1S = 5+!s, 12-21 HCP\n" + WITH_PROSE)
    (table,), _ = special.own_calls(bridgecard.load_card(card))
    assert [label for label, _ in table.rows] == ["1♠", "2♦ !"]
