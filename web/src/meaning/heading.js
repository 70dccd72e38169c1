// Keeps the name and description that we gave a card true. A player's own are left alone.
import { FIELDS, PATHS } from "../editor/form.js";
import { TABLES } from "./relations.js";

/** @typedef {import("../app/cards.js").Card} Card */
/** @typedef {import("../editor/settings.js").Settings} Settings */
/**
 * @typedef {object} Headings
 * @property {[string, Record<string, unknown>][]} descriptions each with what it says of the card
 * @property {Record<string, string>} plain by whether the majors are of five cards
 * @property {string[]} names
 * @property {Record<string, string>} systems
 * @property {string} range what stands for the notrump range
 * @property {string} rangeWritten
 * @property {string} notrump
 * @property {string} fiveCardMajors
 */

const { descriptions, plain, names, systems, range, rangeWritten, notrump, fiveCardMajors } = TABLES.headings;

/** The card's description; if we wrote it, as it should read now. @param {Card} card @param {Settings} settings */
export function descriptionOf({ description }, { values }) {
  const general = String(description ?? "").replace(new RegExp(rangeWritten, "g"), range);
  const ours = descriptions.find(([words]) => words === general);
  if (!ours) return description;
  const isTrue = Object.entries(ours[1]).every(
    ([path, value]) => (values.get(path) || null) === (value || null),
  );
  const ends = [notrump, TABLES.ranges[notrump]].map((path) => values.get(path) ?? FIELDS[path].default);
  return (isTrue ? general : plain[String(values.get(fiveCardMajors) !== false)]).replace(
    range,
    ends.join("–"),
  );
}

/** @param {string} players @param {string} system */
const namedFor = (players, system) => (players.trim() ? `${players.trim()}: ${system}` : system);

/** The card's name after an edit. @param {Card} card @param {Settings} before @param {Settings} after */
export function nameAfter({ name }, before, after) {
  const system = names.find((ours) => name === ours || name === namedFor(before.names, ours));
  if (!system) return name;
  const now = after.values.get(PATHS.system);
  const changed = now !== undefined && now !== before.values.get(PATHS.system);
  const hasPlayers = name !== system || !before.names.trim();
  return namedFor(hasPlayers ? after.names : "", changed ? systems[String(now)] : system);
}
