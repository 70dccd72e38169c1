"""Card play in Chromium: the solver's speed beside the native one's, and the time that a card takes."""

import argparse
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from bench.boards import card_named
from bench.play import Board, boards, spread
from bridgecard.game import Card
from bridgecard.play import native, tricks_table
from buildtools import SITE, server, website
from buildtools.browser import chromium
from buildtools.cache import checkout_locked
from buildtools.release import Release
from buildtools.scripts import Bundler

Ask = Callable[..., Any]


def site_with_solver(site: Path, folder: Path) -> str:
    """Copy the site, with an empty bench.html and web/src/solver/bench.js. Gives the script's path."""
    shutil.copytree(site, folder, dirs_exist_ok=True)
    release = Release()
    with checkout_locked(), tempfile.TemporaryDirectory() as scratch:
        (script,) = Bundler(release).modules("solver/bench.js")
        release.add("bench.html", '<!doctype html><title>Solver</title><link rel="icon" href="data:,">')
        release.write(Path(scratch, "extra"))
        shutil.copytree(Path(scratch, "extra"), folder, dirs_exist_ok=True)
    return script.path


@contextmanager
def solver_page() -> Iterator[Ask]:
    website.build()
    with tempfile.TemporaryDirectory() as folder:
        script = site_with_solver(SITE, Path(folder))
        with server.serving(Path(folder)) as site, chromium() as browser:
            page = browser.new_page()
            page.goto(f"{site.url}bench.html")
            call = "async ([script, name, args]) => (await import(script))[name](...args)"
            yield lambda name, *args: page.evaluate(call, [site.url + script, name, list(args)])


def solver_ratio(ask: Ask, played: list[Board]) -> float:
    """Both solvers answer the same requests in turn, timed by the clock. Their answers must agree."""
    in_page = natively = 0.0
    for board in played:
        solving = tricks_table(board.deal)
        request = next(solving)
        while True:
            started = time.perf_counter()
            answer = native.answer(request)
            natively += time.perf_counter() - started
            reply = ask(
                "solve", {"runs": [[list(at) for at in run] for run in request.runs], "guess": request.guess}
            )
            in_page += reply["seconds"]
            if reply["result"]["values"] != answer.values:
                raise SystemExit(f"The two solvers disagree about {board.deal}.")
            try:
                request = solving.send(answer)
            except StopIteration:
                break
    return in_page / natively


def card_seconds(ask: Ask, card: dict[str, Any], board: Board) -> list[float]:
    play, seconds = board.start(), []
    while not play.is_over:
        position = {
            "hand": str(board.deal[play.player]),
            "dummy": str(board.deal[play.dummy]) if play.cards else None,
            "auction": str(board.auction),
            "cards_played": [str(played) for played in play.cards],
            "dealer": str(board.auction.dealer),
            "vul": str(board.vul),
        }
        reply = ask("call", "play.choose", {"card": card, **position})
        seconds.append(reply["seconds"])
        play = play.after(Card.parse(reply["result"]), board.deal[play.turn])
    return seconds


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="bench play_page", description=__doc__)
    parser.add_argument("--boards", type=int, default=20)
    played = boards(parser.parse_args(argv).boards)
    card = card_named("bba").export()
    with solver_page() as ask:
        # Python and the solver are loaded when the table opens, before any card is due.
        ask("call", "play.double_dummy", {"deal": str(played[0].deal)})
        print(
            f"solver in Chromium: {solver_ratio(ask, played):.2f} times native, over {len(played)} tables",
            flush=True,
        )
        seconds = [taken for board in played for taken in card_seconds(ask, card, board)]
        print(f"a card in Chromium, over {len(seconds)}: {spread(seconds)}")
