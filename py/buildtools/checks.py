"""`test` and `check`, inside the test environment."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from buildtools import PY, ROOT, WEB, BuildError, actionlint, apt, browser, imports, tools, website

PYTHON = [sys.executable, "-m"]
MOST_WORKERS = 4


def _fault(command: list[str | Path], folder: Path) -> str:
    try:
        tools.run(*command, cwd=folder)
    except BuildError as error:
        return str(error)
    return ""


def static_checks() -> list[str]:
    """Run the linters and type checks. Gives the names of those that failed."""
    commands: dict[str, tuple[list[str | Path], Path]] = {
        "ruff check": ([*PYTHON, "ruff", "check", "--output-format=concise"], ROOT),
        "ruff format": ([*PYTHON, "ruff", "format", "--check"], ROOT),
        "mypy": ([*PYTHON, "mypy"], ROOT),
        "biome": ([*tools.npm_tool("@biomejs/biome/bin/biome"), "check", "--error-on-warnings"], WEB),
        "tsc": (tools.npm_tool("typescript/bin/tsc"), WEB),
        "actionlint": ([*actionlint.command(), *sorted(ROOT.glob(".github/workflows/*.y*ml"))], ROOT),
    }
    with ThreadPoolExecutor() as background:
        running = {name: background.submit(_fault, *command) for name, command in commands.items()}
        faults = {"direction of imports": "\n".join(imports.wrong_imports(PY))}
        faults |= {name: check.result() for name, check in running.items()}
    for name, fault in faults.items():
        print(f"{name}: FAILED\n{fault}" if fault else f"{name}: ok", flush=True)
    return [name for name, fault in faults.items() if fault]


def prepare() -> None:
    """Build the site while the system's packages, if any are missing, are installed."""
    with ThreadPoolExecutor() as background:
        built = background.submit(website.build)
        browser.ensure_chromium()
        if not shutil.which("pdftoppm") and not apt.install("poppler-utils"):
            print(
                "Poppler is missing, so tests that look at printed pages are skipped. Install poppler-utils."
            )
        if not shutil.which("dealer", path=apt.PATH_WITH_GAMES) and not apt.install("dealer"):
            print("Dealer is missing, so the tests that it judges are skipped. Install dealer.")
        built.result()


def main(command: str, *arguments: str) -> int:
    if arguments:
        return subprocess.call([*PYTHON, "pytest", *arguments])
    if command == "check":
        website.build()
        return 1 if static_checks() else 0
    prepare()
    failed = static_checks()
    workers = min(os.cpu_count() or 1, MOST_WORKERS)
    tests = [*PYTHON, "pytest", "-q", f"--numprocesses={workers}", "--dist=loadfile"]
    status = subprocess.call(tests, env={**os.environ, "BRIDGECARD_SITE_IS_BUILT": "1"})
    if failed:
        print(f"Also failed, above: {', '.join(failed)}")
    return 1 if failed else status


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]))
    except BuildError as error:
        sys.exit(str(error))
