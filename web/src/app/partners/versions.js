// The versions of a card that partner may have started from, and how a link says which it comes from.
import { withoutRaw } from "../content.js";
import { difference, fingerprint } from "../patches.js";

/** @typedef {import("../cards.js").Card} Card */
/** @typedef {import("../cards.js").CardRecord} CardRecord */
/** @typedef {import("../cards.js").CardStore} CardStore */
/**
 * What the page keeps of a version besides what Python reads.
 * @typedef {object} VersionFacts
 * @property {1} version
 * @property {string} at
 * @property {string} [family] that of the link that brought it
 * @property {boolean} [scripted] whether it left through window.card
 * @property {import("./update.js").Taking} [taking] how to take its changes out again
 */
/** @typedef {Py.VersionJson & VersionFacts} Version */
/** @typedef {{family?: string, ids: string[]}} Lineage a link's own version is the first of `ids` */

const KINDS = /** @type {const} */ (["made", "arrived", "shared", "exported", "taken"]);
/** How many of the latest are kept in each room. A run of prints, or of a script's outputs, pushes out nothing else. */
const KEPT = { made: 1, arrived: 1, shared: 4, taken: 3, file: 2, print: 1, scriptLink: 2, script: 1 };
/** How many of her own versions a link names, and how many of partner's. */
const NAMED = { own: 4, partners: 2 };
const ID_LENGTH = 4;

/** @param {number} length */
const randomName = (length) =>
  Array.from(crypto.getRandomValues(new Uint32Array(length)), (part) => (part % 36).toString(36)).join("");

/** @param {Card} card */
const printOf = (card) => fingerprint(withoutRaw(card)).replaceAll("-", "").slice(-ID_LENGTH);

/** @param {unknown} list */
const isTexts = (list) => Array.isArray(list) && list.every((each) => typeof each === "string");

/** @param {Version} version @returns {keyof typeof KEPT} */
function roomOf({ how, format = "", scripted }) {
  if (how !== "exported") return how;
  if (scripted) return /link|classroom/.test(format) ? "scriptLink" : "script";
  return format === "pdf" ? "print" : "file";
}

/** The oldest first. @param {CardRecord} record @returns {Version[]} */
export function versionsOf({ versions }) {
  const sound = (Array.isArray(versions) ? versions : []).filter(
    (each) =>
      each?.version === 1 &&
      [each.id, each.print, each.at].every((part) => typeof part === "string") &&
      each.card_data &&
      Array.isArray(each.after) &&
      (!each.gap || [each.gap.names, each.gap.paths].every(isTexts)) &&
      KINDS.includes(each.how),
  );
  return sound.sort((a, b) => (a.at < b.at ? -1 : a.at > b.at ? 1 : 0));
}

/** @param {Card} card @param {Version["how"]} how @param {Partial<Version>} [facts] @returns {Version} */
function versionOf(card, how, facts) {
  const [print, at] = [printOf(card), new Date().toISOString()];
  return { version: 1, id: print, print, how, at, after: [], ...facts, ...withoutRaw(card) };
}

/** @param {Card} one @param {Card} other */
function pathsBetween(one, other) {
  const heading = /** @type {const} */ (["name", "description"]).filter((key) => one[key] !== other[key]);
  return [...heading, ...difference(one.card_data, other.card_data).map(({ keys }) => keys.join("."))];
}

/**
 * Partner may still hold a version that goes, so the next one notes its names, and where the two differed.
 * @param {Version[]} versions @param {(version: Version) => unknown} goes
 */
export function without(versions, goes) {
  /** @type {Version[]} */
  const kept = [];
  /** @type {Version[]} */
  let gone = [];
  for (const each of versions) {
    if (goes(each)) {
      gone.push(each);
      continue;
    }
    const gaps = [...gone, each].flatMap(({ gap }) => gap ?? []);
    for (const old of gone) gaps.push({ names: [old.id, old.print], paths: pathsBetween(old, each) });
    const all = (/** @type {"names" | "paths"} */ part) => [...new Set(gaps.flatMap((gap) => gap[part]))];
    kept.push(gone.length ? { ...each, gap: { names: all("names"), paths: all("paths") } } : each);
    gone = [];
  }
  return kept;
}

/** A record's versions with more at the end, and no more than are kept. @param {CardRecord} record @param {Version[]} added */
export function withVersions(record, added) {
  const isReplaced = (/** @type {Version} */ { id }) => added.some((other) => other.id === id);
  const before = versionsOf(record).filter((each) => each.gap || !isReplaced(each));
  // The clock may have been put back, and the order matters.
  const start = Math.max(Date.now(), (Date.parse(before.at(-1)?.at ?? "") || 0) + 1);
  const all = [
    ...before,
    ...added.map((each, place) => ({ ...each, at: new Date(start + place).toISOString() })),
  ];
  return without(all, (each) => {
    if (before.includes(each) && isReplaced(each)) return true;
    const room = all.filter((other) => roomOf(other) === roomOf(each));
    // The first to leave is the likeliest to have gone to partner.
    const first = each === room[0] && each.how !== "taken";
    return !first && !room.slice(-KEPT[roomOf(each)]).includes(each);
  });
}

