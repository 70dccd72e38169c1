"""Changing the open card."""

import random

import pytest
from playwright.sync_api import expect

from bridgecard.card import ConventionCard
from bridgecard.card.fields import FIELDS
from bridgecard.card.meaning.relations import topics
from tests.browser.editor_steps import (
    PHONE,
    TABLET,
    assert_accessible,
    button,
    control,
    edit_all,
    find,
    open_card,
    open_one,
    record,
)

LOW, HIGH = "notrump.one_nt.range_min", "notrump.one_nt.range_max"


@pytest.fixture
def page(warm_page):
    warm_page.set_viewport_size(TABLET)
    # Each test starts with most sections closed, which also keeps the page quick to search.
    warm_page.evaluate("localStorage.removeItem('bridgecard.v1.showing')")
    return warm_page


def some_value(field, chance):
    if field.kind == "int":
        return chance.randint(field.low, field.high)
    if field.kind == "enum":
        return chance.choice(field.options)
    return True if field.kind == "bool" else field.path


def test_every_field_is_edited_where_python_would_edit_it(page):
    chance = random.Random(4)
    # What an edit carries along is tested in test_meaning.py.
    related = {path for topic in topics().values() for path in topic.paths}
    places = {path: chance.choice((path, *field.older_paths)) for path, field in FIELDS.items()}
    data = {"_bbo_raw": {"kept": [1]}, "strange": {"path": 7}}
    for path, place in places.items():
        data[place] = some_value(FIELDS[path], chance)
    card = ConventionCard("Everything", None, data)
    open_card(page, card.record())
    edit_all(page)
    values = {path: some_value(field, chance) for path, field in FIELDS.items() if field.kind != "bool"}
    values |= {path: f"Words {len(path)}" for path, field in FIELDS.items() if field.kind == "text"}
    values |= {path: False for path, field in FIELDS.items() if field.kind == "bool" and not field.choice}
    values = dict(chance.sample([item for item in sorted(values.items()) if item[0] not in related], 80))
    shown = page.evaluate(
        """(values) => {
          const boxes = [...document.querySelectorAll(".card-view [name]")];
          const shown = boxes.flatMap((box) => [box.name, box.value]);
          for (const [path, value] of Object.entries(values)) {
            const box = document.querySelector(`[name="${path}"]`);
            const pill = document.querySelector(`[name="${path}"][value="${value}"]:not(:checked)`);
            if (box.type === "checkbox") box.click();
            else if (box.type === "radio") pill?.click();
            else {
              box.value = value;
              box.dispatchEvent(new Event(box.options ? "change" : "input"));
            }
          }
          return shown;
        }""",
        values,
    )
    assert set(FIELDS) <= set(shown)
    # Typing a number with no sign takes its plus or minus away.
    signs = {path + end: None for path in values for end in ("_plus", "_minus") if path + end in FIELDS}
    assert open_one(page).data == card.with_values(values | signs).data


def test_a_value_in_a_settings_way_is_kept_as_python_keeps_it(page):
    card = ConventionCard("In the way", None, {"notrump": {"smolen": "on Tuesdays"}})
    open_card(page, card.record())
    find(page, "Smolen")
    page.keyboard.press("Space")
    assert open_one(page).data == card.with_choices({"notrump.smolen.play": True}).data
    assert "on Tuesdays" in str(open_one(page).data)


def test_details_appear_with_their_convention_and_off_is_not_unset(page):
    open_card(page, record({}))
    find(page, "Drury")
    expect(control(page, "major_openings.drury.reverse")).to_have_count(0)
    page.keyboard.press("Space")
    expect(control(page, "major_openings.drury.reverse")).to_be_visible()
    page.keyboard.press("Space")
    assert dict(open_one(page).settings) == {"major_openings.drury.play": False}
    button(page, "Explain: Drury").click()
    expect(page.locator(".card-explanation")).to_contain_text("2♣")
    button(page, "Leave this line unset").click()
    assert open_one(page).data == record({})["card_data"]


def test_a_choice_group_is_one_control_and_a_lead_is_a_tap(page):
    open_card(page, record({"slam.blackwood.rkcb_0314": True}))
    edit_all(page)
    page.get_by_role("radio", name="RKCB 1430").click()
    page.get_by_role("radiogroup", name="Lead vs suits from KJTx").get_by_role(
        "radio", name="the jack"
    ).click()
    on = {path: value for path, value in open_one(page).settings.items() if value}
    assert on == {
        "slam.blackwood.rkcb_1430": True,
        "slam.blackwood.queen_ask": True,
        "leads.vs_suits.honors.lead_choice_kjtx": 2,
    }
    page.get_by_role("radio", name="RKCB 1430").click()
    assert not open_one(page).on("slam.blackwood.rkcb_1430")


