"""window.card, as reference.txt describes it."""

import json
import re

import pytest

import bridgecard
from bridgecard.formats import READERS, WRITERS
from buildtools import ROOT

NOTRUMP = {"notrump": {"one_nt": {"range_min": 15, "range_max": 17}}}
CARD = {"name": "Zoë and Łukasz", "description": None, "card_data": NOTRUMP}
TEXT_OUTPUTS = ["card_data", "bbsa", "bridgodex", "link", "short-link", "bridge-classroom", "bbo", "swan"]


def fetched(page, name):
    return [url for url in page.watch.urls if f"/python/{name}" in url]


def test_it_is_there_before_python_is_and_calls_wait(page, site):
    page.add_init_script(
        """addEventListener("DOMContentLoaded", () => {
          if (window !== top) return;
          window.early = Promise.all([card.getInput(), card.validate({card_data: {}}), card.run()]);
        })"""
    )
    page.goto(site)
    nothing_open, checked, without_a_card = page.evaluate("early")
    assert nothing_open is None
    assert checked == {"ok": True, "from": "card", "name": None, "diagnostics": []}
    assert not without_a_card["ok"]
    assert "No card is open" in without_a_card["diagnostics"][0]["message"]


def test_info_is_a_property_that_lists_the_formats(shared_page, site):
    info = shared_page.evaluate("card.info")
    assert info["version"] == bridgecard.__version__
    assert {"card", "bbo", "bridgeodex", "bbsa", "pdf", "handoff"} <= set(info["formats"])
    assert {"card", "pdf-classic", "pdf-new", "pdf-drawn", *TEXT_OUTPUTS} <= set(info["outputs"])
    assert info["reference"] == f"{site}reference.txt"
    assert "notrump.one_nt.range_min" in shared_page.request.get(info["reference"]).text()


@pytest.mark.parametrize("address", ["", "example/"])
def test_the_lists_of_info_serve_as_arrays_and_as_objects(page, site, address):
    page.goto(site + address)
    for key, table in (("formats", READERS), ("outputs", WRITERS)):
        as_names, as_entries, tests = page.evaluate(
            """(key) => {
              const list = card.info[key], indexed = [], keys = [], asJson = JSON.parse(JSON.stringify(list));
              for (let at = 0; at < list.length; at++) indexed.push(list[at]);
              for (const name in list) keys.push(name);
              return [
                [[...list], list.map(String), indexed, asJson, Object.keys(list), keys],
                [Object.fromEntries(Object.entries(list)), { ...list }],
                [Array.isArray(list), list.includes("bbsa"), "bbsa" in list, !list.includes("word")],
              ];
            }""",
            key,
        )
        assert as_names == [list(table)] * 6
        assert as_entries == [{name: entry.about for name, entry in table.items()}] * 2
        assert tests == [True] * 4


def test_the_declarations_name_every_format(shared_page):
    declarations = (ROOT / "web/src/embed/card.d.ts").read_text("utf-8")
    formats = re.findall(r'"(\w+)"', re.search(r"type Format =(.*?);", declarations, re.S)[1])
    outputs = re.findall(r'([\w-]+)"?:', re.search(r"interface Outputs {(.*?)}", declarations, re.S)[1])
    info = shared_page.evaluate("card.info")
    assert (sorted(formats), sorted(outputs)) == (sorted(info["formats"]), sorted(info["outputs"]))


@pytest.mark.parametrize("to", TEXT_OUTPUTS)
def test_the_page_converts_as_the_library_does_with_only_the_core(shared_page, site, to):
    card = bridgecard.stock_card("two-over-one")
    there = shared_page.evaluate("([input, to]) => card.run(input, {to})", [card, to])
    back = shared_page.evaluate("output => card.run(output, {to: 'card_data'})", there["output"])
    here = bridgecard.run(card, {"to": to, "base": site} if to == "short-link" else {"to": to})
    if "link" in to:
        assert there["output"].partition("#")[0] == here["output"].partition("#")[0]
    assert there["diagnostics"] == here["diagnostics"]
    assert back == bridgecard.run(there["output"], {"to": "card_data"})
    assert bridgecard.load_card(back["output"]).settings == bridgecard.load_card(here["output"]).settings
    assert fetched(shared_page, "library") == fetched(shared_page, "wheels") == []


