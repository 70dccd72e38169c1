"""Python's start, its failures and its restarts."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.wording import assert_for_a_player

WASM = "**/pyodide-wasm.bin"
CHECK = "card.validate({card_data: {}})"
# Hangs in the worker just after it has said that a call is running.
RUN_AWAY = """() => {
  const post = postMessage;
  self.postMessage = (message, ...rest) => {
    post(message, ...rest);
    if (message?.bridgecard?.type === "running") { console.log("running away"); for (;;); }
  };
}"""


def python_worker(page):
    return [worker for worker in page.workers if worker.url.startswith("blob:")][-1]


def test_each_failed_download_is_reported_and_a_retry_starts_python(page, site):
    faults = [
        (WASM, lambda route: route.abort(), "pyodide-wasm.bin: no connection"),
        (WASM, lambda route: route.fulfill(body="<html>Sign in to the Wi-Fi"), "changed"),
        ("**/pyodide.asm.mjs", lambda route: route.fulfill(status=404), "pyodide.asm.mjs"),
        ("**/python/stdlib-*", lambda route: route.fulfill(status=503), "503"),
        ("**/python/core-*", lambda route: route.fulfill(body="cut"), "cut short"),
        ("**/python/worker-*", lambda route: route.abort(), "fetch"),
        ("**/assets/interpreter-*", lambda route: route.abort(), "interpreter"),
        ("**/assets/unpacker-*", lambda route: route.abort(), "unpacker"),
        ("**/pyscript-*/core.js", lambda route: route.abort(), "core.js"),
        ("**/python/frame-*", lambda route: route.fulfill(status=404, body="Not found"), "frame"),
    ]
    for number, (pattern, fault, cause) in enumerate(faults):
        page.context.route(pattern, fault)
        if number == 0:
            page.goto(site)
        (problem,) = page.evaluate(CHECK)["diagnostics"]
        assert_for_a_player(problem["message"], "Part of bridgecard")
        assert cause in problem["hint"]
        expect(page.get_by_text(problem["message"])).to_be_visible()
        page.context.unroute(pattern)
    assert page.evaluate(CHECK)["ok"]
    expect(page.get_by_text("could not be downloaded")).to_be_hidden()
    # PyScript leaves some failed fetches of its own uncaught.
    page.watch.faults[:] = [fault for fault in page.watch.faults if not fault.startswith("uncaught")]


def test_a_browser_that_cannot_run_python_is_not_told_to_check_its_connection(page, site, site_folder):
    script = next(site_folder.glob("assets/interpreter-*.js")).read_text("utf-8")
    no_room = """{ const real = WebAssembly.instantiate;
    WebAssembly.instantiate = async (module, imports) => {
      if (imports) throw new RangeError("Out of memory");
      return real(module);
    } }"""
    page.context.route(
        "**/assets/interpreter-*",
        lambda route: route.fulfill(body=no_room + script, content_type="text/javascript"),
    )
    page.goto(site)
    (problem,) = page.evaluate(CHECK)["diagnostics"]
    assert "could not start in this browser" in problem["message"]
    assert "Out of memory" in problem["hint"]


def test_progress_shows_while_python_comes(page, site):
    held = []
    page.context.route(WASM, lambda route: held.append(route))
    with page.context.expect_event("request", lambda request: request.url.endswith("-wasm.bin")):
        page.goto(site)
    page.wait_for_function("() => document.querySelector('progress')?.value > 0")
    assert page.get_by_role("progressbar").evaluate("bar => bar.value") < 0.5
    held[0].continue_()
    assert page.evaluate(CHECK)["ok"]
    expect(page.get_by_role("progressbar")).to_be_hidden()


def test_the_robots_and_a_screen_that_do_not_come_are_named(shared_page):
    shared_page.context.set_offline(True)
    # That does not reach Python's worker.
    shared_page.context.route("**/python/robots-*", lambda route: route.abort())
    (problem,) = shared_page.evaluate("card.bid({card_data: {}}, {hand: 'KJ4.AQ7.K952.QJ3'})")["diagnostics"]
    assert_for_a_player(problem["message"], "The robots")
    assert "this device is offline" in problem["message"]
    shared_page.get_by_role("link", name="Explore").click()
    notice = shared_page.get_by_role("alert").locator("p")
    assert_for_a_player(notice.inner_text(), "This screen could not be shown. It")
    shared_page.context.set_offline(False)
    shared_page.context.unroute("**/python/robots-*")


def test_a_failed_download_of_the_pdf_tools_can_be_tried_again(shared_page):
    print_it = "card.run({card_data: {}}, {to: 'pdf-drawn'}).then((r) => ({...r, output: r.output?.length}))"
    shared_page.context.route("**/*.whl", lambda route: route.abort())
    failed = shared_page.evaluate(print_it)
    assert not failed["ok"]
    assert_for_a_player(failed["diagnostics"][0]["message"], "The PDF tools")
    expect(shared_page.get_by_role("progressbar")).to_be_hidden()
    shared_page.context.unroute("**/*.whl")
    assert shared_page.evaluate(print_it)["output"] > 1000


@pytest.mark.parametrize("trouble", ["dies", "runs away"])
def test_python_is_restarted_and_nothing_is_lost(page, site, trouble):
    page.clock.install()
    page.goto(f"{site}#cards")  # A screen that makes no calls of its own.
    page.evaluate("card.setInput({name: 'Ours', card_data: {}})")
    ask_twice = "void (window.asked = Promise.all([card.validate(), card.validate()]))"
    if trouble == "dies":
        with python_worker(page).expect_event("close"):
            python_worker(page).evaluate("void setTimeout(close)")
        page.evaluate(ask_twice)
        page.clock.run_for(9_000)
    else:
        python_worker(page).evaluate(RUN_AWAY)
        with page.expect_console_message(lambda message: message.text == "running away"):
            page.evaluate(ask_twice)
        page.wait_for_timeout(200)
        page.clock.run_for(61_000)
    first, second = page.evaluate("asked")
    assert first["ok"] == (trouble == "dies")
    assert first["ok"] or "was restarted" in first["diagnostics"][0]["message"]
    assert (second["ok"], second["name"]) == (True, "Ours")


def test_the_page_allows_no_eval_and_no_other_origin(page, site):
    page.goto(site)
    policy = page.locator("meta[http-equiv=Content-Security-Policy]").get_attribute("content")
    sources = {source for directive in policy.split(";") for source in directive.split()[1:]}
    assert sources == {"'none'", "'self'", "data:", "blob:"}
    assert (
        page.evaluate("new Promise((ok) => setTimeout(() => { try { ok(eval('1')) } catch { ok(0) } }))") == 0
    )
    page.watch.faults[:] = [fault for fault in page.watch.faults if "unsafe-eval" not in fault]


def test_a_bundle_comes_only_when_it_is_first_needed(page, site):
    def fetched_for(script):
        page.watch.urls.clear()
        assert page.evaluate(script)
        return {found[1] for url in page.watch.urls if (found := re.search(r"/python/(\w+)-\w+\.bin", url))}

    page.goto(site)
    assert fetched_for("card.validate({card_data: {}}).then((r) => r.ok)") <= {"stdlib", "core"}
    saved = list('{"name": "Zoë’s", "card_data": {}}'.encode("cp1252"))
    opened = f"card.validate(new Uint8Array({saved})).then((r) => r.name === 'Zoë’s')"
    assert fetched_for(opened) == {"text", "extras"}
    bid = "card.bid({card_data: {}}, {hand: 'KJ4.AQ7.K952.QJ3', auction: ''}).then((r) => r.ok)"
    assert fetched_for(bid) == {"robots"}
