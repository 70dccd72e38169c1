// Check the system: hands that have no call, calls that overlap or are never made, and disagreements with the card.
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { withoutRaw } from "../app/content.js";
import { choices, counted } from "../app/parts.js";
import { suits } from "../app/suits.js";
import { callName, callText, saidAs } from "../bridge/names.js";
import { lineAddress } from "./address.js";
import { LongWork } from "./long-work.js";
import { NotesPart } from "./part.js";
import { capitalised, sampleAuction, sampleHand } from "./sample.js";

/** @type {{value: string, label: string, kinds: Py.SystemFinding["kind"][], about?: string}[]} */
const GROUPS = [
  { value: "", label: "Your system", kinds: ["gap", "force", "overlap", "never", "card"] },
  { value: "gap", label: "No call", kinds: ["gap", "force"] },
  { value: "overlap", label: "Overlaps", kinds: ["overlap"] },
  { value: "never", label: "Never bid", kinds: ["never"] },
  { value: "card", label: "Against the card", kinds: ["card"] },
  {
    value: "robots",
    label: "Robots' trouble",
    kinds: ["unread", "unchosen"],
    about:
      "Here the robots fall short of your notes. That may be no fault of your system, but clearer words would help them.",
  },
];
const AT_A_TIME = 20;

class Checking {
  /** @type {Py.SystemCheck | undefined} */
  report;
  group = "";
  shown = AT_A_TIME;

  /** @param {NotesPart} part */
  constructor({ app, card }) {
    const checked = withoutRaw(card);
    this.id = card.id;
    this.edition = JSON.stringify(checked);
    this.work = new LongWork(async (signal) => {
      const report = await app.python.call("system.check", { card: checked });
      if (!signal.aborted) this.report = report;
      return report.checked === report.calls;
    });
  }
}

/** It outlasts the element, so that a pair can mend a line and come back to the list. @type {Checking | undefined} */
let latest;

/** @param {Py.LineJson} line */
function lineLink({ file, line, call, text }) {
  const [address, place] = file
    ? [lineAddress({ file, line }), `${file}, line ${line}`]
    : ["#explore", "Your own agreement"];
  return html`<li><a href=${address}><span class="finding-place">${place}</span> <span>${callText(call)} = ${suits(text)}</span></a></li>`;
}

/** @param {Py.SystemFinding} finding */
function findingItem({ title, text, advice, how_often, example, lines }) {
  return html`<li class="panel finding">
    <div class="stack finding-words">
      <div>
        <h3>${suits(title)}</h3>
        ${how_often ? html`<p class="muted small">${capitalised(how_often)}</p>` : nothing}
      </div>
      <p>${suits(text)}</p>
      ${advice ? html`<p class="muted">${suits(advice)}</p>` : nothing}
      <ul class="plain-list finding-lines small">${lines.map(lineLink)}</ul>
    </div>
    ${
      example
        ? html`<div class="finding-example">
          ${sampleHand(example)}
          <div>
            ${sampleAuction(example)}
            <p class="small">Robots: <b>${saidAs(callText(example.call), callName(example.call))}</b></p>
          </div>
        </div>`
        : nothing
    }
  </li>`;
}

class NotesCheck extends NotesPart {
  #edition = "";

  get #checking() {
    return latest?.id === this.card.id ? latest : undefined;
  }

  cardChanged() {
    this.#edition = JSON.stringify(withoutRaw(this.card));
    if (this.#checking) this.#checking.work.draw = this.draw;
    this.draw();
  }

  /** Python has one thread, and the editor needs it. */
  disconnectedCallback() {
    this.#checking?.work.stop();
  }

  #start() {
    latest?.work.stop();
    latest = new Checking(this);
    latest.work.draw = this.draw;
    latest.work.start();
  }

  /** @param {Checking} checking @param {Py.SystemCheck} report */
  #findings(checking, { findings, assuming }) {
    const within = (/** @type {(typeof GROUPS)[0]} */ { kinds }) =>
      findings.filter(({ kind }) => kinds.includes(kind));
    const group = GROUPS.find(({ value }) => value === checking.group) ?? GROUPS[0];
    const options = GROUPS.filter((each) => within(each).length || [group, GROUPS[0]].includes(each)).map(
      (each) => ({
        value: each.value,
        label: `${each.label} (${within(each).length})`,
      }),
    );
    const change = (/** @type {Partial<Checking>} */ values) => {
      Object.assign(checking, values);
      this.draw();
    };
    const listed = within(group);
    const left = listed.length - checking.shown;
    return html`${choices("Show", options, group.value, (group) => change({ group, shown: AT_A_TIME }))}
      ${group.about ? html`<p class="callout">${group.about}</p>` : nothing}
      <ol class="plain-list stack" aria-label="Findings">
        ${repeat(listed.slice(0, checking.shown), ({ title, text }) => title + text, findingItem)}
      </ol>
      ${left > 0 ? html`<p><button class="button" @click=${() => change({ shown: checking.shown + AT_A_TIME })}>Show more (${left} left)</button></p>` : nothing}
      <p class="muted small">The commonest come first, by a rough estimate. You are North–South. ${assuming}</p>`;
  }

  /** @param {Py.SystemCheck} report */
  #outcome({ calls, unreached, findings }) {
    if (!calls)
      return html`This card has no notes to check yet. <a href="#notes">Write some, or bring yours in.</a>`;
    const found = findings.filter(({ kind }) => GROUPS[0].kinds.includes(kind)).length;
    return html`<b>${found ? `${counted(found, "thing")} to look at` : "Nothing found"}</b> in ${counted(calls, "call")}.
      ${unreached ? `${unreached} of the calls could not be checked, as the robots do not make a call that leads there.` : nothing}`;
  }

  template() {
    const checking = this.#checking;
    const report = checking?.report;
    const isStale = checking && checking.edition !== this.#edition;
    const words = report
      ? `${report.checked} of ${counted(report.calls, "call")} checked.`
      : "Reading the notes…";
    return html`<div class="stack">
      <section class="panel stack">
        <h2>Check the system</h2>
        <p>
          The robots try hands at every turn that your notes describe. They look for hands with no call, forces with no
          answer, calls that overlap or can never be made, and lines that disagree with your card.
        </p>
        ${isStale ? html`<p class="callout warning">The notes or the card have changed since this check, so lines may have moved.</p>` : nothing}
        ${
          !checking || isStale
            ? html`<p><button class="button primary" @click=${this.#start}>${checking ? "Check again" : "Check the system"}</button></p>`
            : checking.work.progress(report?.checked ?? 0, report?.calls ?? 0, words)
        }
        <p role="status" ?hidden=${!checking?.work.isDone}>${report && checking.work.isDone ? this.#outcome(report) : nothing}</p>
      </section>
      ${report?.findings.length && checking ? this.#findings(checking, report) : nothing}
    </div>`;
  }
}

customElements.define("notes-check", NotesCheck);
