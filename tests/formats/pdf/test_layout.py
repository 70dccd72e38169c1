import csv
from itertools import combinations

import pytest

from bridgecard.card import FIELDS
from bridgecard.formats.forms import FILLABLE, FORMS
from bridgecard.formats.pdf.boxes import NAMES, boxes
from bridgecard.formats.pdf.drawing import BLACK, BLUE, RED, Frame, Rect, Text
from bridgecard.formats.pdf.layout import panels
from bridgecard.formats.pdf.score_sheet import score_sheet
from tests.shared import shared

each_form = pytest.mark.parametrize("form", FILLABLE)


def official_boxes(form):
    with shared(f"formats/acbl-{form}-boxes.tsv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def slots(form):
    return {name: slot.rect for panel in panels(form) for name, slot in panel.slots.items()}


def overlap(one, other):
    return min(one.right, other.right) - max(one.left, other.left) > 0.1 and (
        min(one.bottom, other.bottom) - max(one.top, other.top) > 0.1
    )


@each_form
def test_every_box_is_drawn_once_and_names_a_field(form):
    assert sorted(name for panel in panels(form) for name in panel.slots) == sorted(boxes(form))
    assert {box.path for box in boxes(form).values()} <= {*FIELDS, NAMES, ""}


@each_form
def test_boxes_have_the_acbls_names_meanings_and_places(form):
    ours = slots(form) | {name: slot.rect for name, slot in score_sheet(FORMS["classic"]).slots.items()}
    for row in official_boxes(form):
        theirs = Rect(float(row["x0"]), 612 - float(row["y1"]), float(row["x1"]), 612 - float(row["y0"]))
        (x, y), (their_x, their_y) = ours[row["name"]].middle, theirs.middle
        assert abs(x - their_x) < 17 and abs(y - their_y) < 10, row["name"]
        if row["page"] == "1":
            box = boxes(form)[row["name"]]
            assert (box.path, box.value.removeprefix("@named"), box.is_tick) == (
                row["card_path"],
                row["value"],
                row["kind"] == "check",
            )


@each_form
def test_nothing_overlaps_or_leaves_its_panel(form):
    taken = []
    for panel in panels(form):
        rects = {name: slot.rect.grown(-0.7) for name, slot in panel.slots.items()}
        for mark in panel.marks:
            if isinstance(mark, Text) and not mark.upward:
                words = mark._replace(text=mark.text.rstrip())
                rects[mark] = Rect(
                    mark.x, mark.baseline - mark.size * 0.7, mark.x + words.width, mark.baseline
                )
        assert [
            key for key, r in rects.items() if not panel.rect.left < r.left < r.right < panel.rect.right
        ] == []
        taken += rects.items()
    assert [(a, b) for (a, one), (b, other) in combinations(taken, 2) if overlap(one, other)] == []


@pytest.mark.parametrize(
    ("form", "name", "colour"),
    [
        ("classic", "2c Stayman", BLACK),
        ("classic", "2d Transfer to h", BLUE),
        ("classic", "Smolen", RED),
        ("new", "1NT.c.6", BLACK),
        ("new", "1NT.c.10", BLUE),
        ("new", "1H1S.c.8", RED),
    ],
)
def test_alerts_are_red_and_announcements_blue(form, name, colour):
    frames = [mark for panel in panels(form) for mark in panel.marks if isinstance(mark, Frame)]
    squares = [frame for frame in frames if frame.rect.width < 8 and overlap(frame.rect, slots(form)[name])]
    assert [square.colour for square in squares] == [colour]
