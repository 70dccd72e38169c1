// The player's saved deals and the samples: list, load, rename, delete, bring in and send out.
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { when } from "../app/dates.js";
import { openDialog } from "../app/dialog.js";
import { download, fileName, pickFiles } from "../app/files.js";
import { messageOf } from "../app/notices.js";
import { counted } from "../app/parts.js";
import { removedPanel } from "../app/removed.js";
import { whyNotSaved } from "../app/safekeeping.js";
import { PIPS } from "../bridge/names.js";
import { reviewFiles } from "../partnership/review/arriving.js";
import { fresh, now } from "../store/kinds.js";
import { same } from "../store/merge.js";
import { openConstruct } from "./construct.js";
import { Outcome, problemList, words } from "./pieces.js";
import { isUnfinished, savedOrder, titled } from "./store.js";

/** @typedef {import("./store.js").SavedDeal} SavedDeal */
/** @typedef {import("./store.js").App} App */

const PAGE = 25;
const PROBLEMS_SHOWN = 50;
/** @type {Record<string, string>} */
const WAYS = { resume: "Carry on", bid: "Bid", play: "Play", review: "Review" };

/** Keeps the deals. A name in use gets a number, so nothing is overwritten. @param {App} app @param {Py.DealAbout[]} deals */
async function keepDeals({ store }, deals) {
  /** @type {Map<string, number>} */
  const taken = new Map((await store.deals.all()).map(({ name }) => [name, 1]));
  const saved = now();
  const records = deals.map((deal, place) => {
    const wanted = nameOf(deal);
    let name = wanted;
    for (let copy = (taken.get(wanted) ?? 0) + 1; taken.has(name); copy += 1) {
      name = `${wanted} (${copy})`;
      taken.set(wanted, copy);
    }
    taken.set(name, 1);
    return fresh({ ...deal, name, saved, place });
  });
  store.deals.put(...records);
  await store.keeper.settled();
  return records;
}

/** A file keeps less of a board than we do, so Python says which are the same. @param {App} app @param {Py.DealAbout[]} deals */
async function newAmong({ store, python }, deals) {
  const dealt = (/** @type {{board: Py.BoardJson}[]} */ some) => new Set(some.map(({ board }) => board.deal));
  const [here, arriving] = [dealt(store.deals.list), dealt(deals)];
  const known = store.deals.list.filter(({ board }) => arriving.has(board.deal)).map(({ board }) => board);
  const doubtful = deals.filter(({ board }) => here.has(board.deal));
  const areNew = await python.call("table.are_new", { boards: doubtful.map(({ board }) => board), known });
  const repeated = new Set(doubtful.filter((_, at) => !areNew[at]));
  return deals.filter((deal) => !repeated.has(deal));
}

/** @param {Py.DealAbout} deal */
const nameOf = ({ name }) =>
  name.trim() || `Deal of ${new Date().toLocaleDateString(undefined, { dateStyle: "medium" })}`;

/** Says how it went. Saving the same deal by the same name again adds nothing. @param {App} app @param {Py.DealAbout} deal */
export async function saveDeal(app, deal) {
  const namedSo = (/** @type {string} */ name) =>
    [name, name.replace(/ \(\d+\)$/, "")].includes(nameOf(deal));
  const twin = (await app.store.deals.all()).find(
    ({ name, board }) => namedSo(name) && same(board, deal.board),
  );
  const { name } = twin ?? (await keepDeals(app, [deal]))[0];
  return savedWords(app, name);
}

/** The earlier version can be brought back. @param {App} app @param {SavedDeal} saved @param {Py.DealAbout} deal */
export async function saveOver(app, saved, deal) {
  const { deals, bin, keeper } = app.store;
  const name = deal.name.trim() || saved.name;
  if (deals.list.some((other) => other.name === name && other.id !== saved.id))
    throw new Error(`You already have a deal called “${name}”.`);
  bin.takeOut(deals, saved.id, { ...deal, name }, `“${saved.name}”, before it was edited`);
  await keeper.settled();
  return savedWords(app, name);
}

/** @param {App} app @param {string} name */
function savedWords(app, name) {
  if (whyNotSaved(app))
    throw new Error(`“${name}” is kept only while this page is open. ${whyNotSaved(app)}`);
  return `Saved as “${name}”.`;
}

/** @param {App} app @param {Py.BoardJson[]} boards @param {"pbn" | "lin"} format @param {string} name */
export async function downloadDeals(app, boards, format, name) {
  const text = await app.python.call("table.write", { boards, format });
  download(new File([text], fileName(name || "deal", `.${format}`), { type: "application/octet-stream" }));
}

/**
 * @param {import("./sitting.js").Sitting} sitting
 * @param {(board: Py.BoardJson) => Promise<void>} review
 * @param {File[]} [dropped] files to bring in at once
 */
