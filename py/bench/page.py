"""A warm `window.card.run` in Chromium, there and back, against one frame of 16 ms."""

import argparse
import json
import statistics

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
    return int(worst > FRAME_MS)
