// #view=…: a card on show, read-only, for an iframe on a site that allows no scripts. It stores no card.

import { html, render } from "lit";
import { renderReadOnly } from "../editor/read-only.js";
import { readCard } from "./source.js";

/** @param {HTMLElement} element */
export async function mount(element) {
  const link = location.hash;
  const shown = document.createElement("div");
  /** @param {unknown} content */
  const draw = (content) =>
    render(
      html`<div class="page stack"><h1 class="visually-hidden">Convention card</h1>${content}</div>`,
      element,
    );

  draw(html`<p role="status">Loading the card…</p>`);
  try {
    renderReadOnly(shown, await readCard(link));
    const copy = link.replace("#view=", "#import=");
    draw(
      html`${shown}<p><a class="button" href=${copy} target="_blank" rel="noopener">Open my own copy</a></p>`,
    );
  } catch (error) {
    draw(
      html`<p class="panel" role="alert">This card cannot be shown. ${/** @type {Error} */ (error).message}</p>`,
    );
  }
}
