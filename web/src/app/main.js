import "./main.css";
import { python } from "../runtime/python.js";
import { CardStore } from "./cards.js";
import { Database } from "./database.js";
import { startShell } from "./shell.js";

const db = new Database();
const cards = new CardStore(db);
startShell({ python, cards, db });
