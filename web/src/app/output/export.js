// The Export dialog: a file for another program, after a look at what that program cannot hold.
import { html, nothing } from "lit";
import { contentOf, titleOf } from "../content.js";
import { openDialog } from "../dialog.js";
import { download, fileName } from "../files.js";
import { icon } from "../icons.js";
import { MENUS } from "../menus.js";
import { noteExport } from "../partners/versions.js";
import { choices, remarkList } from "../parts.js";
import { Task } from "../task.js";

/** @param {import("../shell.js").App} app @param {import("../cards.js").Card} card @param {string} [first] the format to start with */
export function openExport({ python, cards }, card, first) {
  /** @type {Task<Py.FileWritten>} */
  const written = new Task(() => dialog.draw());
  let [format] = MENUS.exports;
  let copied = "";
  let askings = 0;

  /** @param {string} to */
  function choose(to) {
    format = MENUS.exports.find((other) => other.to === to) ?? format;
    copied = "";
    written.run(() =>
      to === "bboalert" ? alerts() : python.call("editor.write", { card: contentOf(card), to }),
    );
  }

  /** In pieces: Python is given up on after a minute's silence, and other calls must not wait so long. */
  async function alerts() {
    const asked = ++askings;
    while (asked === askings && format.to === "bboalert") {
      const file = await python.call("system.alerts", { card: contentOf(card) });
      if (file) return file;
    }
    throw new Error("It was stopped.");
  }

  /** @param {NonNullable<typeof written.value>} result */
  function ready({ text, remarks }) {
    const { ending, label, system } = format;
    const type = ending?.endsWith(".json") ? "application/json" : "application/octet-stream";
    // A list of the system is no version of the card, for partner to send back.
    const leaving = () => system || noteExport(cards, card, format.to);
    const save = () => {
      download(new File([text], fileName(titleOf(card), ending ?? ""), { type }));
      leaving();
    };
    const copy = async () => {
      copied = await navigator.clipboard.writeText(text).then(
        () => "Copied.",
        () => "This browser would not copy it. Save the file instead.",
      );
      dialog.draw();
    };
    if (system)
      return html`${remarks.length ? html`<div class="callout losses" role="region" aria-label="About this file" tabindex="0">${remarkList(remarks)}</div>` : nothing}
        <p class="row">
          <button class="button primary" @click=${save}>${icon("save")} Save the file</button>
          <button class="button" ?hidden=${!navigator.clipboard} @click=${copy}>Copy the text</button>
          <span role="status">${copied}</span>
        </p>`;
    return html`${
      remarks.length
        ? html`<div class="callout warning losses" role="region" aria-label="What this format loses" tabindex="0">
            <p><b>What ${label} cannot hold as it is</b></p>
            ${remarkList(remarks)}
          </div>`
        : html`<p class="callout" role="status">Nothing is lost in this format.</p>`
    }
      <p>
        ${
          ending
            ? html`<button class="button primary" @click=${save}>${icon("save")} Save the file</button>`
            : html`<a class="button primary" href=${text} target="_blank" rel="noreferrer" @click=${leaving}>Open ${label}</a>`
        }
      </p>`;
  }

  const options = MENUS.exports.map(({ to, label }) => ({ value: to, label }));
  const dialog = openDialog(
    "Export the card",
    () =>
      html`${choices("Format", options, format.to, choose)} <p class="muted">${format.about}</p> ${written.template(format.to === "bboalert" ? "Going through your auctions. This can take a minute…" : "Converting…", ready)}`,
  );
  dialog.closed.then(() => askings++);
  choose(first ?? format.to);
}
