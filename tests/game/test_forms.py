import pytest

from bridgecard import Robot, Scoring
from bridgecard.game import Contract, Seat, Vulnerability
from bridgecard.game.rubber import Entry, Rubber


def worth(scoring, contract, tricks, vul="None", declarer=Seat.NORTH):
    bid = Contract.parse(contract)
    return scoring.worth(
        Contract(bid.level, bid.strain, declarer, bid.doubled), tricks, Vulnerability.parse(vul)
    )


@pytest.mark.parametrize(
    ("form", "gains"), [("imps", [0, 0, -10]), ("matchpoints", [0, 1, -1]), ("rubber", [0, 10, -450])]
)
def test_each_form_has_its_own_gain(form, gains):
    assert [Scoring(form).gain(difference) for difference in (0, 10, -450)] == gains


def test_duplicate_forms_score_as_duplicate():
    assert worth(Scoring("matchpoints"), "4S", 11, "NS") == worth(Scoring(), "4S", 11, "NS") == 650


def test_a_part_score_makes_two_hearts_a_game_for_that_side_only():
    forty_on = Scoring("rubber", north_south=40)
    assert worth(forty_on, "2H", 8) == 60 + 350 - 100
    assert worth(forty_on, "2H", 8, "All") == 60 + 500 - 100
    assert worth(forty_on, "2H", 8, declarer=Seat.EAST) == 60 + 100
    assert worth(forty_on, "4H", 10, declarer=Seat.EAST) == 120 + 350 + 100
    assert worth(forty_on, "2H", 7) == -50


def test_a_rubber_gives_its_part_scores():
    rubber = Rubber().after((Entry(1, 60, "2♠", below=True),))
    assert rubber.scoring == Scoring("rubber", east_west=60)
    assert rubber.scoring.seen_by(1) == Scoring("rubber", north_south=60)
    game = (Entry(0, 120, "4♠", below=True),)
    assert rubber.after(game).scoring == rubber.after(game).after(game).scoring == Scoring("rubber")


def test_part_scores_alone_mean_rubber():
    assert [Scoring.of(None), Scoring.of(None, [0, 40])] == [Scoring("imps"), Scoring("rubber", 0, 40)]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (("chicago",), "imps, matchpoints or rubber"),
        (("rubber", 100), "0 to 90"),
        (("rubber", 60.0), "in tens"),
        (("imps", 40), "only at rubber"),
    ],
)
def test_a_bad_form_names_the_cause(given, cause):
    with pytest.raises(ValueError, match=cause):
        Robot("sayc", scoring=Scoring(*given))
