"""Checking a system, and trying it in a match, on the notes screen."""

import pytest
from playwright.sync_api import expect

import bridgecard
from bridgecard.play import run
from bridgecard.table.match import Match, mean_and_error
from tests.browser.editor_steps import assert_accessible, button, open_card, open_screen

NOTES = """1N = 10-14 HCP, balanced
2D = 5-10 HCP, 6+!h or 6+!s, artificial
  2H = pass or correct
  2N = 15+ HCP, asks
    3C = 8-10 HCP, 6+!h
    3D = 8-10 HCP, 6+!s
    3H = 5-7 HCP, 6+!h
    3S = 5-6 HCP, 6+!s
"""
CARD = bridgecard.with_notes("sayc", NOTES)


def open_part(page, name):
    open_card(page, CARD)
    open_screen(page, "notes")
    page.get_by_role("link", name=name, exact=True).click()


def test_a_finding_leads_to_its_line_and_is_there_on_coming_back(warm_page):
    page = warm_page
    open_part(page, "Check")
    button(page, "Check the system").click()
    expect(page.get_by_text("3 things to look at")).to_be_visible()
    findings = page.get_by_role("list", name="Findings")
    expect(findings.get_by_role("heading")).to_have_text(
        [
            *(f"The card disagrees about the {call} opening" for call in ("1NT", "2♦")),
            "No answer after 2♦ 2NT",
        ]
    )
    assert_accessible(page)
    findings.get_by_role("link", name="line 8").click()
    expect(page.locator(".cm-activeLine")).to_contain_text("3S = 5-6 HCP")
    page.go_back()
    expect(findings.get_by_role("heading")).to_have_count(3)


def test_a_match_stops_goes_on_and_gives_the_figure_that_a_script_gets(warm_page):
    pytest.importorskip("endplay")
    page = warm_page
    open_part(page, "Is it better?")
    page.get_by_label("Boards").select_option("20")
    button(page, "Play the match").click()
    button(page, "Stop").click()
    button(page, "Go on").click()
    match = Match(bridgecard.load_card(CARD), bridgecard.load_card("sayc"), 0)
    mean, _ = mean_and_error([run(match.play(number)).won for number in range(1, 21)])
    result = page.get_by_role("region", name="Result")
    expect(result).to_contain_text("over 20 boards", timeout=90_000)
    expect(result).to_contain_text(f"{mean:+.2f} IMPs a board".replace("-", "−"))
    expect(result.get_by_role("img", name="Error bar")).to_be_visible()
    assert_accessible(page)
