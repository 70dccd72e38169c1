"""Find or install the Chromium that the tests and benchmarks drive."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

from buildtools import BuildError, apt

NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)
# Chromium without its windows and profiles, which cost more than most tests do.
SHELL = "chromium-headless-shell"
# A test's Python seldom lives long enough to repay the optimising of all its warm WebAssembly.
BRIEF_VISITS = "--js-flags=--wasm-tiering-budget=400000000 --wasm-lazy-validation"
INSTALL = [sys.executable, "-m", "playwright", "install", "chromium"]
ADVICE = f"""No Chromium was found, and none could be installed. Run one of these, then try again:
  sudo apt-get install chromium            (Debian)
  brew install --cask google-chrome        (macOS)
  {" ".join(INSTALL)} --with-deps
Or set CHROMIUM to the path of a Chromium or Chrome."""


def _installed(playwright: Playwright, for_tests: bool) -> str | None:
    if chosen := os.environ.get("CHROMIUM"):
        if not (found := shutil.which(chosen)):
            raise BuildError(f"CHROMIUM is set to {chosen}, which is not a program.")
        return found
    own = playwright.chromium.executable_path
    names = (SHELL, *NAMES) if for_tests else NAMES
    return next(filter(None, map(shutil.which, names)), own if Path(own).exists() else None)


def ensure_chromium(for_tests: bool = False) -> None:
    with sync_playwright() as playwright:
        packages = (SHELL, "chromium") if for_tests else ("chromium",)
        if not _installed(playwright, for_tests) and not any(map(apt.install, packages)):
            subprocess.run(INSTALL)
        if not _installed(playwright, for_tests):
            raise BuildError(ADVICE)


@contextmanager
def chromium(for_tests: bool = False) -> Iterator[Browser]:
    """As a player has it, for a benchmark, or else set to use the least CPU."""
    with sync_playwright() as playwright:
        if not (path := _installed(playwright, for_tests)):
            raise BuildError(ADVICE)
        flags = ["--disable-gpu", "--disable-quic", *([BRIEF_VISITS] if for_tests else [])]
        browser = playwright.chromium.launch(executable_path=path, args=flags)
        try:
            yield browser
        finally:
            browser.close()
