"""On an iPhone or iPad, Python runs without the wasm-gc that crashes their WebKit. Elsewhere it keeps it."""

import pytest

import bridgecard

SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {SAFARI}"
IPHONE_CHROME = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 CriOS/133.0 Mobile/15E148"
)
ANDROID = "Mozilla/5.0 (Linux; Android 14; SM-X710) AppleWebKit/537.36 Chrome/133.0.0.0 Safari/537.36"
IN_USE = "({...document.querySelector('iframe[title=Python]').contentDocument.documentElement.dataset})"
CARD = bridgecard.stock_card("sayc")


def visit(new_page, site, agent, touch_points):
    page = new_page(user_agent=agent)
    # As on a real device, only windows are told of touch points; workers are not.
    page.add_init_script(f"Object.defineProperty(navigator, 'maxTouchPoints', {{value: {touch_points}}})")
    page.goto(site)
    assert page.evaluate("input => card.setInput(input)", CARD)["ok"]
    return page


@pytest.mark.parametrize(
    ("agent", "touch_points", "kind"),
    [(IPHONE_CHROME, 5, "javascript"), (MAC, 0, "wasm-gc"), (ANDROID, 5, "wasm-gc")],
    ids=["iPhone", "Mac", "Android tablet"],
)
def test_only_apple_s_phones_and_tablets_take_the_fallback(new_page, site, agent, touch_points, kind):
    assert visit(new_page, site, agent, touch_points).evaluate(IN_USE) == {
        "trampoline": kind,
        "errorMarker": kind,
    }


def test_an_ipad_that_says_it_is_a_mac_converts_bids_and_prints_on_the_fallback(new_page, site):
    page = visit(new_page, site, MAC, 5)
    assert page.evaluate(IN_USE) == {"trampoline": "javascript", "errorMarker": "javascript"}
    assert (
        page.evaluate("card.getOutput({to: 'bbsa'})")["output"]
        == bridgecard.run(CARD, {"to": "bbsa"})["output"]
    )
    assert page.evaluate("card.bid(null, {hand: 'KJ4.AQ7.K952.QJ3', auction: ''})")["output"]["call"] == "1NT"
    pdf = bytes(page.evaluate("card.getOutput({to: 'pdf-classic'}).then((pdf) => [...pdf.output])"))
    assert bridgecard.run(pdf, {"to": "card_data"})["output"] == CARD["card_data"]
