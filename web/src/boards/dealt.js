// Boards that are dealt for the occasion.
import { html } from "lit";
import { menu } from "../app/fields.js";
import { Task } from "../app/task.js";
import { firstBoard, numberingTick } from "../practice/numbering.js";
import { OrderForm } from "../practice/order-form.js";
import { newSeed } from "../practice/parts.js";

/** @typedef {import("./chooser.js").Context} Context */
/** @typedef {import("./chooser.js").Source} Source */

/** @param {Context} context @returns {Source} */
export function atRandom({ app }) {
  return {
    label: "At random",
    deals: true,
    async boards(_, count) {
      const dealt = await app.python.call("practice.to_order", { conditions: {}, count, seed: newSeed() });
      return { title: "Random boards", boards: dealt.boards };
    },
  };
}

/** @param {Context} context @returns {Source} */
export function onAConvention({ app, draw }) {
  /** @type {Task<Py.Catalogue>} */
  const catalogue = new Task(draw);
  let [listedFor, topic] = ["", ""];

  /** @param {Py.Catalogue} listed */
  function topicMenu({ topics }) {
    if (!topics.some(({ id }) => id === topic)) topic = "";
    const options = topics.map(({ id, name }) => ({ value: id, label: name }));
    return topics.length
      ? menu("Convention", [{ value: "", label: "Choose…" }, ...options], topic, (chosen) => {
          topic = chosen;
        })
      : html`<p class="callout warning">This card has no convention to deal for.</p>`;
  }

  return {
    label: "On a convention",
    deals: true,
    template(card) {
      if (listedFor !== JSON.stringify(card)) {
        listedFor = JSON.stringify(card);
        // Not while this is being drawn.
        queueMicrotask(() => catalogue.run(() => app.python.call("practice.topics", { card })));
      }
      return html`${catalogue.template("Reading the card…", topicMenu)} ${numberingTick(draw)}`;
    },
    async boards(card, count) {
      if (!topic) throw new Error("Choose the convention that the boards are about.");
      const seed = String(newSeed());
      const dealt = await app.python.call("practice.deals", {
        card,
        topic,
        role: "both",
        count,
        seed,
        first_board: firstBoard(),
      });
      return { title: dealt.name, boards: dealt.boards, opponents: dealt.opponents };
    },
  };
}

/** @param {Context} context @returns {Source} */
export function toOrder(context) {
  const form = new OrderForm(context);
  return {
    label: "To order",
    deals: true,
    template: () => html`${form.template()} ${form.progress()}`,
    boards: async (card, count) => ({ title: form.title, boards: await form.deal(card, count) }),
  };
}
