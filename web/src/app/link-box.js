// A link to hand to somebody: shown, with buttons to copy it and to send it.
import { html, nothing } from "lit";
import { site } from "../runtime/site.js";
import { canShare, copyText, share } from "./files.js";

/** For an attribute in code that is to be copied. @param {string} text */
export const escaped = (text) => text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);

const select = (/** @type {Event} */ { target }) => /** @type {HTMLInputElement} */ (target).select();

/** Text to take away, with its button. */
export class CopyBox {
  /** The text last copied, and how that went. */
  #copied = { text: "", words: "" };
  #draw;

  /** @param {() => void} draw */
  constructor(draw) {
    this.#draw = draw;
  }

  /** @param {string} label @param {string} text @param {string} action @param {{primary?: boolean, before?: unknown, after?: unknown}} [buttons] */
  template(label, text, action, { primary = false, before = nothing, after = nothing } = {}) {
    const copy = async () => {
      const refused = "This browser would not copy it. Select the text and copy it yourself.";
      this.#copied = { text, words: (await copyText(text)) ? "Copied." : refused };
      this.#draw();
    };
    return html`<label class="field"><span>${label}</span><input readonly .value=${text} @focus=${select} /></label>
      <div class="row">
        ${before}
        <button class="button ${primary ? "primary" : ""}" @click=${copy}>${action}</button>
        ${after}
        <span role="status">${this.#copied.text === text ? this.#copied.words : ""}</span>
      </div>`;
  }
}

export class LinkBox {
  #box;

  /** @param {() => void} draw */
  constructor(draw) {
    this.#box = new CopyBox(draw);
  }

  /** @param {string} url @param {string} title @param {unknown} [more] further buttons */
  template(url, title, more = nothing) {
    const data = { title, url };
    const after = html`<button class="button" ?hidden=${!canShare(data)} @click=${() => share(data)}>Send link</button> ${more}`;
    return html`${this.#box.template("Link", url, "Copy link", { primary: true, after })}
      ${url.length > site.limits.link ? html`<p class="callout warning">This link has ${url.length.toLocaleString()} characters, and some chat programs cut such links. Email is safer.</p>` : nothing}`;
  }
}
