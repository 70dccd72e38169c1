"""Keeping cards. Python is never let start here: none of this may wait for it."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.editor_steps import (
    PHONE,
    assert_accessible,
    button,
    control,
    dismiss_notices,
    downloaded,
    open_one,
    record,
    stored,
)

STAYMAN, SMOLEN = "notrump.stayman.play", "notrump.smolen.play"


@pytest.fixture
def page(new_page):
    page = new_page(viewport=PHONE)
    held = []
    page.context.route("**/python/pyodide-*/*", lambda route: held.append(route))
    yield page
    for tab in page.context.pages:
        tab.goto("about:blank")
    for route in held:
        route.abort()


def start_empty(page, site):
    page.goto(site)
    button(page, "Start with an empty card").click()
    expect(control(page, STAYMAN)).to_be_visible()


def saved_with(page, path):
    page.wait_for_function(f"() => localStorage['bridgecard.v1.copy'].includes('{path.split('.')[1]}')")


def test_an_edit_before_python_is_up_survives_an_instant_reload(page, site):
    start_empty(page, site)
    expect(page.get_by_role("progressbar", name="Loading")).to_be_visible()
    with page.expect_navigation():
        control(page, STAYMAN).evaluate("(box) => { box.click(); location.reload(); }")
    expect(control(page, STAYMAN)).to_be_checked()
    assert open_one(page).on(STAYMAN)
    saved_with(page, STAYMAN)
    assert stored(page)[0]["card_data"]["notrump"] == {"stayman": {"play": True}}


def test_two_tabs_keep_each_others_changes_even_unheard(page, site):
    start_empty(page, site)
    deaf = page.context.new_page()
    deaf.add_init_script("Object.defineProperty(BroadcastChannel.prototype, 'onmessage', {set() {}})")
    deaf.goto(site)
    expect(control(deaf, SMOLEN)).to_be_visible()
    control(page, STAYMAN).check()
    saved_with(page, STAYMAN)
    control(deaf, SMOLEN).check()
    for tab in (page, deaf):
        expect(control(tab, STAYMAN)).to_be_checked()
        expect(control(tab, SMOLEN)).to_be_checked()
    button(page, "Undo").click()
    assert dict(open_one(page).settings) == {SMOLEN: True}


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (
            "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }",
            "is full",
        ),
        (
            "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }",
            "does not let",
        ),
    ],
)
def test_when_storage_fails_the_page_says_so_and_offers_the_cards(page, site, fault, words):
    page.add_init_script(fault)
    start_empty(page, site)
    control(page, STAYMAN).evaluate("(box) => box.click()")
    expect(page.get_by_role("alert")).to_contain_text(words)
    leaves_freely = "dispatchEvent(new Event('beforeunload', {cancelable: true}))"
    assert not page.evaluate(leaves_freely)
    _, content = downloaded(page, "Download my cards")
    assert page.evaluate(leaves_freely)
    assert json.loads(content)["cards"][0]["card_data"]["notrump"] == {"stayman": {"play": True}}


def test_my_cards(page, site):
    start_empty(page, site)
    page.get_by_role("link", name="My cards").click()
    button(page, "Rename Untitled card").click()
    page.keyboard.type("Mondays\n")
    button(page, "Rename Mondays").click()
    page.keyboard.type("Tuesdays <b>\n")
    button(page, "Duplicate Tuesdays <b>").click()
    button(page, "Delete Tuesdays <b>").click()
    expect(page.locator(".library li")).to_have_count(1)
    assert [card["name"] for card in stored(page)] == ["Tuesdays <b> (copy)"]
    assert_accessible(page)
    button(page, "Undo").click()
    expect(page.locator(".library li")).to_have_count(2)
    assert open_one(page).name == "Tuesdays <b>"
    dismiss_notices(page)
    _, content = downloaded(page, "Back up all cards")
    assert {card["name"] for card in json.loads(content)["cards"]} == {"Tuesdays <b>", "Tuesdays <b> (copy)"}

    for count in (3, 4):
        button(page, "Duplicate Tuesdays <b>").click()
        expect(page.locator(".library li")).to_have_count(count)
    button(page, "Delete Tuesdays <b>").click()
    for count in (3, 2, 1):
        expect(page.locator(".library li")).to_have_count(count)
        page.get_by_role("button", name="Delete Tuesdays <b> (copy)").first.click()
    expect(page.locator(".library li")).to_have_count(0)
    button(page, "Bring back Tuesdays <b>").click()
    expect(page.locator(".library-open")).to_be_focused()
    assert [card["name"] for card in stored(page)] == ["Tuesdays <b>"]


def test_the_earlier_editors_cards_are_adopted_once_and_left_as_they_were(page, site):
    earlier = [
        {"id": "a", **record({}, "Old")},
        {"id": "b", "is_primary": True, **record({STAYMAN: True}, "Main")},
    ]
    page.goto(site)
    expect(page.get_by_role("heading", name="Start from a system")).to_be_visible()
    assert_accessible(page)
    assert len({link.bounding_box()["y"] for link in page.locator(".masthead a").all()}) == 2
    assert "convention-card" not in [db["name"] for db in page.evaluate("indexedDB.databases()")]
    page.evaluate(
        """(cards) => new Promise((resolve) => {
          const opening = indexedDB.open("convention-card", 1);
          opening.onupgradeneeded = () => {
            const store = opening.result.createObjectStore("cards", {keyPath: "id"});
            for (const card of cards) store.put(card);
          };
          opening.onsuccess = () => resolve(opening.result.close());
        })""",
        earlier,
    )
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Main")
    page.get_by_role("link", name="My cards").click()
    button(page, "Delete Old").click()
    expect(page.locator(".library li")).to_have_count(1)
    page.reload()
    expect(page.locator(".library li")).to_have_count(1)
    assert stored(page, "convention-card") == earlier
    assert [card["name"] for card in stored(page)] == ["Main"]
