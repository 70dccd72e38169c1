// System notes, to print.
import { html } from "lit";
import { fileName } from "../app/files.js";
import { printOptions } from "../app/output/preview.js";
import { pdfButtons } from "../app/output/print.js";
import { choices } from "../app/parts.js";
import { Task } from "../app/task.js";
import { paperChoice } from "./parts.js";

const LENGTHS = [
  {
    value: "system notes",
    label: "The whole system",
    about:
      "A booklet of each opening with its responses and rebids, as the robots bid them, with any notes of yours.",
  },
  {
    value: "our agreements",
    label: "Only what is special to us",
    about: "Your names, your conventions and own calls, and your leads and signals.",
  },
];

/**
 * @param {Pick<import("./parts.js").Context, "app" | "card" | "cardName" | "draw">} context
 * @param {{heading?: string, short?: boolean}} [first] the long booklet keeps Python busy, so it may wait to be asked for
 * @returns {import("./parts.js").Page}
 */
export function systemNotes({ app, card, cardName, draw }, { heading = "System notes", short = false } = {}) {
  /** @type {Task<File>} */
  const pdf = new Task(draw);
  let length = LENGTHS[Number(short)].value;
  const make = () =>
    pdf.run(async () => {
      const name = fileName(cardName, ` ${length}.pdf`);
      const options = { paper: printOptions().paper, short: length !== LENGTHS[0].value };
      const bytes = await app.python.call("practice.system_notes", { card, ...options });
      return new File([bytes], name, { type: "application/pdf" });
    });
  const choose = (/** @type {string} */ value) => {
    length = value;
    make();
  };
  make();
  return () => html`<section class="panel stack">
    <h2>${heading}</h2>
    ${choices("Length", LENGTHS, length, choose)} ${paperChoice(make)}
    ${pdf.template("Writing the notes…", pdfButtons)}
  </section>`;
}
