// A link to hand to somebody: shown, with buttons to copy it and to send it.
import { html, nothing } from "lit";
import { site } from "../runtime/site.js";
import { canShare, copyText, share } from "./files.js";

/** For an attribute in code that is to be copied. @param {string} text */
export const escaped = (text) => text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);

const select = (/** @type {Event} */ { target }) => /** @type {HTMLInputElement} */ (target).select();

/** Text to take away, with its button. */
export class CopyBox {
  #copied = { text: "", words: "" };
  #draw;

  /** @param {() => void} draw */
  constructor(draw) {
    this.#draw = draw;
  }

  /** @param {string} label @param {string} text @param {string} action @param {unknown} [before] */
  template(label, text, action, before = nothing) {
    const copy = async () => {
      const refused = "This browser would not copy it. Select the text and copy it yourself.";
      this.#copied = { text, words: (await copyText(text)) ? "Copied." : refused };
      this.#draw();
    };
    return html`<label class="field"><span>${label}</span><input readonly .value=${text} @focus=${select} /></label>
      <div class="row">
        ${before}
        <button class=${action === "Copy link" && before === nothing ? "button primary" : "button"} @click=${copy}>${action}</button>
        <span role="status">${this.#copied.text === text ? this.#copied.words : ""}</span>
      </div>`;
  }
}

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
