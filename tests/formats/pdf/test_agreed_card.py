"""The paper says what the card means, and a box changed in the PDF is a player's edit."""

import pytest

import bridgecard
from bridgecard import formats
from bridgecard.bidding.own.definition import Definition, with_definition
from bridgecard.card import CONVENTIONS, stock
from bridgecard.formats.forms import FILLABLE
from bridgecard.formats.pdf.boxes import NAMES
from bridgecard.formats.pdf.drawing import all_text
from bridgecard.formats.pdf.edited_boxes import apply_boxes
from bridgecard.formats.pdf.embedded_card import Printed
from bridgecard.page import preview
from tests.formats.pdf.helpers import as_card, edited, extra_text, filled, laid_out, opened, printed

START = stock.stock_card("two-over-one")
TWO_D, DRURY, LOW = "two_level.two_diamonds", "major_openings.drury", "notrump.one_nt.range_min"
TWO_D_LINE = {"classic": "2D Force New describe", "new": "2D.t.3"}
MULTI = START.with_choices({f"{TWO_D}.multi": True})
each_form = pytest.mark.parametrize("form", FILLABLE)


def defining(auction, call, text="Our relay", card=START):
    return with_definition(card, Definition.of({"auction": auction, "call": call, "text": text}))


def on_paper(card, form):
    """The boxes, and all the words."""
    printout = laid_out(card, f"pdf-{form}")
    boxes = filled(printout)
    return boxes, " ".join([*(text for text in boxes.values() if text is not True), extra_text(printout)])


def after(card, form, typed):
    printout = laid_out(card, f"pdf-{form}")
    rest = {name: words for name, (_, words) in printout.continued.items()}
    return apply_boxes(card, form, typed, Printed(form, filled(printout), {}, rest))


def warnings(diagnostics):
    return [found.message for found in diagnostics if found.severity == "warning"]


def test_landy_has_landys_lines():
    boxes, _ = on_paper(as_card({"competitive.vs_1nt_strong.system": "landy"}), "new")
    lines = [boxes[f"V1NT.t.{number}"] for number in (1, 3, 5, 7, 9, 11, 13)]
    assert lines == ["Landy", "Penalty", "Majors", "Natural", "Natural", "Natural", "Minors"]


@each_form
@pytest.mark.parametrize(
    ("switch", "detail"),
    [
        (f"{DRURY}.play", f"{DRURY}.two_d"),
        ("slam.gerber.play", "slam.gerber.directly_over_nt"),
        ("notrump.transfers.texas", "notrump.transfers.texas_4d"),
        ("competitive.michaels.play", "direct_cuebids.nat_majors_michaels"),
        ("competitive.unusual_2nt.play", "nt_overcalls.jump_2nt_lowest_unbid"),
        ("major_openings.splinters.play", "major_openings.splinters.by_opener"),
        ("other_conventions.fourth_suit_forcing.play", "other_conventions.fourth_suit_forcing.game_force"),
    ],
)
def test_an_unticked_convention_does_not_print_and_print_says_so(form, switch, detail):
    printout = laid_out({"notrump.transfers.jacoby": False, switch: False, detail: True}, f"pdf-{form}")
    assert (filled(printout), extra_text(printout)) == ({}, "")
    (warning,) = warnings(printout.diagnostics)
    assert "is unticked" in warning


@each_form
@pytest.mark.parametrize("words", [None, "Ask us"])
@pytest.mark.parametrize(
    ("path", "name"),
    [
        (f"{TWO_D}.multi", "Multi"),
        (f"{TWO_D}.mini_roman", "Mini-Roman"),
        (f"{TWO_D}.reverse_flannery", "Reverse Flannery"),
        (f"{TWO_D}.two_suited", "Two-suited"),
        ("two_level.benjamin.play", "Benjamin"),
        ("two_level.french_2d.play", "French"),
        ("two_level.wilkosz.play", "Wilkosz"),
        ("two_level.flannery.play", "Flannery"),
        ("two_level.precision_2d.play", "Precision"),
    ],
)
def test_two_diamonds_is_named_on_its_line_and_nowhere_else(form, words, path, name):
    card = START.with_choices({path: True})
    boxes, text = on_paper(card.with_values({f"{TWO_D}.description": words}), form)
    assert boxes[TWO_D_LINE[form]].startswith(name)
    assert text.count(name) == 1 and (words or "") in text


