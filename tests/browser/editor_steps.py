"""What a player does on the card's screens, for the tests to share."""

import json

from playwright.sync_api import expect

from bridgecard.card import ConventionCard
from buildtools import WEB

expect.set_options(timeout=30_000)

PHONE = {"width": 360, "height": 740}
TABLET = {"width": 1024, "height": 768}
DESKTOP = {"width": 1366, "height": 850}


def record(values, name="Test card"):
    return ConventionCard.from_values(values, name).record()


def open_screen(page, address):
    """Goes to an address or a whole link, and waits until the last screen can no longer answer a locator."""
    page.evaluate(
        """(address) => new Promise((heard) => {
          const from = location.href;
          location.hash = address;
          if (location.href === from) heard();
          else addEventListener("hashchange", () => heard(), {once: true});
        })""",
        address[address.find("#") + 1 :],
    )
    page.wait_for_selector("#screen:not([aria-busy])", state="attached")


def open_card(page, card):
    page.evaluate("async (given) => { location.hash = ''; await card.setInput(given); }", card)
    expect(page.get_by_role("heading", level=1)).to_have_text(card["name"])


def hold_python(page):
    """Keeps back all of Python's downloads. Gives a function that lets them go, once one has been held."""
    context, held = page.context, []
    context.route("**/python/**", lambda route: held.append(route))

    def release():
        for _ in range(600):
            if held:
                break
            context.pages[-1].wait_for_timeout(50)
        assert held, "Python was not held back."
        context.unroute("**/python/**")

    return release


def open_one(page):
    """The open card, as Python reads it."""
    export = page.evaluate("card.getInput()")
    return ConventionCard(export["name"], export["description"], export["card_data"])


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def control(page, path):
    return page.locator(f'.card-view [name="{path}"]')


def find(page, words):
    page.get_by_role("combobox", name="Find a setting").fill(words)
    page.keyboard.press("Enter")


def edit_all(page):
    button(page, "Sections").click()
    button(page, "Edit all").click()


def dismiss_notices(page):
    page.evaluate("for (const each of document.querySelectorAll('.notice > button')) each.click()")


def downloaded(page, name):
    """The file that a button saves: its name and its bytes."""
    with page.expect_download() as saving:
        button(page, name).click()
    return saving.value.suggested_filename, saving.value.path().read_bytes()


def drop(page, name, content):
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    page.evaluate(
        """([name, text]) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([Uint8Array.from(text, (letter) => letter.charCodeAt(0))], name));
          document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
        }""",
        [name, data.decode("latin-1")],
    )


def stored(page, database="bridgecard"):
    return page.evaluate(
        """(name) => new Promise((resolve) => {
          indexedDB.open(name).onsuccess = ({target: {result: db}}) => {
            const all = db.transaction("cards").objectStore("cards").getAll();
            all.onsuccess = () => resolve(all.result);
            db.close();
          };
        })""",
        database,
    )


def assert_accessible(page):
    """No axe violation in light or dark, and nothing to scroll sideways."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    # Only the colours differ in the dark.
    for scheme, options in (
        ("dark", {"runOnly": ["color-contrast"]}),
        ("light", {"rules": {"target-size": {"enabled": True}}}),
    ):
        page.emulate_media(color_scheme=scheme)
        found = page.evaluate(
            "async (options) => (await axe.run(options)).violations",
            {"iframes": False, "preload": False, "resultTypes": ["violations"], **options},
        )
        assert not found, [
            (rule["id"], rule["nodes"][0]["html"], rule["nodes"][0]["failureSummary"]) for rule in found
        ]
    assert page.eval_on_selector_all(
        "html, dialog", "(all) => all.every((e) => e.scrollWidth <= e.clientWidth)"
    )
