"""How well descriptions are read: against the model-labelled phrases, and in each sample system."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterator
from time import process_time
from typing import Any

from bridgecard.meanings import read_meaning
from bridgecard.notation.hands import read_description
from bridgecard.notation.hands.tree import Unread, terms
from bridgecard.notes.gathering import gather
from bridgecard.notes.reading import read_notes

from .boards import SHARED, shared_file


def grade(label: list[int], read: tuple[int, int], most: int) -> str:
    """An end that the label leaves open may be inferred, as five hearts are from "5+♥, balanced"."""
    (low, high), (least, greatest) = label, read
    if (low and least > low) or (high < most and greatest < high) or least > high or greatest < low:
        return "against"
    return "right" if least >= low and greatest <= high else "omitted"


def graded(case: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Each stated range, length and force: its grade, and what was read."""
    meaning = read_meaning(case["text"], case["auction"], case["call"])
    if case["hcp"]:
        yield grade(case["hcp"], meaning.hcp, 37), f"{meaning.hcp} for {case['hcp']} HCP"
    for suit, label in (case["lengths"] or {}).items():
        yield grade(label, meaning.lengths[suit], 13), f"{meaning.lengths[suit]} for {label} {suit}"
    if force := case["forcing"]:
        verdict = "right" if meaning.force == force else "against" if meaning.force else "omitted"
        yield verdict, f"{meaning.force} for {force}"


def status(text: str) -> str:
    unread = [isinstance(term, Unread) for term in terms(read_description(text).tree)]
    return "wholly" if not any(unread) else "unread" if all(unread) else "partly"


def shares(counts: Counter[str], *names: str) -> str:
    return ", ".join(f"{name} {counts[name]} ({counts[name] / counts.total():.1%})" for name in names)


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="phrases", description=__doc__)
    parser.add_argument("--misses", action="store_true", help="list those of the half used for tuning")
    args = parser.parse_args(argv)
    cases = [json.loads(line) for line in shared_file("corpus/phrases.jsonl").read_text("utf-8").splitlines()]
    for name, half in (("even lines (tuned on)", cases[1::2]), ("odd lines (kept unread)", cases[::2])):
        grades = [(case["text"], *each) for case in half for each in graded(case)]
        counts = Counter(verdict for _, verdict, _ in grades)
        print(f"{name}: {len(grades)} stated, {shares(counts, 'right', 'omitted', 'against')}")
        for text, verdict, read in grades if args.misses and name.startswith("even") else ():
            if verdict != "right":
                print(f"  {verdict}: {read}: {text!r}")
    for folder in sorted(each for each in (SHARED / "samples/notes").iterdir() if each.is_dir()):
        start = process_time()
        lines = read_notes(gather(folder)).lines
        files = process_time() - start
        # A row such as 2M counts once.
        rows = {(line.source, line.text) for line in lines if line.text and not line.theirs}
        start = process_time()
        counts = Counter(status(text) for _, text in rows)
        ratio = (process_time() - start) / files
        print(f"{folder.name}: {len(rows)} lines, {shares(counts, 'wholly', 'partly', 'unread')}; ", end="")
        print(f"{ratio:.1f} times as long as reading the files")


if __name__ == "__main__":
    main(sys.argv[1:])
