"""Checking a system: each fault is planted in notes that are otherwise sound."""

import json
from collections import Counter
from random import Random

import pytest

import bridgecard
from bridgecard.bidding import Bidder
from bridgecard.cli import main
from bridgecard.game import PASS, Auction, Call, Deal, Hand, Seat, Vulnerability
from bridgecard.page import system
from bridgecard.practice.system.findings import how_often

ANSWERS = """2D = 5-10 HCP, 6+!h or 6+!s, artificial
  2H = pass or correct
  2N = 15+ HCP, asks
    3C = 8-10 HCP, 6+!h
    3D = 8-10 HCP, 6+!s
    3H = 5-7 HCP, 6+!h
    3S = 5-7 HCP, 6+!s
"""


def findings(notes, card="sayc"):
    return bridgecard.check_system(bridgecard.with_notes(card, notes))["findings"]


def the_finding(notes, kind, card="sayc"):
    (found,) = [each for each in findings(notes, card) if each["kind"] == kind]
    return found


def hand_of(found):
    return Hand.parse(found["example"]["hand"])


def lines_of(found):
    return [line["line"] for line in found["lines"]]


def examples(notes, line):
    card = bridgecard.with_notes("sayc", notes)
    return bridgecard.line_examples(card, bridgecard.notes_report(card)[0]["file"], line)


def test_sound_notes_have_no_findings():
    assert [each["title"] for each in findings(ANSWERS, None)] == []


def test_a_force_has_no_answer_for_a_point_count_left_out():
    notes = ANSWERS.replace("3S = 5-7", "3S = 5-6")
    found = the_finding(notes, "force")
    shown = found["example"]
    assert found["title"] == "No answer after 2♦ 2NT"
    assert (hand_of(found).hcp, hand_of(found).lengths[3] >= 6) == (7, True)
    robot = bridgecard.Robot(bridgecard.with_notes("sayc", notes))
    assert robot.call(shown["hand"], "").call == "2D"
    assert robot.call(shown["hand"], shown["auction"]).call == shown["call"]


def test_a_hole_beside_an_unread_line_is_not_blamed_on_the_system():
    found = findings(ANSWERS.replace("5-7 HCP, 6+!s", "zebra crossing"), None)
    assert [(each["kind"], lines_of(each)) for each in found] == [("unread", [7])]


@pytest.mark.parametrize(("kind", "found"), [("balanced", False), ("5332", True)])
def test_a_nearly_flat_hand_may_count_as_balanced(kind, found):
    notes = "2S = 11-15 HCP, 5=!s, first choice\n  2N = 11+ HCP, asks\n    3D = shortness somewhere\n"
    titles = [each["title"] for each in findings(f"{notes}    3N = {kind}\n", None)]
    assert ("No answer after 2♠ 2NT" in titles) == found


def test_a_hand_too_good_to_pass_has_no_opening():
    notes = "\n".join(
        ["1C = 17+ HCP, artificial, forcing", "1N = 12-14 HCP, balanced"]
        + [f"{call} = 11-16 HCP, 5+!{call[1].lower()}" for call in ("1D", "1H", "1S", "2C")]
    )
    found = the_finding(notes, "gap", None)
    assert found["title"] == "No opening bid"
    assert 13 <= hand_of(found).hcp <= 16
    assert max(hand_of(found).lengths) == 4


def test_an_overlap_names_the_call_preferred_and_its_advice_overrules_it():
    notes = "1S-\n3C = 6-9 HCP, 4+!s, artificial\n3D = 8-12 HCP, 4+!s, artificial\n"
    found = the_finding(notes, "overlap")
    shown, (first, second) = found["example"], found["lines"]
    assert hand_of(found).hcp in (8, 9)
    assert shown["call"] == first["call"]
    overruled = notes.replace(second["text"].replace("♠", "!s"), second["text"] + ", first choice")
    robot = bridgecard.Robot(bridgecard.with_notes("sayc", overruled))
    assert robot.call(shown["hand"], shown["auction"]).call == second["call"]
    assert "overlap" not in [each["kind"] for each in findings(overruled)]


@pytest.mark.parametrize(
    "rows",
    [
        "2S = 6-10 HCP, 3+!s\n3S = 10-12 HCP, 3+!s",  # ranges that meet
        "2C = 10+ HCP, 4+!c\n2D = 10+ HCP, 4+!d",  # two suits
        "2N = 12+ HCP, 4+!s, GF\n4C = 12-15 HCP, 4+!s, 0-1!c, splinter",  # a special case
    ],
)
def test_what_any_player_settles_is_no_overlap(rows):
    assert "overlap" not in [each["kind"] for each in findings(f"1S-\n{rows}\n")]


