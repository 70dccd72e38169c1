"""Deals to order, and sets that follow numbered boards."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest

import bridgecard
from bridgecard import cli
from bridgecard.bidding.engine.language.holding import holding_of
from bridgecard.bidding.engine.language.measures import aces, hcp, quick_tricks, spades
from bridgecard.game import SEATS, Auction, BridgeError, Card, Deal, Hand, Seat, Vulnerability
from bridgecard.game.board import dealer_of, vulnerability_of
from bridgecard.practice.dealing.fair import FairDealer, deal_of
from bridgecard.practice.dealing.honours import Share
from bridgecard.practice.dealing.order import OrderRecipe
from bridgecard.practice.dealing.wishes import read_part
from bridgecard.practice.quiz import Bidders
from bridgecard.table.stored import board_from_json

HANDS = """
a five-card major => exactly 5 hearts or exactly 5 spades
5+ hearts or 5+ spades => 5+ hearts or 5+ spades
5-4 majors => (5+ hearts, 4+ spades) or (5+ spades, 4+ hearts)
6-4 => a suit of 6+ cards, a second suit of 4+ cards
6-4 in spades and hearts => 6+ spades, 4+ hearts
5♠ - 4♥ => exactly 5 spades, exactly 4 hearts
6-3 => 6-3-3-1 shape or 6-3-2-2 shape
4-2 => 4-4-3-2 shape
6-3 majors => (exactly 6 spades, exactly 3 hearts) or (exactly 3 spades, exactly 6 hearts)
exactly 5-4 => 5-4-4-0 shape or 5-4-3-1 shape or 5-4-2-2 shape
5-4 in spades and hearts exactly => exactly 5 spades, exactly 4 hearts
4-3 hearts => 3–4 hearts
3 with 4 hearts => exactly 3 HCP, exactly 4 hearts
0-5 and up to 3 spades => at most 5 HCP, at most 3 spades
8..10. balanced => 8–10 HCP, balanced
at most 3 cards in either major => no majors of 4+ cards
no more than 5 cards in any suit => no suits of 6+ cards
a void in either major => no hearts or no spades
without the ♠AK => not the ♠A, not the ♠K
no honours in spades => none of the top 5 spades
4-6 => 4–6 HCP
6-4 points => 4–6 HCP
17-15 => 15–17 HCP
0-4 4333 => at most 4 HCP, 4-3-3-3 shape
more than 12 points => 13+ HCP
over 20 points => 21+ HCP
12 points or more => 12+ HCP
12 points or less => at most 12 HCP
maximum 7 points => at most 7 HCP
twelve to fourteen points => 12–14 HCP
HCP 15-17 => 15–17 HCP
10-12 total points => 10–12 points counting length
an opening hand with five spades => 12+ HCP, exactly 5 spades
weak two in hearts => 5–10 HCP, exactly 6 hearts
balanced 12-14 or 18-19 => balanced, (12–14 HCP or 18–19 HCP)
15-17 or 5+ spades => 15–17 HCP or 5+ spades
0 or 3+ spades => no spades or 3+ spades
22+ or 4 losers => 22+ HCP or exactly 4 losers
23+ or 9+ playing tricks => 23+ HCP or 9+ playing tricks
9 or 8 losers => exactly 9 losers or exactly 8 losers
8+ with 4 hearts or 4 spades => 8+ HCP, (exactly 4 hearts or exactly 4 spades)
5 hearts or more and 12 points => 5+ hearts, exactly 12 HCP
hearts 5 => exactly 5 hearts
no four-card major => at most 3 hearts, at most 3 spades
exactly one four-card major => exactly 1 major of 4+ cards
two 4+ suits => exactly 2 suits of 4+ cards
4+ 4+ majors => 4+ spades, 4+ hearts
two doubletons => exactly 2 doubletons
2 good suits => exactly 2 good suits of 4+ cards
at least two good five-card suits => 2+ good suits of 5+ cards
one solid minor => exactly 1 solid minor of 4+ cards
3+ suits stopped => 3+ suits with a stopper
three suits => exactly 3 suits of 4+ cards
two suits of 5+ cards => exactly 2 suits of 5+ cards
at least one major => 1+ majors of 4+ cards
1M => exactly 1 heart or exactly 1 spade
2-2 majors => exactly 2 spades, exactly 2 hearts
two majors => exactly 2 majors of 4+ cards
4 major => exactly 4 hearts or exactly 4 spades
no 5-card suit, no singleton => no suits of 5+ cards, no singletons
no hearts => no hearts
more hearts than spades => more hearts than spades
4414 => 4-4-4-1 shape
the ace, king and queen of clubs => the ♣AKQ
spade ace and king of hearts => the ♠A, the ♥K
AS KH => the ♠A, the ♥K
♠AK ♥Q => the ♠AK, the ♥Q
7 of diamonds => the ♦7
10 spades => exactly 10 spades
the queen or jack of hearts => the ♥Q or the ♥J
without the ♠Q => not the ♠Q
singleton ♣K => the ♣K, exactly 1 club
6 hearts with the ace and king => exactly 6 hearts, the ♥AK
KQxxx in spades => ♠KQxxx
♠KQxxx or better => 5+ spades, ♠KQ or better
.AKJ632.743.AK43 => no spades, ♥AKJ632 alone, ♦743 alone, ♣AK43 alone
at most 5 losers => at most 5 losers
2 losers => exactly 2 losers
4+ controls => 4+ controls
2½ quick tricks => exactly 2.5 quick tricks
a good six-card suit => (exactly 6 spades, good spades) or the same in another suit
6 hearts with two of the top three honours => exactly 6 hearts, 2+ of the top 3 hearts
no spade stopper => no stopper in spades
no honours in the majors => none of the top 5 spades, none of the top 5 hearts
no points in the minors => no HCP in diamonds, no HCP in clubs
a six-card suit with no honours => (exactly 6 spades, none of the top 5 spades) or the same in another suit
a top honour in hearts => 1+ of the top 3 hearts
three small spades => ♠xxx
2 or 3 small spades => ♠xx or ♠xxx
♠AK and two small spades => ♠AKxx
singleton ♥4 => the ♥4, exactly 1 heart
without the ♠9 => not the ♠9
♠5 ♥4 => exactly 5 spades, exactly 4 hearts
an honour in clubs or ♠AKQ => 1+ of the top 5 clubs or the ♠AKQ
no aces in the majors => not the ♠A, not the ♥A
no honours in either major => none of the top 5 spades, none of the top 5 hearts
no points in hearts or spades => no HCP in hearts, no HCP in spades
no high cards in spades => no HCP in spades
5-5 majors, nothing outside => 5+ spades, 5+ hearts, no HCP in diamonds, no HCP in clubs
a 5+ card major and a 4+ card major => (5+ spades, 4+ hearts) or (5+ hearts, 4+ spades)
two aces, no other honours => exactly 2 aces, no kings, no queens, no jacks, no tens
♠KQJxxx, nothing outside => ♠KQJxxx, no HCP in hearts, no HCP in diamonds, no HCP in clubs
a minimum opener => 12–14 HCP
too weak to respond => at most 5 HCP
a strong notrump => 15–17 HCP, balanced
a pre-empt in clubs => 5–10 HCP, exactly 7 clubs
support for both majors => 3+ spades, 3+ hearts
a strong 2C opener => the auction starts South 2♣
6 spades and game values => exactly 6 spades; with partner, 25+ HCP
12+, 8-card fit with partner => 12+ HCP; with partner, 8+ cards in one suit
15-17, makes 3NT => 15–17 HCP; 3NT by South makes, double dummy
15-17 and the auction starts 1NT P 2♣ => 15–17 HCP; the auction starts South 1NT, West Pass, North 2♣
"""
SIDES = """
25+ combined points => 25+ HCP
an eight-card fit => 8+ cards in one suit
exactly an 8-card fit => exactly 8 cards in one suit
25+ with a nine card heart fit => 25+ HCP, 9+ cards in hearts
no major fit => not (8+ cards in a major)
no fit => no suits of 8+ cards
a 5-3 fit in spades => a 5-3 fit in spades, either way round
slam values, a misfit => 33+ HCP, no suits of 8+ cards
not enough for game => at most 24 HCP
double fit => 2+ suits of 8+ cards
all four aces => exactly 4 aces
missing an ace => at most 3 aces
33+ missing one ace => 33+ HCP, exactly 3 aces
5-3 in spades => a 5-3 fit in spades, either way round
a fit in both majors => 8+ cards in spades, 8+ cards in hearts
no more than 7 cards in either major => no majors of 8+ cards
missing the ♠Q => not (the ♠Q)
"""
AUCTIONS = """
1NT P 2♣ => South 1NT, West Pass, North 2♣
1NT-2C => South 1NT, West Pass, North 2♣
North 1H X => North 1♥, East Double
(1H) 1S => East 1♥, South 1♠
the bidding goes pass, pass, 1 spade => North Pass, East Pass, South 1♠
"""
CONTRACTS = """
4S => 4♠ by South makes
NS make 4H => 4♥ by North or South makes
3NT by North doesn't make => 3NT by North cannot be made
this contract makes => the contract that the robots reach makes
"""


def cases(part, table, form="{}"):
    rows = (line.split(" => ") for line in table.strip().splitlines())
    return [(part, typed, form.format(read)) for typed, read in rows]


def deals(order, count=5, **more):
    return [Deal.parse(each["deal"]) for each in bridgecard.deal_to_order(order, count, **more)]


def markings(found):
    return [(Seat.parse(each["dealer"]), Vulnerability.parse(each["vul"])) for each in found]


def numbered(first, count):
    return [(dealer_of(number), vulnerability_of(number)) for number in range(first, first + count)]


def bid(card, found):
    robots = Bidders(bridgecard.load_card(card))
    return [robots.bid(board_from_json(each)).auction for each in found]


@pytest.mark.parametrize(
    ("part", "typed", "read"),
    cases("S", HANDS)
    + cases("NS", SIDES, "between them, {}")
    + cases("auction", AUCTIONS, "the auction starts {}")
    + cases("contract", CONTRACTS, "{}, double dummy"),
)
def test_how_an_order_is_read(part, typed, read):
    assert bridgecard.read_order({part: typed}) == {part: read}


@pytest.mark.parametrize(
    ("order", "message"),
    [
        ({"S": "3 long spades"}, 'South: "3 long spades" is not understood'),
        ({"S": "5+ spades, or an eight-card fit"}, '"or" cannot choose'),
        ({"S": "6 spades or game values"}, '"or" cannot choose'),
        ({"N": "25+", "S": "invitational"}, "partner's 25 points are already too many"),
        ({"S": "♠AK or ♥AK, no other honours"}, "needs the cards or the suit named"),
        ({"S": "ace and three small spades"}, "write the whole holding"),
        ({"S": "a 1NT opener or a 2NT opener"}, '"2NT opener" is not understood'),
        ({"S": "5 points in the majors"}, "of each suit by itself"),
        ({"S": "solid spades, no stopper in spades"}, "no holding in spades is all of this"),
        ({"S": "♠AK, 3 points in spades"}, "no holding in spades is all of this: the ♠AK, 3 HCP in spades"),
        ({"S": "0-5 points, solid spades"}, "no hand of thirteen cards"),
        ({"S": "0-2 points, a good suit"}, "no hand of thirteen cards"),
        ({"S": "a solid six-card major, no kings"}, "no hand of thirteen cards"),
        ({"S": "solid spades, no aces"}, "no hand of thirteen cards"),
        ({"S": "solid spades", "W": "the ♠K"}, "The spades cannot be shared out"),
        ({"S": "good hearts", "N": "good hearts", "E": "♥A"}, "The hearts cannot be shared out"),
        ({"NS": "♣AK", "E": "a top honour in clubs", "W": "♣Q"}, "The clubs cannot be shared out"),
        ({"NS": "both have 4 hearts"}, "not a total of the two hands"),
        ({"NS": "25+, 5 spades in either hand"}, "not a total of the two hands"),
        ({"S": "5+ spades, overcall"}, '"overcall" is not understood'),
        ({"S": "good 12"}, "a matter of judgement"),
        ({"S": "!balanced"}, 'the sign "!"'),
        ({"S": "4-card support"}, "does not say which suit"),
        ({"S": "AK3.AT62.A92.AQ"}, "12 cards"),
        ({"S": "12+ points with a heart fit"}, "put a comma"),
        ({"S": "♠A", "W": "the ace of spades"}, "South and West cannot both hold the ♠A"),
        ({"NS": "balanced"}, "North–South: .* no shape"),
        ({"NS": "25+ points", "E": "16+"}, "at least 41 points"),
        (
            {"NS": "30+ points", "N": "0-5", "S": "15-17"},
            "at least 30 points between them, but may have at most 22",
        ),
        ({"auction": "1S 1H"}, "not higher than 1♠"),
        ({"auction": "1NT", "S": "7 spades"}, "no hand that you allow South calls 1NT"),
        ({"contract": "8S"}, '"8S" is not understood'),
        ({"middle": "12"}, "not a seat or a side"),
    ],
)
def test_an_order_is_refused_with_its_reason(order, message):
    with pytest.raises(BridgeError, match=message):
        deals(order, card="sayc")


def test_two_hands_together_and_named_cards_are_dealt():
    order = {
        "NS": "24-27 points, a nine-card major fit",
        "S": "♦AKx, 6 losers",
        "EW": "a 4-4 club fit, the ♠Q",
    }
    for north, east, south, west in (deal.hands for deal in deals(order, 2)):
        assert north.hcp + south.hcp in range(24, 28)
        assert max(north.lengths[suit] + south.lengths[suit] for suit in (2, 3)) >= 9
        assert str(south).split(".")[2] in [f"AK{spot}" for spot in range(2, 10)]
        assert (east.lengths[0], west.lengths[0]) == (4, 4)
        assert Card.parse("SQ") in [*east, *west]


@pytest.mark.parametrize(
    ("north", "south", "read"),
    [
        ("15-17, balanced", "6 spades, game values", "exactly 6 spades, 10+ HCP"),
        ("15-17", "invitational values", "8–9 HCP"),
        ("an opening hand", "invitational or better", "11+ HCP"),
        ("an opening hand", "game values but no slam interest", "13+ HCP, at most 17 HCP"),
        ("20-21", "slam values", "13+ HCP"),
        ("20-21", "combined slam values", "with partner, 33+ HCP"),
        ("5 hearts", "game values", "with partner, 25+ HCP"),
    ],
)
def test_values_are_counted_opposite_partners_least(north, south, read):
    assert bridgecard.read_order({"N": north, "S": south})["S"] == read


def test_no_other_honours_are_dealt():
    assert not any(card.rank >= 10 for card in deals({"S": "no honours"}, 1)[0][Seat.SOUTH])
    for deal in deals({"S": "♠AK, no other honours", "W": "a good six-card suit, nothing outside"}, 2):
        assert {card for card in deal[Seat.SOUTH] if card.rank >= 10} == {Card.parse("SA"), Card.parse("SK")}
        west = deal[Seat.WEST]
        assert {west.lengths[card.suit] for card in west if card.rank > 10} == {6}


@pytest.mark.parametrize(
    "typed",
    [
        "a stopper in spades, 0-2 spades",
        "good hearts, ♦Kx",
        "a good five-card major, a stopper in clubs",
        "♣7, no honours in clubs or 5 points in clubs",
    ],
)
def test_counting_holdings_rules_out_no_hand_that_fits(typed):
    wishes, generator = read_part("S", {"S": typed}), Random(0)
    hands = (holding_of(hand) for _ in range(800) for hand in Deal.random(generator).hands)
    fitting = list(filter(wishes.hand.holds, hands))
    assert fitting
    assert all(wishes.cells >> hand.cell & 1 for hand in fitting)


@pytest.mark.parametrize(
    ("typed", "fits", "fails"),
    [
        ("a 5-card suit and a 4-card suit", "AK432.5432.32.32", "AK432.432.432.32"),
        ("a 5-card suit and a good 4-card suit", "65432.AK32.32.32", "AK432.5432.32.32"),
        ("a good 5-card major, a good 4-card minor", "AK432.3.AK32.432", "AK432.3.5432.AK2"),
        ("a four-card major, nothing outside", "AK32.32.65432.32", "5432.32.AK432.32"),
        ("one ace, 6 spades, nothing outside", "AK5432.32.432.32", "AK5432.Q2.432.32"),
    ],
)
def test_suits_that_are_not_named_are_told_apart(typed, fits, fails):
    wishes = read_part("S", {"S": typed})
    assert [wishes.hand.holds(holding_of(Hand.parse(hand))) for hand in (fits, fails)] == [True, False]
    assert wishes.cells >> holding_of(Hand.parse(fits)).cell & 1


def test_four_freaks_at_once_are_dealt():
    (deal,) = deals({"N": "9 spades", "E": "9 hearts", "S": "9 diamonds", "W": "9 clubs"}, 1)
    assert [hand.lengths[3 - seat] for seat, hand in enumerate(deal.hands)] == [9] * 4


def test_every_deal_that_fits_comes_equally_often():
    """With all but eight cards given, those deals can be listed."""
    whole = Deal.parse("N:AQ4.J32.432.5432 K53.Q54.765.T876 J62.K76.JT98.KJ9 T987.AT98.AKQ.AQ")
    free = [Card.parse(each) for each in ["SA", "SQ", "SK", "HQ", "S2", "HK", "S7", "DA"]]
    given = {seat: whole[seat].without(free) for seat in SEATS}
    wanted = {Seat.NORTH: hcp(4) & spades(2), Seat.SOUTH: hcp(10), Seat.EAST: spades(3)}
    cells = {seat: each.cells() for seat, each in wanted.items()}
    hands = [[Hand.of([*given[seat], a, b]) for a in free for b in free] for seat in SEATS]
    fitting = set()
    for order in permutations(range(8)):
        if all(order[at] < order[at + 1] for at in (0, 2, 4, 6)):
            north, east, south, _ = held = [
                hands[seat][8 * order[2 * seat] + order[2 * seat + 1]] for seat in SEATS
            ]
            if north.hcp >= 4 and north.lengths[3] >= 2 and south.hcp >= 10 and east.lengths[3] >= 3:
                fitting.add(Deal(tuple(held)))
    found = Counter(map(deal_of, FairDealer(cells, given).deals(Random(0), 15_000)))
    assert set(found) == fitting
    mean = found.total() / len(fitting)
    assert mean > 3
    assert (
        sum((count - mean) ** 2 / mean for count in found.values())
        < len(fitting) + 4 * (2 * len(fitting)) ** 0.5
    )


def test_the_robots_start_the_auction_as_ordered():
    found = bridgecard.deal_to_order({"auction": "1NT P 2♣", "N": "10+"}, 3, card="sayc")
    assert [(auction.dealer, str(auction)[:8]) for auction in bid("sayc", found)] == [
        (Seat.SOUTH, "1NT P 2C")
    ] * 3
    with pytest.raises(BridgeError, match="need a card"):
        deals({"auction": "1NT"})


def test_an_ordered_auction_follows_the_boards():
    found = bridgecard.deal_to_order({"auction": "1NT P 2♣"}, 4, card="sayc", first_board=3)
    assert markings(found) == numbered(3, 4)
    for auction in bid("sayc", found):
        passes = str(auction).split().index("1NT")
        assert auction.calls[: passes + 3] == Auction.parse("P " * passes + "1NT P 2C").calls
        assert auction.seat_of(passes).side == 0


def test_contracts_make_or_fail_as_ordered():
    pytest.importorskip("endplay")
    order = {
        "NS": "26+ points, a 9-card spade fit, no club stopper",
        "contract": "4♠ by North makes, 3NT fails",
    }
    for each in bridgecard.deal_to_order(order, 1):
        tricks = bridgecard.double_dummy(each["deal"])
        assert tricks["N"]["S"] >= 10
        assert tricks["S"]["NT"] < 9


def test_a_convention_follows_the_boards():
    found = bridgecard.practice_deals("sayc", "stayman", 8, first_board=5)
    assert markings(found) == numbered(5, 8)
    assert all(
        " P 2C" in str(each) or "2NT P 3C" in str(each) or "P 3C" in str(each) for each in bid("sayc", found)
    )


def test_the_command_line_deals_by_script_for_rotated_boards(tmp_path, capsys):
    (tmp_path / "set.dlr").write_bytes(
        b"produce 3\r\ndealer south\r\nhcp(south) == 21\r\naction printall\r\n"
    )
    assert (
        cli.main(["practice", "sayc", "--script", str(tmp_path / "set.dlr"), "--numbered", "--rotate"]) == 0
    )
    said = capsys.readouterr()
    boards = bridgecard.read_deals(said.out).boards
    assert [(board.dealer, board.vul) for board in boards] == numbered(1, 3)
    assert [board.deal[Seat.SOUTH.after(at)].hcp for at, board in enumerate(boards)] == [21] * 3
    assert "Line 4: actions are ignored" in said.err


def test_the_command_line_says_how_it_read_an_order(capsys):
    assert cli.main(["practice", "sayc", "--ns", "a fit", "--auction", "1S", "--boards", "1"]) == 0
    assert "North-South is read as: between them, 8+ cards in one suit" in capsys.readouterr().err


def test_good_suits_are_counted():
    for deal in deals({"S": "2 good suits"}):
        suits = [ranks for ranks in str(deal[Seat.SOUTH]).split(".") if len(ranks) > 3]
        assert sum(len({*"AKQ"} & {*each}) > 1 or len({*"AKQJT"} & {*each}) > 2 for each in suits) == 2


@pytest.mark.parametrize(
    "order, fault",
    [
        ({"S": "0 points, all four aces"}, "South: no hand of thirteen cards"),
        ({"S": "0-10 points, 8+ controls"}, "South: no hand of thirteen cards"),
        ({"S": "♠A, no aces"}, "South: no hand of thirteen cards"),
        ({"S": "0-5 points, 3 quick tricks"}, "South: no hand of thirteen cards"),
        ({"S": "3 aces", "N": "2 aces"}, "North and South cannot hold"),
        ({"EW": "at most 15 points, all four aces"}, "East and West cannot hold"),
        ({"NS": "all four kings", "W": "♥K"}, "cannot be shared out"),
        ({"S": "all four aces", "W": "25+ points"}, "at least 41 points"),
    ],
)
def test_honours_that_cannot_be_had_are_refused_without_a_search(order, fault):
    with pytest.raises(BridgeError, match=fault):
        OrderRecipe(order)


def test_no_real_deal_is_refused_for_its_honours():
    random = Random(0)
    for deal in (Deal.random(random) for _ in range(15)):
        held = {seat: holding_of(deal[seat]) for seat in SEATS}
        OrderRecipe(
            {
                str(seat): f"{hand.hcp} points, {aces.of(hand)} aces, {quick_tricks.of(hand):g} quick tricks"
                for seat, hand in held.items()
            }
        )
        for hand in deal.hands:
            share = Share(*(str(hand).count(rank) for rank in "AKQJ"))
            assert share.allows(quick_tricks(*[quick_tricks.of(holding_of(hand))] * 2))
