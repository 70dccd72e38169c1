// The Print dialog. The PDF is made ahead, since a share sheet opens only straight after a tap.
import { html, nothing } from "lit";
import { withValues } from "../../editor/settings.js";
import { addFiles } from "../arrivals.js";
import { contentOf, titleOf, withoutRaw } from "../content.js";
import { openDialog } from "../dialog.js";
import { canShare, download, fileName, pickFiles, share } from "../files.js";
import { icon } from "../icons.js";
import { MENUS } from "../menus.js";
import { messageOf } from "../notices.js";
import { noteExport } from "../partners/versions.js";
import { choices, counted, failure, remarkList, tickBox } from "../parts.js";
import { home } from "../place/place.js";
import { preferences } from "../preferences.js";
import { suits } from "../suits.js";
import { Task } from "../task.js";
import { blankFor, isForgotten, setForgotten } from "./blanks.js";
import { layoutOf, Preview, printOptions, printParams } from "./preview.js";

/** @typedef {import("../shell.js").App} App */

/** @type {{value: import("./preview.js").Paper, label: string}[]} */
export const PAPERS = [
  { value: "letter", label: "Letter" },
  { value: "a4", label: "A4" },
];

/** @param {import("../cards.js").Card} card @param {BridgeCard.RunParams<import("./preview.js").PrintOptions["to"]>} params */
async function makePdf(card, params) {
  // window.card adds any blank that the site was built with.
  const { output, diagnostics } = await window.card.run(contentOf(card), params);
  if (!output) throw new Error(diagnostics[0]?.message);
  // A pair who play under two bodies keep a file for each.
  const { label, paper } = layoutOf(params);
  const name = fileName(titleOf(card), paper ? ` (${label}).pdf` : ".pdf");
  return new File([output], name, { type: "application/pdf" });
}

/** A tablet prints from its share sheet; a computer, from its PDF viewer. @param {File} file */
async function print(file) {
  const files = [file];
  if (matchMedia("(pointer: coarse)").matches && canShare({ files }) && (await share({ files }))) return;
  if (navigator.pdfViewerEnabled === false || !open(URL.createObjectURL(file))) download(file);
}

/** @param {File | undefined} file @param {() => unknown} [leaving] is told when it is printed, saved or sent */
export function pdfButtons(file, leaving) {
  const files = file ? [file] : [];
  const by = (/** @type {(file: File) => unknown} */ send) => () => {
    if (!file) return;
    send(file);
    leaving?.();
  };
  return html`<div class="row">
    <button class="button primary" ?disabled=${!file} @click=${by(print)}>${icon("print")} Print</button>
    <button class="button" ?disabled=${!file} @click=${by(download)}>${icon("save")} Save PDF</button>
    <button class="button" ?hidden=${!file || !canShare({ files })} @click=${by(() => share({ files }))}>
      ${icon("share")} Send PDF
    </button>
  </div>`;
}

