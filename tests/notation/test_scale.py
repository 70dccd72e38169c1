import pytest

from bridgecard.bidding.engine.language.cells import point_range
from bridgecard.bidding.engine.language.described import Scale, condition_of, suits_of
from bridgecard.bidding.engine.language.measures import hearts, spades
from bridgecard.game import Call, Strain
from bridgecard.notation.hands import read_description
from bridgecard.notation.hands.tree import Which

RESPONDER = Scale((0, 37), 11, 13, 18, 2)
OPENER = Scale((11, 21), 16, 19, None, 2)
NOTRUMP = Scale((15, 17), 15, 17, None, 3)


@pytest.mark.parametrize(
    ("text", "scale", "points"),
    [
        ("INV", RESPONDER, (11, 12)),
        ("INV+", RESPONDER, (11, 37)),
        ("GF", RESPONDER, (13, 37)),
        ("minimum GF", RESPONDER, (13, 16)),
        ("constructive", RESPONDER, (8, 10)),
        ("slam try", RESPONDER, (18, 37)),
        ("minimum", OPENER, (11, 14)),
        ("extras", OPENER, (15, 21)),
        ("max", NOTRUMP, (16, 17)),
        ("weak", Scale(level=2), (5, 10)),
        ("strong", Scale(level=1), (16, 37)),
    ],
)
def test_words_of_strength_are_expected_but_not_promised(text, scale, points):
    condition = condition_of(read_description(text), scale=scale)
    assert point_range(condition.cells(likely=True)) == points
    assert point_range(condition.cells()) == (0, 37)
    assert condition_of(read_description(text)) is None


def test_each_alternative_has_its_own_strength():
    likely = condition_of(read_description("weak with 6♥ or GF with 5♠"), scale=RESPONDER).cells(likely=True)
    assert point_range(likely & spades(0, 4).cells()) == (0, 9)
    assert point_range(likely & hearts(0, 5).cells()) == (13, 37)


def test_a_number_overrules_a_word():
    assert point_range(condition_of(read_description("INV, 7-9"), scale=RESPONDER).cells(likely=True)) == (
        7,
        9,
    )


def test_variables_name_suits():
    assert suits_of(Call.parse("2NT"), {"M": Strain.SPADES}) == {Which.THE_MAJOR: Strain.SPADES}
    assert suits_of(Call.parse("2C"), {"#": Strain.HEARTS}) == {Which.BID: Strain.HEARTS}
    assert suits_of(Call.parse("X"), {}) == {}
