"""The bidding explorer, agreements of one's own, and the editor's account of what the robots play."""

import pytest
from playwright.sync_api import expect

import bridgecard
from tests.browser.editor_steps import (
    DESKTOP,
    PHONE,
    assert_accessible,
    button,
    control,
    dismiss_notices,
    open_card,
    open_one,
    record,
)


@pytest.fixture
def page(warm_page):
    warm_page.set_viewport_size(DESKTOP)
    dismiss_notices(warm_page)
    return warm_page


def explore(page, card):
    open_card(page, card)
    page.get_by_role("link", name="Explore the bidding").click()
    button(page, "Start again").click(force=True)
    at_turn(page, "North")


def at_turn(page, seat):
    expect(page.locator("[aria-busy=false] > h2")).to_have_text(f"{seat} to call")


def row(page, call):
    return page.locator(f'.explore-call[data-call="{call}"]')


def make(page, call, then):
    row(page, call).locator(".bid").click()
    at_turn(page, then)


def try_hand(page, hand):
    page.get_by_label("Try a hand").fill(hand)
    button(page, "Bid it").click()
    return page.locator(".explore-advice")


def fill_in(page, call, words, boxes, forcing="As the words say"):
    if not row(page, call).is_visible():
        page.get_by_text("with no agreement").click()
    row(page, call).get_by_role("button", name="Define").click()
    page.get_by_role("textbox", name="What it means").fill(words)
    for label, number in boxes.items():
        page.get_by_label(label).fill(str(number))
    page.get_by_role("combobox", name="Forcing").select_option(label=forcing)
    page.get_by_label("Alert it").check()


def save(page, call):
    button(page, "Save on the card").click()
    # When an agreement is changed its row says "Your own" already, so the dialog is what tells of the save.
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(row(page, call)).to_contain_text("Your own")
    dismiss_notices(page)


def test_tapping_through_an_auction_and_trying_a_hand(page):
    explore(page, bridgecard.stock_card("two-over-one"))
    expect(row(page, "1NT")).to_contain_text("Announced: “15 to 17”")
    make(page, "1NT", "South")
    expect(page.get_by_role("table", name="Auction")).to_contain_text("15 to 17")
    try_hand(page, "KJxx Qxx Kx xx")
    expect(page.locator(".explore-hand")).to_contain_text("has 11 cards, not 13")
    expect(try_hand(page, "KJxx Qxx Kxxx Qx")).to_contain_text("Stayman")
    expect(row(page, "2H")).to_contain_text("It needs 5+ spades, and this hand has 4.")
    assert_accessible(page)

    page.get_by_text("North deals").click()
    page.get_by_label("EBU").check()
    expect(row(page, "2C")).to_contain_text("Announced: “Stayman”")
    assert open_one(page).metadata["alert_rules"] == "ebu"
    page.set_viewport_size(PHONE)
    assert_accessible(page)

    page.get_by_role("button", name="East: Pass").click()
    button(page, "Choose another call here").click()
    at_turn(page, "East")
    make(page, "2S", "South")
    expect(row(page, "2NT")).to_contain_text("Lebensohl")


def test_the_robots_bid_a_three_round_precision_sequence_entered_by_hand(page):
    explore(page, bridgecard.stock_card("precision"))
    make(page, "1C", "South")
    fill_in(page, "1H", "Spades, by transfer", {"Points, at least": 8, "spades, at least": 15}, "To game")
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("This replaces: Positive, with hearts")
    button(page, "Save on the card").click()
    expect(dialog.get_by_role("alert")).to_contain_text("the length in spades")
    assert_accessible(page)
    page.get_by_label("spades, at least").fill("5")
    save(page, "1H")
    steps = [
        ("1H", "North", "1S", "Asks for controls", {"spades, at least": 3}),
        ("1S", "South", "2C", "A maximum", {"Points, at least": 12}),
        ("2C", "North", "2D", "Asks for shortness", {"Points, at least": 19}),
        ("2D", "South", "3C", "Short in clubs", {"clubs, at most": 1}),
    ]
    for made, seat, call, words, boxes in steps:
        make(page, made, seat)
        fill_in(page, call, words, boxes, "For one round")
        save(page, call)

    hands = ("KQ4.AK3.AQ52.J32", "AJ832.QJ5.KJ43.4")
    auction = page.evaluate(
        """async (hands) => {
          const calls = [];
          for (let turn = 0; turn < 6; turn++) {
            const {output} = await card.bid(null, {hand: hands[turn % 2], auction: calls.join(" ")});
            calls.push(output.call, "P");
          }
          const {output} = await card.explain(null, {auction: calls.join(" ")});
          return output.filter(({call}) => call !== "P");
        }""",
        hands,
    )
    assert [meaning["call"] for meaning in auction] == ["1C", "1H", "1S", "2C", "2D", "3C"]
    assert (auction[-1]["alert"], auction[-1]["lengths"]["C"]) == (True, [0, 1])

    fill_in(page, "2H", "Three hearts", {"hearts, at least": 3})
    expect(dialog).to_contain_text("fit some of the same hands")
    button(page, "Cancel").click()

    # The editor shows each in words, and leads back to its form.
    page.get_by_role("link", name="Card", exact=True).click()
    page.locator(".card-section-head").last.click()
    page.get_by_role("link", name="Change it in the explorer").first.click()
    page.get_by_label("Points, at least").fill("9")
    save(page, "1H")
    assert bridgecard.own_calls(open_one(page))[0]["hcp"] == [9, 40]
    page.get_by_role("button", name="Remove").first.click()
    expect(row(page, "1H")).to_contain_text("Positive, with hearts")
    button(page, "Undo").click()
    expect(row(page, "1H")).to_contain_text("Spades, by transfer")


