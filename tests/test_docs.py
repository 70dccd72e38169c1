"""The examples in the README and docs/ run as they are written, and their links and indexes are whole."""

import contextlib
import doctest
import re
import shlex
from pathlib import Path

import pytest

import bridgecard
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


def _anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)$", page.read_text("utf-8"))
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    broken = []
    for page in PAGES:
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in _anchors(target)):
                broken.append(f"{page.name}: {file}#{anchor}")
    assert broken == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_library_page_has_every_public_name_command_and_stock_card(capsys):
    with contextlib.suppress(SystemExit):
        main(["--help"])
    commands = re.findall(r"(?m)^ {4}([a-z]+)\b", capsys.readouterr().out)
    assert "convert" in commands
    cards = [file.stem for file in ROOT.glob("spec/stock/*.toml")]
    text = (ROOT / "docs/library.md").read_text("utf-8")
    assert [name for name in (*bridgecard.__all__, *commands, *cards) if f"`{name}`" not in text] == []