export async function openSaved(sitting, review, dropped = []) {
  const { app } = sitting;
  const outcome = new Outcome();
  /** @type {{samples: Py.DealAbout[], mostBytes: number}} */
  const { samples, mostBytes } = await app.python.call("table.library", {});
  /** @type {SavedDeal[]} */
  let deals = [];
  /** @type {string[]} */
  let problems = [];
  /** @type {import("../store/bin.js").Removal | null} */
  let deleted = null;
  /** What was last brought in, which may be a session. @type {(File | string)[]} */
  let brought = [];
  let [search, pasted, renaming, shown] = ["", "", "", PAGE];

  const { store } = app;
  const list = () => {
    deals = store.deals.list.sort(savedOrder);
  };
  /** @param {() => Promise<string | void>} work */
  const run = (work) =>
    outcome.of(async () => {
      [problems, deleted] = [[], null];
      return work();
    }, dialog.draw);
  const redrawn = (/** @type {(value: string) => unknown} */ change) => (/** @type {Event} */ event) => {
    change(/** @type {HTMLInputElement} */ (event.target).value);
    dialog.draw();
  };

  /** @param {Py.DealAbout & {id?: string}} deal @param {Py.DealAbout["ways"][0]} way @param {boolean} noteOpen */
  const open = ({ id, ...deal }, way, noteOpen) =>
    run(async () => {
      const board = titled(deal);
      if (way === "review") await review(board);
      else await sitting.open({ board, noteOpen, saved: id ? { id, way } : undefined }, way);
      dialog.close();
    });

  /** @param {(File | string)[]} sources */
  const bringIn = (sources) =>
    run(async () => {
      let [added, repeated, played] = [0, 0, 0];
      for (const source of sources) {
        const name = typeof source === "string" ? "" : source.name;
        const tell = (/** @type {string} */ problem) => problems.push(name ? `${name}: ${problem}` : problem);
        try {
          // One byte over the limit is enough for Python to refuse it by name.
          const input =
            typeof source === "string"
              ? source
              : new Uint8Array(await source.slice(0, mostBytes + 1).arrayBuffer());
          const read = await app.python.call("table.read", { input, name, partial: true });
          if (read.toPlay.length === 1 && !read.deals.length && sources.length === 1)
            return sitting.open({ board: read.toPlay[0], noteOpen: true }).then(dialog.close);
          const unknown = await newAmong(app, read.deals);
          added += (await keepDeals(app, unknown)).length;
          repeated += read.deals.length - unknown.length;
          played += read.deals.filter(
            ({ board, ways }) => ways.includes("bid") && (board.auction || board.contract),
          ).length;
          read.problems.forEach(tell);
        } catch (error) {
          tell(messageOf(error));
        }
      }
      brought = played > 1 ? sources : [];
      if (added) search = pasted = "";
      if (added && whyNotSaved(app)) problems.unshift(whyNotSaved(app));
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
      store.deals.change(deal.id, { name, board: titled({ ...deal, name }) });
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
      deleted = store.bin.remove(store.deals, [deal.id], deal.name);
      return `Deleted “${deal.name}”.`;
    });
  const restore = (/** @type {import("../store/bin.js").Removal} */ { id, title }) =>
    run(() => store.bin.bringBack(id).then(() => `“${title}” is back.`));

  /** Deals that another took the place of, here or in another tab. */
  function unfinishedList() {
    const games = store.games.list.filter((game) => isUnfinished(game) && game.id !== sitting.game.id);
    const line = (/** @type {(typeof games)[0]} */ game) => {
      const name = [game.set?.title || game.board.title, when(game.updated)].filter(Boolean).join(", ");
      const calls = String(game.board.auction ?? "").replace(/(?<=\d)[CDHS]/g, (suit) => PIPS[suit]);
      const carryOn = () => run(() => sitting.resume(game).then(dialog.close));
      return html`<li>
        <div><b>${words(name)}</b><p class="muted small">${words(calls)}</p></div>
        <div class="row"><button class="button" aria-label="Go back to the deal of ${name}" @click=${carryOn}>Go back to it</button></div>
      </li>`;
    };
    return games.length
      ? html`<details>
        <summary>${counted(games.length, "deal")} left unfinished</summary>
        <ul class="plain-list saved-list" aria-label="Unfinished deals">${games.map(line)}</ul>
      </details>`
      : nothing;
  }

  /** @param {Py.DealAbout & {id?: string}} deal */
  const edit = (deal) =>
    run(() => openConstruct(sitting, { board: titled(deal), id: deal.id }).then(dialog.close));

  /** @param {Py.DealAbout} deal @param {unknown} more @param {boolean} [isSample] */
  const entry = (deal, more, isSample = false) =>
    html`<div><b>${words(deal.name)}</b><p class="muted small">${words(deal.result)}</p></div>
      <div class="row">
        ${deal.ways.map((way) => {
          const label = way === "review" && !deal.ways.includes("bid") ? "Show" : WAYS[way];
          return html`<button class="button" aria-label="${label}: ${deal.name}" @click=${() => open(deal, way, isSample)}>${label}</button>`;
        })}
        <button class="button quiet" aria-label="Edit: ${deal.name}" @click=${() => edit(deal)}>Edit</button>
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
      const boards = found.map(titled);
      return html`<button class="button" @click=${() => run(() => downloadDeals(app, boards, format, "deals"))}>
        Download as ${format.toUpperCase()}
      </button>`;
    };
    const lost = store.removed.held(deleted?.id ?? "");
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
      ${problemList(problems, PROBLEMS_SHOWN)}
      ${brought.length ? html`<p><button class="button primary" @click=${() => reviewFiles(app, brought)}>Review these boards as a session</button></p>` : nothing}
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
      ${unfinishedList()} ${removedPanel(app, { only: ({ kind }) => kind === "deals" })}
      <h3>Sample deals</h3>
      <ul class="plain-list saved-list" aria-label="Sample deals">${samples.map((deal) => html`<li>${entry(deal, nothing, true)}</li>`)}</ul>
      ${outcome.template(lost ? html`<button class="button" @click=${() => restore(lost)}>Bring it back</button>` : nothing)}`;
  }

  await store.deals.all();
  list();
  const dialog = openDialog("Saved and sample deals", body, { wide: true });
  dialog.follow([store.deals], list);
  dialog.follow([store.removed]);
  if (dropped.length) await bringIn(dropped);
  return dialog;
}
