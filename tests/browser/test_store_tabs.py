"""Two tabs, double taps and second thoughts: nothing that a visitor has made is lost."""

import re

import pytest
from playwright.sync_api import expect

import bridgecard
from bridgecard.card import stock
from bridgecard.page import lessons
from tests.browser.editor_steps import assert_accessible, button, edit_all, open_one
from tests.browser.store_steps import double_tap, go, kept, put, wait_for
from tests.browser.table_player import Player

DEAL = "N:762.KJ84.AQ5.853 AT94.73.J862.T94 853.AQT95.73.AKQ KQJ.62.KT94.J762"
OPENING = {"deal": DEAL, "dealer": "S", "vul": "None"}
GAME = {
    "id": "game",
    "result": "4♥ by South, made",
    "entries": [{"side": 0, "points": 120, "reason": "4♥", "below": True}],
}


@pytest.fixture(scope="module")
def tabs(shared_page, site):
    """Two tabs of one visitor, each with Python up."""
    put(shared_page, "options", {"id": "table", "pace": 0})
    second = shared_page.context.new_page()
    second.goto(site)
    return shared_page, second


def test_undo_leaves_the_other_tabs_line_and_outlasts_a_reload(tabs):
    first, second = tabs
    button(first, "Start with an empty card").click()
    edit_all(first)
    go(second, "cards")
    second.locator(".library-open").click()
    for number, (tab, text) in enumerate(zip(tabs, ("Ours", "Theirs"), strict=True), 1):
        button(tab, "Write your own").click()
        tab.keyboard.type(text)
        for each in tabs:
            expect(each.get_by_label(f"Agreement {number}")).to_have_value(text)
    first.reload()
    button(first, "Undo").click()
    button(first, "Undo").click()
    expect(second.get_by_label("Agreement 1")).to_have_value("Theirs")
    assert [line.text for line in open_one(first).agreements] == ["Theirs"]


def test_a_double_tap_deletes_one_card(tabs):
    first, second = tabs
    put(first, "cards", *({"id": name, "name": name, "card_data": {}} for name in "ABC"))
    for tab in tabs:
        go(tab, "cards")
    count = len(kept(first, "cards"))
    double_tap(button(first, "Delete C"))
    expect(second.locator(".library li")).to_have_count(count - 1)
    button(second, "Bring back C").click()
    expect(first.locator(".library li")).to_have_count(count)
    assert kept(first, "removed") == []


def test_a_card_deleted_in_another_tab_can_be_brought_back_here(tabs):
    first, second = tabs
    put(first, "cards", {"id": "both", "name": "Both", "card_data": {}})
    for tab in tabs:
        go(tab, "cards")
    second.locator(".library-open", has_text="Both").click()
    button(first, "Delete Both").click()
    expect(second.locator("#notices")).to_contain_text("“Both” has been deleted in another tab.")
    second.locator("#notices").get_by_role("button", name="Undo").click()
    expect(second.get_by_role("heading", level=1)).to_have_text("Both")


def test_a_link_whose_marks_a_mail_program_has_escaped_opens(tabs):
    link = bridgecard.run({"name": "Escaped", "card_data": {}}, {"to": "link"})["output"]
    go(tabs[0], link.partition("#")[2].replace("=", "%3D") + "%26of%3Dk3j9x0ab")
    expect(tabs[0].get_by_role("heading", level=1)).to_have_text("Escaped")


def test_one_lesson_in_two_tabs_with_the_same_deal_twice(tabs):
    first, second = tabs
    put(first, "lessons", {"id": "l", "card": "sayc", "boards": [{**OPENING, "id": name} for name in "ab"]})
    for tab in tabs:
        go(tab, "practice=lessons:l")
    first.get_by_label("Note on board 1").fill("One")
    second.get_by_label("Note on board 2").fill("Two")
    first.get_by_label("Title").fill("Twins")
    expect(second.get_by_label("Title")).to_have_value("Twins")
    double_tap(button(second, "Remove").first)
    expect(first.get_by_label("Note on board 1")).to_have_value("Two")
    first.get_by_label("Note on board 1").fill("Two, and more")
    assert_accessible(first)
    button(first, "Bring back Board 1 of “Twins”").click()
    expect(second.get_by_label("Note on board 1")).to_have_value("One")
    expect(second.get_by_label("Note on board 2")).to_have_value("Two, and more")


