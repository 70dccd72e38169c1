// Our words as they are said where the player plays. Hers are never changed, nor what `window.card` returns.
import { FORM } from "../../editor/form.js";
import { home } from "./place.js";
import { inLocalWords, reworded, says } from "./swapping.js";

/** What `window.card` asks of Python. A script gets the same answer anywhere. */
const FOR_SCRIPTS = /^(convert|bidding)\./;
/** The calls whose answers are only for reading, and quote nothing of hers that they were not sent. */
const FOR_READING =
  /^(explorer\.|solver\.|robots\.(report|system)|editor\.(problems|differences|system_offer)|partners\.changes|table\.(?!read|write|share|from_link|library)|practice\.(topics|begin|consider|make_call)|lessons\.(set_out|begin|consider|make_call|her_move))/;
const SHOWN_IN_FORM = ["label", "labels", "words", "help", "name", "summary"];

/** @type {import("../../runtime/python.js").Manner} */
export const AT_HOME = {
  asking: (name, args) => (FOR_SCRIPTS.test(name) ? args : { ...args, usual_alerts: home().alerts }),
  answering: (name, args, value) =>
    FOR_READING.test(name) ? inLocalWords(value, args, home().words) : value,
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
