// The masthead, and the screen that the address names.
import { html, nothing, render } from "lit";
import { IS_FRAMED } from "../embed/framed.js";
import { downloaded, RELOAD } from "../runtime/failure.js";
import { createNotices, messageOf } from "./notices.js";
import { SCREENS } from "./screens.js";
import { suits } from "./suits.js";

/** @typedef {import("../runtime/python.js").Python} Python */
/**
 * What every screen is given.
 * @typedef {object} App
 * @property {Python} python
 * @property {import("./cards.js").CardStore} cards
 * @property {import("../store/store.js").Store} store
 * @property {import("./notices.js").Notify} notify
 * @property {(address: string, options?: {replace?: boolean}) => void} navigate the address without its `#`; "" is the open card
 */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

function addressedScreen() {
  const address = location.hash.slice(1).split("=")[0];
  return SCREENS.find((screen) => screen.addresses.includes(address)) ?? SCREENS[0];
}

/** @param {Python} python */
function drawMasthead({ status }) {
  const shown = addressedScreen();
  const link = (/** @type {import("./screens.js").Screen} */ screen) =>
    html`<a href="#${screen.addresses[0]}" aria-current=${screen === shown ? "page" : nothing}>${screen.title}</a>`;
  const progress = html`<span>${status.message || "Getting ready…"}</span>
    <progress aria-label="Loading" value=${status.fraction ?? nothing}></progress>`;
  const isEmbedded = IS_FRAMED && /^#(lesson|table)/.test(location.hash);
  byId("masthead").hidden = byId("colophon").hidden = isEmbedded || Boolean(shown.bare);
  render(
    html`<button class="button skip" @click=${() => byId("screen").focus()}>Skip to the content</button>
      <span class="brand"><span aria-hidden="true">${suits("♠♥")}</span> bridgecard</span>
      <nav aria-label="Screens">${SCREENS.filter((screen) => screen.listed).map(link)}</nav>
      <div class="loading" role="status">${status.state === "loading" ? progress : nothing}</div>`,
    byId("masthead"),
  );
}

/** Tells the style sheets how much of the window's height this part takes, as `--<id>-height`. @param {string} id */
function publishHeight(id) {
  const publish = () =>
    document.documentElement.style.setProperty(`--${id}-height`, `${byId(id).offsetHeight}px`);
  new ResizeObserver(publish).observe(byId(id), { box: "border-box" });
}

/** @param {Pick<App, "python" | "cards" | "store">} services @returns {App} */
export function startShell(services) {
  /** @type {import("./screens.js").CleanUp | void} */
  let cleanUp;
  let visit = 0;
  let visited = location.hash;
  const { notify, leaveScreen } = createNotices(byId("notices"));

  async function show() {
    const thisVisit = ++visit;
    if (location.hash !== visited) leaveScreen();
    visited = location.hash;
    const screen = addressedScreen();
    drawMasthead(app.python);
    const element = document.createElement("div");
    // The last screen stays in view until the next has been downloaded.
    byId("screen").ariaBusy = "true";
    try {
      const view = await downloaded("It", screen.load(), RELOAD).finally(() => {
        if (thisVisit === visit) byId("screen").ariaBusy = null;
      });
      if (thisVisit !== visit) return;
      cleanUp?.();
      cleanUp = undefined;
      document.title = `${screen.title} · bridgecard`;
      byId("screen").replaceChildren(element);
      if (thisVisit > 1) {
        byId("screen").focus({ preventScroll: true });
        scrollTo(0, 0);
      }
      const mounted = await view.mount(element, app);
      if (thisVisit === visit) cleanUp = mounted;
      else mounted?.();
    } catch (error) {
      app.notify(`This screen could not be shown. ${messageOf(error)}`, { kind: "error", actions: [reload] });
    }
  }

  const reload = { label: "Reload the page", run: () => location.reload() };
  /** @type {App} */
  const app = {
    ...services,
    notify,
    navigate(address, { replace = false } = {}) {
      if (location.hash.slice(1) === address) return;
      history[replace ? "replaceState" : "pushState"](
        null,
        "",
        address ? `#${address}` : location.pathname + location.search,
      );
      // An address that is only put right leaves no screen.
      if (replace) visited = location.hash;
      dispatchEvent(new HashChangeEvent("hashchange"));
    },
  };

  const retry = {
    label: "Try again",
    run() {
      app.python.retry();
      // Whatever the address asks for is tried again too.
      dispatchEvent(new HashChangeEvent("hashchange"));
    },
  };
  /** @type {(() => void) | undefined} */
  let dismissFailure;
  app.python.subscribe(({ state, message }) => {
    drawMasthead(app.python);
    if (state === "ready") dismissFailure?.();
    if (state === "failed")
      dismissFailure = app.notify(message, {
        kind: "error",
        topic: "python",
        lasting: true,
        actions: [retry],
      });
  });
  publishHeight("masthead");
  publishHeight("notices");
  addEventListener("hashchange", show);
  show();
  return app;
}
