"""A warm `window.card.run` in Chromium, there and back, against one frame of 16 ms; and embedded cards."""

import argparse
import json
import statistics

from playwright.sync_api import Browser

import bridgecard
from bench.convert import DENSEST, OUTPUTS, SAMPLES
from buildtools import SITE, server, website
from buildtools.browser import chromium

FRAME_MS = 16
WARM_UP = 20
TIMES = """async ([input, to, count]) => {
  const times = [];
  while (times.length < count) {
    const start = performance.now();
    const result = await card.run(input, { to });
    times.push(performance.now() - start);
    if (!result.ok) throw new Error(result.diagnostics[0].message);
  }
  return times;
}"""

SHOW = """async ([embed, src, count]) => {
  const start = performance.now();
  document.head.append(Object.assign(document.createElement("script"), { src: embed }));
  await Promise.all(Array.from({ length: count }, () => new Promise((shown) => {
    const element = document.body.appendChild(document.createElement("bridge-card"));
    element.addEventListener("load", shown);
    element.setAttribute("src", src);
  })));
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now() - start;
}"""


def embedded_ms(browser: Browser, site: str, count: int) -> float:
    """From asking for embed.js to read-only cards on screen, for a new visitor."""
    link = bridgecard.run(bridgecard.stock_card("two-over-one"), {"to": "link"})["output"]
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{site}card.d.ts")  # Any document of this origin will do as the host.
        return float(page.evaluate(SHOW, [f"{site}embed.js", link, count]))


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="bench page", description=__doc__)
    parser.add_argument("--calls", type=int, default=100)
    calls = parser.parse_args(argv).calls
    if not SAMPLES.is_dir():
        raise SystemExit("This benchmark needs ../shared/samples.")
    densest = json.loads((SAMPLES / DENSEST).read_bytes())
    website.build()
    with server.serving(SITE) as site, chromium() as browser:
        page = browser.new_page(service_workers="block")
        page.goto(site.url)

        def measure(title: str, card: object, to: str) -> float:
            times: list[float] = page.evaluate(TIMES, [card, to, WARM_UP + calls])[WARM_UP:]
            median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
            print(f"{title:28}{median:10.1f}{slow:10.1f}{median / FRAME_MS:10.2f}")
            return median

        print(f"{DENSEST} in Chromium {browser.version}, {calls} calls each")
        print(f"{'to':28}{'median ms':>10}{'95% ms':>10}{'frames':>10}")
        measure("baseline: an empty card", {"card_data": {}}, "card")
        worst = max(measure(to, densest, to) for to in OUTPUTS)
        print(f"Worst: {worst:.1f} ms; the target is {FRAME_MS}.")
        page.close()
        one, forty = (statistics.median(embedded_ms(browser, site.url, n) for _ in range(3)) for n in (1, 40))
        print(f"Embedded read-only cards: one {one:.0f} ms, forty {forty:.0f} ms ({forty / one:.1f} times).")
    return int(worst > FRAME_MS)
