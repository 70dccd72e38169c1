"""Feeds each reader damaged input. Anything but a diagnostic or the documented error is a find."""

import argparse
import re
import subprocess
import sys
from pathlib import Path

from buildtools.cache import CACHE

from .targets import TARGETS

_PROGRESS = re.compile(r"^#(\d+)\s+\w+\s+cov: (\d+)", re.MULTILINE)
_SLOWEST_SECONDS = 20


def fuzz(name: str, seconds: int) -> bool:
    """Runs one target in a process of its own, since libFuzzer ends the process. True if nothing is found."""
    folder = CACHE / "fuzz" / name
    corpus, finds = folder / "corpus", folder / "finds"
    for each in (corpus, finds):
        each.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(TARGETS[name].seeds()):
        (corpus / f"seed-{number}").write_bytes(seed)
    flags = [f"-max_total_time={seconds}", f"-timeout={_SLOWEST_SECONDS}", f"-artifact_prefix={finds}/"]
    command = [sys.executable, "-m", "fuzz.engine", name, str(finds), *flags, str(corpus)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    runs, edges = [("0", "0"), *_PROGRESS.findall(done.stderr)][-1]
    print(f"{name}: {int(runs):,} inputs, {int(edges):,} edges", flush=True)
    print(done.stdout + (done.stderr[-3000:] if done.returncode else ""), end="", flush=True)
    return not (done.returncode or done.stdout)


def main() -> int:
    parser = argparse.ArgumentParser(prog="build.py fuzz", description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=f"default: {', '.join(TARGETS)}")
    parser.add_argument("--seconds", type=int, default=60, help="for each target (default: 60)")
    parser.add_argument("--replay", type=Path, metavar="FILE", help="give the targets this input, once")
    arguments = parser.parse_args()
    names = arguments.targets or list(TARGETS)
    if unknown := [name for name in names if name not in TARGETS]:
        parser.error(f"there is no target {unknown[0]}; there are {', '.join(TARGETS)}")
    if arguments.replay:
        for name in names:
            TARGETS[name].read(arguments.replay.read_bytes())
        return 0
    clean = [fuzz(name, max(arguments.seconds, 1)) for name in names]
    return 0 if all(clean) else 1


sys.exit(main())
