// Our words as they are said where the player plays. Hers are never changed, nor what `window.card` returns.
import { FORM } from "../../editor/form.js";
import { isObject } from "../patches.js";
import { home } from "./place.js";

/** What `window.card` asks of Python. A script gets the same answer anywhere. */
const FOR_SCRIPTS = /^(convert|bidding)\./;
/** The calls whose answers are only for reading, and quote nothing of hers that they were not sent. */
const FOR_READING =
  /^(explorer\.|solver\.|robots\.(report|system)|editor\.(problems|differences|system_offer)|partners\.changes|table\.(?!read|write|share|from_link|library)|practice\.(topics|begin|consider|make_call|as_bid))/;
const SHOWN_IN_FORM = ["label", "labels", "words", "help", "name", "summary"];

/** A word in a sentence, and not in a path or an ID. @param {string} word */
const pattern = (word) => new RegExp(`(?<![\\w./])${word}(?![\\w/]|\\.\\w)`, "g");

/** @param {any} value @param {[string, string][]} words @returns {any} */
function reworded(value, words) {
  if (typeof value === "string")
    return words.reduce((text, [ours, hers]) => text.replace(pattern(ours), hers), value);
  if (Array.isArray(value)) return value.map((each) => reworded(each, words));
  if (!isObject(value) || ArrayBuffer.isView(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, reworded(each, words)]));
}

/** @param {unknown} value @param {RegExp} word @returns {boolean} */
function says(value, word) {
  if (typeof value === "string") return value.search(word) >= 0;
  return typeof value === "object" && value !== null && Object.values(value).some((each) => says(each, word));
}

/** @type {import("../../runtime/python.js").Manner} */
export const AT_HOME = {
  asking: (name, args) => (FOR_SCRIPTS.test(name) ? args : { ...args, usual_alerts: home().alerts }),
  answering(name, args, value) {
    if (!FOR_READING.test(name)) return value;
    // An answer may quote her, so a word that she has used herself is left as it is.
    const words = Object.entries(home().words).filter(
      ([ours]) => says(value, pattern(ours)) && !says(args, pattern(ours)),
    );
    return words.length ? reworded(value, words) : value;
  },
};

/** Each place in the form that has been reworded, with what stood there. @type {[Record<string, unknown>, string, unknown][]} */
const changed = [];

/** Rewords the editor's own labels. */
export function rewordForm() {
  for (const [node, key, ours] of changed.splice(0)) node[key] = ours;
  const words = Object.entries(home().words);
  const any = new RegExp(words.map(([ours]) => ours).join("|"));
  const visit = (/** @type {any} */ node) => {
    // An added field's label is written on the card.
    if (typeof node !== "object" || node.added === true) return;
    for (const [key, value] of Object.entries(node)) {
      if (!SHOWN_IN_FORM.includes(key)) visit(value);
      else if (says(value, any)) {
        changed.push([node, key, value]);
        node[key] = reworded(value, words);
      }
    }
  };
  if (words.length) visit([FORM.fields, FORM.sections, FORM.conventions.filter(({ fields }) => fields)]);
}
