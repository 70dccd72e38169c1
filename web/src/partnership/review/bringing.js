// Bringing in a session: its files or links, whose boards they are, and the card.
import { html, nothing } from "lit";
import { ref } from "lit/directives/ref.js";
import { cardOptions } from "../../app/card-options.js";
import { menu, typed } from "../../app/fields.js";
import { pickFiles } from "../../app/files.js";
import { choices, counted } from "../../app/parts.js";
import { preferences } from "../../app/preferences.js";
import { Task } from "../../app/task.js";
import { SEAT_NAMES } from "../../bridge/names.js";
import { problemList } from "../../table/pieces.js";
import { keepSession } from "../sessions.js";
import { haveTheSameCards, withoutFindings } from "./work.js";

/** @typedef {import("../sessions.js").App} App */
/** @typedef {import("../../app/card-options.js").CardOption} CardOption */

const SEATS = Object.entries(SEAT_NAMES).map(([value, label]) => ({ value, label }));
const BY_SEAT = "";
const SESSION_LINK = /#(review=v\d+\.\S+)/;

/** On a small screen the form appears out of sight. @param {Element | undefined} heading */
function bringIntoView(heading) {
  requestAnimationFrame(() => {
    if (!(heading instanceof HTMLElement)) return;
    heading.focus({ preventScroll: true });
    heading.closest("form")?.scrollIntoView({ block: "nearest" });
  });
}

export class Bringing {
  #app;
  #draw;
  /** @type {Py.DealsFile[]} */
  #files = [];
  #pasted = "";
  #player = BY_SEAT;
  #seat = "S";
  #room = "Open";
  #card = "";
  /** @type {Task<Py.WhoPlayed>} */
  #reading;
  /** @type {Task<CardOption[]>} */
  #cards;
  #opening;

  /** @param {App} app @param {() => void} draw */
  constructor(app, draw) {
    this.#app = app;
    this.#draw = draw;
    this.#reading = new Task(draw);
    this.#cards = new Task(draw);
    this.#opening = new Task(draw);
  }

  start() {
    this.#cards.run(() => cardOptions(this.#app));
    // Python's part loads while a file is being chosen. A failure is told when the file is read.
    this.#app.python.call("review.most_bytes", {}).catch(() => {});
  }

  /** @param {(File | string)[]} sources */
  read(sources) {
    if (!sources.length) return;
    const { python } = this.#app;
    this.#opening.error = "";
    this.#reading.run(async () => {
      const mostBytes = await python.call("review.most_bytes", {});
      const files = await Promise.all(
        sources.map(async (source) =>
          typeof source === "string"
            ? { name: "", input: source }
            : // One byte over the limit is enough for Python to refuse it by name.
              {
                name: source.name,
                input: new Uint8Array(await source.slice(0, mostBytes + 1).arrayBuffer()),
              },
        ),
      );
      const found = await python.call("review.players", { files });
      const before = found.players.find(({ label }) => label === preferences.get("review.player"));
      this.#files = files;
      this.#room = "Open";
      this.#player = before?.name ?? found.usual ?? BY_SEAT;
      return found;
    });
  }

  #readPasted = () => {
    const link = this.#pasted.match(SESSION_LINK);
    if (link) this.#app.navigate(link[1]);
    else this.read([this.#pasted]);
  };

  /** @param {CardOption} option */
  async #open({ card, value }) {
    const app = this.#app;
    const player = this.#player || null;
    const { session, notPlayed } = await app.python.call("review.bring", {
      files: this.#files,
      card,
      card_id: value,
      player,
      seat: player ? null : this.#seat,
      room: this.#room,
    });
    if (player) preferences.set("review.player", session.player);
    const kept = await keepSession(app, session);
    // The same boards once more, by another card or a later version of it.
    if (kept.source === "file" && !haveTheSameCards(kept, session)) {
      const { ours, theirs, cardId } = session;
      app.store.sessions.change(kept.id, { ours, theirs, cardId, boards: withoutFindings(kept) });
    }
    app.navigate(`review=${kept.id}`);
    if (notPlayed.length)
      app.notify(`${session.player} is not named on ${counted(notPlayed.length, "other board")}.`);
  }

  template() {
    const paste = (/** @type {Event} */ event) => {
      this.#pasted = typed(event);
      this.#draw();
    };
    return html`<section class="panel stack">
        <h2>Review a session</h2>
        <p>Go over a game against your own card. Open its PBN or LIN file, or drop it anywhere on this page.</p>
        <p><button class="button ${this.#reading.value ? "" : "primary"}" @click=${async () => this.read(await pickFiles())}>Open a PBN or LIN file</button></p>
        <div class="session-paste">
          <label class="field">
            <span>Or paste deals or hand-viewer links</span>
            <textarea rows="2" spellcheck="false" .value=${this.#pasted} @input=${paste}></textarea>
          </label>
          <button class="button" ?disabled=${!this.#pasted.trim()} @click=${this.#readPasted}>Read them</button>
        </div>
      </section>
      ${this.#reading.template("Reading…", (found) => this.#cards.template("Finding your cards…", (all) => this.#form(found, all)))}`;
  }

  /** @param {Py.WhoPlayed} found @param {CardOption[]} cards */
  #form({ boards, players, rooms, problems }, cards) {
    const usual = cards[0].value.startsWith("card:") ? cards[0].value : "stock:sayc";
    const option = cards.find(({ value }) => value === (this.#card || usual)) ?? cards[0];
    const byName = new Intl.Collator(undefined, { numeric: true }).compare;
    const names = [...players]
      .sort((a, b) => byName(a.label, b.label))
      .map(({ name, label, boards }) => ({ value: name, label: `${label} (${counted(boards, "board")})` }));
    const setPlayer = (/** @type {string} */ name) => {
      this.#player = name;
      this.#draw();
    };
    const setSeat = (/** @type {string} */ seat) => {
      this.#seat = seat;
      this.#draw();
    };
    const setRoom = (/** @type {string} */ room) => {
      this.#room = room;
      this.#draw();
    };
    const inRooms = rooms.map(({ room, teams }) => ({ value: room, label: `${room} room`, about: teams }));
    const setCard = (/** @type {string} */ card) => {
      this.#card = card;
      this.#draw();
    };
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#opening.run(() => this.#open(option));
    };
    return html`<form class="panel stack session-form" @submit=${submit}>
      <h2 tabindex="-1" ${ref(bringIntoView)}>${counted(boards, "board")} found</h2>
      ${problemList(problems)}
      ${names.length ? menu("Your name", [{ value: BY_SEAT, label: "Choose your name, or a seat below" }, ...names], this.#player, setPlayer) : nothing}
      ${this.#player ? nothing : choices("Your seat", SEATS, this.#seat, setSeat)}
      ${this.#player || !rooms.length ? nothing : choices("Your room", inRooms, this.#room, setRoom)}
      ${menu("Your side's card", cards, option.value, setCard)}
      <p><button class="button primary" ?disabled=${this.#opening.busy}>Review the boards</button></p>
      ${this.#opening.template("Opening…", () => nothing)}
    </form>`;
  }
}
