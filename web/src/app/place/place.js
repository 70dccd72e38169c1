// Where the player plays (spec/places.toml): her answer, or until she gives one, a guess from her language.
import { fresh } from "../../store/kinds.js";
import { MENUS } from "../menus.js";
import { preferences } from "../preferences.js";

/** @typedef {import("../menus.js").Place} Place */
/** @typedef {import("../../store/kinds.js").Kept & {place: string}} Answer */
/** @typedef {import("../../store/store.js").Store} Store */

const ID = "home";
const named = (/** @type {unknown} */ id) => MENUS.places.find((place) => place.id === id);

/** The language's own, or else the likeliest: "fr" is France. */
function country() {
  try {
    return new Intl.Locale(navigator.language).maximize().region ?? "";
  } catch {
    return "";
  }
}

const COUNTRY = country();
const GUESS = MENUS.places.find(({ countries }) => !countries.length || countries.includes(COUNTRY));
/** A copy of the stored answer, since the first screen is drawn before the database has opened. */
let answered = named(preferences.get("place")?.place);

export const home = () => /** @type {Place} */ (answered ?? GUESS);
export const isAnswered = () => Boolean(answered);

/** The stock cards, with those that are usual there first. */
export function systemsInOrder() {
  const first = home().countries.length ? home().systems : (MENUS.systemsByCountry[COUNTRY] ?? []);
  const rank = (/** @type {{id: string}} */ { id }) =>
    first.includes(id) ? first.indexOf(id) : first.length;
  return [...MENUS.stock].sort((a, b) => rank(a) - rank(b));
}

/** A paper that she chose outlasts her first answer, but not a move. @param {Store} store @param {string} id */
export function answer(store, id) {
  const { to, paper, ...others } = preferences.get("print") ?? {};
  const moves = answered && answered.id !== id;
  const kept = {
    ...others,
    ...(named(id)?.prints.includes(to) && { to }),
    ...(!moves && paper && { paper }),
  };
  if (to || paper) preferences.set("print", kept);
  store.places.put({ ...fresh({ place: id }), id: ID });
}

/** Follows the stored answer, as given here, in another tab or by a backup. @param {Store} store @param {() => void} moved */
export function followHome(store, moved) {
  store.places.subscribe(() => {
    const [before, stored] = [home(), store.places.held(ID)];
    if (!stored) return;
    answered = named(stored.place);
    preferences.set("place", { version: 1, place: stored.place });
    if (home() !== before) moved();
  });
  store.places.read(ID);
}
