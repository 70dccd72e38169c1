"""Writing system notes on the page, and bringing them in."""

import json
import zipfile

import pytest
from playwright.sync_api import expect

import bridgecard
from bridgecard.notes.stored import files_on
from tests.browser.editor_steps import (
    PHONE,
    assert_accessible,
    button,
    open_card,
    open_one,
    open_screen,
    record,
)

NOTES = "1N = 15-17, balanced\n  2C = 8+ HCP, zebra\n  1C = too low\n"


def open_notes(page, name, notes=NOTES, address="notes"):
    card = record({}, name)
    open_card(page, bridgecard.with_notes(card, notes) if notes else card)
    open_screen(page, address)


def texts(page):
    return {file.name: file.text for file in files_on(open_one(page))}


def type_at_end(page, text):
    page.get_by_role("textbox", name="The text of the notes").press("Control+End")
    page.keyboard.type(text)


def press(page, name):
    """With the keyboard, since a second tap on one spot is shielded for a moment."""
    page.get_by_role("button", name=name).first.press("Enter")


def choose(page, name, files):
    with page.expect_file_chooser() as chooser:
        press(page, name)
    chooser.value.set_files(files)


def test_what_is_typed_is_read_and_saved_as_python_would_save_it(warm_page):
    page = warm_page
    open_notes(page, "Typing", notes=None)
    press(page, "Start writing")
    page.keyboard.type("1N = 15-17\n")
    button(page, "Indent").click()
    page.keyboard.type("2D = 5+")
    button(page, "Hearts").click()
    page.keyboard.type(", <b>zebra")
    expect(page.locator(".notes-reading").last).to_contain_text("2♦: 5+ hearts")
    expect(page.locator(".notes-unread")).to_contain_text("zebra")
    wanted = bridgecard.with_notes(record({}), "1N = 15-17\n  2D = 5+♥, <b>zebra")
    assert open_one(page).data == wanted["card_data"]
    page.keyboard.press("Tab")
    expect(button(page, "Sample hands")).to_be_focused()
    page.get_by_role("link", name="Card", exact=True).click()
    press(page, "Other agreements")
    expect(page.get_by_role("link", name="Open the notes")).to_be_visible()
    expect(page.get_by_role("textbox", name="Agreement 1")).to_have_count(0)
    button(page, "Undo").click()
    assert texts(page) == {"notes.bml": ""}


def test_a_link_and_the_summary_lead_to_lines_and_a_reading_to_its_hands(warm_page):
    page = warm_page
    open_notes(page, "Stepping", {"a.bml": "1S = 5+!s", "b c.bml": NOTES}, "notes=line:2:b%20c.bml")
    current = page.locator(".notes-current")
    expect(current).to_contain_text("Line 2, partly read.")
    press(page, "Next trouble")
    expect(current).to_contain_text("Line 3, faulty. This call cannot be made after 1NT.")
    assert_accessible(page)
    page.set_viewport_size(PHONE)
    page.locator(".cm-content .notes-reading").first.click()
    expect(page.get_by_role("dialog", name="Line 1")).to_contain_text("15–17 HCP, balanced")
    expect(page.get_by_role("dialog").get_by_role("link", name="Practise this")).to_be_visible()
    page.keyboard.press("Escape")
    assert_accessible(page)
    page.set_viewport_size({"width": 1280, "height": 720})


def test_on_a_phone_typing_at_the_end_of_a_line_leaves_the_next_alone(warm_page):
    page = warm_page
    page.set_viewport_size(PHONE)
    open_notes(page, "Phone")
    expect(page.locator(".notes-reading")).to_have_count(3)
    page.locator(".cm-line", has_text="zebra").click()
    page.keyboard.press("End")
    page.keyboard.type("s")
    expect(page.locator(".notes-unread")).to_have_text("zebras")
    assert texts(page) == {"notes.bml": NOTES.replace("zebra", "zebras")}
    page.locator(".notes-reading").first.click()
    expect(page.get_by_role("dialog", name="Line 1")).to_be_visible()
    button(page, "Close").click()


def test_the_line_being_typed_stays_in_sight_when_readings_arrive(warm_page):
    page = warm_page
    page.set_viewport_size(PHONE)
    open_notes(page, "Pasting", "1N = 15-17\n")
    type_at_end(page, "")
    page.keyboard.insert_text(
        "".join(f"  {level}{suit} = 8+ HCP\n" for level in "234" for suit in "CDHS") + "Last"
    )
    expect(page.locator(".notes-reading", has_text="4♠")).to_be_in_viewport()
    expect(page.locator(".cm-line", has_text="Last")).to_be_in_viewport()


