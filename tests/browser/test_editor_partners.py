"""Cards coming and going: the first three minutes, links, files, paper and comparing."""

import io
import json

import pypdf
import pytest
from playwright.sync_api import expect

import bridgecard
from bridgecard.api import load_card
from bridgecard.card.stock import stock_card
from tests.browser.editor_steps import (
    DESKTOP,
    PHONE,
    assert_accessible,
    button,
    control,
    dismiss_notices,
    downloaded,
    drop,
    open_card,
    open_one,
    record,
    stored,
)
from tests.shared import shared

LOW, HIGH = "notrump.one_nt.range_min", "notrump.one_nt.range_max"
GAZZILLI = "major_openings.gazzilli.play"


@pytest.fixture
def page(warm_page):
    warm_page.keyboard.press("Escape")
    warm_page.set_viewport_size(PHONE)
    dismiss_notices(warm_page)
    return warm_page


def follow_link(page, site, card):
    page.goto(bridgecard.run(card, {"to": "link", "base": site})["output"])
    page.wait_for_function("() => !location.hash")


def named(page, name):
    return [card for card in stored(page) if card["name"] == name]


def test_from_nothing_to_a_printed_card_and_a_link(page, site):
    page.goto(site + "#new")
    page.get_by_role("button", name="Standard American").click()
    page.get_by_label("Your names").fill("Zoë / Łukasz")
    page.get_by_label("14 to 16").check()
    assert_accessible(page)
    button(page, "Make my card").click()
    button(page, "Print").click()
    page.get_by_label("A4").check()
    expect(page.get_by_text("The PDF is ready.")).to_be_visible()
    name, pdf = downloaded(page, "Save PDF")
    assert name == "Zoë Łukasz Standard American (SAYC).pdf"
    sheet = pypdf.PdfReader(io.BytesIO(pdf)).pages[0]
    assert "Łukasz" in sheet.extract_text()
    assert round(min(sheet.mediabox.width, sheet.mediabox.height)) == 595
    assert_accessible(page)
    button(page, "Close").click()
    button(page, "Share").click()
    link = page.get_by_label("Link", exact=True).input_value()
    assert link.startswith(site + "#import=v2.")
    assert (load_card(link).get(LOW), load_card(link).partner_names) == (14, "Zoë / Łukasz")


def test_print_warns_of_what_it_leaves_out(page):
    open_card(page, record({LOW: 99, "major_openings.drury.play": False, "major_openings.drury.fit": True}))
    button(page, "Print").click()
    warning = page.locator(".printing-state .warning")
    expect(warning).to_contain_text("should be a whole number from 8 to 25, not 99. It is not printed.")
    expect(warning).to_contain_text("“Drury” is unticked")
    expect(page.get_by_text("The PDF is ready.")).to_have_count(0)
    assert_accessible(page)


def test_the_preview_follows_the_card(page):
    page.set_viewport_size(DESKTOP)
    open_card(page, record({}, "Preview"))
    sheet = page.get_by_role("img", name="The printed card, page 1")
    sheet.evaluate("(canvas) => { window.before = canvas.toDataURL(); }")
    control(page, "metadata.partner_names").fill("North and South")
    page.wait_for_function("() => document.querySelector('.sheet').toDataURL() !== before", polling=200)


def test_an_official_blank_is_remembered_and_filled(page):
    blank = shared("samples/pdf/acbl-new.pdf").read_bytes()
    open_card(page, record({LOW: 12}, "On the blank"))
    drop(page, "blank.pdf", blank)
    expect(page.locator(".notice")).to_contain_text(["It is remembered"])
    button(page, "Print").click()
    page.get_by_label("ACBL New card").check()
    expect(button(page, "Forget the blank")).to_be_visible()
    _, pdf = downloaded(page, "Save PDF")
    official, filled = (pypdf.PdfReader(io.BytesIO(data)).pages[0].extract_text() for data in (blank, pdf))
    assert official.split()[:60] == filled.split()[:60]
    assert load_card(pdf).get(LOW) == 12
    button(page, "Forget the blank").click()
    expect(page.get_by_role("button", name="Use the ACBL's own blank")).to_be_visible()
    button(page, "Bring back the blank").click()
    button(page, "Forget the blank").click()


def test_share_leaves_raw_records_out_unless_asked_and_uses_the_share_sheet(page):
    open_card(page, record({LOW: 12, "_bbo_raw": {"login": "me"}}, 'A "raw" card'))
    page.evaluate("() => { navigator.share = async (data) => { window.sent = data; }; }")
    button(page, "Share").click()
    button(page, "Send link").click()
    assert "_bbo_raw" not in load_card(page.evaluate("sent.url")).data
    page.get_by_label("Include the file").check()
    button(page, "Send link").click()
    assert load_card(page.evaluate("sent.url")).data["_bbo_raw"] == {"login": "me"}
    page.get_by_text("Show this card on a website").click()
    frame = page.get_by_label("Where it does not").input_value()
    assert "#view=v2." in frame
    assert 'title="A &#34;raw&#34; card"' in frame
    assert_accessible(page)


