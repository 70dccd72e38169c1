"""Two visitors who send a card back and forth."""

import pytest
from playwright.sync_api import expect

import bridgecard
from bridgecard.card.stock import stock_card
from tests.browser.conftest import FORGET_ALL
from tests.browser.editor_steps import (
    PHONE,
    assert_accessible,
    button,
    control,
    downloaded,
    drop,
    edit_all,
    hold_python,
    open_card,
    open_one,
    stored,
)
from tests.browser.store_steps import wait_for

LOW, HIGH = "notrump.one_nt.range_min", "notrump.one_nt.range_max"
SMOLEN = "notrump.smolen.play"
NAMES, NOTES = "metadata.partner_names", "notes.general"
SAYC = stock_card("sayc")


@pytest.fixture(scope="module")
def visitors(visitor, site):
    with visitor(viewport=PHONE) as ann, visitor() as bob:
        for page in (ann, bob):
            page.goto(site)
        yield ann, bob


@pytest.fixture
def pair(visitors):
    """Ann has a stock card, with no names on it, and Bob has opened her link to it."""
    for page in visitors:
        page.evaluate(FORGET_ALL)
        expect(page.get_by_role("heading", name="Start from a system")).to_be_visible()
    ann, bob = visitors
    open_card(ann, SAYC.record())
    follow(bob, shared_link(ann))
    for page in visitors:
        edit_all(page)
    return visitors


def shared_link(page):
    button(page, "Share").click()
    link = page.get_by_label("Link", exact=True).input_value()
    button(page, "Close").click()
    return link


def follow(page, link):
    page.goto(link, wait_until="commit")
    page.wait_for_function("() => !location.hash")
    expect(button(page, "Share")).to_be_visible()


def plain_link(card, site):
    return bridgecard.run(card, {"to": "link", "base": site})["output"]


def write_line(page, text):
    button(page, "Write your own").click()
    page.keyboard.insert_text(text)


def lines(page):
    return [line.text for line in open_one(page).agreements]


def offer(page):
    return page.locator(".open-card-head .callout")


def notice(page, text):
    return page.locator(".notice", has_text=text)


def update(page):
    button(page, "Update mine").click()
    expect(notice(page, "is updated")).to_be_visible()


def judged(page):
    """The stored cards, once Python has looked at each that arrived."""
    for _ in range(600):
        records = stored(page)
        if all(record.get("offer") != {"version": 1} for record in records):
            return records
        page.wait_for_timeout(100)
    raise AssertionError("A card was never looked at.")


def test_update_mine_keeps_what_she_wrote_since_and_either_undo_takes_it_all_back(pair):
    ann, bob = pair
    write_line(ann, "Written after sharing")
    before = open_one(ann)
    control(bob, LOW).fill("14")
    write_line(bob, "No psychs")
    follow(ann, shared_link(bob))
    expect(offer(ann)).to_contain_text("a version of your card Standard American (SAYC), with 2 changes.")
    assert_accessible(ann)
    control(ann, NOTES).fill("Typed on his copy")
    for undo in (
        notice(ann, "is updated").get_by_role("button", name="Undo"),
        ann.locator(".card-view").get_by_role("button", name="Undo"),
    ):
        update(ann)
        assert lines(ann) == ["Grand slam force", "Written after sharing", "No psychs"]
        assert (open_one(ann).get(LOW), open_one(ann).get(NOTES)) == (14, "Typed on his copy")
        assert len(stored(ann)) == 1
        undo.click()
        button(ann, "Show me").click()
        expect(offer(ann)).to_contain_text("A version of this card has come from a link, with 2 changes.")
        assert open_one(ann) == before
    button(ann, "Redo").click()
    expect(offer(ann)).to_be_hidden()
    wait_for(lambda: len(stored(ann)) == 1, ann)
    assert open_one(ann).get(LOW) == 14


def test_a_clash_is_asked_with_the_rest_picked(pair):
    ann, bob = pair
    control(ann, LOW).fill("16")
    control(ann, NOTES).fill("Hers")
    control(bob, LOW).fill("14")
    write_line(bob, "No psychs")
    follow(ann, shared_link(bob))
    button(ann, "Update mine").click()
    rows = ann.get_by_role("radiogroup")
    expect(rows).to_contain_text(["You both changed this", "You changed this", "Partner changed this"])
    expect(ann.locator("label:has(:checked)")).to_have_text(["mine 16 to 17", "mine Hers", "theirs yes"])
    assert_accessible(ann)
    ann.get_by_role("radio", name="theirs 14 to 17").check()
    update(ann)
    assert (open_one(ann).get(LOW), open_one(ann).get(NOTES), lines(ann)[-1]) == (14, "Hers", "No psychs")


