// A teacher's lessons: the list, and the page on which one is prepared.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { icon } from "../app/icons.js";
import { counted } from "../app/parts.js";
import { Task } from "../app/task.js";
import { auctionTable } from "../bridge/auction.js";
import { words } from "../table/pieces.js";
import { newId } from "../table/store.js";
import { openExport, openLink } from "./handing-out.js";
import { fourHands, menu, newSeed, orderFields, ROLES, typed } from "./parts.js";
import { drafts } from "./store.js";

/** @typedef {import("./parts.js").Context} Context */
/** @typedef {import("./store.js").Draft} Draft */
/** How a board was dealt, so that it can be dealt again. @typedef {{topic: string, role: string, conditions: Record<string, string>}} Source */

const TO_ORDER = "order";
const COUNTS = [1, 2, 4, 6, 8, 12, 16].map((count) => ({ value: String(count), label: String(count) }));

/** Stores a new lesson, and opens it. @param {import("./store.js").App} app @param {Draft} draft */
export async function keepLesson(app, draft) {
  const id = newId();
  await drafts.change(app, id, () => draft);
  app.navigate(`practice=lessons:${id}`);
}

/** @param {Context} context @returns {import("./parts.js").Page} */
export function lessonList({ app, card, cardName, draw }) {
  /** @type {Task<Record<string, Draft>>} */
  const listing = new Task(draw);
  const list = () => listing.run(() => drafts.all(app), { keep: true });
  /** @param {string} id @param {Draft | undefined} draft */
  const store = (id, draft) => drafts.change(app, id, () => draft).then(list);

  /** @param {[string, Draft]} entry */
  function item([id, draft]) {
    const title = draft.title || "Untitled lesson";
    const remove = () => {
      store(id, undefined);
      app.notify(`“${title}” is deleted.`, { actions: [{ label: "Undo", run: () => store(id, draft) }] });
    };
    return html`<li class="practice-lesson">
      <a class="practice-item" href="#practice=lessons:${id}">
        <b>${words(title)}</b>
        <span class="muted small">${words(draft.cardName)}, ${counted(draft.boards.length, "board")}</span>
      </a>
      <button class="button quiet" aria-label="Delete ${title}" @click=${remove}>${icon("close")}</button>
    </li>`;
  }
  const create = () =>
    keepLesson(app, { version: 1, title: "", card, cardName, opponents: null, boards: [] });
  list();
  return () => html`<p>A lesson is a card, some deals and a note on each. One link carries it to your pupils.</p>
    <p><button class="button primary" @click=${create}>${icon("plus")} <span>New lesson with ${words(cardName)}</span></button></p>
    ${listing.template("Finding your lessons…", (all) => html`<ul class="plain-list practice-list">${Object.entries(all).reverse().map(item)}</ul>`)}`;
}

