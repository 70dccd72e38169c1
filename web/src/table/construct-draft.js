// The deal under construction. It outlasts the dialog and a reload, so that closing either by mistake loses nothing.
import { tabMemory } from "../app/preferences.js";

const KEY = "table.construct";
const VERSION = 2;

export const blankDeal = () => ({
  /** As she wrote them, with any `x`. @type {Record<string, string>} */
  hands: { N: "", E: "", S: "", W: "" },
  /** @type {Record<string, string[]>} */
  cards: { N: [], E: [], S: [], W: [] },
  slips: "",
  /** Typing that Python has not read, or could not; it stays in its box. @type {Record<string, string>} */
  unread: {},
  /** Her own cards, while the rest are as they were dealt for her. @type {Record<string, string> | null} */
  given: null,
  /** @type {Py.Details["kind"]} */
  kind: "whole",
  dealer: "S",
  vul: "None",
  auction: "",
  level: "",
  strain: "NT",
  risk: "",
  declarer: "S",
  lead: "",
  leader: "S",
  name: "",
  note: "",
  /** What is being edited, with its id if it is a saved deal. @type {{board: Py.BoardJson, id?: string} | null} */
  base: null,
});

/** @typedef {ReturnType<typeof blankDeal>} DraftDeal */

const stored = tabMemory.get(KEY) ?? {};
// Version 1 always had a contract, which was this one until she chose another.
if (!stored.version && stored.level + stored.strain + stored.risk + stored.declarer === "3NTS")
  stored.level = "";

export const draft = {
  ...blankDeal(),
  seat: "N",
  /** What Start again, or editing another deal, took away. @type {Partial<DraftDeal> | null} */
  cleared: null,
  /** Whether the dialog is open at the table. */
  isOpen: false,
};
Object.assign(draft, stored);

export const keepDraft = () => tabMemory.set(KEY, { ...draft, version: VERSION });

/** The deal that gives way can be brought back. @param {Partial<DraftDeal>} deal */
export function replaceDraft(deal) {
  const { seat: _, cleared, isOpen: __, ...was } = draft;
  const isBegun = [...Object.values({ ...was.hands, ...was.unread }), was.note].some(Boolean);
  Object.assign(draft, blankDeal(), deal, { cleared: isBegun ? was : deal === cleared ? null : cleared });
}

/** @returns {Py.Details} */
export function detailsOfDraft() {
  const { kind, dealer, vul, auction, strain, risk, declarer, lead, leader, name, note } = draft;
  // A file can say what is trumps only by a contract.
  const level = kind === "ending" ? draft.level || "1" : auction.trim() ? "" : draft.level;
  return {
    kind,
    dealer,
    vul,
    auction,
    contract: level && level + strain + risk,
    declarer,
    lead,
    leader,
    title: name,
    note,
  };
}

/** @param {Py.TakenApart} parts @returns {Partial<DraftDeal>} */
export function draftOf({ laidOut, details: { contract, title, ...details } }) {
  const [, level = "", strain = "NT", risk = ""] = /^(\d)([^X]+)(X*)$/.exec(contract) ?? [];
  return { ...laidOut, ...details, level, strain, risk, name: title };
}
