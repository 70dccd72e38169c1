import pytest

import bridgecard
from bridgecard.card import ConventionCard
from bridgecard.play.methods import Length, fields_played, methods_of


def card_with(path, text) -> ConventionCard:
    return bridgecard.load_card({}).with_values({path: text})


@pytest.mark.parametrize(
    ("text", "attitude", "count", "smith", "understood"),
    [
        ("UDCA", True, True, False, True),
        ("We play upside-down count & attitude", True, True, False, True),
        ("Rev. count; Smith echo", False, True, True, True),
        ("UDCA, no Smith", True, True, False, True),
        ("not upside down", False, False, False, True),
        ("Smith, reverse count at trick one", False, False, True, False),
        ("standard or UDCA", False, False, False, False),
    ],
)
def test_written_signals(text, attitude, count, smith, understood):
    card = card_with("carding.notes", text)
    methods = methods_of(card, notrump=True)
    assert (methods.upside_down_attitude, methods.upside_down_count) == (attitude, count)
    assert (methods.smith, "carding.notes" in fields_played(card)) == (smith, understood)


@pytest.mark.parametrize(
    ("text", "length"),
    [
        ("3/5", Length.THIRD_FIFTH),
        ("third and low leads", Length.THIRD_LOW),
        ("not 3rd/5th", Length.FOURTH_BEST),
        ("3rd or 5th at random", Length.FOURTH_BEST),
    ],
)
def test_written_leads(text, length):
    assert methods_of(card_with("notes.leads_notes", text), notrump=False).length is length
