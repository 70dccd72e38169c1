// How to write notes, in brief. A test sees that every example here is read in full.
import { html } from "lit";
import { openDialog } from "../app/dialog.js";
import { suits } from "../app/suits.js";

export const EXAMPLE = `1NT = 15-17, balanced
  2♣ = Stayman
  3♣ = 6+♣, 6-8 HCP, invitational
    Pass = minimum
    3NT = maximum, to play
  3♠ = 5-5 majors, game forcing
`;

const WORDS = {
  Strength: ["11-15", "16+ HCP", "minimum", "maximum", "at most 7 losers"],
  Shape: ["5+♠", "4-5♥", "balanced", "5-5 minors", "4441", "singleton ♦", "no 4-card major"],
  Honours: ["♥ stopper", "good suit", "two of the top three", "3+ controls"],
  Purpose: [
    "to play",
    "invitational",
    "forcing",
    "game forcing",
    "transfer to ♥",
    "relay",
    "pass or correct",
  ],
  Alternatives: ["6+♥ or 6+♠", "not balanced", "first choice", "last resort"],
  Conventions: ["Stayman", "Jacoby 2NT", "splinter", "RKCB"],
};

/** @param {string} text */
export function typed(text) {
  return html`<pre class="notes-typed">${suits(text.trimEnd())}</pre>`;
}

export function wordsHelp() {
  const kind = (/** @type {[string, string[]]} */ [name, examples]) =>
    html`<dt>${name}</dt><dd>${suits(examples.join("\u00a0· "))}</dd>`;
  return html`<dl class="notes-words">${Object.entries(WORDS).map(kind)}</dl>
    <p>
      These are a few of them. Join them with commas. Words that are not understood are
      <span class="notes-unread">underlined</span>: they still explain the call, but the robots never bid on a guess.
    </p>`;
}

export function openHelp() {
  openDialog(
    "How to write notes",
    () => html`<p>Give each call a line: the call, an equals sign, and what it shows. Indent partner's answers under it.</p>
      ${typed(EXAMPLE)}
      <p>
        Write a suit as ${suits("♥")} or !h, and a call as ${suits("2♥")} or 2H. Put an opponent's call in brackets, and
        start a description with ! to alert it. M stands for either major. After an empty line, you can start from an auction:
      </p>
      ${typed("1M-(X)-\n2NT = !10+ HCP, 4+M")}
      <h3>Words that the robots know</h3>
      ${wordsHelp()}`,
  );
}
