"""Where cards are about equal, the robot plays the one that a sound club player would, and says why."""

import re
from random import Random

import pytest

from bridgecard.api import load_card
from bridgecard.game import IMPS, SEATS, Auction, Card, Contract, Deal, Hand, Play, Seat, Vulnerability
from bridgecard.play import CardPlayer, Effort, run
from bridgecard.play.advice import Decision, habit_behind, reason_for
from bridgecard.play.leaning import FIRM, Leaning
from bridgecard.play.methods import methods_of
from bridgecard.play.race import Verdict, still_in, usual_card, winner
from bridgecard.play.stakes import Stakes
from bridgecard.play.view import View
from tests.play.helpers import card_with, played, seen, shortlist, view_of

MODEST = Effort(400_000, 300_000, 48)
SAYC = load_card("sayc")
# Against seven, one trick is enough, and the later ones all count alike.
TRICKS_ONLY = Stakes.of(Play.start(Contract.parse("7C")), Vulnerability.NONE, IMPS)
ACE, QUEEN = Card.parse("HA"), Card.parse("HQ")

# South declares throughout, so West leads and North is dummy.
NOTRUMP = "N:Q73.K84.KJ92.J95 A82.QT73.765.T83 KJ5.AJ2.AQT4.K72 T964.965.83.AQ64"
RETURN = "N:73.K84.KQJ92.J95 A82.QT73.765.T83 QJ5.AJ2.AT4.AKQ2 KT964.965.83.764"
SPADES = "N:KJ73.QJ4.KQ4.J95 862.K82.A9632.83 AQT95.A63.J5.AKQ 4.T975.T87.T7642"
LONE_QUEEN = "N:KJ73.Q74.KQ4.J95 862.KT2.A9632.83 AQT95.A63.J5.AKQ 4.J985.T87.T7642"
QUEEN_DOUBLETON = "N:KJ73.874.KQ4.J95 862.Q2.A96532.83 AQT95.AJ63.J.AKQ 4.KT95.T87.T7642"
TRUMP_QUEEN = "N:J973.874.KQ4.J95 Q62.Q2.A96532.83 AKT85.AJ63.J.AKQ 4.KT95.T87.T7642"
GUARDS = "N:QJ7.A84.KQJ92.95 A82.QT73.765.QT8 K53.J952.AT43.AK T964.K6.8.J76432"
TENACE = "N:KJ73.874.KQ4.J95 862.AQ2.A9632.83 AQT95.KJ3.J5.AKQ 4.T965.T87.T7642"


@pytest.mark.parametrize(
    ("deal", "contract", "cards", "card", "reason"),
    [
        (TENACE, "4S", "C4 C5 C3 CA H3 H5 H7", "HQ", "as cheaply as you can"),
        (QUEEN_DOUBLETON, "4S", "D7 DK D2 DJ H4", "H2", "Second hand low"),
        (RETURN, "3NT", "S6 S3", "SA", "Third hand high"),
        (LONE_QUEEN, "4S", "D7 DK D2 D5 HQ", "HK", "Cover an honour"),
        (SPADES, "4S", "D7 DK D2 D5 HQ", "H2", "Do not cover"),
        (TRUMP_QUEEN, "4S", "D7 DK D2 DJ SJ", "S2", "Do not cover"),
        (RETURN, "3NT", "S6 S3 SA S5", "S8", "Return partner's suit. The higher of two cards left"),
        (SPADES, "4S", "C4 C5 C3 CA", "S5", "Draw trumps"),
        (GUARDS, "3NT", "C4 C5 CQ CA DA D8 D2 D5 D3", "S4", "A small spade can be spared"),
    ],
)
def test_the_maxims(deal, contract, cards, card, reason):
    view = view_of(*played(deal, contract, cards))
    leanings = shortlist(view, card_with())
    usual = usual_card(leanings)
    assert str(usual) == card
    assert reason in habit_behind(view, methods_of(card_with(), view.now.notrump), usual, leanings[usual])


