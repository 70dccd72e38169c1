"""`build.py smoke [webkit] [firefox]`: a player's main errands, in the browsers that CI does not drive."""

import json
import sys
from collections.abc import Iterator
from typing import Any

import bridgecard
from buildtools import SITE, BuildError, server, webdriver, website

BROWSERS = {"webkit": webdriver.webkit, "firefox": webdriver.firefox}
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


def errands(tab: webdriver.Tab, site: server.Server) -> Iterator[tuple[str, Any, Any]]:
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
    kept = run("return until(() => navigator.serviceWorker?.controller)")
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
    failures = 0
    for name in names or BROWSERS:
        try:
            with server.serving(SITE, "/card/") as site, BROWSERS[name]() as tab:
                print(name, tab.version, flush=True)
                for errand, got, wanted in errands(tab, site):
                    failures += got != wanted
                    print(f"  {errand}: {'ok' if got == wanted else f'FAILED with {got!r:.400}'}", flush=True)
        except (BuildError, OSError) as error:
            failures += 1
            print(f"{name}: FAILED: {error}")
    return 1 if failures else 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except BuildError as error:
        sys.exit(str(error))
