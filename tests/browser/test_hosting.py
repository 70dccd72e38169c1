"""The site on a host: offline, installed, a new release, and the build's options."""

import shutil

import pytest
from playwright.sync_api import expect

import bridgecard
from buildtools import server, website
from buildtools.browser import launch
from tests.browser.editor_steps import open_screen
from tests.shared import shared

CARD = {"name": "Ours", "card_data": {}}
LINK = "card.run({card_data: {}}, {to: 'link'}).then((result) => result.output.split('#')[0])"
PRINT = "card.getOutput({to: 'pdf-new'}).then((pdf) => card.validate(pdf.output)).then((back) => back.name)"
INSTALL_UPDATE = """async () => {
  const registration = await (await navigator.serviceWorker.ready).update();
  const coming = registration.installing ?? registration.waiting;
  while (coming && !["activated", "redundant"].includes(coming.state)) {
    await new Promise((resolve) => coming.addEventListener("statechange", resolve));
  }
  return coming?.state;
}"""
INSTALL_ENDED = """async () => {
  while ((await navigator.serviceWorker.getRegistration())?.installing) {
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}"""


@pytest.fixture
def hosted(visitor, site_folder, site):
    """A visitor who has been to the site once, and its host."""
    with server.serving(site_folder, "/card/") as host, visitor([host], service_workers="allow") as page:
        host.headers["Cache-Control"] = "no-store"
        page.goto(host.url)
        page.evaluate("input => card.setInput(input)", CARD)
        page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
        yield page, host


def test_it_can_be_installed(browser, site):
    def problems_at(address):
        page.goto(address)
        found = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        return {problem["errorId"] for problem in found["installabilityErrors"]} - {"in-incognito"}

    # The lean browser installs nothing, and so finds no fault with any page.
    with launch(browser.browser_type) as whole:
        page = whole.new_page()
        page.route("**/python/**", lambda route: route.abort())
        assert problems_at(site + "licences.txt")
        assert problems_at(site) == set()


def test_after_one_visit_it_works_offline(hosted):
    page, _ = hosted
    page.context.set_offline(True)
    assert page.evaluate(PRINT) == "Ours"
    page.reload()
    assert page.evaluate(PRINT) == "Ours"
    assert page.evaluate("card.bid(null, {hand: 'KJ4.AQ7.K952.QJ3', auction: ''})")["ok"]


def test_it_says_once_that_it_works_offline_and_only_when_that_is_true(visitor, site_folder, site, tmp_path):
    lacking = shutil.copytree(site_folder, tmp_path / "site")
    next(lacking.glob("python/robots-*")).unlink()
    with server.serving(lacking, "/card/") as host, visitor([host], service_workers="allow") as page:
        footer, notice = page.locator("#offline"), page.get_by_text("now works on this device")
        with page.context.expect_event("serviceworker"):
            page.goto(host.url)
        page.evaluate(INSTALL_ENDED)
        expect(footer).to_have_text("Not yet ready to work offline")
        expect(notice).to_have_count(0)

        host.folder = site_folder
        page.evaluate("dispatchEvent(new Event('online'))")
        expect(notice).to_be_visible(timeout=90_000)
        expect(footer).to_have_text("Ready to work offline")
        page.reload()
        expect(footer).to_have_text("Ready to work offline")
        assert notice.count() == 0

        # As a browser does that is short of room.
        page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
        page.reload()
        expect(footer).to_have_text("Not yet ready to work offline")
        expect(footer).to_have_text("Ready to work offline", timeout=90_000)
        page.context.set_offline(True)
        page.reload()
        assert page.evaluate("input => card.bid(input, {hand: 'KJ4.AQ7.K952.QJ3', auction: ''})", CARD)["ok"]
        page.watch.faults[:] = [fault for fault in page.watch.faults if "/python/robots-" not in fault]


def test_a_new_release_arrives_whole_or_not_at_all(hosted, tmp_path):
    page, host = hosted
    whole, broken = tmp_path / "whole", tmp_path / "broken"
    website.build(whole, url="https://club.example/card/")
    shutil.copytree(whole, broken)
    next(broken.glob("assets/main-*.js")).unlink()
    old_files = {file.relative_to(host.folder) for file in host.folder.rglob("*")}

    host.folder = broken
    assert page.evaluate(INSTALL_UPDATE) == "redundant"
    page.reload()
    assert page.evaluate(LINK) == "https://bridge-craftwork.com/card/"
    assert any(not (whole / file).exists() for file in old_files)

    # If the old worker is still serving downloads, Chromium can keep the new one waiting for five minutes.
    expect(page.get_by_role("img", name="The printed card, page 1")).to_be_visible()
    expect(page.get_by_text("They bid 2/1 Game Force.")).to_be_visible()
    page.evaluate("document.fonts.ready.then(() => {})")
    host.folder = whole
    page.evaluate(INSTALL_UPDATE)
    expect(page.get_by_text("new version")).to_be_visible()
    open_screen(page, "cards")  # The old page can still load its own screens.
    expect(page).to_have_title("My cards · bridgecard")
    host.folder = tmp_path / "gone"
    page.reload()
    assert page.evaluate(LINK) == "https://club.example/card/"
    assert page.evaluate("card.getInput().name") == "Ours"
    assert len(page.evaluate("caches.keys()")) == 1
    # The watch looks for each file in the folder then served, and the cache has outlived those.
    page.watch.faults[:] = [fault for fault in page.watch.faults if "could carry data: GET" not in fault]


def test_a_site_built_with_an_official_blank_fills_it(visitor, site, tmp_path):
    blank = shared("samples/pdf/acbl-new.pdf")
    website.build(tmp_path, templates={"pdf-new": blank})
    with server.serving(tmp_path) as host, visitor([host]) as page:
        page.goto(host.url)
        size = page.evaluate("input => card.run(input, {to: 'pdf-new'}).then((r) => r.output.length)", CARD)
    filled = bridgecard.run(CARD, {"to": "pdf-new", "template": blank.read_bytes()})["output"]
    drawn = bridgecard.run(CARD, {"to": "pdf-new"})["output"]
    assert abs(size - len(filled)) < abs(size - len(drawn)) / 10
