// The page on which a teacher prepares a lesson.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { icon } from "../app/icons.js";
import { messageOf } from "../app/notices.js";
import { offerUndo, removedPanel } from "../app/removed.js";
import { whyNotSaved } from "../app/safekeeping.js";
import { Task } from "../app/task.js";
import { auctionTable } from "../bridge/auction.js";
import { newId } from "../store/kinds.js";
import { words } from "../table/pieces.js";
import { openExport, openLink } from "./handing-out.js";
import { titleOfLesson } from "./lessons.js";
import { firstBoard, numberingTick } from "./numbering.js";
import { OrderForm } from "./order-form.js";
import { fourHands, menu, newSeed, ROLES, typed } from "./parts.js";

/** @typedef {import("./parts.js").Context} Context */
/** @typedef {import("./store.js").Draft} Draft */
/** @typedef {import("./store.js").Source} Source */

const TO_ORDER = "order";
const COUNTS = [1, 2, 4, 6, 8, 12, 16].map((count) => ({ value: String(count), label: String(count) }));

/** @param {Py.BoardJson} board */
const dealKey = ({ deal, dealer, vul }) => [deal, dealer, vul].join();

/** @param {Context} context @param {string} id @returns {import("./parts.js").Page} */
export function lessonEditor({ app, draw }, id) {
  const { lessons, bin } = app.store;
  /** As it was last drawn. @type {Draft} */
  let draft;
  /** @type {Task<Py.Catalogue>} */
  const opening = new Task(draw);
  const dealing = new Task(draw);
  /** Each deal as the robots bid it, or why they cannot; undefined while they are at it. @type {Map<string, Py.Shown | string | undefined>} */
  const bid = new Map();
  /** @type {Source} */
  const source = { topic: "", role: "both", conditions: {} };
  const form = new OrderForm({ app, draw });
  let count = "8";

  /** @param {Partial<Draft>} changes */
  const change = (changes) => lessons.change(id, changes);

  /** @param {Py.BoardJson[]} boards @param {string | null} theirs */
  function bidThem(boards, theirs) {
    const cards = { ours: draft.card, theirs };
    // One by one, so that a damaged board costs the lesson no other.
    const bidOne = async (/** @type {Py.BoardJson} */ board) => {
      bid.set(dealKey(board), undefined);
      const shown = app.python.call("practice.as_bid", { boards: [board], cards });
      bid.set(dealKey(board), await shown.then(([first]) => first, messageOf));
    };
    return Promise.all(boards.filter((board) => !bid.has(dealKey(board))).map(bidOne));
  }

  /** @param {Source} from @param {number} count @param {number} number the first board's */
  async function deal(from, count, number) {
    const { topic, role, conditions } = from;
    /** @type {Py.Dealt & Partial<Py.DealtForTopic>} */
    const dealt =
      topic === TO_ORDER
        ? { name: form.title, boards: await form.deal(draft.card, count, { number, order: conditions }) }
        : await app.python.call("practice.deals", {
            card: draft.card,
            topic,
            role,
            count,
            seed: String(newSeed()),
            first_board: firstBoard(number),
          });
    const opponents = dealt.opponents ?? null;
    if (draft.boards.length && opponents !== draft.opponents)
      throw new Error("These deals need opponents with another card, so they need a lesson of their own.");
    await bidThem(dealt.boards, opponents);
    const boards = dealt.boards.map((board, at) => ({
      ...board,
      id: newId(),
      source: { topic, conditions: { ...conditions }, role: role === "both" ? ROLES[at % 2].value : role },
    }));
    return { boards, opponents, name: dealt.name };
  }

  /** @param {number} most */
  const add = (most) =>
    dealing.run(async () => {
      if (!source.topic) throw new Error("Choose what the deals are about.");
      if (draft.boards.length + Number(count) > most) throw new Error(`A lesson has at most ${most} boards.`);
      const conditions = source.topic === TO_ORDER ? form.order : {};
      const { boards, opponents, name } = await deal(
        { ...source, conditions },
        Number(count),
        draft.boards.length + 1,
      );
      change({
        boards: [...draft.boards, ...boards],
        opponents,
        title: draft.title || name.slice(0, opening.value?.limits.title),
      });
    });

  /** @param {Draft["boards"][0]} board @param {number} at @param {number} longest */
  function boardTemplate(board, at, longest) {
    const result = bid.get(dealKey(board));
    const shown = typeof result === "object" ? result : undefined;
    /** @param {(held: typeof board) => Draft["boards"]} instead */
    const replaced = (instead) => ({
      boards: draft.boards.flatMap((each) => (each.id === board.id ? instead(each) : [each])),
    });
    const note = (/** @type {Event} */ event) =>
      change(replaced((held) => [{ ...held, commentary: typed(event) }]));
    const title = `Board ${at + 1} of “${titleOfLesson(draft)}”`;
    const redeal = () =>
      dealing.run(async () => {
        if (!board.source) return;
        // It has a new id: the first deal, if brought back, is a board of its own.
        const [dealt] = (await deal(board.source, 1, at + 1)).boards;
        const removal = bin.takeOut(
          lessons,
          id,
          replaced((held) => [{ ...held, ...dealt }]),
          `${title}, before it was dealt again${shown?.result ? `: ${shown.result}` : ""}`,
        );
        offerUndo(app, removal, `Board ${at + 1} is dealt again.`);
      });
    const remove = () =>
      offerUndo(
        app,
        bin.takeOut(
          lessons,
          id,
          replaced(() => []),
          title,
        ),
        `Board ${at + 1} is removed.`,
      );
    const moveUp = () => {
      const boards = [...draft.boards];
      boards.splice(at - 1, 2, board, boards[at - 1]);
      change({ boards });
    };
    return html`<section class="panel practice-board" aria-label="Board ${at + 1}">
      <div class="stack">
        <h3>Board ${at + 1}: ${words(shown?.result ?? "")}</h3>
        ${shown ? fourHands(shown) : result ? html`<p class="callout error">This board cannot be shown. ${result}</p>` : nothing}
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

  /** @param {Py.Catalogue} catalogue */
  function template({ topics, limits }) {
    const held = lessons.held(id);
    const removed = removedPanel(app, {
      only: ({ kind, changes }) => kind === "lessons" && changes[0].id === id,
    });
    if (!held) return html`<p class="callout warning">This lesson has been deleted.</p>${removed}`;
    draft = held;
    // Another tab may have added boards.
    if (draft.boards.some((board) => !bid.has(dealKey(board))))
      bidThem(draft.boards, draft.opponents).then(draw);
    const subjects = [
      { value: "", label: "Choose…" },
      ...topics.map(({ id, name }) => ({ value: id, label: name })),
      { value: TO_ORDER, label: "Hands that I describe, or a Dealer script" },
    ];
    const set = (/** @type {Partial<Source>} */ changes) => {
      Object.assign(source, changes);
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
        <p class="muted">Pupils sit South, and see each note with its deal. ${whyNotSaved(app) ? nothing : "The lesson is saved in this browser as you go."}</p>
        ${whyNotSaved(app) ? html`<p class="callout error">${whyNotSaved(app)}</p>` : nothing}
        <label class="field"><span>Title</span><input maxlength=${limits.title} .value=${live(draft.title)} @input=${retitle} /></label>
        <div class="practice-fields">
          ${menu("Deals about", subjects, source.topic, (topic) => set({ topic }))}
          ${source.topic === TO_ORDER ? nothing : menu("The pupil's part", ROLES, source.role, (role) => set({ role }))}
          ${menu("How many", COUNTS, count, setCount)}
        </div>
        ${source.topic === TO_ORDER ? form.template() : numberingTick(draw)}
        <p>
          <button class=${draft.boards.length ? "button" : "button primary"} ?disabled=${dealing.busy} @click=${() => add(limits.boards)}>
            ${icon("plus")} Add boards
          </button>
        </p>
        ${form.progress()} ${form.isSearching ? nothing : dealing.template("Dealing…", () => nothing)}
      </section>
      ${handOut}
      ${repeat(
        draft.boards,
        (board) => board.id,
        (board, at) => boardTemplate(board, at, limits.note),
      )}
      ${draft.boards.length > 1 ? handOut : nothing} ${removed}`;
  }

  opening.run(async () => {
    const held = await lessons.get(id);
    if (!held) throw new Error("This lesson is not in this browser. For pupils, use “Link for pupils”.");
    draft = held;
    await bidThem(draft.boards, draft.opponents);
    return app.python.call("practice.topics", { card: draft.card });
  });
  return () => opening.template("Opening the lesson…", template);
}
