// Work that takes minutes: it is done piece by piece, and can be stopped and taken up again.
import { html, nothing } from "lit";
import { messageOf } from "../app/notices.js";
import { failure } from "../app/parts.js";
import styles from "./long-work.css" with { type: "text" };
import { adoptStyles } from "./styles.js";

adoptStyles(document, styles);

export class LongWork {
  error = "";
  isDone = false;
  /** Set by whichever element is showing it. */
  draw = () => {};
  /** @type {AbortController | null} */
  #running = null;
  #piece;

  /** @param {(signal: AbortSignal) => Promise<boolean>} piece does some more, and says whether that was all */
  constructor(piece) {
    this.#piece = piece;
  }

  get isRunning() {
    return Boolean(this.#running);
  }

  start = async () => {
    if (this.#running) return;
    this.#running = new AbortController();
    const { signal } = this.#running;
    Object.assign(this, { error: "", isDone: false });
    try {
      while (!this.isDone && !signal.aborted) {
        this.draw();
        const isDone = await this.#piece(signal);
        if (!signal.aborted) this.isDone = isDone;
      }
    } catch (error) {
      if (!signal.aborted) this.error = messageOf(error);
    }
    if (!signal.aborted) this.stop();
  };

  stop = () => {
    this.#running?.abort();
    this.#running = null;
    this.draw();
  };

  /** The bar and its button, until the work is done. @param {number} done @param {number} all @param {string} words */
  progress(done, all, words) {
    if (this.error) return failure(this.error, this.start);
    if (this.isDone) return nothing;
    return html`<div class="long-work">
      <progress aria-label="Progress" max=${all || 1} value=${done || nothing}></progress>
      <p>${this.isRunning ? nothing : "Stopped. "}${words}</p>
      <button class="button" type="button" @click=${this.isRunning ? this.stop : this.start}>${this.isRunning ? "Stop" : "Go on"}</button>
    </div>`;
  }
}
