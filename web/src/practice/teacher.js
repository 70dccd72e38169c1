// The page on which a teacher prepares a lesson.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { menu, typed } from "../app/fields.js";
import { icon } from "../app/icons.js";
import { offerUndo, removedPanel } from "../app/removed.js";
import { whyNotSaved } from "../app/safekeeping.js";
import { Task } from "../app/task.js";
import { downloaded, RELOAD } from "../runtime/failure.js";
import { newId } from "../store/kinds.js";
import { words } from "../table/pieces.js";
import { classes, lessonIdOf, pupilsIn } from "./class.js";
import { openEmbed, openExport, openLink } from "./handing-out.js";
import { firstBoard, numberingTick } from "./numbering.js";
import { OrderForm } from "./order-form.js";
import { openOwnDeals } from "./own-deals.js";
import { newSeed, ROLES, titleOfLesson } from "./parts.js";
import { ProblemSearch } from "./problem-search.js";
import { SetBoard } from "./set-board.js";

/** @typedef {import("./parts.js").Context} Context */
/** @typedef {import("./store.js").Draft} Draft */
/** @typedef {import("./store.js").Source} Source */

const TO_ORDER = "order";
const PROBLEMS = "problems:";
const COUNTS = [1, 2, 4, 6, 8, 12, 16].map((count) => ({ value: String(count), label: String(count) }));

