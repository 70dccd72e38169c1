// The notes screen's addresses: `#notes`, `#notes=<part>`, and `#notes=line:<number>:<file>`.

/** @typedef {{file: string, line: number}} Place a line of a file of notes, counted from 1 */

/** A link to a line, which the editor opens and selects. @param {Place} place */
export function lineAddress({ file, line }) {
  return `#notes=line:${line}:${encodeURIComponent(file)}`;
}

/** @param {string} hash @returns {{part: string, place?: Place}} */
export function readAddress(hash) {
  const part = hash.replace(/^#notes=?/, "");
  const [, line, file] = part.match(/^line:(\d+):(.*)/) ?? [];
  if (!line) return { part };
  // Unlike decodeURIComponent, this takes a link that was cut short.
  return { part: "", place: { file: new URLSearchParams(`file=${file}`).get("file") ?? "", line: +line } };
}