def test_each_opened_lesson_keeps_its_marks_and_is_listed(tabs):
    page = tabs[0]
    board = {"deal": DEAL, "dealer": "W", "vul": "None"}
    card = stock.stock_card("sayc").export()
    links = [lessons.link({"title": t, "card": card, "boards": [board]}, "") for t in "XY"]
    go(page, links[0])
    expect(page.locator(".bidding-box .bid-P")).to_be_enabled()
    double_tap(page.locator(".bidding-box .bid-P"))
    page.get_by_role("button", name=re.compile("^Keep ")).click()
    marked = page.get_by_role("button", name=re.compile("^Board 1, "))
    expect(marked).to_be_visible()
    go(page, links[1])
    expect(button(page, "Board 1")).to_be_visible()
    go(page, "practice=lessons")
    page.get_by_role("link", name=re.compile("^X 1 of 1 board done")).click()
    expect(marked).to_be_visible()
    go(page, "practice=lessons")
    button(page, "Delete X").click()
    go(page, links[0])
    expect(button(page, "Board 1")).to_be_visible()
    go(page, "practice=lessons")
    button(page, "Bring back X").click()
    expect(page.get_by_role("link", name=re.compile("^X "))).to_have_text(re.compile("1 of 1 board done"))


def test_each_card_has_its_own_tally_and_a_reset_can_be_undone(tabs):
    page = tabs[0]
    topic = "bidding_conventions/stayman"
    put(
        page,
        "tallies",
        *({"id": name, "card": "stock:sayc", "topic": topic, "deals": 2, "right": 1} for name in "ab"),
    )
    go(page, f"practice={topic}")
    page.get_by_label("Card").select_option("stock:acol")
    expect(page.get_by_role("heading", name="Stayman")).to_be_visible()
    expect(button(page, "Reset")).to_be_hidden()
    page.get_by_label("Card").select_option("stock:sayc")
    button(page, "Reset").click()
    expect(button(page, "Reset")).to_be_hidden()
    page.get_by_role("button", name=re.compile("^Bring back Stayman")).click()
    expect(page.locator(".badge")).to_have_text("2 of 4 deals right")


def sit_at(page, id, board, **more):
    go(page, "cards")
    page.get_by_role("heading", name="My cards").wait_for()
    put(page, "games", {"id": id, "line": id, "board": board, **more})
    page.evaluate("(id) => { sessionStorage['bridgecard.v1.table.game'] = JSON.stringify(id); }", id)
    go(page, "table")


def test_vulnerability_follows_the_sheet_in_either_tab(tabs, site):
    first, second = (Player(tab, site) for tab in tabs)
    put(first.page, "sheets", {"id": "rubber", "lines": [{**GAME, "id": "older", "entries": []}, GAME]})
    sit_at(first.page, "down", {**OPENING, "auction": "6H X P P P", "claimed": 10}, dealt=True)
    expect(first.result).to_contain_text("They 500 above")
    sit_at(second.page, "other", OPENING)
    second.menu("Score sheet")
    double_tap(second.button("Take off the last deal"))
    expect(first.result).to_contain_text("They 300 above")
    assert [line["id"] for line in kept(first.page, "sheets")[0]["lines"]] == ["older"]
    second.button(re.compile("^Bring back The score of 4")).click()
    expect(first.result).to_contain_text("They 500 above")
    second.button("Zero the score sheet").click()
    second.button("Yes, zero it").click()
    expect(first.result).to_contain_text("They 300 above")
    first.button(re.compile("Add to the score sheet")).click()
    expect(second.dialog.locator("tfoot b")).to_have_text(["0", "300"])
    second.button(re.compile("^Bring back The rubber sheet")).click()
    expect(second.dialog.locator("tfoot b")).to_have_text(["120", "0"])
    expect(first.result).to_contain_text("They 500 above")
    second.button(re.compile("^Bring back What had taken the place of")).click()
    expect(second.dialog.locator("tfoot b")).to_have_text(["0", "300"])
    second.button("Close").click()
    first.choose({"Scoring": "Duplicate, against par in IMPs"})
    expect(first.result).to_contain_text("We score −300")
    first.button(re.compile("Add to the score sheet")).click()
    expect(first.button(re.compile("On the score sheet"))).to_be_visible()
    second.menu("New deal")
    expect(second.page.get_by_role("heading", level=1)).to_contain_text("East dealt")
    assert {game["board"].get("number") for game in kept(first.page, "games")} == {None, "1", "2"}
    expect(first.result).to_contain_text("We score −300")


