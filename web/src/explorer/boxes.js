// The boxes of the Define form, for those who would rather not put a hand into words.
import { html } from "lit";
import { pip, SUIT_NAMES } from "../bridge/names.js";
import { menu } from "./menu.js";

/** @typedef {Py.LineForm["lengths"][string]} Range */

/** @param {unknown} shown @param {string} name @param {Range | null} range @param {number} most @param {(range: Range | null) => void} set */
function rangeBoxes(shown, name, range, most, set) {
  const ends = [range?.[0] || null, range?.[1] === most ? null : (range?.[1] ?? null)];
  const box = (/** @type {number} */ end, /** @type {string} */ label) => {
    const typed = (/** @type {Event} */ { target }) => {
      const { value } = /** @type {HTMLInputElement} */ (target);
      ends[end] = value === "" ? null : Number(value);
      set(ends.every((each) => each === null) ? null : ends);
    };
    // The attribute, not the property, so that drawing never rewrites what is being typed.
    return html`<input type="number" inputmode="numeric" min="0" max=${most} placeholder="any" aria-label="${name}, ${label}" value=${ends[end] ?? ""} @input=${typed} />`;
  };
  return html`<div class="explore-range"><span>${shown}</span>${box(0, "at least")}<span>to</span>${box(1, "at most")}</div>`;
}

/** @param {Py.LineForm} rule @param {(changes: Partial<Py.LineForm>) => void} set */
export function handBoxes(rule, set) {
  const setLength = (/** @type {string} */ suit, /** @type {Range | null} */ range) => {
    const { [suit]: _, ...others } = rule.lengths;
    set({ lengths: range ? { ...others, [suit]: range } : others });
  };
  return html`<fieldset>
      <legend>Anything that your words leave out</legend>
      <div class="explore-ranges">
        ${rangeBoxes("Points (HCP)", "Points", rule.hcp, 40, (hcp) => set({ hcp }))}
        ${Object.entries(SUIT_NAMES).map(([suit, name]) =>
          rangeBoxes(html`${pip(suit)} ${name}`, name, rule.lengths[suit], 13, (range) =>
            setLength(suit, range),
          ),
        )}
      </div>
    </fieldset>
    <div class="explore-menus">
      ${menu(
        "Shape",
        rule.balanced,
        [
          [null, "Any shape"],
          [true, "Balanced"],
          [false, "Not balanced"],
        ],
        (balanced) => set({ balanced }),
      )}
      ${menu(
        "Forcing",
        rule.forcing,
        [
          [false, rule.exact ? "Not forcing" : "As the words say"],
          [true, "For one round"],
          ["game", "To game"],
        ],
        (forcing) => set({ forcing }),
      )}
    </div>`;
}
