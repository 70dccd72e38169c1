"""Full disks, closed streams, names that are not UTF-8, and processes that die."""

import json
import multiprocessing
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import bridgecard
from bridgecard.cli import main, match

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full, and bytes as file names")
ENVIRONMENT = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "PYTHONUNBUFFERED": ""}
ZOE = os.fsdecode("Zoë".encode("cp1252"))


def shell(line):
    call = ["sh", "-c", f'"$0" -m bridgecard {line}', sys.executable]
    done = subprocess.run(call, env=ENVIRONMENT, capture_output=True, text=True, timeout=120)
    return done.returncode, done.stdout, done.stderr


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "line",
    ["convert acol --to card", "validate acol", "compare acol sayc", "probe acol 1NT --boards 1", "--help"],
)
@pytest.mark.parametrize(
    ("stream", "cause"), [(">/dev/full", "No space left on device"), (">&-", "Bad file descriptor")]
)
def test_output_that_cannot_be_written_is_one_error(line, stream, cause):
    assert shell(f"{line} {stream}") == (1, "", f"error: Cannot write to standard output: {cause}.\n")


def test_closed_input_is_one_error():
    error = "error: Cannot read standard input: Bad file descriptor.\n"
    assert shell("convert - --to card <&-") == (1, "", error)


def test_streams_that_are_not_needed_may_be_closed():
    assert shell("convert acol --to card -o ours.json <&- >&- 2>&-") == (0, "", "")
    assert json.loads(Path("ours.json").read_bytes())["name"] == "Acol"


@pytest.mark.parametrize("stream", ["2>&-", "2>/dev/full"])
def test_warnings_that_nobody_hears_leave_the_result_alone(stream):
    data = {"notrump": {"staymen": {"play": True}}}
    Path("odd.json").write_text(json.dumps(data))
    code, out, _ = shell(f"convert odd.json --to card_data {stream}")
    assert (code, json.loads(out)) == (0, data)
    assert shell(f"nonsense {stream}")[:2] == (2, "")


def test_a_file_whose_name_is_not_utf8(capsys):
    assert main(["convert", "acol", "--to", "card", "-o", ZOE]) == 0
    assert main(["validate", "--json", ZOE, f"{ZOE}.missing"]) == 1
    found = [(each["file"], each["ok"]) for each in json.loads(capsys.readouterr().out)]
    assert found == [("Zo\ufffd", True), ("Zo\ufffd.missing", False)]


@pytest.mark.parametrize(
    ("line", "written"),
    [
        ("convert acol --to card --name {}", '"name": "Zoë"'),
        ("convert acol --to link --base https://club.example/{}", "https://club.example/Zoë#import="),
        ("practice acol --south 15-17 --boards 1 --title {}", '"Zoë"'),
        ("practice acol --south 15-17 --boards 1 --to link --title {0} --page /{0}", "/Zoë#"),
    ],
)
def test_words_that_are_not_utf8_are_read_as_in_a_file(capsys, line, written):
    assert main(line.format(ZOE).split()) == 0
    assert written in capsys.readouterr().out


def test_a_loop_of_links_is_no_crash():
    Path("loop").symlink_to("loop")
    assert main(["convert", "acol", "--to", "card", "-o", "loop"]) == 0
    assert bridgecard.load_card(Path("loop").read_bytes()).name == "Acol"


def test_a_match_ends_when_a_worker_dies_and_reports_what_was_played(capsys, monkeypatch):
    pytest.importorskip("endplay")
    others = set(multiprocessing.active_children())

    def kill_a_worker(done, boards):
        if done == 1:
            (set(multiprocessing.active_children()) - others).pop().kill()

    monkeypatch.setattr(match, "_progress", kill_a_worker)
    assert main(["match", "acol", "sayc", "--boards", "2000", "--jobs", "2"]) == 1
    out, err = capsys.readouterr()
    assert "of 2000 boards: a process failed" in err and "acol against sayc" in out
    assert set(multiprocessing.active_children()) == others


def test_the_workers_end_when_the_match_is_killed():
    pytest.importorskip("endplay")
    call = [sys.executable, "-m", "bridgecard", "match", "acol", "acol", "--boards", "200", "--jobs", "2"]
    with subprocess.Popen(call, env=ENVIRONMENT, stderr=subprocess.PIPE, stdout=subprocess.PIPE) as command:
        assert command.stderr.readline() == b"Board 20 of 200\n"
        command.kill()
        # The workers share these pipes, which close only when the last of them has gone.
        assert command.communicate(timeout=120)[0] == b""


def test_ctrl_c_while_the_workers_are_starting_is_quiet(tmp_path):
    pytest.importorskip("endplay")
    # Each worker says that it has begun to load, and then stays at that stage.
    Path("sitecustomize.py").write_text(
        "import os, sys, time\n"
        "if '--multiprocessing-fork' in sys.argv:\n"
        "    os.write(1, b'loading\\n')\n"
        "    time.sleep(600)\n"
    )
    with subprocess.Popen(
        [sys.executable, "-m", "bridgecard", "match", "acol", "sayc", "--jobs", "2"],
        env={**ENVIRONMENT, "PYTHONPATH": f"{tmp_path}{os.pathsep}{ENVIRONMENT['PYTHONPATH']}"},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        # A suite that is run in the background inherits a deaf ear.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as command:
        assert command.stdout.readline() == b"loading\n"
        os.killpg(command.pid, signal.SIGINT)
        assert (command.communicate(timeout=120)[1], command.returncode) == (b"", 130)