def test_the_multi_is_two_meanings_and_each_is_a_line_of_the_notes(page):
    explore(page, bridgecard.stock_card("sayc"))
    dialog = page.get_by_role("dialog")
    fill_in(page, "2D", "5-10 points, six hearts, zebra", {})
    expect(dialog).to_contain_text("The robots read: 5–10 HCP")
    expect(dialog).to_contain_text('did not understand "zebra"')
    save(page, "2D")
    row(page, "2D").get_by_role("button", name="Define").click()
    page.get_by_label("Add another meaning").check()
    page.get_by_role("textbox", name="What it means").fill("5-10 points, six spades")
    assert_accessible(page)
    save(page, "2D")
    assert [(line["line"], line["call"]) for line in bridgecard.notes_report(open_one(page))] == [
        (3, "2D"),
        (4, "2D"),
    ]
    expect(try_hand(page, "KQJxxx xxx xx xx")).to_contain_text("2♦")

    row(page, "2D").get_by_role("button", name="Define").click()
    link = dialog.get_by_role("link", name="See it in the notes")
    expect(link).to_have_attribute("href", "#notes=line:3:own-agreements.bml")
    dialog.get_by_role("button", name="Remove").click()
    expect(page.locator(".explore-own")).not_to_contain_text("zebra")
    assert [line["text"] for line in bridgecard.notes_report(open_one(page))] == ["5-10 points, six spades"]


def test_two_calls_that_are_removed_at_once_both_go(page):
    explore(page, bridgecard.stock_card("sayc"))
    for call, suit in (("2D", "hearts"), ("2H", "spades")):
        fill_in(page, call, f"5-10 points, six {suit}", {})
        save(page, call)
    buttons = page.locator(".explore-own button.danger")
    expect(buttons).to_have_count(2)
    buttons.evaluate_all("(buttons) => buttons.forEach((button) => button.click())")
    expect(buttons).to_have_count(0)
    assert bridgecard.notes_report(open_one(page)) == []


def test_the_editor_shows_readings_and_what_is_not_played(page):
    values = {
        "general.system": "Precision",
        "general.bids_requiring_prep": "<b>Ask us</b>",
        "doubles.negative.through": "3S",
        "other_agreements": [{"text": "We never psych"}],
    }
    open_card(page, record(values))
    notice = page.locator(".robots-system")
    expect(notice).to_contain_text("The robots read “Precision” as Precision")
    expect(page.locator(".card-mark")).to_contain_text(["Robots bid Precision", "Robots do not read this"])
    page.get_by_text("1 to check").click()
    page.get_by_text("2 lines that they do not play").click()
    expect(page.locator(".robots-reading")).to_contain_text("through 3♠")
    page.set_viewport_size(PHONE)
    assert_accessible(page)

    button(page, "Wrong").click()
    expect(page.locator(".robots-reading")).to_contain_text("The robots ignore this text")
    button(page, "Reword").click()
    expect(control(page, "doubles.negative.through")).to_be_focused()
    button(page, "That's right").click()
    expect(notice).to_have_count(0)
    assert [found["verdict"] for found in bridgecard.readings(open_one(page))] == [True, False]
    button(page, "We never psych").click()
    expect(page.locator(".card-line:focus-within")).to_contain_text("Robots do not play this")
