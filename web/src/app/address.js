// A mail program may escape the marks in a link, and the page must still know what the link is for.

const ESCAPED = /^#(import|view|deal|lesson|results|together|review|match)%(25)?3D/i;

function mend() {
  if (!ESCAPED.test(location.hash)) return;
  const hash = location.hash.replace(/%(25)?3D/gi, "=").replace(/%(25)?26/g, "&");
  history.replaceState(history.state, "", hash);
}

/** Call it before anything else reads the address, or listens to it. */
export function mendAddresses() {
  mend();
  addEventListener("hashchange", mend);
}
