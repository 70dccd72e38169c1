"""The table in Chromium: its memory through twenty played deals, and its speed with 1,000 deals stored."""

import argparse
import re
import statistics
import subprocess
import time
from dataclasses import replace
from random import Random

from playwright.sync_api import Browser, Page

from bridgecard.game import PASS, Auction, Board, Call, Deal
from bridgecard.game.board import dealer_of, vulnerability_of
from bridgecard.table.files import read_deals, write_deals
from buildtools import SITE, server, website
from buildtools.browser import chromium

TARGET_MB = 400


def played_boards(count: int) -> list[Board]:
    """Random deals, each with an auction and all 52 cards, as a club's file has."""
    dice, boards = Random(count), []
    for number in range(1, count + 1):
        auction = Auction.of([Call.parse("3NT"), PASS, PASS, PASS], dealer_of(number))
        board = Board(Deal.random(dice), auction, vulnerability_of(number))
        while board.turn is not None and board.play:
            board = board.after_card(dice.choice(board.play.legal_cards(board.deal[board.turn])))
        boards.append(replace(board, number=str(number)))
    return boards


def sit_down(browser: Browser, url: str) -> Page:
    page = browser.new_context(service_workers="block").new_page()
    page.set_default_timeout(300_000)
    page.goto(f"{url}#table")
    page.get_by_role("button", name="Options").click()
    page.get_by_label("The robots' pace").select_option(label="At once")
    page.get_by_label("A finished trick stays").select_option(label="Until I move on")
    page.get_by_role("button", name="Close").click()
    return page


def play_a_deal(page: Page, *, review: bool) -> str:
    """Bid by the hints, play the first legal card each time, and score the deal. Gives its result."""
    asks = page.locator(".prompt-standing", has_text=re.compile("^Your|wins|is over"))
    result = page.get_by_role("region", name="Result")
    while True:
        asks.or_(result).wait_for()
        if result.count():
            break
        if not asks.inner_text().startswith("Your"):
            page.keyboard.press("Space")
            continue
        said = page.get_by_role("log").inner_text()
        if asks.inner_text() == "Your call":
            page.keyboard.press("?")
            page.locator(".prompt-action button").click()
        else:
            page.locator(".to-play button:not([aria-disabled])").first.dispatch_event("click")
        page.wait_for_function("(said) => document.querySelector('[role=log]').innerText !== said", arg=said)
    words = result.get_by_role("heading").inner_text().splitlines()[0]
    result.get_by_role("listitem").first.wait_for()
    page.keyboard.press("1")
    page.get_by_role("button", name="On the score sheet").wait_for()
    if review:
        page.keyboard.press("4")
        page.get_by_text("Par is").wait_for()
        page.keyboard.press("Escape")
    return words


def next_deal(page: Page) -> None:
    page.keyboard.press("5")
    page.locator(".felt.bidding").wait_for()


def resident_mb(browser: Browser) -> float:
    """The resident size of the largest page process, which holds the page's workers too."""
    session = browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    ids = ",".join(str(process["id"]) for process in processes if process["type"] == "renderer")
    sizes = subprocess.run(["ps", "-o", "rss=", "-p", ids], capture_output=True, text=True).stdout
    return max(map(int, sizes.split())) / 1024


def memory(browser: Browser, url: str, deals: int) -> bool:
    blank = browser.new_page()
    print(f"An empty page: {resident_mb(browser):.0f} MB")
    blank.close()
    page, sizes = sit_down(browser, url), []
    for number in range(1, deals + 1):
        result = play_a_deal(page, review=number % 5 == 1)
        sizes.append(resident_mb(browser))
        print(f"Deal {number:2}: {sizes[-1]:.0f} MB  {result}", flush=True)
        next_deal(page)
    page.context.close()
    later = sizes[len(sizes) // 2 :]
    growth = statistics.linear_regression(range(len(later)), later).slope if len(later) > 1 else 0
    print(f"Most: {max(sizes):.0f} MB (target {TARGET_MB}). Over the second half: {growth:+.1f} MB a deal.")
    return max(sizes) < TARGET_MB


def stored_seconds(browser: Browser, url: str, count: int) -> list[float]:
    """Seconds to bring in a file of this many deals, to list them after a reload, and to find one."""
    file = write_deals(played_boards(count)).encode()
    page = sit_down(browser, url)

    def open_list() -> float:
        page.get_by_role("button", name="Menu").click()
        started = time.perf_counter()
        page.keyboard.press("3")
        page.get_by_role("heading", name="Your deals").wait_for()
        return time.perf_counter() - started

    open_list()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a PBN or LIN file").click()
    started = time.perf_counter()
    chooser.value.set_files({"name": "club.pbn", "mimeType": "text/plain", "buffer": file})
    page.get_by_text(f"Added {count} deals").wait_for()
    seconds = [time.perf_counter() - started]
    page.reload()
    seconds.append(open_list())
    started = time.perf_counter()
    page.get_by_label("Search your deals").fill(f"Board {count}")
    page.get_by_role("button", name=f"Bid: club, Board {count}").wait_for()
    seconds.append(time.perf_counter() - started)
    page.context.close()
    return seconds


def reading_seconds(count: int, format: str) -> float:
    text = write_deals(played_boards(100) * (count // 100), format)
    started = time.process_time()
    read_deals(text)
    return time.process_time() - started


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="bench table", description=__doc__)
    parser.add_argument("--deals", type=int, default=20, help="deals to play; 0 skips the memory figure")
    parser.add_argument("--stored", type=int, default=1000, help="deals to store; 0 skips the timings")
    args = parser.parse_args(argv)
    website.build()
    with server.serving(SITE) as site, chromium() as browser:
        within = not args.deals or memory(browser, site.url, args.deals)
        if args.stored:
            sizes = (args.stored // 10, args.stored)
            timings: dict[str, list[float]] = {"Bring in": [], "List": [], "Search": []}
            for size in sizes:
                for row, seconds in zip(
                    timings.values(), stored_seconds(browser, site.url, size), strict=True
                ):
                    row.append(seconds)
            for format in ("pbn", "lin"):
                timings[f"Read {format} (CPython)"] = [
                    reading_seconds(max(size, 100), format) for size in sizes
                ]
            for name, (few, many) in timings.items():
                print(
                    f"{name}: {few:.2f} s for {sizes[0]}, {many:.2f} s for {sizes[1]}: {many / few:.1f} times"
                )
    return 0 if within else 1
