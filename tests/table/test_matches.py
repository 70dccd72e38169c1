"""A match and its links, and what History makes of a session."""

from random import Random

import pytest

from bridgecard import read_deals, review_session
from bridgecard.game import BridgeError, Deal
from bridgecard.page import sessions, table
from tests.game.boards import DEAL

FIRST = {"deal": DEAL, "dealer": "S", "vul": "None", "number": "1"}
SECOND = {"deal": str(Deal.random(Random(1))), "dealer": "S", "vul": "NS", "number": "2"}


def result(board, auction, claimed, **more):
    return {**board, "auction": f"{auction} P P P", "claimed": claimed, **more}


RECORDS = [
    result(board, auction, tricks, players=[name, "", "", ""], commentary="The finesse loses.")
    for board in (FIRST, SECOND)
    for name, auction, tricks in (("Eve", "4H", 11), ("Flo", "2H", 10), ("Gus", "4H", 9))
]


def new_match(scoring="matchpoints"):
    boards = sessions.match_boards(RECORDS[::3], scoring, RECORDS)
    about = {"id": "m", "playerId": "ann", "player": "Ann", "title": "Cup", "date": "2026-03-31"}
    return {**about, "source": "match", "scoring": scoring, "boards": boards}


def played(match, at, tricks, **more):
    entry = match["boards"][at]
    entry = sessions.scored({**entry, "board": result(entry["board"], "4H", tricks), **more})
    return {**match, "boards": [entry if each["id"] == entry["id"] else each for each in match["boards"]]}


def opened(match, mine=None):
    return sessions.match_received(sessions.from_link(sessions.match_link(match)), mine, "bo")


def test_a_files_boards_start_unplayed_with_its_results_as_the_field():
    match = new_match()
    assert [set(each["board"]) - {"version", "tags"} for each in match["boards"]] == [set(FIRST)] * 2
    assert [(line["table"], line["score"]) for line in match["boards"][0]["field"]] == [
        ("Eve", 450),
        ("Flo", 170),
        ("Gus", -50),
    ]
    assert [
        line["score"] for line in sessions.match_boards(RECORDS[:1], "imps", RECORDS[:1])[0]["field"]
    ] == [450]
    with pytest.raises(BridgeError, match="None of these boards has a result"):
        sessions.match_boards([FIRST], "imps", [FIRST])


@pytest.mark.parametrize(
    ("scoring", "first", "final"),
    [("matchpoints", "66.7%", "41.7%"), ("imps", "+5 IMPs", "−1.7 IMPs")],
)
def test_the_running_score_and_the_final_result(scoring, first, final):
    match = played(new_match(scoring), 0, 10)
    view = sessions.match_view(match)
    assert view["standing"] == f"You have {first} after 1 of 2 boards."
    assert [row["table"] for row in view["boards"][0]["traveller"]] == ["Eve", "You", "Flo", "Gus"]
    assert view["boards"][1]["traveller"] == [] and view["place"] == ""
    view = sessions.match_view(played(match, 1, 9, help=["undo"]))
    assert view["standing"] == f"Final result: {final} over 2 boards. You had help on 1 board."
    assert view["place"] == "You came 3rd of 4 tables."


def test_a_friend_sees_a_result_only_after_playing_the_board():
    ann = played(played(new_match(), 0, 10, help=["hint"]), 1, 11)
    bo = opened(ann)
    assert [each["board"].get("auction") for each in bo["boards"]] == [None, None]
    assert [each["field"] for each in bo["boards"]] == [each["field"] for each in ann["boards"]]
    assert "4♥" not in str(sessions.match_view(bo))
    assert read_deals(sessions.write(played(bo, 0, 9), "pbn")).boards[-1].number == "1"
    view = sessions.match_view(played(bo, 0, 9))
    assert view["friends"][0]["standing"] == (
        "On the 1 board that you both played, you have 16.7% and Ann has 66.7%. Ann had help on 1 board."
    )
    assert [[each["swing"] for each in board["friends"]] for board in view["boards"]] == [
        ["you did worse"],
        [],
    ]


