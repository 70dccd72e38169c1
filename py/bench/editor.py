"""The card's screens in Chromium, with 500 cards stored: first sight, ticks and keystrokes, and the lists."""

import argparse
import json
import statistics
import time
from collections.abc import Callable

from playwright.sync_api import Page

import bridgecard
from bridgecard.api import load_card
from bridgecard.card import stock
from buildtools import SITE, server, website
from buildtools.browser import chromium

TARGET_MS = 100
THROTTLE = 4
TICK = '[name="notrump.smolen.play"]'
TEXT = '[name="notes.general"]'
BARE = '<input type="checkbox" name="notrump.smolen.play"><textarea name="notes.general"></textarea>'

# From the input event's own time stamp to the task after the frame that shows it.
TIME_PAINTS = """() => {
  window.paints = [];
  for (const type of ["click", "keydown"]) {
    addEventListener(type, ({ timeStamp }) => requestAnimationFrame(() => {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => paints.push(performance.now() - timeStamp);
      channel.port2.postMessage(0);
    }), true);
  }
}"""
# Ticks the box in the first frame that has it, and notes when Python first answers.
WATCH_START = f"""
  const look = () => {{
    const box = document.querySelector('{TICK}');
    if (!box) return requestAnimationFrame(look);
    window.start = {{ shown: performance.now(), wanted: !box.checked }};
    box.click();
    card.validate().then(() => (start.python = performance.now()));
  }};
  if (window === top) look();
"""


def backup(count: int) -> str:
    cards = [
        stock.stock_card(stock.NAMES[number % len(stock.NAMES)]).renamed(f"Edith {number}").export()
        for number in range(count)
    ]
    return json.dumps({"schema": "bridge-classroom/cards@v1", "cards": cards})


def paints(page: Page, act: Callable[[], object], count: int) -> list[float]:
    """Milliseconds to each paint with the CPU throttled. The pauses let checks and previews come between."""
    throttle = page.context.new_cdp_session(page)
    throttle.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    page.evaluate("paints.length = 0")
    for number in range(count):
        act()
        page.wait_for_timeout(900 if number % 5 == 4 else 150)
    throttle.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    times: list[float] = page.evaluate("paints")
    return times


def responses(page: Page, count: int) -> dict[str, list[float]]:
    page.evaluate(TIME_PAINTS)
    page.click(TICK)
    box = page.locator(TICK).bounding_box()
    assert box
    ticks = paints(page, lambda: page.mouse.click(box["x"] + 5, box["y"] + 5), count)
    page.click(TEXT)
    page.wait_for_timeout(300)
    return {"tick": ticks, "keystroke": paints(page, lambda: page.keyboard.press("a"), count)}


def timed(title: str, act: Callable[[], object], page: Page, shown: str) -> None:
    start = time.perf_counter()
    act()
    page.locator(shown).first.wait_for()
    print(f"{title:44}{(time.perf_counter() - start) * 1000:8.0f} ms")


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="bench editor", description=__doc__)
    parser.add_argument("--cards", type=int, default=500)
    parser.add_argument("--edits", type=int, default=30)
    options = parser.parse_args(argv)
    website.build()
    with server.serving(SITE) as site, chromium() as browser:
        context = browser.new_context(service_workers="block", viewport={"width": 1366, "height": 850})
        context.set_default_timeout(60_000)
        page = context.new_page()
        page.set_content(BARE)
        bare = responses(page, options.edits)

        page.goto(site.url)
        page.evaluate("(text) => card.setInput(text).then(() => {})", backup(options.cards))
        page.get_by_role("button", name="Sections").click()
        page.get_by_role("button", name="Edit all").click()
        page.add_init_script(WATCH_START)
        page.reload()
        page.wait_for_function("() => window.start?.python")
        start = page.evaluate("start")
        kept = load_card(page.evaluate("card.getInput()")).on("notrump.smolen.play") == start["wanted"]
        print(f"Chromium {browser.version}, {options.cards} cards stored, every section open")
        print(f"Card on screen at {start['shown']:.0f} ms, Python up at {start['python']:.0f} ms", end=" ")
        print(f"({start['shown'] / start['python']:.2f} of it); an edit made then was kept: {kept}")

        page.locator(".sheet").first.wait_for()
        ours = responses(page, options.edits)
        title = f"ms to paint, CPU throttled {THROTTLE} times"
        print(f"{title:36}{'median':>8}{'90%':>8}{'bare page':>11}{'ratio':>8}")
        for kind, times in ours.items():
            median, baseline = statistics.median(times), statistics.median(bare[kind])
            slow = statistics.quantiles(times, n=10)[-1]
            print(f"{kind:36}{median:8.0f}{slow:8.0f}{baseline:11.0f}{median / baseline:8.1f}")

        changed = (
            stock.stock_card(stock.NAMES[0]).with_values({"notes.general": "No psychs"}).renamed("Edith 0")
        )
        link = bridgecard.run(changed, {"to": "link", "base": site.url})["output"]
        timed("My cards", lambda: page.goto(site.url + "#cards"), page, ".library li")
        timed("Compare", lambda: page.goto(site.url + "#compare"), page, ".compare-row")
        timed(
            "A link, and the card that it is a version of",
            lambda: page.goto(link),
            page,
            "text=See the changes",
        )
    worst = max(statistics.median(times) for times in ours.values())
    print(f"Worst median: {worst:.0f} ms; the target is {TARGET_MS}.")
    return int(worst > TARGET_MS or not kept or start["shown"] >= start["python"])
