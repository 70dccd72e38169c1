// Settling what a call means, into the card or the notes. The decision travels in the link; a card is changed only
// on its owner's device, at a tap, and the change is remembered so that it can be taken back at any time.
import { html, nothing } from "lit";
import { contentOf, titleOf, withoutRaw } from "../../app/content.js";
import { messageOf } from "../../app/notices.js";
import { Task } from "../../app/task.js";
import { openDefinition } from "../../explorer/define.js";
import { changeOf, same, undone } from "../../store/merge.js";
import { words } from "../../table/pieces.js";
import { BOTH, heldSet, isOver, moveOn, PAIR, partnerOf, seatsHere } from "./kept.js";
import { called } from "./turn.js";

/** @typedef {import("./kept.js").KeptSet} KeptSet */
/** `lacking`: the seats here whose card does not say so yet. @typedef {Py.Settled & {lacking: string[]}} Decision */

/** With more causes than this, the cards are different systems rather than one with a slip. */
const FEW_CAUSES = 3;

/** Opponents' passes are left out, and their other calls bracketed. @param {string} calls */
function sequence(calls) {
  const all = calls.split(" ");
  const isOurs = (/** @type {number} */ at) => (all.length - at) % 2 === 1;
  const shown = all.flatMap((call, at) =>
    isOurs(at) ? [called(call)] : call === "P" ? [] : [html`(${called(call)})`],
  );
  return shown.map((call, at) => html`${at ? "–" : ""}${call}`);
}

export class Settling {
  /** @type {Task<Decision[]>} */
  #decisions;
  /** @type {unknown[]} */
  #readFor = [];
  #busy = false;
  #context;
  #id;

  /** @param {import("./kept.js").Context} context @param {string} id */
  constructor(context, id) {
    this.#context = context;
    this.#id = id;
    this.#decisions = new Task(context.draw);
  }

