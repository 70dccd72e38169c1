"""`build.py bench [NAME ...]`, or `bench NAME ARGUMENT ...`. A benchmark is a module with `main(argv)`."""

import importlib
import re
import sys
from pathlib import Path

from buildtools import BuildError


def benchmarks() -> list[str]:
    files = sorted(Path(__file__).parent.glob("[a-z]*.py"))
    return [file.stem for file in files if re.search(r"^def main\(", file.read_text("utf-8"), re.MULTILINE)]


def main(argv: list[str]) -> int:
    known = benchmarks()
    if argv and argv[0] not in known:
        print(f"There is no benchmark {argv[0]}. There are: {', '.join(known)}", file=sys.stderr)
        return 2
    names, arguments = (argv or known, []) if set(argv) <= set(known) else (argv[:1], argv[1:])
    status = 0
    for name in names:
        print(f"== {name}", flush=True)
        try:
            result = importlib.import_module(f"bench.{name}").main(arguments)
        except BuildError as error:
            result = str(error)
        except SystemExit as stop:  # Such as for want of ../shared; the other benchmarks can still run.
            result = stop.code
        if isinstance(result, str):
            print(result, file=sys.stderr)
        status |= bool(result)
    return status


sys.exit(main(sys.argv[1:]))