/** @param {Context} context @param {string} id @returns {import("./parts.js").Page} */
export function lessonEditor({ app, draw }, id) {
  const { lessons, bin } = app.store;
  /** As it was last drawn. @type {Draft} */
  let draft;
  /** @type {Task<Py.Catalogue>} */
  const opening = new Task(draw);
  const dealing = new Task(draw);
  /** By the board's ID. @type {Map<string, SetBoard>} */
  const editors = new Map();
  /** @type {Source} */
  const source = { topic: "", role: "both", conditions: {} };
  const form = new OrderForm({ app, draw });
  const search = new ProblemSearch({ app, draw });
  /** @type {Py.ProblemKind[]} */
  let problemKinds = [];
  let count = "8";
  /** What was last added, and how many boards the lesson then had. */
  let added = { words: "", length: 0 };

  /** @param {Partial<Draft>} changes */
  const change = (changes) => lessons.change(id, changes);

  const cards = () => ({ ours: draft.card, theirs: draft.opponents });
  /** As its links and files have it. @param {Draft["boards"]} [boards] @returns {Py.LessonDraft} */
  const handedOut = (boards = draft.boards) => {
    const { title, card, opponents } = draft;
    return { id: lessonIdOf(draft), title, card, opponents, boards };
  };

  /** @param {string} boardId */
  function editorOf(boardId) {
    const now = () => lessons.held(id)?.boards ?? [];
    const held = () => now().find((board) => board.id === boardId);
    /** @type {import("./set-board.js").Keeping["keep"]} */
    const keep = (board, loss) => {
      const boards = now().map((each) => (each.id === boardId ? board : each));
      const title = `What board ${boards.indexOf(board) + 1} of “${titleOfLesson(draft)}” had before a change`;
      if (loss) offerUndo(app, bin.takeOut(lessons, id, { boards }, title), loss);
      else change({ boards });
    };
    const editor = editors.get(boardId) ?? new SetBoard({ app, draw, held, cards, keep });
    editors.set(boardId, editor);
    return editor;
  }

  /** New boards go last, which is out of sight in a long lesson. @param {Draft["boards"]} boards @param {string} name @param {Partial<Draft>} [more] */
  function append(boards, name, more) {
    const [first, last] = [draft.boards.length + 1, draft.boards.length + boards.length];
    const which = first < last ? `Boards ${first} to ${last} are` : `Board ${last} is`;
    added = { words: `${which} added below.`, length: last };
    const title = draft.title || name.slice(0, opening.value?.limits.title);
    change({ boards: [...draft.boards, ...boards], title, ...more });
  }

  /** @param {Py.BoardJson[]} given @param {string} name */
  async function addOwn(given, name, fromAFile = false) {
    const { boards: most } = /** @type {Py.Catalogue} */ (opening.value).limits;
    if (draft.boards.length + given.length > most) throw new Error(`A lesson has at most ${most} boards.`);
    const brought = await app.python.call("lessons.bring", { boards: given, from_a_file: fromAFile });
    append(
      brought.map((board) => ({ ...board, id: newId() })),
      name,
    );
  }

  /** @param {string} label @param {(board: Py.BoardJson) => Promise<unknown>} take @param {Py.BoardJson} [board] one to change */
  const construct = (label, take, board) =>
    dealing.run(async () => {
      const { constructFor } = await downloaded("Construct", import("../table/construct.js"), RELOAD);
      const { card: ours, opponents } = draft;
      await constructFor(app, { label, take, board, cards: { ours, theirs: opponents ?? ours } });
    });

  /** @param {string} kind @param {number} count */
  async function dealProblems(kind, count) {
    const found = await search.find(draft.card, kind, count);
    const name = problemKinds.find(({ id }) => id === kind)?.name ?? "";
    return { name, boards: found.map(({ kind, leads, tags, ...board }) => board) };
  }

  /** @param {Source} from @param {number} count @param {number} number the first board's */
  async function deal(from, count, number) {
    const { topic, role, conditions } = from;
    /** @type {Py.Dealt & Partial<Py.DealtForTopic>} */
    const dealt =
      topic === TO_ORDER
        ? { name: form.title, boards: await form.deal(draft.card, count, { number, order: conditions }) }
        : topic.startsWith(PROBLEMS)
          ? await dealProblems(topic.slice(PROBLEMS.length), count)
          : await app.python.call("practice.deals", {
              card: draft.card,
              topic,
              role,
              count,
              seed: String(newSeed()),
              first_board: firstBoard(number),
            });
    const opponents = dealt.opponents ?? null;
    if (draft.boards.length && opponents !== draft.opponents)
      throw new Error("These deals need opponents with another card, so they need a lesson of their own.");
    const boards = dealt.boards.map((board, at) => ({
      ...board,
      id: newId(),
      source: { topic, conditions: { ...conditions }, role: role === "both" ? ROLES[at % 2].value : role },
    }));
    return { boards, opponents, name: dealt.name };
  }

  /** @param {number} most */
  const add = (most) =>
    dealing.run(async () => {
      if (!source.topic) throw new Error("Choose what the deals are about.");
      if (draft.boards.length + Number(count) > most) throw new Error(`A lesson has at most ${most} boards.`);
      const conditions = source.topic === TO_ORDER ? form.order : {};
      const { boards, opponents, name } = await deal(
        { ...source, conditions },
        Number(count),
        draft.boards.length + 1,
      );
      if (boards.length) append(boards, name, { opponents });
    });

  /** @param {Draft["boards"][0]} board @param {number} at @param {Py.LessonLimits} limits */
  function boardTemplate(board, at, limits) {
    const editor = editorOf(board.id);
    const { shown } = editor;
    /** @param {(held: typeof board) => Draft["boards"]} instead */
    const replaced = (instead) => ({
      boards: draft.boards.flatMap((each) => (each.id === board.id ? instead(each) : [each])),
    });
    const title = `Board ${at + 1} of “${titleOfLesson(draft)}”`;
    const redeal = () =>
      dealing.run(async () => {
        if (!board.source) return;
        // It has a new id: the first deal, if brought back, is a board of its own.
        const [dealt] = (await deal(board.source, 1, at + 1)).boards;
        if (!dealt) return;
        const removal = bin.takeOut(
          lessons,
          id,
          // A problem's own note is true of its deal alone.
          replaced((held) => [
            { title: held.title, commentary: held.commentary, noteAfterwards: held.noteAfterwards, ...dealt },
          ]),
          `${title}, before it was dealt again${shown?.result ? `: ${shown.result}` : ""}`,
        );
        offerUndo(app, removal, `Board ${at + 1} is dealt again.`);
      });
    const remove = () =>
      offerUndo(
        app,
        bin.takeOut(
          lessons,
          id,
          replaced(() => []),
          title,
        ),
        `Board ${at + 1} is removed.`,
      );
    const recard = async (/** @type {Py.BoardJson} */ made) => {
      const [changed] = await app.python.call("lessons.bring", { boards: [made] });
      const { seat, task, noteAfterwards, commentary, hint } = board;
      const accept = changed.auction === board.auction ? board.accept : undefined;
      const kept = {
        ...changed,
        commentary: changed.commentary || commentary,
        id: board.id,
        seat,
        task,
        noteAfterwards,
        hint,
        accept,
        acceptLeads:
          changed.deal === board.deal && changed.cards === board.cards ? board.acceptLeads : undefined,
      };
      const removal = bin.takeOut(
        lessons,
        id,
        replaced(() => [kept]),
        `${title}, before its cards were changed`,
      );
      offerUndo(app, removal, `Board ${at + 1} is changed.`);
    };
    const move = (/** @type {number} */ step) => {
      const boards = draft.boards.filter((each) => each.id !== board.id);
      boards.splice(at + step, 0, draft.boards[at]);
      change({ boards });
    };
    const buttons = html`<button class="button" ?hidden=${!board.source} ?disabled=${dealing.busy} @click=${redeal}>Deal again</button>
      <button class="button" @click=${() => construct("Change the board", recard, board)}>Change the cards</button>
      <button class="button" ?hidden=${!at} @click=${() => move(-1)}>Move up</button>
      <button class="button" ?hidden=${at + 1 === draft.boards.length} @click=${() => move(1)}>Move down</button>
      <button class="button" @click=${() => openEmbed(app, handedOut([board]), "this problem")}>Embed</button>
      <button class="button danger" @click=${remove}>Remove</button>`;
    return editor.template(board, at + 1, limits, buttons);
  }

  /** @param {Py.Catalogue} catalogue */
  function template({ topics, limits }) {
    const held = lessons.held(id);
    const removed = removedPanel(app, {
      only: ({ kind, changes }) => kind === "lessons" && changes[0].id === id,
    });
    if (!held) return html`<p class="callout warning">This lesson has been deleted.</p>${removed}`;
    draft = held;
    const subjects = [
      { value: "", label: "Choose…" },
      ...topics.map(({ id, name }) => ({ value: id, label: name })),
      ...problemKinds.map(({ id, name }) => ({ value: PROBLEMS + id, label: `Card play: ${name}` })),
      { value: TO_ORDER, label: "Hands that I describe, or a Dealer script" },
    ];
    const set = (/** @type {Partial<Source>} */ changes) => {
      Object.assign(source, changes);
      draw();
    };
    const areProblems = source.topic.startsWith(PROBLEMS);
    const setCount = (/** @type {string} */ value) => {
      count = value;
    };
    const retitle = (/** @type {Event} */ event) => change({ title: typed(event) });
    const received = classes(app).get(lessonIdOf(draft));
    const handOut = html`<div class="row" ?hidden=${!draft.boards.length}>
      <button class="button primary" @click=${() => openLink(app, handedOut())}>${icon("share")} Link for pupils</button>
      <button class="button" @click=${() => openExport(app, handedOut())}>${icon("print")} Print or export</button>
      <button class="button" @click=${() => openEmbed(app, handedOut(), "the lesson")}>Put it on a website</button>
      <a class="button" href="#practice=class:${lessonIdOf(draft)}">Results${received ? ` from ${pupilsIn(received)}` : ""}</a>
    </div>`;
    return html`<section class="panel stack">
        <h2>A lesson with ${words(draft.cardName)}</h2>
        <p class="muted">Have boards dealt, or add your own. ${whyNotSaved(app) ? nothing : "The lesson is saved in this browser as you go."}</p>
        ${whyNotSaved(app) ? html`<p class="callout error">${whyNotSaved(app)}</p>` : nothing}
        <label class="field"><span>Title</span><input maxlength=${limits.title} .value=${live(draft.title)} @input=${retitle} /></label>
        <div class="practice-fields">
          ${menu("Deals about", subjects, source.topic, (topic) => set({ topic }))}
          ${source.topic === TO_ORDER || areProblems ? nothing : menu("The pupil's part", ROLES, source.role, (role) => set({ role }))}
          ${menu("How many", COUNTS, count, setCount)}
        </div>
        ${source.topic === TO_ORDER ? form.template() : areProblems ? nothing : numberingTick(draw)}
        <div class="row">
          <button class=${draft.boards.length ? "button" : "button primary"} ?disabled=${dealing.busy} @click=${() => add(limits.boards)}>
            ${icon("plus")} Add boards
          </button>
          <button class="button" ?disabled=${draft.boards.length >= limits.boards} @click=${() => openOwnDeals(app, draft.card, limits.boards - draft.boards.length, addOwn)}>Add my own deals</button>
          <button class="button" ?disabled=${draft.boards.length >= limits.boards} @click=${() => construct("Add to the lesson", (board) => addOwn([board], board.title ?? ""))}>Construct a deal</button>
        </div>
        <p aria-live="polite" class="lesson-added">${added.length === draft.boards.length && !dealing.busy ? added.words : ""}</p>
        ${form.progress()} ${search.progress()} ${form.isSearching || search.isSearching ? nothing : dealing.template("Dealing…", () => nothing)}
      </section>
      ${handOut}
      ${repeat(
        draft.boards,
        (board) => board.id,
        (board, at) => boardTemplate(board, at, limits),
      )}
      ${draft.boards.length > 1 ? handOut : nothing} ${removed}`;
  }

  opening.run(async () => {
    const held = await lessons.get(id);
    if (!held) throw new Error("This lesson is not in this browser. For pupils, use “Link for pupils”.");
    draft = held;
    await Promise.all(draft.boards.map((board) => editorOf(board.id).follow()));
    problemKinds = await app.python.call("problems.kinds", {});
    return app.python.call("practice.topics", { card: draft.card });
  });
  return () => opening.template("Opening the lesson…", template);
}
