import pytest

import bridgecard
from bridgecard.page.bidding import bid, explain

SAYC = bridgecard.stock_card("sayc")
HAND = "KJ4.AQ7.K952.QJ3"


def test_a_bid_is_the_robots_own():
    meaning = bridgecard.Robot(SAYC).call(HAND, "P", dealer="W").to_json()
    result = bid(SAYC, {"hand": HAND, "auction": ["P"], "dealer": "W", "vul": None})
    assert result == {"ok": True, "output": meaning, "diagnostics": []}


def test_a_card_with_an_error_still_explains_and_says_so():
    result = explain({"general": {"min_hcp_open": "twelve"}}, {"auction": "1S P", "colour": "red"})
    assert (result["ok"], [meaning["call"] for meaning in result["output"]]) == (False, ["1S", "P"])
    assert sorted(found["severity"] for found in result["diagnostics"]) == ["error", "warning"]


@pytest.mark.parametrize(
    ("card", "params", "cause"),
    [
        (SAYC, None, "hand is missing"),
        (SAYC, HAND, "should be an object"),
        (SAYC, {"hand": 13}, "hand should be text"),
        (SAYC, {"hand": "AK.AK.AK.AK"}, "8"),
        (SAYC, {"hand": HAND, "auction": "2S 1S"}, "1"),
        (SAYC, {"hand": HAND, "dealer": "Q"}, "Q"),
        ("Dear partner", {"hand": HAND}, "format"),
    ],
)
def test_bad_input_names_its_cause(card, params, cause):
    result = bid(card, params)
    assert (result["ok"], result["output"]) == (False, None)
    assert cause in result["diagnostics"][0]["message"]
