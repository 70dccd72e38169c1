"""Tricks lost, where the points went, and the command that prints them."""

import json

import pytest

import bridgecard
from bridgecard.cli import main
from bridgecard.page import review as page
from bridgecard.page import sessions
from bridgecard.play import native, run
from bridgecard.review.points import rounded
from bridgecard.table.session import session_from_json, session_to_json
from tests.review.records import BY_THE_CARD, GUESS, HEARTS, played, record
from tests.review.test_seating import MATCH, TRAVELLER

TO_HAND = "HJ HA H5 H2 D2 D6 DA D9 "
WRONG_GUESS = played(TO_HAND + "S8 S5 SJ SQ", 12, number="1")
CRASHED_HONOURS = played("HJ HA H5 H2 SA S2 SK S5", 12, number="2")


def board(text, **who):
    return bridgecard.review_session(text, "sayc", **who)["boards"][0]


def lost(found):
    return [(each["index"], each["by"], each["card"], each["kind"]) for each in found["lost_tricks"]]


def spent(found):
    return {cause: points for cause, points in found["points"].items() if points}


def reviewed_in_the_page(session):
    while done := page.bidding(session) or run(page.play(session)):
        for parts in done:
            next(each for each in session["boards"] if each["id"] == parts["id"]).update(parts)
    return session


def test_at_our_own_table_any_claim_is_one_and_a_match_hides_its_other_boards():
    conceded = {"deal": GUESS, "contract": "7NT", "cards": "HJ", "claimed": 11}
    boards = [{"board": conceded, "points": -100}, {"board": {"deal": HEARTS}}]
    session = session_to_json(session_from_json({"source": "match", "scoring": "rubber", "boards": boards}))
    first, second = reviewed_in_the_page(session)["boards"]
    assert [each["kind"] for each in first["findings"]["play"]["lost_tricks"]] == ["concession"]
    assert (first["outcome"]["imps"], first["outcome"]["points"], "findings" in second) == (-17, -100, False)
    assert len(page.rows(session)["rows"]) == 1


def test_she_answers_for_a_hand_that_she_played_for_north_and_a_link_says_the_same():
    cards = "H7 H2 HJ HA SA S2 SK S5"
    declared = {"deal": GUESS, "contract": "7NT", "declarer": "N", "cards": cards, "claimed": 11}
    session = session_to_json(session_from_json({"source": "table", "boards": [{"board": declared}]}))
    sent = sessions.from_link(sessions.to_link(session, "review"))
    here, there = (page.findings(reviewed_in_the_page(each)) for each in (session, sent))
    assert lost(here["boards"][0]) == [(6, "player", "SK", "mistake"), (8, "player", None, "concession")]
    assert there == here


def test_a_mistake_stays_to_be_retried_until_she_puts_it_right():
    faulty = {
        "deal": GUESS,
        "dealer": "S",
        "auction": "1S P 7NT P P P",
        "cards": "H7 H2 HJ HA",
        "claimed": 11,
    }
    session = session_to_json(session_from_json({"source": "table", "boards": [{"board": faulty}]}))
    (entry,) = reviewed_in_the_page(session)["boards"]

    def left_after(way, **parts):
        entry["findings"]["second_try"] = {"way": way, "board": {**faulty, **parts}}
        entry["findings"] = run(page.second_try(session, entry["id"]))
        assert "second_try" not in entry["findings"]
        return [each["way"] for each in sessions.summary(session)["retries"]]

    assert left_after("bid") == ["bid"]
    assert left_after("bid", auction="1D P 7NT P P P") == ["play"]
    assert left_after("play", claimed=12) == ["play"]
    assert left_after("play", claimed=13) == []
    assert sessions.summary(session)["departures"]["count"] == 1, "the session's own record stands"


BAD_BREAK = "N:Q432.AKQ.AK32.32 JT98.JT98.QJT9.4 AK765.432.54.KQJ .765.876.AT98765"
"""6♠ loses only the ace of clubs, unless the trumps are 4-0."""
EVERY_FINESSE = "N:5432.AKQ.32.5432 KJ.JT98.KJ654.KJ AQT9.432.AQ.AQT9 876.765.T987.876"


def at_two_tables(deal, ours, theirs, tricks):
    rooms = ((ours, "Open"), (theirs, "Closed"))
    return "".join(record(deal, Room=room, Contract=bid, Declarer="S", Result=tricks) for bid, room in rooms)


def upsets(found):
    return [(each["contract"], each["made"]) for each in found["odds"]]


def test_a_sound_slam_that_fails_on_a_bad_break_is_luck():
    found = board(at_two_tables(BAD_BREAK, "6S", "4S", 11))
    assert (found["imps"], spent(found), upsets(found)) == (-11, {"luck": -11}, [("6S", False)])


def test_a_slam_that_needs_every_finesse_is_luck_whether_it_is_bid_or_not():
    bid, missed = (board(at_two_tables(EVERY_FINESSE, *bids, 13)) for bids in (("6S", "4S"), ("4S", "6S")))
    assert (spent(bid), spent(missed)) == ({"luck": 11}, {"luck": -11})
    assert upsets(bid)[0] == ("6S", True)