@pytest.mark.parametrize(
    "made",
    [
        "JSON.parse(text)",
        "text",
        "new TextEncoder().encode(text)",
        "new TextEncoder().encode(text).buffer",
        "new TextEncoder().encode(`xx${text}yy`).subarray(2, -2)",
        "new Uint16Array([0xfeff, ...[...text].map((c) => c.charCodeAt(0))]).buffer",
        "new File([text], 'card.json')",
    ],
)
def test_every_kind_of_input_reads(shared_page, made):
    text = json.dumps(CARD, ensure_ascii=False)
    result = shared_page.evaluate(f"text => card.run({made}, {{to: 'card_data'}})", text)
    assert result == {"ok": True, "from": "card", "name": CARD["name"], "output": NOTRUMP, "diagnostics": []}


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("card.run('')", "empty"),
        ("card.run([1, 2])", "not a card"),
        ("card.run(42)", "not a card"),
        ("card.run(() => 1)", "function"),
        ("card.run({card_data: {n: 1n}})", "BigInt"),
        ("card.run({card_data: {n: NaN}})", "NaN"),
        ("(() => { const loop = {}; loop.card_data = loop; return card.validate(loop) })()", "circular"),
        ("card.run('v1.q1ZKzs_LK8')", "link"),
        ("card.run({card_data: {}}, {to: 'docx'})", "docx"),
        ("card.run({card_data: {}}, {to: '__proto__'})", "__proto__"),
        ("card.run({card_data: {}}, 'link')", "parameters"),
        ("card.setInput()", "needs a card"),
        ("card.setInput('Dear partner')", "format"),
        ("card.validate('{\"card_data\":'.repeat(1e5) + 1 + '}'.repeat(1e5))", "limit of 64"),
        ("card.validate(JSON.parse('{\"card_data\":'.repeat(100) + 1 + '}'.repeat(100)))", "nested"),
        ("card.validate(JSON.parse('{\"card_data\":'.repeat(1e5) + 1 + '}'.repeat(1e5)))", "nested"),
        ("card.validate(new Uint8Array(40e6))", "limit of 32 MB"),
        ("card.validate(new Uint8Array(900e6))", "limit of 32 MB"),
        ("card.validate('x'.repeat(400e6))", "limit of 32 MB"),
    ],
)
def test_bad_input_resolves_with_its_cause(shared_page, call, cause):
    result = shared_page.evaluate(call)
    assert result["ok"] is False
    assert result["diagnostics"][0]["severity"] == "error"
    assert cause.lower() in result["diagnostics"][0]["message"].lower()
    assert len(fetched(shared_page, "frame")) == 1, "Python had to be restarted"


def test_odd_keys_are_only_data(shared_page):
    text = '{"card_data":{"__proto__":{"polluted":1},"constructor":null,"toJSON":"x"}}'
    kept, polluted = shared_page.evaluate(
        """async text => {
          await card.setInput(JSON.parse(text));
          return [JSON.stringify({card_data: (await card.getOutput()).output.card_data}), "polluted" in {}];
        }""",
        text,
    )
    assert (kept, polluted) == (text, False)


def test_a_card_that_is_set_is_the_open_card_for_the_very_next_call(shared_page):
    opened, output, checked = shared_page.evaluate(
        "input => Promise.all([card.setInput(input, {name: 'Ours'}), card.getOutput(), card.validate()])",
        CARD,
    )
    assert (opened["ok"], opened["name"], checked["name"]) == (True, "Ours", "Ours")
    assert output["output"]["card_data"] == NOTRUMP
    export = shared_page.evaluate("(card.getInput().card_data.notrump = 0, card.getInput())")
    assert list(export) == ["schema", "name", "description", "exportedAt", "card_data"]
    assert (export["schema"], export["card_data"]) == ("bridge-classroom/card_data@v1", NOTRUMP)


def test_a_card_with_errors_still_opens_and_converts(shared_page):
    wrong = {"notrump": {"one_nt": {"range_min": "fifteen"}}}
    assert not shared_page.evaluate("data => card.setInput({card_data: data})", wrong)["ok"]
    result = shared_page.evaluate("card.getOutput({to: 'card_data'})")
    assert (result["ok"], result["output"]) == (False, wrong)
    assert result["diagnostics"][0]["path"] == "notrump.one_nt.range_min"


def test_the_robots_bid_and_explain(shared_page):
    sayc = bridgecard.stock_card("sayc")
    bid = shared_page.evaluate("input => card.bid(input, {hand: 'KJ4.AQ7.K952.QJ3', auction: ''})", sayc)
    assert (bid["ok"], bid["output"]["call"], bid["output"]["hcp"]) == (True, "1NT", [15, 17])
    explained = shared_page.evaluate("input => card.explain(input, {auction: '1NT P'})", sayc)
    assert [meaning["call"] for meaning in explained["output"]] == ["1NT", "P"]
    assert len(fetched(shared_page, "robots")) == 1
    assert fetched(shared_page, "library") == []


@pytest.mark.parametrize("to", ["pdf-classic", "pdf-new", "pdf-drawn"])
def test_a_pdf_comes_as_bytes_and_reads_back(shared_page, to):
    is_bytes, back = shared_page.evaluate(
        """async ([input, to]) => {
          const {output} = await card.run(input, {to});
          return [output instanceof Uint8Array, await card.run(output, {to: "card_data"})];
        }""",
        [CARD, to],
    )
    assert is_bytes
    assert (back["from"], back["name"], back["output"]) == ("pdf", CARD["name"], NOTRUMP)
    assert len(fetched(shared_page, "wheels")) == 1
