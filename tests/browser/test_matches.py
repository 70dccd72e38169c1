"""Matches and History in Chromium, with the score sheet's sessions."""

import json
import re

import pytest
from playwright.sync_api import expect

from bridgecard import read_deals
from bridgecard.page import sessions, table
from tests.browser.editor_steps import PHONE, assert_accessible, drop
from tests.browser.store_steps import go, kept, put, wait_for
from tests.browser.table_player import Player
from tests.table.test_matches import FIRST, RECORDS, SECOND, new_match, opened, played, result


@pytest.fixture(scope="module")
def south(warm_page, site):
    put(warm_page, "options", {"id": "table", "pace": 0, "hold": 0})
    return Player(warm_page, site)


def session_called(page, title):
    return next((each for each in kept(page, "sessions") if each["title"] == title), None)


def concede(south):
    south.button("Claim").click()
    south.button("None: concede").click()
    south.button(re.compile("concede the rest|Concede them all")).click()


def test_a_match_against_a_file_is_left_taken_up_and_sent_to_a_friend(south):
    page = south.page
    go(page, "match")
    page.get_by_label("From a file or link").check()
    with page.expect_file_chooser() as chooser:
        south.button(re.compile("file")).click()
    text = table.write(RECORDS, "pbn").encode()
    chooser.value.set_files({"name": "Cup <b>.pbn", "mimeType": "text/plain", "buffer": text})
    expect(page.get_by_text("2 of 2 boards chosen")).to_be_visible()
    assert_accessible(page)
    south.button("Start the match").click()
    south.button("Play board 1").click()
    expect(south.standing).to_have_text("Your call")
    south.type("1H")
    expect(page.locator(".made-call:visible")).to_have_count(4)
    south.button("Undo").click()
    expect(page.locator(".made-call:visible")).to_have_count(0)
    south.type("4H")
    south.button("Start the play").click()
    expect(south.standing).to_have_text("Your play, from North")
    south.page.locator(".seat-S button").first.click(force=True)
    expect(south.remark).to_contain_text("It is dummy's turn")

    south.menu("New deal")
    expect(page.locator(".table-side")).not_to_contain_text("Match score")
    go(page, "match")
    south.button("Carry on: Cup <b>").click()
    expect(south.standing).to_have_text("Your play, from North")
    concede(south)
    expect(south.result).to_contain_text("0% on this board with Undo")
    expect(south.button("Undo")).to_have_attribute("aria-disabled", "true")
    south.button(re.compile("Play it again")).click()
    expect(south.standing).to_have_text("Your play, from North")
    south.button("Claim").click()
    south.button("10").click()
    expect(south.result).to_contain_text(re.compile(r"We score \+420\s*The first time: .* points better"))
    expect(south.button(re.compile("score sheet"))).to_have_count(0)
    south.button(re.compile("Back to the match")).click()
    expect(page.locator(".match-standing")).to_contain_text("You have 0% after 1 of 2 boards")

    south.button("Invite a friend").click()
    south.dialog.get_by_label("Your name").fill("Ann")
    link = south.dialog.get_by_label("Link", exact=True)
    wait_for(lambda: sessions.from_link(link.input_value())["player"] == "Ann", page)
    bo = sessions.match_received(sessions.from_link(link.input_value()), None, "bo")
    reply = sessions.match_link(played(played({**bo, "player": "<i>Bo"}, 0, 10), 1, 10))
    for said in ("<i>Bo's link adds 2 results", "You already have all"):
        go(page, reply)
        expect(page.locator(".notices")).to_contain_text(said)
        expect(page.locator(".match-friend")).to_have_count(1)
    expect(page.locator(".callout")).to_contain_text("you have 0% and <i>Bo has 66.7%")
    page.locator(".match-board summary").click()
    assert_accessible(page)
    south.button("<i>Bo's bidding and play").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("made")
    page.keyboard.press("Escape")
    expect(page.locator(".match-standing")).to_be_visible()
    page.locator(".match-board summary").click()
    south.button("<i>Bo's bidding and play").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("made")
    page.locator('.masthead a[href="#table"]').click()
    expect(page.locator(".table-layout")).to_be_visible()

    go(page, "history")
    south.button("Check the boards").click()
    expect(page.get_by_role("table", name="Progress").locator("td")).to_have_text(["0%", "1", "5"])
    expect(south.button("Retry my mistakes: 1 board")).to_be_visible()


def test_an_invitation_makes_one_match_and_spoils_nothing(south):
    link = sessions.match_link(played({**new_match(), "id": "invited", "title": "Invited"}, 0, 10))
    for _ in range(2):
        go(south.page, link)
        south.page.wait_for_url("**/#match=invited")
        expect(south.page.locator(".callout")).to_contain_text("Ann has played 1 board")
    expect(south.page.locator("main")).not_to_contain_text("420")
    assert [each["title"] for each in kept(south.page, "sessions")].count("Invited") == 1


