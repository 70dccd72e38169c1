// Arrow keys within a group of buttons, which is then one stop for Tab.

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A `keydown` handler for the group. @param {KeyboardEvent} event */
export function moveWithArrows(event) {
  const group = /** @type {HTMLElement} */ (event.currentTarget);
  const buttons = [...group.querySelectorAll("button")].filter(
    (button) => !button.disabled && button.offsetParent,
  );
  const at = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
  if (at < 0 || event.altKey || event.metaKey) return;
  const from = centre(buttons[at]);
  const nearest = (/** @type {number} */ way) => {
    const far = (/** @type {Element} */ to) =>
      Math.abs(centre(to).x - from.x) + 3 * Math.abs(centre(to).y - from.y);
    return buttons.filter((to) => (centre(to).y - from.y) * way > 20).sort((a, b) => far(a) - far(b))[0];
  };
  /** @type {Record<string, () => HTMLElement | undefined>} */
  const moves = {
    ArrowLeft: () => buttons.at(at - 1),
    ArrowRight: () => buttons[(at + 1) % buttons.length],
    ArrowUp: () => nearest(-1),
    ArrowDown: () => nearest(1),
    Home: () => buttons[0],
    End: () => buttons.at(-1),
  };
  if (!Object.hasOwn(moves, event.key)) return;
  event.preventDefault();
  moves[event.key]()?.focus();
}
