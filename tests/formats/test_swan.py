import pytest

from bridgecard import formats
from bridgecard.card import CardError
from tests.formats.helpers import card_of, read, through, warned, write


def leaves(node):
    return [
        leaf for value in node.values() for leaf in (leaves(value) if isinstance(value, dict) else [value])
    ]


def test_every_box_is_written_and_the_name_is_the_title():
    boxes = leaves(write(card_of({"slam.dopi": True}).renamed("Tuesday"), "swan"))
    assert len(boxes) == 372
    assert [box for box in boxes if box] == ["Tuesday", True]


def test_alternatives_ticked_together_keep_one_and_warn():
    reading = formats.read({"Convention_Card": {"Opening_preempts": {"sound": True, "light": True}}})
    assert reading.card.settings == {"preempts.three_level_style": "light"}
    assert warned(reading) == ["preempts.three_level_style"]
    assert reading.card.name == "Imported BridgeWinners card"


def test_a_heading_shares_its_text_with_the_other_box():
    defense = {"versus": {"vs1": "strong"}, "other": {"ntdef1": "2nt minors"}}
    card = read({"Convention_Card": {"Defense_vs_notrump": defense}})
    assert card.settings == {"competitive.vs_1nt_strong.other": "strong\n2nt minors"}
    edited = card.with_values({"competitive.vs_1nt_strong.system": "dont"})
    assert through(edited, "swan").agreed == edited.agreed


@pytest.mark.parametrize(
    ("boxes", "cause"),
    [({"New_Format": True, "Notrump_overcalls": {}}, "New ACBL layout"), ({}, "none of the Classic")],
)
def test_other_layouts_are_refused(boxes, cause):
    with pytest.raises(CardError, match=cause):
        read({"Convention_Card": boxes})
