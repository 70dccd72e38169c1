// A double tap is one tap. For a moment after a button is pressed, a clear shield lies under the finger, so a second
// tap reaches neither that button nor whatever has taken its place. A button that is meant to be pressed again and
// again says so with `data-repeats`.

/** Slower than a double click, since an older finger is. */
const SHIELDED_MS = 600;
const RADIUS_PX = 20;

const shield = document.createElement("div");
shield.addEventListener("mousedown", (event) => event.preventDefault());
shield.addEventListener("click", (event) => event.stopPropagation());
/** The element that the shield is for, while it is up. @type {HTMLElement | undefined} */
let shielded;
let timer = 0;

/** For when a dialog opens or closes: nothing outside an open one can be tapped, and what is under the finger is new. */
export function keepShieldOnTop() {
  if (!shielded) return;
  ([...shielded.querySelectorAll("dialog[open]")].at(-1) ?? shielded).append(shield);
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    shielded = undefined;
    shield.remove();
  }, SHIELDED_MS);
}

/** @param {HTMLElement} root */
export function steadyTaps(root) {
  const raise = (/** @type {MouseEvent} */ { target, detail, clientX, clientY }) => {
    const pressed = target instanceof Element && target.closest("button, a[href], summary");
    // A click that no pointer made comes from the keyboard, or from a script.
    if (!pressed || !detail || pressed.matches("[data-repeats], [aria-disabled=true]")) return;
    shield.style.cssText = `position: fixed; z-index: 2147483647; left: ${clientX - RADIUS_PX}px; top: ${clientY - RADIUS_PX}px;
      width: ${2 * RADIUS_PX}px; height: ${2 * RADIUS_PX}px; margin: 0; cursor: pointer; touch-action: manipulation;
      user-select: none; -webkit-user-select: none; -webkit-tap-highlight-color: transparent`;
    shielded = root;
    keepShieldOnTop();
  };
  root.addEventListener("click", raise, { capture: true });
}
