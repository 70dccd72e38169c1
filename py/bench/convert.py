"""How long conversions take, as multiples of `json.loads` and `json.dumps` of the same card."""

import argparse
import json
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import bridgecard
from bridgecard import formats
from bridgecard.formats import native

SAMPLES = Path(__file__).resolve().parents[3] / "shared" / "samples"
DENSEST = "card/older-paths-export.json"
OTHERS = ("bridgodex/dense.json", "bbo/club-card.json", "swan/bw-standard.json")
TARGET = 50
OUTPUTS = [name for name, each in formats.WRITERS.items() if not (name.startswith("pdf") or each.asks_robots)]


def cpu_time(work: Callable[[], object], repeats: int) -> float:
    start = time.process_time()
    for _ in range(repeats):
        work()
    return (time.process_time() - start) / repeats


def ratio(work: Callable[[], object], text: str, rounds: int) -> tuple[float, float]:
    """The ratio to the baseline, and seconds. The two take turns, and each counts its best round."""
    work()
    times = [(cpu_time(work, 3), cpu_time(lambda: json.dumps(json.loads(text)), 30)) for _ in range(rounds)]
    ours, baseline = map(min, zip(*times, strict=True))
    return ours / baseline, ours


def convert(source: object, to: str) -> None:
    result = bridgecard.run(source, {"to": to})
    if not result["ok"]:
        raise SystemExit(f"The conversion to {to} failed: {result['diagnostics'][0]['message']}")


def row(title: str, source: str, baseline: str, rounds: int) -> float:
    results = [ratio(partial(convert, source, to), baseline, rounds) for to in OUTPUTS]
    slowest = max(seconds for _, seconds in results)
    print(f"{title:30}" + "".join(f"{times:10.1f}" for times, _ in results) + f"{slowest * 1000:12.1f}")
    return max(times for times, _ in results)


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    rounds = parser.parse_args(argv).rounds
    if not SAMPLES.is_dir():
        raise SystemExit("This benchmark needs ../shared/samples.")
    densest = (SAMPLES / DENSEST).read_text("utf-8")
    print(f"{'from':30}" + "".join(f"{to[-9:]:>10}" for to in OUTPUTS) + f"{'slowest ms':>12}")
    worst = row(DENSEST, densest, densest, rounds)
    for to in ("link", "bbsa"):
        source = bridgecard.run(densest, {"to": to})["output"]
        worst = max(worst, row(f"  the same, as {to}", source, densest, rounds))
    for name in OTHERS:
        text = (SAMPLES / name).read_text("utf-8")
        worst = max(worst, row(name, text, text, rounds))
    print(f"Worst: {worst:.1f} times the baseline; the target is {TARGET}.")

    card = bridgecard.load_card(densest)
    for count in (50, 500):
        backup = json.dumps(native.bundle([card] * count))
        seconds = cpu_time(partial(bridgecard.read_cards, backup), 1)
        print(f"A backup of {count} cards, {len(backup) / 1e6:.1f} MB: {seconds / count * 1000:.2f} ms each")
    return 0
