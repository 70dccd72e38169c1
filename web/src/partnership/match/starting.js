// Starting a match, or taking one up again.
import { html, nothing } from "lit";
import { usualCard } from "../../app/card-options.js";
import { menu } from "../../app/fields.js";
import { messageOf } from "../../app/notices.js";
import { choices, counted, failure, waiting } from "../../app/parts.js";
import { BoardChooser } from "../../boards/chooser.js";
import { newId } from "../../store/kinds.js";
import { isScored, nextBoard } from "../../table/in-match.js";
import { words } from "../../table/pieces.js";
import { playMatch } from "../../table/start.js";
import { dayOf, keepSession, latestFirst, SCORINGS } from "../sessions.js";

/** @type {{value: "matchpoints" | "imps", label: string, about: string}[]} */
const FORMS = [
  {
    value: "matchpoints",
    label: "Matchpoints",
    about: "As at a club pairs: each score that you beat counts alike",
  },
  { value: "imps", label: "IMPs", about: "As at teams: the size of each swing counts" },
];
/** @type {{value: "robots" | "file", label: string, about: string}[]} */
const FIELDS = [
  {
    value: "file",
    label: "The results in the file",
    about: "Its travellers, its other room, or its other tables",
  },
  { value: "robots", label: "Seven tables of robots", about: "Each bids by a different card" },
];
const FINISHED_SHOWN = 3;

/** @param {import("./view.js").Context} context */
export function startPage({ app, draw, element, cards }) {
  const chooser = new BoardChooser({ app, draw });
  const chosen = {
    scoring: FORMS[0].value,
    field: FIELDS[0].value,
    ours: usualCard(app, cards).value,
    theirs: "stock:sayc",
  };
  let [busy, fault] = [false, ""];
  const option = (/** @type {string} */ value) => cards.find((each) => each.value === value) ?? cards[0];
  const choose = (/** @type {Partial<typeof chosen>} */ changes) => {
    Object.assign(chosen, changes);
    fault = "";
    draw();
  };

  async function deal() {
    const { scoring } = chosen;
    const [ours, fromFile] = [option(chosen.ours), hasResults() && chosen.field === "file"];
    const picked = await chooser.boards(ours.card);
    const records = fromFile ? (picked.records ?? picked.boards) : null;
    const boards = await app.python.call("sessions.match_boards", {
      boards: picked.boards,
      scoring,
      records,
    });
    const { id } = await keepSession(app, {
      version: 1,
      id: newId(),
      playerId: newId(),
      title: chooser.source === "random" ? `Match at ${SCORINGS[scoring]}` : picked.title,
      date: "",
      source: "match",
      scoring,
      ours: ours.card,
      theirs: picked.opponents ?? option(chosen.theirs).card,
      cardId: ours.value,
      player: "",
      boards,
    });
    if (element.isConnected) app.navigate(`match=${id}`);
    const bare = boards.filter(({ field }) => !field.length).length;
    if (fromFile && bare)
      app.notify(`The file has no result for ${counted(bare, "board")}, where the robots stand in.`);
  }

  const hasResults = () => chooser.source === "file" || chooser.source === "saved";

  async function submit(/** @type {Event} */ event) {
    event.preventDefault();
    if (busy) return;
    [busy, fault] = [true, ""];
    draw();
    await deal().catch((error) => (fault = messageOf(error)));
    busy = false;
    draw();
  }

  /** @param {string} heading @param {import("../sessions.js").Session[]} matches */
  function list(heading, matches) {
    const item = (/** @type {(typeof matches)[0]} */ match) => {
      const { id, title, boards } = match;
      return html`<li>
        <div>
          <a href="#match=${id}"><b>${words(title || "Match")}</b></a>
          <p class="muted small">${dayOf(match)} · ${boards.filter(isScored).length} of ${counted(boards.length, "board")} played</p>
        </div>
        ${nextBoard(match) ? html`<button class="button" aria-label="Carry on: ${title}" @click=${() => playMatch(app, id)}>Carry on</button>` : nothing}
      </li>`;
    };
    return matches.length
      ? html`<section class="panel stack"><h2>${heading}</h2><ul class="plain-list saved-list">${matches.map(item)}</ul></section>`
      : nothing;
  }

  return () => {
    const matches = app.store.sessions.list.filter(({ source }) => source === "match").sort(latestFirst);
    return html`${list("Matches to finish", matches.filter(nextBoard))}
      <form class="panel stack" @submit=${submit}>
        <h2>Play a match</h2>
        <p>Play a set of boards with a robot partner, and see how you did against the other tables. A link lets a friend play the same boards.</p>
        <div class="table-fields table-options">
          ${menu("You and partner play", cards, chosen.ours, (ours) => choose({ ours }))}
          ${menu("The opponents play", cards, chosen.theirs, (theirs) => choose({ theirs }))}
        </div>
        ${chooser.template(option(chosen.ours).card)}
        ${hasResults() ? choices("Score against", FIELDS, chosen.field, (field) => choose({ field })) : nothing}
        ${choices("Scoring", FORMS, chosen.scoring, (scoring) => choose({ scoring }))}
        ${fault ? failure(fault) : nothing}
        <div class="row"><button class="button primary" aria-disabled=${busy}>Start the match</button>${busy ? waiting("Dealing…") : nothing}</div>
      </form>
      ${list("Latest results", matches.filter((match) => !nextBoard(match)).slice(0, FINISHED_SHOWN))}`;
  };
}
