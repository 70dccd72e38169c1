"""System notes at the command line: a main file, a folder or a zip, alone or added to a card."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path
from unittest.mock import patch

import pytest

import bridgecard
from bridgecard import api
from bridgecard.cli import main
from bridgecard.notes import gathering

FILES = {
    "main.bml": "#+TITLE: Ours\n\n1N = 14-16 HCP, balanced\n\n#INCLUDE more/twos.bml\n",
    "more/twos.bml": "2D = 5-10 HCP, 6+!h\n  1S = too low\n",
}


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("ours/more").mkdir(parents=True)
    with zipfile.ZipFile("ours.zip", "w") as archive:
        for name, text in FILES.items():
            Path("ours", name).write_text(text)
            archive.writestr(f"ours/{name}", text)
    Path("ours/main.txt").write_text(FILES["main.bml"])


def calls(card):
    return {line["call"]: line["text"] for line in bridgecard.notes_report(card)}


@pytest.mark.parametrize("given", ["ours", "ours/main.bml", "ours/main.txt", "ours.zip"])
@pytest.mark.parametrize(("before", "name"), [([], "Ours"), (["acol", "--notes"], "Acol")])
def test_every_file_is_read_and_a_fault_is_told_once(given, before, name, capsys):
    assert main(["convert", *before, given, "--to", "card"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["name"] == name
    assert calls(out) == {"1NT": "14-16 HCP, balanced", "2D": "5-10 HCP, 6+♥"}
    assert err.count("more/twos.bml, line 2: This call cannot be made after 2♦.") == 1


def test_a_named_format_overrules_the_ending(capsys):
    Path("alerts.md").write_text(",1N,12-14\n")
    Path("card.md").write_text(json.dumps(bridgecard.stock_card("acol")))
    assert calls(bridgecard.run(Path("alerts.md"), {"from": "bboalert"})["output"]) == {"1NT": "12-14"}
    assert main(["validate", "card.md", "--from", "card", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)[0]["name"] == "Acol"
    assert main(["validate", "ours", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)[0]["from"] == "bml"


def test_what_is_not_notes_is_named(capsys):
    with zipfile.ZipFile("photos.zip", "w") as archive:
        archive.writestr("club.png", b"\x89PNG")
    assert main(["convert", "photos.zip", "--to", "card"]) == 1
    assert main(["convert", "acol", "--notes", "missing.bml", "--to", "card"]) == 1
    out, err = capsys.readouterr()
    assert not out
    assert "a zip archive" in err
    assert "missing.bml" in err
    assert "Cannot read gone.json" in bridgecard.run(Path("gone.json"))["diagnostics"][0]["message"]


def test_a_zip_is_unpacked_once_and_a_card_checked_once():
    with patch.object(gathering, "_zipped", wraps=gathering._zipped) as unpacked:
        assert main(["convert", "ours.zip", "--to", "card"]) == 0
    with patch.object(api, "check", wraps=api.check) as checked:
        assert main(["convert", "acol", "--notes", "ours", "--to", "card"]) == 0
    assert (unpacked.call_count, checked.call_count) == (1, 1)


def test_a_card_without_notes_loads_none_of_their_readers():
    script = (
        "import sys; from bridgecard.cli import main; main(['convert', 'acol', '--to', 'link']);"
        "print([name for name in sys.modules if name.startswith('bridgecard.notes')])"
    )
    ran = subprocess.run(
        [sys.executable, "-c", script],
        capture_output=True,
        text=True,
        check=True,
        cwd=Path(bridgecard.__file__).parents[1],
    )
    assert ran.stdout.splitlines()[-1] == "[]"
