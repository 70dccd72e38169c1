// Deals to order.
import { html, nothing } from "lit";
import { tabMemory } from "../app/preferences.js";
import { Task } from "../app/task.js";
import { startTable } from "../table/start.js";
import { newSeed, orderFields } from "./parts.js";
import { Quiz } from "./quiz.js";

// One of each dealer and vulnerability.
const BOARDS = 16;

/** @param {import("./parts.js").Context} context @returns {import("./parts.js").Page} */
export function dealToOrder(context) {
  const { app, card, draw } = context;
  /** @type {Record<string, string>} */
  const conditions = tabMemory.get("practice.order") ?? {};
  /** @type {Task<Py.Dealt>} */
  const dealing = new Task(draw);
  const quiz = new Quiz(context, () => {});
  let at = 0;

  /** @param {(dealt: Py.Dealt) => unknown} then */
  const deal = (then) =>
    dealing.run(async () => {
      tabMemory.set("practice.order", conditions);
      const dealt = await app.python.call("practice.to_order", {
        conditions,
        count: BOARDS,
        seed: newSeed(),
      });
      await then(dealt);
      return dealt;
    });

  /** @param {Py.Dealt} dealt @param {number} place */
  function show({ boards }, place) {
    at = place;
    return quiz.begin(async () => ({ board: boards[at], cards: { ours: card } }));
  }
  const bid = () => deal((dealt) => show(dealt, 0));
  const next = () => (dealing.value && at + 1 < BOARDS ? show(dealing.value, at + 1) : bid());
  /** @param {Py.Dealt} dealt */
  const sit = ({ name, boards }, place = 0) =>
    startTable(
      app,
      { title: name, boards, ours: card, back: { address: "practice=order", label: "Back to practice" } },
      place,
    );
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    bid().then(() =>
      context.element.querySelector(".practice-quiz, [role=alert]")?.scrollIntoView({ block: "nearest" }),
    );
  };

  return () => html`<form class="panel stack" @submit=${submit}>
      <h2>Deal to order</h2>
      ${orderFields(conditions)}
      <div class="row">
        <button class="button primary">Deal and bid</button>
        <button class="button" type="button" @click=${() => deal(sit)}>Deal and play at the table</button>
      </div>
    </form>
    ${
      dealing.template("Dealing…", (dealt) =>
        quiz.template(html`<button class="button primary" @click=${next}>Next deal</button>
          <button class="button" @click=${() => sit(dealt, at)}>Play it at the table</button>`),
      ) ?? nothing
    }`;
}
