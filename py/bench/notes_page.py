"""Long system notes in Chromium: opening them, beside short ones, and typing, beside a bare text box."""

import argparse
import statistics
import time
from collections.abc import Callable, Iterator
from itertools import cycle, islice

from playwright.sync_api import Browser, Page

from bridgecard.game import BIDS
from bridgecard.notes.gathering import gather
from bridgecard.notes.reading import read_notes
from buildtools import SITE, server, website
from buildtools.browser import chromium

from .boards import shared_file
from .editor import TIME_PAINTS

TARGET_SECONDS = 3
SHORT, LONG = 70, 7000
_BRANCHES, _DEPTH = 6, 5
_STAGES = {"text": ".cm-line", "readings": ".notes-reading", "summary": ".notes-count"}


def bml(count: int) -> str:
    """A tree of calls with the samples' descriptions, none of which comes again until all have been used."""
    folders = sorted(path for path in shared_file("samples/notes").iterdir() if path.is_dir())
    texts = cycle(dict.fromkeys(line.text for each in folders for line in read_notes(gather(each)).lines))

    def rows(lowest: int, depth: int) -> Iterator[str]:
        for bid in BIDS[lowest : lowest + _BRANCHES] if depth < _DEPTH else ():
            yield f"{'  ' * depth}{bid} = {next(texts)}"
            yield from rows(bid.rank + 1, depth + 1)

    return "\n".join(islice(rows(0, 0), count))


def stages(browser: Browser, page: Page, act: Callable[[], object]) -> dict[str, float]:
    """Seconds until each shows, and the seconds of CPU that all of Chromium took until the readings did."""
    session = browser.new_browser_cdp_session()

    def cpu() -> float:
        return float(
            sum(each["cpuTime"] for each in session.send("SystemInfo.getProcessInfo")["processInfo"])
        )

    found = {}
    used, start = cpu(), time.perf_counter()
    act()
    for name, selector in _STAGES.items():
        page.locator(selector).first.wait_for()
        found[name] = time.perf_counter() - start
        if name == "readings":
            used = cpu() - used
    return {**found, "CPU": used}


def keystroke(page: Page, selector: str, count: int) -> tuple[float, float]:
    """Milliseconds to paint one, and of the page's CPU for each, with the saving and reading between them."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def cpu() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))

    page.locator(selector).first.click()
    page.keyboard.press("End")
    page.evaluate(TIME_PAINTS)
    used = cpu()
    for number in range(count):
        page.keyboard.press("a")
        page.wait_for_timeout(900 if number % 10 == 9 else 150)
    return statistics.median(page.evaluate("paints")), (cpu() - used) * 1000 / count


def measure(browser: Browser, address: str, text: str, keys: int) -> dict[str, dict[str, float]]:
    """A new visitor opens the notes from a file, once the screen has loaded. A reload starts Python too."""
    context = browser.new_context(service_workers="block", viewport={"width": 1366, "height": 850})
    context.set_default_timeout(120_000)
    page = context.new_page()
    page.goto(f"{address}#notes")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose files or a zip").click()
    page.evaluate("card.validate({card_data: {}})")
    file = {"name": "notes.bml", "mimeType": "", "buffer": text.encode()}
    found = {"from a file": stages(browser, page, lambda: chooser.value.set_files(file))}  # type: ignore[arg-type]
    found["on a reload"] = stages(browser, page, page.reload)
    if keys:
        ours = keystroke(page, ".cm-line", keys)
        page.goto("about:blank")
        page.set_content('<textarea rows="20" cols="80" spellcheck="false"></textarea>')
        page.eval_on_selector("textarea", "(box, text) => { box.value = text; }", text)
        bare = keystroke(page, "textarea", keys)
        for what, took, baseline in zip(("to paint", "of CPU"), ours, bare, strict=True):
            print(f"A keystroke takes {took:.0f} ms {what}, {took / baseline:.2f} of a bare text box's")
    context.close()
    return found


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="bench notes_page", description=__doc__)
    parser.add_argument("--lines", type=int, nargs="+", default=[LONG // 2, LONG])
    parser.add_argument("--keys", type=int, default=20)
    options = parser.parse_args(argv)
    website.build()
    rows = bml(max(options.lines)).split("\n")
    with server.serving(SITE) as site, chromium() as browser:
        print(f"Chromium {browser.version}")
        found = {
            count: measure(browser, site.url, "\n".join(rows[:count]), options.keys * (count == len(rows)))
            for count in (SHORT, *options.lines)
        }
    print(f"{'Seconds, and ratio to the short':32}" + "".join(f"{name:>14}" for name in (*_STAGES, "CPU")))
    for count, ways in found.items():
        for way, times in ways.items():
            cells = (f"{took:8.2f}{took / found[SHORT][way][name]:5.1f}x" for name, took in times.items())
            print(f"{f'{count:,} lines {way}':32}{''.join(cells)}")
    slowest = max(ways["from a file"]["readings"] for ways in found.values())
    print(f"Slowest to show a file's readings: {slowest:.2f} s; the target is {TARGET_SECONDS}.")
    return int(slowest > TARGET_SECONDS)
