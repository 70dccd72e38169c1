// Deals to order.
import { html, nothing } from "lit";
import { menu } from "../app/fields.js";
import { download, fileName } from "../app/files.js";
import { tabMemory } from "../app/preferences.js";
import { Task } from "../app/task.js";
import { startTable } from "../table/start.js";
import { openExport } from "./handing-out.js";
import { keepLesson } from "./lessons.js";
import { OrderForm } from "./order-form.js";
import { fourHands } from "./parts.js";
import { Quiz } from "./quiz.js";

const COUNTS = [1, 2, 4, 6, 8, 10, 12, 16, 24, 32];

/** @typedef {{name: string, boards: Py.BoardJson[], laidOut?: Py.OpenDeal[]}} DealtSet */

/** @param {import("./parts.js").Context} context @returns {import("./parts.js").Page} */
export function dealToOrder(context) {
  const { app, card, cardName, draw } = context;
  let count = Number(tabMemory.get("practice.order.count") ?? 8);
  const setCount = (/** @type {number | string} */ wanted) => {
    count = Number(wanted);
    tabMemory.set("practice.order.count", count);
  };
  const form = new OrderForm(context, setCount);
  /** @type {Task<DealtSet>} */
  const dealing = new Task(draw);
  const saving = new Task(draw);
  const quiz = new Quiz(context, () => {});
  let at = 0;

  /** @param {(dealt: DealtSet) => unknown} then */
  const deal = async (then, number = 1) => {
    await dealing.run(async () => {
      const found = await form.deal(card, count, { number });
      const dealt = {
        name: form.title,
        boards: found.map((each, at) => ({ ...each, number: String(number + at) })),
      };
      await then(dealt);
      return dealt;
    });
    const shown = context.element.querySelector(".practice-quiz, .order-set, [role=alert]");
    // A set's buttons go to the top, so that its deals are in view beneath them.
    shown?.scrollIntoView({ block: shown.matches(".order-set") ? "start" : "nearest" });
  };

  /** @param {DealtSet} dealt @param {number} place */
  function show({ boards }, place) {
    at = place;
    return quiz.begin(async () => ({ board: boards[at], cards: { ours: card } }));
  }
  const bid = (number = 1) => deal((dealt) => show(dealt, 0), number);
  /** @param {DealtSet} dealt */
  const next = (dealt) =>
    at + 1 < dealt.boards.length ? show(dealt, at + 1) : bid(Number(dealt.boards[at].number) + 1);
  /** @param {DealtSet} dealt */
  const sit = ({ name, boards }, place = 0) =>
    startTable(
      app,
      { title: name, boards, ours: card, back: { address: "practice=order", label: "Back to practice" } },
      place,
    );
  /** @param {DealtSet} dealt */
  const layOut = async (dealt) => {
    dealt.laidOut = await app.python.call("dealing.laid_out", { boards: dealt.boards });
  };
  /** @param {DealtSet} dealt */
  const save = async ({ name, boards }) => {
    const text = await app.python.call("dealing.as_pbn", { boards });
    download(new File([text], fileName(name, ".pbn"), { type: "application/x-pbn" }));
  };
  /** @param {DealtSet} dealt @returns {Py.LessonDraft} */
  const asLesson = ({ name, boards }) => ({ title: name, card, opponents: null, boards });
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    bid();
  };

  /** @param {DealtSet} dealt */
  function result(dealt) {
    if (!dealt.laidOut)
      return quiz.template(html`<button class="button primary" @click=${() => next(dealt)}>Next deal</button>
        <button class="button" @click=${() => sit(dealt, at)}>Play it at the table</button>`);
    const board = (/** @type {Py.OpenDeal} */ each, /** @type {number} */ place) =>
      html`<section class="panel stack" aria-label="Board ${place + 1}">
        <h3>Board ${place + 1}</h3>
        <p class="muted small">${each.about}</p>
        ${fourHands(each)}
      </section>`;
    return html`<div class="row order-set">
        <button class="button" @click=${() => sit(dealt)}>Play these at the table</button>
        <button class="button" @click=${() => saving.run(() => keepLesson(app, asLesson(dealt), cardName))}>Make a lesson</button>
        <button class="button" @click=${() => openExport(app, asLesson(dealt))}>Print hand records</button>
        <button class="button" @click=${() => saving.run(() => save(dealt))}>Save as PBN</button>
      </div>
      ${saving.template("Saving…", () => nothing) ?? nothing}
      <div class="order-deals">${dealt.laidOut.map(board)}</div>`;
  }

  return () => {
    const counts = [...new Set([...COUNTS, count])]
      .sort((a, b) => a - b)
      .map((n) => ({ value: `${n}`, label: `${n}` }));
    return html`<form class="panel stack" @submit=${submit}>
        <h2>Deal to order</h2>
        ${form.template()}
        <div class="order-count">${menu("How many deals", counts, String(count), setCount)}</div>
        <div class="row">
          <button class="button primary">Deal and bid</button>
          <button class="button" type="button" @click=${() => deal(sit)}>Deal and play at the table</button>
          <button class="button" type="button" @click=${() => deal(layOut)}>Deal and show all hands</button>
        </div>
        ${form.progress()}
      </form>
      ${(form.isSearching ? null : dealing.template("Dealing…", result)) ?? nothing}`;
  };
}
