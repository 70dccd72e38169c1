// The score sheet's boards, kept in sessions. A board has the id of its line.
import { withoutRaw } from "../app/content.js";
import { today } from "../partnership/sessions.js";
import { fresh, now } from "../store/kinds.js";
import { same } from "../store/merge.js";

/** @typedef {import("./sitting.js").Sitting} Sitting */
/** @typedef {import("../partnership/sessions.js").Session} Session */

const FORMS = /** @type {const} */ ({ rubber: "rubber", duplicate: "imps", matchpoints: "matchpoints" });
const TITLES = { rubber: "Rubber bridge", duplicate: "IMPs against par", matchpoints: "Matchpoints" };

/** A line of an earlier release has no board, nor has one whose session was deleted. @param {Sitting} sitting @param {string} [line] its id */
export function keptBoard({ app, options }, line) {
  for (const session of app.store.sessions.list) {
    const isSheets = session.source === "table" && session.scoring === FORMS[options.scoring];
    const entry = isSheets && session.boards.find(({ id }) => id === line);
    if (entry) return { session, entry };
  }
  return undefined;
}

/** It joins the session of the line before, unless the day or a card has changed. @param {Sitting} sitting @param {Py.SessionBoardJson} entry @param {string} [lineBefore] */
export function keepBoard(sitting, entry, lineBefore) {
  const { app, options, cards, cardId } = sitting;
  const bare = (/** @type {import("./store.js").CardChoice} */ card) =>
    typeof card === "string" ? card : withoutRaw(card);
  const occasion = { date: today(), ours: bare(cards.ours), theirs: bare(cards.theirs), cardId };
  const last = keptBoard(sitting, lineBefore)?.session;
  if (last && same(last, { ...last, ...occasion }))
    return app.store.sessions.change(last.id, { boards: [...last.boards, entry] });
  app.store.sessions.put(
    fresh({
      ...occasion,
      title: TITLES[options.scoring],
      source: /** @type {const} */ ("table"),
      scoring: FORMS[options.scoring],
      player: "",
      created: now(),
      boards: [entry],
    }),
  );
}

/**
 * The change to its session when a line is taken off the sheet, or replaced.
 * @param {Sitting} sitting
 * @param {string} line its id
 * @param {Py.SessionBoardJson} [instead]
 * @returns {import("../store/bin.js").Along | undefined}
 */
export function alongWithLine(sitting, line, instead) {
  const kept = keptBoard(sitting, line);
  if (!kept) return undefined;
  const boards = kept.session.boards.flatMap((each) => (each === kept.entry ? (instead ?? []) : each));
  return { kind: "sessions", id: kept.session.id, parts: { boards } };
}
