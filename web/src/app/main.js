import "./main.css";
import { python } from "../runtime/python.js";
import { startRuntime } from "../runtime/start.js";
import { installWindowCard } from "../runtime/window-card.js";
import { openStore } from "../store/store.js";
import { acceptDrops, openAddressedLink } from "./arrivals.js";
import { CardStore, newRecord } from "./cards.js";
import { adoptEarlierCards } from "./earlier-editor.js";
import { watchStorage } from "./safekeeping.js";
import { startShell } from "./shell.js";
import { steadyTaps } from "./taps.js";

const store = openStore();
const cards = new CardStore(store);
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
startRuntime((text, options) => app.notify(text, options));
const app = startShell({ python, cards, store });
let linkOpened = openAddressedLink(app, location.hash);
addEventListener("hashchange", () => {
  const { hash } = location;
  linkOpened = linkOpened.then(() => openAddressedLink(app, hash));
});
acceptDrops(app);
steadyTaps(document.body);
watchStorage(app);
adoptEarlierCards(app);
