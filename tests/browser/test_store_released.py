"""What the released commit stored opens whole: as it is, damaged, and through a backup."""

import json
import re

from playwright.sync_api import expect

import bridgecard
from bridgecard.page import table
from tests.browser import released
from tests.browser.editor_steps import assert_accessible, button, downloaded, drop, open_one
from tests.browser.store_steps import go, kept, put, wait_for
from tests.browser.table_player import Player
from tests.game.boards import DEAL

NAMES = ["Harold's weak notrump", "Joan & Margaret: Beginner", "Monday pairs", "Untitled card"]


def titles(page):
    expect(page.locator(".library li").first).to_be_visible()
    labels = page.get_by_role("button", name=re.compile("^Rename ")).evaluate_all(
        "(all) => all.map((b) => b.ariaLabel)"
    )
    return sorted(label.removeprefix("Rename ").partition(" (added ")[0] for label in labels)


def assert_all_is_there(page, site):
    go(page, "cards")
    assert titles(page) == NAMES
    page.locator(".library-open", has_text="Monday pairs").click()
    page.wait_for_function("() => card.getInput().card_data.notrump?.one_nt")
    monday = open_one(page)
    assert monday.settings["notrump.one_nt.range_min"] == 14
    assert monday.on("notrump.stayman.play")
    assert monday.on("notrump.smolen.play")

    go(page, "table")
    south = Player(page, site)
    expect(south.standing).to_have_text("Your call")
    expect(page.locator(".made-call:visible")).to_have_count(4)
    expect(page.locator("body")).to_have_class(re.compile("four-colours"))
    south.menu("Score sheet")
    expect(south.dialog).to_contain_text("We have a game. We have 60 towards game.")
    south.button("Close").click()
    south.menu("Saved and sample deals")
    expect(south.dialog.get_by_role("list", name="Your deals").locator("b")).to_have_text(
        ["To bid again", "Tuesday's four hearts"]
    )
    south.button("Close").click()
    south.menu("Back to the deal before")
    expect(south.button(re.compile("On the score sheet"))).to_be_visible()
    south.menu("Back to the deal before")
    expect(south.standing).to_have_text("Your call")
    assert [
        line["score"] for sheet in kept(page, "sheets") for line in sheet["lines"] if "score" in line
    ] == [450]

    go(page, "practice")
    expect(page.locator(".practice-item", has_text="0 of 1 deal right")).to_contain_text("Stayman")
    go(page, released.dump()["lessonLink"])
    expect(button(page, "Board 1, right")).to_be_visible()
    expect(button(page, "Board 2")).to_have_attribute("aria-pressed", "true")
    go(page, "practice=lessons")
    expect(page.locator(".practice-item b")).to_have_text(["One deal, twice", *["Transfers, week 3"] * 2])
    page.get_by_role("link", name="One deal, twice").click()
    expect(page.get_by_label("Note on board 1")).to_have_value("First, bid it.")
    expect(page.get_by_label("Note on board 2")).to_have_value("")


def test_it_all_opens_and_goes_through_a_backup_to_another_browser(page, new_page, site):
    released.install(page, site)
    page.goto(site)
    assert_all_is_there(page, site)
    assert kept(page, "damaged") == []
    go(page, "cards")
    name, backup = downloaded(page, "Back up all cards")
    assert len(json.loads(backup)["cards"]) == 4
    assert bridgecard.run(backup, {"index": 3})["ok"]

    # The release's own backup holds the same four cards, once the one in schema 3 has been read.
    drop(page, "old.json", released.BACKUP.read_bytes())
    expect(page.locator("#notices")).to_contain_text("You already have these 4 cards.")
    assert titles(page) == NAMES

    other = new_page()
    other.goto(site)
    drop(other, name, backup)
    expect(other.locator("#notices")).to_contain_text("Restored 4 cards, 2 lessons, 1 opened lesson")
    drop(other, name, backup)
    expect(other.locator("#notices")).to_contain_text("You already had everything in this backup.")
    assert_all_is_there(other, site)


def test_a_matchpoint_sheet_joins_the_old_ones_and_goes_through_a_backup(page, new_page, site):
    released.install(page, site)
    page.goto(site)
    wait_for(lambda: len(kept(page, "sheets")) == 2, page)
    others = [{"table": "Acol", "contract": "2♥ S +2", "score": 170}]
    board = {"deal": DEAL, "contract": "4H", "declarer": "S", "claimed": 10}
    lines = [{"id": "one", **table.matchpoint_score(board, others)}]
    put(page, "sheets", {"id": "matchpoints", "version": 1, "lines": lines})
    go(page, "cards")
    other = new_page()
    other.goto(site)
    drop(other, *downloaded(page, "Back up all cards"))
    expect(other.locator("#notices")).to_contain_text("3 score sheets")
    wait_for(lambda: len(kept(other, "sheets")) == 3, other)
    assert {sheet["id"]: sheet["lines"] for sheet in kept(other, "sheets")}["matchpoints"] == lines


