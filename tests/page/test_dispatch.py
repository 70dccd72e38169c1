import asyncio
import json
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations

import pytest

from bridgecard.page import bundles, dispatch
from buildtools.bundles import CONTENTS


def call(name, blobs=(), **arguments):
    text, returned = dispatch.answer(name, json.dumps(arguments), blobs, "blob")
    return json.loads(text), returned


def test_bytes_go_in_and_come_out():
    card = json.dumps({"name": "Ours", "card_data": {}}).encode()
    answer, (pdf,) = call("convert.run", [card], input={"blob": 0}, params={"to": "pdf-drawn"})
    assert (answer["value"]["name"], answer["value"]["output"]) == ("Ours", {"blob": 0})
    assert pdf.startswith(b"%PDF")


@pytest.mark.parametrize(
    "name",
    ["nowhere.run", "convert.missing", "convert.Any", "convert.api", "dispatch.find", "os.system", "..run"],
)
def test_only_an_areas_own_functions_can_be_called(name):
    assert f"(LookupError: The page has no function called {name!r}.)" in call(name)[0]["error"]


def test_a_fault_of_ours_is_named_as_one():
    assert "fault of its own (TypeError" in call("convert.run", wrong=1)[0]["error"]


@pytest.mark.parametrize(
    ("work", "kind"),
    [
        (lambda: int("seven"), "ValueError"),
        (lambda: json.loads("{"), "JSONDecodeError"),
        (lambda: "♠".encode("ascii"), "UnicodeEncodeError"),
        (lambda: float("nan"), "ValueError"),
    ],
)
def test_a_value_error_from_elsewhere_is_our_fault_and_is_logged(monkeypatch, capsys, work, kind):
    monkeypatch.setattr(dispatch, "find", lambda name: work)
    assert f"fault of its own ({kind}" in call("any.thing")[0]["error"]
    assert "Traceback" in capsys.readouterr().err


def test_a_mistake_in_a_card_or_a_deal_is_told_in_its_own_words(capsys):
    assert call("editor.read", input={"card_data": 7})[0]["error"].startswith("This is not a card")
    assert call("table.read", input="Dear partner")[0]["error"].startswith("No deal was found")
    assert capsys.readouterr().err == ""


def test_a_bundle_is_fetched_once_when_imported_and_the_broken_off_package_comes_back_whole(
    tmp_path, monkeypatch
):
    (tmp_path / "outer").mkdir()
    (tmp_path / "outer/inner.py").write_text("SEVEN = 7")
    (tmp_path / "outer/__init__.py").write_text(
        "import outer.inner\ntry:\n    import later\nexcept Exception:\n    later = None\n"
    )
    installed = []

    async def install(name):
        installed.append(name)
        (tmp_path / "later.py").write_text("SIX = 6")

    def work():
        import outer

        return outer.inner.SEVEN * outer.later.SIX

    finder = bundles.Bundles({"extra": ["later"]}, install)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "meta_path", [*sys.meta_path, finder])
    with ThreadPoolExecutor() as thread:  # Playwright may have an event loop running in this one.
        assert [thread.submit(asyncio.run, finder.run(work)).result() for _ in range(2)] == [42, 42]
    assert installed == ["extra"]


def test_a_bundle_comes_with_any_that_holds_its_packages():
    """Or its folder would be imported as an empty package, and stay so."""
    lazy = {name: CONTENTS[name] for name in ("robots", "printing", "layouts")}
    wanted = {
        (inner, outer)
        for inner, outer in permutations(lazy, 2)
        if any(module.startswith(f"{package}.") for module in lazy[inner] for package in lazy[outer])
    }
    assert wanted and all(outer in CONTENTS["needs"].get(inner, ()) for inner, outer in wanted)
