import { html } from "lit";

/** Text for a template, with hearts and diamonds in red. @param {string} text */
export function suits(text) {
  if (!/[♠♥♦♣]/.test(text)) return text;
  return text
    .split(/([♠♥♦♣])\ufe0f?/)
    .map((part, index) =>
      index % 2 === 0
        ? part
        : html`<span class=${"♥♦".includes(part) ? "suit suit-red" : "suit"}>${part}</span>`,
    );
}