def test_links_opened_twice_late_or_by_their_sender_add_nothing_twice():
    ann = played(new_match(), 0, 10)
    early = played({**opened(ann), "player": "Bo"}, 0, 9)
    late = played(early, 1, 10)
    after = opened(late, ann)
    assert [list(each["friends"]) for each in after["boards"]] == [["bo"], ["bo"]]
    improved = played(late, 0, 12)
    for sent in (late, early, improved, after):
        assert opened(sent, after) == after


def test_a_link_to_other_boards_or_to_a_review_is_not_taken_for_the_match():
    ann = played(new_match(), 0, 10)
    with pytest.raises(BridgeError, match="other boards"):
        opened({**ann, "boards": ann["boards"][:1]}, ann)
    review = sessions.from_link(sessions.to_link(ann, "review"))
    assert (review["source"], len(review["boards"])) == ("file", 1) and review["id"] != ann["id"]
    with pytest.raises(BridgeError, match="does not hold a match"):
        sessions.match_received(review, None, "bo")


@pytest.mark.parametrize("format", ["pbn", "lin"])
def test_a_session_is_exported_under_its_own_player(format):
    (board,) = read_deals(sessions.write(played(new_match(), 0, 10), format)).boards
    assert (board.players, board.score) == (("Robot", "Robot", "Ann", "Robot"), 420)
    assert format == "lin" or (board.title, board.tag("Date")) == ("Cup", "2026.03.31")


@pytest.mark.parametrize(("scoring", "total"), [("matchpoints", 66.67), ("imps", 5)])
def test_an_exported_match_holds_its_field_and_scores_the_same_in_a_review(scoring, total):
    text = sessions.write(played(new_match(scoring), 0, 10), "pbn")
    (board,) = read_deals(text).boards
    others = [(line.names[0], str(line.contract), line.tricks, line.score) for line in board.other_results]
    assert others == [("Eve", "4H", 11, 450), ("Flo", "2H", 10, 170), ("Gus", "4H", 9, -50)]
    assert review_session(text, "sayc", "Ann", play=False)["summary"]["total"] == total


def test_a_rubber_session_adds_up_as_its_sheet_does():
    game, lines, boards = result(FIRST, "4H", 10), [], []
    for id in "ab":
        lines.append(table.rubber_score(game, "current"))
        boards.append(sessions.sheet_board(game, id, {"scoring": "rubber", "lines": lines}))
    total = sessions.summary({"source": "table", "scoring": "rubber", "boards": boards})["total"]
    assert total["words"] == "+940 points" and table.sheet(lines, [])["rubber"]["totals"] == [940, 0]


def test_history_counts_real_mistakes_and_retries_the_players_own():
    def entry(id, departures, tricks):
        findings = {
            "bidding": {"departures": [{"index": index, "by": by} for index, by in departures]},
            "play": {"lost_tricks": [{"kind": kind, "by": by, "tricks": n} for kind, by, n in tricks]},
        }
        return sessions.scored({"id": id, "board": result(FIRST, "4H", 9), "findings": findings})

    boards = [
        entry("bid", [(2, "partner"), (4, "player")], []),
        entry("played", [], [("concession", "player", 2), ("hindsight", "player", 1)]),
        entry("partner's", [(2, "partner")], [("mistake", "partner", 1)]),
        sessions.scored({"id": "not reviewed", "board": result(FIRST, "4H", 10)}),
    ]
    found = sessions.summary({"source": "file", "scoring": "imps", "boards": boards})
    assert (found["departures"], found["tricksLost"]) == (
        {"count": 3, "boards": 3},
        {"count": 2, "boards": 3},
    )
    assert [tuple(each.values()) for each in found["retries"]] == [("bid", "bid", 4), ("played", "play", 0)]


@pytest.mark.parametrize(
    ("scoring", "tag", "given", "said"),
    [
        ("matchpoints", "ScorePercentage", ("NS 62.5", "EW 12,5", "NS 140"), "25%"),
        ("imps", "ScoreIMP", ("NS 4", "NS -1 EW 1", ""), "−3 IMPs"),
    ],
)
def test_history_gives_the_files_own_score_where_it_has_no_other_table(scoring, tag, given, said):
    boards = [sessions.scored({"board": result(FIRST, "4H", 9, tags={tag: it}), "seat": "E"}) for it in given]
    total = sessions.summary({"source": "file", "scoring": scoring, "boards": boards})["total"]
    assert (total["words"], total["boards"]) == (said, 2)
