"""The card's own JSON and links, through the public functions."""

import base64
import json
import re
import textwrap
import zlib
from urllib.parse import quote

import pytest
from hypothesis import given

import bridgecard
from bridgecard import formats
from bridgecard.formats import handoff, limits, native
from tests.card.strategies import any_json, quick, untidy_cards
from tests.shared import shared

DATA = {"notrump": {"one_nt": {"range_min": 12, "range_max": 14}}, "notes": {"general": "Zoë’s card"}}
RECORD = {"name": "Ours", "description": None, "card_data": DATA}
TEXT = json.dumps(RECORD, ensure_ascii=False, indent=1)
LINK = bridgecard.run(RECORD, {"to": "link"})["output"]
PAYLOAD = LINK.partition("=")[2]


def refusal(source, params=None):
    result = bridgecard.run(source, params)
    assert (result["ok"], result["output"]) == (False, None)
    (found,) = result["diagnostics"]
    assert found["severity"] == "error" and "path" not in found and "fault of ours" not in found["message"]
    return found["message"]


@pytest.mark.parametrize(
    "name",
    "starter-bare.json older-paths-export.json problems.json bundle.json "  # noqa: SIM905
    "handoff.txt editor-link.txt classroom-link.txt".split(),
)
def test_a_sample_gives_its_expected_file(name):
    file = shared(f"samples/card/{name}")
    expected = json.loads(file.with_suffix(".expected.json").read_bytes())
    settings = bridgecard.load_card(file.read_bytes()).settings
    assert {path: settings.get(path) for path in expected} == expected


def test_the_shapes_of_results():
    result = bridgecard.run(RECORD)
    assert list(result) == ["ok", "from", "name", "output", "diagnostics"]
    assert list(result["output"]) == ["schema", "name", "description", "exportedAt", "card_data"]
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z", result["output"]["exportedAt"])
    assert bridgecard.validate(RECORD) == {"ok": True, "from": "card", "name": "Ours", "diagnostics": []}


def test_where_the_name_comes_from():
    bare = {"metadata": {"name": "Inner", "description": "About"}}
    assert bridgecard.run(bare)["output"]["description"] == "About"
    assert bridgecard.validate({"name": " ", "card_data": bare})["name"] == "Inner"
    assert bridgecard.validate({"name": "Outer", "card_data": bare})["name"] == "Outer"
    assert bridgecard.run(bare, {"name": "Given"})["output"]["name"] == "Given"


@pytest.mark.parametrize(
    ("source", "format"),
    [
        ({}, "card"),
        ({"carding": {"smith_echo": True}}, "card"),
        ({"schema_version": "3.0", "settings": {}, "conventions": {}}, "card"),
        ({"leads": {"vs_nt": {"length": {"fourth_best": True}}}}, "card"),
        ({"leads": {"ls-akx-a": "y"}}, "bbo"),
        ({"source": "BBO", "cards": [{"fields": {"1NTMin1": "15"}}]}, "bbo"),
        ('<cc><C_1NStayman c="y"/></cc>', "bbo"),
        ({"settings": {"overview": {"forcing_2c": "on"}}}, "bridgeodex"),
        ("System type = 4\r\n", "bbsa"),
        (PAYLOAD, "handoff"),
    ],
)
def test_the_format_is_guessed(source, format):
    assert bridgecard.validate(source)["from"] == format


def test_both_spellings_of_bridgodex_serve_both_ways():
    written = bridgecard.run(RECORD, {"to": "bridgeodex"})["output"]
    assert bridgecard.validate(written, {"from": "bridgodex"})["from"] == "bridgeodex"


@pytest.mark.parametrize(
    "saved",
    [
        *(
            TEXT.encode(code)
            for code in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
        ),
        TEXT.replace("\n", "\r").encode() + b"\x1a",
        f"\ufeff\u00a0\n {TEXT}\n\n",
        bytearray(TEXT.encode()),
        f"```json\n{TEXT}\n```",
        "// Our card\n" + TEXT.replace("14", "14, /* weak */"),
        {**RECORD, "card_data": json.dumps(DATA)},
        f"{LINK}.",
        f"<{PAYLOAD}>",
        f"Here is our card ({LINK}), see you at seven",
        "\r\n".join(textwrap.wrap(LINK, 41)),
        "> " + "\n> ".join(textwrap.wrap(LINK, 20)) + "\n\nPat",
        "=\n".join(textwrap.wrap(LINK.replace("=", "=3D"), 60)),
        f"https://mail.example/?url={quote(LINK, safe='')}&id=7",
        LINK.encode("utf-16"),
    ],
    ids=lambda _: "",
)
def test_a_card_as_people_save_or_send_it_reads_as_a_clean_one(saved):
    assert bridgecard.load_card(saved).record() == RECORD


def test_what_looks_like_a_comment_inside_text_is_text():
    card = bridgecard.load_card('{"notes": {"general": "http://a /* b */ \\",}",},}')
    assert card.get("notes.general") == 'http://a /* b */ ",}'


def test_a_link_is_what_the_reference_says():
    assert LINK.startswith("https://bridge-craftwork.com/card/#import=v1.")
    assert json.loads(zlib.decompress(base64.urlsafe_b64decode(PAYLOAD[3:] + "=="), -15)) == RECORD
    elsewhere = bridgecard.run(RECORD, {"to": "link", "base": "https://club.example/card/#cards"})["output"]
    assert elsewhere == f"https://club.example/card/#import={PAYLOAD}"
    classroom = bridgecard.run(RECORD, {"to": "bridge-classroom"})["output"]
    assert classroom == f"https://bridge-classroom.com/solo-practice-app/#/convention-card?import={PAYLOAD}"
    for link in (classroom, classroom.replace("solo-practice-app/", "")):
        assert bridgecard.run(link)["output"]["card_data"] == RECORD["card_data"]


