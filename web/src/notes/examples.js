// For one line of the notes: hands with which the robots make its call, and how often it comes up.
import { html, nothing } from "lit";
import { withoutRaw } from "../app/content.js";
import { counted } from "../app/parts.js";
import { tabMemory } from "../app/preferences.js";
import { suits } from "../app/suits.js";
import { Task } from "../app/task.js";
import { NotesPart } from "./part.js";
import { sampleHand } from "./sample.js";

/** @param {Py.CallExamples} call */
function callExamples({ sequence, topic, hands, how_often, never, advice }) {
  if (!hands.length)
    return html`<div class="callout warning">
      <p><b>No hands for ${suits(sequence)}.</b> ${suits(never)} ${suits(advice)}</p>
    </div>`;
  return html`<section class="stack" aria-label=${sequence}>
    <div class="row sample-heading">
      <p><b>${suits(sequence)}</b> comes up ${how_often}.</p>
      <a class="button" href="#practice=${topic}" @click=${() => tabMemory.set("practice.card", null)}>
        Practise this<span class="visually-hidden">: ${sequence}</span>
      </a>
    </div>
    <div class="sample-hands">${hands.map(sampleHand)}</div>
  </section>`;
}

class NotesExamples extends NotesPart {
  /** @type {import("./address.js").Place} */
  place = { file: "", line: 0 };
  /** @type {Task<Py.Examples>} */
  #found = new Task(this.draw);

  cardChanged() {
    const { file, line } = this.place;
    this.#found.run(() =>
      this.app.python.call("system.examples", { card: withoutRaw(this.card), file, line }),
    );
  }

  template() {
    return this.#found.template(
      "Dealing hands for it…",
      ({ calls, more, assuming }) =>
        html`<div class="stack">
          ${calls.map(callExamples)}
          ${more ? html`<p class="muted">The line also stands for ${counted(more, "other auction")}.</p>` : nothing}
          ${calls.some(({ hands }) => hands.length) ? html`<p class="muted small">The robots make the call with each of these hands. How often is an estimate. ${assuming}</p>` : nothing}
        </div>`,
    );
  }
}

customElements.define("notes-examples", NotesExamples);
