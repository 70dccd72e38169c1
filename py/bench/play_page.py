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
from bridgecard.card.model import ExportJson
from bridgecard.game import Card
from bridgecard.play import CardPlayer, Solving, native, tricks_table
from buildtools import SITE, scripts, server, website
from buildtools.browser import chromium
from buildtools.cache import checkout_locked
from buildtools.release import Release

Ask = Callable[..., Any]


def site_with_solver(site: Path, folder: Path) -> str:
    """Copy the site, with an empty bench.html and web/src/solver/bench.js. Gives the script's path."""
    shutil.copytree(site, folder, dirs_exist_ok=True)
    release = Release()
    with checkout_locked(), tempfile.TemporaryDirectory() as scratch:
        (script,) = scripts.modules(release, "solver/bench.js")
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
            session = browser.new_browser_cdp_session()

            def cpu_seconds() -> float:
                processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
                return sum(process["cpuTime"] for process in processes if process["type"] == "renderer")

            def ask(name: str, *args: object) -> dict[str, Any]:
                """The result, with its seconds by the clock and in the page's CPU, workers included."""
                before = cpu_seconds()
                reply = page.evaluate(call, [site.url + script, name, list(args)])
                return {**reply, "cpu": cpu_seconds() - before}

            yield ask


def solver_ratio(ask: Ask, tasks: list[Solving[Any]]) -> float:
    """Both solvers answer the same requests in turn, timed in CPU seconds. Their answers must agree."""
    in_page = natively = 0.0
    for solving in tasks:
        request = next(solving)
        while True:
            started = time.process_time()
            answer = native.answer(request)
            natively += time.process_time() - started
            reply = ask(
                "solve", {"runs": [[list(at) for at in run] for run in request.runs], "guess": request.guess}
            )
            in_page += reply["cpu"]
            if reply["result"]["values"] != answer.values:
                raise SystemExit(f"The two solvers disagree about {request}.")
            try:
                request = solving.send(answer)
            except StopIteration:
                break
    return in_page / natively


def play_board(ask: Ask, card: ExportJson, board: Board) -> list[dict[str, Any]]:
    play, replies = board.start(), []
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
        replies.append(reply)
        play = play.after(Card.parse(reply["result"]), board.deal[play.turn])
    return replies


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="bench play_page", description=__doc__)
    parser.add_argument("--boards", type=int, default=20)
    played = boards(parser.parse_args(argv).boards)
    card = card_named("bba")
    with solver_page() as ask:
        # Python and the solver are loaded when the table opens, before any card is due.
        ask("call", "play.double_dummy", {"deal": str(played[0].deal)})
        tasks: dict[str, list[Solving[Any]]] = {
            "tables": [tricks_table(board.deal) for board in played],
            "opening leads": [
                CardPlayer(card).choose(
                    board.deal[board.start().turn], None, board.start(), board.auction, board.vul
                )
                for board in played
            ],
        }
        for name, some in tasks.items():
            print(
                f"solver in Chromium, {len(some)} {name}: {solver_ratio(ask, some):.2f} times native",
                flush=True,
            )
        replies = [reply for board in played for reply in play_board(ask, card.export(), board)]
        for measure, words in (("seconds", "by the clock"), ("cpu", "in CPU")):
            print(
                f"{len(replies)} cards in Chromium, {words}: {spread([reply[measure] for reply in replies])}"
            )
