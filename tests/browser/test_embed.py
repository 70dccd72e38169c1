"""embed.js, <bridge-card> and #view=, on our example page and on a club's site of another origin."""

import json

import pytest
from playwright.sync_api import expect

import bridgecard
from buildtools import server
from tests.browser.docs import examples
from tests.browser.wording import assert_for_a_player
from tests.practice.own_boards import QUESTION, TO_BID

SAYC = bridgecard.stock_card("sayc")
STORED = """async () => [
  ...(await indexedDB.databases()), ...(await caches.keys()), ...Object.keys(localStorage),
  ...Object.keys(sessionStorage), ...(await navigator.serviceWorker.getRegistrations()), ...document.cookie,
].length"""


def link(name, card=SAYC, **params):
    return bridgecard.run(card, {"to": "link", "name": name, **params})["output"]


def python_starts(page):
    return sum("/python/frame-" in url for url in page.watch.urls)


@pytest.fixture
def club(visitor, site_folder, tmp_path):
    """`club(body)` opens a page on another origin, under just the policy that the docs ask for."""
    with (
        server.serving(site_folder, "/card/") as ours,
        server.serving(tmp_path) as theirs,
        visitor(servers=[ours, theirs]) as page,
    ):
        ours.headers["Access-Control-Allow-Origin"] = "*"
        (policy,) = examples("csp", ours.url)
        theirs.headers["Content-Security-Policy"] = (
            f"default-src 'none'; style-src 'self'; img-src 'self'; {policy}"
        )

        def open_page(body, script=True):
            head = f'<script src="{ours.url}embed.js"></script>' if script else ""
            (tmp_path / "index.html").write_text(f"<!doctype html><meta charset=utf-8>{head}{body}", "utf-8")
            page.goto(theirs.url)
            return page

        open_page.ours = ours
        yield open_page


def test_the_example_shows_edits_and_prints(page, site):
    page.goto(f"{site}example/")
    expect(page.locator("#to-read")).to_contain_text("Stayman")
    expect(page.locator("#to-read input")).to_have_count(0)
    assert page.evaluate("card.getInput()") is None
    page.locator("#to-edit").get_by_label("Card name").fill("Tuesday")
    expect(page.locator("#status")).to_contain_text("no errors")
    assert (
        page.evaluate("[card.getInput().name, document.getElementById('to-edit').card.name]")
        == ["Tuesday"] * 2
    )
    with page.expect_download() as download:
        page.get_by_role("button", name="Download as a PDF").click()
    assert bridgecard.validate(download.value.path().read_bytes())["name"] == "Tuesday"
    assert page.evaluate(STORED) == 0


def test_forty_cards_need_no_python_and_store_nothing(club, tmp_path):
    (tmp_path / "pair.json").write_text(json.dumps(SAYC | {"name": "Pair 40"}))
    sources = [*(link(f"Pair {number}") for number in range(1, 40)), "pair.json"]
    page = club("".join(f'<bridge-card src="{source}"></bridge-card>' for source in sources))
    expect(page.locator("bridge-card h2")).to_have_text([f"Pair {number}" for number in range(1, 41)])
    assert python_starts(page) == 0
    assert page.evaluate(STORED) == 0


def test_another_origin_gets_window_card_and_one_worker_for_all(club, tmp_path):
    (tmp_path / "pair.bbsa").write_text(bridgecard.run(SAYC, {"to": "bbsa"})["output"])
    (tmp_path / "notes.txt").write_text("Tea at four")
    whole = link("Mailed")
    sources = ["pair.bbsa", f"{whole[:90]}\n{whole[90:]}.", whole[:200], "notes.txt"]
    page = club("".join(f'<bridge-card src="{source}"></bridge-card>' for source in sources))
    cards = page.locator("bridge-card")
    for number, words in enumerate(["Stayman", "Mailed", "cut short", "cannot be shown"]):
        expect(cards.nth(number)).to_contain_text(words)
    assert page.evaluate("link => card.setInput(link)", whole)["ok"]
    assert page.evaluate("card.getOutput({to: 'card_data'})")["output"] == SAYC["card_data"]
    assert page.evaluate("card.info.reference") == f"{club.ours.url}reference.txt"
    assert python_starts(page) == len(page.workers) == 1
    assert page.evaluate(STORED) == 0


def test_styles_stay_on_their_own_side_and_text_stays_text(club, tmp_path):
    (tmp_path / "club.css").write_text(
        "html {font-size: 10px} * {color: rgb(1, 2, 3) !important; text-transform: uppercase} "
        "h2 {display: none}"
    )
    page = club('<link rel="stylesheet" href="club.css"><p class="panel">Ours</p><bridge-card></bridge-card>')
    name = "<img src=x onerror=alert(1)>"
    page.evaluate("card => { document.querySelector('bridge-card').card = card }", SAYC | {"name": name})
    expect(page.locator("bridge-card h2")).to_have_text(name)
    expect(page.locator("bridge-card h2")).to_be_visible()
    inside = page.locator("bridge-card .read-card")
    expect(inside).not_to_have_css("color", "rgb(1, 2, 3)")
    expect(inside).to_have_css("text-transform", "none")
    assert inside.evaluate("element => parseFloat(getComputedStyle(element).fontSize)") >= 16
    expect(page.locator("body > p")).to_have_css("padding", "0px")


