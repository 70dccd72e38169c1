// A record that cannot be used is kept as text, in case its owner can do something with it.
import { fingerprint } from "../app/patches.js";
import { fresh, KINDS } from "./kinds.js";

/** @typedef {import("./kinds.js").Kept & {noun: string, text: string}} Damaged */

/** @param {unknown} value */
export function asText(value) {
  try {
    return JSON.stringify(value);
  } catch {
    return JSON.stringify(String(value));
  }
}

/** @param {import("./kinds.js").KindName} kind @param {unknown} value @returns {Damaged} */
export function damagedRecord(kind, value) {
  const text = asText(value);
  // The id is derived, so that two tabs that find it set it aside once.
  return fresh({ id: fingerprint([kind, text]), noun: KINDS[kind].noun, text });
}

/** @param {import("./database.js").Transaction} transaction @param {import("./kinds.js").KindName} kind @param {unknown} value */
export function setAside(transaction, kind, value) {
  const record = damagedRecord(kind, value);
  return transaction.set("damaged", record.id, record);
}
