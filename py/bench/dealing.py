"""Ten deals of ordinary Dealer scripts: under CPython beside a plain shuffle and test, and in Chromium."""

import argparse
import re
import shutil
import subprocess
from random import Random
from time import perf_counter, process_time

from playwright.sync_api import Browser

import bridgecard
from bridgecard.game import Deal
from bridgecard.practice.dealing.script import read_script
from bridgecard.practice.dealing.script.values import Values
from buildtools import SITE, apt, server, website
from buildtools.browser import chromium

TARGET_SECONDS = 3
_COUNT = 10
_NOTRUMP = "nt = shape(south, any 4333 + any 4432 + any 5332) and hcp(south) >= 15 and hcp(south) <= 17\n"
_QUIET = """calmWest = shape(west, xxxx - any 8xxx - any 7xxx - any 6xxx - any 55xx) and hcp(west) < 12
calmEast = shape(east, xxxx - any 8xxx - any 7xxx - any 6xxx - any 55xx) and hcp(east) < 12
"""
SCRIPTS = {
    "Stayman": f"""{_NOTRUMP}{_QUIET}
        asks = hcp(north) >= 8 and hcp(north) <= 9 and shape(north, 4xxx + x4xx - 5xxx - x5xx - any 4333)
        condition nt and asks and calmWest and calmEast""",
    "Smolen": f"""{_NOTRUMP}{_QUIET}
        condition nt and shape(north, 54xx + 45xx) and hcp(north) >= 10 and hcp(north) <= 15
            and shape(south, 33xx + 32xx + 23xx) and calmWest and calmEast""",
    "Weak two and Ogust": f"""{_QUIET}
        inHearts = shape(south, x6xx - 4xxx) and top5(south, hearts) >= 3 and hearts(north) >= 2
        inSpades = shape(south, 6xxx - x4xx) and top5(south, spades) >= 3 and spades(north) >= 2
        condition (inHearts or inSpades) and hcp(south) > 4 and hcp(south) < 11 and hcp(north) >= 16
            and shape(south, any 6322 + any 6331) and calmWest and calmEast""",
    "Splinter": f"""{_QUIET}
        opens = spades(south) >= 5 and hcp(south) >= 12 and hcp(south) <= 19 and losers(south) <= 6
        short = shape(north, 4441 + 4351 + 4531) and hcp(north) >= 11 and hcp(north) <= 14
            and hcp(north, clubs) < 2
        condition opens and short and calmWest and calmEast""",
    "Key cards": """keys = aces(north) + aces(south) + hascard(north, KS) + hascard(south, KS)
        condition spades(north) + spades(south) >= 9 and hcp(north) + hcp(south) >= 32 and keys == 4
            and spades(south) >= 5 and hcp(south) > hcp(north)""",
    "Michaels, all four bid": """condition hearts(east) >= 5 and hcp(east) >= 12 and hcp(east) <= 16
        and shape(south, 5x5x + 5xx5) and hcp(south) >= 8 and hcp(south) <= 11 and top4(south, spades) >= 2
        and hearts(west) >= 3 and hcp(west) >= 6 and hcp(west) <= 9 and spades(north) >= 4""",
    "Gambling 3NT, either way": """
        n = clubs(north) >= 7 and top3(north, clubs) == 3 and controls(north) == 3 and hcp(south) >= 14
        s = clubs(south) >= 7 and top3(south, clubs) == 3 and controls(south) == 3 and hcp(north) >= 14
        condition n or s""",
    "Strong two, by valuation": """condition cccc(south) >= 2400 and losers(south) <= 3 and hcp(north) >= 8
        and quality(north, hearts) >= 300 and hearts(north) >= 5""",
}


def _rarity(script: str) -> int | None:
    """One deal in how many, as the program Dealer finds."""
    if not (program := shutil.which("dealer", path=apt.PATH_WITH_GAMES)):
        return None
    asked = f"generate 3000000\nproduce 200\n{script}\naction average 1\n"
    said = subprocess.run(
        [program, "-s", "1"], input=asked, capture_output=True, text=True, check=True
    ).stdout
    generated, produced = map(int, re.findall(r"(\d+) hands", said))
    return round(generated / max(produced, 1))


def _seconds_a_shuffle(script: str) -> float:
    found, generator = read_script(script), Random(0)
    holds, start = Values(found).of(found.condition), process_time()
    for _ in range(2000):
        holds(tuple(cards for hand in Deal.random(generator).hands for cards in hand.holdings))
    return (process_time() - start) / 2000


def _in_chromium(browser: Browser, address: str) -> dict[str, tuple[float, float]]:
    """From the tap until the deals show, once the screen has loaded: seconds, and all of Chromium's CPU."""
    page = browser.new_context(service_workers="block").new_page()
    page.set_default_timeout(120_000)
    page.goto(f"{address}#practice=order")
    page.get_by_label("By a Dealer script").check()
    session = browser.new_browser_cdp_session()

    def cpu() -> float:
        return float(
            sum(each["cpuTime"] for each in session.send("SystemInfo.getProcessInfo")["processInfo"])
        )

    times = {}
    for name, script in SCRIPTS.items():
        page.get_by_label("Script", exact=True).fill(f"produce {_COUNT}\n{script}")
        page.get_by_text("The script is understood.").wait_for()
        page.wait_for_timeout(600)
        used, start = cpu(), perf_counter()
        page.get_by_role("button", name="Deal and show all hands").click()
        page.get_by_role("heading", name=f"Board {_COUNT}").wait_for()
        times[name] = perf_counter() - start, cpu() - used
    return times


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="bench dealing", description=__doc__)
    parser.add_argument("--no-browser", action="store_true")
    in_browser: dict[str, tuple[float, float]] = {}
    if not parser.parse_args(argv).no_browser:
        website.build()
        with server.serving(SITE) as site, chromium() as browser:
            print(f"Chromium {browser.version}")
            in_browser = _in_chromium(browser, site.url)
    print(
        f"{'':26}{'One in':>8}{'CPython, CPU s':>16}"
        f"{'Plain shuffles':>16}{'Chromium, s':>13}{'its CPU s':>11}"
    )
    bridgecard.deal_by_script("", 1)
    for name, script in SCRIPTS.items():
        start = process_time()
        for seed in range(3):
            bridgecard.deal_by_script(script, _COUNT, seed)
        took, rarity = (process_time() - start) / 3, _rarity(script)
        plain = f"{rarity * _COUNT * _seconds_a_shuffle(script) / took:.0f}x as long" if rarity else ""
        page = "{:13.2f}{:11.2f}".format(*in_browser[name]) if in_browser else ""
        print(f"{name:26}{rarity or '':>8}{took:16.2f}{plain:>16}{page}", flush=True)
    return int(any(seconds > TARGET_SECONDS for seconds, _ in in_browser.values()))
