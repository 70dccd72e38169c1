"""The time that a call takes in Chromium, and whether it is the call that CPython makes."""

import argparse

from bridgecard.bidding import Bidder
from bridgecard.bidding.selfplay import Table, caller
from bridgecard.game import Auction, Form, Scoring
from buildtools import SITE, server, website
from buildtools.browser import chromium

from .boards import boards, card_named
from .play import spread

TIMED = """async ([input, params]) => {
  const start = performance.now();
  const { output } = await card.bid(input, params);
  return [output.call, (performance.now() - start) / 1000];
}"""


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="bench bid_page", description=__doc__)
    parser.add_argument("--boards", type=int, default=100, help="for each form of scoring")
    count, card, differ = parser.parse_args(argv).boards, card_named("two-over-one"), 0
    website.build()
    with server.serving(SITE) as site, chromium() as browser:
        page = browser.new_page(service_workers="block")
        page.goto(site.url)
        # The table loads the robots when it opens, before any call is due.
        page.evaluate(TIMED, [card.export(), {"hand": "AK3.AT62.A92.Q76"}])
        for form in (Form.IMPS, Form.MATCHPOINTS):
            robot, times = caller(Bidder(card, scoring=Scoring(form))), []
            for board in boards(f"timed at {form}", count):
                calls = Table(robot, robot).bid(board.deal, board.dealer, board.vul).calls
                for made, expected in enumerate(calls):
                    before = Auction(board.dealer, calls[:made])
                    asked = {"hand": board.deal[before.turn], "auction": before, "dealer": board.dealer}
                    params = {
                        key: str(value) for key, value in {**asked, "vul": board.vul, "scoring": form}.items()
                    }
                    call, seconds = page.evaluate(TIMED, [card.export(), params])
                    times.append(seconds)
                    differ += call != str(expected)
            print(f"{len(times)} calls at {form}: {spread(times)}")
    print(f"{differ} differ from CPython's")
    return int(differ > 0)
