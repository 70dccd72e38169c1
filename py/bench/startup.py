"""Start-up: the first `window.card.validate`, beside a page that only calls stock `loadPyodide()`."""

import argparse
import functools
import gzip
import io
import json
import shutil
import statistics
import tempfile
import threading
import time
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page

import bridgecard
from buildtools import SITE, BuildError, bytecode, server, website
from buildtools.browser import chromium

STOCK_PAGE = """<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
window.answered = loadPyodide().then(() => ({ok: true, at: performance.now()}));
</script>"""
ASK_AT_ONCE = """if (window === top) addEventListener("DOMContentLoaded", () => {
  window.answered ??= window.card?.validate(%s).then(({ok}) => ({ok, at: performance.now()}));
})"""
CHUNK = 32 * 1024


@functools.cache
def gzipped(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


class Host(server.Handler):
    """Gzips and allows caching, as static hosts do; counts what it sends, over one line of a given speed."""

    sent = 0
    seconds_a_byte = 0.0
    line = threading.Lock()

    def send_head(self) -> Any:
        file = Path(self.translate_path(self.path))
        file = file / "index.html" if file.is_dir() else file
        if not file.is_file():
            return super().send_head()
        body = min(gzipped(file), file.read_bytes(), key=len)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        if body is gzipped(file):
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        return io.BytesIO(body)

    def copyfile(self, source: Any, outputfile: Any) -> None:
        while chunk := source.read(CHUNK):
            with Host.line:
                Host.sent += len(chunk)
                if Host.seconds_a_byte:
                    time.sleep(len(chunk) * Host.seconds_a_byte)
            outputfile.write(chunk)


def visit(page: Page, url: str) -> tuple[float, int]:
    """Milliseconds from the start of the navigation to the answer, and bytes sent by then."""
    page.goto("about:blank")
    Host.sent = 0
    page.goto(url)
    answer = page.evaluate("window.answered")
    if not answer["ok"]:
        raise BuildError(f"{url} gave no good answer")
    return answer["at"], Host.sent


def one_round(browser: Browser, stock: str, ours: str) -> dict[str, tuple[float, int]]:
    with browser.new_context() as context:
        results = {"stock Pyodide": visit(context.new_page(), stock)}
    with browser.new_context() as context:
        context.add_init_script(ASK_AT_ONCE % json.dumps(bridgecard.stock_card("two-over-one")))
        page = context.new_page()
        results["first visit"] = visit(page, ours)
        page.wait_for_function("() => navigator.serviceWorker.controller", timeout=120_000)
        results["return visit"] = visit(page, ours)
    return results


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="bench startup", description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--mbit", type=float, help="the speed of the line; by default, loopback's own")
    arguments = parser.parse_args(argv)
    Host.seconds_a_byte = 8e-6 / arguments.mbit if arguments.mbit else 0
    website.build()
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(bytecode.pyodide(), Path(scratch, "stock"))
        (folder / "index.html").write_text(STOCK_PAGE)
        with (
            server.serving(folder, "/", Host) as stock,
            server.serving(SITE, "/", Host) as ours,
            chromium() as browser,
        ):
            # The first round is not counted: it fills the host's own cache of gzipped files.
            rounds = [one_round(browser, stock.url, ours.url) for _ in range(arguments.rounds + 1)][1:]
            print(f"Chromium {browser.version}; medians of {len(rounds)} rounds, each with new visitors")
    print(f"{'':16}{'ms':>8}{'of stock':>10}{'(range)':>14}{'MB sent':>10}")
    for name in rounds[0]:
        milliseconds, sent = (statistics.median(each[name][column] for each in rounds) for column in (0, 1))
        ratios = [each[name][0] / each["stock Pyodide"][0] for each in rounds]
        spread = f"({min(ratios):.2f}-{max(ratios):.2f})"
        print(f"{name:16}{milliseconds:8.0f}{statistics.median(ratios):10.2f}{spread:>14}{sent / 1e6:10.2f}")
    print("Targets for a first visit: at most 0.5 of stock, and at most 4.7 MB.")
