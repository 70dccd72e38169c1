"""The build's own parts."""

import json
import re
import tomllib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection

import pytest

import bridgecard
from buildtools import PY, ROOT, WEB, BuildError, actionlint, cache, imports, server, tools, website
from buildtools.release import Release


def test_imports_go_one_way():
    assert imports.wrong_imports(PY) == []


@pytest.mark.parametrize(
    ("file", "line", "wrong"),
    [
        ("card/a.py", "from ..game import Seat", True),
        ("card/a.py", "def f():\n    from bridgecard import formats", True),
        ("bidding/rules/a.py", "from ... import api", True),
        ("bidding/engine/a.py", "from ..conventions.notrump import stayman", True),
        ("bidding/engine/a.py", "from .. import judgement", True),
        ("bidding/conventions/a.py", "from ..book import BOOK", True),
        ("bidding/conventions/a.py", "from ..vocabulary import Rule", False),
        ("bidding/conventions/a.py", "from ..written import shelf", False),
        ("bidding/conventions/a.py", "from ..written import rules", True),
        ("game/a.py", "import bridgecard", True),
        ("api.py", "import buildtools.cache", True),
        ("bidding/rules/a.py", "from ...card import fields", False),
        ("api.py", "from . import table", False),
    ],
)
def test_the_check_of_imports_sees_every_spelling(tmp_path, file, line, wrong):
    path = tmp_path / "bridgecard" / file
    path.parent.mkdir(parents=True)
    path.write_text(line)
    assert bool(imports.wrong_imports(tmp_path)) == wrong


def test_a_cached_step_runs_once_and_a_failed_one_leaves_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path)
    runs = []

    def fail(folder):
        (folder / "half").touch()
        raise BuildError("no network")

    with pytest.raises(BuildError):
        cache.cached("step", "key", fail)
    with ThreadPoolExecutor(8) as pool:
        (folder,) = set(pool.map(lambda _: cache.cached("step", "key", runs.append), range(8)))
    assert runs == [folder]
    assert list(folder.iterdir()) == []


def test_a_release_replaces_an_earlier_one_and_nothing_else(tmp_path):
    for content in ("old", "new"):
        release = Release()
        path = release.add_hashed("python/core.bin", content)
        release.write(tmp_path / "site")
        (tmp_path / "site/CNAME").touch()
    assert [file.name for file in (tmp_path / "site/python").iterdir()] == [path.removeprefix("python/")]
    assert (tmp_path / "site/CNAME").exists()
    with pytest.raises(BuildError, match="other files"):
        release.write(tmp_path)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"url": "club.example/card"}, "whole address"),
        ({"templates": {"pdf-new": ROOT / "missing.pdf"}}, "cannot be read"),
        ({"templates": {"pdf-new": ROOT / "LICENSE"}}, "will not do"),
    ],
)
def test_a_wrong_option_is_refused_before_anything_is_written(tmp_path, options, cause):
    with pytest.raises(BuildError, match=cause):
        website.build(tmp_path / "site", **options)
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize(("path", "status"), [("/embed.js", 200), ("/missing.json", 404)])
def test_serve_lets_other_origins_read_its_answers(tmp_path, path, status):
    (tmp_path / "embed.js").touch()
    with server.listen(tmp_path, 0) as site, closing(HTTPConnection("127.0.0.1", site.server_port)) as client:
        client.request("GET", path, headers={"Origin": "http://club.example"})
        site.handle_request()
        answer = client.getresponse()
    assert (answer.status, answer.getheader("Access-Control-Allow-Origin")) == (status, "*")


def test_actionlint_finds_a_fault_in_a_workflow(tmp_path):
    workflow = (ROOT / ".github/workflows/pages.yml").read_text("utf-8")
    (tmp_path / "pages.yml").write_text(workflow.replace("steps.deploy.", "steps.deplyo."))
    with pytest.raises(BuildError, match='"deplyo" is not defined'):
        tools.run(*actionlint.command(), tmp_path / "pages.yml")


def test_what_the_site_ships_is_pinned_and_is_what_the_wheel_needs():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    pinned = re.findall(r"^([\w-]+)==", (tools.REQUIREMENTS / "site.txt").read_text(), re.M)
    assert sorted(re.match(r"[\w-]+", need)[0] for need in project["dependencies"]) == sorted(pinned)
    assert project["version"] == bridgecard.__version__
    packages = json.loads((WEB / "package-lock.json").read_bytes())["packages"]
    assert all("integrity" in entry and "resolved" not in entry for path, entry in packages.items() if path)
