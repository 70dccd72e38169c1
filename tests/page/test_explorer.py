"""What the explorer and the editor's panel are told, and the reasons for and against a call."""

import json
import random

import pytest

import bridgecard
from bridgecard.card import ConventionCard, stock
from bridgecard.game import Deal
from bridgecard.page import dispatch, explorer, own, robots


def options(calls, cards=None, dealer="N"):
    found = explorer.position(cards or {"ours": "two-over-one"}, calls.split(), dealer, "None")
    return {option["call"]: option for option in found["options"]}


def advice(hand, calls="", card="two-over-one"):
    return explorer.advice({"ours": card}, calls.split(), "N", "None", hand)


def test_each_call_says_where_its_meaning_comes_from():
    card = bridgecard.define_call("two-over-one", "1NT P", "3D", "Majors", lengths={"S": (5, 6), "H": (5, 6)})
    found = options("1NT P", {"ours": card})
    assert [found[call]["source"] for call in ("2C", "3D", "7C")] == ["card", "own", "judgement"]
    assert [found[call]["rare"] for call in ("P", "2C", "7C")] == [False, False, True]


def test_east_west_bid_their_own_card_under_our_alerting_rules():
    ours = stock.stock_card("sayc").with_values({"metadata.alert_rules": "ebu"}).record()
    cards = {"ours": ours, "theirs": "acol"}
    assert options("", cards, "E")["1NT"]["announcement"] == "12 to 14"
    assert options("1NT P", cards, "E")["2C"]["announcement"] == "Stayman"
    assert options("", cards, "S")["1NT"]["announcement"] == "15 to 17"


def test_a_pass_of_a_forcing_call_is_called_that():
    assert "partner's call was forcing" in options("1NT P 2D P")["P"]["text"]


def test_a_finished_auction_names_its_contract():
    found = explorer.position({"ours": "sayc"}, ["1S", "P", "P", "P"], "W", "EW")
    assert (found["turn"], found["options"], found["contract"]) == (None, [], "1♠ by West")


@pytest.mark.parametrize(
    "typed", ["AK32.QJ2.K32.A32", "akxx qjx kxx axx", "♠AKxx ♥QJx ♦Kxx ♣Axx", "AK2x QJx Kxx Axx"]
)
def test_a_hand_is_read_as_players_type_it(typed):
    assert "".join(advice(typed)["cards"]) == "SASKS3S2HQHJH2DKD3D2CAC3C2"


def test_the_reasons_name_what_decides():
    found = advice("AKxx QJx Kxx Axx")
    assert found["why"] == "The hand has what it needs: 17 HCP and balanced shape."
    assert found["whyNot"]["1S"] == "It needs 5+ spades, and this hand has 4."
    assert found["whyNot"]["2NT"] == "It needs 20–21 HCP, and this hand has 17."
    assert found["whyNot"]["1C"] == "With this hand the card prefers 1NT."
    assert advice("KQxxx - Axxx Kxxx")["whyNot"]["1H"] == "It needs 5+ hearts, and this hand has none."
    assert advice("AKx QJx Kxxx Axx", "1NT P 2C P")["whyNot"]["P"] == "Partner's call asks for a bid."
    placing = advice("AKxxx KQx AQx xx", "1S P 2NT P 3S P 4S P 4NT P 5H P")
    assert placing["whyNot"]["7NT"] == "The robots judge that it does not suit this hand."


@pytest.mark.parametrize("card", ["two-over-one", "precision", "acol"])
def test_every_reason_is_a_short_sentence(card):
    chance = random.Random(card)
    for _ in range(4):
        deal, calls = Deal.random(chance), []
        while turn := explorer.position({"ours": card}, calls, "N", "None")["turn"]:
            found = advice(str(deal["NESW".index(turn)]), " ".join(calls), card)
            for reason in (found["why"], *found["whyNot"].values()):
                assert reason[0].isupper() and reason.endswith(".") and len(reason) < 180, reason
                assert " ." not in reason and "  " not in reason, reason
            calls.append(found["call"])


def test_the_form_is_told_what_a_call_displaces_and_what_the_card_will_say():
    assert own.draft("sayc", "1S 2H", "X")["displaces"].startswith("Negative double")
    rule = {"auction": "1S 2H", "call": "3C", "text": "Splinter", "lengths": {"C": [None, 1], "D": [0, 0]}}
    defined = own.define("sayc", {**rule, "exact": False}, [])
    assert defined["words"] == "1♠ (2♥) 3♣: Splinter (0 diamonds, 0–1 clubs)"


@pytest.mark.parametrize(
    ("values", "name"),
    [
        ({}, "2/1 Game Force"),
        ({"general.system": "Benji Acol"}, "Acol"),
        ({"general.forcing_opening_1c": True}, "Precision"),
        ({"major_openings.two_over_one.game_force": False}, "Standard American"),
    ],
)
def test_the_editor_is_told_which_system_the_robots_bid(values, name):
    assert robots.report(ConventionCard.from_values(values).record())["system"]["name"] == name


def test_an_agreement_that_is_not_played_is_marked_at_its_place():
    entries = ["malformed", {"text": ""}, {"text": "We never psych"}]
    card = ConventionCard.from_values({"other_agreements": entries}).record()
    assert [line["path"] for line in robots.report(card)["notPlayed"]] == ["other_agreements.2"]


def test_a_card_that_names_no_alerts_follows_where_she_plays_but_not_for_a_script():
    def announced(name, card, **more):
        given = {"cards": {"ours": card}, "calls": ["2H"], "dealer": "N", "vul": "None"}
        if name == "bidding.explain":
            given = {"input": card, "params": {"auction": "2H"}}
        if name == "table.explain":
            board = {"deal": str(Deal.random(random.Random(0))), "auction": "2H"}
            given = {"board": board, "index": 0, "cards": {"ours": card, "theirs": card}}
        return '"announcement": "Weak"' in dispatch.answer(name, json.dumps(given | more), [], "#")[0]

    for name in ("explorer.position", "table.explain"):
        said = [announced(name, "acol", usual_alerts=body) for body in ("ebu", "acbl", "ebu")]
        assert said == [True, False, True]
    assert not announced("bidding.explain", "acol")
    chosen = stock.stock_card("acol").with_values({"metadata.alert_rules": "acbl"}).record()
    assert not announced("explorer.position", chosen, usual_alerts="ebu")


def test_the_systems_class_is_suggested_with_its_reason_until_it_is_confirmed():
    card = stock.stock_card("precision").with_values({"general.pair.first_number": "404123"})
    report = robots.report(card.record())
    assert report["suggested"] == {"general.pair.colour": "We suggest Blue. 1♣ is always strong."}
    assert "general.pair.first_number" not in [line["path"] for line in report["notPlayed"]]
    assert robots.report(card.with_values({"general.pair.colour": "blue"}).record())["suggested"] == {}
