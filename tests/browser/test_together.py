"""Bidding with partner. Where partner is on another device, Python plays his part."""

import json
import re
from dataclasses import replace

from playwright.sync_api import expect

from bridgecard.game import Call
from bridgecard.together import links, turns, views
from bridgecard.together.sets import Settlement
from tests.browser.editor_steps import assert_accessible, drop, open_screen
from tests.together.sets import NOTRUMP, N, bid

ONE_BOARD = f'[Board "5"]\n[Dealer "S"]\n[Deal "{NOTRUMP}"]'
RANGE = "card.getInput().card_data.notrump.one_nt.range_min"


def press(page, name):
    # By keyboard, since a second tap on one spot is taken for a double tap.
    page.get_by_role("button", name=name).first.press("Enter")


def call(page, made):
    page.locator(f".bid-{made}").press("Enter")


def open_link(page, bidding):
    open_screen(page, f"together={links.pack(bidding, N)}")


def test_one_device_is_covered_between_turns_and_a_call_can_be_taken_back(warm_page):
    page = warm_page
    open_screen(page, "together")
    page.get_by_label("Your name").fill("<b>Ann")
    page.get_by_label("Your card").select_option("stock:sayc")
    page.get_by_label("On this device").check()
    page.get_by_label("From a file or link").check()
    page.get_by_label("Paste deals or links").fill(ONE_BOARD)
    press(page, "Start")
    expect(page.get_by_role("heading", name="Pass the device to <b>Ann (South)")).to_be_visible()
    expect(page.get_by_label("Your hand")).to_have_count(0)
    press(page, "show my hand")
    call(page, "1S")
    press(page, "Take back the call on board 5")
    call(page, "1NT")
    press(page, "Hide my hand")
    expect(page.get_by_role("heading", name="Pass the device to North")).to_be_visible()
    expect(page.get_by_label("Your hand")).to_have_count(0)
    page.get_by_label("Your card").select_option("stock:acol")
    press(page, "show my hand")
    expect(page.get_by_text("You are North, with 11 HCP")).to_be_visible()
    press(page, "South: 1 notrump")
    expect(page.locator(".practice-auction > p")).to_contain_text("12–14")
    call(page, "P")
    press(page, "Hide my hand")
    expect(page.get_by_role("group", name="Misunderstanding")).to_contain_text("1NT range")
    expect(page.get_by_text("This set is a session in")).to_be_visible()
    expect(page.get_by_text(re.compile(r"Over \d+ layouts"))).to_be_visible()
    press(page, "Stop")
    assert_accessible(page)
    expect(page.get_by_role("button", name="Go on", exact=True)).to_be_visible()


def test_links_in_any_order_lose_nothing_and_a_settlement_can_be_undone(warm_page):
    page = warm_page
    first, second = bid("1NT 2D", north="acol"), bid("1NT 2D 2H 3NT", north="acol")
    open_link(page, first)
    press(page, "I am Ann (South)")
    press(page, "show my hand")
    call(page, "2H")
    press(page, "Make the link")
    sent = page.get_by_label("Link", exact=True).input_value()
    assert links.unpack(sent).bidding == bid("1NT 2D 2H", north="acol")
    page.evaluate("(link) => { location.href = link }", sent)
    expect(page.get_by_text("You sent this link yourself.")).to_be_visible()
    expect(page.get_by_role("heading", name="It is Bob's turn")).to_be_visible()
    open_link(page, second)
    expect(page.get_by_text("brings new calls on 1 board")).to_be_visible()
    open_link(page, first)
    expect(page.get_by_text("is an earlier one")).to_be_visible()
    expect(page.get_by_role("heading", name="It is your turn, Ann")).to_be_visible()
    open_link(page, bid("1NT 2C", north="acol"))
    expect(page.get_by_role("button", name="Go on with this one instead")).to_be_visible()

    over = turns.after_calls(second, N.partner, {0: Call.parse("P")})
    open_link(page, over.settling("1NT", Settlement(0, N, N, ("notrump.one_nt.range_min",))))
    expect(page.get_by_role("region", name="Settled")).to_contain_text("1NT range: 12 to 14")
    press(page, "Put it on my card")
    page.wait_for_function(f"() => card.getInput() && {RANGE} === 12")
    expect(page.get_by_role("button", name="Undo").first).to_be_enabled()
    press(page, "Undo")
    page.wait_for_function(f"() => {RANGE} === 15")
    expect(page.get_by_role("button", name="Play it Bob's way")).to_be_enabled()
    answer = links.unpack(page.get_by_label("Link", exact=True).input_value()).bidding
    assert answer.settlements["1NT"] == Settlement(2, N.partner)

    # A line in the notes comes off her card when a later decision takes its place.
    blank = {"hcp": None, "lengths": {}, "balanced": None, "forcing": False, "alert": False, "exact": False}
    line = {"auction": "", "call": "1NT", "text": "14-16 HCP, balanced", **blank}
    noted = answer.settling("1NT", Settlement(0, N, meanings=(line,)))
    hers = noted.settling("1NT", Settlement(0, N, N.partner, ("notrump.one_nt.range_min",)))
    for bidding, said, is_noted in ((noted, "in the notes", True), (hers, "Ann's way", False)):
        open_link(page, bidding)
        expect(page.get_by_role("region", name="Settled")).to_contain_text(said)
        press(page, "Put it on my card")
        expect(page.get_by_role("region", name="Settled")).to_contain_text("Your card says so")
        assert ("14-16 HCP" in page.evaluate("JSON.stringify(card.getInput())")) == is_noted
    open_screen(page, "together=v1.AAAA")
    expect(page.get_by_role("alert")).to_contain_text("cut short")


def test_a_backup_adds_its_calls_to_a_set_that_is_here(warm_page):
    page = warm_page
    early, late = (replace(bid(calls), salt=7) for calls in ("1NT 2D", "1NT 2D 2H"))
    open_link(page, early)
    press(page, "I am Ann (South)")
    expect(page.get_by_role("heading", name="It is your turn, Ann")).to_be_visible()
    record = {"id": late.id, "state": links.pack(late), "about": views.about(late), "seat": "S"}
    backup = {
        "schema": "bridge-classroom/cards@v1",
        "cards": [],
        "bridgecard": {"version": 1, "biddings": [record]},
    }
    open_screen(page, "cards")
    drop(page, "backup.json", json.dumps(backup).encode())
    expect(page.locator(".notices")).to_contain_text("Restored 1 bidding set")
    open_screen(page, f"together={late.id}")
    expect(page.get_by_role("heading", name="It is Bob's turn")).to_be_visible()
