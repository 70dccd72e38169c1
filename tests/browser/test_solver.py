"""The solver in its worker, driven by Python's generators."""

import pytest

from bench.play_page import site_with_solver
from bridgecard.play import notation, run
from buildtools import server

DEAL = "N:KJ73.J74.KQ4.J95 862.Q82.A9632.83 AQT95.T63.J5.AKQ 4.AK95.T87.T7642"
CALL = "async ([script, name, args]) => (await (await import(script)).call(name, args)).result"


@pytest.fixture(scope="module")
def tab(site_folder, visitor, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    script = site_with_solver(site_folder, folder)
    with server.serving(folder) as site, visitor(servers=[site]) as page:
        page.goto(f"{site.url}bench.html")
        yield page, lambda name, **args: page.evaluate(CALL, [site.url + script, name, args])


def test_a_failed_download_is_explained_and_then_the_table_matches_the_native_one(tab):
    page, call = tab
    page.route("**/*dds*.wasm", lambda route: route.fulfill(status=503), times=1)
    with pytest.raises(Exception, match="robots' card play could not be downloaded"):
        call("play.double_dummy", deal=DEAL)
    assert call("play.double_dummy", deal=DEAL) == run(notation.double_dummy(DEAL))


def test_the_robot_signals_in_the_page(tab):
    north, east, *_ = DEAL[2:].split()
    position = {
        "hand": east,
        "dummy": north,
        "auction": "P P 1S P 3S P 4S P P P",
        "cards_played": ["HA", "H4"],
    }
    assert tab[1]("play.choose", card="sayc", **position) == "H8"
