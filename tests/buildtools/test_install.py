"""The library and the command line, installed outside the checkout."""

import importlib.util
import os
import shutil
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from buildtools import ROOT, tools

DEAL = "N:AK3.AT62.A92.AQ6 QJT9.KQJ.KQJ.KJT 8765.987.876.987 42.543.T543.5432"
USE = """
import bridgecard, json, sys
assert bridgecard.__file__.startswith(sys.prefix), bridgecard.__file__
card = bridgecard.stock_card("sayc")
json.dump(card, open("card.json", "w"))
robot = bridgecard.Robot(card)
print(robot.call("KJ4.AQ7.K952.QJ3", "").call)
try:
    print(robot.play("QJT9.KQJ.KQJ.KJT", None, "2NT P P P", [])[0] in "SHDC")
except ImportError as error:
    print(error)
"""


def run(*command, cwd):
    env = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "GIT_"))}
    return tools.run(*command, cwd=cwd, env=env)


def wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    (built,) = folder.glob("*-py3-none-any.whl")
    return built


def git_url(folder):
    """A repository of the checkout as it now is, committed or not."""
    if not shutil.which("git"):
        pytest.skip("needs git")
    copy = folder / "repository"
    left_out = shutil.ignore_patterns(".*_cache", ".git", ".venv", "__pycache__", "dist", "node_modules")
    shutil.copytree(ROOT, copy, ignore=left_out)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "-m", "All"]):
        run(*git, *step, cwd=copy)
    return f"git+{copy.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_installed_it_converts_prints_bids_and_with_the_extra_plays(tmp_path, source):
    home = tmp_path / "env"
    venv.create(home, symlinks=not tools.WINDOWS)
    paths = sysconfig.get_paths("venv", {"base": home, "platbase": home})
    python, command = Path(paths["scripts"], "python"), Path(paths["scripts"], "bridgecard")
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        python,
        "install",
        "--no-compile",
        source(tmp_path),
        cwd=tmp_path,
    )

    bid, played = run(python, "-c", USE, cwd=tmp_path).splitlines()
    assert bid == "1NT"
    assert "bridgecard[play]" in played
    assert "System type = 1" in run(command, "convert", "card.json", "--to", "bbsa", cwd=tmp_path)
    run(command, "convert", "card.json", "--to", "pdf-classic", "-o", "card.pdf", cwd=tmp_path)
    assert (tmp_path / "card.pdf").read_bytes().startswith(b"%PDF")
    (tmp_path / "deal.pbn").write_text(f'[Dealer "N"]\n[Vulnerable "None"]\n[Deal "{DEAL}"]\n')
    assert '[Auction "N"]\n2NT' in run(command, "bid", "deal.pbn", "--ns", "card.pdf", cwd=tmp_path)

    # The extra is 166 MB, so it is borrowed from the environment that runs the tests.
    extra = importlib.util.find_spec("endplay") or pytest.skip("endplay has no wheel for this Python")
    Path(paths["purelib"], "extra.pth").write_text(str(Path(extra.origin).parents[1]))
    assert run(python, "-c", USE, cwd=tmp_path).splitlines() == ["1NT", "True"]
