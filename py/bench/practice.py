"""Practice deals for every convention that the rules play, each checked by bidding it with robots."""

import argparse
import sys
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from statistics import median
from time import process_time

from bridgecard.bidding import Bidder
from bridgecard.bidding.engine.language.settings import PLAYED_CONVENTIONS
from bridgecard.bidding.selfplay import Table, caller
from bridgecard.bidding.turning_on import cards_with
from bridgecard.card import CardError, ConventionCard, stock
from bridgecard.cli.files import read_card
from bridgecard.game import Auction, Deal, Seat, Vulnerability
from bridgecard.practice.auctions import Tree
from bridgecard.practice.finder import Finder, Found
from bridgecard.practice.parts import PARTS
from bridgecard.practice.routes import search
from bridgecard.practice.topics import catalogue, is_played, topic_named, topics


def card_playing(id: str) -> ConventionCard:
    """A stock card with the convention turned on and its rivals off; failing that, a plainer card with it."""
    owner = id.split("/")[1]
    names = [owner] if owner in stock.NAMES else ["two-over-one", "beginner", "precision", "black-queen"]
    cards = [card for plain in map(stock.stock_card, names) for card in (plain, *cards_with(plain, id))]
    return next((card for card in cards if _has_calls(card, id)), None) or next(
        (card for card in cards if _plays(card, id)), cards[0]
    )


def _plays(card: ConventionCard, id: str) -> bool:
    tree = Tree(card)
    return is_played(tree, topic_named(tree, id))


def _has_calls(card: ConventionCard, id: str) -> bool:
    tree = Tree(card)
    looked_at = islice(search(tree, topic_named(tree, id), Vulnerability.NONE), 15)
    return any(ends for _, ends in looked_at)


def _parts(cards: list[ConventionCard]) -> Iterator[tuple[ConventionCard, str]]:
    """Those that these cards offer; without cards, each part on a card that plays it."""
    yield from ((card, each.id) for card in cards for each in catalogue(Tree(card)) if each.part)
    for part in () if cards else PARTS:
        # No switch turns on a defence to a strong club.
        plain = stock.stock_card("precision" if part.after == ("1C",) else "two-over-one")
        noted = plain.with_values({"direct_cuebids.description": part.name})
        tried = (plain, *cards_with(plain, part.whole), noted)
        yield next((card for card in tried if _plays(card, part.id)), plain), part.id


def uses(card: ConventionCard, finder: Finder, found: Found) -> bool:
    """Bids the deal afresh from the dealer on."""
    theirs = stock.stock_card(finder.opponents) if finder.opponents else card
    ours = Bidder(card, theirs)
    auction = Table(caller(ours), caller(Bidder(theirs, card))).bid(
        found.deal, found.auction.dealer, found.vul
    )
    *before, call = found.auction.calls
    if auction.calls[: len(before) + 1] != found.auction.calls:
        return False
    meaning = ours.call(found.deal[Seat.SOUTH], Auction(auction.dealer, tuple(before)), found.vul)
    return meaning.call == str(call) and (
        meaning.convention in finder.topic.ids or bool(finder.topic.without)
    )


def _seconds_a_board() -> float:
    robot, generator = caller(Bidder(stock.stock_card("two-over-one"))), Random(0)
    start = process_time()
    for _ in range(30):
        Table(robot, robot).bid(Deal.random(generator), Seat.NORTH, Vulnerability.NONE)
    return (process_time() - start) / 30


def main(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help="parts of the IDs to check; default: all")
    parser.add_argument(
        "--card", action="append", help="check what this stock card or card file plays instead"
    )
    parser.add_argument("--parts", action="store_true", help="check the parts of conventions instead")
    parser.add_argument("--count", type=int, default=10)
    parser.add_argument("--show", action="store_true", help="print each convention's auctions")
    args = parser.parse_args(argv)

    def wanted(id: str) -> bool:
        return not args.only or any(part in id for part in args.only)

    cards = [read_card(name) for name in args.card or ()]
    if args.parts:
        cases = [(card, id) for card, id in _parts(cards) if wanted(id)]
    elif cards:
        cases = [(card, each.id) for card in cards for each in topics(Tree(card)) if wanted(each.id)]
    else:
        cases = [(card_playing(id), id) for id in PLAYED_CONVENTIONS if wanted(id)]
    board, times, faults = _seconds_a_board(), [], 0
    for card, id in cases:
        start = process_time()
        try:
            finder = Finder(card, id)
            deals = list(finder.deals(0, [Seat.SOUTH] * args.count))
        except CardError as error:
            faults += 1
            print(f"FAULT {card.name}: {id} ({process_time() - start:.1f} s): {error}", flush=True)
            continue
        times.append(process_time() - start)
        wrong = sum(not uses(card, finder, found) for found in deals)
        faults += bool(wrong)
        if wrong or args.show or times[-1] > 2 or finder.opponents:
            against = f" against {finder.opponents}" * bool(finder.opponents)
            shown = " | ".join(str(found.auction) for found in deals[:5])
            print(f"{card.name}: {id}{against}: {times[-1]:.1f} s, {wrong} wrong: {shown}", flush=True)
    print(f"{len(cases) - faults} of {len(cases)} conventions have {args.count} deals on which they come up.")
    for name, seconds in (("Median", median(times or [0])), ("Slowest", max(times, default=0))):
        print(f"{name}: {seconds:.2f} CPU seconds, as long as bidding {seconds / board:.0f} random boards.")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
