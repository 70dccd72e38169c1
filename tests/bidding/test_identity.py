"""A convention has one identity, and is declared beside its rules."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

from bridgecard.bidding import conventions, engine
from bridgecard.bidding.conventions.notrump.transfers import JACOBY, TEXAS
from bridgecard.bidding.engine.language.parts import with_parts
from bridgecard.card import CONVENTIONS
from bridgecard.game import Auction, Vulnerability
from tests.bidding.book import bidder, call

RULE_FILES = Path(conventions.__file__).parent
DECLARING = {"Convention", "Part", "two_bid_convention"}
# These only change what other files' rules do, or are read by two files that each need the other.
ELSEWHERE = {
    "slam/treatments.py",
    "slam/asking_style.py",
    "competitive/notrump_defences.py",
    "preempts/two_bid_kinds.py",
}


def test_an_id_belongs_to_one_convention():
    # In a new process, since the manual's examples declare conventions of their own in this one.
    program = (
        "import bridgecard.bidding.engine.language.settings as s\n"
        "for id, each in s.PLAYED_CONVENTIONS.items(): print(id, len(each))"
    )
    folder = RULE_FILES.parents[2]
    ran = subprocess.run(
        [sys.executable, "-c", program], cwd=folder, capture_output=True, text=True, check=True
    )
    counts = dict(line.split() for line in ran.stdout.splitlines())
    assert len(counts) > 100
    assert [id for id, count in counts.items() if count != "1"] == []


def test_a_part_is_switched_apart_but_its_calls_belong_to_the_whole():
    assert TEXAS in with_parts(JACOBY.id)
    robot = bidder({"notrump.transfers.jacoby": False, "notrump.transfers.texas": True})
    assert (robot.ours.plays(JACOBY), robot.ours.plays(TEXAS)) == (False, True)
    assert call(robot, "KJ9742.A3.K6.974", "1NT P") == "4H"
    assert robot.position(Auction.parse("1NT P 4H"), Vulnerability.NONE).rho.used(JACOBY)


def declared_in(tree):
    for statement in tree.body:
        calls = (node.func for node in ast.walk(statement) if isinstance(node, ast.Call))
        if isinstance(statement, ast.Assign) and DECLARING & {getattr(each, "id", None) for each in calls}:
            yield statement.targets[0].id


def test_a_convention_is_declared_in_a_file_with_rules_that_use_it():
    declared, astray = [], []
    for file in RULE_FILES.rglob("*.py"):
        tree, name = ast.parse(file.read_text("utf-8")), file.relative_to(RULE_FILES).as_posix()
        functions = [each for each in tree.body if isinstance(each, ast.FunctionDef)]
        has_rules = any(ast.unparse(each.returns) == "Rules" for each in functions)
        read = {
            node.id
            for node in ast.walk(tree)
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)
        }
        for convention in declared_in(tree):
            declared.append(convention)
            if name not in ELSEWHERE and not (has_rules and convention in read):
                astray.append(f"{name}: {convention}")
    assert len(declared) > 100
    assert astray == []


@pytest.mark.parametrize(
    "file", sorted(Path(engine.__file__).parent.rglob("*.py")), ids=lambda file: file.stem
)
def test_the_engine_names_no_convention(file):
    source = file.read_text("utf-8")
    imported = [node.module or "" for node in ast.walk(ast.parse(source)) if isinstance(node, ast.ImportFrom)]
    assert [module for module in imported if {"conventions", "judgement"} & set(module.split("."))] == []
    assert [each.name for each in CONVENTIONS.values() if each.name in source] == []
