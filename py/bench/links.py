"""Opening a link: a new visitor's wait for a card that can be edited, beside stock `loadPyodide()`."""

import argparse
import shutil
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Browser

import bridgecard
from bench.convert import DENSEST, OTHERS, SAMPLES
from bench.startup import STOCK_PAGE, Host, visit
from bridgecard.card import stock
from bridgecard.card.tree import without_raw
from buildtools import SITE, bytecode, server, website
from buildtools.browser import chromium

# Answers after the first frame in which the card's name is in its box, once its font has come.
WATCH = """if (window === top && !location.pathname.startsWith("/stock")) window.answered = (async () => {
  const root = () => document.querySelector("bridge-card")?.shadowRoot ?? document;
  while (!root().querySelector('.card-view [name="name"]')?.value) await new Promise(requestAnimationFrame);
  await new Promise((painted) => setTimeout(painted));
  await document.fonts.ready;
  return {ok: true, at: performance.now()};
})()"""


def addresses(folder: Path, url: str) -> dict[str, str]:
    """Writes a club's page for each kind of link, and gives all the pages to visit."""
    pages = {"stock Pyodide": f"{url}stock/"}
    for to in ("link", "short-link"):
        link = bridgecard.run(bridgecard.stock_card("two-over-one"), {"to": to, "base": url})["output"]
        head = '<!doctype html><link rel="icon" href="data:,"><script src="embed.js"></script>'
        (folder / f"{to}.html").write_text(f'{head}<bridge-card editable src="{link}"></bridge-card>')
        pages |= {f"page, {to}": link, f"element, {to}": f"{url}{to}.html"}
    return pages


def new_visit(browser: Browser, url: str) -> tuple[float, int]:
    with browser.new_context() as context:
        context.add_init_script(WATCH)
        return visit(context.new_page(), url)


def print_lengths() -> None:
    files = [SAMPLES / name for name in ("bbsa/Dutch.bbsa", *OTHERS, DENSEST)]
    cards: dict[str, object] = {name: name for name in stock.NAMES}
    cards |= {f"{file.parent.name}/{file.name}": file.read_bytes() for file in files if file.exists()}
    print(f"{'Characters':30}{'link':>8}{'short-link':>12}{'as shared':>12}")
    for name, source in cards.items():
        record = bridgecard.load_card(source).record()
        ways = ((record, "link"), (record, "short-link"), (without_raw(record), "short-link"))
        long, short, shared = (len(bridgecard.run(card, {"to": to})["output"]) for card, to in ways)
        print(f"{name:30}{long:8}{short:12}{shared:12}")


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="bench links", description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--mbit", type=float, default=10, help="the speed of the line")
    arguments = parser.parse_args(argv)
    Host.seconds_a_byte = 8e-6 / arguments.mbit
    print_lengths()
    website.build()
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(SITE, Path(scratch, "site"))
        shutil.copytree(bytecode.pyodide(), folder / "stock")
        (folder / "stock/index.html").write_text(STOCK_PAGE)
        with server.serving(folder, "/", Host) as host, chromium() as browser:
            pages = addresses(folder, host.url)
            # The first round is not counted: it fills the host's own cache of gzipped files.
            _, *rounds = (
                {name: new_visit(browser, url) for name, url in pages.items()}
                for _ in range(arguments.rounds + 1)
            )
            print(f"Chromium {browser.version}; {arguments.mbit:g} Mbit; medians of {len(rounds)} rounds")
    print(f"{'':22}{'ms':>8}{'of stock':>10}{'(range)':>14}{'KB, at most':>14}")
    for name in pages:
        milliseconds = statistics.median(each[name][0] for each in rounds)
        ratios = [each[name][0] / each["stock Pyodide"][0] for each in rounds]
        spread, sent = f"({min(ratios):.2f}-{max(ratios):.2f})", max(each[name][1] for each in rounds)
        print(f"{name:22}{milliseconds:8.0f}{statistics.median(ratios):10.2f}{spread:>14}{sent / 1e3:14.0f}")
    print("Targets: at most 0.2 of stock, and at most 200 KB.")
