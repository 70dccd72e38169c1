// Line icons. Each stands beside words or in a labelled button, so all are hidden from screen readers.
import { html } from "lit";

const PATHS = {
  close: "M6 6l12 12M18 6L6 18",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  print: "M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  save: "M12 3v12M7 10l5 5 5-5M4 20h16",
  search: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L21 21",
  plus: "M12 5v14M5 12h14",
  info: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v6M12 7.5v.01",
  file: "M6 3h8l5 5v13H6zM14 3v5h5",
  warning: "M12 3l10 18H2zM12 10v5M12 18v.01",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  indent: "M3 5h18M12 12h9M3 19h18M3 9l4 3-4 3z",
  outdent: "M3 5h18M12 12h9M3 19h18M7 9l-4 3 4 3z",
  list: "M4 6h16M4 12h16M4 18h16",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
