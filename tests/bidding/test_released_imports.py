"""What the first release's manual showed a convention's author doing still works."""

from importlib import import_module

import pytest

from bridgecard.bidding import Bidder
from bridgecard.bidding.engine.language.settings import PLAYED_CONVENTIONS, SETTINGS
from bridgecard.bidding.language.holding import holding_of
from bridgecard.bidding.vocabulary import Convention, Rule, after, hearts, invite_values, spades
from bridgecard.card.stock import stock_card
from bridgecard.game import Auction, Hand, Vulnerability

NAMES = {
    "vocabulary": """
        ANYTHING CLUBS DIAMONDS DOUBLE HEARTS MAJORS MINORS NOTHING NO_LIMIT NT PASS REDOUBLE SPADES STRAINS
        SUITS Agreements All Call Chapter Condition Convention Either Force Holding Judged Measure Position
        Priority Rule Rules Setting Strain ace aces after as_long balanced cards_are cards_in clubs controls
        diamonds game_in game_values good_suit grand_values hcp hcp_in hearts honours invite_values is_game
        key_cards king kings length longer longest longest_suit losers maximum number option other pattern
        playing_tricks points queen quick_tricks rule_of second_suit semi_balanced shape_is short
        shortest_suit slam_interest slam_values spades stopper strength support support_points switch text
        together usually values worth""",
    "language.holding": "Holding holding_of",
    "language.measures": "balanced hcp length stopper support usually",
    "values": """
        GAME_POINTS SLAM_POINTS counted_on game_values grand_values invite_values maximum slam_interest
        slam_values strength values""",
    "interrupted": "over_a_minor_raise over_a_raise over_an_enquiry penalty_double places_the_contract waits",
}


@pytest.mark.parametrize("module", NAMES)
def test_the_files_that_it_named_can_be_imported(module):
    imported = import_module(f"bridgecard.bidding.{module}")
    assert [name for name in NAMES[module].split() if not hasattr(imported, name)] == []


@pytest.mark.parametrize(("system", "asks"), [("sayc", True), ("acol", False)])
def test_its_stayman_may_take_an_id_that_is_already_declared(system, asks, monkeypatch):
    id, switch = "bidding_conventions/stayman", "notrump.stayman.play"
    monkeypatch.setitem(PLAYED_CONVENTIONS, id, [*PLAYED_CONVENTIONS[id]])
    monkeypatch.setitem(SETTINGS, switch, [*SETTINGS[switch]])
    again = Convention(id, switch, after=("1NT P",))

    @after("1NT")
    def stayman(at):
        if at.plays(again):
            shows = invite_values(at) & (hearts(4, 4) | spades(4, 4))
            yield Rule("2C", "Stayman: asks for a major", shows, artificial=True, convention=again)

    robot, auction = Bidder(stock_card(system)), Auction.parse("1NT P")
    (rule,) = stayman(robot.position(auction, Vulnerability.NONE))
    assert rule.convention is again
    assert rule.shows.holds(holding_of(Hand.parse("KJ84.QT32.K73.85"))) is asks
    assert robot.call(Hand.parse("KJ84.AQ32.K73.85"), auction, Vulnerability.NONE).convention == id