/** @param {Context} context @param {string} id @returns {import("./parts.js").Page} */
export function lessonEditor({ app, draw }, id) {
  /** @type {Draft} */
  let draft;
  /** @type {Task<import("./parts.js").Catalogue>} */
  const opening = new Task(draw);
  const dealing = new Task(draw);
  /** Each deal as the robots bid it. @type {Map<string, import("./parts.js").Shown>} */
  const bid = new Map();
  /** @type {Source} */
  const source = { topic: "", role: "both", conditions: {} };
  let count = "8";

  /** @param {Partial<Draft>} changes */
  function change(changes) {
    draft = { ...draft, ...changes };
    draw();
    return drafts.change(app, id, () => draft);
  }

  /** @param {Draft["boards"]} boards @param {string | null} theirs */
  async function bidThem(boards, theirs) {
    const shown = await app.python.call("practice.as_bid", { boards, cards: { ours: draft.card, theirs } });
    for (const [at, { deal }] of boards.entries()) bid.set(deal, shown[at]);
  }

  /** @param {Source} from @param {number} count */
  async function deal(from, count) {
    const { topic, role, conditions } = from;
    /** @type {import("./parts.js").Dealt} */
    const dealt = await (topic === TO_ORDER
      ? app.python.call("practice.to_order", { conditions, count, seed: newSeed() })
      : app.python.call("practice.deals", { card: draft.card, topic, role, count, seed: String(newSeed()) }));
    const opponents = dealt.opponents ?? null;
    if (draft.boards.length && opponents !== draft.opponents)
      throw new Error("These deals need opponents with another card, so they need a lesson of their own.");
    await bidThem(dealt.boards, opponents);
    const boards = dealt.boards.map((board, at) => ({
      ...board,
      source: { topic, conditions: { ...conditions }, role: role === "both" ? ROLES[at % 2].value : role },
    }));
    return { boards, opponents, name: dealt.name };
  }

  /** @param {number} most */
  const add = (most) =>
    dealing.run(async () => {
      if (!source.topic) throw new Error("Choose what the deals are about.");
      if (draft.boards.length + Number(count) > most) throw new Error(`A lesson has at most ${most} boards.`);
      const { boards, opponents, name } = await deal(source, Number(count));
      await change({
        boards: [...draft.boards, ...boards],
        opponents,
        title: draft.title || name.slice(0, opening.value?.limits.title),
      });
    });

  /** @param {Draft["boards"][0]} board @param {number} at @param {number} longest */
  function boardTemplate(board, at, longest) {
    const shown = bid.get(board.deal);
    /** @param {(held: typeof board) => Draft["boards"]} instead */
    const replace = (instead) =>
      change({ boards: draft.boards.flatMap((each) => (each.deal === board.deal ? instead(each) : [each])) });
    const note = (/** @type {Event} */ event) => replace((held) => [{ ...held, commentary: typed(event) }]);
    const redeal = () =>
      dealing.run(async () => {
        const [fresh] = (await deal(board.source, 1)).boards;
        await replace(({ commentary }) => [{ ...fresh, commentary }]);
      });
    const remove = () => {
      replace(() => []);
      const undo = () => change({ boards: [...draft.boards.slice(0, at), board, ...draft.boards.slice(at)] });
      app.notify(`Board ${at + 1} is removed.`, { actions: [{ label: "Undo", run: undo }] });
    };
    const moveUp = () => {
      const boards = [...draft.boards];
      boards.splice(at - 1, 2, board, boards[at - 1]);
      change({ boards });
    };
    return html`<section class="panel practice-board" aria-label="Board ${at + 1}">
      <div class="stack">
        <h3>Board ${at + 1}: ${words(shown?.result ?? "")}</h3>
        ${shown ? fourHands(shown) : nothing}
      </div>
      <div class="stack">
        ${shown ? auctionTable(shown.calls, shown) : nothing}
        <label class="field">
          <span>Note on board ${at + 1}</span>
          <textarea rows="3" maxlength=${longest} .value=${live(board.commentary ?? "")} @input=${note}></textarea>
        </label>
        <div class="row">
          <button class="button" ?hidden=${!board.source} ?disabled=${dealing.busy} @click=${redeal}>Deal again</button>
          <button class="button" ?hidden=${!at} @click=${moveUp}>Move up</button>
          <button class="button danger" @click=${remove}>Remove</button>
        </div>
      </div>
    </section>`;
  }

  /** @param {import("./parts.js").Catalogue} catalogue */
  function template({ topics, limits }) {
    const subjects = [
      { value: "", label: "Choose…" },
      ...topics.map(({ id, name }) => ({ value: id, label: name })),
      { value: TO_ORDER, label: "Hands that I describe" },
    ];
    const set = (/** @type {"topic" | "role"} */ key) => (/** @type {string} */ value) => {
      source[key] = value;
      draw();
    };
    const setCount = (/** @type {string} */ value) => {
      count = value;
    };
    const retitle = (/** @type {Event} */ event) => change({ title: typed(event) });
    const handOut = html`<div class="row" ?hidden=${!draft.boards.length}>
      <button class="button primary" @click=${() => openLink(app, draft)}>${icon("share")} Link for pupils</button>
      <button class="button" @click=${() => openExport(app, draft)}>${icon("print")} Print or export</button>
    </div>`;
    return html`<section class="panel stack">
        <h2>A lesson with ${words(draft.cardName)}</h2>
        <p class="muted">Pupils sit South, and see each note with its deal. The lesson is saved in this browser as you go.</p>
        <label class="field"><span>Title</span><input maxlength=${limits.title} .value=${live(draft.title)} @input=${retitle} /></label>
        <div class="practice-fields">
          ${menu("Deals about", subjects, source.topic, set("topic"))}
          ${source.topic === TO_ORDER ? nothing : menu("The pupil's part", ROLES, source.role, set("role"))}
          ${menu("How many", COUNTS, count, setCount)}
        </div>
        ${source.topic === TO_ORDER ? orderFields(source.conditions) : nothing}
        <p>
          <button class=${draft.boards.length ? "button" : "button primary"} ?disabled=${dealing.busy} @click=${() => add(limits.boards)}>
            ${icon("plus")} Add boards
          </button>
        </p>
        ${dealing.template("Dealing…", () => nothing)}
      </section>
      ${handOut}
      ${repeat(
        draft.boards,
        (board) => board.deal,
        (board, at) => boardTemplate(board, at, limits.note),
      )}
      ${draft.boards.length > 1 ? handOut : nothing}`;
  }

  opening.run(async () => {
    draft = (await drafts.all(app))[id];
    if (!draft) throw new Error("This lesson is not in this browser. For pupils, use “Link for pupils”.");
    await bidThem(draft.boards, draft.opponents);
    return app.python.call("practice.topics", { card: draft.card });
  });
  return () => opening.template("Opening the lesson…", template);
}
