// Two edits of a card's system notes, made into one, line by line. notes/three_way.py does the same for partners.
import { diffIndices } from "node-diff3";
import { crc32 } from "../links/crc32.js";

/** @typedef {Py.FileOfNotes} NotesFile */

/** Cards are compared by an entry's text, so that has to change with the notes. @param {NotesFile[]} files */
export function entryText(files) {
  const edition = crc32(new TextEncoder().encode(files.map(({ text }) => text).join(""))) % 100_000;
  return `Our system notes apply (edition ${String(edition).padStart(5, "0")})`;
}

/**
 * What each line of the base has become, and what was added before it.
 * @param {string[]} base @param {string[]} edited
 */
function editOf(base, edited) {
  // The search is slow over many equal lines, and an edit leaves most of the text alone.
  const shortest = Math.min(base.length, edited.length);
  let [head, tail] = [0, 0];
  while (head < shortest && base[head] === edited[head]) head++;
  while (head + tail < shortest && base.at(-1 - tail) === edited.at(-1 - tail)) tail++;
  const middle = (/** @type {string[]} */ lines) => lines.slice(head, lines.length - tail);
  /** @type {(string | undefined)[]} */
  const became = [...base];
  /** @type {string[][]} */
  const added = [];
  for (const { buffer1, buffer2Content } of diffIndices(middle(base), middle(edited))) {
    const [start, length] = [head + buffer1[0], buffer1[1]];
    const lines = /** @type {string[]} */ (/** @type {unknown} */ (buffer2Content));
    for (let at = 0; at < length; at++) became[start + at] = lines[at];
    added[start + length] = lines.slice(length);
  }
  return { became, added };
}

/** The deeper lines go first, since they belong under the row above. @param {string[]} [mine] @param {string[]} [theirs] */
function both(mine = [], theirs = []) {
  const [shorter, longer] = [mine, theirs].sort((a, b) => a.length - b.length);
  if (shorter.every((line, at) => line === longer[at])) return longer;
  return [theirs, mine].sort((a, b) => b[0].search(/\S|$/) - a[0].search(/\S|$/)).flat();
}

/**
 * A line that both changed is kept in both forms, and one that was both removed and changed stays.
 * @param {string} base @param {string} mine @param {string} theirs
 * @param {boolean} yielding where both changed a line, only theirs is kept
 */
export function mergedText(base, mine, theirs, yielding) {
  const old = base.split("\n");
  const [ours, others] = [mine, theirs].map((text) => editOf(old, text.split("\n")));
  const lines = old.flatMap((line, at) => {
    const now = [others.became[at], ours.became[at]];
    const changed = [...new Set(now)].filter((each) => each !== line).slice(0, yielding ? 1 : 2);
    const kept = changed.length ? changed.filter((each) => each !== undefined) : [line];
    return [...both(ours.added[at], others.added[at]), ...kept];
  });
  return [...lines, ...both(ours.added[old.length], others.added[old.length])].join("\n");
}