def test_a_line_that_contradicts_an_earlier_call_names_it():
    found = the_finding(ANSWERS + "    3N = 13-15 HCP, 6+!s\n", "never")
    assert found["title"] == "2♦ 2NT 3NT can never be bid"
    assert lines_of(found) == [8, 1]
    assert hand_of(found).hcp >= 13


@pytest.mark.parametrize(
    ("opening", "answer", "found"),
    [
        ("6+!c", "balanced", False),
        ("6+!c", "singleton", False),
        ("5!c", "6+!c", False),
        ("5=!c", "6+!c", True),
        ("6+!c", "4-5!c", True),
    ],
)
def test_a_loose_word_is_not_called_a_contradiction(opening, answer, found):
    notes = f"2C = 11-15 HCP, {opening}\n  2D = 11+ HCP, asks\n    3N = 14-15 HCP, {answer}\n"
    assert ("never" in [each["kind"] for each in findings(notes)]) == found


def test_a_line_wholly_shadowed_is_never_bid():
    found = the_finding(ANSWERS + "    4C = 8-10 HCP, 6+!h\n", "never")
    assert lines_of(found) == [8, 4]


def test_lines_after_an_undescribed_call_are_one_finding():
    found = the_finding("1N-5S-\n6C = 15 HCP, 5+!c\n6N = 17 HCP\n", "never")
    assert "1NT 5♠, which neither the notes nor the card describe" in found["text"]


def test_a_range_that_varies_with_the_vulnerability_is_checked_at_each():
    notes = "1N = 12-14 NV, 15-17 vul\n  2S = 11+ HCP, asks\n    2N = 12-13 HCP\n    3C = 14-16 HCP\n"
    found = the_finding(notes, "force", None)
    assert (hand_of(found).hcp, found["example"]["vul"]) == (17, "NS")
    assert "never" not in [each["kind"] for each in findings(notes + "    3D = 17 HCP\n", None)]
    assert {each["vul"] for each in examples(notes + "    3D = 17 HCP\n", 5)["calls"][0]["hands"]} == {"NS"}


def test_a_line_for_a_passed_hand_is_looked_for_in_its_seat():
    notes = "1S-\n2D = passed hand, 10-11 HCP, 4+!s, artificial\n"
    assert "never" not in [each["kind"] for each in findings(notes)]
    assert {hand["auction"] for hand in examples(notes, 2)["calls"][0]["hands"]} == {"P P 1S P"}


@pytest.mark.parametrize(
    ("notes", "says"),
    [
        ("1N = 12-14 HCP, balanced", "15–17 HCP"),
        ("1S = 11-21 HCP, 4+!s", "5+ spades"),
        ("1N-\n2D = 0-7 HCP, 5+!d, to play", "Jacoby"),
    ],
)
def test_a_line_that_contradicts_the_card(notes, says):
    found = the_finding(notes, "card")
    assert says in found["text"].partition("The card says")[2]
    assert found["example"]["call"] == found["lines"][0]["call"]


def test_the_lines_that_replace_one_convention_are_one_finding():
    notes = "1H-\n3C = 10-12 HCP, 4+!h, artificial\n3D = 7-9 HCP, 4+!h, artificial\n"
    found = the_finding(notes, "card", "two-over-one")
    assert (found["title"], sorted(lines_of(found))) == ("The notes replace Weak jump shifts", [2, 3])


def test_a_narrower_range_is_shown_by_a_hand_that_only_the_card_allows():
    found = the_finding("1N = 16-17 HCP, balanced", "card")
    assert (hand_of(found).hcp, min(hand_of(found).lengths) >= 2) == (15, True)
    assert found["example"]["call"] != "1NT"


def test_a_convention_in_other_words_is_not_replaced():
    notes = "1C-1S-1N-\n4C = splinter, 0-1!c, 6+!s\n"
    notes += "\n1S-2C-2H-\n4N = quantitative\n"
    assert "card" not in [each["kind"] for each in findings(notes, "two-over-one")]


def test_a_line_that_restates_the_card_is_no_contradiction():
    notes = "1S = 11-21 HCP, 5+!s\n1N = 15-17 HCP, balanced\n  2C = Stayman\n  2D = transfer, 5+!h\n"
    assert "card" not in [each["kind"] for each in findings(notes)]


def test_agreements_stored_by_the_release_are_checked():
    entries = [
        {
            "id": f"bridgecard.example/own/1s-p-{call.lower()}",
            "text": "Raise",
            "rule": {
                **{"version": 1, "auction": "1S P", "call": call, "text": "Raise", "hcp": points},
                **{"lengths": {"S": [4, 13]}, "balanced": None, "forcing": False, "alert": False},
            },
        }
        for call, points in (("3C", [6, 9]), ("3D", [8, 12]))
    ]
    card = bridgecard.load_card("sayc").with_entries(entries)
    (found,) = [each for each in bridgecard.check_system(card)["findings"] if each["kind"] == "overlap"]
    assert {line["call"] for line in found["lines"]} == {"3C", "3D"}


