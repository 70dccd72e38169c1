"""The table in Chromium: whole deals by keyboard and by taps, and everything around them."""

import re

import pytest
from playwright.sync_api import expect

from bridgecard import read_deals, stock_card
from tests.browser.editor_steps import PHONE, assert_accessible, drop
from tests.browser.store_steps import put
from tests.browser.table_player import Player
from tests.game.boards import DEAL

FOUR_HEARTS = {"deal": DEAL, "dealer": "S", "auction": "1H P 3H P 4H P P P"}
TWO_HEARTS = {**FOUR_HEARTS, "auction": "1H P 2H P P P"}
TEN_SPADES = "S:AKQJT98765.2.2.2 432.AKQJT9876.3. .543.AKQJT98.543 ..7654.AKQJT9876"
RANKS = {"ace": "A", "king": "K", "queen": "Q", "jack": "J", "10": "T"}


@pytest.fixture(scope="module")
def south(warm_page, site):
    player = Player(warm_page, site)
    player.sit(deal=DEAL, dealer="S")
    player.without_pauses()
    return player


def test_a_whole_deal_by_keyboard(south):
    keys = south.page.keyboard
    south.sit(deal=DEAL, dealer="S")
    south.type("8s")
    expect(south.remark).to_contain_text("No such call")
    keys.type("1n")
    expect(south.remark).to_contain_text("15–17")
    keys.press("Delete")
    expect(south.page.locator("#table-entry")).to_have_value("")
    keys.type("7c")
    keys.press("Escape")
    calls, offered = ["4h"], []

    def card():
        names = south.playable().locator(".visually-hidden").all_text_contents()
        rank, _, suit = names[0].split()
        typed = RANKS.get(rank, rank) + suit[0].upper()
        if len(names) == 1:
            expect(south.page.locator("#table-entry")).to_have_value(typed)
            offered.append(typed)
        south.type(typed.lower() * (len(names) > 1))

    played = south.play_out(
        call=lambda: south.type(calls.pop() if calls else "p"), card=card, pause=lambda: keys.press("Space")
    )
    assert played in (13, 26) and offered
    assert sum(map(int, south.page.locator(".table-tricks b").all_inner_texts())) == 13
    expect(south.result).to_contain_text("the line")
    keys.press("4")
    expect(south.page.get_by_text("Par is +420")).to_be_visible()
    keys.press("ArrowRight")
    expect(south.page.locator(".review-remark")).to_contain_text("The convention card says")
    keys.press("End")
    assert south.page.locator(".compass s").count() == 52
    assert_accessible(south.page)
    keys.press("Escape")
    keys.press("3")
    expect(south.page.locator(".table-tricks")).to_have_text(re.compile(r"We 0\s+They 0"))


@pytest.fixture
def on_a_phone(south):
    size = south.page.viewport_size
    south.page.set_viewport_size(PHONE)
    yield
    south.page.set_viewport_size(size)


@pytest.mark.usefixtures("on_a_phone")
def test_a_whole_deal_by_taps_on_a_phone_and_through_a_reload(south):
    sheet = south.page.get_by_role("table", name="Rubber score")
    south.sit(**TWO_HEARTS, claimed=8)
    south.button("Add to the score sheet").tap()
    expect(sheet).to_contain_text("60 for 2♥")
    score = sheet.inner_text()
    south.sit(deal=DEAL, dealer="W", vul="EW", auction="1C P 1S")
    south.button("East: 1 spade").tap()
    expect(south.remark).to_contain_text("spades")
    assert_accessible(south.page)

    def call():
        south.button("Pass").tap()
        south.button("Confirm Pass").tap()

    def card():
        if south.page.locator(".seat-S button").count() == 10 and not reloaded:
            reloaded.append(south.page.locator(".felt").inner_text())
            south.page.reload()
            expect(south.page.locator(".felt")).to_have_text(reloaded[0], use_inner_text=True)
            expect(sheet).to_have_text(score, use_inner_text=True)
            assert_accessible(south.page)
        # A reload empties the log of moves, so the log as it is now is what the tap must change.
        before = south.moves()
        south.playable().last.tap()
        expect(south.page.get_by_role("log")).not_to_have_text(before, use_inner_text=True)

    reloaded = []
    played = south.play_out(call=call, card=card, pause=south.page.locator(".prompt-action button").tap)
    assert played in (13, 26) and reloaded
    south.button("Add to the score sheet").tap()
    expect(south.button("On the score sheet")).to_be_visible()
    assert_accessible(south.page)
    expect(sheet).not_to_have_text(score, use_inner_text=True)
    south.menu("Score sheet")
    for name in ("Zero the score sheet", "Yes, zero it", "Close"):
        south.button(name).tap()