def test_links_that_cross_a_setting_changed_back_and_an_old_link(pair):
    ann, bob = pair
    control(ann, NOTES).fill("Hers")
    control(bob, LOW).fill("13")
    old = shared_link(bob)
    control(bob, LOW).fill("14")
    hers, his = shared_link(ann), shared_link(bob)
    for page, link in ((ann, his), (bob, hers)):
        follow(page, link)
        expect(offer(page)).to_contain_text("with 1 change.")
        update(page)
    assert open_one(ann) == open_one(bob)
    follow(ann, old)
    expect(notice(ann, "You already have this card, and have changed it since")).to_be_visible()
    # Bob's card is now, to the letter, one that Ann once sent.
    control(bob, LOW).fill("15")
    follow(ann, shared_link(bob))
    expect(offer(ann)).to_contain_text("with 1 change.")
    update(ann)
    assert (open_one(ann).get(LOW), open_one(ann).get(NOTES), len(stored(ann))) == (15, "Hers", 1)


def test_a_link_that_a_mail_program_has_wrapped_is_still_known(pair, site):
    ann, bob = pair
    control(bob, LOW).fill("14")
    link = shared_link(bob).replace("&", "&amp;")
    ann.goto(site + "#new")
    ann.get_by_label("Paste a link").fill(f"{link[:50]}\n> {link[50:-6]}\n> {link[-6:]}\n\nsee you")
    button(ann, "Open it").click()
    expect(offer(ann)).to_contain_text("with 1 change.")
    update(ann)
    follow(ann, shared_link(bob))
    assert [each["how"] for each in stored(ann)[0]["versions"]] == ["made", "shared", "taken"]


def test_a_strangers_card_is_not_offered_even_from_the_same_link(pair, site):
    ann, bob = pair
    control(ann, NAMES).fill("Ann & Pat")
    control(bob, NAMES).fill("Bob & Di")
    follow(ann, shared_link(bob))
    follow(ann, plain_link(SAYC.with_choices({LOW: 14}), site))
    assert [record.get("offer") for record in judged(ann)] == [None] * 3
    expect(offer(ann)).to_have_count(0)


def test_a_duplicate_starts_a_family_of_its_own(pair):
    ann, _ = pair
    first = shared_link(ann)
    ann.get_by_role("link", name="My cards").click()
    ann.get_by_role("button", name="Duplicate").click()
    ann.locator(".library-open", has_text="(copy)").click()
    assert shared_link(ann).split("&of=")[1][:8] != first.split("&of=")[1][:8]


@pytest.mark.parametrize("format", ["A card file", "BBA"])
def test_a_file_that_comes_back_is_offered_too(pair, format):
    ann, _ = pair
    open_card(ann, SAYC.renamed("Tuesdays").record())
    control(ann, NOTES).fill("Before")
    button(ann, "Export").click()
    radios = ann.get_by_role("dialog").get_by_role("radio", name="BBA", exact=True)
    if format == "BBA":
        radios.check()
        expect(ann.get_by_role("region", name="What this format loses")).to_be_visible()
    name, content = downloaded(ann, "Save the file")
    button(ann, "Close").click()
    write_line(ann, "After")
    theirs = bridgecard.load_card(content).with_choices({"notrump.smolen.play": True})
    returned = bridgecard.run(theirs, {"to": "bbsa" if format == "BBA" else "card"})["output"]
    before = open_one(ann)
    drop(ann, name, returned.encode() if format == "BBA" else returned)
    expect(offer(ann)).to_contain_text("your card Tuesdays, with 1 change.")
    update(ann)
    assert open_one(ann) == before.with_choices({"notrump.smolen.play": True})


def open_without_versions(page):
    mine = SAYC.with_choices({NAMES: "Ann & Bob"})
    backup = [bridgecard.run(card)["output"] for card in (mine, stock_card("acol"))]
    drop(page, "backup.json", {"schema": "bridge-classroom/cards@v1", "cards": backup})
    page.locator(".library-open", has_text="Ann & Bob").click()
    return mine


def print_card(page, save=True):
    button(page, "Print").click()
    expect(button(page, "Save PDF")).to_be_enabled()
    if save:
        downloaded(page, "Save PDF")
    button(page, "Close").click()


def output(page, params):
    return page.evaluate("(params) => card.getOutput(params)", params)["output"]


def kept(page, notes):
    """Each version's kind and notes, once the card is stored with these notes."""
    for _ in range(600):
        [record] = stored(page)
        if record["card_data"].get("notes", {}).get("general") == notes:
            return [
                (each.get("format", each["how"]), each["card_data"].get("notes", {}).get("general"))
                for each in record["versions"]
            ]
        page.wait_for_timeout(100)
    raise AssertionError("The card was never stored.")


def settle_as_picked(page, asked):
    button(page, "Update mine").click()
    expect(page.get_by_role("radiogroup").filter(has_text="Either of you")).to_have_count(asked)
    update(page)


@pytest.mark.parametrize("leaves_by", [shared_link, print_card])
def test_a_first_version_kept_late_is_not_taken_for_what_partner_has(pair, site, leaves_by):
    ann, _ = pair
    sent = open_without_versions(ann)
    control(ann, LOW).fill("14")
    control(ann, NOTES).fill("Hers")
    write_line(ann, "Written after sharing")
    leaves_by(ann)
    before = open_one(ann)
    follow(ann, plain_link(sent.with_choices({SMOLEN: True}), site))
    expect(offer(ann)).to_contain_text("with 1 change, and 3 other differences to settle")
    settle_as_picked(ann, 3)
    assert open_one(ann) == before.with_choices({SMOLEN: True})


