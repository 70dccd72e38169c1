import pytest

from bridgecard.notes.gathering import gather
from bridgecard.notes.reading import read_notes
from tests.shared import shared

ROWS = {
    "bml-paulissen-natural": 970,
    "bml-jdh8-polish-club": 910,
    "bml-jdh8-defence": 200,
    "bml-enerqi-youth-2over1": 1540,
    "md-hogg-kelly-2over1": 1200,
    "md-jdh8-blueberry-precision": 350,
    "bboalert-standard-english-acol": 1370,
    "bboalert-relay-toad": 6900,
    "bboalert-engelberg-precision": 820,
}


@pytest.mark.parametrize("system", ROWS)
def test_a_real_system_gives_about_as_many_rows_as_it_has(system):
    notes = read_notes(gather(shared(f"samples/notes/{system}")))
    assert len({line.source for line in notes.lines if line.text}) == pytest.approx(ROWS[system], rel=0.05)
