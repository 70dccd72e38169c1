"""Where the player plays: asked once, kept, and followed by the page but never by `window.card`."""

import json

import pytest
from playwright.sync_api import expect

from bridgecard.card.stock import stock_card
from tests.browser.editor_steps import (
    PHONE,
    button,
    downloaded,
    drop,
    find,
    hold_python,
    open_card,
    open_one,
    open_screen,
)


def move_to(page, label):
    page.get_by_role("button", name="Playing in").click()
    page.get_by_role("dialog").get_by_label(label).check()
    button(page, "Save").click()
    expect(page.get_by_role("button", name="Playing in")).to_contain_text(label, ignore_case=True)


def printing(page):
    return json.loads(page.evaluate("localStorage['bridgecard.v1.print']"))


@pytest.mark.parametrize(
    ("language", "place", "first"),
    [("en-GB", "britain", "acol"), ("en-AU", "australia", "sayc"), ("pl", "elsewhere", "polish-club")],
)
def test_it_is_guessed_from_the_language(new_page, site, language, place, first):
    page = new_page(locale=language)
    hold_python(page)
    page.goto(site, wait_until="commit")
    expect(page.get_by_label("I play in")).to_have_value(place)
    expect(page.locator(".start-system b").first).to_have_text(stock_card(first).name)
    page.get_by_label("I play in").select_option("north-america")
    expect(page.locator(".start-system b").first).to_have_text(stock_card("two-over-one").name)
    page.reload(wait_until="commit")
    expect(page.get_by_label("I play in")).to_have_value("north-america")


def test_a_british_player(new_page, site):
    page = new_page(locale="en-GB", viewport=PHONE)
    page.goto(site)
    # As the first release left it.
    released = json.dumps({"paper": "letter", "large_print": True, "to": "pdf-new"})
    page.evaluate("(text) => { localStorage['bridgecard.v1.print'] = text; }", released)
    card = stock_card("acol").with_values({"carding.notes": "Lavinthal, says Joan"})
    open_card(page, card.record())
    expect(page.get_by_text("Do you play in Britain?")).to_be_visible()
    button(page, "Yes").click()
    expect(page.get_by_text("Do you play in")).to_have_count(0)
    assert printing(page) == {"paper": "letter", "large_print": True}

    button(page, "Print").click()
    expect(page.get_by_role("dialog").get_by_role("radio", name="EBU")).to_be_checked()
    expect(page.get_by_role("dialog").get_by_role("radio").first).to_be_checked()
    button(page, "Close").click()

    find(page, "Lavinthal")
    expect(page.get_by_role("radio", name="McKenney")).to_be_focused()
    expect(page.locator('[name="carding.notes"]')).to_have_value("Lavinthal, says Joan")
    assert open_one(page) == card

    def explored(auction):
        state = json.dumps({"calls": auction.split(), "quiet": False})
        page.evaluate("(state) => { sessionStorage['bridgecard.v1.explorer'] = state; }", state)
        open_screen(page, "explore")
        return page.locator("main")

    expect(explored("1H P P")).to_contain_text("Protective overcall")
    expect(page.get_by_label("EBU")).to_be_checked()
    told = page.evaluate("card.explain(null, {auction: '2H P P 2S'})")["output"]
    assert (told[0]["announcement"], told[3]["text"][:9]) == (None, "Balancing")

    open_screen(page, "cards")
    _, backup = downloaded(page, "Back up all cards")
    [kept] = json.loads(backup)["bridgecard"]["places"]
    assert (kept["version"], kept["place"]) == (1, "britain")
    move_to(page, "Australia")
    assert printing(page) == {"large_print": True}
    expect(explored("1H P P")).to_contain_text("Balancing overcall")

    page.evaluate("""() => new Promise((resolve) => {
      localStorage.clear();
      indexedDB.open("bridgecard").onsuccess = ({target: {result: db}}) => {
        db.transaction("kv", "readwrite").objectStore("kv").delete("places/home").onsuccess = resolve;
        db.close();
      };
    }).then(() => null)""")
    page.reload()
    drop(page, "backup.json", backup)
    expect(page.locator(".notice", has_text="Restored where you play")).to_be_visible()