def test_the_sheet_keeps_its_boards_and_takes_them_back_with_its_lines(south):
    page = south.page
    put(page, "sheets", {"id": "rubber", "lines": [{"id": "old", "result": "Passed out", "entries": []}]})

    def tricks():
        line = kept(page, "sheets")
        ids = [each["id"] for sheet in line if sheet["id"] == "rubber" for each in sheet["lines"]]
        found = [entry for each in kept(page, "sessions") for entry in each["boards"] if entry["id"] in ids]
        return sorted(entry["board"]["claimed"] for entry in found)

    for claimed in (10, 11):
        south.sit(**result(FIRST, "4H", claimed))
        south.button(re.compile("Add to the score sheet")).click()
        expect(south.button(re.compile("On the score sheet"))).to_be_visible()
    wait_for(lambda: tricks() == [10, 11], page)
    (session,) = (each for each in kept(page, "sessions") if each["boards"][-1]["board"].get("claimed") == 11)
    assert len(session["boards"]) == 2

    def count():
        return len(next(each for each in kept(page, "sessions") if each["id"] == session["id"])["boards"])

    south.menu("Score sheet")
    south.button("Take off the last deal").click()
    wait_for(lambda: count() == 1, page)
    south.button(re.compile("^Bring back The score of 4")).first.click()
    wait_for(lambda: count() == 2, page)
    expect(south.dialog.locator(".sheet-deals li")).to_have_count(3)
    south.dialog.locator(".sheet-deals button").first.click()
    expect(page.get_by_role("heading", level=1)).to_contain_text(re.compile("Review: .* made$"))
    page.keyboard.press("Escape")
    put(page, "sheets", {"id": "rubber", "lines": []})


def test_history_retries_an_east_west_mistake_and_deletes_with_undo(south):
    page = south.page
    departure = {"index": 1, "seat": "W", "by": "player", "call": "7S"}
    findings = {"version": 1, "bidding": {"departures": [departure]}}
    entry = sessions.scored(
        {"id": "1", "board": result(FIRST, "1H 7S", 5), "seat": "W", "findings": findings}
    )
    for day in (1, 2):
        about = {
            "id": f"club{day}",
            "title": f"Club {day}",
            "date": f"2099-01-0{day}",
            "cardId": "stock:acol",
        }
        put(page, "sessions", {**about, "ours": "acol", "boards": [entry]})
    page.set_viewport_size(PHONE)
    go(page, "history")
    expect(page.locator(".chart.faults .chart-bar")).to_have_text(["10", "10"])
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    page.set_viewport_size({"width": 1280, "height": 720})
    south.button("Retry my mistakes: 1 board").click()
    expect(south.standing).to_have_text("Your call")
    expect(page.locator(".seat-S .of-S .playing-rank")).to_have_text(["K", "Q", "J"])
    expect(page.locator(".made-call:visible")).to_have_count(1)
    while south.wait() == "call":
        before = south.moves()
        south.type("P")
        expect(page.get_by_role("log")).not_to_have_text(before, use_inner_text=True)

    go(page, "history")
    expect(page.get_by_role("table", name="Progress")).to_be_visible()
    expect(south.button(re.compile("Retry my mistakes|Retry mistakes: Club"))).to_have_count(0)
    south.button("Boards and more: Club 2").click()
    south.dialog.get_by_label("Name").fill("Tuesday/teams")
    south.button("Rename").click()
    with page.expect_download() as download:
        south.button("Download as PBN").click()
    assert download.value.suggested_filename == "Tuesday-teams.pbn"
    assert str(read_deals(download.value.path().read_bytes()).boards[0].contract) == "7S"
    south.button("Delete").click()
    expect(south.button("Boards and more: Tuesday/teams")).to_have_count(0)
    south.button("Undo").click()
    expect(south.button("Boards and more: Tuesday/teams")).to_be_visible()


def test_a_backup_adds_a_matchs_later_boards_once(south):
    match = {**opened(new_match()), "id": "restored", "title": "Restored", "date": "2026-01-01"}
    put(south.page, "sessions", played(match, 0, 10))
    later = played(played(match, 0, 12), 1, 9)
    backup = {
        "schema": "bridge-classroom/cards@v1",
        "cards": [],
        "bridgecard": {"version": 1, "sessions": [later]},
    }
    for said in ("Restored 1 session", "You already had everything"):
        go(south.page, "cards")
        drop(south.page, "backup.json", json.dumps(backup).encode())
        expect(south.page.locator(".notices")).to_contain_text(said)
    assert [each["board"]["claimed"] for each in session_called(south.page, "Restored")["boards"]] == [10, 9]


def test_next_deal_stays_in_a_file_and_its_export_adds_nothing(south):
    south.sit(**FIRST)
    boards = [
        result({**board, "number": number}, "P P P 4H", 3) for board, number in ((SECOND, "9"), (FIRST, "2"))
    ]
    drop(south.page, "pairs.pbn", table.write(boards, "pbn").encode())
    expect(south.dialog).to_contain_text("Added 2 deals")
    expect(south.button("Review these boards as a session")).to_be_visible()
    south.dialog.get_by_label(re.compile("^Paste")).fill(table.write(boards, "lin"))
    south.button("Add").click()
    expect(south.dialog).to_contain_text("Added 0 deals. You already had 2 deals.")
    south.button("Play: pairs, Board 9").click()
    expect(south.standing).to_have_text("Your lead")
    concede(south)
    south.button(re.compile("Next deal")).click()
    expect(south.page.locator(".table-side")).to_contain_text("Board 2")
    expect(south.standing).to_have_text("Your lead")


@pytest.mark.parametrize(
    ("width", "rows"), [(320, 2), (390, 2), (561, 1), (701, 1), (768, 1), (881, 1), (1201, 1)]
)
def test_the_masthead_fits(south, width, rows):
    go(south.page, "history")
    south.page.set_viewport_size({"width": width, "height": 900})
    boxes = [link.bounding_box() for link in south.page.locator(".masthead nav a").all()]
    assert len({box["y"] for box in boxes}) == rows
    assert all(box["x"] + box["width"] <= width and box["height"] >= 44 for box in boxes)
