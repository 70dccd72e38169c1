// The dialogs that take a lesson to its pupils: as a link, on paper, or as a file.
import { html, nothing } from "lit";
import { openDialog } from "../app/dialog.js";
import { download, fileName } from "../app/files.js";
import { LinkBox } from "../app/link-box.js";
import { printOptions } from "../app/output/preview.js";
import { pdfButtons } from "../app/output/print.js";
import { choices, tickBox } from "../app/parts.js";
import { Task } from "../app/task.js";
import { paperChoice } from "./parts.js";

/** @typedef {import("./store.js").App} App */

/** @type {{value: Py.Args<"practice.export_lesson">["to"], label: string, about: string}[]} */
const FORMATS = [
  { value: "pdf", label: "Hand records", about: "The deals, then their auctions and notes" },
  { value: "pbn", label: "PBN", about: "For dealing machines and most programs" },
  { value: "lin", label: "LIN", about: "For Bridge Base Online" },
];

/** @param {App} app @param {Py.LessonDraft} lesson */
export function openLink({ python }, lesson) {
  /** @type {Task<string>} */
  const link = new Task(() => dialog.draw());
  const box = new LinkBox(() => dialog.draw());
  const ready = (/** @type {string} */ url) =>
    box.template(url, lesson.title, html`<a class="button" href=${url}>Try it as a pupil</a>`);

  const dialog = openDialog(
    "Link for pupils",
    () => html`<p>The card, the deals and your notes are all inside the link. Send a new one after you change the lesson.</p>
      ${link.template("Making the link…", ready)}`,
  );
  link.run(() => python.call("practice.lesson_link", { lesson, page: location.origin + location.pathname }));
}

/** @param {App} app @param {Py.LessonDraft} lesson */
export function openExport({ python }, lesson) {
  /** @type {Task<File>} */
  const file = new Task(() => dialog.draw());
  const options = { to: FORMATS[0].value, rotate: false };

  /** @param {Partial<typeof options>} [changes] */
  function make(changes) {
    const { to, rotate } = Object.assign(options, changes);
    file.run(async () => {
      const made = await python.call("practice.export_lesson", {
        lesson,
        to,
        rotate,
        paper: printOptions().paper,
      });
      const type = to === "pdf" ? "application/pdf" : "application/octet-stream";
      return new File([made], fileName(lesson.title || "Lesson", `.${to}`), { type });
    });
  }

  const save = (/** @type {File} */ made) =>
    html`<p><button class="button primary" @click=${() => download(made)}>Save ${options.to.toUpperCase()}</button></p>`;
  const dialog = openDialog(
    "Print or export",
    () => html`${choices("What to make", FORMATS, options.to, (to) => make({ to }))}
      ${options.to === "pdf" ? paperChoice(make) : nothing}
      ${tickBox("Move the key hand round the table: South, West, North, East", options.rotate, (rotate) => make({ rotate }))}
      ${file.template("Bidding the boards…", options.to === "pdf" ? pdfButtons : save)}`,
  );
  make();
}
