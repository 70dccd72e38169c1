// Boards that are picked from a list: a file's, a link's, or the saved deals. No card or result is shown.
import { html, nothing } from "lit";
import { typed } from "../app/fields.js";
import { pickFiles } from "../app/files.js";
import { messageOf } from "../app/notices.js";
import { counted, tickBox } from "../app/parts.js";
import { Task } from "../app/task.js";
import { problemList } from "../table/pieces.js";
import { titled } from "../table/store.js";

/** @typedef {import("./chooser.js").Context} Context */
/** @typedef {import("./chooser.js").Source} Source */
/** @typedef {Pick<Py.DealAbout, "name" | "board" | "ways">} Listed */

const PAGE = 48;

/** @param {Py.BoardJson} board */
const dealKey = ({ deal, dealer, vul }) => [deal, dealer, vul].join();

/** Each deal once, with a tick box. */
class Picks {
  /** @type {Listed[]} */
  #offered;
  /** @type {Set<Listed>} */
  #ticked;
  #shown = PAGE;
  #all;
  #context;

  /** @param {Context} context @param {Listed[]} all @param {boolean} tick whether to start with the first ones ticked */
  constructor(context, all, tick) {
    const seen = new Set();
    const isFirst = (/** @type {Listed} */ { board }) =>
      !seen.has(dealKey(board)) && seen.add(dealKey(board));
    this.#context = context;
    this.#all = all;
    this.#offered = context.asTheyAre ? all : all.filter(({ ways }) => ways.includes("bid")).filter(isFirst);
    this.#ticked = new Set(tick ? this.#offered.slice(0, context.most) : []);
  }

  /** @param {string} none what to say if there are no boards */
  template(none) {
    const { draw, most } = this.#context;
    const offered = this.#offered;
    if (!offered.length) return html`<p class="callout warning">${none}</p>`;
    const box = (/** @type {Listed} */ deal, /** @type {number} */ at) =>
      tickBox(deal.name || `Deal ${at + 1}`, this.#ticked.has(deal), (on) => {
        this.#ticked[on ? "add" : "delete"](deal);
        draw();
      });
    const tick = (/** @type {number} */ count) => () => {
      this.#ticked = new Set(offered.slice(0, count));
      draw();
    };
    const more = () => {
      this.#shown += 4 * PAGE;
      draw();
    };
    const partial = this.#context.asTheyAre
      ? 0
      : this.#all.filter(({ ways }) => !ways.includes("bid")).length;
    return html`<div class="row">
        <p role="status">${this.#ticked.size} of ${counted(offered.length, "board")} chosen.</p>
        <button type="button" class="button" @click=${tick(most)}>${offered.length > most ? `The first ${most}` : "All"}</button>
        <button type="button" class="button" @click=${tick(0)}>None</button>
      </div>
      <div class="board-picks" role="group" aria-label="Boards to choose from">${offered.slice(0, this.#shown).map(box)}</div>
      ${offered.length > this.#shown ? html`<p><button type="button" class="button" @click=${more}>Show more</button></p>` : nothing}
      ${partial ? html`<p class="muted">Left out, for want of four whole hands: ${counted(partial, "deal")}.</p>` : nothing}`;
  }

  /** @param {string} title @returns {import("./chooser.js").ChosenBoards} */
  chosen(title) {
    const { most } = this.#context;
    const boards = this.#offered.filter((deal) => this.#ticked.has(deal)).map(({ board }) => board);
    if (!boards.length) throw new Error("Tick at least one board.");
    if (boards.length > most) throw new Error(`Choose at most ${most} boards; ${boards.length} are ticked.`);
    const keys = new Set(boards.map(dealKey));
    const records = this.#all.map(({ board }) => board).filter((board) => keys.has(dealKey(board)));
    return { title, boards, records };
  }
}

/** @param {Context} context @returns {Source} */
export function fromAFile(context) {
  const { app, draw } = context;
  /** @type {Task<{title: string, picks: Picks, problems: string[]}>} */
  const reading = new Task(draw);
  let pasted = "";
  /** Whether the box has been changed since anything was read. */
  let isUnread = false;

  /** One file that cannot be read costs no other. @param {(File | string)[]} sources */
  const read = (sources) =>
    sources.length &&
    reading.run(async () => {
      isUnread = false;
      const { mostBytes } = await app.python.call("table.library", {});
      /** @type {Py.DealsRead} */
      const found = { deals: [], problems: [], toPlay: [] };
      for (const source of sources) {
        const name = typeof source === "string" ? "" : source.name;
        // One byte over the limit is enough for Python to refuse it by name.
        const input =
          typeof source === "string"
            ? source
            : new Uint8Array(await source.slice(0, mostBytes + 1).arrayBuffer());
        const { deals, problems } = await app.python
          .call("table.read", { input, name, partial: Boolean(context.asTheyAre) })
          .catch((error) => ({ deals: [], problems: [messageOf(error)] }));
        found.deals = found.deals.concat(deals);
        found.problems = found.problems.concat(problems.map((each) => (name ? `${name}: ${each}` : each)));
      }
      const [first] = sources;
      const title = typeof first === "string" ? "Pasted boards" : first.name.replace(/(?<=.)\.\w+$/, "");
      return { title, picks: new Picks(context, found.deals, true), problems: found.problems };
    });

  const paste = (/** @type {Event} */ event) => {
    pasted = typed(event);
    isUnread = Boolean(pasted.trim());
    draw();
  };

  return {
    label: "From a file or link",
    template: () => html`<div class="row board-file">
        <button type="button" class="button" @click=${async () => read(await pickFiles())}>Open a PBN or LIN file</button>
        <textarea rows="1" aria-label="Paste deals or links" placeholder="Or paste deals or links" .value=${pasted} @input=${paste}></textarea>
        <button type="button" class="button" ?disabled=${!pasted.trim()} @click=${() => read([pasted])}>Read them</button>
      </div>
      ${reading.template(
        "Reading…",
        ({ picks, problems }) => html`${problemList(problems)} ${picks.template("No whole deal was found.")}`,
      )}`,
    async boards() {
      if (isUnread) await read([pasted]);
      if (!reading.value) throw new Error("Open a file, or paste deals, first.");
      return reading.value.picks.chosen(reading.value.title);
    },
  };
}

/** @param {Context} context @returns {Source} */
export function fromSavedDeals(context) {
  /** @type {Task<Picks>} */
  const listing = new Task(context.draw);
  const byName = new Intl.Collator(undefined, { numeric: true }).compare;
  const list = async () => {
    const saved = [...(await context.app.store.deals.all())].sort((a, b) => byName(a.name, b.name));
    return new Picks(
      context,
      saved.map((deal) => ({ ...deal, board: titled(deal) })),
      false,
    );
  };
  let isListed = false;
  return {
    label: "From my saved deals",
    template() {
      if (!isListed) queueMicrotask(() => listing.run(list));
      isListed = true;
      return listing.template("Looking…", (picks) => picks.template("You have no saved deals yet."));
    },
    boards: async () => (listing.value ?? (await list())).chosen("Saved deals"),
  };
}
