// A match's link, out and in. The same link invites a friend and brings back a result.
import { html } from "lit";
import { usualCard } from "../../app/card-options.js";
import { openDialog } from "../../app/dialog.js";
import { typed } from "../../app/fields.js";
import { LinkBox } from "../../app/link-box.js";
import { counted } from "../../app/parts.js";
import { preferences } from "../../app/preferences.js";
import { Task } from "../../app/task.js";
import { newId } from "../../store/kinds.js";
import { isScored } from "../../table/in-match.js";
import { keepSession } from "../sessions.js";

/** @typedef {import("../sessions.js").Session} Session */

/** @param {Py.SessionJson} [match] */
const friendsResults = (match) =>
  match?.boards.flatMap(({ friends = {} }) => Object.keys(friends)).length ?? 0;

/** Keeps the link's match, or adds its results to the one that is here. @param {import("./view.js").Context} context @param {string} link */
export async function receive({ app, cards }, link) {
  const { python, store } = app;
  const sent = await python.call("sessions.from_link", { link });
  const mine = store.sessions.held(sent.id);
  const joined = await python.call("sessions.match_received", {
    sent,
    mine: mine ?? null,
    player_id: newId(),
  });
  const name = sent.player || "Your friend";
  if (!mine) {
    const open = usualCard(app, cards);
    await keepSession(app, { ...joined, ours: open.card, cardId: open.value });
    return { kept: sent.id, news: `${name} invites you to play these boards.` };
  }
  // Another tab may have played on meanwhile.
  const boards = (store.sessions.held(sent.id) ?? mine).boards.map((each) => {
    const { friends, field = [] } = joined.boards.find(({ id }) => id === each.id) ?? {};
    return {
      ...each,
      ...(friends && { friends }),
      field: each.field.length || each.outcome ? each.field : field,
    };
  });
  store.sessions.change(sent.id, { boards });
  const added = friendsResults(joined) - friendsResults(mine);
  const nothingNew =
    sent.playerId === mine.playerId ? "This is your own link." : "You already have all that is in this link.";
  return { kept: sent.id, news: added ? `${name}'s link adds ${counted(added, "result")}.` : nothingNew };
}

/** @param {import("../sessions.js").App} app @param {Session} match */
export function openMatchLink({ python, store }, match) {
  /** @type {Task<string>} */
  const link = new Task(() => dialog.draw());
  const box = new LinkBox(() => dialog.draw());
  const first = match.player || preferences.get("player") || "";
  const played = match.boards.filter(isScored).length;

  /** @param {string} name */
  function make(name) {
    const player = name.trim();
    preferences.set("player", player);
    store.sessions.change(match.id, { player });
    link.run(
      async () => {
        const hash = await python.call("sessions.match_link", { session: { ...match, player } });
        return `${location.origin}${location.pathname}#${hash}`;
      },
      { keep: true },
    );
  }

  const dialog = openDialog(
    "Link for a friend",
    () => html`<p>
        The link holds the boards${played ? html` and your results on ${played} of them. A friend sees each result only after playing that board` : ""}.
        Send a new link when you have played more.
      </p>
      <label class="field">
        <span>Your name</span>
        <input maxlength="40" autocomplete="given-name" value=${first} @input=${(/** @type {Event} */ event) => make(typed(event))} />
      </label>
      ${link.template("Making the link…", (url) => box.template(url, match.title))}`,
  );
  make(first);
}
