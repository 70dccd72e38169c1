import { messageOf } from "./notices.js";
import { failure, waiting } from "./parts.js";

/**
 * Slow work whose result a screen shows. Only the latest run counts.
 * @template T
 */
export class Task {
  /** @type {T | undefined} */
  value;
  error = "";
  busy = false;
  #draw;
  /** @type {(() => Promise<T>) | undefined} */
  #work;
  #runs = 0;

  /** @param {() => void} draw */
  constructor(draw) {
    this.#draw = draw;
  }

  /** @param {() => Promise<T>} work @param {{keep?: boolean}} [options] `keep` the last value meanwhile */
  async run(work, { keep = false } = {}) {
    const run = ++this.#runs;
    this.#work = work;
    Object.assign(this, { busy: true, error: "", value: keep ? this.value : undefined });
    this.#draw();
    const outcome = await work().then(
      (value) => ({ value }),
      (error) => ({ value: undefined, error: messageOf(error) }),
    );
    if (run !== this.#runs) return;
    Object.assign(this, { busy: false }, outcome);
    this.#draw();
  }

  /** The result, or the wait, or the failure. @param {string} meanwhile @param {(value: T) => unknown} shown */
  template(meanwhile, shown) {
    if (this.error) return failure(this.error, () => this.#work && this.run(this.#work));
    if (this.value !== undefined) return shown(this.value);
    return this.busy ? waiting(meanwhile) : null;
  }
}