@pytest.mark.parametrize(
    ("deal", "contract", "cards", "better", "worse"),
    [
        (GUARDS, "3NT", "C4 C5 CQ CA DA D8 D2 D5 D3", "S4", "H6"),  # bares the king
        (NOTRUMP, "3NT", "C4 C5 CT CK DA D3 D2 D5 DQ D8 D9 D6 D4", "H5", "CQ"),  # throws a winner
        (TENACE, "4S", "D7 DK DA D5", "C8", "H2"),  # underleads the ace
    ],
)
def test_what_is_avoided(deal, contract, cards, better, worse):
    view = view_of(*played(deal, contract, cards))
    leanings = shortlist(view, card_with())
    assert leanings[Card.parse(better)].tricks - leanings[Card.parse(worse)].tricks >= 0.04


@pytest.mark.parametrize(
    ("deal", "contract", "cards", "card"),
    [
        (TENACE, "4S", "C4 C5 C3 CA H3 H5 H7", "HQ"),
        (QUEEN_DOUBLETON, "4S", "D7 DK D2 DJ H4", "H2"),
        (RETURN, "3NT", "S6 S3 SA S5", "S8"),
    ],
)
def test_the_samples_leave_a_sound_card_alone(deal, contract, cards, card):
    for seed in range(3):
        player = CardPlayer(card_with(), seed=seed, effort=MODEST)
        assert str(run(player.choose(*seen(*played(deal, contract, cards))))) == card


@pytest.mark.parametrize("seed", range(6))
def test_the_queen_wins_when_the_queen_will_do(seed):
    auction = Auction.parse("P 1NT X P P P", Seat.WEST)
    cards = "DK D3 D4 DA CK CA C2 C5 DQ D6 DT D5 D8 DJ S8 D9 C6 C9 CJ C3 C7 H2 CT C8 CQ C4 H5 H6 HT H8 H7"
    play = Play.of(auction.contract, map(Card.parse, cards.split()))
    hands = Hand.parse("76.AQ62.KQ872.A3"), Hand.parse("T532.T9.J63.QT62")
    advice = run(CardPlayer(SAYC, seed=seed).advise(*hands, play, auction, Vulnerability.ALL))
    assert advice == (QUEEN, "Win the trick as cheaply as you can.")


@pytest.mark.parametrize(
    ("hand", "auction", "card", "reason"),
    [
        ("763.AQT97.J52.84", "1NT P 3NT P P P", "HT", "long, strong suit. Top of an interior sequence"),
        ("84.763.KJ852.Q52", "1NT P 3NT P P P", "D5", "long, strong suit. Fourth best"),
        ("84.J763.Q852.762", "P P 1C 1S 1NT P 3NT P P P", "S8", "partner has shown. Top of a doubleton"),
    ],
)
def test_opening_leads_against_notrump(hand, auction, card, reason):
    calls = Auction.parse(auction, Seat.SOUTH)
    player = CardPlayer(SAYC, effort=Effort(lead_nodes=1_500_000))
    advice = run(player.advise(Hand.parse(hand), None, Play.start(calls.contract), calls))
    assert str(advice.card) == card
    assert reason in advice.reason


@pytest.mark.parametrize(
    ("hand", "contract", "better", "worse"),
    [
        ("763.AK52.KJ4.Q82", "4S", "HA", "D4"),
        ("763.QJT2.KJ42.82", "4S", "HQ", "D2"),
        ("7.KQ52.8642.9642", "4S", "HK", "S7"),
        ("763.8.Q9542.J842", "4S", "H8", "D4"),
        ("763.K5.KQJ4.9842", "3NT", "DK", "S7"),
        ("763.A5.Q954.9842", "3NT", "S7", "HA"),
    ],
)
def test_what_an_opening_leader_prefers_before_any_layout(hand, contract, better, worse):
    leanings = shortlist(View.of(Hand.parse(hand), None, Play.start(Contract.parse(contract))), card_with())
    assert leanings[Card.parse(better)].tricks > leanings[Card.parse(worse)].tricks + 0.02


def test_a_firm_habit_outlasts_a_bad_start():
    # Eight layouts put the ace between two and three standard errors ahead.
    results = {QUEEN: [7] * 8, ACE: [7 + gain for gain in (2, 1, 1, 1, 1, 0, 0, 0)]}
    assert still_in(results, {QUEEN: Leaning(), ACE: Leaning(FIRM)}, TRICKS_ONLY) == {ACE}
    assert still_in(results, {QUEEN: Leaning(FIRM), ACE: Leaning()}, TRICKS_ONLY) == {ACE, QUEEN}


