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
INSTALL = [sys.executable, "-m", "playwright", "install", "chromium"]
ADVICE = f"""No Chromium was found, and none could be installed. Run one of these, then try again:
  sudo apt-get install chromium            (Debian)
  brew install --cask google-chrome        (macOS)
  {" ".join(INSTALL)} --with-deps
Or set CHROMIUM to the path of a Chromium or Chrome."""


def _installed(playwright: Playwright) -> str | None:
    if chosen := os.environ.get("CHROMIUM"):
        if not (found := shutil.which(chosen)):
            raise BuildError(f"CHROMIUM is set to {chosen}, which is not a program.")
        return found
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, NAMES)), own if Path(own).exists() else None)


def ensure_chromium() -> None:
    with sync_playwright() as playwright:
        if not _installed(playwright) and not apt.install("chromium"):
            subprocess.run(INSTALL)
        if not _installed(playwright):
            raise BuildError(ADVICE)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        if not (path := _installed(playwright)):
            raise BuildError(ADVICE)
        browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic"])
        try:
            yield browser
        finally:
            browser.close()