def test_a_link_from_a_version_that_is_no_longer_kept_undoes_nothing(pair):
    ann, bob = pair
    control(ann, LOW).fill("14")
    follow(bob, shared_link(ann))
    update(bob)
    control(ann, LOW).fill("15")
    for number in range(4):
        control(ann, NOTES).fill(f"Note {number}")
        shared_link(ann)
    write_line(bob, "No psychs")
    follow(ann, shared_link(bob))
    settle_as_picked(ann, 1)
    assert (open_one(ann).get(LOW), open_one(ann).get(NOTES), lines(ann)[-1]) == (15, "Note 3", "No psychs")


def test_prints_and_a_scripts_outputs_push_out_nothing_that_went_to_partner(pair, site):
    ann, _ = pair
    control(ann, NAMES).fill("Ann & Bob")
    for number in (1, 2):
        control(ann, NOTES).fill(f"File {number}")
        button(ann, "Export").click()
        downloaded(ann, "Save the file")
        button(ann, "Close").click()
        control(ann, NOTES).fill(f"Link {number}")
        link = output(ann, {"to": "short-link"})
    for number in (1, 2, 3):
        control(ann, NOTES).fill(f"Draft {number}")
        print_card(ann)
        output(ann, {"to": "card_data"})
    control(ann, NOTES).fill("Only looked at")
    print_card(ann, save=False)
    control(ann, NOTES).fill("Last")
    assert kept(ann, "Last") == [
        ("made", None),
        ("shared", None),
        *[(to, f"{word} {n}") for n in (1, 2) for to, word in (("card", "File"), ("short-link", "Link"))],
        *[(to, f"Draft {n}") for n in (1, 3) for to in ("pdf", "card_data")],
    ]
    assert link.startswith(f"{site}#import=v2.")
    follow(ann, plain_link(bridgecard.load_card(link).with_choices({LOW: 14}), site))
    update(ann)
    assert (open_one(ann).get(LOW), open_one(ann).get(NOTES)) == (14, "Last")


def test_a_card_stored_without_versions_loses_nothing_unasked(pair, site):
    ann, _ = pair
    mine = open_without_versions(ann)
    write_line(ann, "Hers")
    follow(ann, plain_link(mine.with_choices({NOTES: "His"}), site))
    expect(offer(ann)).to_contain_text("with 2 differences to settle")
    button(ann, "Update mine").click()
    expect(ann.get_by_role("heading", name="For you to settle")).to_be_visible()
    update(ann)
    assert (open_one(ann).get(NOTES), lines(ann)[-1]) == ("His", "Hers")


def test_the_offer_waits_for_python_outlasts_the_tab_and_moves_nothing(pair, new_page, site):
    _, bob = pair
    first = new_page(viewport=PHONE)
    context, release = first.context, hold_python(first)
    follow(first, shared_link(bob))
    control(bob, LOW).fill("14")
    follow(first, shared_link(bob))
    assert (open_one(first).get(LOW), len(stored(first))) == (14, 2)
    expect(offer(first)).to_have_count(0)
    first.close()

    page = context.new_page()
    page.goto(site, wait_until="commit")
    control(page, NAMES).fill("Ann")
    place = control(page, NAMES).bounding_box()
    release()
    expect(notice(page, "another version")).to_contain_text("with 1 change")
    assert control(page, NAMES).bounding_box() == place
    button(page, "Show me").click()
    expect(offer(page)).to_be_in_viewport()

    other = context.new_page()
    other.goto(site + "#cards")
    other.locator(".library-open", has_not_text="Ann").click()
    expect(offer(other)).to_contain_text("A version of this card has come from a link, with 1 change")
    button(other, "Keep both").click()
    expect(offer(page)).to_have_count(0)
    assert len(stored(page)) == 2


def test_cards_of_one_name_are_told_apart_wherever_they_are_chosen(pair, site):
    ann, _ = pair
    open_card(ann, SAYC.with_values({LOW: 13}).record())
    follow(ann, plain_link(SAYC.with_values({LOW: 14}), site))
    open_card(ann, SAYC.with_values({NAMES: "Cy & Di"}).record())
    for address, listed in (
        ("cards", ann.locator(".library-open .muted")),
        ("compare", ann.get_by_label("Card A", exact=True).locator("option")),
        ("practice", ann.locator("option[value^='card:']")),
        ("table", ann.get_by_label("You and partner play").locator("option[value^='card:']")),
    ):
        ann.goto(f"{site}#{address}")
        if address == "table":
            button(ann, "Options").click()
        expect(listed).to_have_count(4)
        texts = listed.all_text_contents()
        assert len(set(texts)) == 4, texts
        assert [sum(words in text for text in texts) for words in ("from a link", "Cy & Di")] == [1, 1]