@pytest.mark.usefixtures("on_a_phone")
@pytest.mark.parametrize(
    "board",
    [
        {**FOUR_HEARTS, "cards": "SK S2 S9"},
        {"deal": TEN_SPADES, "dealer": "S", "auction": "4S P P P", "cards": "HA H3 C6"},
    ],
)
def test_a_long_row_of_cards_fits_a_phone(south, board):
    south.sit(**board)
    expect(south.standing).to_have_text("Your play, from South")
    edges = south.page.eval_on_selector_all(
        ".seat-S .playing-card", "(cards) => cards.map((card) => card.getBoundingClientRect().right)"
    )
    assert len(edges) == 13 and max(edges) < PHONE["width"]


def test_wrong_cards_hint_undo_and_claim(south):
    south.sit(**FOUR_HEARTS, cards="SK")
    south.type("AS")
    expect(south.remark).to_contain_text("No such card")
    south.type("KH")
    expect(south.remark).to_contain_text("North must follow suit")
    assert_accessible(south.page)
    south.button("Menu").focus()
    south.page.keyboard.press("?")
    expect(south.remark).to_contain_text(re.compile(r"Hint:.*of spades.*– \w+"))
    south.page.keyboard.press("Enter")
    expect(south.standing).to_have_text("Your play, from South")
    assert re.search(r"East: \w+ of spades\. Your turn to play from South", south.moves())
    south.button("Undo").click()
    expect(south.standing).to_have_text("Your play, from North")
    south.button("Claim").click()
    south.button("All 13").click()
    expect(south.dialog).to_contain_text("The claim is refused")
    south.dialog.get_by_role("button", name="10", exact=True).click()
    expect(south.result).to_contain_text("by South, made")


def test_the_focus_follows_the_play_for_arrow_keys(south):
    south.sit(**FOUR_HEARTS, cards="SK")
    south.button("7 of spades").focus()
    south.page.keyboard.press("ArrowRight")
    expect(south.button("6 of spades")).to_be_focused()
    south.page.keyboard.press("Enter")
    expect(south.button("8 of spades")).to_be_focused()


def test_a_rubber_is_scored_and_zeroed(south):
    sheet = south.page.locator(".table-side .sheet-standing")
    south.sit(**FOUR_HEARTS, claimed=10)
    south.button("Add to the score sheet").click()
    expect(sheet).to_have_text("We have a game.")
    south.button("Next deal").click()
    expect(south.page.locator(".table-bar")).to_contain_text("N–S vulnerable")
    south.sit(**FOUR_HEARTS, vul="NS", claimed=11)
    south.button("Add to the score sheet").click()
    expect(sheet).to_have_text("North–South win the rubber. Totals: we 970, they 0.")
    south.menu("Score sheet")
    south.button("Zero the score sheet").click()
    assert_accessible(south.page)
    south.button("Yes, zero it").click()
    expect(sheet).to_have_text("No game yet.")
    south.button("Close").click()
    south.choose({"Scoring": "Duplicate, against par in IMPs"})
    expect(south.result).to_contain_text("+1 IMP against par")
    south.choose({"Scoring": "Rubber bridge"})


