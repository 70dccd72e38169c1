// What the page and Python's frame say to each other.

/** @typedef {{id: number, name: string, json: string, blobs: Uint8Array[], marker: string}} Request */
/**
 * @typedef {{type: "ready" | "loaded" | "died"}
 *   | {type: "failed", reason: string}
 *   | {type: "progress", what: string, fraction: number}
 *   | {type: "running", id: number}
 *   | {type: "answer", id: number, json: string, blobs: Uint8Array[]}
 *   | {type: "unanswered", id: number, reason: string}} FromFrame
 */

// Stands for bytes inside JSON. It is random, so that no card can hold it.
const marker = `bytes:${crypto.getRandomValues(new Uint32Array(2)).join("")}`;

/** @param {any} value */
const isBuffer = (value) => ["ArrayBuffer", "SharedArrayBuffer"].includes(value?.[Symbol.toStringTag]);

/** @param {number} id @param {string} name @param {object} args @returns {Request} */
export function encode(id, name, args) {
  /** @type {Uint8Array[]} */
  const blobs = [];
  const json = JSON.stringify(args, (_, value) => {
    const view = isBuffer(value) ? new Uint8Array(value) : value;
    if (!ArrayBuffer.isView(view)) return value;
    // A copy: the caller may reuse its buffer while the call waits for Python.
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength).slice();
    return { [marker]: blobs.push(bytes) - 1 };
  });
  return { id, name, json, blobs, marker };
}

/** @param {string} json @param {Uint8Array[]} blobs @returns {{value?: any, error?: string}} */
export function decode(json, blobs) {
  return blobs.length ? JSON.parse(json, (_, value) => blobs[value?.[marker]] ?? value) : JSON.parse(json);
}
