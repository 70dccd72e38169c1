import "./main.css";
import { python } from "../runtime/python.js";
import { startRuntime } from "../runtime/start.js";
import { installWindowCard } from "../runtime/window-card.js";
import { acceptDrops, openAddressedLink } from "./arrivals.js";
import { CardStore, newRecord } from "./cards.js";
import { Database } from "./database.js";
import { adoptEarlierCards, watchStorage } from "./safekeeping.js";
import { startShell } from "./shell.js";

const db = new Database();
const cards = new CardStore(db);
installWindowCard({
  // A script that opens a link and then asks for the open card means the link's card.
  get ready() {
    return Promise.all([cards.ready, linkOpened]);
  },
  current: () => cards.current,
  add: (exports) =>
    cards.insert(
      exports.map((card) => newRecord(card)),
      { open: true },
    ),
});
startRuntime(() => {
  const actions = [{ label: "Reload", run: () => location.reload() }];
  app.notify("A new version of bridgecard is ready.", { actions, lasting: true });
});
const app = startShell({ python, cards, db });
let linkOpened = openAddressedLink(app, location.hash);
addEventListener("hashchange", () => {
  const { hash } = location;
  linkOpened = linkOpened.then(() => openAddressedLink(app, hash));
});
acceptDrops(app);
watchStorage(app);
adoptEarlierCards(app);
