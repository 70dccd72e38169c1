// The card-play problems on offer, and a set of declarer problems on its way to the table.

import { html, nothing } from "lit";
import { menu } from "../app/fields.js";
import { Task } from "../app/task.js";
import { startTable } from "../table/start.js";
import { leadProblems } from "./lead-problem.js";
import { ProblemSearch } from "./problem-search.js";
import { tallyOf } from "./tally.js";

/** @typedef {import("./parts.js").Context} Context */

const COUNTS = [1, 2, 4, 8].map((count) => ({ value: String(count), label: String(count) }));

/** @param {Context} context @param {string} [id] a kind of problem; with none, they are listed @returns {import("./parts.js").Page} */
export function problemsPage(context, id) {
  const { app, cardKey, draw } = context;
  /** @type {Task<import("./parts.js").Page>} */
  const opening = new Task(draw);

  const item = (/** @type {Py.ProblemKind} */ { id, name, summary }) =>
    html`<li>
      <a class="practice-item" href="#practice=problems:${id}">
        <b>${name}</b>
        <span class="muted small">${summary} ${tallyOf(app, cardKey, `problems:${id}`).words}</span>
      </a>
    </li>`;
  /** @param {string} heading @param {string} about @param {Py.ProblemKind[]} kinds */
  const group = (heading, about, kinds) =>
    html`<h2 class="practice-group">${heading}</h2><p>${about}</p><ul class="plain-list practice-list">${kinds.map(item)}</ul>`;

  opening.run(async () => {
    const kinds = await app.python.call("problems.kinds", {});
    const kind = kinds.find((each) => each.id === id);
    if (kind) return kind.isLead ? leadProblems(context, kind) : declarerProblems(context, kind);
    const [leads, themes] = [true, false].map((wanted) => kinds.filter(({ isLead }) => isLead === wanted));
    return () => html`${group("What do you lead?", "See your hand and the auction, and choose a card.", leads)}
      ${group("Make the contract", "Each deal makes with one idea, and fails without it.", themes)}`;
  });
  return () => opening.template("Getting ready…", (page) => page());
}

/** @param {Context} context @param {Py.ProblemKind} kind @returns {import("./parts.js").Page} */
function declarerProblems({ app, card, draw }, kind) {
  const search = new ProblemSearch({ app, draw });
  const dealing = new Task(draw);
  let count = "4";

  const play = () =>
    dealing.run(async () => {
      const problems = await search.find(card, kind.id, Number(count));
      if (!problems.length) return;
      await startTable(app, {
        title: kind.name,
        boards: problems.map(({ deal, dealer, vul, auction, cards, tags }) => ({
          deal,
          dealer,
          vul,
          auction,
          cards,
          tags,
        })),
        problems: problems.map(({ hint = "", commentary }) => ({ hint, point: commentary })),
        ours: card,
        theirs: card,
        back: { address: `practice=problems:${kind.id}`, label: "More problems" },
      });
    });
  const setCount = (/** @type {string} */ value) => {
    count = value;
  };
  return () => html`<section class="panel stack">
    <h2>${kind.name}</h2>
    <p>${kind.summary}</p>
    <p>You are declarer, in a game bid by your card. Count your tricks and make a plan before you play from dummy.
      Hint tells you what to look for, and the point of the deal comes at the end.</p>
    <div class="practice-narrow">${menu("How many deals", COUNTS, count, setCount)}</div>
    <p><button class="button primary" ?disabled=${dealing.busy} @click=${play}>Deal and play</button></p>
    ${search.progress()} ${dealing.error ? dealing.template("", () => nothing) : nothing}
  </section>`;
}
