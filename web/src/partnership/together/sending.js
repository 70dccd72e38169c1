// What takes a set to partner: a link, a file where a link would be too long, or sheets of paper.
import { html, nothing } from "lit";
import { openDialog } from "../../app/dialog.js";
import { canShare, download, fileName, share } from "../../app/files.js";
import { icon } from "../../app/icons.js";
import { LinkBox } from "../../app/link-box.js";
import { printOptions } from "../../app/output/preview.js";
import { pdfButtons } from "../../app/output/print.js";
import { choices, tickBox } from "../../app/parts.js";
import { Task } from "../../app/task.js";
import { paperChoice } from "../../practice/parts.js";
import { pageAddress, site } from "../../runtime/site.js";
import { BOTH, heldSet } from "./kept.js";

/** @typedef {import("./kept.js").KeptSet} KeptSet */

/** The template of the link, which follows the set as it changes. @param {import("./kept.js").Context} context @param {string} id */
export function linkPanel({ app, draw }, id) {
  /** `brief` leaves out the cards. It is offered only where they make the link too long, and partner has them. @type {Task<{whole: string, brief?: string}>} */
  const making = new Task(draw);
  const box = new LinkBox(draw);
  let [madeFor, wantsWhole] = ["", false];

  /** @param {KeptSet} kept */
  async function make({ state, seat, sharesCards }) {
    const args = { state, sender: seat === BOTH ? "S" : seat, page: pageAddress() };
    const whole = await app.python.call("together.link", { ...args, brief: false });
    if (whole.length <= site.limits.link || !sharesCards) return { whole };
    return { whole, brief: await app.python.call("together.link", { ...args, brief: true }) };
  }

  /** @param {string} url @param {string} title */
  function asAFile(url, title) {
    const text = `Bridge boards to bid. Go to ${pageAddress()}#together and choose “Open partner's file”.\n\n${url}\n`;
    const files = [new File([text], fileName(title, ".txt"), { type: "text/plain" })];
    return html`<div class="row">
      <p>It is the cards that make it long. A file is never cut.</p>
      <button class="button" ?hidden=${!canShare({ files })} @click=${() => share({ files })}>${icon("share")} Send as a file</button>
      <button class="button" @click=${() => download(files[0])}>${icon("save")} Save as a file</button>
    </div>`;
  }

  /** @param {NonNullable<typeof making.value>} made */
  function ready({ whole, brief }) {
    const url = brief && !wantsWhole ? brief : whole;
    const { title } = heldSet(app, id).about;
    const setWhole = (/** @type {boolean} */ on) => {
      wantsWhole = on;
      draw();
    };
    const mail = `mailto:?subject=${encodeURIComponent(`Bridge: ${title}`)}&body=${encodeURIComponent(url)}`;
    const isLong = url.length > site.limits.link;
    return html`${box.template(url, title, isLong ? nothing : html`<a class="button" href=${mail}>Email it</a>`)}
      ${brief ? tickBox("Put the cards in the link. Partner needs them only on another device.", wantsWhole, setWhole) : nothing}
      ${isLong ? asAFile(url, title) : nothing}`;
  }

  return () => {
    const kept = heldSet(app, id);
    const wanted = [kept.state, kept.seat, kept.sharesCards].join();
    if (wanted !== madeFor) {
      [madeFor, making.value] = [wanted, undefined];
      // Not while this is being drawn.
      queueMicrotask(() => making.run(() => make(kept)));
    }
    return making.template("Making the link…", ready);
  };
}

/** @param {import("./kept.js").App} app @param {KeptSet} kept */
export function openSheets({ python }, { state, about, seat }) {
  const sheets = [
    { value: "S", label: "South's hands" },
    { value: "N", label: "North's hands" },
    { value: "SN", label: "Both", about: "On separate pages" },
  ];
  /** @type {Task<File>} */
  const file = new Task(() => dialog.draw());
  let chosen = seat === BOTH ? "SN" : seat;

  function make(seats = chosen) {
    chosen = seats;
    file.run(async () => {
      const made = await python.call("together.sheets", {
        state,
        seats: [...seats],
        paper: printOptions().paper,
      });
      const whose = { S: "South", N: "North" }[seats] ?? "South and North";
      return new File([made], fileName(`${whose} - ${about.title}`, ".pdf"), { type: "application/pdf" });
    });
  }

  const dialog = openDialog(
    "Print sheets",
    () => html`${choices("Whose sheet", sheets, chosen, make)} ${paperChoice(() => make())}
      ${chosen === seat ? nothing : html`<p>Printing shows the pages first. To keep from seeing partner's hands, save the PDF or send it.</p>`}
      ${about.opponents ? html`<p class="callout">Paper cannot answer your calls. Each sheet lists the calls that the opponent on your right made against two robots, for you to make if they are legal.</p>` : nothing}
      ${file.template("Making the sheets…", (made) => pdfButtons(made))}`,
  );
  make();
}
