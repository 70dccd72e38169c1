import io

import pytest
from pypdf import PdfReader

import bridgecard
from bridgecard import CardError
from bridgecard.card import stock
from bridgecard.cli import main
from bridgecard.formats import handoff
from bridgecard.game import Seat
from bridgecard.practice.lesson import Lesson
from bridgecard.practice.notes import system_notes

NOTE = 'Bid 2♦ {not 2♥} | "then" pass'


@pytest.fixture(scope="module")
def lesson():
    deals = bridgecard.practice_deals("acol", "jacoby_transfers", count=4, role="start")
    card = bridgecard.stock_card("acol")
    card["card_data"]["_raw"] = {"login": "a-login-name"}
    return bridgecard.make_lesson(card, [{**deal, "commentary": NOTE} for deal in deals], "Transfers")


def test_a_link_carries_the_lesson_but_no_raw_import(lesson):
    link = lesson.link("https://club.example/card/#practice")
    assert link.startswith("https://club.example/card/#lesson=v1.")
    mailed = "\n> ".join(link[at : at + 70] for at in range(0, len(link), 70))
    opened = Lesson.from_link(mailed)
    assert (opened.title, opened.boards) == ("Transfers", lesson.boards)
    assert opened.card.settings == lesson.card.settings
    assert "_raw" in lesson.card.data
    assert "_raw" not in opened.card.data


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"version": 3}, "newer"),
        ({"card": "acol"}, "no card"),
        ({"boards": []}, "from 1 to 64"),
        ({"boards": [{}] * 65}, "at most 64"),
        ({"boards": [{"deal": "N:AK"}]}, "Board 1 of the lesson"),
        ({"title": "x" * 121}, "title is longer"),
        ({"opponents": "martians"}, "not a stock card"),
    ],
)
def test_a_faulty_link_names_its_fault(lesson, changes, message):
    with pytest.raises(CardError, match=message):
        Lesson.from_link("#lesson=" + handoff.pack(lesson.to_json() | changes))


@pytest.mark.parametrize("to", ["pbn", "lin"])
def test_the_key_hand_goes_round_with_its_auction(lesson, to):
    turned = bridgecard.read_deals(bridgecard.export_lesson(lesson, to, rotate=True)).boards
    for seat, board, original in zip(map(Seat.parse, "SWNE"), turned, lesson.bid(), strict=True):
        assert board.deal[seat] == original.deal[Seat.SOUTH]
        assert board.vul.includes(seat) == original.vul.includes(Seat.SOUTH)
        assert board.auction.calls == original.auction.calls
        transfer = min(place for place, note in board.notes.items() if "transfer" in note.text)
        assert board.auction.seat_of(transfer) is seat


def test_hand_records_hold_the_deals_notes_and_explanations(lesson):
    pages = PdfReader(io.BytesIO(bridgecard.export_lesson(lesson, "pdf", paper="a4"))).pages
    assert round(pages[0].mediabox.width) == 595
    assert "Board 4" in pages[0].extract_text()
    assert "Jacoby" not in pages[0].extract_text()
    assert "Jacoby transfer" in pages[1].extract_text()
    assert '"then" pass' in pages[1].extract_text()


def test_system_notes_follow_the_card():
    card = stock.stock_card("beginner").with_values(
        {"notrump.one_nt.range_min": 12, "notrump.one_nt.range_max": 14}
    )
    card = bridgecard.load_card(bridgecard.define_call(card, "1S 2C", "3D", text="Our gadget", hcp=(7, 9)))
    notes = {section.heading: dict(section.rows) for section in system_notes(card)}
    assert "12–14 HCP" in notes["Opening bids"]["1NT"]
    assert "Stayman" in notes["Responses to 1NT"]["2♣"]
    assert set(notes["1NT – 2♣"]) == {"2♦", "2♥", "2♠"}
    assert notes["1♠ – (2♣)"]["3♦"] == "Our gadget: 7–9 HCP"


def test_the_command_line_deals_links_and_exports(tmp_path, capsys):
    deals, link = tmp_path / "set.pbn", tmp_path / "link.txt"
    assert main(["practice", "acol", "stayman", "--boards", "2", "--title", "Week 1", "-o", str(deals)]) == 0
    assert main(["lesson", str(deals), "--card", "acol", "--to", "link", "-o", str(link)]) == 0
    assert main(["lesson", link.read_text().strip()]) == 0
    assert capsys.readouterr().out == deals.read_text(encoding="utf-8")
    assert main(["practice", "acol", "--south", "30+", "--north", "11+"]) == 1
    assert "41 points" in capsys.readouterr().err
    assert main(["lesson", str(deals)]) == 2


def test_probe_tabulates_the_next_call(capsys):
    assert main(["probe", "acol", "1NT P 2C P", "--boards", "60"]) == 0
    rows = {cells[0]: cells for cells in map(str.split, capsys.readouterr().out.splitlines()[3:])}
    assert set(rows) == {"2D", "2H", "2S"}
    assert sum(int(cells[1]) for cells in rows.values()) == 60
    assert rows["2D"][3:6] == ["12-14", "2-3", "2-3"]
    assert main(["probe", "acol", "1NT 1C"]) == 1
    assert "not higher" in capsys.readouterr().err