def test_examples_are_hands_that_the_robots_bid_so():
    (call,) = examples(ANSWERS, 5)["calls"]
    robot = bridgecard.Robot(bridgecard.with_notes("sayc", ANSWERS))
    assert len({each["hand"] for each in call["hands"]}) == 4
    for each in call["hands"]:
        assert [robot.call(each["hand"], auction).call for auction in ("", "2D P 2NT P")] == ["2D", "3D"]


def test_how_often_agrees_with_a_count_of_dealt_boards():
    notes = "1N = 10-14 HCP, balanced, first choice"
    card, sayc = bridgecard.load_card(bridgecard.with_notes("sayc", notes)), bridgecard.load_card("sayc")
    bidders, openings = (Bidder(card, sayc), Bidder(sayc, card)), Counter()
    for number in range(1000):
        deal, auction = Deal.random(Random(number)), Auction(Seat(number % 4))
        while not auction.is_over and set(auction.calls) <= {PASS}:
            seat = auction.turn
            auction = auction.after(
                bidders[seat.side].choice(deal[seat], auction, Vulnerability.NONE).rule.call
            )
        openings[seat.side, auction.calls[-1]] += 1
    counted = openings[0, Call.parse("1NT")] / 1000
    assert examples(notes, 1)["calls"][0]["chance"] == pytest.approx(counted, rel=0.2)


@pytest.mark.parametrize(
    ("added", "line", "why"),
    [
        ("    3N = 13-15 HCP\n", 8, "earlier 2♦"),
        ("  3C = zebra crossing\n", 8, "could not read “zebra crossing”"),
        ("  3C = zebra crossing\n    3H = 6+!h\n", 9, "follows 2♦ 3♣"),
    ],
)
def test_a_line_with_no_examples_says_why(added, line, why):
    (call,) = examples(ANSWERS + added, line)["calls"]
    assert call["hands"] == []
    assert why in call["never"]


@pytest.mark.parametrize(
    ("chance", "words"), [(1 / 143, "140"), (1 / 7.2, "7"), (1 / 640, "600"), (1 / 23456, "20,000")]
)
def test_how_often_is_rounded(chance, words):
    assert how_often(chance) == f"about once in {words} deals"


def test_the_command_and_the_page_give_the_librarys_report(tmp_path, capsys):
    card = bridgecard.with_notes("sayc", ANSWERS.replace("3S = 5-7", "3S = 5-6"))
    (tmp_path / "card.json").write_text(json.dumps(card))
    report = bridgecard.check_system(card)
    assert main(["check", str(tmp_path / "card.json"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == report
    assert main(["check", str(tmp_path / "card.json")]) == 0
    assert "No answer after 2♦ 2NT (about once in" in capsys.readouterr().out
    while (piece := system.check(card))["checked"] < piece["calls"]:
        pass
    assert piece == report
    assert main(["check", "sayc"]) == 0
    assert "no system notes" in capsys.readouterr().out


def test_the_hand_for_a_disagreement_with_the_card_is_one_that_makes_the_call():
    found = the_finding("2H = 5 hearts and a 4+ minor, 6-10", "card", "two-over-one")
    assert (found["example"]["call"], len(found["example"]["hand"].split(".")[1])) == ("2H", 5)


def test_a_line_that_is_read_but_says_too_little_to_be_bid_is_reported():
    assert lines_of(the_finding("1N-\n3S = artificial", "unchosen")) == [2]


def test_a_two_suiter_does_not_take_the_length_of_the_cards_one_suiter():
    card = bridgecard.with_notes("two-over-one", "1N-\n3D = 5-5 minors")
    (call,) = bridgecard.line_examples(card, "notes.bml", 2)["calls"]
    assert 5 in [len(each["hand"].split(".")[2]) for each in call["hands"]]


def test_prose_that_starts_like_a_question_is_not_read_as_one():
    card = bridgecard.with_notes("sayc", "1N-\n3H = which major?\n3S = what Tom does after a glass of wine")
    assert [each["status"] for each in bridgecard.notes_report(card)] == ["read", "unread"]


def test_interest_in_hearts_sets_a_pass_or_correct_call_apart():
    (call,) = examples(ANSWERS + "  2S = pass or correct, interest in hearts\n", 8)["calls"]
    assert call["hands"]
    assert all(len(each["hand"].split(".")[1]) >= 3 for each in call["hands"])
