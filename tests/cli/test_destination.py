"""What `-o` may replace, and under which endings."""

import json
import os
import sys
from pathlib import Path

import pytest

import bridgecard
from bridgecard.cli import main
from bridgecard.formats import limits, native
from bridgecard.table.files import read_deals
from tests.formats.pdf.helpers import edited, printed

DEAL = '[Deal "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"]\n'
BOARD = f'[Board "1"]\n[Dealer "N"]\n{DEAL}'
PRACTICE = "practice acol --south 15-17 --boards 1"


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    acol, sayc = map(bridgecard.load_card, ("acol", "sayc"))
    backup = native.bundle([acol, sayc])
    bbo = bridgecard.run(acol, {"to": "bbo"})["output"]
    files = {
        "backup": json.dumps(backup),
        "b.json": json.dumps(backup),
        "damaged.json": json.dumps({**backup, "cards": [acol.export(), {"name": "Half"}]}),
        "bbo.json": json.dumps({**bbo, "cards": bbo["cards"] * 2}),
        "ours": json.dumps(acol.export()),
        "deals.pbn": BOARD,
        "faulty.pbn": f'{BOARD}\n[Board "2"]\n[Deal "N:AKQ"]\n',
        "played.pbn": f'{BOARD}[Auction "N"]\n7S Pass Pass Pass\n',
    }
    for name, text in files.items():
        Path(name).write_text(text)
    Path("alias").symlink_to("ours")
    return lambda line: (main(line.split()), capsys.readouterr().err)


def folder():
    return {file.name: file.read_bytes() for file in Path().iterdir()}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("convert b.json --to card -o b.json", "several cards"),
        ("convert b.json --index 1 --to card -o ./b.json", "several cards"),
        ("convert acol --to card -o b.json", "several cards"),
        ("convert damaged.json --to card -o damaged.json", "several cards"),
        ("convert bbo.json --to bbo -o bbo.json", "several cards"),
        ("convert acol --to card -o b.json/", "Not a directory"),
        ("convert acol --to card -o b.json/.", "Not a directory"),
        ("convert acol --to card -o missing/../b.json", "No such file"),
        ("convert acol --to card -o missing/", "No such file"),
        ("notes acol -o backup", "several cards"),
        ("bid deals.pbn --ns acol -o backup", "several cards"),
        (f"{PRACTICE} -o backup", "several cards"),
        ("lesson deals.pbn --card acol -o backup", "several cards"),
        ("convert ours --to bbsa -o ours", "also an input"),
        ("convert ours --to card_data -o alias", "also an input"),
        ("notes ours -o ours", "also an input"),
        ("practice ours -o ours", "also an input"),
        ("bid deals.pbn --ns acol --ew ours -o ours", "also an input"),
        ("bid faulty.pbn --ns acol -o faulty.pbn", "also an input"),
        ("bid played.pbn --ns acol -o played.pbn", "also an input"),
        ("lesson played.pbn --card acol -o played.pbn", "also an input"),
    ],
)
def test_a_file_that_holds_more_than_the_output_is_kept(command, line, cause):
    before = folder()
    code, err = command(line)
    assert code == 1 and cause in err
    assert folder() == before


@pytest.mark.parametrize("line", ["bid in.pbn --ns acol -o out.pbn", "lesson in.pbn --card acol -o out.pbn"])
def test_a_guess_is_a_warning_and_an_ending_is_refused_by_name(command, line):
    Path("in.pbn").write_text(f'{BOARD}[Contract "4H"]\n')
    code, err = command(line)
    assert code == 0 and "Nothing says who plays 4♥" in err
    Path("in.pbn").write_text('[Deal "N:AJ.K.. 87.7.. 4.2..A KQ.A.."]\n')
    code, err = command(line)
    assert code == 1 and "this is a 3-card ending" in err


ONE = {"name": "Ours", "card_data": {}}
TWO = json.dumps({"schema": native.BUNDLE_SCHEMA, "cards": [ONE, ONE]})
LESSONS = {"bridgecard": {"version": 1, "lessons": [{"title": "Week 3"}]}}
BBO_XML = '<cc_card err="0" title="Ours" cc="&lt;cc/&gt;"/>'
BACKUPS = {
    "BBO's XML, cut short": f"<cc_cards>{BBO_XML * 3}"[:-9].encode(),
    "BBO's XML, in capitals and with no root": (BBO_XML.upper() * 2).encode(),
    "cut short": TWO[:-20].encode(),
    "cut short, in UTF-16": TWO[:-20].encode("utf-16"),
    "its start lost": bytes(60) + TWO[60:].encode(),
    "words before it": f"Here are my cards:\n{TWO}".encode(),
    "a bare list": json.dumps([ONE, ONE]).encode(),
    "too large": json.dumps({"cards": [{**ONE, "description": "x" * 200_000}]}).encode(),
    "one card and lessons": json.dumps({"schema": native.BUNDLE_SCHEMA, "cards": [ONE], **LESSONS}).encode(),
    "only lessons": json.dumps({"schema": native.BUNDLE_SCHEMA, "cards": [], **LESSONS}).encode(),
    "lessons beside a card": json.dumps({**ONE, **LESSONS}).encode(),
    "lessons, cut short": json.dumps(LESSONS)[:-5].encode(),
}


