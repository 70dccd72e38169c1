// Records that could not be used, and were set aside.
import { html, nothing } from "lit";
import { download } from "../files.js";
import { counted } from "../parts.js";
import { offerUndo } from "../removed.js";

/** @param {import("../shell.js").App} app */
export function damagedPanel(app) {
  const { damaged, bin } = app.store;
  const records = damaged.list;
  if (!records.length) return nothing;
  const nouns = records.map(({ noun }) => noun);
  const what = [...new Set(nouns)].map((noun) => counted(nouns.filter((each) => each === noun).length, noun));
  const save = () => {
    const text = records
      .map(({ noun, updated, text }) => `A ${noun}, set aside ${updated}:\n${text}\n`)
      .join("\n");
    download(new File([text], "damaged records.txt", { type: "text/plain" }));
  };
  const remove = () => {
    const ids = records.map(({ id }) => id);
    offerUndo(app, bin.remove(damaged, ids, counted(ids.length, "damaged record")), "They are deleted.");
  };
  return html`<section class="panel stack">
    <h2>Set aside</h2>
    <p>
      Damaged in this browser's storage: ${what.join(", ")}. Whatever could be used is still in its place.
      A backup made earlier may have the rest. Each is kept here just as it was found.
    </p>
    <div class="row">
      <button class="button" @click=${save}>Download as text</button>
      <button class="button quiet danger" @click=${remove}>Delete what is set aside</button>
    </div>
  </section>`;
}