def test_a_folder_is_one_set_of_notes_that_can_be_saved_and_removed(warm_page, tmp_path):
    page = warm_page
    files = {"main.bml": "#INCLUDE parts/nt.bml", "parts/nt.bml": NOTES}
    (tmp_path / "parts").mkdir()
    for name, text in {**files, "LICENSE": "Free"}.items():
        (tmp_path / name).write_text(text)
    open_notes(page, "Folder", notes=None)
    choose(page, "Choose a folder", tmp_path)
    expect(page.get_by_text("1 faulty")).to_be_visible()
    press(page, "Files")
    with page.expect_download() as saved:
        press(page, "Download all")
    with zipfile.ZipFile(saved.value.path()) as archive:
        assert {name: archive.read(name).decode() for name in archive.namelist()} == files
    press(page, "Remove all notes")
    expect(button(page, "Start writing")).to_be_visible()
    page.locator(".notice").get_by_role("button", name="Undo").click()
    assert texts(page) == files


@pytest.mark.parametrize(
    ("answer", "name", "kept"),
    [
        ("Add them", "Dropping", ["notes.bml", "main.bml", "two.bml"]),
        ("Replace the notes", "Dropping", ["main.bml", "two.bml"]),
        ("Make a new card", "Twos", ["main.bml", "two.bml"]),
    ],
)
def test_files_dropped_on_an_open_card_go_where_the_player_says(warm_page, answer, name, kept):
    page = warm_page
    open_notes(page, "Dropping")
    page.locator(".cm-content").evaluate(
        """(text, files) => {
          const dataTransfer = new DataTransfer();
          for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
          text.dispatchEvent(new DragEvent("drop", {dataTransfer, cancelable: true, composed: true}));
        }""",
        {"two.bml": "2H = 6-10, 6!h", "main.bml": "#+TITLE: Twos\n#INCLUDE two.bml"},
    )
    press(page, answer)
    expect(page.get_by_label("File", exact=True).locator("option")).to_have_text(kept)
    assert open_one(page).name == name
    assert texts(page).get("notes.bml", NOTES) == NOTES


def test_a_defined_call_moves_into_the_text_and_its_line_on_the_card_follows(warm_page):
    page = warm_page
    open_card(page, bridgecard.define_call(record({}, "Moving"), "1C P", "2D", "Six spades", hcp=(5, 8)))
    page.get_by_role("link", name="Notes", exact=True).click()
    press(page, "Move into the notes")
    expect(page.locator(".notes-reading").last).to_contain_text("2♦: 5–8 HCP")
    expect(button(page, "Move into the notes")).to_have_count(0)
    press(page, "Find")
    page.get_by_label("Find in this file").press_sequentially("Six")
    page.get_by_label("Replace with").press_sequentially("Seven")
    press(page, "Replace all")
    page.wait_for_function(
        "() => card.getInput().card_data.other_agreements.some(({text}) => text.includes('Seven spades'))"
    )


def test_notes_from_a_later_release_are_left_alone(warm_page):
    page = warm_page
    card = json.loads(json.dumps(bridgecard.with_notes(record({}, "Later"), NOTES)))
    card["card_data"]["other_agreements"][0]["notes"]["version"] = 2
    open_card(page, card)
    page.get_by_role("link", name="Notes", exact=True).click()
    expect(page.get_by_text("saved by a later bridgecard")).to_be_visible()
    assert open_one(page).data == card["card_data"]


def test_typing_outlasts_a_reload_and_joins_another_tabs_without_python(page, site):
    page.context.route("**/python/**", lambda route: None)
    link = bridgecard.run(bridgecard.with_notes(record({}), NOTES), {"to": "link", "base": site})["output"]
    page.goto(link, wait_until="domcontentloaded")
    expect(page.get_by_role("heading", level=1)).to_have_text("Test card")
    page.get_by_role("link", name="Notes", exact=True).click()
    other = page.context.new_page()
    other.goto(f"{site}#notes", wait_until="domcontentloaded")
    expect(other.locator(".cm-content")).to_contain_text("too low")
    # With its clock stopped, this tab saves only when it has to.
    page.evaluate("() => { window.setTimeout = () => 1; }")
    type_at_end(page, "2N = 20-21")
    other.locator(".cm-content").press("Control+Home")
    other.keyboard.type("1S = 5+!s\n")
    expect(page.locator(".cm-content")).to_contain_text("1S = 5+!s")
    page.reload(wait_until="domcontentloaded")
    for tab in (page, other):
        expect(tab.locator(".cm-content")).to_contain_text("2N = 20-21")
        assert texts(tab) == {"notes.bml": f"1S = 5+!s\n{NOTES}2N = 20-21"}
    button(page, "Undo").click()
    expect(other.locator(".cm-content")).not_to_contain_text("2N = 20-21")
    expect(other.locator(".cm-content")).to_contain_text("1S = 5+!s")
    page.locator(".cm-content").evaluate(
        """(text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", "x".repeat(5e6));
          text.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
        }"""
    )
    expect(page.get_by_text("at most 4,194,304 characters")).to_be_visible()
    expect(page.locator(".cm-content")).not_to_contain_text("xxx")
