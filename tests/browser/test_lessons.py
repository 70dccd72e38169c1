"""A teacher's own deals, from her file to a pupil, and his results back to her."""

import json
import re

import pytest
from playwright.sync_api import expect

import bridgecard
from bridgecard.page import lessons
from bridgecard.practice.lesson import Lesson
from tests.browser.editor_steps import button, dismiss_notices, downloaded, drop, open_screen
from tests.browser.test_practice import bid, look
from tests.practice.own_boards import ENDING, QUESTION, TO_BID, TO_LEAD, TO_PLAY


@pytest.fixture
def page(warm_page):
    return warm_page


def enter(field, text):
    field.fill(text)
    field.press("Enter")


def test_her_own_deals_reach_a_pupil_and_his_results_come_back(page):
    pbn = bridgecard.export_lesson(bridgecard.make_lesson("sayc", [QUESTION, TO_BID, TO_PLAY], "Games"))
    open_screen(page, "practice=lessons")
    page.get_by_label("Card").first.select_option("stock:sayc")
    page.get_by_role("button", name="New lesson with").click()
    button(page, "Add my own deals").click()
    page.get_by_label("Paste deals or links").fill(pbn)
    button(page, "Add to the lesson").click()
    first = page.get_by_role("region", name="Board 1")
    expect(first).to_contain_text("a question for West")
    first.get_by_text("Change the seat, auction or play").click()
    enter(first.get_by_label("Your auction"), "1H P 1C")
    expect(first.get_by_role("alert")).to_contain_text("not higher")
    enter(first.get_by_label("Your auction"), "1D P 1S")
    first.get_by_role("button", name="West: 1 spade").click()
    expect(first.get_by_label("Note on West's")).to_have_value("Show the major.")
    enter(first.get_by_label("Other calls that you accept"), "2d")
    expect(first.get_by_label("Other calls that you accept")).to_have_value("2D")
    look(page, "own-editor")
    button(page, "Print or export").first.click()
    page.get_by_role("radio", name="LIN For").check()
    expect(page.get_by_role("dialog")).to_contain_text("reaches the contract is made up (board 3).")
    look(page, "own-lin")
    page.keyboard.press("Escape")
    first.get_by_role("button", name="Move down").click()
    editor = page.url
    button(page, "Link for pupils").first.click()
    link = page.get_by_label("Link", exact=True).input_value()
    assert Lesson.from_link(link).to_json()["boards"][1]["accept"] == {"2": ["2D"]}

    open_screen(page, link)
    expect(page.locator(".practice-note")).to_contain_text("Balanced, <b>15–17</b>")
    expect(page.locator(".practice")).not_to_contain_text("transfers yet")
    bid(page, "2H")
    expect(page.locator(".practice-word")).to_contain_text("We play no transfers yet.")
    look(page, "own-differs")
    page.get_by_role("button", name="Go on with").click()
    bid(page, "P")
    button(page, "Next board").click()
    expect(page.get_by_text("You are West, with 10 HCP.")).to_be_visible()
    bid(page, "2D")
    expect(page.locator(".practice-word")).to_contain_text("is accepted too")
    page.get_by_role("button", name="Go on with").click()
    expect(button(page, "Board 2, right")).to_be_visible()
    look(page, "own-question")
    button(page, "Next board").click()
    expect(button(page, "Play it")).to_be_visible()
    look(page, "own-problem")
    button(page, "Play it").click()
    expect(page.locator(".table-note")).to_contain_text("Fourth best.")
    expect(page.locator(".table-screen")).not_to_contain_text("Throw a club")
    expect(page.locator(".seat.face-up")).to_have_count(2)
    look(page, "own-table")
    button(page, "Claim").click()
    button(page, "None: concede").click()
    page.get_by_role("button", name="concede the rest").click()
    expect(page.locator(".table-note")).to_contain_text("Throw a club")
    expect(page.locator(".table-choices .primary")).to_contain_text("Back to the lesson")
    page.keyboard.press("1")
    button(page, "Send my results").click()
    page.get_by_label("Your name").fill("Ann <i>Lee</i>")
    anns = page.get_by_label("Link", exact=True).input_value()
    look(page, "own-send")

    open_screen(page, editor)
    page.get_by_role("region", name="Board 3").get_by_role("button", name="Move up").click()
    for said in ("Results from Ann <i>Lee</i>.", "You already had these results."):
        open_screen(page, anns)
        expect(page.locator(".notices")).to_contain_text(said)
    expect(page.locator(".class-table tbody tr")).to_have_text(
        re.compile(r"Ann <i>Lee</i>\s+✗.*2♥.*✗.*4♠.*down.*✓.*1 of 3", re.S)
    )
    call = {"after": "1NT P", "made": "2H", "better": "3S", "mark": "differs"}
    tries = {"0": {"bid": {"when": "1", "calls": [call], "finished": True, "right": False}}}
    others = [
        lessons.results_link(Lesson.from_link(link).to_json(), tries, name, "b", "") for name in ("Bo", "Cy")
    ]
    page.get_by_label("Paste your pupils' links").fill("\nFrom my iPad\n".join([*others, anns]))
    button(page, "Add their results").click()
    expect(page.get_by_role("heading", name="Games: 3 pupils")).to_be_visible()
    expect(page.locator(".class-stumble")).to_contain_text("Board 1: 3 of 3 wrong")
    dismiss_notices(page)
    look(page, "own-class")

    open_screen(page, "practice=lessons")
    button(page, "Delete Games").first.click()
    page.get_by_role("link", name=re.compile("Games.*Results from 3 pupils")).click()
    expect(page.locator(".class-stumble")).to_contain_text("Board 1: 3 of 3 wrong")
    open_screen(page, "cards")
    _, backup = downloaded(page, "Back up all cards")
    first, *_ = kept = json.loads(backup)["bridgecard"]["results"]
    assert len(kept) == 3
    more = {"version": 1, "results": [*kept, first | {"id": "di", "sent": first["sent"] | {"pupil": "Di"}}]}
    drop(page, "backup.json", json.dumps(json.loads(backup) | {"cards": [], "bridgecard": more}).encode())
    expect(page.locator(".notices")).to_contain_text("Restored 1 results link. You already had the rest.")
    open_screen(page, "practice=lessons")
    expect(page.get_by_role("link", name=re.compile("Games.*Results from 4 pupils"))).to_be_visible()


