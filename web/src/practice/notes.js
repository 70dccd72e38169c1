// System notes, to print.
import { html } from "lit";
import { fileName } from "../app/files.js";
import { printOptions } from "../app/output/preview.js";
import { pdfButtons } from "../app/output/print.js";
import { Task } from "../app/task.js";
import { paperChoice } from "./parts.js";

/** @param {import("./parts.js").Context} context @returns {import("./parts.js").Page} */
export function systemNotes({ app, card, cardName, draw }) {
  /** @type {Task<File>} */
  const pdf = new Task(draw);
  const make = () =>
    pdf.run(async () => {
      const bytes = await app.python.call("practice.system_notes", { card, paper: printOptions().paper });
      return new File([bytes], fileName(cardName, " system notes.pdf"), { type: "application/pdf" });
    });
  make();
  return () => html`<section class="panel stack">
    <h2>System notes</h2>
    <p>
      A booklet of each opening with its responses and rebids, then the card's other conventions. It is written from
      the rules that the robots bid by, so it changes when the card does.
    </p>
    ${paperChoice(make)} ${pdf.template("Writing the notes…", pdfButtons)}
  </section>`;
}
