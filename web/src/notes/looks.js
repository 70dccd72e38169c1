// What makes the text easier to scan: red suits, headings, and wrapped lines that keep to their indentation.
import { countColumn } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

const RED_SUIT = /[♥♦]|![hdHD](?![a-z]{2})/g;
const RED = Decoration.mark({ class: "suit-red" });
const HEADING = /^(\*+|#+) \S/;
const ASIDE = /^\s*(\/\/|#\+?[A-Z]{3})/;
/** Columns. Deeper than this, a phone would have no room left for the words. */
const DEEPEST_HANG = 12;

export const looks = EditorView.decorations.of(({ state, viewport }) => {
  const found = [];
  for (let at = viewport.from; at <= viewport.to; ) {
    const { from, to, text } = state.doc.lineAt(at);
    const indent = countColumn(text, state.tabSize, text.length - text.trimStart().length);
    const kind = HEADING.test(text) ? "notes-heading" : ASIDE.test(text) ? "notes-aside" : "";
    const style = `--hang: ${Math.min(indent + 2, DEEPEST_HANG)}ch`;
    found.push(Decoration.line({ class: kind, attributes: { style } }).range(from));
    for (const { index, 0: suit } of text.matchAll(RED_SUIT))
      found.push(RED.range(from + index, from + index + suit.length));
    at = to + 1;
  }
  return Decoration.set(found, true);
});
