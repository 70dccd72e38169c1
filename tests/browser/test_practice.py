"""Practice, and a lesson from its teacher to a pupil."""

import io
import os
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import bridgecard
from bridgecard.game import Seat
from bridgecard.practice.lesson import Lesson
from tests.browser.editor_steps import (
    DESKTOP,
    PHONE,
    assert_accessible,
    button,
    downloaded,
    edit_all,
    open_card,
    open_screen,
)


def look(page, name):
    assert_accessible(page)
    if folder := os.environ.get("BRIDGECARD_SCREENSHOTS"):
        for size, viewport in (("phone", PHONE), ("desktop", DESKTOP)):
            before = page.viewport_size
            page.set_viewport_size(viewport)
            page.screenshot(path=f"{folder}/practice-{name}-{size}.png", full_page=True)
            page.set_viewport_size(before)


def settle(page):
    expect(page.locator('.practice-quiz[aria-busy="false"]')).to_be_visible()


def bid(page, call):
    settle(page)
    if not page.locator(f".bid-{call}").is_visible():
        button(page, f"Level {call[0]}").click()
    page.locator(f".bid-{call}").click()
    settle(page)


def bid_as_the_robots_do(page, board):
    for place, call in enumerate(board.auction.calls):
        if board.auction.seat_of(place) is Seat.SOUTH:
            bid(page, call)
    expect(page.get_by_text("All your calls fit the card.")).to_be_visible()


@pytest.fixture
def page(shared_page):
    shared_page.set_viewport_size(DESKTOP)
    return shared_page


def test_an_own_agreement_is_practised_from_the_card_and_tallied(page):
    card = bridgecard.define_call(
        "sayc", "", "2D", text="Both <b>majors</b>", hcp=(5, 9), lengths={"S": (5, 5), "H": (5, 5)}
    )
    open_card(page, card)
    edit_all(page)
    page.get_by_role("link", name=re.compile("Practise this.*Both")).first.click()
    expect(page.locator(".practice h2")).to_contain_text("Both <b>majors</b>")
    bid(page, "7NT")
    expect(page.locator(".practice-word")).to_contain_text("The card says 2♦")
    expect(page.locator(".practice-word")).to_contain_text("Why not 7NT")
    expect(page.locator(".badge")).to_have_text("0 of 1 deal right")
    look(page, "departs")
    expect(page.get_by_role("button", name="Go on with")).to_be_focused()
    page.get_by_role("button", name="Go on with").click()
    expect(button(page, "South: 2 diamonds")).to_be_visible()

    page.get_by_role("link", name="Conventions").click()
    expect(page.get_by_role("link", name=re.compile("Both"))).to_contain_text("0 of 1 deal right")
    look(page, "list")
    page.get_by_role("link", name="Stayman", exact=True).click()
    settle(page)
    look(page, "stayman")
    button(page, "Play at the table").click()
    expect(page.get_by_text("Stayman, deal 1 of 8")).to_be_visible()
    open_screen(page, "practice=bidding_conventions/gazzilli")
    expect(page.get_by_role("alert")).to_contain_text("This card does not play Gazzilli")


def test_deals_to_order_on_a_phone(page):
    page.set_viewport_size(PHONE)
    open_screen(page, "practice=order")
    page.get_by_label("South", exact=True).fill("25+ points")
    page.get_by_label("North", exact=True).fill("20 points")
    button(page, "Deal and bid").click()
    expect(page.get_by_role("alert")).to_contain_text("at least 45 points")
    page.get_by_label("North", exact=True).fill("")
    page.get_by_label("South", exact=True).fill("23 points, 5=5=2=1")
    button(page, "Deal and bid").click()
    expect(page.get_by_text("You are South, with 23 HCP.")).to_be_visible()
    expect(page.locator(".playing-card.of-H")).to_have_count(5)
    look(page, "order")


def test_system_notes_are_downloaded(page):
    open_screen(page, "practice=notes")
    page.get_by_label("Card").first.select_option("stock:beginner")
    name, data = downloaded(page, "Save PDF")
    assert name == "Beginner system notes.pdf"
    assert "Opening bids" in PdfReader(io.BytesIO(data)).pages[0].extract_text()
    look(page, "notes")