def test_each_tab_keeps_its_deal_and_a_replay_or_concession_can_be_undone(tabs, site):
    first, second = (Player(tab, site) for tab in tabs)
    for tab in tabs:
        sit_at(tab, "shared", {**OPENING, "auction": "4H P P P", "cards": "SK"})
    first.button("Claim").click()
    double_tap(first.button("None: concede"))
    first.button("Take 5 and concede the rest").click()
    expect(second.result).to_contain_text("down 5")
    second.button(re.compile("Bid it again")).click()
    expect(second.standing).to_have_text("Your call")
    first.page.reload()
    first.button("Undo").click()
    expect(first.standing).to_have_text("Your play, from North")
    expect(second.standing).to_have_text("Your call")
    second.menu("Back to the deal before")
    expect(second.standing).to_have_text("Your play, from North")


def test_a_tab_that_is_still_starting_does_not_take_the_deal_back(tabs, site):
    first, second = (Player(tab, site) for tab in tabs)
    for tab in tabs:
        sit_at(tab, "raced", OPENING)
    for tab in (first, second):
        expect(tab.standing).to_have_text("Your call")
    held, released = [], []
    second.page.route(
        "**/python/pyodide-*/*", lambda route: route.continue_() if released else held.append(route)
    )
    second.page.reload()
    wait_for(lambda: held, second.page)
    first.type("7N")
    expect(first.page.locator(".made-call").first).to_contain_text("7")
    released.append(True)
    for route in held:
        route.continue_()
    for tab in (second, first):
        expect(tab.page.locator(".made-call").first).to_contain_text("7")


def test_a_double_tap_saves_one_deal_and_deletes_one(tabs, site):
    south = Player(tabs[0], site)
    sit_at(south.page, "to save", OPENING)
    for name in ("One", "Two"):
        south.menu("Save or share")
        south.dialog.get_by_label("Name").fill(name)
        double_tap(south.button("Save"))
        expect(south.dialog).to_contain_text(f"Saved as “{name}”.")
        south.button("Close").click()
    south.menu("Saved and sample deals")
    double_tap(south.button("Delete: Two"))
    south.button("Close").click()
    assert [deal["name"] for deal in kept(south.page, "deals")] == ["One"]
    south.menu("Saved and sample deals")
    south.button("Bring back Two").click()
    expect(south.button("Delete: Two")).to_be_visible()
    south.button("Close").click()


def test_with_storage_refused_nothing_says_saved_and_the_backup_has_it_all(page, site):
    page.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }")
    south = Player(page, site)
    south.sit(**OPENING)
    south.menu("Save or share")
    south.button("Save").click()
    expect(south.dialog).to_contain_text("is kept only while this page is open")
    go(page, "practice=lessons")
    page.get_by_role("button", name="New lesson").click()
    page.get_by_label("Title").fill("Unsaved")
    expect(page.locator(".practice")).to_contain_text("does not let the page save")
    expect(page.locator(".practice")).not_to_contain_text("is saved")
    with page.expect_download() as saving:
        button(page, "Download my cards").click()
    backup = saving.value.path().read_bytes()
    assert b'"title":"Unsaved"' in backup
    assert b'"deals":[{' in backup
    assert "no card in it" in bridgecard.run(backup)["diagnostics"][0]["message"]
