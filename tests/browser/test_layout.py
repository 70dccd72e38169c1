"""Where things are: the table and the quiz at every size, Review in the history, and notices."""

import re

import pytest
from playwright.sync_api import expect

from bridgecard import stock_card
from bridgecard.card import ConventionCard
from bridgecard.practice.lesson import Lesson
from bridgecard.table.stored import board_from_json
from tests.browser.editor_steps import assert_accessible, dismiss_notices, drop
from tests.browser.table_player import Player
from tests.game.boards import DEAL

PHONES = [(375, 553), (844, 340), (320, 568), (390, 664), (667, 320)]
LARGE = [(768, 1024), (1024, 700), (1280, 720), (1920, 1080), (2560, 1300)]
SIZES = PHONES + LARGE
NOTE = "Count your <b>winners</b> before you play from dummy. " * 12 + "Then duck."
LONG_AUCTION = "1C 1D 1H 1S 2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S P P X P P"
FOUR_HEARTS = {"deal": DEAL, "dealer": "S", "auction": "1H P 3H P 4H P P P"}
TRANSFER = "S:K53.AQ9.K73.QJ52 987.JT8.QJT.AT98 AQJ42.K2.654.643 T6.76543.A982.K7"
LONG_SUITS = "S:AKQJT98765.2.2.2 432.AKQJT9876.3. .543.AKQJT98.543 ..7654.AKQJT9876"

HAND = ".seat-S .playing-card"
BOX = ".bidding-box .bid"
LATEST_CALLS = ".auction.fitted :is(th, tbody tr:last-child td)"
TOOLS = ".table-tools button"

# Each drawn element that matches: its box, and whether a finger reaches its middle and both its ends.
# The shield against a double tap is looked through, since it is there only for a moment.
MEASURE = """(selector) => [...document.querySelectorAll(selector)]
.filter((e) => e.checkVisibility()).map((e) => {
  const {x, y, width, height} = e.getBoundingClientRect();
  const top = (down) => document.elementsFromPoint(x + width / 2, y + down).find((at) => !at.style.zIndex);
  const reached = [2, height / 2, height - 2].every((down) => e.contains(top(down)));
  const inside = x >= 0 && y >= -0.5 && x + width <= innerWidth + 0.5 && y + height <= innerHeight + 0.5;
  const box = [x, y, width, height].map(Math.round);
  return {text: e.textContent.trim().slice(0, 30), box, seen: inside && reached};
})"""
FRAMES = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
REFUSE_WRITES = """() => {
  const {put} = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
  window.allowWrites = () => { IDBObjectStore.prototype.put = put; };
}"""


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate(FRAMES)


def in_view(page, *selectors):
    """The boxes of all that the selectors match, asserted to be there, on screen and uncovered."""
    boxes = []
    for selector in selectors:
        found = page.evaluate(MEASURE, selector)
        assert found, (page.viewport_size, selector)
        assert [each for each in found if not each["seen"]] == [], (page.viewport_size, selector)
        boxes += [each["box"] for each in found]
    return boxes


def at_every_size(page, *selectors, sizes=SIZES):
    boxes = {}
    for size in sizes:
        resize(page, size)
        assert page.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, size[0]]
        boxes[size] = in_view(page, *selectors)
    return boxes


@pytest.fixture(scope="module")
def seated(warm_page, site):
    player = Player(warm_page, site)
    player.sit(deal=DEAL, dealer="S")
    player.without_pauses()
    return player


@pytest.fixture
def south(seated):
    resize(seated.page, (1280, 720))
    dismiss_notices(seated.page)
    return seated


def test_hand_auction_and_box_are_in_view_and_stay_put_through_an_auction(south):
    page, places = south.page, []
    for dealer, auction in (("S", ""), ("W", "1NT 2C 2S"), ("E", LONG_AUCTION), ("E", "7NT")):
        south.sit(deal=DEAL, dealer=dealer, auction=auction, commentary=NOTE)
        expect(south.standing).to_have_text("Your call")
        if auction:
            south.button("Hint").click()
            expect(south.remark).to_contain_text("Hint:")
        parts = [LATEST_CALLS, TOOLS, ".prompt-words", *[".prompt-action button"] * bool(auction)]
        places.append({})
        for size in SIZES:
            at_every_size(page, *parts, sizes=[size])
            places[-1][size] = in_view(page, HAND), sorted(in_view(page, BOX))
    assert all(each == places[0] for each in places)
    for size, (hand, box) in places[0].items():
        assert len(hand) == 13 and len(box) == (14 if size in PHONES else 37)
        assert all(width >= 36 and height >= 44 for _, _, width, height in box), size


