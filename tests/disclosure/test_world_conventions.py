"""What British and French pairs play is told in full, and once."""

import pytest

import bridgecard
from bridgecard.disclosure import Disclosure, unusual_openings


def acol_with(path):
    return bridgecard.load_card("acol").with_choices({f"two_level.{path}": True})


@pytest.mark.parametrize(
    ("path", "words"),
    [
        (
            "tartan.play",
            "Tartan: 5–10 with 5♥ and 5+ minor, or 16–22 with 8+ playing tricks and 6+♥, forcing",
        ),
        ("lucas.play", "Lucas: weak, 5–10 HCP, 5♥ and 4+ in another suit"),
        ("ekren.two_h", "Ekren: weak, 5–10 HCP, 4-4+ majors"),
    ],
)
def test_a_two_bid_gives_each_kind_of_hand_and_needs_preparing_for(path, words):
    card = acol_with(path)
    assert Disclosure(card, "ebu").answer("open.2H").items[0] == words
    (line,) = unusual_openings(card)
    assert line.startswith("2♥") and line.endswith(words.partition(":")[0])


@pytest.mark.parametrize(
    ("topic", "words"),
    [
        ("leads.suit.high", "Sx, xxSx, HxSx, HxSxxx"),
        ("leads.suit.low", "xxS, xxxxS, HxS, HxxxS"),
        ("leads.nt.low", "HxS, HxxS(+)"),
        ("open.1S.responses", "2NT = INV raise"),
        ("open.1NT.later", "2NT = MM"),
    ],
)
def test_the_french_card(topic, words):
    assert words in Disclosure(bridgecard.load_card("french-standard"), "wbf").answer(topic).full
