// Undo and redo for one card. A step is patches, so undoing leaves another tab's edits alone.
import { difference } from "./patches.js";

/** @typedef {import("./patches.js").Patch} Patch */
/** @typedef {{forward: Patch[], back: Patch[], run?: string}} Step */

const KEPT = 200;

export class History {
  /** @type {Step[]} */
  #done = [];
  /** @type {Step[]} */
  #undone = [];

  get canUndo() {
    return this.#done.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /**
   * @param {unknown} before
   * @param {unknown} after
   * @param {string} [run] edits that follow each other with the same `run` (typing in a box) are one step
   * @returns {Patch[]} what changed
   */
  record(before, after, run) {
    const forward = difference(before, after);
    if (!forward.length) return forward;
    const back = difference(after, before);
    const last = this.#done.at(-1);
    if (run && last?.run === run && !this.#undone.length) {
      last.forward.push(...forward);
      last.back.unshift(...back);
    } else {
      this.#done = [...this.#done.slice(-KEPT), { forward: [...forward], back, run }];
    }
    this.#undone = [];
    return forward;
  }

  undo() {
    const step = this.#done.pop();
    if (step) this.#undone.push(step);
    return step?.back ?? [];
  }

  redo() {
    const step = this.#undone.pop();
    if (step) this.#done.push({ ...step, run: undefined });
    return step?.forward ?? [];
  }
}
