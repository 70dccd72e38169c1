// The player's saved deals and the samples: list, load, rename, delete, bring in and send out.
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { openDialog } from "../app/dialog.js";
import { download, fileName, pickFiles } from "../app/files.js";
import { messageOf } from "../app/notices.js";
import { counted } from "../app/parts.js";
import { Outcome, words } from "./pieces.js";
import { newId } from "./store.js";

/** @typedef {import("./store.js").SavedDeal} SavedDeal */
/** @typedef {import("./store.js").App} App */
/** @typedef {Pick<SavedDeal, "name" | "board" | "result" | "ways">} About */

const PAGE = 25;
const PROBLEMS_SHOWN = 50;
/** @type {Record<string, string>} */
const WAYS = { resume: "Carry on", bid: "Bid", play: "Play", review: "Review" };
const byName = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" }).compare;

/** Stores the deals. A name in use gets a number, so nothing is overwritten. @param {App} app @param {About[]} deals */
export async function saveDeals(app, deals) {
  /** @type {Map<string, number>} */
  const taken = new Map((await app.db.getAll("deals")).map(({ name }) => [name, 1]));
  const records = deals.map((deal) => {
    const wanted =
      deal.name.trim() || `Deal of ${new Date().toLocaleDateString(undefined, { dateStyle: "medium" })}`;
    let name = wanted;
    for (let copy = (taken.get(wanted) ?? 0) + 1; taken.has(name); copy += 1) {
      name = `${wanted} (${copy})`;
      taken.set(wanted, copy);
    }
    taken.set(name, 1);
    return /** @type {SavedDeal} */ ({
      ...deal,
      version: 1,
      id: newId(),
      name,
      saved: new Date().toISOString(),
    });
  });
  await app.db.putAll("deals", records).catch(() => {
    throw new Error("Nothing was saved: this browser's storage is full.");
  });
  return records;
}

/** @param {App} app @param {import("./store.js").Board[]} boards @param {"pbn" | "lin"} format @param {string} name */
export async function downloadDeals(app, boards, format, name) {
  const text = await app.python.call("table.write", { boards, format });
  download(new File([text], fileName(name || "deal", `.${format}`), { type: "application/octet-stream" }));
}

/**
 * @param {import("./sitting.js").Sitting} sitting
 * @param {(board: import("./store.js").Board) => Promise<void>} review
 * @param {File[]} [dropped] files to bring in at once
 */
