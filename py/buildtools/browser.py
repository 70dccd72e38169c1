"""Find or install the Chromium that the tests and benchmarks drive."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, BrowserType, sync_playwright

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


def _installed(kind: BrowserType) -> str | None:
    if chosen := os.environ.get("CHROMIUM"):
        if not (found := shutil.which(chosen)):
            raise BuildError(f"CHROMIUM is set to {chosen}, which is not a program.")
        return found
    own = kind.executable_path
    return next(filter(None, map(shutil.which, NAMES)), own if Path(own).exists() else None)


def ensure_chromium() -> None:
    with sync_playwright() as playwright:
        if not _installed(playwright.chromium) and not apt.install("chromium"):
            subprocess.run(INSTALL)
        if not _installed(playwright.chromium):
            raise BuildError(ADVICE)
    # Only Debian has it under this name. Without it the tests take longer.
    if shutil.which("chromium") and not shutil.which(SHELL):
        apt.install(SHELL)


def launch(kind: BrowserType, lean: bool = False) -> Browser:
    """As a player has it or, if `lean`, set to use the least CPU."""
    shell = shutil.which(SHELL) if lean and not os.environ.get("CHROMIUM") else None
    if not (path := shell or _installed(kind)):
        raise BuildError(ADVICE)
    flags = ["--disable-gpu", "--disable-quic", *([BRIEF_VISITS] if lean else [])]
    return kind.launch(executable_path=path, args=flags)


@contextmanager
def chromium(lean: bool = False) -> Iterator[Browser]:
    with sync_playwright() as playwright, launch(playwright.chromium, lean) as browser:
        yield browser
