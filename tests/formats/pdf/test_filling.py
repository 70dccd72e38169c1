import re
from collections import Counter

import pytest

from bridgecard.card import FIELDS, stock
from bridgecard.card.fields import RANGES
from bridgecard.card.words import describe
from bridgecard.formats.forms import FILLABLE
from bridgecard.formats.pdf.boxes import NAMES, boxes
from bridgecard.formats.pdf.drawing import Group, Ring, Text, all_text
from bridgecard.formats.pdf.filling import fill
from bridgecard.formats.pdf.further_agreements import further_agreements
from bridgecard.formats.pdf.layout import panels
from tests.formats.pdf.helpers import OUTPUTS, as_card, extra_text, filled, full_card, laid_out

TEXAS = "notrump.transfers.texas"
JACOBY = {"2d Transfer to h": True, "2h Transfer to s": True}
# The settings that print as another setting that means the same. One that says "none" goes unsaid.
IN_OTHER_WORDS = {
    "classic": {
        ("general.jump_shifts.strong_2", True): "Jump shift responses: Strong",
        ("general.jump_shifts.weak_2", True): "Jump shift responses: Weak",
        ("general.jump_shifts.invitational", True): "Jump shift responses: Invitational",
        ("general.jump_shifts.soloway", True): "Jump shift responses: Soloway",
        ("notrump.minor_transfers", "none"): "",
        ("two_level.two_clubs.parrish_bust", True): "2♣–2♥ response: Negative",
        ("preempts.transfer_4_minor", True): "Namyats",
    },
    "new": {
        ("general.very_light.overcalls", True): "Very light overcalls",
        ("competitive.jump_shift_after_overcall", "weak"): "Weak jump shifts in competition",
        ("carding.lavinthal.on_trump", True): "Trump suit preference",
    },
}


def placed(marks, x=0, y=0, scale=1):
    """Each text as it falls on the paper."""
    for mark in marks:
        if isinstance(mark, Group):
            yield from placed(mark.marks, x + mark.x * scale, y + mark.y * scale, scale * mark.scale)
        elif isinstance(mark, Text) and mark.text:
            yield mark._replace(
                x=x + mark.x * scale, baseline=y + mark.baseline * scale, size=mark.size * scale
            )


@pytest.mark.parametrize("form", FILLABLE)
def test_every_box_follows_its_path(form):
    for name, box in boxes(form).items():
        if box.path in ("", NAMES) or box.runs_on or box.kind == "print":
            continue
        field = FIELDS[box.path]
        if box.is_tick:
            value = "some words" if box.value == "@filled" else box.reads_as
        else:
            value = {"text": "some words", "int": field.low, "enum": "landy"}[field.kind]
        card = as_card({box.path: value})
        filling = fill(card, form, boxes(form), ())
        if box.is_tick:
            assert name in filling.ticks
        else:
            assert filling.texts[name].lower() == str(value)
        for other in (boxes(form)[name] for name in (*filling.ticks, *filling.texts)):
            reasons = re.findall(r"[@\w.]+", f"{other.path} {other.also} {other.implied_by}")
            assert any(path == box.path or card.meaning.values.get(path) for path in reasons)


@pytest.mark.parametrize("form", FILLABLE)
def test_every_setting_is_in_a_box_or_on_the_extra_page(form):
    holdings = [holding for panel in panels(form) for holding in panel.holdings]
    reworded = {}
    for path, field in FIELDS.items():
        for value in field.options or [{"bool": True, "int": field.high, "text": "some words"}[field.kind]]:
            card = as_card({path: value})
            filling = fill(card, form, boxes(form), holdings)
            more = " ".join(text for _, text in further_agreements(card, form, filling))
            if field.formality:
                assert (more, filling.texts) == ("", {})
            elif field.kind == "text":
                assert f"{more} {list(filling.texts.values())}".count("some words") == 1, path
            elif not (filling.ticks or filling.texts or filling.circles):
                in_a_range = field.kind == "int" and " range: " in more and str(value) in more
                if not (in_a_range or (more and describe(path, value).lower().endswith(more.lower()))):
                    reworded[path, value] = more
    assert reworded == IN_OTHER_WORDS[form]