def test_typed_suits_become_symbols_and_typing_is_one_step_to_undo(page):
    open_card(page, record({}))
    find(page, "General notes")
    page.keyboard.type("!HKx, 2hearts, 10s, 5h4s <b> 2d")
    wanted = "♥Kx, 2hearts, 10s, 5♥4♠ <b> 2♦"
    assert open_one(page).get("notes.general") == wanted
    control(page, LOW).fill("14+")
    expect(control(page, "notes.general")).to_have_value(wanted)
    assert (open_one(page).get(LOW), open_one(page).on(f"{LOW}_plus")) == (14, True)
    page.keyboard.press("Control+z")
    expect(control(page, LOW)).to_have_value("")
    button(page, "Undo").click()
    assert open_one(page).data == record({})["card_data"]
    button(page, "Redo").click()
    expect(control(page, "notes.general")).to_have_value(wanted)


@pytest.mark.parametrize(
    ("words", "first"),
    [
        ("Capp", "Defense vs strong 1NT"),
        ("1430", "RKCB 1430"),
        ("2d meaning", "2♦ meaning"),
        ("2!D", "2♦ meaning"),
        ("1n range", "1NT range: minimum"),
        ("defence weak", "Defense vs weak 1NT"),
        ("nmf", "New minor forcing"),
        ("stayman", "Stayman"),
    ],
)
def test_search(page, words, first):
    open_card(page, record({}))
    page.get_by_role("combobox", name="Find a setting").fill(words)
    assert page.get_by_role("listbox").get_by_role("option").first.inner_text().startswith(first)


LOCAL_NAMES = {
    "weak no trump|12-14|15 to 17|13–16|one no trump": "1NT range: minimum",
    "names|partner": "Players' names",
    "EBU number|ABF no": "First player's membership number",
    "Benjaminised twos|benjy": "Benjamin 2♦",
    "Woolsey": "Defense vs strong 1NT",
    "five-card Stayman over 2NT": "2NT: Puppet Stayman",
    "UCB|unassuming cue bids": "Cue-bid raise",
    "McKenney": "First discard: Lavinthal",
    "Redwood": "Kickback",
    "Sputnik": "Negative doubles",
    "Truscott": "Jordan",
    "Josephine": "Grand slam force",
    "HELD": "Standard attitude",
    "MUD": "Lead vs suits from xxx",
    "protective 1NT": "Balancing 1NT",
    "pre-empts": "3-level style",
    "take out doubles": "Takeout double style",
    "weak jump overcalls": "Jump overcalls",
    "5 card majors": "Five-card majors",
    "3041": "RKCB 0314",
    "Staymen|Satyman": "Stayman",
    "psyches": "Psychics",
    "20-22": "2NT range",
    "6-10": "2♥ range",
    "17-18": "Jump notrump rebid range",
}


def test_find_knows_local_names_ranges_and_slips(page):
    open_card(page, record({"notrump.rebid.jump_min": 17, "notrump.rebid.jump_max": 18}))
    wanted = {words: first for typed, first in LOCAL_NAMES.items() for words in typed.split("|")}
    found = page.evaluate(
        """(queries) => queries.map((value) => {
          const box = document.querySelector(".card-search input");
          Object.assign(box, {value}).dispatchEvent(new Event("input"));
          return document.querySelector("#card-found-0 span")?.textContent ?? "";
        })""",
        list(wanted),
    )
    assert {words: label[: len(wanted[words])] for words, label in zip(wanted, found, strict=True)} == wanted
    find(page, "names")
    expect(control(page, "metadata.partner_names")).to_be_focused()


def test_an_added_setting_is_typed_at_its_line_and_is_no_other_agreement(page):
    card = ConventionCard.from_values({"other_agreements": [{"text": "Relays"}]}, "Added")
    open_card(page, card.record())
    find(page, "country")
    page.keyboard.type("Wales")
    assert open_one(page) == card.with_values({"general.pair.country": "Wales"})
    find(page, "Special agreements")
    expect(page.get_by_role("button", name="Remove Country")).to_have_count(0)
    button(page, "Remove Relays").click()
    assert (open_one(page).get("general.pair.country"), open_one(page).agreements) == ("Wales", ())


