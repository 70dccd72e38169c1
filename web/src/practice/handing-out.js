// The dialogs that take a lesson to its pupils: as a link, on paper, or as a file.
import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { openDialog } from "../app/dialog.js";
import { typed } from "../app/fields.js";
import { download, fileName } from "../app/files.js";
import { CopyBox, escaped, LinkBox } from "../app/link-box.js";
import { printOptions } from "../app/output/preview.js";
import { pdfButtons } from "../app/output/print.js";
import { choices, counted, tickBox } from "../app/parts.js";
import { preferences } from "../app/preferences.js";
import { Task } from "../app/task.js";
import { FRAME_ALLOWS, FRAME_NAME } from "../embed/framed.js";
import { pageAddress, siteUrl } from "../runtime/site.js";
import { drive } from "../solver/index.js";
import { newId } from "../store/kinds.js";
import { paperChoice, titleOfLesson } from "./parts.js";

/** @typedef {import("./store.js").App} App */

/** @type {{value: Py.Args<"lessons.export">["to"], label: string, about: string}[]} */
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
  link.run(() => python.call("lessons.link", { lesson, page: pageAddress() }));
}

/** @param {App} app @param {Py.LessonDraft} lesson @param {string} what */
export function openEmbed({ python }, lesson, what) {
  /** @type {Task<string>} */
  const link = new Task(() => dialog.draw());
  const box = new CopyBox(() => dialog.draw());
  const ready = (/** @type {string} */ url) => {
    const [src, title] = [escaped(url), escaped(titleOfLesson(lesson))];
    const element = `<script src="${escaped(siteUrl("embed.js"))}"></script>\n<bridge-lesson title="${title}" src="${src}"></bridge-lesson>`;
    const frame = `<iframe name="${FRAME_NAME}" title="${title}" width="100%" height="760" loading="lazy" allow="${FRAME_ALLOWS}" src="${src}"></iframe>`;
    return html`${box.template("Where the site allows scripts", element, "Copy embed code")}
      ${box.template("Where it does not", frame, "Copy embed code (iframe)")}`;
  };
  const dialog = openDialog(
    `Put ${what} on a website`,
    () => html`<p>Paste this into your page, and visitors bid or play it there. Copy it again after you change the lesson.</p>
      ${link.template("Making the code…", ready)}`,
  );
  link.run(() => python.call("lessons.link", { lesson, page: pageAddress() }));
}

/** For a pupil. @param {App} app @param {Py.LessonJson} lesson @param {Record<string, Py.Tries>} tries */
export function openResults({ python }, lesson, tries) {
  /** @type {Task<string>} */
  const link = new Task(() => dialog.draw());
  const box = new LinkBox(() => dialog.draw());
  /** @type {{name: string, sender: string}} */
  const pupil = { name: "", sender: newId(), ...preferences.get("pupil") };
  const make = () => {
    preferences.set("pupil", pupil);
    const args = { lesson, tries, pupil: pupil.name, sender: pupil.sender, page: pageAddress() };
    if (pupil.name.trim()) link.run(() => python.call("lessons.results_link", args), { keep: true });
    else dialog.draw();
  };
  const type = (/** @type {Event} */ event) => {
    pupil.name = typed(event);
    make();
  };
  const ready = (/** @type {string} */ url) => box.template(url, `${titleOfLesson(lesson)}: ${pupil.name}`);
  const dialog = openDialog(
    "Send my results",
    () => html`<p>The link holds your name, and your first try at ${counted(Object.keys(tries).length, "board")}. Send it to your teacher. You can send another when you have done more.</p>
      <label class="field"><span>Your name</span><input maxlength="60" autocomplete="name" .value=${live(pupil.name)} @input=${type} /></label>
      ${pupil.name.trim() ? link.template("Making the link…", ready) : nothing}`,
  );
  make();
}

/** @param {App} app @param {Py.LessonDraft} lesson */
export function openExport({ python }, lesson) {
  /** @type {Task<File>} */
  const file = new Task(() => dialog.draw());
  const options = { to: FORMATS[0].value, rotate: false, makeable: false };
  /** The tricks that can be made, by the deal. @type {Record<string, number[]>} */
  const solved = {};
  let making = new AbortController();
  let meanwhile = "";
  /** What a LIN file of this lesson loses. @type {string[]} */
  let losses = [];

  /** @param {AbortSignal} signal */
  async function solve(signal) {
    for (const [at, { deal }] of lesson.boards.entries()) {
      meanwhile = `Solving board ${at + 1} of ${lesson.boards.length}…`;
      dialog.draw();
      solved[deal] ??= await drive(python, "lessons.makeable", { deal }, signal);
    }
    return solved;
  }

  /** @param {Partial<typeof options>} [changes] */
  function make(changes) {
    const { to, rotate, makeable } = Object.assign(options, changes);
    making.abort();
    making = new AbortController();
    meanwhile = "Bidding the boards…";
    file.run(async () => {
      const made = await python.call("lessons.export", {
        lesson,
        to,
        rotate,
        paper: printOptions().paper,
        solved: makeable && to === "pdf" ? await solve(making.signal) : null,
      });
      if (to === "lin") losses = await python.call("lessons.lin_losses", { lesson });
      const type = to === "pdf" ? "application/pdf" : "application/octet-stream";
      return new File([made], fileName(lesson.title || "Lesson", `.${to}`), { type });
    });
  }

  const warning = () =>
    html`<div class="callout warning stack" role="status">${losses.map((loss) => html`<p>${loss}</p>`)}<p>PBN keeps all that you set.</p></div>`;
  const save = (/** @type {File} */ made) =>
    html`${options.to === "lin" && losses.length ? warning() : nothing}
      <p><button class="button primary" @click=${() => download(made)}>Save ${options.to.toUpperCase()}</button></p>`;
  const dialog = openDialog(
    "Print or export",
    () => html`${choices("What to make", FORMATS, options.to, (to) => make({ to }))}
      ${options.to === "pdf" ? paperChoice(make) : nothing}
      ${options.to === "pdf" ? tickBox("Show makeable contracts and par", options.makeable, (makeable) => make({ makeable })) : nothing}
      ${tickBox("Move the key hand round the table: South, West, North, East", options.rotate, (rotate) => make({ rotate }))}
      ${file.template(meanwhile, options.to === "pdf" ? pdfButtons : save)}`,
  );
  dialog.closed.then(() => making.abort());
  make();
}
