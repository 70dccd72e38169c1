// The one store: a shelf for each kind of thing that a visitor keeps.
import { Bin } from "./bin.js";
import { Database } from "./database.js";
import { migrate } from "./first-release.js";
import { Keeper } from "./keeper.js";
import { Shelf } from "./shelf.js";

export function openStore() {
  const keeper = new Keeper(new Database());
  const shelf = (/** @type {import("./kinds.js").KindName} */ kind) => new Shelf(kind, keeper);
  // What a reload cut off may be the two halves of a removal.
  const shelves = keeper.together(() => ({
    removed: /** @type {Shelf<import("./bin.js").Removal>} */ (shelf("removed")),
    damaged: /** @type {Shelf<import("./damage.js").Damaged>} */ (shelf("damaged")),
    cards: /** @type {Shelf<import("../app/cards.js").CardRecord>} */ (shelf("cards")),
    deals: /** @type {Shelf<import("../table/store.js").SavedDeal>} */ (shelf("deals")),
    games: /** @type {Shelf<import("../table/store.js").Game>} */ (shelf("games")),
    sheets: /** @type {Shelf<import("../table/store.js").Sheet>} */ (shelf("sheets")),
    biddings: /** @type {Shelf<import("../partnership/together/kept.js").KeptSet>} */ (shelf("biddings")),
    sessions: /** @type {Shelf<import("../partnership/sessions.js").Session>} */ (shelf("sessions")),
    options: /** @type {Shelf<import("../table/store.js").Options>} */ (shelf("options")),
    places: /** @type {Shelf<import("../app/place/place.js").Answer>} */ (shelf("places")),
    lessons: /** @type {Shelf<import("../practice/store.js").Draft>} */ (shelf("lessons")),
    marks: /** @type {Shelf<import("../practice/store.js").Marks>} */ (shelf("marks")),
    results: /** @type {Shelf<import("../practice/store.js").Received>} */ (shelf("results")),
    tallies: /** @type {Shelf<import("../practice/store.js").Tally>} */ (shelf("tallies")),
    migrated: /** @type {Shelf<import("./first-release.js").Seen>} */ (shelf("migrated")),
  }));
  keeper.shelves = Object.values(shelves);
  keeper.inTurn(() => migrate(keeper, shelves)).catch(() => keeper.report("migrated", "unreadable"));
  keeper.save();
  const bin = new Bin(keeper, shelves);
  bin.emptyOld();
  return { ...shelves, keeper, bin };
}

/** @typedef {ReturnType<typeof openStore>} Store */