@pytest.mark.parametrize(
    ("ends", "words"), [((13, 15), "13–15"), ((13, None), "13 or more"), ((None, 15), "up to 15")]
)
def test_a_range_with_no_box_is_one_entry(ends, words):
    low = next(path for path, field in FIELDS.items() if field.label == "1♣–3NT range: minimum")
    printout = laid_out(dict(zip((low, RANGES[low]), ends, strict=True)))
    assert extra_text(printout) == f"Minor openings 1♣–3NT range: {words}"


@pytest.mark.parametrize("to", ["pdf-classic", "pdf-new", "pdf-drawn"])
@pytest.mark.parametrize("name", stock.NAMES)
def test_a_stock_card_takes_one_page(name, to):
    printout = laid_out(stock.stock_card(name), to)
    page, *score_sheet = printout.pages
    assert len(score_sheet) == (to == "pdf-classic")
    assert printout.footnotes
    for text in printout.footnotes:
        assert text.size >= 7 and text.x + text.width <= page.width - 17 and text.baseline <= page.height - 18


def test_what_several_openings_share_is_said_once():
    assert "2♦/2♥/2♠ minimum length: 6" in extra_text(laid_out(stock.stock_card("sayc")))
    classic = extra_text(laid_out(stock.stock_card("sayc"), "pdf-classic"))
    assert "Lead vs suits/NT from Hxxx/Hxxxx: the fourth highest" in classic
    assert "Vs strong/weak 1NT: 2NT: Minors" in classic


@pytest.mark.parametrize(
    ("to", "values", "expected"),
    [
        ("pdf-new", {}, {}),
        ("pdf-classic", {f"{TEXAS}_4d": True, f"{TEXAS}_4h": True}, {"4d  4h  Transfer": True, **JACOBY}),
        ("pdf-new", {TEXAS: True}, dict.fromkeys(["1NT.c.10", "1NT.c.13", "1NT.c.23", "1NT.c.24"], True)),
        ("pdf-new", {"two_level.two_hearts.meaning": "weak"}, {"2H.c.5": True}),
        (
            "pdf-new",
            {"notrump.one_nt.range_min": 14, "notrump.one_nt.range_min_plus": True},
            {"1NT.t.1": "14+", "OV.c.7": True},
        ),
        ("pdf-new", {"carding.inverted_count": True}, {"C.c.7": True, "C.c.8": True}),
        ("pdf-new", {"preempts.namyats.play": True}, {"P.c.6": True}),
        ("pdf-new", {"competitive.jordan_2nt.play": True}, {"VTD.c.16": True}),
        ("pdf-classic", {"vs_to_double.two_nt_raise_majors.limit": True}, {"Majors Limit": True}),
        ("pdf-classic", {"notrump.three_nt.one_suit": True}, {"3NT": "Gambling"}),
        ("pdf-new", {"major_openings.min_length_1st_2nd": 5}, {"1H1S.c.2": True}),
        ("pdf-new", {"preempts.three_level_style": "very_light"}, {"P.t.1": "very light"}),
        ("pdf-new", {"competitive.michaels.play": True}, {"DC.c.3": True, "DC.c.4": True}),
        ("pdf-new", {"notrump.one_nt_alt.same_responses": False}, {"1NT.c.31": True}),
        ("pdf-new", {"slam.notes": "4!C asks\nAlert! Shows C"}, {"SL.t.11": "4♣ asks; Alert! Shows C"}),
        ("pdf-new", {NAMES: "Zoe\u0308 & Łukasz"}, {"Name.t.1": "Zoë & Łukasz"}),
        ("pdf-classic", {"slam.blackwood.rkcb_1430": True, "notrump.smolen.play": False}, {"1430": True}),
    ],
)
def test_boxes_that_leave_nothing_for_an_extra_page(to, values, expected):
    printout = laid_out(values, to)
    assert filled(printout) == expected
    assert extra_text(printout) == ""


def test_half_of_texas_is_listed_not_ticked_on_the_classic():
    printout = laid_out({f"{TEXAS}_4d": True}, "pdf-classic")
    assert filled(printout) == {**JACOBY, "Other_3": "4♦ is a transfer"}
    assert extra_text(printout) == ""


