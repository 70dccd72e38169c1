// Telling apart cards of one name, wherever cards are listed or chosen.
import { PATHS } from "../editor/form.js";
import { titleOf } from "./content.js";
import { day, when } from "./dates.js";
import { child } from "./patches.js";

/** @typedef {import("./cards.js").CardRecord} CardRecord */
/** @typedef {{hint: string, label: string}} Label `hint` is empty where the title is enough; `label` is both */

/** @param {import("./cards.js").Card} card */
export function playersOf(card) {
  const names = PATHS.names.split(".").reduce(child, card.card_data);
  return typeof names === "string" ? names.trim() : "";
}

/** @param {CardRecord} record */
export function sourceOf({ arrival }) {
  return arrival?.by === "link" || arrival?.by === "file" ? `from a ${arrival.by}` : "";
}

/** @param {CardRecord} record @param {typeof when} format */
function added({ created }, format) {
  // A record that has lost its date is given the start of 1970.
  return Date.parse(created) > 0 ? `added ${format(created)}` : "";
}

/** @template T @param {T[]} items @param {(item: T) => string} keyOf */
function grouped(items, keyOf) {
  /** @type {Map<string, T[]>} */
  const groups = new Map();
  for (const item of items) groups.get(keyOf(item))?.push(item) ?? groups.set(keyOf(item), [item]);
  return [...groups.values()];
}

/** As few facts as will do, for each card of one name, the oldest first. @param {CardRecord[]} namesakes */
function hints(namesakes) {
  const named = grouped(namesakes, playersOf).length > 1;
  const who = (/** @type {CardRecord} */ record) => [named ? playersOf(record) : "", sourceOf(record)];
  return grouped(namesakes, (record) => who(record).join()).flatMap((alike) => {
    const tells = (/** @type {typeof when} */ format) =>
      grouped(alike, (record) => added(record, format)).length === alike.length;
    const format = [day, when].find(tells);
    return alike.map((record, place) => {
      const facts = who(record).filter(Boolean);
      if (alike.length > 1 || !facts.length) facts.push(added(record, format ?? when));
      if (!format) facts.unshift(`no. ${place + 1}`);
      return { record, hint: facts.filter(Boolean).join(", ") };
    });
  });
}

/** What to call each of her cards. @param {CardRecord[]} records all of them @returns {(record: CardRecord) => Label} */
export function labelsFor(records) {
  const age = (/** @type {CardRecord} */ { created, id }) => created + id;
  const found = grouped(records, (record) => titleOf(record).toLowerCase().replace(/\s+/g, " "))
    .filter((namesakes) => namesakes.length > 1)
    .flatMap((namesakes) => hints(namesakes.sort((a, b) => (age(a) < age(b) ? -1 : 1))));
  const byId = new Map(found.map(({ record, hint }) => [record.id, hint]));
  return (record) => {
    const hint = byId.get(record.id) ?? "";
    return { hint, label: hint ? `${titleOf(record)} (${hint})` : titleOf(record) };
  };
}
