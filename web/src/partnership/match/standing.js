// One match: the score so far, each board's traveller, and how friends did.
import { html, nothing } from "lit";
import { menu } from "../../app/fields.js";
import { messageOf } from "../../app/notices.js";
import { counted } from "../../app/parts.js";
import { Task } from "../../app/task.js";
import { nextBoard } from "../../table/in-match.js";
import { helpWords, matchTraveller } from "../../table/match-result.js";
import { signed, words } from "../../table/pieces.js";
import { playMatch, replayAtTable, reviewAtTable } from "../../table/start.js";
import { cardNameOf, dayOf, SCORINGS } from "../sessions.js";
import { openMatchLink } from "./friends.js";

/** @typedef {import("../sessions.js").Session} Session */

const HOW = {
  matchpoints: "On each board you get 2 matchpoints for each score that you beat, and 1 for a tie.",
  imps: "Your IMPs on a board are the average of your swings against each other table.",
  rubber: "",
};

/** @param {import("./view.js").Context} context @param {string} id */
export function matchPage({ app, draw, cards }, id) {
  /** @type {Task<Py.MatchView>} */
  const viewing = new Task(draw);
  /** @type {Session["boards"] | undefined} */
  let viewed;
  const attempt = (/** @type {Promise<unknown>} */ work) =>
    work.catch((error) => app.notify(messageOf(error), { kind: "error" }));

  /** @param {Session} match @param {Py.MatchBoardView} shown */
  function board(match, shown) {
    const { number, ours, help, friends } = shown;
    const entry = match.boards.find((each) => each.id === shown.id);
    if (!ours || !entry) return nothing;
    const { title, theirs, cardId } = match;
    const back = { address: `match=${id}`, label: "Back to the match" };
    const set = { title, ours: match.ours, theirs, cardId, back };
    const review = (/** @type {Py.BoardJson} */ played) => () => attempt(reviewAtTable(app, played, set));
    const friendLine = (/** @type {Py.FriendRow} */ friend) =>
      html`<span class="match-friend muted">
        <span>${friend.table}: ${words(friend.contract)}</span> <span>${signed(friend.score)}</span> <b>${friend.worth}</b>
        <span class="match-aside">${[helpWords(friend.help), friend.swing].filter(Boolean).join("; ")}</span>
      </span>`;
    return html`<details class="matchpoint-line match-board">
      <summary>
        <span><b>${number}.</b> ${words(ours.contract)}</span> <span>${signed(ours.score)}</span> <b>${ours.worth}</b>
        ${help.length ? html`<span class="match-aside muted">${helpWords(help)}</span>` : nothing} ${friends.map(friendLine)}
      </summary>
      ${matchTraveller(shown, match.scoring)}
      <div class="row">
        <button class="button" @click=${review(entry.board)}>Your bidding and play</button>
        ${friends.map((friend) => html`<button class="button" @click=${review(friend.board)}>${friend.table}'s bidding and play</button>`)}
        <button class="button" @click=${() => attempt(replayAtTable(app, { ...set, boards: [entry] }))}>Play it again, for practice</button>
      </div>
    </details>`;
  }

  /** Until her first move. @param {Session} match */
  function cardChoice({ boards, cardId }) {
    const choose = (/** @type {string} */ value) =>
      app.store.sessions.change(id, {
        cardId: value,
        ours: cards.find((each) => each.value === value)?.card,
      });
    return boards.some(({ board }) => board.auction)
      ? nothing
      : html`<div class="table-fields table-options">${menu("You and partner play", cards, cardId, choose)}<span></span></div>`;
  }

  /** @param {Session} match @param {Py.MatchView} view */
  function shown(match, { boards, played, standing, place, friends }) {
    const next = nextBoard(match);
    const about = [dayOf(match), `${counted(boards.length, "board")} at ${SCORINGS[match.scoring]}`];
    const send = friends.length && played ? "Send your result" : "Invite a friend";
    return html`<section class="panel stack">
        <div>
          <h2>${words(match.title || "Match")}</h2>
          <p class="muted">${about.join(" · ")} · We play ${words(cardNameOf(match.ours))}, they ${words(cardNameOf(match.theirs))}</p>
        </div>
        <p class="match-standing" role="status">${standing} ${place}</p>
        ${friends.map((friend) => html`<p class="callout">${friend.standing}</p>`)} ${cardChoice(match)}
        <div class="row">
          ${next ? html`<button class="button primary" @click=${() => attempt(playMatch(app, id))}>${next.board.auction ? "Carry on with" : "Play"} board ${next.board.number}</button>` : nothing}
          <button class="button ${next ? "" : "primary"}" @click=${() => openMatchLink(app, match)}>${send}</button>
          ${played ? html`<a class="button" href="#review=${id}">Review the match</a>` : nothing}
          <a class="button quiet" href="#match">Another match</a>
        </div>
      </section>
      ${
        played
          ? html`<section class="panel stack" aria-label="The boards">
              <h2>The boards</h2>
              <div>${boards.map((each) => board(match, each))}</div>
              <p class="muted small">
                Tap a board for its traveller. ${HOW[match.scoring]} Where the other tables are robots, their contracts are played
                double dummy, with all four hands in view.
              </p>
            </section>`
          : nothing
      }`;
  }

  return () => {
    const match = app.store.sessions.held(id);
    if (match?.source !== "match")
      return html`<p class="callout warning">
        This match is not in this browser. If you deleted it, <a href="#history">History</a> can bring it back.
      </p>`;
    if (match.boards !== viewed) {
      viewed = match.boards;
      // Not while this is being drawn.
      queueMicrotask(() =>
        viewing.run(() => app.python.call("sessions.match_view", { session: match }), { keep: true }),
      );
    }
    return viewing.template("Adding up the scores…", (view) => shown(match, view));
  };
}
