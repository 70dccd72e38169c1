"""The points for game and slam are counted in `values.py`, and nowhere else."""

import ast
from pathlib import Path

from bridgecard.bidding import values


def is_a_total(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, int | float) and 20 <= node.value <= 37


def test_no_rule_file_subtracts_from_a_total_of_its_own():
    files = list(Path(values.__file__).with_name("conventions").rglob("*.py"))
    assert len(files) > 50
    assert [
        f"{file.name}: {ast.unparse(node)}"
        for file in files
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub) and is_a_total(node.left)
    ] == []
