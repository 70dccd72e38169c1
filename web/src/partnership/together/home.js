// The sets under way, the form for a new one, and a box for a link that would not open by a tap.
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { cardOptions } from "../../app/card-options.js";
import { when } from "../../app/dates.js";
import { menu, typed } from "../../app/fields.js";
import { pickFiles } from "../../app/files.js";
import { MENUS } from "../../app/menus.js";
import { choices, counted } from "../../app/parts.js";
import { preferences } from "../../app/preferences.js";
import { offerUndo, removedPanel } from "../../app/removed.js";
import { Task } from "../../app/task.js";
import { BoardChooser } from "../../boards/chooser.js";
import { newSeed } from "../../practice/parts.js";
import { words } from "../../table/pieces.js";
import { BOTH, callerHere, isOver, keepSet, nameAndSeat, partnerOf } from "./kept.js";

/** @typedef {import("./kept.js").Context} Context */
/** @typedef {import("./kept.js").KeptSet} KeptSet */

const WAYS = [
  { value: "S", label: "By link", about: "Each on a device of your own" },
  { value: BOTH, label: "On this device", about: "You pass it back and forth" },
];
const OPPONENTS = [
  { value: "silent", label: "Keep silent" },
  { value: "bid", label: "Bid against you" },
];
/** @type {{value: Py.Args<"together.start">["scoring"], label: string}[]} */
const SCORINGS = [
  { value: "imps", label: "IMPs" },
  { value: "matchpoints", label: "Matchpoints" },
];

/** @param {string} label @param {{name: string}} form */
export function nameField(label, form) {
  const set = (/** @type {Event} */ event) => Object.assign(form, { name: typed(event) });
  return html`<label class="field"><span>${label}</span><input maxlength="30" autocomplete="given-name" .value=${form.name} @input=${set} /></label>`;
}

/** @param {Context} context */
export function linkBox({ app, draw }) {
  const reading = new Task(draw);
  let pasted = "";
  /** The data is tidied, since an address cannot hold all that a mail does. @param {string | Uint8Array<ArrayBuffer>} link */
  const open = (link) =>
    reading.run(async () => app.navigate(await app.python.call("together.address_in", { link })));
  const openFile = async () => {
    const [file] = await pickFiles();
    if (file) open(new Uint8Array(await file.slice(0, MENUS.largestFile).arrayBuffer()));
  };
  const paste = (/** @type {Event} */ event) => {
    pasted = typed(event);
    draw();
  };
  return () => html`<section class="panel stack">
    <h2>A link from partner</h2>
    <p>A tap on it is usually enough. If the mail has broken it, paste the whole message here.</p>
    <div class="row board-file">
      <textarea rows="1" aria-label="Partner's link" .value=${pasted} @input=${paste}></textarea>
      <button class="button" ?disabled=${!pasted.trim()} @click=${() => open(pasted)}>Open the link</button>
      <button class="button" @click=${openFile}>Open partner's file</button>
    </div>
    ${reading.template("Reading…", () => nothing)}
  </section>`;
}

/** @param {KeptSet} kept */
function standing(kept) {
  const { about, seat } = kept;
  if (isOver(about)) return "Finished";
  if (!seat) return "Not yet begun";
  const caller = callerHere(kept);
  if (seat === BOTH) return `${nameAndSeat(about, caller ?? "S")} is to call`;
  return caller ? "Your turn" : `Waiting for ${nameAndSeat(about, partnerOf(seat))}`;
}

/** @param {Context} context */
function keptSets({ app }) {
  const { biddings, bin } = app.store;
  const item = (/** @type {KeptSet} */ kept) => {
    const { title, boards, partners } = kept.about;
    const remove = () => offerUndo(app, bin.remove(biddings, [kept.id], title), `“${title}” is deleted.`);
    return html`<li class="practice-lesson">
      <a class="practice-item" href="#together=${kept.id}">
        <b>${words(title)}: ${standing(kept)}</b>
        <span class="muted small">${partners.S.name} and ${partners.N.name}, ${counted(boards, "board")}, ${when(kept.updated)}</span>
      </a>
      <button class="button quiet danger" aria-label="Delete ${title}" @click=${remove}>Delete</button>
    </li>`;
  };
  const sets = biddings.list;
  return sets.length
    ? html`<h2>Your sets</h2><ul class="plain-list stack">${repeat(sets, ({ id }) => id, item)}</ul>`
    : nothing;
}

/** @param {Context} context @returns {Promise<import("./view.js").Page>} */
export async function homePage(context) {
  const { app, draw } = context;
  const options = await cardOptions(app);
  const chooser = new BoardChooser(context);
  const starting = new Task(draw);
  const box = linkBox(context);
  const form = {
    name: String(preferences.get("together.name") ?? ""),
    card: options[0].value,
    seat: "S",
    opponents: "silent",
    theirs: "",
    scoring: SCORINGS[0].value,
  };
  /** @template {keyof typeof form} K @param {K} key */
  const set = (key) => (/** @type {(typeof form)[K]} */ value) => {
    form[key] = value;
    draw();
  };
  const cardAt = (/** @type {string} */ key) =>
    (options.find(({ value }) => value === key) ?? options[0]).card;

  const start = async () => {
    const { name, seat, scoring } = form;
    const card = cardAt(form.card);
    const { boards, title, opponents } = await chooser.boards(card);
    const started = await app.python.call("together.start", {
      boards,
      title,
      name,
      card,
      opponents: opponents ?? cardAt(form.theirs || form.card),
      silent: form.opponents === "silent",
      on_a_convention: chooser.source === "convention",
      scoring,
      salt: newSeed() % 100_000,
    });
    preferences.set("together.name", name);
    keepSet(app, started, { seat, sender: "S", cards: { S: form.card }, owes: true });
    if (context.element.isConnected) app.navigate(`together=${started.about.id}`);
    if (started.areMadeToBid)
      app.notify("The opponents will bid, because this convention does not come up unless they do.", {
        topic: "together",
      });
  };
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    starting.run(start);
  };

  const theirs = [{ value: "", label: "The same as yours" }, ...options];
  const template = () => html`${keptSets(context)}
    <form class="panel stack" @submit=${submit}>
      <h2>Bid new boards with your partner</h2>
      <p>You sit South and your partner North. Each of you sees one hand, and calls once on every board in a turn. You can also print a sheet for each of you, once you have started.</p>
      <div class="practice-fields">${nameField("Your name", form)} ${menu("Your card", options, form.card, set("card"))}</div>
      ${choices("How you will bid", WAYS, form.seat, set("seat"))} ${chooser.template(cardAt(form.card))}
      ${choices("The opponents", OPPONENTS, form.opponents, set("opponents"))}
      ${form.opponents === "bid" ? html`<div class="practice-narrow">${menu("Their card", theirs, form.theirs, set("theirs"))}</div>` : nothing}
      ${choices("Scoring", SCORINGS, form.scoring, set("scoring"))}
      <p><button class="button primary" ?disabled=${starting.busy}>Start</button></p>
      ${starting.template("Dealing…", () => nothing)}
    </form>
    ${box()} ${removedPanel(app, { only: ({ kind }) => kind === "biddings" })}`;
  return { template };
}
