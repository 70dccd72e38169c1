// Bid with partner. After `#together=` comes a link's data, or the id of a set that is kept here.
import "../../practice/practice.css";
import "../../practice/quiz.css";
import "./together.css";
import { html, render } from "lit";
import { messageOf } from "../../app/notices.js";
import { failure, waiting } from "../../app/parts.js";
import { homePage, linkBox } from "./home.js";
import { takeLink, takeRestored } from "./kept.js";
import { setPage } from "./set.js";

/** @typedef {{template: () => unknown, leave?: () => void}} Page */

/** @param {HTMLElement} element @param {import("./kept.js").App} app */
export function mount(element, app) {
  const { biddings, cards, removed, keeper } = app.store;
  const address = location.hash.split("=").slice(1).join("=");
  /** @type {Page} */
  let page = { template: () => waiting(address ? "Opening the boards…" : "Getting ready…") };
  let mounted = true;
  const draw = () =>
    void (mounted && render(html`<div class="stack together">${page.template()}</div>`, element));
  const context = { app, draw, element };
  const stops = [biddings, cards, removed, keeper].map((source) => source.subscribe(draw));

  /** @returns {Promise<Page>} */
  async function opened() {
    await Promise.all([biddings.all(), removed.all()]);
    if (!address) return homePage(context);
    const isKept = /^[0-9a-f]{16}$/.test(address);
    const { id, news } = isKept ? { id: address, news: [] } : await takeLink(app, location.hash);
    if (!biddings.held(id))
      throw new Error(
        "These boards are not in this browser. The address of the page does not hold them: ask your partner for the link that “Copy link” gives.",
      );
    await takeRestored(app, id);
    // A reload must not say the news again. The screen is not mounted afresh for this.
    if (mounted) history.replaceState(history.state, "", `#together=${id}`);
    return setPage(context, id, news);
  }

  function open() {
    const box = linkBox(context);
    opened()
      .catch((error) => ({
        template: () =>
          html`${failure(messageOf(error), open)} ${box()}<p><a href="#together">All your sets</a></p>`,
      }))
      .then((next) => {
        page = next;
        draw();
      });
  }

  open();
  draw();
  return () => {
    mounted = false;
    page.leave?.();
    for (const stop of stops) stop();
  };
}
