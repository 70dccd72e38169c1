"""Looking into the browser's database, and writing to it as another tab would."""

from tests.browser.editor_steps import dismiss_notices, open_screen

_PLACE = """const own = ["cards", "deals"].includes(kind);
  const db = await new Promise((opened) => {
    indexedDB.open("bridgecard").onsuccess = ({target}) => opened(target.result);
  });
  const store = db.transaction(own ? kind : "kv", "readwrite").objectStore(own ? kind : "kv");
  db.close();"""


def put(page, kind, *records, tell=True):
    """Resolves once the page has heard of it. Unless we `tell` it, that news is still on its way."""
    page.evaluate(
        "async ([kind, records, tell]) => {"
        + _PLACE
        + """for (const record of records) store.put(record, own ? undefined : `${kind}/${record.id}`);
        await new Promise((done) => { store.transaction.oncomplete = done; });
        if (!tell) return;
        const [speaker, listener] = [0, 1].map(() => new BroadcastChannel(`bridgecard.${kind}`));
        await new Promise((heard) => {
          listener.addEventListener("message", heard);
          speaker.postMessage(records.map(({id}) => id));
        });
        }""",
        [kind, list(records), tell],
    )


def kept(page, kind):
    return page.evaluate(
        "async (kind) => {"
        + _PLACE
        + """const all = store.getAll(own ? undefined : IDBKeyRange.bound(`${kind}/`, `${kind}0`));
        return new Promise((done) => { all.onsuccess = () => done(all.result); });
        }""",
        kind,
    )


def double_tap(locator):
    """Two taps on one spot, whatever has come to be there by the second."""
    page = locator.page
    locator.click(trial=True)
    box = locator.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    # The shield is kept up for longer, so that a busy machine cannot make two separate taps of it.
    page.evaluate("""() => {
      const usual = (window.usualTimeout = window.setTimeout);
      window.setTimeout = (work, ms) => usual(work, ms === 600 ? 2500 : ms);
    }""")
    page.mouse.click(x, y)
    page.wait_for_timeout(200)
    page.mouse.click(x, y)
    page.evaluate("() => { window.setTimeout = window.usualTimeout; }")


def go(page, address):
    dismiss_notices(page)
    open_screen(page, address)


def wait_for(holds, page):
    """For what the page stores without showing it."""
    for _ in range(300):
        if holds():
            return
        page.wait_for_timeout(100)
    raise AssertionError("It was never stored.")