def test_the_robots_are_told_the_part_score(south):
    south.sit(**TWO_HEARTS, claimed=8)
    south.button("Add to the score sheet").click()
    south.button("Next deal").click()
    expect(south.page.locator(".table-bar")).to_contain_text("We have 60 on")
    south.menu("Score sheet")
    south.button("Take off the last deal").click()
    south.button("Close").click()
    expect(south.page.locator(".table-bar")).not_to_contain_text("60 on")


def test_matchpoints_have_a_traveller_and_a_sheet_that_outlasts_a_reload(south):
    south.choose({"Scoring": "Matchpoints, against robot tables"})
    south.sit(**FOUR_HEARTS, claimed=13)
    expect(south.result).to_contain_text("100%: 14 of 14 matchpoints")
    rows = south.page.get_by_role("table", name="Traveller").locator("tbody tr")
    expect(rows).to_have_count(8)
    expect(rows.first).to_contain_text("You")
    south.button("Add to the score sheet").click()
    south.sit(**FOUR_HEARTS, claimed=2)
    expect(south.result).to_contain_text("0%: 0 of 14 matchpoints")
    south.button("Add to the score sheet").click()
    sheet = south.page.locator(".table-side .sheet-standing")
    expect(sheet).to_have_text("You have 50% after 2 boards.")
    south.page.reload()
    expect(sheet).to_have_text("You have 50% after 2 boards.")
    south.menu("Score sheet")
    south.dialog.locator("summary").first.click()
    expect(south.dialog.get_by_role("table", name="Traveller")).to_contain_text("+510")
    assert_accessible(south.page)
    south.button("Close").click()
    south.choose({"Scoring": "Rubber bridge"})


def test_constructing_a_deal(south):
    south.sit(deal=DEAL, dealer="S")
    south.menu("Construct a deal")
    south.button("Start again").click()  # the tab keeps the last draft
    south.dialog.get_by_role("button", name="ace of spades").click()
    south.page.keyboard.press("s")
    south.page.keyboard.press("Enter")
    expect(south.dialog).to_contain_text("already dealt to North")
    assert_accessible(south.page)
    south.dialog.get_by_label("South's cards").fill("- AKQJ1098765432 - -")
    for label, choice in {"Level": "7", "Doubled": "Doubled", "Declarer": "East"}.items():
        south.dialog.get_by_role("combobox", name=label).select_option(label=choice)
    south.button("Play this contract").click()
    expect(south.page.get_by_role("heading", level=1)).to_have_text("7NT doubled by East")
    expect(south.page.locator(".seat-S .of-H")).to_have_count(13)


def test_saving_and_bringing_in_deals(south):
    name = '<img src=x> "Tuesday"'
    south.sit(**FOUR_HEARTS, cards="SK")
    south.menu("Save or share")
    south.dialog.get_by_label("Name").fill(name)
    south.button("Save").click()
    expect(south.dialog).to_contain_text(f"Saved as “{name}”")
    link = south.dialog.get_by_label("Link to this deal").input_value()
    assert list(map(str, read_deals(link).boards[0].cards)) == ["SK"]
    assert read_deals(link).boards[0].title == name
    south.button("Close").click()
    expect(south.page.get_by_role("heading", name=name)).to_be_visible()

    south.menu("Saved and sample deals")
    text = f'[Board "1"]\n[Deal "{DEAL}"]\n\n[Board "2"]\n[Deal "N:AKQ"]\n'
    with south.page.expect_file_chooser() as chooser:
        south.button("Open a PBN or LIN file").click()
    chooser.value.set_files({"name": "club.pbn", "mimeType": "text/plain", "buffer": text.encode("utf-16")})
    expect(south.dialog).to_contain_text("club.pbn: Board 2 was skipped")
    assert_accessible(south.page)
    south.button("Rename: club, Board 1").click()
    south.type("First")
    south.button("Delete: First").click()
    expect(south.button("Bid: First")).to_have_count(0)
    south.button("Bring it back").click()
    expect(south.button("Bid: First")).to_be_visible()
    with south.page.expect_download() as download:
        south.button("Download as LIN").click()
    assert {board.title for board in read_deals(download.value.path().read_bytes()).boards} == {"First", name}

    south.button("Play: The hold-up").click()
    expect(south.page.locator(".table-note")).to_contain_text("You must lose the lead")
    south.menu("Saved and sample deals")
    south.button(f"Carry on: {name}").click()
    expect(south.standing).to_have_text("Your play, from North")


