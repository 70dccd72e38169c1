// The Partnership screen: its tabs, each loaded when first opened.
import { html, nothing, render } from "lit";
import { downloaded, RELOAD } from "../runtime/failure.js";

/**
 * A tab is mounted like a screen, under the heading and the tabs. Its address is also in app/screens.js.
 * @type {{address: string, label: string, load: () => Promise<import("../app/screens.js").View>}[]}
 */
const TABS = [
  { address: "together", label: "Bid with partner", load: () => import("./together/view.js") },
  { address: "review", label: "Review", load: () => import("./review/view.js") },
  { address: "match", label: "Match", load: () => import("./match/view.js") },
  { address: "history", label: "History", load: () => import("./history/view.js") },
];

/** @param {HTMLElement} element @param {import("../app/shell.js").App} app */
export async function mount(element, app) {
  const address = location.hash.slice(1).split("=")[0];
  const tab = TABS.find((each) => each.address === address) ?? TABS[0];
  const link = (/** @type {typeof tab} */ each) =>
    html`<a href="#${each.address}" aria-current=${each === tab ? "true" : nothing}>${each.label}</a>`;
  const body = Object.assign(document.createElement("div"), { className: "stack" });
  render(
    html`<div class="page stack partnership">
      <h1 class="not-printed">Partnership</h1>
      <nav class="tabs not-printed" aria-label="Partnership">${TABS.map(link)}</nav>
      ${body}
    </div>`,
    element,
  );
  document.title = `${tab.label} · bridgecard`;
  return (await downloaded("It", tab.load(), RELOAD)).mount(body, app);
}
