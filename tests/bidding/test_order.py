"""The order of the rules: `bidding/book.py` states it, and it leaves no rule out of reach."""

import ast
from dataclasses import replace
from pathlib import Path

from bench.baseline import KEPT
from bench.unreachable import Survey, starts
from bridgecard import bidding
from bridgecard.bidding.book import BOOK
from bridgecard.bidding.vocabulary import Rule, after, balanced, hcp
from bridgecard.card import stock
from bridgecard.game import Auction, Hand, Vulnerability
from tests.bidding.book import bidder

# A rule that is blocked in one or two auctions is usually there for a third, which this sample lacks.
OFTEN = 4
# These differ from another stock card in little but their numbers.
NEARLY_ACOL = ("standard-english", "five-card-weak-notrump")


def test_no_rule_is_always_blocked_in_the_stock_cards_auctions():
    survey = Survey()
    for name in (name for name in stock.NAMES if name not in NEARLY_ACOL):
        card = bidder(stock=name).ours
        for board in (KEPT / f"{name}.txt").read_text("utf-8").splitlines()[:40]:
            survey.follow(card, Auction.parse(board.partition("|")[2]))
        for start in starts():
            survey.look(survey.follow(card, start))
    survey.look_at_the_rare()
    assert len(survey.reached) > 400
    assert not survey.unreachable(OFTEN), "\n".join(survey.unreachable(OFTEN))


def test_the_rare_auctions_reach_the_rules_that_the_benchmark_misses():
    survey = Survey()
    survey.look_at_the_rare()
    reached = {
        (Path(file).name, Path(file).read_text("utf-8").splitlines()[line - 1].strip())
        for file, line in survey.reached
    }
    assert ("precision.py", 'yield Rule(PASS, "Nothing to say")') in reached
    natural = bidder(
        {"general.forcing_opening_natural_2": True, "two_level.two_clubs.meaning": "natural"}, "sayc"
    )
    chosen = natural.choice(Hand.parse("A4.K3.AK.AKQJ852"), Auction(), Vulnerability.NONE)
    assert chosen.rule.text == "Strong two: game nearly in hand"


@after("1NT")
def planted(at):
    yield Rule("7NT", "Twenty or more", hcp(20))
    yield Rule("6NT", "Too late", hcp(21) & balanced)
    yield Rule("2C", "Natural, not Stayman", hcp(0, 5))


def test_planted_rules_are_reported_with_their_lines():
    system, *later = BOOK.layers
    survey = Survey(replace(BOOK, layers=((planted, *system), *later)))
    for passes in range(OFTEN):
        survey.look(survey.follow(bidder(stock="sayc").ours, Auction.parse("P " * passes + "1NT P")))
    lines = Path(__file__).read_text("utf-8").splitlines()
    late = lines.index('    yield Rule("6NT", "Too late", hcp(21) & balanced)') + 1
    assert [each for each in survey.unreachable(2) if each.startswith("bidding/test_order.py")] == [
        f"bidding/test_order.py:{late}: 6NT (Too late) loses all its hands after 1NT P",
        f"bidding/test_order.py:{late + 1}: 2C (Natural, not Stayman) loses its call after 1NT P",
    ]


def test_every_chapter_is_in_the_book_or_follows_from_one_that_is():
    trees = [ast.parse(file.read_text("utf-8")) for file in Path(bidding.__file__).parent.rglob("*.py")]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    used = {node.id for node in nodes if isinstance(node, ast.Name)}
    used |= {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    chapters = [
        node.name
        for node in nodes
        if isinstance(node, ast.FunctionDef) and ast.unparse(node.returns) == "Rules"
    ]
    assert len(chapters) > 300
    assert [name for name in chapters if name not in used] == []
