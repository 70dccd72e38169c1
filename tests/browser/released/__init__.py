"""What the released commit 3f391ac left in a visitor's browser, for tests of opening it in today's page.

Its site was built and used in Chromium, through its own screens. `storage.json` is then an unedited dump,
and `backup.json` is the file that "Back up all cards" saved. Never edit either: pass `change` to `install`.

    storage.json
      stores        every store of the database `bridgecard`, each from key to value
      localStorage  every key, with its text
      lessonLink    the fragment of the link to "Transfers, week 3"
      cardLink      the fragment of the link that brought "Harold's weak notrump"
      earlier       the one record of the earlier editor's database `convention-card`. It is in schema 3, and
                    was composed for this purpose, not written by that editor

What the visitor did:
- Took over "Monday pairs" from the earlier editor and ticked Smolen on it, so it mixes schemas 3 and 1.
- Began an empty card, left it unnamed and ticked Stayman. Opened the link to Harold's card.
- Made "Joan & Margaret: Beginner", ticked Smolen and wrote two other agreements. It is the open card.
- Chose the New ACBL card on A4 for printing, and got one Stayman deal wrong in Practice.
- Made two lessons with notes. "One deal, twice" has the same deal on both boards, and a note on the first.
- Opened the other lesson's link as a pupil, got board 1 right and went on to board 2.
- Scored 4♥ with an overtrick at duplicate, then 4♥ and 2♥ at rubber. Saved two deals. Changed four options.
- Left a deal at 1♥ Pass 3♥ Pass, with the 2♥ deal before it.
"""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

Dump = dict[str, Any]

BACKUP = Path(__file__).with_name("backup.json")

_INSTALL = """async ({stores, localStorage: texts, earlier}) => {
  const create = (name, contents) => new Promise((resolve, reject) => {
    const opening = indexedDB.open(name, 1);
    let isNew = false;
    opening.onupgradeneeded = () => {
      isNew = true;
      for (const [table, records] of Object.entries(contents)) {
        const keyPath = table === "kv" ? null : "id";
        const store = opening.result.createObjectStore(table, {keyPath});
        for (const [key, value] of Object.entries(records)) store.put(value, keyPath ? undefined : key);
      }
    };
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      opening.result.close();
      isNew ? resolve() : reject(new Error(`This visitor already has a database ${name}.`));
    };
  });
  await create("bridgecard", stores);
  if (earlier) await create("convention-card", {cards: {[earlier.id]: earlier}});
  for (const [key, text] of Object.entries(texts)) localStorage.setItem(key, text);
}"""


def dump() -> Dump:
    """A fresh copy of `storage.json`."""
    return json.loads(Path(__file__).with_name("storage.json").read_text(encoding="utf-8"))


def install(page: Page, site: str, change: Callable[[Dump], object] | None = None) -> Dump:
    """Gives a new visitor the release's storage and the earlier editor's, and returns what was put there.

    `change` may first alter the dump in place; with `earlier` set to None there is no earlier database.
    Our page has still not run afterwards: the caller goes to it.
    """
    stored = dump()
    if change:
        change(stored)
    # A file of the site that runs no script.
    page.goto(f"{site}licences.txt")
    page.evaluate(_INSTALL, stored)
    return stored
