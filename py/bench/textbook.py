"""Single calls against a book's answers: the SAYC cases and the slam chapter's."""

import argparse
import json
import re
import sys

from bridgecard.bidding import Bidder
from bridgecard.card import stock
from bridgecard.game import Auction, Call, Hand, Seat, Vulnerability

from .boards import shared_file


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="textbook", description=__doc__)
    parser.add_argument("--show", metavar="REGEX", help="list the misses whose line matches")
    args = parser.parse_args(argv)
    for name, file in (("sayc", "sayc-calls"), ("wbridge5", "slam-calls")):
        if name not in stock.NAMES:
            continue
        bidder = Bidder(stock.stock_card(name))
        cases = [json.loads(line) for line in shared_file(f"corpus/{file}.jsonl").read_text().splitlines()]
        misses = []
        for case in cases:
            auction = Auction.parse(case["auction"], Seat.parse(case.get("dealer", "N")))
            vul = Vulnerability.parse(case.get("vul", "None"))
            ours = bidder.call(Hand.parse(case["hand"]), auction, vul)
            if ours.call != str(Call.parse(case["call"])):
                where = f"{bidder.position(auction, vul).sequence}-> {case['call']}"
                misses.append(f"  {case['group']}: {where}  {case['hand']}  ours {ours.call}: {ours.text}")
        right = len(cases) - len(misses)
        print(f"{file} with {name}: {right} of {len(cases)}, {right / len(cases):.1%}")
        if args.show:
            print("\n".join(line for line in misses if re.search(args.show, line)))


if __name__ == "__main__":
    main(sys.argv[1:])
