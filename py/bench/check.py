"""Checking the sample systems: what is found, and whether the time keeps in step with their size."""

import argparse
import time
from collections import Counter

from bridgecard.checking import check_system
from bridgecard.pair_notes import with_notes

from .boards import shared_file


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="check", description=__doc__)
    parser.add_argument("systems", nargs="*", help="parts of the folders' names; all by default")
    parser.add_argument("--show", type=int, default=0, metavar="N", help="print the first N findings of each")
    args = parser.parse_args(argv)
    first = 0.0
    for folder in sorted(shared_file("samples/notes").iterdir()):
        if folder.is_dir() and any(part in folder.name for part in args.systems or [""]):
            card, started = with_notes(None, folder), time.process_time()
            report = check_system(card)
            each = (time.process_time() - started) / report["calls"]
            first = first or each
            kinds = Counter(found["kind"] for found in report["findings"])
            print(
                f"{folder.name}: {report['calls']} calls ({report['unreached']} unreached), "
                f"{1000 * each:.0f} ms each, {each / first:.2f} times the first; {dict(kinds)}"
            )
            for found in report["findings"][: args.show]:
                print(f"  {found['title']}, {found['how_often']}: {found['text']}")
                print(f"    {' | '.join(map(str, (found['example'] or {}).values()))}")