def test_a_name_that_would_run_off_the_line_is_put_first():
    card = MULTI.with_values(
        {f"{TWO_D}.description": "six cards in one of the majors and 5-9 points, the Multi"}
    )
    assert on_paper(card, "classic")[0][TWO_D_LINE["classic"]].startswith("Multi: six")
    assert on_paper(card, "new")[0][TWO_D_LINE["new"]].startswith("six")


@pytest.mark.parametrize(
    ("form", "auction", "call", "expected"),
    [
        ("classic", "1NT P", "2S", {"2s": "Ours"}),
        ("new", "1NT P", "2S", {"1NT.t.17": "Ours", "1NT.c.15": None, "1NT.c.16": None}),
        (
            "classic",
            "1NT P",
            "2D",
            {"Other_3": "2♦: Ours", "2d Transfer to h": None, "2h Transfer to s": True},
        ),
        ("new", "1NT P", "2D", {"1NT.t.11": "Ours", "1NT.c.10": None, "1NT.c.13": True}),
        ("new", "1NT P", "2H", {"1NT.t.14": "Ours", "1NT.c.10": True, "1NT.c.13": None}),
        ("classic", "1NT P", "2C", {"Other_3": "2♣: Ours", "2c Stayman": None, "Smolen": None}),
        ("new", "1NT P", "2C", {"1NT.t.36": "2♣: Ours", "1NT.c.6": None, "1NT.c.8": True}),
        ("classic", "1NT P", "2NT", {"2NT_2": "Ours"}),
        ("classic", "2H P", "2NT", {"2NT Force New Suit NFRow1": "2NT: Ours"}),
        ("new", "", "2D", {"2D.t.3": "Ours", "2D.c.5": None, "2D.t.1": None, "2D.t.9": None}),
    ],
)
def test_a_call_of_their_own_takes_its_box(form, auction, call, expected):
    boxes, text = on_paper(defining(auction, call, "Ours"), form)
    assert {name: boxes.get(name) for name in expected} == expected
    assert text.count("Ours") == 1
    assert ("Relay to 3♣" in text) == (call != "2S") and "minor transfers" not in text


@each_form
def test_transfers_go_when_both_calls_are_redefined(form):
    _, text = on_paper(defining("1NT P", "2H", card=defining("1NT P", "2D")), form)
    assert "Jacoby" not in text and text.count("Our relay") + text.count("… relay") == 2


@each_form
def test_a_call_of_their_own_with_no_box_is_listed(form):
    assert on_paper(defining("1S P", "3D"), form)[1].count("1♠ 3♦: Our relay") == 1


@each_form
def test_the_feature_ask_and_ogust_stand_only_by_each_weak_two(form):
    for card, name in ((START, "feature"), (START.with_choices({"two_level.ogust.play": True}), "ogust")):
        printout = laid_out(card, f"pdf-{form}")
        assert sum(name in str(text).lower() for text in filled(printout).values()) == 3
        assert not any(
            word in extra_text(printout).lower() for word in ("feature", "ogust", "2♠ relay", "1nt–2♠")
        )


@each_form
def test_a_convention_that_is_ticked_and_listed_prints_as_if_only_ticked(form):
    card = MULTI.with_choices({"two_level.ogust.play": True})
    listed = [
        {"id": "bidding_conventions/ogust", "text": "Ogust"},
        {"id": "bidding_conventions/multi_2d", "text": CONVENTIONS["bidding_conventions/multi_2d"].name},
    ]
    assert on_paper(card.with_values({"other_agreements": listed}), form) == on_paper(card, form)


def test_the_title_and_footer_follow_the_players_and_the_system():
    card = START.with_choices({NAMES: "Ann & Bo"}).with_choices({"general.system_category": "acol"})
    assert opened(printed(card)).metadata.title == "Ann & Bo: Acol"
    assert "Ann & Bo: Acol" in all_text(laid_out(card).pages[0].marks)


@pytest.mark.parametrize(
    ("card", "words"),
    [
        (START.with_values({LOW: "lots"}), 'not "lots". It is not printed.'),
        (START.with_values({LOW: 18}), "the minimum, 18, is above the maximum, 17"),
        (START.with_values({"slam.gerbil": True}), "slam.gerbil"),
        (
            defining("1NT P", "2S").with_values({"notrump.responses.2s_other": "A relay of hers"}),
            "A relay of hers",
        ),
    ],
)
def test_print_and_the_preview_warn_of_what_is_dropped(card, words):
    (warning,) = warnings(laid_out(card).diagnostics)
    assert words in warning
    (shown,) = [
        found["text"] for found in preview.pages(card)["diagnostics"] if found["severity"] == "warning"
    ]
    assert LOW not in shown


