// At matchpoints and in a match, the other tables. They bid the board while the player thinks, so that her score is ready.
import { drive } from "../solver/index.js";
import { same } from "../store/merge.js";

export class Field {
  /** What their results depend on. @type {unknown} */
  #board;
  /** @type {Py.FieldBidding} */
  #bidding = { auctions: [], done: false };
  /** @type {Py.TableResult[] | undefined} */
  #results;
  #python;

  /** @param {import("../runtime/python.js").Python} python */
  constructor(python) {
    this.#python = python;
  }

  /**
   * Their results, carrying on from wherever the work last stopped.
   * @param {Py.BoardJson} played
   * @param {import("./store.js").Choices["scoring"]} scoring
   * @param {AbortSignal} signal stops the work after the call that is being made
   */
  async results({ deal, dealer, vul }, scoring, signal) {
    const board = { deal, dealer, vul };
    if (!same([board, scoring], this.#board)) {
      this.#board = [board, scoring];
      this.#bidding = { auctions: [], done: false };
      this.#results = undefined;
    }
    const current = this.#board;
    while (!this.#bidding.done) {
      const before = this.#bidding;
      const after = await this.#python.call("table.field_call", {
        board,
        auctions: before.auctions,
        scoring,
      });
      if (before === this.#bidding) this.#bidding = after;
      signal.throwIfAborted();
    }
    const { auctions } = this.#bidding;
    const results =
      this.#results ?? (await drive(this.#python, "table.field_results", { board, auctions }, signal));
    if (current === this.#board) this.#results = results;
    return results;
  }
}
