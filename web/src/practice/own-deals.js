// The dialog in which a teacher picks her own deals for a lesson.
import { html, nothing } from "lit";
import { openDialog } from "../app/dialog.js";
import { Task } from "../app/task.js";
import { BoardChooser } from "../boards/chooser.js";

/**
 * @param {import("./store.js").App} app
 * @param {import("./store.js").CardChoice} card
 * @param {number} most
 * @param {(boards: Py.BoardJson[], title: string, fromAFile: boolean) => Promise<unknown>} take
 */
export function openOwnDeals(app, card, most, take) {
  const draw = () => dialog.draw();
  const chooser = new BoardChooser({ app, draw }, { most, sources: ["file", "saved"], asTheyAre: true });
  const adding = new Task(draw);
  const add = () =>
    adding.run(async () => {
      const { boards, title } = await chooser.boards(card);
      await take(boards, boards[0].title || title, chooser.source === "file");
      dialog.close();
    });
  const dialog = openDialog(
    "Add my own deals",
    () => html`<p>Each comes with its notes, auction, contract and play. Some hands may be unknown, or it may be an ending.</p>
      ${chooser.template(card)} ${adding.template("Adding them…", () => nothing)}
      <div class="dialog-foot row"><button class="button primary" ?disabled=${adding.busy} @click=${add}>Add to the lesson</button></div>`,
    { wide: true },
  );
}
