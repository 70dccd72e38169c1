"""Opening-lead and declarer problems, under Practice."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.editor_steps import button, open_screen
from tests.browser.test_practice import look

SLOW = {"timeout": 60_000}


@pytest.fixture
def page(warm_page):
    open_screen(warm_page, "practice=problems")
    warm_page.get_by_label("Card").first.select_option("stock:sayc")
    return warm_page


def test_a_lead_gets_two_marks_and_is_played_out(page):
    look(page, "problems-list")
    page.get_by_role("link", name="Leads against suits").click()
    page.locator(".lead-auction button").first.click(**SLOW)
    expect(page.locator(".lead-auction [role=status]")).to_contain_text("'s ")
    expect(page.get_by_role("group", name="West")).to_have_count(0)
    page.get_by_role("group", name="Your hand").get_by_role("button").last.click()
    look(page, "lead-asked")
    page.get_by_role("button", name="Lead the").click()
    expect(page.locator(".lead-marks .callout").first).to_contain_text(re.compile("card|trumps"))
    expect(page.locator(".lead-results .own")).to_contain_text("%", **SLOW)
    expect(page.locator(".lead-problem")).to_contain_text("With best play after the", **SLOW)
    look(page, "lead-marked")
    button(page, "Play it out").click()
    expect(page.locator(".table-bar h1")).to_contain_text("by East", **SLOW)
    page.get_by_role("link", name="More leads").click()
    expect(page.locator(".practice-tally")).to_contain_text("of 1 deal right")
    open_screen(page, "practice=problems")


def test_a_declarer_problem_has_its_theme_as_a_hint_and_its_point_at_the_end(page):
    page.get_by_role("link", name="The hold-up").click()
    page.get_by_label("How many deals").select_option("1")
    button(page, "Deal and play").click()
    expect(page.locator(".table-bar h1")).to_contain_text("3NT by South", **SLOW)
    expect(page.locator(".table-screen")).not_to_contain_text("Hold up the")
    button(page, "Hint").click()
    expect(page.locator(".table-note")).to_contain_text("The theme is a hold-up")
    look(page, "declarer-hinted")
    button(page, "Claim").click()
    button(page, "None: concede").click()
    page.get_by_role("button", name=re.compile("concede (them|the rest)", re.IGNORECASE)).click()
    expect(page.get_by_role("region", name="The point of the deal")).to_contain_text("Hold up the", **SLOW)
    look(page, "declarer-point")


def test_a_teacher_adds_a_problem_to_a_lesson(page):
    open_screen(page, "practice=lessons")
    page.get_by_role("button", name="New lesson with").click()
    page.get_by_label("Deals about").select_option("problems:finesse")
    page.get_by_label("How many").select_option("16")
    button(page, "Add boards").click()
    page.get_by_role("button", name="Stop, and take").click(**SLOW)
    note = page.get_by_role("region", name="Board 1", exact=True).get_by_role("textbox").first
    expect(note).to_have_value(re.compile("so the finesse works"), **SLOW)
    expect(page.get_by_role("region", name="Board 16")).to_have_count(0)
    look(page, "problem-lesson")
    button(page, "Link for pupils").first.click()
    open_screen(page, page.get_by_label("Link", exact=True).input_value())
    button(page, "Play it").click()
    expect(button(page, "Hint")).not_to_have_attribute("aria-disabled", "true", **SLOW)
    expect(page.locator(".table-screen")).not_to_contain_text("The theme is")
    button(page, "Hint").click()
    expect(page.locator(".table-note")).to_contain_text("The theme is a finesse. Which of")
    look(page, "problem-lesson-hint")
