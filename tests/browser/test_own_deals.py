"""A teacher's own deals in Chromium: endings, unknown hands, Construct and "play this"."""

import pytest
from playwright.sync_api import expect

from bridgecard import read_deals
from bridgecard.table.files import to_link
from bridgecard.table.stored import board_from_json
from tests.browser.editor_steps import assert_accessible
from tests.browser.table_player import Player
from tests.game.boards import DEAL
from tests.table.test_own_deals import NORTH, SOUTH, SQUEEZE


@pytest.fixture(scope="module")
def south(warm_page, site):
    player = Player(warm_page, site)
    player.sit(deal=DEAL, dealer="S")
    player.without_pauses()
    return player


def follow(south, **board):
    south.page.goto(f"{south.site}#{to_link(board_from_json(board, partial=True))}")
    south.page.wait_for_url("**/#table")


def test_an_ending_is_played_out_and_not_scored(south):
    follow(south, **SQUEEZE)
    expect(south.page.locator(".seat.face-up")).to_have_count(4)
    south.type("ac")
    expect(south.standing).to_have_text("Your play, from North")
    south.type("kh")
    south.button("Next trick").click()
    south.button("Claim").click()
    south.button("All 2").click()
    expect(south.result).to_contain_text("You took 3 of 3 tricks; 3 were there")
    expect(south.page.get_by_role("button", name="score sheet")).to_have_count(0)
    south.page.get_by_role("button", name="Review the ending").click()
    expect(south.page.get_by_text("South takes 3 of 3")).to_be_visible()
    south.button("Back to the table").click()


def test_a_problem_is_shown_with_its_hands_unknown_and_then_dealt(south):
    follow(south, deal=f"N:{NORTH} - {SOUTH} -", contract="4H")
    expect(south.page.locator(".compass-E")).to_contain_text("unknown")
    assert_accessible(south.page)
    south.button("Save or share").click()
    south.dialog.get_by_label("Name").fill("Two hands")
    south.button("Save").click()
    expect(south.dialog).to_contain_text("Saved as “Two hands”")
    (board,) = read_deals(south.dialog.get_by_label("Link to this deal").input_value(), partial=True).boards
    assert (board.title, len(board.deal.unknown)) == ("Two hands", 2)
    south.button("Close").click()
    south.button("Deal the rest and play").click()
    expect(south.standing).to_have_text("Your play, from North")


def test_a_constructed_slam_is_edited_and_sent_to_be_played(south):
    field = south.dialog.get_by_label
    south.menu("Construct a deal")
    south.button("Start again").click()
    field("East's cards").fill("AKQJxx.Ax.Kx.Ax")
    field("Level").select_option("6")
    field("Trumps").select_option("S")
    field("Declarer").select_option("E")
    field("Opening lead").fill("QH")
    field("Name").fill("Slam")
    south.button("Save it for later").click()
    expect(south.dialog.get_by_role("status").last).to_contain_text("East has only 12 cards")
    field("East's cards").fill("AKQJxx.Ax.Kx.Axx")
    south.button("Save it for later").click()
    expect(south.dialog).to_contain_text("Saved as “Slam”")
    south.button("Close").click()

    south.menu("Saved and sample deals")
    south.button("Edit: Slam").click()
    field("Note for the player").fill("Count your losers.")
    south.button("Save the changes").click()
    expect(south.dialog).to_contain_text("Saved as “Slam”")
    south.button("Share it").click()
    south.page.get_by_role("button", name="play this 6").click()
    expect(south.dialog.get_by_role("status")).to_contain_text("cop")
    south.page.goto(field("Link to this deal").input_value())
    expect(south.page.get_by_role("heading", level=1)).to_contain_text("by South")
    expect(south.page.locator(".table-note")).to_contain_text("Count your losers.")
    expect(south.page.locator(".trick-W")).to_contain_text("Q")
    south.menu("Save or share")
    expect(south.page.get_by_text("hidden until you have")).to_be_visible()
