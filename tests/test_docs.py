"""The examples in the README and docs/ run as they are written."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from bridgecard.cli import main

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", [p for p in PAGES if ">>> " in p.read_text("utf-8")], ids=lambda p: p.name)
def test_the_python_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # A closing fence would be read as part of the expected output.
    text = re.sub(r"(?m)^```.*$", "", page.read_text("utf-8"))
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0


def test_the_commands_for_cards(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / "docs/library.md").read_text("utf-8")
    commands = re.findall(r"(?m)^bridgecard ((?:convert|validate|compare) .*)$", text)
    assert commands
    assert [command for command in commands if main(shlex.split(command))] == []
