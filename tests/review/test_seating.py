"""Finding the player in a file, and what her results are compared with."""

import re

import pytest

import bridgecard
from bridgecard.page import review as page
from tests.review.records import BY_THE_CARD, GUESS, HEARTS, record

OPEN, CLOSED = "Bo Park,Cy,Zoë  Sørensen#1042,Di", "Ed,Flo Park,Gus,Hal"
BY_SOUTH = {"Declarer": "S", "Result": 12}
MATCH = (
    record(HEARTS, "1NT AP", names=CLOSED, Room="Closed", Result=9)
    + record(HEARTS, BY_THE_CARD, names=OPEN, Room="Open", Result=10)
    + record(GUESS, Board=2, names="Ed,Flo Park,Gus,Ivy", Room="Open", Contract="6NT", **BY_SOUTH)
    + record(
        GUESS,
        Board=2,
        names="Di,Bo Park,Cy,ZOË SØRENSEN#1042",
        Room="Closed",
        Contract="7NT",
        Declarer="S",
        Result=12,
    )
)
COLUMNS = "PairId_NS;PairId_EW;Contract;Declarer;Result;Lead;Score_NS;Score_EW;Names_NS;Names_EW"
TRAVELLER = f"""[ScoreTable "{COLUMNS}"]
1 1 4H S 10 SQ "420" - "Ann Lee - Bo Park" "Cy - Di"
2 2 4H S 10 CK "420" - "Ed - Flo" "Gus - Hal"
3 3 1NT S 9 SA "150" - "Ivy - Jo" "Kit - Lu"
4 4 6H S 10 CK - "100" "Mo - Ned" "Oz - Pam"
"""


def review(text, player=None, seat=None):
    return bridgecard.review_session(text, "sayc", player, seat, play=False)


def columns(found, *names):
    return [tuple(row[name] for name in names) for row in found["boards"]]


@pytest.mark.parametrize(
    "name", ["Zoë Sørensen#1042", "zoe sorensen", " SORENSEN, Zoe", "zoe\u0308", "ZoeSorensen", "1042"]
)
def test_a_player_is_followed_from_seat_to_seat_and_room_to_room(name):
    found = review(MATCH, name)
    assert columns(found, "number", "seat", "room", "score", "other_scores", "imps", "compared_with") == [
        ("1", "S", "Open", 420, [150], 7, "other room"),
        ("2", "W", "Closed", 50, [-990], 14, "other room"),
    ]
    assert (found["summary"]["player"], found["summary"]["total"]) == ("Zoë Sørensen", 21)


def test_a_seat_alone_is_the_open_rooms():
    assert columns(review(MATCH, seat="EW"), "seat", "room", "imps") == [
        ("E", "Open", -7),
        ("E", "Open", -14),
    ]


def test_a_board_that_she_sat_out_is_named():
    found = review(MATCH, "Ivy")
    assert (columns(found, "number"), found["summary"]["not_played"]) == ([("2",)], ["1"])


@pytest.mark.parametrize(
    ("text", "player", "seat", "message"),
    [
        (
            MATCH,
            "Quentin",
            None,
            'No player is called "Quentin". The players are: Zoë Sørensen#1042; Bo Park; Cy; Di; Gus',
        ),
        (MATCH, "Flo Parks", None, 'Did you mean "Flo Park"'),
        (MATCH, "Park", None, "could be any of: Bo Park; Flo Park"),
        (MATCH, "Ed", "W", "Ed never sits West"),
        (MATCH, None, "X", "is not a seat"),
        (record(HEARTS), "Ann", None, "name no players"),
        ('[Deal "N:AKQ"]', None, None, "None of the boards could be read"),
    ],
    ids=range(7),
)
def test_an_error_names_its_cause(text, player, seat, message):
    with pytest.raises(ValueError, match=message):
        review(text, player, seat)


def test_of_a_whole_round_only_her_own_match_counts():
    tables = (("a", "Reds", "Blues", 10), ("b", "Greens", "Golds", 12), ("c", "Blues", "Reds", 9))
    text = "".join(
        record(HEARTS, BY_THE_CARD, South=name, HomeTeam=home, VisitTeam=away, Result=tricks)
        for name, home, away, tricks in tables
    )
    assert columns(review(text, "a"), "compared_with", "other_scores") == [("other room", [-50])]
    assert columns(review(text, "b"), "compared_with", "other_scores") == [("field", [420, -50])]


def test_her_own_line_of_a_traveller_is_not_counted_twice():
    text = record(HEARTS, BY_THE_CARD, names="Ann Lee,Cy,Bo Park,Di", Result=10, after=TRAVELLER)
    wanted = ("seat", "matchpoints", "top", "percent", "other_scores")
    assert columns(review(text, "Ann Lee"), *wanted) == [("N", 5, 6, 83.33, [420, 150, -100])]
    assert columns(review(text, "Di"), *wanted) == [("W", 1, 6, 16.67, [-420, -150, 100])]


