import { python } from "../runtime/python.js";
import { pageAddress } from "../runtime/site.js";
import { startRuntime } from "../runtime/start.js";
import { installWindowCard } from "../runtime/window-card.js";
import { openStore } from "../store/store.js";
import { mendAddresses } from "./address.js";
import { acceptDrops, openAddressedLink } from "./arrivals.js";
import { CardStore, newRecord } from "./cards.js";
import { adoptEarlierCards } from "./earlier-editor.js";
import { watchOffers } from "./partners/offers.js";
import { watchUndo } from "./partners/update.js";
import { asMade, noteExport } from "./partners/versions.js";
import { speakAsAtHome, watchPlace } from "./place/asking.js";
import { watchOpenCard } from "./removed.js";
import { watchStorage } from "./safekeeping.js";
import { startShell } from "./shell.js";
import { steadyTaps } from "./taps.js";

mendAddresses();
const store = openStore();
const cards = new CardStore(store);
installWindowCard({
  address: pageAddress,
  // A script that opens a link and then asks for the open card means the link's card.
  get ready() {
    return Promise.all([cards.ready, linkOpened]);
  },
  current: () => cards.current,
  leaving: (format) => cards.current && noteExport(cards, cards.current, format, true),
  add: (exports) =>
    cards.insert(
      exports.map((card) => newRecord(card, asMade(card))),
      { open: true },
    ),
});
startRuntime((text, options) => app.notify(text, options));
speakAsAtHome(python);
const app = startShell({ python, cards, store });
watchPlace(app);
let linkOpened = openAddressedLink(app, location.hash);
addEventListener("hashchange", () => {
  const { hash } = location;
  linkOpened = linkOpened.then(() => openAddressedLink(app, hash));
});
acceptDrops(app);
steadyTaps(document.body);
watchOffers(app);
watchUndo(app);
watchStorage(app);
watchOpenCard(app);
adoptEarlierCards(app);