def test_six_rounds_of_bidding_show_whole_beside_a_hint(south):
    south.sit(deal=DEAL, dealer="E", auction=LONG_AUCTION)
    south.button("Hint").click()
    expect(south.remark).to_contain_text("Hint:")
    shown = at_every_size(south.page, ".felt .made-call")
    assert {len(calls) for calls in shown.values()} == {21}


def test_the_longest_explanation_moves_and_covers_nothing(south):
    south.sit(deal=DEAL, dealer="E", auction="1C", notes={"0": {"text": NOTE}}, commentary=NOTE)
    before = at_every_size(south.page, HAND, BOX)
    south.button("East: 1 club").click()
    expect(south.remark).to_contain_text("Then duck.")
    for size in SIZES:
        at_every_size(south.page, LATEST_CALLS, ".prompt-words", sizes=[size])
        assert in_view(south.page, HAND, BOX) == before[size]


def test_a_short_box_bids_by_level_and_suit_and_a_further_tap_makes_no_call(south):
    page = south.page
    resize(page, PHONES[0])
    south.sit(deal=DEAL, dealer="S")
    south.button("Level 2").tap()
    expect(south.button("2 hearts")).to_be_visible()
    south.button("Level 1").tap()
    ((x, y, width, height),) = in_view(page, ".bid-1H")
    south.button("1 heart").tap()
    expect(south.remark).to_contain_text("hearts")
    assert_accessible(page)
    south.button("Confirm 1 heart").tap()
    expect(page.locator(".felt .made-call")).to_have_count(4)
    expect(south.standing).to_have_text("Your call")
    assert page.evaluate(
        "([x, y]) => document.elementsFromPoint(x, y).some((e) => e.matches('.bid:disabled'))",
        [x + width / 2, y + height / 2],
    )


@pytest.mark.parametrize(
    ("board", "dummy"),
    [
        ({**FOUR_HEARTS, "cards": "SK S2 S9"}, ".seat-N .playing-card"),
        (
            {"deal": LONG_SUITS, "dealer": "S", "auction": "4S P P P", "cards": "HA H3 C6"},
            ".seat-N .playing-card",
        ),
        (
            {"deal": LONG_SUITS, "dealer": "W", "auction": "4H P P P", "cards": "DA D4"},
            ".seat-E :is(.playing-card, b)",
        ),
        (
            {"deal": LONG_SUITS, "dealer": "E", "auction": "5C P P P", "cards": "D2 D3 DA D4 DK D5"},
            ".seat-W :is(.playing-card, b)",
        ),
    ],
)
def test_hand_dummy_and_trick_are_in_view(south, board, dummy):
    south.sit(**board, commentary=NOTE)
    expect(south.standing).to_have_text("Your play, from South")
    south.button("Hint").click()
    expect(south.remark).to_contain_text("Hint:")
    for size in SIZES:
        at_every_size(south.page, dummy, ".felt .trick .playing-card", TOOLS, ".prompt button", sizes=[size])
        assert all(width >= 34 and height >= 44 for _, _, width, height in in_view(south.page, HAND)), size


def test_the_cards_keep_their_places_as_others_are_played(south):
    page = south.page
    resize(page, PHONES[0])
    south.sit(**FOUR_HEARTS, cards="SK S2 S9")

    def places():
        """Left edges and widths: a card that may be played stands a little higher."""
        return {each["text"]: each["box"][::2] for each in page.evaluate(MEASURE, HAND)}

    before, hand = places(), in_view(page, ".seat-S .hand")
    south.button("3 of spades").tap()
    expect(south.standing).to_contain_text("wins")
    after = places()
    assert len(after) == 12 and after.items() < before.items()
    assert in_view(page, ".seat-S .hand") == hand
    assert_accessible(page)


def test_the_table_fills_a_large_screen(south):
    south.sit(**FOUR_HEARTS, cards="SK S2 S9")
    for (width, height), boxes in at_every_size(south.page, ".felt", HAND, sizes=LARGE).items():
        (_, top, felt_width, felt_height), card = boxes[:2]
        assert felt_width > 0.72 * width and top + felt_height > 0.98 * height and card[2] > width / 23


def test_a_note_is_seen_at_every_size_and_can_be_read_whole(south):
    page = south.page
    south.sit(deal=DEAL, dealer="S", commentary="Duck <b>once</b>.")
    at_every_size(page, ".note-strip, .table-note")
    south.sit(deal=DEAL, dealer="S", commentary=NOTE)
    at_every_size(page, ".note-strip", sizes=PHONES)
    south.button(re.compile("Count your <b>winners")).tap()
    expect(south.dialog.locator(".table-note")).to_have_text(NOTE)
    south.button("Close").tap()


