import json
import re

import pytest
from jsonschema import Draft202012Validator

import bridgecard
from bridgecard.card import stock
from buildtools import reference
from tests.shared import shared

VALIDATOR = Draft202012Validator(reference.json_schema())


def test_the_reference_states_each_field_as_the_original_does(tmp_path):
    def facts(text):
        fields = text.partition("FIELDS (572)")[2].partition("CONVENTIONS (175)")[0]
        return [line for line in fields.splitlines() if line.strip() and not re.match(r" +About:", line)]

    reference.generate(tmp_path)
    ours = (tmp_path / "reference.txt").read_text("utf-8")
    assert sorted(facts(ours)) == sorted(facts(shared("reference/card-reference.txt").read_text("utf-8")))
    assert json.loads((tmp_path / "card.schema.json").read_bytes()) == reference.json_schema()


def test_the_schema_takes_stock_cards_and_real_ones():
    for name in stock.NAMES:
        assert VALIDATOR.is_valid(bridgecard.stock_card(name))
    assert VALIDATOR.is_valid(json.loads(shared("samples/card/older-paths-export.json").read_bytes()))


@pytest.mark.parametrize(
    "data",
    [
        {"notrump": {"one_nt": {"range_min": 40}}},
        {"three_nt": {"one_suit": "yes"}},
        {"general": {"nt_open_style": "medium"}},
        {"other_agreements": [{"id": "x"}]},
    ],
)
def test_the_schema_refuses_what_checking_refuses(data):
    assert not bridgecard.validate(data)["ok"]
    assert not VALIDATOR.is_valid(data) and not VALIDATOR.is_valid({"card_data": data})
