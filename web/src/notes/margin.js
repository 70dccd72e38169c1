// The editor's readings: beside each line, or under it where there is no room, with the unread words marked.
import { MapMode, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutter, WidgetType } from "@codemirror/view";
import { html, render } from "lit";
import { suits } from "../app/suits.js";
import { inBrief, sign, standingOf } from "./row.js";

/** @typedef {import("@codemirror/state").EditorState} EditorState */
/** @typedef {import("@codemirror/view").DecorationSet} DecorationSet */
/**
 * Until an edit has been read, the last readings move with their text.
 * @typedef {{rows: {at: number, row: Py.NotesRow, label: Label}[], marks: DecorationSet}} Readings
 */

/** The same width as in editor.css. */
export const NARROW = matchMedia("(width < 44em)");
const UNREAD = Decoration.mark({ class: "notes-unread" });
/** @type {import("@codemirror/state").StateEffectType<Py.NotesRow[]>} */
export const showRows = StateEffect.define();

class Label extends GutterMarker {
  /** @param {Py.NotesRow} row */
  constructor(row) {
    super();
    this.standing = standingOf(row);
    this.text = inBrief(row);
  }

  /** @param {Label} other */
  eq(other) {
    return other.text === this.text && other.standing === this.standing;
  }

  toDOM() {
    const element = document.createElement("div");
    element.className = `notes-reading ${this.standing}`;
    render(html`${sign(this.standing)}<span>${suits(this.text)}</span>`, element);
    return element;
  }
}

class Under extends WidgetType {
  /** @param {Label} label */
  constructor(label) {
    super();
    this.label = label;
  }

  /** @param {Under} other */
  eq(other) {
    return this.label.eq(other.label);
  }

  get estimatedHeight() {
    return 36;
  }

  toDOM() {
    return this.label.toDOM();
  }
}

/** @param {EditorState} state @param {Py.NotesRow[]} rows @param {Readings} before @returns {Readings} */
function placed({ doc, selection }, rows, before) {
  const within = rows.filter(({ line }) => line <= doc.lines);
  const marks = within
    .flatMap((row) => row.marks)
    .filter(([line, , end]) => line <= doc.lines && end <= doc.line(line).length)
    .map(([line, start, end]) => UNREAD.range(doc.line(line).from + start, doc.line(line).from + end));
  const fresh = within.map((row) => ({ at: doc.line(row.line).from, row, label: new Label(row) }));
  // The cursor's line is shown under the editor, however far the text is scrolled from it.
  const cursor = doc.lineAt(selection.main.head);
  const isAway = cursor.number < within[0]?.line || cursor.number > (within.at(-1)?.line ?? doc.lines);
  const kept = isAway ? before.rows.filter(({ at }) => at >= cursor.from && at <= cursor.to) : [];
  return { rows: [...fresh, ...kept], marks: Decoration.set(marks, true) };
}

/** @type {StateField<Readings>} */
const readings = StateField.define({
  create: () => /** @type {Readings} */ ({ rows: [], marks: Decoration.none }),
  update(before, { effects, changes, state }) {
    for (const effect of effects) if (effect.is(showRows)) return placed(state, effect.value, before);
    if (changes.empty) return before;
    const rows = before.rows.flatMap((each) => {
      const at = changes.mapPos(each.at, 1, MapMode.TrackAfter);
      return at === null ? [] : [{ ...each, at }];
    });
    return { rows, marks: before.marks.map(changes) };
  },
  provide: (field) => EditorView.decorations.from(field, ({ marks }) => marks),
});

/** One for each line, though two lines may have been joined. @param {EditorState} state */
function labelled(state) {
  const all = state.field(readings).rows.map(({ at, label }) => ({ line: state.doc.lineAt(at), label }));
  return all.filter(({ line }, index) => line.from !== all[index - 1]?.line.from);
}

/** The last reading of the line at this position. @param {EditorState} state @param {number} position */
export function rowAt(state, position) {
  const { from, to } = state.doc.lineAt(position);
  return state.field(readings).rows.find(({ at }) => at >= from && at <= to)?.row;
}

// Each stands above the next line. With a block after a line's end, CodeMirror loses the line break when a
// letter is typed there.
const UNDER = EditorView.decorations.compute([readings], (state) =>
  Decoration.set(
    labelled(state).map(({ line, label }) => {
      const isLast = line.number === state.doc.lines;
      const block = Decoration.widget({ widget: new Under(label), block: true, side: isLast ? 1 : -1 });
      return block.range(isLast ? line.to : line.to + 1);
    }),
    true,
  ),
);

// A gutter keeps the readings out of the text that is typed in, but cannot make a line taller. So the line
// holds an unseen copy of its reading.
const BESIDE = [
  gutter({
    side: "after",
    class: "notes-margin",
    markers: ({ state }) =>
      RangeSet.of(
        labelled(state).map(({ line, label }) => label.range(line.from)),
        true,
      ),
  }),
  EditorView.decorations.compute([readings], (state) =>
    Decoration.set(
      labelled(state).map(({ line, label }) =>
        Decoration.line({ attributes: { "data-reading": label.text } }).range(line.from),
      ),
      true,
    ),
  ),
];

export const margin = { readings, layout: () => (NARROW.matches ? UNDER : BESIDE) };
