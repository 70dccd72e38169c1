"""Card links: read without Python, exactly as Python reads them, and handed on as QR codes."""

import base64
import json
import random
import string
import zlib

import pytest
from playwright.sync_api import expect

import bridgecard
from bridgecard import formats
from bridgecard.card import CardError, stock
from bridgecard.formats import handoff
from buildtools import scripts, server
from tests.browser.editor_steps import (
    PHONE,
    TABLET,
    assert_accessible,
    button,
    control,
    downloaded,
    find,
    hold_python,
    open_card,
    open_one,
    record,
    stored,
)
from tests.formats.pdf.helpers import full_card
from tests.formats.test_short_link import PINNED, packed
from tests.scanning import scan, scan_pdf

LOW = "notrump.one_nt.range_min"
OURS = stock.stock_card("acol").with_values({"metadata.partner_names": "Zoë and Łukasz"}).renamed("Tuesdays")
PACKERS = (handoff.pack, handoff.pack_short)


def link(to, base):
    return bridgecard.run(OURS, {"to": to, "base": base})["output"]


def noisy(letters):
    noise = "".join(random.Random(1).choices(string.ascii_letters + string.digits, k=letters))
    return record({LOW: 12, "notes.general": noise}, f"{letters} letters")


@pytest.mark.parametrize("to", ["link", "short-link"])
def test_a_linked_card_is_edited_before_python_and_checked_after(page, site, to):
    release = hold_python(page)
    page.goto(link(to, site) + "&of=k3j9x0ab", wait_until="commit")
    expect(page.get_by_role("heading", level=1)).to_have_text("Tuesdays")
    assert open_one(page) == OURS
    find(page, "1NT range")
    control(page, LOW).fill("99")
    expect(page.locator(".card-view")).not_to_contain_text("from 8 to 25")
    release()
    expect(page.locator(".card-view")).to_contain_text("from 8 to 25")
    edited = OURS.with_values({LOW: 99})
    assert open_one(page).data == edited.data
    assert [card["card_data"] for card in stored(page)] == [edited.data]


@pytest.mark.parametrize("to", ["link", "short-link"])
def test_so_is_an_editable_element(visitor, site_folder, tmp_path, to):
    with (
        server.serving(site_folder) as ours,
        server.serving(tmp_path) as theirs,
        visitor(servers=[ours, theirs]) as page,
    ):
        ours.headers["Access-Control-Allow-Origin"] = "*"
        element = f'<bridge-card editable src="{link(to, ours.url)}&of=k3j9x0ab"></bridge-card>'
        (tmp_path / "index.html").write_text(
            f'<!doctype html><script src="{ours.url}embed.js"></script>{element}'
        )
        release = hold_python(page)
        page.goto(theirs.url, wait_until="commit")
        find(page, "1NT range")
        control(page, LOW).fill("99")
        release()
        expect(page.locator(".card-view")).to_contain_text("from 8 to 25")
        shown = page.evaluate("document.querySelector('bridge-card').card")
        assert shown["card_data"] == OURS.with_values({LOW: 99}).data


def test_a_pasted_link_needs_no_python(page, site):
    release = hold_python(page)
    page.goto(site, wait_until="commit")
    page.get_by_label("Paste a link").fill(link("short-link", site))
    button(page, "Open it").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Tuesdays")
    release()


def test_python_waits_for_the_card_but_not_when_a_script_asks(page, site, site_folder):
    # With the clock stopped, the moment in which the card settles never ends.
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    release = hold_python(page)
    page.goto(link("short-link", site), wait_until="commit")
    expect(page.get_by_label("Card name")).to_have_value("Tuesdays")
    assert not [url for url in page.watch.urls if "/python/" in url]
    (styles,) = (url for url in page.watch.urls if url.endswith(".css"))
    assert ".playing-card" not in (site_folder / styles.removeprefix(site)).read_text("utf-8")
    with page.expect_request("**/python/**"):
        page.evaluate("void card.validate({card_data: {}})")
    release()


def deflated(text):
    return "v1." + base64.urlsafe_b64encode(zlib.compress(text, wbits=-15)).decode().rstrip("=")


def clean_links():
    values = list(full_card().settings.items())
    random.Random(1).shuffle(values)
    records = [
        *(stock.stock_card(name).record() for name in stock.NAMES),
        *(
            formats.read(json.dumps(formats.write(OURS, to).output)).card.record()
            for to in ("bbo", "swan", "bridgodex")
        ),
        *(record({"notes.general": "x" * length}) for length in range(300)),
        record(dict(values)),
        PINNED[0]["card"],
        {"card_data": {}},
        {"name": 7, "description": 7, "card_data": {"metadata": {"name": "Inner", "description": "Unread"}}},
        {"name": "", "description": " ", "card_data": {"metadata": "x", "__proto__": {"constructor": 1}}},
        {"name": " Ours\u2028", "card_data": {"general": {"system": "\ufeff\0\x7f", "9": -1e-7}}},
    ]
    data = PINNED[0]["link"]
    starts = ("#import=", " https://a.example/?b=c#view=", handoff.CLASSROOM)
    return [
        *(pack(each) for each in records for pack in PACKERS),
        *(example["link"] for example in PINNED),
        *(f"{start}{data}{end}" for start in starts for end in ("&of=k3j9x0ab", ".", "\r\n")),
    ]


