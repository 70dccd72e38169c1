// What stands in the place of a card that cannot be shown. It needs no stylesheet, since none may have come.

import { causeOf } from "../runtime/failure.js";

const PANEL =
  "all: initial; display: block; padding: 16px 20px; border: 1px solid #8a8576; border-radius: 10px; " +
  "color-scheme: light dark; background: Canvas; color: CanvasText; font: 18px/1.45 system-ui, sans-serif; " +
  "direction: ltr; overflow-wrap: anywhere";

/** @param {string} tag @param {string} style @param {...(string | Node)} content */
function part(tag, style, ...content) {
  const element = document.createElement(tag);
  element.style.cssText = style;
  element.append(...content);
  return element;
}

/** @param {Element} card @param {ShadowRoot} root @param {Error} error */
export function showTrouble(card, root, error) {
  const noun = card.localName.replace("bridge-", "");
  const words = part("p", "margin: 0", part("b", "", `This ${noun} cannot be shown. `), error.message);
  words.setAttribute("role", "alert");
  const panel = Object.assign(part("div", PANEL, words), { lang: "en" });
  const cause = causeOf(error);
  if (cause) {
    const summary = part("summary", "padding: 11px 0; cursor: pointer", "For whoever runs this website");
    panel.append(part("details", "font-size: 16px", summary, part("div", "", cause)));
  }
  root.replaceChildren(panel);
  card.dispatchEvent(new ErrorEvent("error", { message: error.message, error }));
}