def damage(dump):
    stores = dump["stores"]
    stores["cards"] |= {"x": {"id": "x", "card_data": None}, "y": {"id": "y", "name": 7, "card_data": {}}}
    stores["deals"] |= {"x": {"id": "x", "name": "Broken", "board": {"deal": "N:AKQ"}}}
    stores["kv"]["table.seating"]["game"]["board"] = "torn"
    stores["kv"]["table.sheet"]["rubber"].append({"id": "x", "entries": 3})
    stores["kv"]["table.options"] = "torn"
    lessons = stores["kv"]["practice.lessons"]["items"]
    first = next(iter(lessons.values()))
    first["boards"] += [None, {"deal": "N:AKQ"}, {**first["boards"][0], "auction": "1S 1C"}]
    lessons["x"] = None
    dump["localStorage"]["bridgecard.v1.copy"] = '{"card_data": 1}'


def test_a_damaged_record_is_set_aside_and_the_rest_is_shown(page, site):
    released.install(page, site, damage)
    page.goto(f"{site}#cards")
    expect(page.locator(".notice", has_text="Found damaged, and set aside")).to_contain_text("a card")
    assert titles(page) == [*NAMES, "Untitled card"]
    go(page, "table")
    south = Player(page, site)
    south.menu("Score sheet")
    expect(south.dialog).to_contain_text("We have a game. We have 60 towards game.")
    south.button("Close").click()
    south.menu("Saved and sample deals")
    expect(south.dialog.get_by_role("list", name="Your deals").get_by_role("listitem")).to_have_count(2)
    go(page, "practice=lessons")
    page.get_by_role("link", name="Transfers, week 3").click()
    expect(page.get_by_label("Note on board 2")).to_have_value("Complete the transfer.")
    expect(page.get_by_role("region", name="Board 3")).to_contain_text("cannot be shown")
    go(page, "cards")
    expect(page.locator("section", has_text="Set aside").first).to_contain_text("2 cards")
    assert_accessible(page)
    assert downloaded(page, "Download as text")[1].decode().count(", set aside ") == 8
    backup = json.loads(downloaded(page, "Back up all cards")[1])
    assert (len(backup["cards"]), len(backup["bridgecard"]["damaged"])) == (5, 8)


def test_a_schema_3_card_is_translated_as_it_is_taken_over(page, site):
    def only_the_earlier_editor(dump):
        dump.update(stores={"cards": {}, "deals": {}, "kv": {}}, localStorage={})

    released.install(page, site, only_the_earlier_editor)
    page.goto(site)
    expect(page.get_by_role("heading", level=1)).to_have_text("Monday pairs")
    assert open_one(page).data == bridgecard.run(released.dump()["earlier"], {"to": "card_data"})["output"]


FULL = """const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (...args) {
  if (window.roomAgain) return put.apply(this, args);
  throw new DOMException("", "QuotaExceededError");
}"""


def test_with_storage_full_it_is_all_shown_and_deleting_loses_nothing(page, site):
    released.install(page, site)
    page.add_init_script(FULL)
    page.goto(f"{site}#cards")
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    go(page, "cards")
    button(page, "Delete Untitled card").click()
    go(page, "cards")
    backup = json.loads(downloaded(page, "Back up all cards")[1])["bridgecard"]
    assert (len(backup["lessons"]), len(backup["sheets"])) == (2, 2)
    assert (len(kept(page, "cards")), kept(page, "lessons")) == (4, [])
    # Erasing for good is how she makes room.
    button(page, "Erase for good").click()
    button(page, "Erase").click()
    wait_for(lambda: len(kept(page, "cards")) == 3, page)
    page.evaluate("window.roomAgain = true")
    button(page, "Duplicate Harold's weak notrump").click()
    wait_for(lambda: len(kept(page, "lessons")) == 2, page)


def test_a_tab_of_the_release_that_stays_open_is_followed(page, site):
    keys = released.install(page, site)["stores"]["kv"]
    page.goto(f"{site}#cards")
    wait_for(lambda: kept(page, "migrated"), page)
    rubber = keys["table.sheet"]["rubber"]
    rubber.append({**rubber[0], "id": "third"})
    id, lesson = next(iter(keys["practice.lessons"]["items"].items()))
    lesson["boards"].pop(0)
    page.evaluate(
        """(keys) => new Promise((done) => {
          indexedDB.open("bridgecard").onsuccess = ({target: {result: db}}) => {
            const store = db.transaction("kv", "readwrite").objectStore("kv");
            for (const key in keys) store.put(keys[key], key);
            store.transaction.oncomplete = () => done();
          };
        })""",
        keys,
    )
    page.reload()
    wait_for(lambda: "third" in kept(page, "migrated")[0]["text"], page)
    assert {sheet["id"]: sheet["lines"] for sheet in kept(page, "sheets")}["rubber"] == rubber
    (boards,) = (each["boards"] for each in kept(page, "lessons") if each["id"] == id)
    assert [board["commentary"] for board in boards] == ["Complete the transfer."]
