"""System notes leaving the page, and being compared with partner's."""

import io

import pypdf
from playwright.sync_api import expect

import bridgecard
from bridgecard.notes.stored import files_on
from tests.browser.editor_steps import (
    assert_accessible,
    button,
    downloaded,
    open_card,
    open_screen,
    stored,
)

ROWS = [
    f"1{opening}-\n" + "".join(f"{level}{suit} = 4+ cards, 8+ HCP\n" for level in "234" for suit in "CDHS")
    for opening in "CDHS"
]
NOTES = "1N = 15-17 HCP, balanced\n\n" + "\n".join(ROWS)


def card(name, notes):
    return bridgecard.load_card(bridgecard.with_notes("beginner", notes)).renamed(name).record()


def test_the_notes_are_printed_and_exported(warm_page):
    page = warm_page
    open_card(page, card("Printed", NOTES))
    open_screen(page, "notes=print")
    expect(page.get_by_label("Only what is special to us")).to_be_checked()
    name, pdf = downloaded(page, "Save PDF")
    assert name == "Printed our agreements.pdf"
    assert "Leads and signals" in pypdf.PdfReader(io.BytesIO(pdf)).pages[0].extract_text()
    assert_accessible(page)
    button(page, "BML file…").click()
    name, text = downloaded(page, "Save the file")
    assert name == "Printed.bml"
    assert b"1N = 15-17 HCP, balanced" in text
    button(page, "Close").click()


def test_one_of_many_lines_is_found_and_taken(warm_page):
    page = warm_page
    open_card(
        page, card("His notes", NOTES.replace("8+", "10+").replace("HCP, balanced", "points, balanced"))
    )
    open_card(page, card("Her notes", NOTES))
    open_screen(page, "compare")
    page.get_by_label("Card B", exact=True).select_option(label="His notes")
    rows = page.locator(".compare-row")
    expect(rows).to_have_count(30)
    button(page, "Show more (19 left)").click()
    expect(rows).to_have_count(49)
    page.get_by_label("Worded differently").check()
    expect(rows).to_have_count(1)
    page.get_by_label("Read differently (48)").check()
    page.get_by_label("Find an auction").fill("1h 3c")
    expect(rows).to_have_count(1)
    expect(rows).to_contain_text("Read as: 10+ HCP")
    assert_accessible(page)
    button(page, "These from B").click()
    button(page, "Update A").click()
    expect(page.get_by_text("“Her notes” is updated.")).to_be_visible()
    [hers] = (each for each in stored(page) if each["name"] == "Her notes")
    [file] = files_on(bridgecard.load_card(hers))
    assert file.text == NOTES.replace(ROWS[2], ROWS[2].replace("3C = 4+ cards, 8+", "3C = 4+ cards, 10+"))