def test_an_element_follows_its_attributes_and_survives_a_move(club):
    page = club(f'<bridge-card src="{link("First")}"></bridge-card><div></div>')
    element = page.locator("bridge-card")
    expect(element).to_contain_text("First")
    element.evaluate("(element, src) => Object.assign(element, {src, editable: true}) && 0", link("Second"))
    expect(element.get_by_label("Card name")).to_have_value("Second")
    element.get_by_label("Card name").fill("Third")
    element.evaluate("element => document.querySelector('div').append(element)")
    expect(element.get_by_label("Card name")).to_have_value("Third")
    element.evaluate("element => element.removeAttribute('editable')")
    expect(element.locator("h2")).to_have_text("Third")


def test_without_cors_each_card_says_why_in_its_place_and_recovers(club):
    del club.ours.headers["Access-Control-Allow-Origin"]
    page = club(f'<bridge-card src="{link("First")}"></bridge-card>')
    first = page.locator("bridge-card").first
    expect(first.get_by_role("alert")).to_be_visible()
    assert_for_a_player(
        first.get_by_role("alert").inner_text(), "This card cannot be shown. Part of bridgecard"
    )
    expect(first.get_by_text("CORS")).to_be_hidden()
    first.get_by_text("whoever runs this website").click()
    expect(first.get_by_text("CORS")).to_be_visible()
    (problem,) = page.evaluate("card.validate({card_data: {}})")["diagnostics"]
    assert_for_a_player(problem["message"], "Part of bridgecard")
    assert "CORS" in problem["hint"]
    later = """(src) => new Promise((resolve) => {
      const card = Object.assign(document.createElement("bridge-card"), {src});
      card.addEventListener("error", (event) => resolve(event.message));
      document.body.append(card);
    })"""
    assert page.evaluate(later, link("Later")) == problem["message"]

    club.ours.headers["Access-Control-Allow-Origin"] = "*"
    page.context.set_offline(True)
    page.context.set_offline(False)
    expect(page.locator("bridge-card h2")).to_have_text(["First", "Later"])
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_card_whose_file_or_editor_does_not_come_says_so(club, tmp_path):
    (tmp_path / "gone.json").touch()
    page = club("<bridge-card></bridge-card><bridge-card></bridge-card>")
    page.evaluate("customElements.whenDefined('bridge-card').then(() => {})")
    file, editable = page.locator("bridge-card").all()
    page.route("**/gone.json", lambda route: route.fulfill(status=404))
    file.evaluate("element => { element.src = 'gone.json' }")
    expect(file.get_by_role("alert")).to_contain_text("Its file is not on the website.")
    expect(file.locator("details")).to_contain_text("gone.json: the server answered 404")

    page.context.set_offline(True)
    editable.evaluate("(element, card) => void Object.assign(element, {editable: true, card})", SAYC)
    assert_for_a_player(editable.get_by_role("alert").inner_text(), "This card cannot be shown. The editor")
    expect(editable.get_by_role("alert")).to_contain_text("this device is offline")
    assert editable.evaluate("element => element.card.card_data") == SAYC["card_data"]


def test_a_view_link_shows_a_card_in_a_frame(club):
    address = link("On show", base=club.ours.url).replace("#import=", "#view=")
    page = club(f'<iframe src="{address}" width="600" height="600"></iframe>', script=False)
    frame = page.frame_locator("iframe")
    expect(frame.get_by_role("heading", name="On show")).to_be_visible()
    expect(frame.get_by_role("navigation")).to_be_hidden()
    expect(frame.locator("input")).to_have_count(0)
    assert page.frames[1].evaluate("card.getInput()") is None
    assert python_starts(page) == 0
    page.frames[1].evaluate("location.hash = location.hash.slice(0, 200)")
    expect(frame.get_by_role("alert")).to_contain_text("cut short")


def test_the_example_in_the_docs(club, tmp_path):
    (tmp_path / "cards").mkdir()
    (tmp_path / "cards/ann-and-bo.json").write_text(json.dumps(SAYC | {"name": "Ann and Bo"}))
    page = club(examples("html", club.ours.url)[0], script=False)
    expect(page.get_by_role("heading", name="Ann and Bo")).to_be_visible()
    expect(page.get_by_label("Card name")).to_have_value("Ann and Bo")


def test_a_lesson_and_a_problem_share_a_page_on_a_phone_without_cors(club):
    del club.ours.headers["Access-Control-Allow-Origin"]
    links = [
        bridgecard.make_lesson("sayc", [board]).link("https://old.example/") for board in (QUESTION, TO_BID)
    ]
    tags = [f'<bridge-lesson src="{src}"></bridge-lesson>' for src in (*links, "week2.pbn")]
    page = club("<h1>Our club</h1>" + ("<p>News" * 200).join(tags))
    page.set_viewport_size({"width": 390, "height": 700})
    frame = page.frame_locator("iframe >> nth=0")
    expect(frame.get_by_text("You are West")).to_be_visible(timeout=90_000)
    expect(frame.locator("#masthead")).to_be_hidden()
    assert page.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, 390]
    frame.get_by_role("button", name="Level 1").click()
    frame.locator(".bid-1S").click()
    expect(frame.get_by_text("Show the major.")).to_be_visible()
    expect(page.get_by_role("alert")).to_contain_text("This lesson cannot be shown")
    assert (page.locator("iframe").count(), python_starts(page), page.evaluate(STORED)) == (2, 1, 0)
