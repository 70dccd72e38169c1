// A link to hand to somebody: shown, with buttons to copy it and to send it.
import { html, nothing } from "lit";
import { site } from "../runtime/site.js";
import { canShare, copyText, share } from "./files.js";

export class LinkBox {
  /** The link last copied, and how that went. */
  #copied = { url: "", words: "" };
  #draw;

  /** @param {() => void} draw */
  constructor(draw) {
    this.#draw = draw;
  }

  /** @param {string} url @param {string} title @param {unknown} [more] further buttons */
  template(url, title, more = nothing) {
    const select = (/** @type {Event} */ { target }) => /** @type {HTMLInputElement} */ (target).select();
    const copy = async () => {
      const refused = "This browser would not copy it. Select the link and copy it yourself.";
      this.#copied = { url, words: (await copyText(url)) ? "Copied." : refused };
      this.#draw();
    };
    const data = { title, url };
    return html`<label class="field"><span>Link</span><input readonly .value=${url} @focus=${select} /></label>
      <div class="row">
        <button class="button primary" @click=${copy}>Copy link</button>
        <button class="button" ?hidden=${!canShare(data)} @click=${() => share(data)}>Send link</button>
        ${more}
        <span role="status">${this.#copied.url === url ? this.#copied.words : ""}</span>
      </div>
      ${url.length > site.limits.link ? html`<p class="callout warning">This link has ${url.length.toLocaleString()} characters, and some chat programs cut such links. Email is safer.</p>` : nothing}`;
  }
}
