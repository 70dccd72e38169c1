import pytest

from bridgecard.card import spec
from bridgecard.card.fields import FIELDS
from buildtools.form import form_data
from buildtools.form_outline import OutlineError, read_outline

OUTLINE = spec.read_bytes("editor.txt").decode()


def test_every_field_stands_on_one_line():
    lines = [line for section in form_data()["sections"] for line in section["lines"]]
    assert sorted(path for line in lines for path in line["paths"]) == sorted(FIELDS)


def test_a_line_is_read_with_its_details():
    lines = read_outline(OUTLINE)[1]["lines"]
    assert (lines[0]["words"], lines[0]["controls"][0]["kind"]) == ("1NT", "range")
    assert (lines[1]["parent"], lines[1]["folded"], lines[1]["controls"][0]["kind"]) == (0, True, "choice")


def test_every_convention_on_offer_is_explained():
    assert [one["id"] for one in form_data()["conventions"] if not one.get("summary")] == []


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("{.smolen.play} ", "", "exactly once: notrump.smolen.play"),
        ("{.smolen.play}", "{.smolen.play} {.smolen.play}", "exactly once: notrump.smolen.play"),
        ("{.smolen.play}", "{.smollen.play}", "notrump.smollen.play is not a field"),
        (" {.strong_3 Strong}", " {.soloway}", "must stand together"),
        ("## Raises", "Raises", "cannot be read: Raises"),
    ],
)
def test_a_faulty_outline_is_refused(old, new, complaint):
    with pytest.raises(OutlineError, match=complaint):
        read_outline(OUTLINE.replace(old, new, 1))


def test_what_find_leads_to_is_on_the_card():
    find = spec.load("find")
    assert {*find["phrases"], *find["ranges"]} - FIELDS.keys() == {"metadata.partner_names"}