def test_the_menu_leads_away_where_the_masthead_has_given_way(south):
    south.sit(deal=DEAL, dealer="S")
    resize(south.page, PHONES[1])
    expect(south.page.locator(".masthead")).to_be_hidden()
    south.button("Menu").tap()
    south.dialog.get_by_role("link", name="My cards").tap()
    expect(south.page.get_by_role("heading", level=1)).to_have_text("My cards")
    in_view(south.page, ".masthead nav a")


@pytest.mark.parametrize("size", PHONES)
def test_the_quiz_is_in_view_and_stays_put_on_a_phone(south, size):
    page = south.page
    board = board_from_json({"deal": TRANSFER, "dealer": "S", "commentary": NOTE})
    resize(page, size)
    lesson = Lesson(str(size), ConventionCard("Ours", None, stock_card("sayc")["card_data"]), (board,))
    page.goto(lesson.link(south.site))
    expect(page.locator(".practice h1")).to_have_text(str(size))
    expect(page.locator('.practice-quiz[aria-busy="false"]')).to_be_visible()
    page.evaluate(FRAMES)
    hand = ".practice-baize .playing-card"
    before = in_view(page, hand), sorted(in_view(page, BOX))
    in_view(page, LATEST_CALLS, ".practice-note")
    south.button("Level 7").tap()
    south.button("7 notrump").tap()
    expect(page.locator(".practice-word")).to_contain_text("Why not 7NT")
    in_view(page, LATEST_CALLS, ".practice-note", ".practice-word", ".practice-turn button")
    assert in_view(page, hand) == before[0]
    south.button(re.compile("Go on with")).tap()
    south.button(re.compile("South: 1 notrump")).tap()
    page.evaluate(FRAMES)
    in_view(page, LATEST_CALLS)
    assert (in_view(page, hand), sorted(in_view(page, BOX))) == before


def test_a_review_is_one_step_in_the_history(south):
    page = south.page
    heading = page.get_by_role("heading", level=1)
    page.goto(f"{south.site}#cards")
    south.sit(**FOUR_HEARTS, claimed=10)
    south.button("Review the deal").click()
    expect(heading).to_contain_text("Review")
    page.go_back()
    expect(south.result).to_be_visible()
    page.go_forward()
    expect(heading).to_contain_text("Review")
    page.get_by_role("link", name="Practice").click()
    expect(heading).to_have_text("Practice")
    page.go_back()
    expect(heading).to_contain_text("Review")
    page.reload()
    expect(heading).to_contain_text("Review")
    south.button("Back to the table").click()
    expect(south.result).to_be_visible()
    page.wait_for_function("() => !history.state")
    assert page.url == f"{south.site}#table"
    page.go_back()
    expect(heading).to_have_text("My cards")


def test_a_notice_goes_with_its_screen_unless_it_came_of_leaving(south):
    page = south.page
    notices = page.locator(".notice")
    page.goto(f"{south.site}#cards")
    expect(page.get_by_role("heading", level=1)).to_have_text("My cards")
    drop(page, "shopping.txt", b"Eggs")
    expect(notices).to_contain_text(["shopping.txt could not be opened"])
    drop(page, "acol.json", stock_card("acol"))
    expect(page.get_by_role("heading", level=1)).to_have_text(stock_card("acol")["name"])
    assert ["is now among your cards" in text for text in notices.all_inner_texts()] == [True]
    for leave in (page.go_back, page.get_by_role("link", name="Practice", exact=True).click):
        drop(page, "shopping.txt", b"Eggs")
        expect(notices.filter(has_text="could not be opened")).to_be_visible()
        leave()
        expect(notices).to_have_count(0)


def test_a_notice_about_the_whole_page_stays_and_is_in_the_way_of_nothing(south):
    page = south.page
    south.sit(deal=DEAL, dealer="E", auction=LONG_AUCTION, commentary=NOTE)
    before = at_every_size(page, HAND, BOX)
    page.goto(f"{south.site}#cards")
    page.evaluate(REFUSE_WRITES)
    try:
        page.evaluate("(given) => card.setInput(given).catch(() => {})", stock_card("sayc"))
        warning = page.locator(".notice", has_text="storage is full").first
        expect(warning).to_be_visible()
        resize(page, PHONES[0])
        page.evaluate("scrollTo(0, document.documentElement.scrollHeight)")
        in_view(page, ".colophon a", ".notice button")
        page.get_by_role("link", name="Play", exact=True).click()
        expect(south.standing).to_have_text("Your call")
        expect(warning).to_be_visible()
        for size in SIZES:
            at_every_size(page, LATEST_CALLS, TOOLS, sizes=[size])
            assert in_view(page, HAND, BOX) == before[size]
        resize(page, PHONES[0])
        assert_accessible(page)
    finally:
        page.evaluate("allowWrites()")
        # What could not be stored would stay in this tab for the next file of tests.
        page.goto(south.site)
        page.reload()
