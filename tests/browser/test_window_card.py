"""window.card, as reference.txt describes it."""

NOTRUMP = {"notrump": {"one_nt": {"range_min": 15, "range_max": 17}}}
CARD = {"name": "Zoë and Łukasz", "description": None, "card_data": NOTRUMP}


def test_a_card_converts_in_the_page(shared_page):
    result = shared_page.evaluate("input => card.run(input, {to: 'card_data'})", CARD)
    assert result == {"ok": True, "from": "card", "name": CARD["name"], "output": NOTRUMP, "diagnostics": []}