def test_an_acol_lesson_on_transfers_reaches_a_pupil(page, new_page):
    open_screen(page, "practice=lessons")
    page.get_by_label("Card").first.select_option("stock:acol")
    button(page, "New lesson with Acol").click()
    page.get_by_label("Title").fill("Transfers, week 3")
    page.get_by_label("Deals about").select_option("bidding_conventions/jacoby_transfers")
    button(page, "Add boards").click()
    notes = [f"Note {number}: <i>bid</i> the suit below your ♥ or ♠." for number in range(1, 9)]
    for number, note in enumerate(notes, 1):
        page.get_by_label(f"Note on board {number}").fill(note)
    first = page.locator(".practice-deal").first
    before = first.text_content()
    button(page, "Deal again").first.click()
    expect(first).not_to_have_text(before)
    look(page, "teacher")

    page.get_by_role("link", name="Lessons").click()
    page.get_by_role("link", name=re.compile("Transfers, week 3.*8 boards")).click()
    button(page, "Print or export").first.click()
    page.get_by_label("PBN").check()
    name, data = downloaded(page, "Save PBN")
    look(page, "export")
    button(page, "Close").click()
    button(page, "Link for pupils").first.click()
    link = page.get_by_label("Link", exact=True).input_value()
    boards = Lesson.from_link(link).bid()
    assert name == "Transfers, week 3.pbn"
    assert [board.auction for board in bridgecard.read_deals(data).boards] == [
        each.auction for each in boards
    ]
    assert [board.commentary for board in boards] == notes
    assert len(link) < 4000

    pupil = new_page(viewport=PHONE)
    pupil.goto(link)
    expect(pupil.get_by_role("heading", level=1)).to_have_text("Transfers, week 3", timeout=90_000)
    settle(pupil)
    look(pupil, "pupil")
    for number, board in enumerate(boards, 1):
        expect(pupil.locator(".practice-note")).to_contain_text(f"Note {number}: <i>bid</i>")
        bid_as_the_robots_do(pupil, board)
        if number < 8:
            button(pupil, "Next board").click()
    expect(pupil.get_by_text("8 of 8 boards right")).to_be_visible()
    look(pupil, "finished")
    button(pupil, "Play at the table").click()
    expect(pupil.get_by_text("Transfers, week 3, deal 8 of 8")).to_be_visible()
    pupil.get_by_role("link", name="Back to the lesson").click()
    expect(button(pupil, "Board 1, right")).to_be_visible()

    pupil.goto(link[:-40])
    expect(pupil.get_by_role("alert")).to_contain_text("cut short")


def test_a_beginner_finds_a_topic_and_a_poor_call_counts_as_a_robots_opinion(page):
    open_screen(page, "practice")
    page.get_by_label("Card").first.select_option("stock:two-over-one")
    search = page.get_by_label("Find a topic or convention")
    search.fill("namyats")
    expect(page.get_by_text("This card does not play Namyats.")).to_be_visible()
    search.fill("texas")
    expect(page.get_by_role("link", name=re.compile("Texas transfers.*Part of Jacoby"))).to_be_visible()
    search.fill("preempt")
    expect(page.get_by_role("link", name=re.compile("^Pre-empts"))).to_be_visible()
    search.fill("")
    look(page, "topics")
    page.get_by_role("link", name=re.compile("^Opening bids")).click()
    settle(page)
    expect(page.get_by_text("Your part")).to_have_count(0)

    page.go_back()
    page.get_by_role("link", name=re.compile("^Weak two", re.IGNORECASE)).first.click()
    settle(page)
    # On board 2 South is not in fourth seat, where the hand may be an opening bid.
    page.get_by_label("Dealer and vulnerability as on numbered").check()
    bid(page, "P")
    expect(page.locator(".practice-word")).to_contain_text("This is a hand for the convention: 2")
    expect(page.get_by_text("0 of 1 deal right")).to_be_visible()
    look(page, "missed")

    deal = {
        "deal": "N:Q7.AQ5.K732.QJ54 T95.KT82.JT9.K72 AK842.J93.AQ4.63 J63.764.865.AT98",
        "dealer": "N",
        "vul": "None",
    }
    open_screen(page, bridgecard.make_lesson("sayc", [deal]).link())
    expect(button(page, "Board 1")).to_be_visible()  # or the last topic's quiz may be taken for it
    bid(page, "1S")
    bid(page, "P")
    expect(page.locator(".practice-word")).to_contain_text("Pass is a poor choice, in a robot's opinion")
    expect(button(page, "Board 1, marked down")).to_be_visible()
    look(page, "poor")
    page.get_by_role("button", name=re.compile("^Keep")).click()
    expect(page.get_by_text("You kept to the card, but")).to_be_visible()
    expect(page.locator(".practice-recap li")).to_have_text(
        [re.compile(r"After 1NT.*you chose Pass.*A robot prefers [2-4]", re.DOTALL)]
    )
