"""The examples in docs/window-card.md run as they are written, and the site holds what the docs say."""

import json
import re

import pytest

from buildtools import ROOT, WEB
from tests.browser.docs import examples


@pytest.mark.parametrize("code", examples("js"), ids=lambda code: code.split()[1])
def test_the_script_examples(shared_page, code):
    claim = re.compile(r"^(.*); // → (.*)$", re.M)
    body = claim.sub(r"seen.push(\1);", code)
    seen = shared_page.evaluate(f"async () => {{ const seen = [];\n{body}\nreturn seen }}")
    assert seen == [json.loads(value) for _, value in claim.findall(code)] != []


def test_the_site_has_the_licence_of_all_that_it_ships(site_folder):
    text = (site_folder / "licences.txt").read_text("utf-8")
    parts = dict(re.findall(r"^=+\n(.+?)\n=+\n\n(.*?)(?=^={78}\n.+?\n={78}\n|\Z)", text, re.M | re.S))
    npm = json.loads((WEB / "package.json").read_bytes())["dependencies"]
    wheels = [wheel.name.split("-")[0] for wheel in site_folder.rglob("*.whl")]
    for name in [*npm, *wheels, "bridgecard", "python", "micropip", "polyscript", "dds", "the fonts"]:
        (body,) = (body for title, body in parts.items() if re.match(rf"{name}\b(?!-)", title.lower()))
        assert "warrant" in body.lower(), name


def test_the_site_names_no_path_of_the_machine_that_built_it(site_folder):
    assert [
        file for file in site_folder.rglob("*.*") if file.is_file() and bytes(ROOT) in file.read_bytes()
    ] == []