@pytest.mark.parametrize("kind", BACKUPS)
def test_a_backup_is_kept_in_whatever_state(command, monkeypatch, kind):
    monkeypatch.setattr(limits, "FILE_BYTES", 100_000)
    Path("mine.json").write_bytes(BACKUPS[kind])
    code, err = command("convert acol --to card -o mine.json")
    assert code == 1 and "is a backup" in err
    assert Path("mine.json").read_bytes() == BACKUPS[kind]


@pytest.mark.parametrize(
    "text", ["", "Notes on our cards: none", json.dumps(ONE), json.dumps(ONE)[:-3], f"<cc_cards>{BBO_XML}"]
)
def test_a_file_that_is_no_backup_is_replaced(command, text):
    Path("old.json").write_text(text)
    assert command("convert acol --to card -o old.json") == (0, "")
    assert bridgecard.load_card(Path("old.json").read_bytes()).name == "Acol"


def test_a_read_only_file_is_kept(command, monkeypatch):
    # Permissions do not bind root, as whom the tests may run.
    monkeypatch.setattr(os, "access", lambda path, mode: Path(path).name != "ours")
    before = folder()
    assert command("convert sayc --to card -o ours") == (
        1,
        "error: Cannot write ours: the file is read-only.\n",
    )
    assert folder() == before


def test_a_pdf_is_not_printed_over_itself_when_a_box_was_not_read(command):
    scored = edited(printed({}, "pdf-classic"), {"PLUSN NONE": "420"})
    Path("card.pdf").write_bytes(scored)
    code, err = command("convert card.pdf --to pdf-classic -o card.pdf")
    assert code == 1 and '“Score sheet, board 1, plus” now says "420"' in err and "also an input" in err
    assert Path("card.pdf").read_bytes() == scored


def test_standard_input_is_an_input_too(command, monkeypatch):
    with open("ours") as file:
        monkeypatch.setattr(sys, "stdin", file)
        code, err = command("convert - --to bbsa -o ours")
    assert code == 1 and "also an input" in err


def test_a_file_is_rewritten_in_place_when_nothing_is_lost(command):
    assert command("convert ours --to card --name Pat -o ours") == (0, "")
    assert bridgecard.load_card(Path("ours").read_bytes()).name == "Pat"
    for _ in range(2):
        assert command("bid deals.pbn --ns acol -o deals.pbn")[0] == 0
        assert command("lesson deals.pbn --card acol --title Week -o deals.pbn")[0] == 0
    (board,) = read_deals(Path("deals.pbn").read_bytes()).boards
    assert board.auction.is_over and board.title == "Week"


@pytest.mark.parametrize(
    ("line", "fits"),
    [
        (f"{PRACTICE} -o set.html", ".pbn or .lin or .pdf"),
        (f"{PRACTICE} --to lin -o set.pdf", ".lin"),
        (f"{PRACTICE} --to link -o set.PDF", ".txt"),
        ("practice acol -o list.pdf", ".txt"),
        ("lesson deals.pbn --card acol -o set.docx", ".pbn or .lin or .pdf"),
        ("bid deals.pbn --ns acol -o bid.pdf", ".pbn or .lin"),
        ("notes acol -o notes.txt", ".pdf"),
        ("convert acol --to card -o card.pdf", ".json"),
        ("convert acol --to bbsa -o card.docx", ".bbsa"),
    ],
)
def test_an_ending_that_does_not_fit_is_refused(command, line, fits):
    before = folder()
    code, err = command(line)
    assert code == 2 and f"end its name with {fits}" in err
    assert folder() == before


@pytest.mark.parametrize(
    ("line", "mark", "warned"),
    [
        ("bid deals.pbn --ns acol -o out.LIN", "md|", False),
        ("bid deals.pbn --ns acol -o out.txt", "[Deal ", False),
        (f"{PRACTICE} -o pdf", "[Deal ", False),
        (f"{PRACTICE} --to pbn -o week.1", "[Deal ", True),
        ("convert acol --to card -o card.bak", '"card_data"', True),
    ],
)
def test_the_ending_or_the_option_picks_the_format(command, line, mark, warned):
    code, err = command(line)
    assert (code, "though it is named" in err) == (0, warned)
    assert mark in Path(line.split()[-1]).read_text("utf-8")
