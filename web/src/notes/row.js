// How the reading of one line is put into words.
import { html, nothing } from "lit";
import { suits } from "../app/suits.js";

/** @typedef {Py.RowStatus["status"] | "fault"} Standing */

/** Each has a sign as well as a colour. @type {Record<Standing, {sign: string, words: string}>} */
export const STANDINGS = {
  read: { sign: "✓", words: "read" },
  partly: { sign: "½", words: "partly read" },
  unread: { sign: "?", words: "not read" },
  fault: { sign: "!", words: "faulty" },
};
const BRIEF_LETTERS = 170;

/** @param {Py.NotesRow} row @returns {Standing} */
export function standingOf({ faults, status }) {
  return faults.length || !status ? "fault" : status;
}

/** @param {Standing} standing */
export function sign(standing) {
  return html`<span class="notes-sign ${standing}" aria-hidden="true">${STANDINGS[standing].sign}</span>`;
}

/** @param {Py.NotesRow} row @param {Py.CallReading} call */
function readingOf({ status }, { reading }) {
  return reading || (status === "unread" ? "not understood" : "nothing definite");
}

/** @param {Py.NotesRow} row */
function unreadWords({ unread }) {
  return `Not understood: ${unread.map((words) => `“${words}”`).join(", ")}`;
}

/** What stands beside the line. @param {Py.NotesRow} row */
export function inBrief(row) {
  /** @type {Map<string, Set<string>>} */
  const alike = new Map();
  for (const each of row.calls) {
    const reading = readingOf(row, each);
    alike.set(reading, (alike.get(reading) ?? new Set()).add(each.call));
  }
  const parts = [...alike].map(([reading, calls]) => `${[...calls].join("/")}: ${reading}`);
  const unmarked = row.status === "partly" && !row.marks.length ? [unreadWords(row)] : [];
  const text = [...row.faults, ...parts, ...unmarked].join(" · ");
  return text.length > BRIEF_LETTERS ? `${text.slice(0, BRIEF_LETTERS).replace(/\s\S*$/, "")} …` : text;
}

/** @param {Py.NotesRow} row */
export function inFull(row) {
  const call = (/** @type {Py.CallReading} */ each) =>
    html`<p><b>${suits(each.sequence)}</b>: ${suits(readingOf(row, each))}</p>`;
  const others = row.auctions > row.calls.length;
  return html`${row.faults.map((fault) => html`<p class="callout error">${suits(fault)}</p>`)}
    ${row.calls.map(call)}
    ${others ? html`<p class="muted small">This line stands for ${row.auctions.toLocaleString("en")} auctions.</p>` : nothing}
    ${
      row.unread.length
        ? html`<p class="callout warning">
            ${suits(unreadWords(row))}.
            ${
              row.status === "unread"
                ? "The line still explains the call, but the robots do not choose it."
                : "The robots choose the call only if the other words tell which hands make it."
            }
          </p>`
        : nothing
    }`;
}
