// Short messages at the foot of the page, with buttons where there is something to do.
import { html, render } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { icon } from "./icons.js";
import { suits } from "./suits.js";

/** @typedef {{label: string, run: () => unknown}} Action */
/**
 * @typedef {object} NoticeOptions
 * @property {"info" | "error"} [kind]
 * @property {Action[]} [actions]
 * @property {boolean} [lasting] it stays until it is removed
 * @property {string} [topic] a notice replaces the last one on its topic
 */
/** @typedef {(text: string, options?: NoticeOptions) => () => void} Notify returns a function that removes it */

const SHOWN_MS = 8000;
const AT_MOST = 3;

/** @param {HTMLElement} element @returns {Notify} */
export function createNotices(element) {
  /** @type {{text: string, kind: string, actions: Action[], topic: string, dismiss: () => void}[]} */
  let notices = [];

  const template = (/** @type {(typeof notices)[0]} */ { text, kind, actions, dismiss }) => {
    const button = (/** @type {Action} */ { label, run }) => {
      const act = () => {
        dismiss();
        run();
      };
      return html`<button class="button" @click=${act}>${label}</button>`;
    };
    return html`<div class="notice ${kind}" role=${kind === "error" ? "alert" : "status"}>
      <div class="row"><p>${suits(text)}</p><div class="row">${actions.map(button)}</div></div>
      <button class="button quiet" aria-label="Dismiss" @click=${dismiss}>${icon("close")}</button>
    </div>`;
  };
  const draw = () =>
    render(
      repeat(notices, (notice) => notice, template),
      element,
    );

  return (text, { kind = "info", actions = [], topic = text, lasting = false } = {}) => {
    const dismiss = () => {
      notices = notices.filter((other) => other.dismiss !== dismiss);
      draw();
    };
    const others = notices.filter((other) => other.topic !== topic);
    notices = [...others, { text, kind, actions, topic, dismiss }].slice(-AT_MOST);
    draw();
    // An error or a choice waits for its reader.
    if (kind === "info" && !actions.length && !lasting) setTimeout(dismiss, SHOWN_MS);
    return dismiss;
  };
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
