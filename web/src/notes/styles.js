// The editor's styles come with its script, since a style sheet would be added to the one that every visitor loads.
import signs from "./signs.css" with { type: "text" };

/** @param {Document | ShadowRoot} root @param {string} styles */
export function adoptStyles(root, styles) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(signs + styles);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
