import { html, render } from "lit";
import { titleOf } from "../app/cards.js";

/** @param {HTMLElement} element @param {import("../app/shell.js").App} app */
export function mount(element, { cards }) {
  const draw = () =>
    render(html`<h1 class="page">${cards.current ? titleOf(cards.current) : "No card is open"}</h1>`, element);
  draw();
  return cards.subscribe(draw);
}
