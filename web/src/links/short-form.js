// The text inside a v2. link, as formats/short_form.py reads it. See docs/formats.md.

import frozen from "../../../spec/links/v2.json";

/** @typedef {{[key: string]: Keys}} Keys */

const END = 0;
const [TRUE, FALSE, OBJECT, TEXT, KINDS] = [0, 1, 2, 3, 5];

export const dictionary = new TextEncoder().encode(frozen.dictionary.join("\n"));

/** The JSON text that was folded. @param {string} text */
export function unfold(text) {
  let at = 0;

  function line() {
    const [start, end] = [at, text.indexOf("\n", at)];
    if (end < 0) throw new RangeError("a line has no end");
    at = end + 1;
    return text.slice(start, end);
  }

  /** @param {Keys} table @returns {string} */
  function object(table) {
    const names = Object.keys(table);
    const members = [];
    let last = -1;
    for (let mark = text.charCodeAt(at++); mark !== END; mark = text.charCodeAt(at++)) {
      const [step, kind] = [Math.floor((mark - 1) / KINDS), (mark - 1) % KINDS];
      if (at > text.length || step > names.length) throw new RangeError("no such key");
      if (step) last = (last + step) % names.length;
      const key = step ? names[last] : line();
      members.push(`"${key}":${value(kind, step ? table[key] : {})}`);
    }
    return `{${members.join(",")}}`;
  }

  /** @param {number} kind @param {Keys} table */
  function value(kind, table) {
    if (kind === TRUE || kind === FALSE) return String(kind === TRUE);
    if (kind === OBJECT) return object(table);
    return kind === TEXT ? `"${line()}"` : line();
  }

  const json = object(frozen.keys);
  if (at < text.length) throw new RangeError("text after the end");
  return json;
}
