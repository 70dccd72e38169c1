"""Just enough WebDriver to open a page and run a script, in WebKit (classic) and Firefox (BiDi)."""

import itertools
import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from websockets.sync.client import connect

from buildtools import BuildError, apt

PATIENCE_SECONDS = 180


class NotInstalled(BuildError):
    """The browser is not on this machine, and could not be installed."""


@dataclass(frozen=True)
class Tab:
    version: str
    goto: Callable[[str], object]
    evaluate: Callable[[str], str]
    """Runs an expression that is a promise of a string."""


def _program(packages: str, *names: str) -> str:
    """The first of these programs that is here, or that Debian's packages bring."""

    def find() -> str | None:
        return next(filter(None, map(shutil.which, names)), None)

    if found := find() or (apt.install(*packages.split()) and find()):
        return found
    raise NotInstalled(f"{names[0]} was not found. On Debian: sudo apt-get install {packages}")


@contextmanager
def _listening(command: Callable[[int, str], list[str]]) -> Iterator[int]:
    """Runs a program, given a free port and a scratch folder, until it listens. Ends it and its children."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        quiet = subprocess.DEVNULL
        env = {**os.environ, "HOME": scratch}
        process = subprocess.Popen(
            command(port, scratch), stdout=quiet, stderr=quiet, env=env, process_group=0
        )
        try:
            deadline = time.monotonic() + PATIENCE_SECONDS
            while not _answers(port):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise BuildError(f"{command(port, scratch)} did not start")
                time.sleep(0.1)
            yield port
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGTERM)
            process.wait()


def _answers(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def webkit(agent: str | None = None) -> Iterator[Tab]:
    driver = _program("webkit2gtk-driver", "WebKitWebDriver")
    screen = [] if os.environ.get("DISPLAY") else [_program("xvfb xauth", "xvfb-run"), "--auto-servernum"]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with _listening(lambda port, _: [*screen, driver, f"--port={port}"]) as port:

        def post(path: str, **body: object) -> Any:
            url = f"http://127.0.0.1:{port}/session{path}"
            try:
                return json.load(direct.open(url, json.dumps(body).encode(), PATIENCE_SECONDS))["value"]
            except urllib.error.HTTPError as error:
                raise BuildError(error.read().decode()) from None

        wanted: dict[str, object] = {"timeouts": {"script": PATIENCE_SECONDS * 1000}}
        if agent:
            wanted["webkitgtk:browserOptions"] = {"args": ["--automation", f"--user-agent={agent}"]}
        session = post("", capabilities={"alwaysMatch": wanted})
        at = f"/{session['sessionId']}"
        yield Tab(
            session["capabilities"]["browserVersion"],
            lambda url: post(f"{at}/url", url=url),
            lambda promise: post(f"{at}/execute/async", script=f"({promise}).then(arguments[0])", args=[]),
        )


@contextmanager
def firefox() -> Iterator[Tab]:
    program = _program("firefox-esr", "firefox-esr", "firefox")

    def command(port: int, profile: str) -> list[str]:
        return [program, "--headless", "--no-remote", "--profile", profile, f"--remote-debugging-port={port}"]

    with _listening(command) as port, connect(f"ws://127.0.0.1:{port}/session", proxy=None) as channel:
        numbers = itertools.count(1)

        def send(method: str, **params: object) -> Any:
            number = next(numbers)
            channel.send(json.dumps({"id": number, "method": method, "params": params}))
            while (reply := json.loads(channel.recv(PATIENCE_SECONDS))).get("id") != number:
                pass
            if reply["type"] == "error" or "exceptionDetails" in reply["result"]:
                raise BuildError(json.dumps(reply))
            return reply["result"]

        version = send("session.new", capabilities={})["capabilities"]["browserVersion"]
        tab = send("browsingContext.create", type="tab")["context"]

        def evaluate(promise: str) -> str:
            answer = send("script.evaluate", expression=promise, target={"context": tab}, awaitPromise=True)
            return str(answer["result"]["value"])

        yield Tab(
            version,
            lambda url: send("browsingContext.navigate", context=tab, url=url, wait="complete"),
            evaluate,
        )