/** What a new record holds of a card that she has just made. @param {Card} card */
export const asMade = (card) => ({ versions: [versionOf(card, "made")] });

/** @param {Card} card @param {Lineage} lineage @param {string | null} [format] */
export function arrivedVersion(card, { family, ids: [id, ...after] }, format) {
  return versionOf(card, "arrived", {
    after,
    ...(id && { id }),
    ...(family && { family }),
    ...(format && { format }),
  });
}

/** @param {CardRecord} record @param {string | undefined} family */
export const isOfFamily = (record, family) =>
  Boolean(family) && [record, ...versionsOf(record)].some((each) => each.family === family);

/** Whether a link's version, or one that came after it, is part of this card already. @param {CardRecord} record @param {Lineage} lineage */
export const hasSeen = (record, { family, ids: [own] }) =>
  isOfFamily(record, family) && versionsOf(record).some(({ id, after }) => id === own || after.includes(own));

/** A link that holds her card just as it is shows what partner now has. @param {CardStore} cards @param {CardRecord} record @param {Lineage} lineage */
export function noteAgreement(cards, record, lineage) {
  if (!lineage.ids.length || hasSeen(record, lineage)) return;
  const taken = { ...arrivedVersion(record, lineage), how: /** @type {const} */ ("taken") };
  cards.patch(record.id, [{ keys: ["versions"], value: withVersions(record, [taken]) }]);
}

/** @param {CardStore} cards @param {CardRecord} record @param {Version} version */
function keep(cards, record, version) {
  const versions = versionsOf(record);
  const changed = versions.findLastIndex(({ print, how }) => print !== version.print || how === "taken");
  const same = versions
    .slice(changed + 1)
    .find((each) => roomOf(each) === roomOf(version) && each.format === version.format);
  if (same) return same;
  const kept = { ...version, id: randomName(ID_LENGTH), after: versions.map(({ id }) => id).reverse() };
  cards.patch(record.id, [{ keys: ["versions"], value: withVersions(record, [kept]) }]);
  return kept;
}

/** Keeps the version that is leaving in a file, or in a link that is not Share's. @param {CardStore} cards @param {Card & {id?: string}} card @param {string} [format] */
export async function noteExport(cards, card, format = "card", scripted = false) {
  const record = card.id && (await cards.get(card.id));
  if (record) keep(cards, record, versionOf(card, "exported", { format, ...(scripted && { scripted }) }));
}

/** Keeps the version that is leaving in a link, and gives what to put after that link. @param {CardStore} cards @param {Card & {id?: string}} card */
export async function linkSuffix(cards, card) {
  const record = card.id && (await cards.get(card.id));
  if (!record) return "";
  const family = record.family ?? randomName(8);
  const { id, after } = keep(cards, record, versionOf(card, "shared"));
  if (!record.family) cards.patch(record.id, [{ keys: ["family"], value: family }]);
  const earlier = versionsOf(record).filter((each) => after.includes(each.id));
  const latest = (/** @type {string[]} */ kinds, /** @type {number} */ count) =>
    earlier.filter((each) => kinds.includes(roomOf(each))).slice(-count);
  const named = new Set([
    ...latest(["arrived", "taken"], NAMED.partners),
    ...latest(["made", "shared"], NAMED.own),
    ...["file", "print", "scriptLink", "script"].flatMap((room) => latest([room], 1)),
  ]);
  // A version that left in a file is known to partner by its content alone.
  const names = [...named].map((each) => (each.how === "exported" ? each.print : each.id));
  return `&of=${family}&v=${[id, ...new Set(names)].join("")}`;
}

/** What Share put after a link, even if a mail program has wrapped or escaped it. @param {string} link @returns {Lineage} */
export function lineageIn(link) {
  const text = link
    .replace(/=?\r?\n[> \t]*/g, (wrap, at, all) => (/&(of|v)$/.test(all.slice(0, at)) ? wrap[0].trim() : ""))
    .replace(/%26|&amp;/gi, "&")
    .replace(/%3D|=3D/g, "=");
  const [, family, ids = ""] = text.match(/&of=([a-z0-9]{8})(?:&v=([a-z0-9]{0,64}))?/) ?? [];
  return { family, ids: ids.match(new RegExp(`.{${ID_LENGTH}}`, "g")) ?? [] };
}
