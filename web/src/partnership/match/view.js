// The Match tab. After `#match=` comes a stored match's id, or a friend's link.
import "../../table/panels.css";
import "../sessions.css";
import { render } from "lit";
import { cardOptions } from "../../app/card-options.js";
import { Task } from "../../app/task.js";
import { addressed } from "../sessions.js";
import { receive } from "./friends.js";
import { matchPage } from "./standing.js";
import { startPage } from "./starting.js";

/**
 * @typedef {object} Context
 * @property {import("../sessions.js").App} app
 * @property {() => void} draw
 * @property {HTMLElement} element
 * @property {import("../../app/card-options.js").CardOption[]} cards
 */

/** @param {HTMLElement} element @param {import("../sessions.js").App} app */
export function mount(element, app) {
  const { id, link } = addressed();
  /** @type {Task<() => unknown>} */
  const page = new Task(draw);

  function draw() {
    const meanwhile = link ? "Opening the link…" : "Getting ready…";
    render(
      page.template(meanwhile, (template) => template()),
      element,
    );
  }

  page.run(async () => {
    const [cards] = await Promise.all([cardOptions(app), app.store.sessions.all()]);
    const context = { app, draw, element, cards };
    if (!link) return id ? matchPage(context, id) : startPage(context);
    const { kept, news } = await receive(context, link);
    if (element.isConnected) app.navigate(`match=${kept}`, { replace: true });
    if (news) app.notify(news);
    return () => null;
  });
  return app.store.sessions.subscribe(draw);
}
