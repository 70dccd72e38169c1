// The page's end of one life of Python: a hidden frame, with PyScript and its worker inside.
// The frame has a content policy of its own, so the page need not allow eval; removing it ends the worker.

import { site, siteUrl } from "../site.js";

/** @typedef {import("./messages.js").FromFrame} FromFrame */

// A frame that was refused or not found still fires `load`; ours has spoken by then, or very soon after.
const GREETING_WAIT_MS = 4000;

/** @param {(message: FromFrame) => void} onMessage */
export function connect(onMessage) {
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, title: "Python" });
  const open = new AbortController();
  const { signal } = open;
  /** @type {MessagePort | undefined} */
  let port;

  /** @param {MessageEvent} event */
  const greeted = (event) => {
    if (event.source !== frame.contentWindow || event.data !== "bridgecard:python") return;
    port = event.ports[0];
    port.onmessage = ({ data }) => signal.aborted || onMessage(data);
  };
  const checkGreeted = () => {
    const reason = "its frame could not be loaded";
    if (!port && !signal.aborted) onMessage({ type: "failed", reason });
  };
  addEventListener("message", greeted, { signal });
  frame.addEventListener("load", () => setTimeout(checkGreeted, GREETING_WAIT_MS), { signal });
  frame.src = siteUrl(site.frame);
  // In the head, it is out of reach of whatever redraws the body.
  document.head.append(frame);

  return {
    /** @param {import("./messages.js").Request} request */
    send: (request) => port?.postMessage(request),
    close() {
      open.abort();
      port?.close();
      frame.remove();
    },
  };
}
