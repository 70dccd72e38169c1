"""The page settles and edits a card as Python does, and shows what the card means."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from bridgecard.card import FIELDS, ConventionCard, stock
from bridgecard.card.choosing import choose
from bridgecard.card.meaning.lines import readings
from bridgecard.card.meaning.relations import is_text, topics
from bridgecard.card.stock import stock_card
from buildtools import WEB, scripts
from tests.browser.editor_steps import (
    TABLET,
    assert_accessible,
    button,
    control,
    find,
    open_card,
    open_one,
)
from tests.edits import TAPS

TWO_OVER_ONE = stock_card("two-over-one")
LOW, HIGH = "notrump.one_nt.range_min", "notrump.one_nt.range_max"
MULTI, DESCRIPTION = "two_level.two_diamonds.multi", "two_level.two_diamonds.description"
STRONG = "competitive.vs_1nt_strong"
RELATED = {path for topic in topics().values() for path in topic.paths}

ENTRY = """
import { choose } from "SOURCE/meaning/choosing.js";
import { settingsOf, takeReadings } from "SOURCE/editor/settings.js";
window.edited = ({ card, edits, readings }) => {
  takeReadings(readings);
  const meaning = Object.fromEntries(settingsOf(card).values);
  const steps = edits.map((values) => {
    const choice = choose(card, values);
    card = choice.card;
    return choice;
  });
  return JSON.stringify({ meaning, steps });
};
"""


def any_edit(random):
    topic = random.choice(list(topics().values()))
    answer = random.choice([*topic.answers.values(), None])
    paths = [path for path in topic.paths if path in FIELDS]
    path = random.choice(paths)
    kind = random.random()
    if kind < 0.08:
        ids = [topic.own, *(path for path in topic.paths if "/" in path)]
        return {
            "other_agreements": [{"id": id, "text": "Ours: a relay (12–14 HCP)"} for id in ids if id][-1:]
            or None
        }
    if kind < 0.11:
        return {"metadata.partner_names": random.choice(["Ann and Bob", "Cy ", None])}
    if kind < 0.2:
        return {path: None}
    if is_text(path):
        said = [*answer.words, *answer.hints, *answer.writes.values()] if answer else []
        return {path: random.choice(["", "", "not "]) + random.choice([*said, "our own way"])}
    if FIELDS[path].kind == "int":
        return {path: random.choice([5, 11, 12, 15, 22, "1x"])}
    return dict([random.choice([tap for tap in TAPS if tap[0] == path])])


def test_the_page_settles_and_edits_as_python_does(page, site_folder, tmp_path):
    (entry := tmp_path / "entry.js").write_text(ENTRY.replace("SOURCE", (WEB / "src").as_posix()))
    page.add_script_tag(content=scripts.text(entry))
    for seed in range(150):
        random = Random(seed)
        card = random.choice([*map(stock_card, stock.NAMES), ConventionCard.from_values({})])
        for _ in range(random.choice([0, 10, 60])):
            card = card.with_values(any_edit(random))
        edits = [any_edit(random) for _ in range(12)]
        texts = [*card.settings.items(), *(item for edit in edits for item in edit.items())]
        given = {"card": card.record(), "edits": edits, "readings": readings(texts)}
        seen = json.loads(page.evaluate("(given) => edited(JSON.parse(given))", json.dumps(given)))
        said = {
            path: value for path, value in card.meaning.values.items() if path in RELATED or path in FIELDS
        }
        assert {path: value for path, value in seen["meaning"].items() if path[0] != "@"} == {
            path: value for path, value in said.items() if path[0] != "@"
        }, seed
        for edit, step in zip(edits, seen["steps"], strict=True):
            card, proposed = choose(card, edit)
            assert (step["card"], step["proposed"]) == (card.record(), proposed), (seed, edit)


@pytest.fixture
def editor(warm_page):
    warm_page.set_viewport_size(TABLET)
    warm_page.evaluate("localStorage.removeItem('bridgecard.v1.showing')")
    return warm_page


def test_an_edit_carries_its_details_in_one_undo(editor):
    open_card(editor, TWO_OVER_ONE.record())
    control(editor, "notrump.stayman.play").uncheck()
    assert open_one(editor) == TWO_OVER_ONE.with_choices({"notrump.stayman.play": False})
    expect(editor.locator(".notice")).to_contain_text(["Changed to match: Garbage Stayman off; Smolen off."])
    button(editor, "Undo").click()
    assert open_one(editor) == TWO_OVER_ONE
    expect(editor.locator(".notice", has_text="Changed to match")).to_have_count(0)


def test_she_is_told_of_a_range_that_her_typing_empties(editor):
    open_card(editor, TWO_OVER_ONE.with_values({"notrump.rebid.jump_min": 18}).record())
    control(editor, LOW).fill("12")
    control(editor, HIGH).fill("14")
    told = editor.locator(".notice", has_text="emptied")
    expect(told).to_contain_text("no longer fit, and were emptied: Jump notrump rebid.")
    button(editor, "Undo").click()
    button(editor, "Undo").click()
    expect(control(editor, "notrump.rebid.jump_min")).to_have_value("18")
    expect(told).to_have_count(0)


def test_a_whole_range_typed_into_one_box_is_taken(editor):
    open_card(editor, TWO_OVER_ONE.record())
    control(editor, LOW).fill("")
    control(editor, LOW).press_sequentially("12-14")
    control(editor, LOW).blur()
    expect(control(editor, LOW)).to_have_value("12")
    expect(control(editor, HIGH)).to_have_value("14")
    assert open_one(editor) == TWO_OVER_ONE.with_choices({LOW: 12, HIGH: 14})
    expect(control(editor, "description")).to_have_value(open_one(editor).description)


def test_her_own_words_are_asked_about(editor):
    card = TWO_OVER_ONE.with_values({DESCRIPTION: "Sound in second seat"})
    open_card(editor, card.record())
    find(editor, "Multi 2")
    control(editor, MULTI).check()
    expect(editor.locator(".card-proposal")).to_contain_text("“Sound in second seat” becomes “Multi")
    editor.evaluate("scrollTo(0, 0)")
    assert_accessible(editor)
    button(editor, "Change my words").click()
    expect(control(editor, DESCRIPTION)).to_have_value("Multi: a weak two in either major")
    expect(editor.locator(".card-proposal")).to_have_count(0)
    button(editor, "Undo").click()
    assert open_one(editor) == card
    control(editor, MULTI).check()
    button(editor, "Keep my words").click()
    expect(control(editor, DESCRIPTION)).to_have_value("Sound in second seat")


def test_a_contradictory_card_is_shown_as_understood_with_a_fix(editor):
    card = TWO_OVER_ONE.with_values({f"{STRONG}.system": "landy", DESCRIPTION: "Multi"})
    open_card(editor, card.record())
    expect(editor.locator('[data-section="vs_1nt"]')).to_contain_text("2♣: Majors")
    find(editor, "Multi 2")
    expect(control(editor, MULTI)).to_be_checked()
    assert open_one(editor) == card
    button(editor, "Play Multi 2♦").first.click()
    assert open_one(editor).settings[MULTI] is True