def test_a_contradiction_is_reported_once_and_travels_as_it_was_stored():
    card = as_card({f"{DRURY}.play": False, f"{DRURY}.fit": True})
    result = bridgecard.run(card, {"to": "pdf-classic"})
    assert [found["severity"] for found in result["diagnostics"]] == ["warning"]
    assert formats.read(result["output"]).card.data == card.data


@pytest.mark.parametrize(("form", "box"), [("classic", "Drury"), ("new", "1H1S.c.12")])
def test_unticking_drury_in_the_pdf_unticks_it_on_the_card(form, box):
    reading = formats.read(edited(printed(START, f"pdf-{form}"), {box: False}))
    assert reading.card.data == START.with_choices({f"{DRURY}.play": False}).data
    assert "Reverse Drury: no" in reading.diagnostics[-1].message


def test_a_box_is_compared_with_what_was_printed_in_it():
    """An older PDF printed the details of a convention that was unticked."""
    card = as_card({"competitive.michaels.play": False, "direct_cuebids.nat_majors_michaels": True})
    then = Printed("new", {"DC.c.4": True})
    assert apply_boxes(card, "new", {"DC.c.4": True, "DC.c.3": False}, then) == (card, [])


@each_form
@pytest.mark.parametrize(
    ("typed", "answer"), [("", "weak"), ("Flannery", "flannery"), ("Weak major", "multi")]
)
def test_the_line_is_the_box_of_the_multi(form, typed, answer):
    card, _ = after(MULTI, form, {TWO_D_LINE[form]: typed})
    assert card.meaning.answer("opening_2d") == answer


@pytest.mark.parametrize(("form", "line"), [("classic", "2s"), ("new", "1NT.t.17")])
@pytest.mark.parametrize(
    ("typed", "answer"),
    [("Minor suit Stayman", "minor_stayman"), ("Transfer to clubs", "to_clubs"), ("Range ask", "range_ask")],
)
def test_writing_another_meaning_on_a_line_chooses_it(form, line, typed, answer):
    card, diagnostics = after(START, form, {line: typed})
    assert (card.meaning.answer("response_2s"), warnings(diagnostics)) == (answer, [])
    assert card.agreed["notrump.responses.2s_other"] == typed


def test_a_line_that_several_share_is_read_part_by_part():
    line, hearts = "2NT Force New Suit NFRow1", "two_level.two_hearts"
    card, _ = after(START, "classic", {line: "2NT: Feature; raises block"})
    assert (card.agreed[f"{hearts}.rebids_2nt"], card.agreed[f"{hearts}.notes"]) == (
        "Feature",
        "raises block",
    )
    card, _ = after(START, "classic", {line: "2NT: Ogust"})
    assert card.meaning.answer("enquiry_2h") == "ogust" and f"{hearts}.notes" not in card.agreed
    card, _ = after(defining("1NT P", "2C"), "new", {"1NT.t.36": "2♣: Our relay; 4♠ is to play"})
    assert card.agreed["notrump.notes"] == "4♠ is to play"


@pytest.mark.parametrize(
    ("call", "typed"),
    [("2S", {"1NT.t.17": "Natural"}), ("2D", {"1NT.c.10": True}), ("2C", {"1NT.c.6": True})],
)
def test_a_change_that_their_own_call_overrules_has_a_warning(call, typed):
    _, diagnostics = after(defining("1NT P", call), "new", typed)
    (warning,) = warnings(diagnostics)
    assert "your own definition" in warning


def test_a_forcing_club_is_not_ticked_as_a_short_one():
    club = "minor_openings.one_club"
    boxes, text = on_paper(as_card({f"{club}.art_forcing": True, f"{club}.min_length": "2"}), "new")
    assert "1C.c.4" not in boxes and "1♣ min length: 2" in text


def test_a_conventional_two_clubs_says_so_on_the_classic():
    card = START.with_choices({"two_level.two_clubs.meaning": "conventional"})
    assert "2♣ meaning: Conventional" in on_paper(card, "classic")[1]
