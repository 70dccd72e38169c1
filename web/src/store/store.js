// The one store: a shelf for each kind of thing that a visitor keeps.
import { Bin } from "./bin.js";
import { Database } from "./database.js";
import { migrate } from "./first-release.js";
import { Keeper } from "./keeper.js";
import { Shelf } from "./shelf.js";

export function openStore() {
  const keeper = new Keeper(new Database());
  const shelf = (/** @type {import("./kinds.js").KindName} */ kind) => new Shelf(kind, keeper);
  // They are stored in this order, so a thing is in the bin before it is gone from its shelf.
  const shelves = {
    removed: /** @type {Shelf<import("./bin.js").Removal>} */ (shelf("removed")),
    damaged: /** @type {Shelf<import("./damage.js").Damaged>} */ (shelf("damaged")),
    cards: /** @type {Shelf<import("../app/cards.js").CardRecord>} */ (shelf("cards")),
    deals: /** @type {Shelf<import("../table/store.js").SavedDeal>} */ (shelf("deals")),
    games: /** @type {Shelf<import("../table/store.js").Game>} */ (shelf("games")),
    sheets: /** @type {Shelf<import("../table/store.js").Sheet>} */ (shelf("sheets")),
    options: /** @type {Shelf<import("../table/store.js").Options>} */ (shelf("options")),
    lessons: /** @type {Shelf<import("../practice/store.js").Draft>} */ (shelf("lessons")),
    marks: /** @type {Shelf<import("../practice/store.js").Marks>} */ (shelf("marks")),
    tallies: /** @type {Shelf<import("../practice/store.js").Tally>} */ (shelf("tallies")),
  };
  keeper.shelves = Object.values(shelves);
  // With storage full it is left for the next visit, and nothing has moved.
  keeper.inTurn(() => migrate(keeper)).catch(() => {});
  keeper.save();
  const bin = new Bin(shelves);
  bin.emptyOld();
  return { ...shelves, keeper, bin };
}

/** @typedef {ReturnType<typeof openStore>} Store */
