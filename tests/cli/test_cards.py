"""The commands convert, validate and compare."""

import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import bridgecard
from bridgecard.cli import main
from bridgecard.cli.files import WrongCall, write_output

BAD = {"name": "Bad", "card_data": {"notrump": {"one_nt": {"range_min": 40}}}}


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("bad.json").write_text(json.dumps(BAD))
    return lambda *arguments: (main(arguments), *capsys.readouterr())


def test_a_card_goes_through_a_file_a_link_and_standard_input(command, monkeypatch):
    assert command("convert", "acol", "--to", "card", "--name", "Ours", "-o", "ours.json") == (0, "", "")
    _, link, _ = command("convert", "ours.json", "--to", "link", "--base", "https://club.example/")
    assert link.startswith("https://club.example/#import=v1.")
    assert json.loads(command("convert", link.strip(), "--to", "card")[1])["name"] == "Ours"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(link.encode())))
    data = json.loads(command("convert", "-", "--to", "card_data")[1])
    assert data == bridgecard.stock_card("acol")["card_data"]


def test_a_card_with_an_error_is_converted_and_exits_1(command):
    code, out, err = command("convert", "bad.json", "--to", "card_data")
    assert (code, json.loads(out)) == (1, BAD["card_data"])
    assert err.startswith("error: notrump.one_nt.range_min")


@pytest.mark.parametrize(
    "arguments",
    [(), ("nonsense",), ("convert", "acol"), ("convert", "acol", "--to", "word"), ("compare", "acol")],
)
def test_a_wrong_call_exits_2(command, arguments):
    code, out, err = command(*arguments)
    assert (code, out) == (2, "") and "usage" in err


def test_a_good_file_outlives_a_failed_conversion_or_write(command, monkeypatch):
    Path("good.json").write_text("good")
    Path("letter.txt").write_text("Dear partner")
    assert command("convert", "letter.txt", "--to", "card", "-o", "good.json")[0] == 1

    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    code, _, err = command("convert", "acol", "--to", "card", "-o", "good.json")
    assert code == 1 and "No space left" in err
    assert Path("good.json").read_text() == "good"
    assert sorted(os.listdir()) == ["bad.json", "good.json", "letter.txt"]


def test_validate_goes_on_past_a_bad_file(command):
    code, out, err = command("validate", "missing.json", "bad.json", "sayc")
    assert (code, out) == (1, "missing.json: 1 error\nbad.json: 1 error\nsayc: ok\n")
    assert "Cannot read missing.json" in err
    results = json.loads(command("validate", "--json", "bad.json", "sayc")[1])
    assert [(result["file"], result["ok"]) for result in results] == [("bad.json", False), ("sayc", True)]


def test_compare_prints_the_differences(command):
    code, out, _ = command("compare", "beginner", "acol")
    assert code == 0 and "  1NT range\n    Beginner: 15 to 17\n    Acol:     12 to 14\n" in out
    assert command("compare", "acol", "acol")[1] == "The cards agree.\n"


def test_a_cards_text_cannot_command_the_terminal(command):
    text = "\x1b[2J\x9b\u202e"
    data = {"general": {"system": text, text: 1}}
    Path("odd.json").write_text(json.dumps({"name": text, "card_data": data}))
    converted = command("convert", "odd.json", "--to", "card_data")
    assert json.loads(converted[1]) == data
    for _, out, err in (converted, command("validate", "odd.json"), command("compare", "odd.json", "acol")):
        assert not set(out + err) & set("\x1b\x9b\u202e")


def test_a_terminal_gets_no_control_characters_and_no_pdf(capsys, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    write_output("a\x1b[2J\r\n", None)
    assert capsys.readouterr().out == "a\\u001b[2J\n"
    with pytest.raises(WrongCall, match="-o"):
        write_output(b"%PDF", None)


def test_the_module_runs_in_a_terminal_without_suit_symbols():
    environment = {**os.environ, "PYTHONIOENCODING": "ascii", "PYTHONPATH": os.pathsep.join(sys.path)}
    call = [sys.executable, "-m", "bridgecard", "compare", "sayc", "acol"]
    done = subprocess.run(call, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "") and "12 to 14" in done.stdout