def test_a_bare_trump_honour_is_no_lead():
    view = view_of(*played("W:Q.Q76.863.KT9852 7652.K953.AJ.Q76 KT43.T84.QT2.J43 AJ98.AJ2.K9754.A", "4S", ""))
    leanings = shortlist(view, card_with())
    assert str(min(leanings, key=lambda card: leanings[card].tricks)) == "SQ"


@pytest.mark.parametrize(
    ("gains", "leaning", "card"),
    [
        ([1] * 5 + [-1] * 3 + [0] * 4, FIRM, QUEEN),  # ahead, but within the noise
        ([1] * 50 + [-1] * 30 + [0] * 40, FIRM / 2, ACE),  # the same lead over ten times the layouts
        ([1] * 5 + [-1] * 3 + [0] * 4, 0.0, ACE),  # habit has no opinion
        ([1] * 6 + [0] * 6, FIRM, ACE),
        ([0] * 12, FIRM / 100, QUEEN),
    ],
)
def test_a_habit_gives_way_only_to_a_clear_gain(gains, leaning, card):
    results = {QUEEN: [7] * len(gains), ACE: [7 + gain for gain in gains]}
    assert winner(results, {QUEEN: Leaning(leaning), ACE: Leaning()}, TRICKS_ONLY) == card


@pytest.mark.parametrize(
    ("ace", "queen", "evidence"),
    [
        ([4, 4, 4, 3, 4], [4, 3, 3, 3], "beat the contract in 3 and the ♥Q in 1."),
        ([3, 3, 3, 1], [2, 2, 2, 2], "took more tricks than the ♥Q in 3, and fewer in 1."),
    ],
)
def test_a_broken_habit_is_explained_by_the_layouts_that_both_cards_were_tried_on(ace, queen, evidence):
    view = view_of(*played(TENACE, "4S", "C4 C5 C3 CA H3 H5 H7"))
    leanings = {QUEEN: Leaning(FIRM, "Win cheaply."), ACE: Leaning()}
    stakes = Stakes.of(view.play, Vulnerability.NONE, IMPS)
    methods, verdict = methods_of(card_with(), notrump=False), Verdict(ACE, {ACE: ace, QUEEN: queen})
    reason = reason_for(Decision(view, methods, leanings, stakes, verdict))
    assert reason.endswith(f"Of 4 deals that fit what you have seen, this {evidence}")


@pytest.mark.parametrize(
    "ticked",
    [(), ("carding.suits.upside_down_count", "carding.nt.upside_down_attitude", "carding.smith_echo")],
)
def test_what_a_reason_says_of_the_hand_is_true(ticked):
    random, agreements, checked = Random(3), card_with(*ticked), set()
    for board in range(12):
        deal, play = (
            Deal.random(random),
            Play.start(Contract.parse(("3NT", "4S")[board % 2], SEATS[board % 4])),
        )
        while not play.is_over:
            view = view_of(deal, play)
            leanings = shortlist(view, agreements)
            card = usual_card(leanings)
            held = [other for other in deal[play.turn].without(play.cards) if other.suit == card.suit]
            place = sum(other.rank > card.rank for other in held)
            reason = habit_behind(view, methods_of(agreements, view.now.notrump), card, leanings[card])
            claims = {
                "an even number": len(held) % 2 == 0,
                "an odd number": len(held) % 2 == 1,
                "a high (card|one)": place < len(held) - 1,
                "a low (card|one)": place == len(held) - 1,
                "Fourth best": place == 3,
                "Top of a (sequence|doubleton)": place == 0,
                "Second hand": len(play.current.cards) == 1,
                "Third hand": len(play.current.cards) == 2,
                "Win the trick": play.after(card).turn == play.turn
                if len(play.current.cards) == 3
                else view.is_master(card),
                "Draw trumps": card.suit == play.contract.strain and view.unseen.holdings[card.suit],
            }
            for words, true in claims.items():
                if re.search(words, reason):
                    assert true, (str(deal), play.cards, reason)
                    checked.add(words)
            play = play.after(card)
    assert checked == set(claims)
