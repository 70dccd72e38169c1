"""Deal to order in the page: the readings, a script, and stopping a search."""

import pytest
from playwright.sync_api import expect

import bridgecard
from bridgecard.game import Seat
from tests.browser.editor_steps import button, downloaded, open_screen
from tests.browser.test_practice import look


@pytest.fixture
def page(warm_page):
    open_screen(warm_page, "practice=order")
    yield warm_page
    warm_page.evaluate("location.hash = ''; sessionStorage.clear(); localStorage.clear()")


def test_an_order_is_read_back_and_dealt(page):
    page.get_by_label("South", exact=True).fill("a good 12")
    expect(page.get_by_text("is a matter of judgement")).to_be_visible()
    page.get_by_label("South", exact=True).fill("♠AK, 6-4")
    page.get_by_label("North–South together").fill("28+ points, a nine-card spade fit")
    page.get_by_label("The auction starts").fill("1♠")
    page.get_by_label("This contract makes").fill("4♠")
    expect(
        page.get_by_text("Read as: the ♠AK, a suit of 6+ cards, a second suit of 4+ cards.")
    ).to_be_visible()
    page.get_by_label("How many deals").select_option("1")
    button(page, "Deal and show all hands").click()
    expect(page.get_by_role("region", name="Board 1")).to_contain_text("Dealer South")
    look(page, "order-words")
    hand = page.get_by_role("group", name="South", exact=True)
    expect(hand).to_be_in_viewport()
    dealt = hand.text_content()
    button(page, "Make a lesson").click()
    expect(button(page, "Link for pupils")).to_be_visible()
    assert hand.text_content() == dealt


def test_a_script_is_mended_stopped_and_saved(page):
    page.get_by_label("By a Dealer script").check()
    script = page.get_by_label("Script", exact=True)
    script.fill("produce 3\ncondition hcp(south) = 21")
    button(page, "Show line 2").click()
    assert script.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)").startswith(
        "condition"
    )
    script.fill("aces(north) + aces(south) == 5")
    button(page, "Deal and show all hands").click()
    expect(page.get_by_text("Dealing: 0 of")).to_be_visible()
    button(page, "Stop").click()
    expect(page.get_by_role("alert")).to_contain_text("The search was stopped.")
    script.fill("produce 3\ncondition hcp(south) == 21\naction printall")
    page.get_by_label("as on numbered duplicate boards").check()
    expect(page.get_by_text("Line 3: actions are ignored")).to_be_visible()
    button(page, "Deal and show all hands").click()
    boards = bridgecard.read_deals(downloaded(page, "Save as PBN")[1]).boards
    assert [(each.number, str(each.dealer), each.deal[Seat.SOUTH].hcp) for each in boards] == [
        ("1", "N", 21),
        ("2", "E", 21),
        ("3", "S", 21),
    ]
    look(page, "order-script")
