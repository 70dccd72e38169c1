"""Textbook positions in which the form of scoring changes the card, and what the hint says of it."""

import pytest

from bridgecard.api import load_card
from bridgecard.game import Auction, Card, Contract, Play, Scoring, Seat, Vulnerability
from bridgecard.play import CardPlayer, run
from bridgecard.play.leaning import HABIT, Leaning
from bridgecard.play.race import winner
from bridgecard.play.stakes import Stakes
from tests.play.helpers import played, seen

# With no other entry, ducking a spade gives up a trick when they split 3-2, but guards against 4-1.
SAFETY = ("N:AKQ432.54.543.32 JT9.T987.JT9.JT9 65.AK2.A762.A654 87.QJ63.KQ8.KQ87", "3NT", "HQ H4 H7 HA S5 S7")
# East can cash the ♦A, or underlead it and lose it, unless West has the king and gives him a club ruff.
UNDERLEAD = (
    "N:AKQ2.K.2.AKQJT98 543.AQ8.A987654. JT987.65.KQJ.432 6.JT97432.T3.765",
    "5S",
    "HJ HK HA H5",
    Auction.parse("1C P 1S P 5S P P P", Seat.NORTH),
)
SAYC = load_card("sayc")


def advice(position, scoring, seed=0):
    player = CardPlayer(SAYC, seed=seed, scoring=Scoring(scoring))
    return run(player.advise(*seen(*played(*position[:3])), *position[3:], vul=Vulnerability.ALL))


@pytest.mark.parametrize("seed", range(5))
def test_the_contract_comes_before_an_overtrick(seed):
    card, reason = advice(SAFETY, "imps", seed)
    assert str(card) == "S2"
    assert "safety play: at IMPs" in reason


@pytest.mark.parametrize(
    ("position", "scoring", "card", "words"),
    [
        (SAFETY, "rubber", "S2", "safety play: at rubber bridge"),
        (SAFETY, "matchpoints", "SQ", "At matchpoints"),
        (UNDERLEAD, "imps", "D7", "At IMPs, beating the contract comes first"),
        (UNDERLEAD, "matchpoints", "DA", "hold declarer to as few as you can"),
    ],
)
def test_the_card_follows_the_scoring_and_the_hint_says_so(position, scoring, card, words):
    chosen, reason = advice(position, scoring)
    assert str(chosen) == card
    assert words in reason


def test_at_matchpoints_two_cards_that_both_beat_the_usual_one_are_compared_with_each_other():
    usual, good, best = map(Card.parse, ("HQ", "DA", "D7"))
    tricks = {usual: [7] * 16, good: [8] * 16, best: [9] * 14 + [7] * 2}
    leanings = {usual: Leaning(HABIT), good: Leaning(), best: Leaning()}
    assert winner(tricks, leanings, stakes("3NT", Scoring("matchpoints"))) == best


def stakes(contract, scoring):
    play = Play.start(Contract.parse(contract))
    return Stakes.of(Play.of(play.contract, played(*SAFETY)[1].cards[:1]), Vulnerability.NONE, scoring)


def test_at_matchpoints_one_trick_is_as_good_as_three_unless_doubled():
    plain, doubled = (stakes(contract, Scoring("matchpoints")) for contract in ("3NT", "3NTX"))
    assert plain.gain(10, 9) == plain.gain(9, 8) == plain.gain(11, 8) == -plain.gain(7, 8) == 1
    assert doubled.gain(9, 8) > 2 * doubled.gain(10, 9)


def test_at_rubber_a_part_score_that_completes_the_game_is_played_like_a_game():
    fresh, sixty = (stakes("2S", Scoring("rubber", below)) for below in (0, 60))
    assert sixty.prize > 1.5 * fresh.prize


def test_at_imps_no_trick_is_free_and_a_doubled_undertrick_is_dear():
    plain, doubled = (stakes(contract, Scoring()) for contract in ("5C", "5CX"))
    assert min(plain.gain(tricks + 1, tricks) for tricks in range(13)) == 1
    assert doubled.gain(11, 10) > doubled.gain(9, 8) > 2 * plain.gain(9, 8)
