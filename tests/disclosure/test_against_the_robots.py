"""No box contradicts the robots: hands are dealt, and each call is held to what the card prints for it."""

import re
from collections import Counter
from random import Random

import pytest

from bridgecard.bidding import Bidder
from bridgecard.bidding.engine.choosing import choose
from bridgecard.bidding.engine.language.holding import holding_of
from bridgecard.card import stock
from bridgecard.disclosure import TOPICS, Disclosure
from bridgecard.game import SUITS, Auction, Call, Deal, Hand, Vulnerability

MULTI = {"two_level.two_diamonds.multi": True, "two_level.two_diamonds.multi_strong": "balanced_22_23"}
CARDS = {name: (name, {}) for name in stock.NAMES} | {
    "multi": ("acol", MULTI),
    "bergen": ("two-over-one", {"major_openings.bergen_raises.play": True, "two_level.flannery.play": True}),
}
OPENINGS = ("1C", "1D", "1H", "1S", "1NT", "2C", "2D", "2H", "2S", "2NT")
OVERCALLS = {
    ("1D", "2S"): "overcall.jump",
    ("1H", "1NT"): "overcall.1NT.direct",
    ("1D", "2D"): "overcall.cue.minor",
}
SYMBOLS = {suit.symbol: suit for suit in SUITS}
GROUPS = {"M": SUITS[2:], "m": SUITS[:2], "MM": SUITS[2:], "mm": SUITS[:2]}
POINTS = re.compile(r"(?<![\w–-])(?:\((\d+)\))?(\d+)(?:–(\d+)|\+)(?= HCP| BAL| w/| any|,|$)")
LENGTH = re.compile(r"(?<![\w–-])(?<!to )(?<!usually )(?<!no )(?<!ASK )(\d)(\+|–\d)?([♣♦♥♠]|[Mm]\b| cards)")
TWO_SUITS = re.compile(r"(\d)-(\d)\+? (MM|mm)")


def claims(words, hand, bid):
    """Whether the hand has each thing that one meaning, in the WBF's words, promises."""
    for lightest, low, high in POINTS.findall(words):
        yield int(lightest or low) <= hand.hcp <= int(high or 37)
    for low, top, suit in LENGTH.findall(words):
        high = 13 if top == "+" else int(top[1:] or low)
        suits = GROUPS.get(suit) or [SYMBOLS.get(suit, bid.strain)]
        yield any(int(low) <= hand.lengths[each] <= high for each in suits)
    for longer, shorter, suits in TWO_SUITS.findall(words):
        least, most = sorted(hand.lengths[each] for each in GROUPS[suits])
        yield most >= int(longer) and least >= int(shorter)
    if re.search(r"(?<!\))\bBAL(?! or)", words):
        yield sorted(hand.lengths) in ([3, 3, 3, 4], [2, 3, 4, 4], [2, 3, 3, 5])
    if "no 4M" in words and "unless" not in words:
        yield max(hand.lengths[2:]) < 4
    if words.startswith("SPL"):
        yield hand.lengths[bid.strain] < 2
    if shown := re.match("TRF to ([♣♦♥♠])", words):
        yield hand.lengths[SYMBOLS[shown[1]]] >= 5


def verdict(text, hand, bid):
    """None if the box promises nothing that can be counted."""
    if "in hand" in text:
        return None
    each = [list(claims(words, hand, bid)) for words in text.rpartition(": ")[2].split(", or ")]
    return any(map(all, each)) if all(each) else None


@pytest.mark.parametrize(
    ("text", "fits"),
    [
        ("(11)12–21 HCP, 5+♠", True),
        ("15–17 HCP, BAL", False),
        ("WK, 5–14, 6–7♠", False),
        ("12+, 5-5 MM", False),
        ("Multi: 5–10 w/ 6+M, or 12–14 BAL", True),
        ("ASK 4M", None),
    ],
)
def test_a_box_is_read_as_an_opponent_would(text, fits):
    assert verdict(text, Hand.parse("AKJ52.Q42.K7.932"), Call.parse("1S")) is fits


@pytest.fixture(scope="module")
def hands():
    generator = Random(16)
    return [hand for _ in range(75) for hand in Deal.random(generator).hands]


@pytest.mark.parametrize("name", CARDS)
def test_a_robot_has_what_its_card_prints(name, hands):
    base, choices = CARDS[name]
    card = stock.stock_card(base).with_choices(choices)
    told, bidder = Disclosure(card, "wbf"), Bidder(card, stock.stock_card("sayc"))
    checked, wrong = Counter(), []
    for auction in ("", *(f"{each} P" for each in OPENINGS if told.answer(f"open.{each}").items), "1D", "1H"):
        at = bidder.position(Auction.parse(auction), Vulnerability.NONE)
        for hand in hands if len(auction) < 3 else hands[:120]:
            call = choose(at, holding_of(hand), simulating=False).rule.call
            topic = f"response.{auction[:-2]}.{call}" if auction else f"open.{call}"
            topic = OVERCALLS.get((auction, str(call)), topic)
            if topic in TOPICS and (text := "".join(told.answer(topic).items[:1])):
                fits = verdict(text, hand, call)
                checked[topic.partition(".")[0]] += fits is not None
                if fits is False:
                    wrong.append(f"{topic} says {text!r}, but is made on {hand}")
    assert not wrong
    assert checked["open"] > 100 and checked["response"] > 300 and checked["overcall"] > 5
