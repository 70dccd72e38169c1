// Every session: open it, review it, rename it, download it or delete it.
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { openDialog } from "../../app/dialog.js";
import { download, fileName } from "../../app/files.js";
import { counted } from "../../app/parts.js";
import { offerUndo } from "../../app/removed.js";
import { isScored } from "../../table/in-match.js";
import { Outcome, signed, words } from "../../table/pieces.js";
import { replayAtTable, reviewAtTable } from "../../table/start.js";
import { cardNameOf, dayOf, SCORINGS, shownBoards } from "../sessions.js";
import { retryButton } from "./retry.js";

/** @typedef {import("./view.js").Row} Row */
/** @typedef {import("./view.js").Session} Session */

const PAGE = 20;
const SOURCES = { table: "At the table", match: "A match", file: "Brought in", together: "Bid with partner" };

/** @param {Session} session */
export const titleOf = ({ title }) => title.trim() || "Untitled session";

/** @param {Session} session */
function about(session) {
  const { source, boards, scoring, ours } = session;
  const played = source === "match" ? boards.filter(isScored).length : boards.length;
  const count = `${played < boards.length ? `${played} of ` : ""}${counted(boards.length, "board")}`;
  const helped = shownBoards(session).filter(({ help }) => help?.length).length;
  const facts = [dayOf(session), SOURCES[source], `${count} at ${SCORINGS[scoring]}`, cardNameOf(ours)];
  return [...facts, ...(helped ? [`help or a replay on ${helped}`] : [])].join(" · ");
}

/** Its boards, and what can be done with the whole of it. @param {import("./view.js").Context} context @param {Row} row */
function openSession(context, row) {
  const { app } = context;
  const { sessions, bin } = app.store;
  const { session } = row;
  const { id, ours, theirs, cardId } = session;
  const outcome = new Outcome();
  const run = (/** @type {() => Promise<string | void>} */ work) => outcome.of(work, dialog.draw);
  const title = () => titleOf(sessions.held(id) ?? session);
  const set = () => ({
    title: title(),
    ours,
    theirs,
    cardId,
    back: { address: "history", label: "Back to History" },
  });

  const rename = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const name = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name")).trim();
    run(async () => {
      if (!name) throw new Error("A session needs a name.");
      sessions.change(id, { title: name });
      return `Renamed to “${name}”.`;
    });
  };
  const save = (/** @type {"pbn" | "lin"} */ format) => async () => {
    const text = await app.python.call("sessions.write", { session: { ...session, title: title() }, format });
    download(new File([text], fileName(title(), `.${format}`), { type: "application/octet-stream" }));
  };
  const remove = () => {
    const name = title();
    dialog.close();
    offerUndo(app, bin.remove(sessions, [id], name), `Deleted “${name}”.`);
  };
  const board = (/** @type {Py.SessionBoardJson} */ entry, /** @type {number} */ at) => {
    const name = `Board ${entry.board.number || at + 1}`;
    const { contract, score } = entry.outcome ?? {};
    return html`<li>
      <div><b>${name}</b> ${contract ? words(contract) : nothing} ${score === undefined ? nothing : html`<span class="muted">${signed(score)}</span>`}</div>
      <div class="row">
        <button class="button" aria-label="See ${name}" @click=${() => run(() => reviewAtTable(app, entry.board, session, entry.seat))}>See it</button>
        <button class="button" aria-label="Replay ${name}" @click=${() => run(() => replayAtTable(app, { ...set(), boards: [entry] }))}>Replay</button>
      </div>
    </li>`;
  };

  const boards = shownBoards(session);
  const dialog = openDialog(
    "Session",
    () => html`<form class="row share-save" @submit=${rename}>
        <label class="field"><span>Name</span><input name="name" maxlength="80" value=${session.title} /></label>
        <button class="button">Rename</button>
      </form>
      <p class="muted">${words(about(session))}</p>
      <div class="row">
        ${session.source === "match" ? html`<a class="button" href="#match=${id}">Scores and travellers</a>` : nothing}
        <button class="button" ?disabled=${!boards.length} @click=${() => run(save("pbn"))}>Download as PBN</button>
        <button class="button" ?disabled=${!boards.length} @click=${() => run(save("lin"))}>Download as LIN</button>
        <button class="button danger" @click=${remove}>Delete</button>
      </div>
      <ul class="plain-list saved-list" aria-label="Boards">${boards.map(board)}</ul>
      ${outcome.template()}`,
  );
}

/** @param {import("./view.js").Context} context */
export function sessionList(context) {
  let shown = PAGE;
  const more = () => {
    shown += 5 * PAGE;
    context.draw();
  };
  const item = (/** @type {Row} */ row) => {
    const { session, summary } = row;
    const title = titleOf(session);
    return html`<li>
      <div>
        <b>${words(title)}</b> ${summary?.total.words ? html`<span class="badge">${summary.total.words}</span>` : nothing}
        <p class="muted small">${words(about(session))}</p>
      </div>
      <div class="row">
        ${retryButton(context, [row], "Retry mistakes", `Retry mistakes: ${title}`)}
        ${shownBoards(session).length ? html`<a class="button" aria-label="Review: ${title}" href="#review=${session.id}">Review</a>` : nothing}
        <button class="button" aria-label="Boards and more: ${title}" @click=${() => openSession(context, row)}>Boards and more</button>
      </div>
    </li>`;
  };
  return (/** @type {Row[]} */ rows) =>
    html`<section class="panel stack">
      <h2>Sessions</h2>
      <ul class="plain-list saved-list" aria-label="Sessions">${repeat(rows.slice(0, shown), ({ session }) => session.id, item)}</ul>
      ${rows.length > shown ? html`<p><button class="button" @click=${more}>Show more</button></p>` : nothing}
    </section>`;
}