def test_a_link_cut_anywhere_says_so():
    for end in range(len(LINK) - len(PAYLOAD) + 3, len(LINK) - 1):
        assert "cut short" in refusal(LINK[:end])


def nested(depth):
    return '{"general":' * depth + "1" + "}" * depth


def bomb():
    return "v1." + base64.urlsafe_b64encode(zlib.compress(b" " * 3_000_000, 1, wbits=-15)).decode()


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (None, "no card"),
        (b"", "empty"),
        (7, "not a card"),
        ([RECORD], "not a card"),
        ("Dear partner", "not a convention card"),
        ({"shopping": 1}, "not a convention card"),
        (b'[Board "1"]\r\n[Deal "N:AKQ"]', "holds deals"),
        ("pn|S,W,N,E|md|3SAKQ,,,|sv|o|", "holds deals"),
        (b"\x89PNG\r\n", "picture"),
        ("https://club.example/card.json", "holds no card"),
        ('\n{"general": {"system": "Ac', "line 2"),
        ({**RECORD, "schema": "bridge-classroom/card_data@v2"}, "card_data@v2"),
        ({"card_data": []}, "card_data"),
        ("v1.____", "damaged"),
        ("v3.AAAA", "version 3"),
        (handoff.pack({"deal": 1}), "does not hold a card"),
        (bomb(), "limit of 2 MB"),
        (nested(limits.NESTING + 1), "limit of 64 levels"),
        (nested(100_000), "limit of 64 levels"),
        ({"general": {"x" * 900: dict.fromkeys(range(80_000), 1)}}, "64 MB in all"),
        ({"general": {"x" * 2000: 1}}, "limit of 1,000 characters"),
        ('{"general": [' + "0," * limits.VALUES + "0]}", "1,000,000 values"),
        ('{"general": NaN}', "NaN"),
        ('{"general": 1e999}', "too large"),
        ('{"general": [[{"a": ' + "9" * 400 + "}]]}", "too large"),
        ('{"general": ' + "[" * 64 + "]" * 64 + "}", "nested deeper"),
        ('{"' + "a" * 600 + '": [{"' + "b" * 600 + '": true}]}', "paths are longer"),
        ('{"general": ' + "9" * 5000 + "}", "too large"),
        ({"general": {1, 2}}, "not JSON"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_is_refused_with_its_cause(source, cause):
    assert cause in refusal(source)


def test_a_huge_file_and_a_cycle_are_refused():
    assert "limit of 32 MB" in refusal(bytes(limits.FILE_BYTES + 1))
    cycle = {}
    cycle["general"] = cycle
    assert "levels" in refusal(cycle)


@pytest.mark.parametrize(
    ("params", "cause"),
    [
        ({"to": "word"}, "Unknown format"),
        ({"from": ["bbo"]}, "Unknown format"),
        ({"from": "bbsa"}, "is JSON"),
        ({"name": 7}, "name"),
        ({"index": 1}, "from 0 to 0"),
        ({"to": "link", "base": 7}, "base"),
        ("link", "parameters"),
    ],
)
def test_bad_parameters_are_refused_with_their_cause(params, cause):
    assert cause in refusal(RECORD, params)


def test_an_unknown_parameter_is_only_a_warning():
    result = bridgecard.run(RECORD, {"nmae": "x"})
    assert result["ok"] and result["diagnostics"][0]["hint"] == "Did you mean name?"


def test_odd_keys_are_data_and_half_an_emoji_is_mended():
    text = '{"general": {"system": "a\\ud83d", "constructor": 1}, "__proto__": {"x": 1}}'
    link = bridgecard.run(text, {"to": "link"})["output"]
    expected = {"general": {"system": "a\ufffd", "constructor": 1}, "__proto__": {"x": 1}}
    assert bridgecard.load_card(link).data == expected


def test_every_sound_card_of_a_damaged_backup_is_read():
    backup = native.bundle(map(bridgecard.load_card, ("acol", "sayc", "beginner")))
    assert bridgecard.run(backup, {"index": 2})["name"] == "Beginner"
    assert "3 cards" in bridgecard.run(backup)["diagnostics"][0]["message"]
    backup["cards"][1] = "lost"
    result = bridgecard.read_cards(backup)
    assert [card["name"] for card in result["cards"]] == ["Acol", "Beginner"]
    assert not result["ok"] and "Card 2" in result["diagnostics"][0]["message"]


@quick
@given(untidy_cards())
def test_any_card_comes_back_from_an_export_or_link_as_it_went(card):
    for to in ("card", "link", "bridge-classroom"):
        output = bridgecard.run(card.export(), {"to": to})["output"]
        back = formats.read(output if isinstance(output, str) else json.dumps(output)).card
        assert json.dumps(back.record()) == json.dumps(card.record())
    assert bridgecard.run(card.record(), {"to": "card_data"})["output"] == card.data


@quick
@given(any_json)
def test_any_json_gives_diagnostics_and_no_fault(data):
    for source in (data, json.dumps(data), {"card_data": data}, handoff.pack({"card_data": data})):
        assert "fault of ours" not in json.dumps(bridgecard.run(source), allow_nan=False)
