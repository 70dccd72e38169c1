// Whether a set of deals follows the dealer and vulnerability of numbered duplicate boards.
import { tickBox } from "../app/parts.js";
import { preferences } from "../app/preferences.js";

const KEY = "practice.numbered";

export const followsBoards = () => preferences.get(KEY) === true;

/** The `first_board` to ask Python for. @param {number} [number] the first new board's */
export const firstBoard = (number = 1) => (followsBoards() ? number : null);

/** @param {() => unknown} changed */
export function numberingTick(changed) {
  return tickBox("Dealer and vulnerability as on numbered duplicate boards", followsBoards(), (on) => {
    preferences.set(KEY, on);
    changed();
  });
}
