// Python, as the page sees it: calls that wait for it to start, and a restart when it dies or runs away.

import { explained, notDownloaded } from "./failure.js";
import { connect } from "./python/connection.js";
import { decode, encode } from "./python/messages.js";

/**
 * `fraction` is how much of a download has come, or null when there is none to measure.
 * @typedef {{state: "idle" | "loading" | "ready" | "failed", message: string, fraction: number | null}} Status
 */
/**
 * @typedef {object} Call
 * @property {import("./python/messages.js").Request} request
 * @property {(value: any) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {boolean} isLong
 * @property {boolean} [begun]
 * @property {boolean} [repeated]
 */
/**
 * What the page adds to every call, and makes of every answer.
 * @typedef {object} Manner
 * @property {(name: string, args: object) => object} asking
 * @property {(name: string, args: object, value: any) => any} answering
 */

/** Python is given up on when it is waited for and says nothing for this long. */
const PATIENCE_SECONDS = 60;
/** A booklet of the whole system is one call, which takes minutes on an old tablet. */
const LONG_CALL = "practice.system_notes";
const LONG_PATIENCE_SECONDS = 600;
/** When it has nothing else to do, it takes up a call at once, or it is dead. */
const IDLE_PATIENCE_SECONDS = 8;
const LONGEST_HOLD_MS = 3000;
/** A card that has been drawn still has to be painted, and to fetch its font. */
const SETTLING_MS = 600;
/** @type {Record<string, string>} */
const LOADING = { python: "Getting ready…", robots: "Loading the robots…", pdf: "Loading the PDF tools…" };
/** What a bundle is to a player. @type {Record<string, string>} */
const PARTS = {
  python: "Part of bridgecard",
  robots: "The robots",
  printing: "The printed forms",
  pdf: "The PDF tools",
};
const CANNOT_RUN =
  "Part of bridgecard could not start in this browser. Close other tabs and try again, or update the browser.";
/** @type {Status} */
const READY = { state: "ready", message: "", fraction: null };

const pause = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Python {
  /** @type {Status} */
  status = { state: "idle", message: "", fraction: null };
  /** @type {Manner} */
  manner = { asking: (_, args) => args, answering: (_name, _args, value) => value };
  /** @type {Set<(status: Status) => void>} */
  #listeners = new Set();
  /** @type {Map<number, Call>} */
  #calls = new Map();
  /** @type {ReturnType<typeof connect> | null} */
  #connection = null;
  #up = false;
  #lastId = 0;
  #runningId = 0;
  #silentSeconds = 0;
  #watch = 0;
  #holds = 0;

  /**
   * Run `bridgecard.page.<area>.<function>(**args)`. JSON values and bytes go both ways.
   * Rejects with an Error whose message is for a person.
   * @template {keyof Py.Calls} N
   * @template Given
   * @param {N} name "area.function"
   * @param {Py.Only<Py.Args<N>, Given>} args
   * @returns {Promise<Py.Result<N>>}
   */
  call(name, args) {
    return new Promise((answered, reject) => {
      const resolve = (/** @type {unknown} */ value) => answered(this.manner.answering(name, args, value));
      const request = encode(++this.#lastId, name, this.manner.asking(name, args));
      this.#calls.set(request.id, { request, resolve, reject, isLong: name === LONG_CALL });
      if (this.#connection || !this.#holds) this.start();
      if (this.#up) this.#connection?.send(request);
    });
  }

  /** Start Python, unless it is running or on its way. */
  start() {
    // Seconds are counted, not read off the clock, so that a device's sleep is not taken for silence.
    this.#watch ||= window.setInterval(() => this.#tick(), 1000);
    if (this.#connection) return;
    this.#connection = connect((message) => this.#receive(message));
    this.#report({ state: "loading", message: LOADING.python, fraction: 0 });
  }

  /**
   * Leave the line to a card that is being drawn: until it is there, a call waits, and only `start` starts Python.
   * @param {Promise<unknown>} drawing
   */
  async giveWayTo(drawing) {
    this.#holds++;
    await Promise.race([drawing.catch(() => {}), pause(LONGEST_HOLD_MS)]);
    await pause(SETTLING_MS);
    if (--this.#holds === 0 && this.#calls.size) this.start();
  }

  /** Try again after a failure to start. */
  retry() {
    this.start();
  }

  /** @param {(status: Status) => void} listener called on each change @returns {() => void} stops that */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** @param {Status} status */
  #report(status) {
    this.status = status;
    for (const listener of this.#listeners) queueMicrotask(() => listener(status));
  }

  /** @param {import("./python/messages.js").FromFrame} message */
  #receive(message) {
    this.#silentSeconds = 0;
    switch (message.type) {
      case "progress":
        return this.#report({
          state: "loading",
          message: LOADING[message.what] ?? "Loading…",
          fraction: message.fraction,
        });
      case "ready":
        this.#up = true;
        for (const { request } of this.#calls.values()) this.#connection?.send(request);
        return this.#report(READY);
      case "loaded":
        return this.#report(READY);
      case "running":
        this.#runningId = message.id;
        Object.assign(this.#calls.get(message.id) ?? {}, { begun: true });
        return;
      case "answer": {
        const { value, error } = decode(message.json, message.blobs);
        const call = this.#take(message.id);
        return error === undefined ? call?.resolve(value) : call?.reject(new Error(error));
      }
      case "unanswered":
        return this.#take(message.id)?.reject(
          new Error(`That could not be done: ${message.reason}. Try again.`),
        );
      case "missed":
        return this.#take(message.id)?.reject(
          notDownloaded(PARTS[message.what] ?? PARTS.python, message.reason),
        );
      case "failed":
        return this.#fail(notDownloaded(PARTS.python, message.reason));
      case "died":
        return this.#up ? this.#restart("stopped") : this.#fail(explained(CANNOT_RUN, message.reason));
    }
  }

  /** @param {number} id */
  #take(id) {
    const call = this.#calls.get(id);
    this.#calls.delete(id);
    return call;
  }

  #tick() {
    if (this.#calls.size === 0 && (this.#up || !this.#connection)) {
      clearInterval(this.#watch);
      this.#watch = this.#silentSeconds = 0;
      return;
    }
    const begun = [...this.#calls.values()].filter((call) => call.begun);
    const working = this.#up && begun.some((call) => call.isLong) ? LONG_PATIENCE_SECONDS : PATIENCE_SECONDS;
    const patience = !this.#up || begun.length ? working : IDLE_PATIENCE_SECONDS;
    if (++this.#silentSeconds < patience) return;
    if (this.#up) this.#restart(`gave no answer for ${patience} seconds`);
    else this.#fail(notDownloaded(PARTS.python, `nothing came for ${patience} seconds`));
  }

  #stop() {
    this.#connection?.close();
    this.#connection = null;
    this.#up = false;
    this.#silentSeconds = 0;
  }

  /** @param {Error} error */
  #fail(error) {
    this.#stop();
    for (const id of this.#calls.keys()) this.#take(id)?.reject(error);
    this.#report({ state: "failed", message: error.message, fraction: null });
  }

  /** The call that was running fails. The others are made again, once. @param {string} what Python did */
  #restart(what) {
    this.#stop();
    for (const [id, call] of this.#calls) {
      if (id === this.#runningId || call.repeated) {
        this.#take(id)?.reject(
          new Error(`Part of bridgecard ${what}, and was restarted. Nothing of yours is lost.`),
        );
      }
      Object.assign(call, { begun: false, repeated: true });
    }
    this.start();
  }
}

export const python = new Python();
