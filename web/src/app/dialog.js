import { html, render } from "lit";
import { icon } from "./icons.js";
import { keepShieldOnTop } from "./taps.js";

/** @typedef {{subscribe: (listener: () => void) => () => void}} Source */
/**
 * @typedef {object} Dialog
 * @property {() => void} draw
 * @property {() => void} close
 * @property {Promise<void>} closed
 * @property {(sources: Source[], prepare?: () => unknown) => void} follow while open, it is drawn again when they change
 */

/**
 * Opens a modal dialog. Call `draw` after changing anything that `body` shows.
 * @param {string} title
 * @param {(dialog: Dialog) => unknown} body returns a lit template
 * @param {{wide?: boolean}} [options]
 * @returns {Dialog}
 */
export function openDialog(title, body, { wide = false } = {}) {
  const element = document.createElement("dialog");
  element.classList.toggle("wide", wide);
  element.setAttribute("aria-label", title);
  const close = () => {
    element.close();
    keepShieldOnTop();
  };
  const draw = () =>
    void render(
      html`<div class="dialog-head">
          <h2>${title}</h2>
          <button class="button quiet" aria-label="Close" @click=${close}>${icon("close")}</button>
        </div>
        <div class="dialog-body stack">${body(dialog)}</div>`,
      element,
    );
  /** @type {Dialog} */
  const dialog = {
    draw,
    close,
    follow(sources, prepare) {
      for (const source of sources)
        dialog.closed.then(source.subscribe(() => Promise.resolve(prepare?.()).then(draw)));
    },
    closed: new Promise((resolve) => {
      element.addEventListener("close", () => {
        element.remove();
        // The button that opened it may have gone with its screen.
        if (document.activeElement === document.body)
          document.querySelector("main")?.focus({ preventScroll: true });
        removeEventListener("hashchange", close);
        resolve();
      });
    }),
  };
  addEventListener("hashchange", close);
  draw();
  document.body.append(element);
  element.showModal();
  keepShieldOnTop();
  return dialog;
}
