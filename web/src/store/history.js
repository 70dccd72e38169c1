// Undo and redo for one card. A step holds only what it changed, so undoing leaves another tab's edits alone.
import { changeOf, redone, same, undone } from "./merge.js";

/** @typedef {import("./merge.js").Change} Change */

const KEPT = 200;

export class History {
  #done;
  #undone;
  /** The typing that the last step may go on with. @type {(Change & {run: string}) | undefined} */
  #typing;

  /** @param {{done: Change[], undone: Change[]}} [steps] as `toJSON` gave them */
  constructor(steps) {
    this.#done = steps?.done ?? [];
    this.#undone = steps?.undone ?? [];
  }

  toJSON() {
    return { done: this.#done, undone: this.#undone };
  }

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
   */
  record(before, after, run) {
    if (same(before, after)) return;
    const typing = this.#typing;
    const goesOn = typing && typing.run === run && same(typing.after, before);
    const first = goesOn ? typing.before : before;
    this.#done = [...this.#done.slice(-KEPT, goesOn ? -1 : undefined), changeOf(first, after)];
    this.#typing = run ? { run, before: first, after } : undefined;
    this.#undone = [];
  }

  /** @template T @param {T} now @returns {T} */
  undo(now) {
    const step = this.#move(this.#done, this.#undone);
    return step ? undone(now, step) : now;
  }

  /** @template T @param {T} now @returns {T} */
  redo(now) {
    const step = this.#move(this.#undone, this.#done);
    return step ? redone(now, step) : now;
  }

  /** @param {Change[]} from @param {Change[]} to */
  #move(from, to) {
    const step = from.pop();
    if (step) to.push(step);
    this.#typing = undefined;
    return step;
  }
}
