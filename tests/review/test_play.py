"""Tricks lost, where the points went, and the command that prints them."""

import json

import pytest

import bridgecard
from bridgecard.cli import main
from bridgecard.page import review as page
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
