// Short messages at the foot of the page, with buttons where there is something to do.
// A notice belongs to the screen that it was raised on, unless it is `lasting`.
import { html, render } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { icon } from "./icons.js";
import { suits } from "./suits.js";

/** @typedef {{label: string, run: () => unknown}} Action */
/**
 * @typedef {object} NoticeOptions
 * @property {"info" | "error"} [kind]
 * @property {Action[]} [actions]
 * @property {boolean} [lasting] it is about the whole page, so it stays, on every screen, until it is removed
 * @property {string} [topic] a notice replaces the last one on its topic
 */
/** @typedef {(text: string, options?: NoticeOptions) => () => void} Notify returns a function that removes it */

const SHOWN_MS = 8000;
const PASSING_AT_MOST = 2;

/** @param {HTMLElement} element */
export function createNotices(element) {
  /** @type {{text: string, kind: string, actions: Action[], topic: string, waits: boolean, lasting: boolean, deed: number, dismiss: () => void}[]} */
  let notices = [];

  /** Counts what the visitor does, to tell which notices come of the latest thing. */
  let deed = 0;
  for (const type of ["click", "keydown", "drop", "popstate"]) addEventListener(type, () => deed++, true);

  /** What had the focus before a notice took it. @type {EventTarget | null} */
  let before = null;
  element.addEventListener("focusin", ({ relatedTarget }) => {
    if (!(relatedTarget instanceof Node && element.contains(relatedTarget))) before = relatedTarget;
  });
  const handBack = () => {
    // A box to type in is passed over, since focus there would raise a tablet's keyboard.
    const button =
      before instanceof HTMLElement && before.isConnected && before.matches("button, a") && before;
    (button || document.querySelector("main"))?.focus({ preventScroll: true });
  };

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
  const draw = () => {
    document.documentElement.classList.toggle("noticing", notices.length > 0);
    render(
      repeat(notices, (notice) => notice, template),
      element,
    );
  };

  /** @type {Notify} */
  const notify = (text, { kind = "info", actions = [], topic = text, lasting = false } = {}) => {
    const dismiss = () => {
      const focused = element.contains(document.activeElement);
      notices = notices.filter((other) => other.dismiss !== dismiss);
      draw();
      if (focused && !element.contains(document.activeElement)) handBack();
    };
    // An error or a choice waits for its reader, however many come after it.
    const waits = kind === "error" || actions.length > 0 || lasting;
    const others = notices.filter((other) => other.topic !== topic);
    const all = [...others, { text, kind, actions, topic, waits, lasting, deed, dismiss }];
    const stale = all.filter((notice) => !notice.waits).slice(0, -PASSING_AT_MOST);
    notices = all.filter((notice) => !stale.includes(notice));
    draw();
    // Where there is room for only one, passing news does not push an error out of sight.
    if (waits || !others.some((other) => other.kind === "error")) element.scrollTop = element.scrollHeight;
    if (!waits) setTimeout(dismiss, SHOWN_MS);
    return dismiss;
  };

  /** Removes the old screen's notices, but not those raised by the very action that leaves it. */
  const leaveScreen = () => {
    for (const notice of notices) if (!notice.lasting && notice.deed !== deed) notice.dismiss();
  };
  return { notify, leaveScreen };
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
