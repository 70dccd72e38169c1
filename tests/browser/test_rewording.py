"""The EBU layout in the Print dialog, and a player's own words for a box."""

import io

import pypdf
from playwright.sync_api import expect

from bridgecard.api import load_card
from bridgecard.card.wordings import wordings_on
from bridgecard.page import preview
from tests.browser.editor_steps import DESKTOP, assert_accessible, button, downloaded, open_card, record

LOW, HIGH = "notrump.one_nt.range_min", "notrump.one_nt.range_max"
KEY = "ebu/open.1NT.hcp"


def tap_box(page, card, key):
    drawn = preview.pages(card, "pdf-ebu")
    left, top, right, bottom = next(box["rect"] for box in drawn["boxes"] if box["key"] == key)
    sheet = page.get_by_role("dialog").get_by_role("img", name="The printed card, page 1")
    scale = sheet.bounding_box()["width"] / drawn["pages"][0]["width"]
    sheet.click(position={"x": (left + right) / 2 * scale, "y": (top + bottom) / 2 * scale})


def test_a_box_is_reworded_flagged_and_given_back(warm_page):
    page = warm_page
    page.set_viewport_size(DESKTOP)
    card = record({LOW: 12, HIGH: 14})
    open_card(page, card)
    button(page, "Print").click()
    page.get_by_label("EBU 20B layout").check()
    expect(button(page, "Reword a box")).to_be_visible(timeout=120_000)
    page.get_by_label("Show it larger").check()
    front = page.get_by_role("dialog").get_by_role("img", name="The printed card, page 1").bounding_box()
    assert front["x"] + front["width"] <= DESKTOP["width"] < front["width"]
    tap_box(page, card, KEY)
    words = page.get_by_label("Words on the card")
    expect(words).to_have_value("12–14")
    words.fill("<b>11</b>–14, maybe 5")
    button(page, "Type a heart").click()
    assert_accessible(page)
    button(page, "Done").click()
    expect(page.locator("dialog .reworded")).to_have_count(1)
    name, pdf = downloaded(page, "Save PDF")
    assert name.endswith(" (EBU 20B layout).pdf")
    assert "<b>11</b>–14, maybe 5♥" in pypdf.PdfReader(io.BytesIO(pdf)).pages[0].extract_text()
    assert wordings_on(load_card(pdf))[KEY].instead_of == "12–14"
    button(page, "Close").click()

    open_card(page, load_card(pdf).with_values({LOW: 13}).record())
    expect(page.get_by_text("An agreement has changed since you reworded its box")).to_be_visible()
    button(page, "Print").click()
    expect(page.locator(".printing-state .warning")).to_contain_text("We would now write")
    button(page, "Check my words").click()
    expect(page.locator(".written-words")).to_contain_text("13–14")
    button(page, "Use the written words again").click()
    expect(page.get_by_text("The PDF is ready.")).to_be_visible()
    expect(page.locator("dialog .boxed-sheet rect")).to_have_count(0)
    assert wordings_on(load_card(downloaded(page, "Save PDF")[1])) == {}

    page.get_by_label("ABF layout").check()
    button(page, "Confirm Green").click()
    expect(button(page, "Confirm Green")).to_have_count(0)
    assert load_card(downloaded(page, "Save PDF")[1]).get("general.pair.colour") == "green"
