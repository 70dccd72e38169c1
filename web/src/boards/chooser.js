// Choosing a set of boards: at random, on a convention, to order, from a file or link, or from saved deals.
import "./boards.css";
import { html, nothing } from "lit";
import { menu } from "../app/fields.js";
import { choices } from "../app/parts.js";
import { atRandom, onAConvention, toOrder } from "./dealt.js";
import { fromAFile, fromSavedDeals } from "./picked.js";

/** @typedef {Py.Cards["ours"]} CardChoice */
/** @typedef {{app: import("../app/shell.js").App, draw: () => void, most: number, asTheyAre?: boolean}} Context */
/**
 * @typedef {object} ChosenBoards
 * @property {string} title
 * @property {Py.BoardJson[]} boards whole deals, each with a `number`; a file's keep their auctions and results
 * @property {string | null} [opponents] the stock card that East–West need for these boards
 * @property {Py.BoardJson[]} [records] all that a file has of these boards, such as both rooms'
 */
/**
 * @typedef {object} Source
 * @property {string} label
 * @property {boolean} [deals] it makes as many boards as are asked for
 * @property {(card: CardChoice) => unknown} [template]
 * @property {(card: CardChoice, count: number) => Promise<ChosenBoards>} boards
 */

const SOURCES = {
  random: atRandom,
  convention: onAConvention,
  order: toOrder,
  file: fromAFile,
  saved: fromSavedDeals,
};
/** @typedef {keyof typeof SOURCES} SourceName */
const COUNTS = [1, 2, 4, 6, 8, 12, 16, 20, 24, 28, 32];

/** Draw `template` inside your own form, and await `boards` when it is submitted. */
export class BoardChooser {
  /** @type {SourceName} */
  source;
  count;
  /** @type {Map<SourceName, Source>} */
  #sources;
  #context;

  /**
   * @param {Omit<Context, "most">} context
   * @param {{count?: number, most?: number, sources?: SourceName[], asTheyAre?: boolean}} [options]
   *   `asTheyAre` offers every record of a file: endings, unknown hands, and one deal with several auctions
   */
  constructor({ app, draw }, { count = 8, most = 32, sources, asTheyAre } = {}) {
    const names = sources ?? /** @type {SourceName[]} */ (Object.keys(SOURCES));
    this.#context = { app, draw, most, asTheyAre };
    this.#sources = new Map(names.map((name) => [name, SOURCES[name](this.#context)]));
    this.source = names[0];
    this.count = count;
  }

  get #chosen() {
    return /** @type {Source} */ (this.#sources.get(this.source));
  }

  /** @param {CardChoice} card North–South's, whose conventions are offered */
  template(card) {
    const { draw, most } = this.#context;
    const sources = [...this.#sources].map(([value, { label }]) => ({ value, label }));
    const counts = COUNTS.filter((count) => count <= most).map((n) => ({ value: `${n}`, label: `${n}` }));
    const setSource = (/** @type {SourceName} */ source) => {
      this.source = source;
      draw();
    };
    const setCount = (/** @type {string} */ count) => {
      this.count = Number(count);
    };
    return html`<div class="stack board-chooser">
      ${choices("Boards", sources, this.source, setSource)} ${this.#chosen.template?.(card) ?? nothing}
      ${this.#chosen.deals ? html`<div class="board-count">${menu("How many boards", counts, String(this.count), setCount)}</div>` : nothing}
    </div>`;
  }

  /** Rejects, in a player's words, while something is still to be chosen. @param {CardChoice} card @returns {Promise<ChosenBoards>} */
  async boards(card) {
    const chosen = await this.#chosen.boards(card, this.count);
    const boards = chosen.boards.map((board, at) => ({ ...board, number: board.number || String(at + 1) }));
    return { ...chosen, boards };
  }
}
