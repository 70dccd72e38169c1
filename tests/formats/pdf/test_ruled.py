"""The EBU, WBF and ABF layouts."""

import json
import re
from functools import cache

import pytest

import bridgecard
from bridgecard.card import stock
from bridgecard.card.wordings import with_wording, wordings_on
from bridgecard.cli import main
from bridgecard.disclosure import TOPICS, Answer
from bridgecard.formats.forms import FORMS
from bridgecard.formats.pdf.drawing import Ring, Text, all_text
from bridgecard.formats.pdf.options import Options
from bridgecard.formats.pdf.ruled.grid import grid_of
from bridgecard.formats.pdf.ruled.printout import print_ruled
from bridgecard.page import preview
from bridgecard.printing import lay_out
from tests.formats.pdf.geometry import faults, outline, within
from tests.formats.pdf.helpers import as_card, opened

RULED = [form.id for form in FORMS.values() if form.body]
each_form = pytest.mark.parametrize("form", RULED)
LOW = "notrump.one_nt.range_min"


def options(form):
    return Options.from_params({"to": f"pdf-{form}"})


def with_answers(form, answers):
    return print_ruled(as_card({}), options(form), lambda topic: answers.get(topic, Answer()))


def text_of(pages):
    return " ".join(text for page in pages for text in all_text(page.marks))


def in_box(printout, key):
    box = next(box for box in printout.boxes if box.key == key)
    marks = printout.pages[box.page].marks
    return " ".join(mark.text for mark in marks if isinstance(mark, Text) and within(outline(mark), box.rect))


def numbered(count, stem="item"):
    return tuple(f"{stem}{number}z is one of many agreements" for number in range(count))


@cache
def acol(form):
    return lay_out(stock.stock_card("acol"), options(form))


@each_form
def test_each_box_asks_a_real_topic_and_has_a_name_of_its_own(form):
    cells = [cell for cell in grid_of(FORMS[form]).cells() if cell.topic and cell.kind != "spot"]
    assert [cell.topic for cell in cells if cell.topic not in TOPICS] == []
    named = {cell.topic: (cell.section, cell.name) for cell in cells if cell.name}
    names = list(named.values())
    assert [name for name in names if names.count(name) > 1] == []


@pytest.mark.parametrize("name", stock.NAMES)
def test_a_stock_card_fits_one_sheet(name):
    card = stock.stock_card(name)
    for form in RULED:
        printout = lay_out(card, options(form))
        assert (form, len(printout.pages), list(faults(printout))) == (form, 2, [])


@pytest.mark.parametrize(
    ("form", "topic", "side", "part"),
    [
        ("ebu", "player.1.name", 0, (1, 2)),
        ("ebu", "leads.other", 0, (0, 2)),
        ("ebu", "overcall.simple", 1, (0, 2)),
        ("ebu", "conventions", 1, (1, 2)),
        ("wbf", "doubled", 0, (0, 3)),
        ("wbf", "doubles.takeout", 0, (1, 3)),
        ("wbf", "players", 0, (2, 3)),
        ("abf", "system", 0, (1, 2)),
        ("abf", "conventions", 0, (0, 2)),
        ("abf", "response.2D.3C", 1, (0, 2)),
        ("abf", "response.2H.3C", 1, (1, 2)),
    ],
)
def test_panels_are_in_folding_order(form, topic, side, part):
    box = next(box for box in acol(form).boxes if box.key == f"{form}/{topic}")
    at, parts = part
    panel = FORMS[form].width / parts
    assert box.page == side
    assert at * panel < box.rect.left < box.rect.right < (at + 1) * panel


@each_form
def test_the_pdf_is_a4_and_carries_the_card(form):
    card = with_wording(stock.stock_card("acol"), f"{form}/prepare", "A box", r") Tj ET \( <b> !H", "")
    result = bridgecard.run(card, {"to": f"pdf-{form}", "paper": "letter"})
    assert any("always printed on A4" in found["message"] for found in result["diagnostics"])
    pages = opened(result["output"]).pages
    assert [(round(page.mediabox.width), round(page.mediabox.height)) for page in pages] == [(842, 595)] * 2
    assert r") Tj ET \( <b> ♥" in pages[0].extract_text()
    back = bridgecard.run(result["output"])
    assert (back["output"]["card_data"], back["diagnostics"]) == (card.data, [])


@each_form
def test_when_every_box_overflows_no_word_is_lost(form):
    topics = {cell.topic for cell in grid_of(FORMS[form]).cells() if cell.name}
    answers = {topic: Answer(numbered(7, f"t{at}x")) for at, topic in enumerate(sorted(topics))}
    printout = with_answers(form, answers)
    assert list(faults(printout)) == []
    printed = set(re.findall(r"t\d+x\dz", text_of(printout.pages)))
    assert len(printed) == 7 * len(topics)
    marks = list(dict.fromkeys(re.findall(r"\[(\d+)\]", text_of(printout.pages[2:]))))
    assert list(map(int, marks)) == list(range(int(marks[0]), int(marks[-1]) + 1))