def test_a_grand_slam_without_an_ace_is_bidding_whatever_the_break():
    found = board(at_two_tables(BAD_BREAK, "7S", "4S", 11))
    assert spent(found) == {"bidding": -11}


def test_a_wrong_guess_is_luck():
    found = board(WRONG_GUESS)
    assert (lost(found), spent(found)) == ([(10, "player", "SJ", "hindsight")], {"luck": -17})


def test_crashing_honours_is_a_mistake():
    found = board(CRASHED_HONOURS, seat="N")
    assert (lost(found), spent(found)) == ([(6, "partner", "SK", "mistake")], {"declarer_play": -17})
    assert sorted(found["lost_tricks"][0]["better"]) == ["S8", "S9"]


def test_the_same_slip_is_the_opponents_gift_to_the_defenders():
    found = board(CRASHED_HONOURS, seat="E")
    assert (lost(found), found["par"], spent(found)) == ([], -1520, {"opponents": 17})


@pytest.mark.parametrize(
    ("cards", "kind"), [(TO_HAND, "concession"), ("HJ", "unrecorded"), ("", "unrecorded")]
)
def test_tricks_given_up_without_play_are_counted(cards, kind):
    (trick,) = board(played(cards, 11))["lost_tricks"]
    assert (trick["kind"], trick["tricks"], trick["card"]) == (kind, 2, None)


def test_the_defenders_concession_is_theirs():
    found = board(played(TO_HAND + "S8 S5 SJ", 13), seat="W")
    assert (lost(found), spent(found)) == (
        [(11, None, None, "concession")],
        {"opponents": 17, "defence": -17},
    )


def test_a_missed_game_is_bidding_and_the_other_rooms_slip_is_not():
    rooms = record(HEARTS, "1NT P 2D P 3H AP", Room="Open", Result=10)
    found = board(rooms + record(HEARTS, BY_THE_CARD, Room="Closed", Result=9))
    assert (found["par"], found["imps"], spent(found)) == (430, 6, {"bidding": -6, "opponents": 12})


def test_boards_without_a_result_have_par_and_a_pass_out_has_a_result():
    found = bridgecard.review_session(record(HEARTS) + record(HEARTS, "P P P P", Board=2), "sayc")
    rows = [(row["contract"], row["par"], row["imps"]) for row in found["boards"]]
    assert (rows, spent(found["summary"])) == ([(None, 430, None), ("P", 430, -10)], {"bidding": -10})


def test_at_matchpoints_the_points_add_up_to_the_percentage():
    text = record(HEARTS, after=TRAVELLER) + record(HEARTS, Board=2, after=TRAVELLER.rpartition("4 4")[0])
    summary = bridgecard.review_session(text, "sayc", "Jo")["summary"]
    assert (summary["unit"], summary["total"]) == ("percent", 16.67)
    assert sum(summary["points"].values()) == pytest.approx(16.67 - 50)


def test_rounding_keeps_the_sum():
    thirds = {"bidding": 1 / 3, "declarer_play": 1 / 3, "defence": 1 / 3, "luck": 0, "opponents": 0}
    assert list(rounded(thirds, 1, 1).values()) == [0.4, 0.3, 0.3, 0, 0]


def test_without_the_solver_the_bidding_is_still_reviewed(monkeypatch):
    monkeypatch.setattr(native, "find_spec", lambda name: None)
    monkeypatch.setattr(native, "_library", native._library.__wrapped__)
    found = bridgecard.review_session(MATCH, "acol", "Gus")
    assert "bridgecard[play]" in found["summary"]["missing"][0]
    first = found["boards"][0]
    assert (first["departures"][0]["call"], first["imps"], first["lost_tricks"]) == ("1NT", -7, None)


def test_the_library_the_command_and_the_page_agree(tmp_path, capsys):
    text = WRONG_GUESS + "\n" + record(HEARTS, "1NT P 2H P 2S AP", Board=2, South="\x1b<b>Zoë", Result=5)
    found = bridgecard.review_session(text, "sayc", seat="S")
    (path := tmp_path / "club.pbn").write_text(text, "utf-16")
    assert main(["review", str(path), "--card", "sayc", "--seat", "S", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == found

    session = page.bring([{"name": "club.pbn", "input": text}], "sayc", "", None, "S")["session"]
    reviewed_in_the_page(session)
    assert page.findings(json.loads(json.dumps(session))) == found

    assert main(["review", str(path), "--card", "sayc", "--player", "zoe"]) == 0
    said = capsys.readouterr().out
    assert "Partner bid 2♥. It needs 5+ spades, and this hand has 2. The card says 2♦." in said
    assert "did not play: 1." in said and "\x1b" not in said
    assert main(["review", str(path), "--card", "sayc", "--player", "Nobody"]) == 1
    assert "The players are: <b>Zoë" in capsys.readouterr().err
