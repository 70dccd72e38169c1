// A player's edit of a card, with all that it carries along.
import { child } from "../app/patches.js";
import { CONVENTIONS, FIELDS, PATHS } from "../editor/form.js";
import { settingsOf, withValues } from "../editor/settings.js";
import { Edit } from "./editing.js";
import { descriptionOf, nameAfter } from "./heading.js";
import { isOurText, sameText } from "./lines.js";
import { groupOf, holding, isText, TABLES, TOPICS } from "./relations.js";

/** @typedef {import("../app/cards.js").Card} Card */
/** @typedef {import("../editor/settings.js").Settings} Settings */
/** @typedef {Record<string, unknown>} Given by path; null unsets */

/**
 * @template {Card} T
 * @param {T} card
 * @param {Given} values
 * @returns {{card: T, proposed: Given}} `proposed` would replace the player's own words, if she agrees
 */
export function choose(card, values) {
  const before = settingsOf(card);
  const rivals = Object.keys(values).flatMap((path) => (values[path] === true ? groupOf(path) : []));
  const given = {
    ...Object.fromEntries(
      rivals.filter((path) => before.values.get(path) || before.stated.get(path)).map((path) => [path, null]),
    ),
    ...values,
  };
  const typed = withValues(card, given);
  const now = settingsOf(typed);
  // A value that its field cannot hold is on its way to being typed, and carries nothing yet.
  const valid = Object.keys(given).filter(
    (path) => path in FIELDS && (given[path] === null || now.stated.has(path)),
  );
  const named = Object.keys(TABLES.conventions).filter((id) => before.stated.has(id) !== now.stated.has(id));
  const edit = new Map([...valid, ...named].map((path) => [path, now.stated.get(path) ?? null]));
  const { changes, proposed } = new Edit(before.stated, before.builtIn, edit, (path, old) =>
    isOurs(now, path, old),
  );
  const chosen = changes.size ? withValues(typed, asValues(now, changes)) : typed;
  const after = settingsOf(chosen);
  for (const { own, answers } of TOPICS) {
    const ticked = () => answers.flatMap(({ claims }) => holding(claims, after.stated));
    if (own && after.ownCalls.has(own) && ticked().some((path) => edit.has(path))) proposed.set(own, null);
  }
  return { card: withHeading(card, chosen), proposed: asValues(after, proposed) };
}

/** The edited card, with the name and description that we wrote brought up to date. @template {Card} T @param {T} card @param {T} edited @returns {T} */
export function withHeading(card, edited) {
  const after = settingsOf(edited);
  return {
    ...edited,
    name: nameAfter(card, settingsOf(card), after),
    description: descriptionOf(card, after),
  };
}

/** Changes to a card's meaning, as `withValues` takes them. @param {Settings} settings @param {import("./relations.js").Changes} changes @returns {Given} */
function asValues({ agreements }, changes) {
  const values = Object.fromEntries([...changes].filter(([path]) => path in FIELDS));
  const ids = [...changes.keys()].filter((path) => path.includes("/"));
  if (!ids.length) return values;
  const entries = [
    ...agreements.filter((entry) => !ids.includes(child(entry, "id"))),
    ...ids
      .filter((id) => changes.get(id))
      .map((id) => ({ id, section: CONVENTIONS.get(id)?.section, text: TABLES.conventions[id] })),
  ];
  return { ...values, [PATHS.agreements]: entries.length ? entries : null };
}

/** @param {Settings} settings @param {string} path @param {unknown} value */
function isOurs({ agreements }, path, value) {
  if (!(path in TABLES.conventions)) return !isText(path) || isOurText(path, value);
  const entries = agreements.filter((entry) => child(entry, "id") === path);
  return entries.every((entry) => sameText(child(entry, "text"), TABLES.conventions[path]));
}