def test_a_hint_at_the_table_is_told_with_the_mark(page):
    open_screen(page, bridgecard.make_lesson("sayc", [QUESTION], "Hinted").link())
    button(page, "Play at the table").click()
    expect(button(page, "Hint")).not_to_have_attribute("aria-disabled", "true")
    button(page, "Hint").click()
    expect(page.locator(".table-screen")).to_contain_text("Hint:")
    page.get_by_role("link", name="Back to the lesson").click()
    bid(page, "1S")
    button(page, "Send my results").click()
    page.get_by_label("Your name").fill("Ann")
    results = lessons.read_results(page.get_by_label("Link", exact=True).input_value())["results"]
    (cell,) = lessons.class_view(results, None)["pupils"][0]["cells"]
    assert (cell["mark"], cell["calls"]) == ("right", "(after a hint)")


def test_a_saved_deal_keeps_its_name_and_a_lead_and_an_ending_are_marked(page):
    board = bridgecard.make_lesson("sayc", [ENDING]).to_json()["boards"][0]
    saved = {"version": 1, "deals": [{"id": "squeeze", "name": "Ann's <b>squeeze</b>", "board": board}]}
    to_lead = TO_LEAD | {"dealer": "N", "auction": "1S P 4S AP", "task": "play"}
    open_screen(page, bridgecard.make_lesson("sayc", [to_lead], "Defence").link())
    button(page, "Edit a copy").click()
    expect(button(page, "Add my own deals")).to_be_visible()
    editor = page.url
    open_screen(page, "cards")
    _, backup = downloaded(page, "Back up all cards")
    drop(page, "backup.json", json.dumps(json.loads(backup) | {"cards": [], "bridgecard": saved}).encode())
    expect(page.locator(".notices")).to_contain_text("Restored 1 saved deal")
    open_screen(page, editor)
    button(page, "Add my own deals").click()
    page.get_by_role("radio", name="From my saved deals").check()
    page.get_by_label("Ann's <b>squeeze</b>").check()
    button(page, "Add to the lesson").click()
    expect(page.get_by_role("heading", name="Board 2, Ann's <b>squeeze</b>: an ending")).to_be_visible()
    page.get_by_role("button", name="East: 2 of clubs").click()
    expect(page.get_by_label("Other leads that you accept")).to_have_value("H3")
    dismiss_notices(page)
    look(page, "own-named")
    button(page, "Link for pupils").first.click()
    open_screen(page, page.get_by_label("Link", exact=True).input_value())

    button(page, "Play it").click()
    expect(button(page, "Undo")).to_have_attribute("aria-disabled", "true")  # The auction is hers.
    page.locator(".to-play").get_by_role("button", name="3 of hearts").press("Enter")
    expect(page.locator(".table-note")).to_contain_text("is accepted too")
    expect(button(page, "Undo")).not_to_have_attribute("aria-disabled", "true")
    button(page, "Menu").click()
    page.get_by_role("dialog").get_by_role("link", name="Back to the lesson").click()
    expect(button(page, "Board 1, right")).to_be_visible()
    expect(page.locator(".practice")).not_to_contain_text("Throw a club")
    button(page, "Next board").click()
    expect(page.get_by_role("heading", name="Ann's <b>squeeze</b>")).to_be_visible()
    look(page, "own-named-pupil")
    button(page, "Play it").click()
    button(page, "Claim").click()
    button(page, "None: concede").click()
    page.get_by_role("button", name="concede the rest").click()
    expect(page.locator(".table-screen")).to_contain_text("3 were there")
    page.get_by_role("link", name="Back to the lesson").click()
    expect(button(page, "Board 2, played")).to_be_visible()
    button(page, "Send my results").click()
    page.get_by_label("Your name").fill("Di")
    open_screen(page, page.get_by_label("Link", exact=True).input_value())
    expect(page.locator(".class-right")).to_contain_text("Led the ♥3")
    expect(page.locator(".class-wrong")).to_contain_text("1 of 3 tricks")
    look(page, "own-class-play")
