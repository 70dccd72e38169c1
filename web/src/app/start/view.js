// A first visit, or a new card: start from a system, or bring a card.
import { html, render } from "lit";
import { openFiles, openText } from "../arrivals.js";
import { newRecord } from "../cards.js";
import { openDialog } from "../dialog.js";
import { icon } from "../icons.js";
import { MENUS } from "../menus.js";
import { asMade } from "../partners/versions.js";
import { choices } from "../parts.js";
import { placeMenu } from "../place/asking.js";
import { answer as answerPlace, home, isAnswered, systemsInOrder } from "../place/place.js";
import { suits } from "../suits.js";
import { Task } from "../task.js";

/** @typedef {import("../shell.js").App} App */

/** @param {App} app @param {import("../cards.js").Card} card */
async function begin(app, card) {
  // She has seen our guess, and let it stand.
  if (!isAnswered()) answerPlace(app.store, home().id);
  await app.cards.insert([newRecord(card, asMade(card))], { open: true });
  app.navigate("");
}

/** @param {App} app @param {import("../menus.js").Stock} stock */
function askQuestions(app, stock) {
  /** Only what the player changes. @type {Record<string, string>} */
  const answers = {};
  const making = new Task(() => dialog.draw());
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (making.busy) return;
    making.run(async () => {
      await begin(app, await app.python.call("editor.start", { name: stock.id, answers }));
      dialog.close();
    });
  };
  const question = (/** @type {import("../menus.js").Question} */ { id, label, answers: offered }) => {
    const answer = (/** @type {string} */ value) => {
      if (value === stock.answers[id]) delete answers[id];
      else answers[id] = value;
    };
    const type = (/** @type {Event} */ { target }) => answer(/** @type {HTMLInputElement} */ (target).value);
    const options = offered.map(([value, words]) => ({ value, label: words }));
    return offered.length
      ? choices(label, options, answers[id] ?? stock.answers[id], answer)
      : html`<label class="field"><span>${label}</span><input autocomplete="off" autocapitalize="words" @input=${type} /></label>`;
  };
  const dialog = openDialog(
    stock.name,
    () => html`<form class="stack" @submit=${submit}>
      <p class="muted">Every question is optional, and you can change anything afterwards.</p>
      ${MENUS.questions.map(question)}
      <div class="dialog-foot row">
        <button class="button primary">Make my card</button>
        ${making.template("Making your card…", () => null)}
      </div>
    </form>`,
  );
}

/** @param {HTMLElement} element @param {App} app */
export function mount(element, app) {
  const pasting = new Task(draw);
  const open = (/** @type {string} */ text) => text.trim() && pasting.run(() => openText(app, text));

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    open(String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("pasted")));
  }

  /** Pasting anywhere but in a box opens what is pasted. @param {ClipboardEvent} event */
  function paste({ clipboardData, target }) {
    if (clipboardData?.files.length) openFiles(app, [...clipboardData.files]);
    else if (!(target instanceof Element && target.closest("textarea, dialog")))
      open(clipboardData?.getData("text") ?? "");
  }

  const system = (/** @type {import("../menus.js").Stock} */ stock) =>
    html`<li>
      <button class="start-system" @click=${() => askQuestions(app, stock)}>
        <b>${stock.name}</b><span class="muted small">${suits(stock.description)}</span>
      </button>
    </li>`;

  function toBringing() {
    element.querySelector(".start-bring")?.scrollIntoView({ block: "center" });
    /** @type {HTMLElement | null} */ (element.querySelector(".start-bring button"))?.focus();
  }

  function draw() {
    const blank = () => begin(app, { name: null, card_data: structuredClone(MENUS.blank) });
    render(
      html`<div class="page start">
        <div class="start-welcome">
          <div class="stack">
            <h1>Your convention card, ready for tonight's game</h1>
            <p class="muted">Fill it in, print it and send it to your partner. There is no account: your cards stay in this browser.</p>
            <p class="start-shortcut"><button class="button" @click=${toBringing}>${icon("down")} I already have a card</button></p>
          </div>
          <div class="start-fan" aria-hidden="true">
            ${["A♠", "K♥", "Q♣", "J♦"].map(([rank, suit]) => html`<span>${rank}${suits(suit)}</span>`)}
          </div>
        </div>
        <section class="stack">
          <div class="row page-head"><h2>Start from a system</h2>${placeMenu(app)}</div>
          <ul class="plain-list start-systems">${systemsInOrder().map(system)}</ul>
          <p><button class="button quiet" @click=${blank}>${icon("plus")} Start with an empty card</button></p>
        </section>
        <section class="stack">
          <h2>Or bring a card</h2>
          <div class="start-bring stack">
            <p>A PDF made here, a filled-in ACBL or ABF form, a file from BBO, Bridgodex, Bridge Winners or BBA, your system notes, or a backup.</p>
            <p class="row">
              <button class="button primary" @click=${() => openFiles(app)}>${icon("file")} Choose a file</button>
              <span class="muted start-drop">or drop it here</span>
            </p>
            <form class="stack" @submit=${submit}>
              <label class="field"><span>Paste a link, or a file's text</span><textarea name="pasted" rows="2" required></textarea></label>
              <p><button class="button">Open it</button></p>
            </form>
            ${pasting.template("Reading…", () => null)}
          </div>
        </section>
      </div>`,
      element,
    );
  }

  draw();
  document.addEventListener("paste", paste);
  const stopFollowing = app.store.places.subscribe(draw);
  return () => {
    stopFollowing();
    document.removeEventListener("paste", paste);
  };
}
