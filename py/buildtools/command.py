"""The command line of build.py. It runs on a bare Python, and hands over to an environment of ours."""

import argparse
import subprocess
import sys
from pathlib import Path

from buildtools import ROOT, SITE, SPEC, BuildError, tools

USAGE = """python3 build.py [build | serve] [options]
       python3 build.py test [pytest arguments]
       python3 build.py check | smoke [BROWSER ...] | bench [NAME ...]
       python3 build.py fuzz [TARGET ...] [--seconds N]"""
COMMANDS = """commands:
  build   write the static site to dist/site/ (the default)
  serve   build it, and serve it on loopback
  test    every check and test; with arguments, only pytest with those
  check   only the linters, the type checks and the direction of imports
  smoke   try the built site in WebKit, in WebKit as an iPad, and in Firefox
  bench   run the benchmarks, or the ones named
  fuzz    feed the readers damaged input, guided by coverage"""
# These take arguments of their own, and run as modules in the test environment.
MODULES = {
    "test": ["buildtools.checks", "test"],
    "check": ["buildtools.checks", "check"],
    "smoke": ["buildtools.smoke"],
    "bench": ["bench"],
}


def blanks() -> list[str]:
    """The forms that can be printed on an official blank: those with a table of boxes."""
    return sorted(table.parent.name for table in SPEC.glob("print/*/boxes.tsv"))


def parser() -> argparse.ArgumentParser:
    result = argparse.ArgumentParser(
        prog="build.py", usage=USAGE, epilog=COMMANDS, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = result.add_argument
    commands = ["build", "serve", "fuzz", *MODULES]
    add("command", nargs="?", default="build", choices=commands, help=argparse.SUPPRESS)
    add("--out", type=Path, default=SITE, metavar="FOLDER", help="where to write the site")
    add("--url", help="where the site will be hosted: the `link` output then points there")
    for form in blanks():
        add(
            f"--template-{form}",
            type=Path,
            metavar="PDF",
            help=f"an official blank {form.title()} card to fill",
        )
    add("--port", type=int, help="for serve (default: 8000, or any free port if that is taken)")
    return result


def main(argv: list[str]) -> int:
    try:
        if argv and argv[0] in MODULES:
            command = [str(tools.environment("test")), "-m", *MODULES[argv[0]], *argv[1:]]
            return subprocess.call(command, cwd=ROOT, env=tools.python_env())
        if argv[:1] == ["fuzz"]:
            command = [str(tools.environment("fuzz")), "-m", "fuzz", *argv[1:]]
            return subprocess.call(command, env=tools.python_env())
        parser().parse_args(argv)
        return subprocess.call(
            [tools.environment("build"), "-m", "buildtools", *argv], env=tools.python_env()
        )
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