def test_export_says_first_what_will_be_lost(page):
    open_card(page, record({LOW: 12, HIGH: 14, "notes.general": "Ask us"}, "To/BBA"))
    button(page, "Export").click()
    expect(page.get_by_role("dialog")).to_contain_text("Nothing is lost")
    page.get_by_role("radio", name="BBA", exact=True).check()
    expect(page.get_by_role("region", name="What this format loses")).to_contain_text("General notes")
    name, content = downloaded(page, "Save the file")
    assert (name, load_card(content).get(HIGH)) == ("To-BBA.bbsa", 14)


def test_a_link_is_added_once_and_a_cut_one_is_refused(page, site):
    card = record({LOW: 10, HIGH: 12, "notes.general": "Mini"}, "By link")
    follow_link(page, site, card)
    control(page, LOW).fill("11")
    follow_link(page, site, card)
    expect(page.locator(".notice")).to_contain_text(["You already have this card, and have changed it"])
    assert (len(named(page, "By link")), open_one(page).get(LOW)) == (1, 11)
    page.goto(bridgecard.run(card, {"to": "link", "base": site})["output"][:-30])
    expect(page.get_by_role("alert")).to_contain_text("The link could not be opened")
    expect(page.get_by_role("heading", level=1)).to_have_text("By link")


def test_every_card_of_a_backup_is_restored_once_and_a_bad_file_is_named(page):
    cards = [bridgecard.run(record({LOW: low}, f"Backup {low}"))["output"] for low in (10, 11, 12)]
    backup = {"schema": "bridge-classroom/cards@v1", "cards": cards}
    drop(page, "backup.json", backup | {"cards": cards[:2]})
    expect(page.locator(".notice")).to_contain_text(["2 cards added."])
    drop(page, "backup.json", backup)
    expect(page.locator(".notice")).to_contain_text(["1 card added; you already had the other 2."])
    expect(page.locator(".library li", has_text="Backup")).to_have_count(3)
    drop(page, "list.txt", b"eggs, milk")
    expect(page.get_by_role("alert")).to_contain_text("list.txt could not be opened")
    for count in (2, 3, 4):
        drop(page, f"list {count}.txt", b"eggs, milk")
        expect(page.get_by_role("alert")).to_have_count(count)
    button(page, "Dismiss").last.press("Enter")
    expect(page.locator("main:focus, main :focus")).to_have_count(1)


def test_pasted_text_opens_or_says_why_not(page, site):
    page.goto(site + "#new")
    page.get_by_label("Paste a link").fill("{broken")
    button(page, "Open it").click()
    expect(page.get_by_role("alert")).to_contain_text("JSON")
    page.get_by_label("Paste a link").fill(json.dumps(record({LOW: 9}, "Pasted")))
    button(page, "Open it").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Pasted")


def test_partners_version_is_compared_and_merged_into_mine(page, site):
    mine = stock_card("precision").renamed("With Pat")
    theirs = mine.with_choices({LOW: 14, HIGH: 16, GAZZILLI: True})
    open_card(page, mine.record())
    follow_link(page, site, theirs)
    expect(page.locator(".open-card-head")).to_contain_text("a version of your card With Pat, with 2 changes")
    button(page, "See the changes").click()
    expect(page.get_by_role("radiogroup")).to_have_count(2)
    page.get_by_role("radio", name="mine no").check()
    assert_accessible(page)
    button(page, "Update mine").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("With Pat")
    assert open_one(page).settings == mine.with_choices({LOW: 14, HIGH: 16}).settings
    assert len(named(page, "With Pat")) == 1


def test_update_mine_takes_all_and_can_be_undone(page, site):
    mine = stock_card("polish-club").with_values({"_bbo_raw": {"kept": 1}}).renamed("With Jan")
    open_card(page, mine.record())
    follow_link(page, site, stock_card("polish-club").with_values({LOW: 14}).renamed("With Jan"))
    button(page, "Update mine").click()
    expect(page.locator(".notice")).to_contain_text(["is updated"])
    assert open_one(page) == mine.with_choices({LOW: 14})
    page.locator(".notice").get_by_role("button", name="Undo").click()
    assert open_one(page) == mine


def test_three_cards_are_merged_into_a_new_one(page):
    page.set_viewport_size(DESKTOP)
    for name, values in (
        ("Third", {LOW: 12, HIGH: 14}),
        ("Second", {GAZZILLI: True}),
        ("First", {LOW: 16, HIGH: 18}),
    ):
        open_card(page, record(values, name))
    page.get_by_role("link", name="Compare").click()
    button(page, "Add a card").click()
    page.get_by_role("radio", name="C 12 to 14").check()
    page.get_by_role("radio", name="B yes").check()
    button(page, "Save as a new card").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("First (agreed)")
    assert dict(open_one(page).settings) == {LOW: 12, HIGH: 14, GAZZILLI: True}
    assert named(page, "First")[0]["card_data"]["notrump"]["one_nt"]["range_min"] == 16
