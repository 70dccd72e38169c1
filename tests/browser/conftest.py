"""Fixtures that drive the built site in Chromium, served under a sub-path.

Every page is watched. A test fails if its page asks another origin for anything, asks ours for anything but
a plain file of the site (so no request can carry card data), breaks the content policy, or throws.
"""

import os
from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect

from buildtools import SITE, server, website
from buildtools.browser import chromium
from tests.browser.watch import Watch

# Generous, for a busy machine. Speed is the benchmarks' business.
TIMEOUT_MS = 90_000
expect.set_options(timeout=TIMEOUT_MS / 3)

# Deletes every record, as another tab would.
FORGET_ALL = """() => new Promise((resolve) => {
  for (const each of document.querySelectorAll("dialog")) each.close();
  for (const each of document.querySelectorAll(".notice > button")) each.click();
  location.hash = "";
  localStorage.clear();
  delete navigator.share;
  indexedDB.open("bridgecard").onsuccess = ({target: {result: db}}) => {
    const forget = (name) => new Promise((done) => {
      const store = db.transaction(name, "readwrite").objectStore(name);
      const keys = store.getAllKeys();
      store.clear();
      store.transaction.oncomplete = () => {
        for (const key of keys.result) {
          const [, kind, id] = (name === "kv" ? key : `${name}/${key}`).match(/^(.*?)[/](.*)/s) ?? [];
          if (kind) new BroadcastChannel(`bridgecard.${kind}`).postMessage([id]);
        }
        done();
      };
    });
    resolve(Promise.all([...db.objectStoreNames].map(forget)));
    db.close();
  };
})"""


@pytest.fixture(scope="session")
def site_folder():
    if not os.environ.get("BRIDGECARD_SITE_IS_BUILT"):
        website.build()
    return SITE


@pytest.fixture(scope="session")
def site_server(site_folder):
    with server.serving(site_folder, "/club/card/") as running:
        running.headers["Cache-Control"] = "max-age=600"
        yield running


@pytest.fixture(scope="session")
def site(site_server):
    """The page's address, ending in a slash."""
    return site_server.url


@pytest.fixture(scope="session")
def browser():
    with chromium(lean=True) as running:
        yield running


@pytest.fixture(scope="session")
def visitor(browser, site_server):
    """`with visitor(**context_options) as page`: a new visitor's first tab. `servers` names further hosts."""

    @contextmanager
    def visit(servers=(), **options):
        context = browser.new_context(**{"service_workers": "block", **options})
        context.set_default_timeout(TIMEOUT_MS)
        watch = Watch(context, [site_server, *servers])
        try:
            page = context.new_page()
            page.watch = watch
            yield page
        finally:
            context.close()
        assert watch.faults == []

    return visit


@pytest.fixture
def new_page(visitor):
    """Makes further visitors within one test: `new_page(viewport=..., color_scheme=...)`."""
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(visitor(**options))


@pytest.fixture
def page(new_page):
    """A new visitor's tab, not yet at the site."""
    return new_page()


@pytest.fixture(scope="module")
def shared_page(visitor, site):
    """One tab for a whole file of tests, at the site, with Python up."""
    with visitor() as page:
        page.goto(site)
        started = page.evaluate("card.validate({card_data: {}})")
        assert started["ok"], started
        yield page


@pytest.fixture(scope="session")
def lasting_page(visitor, site):
    with visitor(has_touch=True) as page:
        page.goto(site)
        started = page.evaluate("card.validate({card_data: {}})")
        assert started["ok"], started
        yield page


@pytest.fixture(scope="module")
def warm_page(lasting_page):
    """Like `shared_page`, with nothing stored, but Python and its bundles stay up from file to file."""
    lasting_page.set_viewport_size({"width": 1280, "height": 720})
    yield lasting_page
    assert lasting_page.watch.faults == []
    lasting_page.evaluate(FORGET_ALL)
    expect(lasting_page.get_by_role("heading", name="Start from a system")).to_be_visible()
