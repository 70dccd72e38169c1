// What the page and Python's frame say to each other.

import { site } from "../site.js";

/** @typedef {{id: number, name: string, json: string, blobs: Uint8Array[], marker: string}} Request */
/**
 * @typedef {{type: "ready" | "loaded"}
 *   | {type: "failed" | "died", reason: string}
 *   | {type: "missed", id: number, what: string, reason: string}
 *   | {type: "progress", what: string, fraction: number}
 *   | {type: "running", id: number}
 *   | {type: "answer", id: number, json: string, blobs: Uint8Array[]}
 *   | {type: "unanswered", id: number, reason: string}} FromFrame
 */

// Stands for bytes inside JSON. It is random, so that no card can hold it.
const marker = `bytes:${crypto.getRandomValues(new Uint32Array(2)).join("")}`;

/** @param {any} value */
const isBuffer = (value) => ["ArrayBuffer", "SharedArrayBuffer"].includes(value?.[Symbol.toStringTag]);

/** Python applies the limits; what is far past them is refused here, before it is copied. @param {number} size */
export function checkSize(size) {
  const { bytes } = site.limits;
  if (size > bytes) throw new Error(`The input is larger than the limit of ${bytes / 2 ** 20} MB.`);
}

/** @param {number} id @param {string} name @param {object} args @returns {Request} */
export function encode(id, name, args) {
  /** @type {Uint8Array[]} */
  const blobs = [];
  const depths = new Map();
  const { nesting } = site.limits;
  const json = JSON.stringify(args, function (_, value) {
    if (typeof value === "string") checkSize(value.length);
    // JSON.stringify would turn it into null, and so unset a field without a word.
    if (typeof value === "number" && !Number.isFinite(value)) {
      throw new Error(`The input holds ${value}, which is not a number that JSON allows.`);
    }
    if (typeof value !== "object" || value === null) return value;
    const depth = (depths.get(this) ?? 0) + 1;
    if (depth > 2 * nesting)
      throw new Error(`The input is nested deeper than the limit of ${nesting} levels.`);
    depths.set(value, depth);
    const view = isBuffer(value) ? new Uint8Array(value) : value;
    if (!ArrayBuffer.isView(view)) return value;
    checkSize(view.byteLength);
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