def test_a_row_of_the_ebu_card_has_one_note_with_its_number_in_the_notes_column():
    printout = with_answers(
        "ebu", {"open.2D": Answer(numbered(30)), "open.2D.responses": Answer(numbered(20, "r"))}
    )
    assert len(printout.pages) == 2
    assert in_box(printout, "ebu/open.2D").endswith("agreements [1]")
    assert in_box(printout, "ebu/open.2D.responses").endswith("[1]")
    assert in_box(printout, "ebu/notes").startswith("[1] 2♦, Meaning: item")
    row = next(box.rect for box in printout.boxes if box.key == "ebu/open.2D.responses")
    column = row._replace(left=row.right, right=row.right + 30)
    texts = [mark for mark in printout.pages[0].marks if isinstance(mark, Text)]
    assert [text.text for text in texts if within(outline(text), column)] == ["1"]


def test_extras_are_dropped_without_a_note():
    printout = with_answers("ebu", {"open.2D": Answer(("weak",), numbered(60))})
    assert in_box(printout, "ebu/open.2D").startswith("weak; item0z")
    assert "[1]" not in text_of(printout.pages)


@pytest.mark.parametrize("count", [*range(8, 16, 2), *range(46, 58, 2)])
def test_an_extra_sheet_is_never_a_line_or_two(count):
    crowded = {"prepare": Answer(numbered(60)), "notes": Answer(numbered(count, "note"))}
    printout = with_answers("wbf", crowded)
    assert list(faults(printout)) == []
    assert len(re.findall(r"note\d+z", text_of(printout.pages))) == count


@pytest.mark.parametrize(("led", "ringed"), [((), []), ((0,), []), ((1,), ["K"])])
def test_a_lead_is_ringed_where_it_is_not_the_standard_one(led, ringed):
    marks = with_answers("ebu", {"lead.suit.AKx": Answer(led=led)}).pages[0].marks
    rings = [mark.rect for mark in marks if isinstance(mark, Ring)]
    texts = [mark for mark in marks if isinstance(mark, Text)]
    assert [text.text for text in texts for ring in rings if within(outline(text), ring)] == ringed


def reworded(card, key, words):
    box = next(box for box in preview.pages(card.export(), "pdf-ebu")["boxes"] if box["key"] == key)
    return card.with_values(preview.reword(card.export(), key, box["label"], box["written"], words))


def test_the_colour_is_offered_for_confirming_where_it_is_printed():
    def asked(card, form):
        return preview.pages(card.export(), f"pdf-{form}")["classToConfirm"]

    card = stock.stock_card("precision")
    assert asked(card, "ebu") is None
    offer = asked(card, "wbf")
    assert offer["text"] == "We suggest Blue. 1♣ is always strong."
    assert asked(card.with_values(offer["values"]), "wbf") is None
    stale = asked(card.with_values({"general.pair.colour": "green"}), "abf")
    assert stale["text"].startswith("Your card says Green. We suggest Blue.")


def test_her_words_are_printed_and_flagged_when_the_agreement_changes():
    key = "ebu/open.1NT.hcp"
    card = reworded(stock.stock_card("acol"), key, "A good 11 to 14")
    printout = lay_out(card, options("ebu"))
    assert (in_box(printout, key), printout.diagnostics) == ("Strength A good 11 to 14", [])
    changed = card.with_choices({LOW: 13})
    (warning,) = bridgecard.run(changed, {"to": "pdf-ebu"})["diagnostics"]
    assert "“1NT strength” has changed" in warning["message"]
    assert "13–14" in warning["message"]
    assert lay_out(reworded(changed, key, "A good 11 to 14"), options("ebu")).diagnostics == []
    restored = reworded(changed, key, None)
    assert (wordings_on(restored), in_box(lay_out(restored, options("ebu")), key)) == ({}, "Strength 13–14")


def test_validate_flags_her_words_too(tmp_path, capsys):
    card = reworded(stock.stock_card("acol"), "ebu/open.1NT.hcp", "A good 11 to 14")
    assert bridgecard.validate(card)["diagnostics"] == []
    changed = card.with_choices({LOW: 13})
    (warning,) = bridgecard.validate(changed)["diagnostics"]
    assert "EBU" in warning["message"] and "“1NT strength” has changed" in warning["message"]
    (file := tmp_path / "card.json").write_text(json.dumps(changed.export()))
    main(["validate", str(file)])
    assert "“1NT strength” has changed" in "".join(capsys.readouterr())


@pytest.mark.parametrize(("key", "version"), [("ebu/open.1NT.hcp", 2), ("ebu/a.later.box", 1)])
def test_words_from_a_later_release_are_kept_with_a_warning(key, version):
    card = with_wording(stock.stock_card("acol"), key, "A box", "Zebra", "")
    (entry,) = (line.entry for line in card.lines if "wording" in line.entry)
    card = card.with_entries([{**entry, "wording": {**entry["wording"], "version": version}}])
    printed = bridgecard.run(card, {"to": "pdf-ebu"})
    (warning,) = printed["diagnostics"]
    assert "Zebra" in warning["message"] and "not printed" in warning["message"]
    assert bridgecard.run(printed["output"])["output"]["card_data"] == card.export()["card_data"]
    assert lay_out(card, options("abf")).diagnostics == []


@pytest.mark.parametrize("words", ["", "x" * 900, "one\ntwo", "many words " * 150])
def test_any_words_fit_even_the_narrowest_box(words):
    card = with_wording(as_card({}), "wbf/open.1C.length", "A box", words, "")
    printout = print_ruled(card, options("wbf"), lambda _: Answer())
    assert list(faults(printout)) == []
    assert "".join(words.split()) in re.sub(r"[\s;]", "", text_of(printout.pages))