export async function openSaved(sitting, review, dropped = []) {
  const { app } = sitting;
  const outcome = new Outcome();
  /** @type {{samples: About[], mostBytes: number}} */
  const { samples, mostBytes } = await app.python.call("table.library");
  /** @type {SavedDeal[]} */
  let deals = [];
  /** @type {string[]} */
  let problems = [];
  /** @type {SavedDeal | null} */
  let deleted = null;
  let [search, pasted, renaming, shown] = ["", "", "", PAGE];

  const reload = async () => {
    deals = (await app.db.getAll("deals")).sort(
      (a, b) => b.saved.localeCompare(a.saved) || byName(a.name, b.name),
    );
  };
  /** @param {() => Promise<string | void>} work */
  const run = (work) =>
    outcome.of(async () => {
      [problems, deleted] = [[], null];
      return work().finally(reload);
    }, dialog.draw);
  const redrawn = (/** @type {(value: string) => unknown} */ change) => (/** @type {Event} */ event) => {
    change(/** @type {HTMLInputElement} */ (event.target).value);
    dialog.draw();
  };

  /** @param {About} deal @param {string} way @param {boolean} noteOpen */
  const open = ({ board }, way, noteOpen) =>
    run(async () => {
      if (way === "review") await review(board);
      else
        await sitting.open({ id: newId(), board, noteOpen }, /** @type {"bid" | "play" | "resume"} */ (way));
      dialog.close();
    });

  /** @param {(File | string)[]} sources */
  const bringIn = (sources) =>
    run(async () => {
      const known = new Set(deals.map(({ board }) => JSON.stringify(board)));
      let [added, repeated] = [0, 0];
      for (const source of sources) {
        const name = typeof source === "string" ? "" : source.name;
        const tell = (/** @type {string} */ problem) => problems.push(name ? `${name}: ${problem}` : problem);
        try {
          // One byte over the limit is enough for Python to refuse it by name.
          const input =
            typeof source === "string"
              ? source
              : new Uint8Array(await source.slice(0, mostBytes + 1).arrayBuffer());
          /** @type {{deals: About[], problems: string[]}} */
          const read = await app.python.call("table.read", { input, name });
          const fresh = read.deals.filter(({ board }) => !known.has(JSON.stringify(board)));
          added += (await saveDeals(app, fresh)).length;
          repeated += read.deals.length - fresh.length;
          read.problems.forEach(tell);
        } catch (error) {
          tell(messageOf(error));
        }
      }
      if (added) search = pasted = "";
      return sources.length
        ? `Added ${counted(added, "deal")}.${repeated ? ` You already had ${counted(repeated, "deal")}.` : ""}`
        : "";
    });

  /** @param {SavedDeal} deal @param {SubmitEvent} event */
  function rename(deal, event) {
    event.preventDefault();
    const name = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name")).trim();
    run(async () => {
      if (!name) throw new Error("A deal needs a name.");
      if (deals.some((other) => other.name === name && other.id !== deal.id))
        throw new Error(`You already have a deal called “${name}”.`);
      await app.db.put("deals", { ...deal, name });
      renaming = "";
      return `Renamed to “${name}”.`;
    });
  }

  /** @param {SavedDeal} deal @param {Event} event */
  function startRenaming(deal, event) {
    const item = /** @type {HTMLElement} */ (event.target).closest("li");
    renaming = deal.id;
    dialog.draw();
    item?.querySelector("input")?.focus();
    item?.querySelector("input")?.select();
  }

  const remove = (/** @type {SavedDeal} */ deal) =>
    run(async () => {
      await app.db.delete("deals", deal.id);
      deleted = deal;
      return `Deleted “${deal.name}”.`;
    });
  const restore = (/** @type {SavedDeal} */ deal) =>
    run(() => app.db.put("deals", deal).then(() => `“${deal.name}” is back.`));

  /** @param {About} deal @param {unknown} more @param {boolean} [isSample] */
  const entry = (deal, more, isSample = false) =>
    html`<div><b>${words(deal.name)}</b><p class="muted small">${words(deal.result)}</p></div>
      <div class="row">
        ${deal.ways.map(
          (way) =>
            html`<button class="button" aria-label="${WAYS[way]}: ${deal.name}" @click=${() => open(deal, way, isSample)}>${WAYS[way]}</button>`,
        )}
        ${more}
      </div>`;

  const item = (/** @type {SavedDeal} */ deal) =>
    html`<li>
      ${
        deal.id === renaming
          ? html`<form class="row" @submit=${(/** @type {SubmitEvent} */ event) => rename(deal, event)}>
            <input name="name" aria-label="New name" maxlength="80" value=${deal.name} />
            <button class="button primary">Rename</button>
            <button type="button" class="button" @click=${redrawn(() => (renaming = ""))}>Cancel</button>
          </form>`
          : entry(
              deal,
              html`<button class="button quiet" aria-label="Rename: ${deal.name}" @click=${(/** @type {Event} */ event) => startRenaming(deal, event)}>
                Rename
              </button>
              <button class="button quiet danger" aria-label="Delete: ${deal.name}" @click=${() => remove(deal)}>Delete</button>`,
            )
      }
    </li>`;

  function body() {
    const found = deals.filter(({ name, result }) =>
      `${name} ${result}`.toLowerCase().includes(search.trim().toLowerCase()),
    );
    const send = (/** @type {"pbn" | "lin"} */ format) => {
      const boards = found.map(({ board, name }) => ({ ...board, title: board.title || name }));
      return html`<button class="button" @click=${() => run(() => downloadDeals(app, boards, format, "deals"))}>
        Download as ${format.toUpperCase()}
      </button>`;
    };
    const lost = deleted;
    return html`<div class="row">
        <button class="button" @click=${async () => bringIn(await pickFiles())}>Open a PBN or LIN file</button>
        <textarea
          class="saved-paste"
          rows="1"
          aria-label="Paste a deal or a hand-viewer link"
          placeholder="Or paste a deal or link"
          .value=${pasted}
          @input=${redrawn((value) => (pasted = value))}
        ></textarea>
        <button class="button" ?disabled=${!pasted.trim()} @click=${() => bringIn([pasted])}>Add</button>
      </div>
      ${
        problems.length
          ? html`<ul class="callout warning saved-problems" role="list">
            ${problems.slice(0, PROBLEMS_SHOWN).map((problem) => html`<li>${words(problem)}</li>`)}
            ${problems.length > PROBLEMS_SHOWN ? html`<li>And ${problems.length - PROBLEMS_SHOWN} more.</li>` : nothing}
          </ul>`
          : nothing
      }
      <h3>Your deals</h3>
      ${
        deals.length > 8 || search
          ? html`<input type="search" aria-label="Search your deals" placeholder="Search" .value=${search} @input=${redrawn((value) => (search = value))} />`
          : nothing
      }
      <ul class="plain-list saved-list" aria-label="Your deals">${repeat(found.slice(0, shown), ({ id }) => id, item)}</ul>
      <div class="row">
        <p class="muted">${deals.length ? counted(found.length, "deal") : "None yet. Save one from the menu, or open a file."}</p>
        ${found.length > shown ? html`<button class="button" @click=${redrawn(() => (shown += 4 * PAGE))}>Show more</button>` : nothing}
        ${found.length ? [send("pbn"), send("lin")] : nothing}
      </div>
      <h3>Sample deals</h3>
      <ul class="plain-list saved-list" aria-label="Sample deals">${samples.map((deal) => html`<li>${entry(deal, nothing, true)}</li>`)}</ul>
      ${outcome.template(lost ? html`<button class="button" @click=${() => restore(lost)}>Bring it back</button>` : nothing)}`;
  }

  await reload();
  const dialog = openDialog("Saved and sample deals", body, { wide: true });
  if (dropped.length) await bringIn(dropped);
  return dialog;
}