/** @param {App} app @param {import("../cards.js").CardRecord} card @param {() => void} onClose */
export function openPrint(app, card, onClose) {
  const draw = () => dialog.draw();
  const preview = new Preview(app.python, 1500, draw);
  /** @type {Task<File>} */
  const pdf = new Task(draw);
  let official = false;
  let forgotten = false;
  let enlarged = false;
  /** One at a time, each on the card that the last has left. */
  let edits = Promise.resolve();
  /** @type {unknown} */
  let trouble = nothing;
  let options = printOptions();
  const chosen = () => layoutOf(options);
  // The PDF, and its code, hold the card.
  const leaving = () => noteExport(app.cards, card, "pdf");

  /** @param {Partial<typeof options>} [changes] */
  function refresh(changes) {
    options = { ...options, ...changes };
    if (changes) preferences.set("print", { ...preferences.get("print"), ...changes });
    const params = printParams(options);
    pdf.run(async () => {
      await edits;
      preview.show(card, options);
      const template = await blankFor(app, chosen().form);
      official = Boolean(template);
      forgotten = await isForgotten(app, chosen().form ?? "");
      return makePdf(card, { ...params, ...(template && { template }) });
    });
  }

  /** @param {string} failed what to say if it fails @param {(latest: typeof card) => Promise<Record<string, unknown>>} valuesFor */
  function edit(failed, valuesFor) {
    const keep = async () => {
      const latest = (await app.cards.get(card.id)) ?? card;
      card = { ...latest, ...withValues(latest, await valuesFor(latest)) };
      app.cards.change(card, { id: card.id });
    };
    trouble = nothing;
    edits = edits.then(keep).catch((error) => {
      trouble = failure(`${failed} ${messageOf(error)}`, () => edit(failed, valuesFor));
    });
    refresh();
  }

  /** @param {Py.PrintedBox} box @param {string | null} words */
  function keepWords({ key, label, written }, words) {
    edit("Your words were not kept.", (latest) =>
      app.python.call("preview.reword", { card: withoutRaw(latest), key, label, written, words }),
    );
  }

  function classTemplate() {
    const asked = preview.classToConfirm;
    if (!asked) return nothing;
    const confirm = () => edit("The colour was not kept.", async () => asked.values);
    return html`<div class="callout stack">
      <p>${suits(asked.text)}</p>
      <p><button class="button" @click=${confirm}>Confirm ${asked.name}</button></p>
    </div>`;
  }

  /** @param {Py.PrintedBox} box */
  async function reword(box) {
    trouble = nothing;
    try {
      // An ACBL player never needs it.
      const { openRewording } = await import("./rewording.js");
      openRewording(preview.boxes, box.key, keepWords);
    } catch (error) {
      trouble = failure(`The box could not be opened. ${messageOf(error)}`, () => reword(box));
    }
    draw();
  }

  function previewTemplate() {
    const { boxes } = preview;
    const enlarge = (/** @type {boolean} */ on) => {
      enlarged = on;
      draw();
    };
    if (!boxes.length) return preview.template();
    return html`<div class="row">
        <button class="button" @click=${() => reword(boxes[0])}>Reword a box</button>
        ${tickBox("Show it larger", enlarged, enlarge)}
        <span class="muted small">Tap any box to reword it.${enlarged ? " Slide the card sideways for the rest." : ""}</span>
      </div>
      ${trouble}
      <div class="stack sheets" role="group" aria-label="The card's pages" tabindex="0">
        ${preview.template(reword)}
      </div>`;
  }

  /** @param {string} form */
  function blankTemplate(form) {
    const forget = (/** @type {boolean} */ on) => setForgotten(app, form, on).then(() => refresh());
    const choose = async () => {
      const files = await pickFiles();
      if (!files.length) return;
      await addFiles(app, files);
      // The notice that says what the file was lies behind the dialog.
      if (await blankFor(app, form)) refresh();
      else dialog.close();
    };
    return official
      ? html`<p class="small">Your official blank is filled in. The picture shows our drawing of it.</p>
          <p><button class="button" @click=${() => forget(true)}>Forget the blank</button></p>`
      : html`<p class="row">
          <button class="button quiet" @click=${choose}>Use the ACBL's own blank PDF…</button>
          <button class="button quiet" ?hidden=${!forgotten} @click=${() => forget(false)}>Bring back the blank</button>
        </p>`;
  }

  function ready() {
    const { warnings } = preview;
    if (!warnings) return nothing;
    if (!warnings.length) return html`<p class="muted" role="status">The PDF is ready.</p>`;
    const outdated = preview.boxes.find((box) => box.outdated);
    return html`<div class="callout warning losses" role="status" tabindex="0">
      <p><b>The PDF is ready, but check ${warnings.length > 1 ? "these" : "this"} first</b></p>
      ${remarkList(warnings)}
      ${outdated ? html`<p><button class="button" @click=${() => reword(outdated)}>Check my words</button></p>` : nothing}
    </div>`;
  }

  function body() {
    const { form, large_print, paper } = chosen();
    const isUsual = (/** @type {{to: string}} */ { to }) =>
      Number(home().prints.some((usual) => usual === to));
    const layouts = [...MENUS.prints]
      .sort((a, b) => isUsual(b) - isUsual(a))
      .map(({ to, label, about }) => ({ value: to, label, about }));
    const { remarks } = preview;
    return html`<div class="printing ${enlarged && preview.boxes.length ? "enlarged" : ""}">
      <div class="stack">
        ${pdfButtons(pdf.value, leaving)}
        <div class="printing-state">
          ${pdf.template("Making the PDF…", ready)}
        </div>
        ${choices("Layout", layouts, options.to, (to) => refresh({ to }))}
        ${classTemplate()}
        ${large_print ? tickBox("Large print", options.large_print, (on) => refresh({ large_print: on })) : nothing}
        ${tickBox("Add a QR code that opens the card on a phone", options.qr_code, (on) => refresh({ qr_code: on }))}
        ${form ? blankTemplate(form) : nothing} 
        ${
          paper
            ? html`<p class="small muted">It is on A4. For both sides of one sheet, tell the printer to flip on the short edge.</p>`
            : choices("Paper", PAPERS, options.paper, (paper) => refresh({ paper }))
        }
        ${
          remarks.length
            ? html`<details><summary>${counted(remarks.length, "note")} on what goes where</summary>${remarkList(remarks)}</details>`
            : nothing
        }
      </div>
      <div class="stack">${previewTemplate()}</div>
    </div>`;
  }

  const dialog = openDialog("Print the card", body, { wide: true });
  dialog.closed.then(() => {
    preview.dispose();
    onClose();
  });
  refresh();
}