  get #app() {
    return this.#context.app;
  }

  get #kept() {
    return heldSet(this.#app, this.#id);
  }

  /** That partner's card among the visitor's own, if it is one. @param {string} seat */
  #stored(seat) {
    const key = this.#kept.cards[seat] ?? "";
    return key.startsWith("card:") ? this.#app.store.cards.held(key.slice("card:".length)) : undefined;
  }

  /** @param {string} seat @returns {Promise<Py.CardJson>} */
  async #card(seat) {
    await this.#app.cards.all();
    return this.#stored(seat) ?? this.#app.python.call("together.card", { state: this.#kept.state, seat });
  }

  /** A ready-made card, or one that came in the link, becomes one of the visitor's own. @param {string} seat */
  async #own(seat) {
    const { cards, store, notify } = this.#app;
    const card = await this.#card(seat);
    const stored = this.#stored(seat);
    if (stored) return stored;
    // Partner's card, or the visitor's own on another device, may be here already.
    const isTwin = (/** @type {import("../../app/cards.js").CardRecord} */ each) =>
      each.name === card.name &&
      each !== this.#stored(partnerOf(seat)) &&
      same(withoutRaw(each).card_data, card.card_data);
    const twin = (await cards.all()).find(isTwin);
    const added = twin ?? (await cards.add(card, { open: !cards.current }));
    store.biddings.change(this.#id, { cards: { ...this.#kept.cards, [seat]: `card:${added.id}` } });
    if (!twin)
      notify(`“${titleOf(added)}” is now among your cards, to hold what you settle.`, { topic: "together" });
    return added;
  }

  /** @param {string} seat @param {string} calls */
  async #settledCard(seat, calls) {
    const card = contentOf(await this.#card(seat));
    return this.#app.python.call("together.settled_card", { state: this.#kept.state, calls, card });
  }

  /** @param {string} seat @param {string} calls @param {import("../../app/cards.js").CardRecord} before */
  #remember(seat, calls, before) {
    const { store } = this.#app;
    const change = changeOf(contentOf(before), contentOf(store.cards.held(before.id) ?? before));
    const applied = { ...this.#kept.applied, [`${seat} ${calls}`]: { cardId: before.id, change } };
    store.biddings.change(this.#id, { applied });
  }

  /** @param {string} seat @param {string} calls */
  async #apply(seat, calls) {
    const all = await this.#app.python.call("together.settlements", { state: this.#kept.state });
    const settled = all.find((each) => each.calls === calls);
    if (!settled) return;
    // What an earlier decision on this call did gives way.
    if (await this.#lacks(seat, settled)) this.#takeOff(seat, calls);
    if (await this.#settledCard(seat, calls)) {
      const before = await this.#own(seat);
      const after = await this.#settledCard(seat, calls);
      if (after) this.#app.cards.change(after, { id: before.id });
      this.#remember(seat, calls, before);
    }
    const { [`${seat} ${calls}`]: done, ...others } = this.#kept.applied;
    if (!done) return;
    const applied = { ...others, [`${seat} ${calls}`]: { ...done, words: settled.words } };
    this.#app.store.biddings.change(this.#id, { applied });
  }

  /** Whether the card does not say so yet, or still holds a decision that this one replaced. @param {string} seat @param {Py.Settled} settled */
  async #lacks(seat, { calls, words }) {
    const applied = this.#kept.applied[`${seat} ${calls}`]?.words ?? words;
    return !same(applied, words) || Boolean(await this.#settledCard(seat, calls));
  }

  /** Whatever else has been changed on the card since stays. @param {string} seat @param {string} calls */
  #takeOff(seat, calls) {
    const { cards, store } = this.#app;
    const { [`${seat} ${calls}`]: done, ...applied } = this.#kept.applied;
    const card = done && store.cards.held(done.cardId);
    if (card) cards.change(undone(contentOf(card), done.change), { id: card.id });
    store.biddings.change(this.#id, { applied });
  }

  /** @param {() => Promise<unknown>} work */
  async #run(work) {
    if (this.#busy) return;
    this.#busy = true;
    this.#context.draw();
    await work().catch((error) => this.#app.notify(messageOf(error), { kind: "error" }));
    await this.#read();
    this.#busy = false;
    this.#context.draw();
  }

  /** @param {string} calls @param {Partial<Pick<Py.Args<"together.settle">, "way" | "keys" | "meanings">>} how nothing takes it back */
  async #settle(calls, { way = null, keys = [], meanings = [] }) {
    const here = seatsHere(this.#kept);
    const ask = (/** @type {string} */ state) =>
      this.#app.python.call("together.settle", { state, calls, by: here[0], way, keys, meanings });
    await moveOn(this.#app, this.#id, ask, { owes: true });
    for (const seat of here)
      await (way || meanings.length ? this.#apply(seat, calls) : this.#takeOff(seat, calls));
  }

  /** @param {Py.Misunderstood} misunderstood */
  async #define({ calls, call, forNotes }) {
    const [seat] = seatsHere(this.#kept);
    const before = await this.#own(seat);
    const saved = (/** @type {import("../../explorer/define.js").Place} */ place) =>
      this.#run(async () => {
        this.#remember(seat, calls, before);
        const { meanings } = await this.#app.python.call("own.draft", {
          card: withoutRaw(await this.#card(seat)),
          ...place,
        });
        await this.#settle(calls, { meanings: meanings.map(({ form }) => form) });
      });
    const auction = calls.split(" ").slice(0, -1).join(" ");
    openDefinition(this.#app, before.id, { auction, call }, null, { text: forNotes, saved });
  }

  #read() {
    const read = async () => {
      const decisions = [];
      for (const settled of await this.#app.python.call("together.settlements", {
        state: this.#kept.state,
      })) {
        const lacking = [];
        for (const seat of settled.words.length ? seatsHere(this.#kept) : [])
          if (await this.#lacks(seat, settled)) lacking.push(seat);
        decisions.push({ ...settled, lacking });
      }
      return decisions;
    };
    return this.#decisions.run(read, { keep: true });
  }

  /** @param {unknown} label @param {() => Promise<unknown>} work */
  #button(label, work, primary = false) {
    return html`<button class="button ${primary ? "primary" : ""}" aria-disabled=${this.#busy} @click=${() => this.#run(work)}>${label}</button>`;
  }

  /** @param {KeptSet} kept @param {Decision} decision */
  #decision(kept, { calls, by, way, words: said, lacking }) {
    const { partners } = kept.about;
    const whose = (/** @type {string} */ seat) => (kept.seat === BOTH ? `${partners[seat].name}'s` : "my");
    const who = kept.seat === BOTH || kept.seat === by ? "You" : partners[by].name;
    if (!said.length)
      return html`<p>${who} took back what was settled about ${sequence(calls)}.</p>
        <div class="row">
          ${this.#stillOn(kept, calls).map((seat) => this.#button(`Take it off ${whose(seat)} card`, async () => this.#takeOff(seat, calls), true))}
        </div>`;
    return html`<p>
        <b>${who} settled ${sequence(calls)} ${way ? `${partners[way].name}'s way` : "in the notes"}.</b> ${words(said.join("; "))}
        ${lacking.length ? nothing : html`<br />✓ ${kept.seat === BOTH ? "Both cards say" : "Your card says"} so.`}
      </p>
      <div class="row">
        ${lacking.map((seat) => this.#button(`Put it on ${whose(seat)} card`, () => this.#apply(seat, calls), true))}
        ${this.#button("Undo", () => this.#settle(calls, {}))}
      </div>`;
  }

  /** @param {KeptSet} kept @param {string} calls */
  #stillOn(kept, calls) {
    return seatsHere(kept).filter((seat) => kept.applied[`${seat} ${calls}`]);
  }

  /** All that has been settled. @param {KeptSet} kept */
  list(kept) {
    const from = [kept.state, ...PAIR.map((seat) => this.#stored(seat))];
    if (!this.#busy && from.some((each, at) => each !== this.#readFor[at])) {
      this.#readFor = from;
      // Not while this is being drawn.
      queueMicrotask(() => this.#read());
    }
    const shown = (this.#decisions.value ?? []).filter(
      ({ words, calls }) => words.length || this.#stillOn(kept, calls).length,
    );
    if (this.#decisions.error) return this.#decisions.template("", () => nothing);
    return shown.length
      ? html`<section class="panel stack" aria-label="Settled"><h3>Settled</h3>${shown.map((each) => this.#decision(kept, each))}</section>`
      : nothing;
  }

  /** @param {KeptSet} kept @param {Py.Misunderstood} found */
  misunderstanding(kept, found) {
    const { calls, seat, meant, understood, misled, causes, ways } = found;
    const { partners } = kept.about;
    const keys = causes.map(({ key }) => key);
    const standing = (this.#decisions.value ?? []).filter((each) => each.words.length);
    const decision =
      standing.find((each) => each.calls === calls) ??
      standing.find((each) => keys.length && keys.every((key) => each.keys.includes(key)));
    const cause = (/** @type {Py.DifferenceJson} */ { section, label, kind, words: sides }) =>
      html`<tr><th scope="row">${words(label)}${kind ? " in the notes" : html`<div class="muted small">${words(section)}</div>`}</th>${sides.map((side) => html`<td>${words(side)}</td>`)}</tr>`;
    const open = () => html`${
      causes.length
        ? html`<table class="together-table" aria-label="Where the cards differ">
            <thead><tr><td></td>${PAIR.map((each) => html`<th scope="col">${partners[each].name}'s card</th>`)}</tr></thead>
            <tbody>${causes.map(cause)}</tbody>
          </table>`
        : nothing
    }
      ${causes.length > FEW_CAUSES ? html`<p>Your cards differ widely here. It may be better to agree on one of them as a whole.</p>` : nothing}
      <div class="row">
        ${ways.map((way) => this.#button(`Play it ${partners[way].name}'s way`, () => this.#settle(calls, { way, keys })))}
        ${this.#button("Define it in the notes", () => this.#define(found))}
      </div>`;
    return html`<div class="callout stack together-misunderstanding" role="group" aria-label="Misunderstanding">
      <h4>Your cards differ on ${sequence(calls)}</h4>
      <p><b>${partners[seat].name} meant:</b> ${words(meant)}</p>
      <p><b>${partners[partnerOf(seat)].name} understood:</b> ${words(understood)} ${misled ? html`<b>This hand does not fit that.</b>` : nothing}</p>
      ${decision ? this.#decision(kept, decision) : open()}
      ${decision && kept.owes && kept.seat !== BOTH ? html`<p>${partners[partnerOf(kept.seat)].name} gets this with your next link${isOver(kept.about) ? ", at the top of the page" : ""}.</p>` : nothing}
    </div>`;
  }
}