def test_the_level_hides_only_what_is_off(page):
    open_card(page, record({"major_openings.gazzilli.play": True}))
    edit_all(page)
    page.get_by_role("slider", name="Level").fill("3")
    expect(control(page, "notrump.smolen.play")).to_have_count(0)
    expect(control(page, "notrump.stayman.play")).to_be_visible()
    expect(control(page, "major_openings.gazzilli.play")).to_be_checked()
    find(page, "kickback")
    expect(control(page, "slam.kickback.play")).to_be_focused()
    page.get_by_role("slider", name="Level").fill("10")


def test_problems_show_at_the_field_and_in_a_list_with_a_fix(page):
    open_card(page, record({LOW: 17, HIGH: 15, "notrump.staymen.play": True, "my.own.idea": "<i>relay</i>"}))
    edit_all(page)
    line = page.locator(".card-line", has=page.locator(f'[name="{LOW}"]'))
    expect(line).to_contain_text("the minimum, 17, is above the maximum, 15")
    expect(page.locator(".card-unknown").last).to_have_text("my.own.idea <i>relay</i>")
    expect(page.locator(".card-line", has_text="notrump.staymen.play")).to_contain_text("Move to “Stayman”")
    line.get_by_role("button", name="Change to 15–17").click()
    expect(page.locator("[data-section=notrump] :focus")).to_have_count(1)
    button(page, "2 problems").click()
    page.locator(".card-popup").get_by_role("button", name="Move to “Stayman”").click()
    assert dict(open_one(page).settings) == {LOW: 15, HIGH: 17, "notrump.stayman.play": True}
    control(page, HIGH).fill("40")
    expect(control(page, HIGH)).to_have_attribute("aria-invalid", "true")


def test_either_side_of_a_clash_is_kept_with_a_tap(page):
    open_card(page, record({"two_level.flannery.play": True, "two_level.two_diamonds.meaning": "weak"}))
    button(page, "1 problem").click()
    fixes = page.locator(".card-popup button", has_text="Play")
    expect(fixes).to_have_text(["Play Flannery 2♦", "Play a weak 2♦"])
    fixes.last.click()
    card = open_one(page)
    assert (card.on("two_level.flannery.play"), card.get("two_level.two_diamonds.meaning")) == (False, "weak")


def test_changing_the_system_offers_its_usual_settings(page):
    open_card(page, record({LOW: 15, HIGH: 17}))
    edit_all(page)
    control(page, "general.system_category").select_option(label="Acol")
    expect(page.locator(".card-changes")).to_contain_text("12 to 14")
    assert open_one(page).get(LOW) == 15
    button(page, "Use these").click()
    card = open_one(page)
    assert (card.get(LOW), card.get(HIGH), card.on("major_openings.five_card_majors")) == (12, 14, False)


def test_a_convention_with_no_field_is_added_by_picker_or_in_words(page):
    open_card(page, record({}))
    edit_all(page)
    page.get_by_label("A convention to add").select_option(label="BART")
    button(page, "Add to the card").click()
    button(page, "Write your own").click()
    page.keyboard.type("2s is a size ask")
    found = [(agreement.id, agreement.text) for agreement in open_one(page).agreements]
    assert found == [("bidding_conventions/bart", "BART"), (None, "2♠ is a size ask")]
    button(page, "Remove BART").click()
    expect(page.get_by_label("Agreement 1")).to_have_value("2♠ is a size ask")


def test_closed_sections_read_as_a_card_and_all_is_accessible_on_a_phone(page):
    page.set_viewport_size(PHONE)
    values = {
        LOW: 14,
        f"{LOW}_plus": True,
        HIGH: 17,
        "major_openings.drury.play": True,
        "major_openings.drury.reverse": True,
    }
    open_card(
        page,
        record(values | {"overcalls.one_level_min": 99, "leads.vs_nt.length.lead_choice_xxxxx": 2}, "W" * 60),
    )
    button(page, "Sections").click()
    button(page, "Close all").click()
    expect(page.locator("[data-section=notrump]")).to_contain_text("1NT: 14+ to 17")
    expect(page.locator("[data-section=major_openings]")).to_contain_text("Drury · Reverse")
    expect(page.locator("[data-section=overcalls]")).to_contain_text("1 problem")
    for words in ("xxxxx", "1-level overcall", "Smolen"):
        find(page, words)
    button(page, "Explain: Stayman").click()
    page.evaluate("scrollTo(0, 0)")
    assert_accessible(page)