def test_her_line_is_left_out_even_if_its_score_was_changed():
    text = record(HEARTS, BY_THE_CARD, names="Ann Lee,Cy,Bo Park,Di", Result=9, after=TRAVELLER)
    assert columns(review(text, "Ann Lee"), "score", "other_scores") == [(-50, [420, 150, -100])]


def test_a_pair_that_is_only_on_the_traveller_has_its_result_from_there():
    text = record(HEARTS, after=TRAVELLER)
    wanted = ("seat", "contract", "tricks", "score", "percent")
    assert columns(review(text, "Pam"), *wanted) == [("W", "6H", 10, 100, 100)]
    assert columns(review(text, "Jo"), *wanted) == [("S", "1NT", 9, 150, 33.33)], "its lead cannot be right"
    numbered = re.sub(r';Names_\w+| "\w+[ \w]* - \w[ \w]*"', "", text)
    assert columns(review(numbered, "3", "EW"), *wanted) == [("E", "1NT", 9, -150, 66.67)]


def test_a_traveller_that_gives_only_scores_is_still_scored():
    lines = (
        '[ScoreTable "PairId_NS;PairId_EW;Score_NS;Score_EW"]\n1 5 420 -\n2 6 450 -\n3 7 - 50\n4 8 A60 A40'
    )
    found = {pair: review(record(HEARTS, after=lines), pair) for pair in "174"}
    assert [columns(each, "contract", "score", "percent") for each in found.values()] == [
        [(None, 420, 50)],
        [(None, 50, 100)],
        [(None, None, None)],
    ]
    assert columns(review(record(HEARTS, Score="EW 50", after=lines), seat="S"), "score") == [(-50,)]


def test_a_board_that_two_tables_of_a_pairs_game_played_has_no_other_room():
    text = "".join(record(HEARTS, BY_THE_CARD, South=n, Result=9 + n, Scoring="MP") for n in (1, 2))
    assert columns(review(text, "1"), "compared_with", "percent") == [("field", 0)]


def test_without_a_name_the_records_are_those_of_the_player_on_every_board():
    text = record(HEARTS, names="a,Me,b,c") + record(GUESS, names="Me,d,e,f", Board=2)
    assert columns(review(text), "seat") == [("E",), ("N",)]


def test_a_copy_of_a_record_adds_nothing_and_a_second_go_is_no_other_table():
    first, second = (record(HEARTS, calls, names=OPEN, Result=9) for calls in (BY_THE_CARD, "1NT AP"))
    assert columns(review(first + first + second), "contract", "other_scores") == [("4H", []), ("1NT", [])]


def test_the_files_own_figures_are_given_for_her_side():
    text = record(HEARTS, BY_THE_CARD, Result=10, ScorePercentage="NS 62.5", ScoreIMP="NS 4 EW -4")
    assert columns(review(text, seat="W"), "file_percent", "file_imps") == [(37.5, -4)]


def test_by_seat_she_may_choose_either_room_of_a_match():
    teams = {"HomeTeam": "Reds", "VisitTeam": "Blues"}
    rooms = record(HEARTS, "1NT AP", Room="Closed", Result=9, **teams)
    rooms += record(HEARTS, BY_THE_CARD, Room="Open", Result=10, **teams)
    files = [{"name": "cup.pbn", "input": rooms}]
    assert [each["teams"] for each in page.players(files)["rooms"]] == [
        "Reds North–South, Blues East–West",
        "Blues North–South, Reds East–West",
    ]
    for room, scores in (("Open", (420, 150)), ("Closed", (150, 420))):
        (entry,) = page.bring(files, "sayc", "", None, "S", room)["session"]["boards"]
        assert (entry["outcome"]["score"], entry["field"][0]["score"]) == scores
    assert page.players([{"name": "", "input": record(HEARTS, BY_THE_CARD)}])["rooms"] == []


def test_members_numbers_are_left_off_the_traveller_and_the_diagram():
    tables = record(HEARTS, BY_THE_CARD, names=OPEN, Result=10, Scoring="MP")
    tables += record(HEARTS, "1NT AP", names="Ed#1,Flo#2,Gus#3,Hal#4", Result=9, Scoring="MP")
    session = page.bring([{"name": "", "input": tables}], "sayc", "", "Cy", None)["session"]
    (entry,) = session["boards"]
    assert entry["field"][0]["table"] == "Ed - Gus"
    assert page.board(session, entry["id"])["view"]["players"]["S"] == "Zoë Sørensen"
