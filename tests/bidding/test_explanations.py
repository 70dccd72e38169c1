"""An explanation leads with the purpose, states each range once, and is true of the hand."""

from collections import Counter

import pytest

from bench.boards import boards
from bench.explanations import Claim, claims, explained, findings, teaches_nothing
from bridgecard.bidding.engine.language.holding import holding_of
from bridgecard.bidding.engine.language.measures import longest_suit, second_suit, shortest_suit
from bridgecard.bidding.engine.why import why_not
from bridgecard.game import Auction, Call, Hand, Vulnerability
from tests.bidding.book import bidder


def told(auction, stock="two-over-one"):
    return bidder(stock=stock).explain(Auction.parse(auction), Vulnerability.NONE)[-1]


@pytest.mark.parametrize(
    ("auction", "words"),
    [
        ("1NT P 3NT", "To play: enough for game opposite partner's 15–17. 9–15 HCP."),
        ("1NT P 7NT", "To play: enough for a grand slam opposite partner's 15–17."),
        ("1NT P 2C P 2H P 4H", "Raises to game: a fit, and enough strength opposite partner's 15–17."),
        ("1S P 2S P 4S", "Goes on to game: a fit, and enough strength"),
        ("1D P 1H P 2NT P 3NT", "Accepts the invitation."),
        ("1S P 2NT P 3D P 4NT P 5D P 6S", "To play: partner's answer is enough for a small slam."),
        ("1H 2S 3S 4S 6H 6S", "No agreement; taken as a sacrifice against their 6♥."),
        ("1S P 2C 3H 4S 5H 5S", "Bids on over their 5♥, expecting to make it."),
        ("1D 1NT X", "For penalties"),
        ("P P P 1H", "Opening bid. 12–21 HCP (11 with good shape), 5+ hearts."),
        ("1D P 1H 1S X 3S 4H", "Goes on to game"),
        ("1D 1H P P 1S 2H X P 2S", "Answers the double by returning to spades"),
        ("1S 2H 2S P P", "Content to play in 2♠."),
        ("1S 2H 2S X P 3C", "Answers the double by choosing clubs"),
        ("P P 1H P 1S", "A new suit, looking for a fit; not forcing from a passed hand."),
        ("1C P 1S P 1NT", "Natural: most often a balanced hand."),
        ("2C P 2D P 2H", "Natural: shows a real heart suit."),
        ("1D P 2NT P 3NT P P", "Accepts partner's choice of contract."),
        ("2D 2NT P 3C P 3H P", "Still nothing worth a bid."),
    ],
)
def test_a_call_says_what_it_is_for(auction, words):
    assert told(auction).text.startswith(words)


def test_a_less_common_meaning_has_a_sentence_of_its_own():
    third_seat = told("P P 1D")
    usual, _, aside = third_seat.text.partition(" Less often: ")
    assert "light" not in usual and "10" not in usual and "light opening" in aside
    assert third_seat.hcp == (10, 21)


def test_two_meanings_that_differ_by_a_card_are_said_as_one():
    assert told("1S 2C P P 2D", "precision").text.startswith("A second suit. ")


def test_long_suits_come_before_short_ones():
    assert told("1S 2H 2S X").text.endswith("clubs, at most 2 hearts.")


def test_only_a_free_bid_is_given_a_usual_floor():
    assert told("1NT P 2D", "acol").text == "Jacoby transfer to hearts. 5+ hearts. Forcing."
    (points,) = [claim for claim in claims(told("1S 3H 3S 4H").text) if claim.of == "HCP"]
    assert points.usual and points.low > 2


def test_an_answer_about_aces_repeats_no_ranges():
    answer = told("1S P 3S P 4NT P 5D")
    assert "key card" in answer.text and claims(answer.text) == [] and answer.lengths["S"][0] == 4


def test_a_call_that_contradicts_the_earlier_ones_says_so():
    assert told("1NT P 2C P 2D P 3NT P 4S").text.endswith("The earlier calls showed a different hand.")


def test_a_raise_is_quoted_as_the_books_quote_it():
    raised = told("1H P 3H")
    assert "10–12 HCP (as few as 8 with good shape), 4+ hearts" in raised.text
    assert raised.hcp == (8, 12)


def test_the_top_leaves_the_others_the_points_that_they_have_shown():
    auction = Auction.parse("1NT P 6NT P")
    one, _, six, passed = bidder(stock="sayc").explain(auction, Vulnerability.NONE)
    (points,) = claims(passed.text)
    assert points.high <= 40 - one.hcp[0] - six.hcp[0] < passed.hcp[1]


def test_a_leap_that_no_robot_makes_is_not_given_the_leftovers_of_the_book():
    (points,) = [claim for claim in claims(told("1NT P 6C").text) if claim.of == "HCP"]
    assert points.high - points.low >= 4
    assert told("1NT P 5S").text == "No agreement; taken as natural."


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Raise. 6–10 HCP (5 with good shape), no clubs.", [("HCP", 5, 10, False), ("club", 0, 0, False)]),
        ("Rebid. 5+ spades, usually at most 9 HCP.", [("spade", 5, 40, False), ("HCP", 0, 9, True)]),
        ("To play. 8+ HCP (usually 9–12).", [("HCP", 8, 40, False), ("HCP", 9, 12, True)]),
        ("Invites 6NT. Forcing.", []),
    ],
)
def test_the_benchmark_reads_ranges_as_a_player_does(text, found):
    assert claims(text) == [Claim(*each) for each in found]


def test_the_benchmark_knows_an_empty_explanation():
    assert teaches_nothing("To play. 6–29 HCP.") and not teaches_nothing("To play. 9–15 HCP.")


def test_explanations_are_true_in_self_play():
    seen = Counter(
        finding
        for board in boards("explained", 60)
        for _, _, call, hand, text in explained(bidder(stock="sayc"), board)
        for finding in findings(text, hand, call)
    )
    assert (
        seen["usually holds", True] >= 9 * seen["usually holds", False] and seen["usually holds", True] > 50
    )
    assert seen["stated holds", False] <= 3 and seen["stated holds", True] > 300
    assert not seen["absurd top", True]


@pytest.mark.parametrize(
    ("hand", "auction", "call", "reason"),
    [
        (
            "KQJ742.73.K86.74",
            "1NT P",
            "3NT",
            "It needs the values for game: about 10 HCP, and this hand has 9.",
        ),
        ("AK52.54.T543.AK9", "P P", "1C", "It is for a hand with no better suit to open."),
    ],
)
def test_why_not_names_what_is_missing(hand, auction, call, reason):
    robot, held, before = bidder(stock="two-over-one"), Hand.parse(hand), Auction.parse(auction)
    chosen = robot.choice(held, before, Vulnerability.NONE).rule.call
    at = robot.position(before, Vulnerability.NONE)
    assert why_not(at, holding_of(held), chosen, Call.parse(call)) == reason


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        (shortest_suit(0, 1), "a singleton or void"),
        (shortest_suit(2), "no singleton or void"),
        (longest_suit(6), "a suit of 6+ cards"),
        (second_suit(0, 3), "no second suit of 4+ cards"),
    ],
)
def test_shape_is_said_in_a_players_words(condition, words):
    assert condition.words() == words
