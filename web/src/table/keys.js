// The keyboard at the table. Typing anywhere goes to the entry box.
import { pressNumbered } from "./pieces.js";

/**
 * @param {KeyboardEvent} event
 * @param {{element: HTMLElement, sitting: import("./sitting.js").Sitting, turn: import("./turn.js").Turn, menu: () => void}} table
 */
export function onTableKey(event, { element, sitting, turn, menu }) {
  const { key, target } = event;
  const entry = element.querySelector("#table-entry");
  const onControl = target instanceof Element && target.closest("button, a, summary");
  const blank = !turn.typed || turn.offered;
  const take = (/** @type {() => unknown} */ act) => {
    event.preventDefault();
    act();
  };

  if (key === "Escape")
    return take(blank && (turn.offered || !turn.chosen) && !turn.remark ? menu : () => turn.clear());
  if (key.toLowerCase() === "u" && blank) return take(() => sitting.undo());
  if (!(entry instanceof HTMLInputElement)) return pressNumbered(event, element);

  if (key === " ") {
    if (sitting.holding || (blank && !onControl)) take(() => sitting.moveOn());
  } else if (key === "?") {
    entry.focus({ preventScroll: true });
    take(() => turn.hint());
  } else if (key === "Delete" || (key === "Backspace" && turn.offered)) take(() => turn.clear());
  else if (key === "Enter" && !onControl) take(() => turn.confirm());
  else if (key.length === 1 || key === "Backspace") {
    if (turn.offered) turn.clear();
    entry.focus({ preventScroll: true });
  }
}
