"""Reviewing a session in Chromium."""

import json
import re

from playwright.sync_api import expect

import bridgecard
from tests.browser.editor_steps import PHONE, assert_accessible, drop
from tests.browser.store_steps import go, kept, wait_for
from tests.review.records import BY_THE_CARD, HEARTS, played, record

NAMES = ["Cy", "Bo", "Di", "Zoë <b>"]
TURNED = "E" + HEARTS[1:]
FILE = (
    record(
        TURNED, "1NT P 2H P 2S AP", names=",".join(NAMES), Event="Cup <i>", Dealer="W", Room="Open", Result=5
    )
    + record(TURNED, BY_THE_CARD, names="a,b,c,d", Dealer="W", Room="Closed", Result=10)
    + played("HJ HA H5 H2 SA S2 SK S5", 12, number="2", players=["Bo", "Cy", "Zoë <b>", "Di"])
)


def button(page, name):
    return page.get_by_role("button", name=name)


def test_a_file_is_reviewed_stepped_through_printed_and_shared(warm_page):
    page = warm_page
    go(page, "review")
    expect(button(page, "Open a PBN or LIN file")).to_be_visible()
    drop(page, "cup.pbn", FILE.encode())
    page.get_by_label("Your name").select_option(label="Zoë <b> (2 boards)")
    button(page, "Review the boards").click()
    button(page, "Stop").click()
    button(page, "Go on").click()
    expect(page.get_by_text("The review is complete.")).to_be_attached()
    first, second = page.locator(".session-boards > tbody").all()
    expect(page.get_by_role("heading", name="Cup <i>")).to_be_visible()
    expect(first).to_contain_text(re.compile(r"You sat West.*−150.*\+430.*\+420.*−11 IMPs", re.DOTALL))
    expect(second).to_contain_text("Mistake")
    with page.expect_download() as saved:
        button(page, "Save the findings as JSON").click()
    assert json.loads(saved.value.path().read_bytes()) == bridgecard.review_session(FILE, "sayc", "zoe")

    page.emulate_media(media="print")
    expect(first.locator(".session-deal")).to_be_visible()
    expect(page.get_by_role("navigation", name="Partnership")).to_be_hidden()
    page.emulate_media(media="null")
    page.set_viewport_size(PHONE)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert_accessible(page)

    button(page, re.compile("Left the card")).click()
    expect(page.locator(".review-remark")).to_contain_text("Forgotten: Jacoby Transfers")
    expect(page.get_by_text("Par is +430")).to_be_visible()
    page.keyboard.press("Escape")
    expect(button(page, "Step through Board 1")).to_be_focused()

    address = page.url
    button(page, "Share").click()
    link = page.get_by_label("Link", exact=True).input_value()
    go(page, link.partition("#")[2])
    expect(page).to_have_url(address)
    wait_for(lambda: [each["title"] for each in kept(page, "sessions")].count("Cup <i>") == 1, page)

    button(page, re.compile("Practise")).click()
    expect(page.get_by_role("heading", name="Jacoby Transfers")).to_be_visible()
    expect(page.get_by_role("combobox", name="Card")).to_have_value("stock:sayc")
