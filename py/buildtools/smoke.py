"""`build.py smoke [webkit] [webkit-ipad] [firefox]`: a player's main errands, beyond Chromium."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from typing import Any

import bridgecard
from buildtools import SITE, BuildError, server, webdriver, website

IPAD = "Mozilla/5.0 (iPad; CPU OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Version/18.3 Safari/604.1"
# Each browser, with the kind of helpers that Pyodide should take in it.
BROWSERS: dict[str, tuple[Callable[[], AbstractContextManager[webdriver.Tab]], str]] = {
    "webkit": (webdriver.webkit, "wasm-gc"),
    "webkit-ipad": (lambda: webdriver.webkit(IPAD), "javascript"),
    "firefox": (webdriver.firefox, "wasm-gc"),
}
UNTIL = """const until = async (test) => {
  for (let tries = 0; tries < 600; tries++) {
    if (await test()) return true;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return false;
};
// WebKit's driver returns from a navigation before the page's modules have run.
await until(() => window.card);"""
PRINT_AND_READ_BACK = """const pdf = await card.getOutput({to: "pdf-classic"});
return pdf.ok ? (await card.validate(pdf.output)).name : pdf.diagnostics"""
NAME = "Zoë and Łukasz"


def errands(tab: webdriver.Tab, site: server.Server, helpers: str) -> Iterator[tuple[str, Any, Any]]:
    """Each errand, with what came of it and what should have."""

    def run(body: str) -> Any:
        promise = f"(async () => {{ {UNTIL} {body} }})().catch(String).then((v) => JSON.stringify(v ?? null))"
        return json.loads(tab.evaluate(promise))

    def visit(address: str) -> None:
        tab.goto("about:blank")
        tab.goto(site.url + address)

    link = bridgecard.run(bridgecard.stock_card("sayc"), {"to": "link", "name": NAME, "base": site.url})[
        "output"
    ]
    visit(link.removeprefix(site.url))
    yield "start Python", run("return (await card.validate({card_data: {}})).diagnostics"), []
    in_use = (
        'return {...document.querySelector("iframe[title=Python]").contentDocument.documentElement.dataset}'
    )
    yield f"take the {helpers} helpers", run(in_use), {"trampoline": helpers, "errorMarker": helpers}
    yield "open a link", run("await until(() => card.getInput()); return card.getInput()?.name"), NAME
    tick = """const box = () => document.querySelector("main input[type=checkbox][name]");
    const saved = () => JSON.stringify(card.getInput().card_data);
    await until(box); const before = saved(); box().click(); return until(() => saved() !== before)"""
    yield "tick a box", run(tick), True
    edited = run("return card.getInput().card_data")
    yield "print, and read the PDF back", run(PRINT_AND_READ_BACK), NAME
    bid = (
        'const r = await card.bid(null, {hand: "KJ4.AQ7.K952.QJ3", auction: ""}); return r.output?.call ?? r'
    )
    yield "bid", run(bid), "1NT"
    kept = run('return until(() => document.getElementById("offline").textContent.startsWith("Ready"))')
    yield "keep a copy for offline", kept, True
    visit("example/")
    shown = """const cards = [...document.querySelectorAll("bridge-card")];
    return until(() => cards.every((one) => one.shadowRoot?.textContent.includes("Stayman")))"""
    yield "show embedded cards", run(shown), True
    site.prefix = "/gone/"
    visit("")
    yield (
        "find the edit again, offline",
        run("await until(() => card.getInput()); return card.getInput().card_data"),
        edited,
    )
    yield "print offline", run(PRINT_AND_READ_BACK), NAME


def main(names: list[str]) -> int:
    if unknown := set(names) - set(BROWSERS):
        raise BuildError(f"Unknown browser {', '.join(unknown)}. Choose from: {', '.join(BROWSERS)}")
    website.build()
    failures = tried = 0
    for name in names or BROWSERS:
        browser, helpers = BROWSERS[name]
        try:
            with server.serving(SITE, "/card/") as site, browser() as tab:
                tried += 1
                print(name, tab.version, flush=True)
                for errand, got, wanted in errands(tab, site, helpers):
                    failures += got != wanted
                    print(f"  {errand}: {'ok' if got == wanted else f'FAILED with {got!r:.400}'}", flush=True)
        except webdriver.NotInstalled as error:
            # One that was asked for by name must run.
            failures += bool(names)
            print(f"{name}: {'FAILED' if names else 'skipped'}: {error}")
        except (BuildError, OSError) as error:
            failures += 1
            print(f"{name}: FAILED: {error}")
    return 1 if failures or not tried else 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except BuildError as error:
        sys.exit(str(error))
