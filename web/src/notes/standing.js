// How a match stands: the figure, its error bar, and what that means in plain words.
import { html, nothing } from "lit";
import { counted } from "../app/parts.js";

const HEADINGS = { better: "Yours did better", worse: "Yours did worse", close: "Too close to tell" };

/** @param {number} value @param {number} [places] */
export function signed(value, places = 0) {
  const size = Math.abs(value).toFixed(places);
  return `${Number(size) === 0 ? "" : value > 0 ? "+" : "−"}${size}`;
}

/** Level is in the middle. Styles are set as properties, since the content policy refuses the attribute.
 * @param {number} mean @param {number} margin @param {(value: number) => string} figure */
function errorBar(mean, margin, figure) {
  const reach = (Math.abs(mean) + margin) * 1.15;
  const at = (/** @type {number} */ value) => `${50 + (50 * value) / reach}%`;
  const [low, high] = [mean - margin, mean + margin];
  return html`<div class="error-bar" role="img" aria-label="Error bar, from ${figure(low)} to ${figure(high)}">
    <div class="error-bar-track">
      <span class="error-bar-range" .style=${`left: ${at(low)}; right: ${at(-high)}`}></span>
      <span class="error-bar-mean" .style=${`left: ${at(mean)}`}></span>
    </div>
    <div class="error-bar-ends muted small"><span>← Yours worse</span><span>Level</span><span>Yours better →</span></div>
  </div>`;
}

/** @param {Py.Standing} standing @param {{scoring: string, won: number[], differed: number}} match */
export function standingOf({ mean, margin, verdict }, { scoring, won, differed }) {
  const boards = counted(won.length, "board");
  if (!differed)
    return html`<h3>No difference</h3>
      <p>Both sides bid all ${boards} alike. A call that seldom comes up needs more boards.</p>`;
  const isImps = scoring === "imps";
  const figure = (/** @type {number} */ value) => (isImps ? signed(value, 2) : `${(50 + value).toFixed(1)}%`);
  const total = (/** @type {number} */ sign) => won.reduce((sum, each) => sum + Math.max(0, sign * each), 0);
  const tally = isImps ? `${total(1)} IMPs to ${total(-1)}` : `${total(1)} won and ${total(-1)} lost`;
  return html`<h3>${HEADINGS[verdict]}</h3>
    <p><b>${figure(mean)}${isImps ? " IMPs a board" : ""}</b>: ${tally} over ${boards}. The auctions differed on ${differed}.</p>
    ${
      margin
        ? html`${errorBar(mean, margin, figure)}
          <p>
            The dot is this match. Other deals would give another figure, and in the long run it very likely lies on the
            bar, between ${figure(mean - margin)} and ${figure(mean + margin)}.
            ${
              verdict === "close"
                ? "The bar reaches level, so the difference may be only the luck of the deals. Four times the boards would halve the bar."
                : "The whole bar is on one side of level, so this is more than luck."
            }
          </p>`
        : nothing
    }`;
}
