import "./main.css";
import { python } from "../runtime/python.js";
import { installWindowCard } from "../runtime/window-card.js";
import { CardStore, newRecord } from "./cards.js";
import { Database } from "./database.js";
import { startShell } from "./shell.js";

const db = new Database();
const cards = new CardStore(db);
installWindowCard({
  ready: cards.ready,
  current: () => cards.current,
  add: (exports) => cards.insert(exports.map((card) => newRecord(card)), { open: true }),
});
startShell({ python, cards, db });
