// Looking for card-play problems, one deal at a time, with progress and a way to stop.

import { html, nothing } from "lit";
import { drive } from "../solver/index.js";
import { newSeed } from "./parts.js";
import "./problems.css";

export class ProblemSearch {
  /** @type {{found: Py.PlayProblem[], count: number, deals: number, stopping: AbortController} | null} */
  #running = null;
  #context;

  /** @param {Pick<import("./parts.js").Context, "app" | "draw">} context */
  constructor(context) {
    this.#context = context;
  }

  get isSearching() {
    return Boolean(this.#running);
  }

  /**
   * If she stops it, those found so far. If she leaves the screen, none.
   * @param {import("./store.js").CardChoice} card @param {string} kind @param {number} count
   */
  async find(card, kind, count) {
    const { app, draw } = this.#context;
    const run = {
      found: /** @type {Py.PlayProblem[]} */ ([]),
      count,
      deals: 0,
      stopping: new AbortController(),
    };
    const { signal } = run.stopping;
    const [seed, address] = [String(newSeed()), location.hash];
    addEventListener("hashchange", () => run.stopping.abort(), { signal });
    this.#running = run;
    try {
      for (let tried = 0; run.found.length < count && !signal.aborted; run.deals++) {
        draw();
        const asked = { card, kind, seed, place: run.found.length, tried };
        const problem = await drive(app.python, "problems.attempt", asked, signal);
        if (problem) run.found.push(problem);
        tried = problem ? 0 : tried + 1;
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      run.stopping.abort();
      this.#running = null;
      draw();
    }
    return location.hash === address ? run.found : [];
  }

  progress() {
    if (!this.#running) return nothing;
    const { found, count, deals, stopping } = this.#running;
    return html`<div class="problem-progress">
      <progress aria-label="Problems found" max=${count} value=${found.length || nothing}></progress>
      <p>${found.length} of ${count} found.${deals ? ` Deals checked: ${deals}.` : ""}</p>
      <button class="button" @click=${() => stopping.abort()}>${found.length ? `Stop, and take ${found.length}` : "Stop"}</button>
    </div>`;
  }
}