def odd_links():
    records = [
        {"name": name, "card_data": {"metadata": {"name": "Inner"}}}
        for name in (" ", "\x1c", "\x85", "\ufeff")
    ]
    records += [{"card_data": {"schema_version": version}} for version in ("3.0", 2, "1", None)]
    records += [{"card_data": data} for data in ([], "{}", None, {"n": 2**70})]
    records += [
        {"schema": schema, "card_data": {}} for schema in ("bridge-classroom/cards@v1", "other", None)
    ]
    texts = [
        b'\xef\xbb\xbf{"card_data":{}}',
        b'{"card_data":{"a":"\\ud83d"}}',
        b'{"card_data":{"\\ud83d":1}}',
        b'{"card_data":{"a":1e999}}',
        b'{"card_data":{"a":"\xff"}}',
        b'{"card_data":{"a":1,}}',
        b'{"card_data":{"' + b"k" * 1001 + b'":1}}',
        b'{"card_data":' + b'{"a":' * 70 + b"1" + b"}" * 71,
        b'{"card_data":{"a":"' + b" " * 3_000_000 + b'"}}',
    ]
    links = [pack(each) for each in records for pack in PACKERS] + [deflated(text) for text in texts]
    links += [
        packed(text)
        for text in (b"", b"\x7f\0", b"\x12\0", b"\x12\0\0\0", b"\x12\x04a", b"\x12\xf0\x9f\x82\xa1\0\0")
    ]
    chance = random.Random(2)
    for whole in (PINNED[0]["link"], handoff.pack(PINNED[0]["card"])):
        links += [
            f"{whole}\nLove, Ann",
            f"{whole[:40]}\n{whole[40:]}",
            f"{whole[:40]}%41{whole[40:]}",
            f"v3{whole[2:]}",
        ]
        for at in range(len(whole)):
            links += [whole[:at], whole[:at] + chance.choice(string.ascii_letters) + whole[at + 1 :]]
    return links


def test_the_pages_reader_gives_pythons_card_or_none(browser, site_folder, tmp_path):
    entry = tmp_path / "reader.js"
    source = json.dumps(str(scripts.WEB / "src/links/read.js"))
    entry.write_text(f"import {{ cardInLink }} from {source}; window.cardInLink = cardInLink;")
    (tmp_path / "bundle.js").write_text(
        scripts.text(entry, **{"import.meta.url": "http://127.0.0.1/"}), "utf-8"
    )
    clean, odd = clean_links(), odd_links()
    with browser.new_page() as page:
        page.add_script_tag(path=tmp_path / "bundle.js")
        read = "async (links) => JSON.stringify(await Promise.all(links.map(cardInLink)))"
        cards = json.loads(page.evaluate(read, clean + odd))
    assert None not in cards[: len(clean)]
    for text, card in zip(clean + odd, cards, strict=True):
        try:
            reading = formats.read(text, "handoff")
        except CardError:
            assert card is None, text
        else:
            assert card is None or (card, list(reading.diagnostics)) == (reading.card.record(), []), text


def test_a_mailed_short_link_is_read_by_python(page, site):
    whole = link("short-link", site)
    page.goto(f"{whole[:-20]}%0D%0A%3E%20{whole[-20:]}.")
    expect(page.get_by_role("heading", level=1)).to_have_text("Tuesdays")
    assert open_one(page) == OURS


@pytest.fixture
def tablet(warm_page):
    yield warm_page
    warm_page.evaluate("document.querySelector('dialog')?.close(); localStorage.clear()")
    warm_page.emulate_media(color_scheme="light")


@pytest.mark.parametrize(("size", "scheme"), [(TABLET, "dark"), (PHONE, "light")])
def test_the_code_in_share_opens_the_card_on_another_device(tablet, new_page, size, scheme):
    tablet.set_viewport_size(size)
    open_card(tablet, OURS.record())
    button(tablet, "Share").click()
    tablet.get_by_role("img", name="QR code").scroll_into_view_if_needed()
    assert_accessible(tablet)
    tablet.emulate_media(color_scheme=scheme)
    (code,) = scan(tablet.screenshot())
    assert code.text == tablet.get_by_label("Link", exact=True).input_value()
    assert code.position.top_right.x - code.position.top_left.x > 230
    expect(button(tablet, "Save as a file")).to_have_count(0)
    phone = new_page()
    hold_python(phone)
    phone.goto(code.text, wait_until="commit")
    expect(phone.get_by_role("heading", level=1)).to_have_text("Tuesdays")
    assert open_one(phone) == OURS


@pytest.mark.parametrize(("letters", "codes"), [(2400, 1), (4000, 0)])
def test_share_offers_a_file_for_a_long_link(tablet, letters, codes):
    tablet.set_viewport_size(TABLET)
    open_card(tablet, noisy(letters))
    button(tablet, "Share").click()
    dialog = tablet.get_by_role("dialog")
    expect(dialog).to_contain_text("chat programs cut such links")
    name, content = downloaded(tablet, "Save as a file")
    assert (name, formats.read(content).card.record()) == (f"{letters} letters.json", noisy(letters))
    expect(dialog.get_by_text("too big for a QR code")).to_have_count(1 - codes)
    if codes:
        (code,) = scan(dialog.get_by_role("img", name="QR code").screenshot())
        assert formats.read(code.text).card.record() == noisy(letters)


def test_print_puts_the_code_in_the_preview_and_the_pdf(tablet, site):
    tablet.set_viewport_size(TABLET)
    open_card(tablet, OURS.record())
    button(tablet, "Print").click()
    sheet = tablet.get_by_role("dialog").get_by_role("img", name="The printed card, page 1")
    sheet.evaluate("(canvas) => { window.before = canvas; }")
    tablet.get_by_label("Add a QR code").check()
    tablet.wait_for_function("() => !before.isConnected")
    picture = sheet.evaluate("(canvas) => canvas.toDataURL()").partition(",")[2]
    (previewed,) = scan(base64.b64decode(picture))
    ((_, code),) = scan_pdf(downloaded(tablet, "Save PDF")[1])
    assert previewed.text == code.text == link("short-link", site)
