// A column for each session, the oldest first. The table beside it says the same to a screen reader.
import { html } from "lit";

/** @typedef {{value: number, label: string, day: string}} Point */

/** As many as leave room for their figures on a phone. */
const MOST_COLUMNS = 8;

/**
 * @param {string} title
 * @param {string} note which way is better
 * @param {Point[]} all
 * @param {{base?: number, kind?: "score" | "faults"}} [options] `base` is where the columns rise or fall from
 */
export function chart(title, note, all, { base = 0, kind = "score" } = {}) {
  const points = all.slice(-MOST_COLUMNS);
  const heights = points.map(({ value }) => value - base);
  const [low, high] = [Math.min(0, ...heights), Math.max(0, ...heights)];
  const share = (/** @type {number} */ height) => `${(100 * height) / (high - low || 1)}%`;
  const column = (/** @type {Point} */ { value, label }) => {
    const height = value - base;
    const place = `bottom: ${share(Math.min(0, height) - low)}; height: ${share(Math.abs(height))}`;
    return html`<div><div class="chart-bar ${height < 0 ? "below" : ""}" .style=${place}><span>${label}</span></div></div>`;
  };
  const days = [...new Set([points[0].day, points.at(-1)?.day])];
  return html`<figure class="chart ${kind}">
    <figcaption><b>${title}</b> <span class="muted small">${note}</span></figcaption>
    <div class="chart-plot" aria-hidden="true">
      <hr .style=${`bottom: ${share(-low)}`} />${points.map(column)}
    </div>
    <p class="chart-days muted small" aria-hidden="true">${days.map((day) => html`<span>${day}</span>`)}</p>
  </figure>`;
}
