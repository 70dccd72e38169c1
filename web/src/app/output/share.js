// The Share dialog: a link that holds the whole card, and code for a website.
import { html, nothing } from "lit";
import { contentOf, titleOf, withoutRaw } from "../content.js";
import { openDialog } from "../dialog.js";
import { canShare, copyText, share } from "../files.js";
import { icon } from "../icons.js";
import { remarkList, tickBox } from "../parts.js";
import { Task } from "../task.js";

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);

/** @param {string} link @param {string} title */
function embedCodes(link, title) {
  const view = escaped(link.replace("#import=", "#view="));
  const script = escaped(new URL("embed.js", link).href);
  return {
    element: `<script src="${script}"></script>\n<bridge-card src="${escaped(link)}"></bridge-card>`,
    frame: `<iframe src="${view}" title="${escaped(title)}" width="100%" height="800"></iframe>`,
  };
}

/** @param {import("../shell.js").App} app @param {import("../cards.js").Card} card */
export function openShare({ python }, card) {
  const title = titleOf(card);
  const lean = withoutRaw(card);
  const hasRaw = JSON.stringify(lean.card_data) !== JSON.stringify(card.card_data);
  /** @type {Task<{text: string, remarks: import("../parts.js").Remark[]}>} */
  const link = new Task(() => dialog.draw());
  let raw = false;
  let copied = { text: "", worked: true };

  function makeLink(withRaw = false) {
    raw = withRaw;
    const params = { base: location.origin + location.pathname };
    link.run(() => python.call("editor.write", { card: raw ? contentOf(card) : lean, to: "link", params }));
  }

  /** Text to take away, with its button. @param {string} label @param {string} text @param {string} action @param {unknown} [before] */
  function copyable(label, text, action, before = nothing) {
    const select = (/** @type {Event} */ { target }) => /** @type {HTMLInputElement} */ (target).select();
    const copy = async () => {
      copied = { text, worked: await copyText(text) };
      dialog.draw();
    };
    const outcome = copied.worked
      ? "Copied."
      : "This browser would not copy it. Select the text and copy it yourself.";
    return html`<label class="field"><span>${label}</span><input readonly .value=${text} @focus=${select} /></label>
      <div class="row">
        ${before}
        <button class=${action === "Copy link" && before === nothing ? "button primary" : "button"} @click=${copy}>${action}</button>
        <span role="status">${copied.text === text ? outcome : ""}</span>
      </div>`;
  }

  /** @param {NonNullable<typeof link.value>} made */
  function ready({ text: url, remarks }) {
    const { element, frame } = embedCodes(url, title);
    const send = html`<button class="button primary" @click=${() => share({ title, url })}>${icon("share")} Send link</button>`;
    return html`${copyable("Link", url, "Copy link", canShare({ title, url }) ? send : nothing)}
      ${remarks.length ? html`<div class="callout warning">${remarkList(remarks)}</div>` : nothing}
      <details>
        <summary>Show this card on a website</summary>
        <div class="stack">
          ${copyable("Where the site allows scripts", element, "Copy embed code")}
          ${copyable("Where it does not", frame, "Copy embed code (iframe)")}
        </div>
      </details>`;
  }

  const dialog = openDialog(
    "Share the card",
    () => html`<p>The whole card is inside the link. Your partner gets a copy, so send a new link after you change it.</p>
      ${link.template("Making the link…", ready)}
      ${hasRaw ? tickBox("Include the file that it was imported from. This is bulky, and may hold a login name.", raw, makeLink) : nothing}`,
  );
  makeLink();
}