def test_an_agreement_is_printed_once():
    printout = laid_out(
        {
            "slam.control_bids": "First round first",
            "notes.slam_notes": "Control bids: First round first\nNever with a void",
            "notrump.smolen.play": True,
            "two_level.ogust.play": True,
            "two_level.two_hearts.rebids_2nt": "Ogust",
            "other_agreements": [
                {"id": "bidding_conventions/smolen", "text": "Smolen"},
                {"text": "Our relay"},
            ],
        }
    )
    extra = extra_text(printout)
    assert "Never with a void" in extra and "Our relay" in extra
    assert not re.search("First round|Smolen|Ogust", extra)


@pytest.mark.parametrize(
    ("line", "is_listed"),
    [
        ("not Roudi in third seat", True),
        ("Roudi off by a passed hand", True),
        ("we don't play Roudi in competition", True),
        ("Modified Roudi", True),
        ("Roudi against weak pairs", True),
        ("Roudi", False),
        ("2♣ Roudi, no Gazzilli", False),
    ],
)
def test_a_convention_is_listed_unless_a_box_plainly_names_it(line, is_listed):
    values = {"other_conventions.roudi.play": True, "other_conventions.notes_line_1": line}
    printout = laid_out(values)
    assert (filled(printout).get("O.t.9"), extra_text(printout)) == ("Roudi" if is_listed else None, "")


@pytest.mark.parametrize("params", OUTPUTS, ids=str)
@pytest.mark.parametrize(("words", "paper"), [(3, "letter"), (40, "a4")])
def test_long_text_is_neither_dropped_nor_clipped_nor_tiny(params, words, paper):
    card = full_card(words)
    printout = laid_out(card, paper=paper, **params)
    floor = 14 if params.get("large_print") else 6
    seen = Counter()
    for page in printout.pages:
        areas = [(page.marks, page.width, page.height)]
        areas += [(box.marks, box.rect.width, box.rect.height) for box in page.widgets]
        for marks, width, height in areas:
            for text in placed(marks):
                if found := re.findall(r"w\d+x\d+z", text.text):
                    seen.update(found)
                    assert text.size >= floor
                    assert text.x >= 0 and text.x + text.width <= width
                    assert text.size * 0.9 <= text.baseline <= height - text.size * 0.2
    texts = [
        value
        for path, value in card.agreed.items()
        if FIELDS[path].kind == "text" and not FIELDS[path].formality
    ]
    assert seen == Counter(re.findall(r"w\d+x\d+z", " ".join(texts)))


def test_a_word_longer_than_the_page_is_broken_not_cut():
    printout = laid_out({"doubles.notes": "Q" * 900})
    assert filled(printout) == {"D.t.11": "…[1]"}
    assert extra_text(printout).count("Q") == 900
    assert [found.path for found in printout.diagnostics] == ["doubles.notes"]


@pytest.mark.parametrize("params", OUTPUTS, ids=str)
def test_the_chosen_lead_is_circled(params):
    printout = laid_out({"leads.vs_suits.honors.lead_choice_kqx": 2}, **params)
    (marks,) = [
        group.marks
        for page in printout.pages
        for group in page.marks[:1]
        if any(isinstance(m, Ring) for m in group.marks)
    ]
    (ring,) = [mark.rect for mark in marks if isinstance(mark, Ring)]
    texts = [mark for mark in marks if isinstance(mark, Text) and not mark.upward]
    inside = [
        t for t in texts if ring.left < t.x + t.width / 2 < ring.right and ring.top < t.baseline < ring.bottom
    ]
    assert list(all_text(inside)) == ["Q"]


def test_a_lead_that_the_classic_cannot_circle_is_listed():
    path = "leads.vs_nt.honors.lead_choice_akxx"
    assert describe(path, 3) in extra_text(laid_out({path: 3}, "pdf-classic"))


def test_letters_that_cannot_print_are_named():
    printout = laid_out({NAMES: "王 & Ζωή & Иван"})
    assert filled(printout) == {"Name.t.1": "王 & Ζωή & Иван"}
    (warning,) = printout.diagnostics
    assert warning.severity == "warning" and warning.message.endswith(": 王")
