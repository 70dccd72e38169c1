// A link as a QR code on the screen.
import { correction, generate, mode } from "lean-qr";
import { toSvgPath } from "lean-qr/extras/svg";
import { html } from "lit";

/** The blank modules that a scanner needs on every side. */
const QUIET = 4;
const TOO_MUCH_DATA = 4;
const LEAST_PIXELS = 320;
const LEAST_MODULE_PIXELS = 4;

/** Black on white in either colour scheme. Null if the link is too long for a code. @param {string} link */
export function qrCode(link) {
  try {
    const code = generate(mode.ascii(link), { minCorrectionLevel: correction.L });
    const side = code.size + 2 * QUIET;
    const pixels = side * Math.max(LEAST_MODULE_PIXELS, Math.ceil(LEAST_PIXELS / side));
    return html`<svg class="qr-code" role="img" aria-label="QR code of the link" width=${pixels} height=${pixels}
      viewBox="0 0 ${side} ${side}" shape-rendering="crispEdges">
      <rect width=${side} height=${side} fill="#fff" />
      <path d=${toSvgPath(code)} transform="translate(${QUIET} ${QUIET})" fill="#000" />
    </svg>`;
  } catch (error) {
    if (/** @type {{code?: number}} */ (error).code === TOO_MUCH_DATA) return null;
    throw error;
  }
}
