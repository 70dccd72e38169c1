"""Whatever a pair type on their card is printed, as typed, on every layout."""

import pytest

import bridgecard
from bridgecard.card import FIELDS, Agreement, stock
from bridgecard.disclosure import Disclosure
from bridgecard.formats.forms import FORMS
from bridgecard.formats.pdf.ruled.grid import WORDED, grid_of

# Each has words that a vocabulary would abbreviate.
TYPED = {
    path: f"weak zebra{number}q"
    for number, (path, field) in enumerate(FIELDS.items())
    if field.kind == "text"
}
AGREEMENTS = [
    Agreement(f"strong yak {section}", None, section) for section in ("slam", "leads", "preempts", None)
]
NO_BOX = {
    "ebu": {"general.pair.country", "general.pair.event"},
    "wbf": {"general.pair.first_number", "general.pair.second_number"},
    "abf": {"general.pair.country", "general.pair.event"},
}


def printed(card, body):
    told = Disclosure(card, body)
    cells = grid_of(FORMS[body]).cells()
    return {cell.topic: told.answer(cell.topic).brief for cell in cells if cell.kind in WORDED and cell.topic}


@pytest.mark.parametrize("body", NO_BOX)
def test_no_text_is_lost(body):
    card = stock.stock_card("two-over-one").with_values(TYPED).with_agreements(AGREEMENTS)
    words = " ".join(printed(card, body).values())
    kept = {path for path, text in TYPED.items() if card.agreed.get(path) == text}
    assert len(kept) > 100
    assert {path for path in kept if TYPED[path] not in words} == NO_BOX[body]
    assert all(each.text in words for each in AGREEMENTS)


@pytest.mark.parametrize(
    ("path", "body", "topic"),
    [
        ("two_level.two_hearts.description", "ebu", "open.2H"),
        ("notrump.responses.3c", "abf", "response.1NT.3C"),
        ("slam.notes", "wbf", "slam"),
        ("carding.notes", "abf", "signals.other"),
        ("general.psychics", "ebu", "notes"),
    ],
)
def test_text_is_in_the_box_for_its_subject(path, body, topic):
    card = stock.stock_card("acol").with_values({path: "zebra"})
    assert [name for name, words in printed(card, body).items() if "zebra" in words][-1:] == [topic]


NOTED = {
    "1S-": "2H", "1S-1N-": "3C", "1N-": "3N", "1N-(X)-": "2C", "1D-(1S)-": "2N", "2H-": "3H", "3C-": "3D",
    "(1C)-": "3S", "(1N)-": "2D", "(2S)-X-": "3S", "1H-3H-": "5N",
}  # fmt: skip


@pytest.mark.parametrize("body", NO_BOX)
def test_every_call_of_short_notes_is_on_the_card(body):
    notes = "\n\n".join(
        f"{auction}\n{call} = 8+ HCP, gnu{at}q" for at, (auction, call) in enumerate(NOTED.items())
    )
    words = " ".join(printed(bridgecard.load_card(bridgecard.with_notes("sayc", notes)), body).values())
    assert [auction for at, auction in enumerate(NOTED) if f"gnu{at}q" not in words] == []


def test_the_lines_of_a_text_do_not_run_together():
    card = stock.stock_card("acol").with_values({"slam.notes": "Zebra 4♣\n\n4♦ yak.\r\nGnu\n"})
    assert "Zebra 4♣; 4♦ yak. Gnu" in Disclosure(card, "wbf").answer("slam").brief


def test_a_note_does_not_repeat_a_box():
    values = {"overcalls.notes": "Zebra raises", "notes.overcalls_notes": "Other: Zebra raises\nGnu"}
    said = Disclosure(stock.stock_card("acol").with_values(values), "ebu").answer("overcall.simple").items
    assert said[-2:] == ("Overcalls: Zebra raises", "Overcalls: Gnu")