def test_a_set_of_boards_from_another_screen(south):
    boards = [{**FOUR_HEARTS, "claimed": 10, "commentary": note} for note in ("First note", "Second note")]
    lesson = {
        "boards": boards,
        "title": "Finesses",
        "ours": "acol",
        "back": {"address": "cards", "label": "Done"},
    }
    south.sit(deal=DEAL, dealer="S")
    south.page.goto(f"{south.site}#cards")
    put(
        south.page,
        "games",
        {"id": "a", "line": "a", "board": boards[0], "set": lesson, "at": 0, "noteOpen": True},
        tell=False,
    )
    south.page.evaluate("sessionStorage['bridgecard.v1.table.game'] = '\"a\"'; location.hash = 'table'")
    side = south.page.locator(".table-side")
    expect(side).to_contain_text(re.compile(r"Finesses, deal 1 of 2\s+First note.*We play Acol", re.DOTALL))
    south.button(re.compile("Next deal")).click()
    expect(side).to_contain_text("Second note")
    south.button("Done").click()
    south.page.wait_for_url("**/#cards")


def test_a_broken_link_leaves_the_deal_in_progress(south):
    south.sit(**FOUR_HEARTS, cards="SK")
    south.page.goto(f"{south.site}#deal=v1.AAAA")
    expect(south.page.get_by_role("alert")).to_contain_text("The link")
    expect(south.standing).to_have_text("Your play, from North")
    south.button("Dismiss").click()


@pytest.mark.parametrize("item", ["Instructions", "Bridge for beginners", "Options"])
def test_the_other_dialogs_are_accessible(south, item):
    south.sit(deal=DEAL, dealer="S")
    south.menu(item)
    assert_accessible(south.page)
    south.page.keyboard.press("Escape")
    expect(south.dialog).to_have_count(0)


def test_we_play_the_open_card_and_they_play_theirs(south):
    south.page.evaluate("(acol) => card.setInput({...acol, name: 'Ours'})", stock_card("acol"))
    south.sit(deal=DEAL, dealer="S")
    expect(south.page.locator(".table-side")).to_contain_text("We play Ours")
    south.button("1 notrump").click()
    expect(south.remark).to_contain_text("12–14")
    south.choose({"The opponents play": stock_card("sayc")["name"]})
    south.sit(deal=DEAL, dealer="E", auction="1NT")
    south.button("East: 1 notrump").click()
    expect(south.remark).to_contain_text("15–17")


def test_an_announcement_stands_under_its_call(south):
    south.page.evaluate("(sayc) => card.setInput(sayc)", stock_card("sayc"))
    south.sit(deal=DEAL, dealer="S")
    expect(south.standing).to_have_text("Your call")
    south.page.keyboard.type("1n")
    expect(south.remark).to_contain_text("Announced: “15 to 17”")
    south.page.keyboard.press("Enter")
    expect(south.page.locator(".made-1NT small")).to_have_text("15 to 17")
    assert "announced: 15 to 17" in south.moves()


def test_a_file_dropped_on_the_table_is_taken_for_deals(south):
    south.sit(deal=DEAL, dealer="S")
    drop(south.page, "teams.pbn", f'[Board "9"]\n[Deal "{DEAL}"]\n'.encode())
    expect(south.button("Bid: teams, Board 9")).to_be_visible()
    south.button("Close").click()


def test_one_of_a_suit_is_spoken_in_the_singular(south):
    south.sit(deal=DEAL, dealer="S", auction="1S P P P", claimed=7)
    expect(south.page.get_by_role("heading", level=1)).to_have_accessible_name("1 spade by South")
