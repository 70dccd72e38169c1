// The Share dialog: a link that holds the whole card, its QR code, and code for a website.
import { html, nothing } from "lit";
import { settingsOf } from "../../editor/settings.js";
import { TABLES } from "../../meaning/relations.js";
import { exportOf } from "../../runtime/export.js";
import { pageAddress, site } from "../../runtime/site.js";
import { contentOf, titleOf, withoutRaw } from "../content.js";
import { openDialog } from "../dialog.js";
import { canShare, download, fileName, share } from "../files.js";
import { icon } from "../icons.js";
import { CopyBox, escaped } from "../link-box.js";
import { MENUS } from "../menus.js";
import { linkSuffix } from "../partners/versions.js";
import { tickBox } from "../parts.js";
import { child } from "../patches.js";
import { Task } from "../task.js";

/** @param {string} link @param {string} title */
function embedCodes(link, title) {
  const view = escaped(link.replace("#import=", "#view="));
  const script = escaped(new URL("embed.js", link).href);
  return {
    element: `<script src="${script}"></script>\n<bridge-card src="${escaped(link)}"></bridge-card>`,
    frame: `<iframe src="${view}" title="${escaped(title)}" width="100%" height="800"></iframe>`,
  };
}

/** @param {string} url @param {import("../cards.js").Card} card */
async function codeOf(url, card) {
  const library = await import("./qr.js").catch(() => null);
  if (!library)
    return html`<p class="muted">The QR code could not be loaded. Check the connection, and reload the page.</p>`;
  const code = library.qrCode(url);
  const hasNotes = settingsOf(card).agreements.some((entry) => child(entry, "id") === TABLES.systemNotes);
  const why = hasNotes
    ? ", because its system notes travel with it. A file or a printed PDF holds them all"
    : "";
  return code
    ? html`<p>Or point a phone's camera at this code.</p>${code}`
    : html`<p class="callout">This card is too big for a QR code${why}.</p>`;
}

/** @param {import("../cards.js").Card} card @param {string} reason */
function fileOffer(card, reason) {
  const ending = MENUS.exports.find(({ to }) => to === "card")?.ending ?? "";
  const text = JSON.stringify(exportOf(card), null, 2);
  const files = [new File([text], fileName(titleOf(card), ending), { type: "application/json" })];
  return html`<div class="callout warning stack">
    <p>${reason}</p>
    <div class="row">
      <button class="button" ?hidden=${!canShare({ files })} @click=${() => share({ files })}>${icon("share")} Send as a file</button>
      <button class="button" @click=${() => download(files[0])}>${icon("save")} Save as a file</button>
    </div>
  </div>`;
}

/** @param {import("../shell.js").App} app @param {import("../cards.js").Card} card */
export function openShare({ python, cards }, card) {
  const title = titleOf(card);
  const lean = withoutRaw(card);
  const hasRaw = JSON.stringify(lean.card_data) !== JSON.stringify(card.card_data);
  /** @type {Task<{url: string, code: unknown, offer: unknown}>} */
  const link = new Task(() => dialog.draw());
  let raw = false;
  const box = new CopyBox(() => dialog.draw());

  function makeLink(withRaw = false) {
    raw = withRaw;
    const sent = raw ? contentOf(card) : lean;
    link.run(async () => {
      const params = { base: pageAddress() };
      const { text } = await python.call("editor.write", { card: sent, to: "short-link", params });
      const url = text + (await linkSuffix(cards, card));
      const risk = `The link is ${url.length.toLocaleString("en")} characters long, and some mail and chat programs cut such links. A file is safer.`;
      const offer = url.length >= site.limits.link ? fileOffer(sent, risk) : nothing;
      return { url, offer, code: await codeOf(url, sent) };
    });
  }

  /** @param {NonNullable<typeof link.value>} made */
  function ready({ url, code, offer }) {
    const { element, frame } = embedCodes(url, title);
    const send = html`<button class="button primary" @click=${() => share({ title, url })}>${icon("share")} Send link</button>`;
    return html`${box.template("Link", url, "Copy link", canShare({ title, url }) ? { before: send } : { primary: true })}
      ${offer} ${code}
      <details>
        <summary>Show this card on a website</summary>
        <div class="stack">
          ${box.template("Where the site allows scripts", element, "Copy embed code")}
          ${box.template("Where it does not", frame, "Copy embed code (iframe)")}
        </div>
      </details>`;
  }

  const dialog = openDialog(
    "Share the card",
    () => html`<p>The whole card is inside the link. Your partner gets a copy, so send a new link after you change it.</p>
      ${link.template("Making the link…", ready)}
      ${link.error ? fileOffer(lean, "A file holds the whole card too.") : nothing}
      ${hasRaw ? tickBox("Include the file that it was imported from. This is bulky, and may hold a login name.", raw, makeLink) : nothing}`,
  );
  makeLink();
}
