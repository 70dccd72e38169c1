"""The time to review the bidding of 27 boards in Chromium, from the button to the last row, against 3 s.

The boards are people's, from ../shared/samples, whose calls often make the review try other cards for the
opponents. The baseline is the same page explaining the same auctions: the least that a review must do.
"""

import argparse
import statistics
from dataclasses import replace

from playwright.sync_api import Browser, Page

import bridgecard
from bridgecard.game import Board
from buildtools import SITE, server, website
from buildtools.browser import chromium

from .convert import SAMPLES

DEALS = SAMPLES / "deals"
FILES = ("realbridge-teams.pbn", "bbo-daylong.pbn", "bbo-robot-game.lin", "championship-inherited-tags.pbn")
BOARDS, TARGET_SECONDS, CARD = 27, 3, "two-over-one"

REVIEW = """async (button) => {
  const start = performance.now(), seconds = () => (performance.now() - start) / 1000;
  const shown = (holds) => new Promise((done) => {
    const changes = { childList: true, subtree: true, characterData: true };
    new MutationObserver(() => holds() && done(seconds())).observe(document.body, changes);
  });
  const rows = shown(() => document.querySelector(".session-boards"));
  const bidding = shown(() => document.querySelector(".long-work")?.textContent.includes("Par and play"));
  button.click();
  return Promise.all([rows, bidding]);
}"""
EXPLAIN = """async ([input, auctions]) => {
  const start = performance.now();
  for (const params of auctions) await card.explain(input, params);
  return (performance.now() - start) / 1000;
}"""


def session() -> list[Board]:
    """One record of each deal, numbered afresh."""
    records = [board for name in FILES for board in bridgecard.read_deals((DEALS / name).read_bytes()).boards]
    deals = {board.deal: board for board in records if board.auction.is_over}
    return [replace(board, number=str(n)) for n, board in enumerate(list(deals.values())[:BOARDS], 1)]


def at_the_form(browser: Browser, url: str, boards: list[Board]) -> Page:
    """A new visitor, who has opened the file. No auction has been read yet."""
    page = browser.new_page(service_workers="block")
    page.set_default_timeout(300_000)
    page.goto(f"{url}#review")
    page.get_by_label("Or paste deals").fill(bridgecard.write_deals(boards))
    page.get_by_role("button", name="Read them").click()
    page.get_by_label("Your side's card").select_option(f"stock:{CARD}")
    return page


def cpu_seconds(browser: Browser) -> float:
    """Of the pages and their workers. It is still a guide on a machine that is busy with other things."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return float(sum(each["cpuTime"] for each in processes if each["type"] == "renderer"))


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="bench review", description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    runs = parser.parse_args(argv).runs
    if not DEALS.is_dir():
        raise SystemExit("This benchmark needs ../shared/samples.")
    boards = session()
    auctions = [{"auction": str(b.auction), "dealer": str(b.dealer), "vul": str(b.vul)} for b in boards]
    website.build()
    times = []
    with server.serving(SITE) as site, chromium() as browser:
        for _ in range(runs):
            with at_the_form(browser, site.url, boards) as page:
                before = cpu_seconds(browser)
                rows, bidding = page.get_by_role("button", name="Review the boards").evaluate(REVIEW)
                cpu = cpu_seconds(browser) - before
            with at_the_form(browser, site.url, boards) as page:
                times.append(
                    (rows, bidding, cpu, page.evaluate(EXPLAIN, [bridgecard.stock_card(CARD), auctions]))
                )
    rows, bidding, cpu, baseline = map(statistics.median, zip(*times, strict=True))
    print(f"{len(boards)} boards, the median of {runs} new visitors. The rows show after {rows:.2f} s.")
    print(f"The bidding is done after {bidding:.2f} s ({cpu:.2f} s of CPU); the target is {TARGET_SECONDS}.")
    print(f"That is {bidding / baseline:.1f} times the {baseline:.2f} s of explaining the same auctions.")
    return int(bidding > TARGET_SECONDS)
